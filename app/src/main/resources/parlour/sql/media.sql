-- name: insert
INSERT INTO media (owner, hash, class_id, type, added_at, bytes, body)
VALUES (:owner, :hash, :class, :type, :now, :bytes, :body)
ON CONFLICT (owner, hash) DO NOTHING;

-- name: touch
UPDATE media SET added_at = :now WHERE owner = :owner AND hash = :hash;

-- name: find
SELECT type, body FROM media WHERE owner = :owner AND hash = :hash;

-- name: hashes
SELECT hash FROM media WHERE owner = :owner ORDER BY hash;

-- name: owners-bytes
SELECT COALESCE(SUM(bytes), 0) FROM media WHERE owner = :owner;

-- name: class-bytes
SELECT COALESCE(SUM(bytes), 0) FROM media WHERE class_id = :class;

-- name: added-before
SELECT hash FROM media WHERE owner = :owner AND added_at < :before;

-- name: drop-unused
DELETE FROM media
WHERE owner = :owner AND hash = :hash AND NOT EXISTS (
    SELECT 1 FROM revisions JOIN works ON works.id = work
    WHERE pupil = :owner AND revisions.media LIKE '%' || media.hash || '%');
