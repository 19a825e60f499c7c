CREATE TABLE events (
    seq         INTEGER PRIMARY KEY,
    id          TEXT NOT NULL,
    type        TEXT NOT NULL,
    version     INTEGER NOT NULL,
    actor       TEXT NOT NULL,
    recorded_at TEXT NOT NULL,
    payload     TEXT NOT NULL,  -- canonical JSON
    call        TEXT,           -- canonical JSON, on the last event of each call
    hash        TEXT NOT NULL
);

CREATE TRIGGER events_refuse_update BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'the event log is append-only'); END;

CREATE TRIGGER events_refuse_delete BEFORE DELETE ON events
BEGIN SELECT RAISE(ABORT, 'the event log is append-only'); END;

CREATE INDEX events_of_clock_repairs ON events (seq) WHERE type = 'clock.repaired';
CREATE INDEX events_of_retractions ON events (seq) WHERE type = 'import.retracted';
CREATE INDEX events_of_timestamps ON events (seq) WHERE type = 'journal.stamped';
CREATE INDEX events_ending_imports ON events (seq)
WHERE call GLOB '*"tool":"import.commit"}' AND type != 'call.recorded';
