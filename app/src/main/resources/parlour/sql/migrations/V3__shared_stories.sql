-- A finished fill-in that someone chose to share. The story is versioned JSON, and size is its length in bytes.
CREATE TABLE shared_stories (
    id        TEXT PRIMARY KEY,
    maker     TEXT NOT NULL,
    shared_at BIGINT NOT NULL,
    size      BIGINT NOT NULL,
    story     TEXT NOT NULL
);

CREATE INDEX shared_stories_by_maker ON shared_stories (maker, size);
