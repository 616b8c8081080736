-- name: insert
INSERT INTO rooms (code, version, changed_at, state) VALUES (:code, 1, :now, :state) ON CONFLICT (code) DO NOTHING;

-- name: find
SELECT code, version, state FROM rooms WHERE code = :code;

-- name: lock
-- PostgreSQL only: a SQLite write has the whole database to itself.
SELECT code, version, state FROM rooms WHERE code = :code FOR UPDATE;

-- name: update
UPDATE rooms SET version = :version, changed_at = :now, state = :state WHERE code = :code;

-- name: all
SELECT code, version, state FROM rooms ORDER BY changed_at DESC, code;

-- name: versions
SELECT code, version FROM rooms;

-- name: delete
DELETE FROM rooms WHERE code = :code;

-- name: delete-idle
DELETE FROM rooms WHERE changed_at <= :before;

-- name: insert-script
INSERT INTO room_scripts (id, room, bytes, body) VALUES (:id, :code, :bytes, :body);

-- name: find-script
SELECT body FROM room_scripts WHERE id = :id;

-- name: delete-script
DELETE FROM room_scripts WHERE id = :id;

-- name: script-bytes
SELECT coalesce(sum(bytes), 0) FROM room_scripts;

-- name: notify
-- Channels belong to the database, so the schema's name keeps two installations in one database apart.
SELECT pg_notify('parlour_rooms', current_schema() || ' ' || :code);

-- name: listen
LISTEN parlour_rooms;

-- name: schema
SELECT current_schema();
