-- name: tables
-- In the order that they were made, in which each refers only to those before it.
SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'flyway_schema_history'
ORDER BY rowid;

-- name: columns
SELECT name, type FROM pragma_table_info(:table) ORDER BY cid;

-- name: migrations
SELECT COUNT(*) FROM flyway_schema_history WHERE version IS NOT NULL;
