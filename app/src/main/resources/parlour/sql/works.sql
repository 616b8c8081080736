-- name: find
SELECT works.* FROM works JOIN pupils ON pupils.id = pupil WHERE works.id = :id AND class_id = :class;

-- name: by-pupil
SELECT * FROM works WHERE pupil = :pupil ORDER BY changed_at DESC, id;

-- name: in-class
SELECT works.* FROM works JOIN pupils ON pupils.id = pupil WHERE class_id = :class ORDER BY changed_at DESC, works.id;

-- name: shelf
SELECT works.* FROM works JOIN pupils ON pupils.id = pupil
WHERE class_id = :class AND shelved > 0 ORDER BY LOWER(title), works.id;

-- name: set-binned
UPDATE works SET binned = :binned WHERE id = :id;

-- name: hand-in
UPDATE works SET handed_in = revision, binned = FALSE, task = (SELECT id FROM tasks WHERE id = :task) WHERE id = :id;

-- name: mark
UPDATE works SET binned = :binned, handed_in = :handedIn, shelved = :shelved WHERE id = :id;

-- name: hand-back
UPDATE works SET handed_in = 0 WHERE id = :id;

-- name: shelve
UPDATE works SET shelved = :revision WHERE id = :id;

-- name: lock
UPDATE works SET revision = revision WHERE id = :id;

-- name: newest
SELECT revision FROM works WHERE id = :id;

-- name: keep
UPDATE revisions SET kept = TRUE WHERE work = :id AND number = :revision;

-- name: keep-newest
UPDATE revisions SET kept = TRUE WHERE work = :id AND number = (SELECT revision FROM works WHERE id = :id);

-- name: assess
UPDATE works
SET assessed = :revision, words = :words, scenes = :scenes, endings = :endings, grade = :grade, verdict = :verdict,
    flagged = :flagged
WHERE id = :id AND assessed <= :revision AND :revision <= revision;

-- name: delete
DELETE FROM works WHERE id = :id;

-- name: reviews
SELECT peer_reviews.* FROM peer_reviews JOIN pupils ON pupils.id = reader WHERE class_id = :class ORDER BY place, work;

-- name: insert-review
INSERT INTO peer_reviews (reader, work, revision) VALUES (:reader, :id, :revision);

-- name: end-reviews
DELETE FROM peer_reviews WHERE reader IN (SELECT id FROM pupils WHERE class_id = :class);
