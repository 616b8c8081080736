-- A room changes as a whole, so it is one JSON document. Its version goes up by one with every change.
CREATE TABLE rooms (
    code       TEXT PRIMARY KEY,
    version    BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    state      TEXT NOT NULL
);

-- Stories, templates and hand-ins are large and never change, so they are kept out of that document.
CREATE TABLE room_scripts (
    id    TEXT PRIMARY KEY,
    room  TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    bytes BIGINT NOT NULL,
    body  TEXT NOT NULL
);

CREATE INDEX room_scripts_by_room ON room_scripts (room);
