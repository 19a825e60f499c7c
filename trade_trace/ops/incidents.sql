-- An incident is closed once, so its closing is kept in its row.
CREATE TABLE autonomous_incidents (
    seq         INTEGER PRIMARY KEY,
    severity    TEXT NOT NULL,
    occurred_at INTEGER NOT NULL,
    headline    TEXT NOT NULL,  -- the start of its summary
    end_seq     INTEGER,
    ends_at     INTEGER
);
