-- Times are milliseconds since 1970. Keys and codes are kept as they are, so that links and cards can be shown again.
CREATE TABLE classes (
    id             TEXT PRIMARY KEY,
    name           TEXT NOT NULL,
    teacher_key    TEXT NOT NULL,
    holds_comments BOOLEAN NOT NULL,
    made_at        BIGINT NOT NULL
);

CREATE TABLE pupils (
    id       TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    name     TEXT NOT NULL,
    code     TEXT NOT NULL UNIQUE,
    -- The order in which they were added.
    place    BIGINT NOT NULL
);

CREATE INDEX pupils_by_class ON pupils (class_id);

-- The token is a digest of the browser's cookie, which cannot be worked out from it.
CREATE TABLE sign_ins (
    token   TEXT PRIMARY KEY,
    pupil   TEXT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    seen_at BIGINT NOT NULL
);

CREATE INDEX sign_ins_by_pupil ON sign_ins (pupil);

-- The starter is a manuscript as versioned JSON, or empty.
CREATE TABLE tasks (
    id           TEXT PRIMARY KEY,
    class_id     TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    kind         TEXT NOT NULL,
    title        TEXT NOT NULL,
    instructions TEXT NOT NULL,
    set_at       BIGINT NOT NULL,
    closed       BOOLEAN NOT NULL,
    starter      TEXT NOT NULL
);

CREATE INDEX tasks_by_class ON tasks (class_id);

-- revision, handed_in, shelved and assessed each hold the number of a revision, or 0 for none.
CREATE TABLE works (
    id         TEXT PRIMARY KEY,
    pupil      TEXT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    task       TEXT REFERENCES tasks (id) ON DELETE SET NULL,
    kind       TEXT NOT NULL,
    title      TEXT NOT NULL,
    opening    TEXT NOT NULL,
    revision   BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    binned     BOOLEAN NOT NULL DEFAULT FALSE,
    handed_in  BIGINT NOT NULL DEFAULT 0,
    shelved    BIGINT NOT NULL DEFAULT 0,
    assessed   BIGINT NOT NULL DEFAULT 0,
    words      BIGINT NOT NULL DEFAULT 0,
    scenes     BIGINT NOT NULL DEFAULT 0,
    endings    BIGINT NOT NULL DEFAULT 0,
    grade      TEXT NOT NULL DEFAULT 'UNKNOWN',
    verdict    TEXT NOT NULL DEFAULT '',
    flagged    BOOLEAN NOT NULL DEFAULT FALSE
);

CREATE INDEX works_by_pupil ON works (pupil);
CREATE INDEX works_by_task ON works (task);

-- The body is a manuscript as versioned JSON. It comes last, so that SQLite reads the other columns without it.
CREATE TABLE revisions (
    work     TEXT NOT NULL REFERENCES works (id) ON DELETE CASCADE,
    number   BIGINT NOT NULL,
    -- Saves that follow closely take each other's place. These are the times of the first and the last.
    begun_at BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    kept     BOOLEAN NOT NULL,
    bytes    BIGINT NOT NULL,
    -- The hashes of the media that the body names, with spaces between.
    media    TEXT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (work, number)
);

-- Pictures and sounds, by their SHA-256. The owner is a pupil, or a task whose starter has them.
CREATE TABLE media (
    owner    TEXT NOT NULL,
    hash     TEXT NOT NULL,
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    type     TEXT NOT NULL,
    added_at BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    body     ${bytes} NOT NULL,
    PRIMARY KEY (owner, hash)
);

CREATE INDEX media_by_class ON media (class_id, bytes);

-- With no author it is the teacher's. An answer has the id of the comment that it answers as its thread.
CREATE TABLE comments (
    id       TEXT PRIMARY KEY,
    work     TEXT NOT NULL REFERENCES works (id) ON DELETE CASCADE,
    author   TEXT REFERENCES pupils (id) ON DELETE CASCADE,
    thread   TEXT NOT NULL,
    -- Its scene as last seen, in versioned JSON, or empty for the whole work.
    anchor   TEXT NOT NULL,
    made_at  BIGINT NOT NULL,
    held     BOOLEAN NOT NULL,
    done     BOOLEAN NOT NULL,
    body     TEXT NOT NULL
);

CREATE INDEX comments_by_work ON comments (work);
CREATE INDEX comments_by_author ON comments (author);

-- Who has been given which revision of whose story to play and comment on.
CREATE TABLE peer_reviews (
    reader   TEXT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    work     TEXT NOT NULL REFERENCES works (id) ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    PRIMARY KEY (reader, work)
);

CREATE INDEX peer_reviews_by_work ON peer_reviews (work);
