-- name: insert
INSERT INTO comments (id, work, author, thread, anchor, made_at, held, done, body)
VALUES (:id, :work, NULLIF(:author, ''), :thread, :anchor, :now, :held, :done, :body);

-- name: on-work
SELECT * FROM comments WHERE work = :work ORDER BY made_at, id;

-- name: to-pupil
SELECT comments.* FROM comments JOIN works ON works.id = work WHERE pupil = :pupil ORDER BY made_at, comments.id;

-- name: in-class
SELECT comments.* FROM comments JOIN works ON works.id = work JOIN pupils ON pupils.id = pupil
WHERE class_id = :class ORDER BY made_at, comments.id;

-- name: count-held
SELECT COUNT(*) FROM comments JOIN pupils ON pupils.id = author WHERE class_id = :class AND held;

-- name: approve
UPDATE comments SET held = FALSE WHERE id = :id;

-- name: set-done
UPDATE comments SET done = :done WHERE id = :id;

-- name: move
UPDATE comments SET anchor = :anchor WHERE id = :id;

-- name: delete
DELETE FROM comments WHERE id = :id OR thread = :id;
