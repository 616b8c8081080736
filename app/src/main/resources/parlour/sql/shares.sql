-- name: insert
INSERT INTO shared_stories (id, maker, shared_at, size, story) VALUES (:id, :maker, :sharedAt, :size, :story);

-- name: find
SELECT id, maker, shared_at, story FROM shared_stories WHERE id = :id;

-- name: find-same
SELECT id FROM shared_stories WHERE maker = :maker AND story = :story LIMIT 1;

-- name: by-maker
SELECT id, maker, shared_at, story FROM shared_stories WHERE maker = :maker ORDER BY shared_at DESC, id;

-- name: newest
SELECT id, maker, shared_at, story FROM shared_stories ORDER BY shared_at DESC, id LIMIT :limit;

-- name: count-by-maker
SELECT COUNT(*) FROM shared_stories WHERE maker = :maker;

-- name: total-size
SELECT COALESCE(SUM(size), 0) FROM shared_stories;

-- name: delete
DELETE FROM shared_stories WHERE id = :id;
