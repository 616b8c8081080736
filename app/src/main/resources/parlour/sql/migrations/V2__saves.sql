-- One browser's game of one story.
CREATE TABLE saves (
    player     TEXT NOT NULL,
    story      TEXT NOT NULL,
    -- Goes up by one with every change, undo and restart included.
    revision   BIGINT NOT NULL,
    journal    TEXT NOT NULL,
    -- One a line: WIN, LOSE or NEITHER, a space, and the name.
    endings    TEXT NOT NULL,
    -- An earlier journal that could not be read, kept rather than overwritten.
    unreadable TEXT NOT NULL,
    size       BIGINT NOT NULL,
    played_at  BIGINT NOT NULL,
    PRIMARY KEY (player, story)
);

CREATE INDEX saves_by_age ON saves (played_at, size);
