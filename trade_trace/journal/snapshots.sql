-- Prices are exact decimals. mid is the market's price: the middle of bid and ask, else price.
CREATE TABLE snapshots (
    seq         INTEGER PRIMARY KEY,
    market_id   TEXT NOT NULL,
    captured_at INTEGER NOT NULL,
    visible_at  INTEGER NOT NULL,
    origin      TEXT NOT NULL,
    mid         TEXT,
    bid         TEXT,
    ask         TEXT,
    wide        INTEGER NOT NULL,  -- the spread is too wide for mid to be a probability
    stated_by   TEXT NOT NULL
);
CREATE INDEX snapshots_by_market ON snapshots (market_id, captured_at);
