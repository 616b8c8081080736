-- name: insert
INSERT INTO classes (id, name, teacher_key, holds_comments, made_at) VALUES (:id, :name, :key, :holds, :now);

-- name: count
SELECT COUNT(*) FROM classes;

-- name: all
SELECT * FROM classes ORDER BY made_at DESC, id;

-- name: find
SELECT * FROM classes WHERE id = :id;

-- name: rename
UPDATE classes SET name = :name WHERE id = :id;

-- name: set-key
UPDATE classes SET teacher_key = :key WHERE id = :id;

-- name: set-holding
UPDATE classes SET holds_comments = :holds WHERE id = :id;

-- name: delete
DELETE FROM classes WHERE id = :id;

-- name: insert-pupil
INSERT INTO pupils (id, class_id, name, code, place) VALUES (:id, :class, :name, :code, :place);

-- name: count-pupils
SELECT COUNT(*) FROM pupils WHERE class_id = :class;

-- name: last-place
SELECT COALESCE(MAX(place), 0) FROM pupils WHERE class_id = :class;

-- name: pupils
SELECT * FROM pupils WHERE class_id = :class ORDER BY place, id;

-- name: holder
SELECT * FROM pupils WHERE code = :code;

-- name: rename-pupil
UPDATE pupils SET name = :name WHERE id = :id;

-- name: set-code
UPDATE pupils SET code = :code WHERE id = :id;

-- name: delete-pupils-threads
DELETE FROM comments WHERE thread IN (SELECT id FROM comments WHERE author = :id);

-- name: delete-pupils-media
DELETE FROM media WHERE owner = :id;

-- name: delete-pupil
DELETE FROM pupils WHERE id = :id;

-- name: sign-in
INSERT INTO sign_ins (token, pupil, seen_at) SELECT :token, id, :now FROM pupils WHERE code = :code;

-- name: signed-in
SELECT pupils.*, seen_at FROM sign_ins JOIN pupils ON pupils.id = pupil WHERE token = :token;

-- name: count-seen
SELECT COUNT(*) FROM sign_ins WHERE seen_at > :since;

-- name: touch
UPDATE sign_ins SET seen_at = :now WHERE token = :token;

-- name: sign-out
DELETE FROM sign_ins WHERE token = :token;

-- name: sign-out-pupil
DELETE FROM sign_ins WHERE pupil = :id;

-- name: sign-out-idle
DELETE FROM sign_ins WHERE seen_at < :stale;
