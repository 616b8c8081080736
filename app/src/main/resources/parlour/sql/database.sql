-- name: probe-read
SELECT count(*) FROM write_probe;

-- name: probe-write
INSERT INTO write_probe (filler) VALUES (?);

-- name: probe-clear
DELETE FROM write_probe;

-- name: truncate-log
PRAGMA wal_checkpoint(TRUNCATE);

-- name: check
PRAGMA quick_check(1);
