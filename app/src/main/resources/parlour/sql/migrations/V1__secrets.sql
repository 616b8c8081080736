CREATE TABLE secrets (
    name   TEXT PRIMARY KEY,
    secret ${bytes} NOT NULL
);

-- Empty but for a moment: after a failed write, the health check writes here to learn whether it can again.
CREATE TABLE write_probe (
    filler ${bytes} NOT NULL
);
