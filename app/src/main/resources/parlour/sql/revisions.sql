-- name: lock
-- On PostgreSQL this makes two servers take turns with one piece of work.
UPDATE works SET revision = revision WHERE id = :id AND kind = :kind;

-- name: count-works
SELECT COUNT(*) FROM works WHERE pupil = :pupil;

-- name: begin
INSERT INTO works (id, pupil, task, kind, title, opening, revision, changed_at)
VALUES (:id, :pupil, (SELECT id FROM tasks WHERE id = :task), :kind, '', '', 0, :now)
ON CONFLICT (id) DO NOTHING;

-- name: label
UPDATE works SET title = :title, opening = :opening, revision = :number, changed_at = :now, binned = FALSE
WHERE id = :id;

-- name: insert
INSERT INTO revisions (work, number, begun_at, saved_at, kept, bytes, media, body)
VALUES (:id, :number, :begun, :saved, :kept, :bytes, :media, :body);

-- name: newest
SELECT number, begun_at, saved_at, kept, bytes FROM revisions WHERE work = :id ORDER BY number DESC LIMIT 1;

-- name: history
SELECT number, begun_at, saved_at, kept, bytes FROM revisions WHERE work = :id ORDER BY number DESC;

-- name: body
SELECT body FROM revisions WHERE work = :id AND number = :number;

-- name: newest-body
SELECT number, body FROM revisions WHERE work = :id ORDER BY number DESC LIMIT 1;

-- name: keep
UPDATE revisions SET kept = TRUE WHERE work = :id AND number = :number;

-- name: drop
DELETE FROM revisions WHERE work = :id AND number = :number;

-- name: in-use
SELECT handed_in FROM works WHERE id = :id
UNION SELECT shelved FROM works WHERE id = :id
UNION SELECT revision FROM peer_reviews WHERE work = :id;

-- name: bytes
SELECT COALESCE(SUM(bytes), 0) FROM revisions JOIN works ON works.id = work WHERE pupil = :pupil;

-- name: media
SELECT DISTINCT media FROM revisions WHERE work = :id AND media <> '';
