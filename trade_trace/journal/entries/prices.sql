-- Every price of a market that a snapshot or an entry of the manual book saw. seq is that record's.
-- On a yes/no market it is the price of YES.
CREATE TABLE prices (
    seq         INTEGER PRIMARY KEY,
    market_id   TEXT NOT NULL,
    captured_at INTEGER NOT NULL,
    visible_at  INTEGER NOT NULL,
    mid         TEXT NOT NULL,
    bid         TEXT,
    ask         TEXT,
    paid        INTEGER NOT NULL,  -- it is only what a fill paid, which marks no position
    timely      INTEGER NOT NULL   -- it was recorded within minutes of its capture
);
CREATE INDEX prices_by_market ON prices (market_id, paid, captured_at);
