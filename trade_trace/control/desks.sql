CREATE TABLE desks (
    seq           INTEGER PRIMARY KEY,
    desk          TEXT NOT NULL UNIQUE,
    account_id    TEXT NOT NULL,
    market_symbol TEXT NOT NULL,
    clock         TEXT NOT NULL,
    state         TEXT NOT NULL  -- JSON: the latest saved version of each part
);

CREATE INDEX desks_by_pair ON desks (account_id, market_symbol);

CREATE TABLE desk_bars (
    desk TEXT NOT NULL,
    ts   INTEGER NOT NULL,
    bar  TEXT NOT NULL,  -- JSON
    PRIMARY KEY (desk, ts)
) WITHOUT ROWID;

CREATE TABLE desk_samples (
    desk   TEXT NOT NULL,
    at     INTEGER NOT NULL,
    seq    INTEGER NOT NULL,
    place  INTEGER NOT NULL,  -- within its event
    sample TEXT NOT NULL,     -- JSON
    PRIMARY KEY (desk, at, seq, place)
) WITHOUT ROWID;

-- The rows of the next three tables point at events.

-- Each decision's latest result. The runtime's own switches have no decision_id.
CREATE TABLE desk_decisions (
    desk        TEXT NOT NULL,
    seq         INTEGER NOT NULL,
    decision_id TEXT UNIQUE,
    PRIMARY KEY (desk, seq)
) WITHOUT ROWID;

-- Applied decisions, degradations and recoveries.
CREATE TABLE desk_changes (
    desk TEXT NOT NULL,
    seq  INTEGER NOT NULL,
    PRIMARY KEY (desk, seq)
) WITHOUT ROWID;

CREATE TABLE desk_stretches (
    desk    TEXT NOT NULL,
    seq     INTEGER NOT NULL,
    from_id TEXT NOT NULL,
    PRIMARY KEY (desk, seq)
) WITHOUT ROWID;

CREATE INDEX desk_stretches_by_strategy_left ON desk_stretches (desk, from_id, seq);
