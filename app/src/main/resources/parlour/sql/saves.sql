-- name: find
SELECT revision, journal, endings, unreadable FROM saves WHERE player = :player AND story = :story;

-- name: endings
SELECT story, endings FROM saves WHERE player = :player;

-- name: insert
INSERT INTO saves (player, story, revision, journal, endings, unreadable, size, played_at)
VALUES (:player, :story, :revision, :journal, :endings, :unreadable, :size, :now)
ON CONFLICT (player, story) DO NOTHING;

-- name: update
UPDATE saves
SET revision = :revision, journal = :journal, endings = :endings, unreadable = :unreadable, size = :size, played_at = :now
WHERE player = :player AND story = :story AND revision = :revision - 1;

-- name: total-size
SELECT COALESCE(SUM(size), 0) FROM saves;

-- name: delete-idle
DELETE FROM saves WHERE played_at < :cutoff;

-- name: delete-story
DELETE FROM saves WHERE story = :story;
