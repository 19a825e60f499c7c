-- Every name that leads to a market: its external_id and its aliases, in standard spelling.
CREATE TABLE market_names (
    name      TEXT PRIMARY KEY,
    market_id TEXT NOT NULL
) WITHOUT ROWID;

-- A market's facts after each change. Those that no query needs stay in its events.
CREATE TABLE market_versions (
    market_id   TEXT NOT NULL,
    seq         INTEGER NOT NULL,
    visible_at  INTEGER NOT NULL,
    ends_at     INTEGER,
    version     INTEGER NOT NULL,  -- from 1
    external_id TEXT NOT NULL,
    price_kind  TEXT NOT NULL,     -- 'probability' if it is priced from 0 to 1
    question_type TEXT,            -- null for a priced asset, which never resolves
    source      TEXT NOT NULL,
    profile     TEXT NOT NULL,
    currency    TEXT NOT NULL,
    title       TEXT,
    state       TEXT,
    close_at    INTEGER,           -- when forecasting stops
    resolve_by  INTEGER,           -- when the outcome is expected
    deadline    INTEGER,           -- the later of the two
    event_id    TEXT,
    has_rule    INTEGER NOT NULL,
    yes_name    TEXT,
    no_name     TEXT,
    fee_rate    TEXT,
    PRIMARY KEY (market_id, seq)
) WITHOUT ROWID;
