-- A note is current at a time T if visible_at <= T < ends_at. Its text is in its event.
CREATE TABLE notes (
    seq        INTEGER PRIMARY KEY,
    node_type  TEXT NOT NULL,
    actor_id   TEXT NOT NULL,
    importance INTEGER NOT NULL,
    visible_at INTEGER NOT NULL,
    ends_at    INTEGER NOT NULL,  -- when it expires or was superseded; else the year 9000
    digest     TEXT NOT NULL      -- of its text
);
CREATE INDEX notes_by_digest ON notes (digest);
CREATE INDEX notes_by_importance ON notes (node_type, actor_id, importance);
CREATE INDEX notes_by_end ON notes (ends_at);

-- How many notes of each type and actor have no end.
CREATE TABLE lasting_notes (
    node_type TEXT NOT NULL,
    actor_id  TEXT NOT NULL,
    count     INTEGER NOT NULL,
    PRIMARY KEY (node_type, actor_id)
) WITHOUT ROWID;
