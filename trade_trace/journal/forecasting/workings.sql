-- What a forecast cost to make, for those that say.
CREATE TABLE forecast_costs (
    seq       INTEGER PRIMARY KEY,
    cost_usd  REAL,
    tokens    INTEGER,
    latency_s REAL
);

-- The samples or models that a forecast combines.
CREATE TABLE forecast_members (
    seq         INTEGER NOT NULL,
    place       INTEGER NOT NULL,
    probability REAL NOT NULL,
    model_id    TEXT,
    variant     TEXT,
    PRIMARY KEY (seq, place)
) WITHOUT ROWID;
