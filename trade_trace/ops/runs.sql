-- A run ends once, so its end is kept in its row.
CREATE TABLE autonomous_runs (
    seq        INTEGER PRIMARY KEY,
    run_id     TEXT NOT NULL UNIQUE,
    started_at INTEGER NOT NULL,
    ends_by    INTEGER,  -- as it promised
    end_seq    INTEGER,
    ends_at    INTEGER   -- when the journal heard of its end
);
