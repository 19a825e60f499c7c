-- A mismatch is closed once, so its closing is kept in its row. If it returns, it is a new one.
CREATE TABLE mismatches (
    seq         INTEGER PRIMARY KEY,
    key         TEXT NOT NULL,
    type        TEXT NOT NULL,
    occurred_at INTEGER NOT NULL,
    detail      TEXT NOT NULL,
    closed_as   TEXT,
    end_seq     INTEGER,
    ends_at     INTEGER
);
