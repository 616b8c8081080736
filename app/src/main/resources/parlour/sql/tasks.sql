-- name: insert
INSERT INTO tasks (id, class_id, kind, title, instructions, set_at, closed, starter)
VALUES (:id, :class, :kind, :title, :instructions, :now, :closed, :starter);

-- name: count
SELECT COUNT(*) FROM tasks WHERE class_id = :class;

-- name: of-class
SELECT id, class_id, kind, title, instructions, set_at, closed, starter <> '' AS has_starter
FROM tasks WHERE class_id = :class ORDER BY set_at DESC, id;

-- name: starter
SELECT starter FROM tasks WHERE id = :id;

-- name: reword
UPDATE tasks SET title = :title, instructions = :instructions WHERE id = :id;

-- name: set-closed
UPDATE tasks SET closed = :closed WHERE id = :id;

-- name: delete-media
DELETE FROM media WHERE owner = :id;

-- name: delete
DELETE FROM tasks WHERE id = :id;
