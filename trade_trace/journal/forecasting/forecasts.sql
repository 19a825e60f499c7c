-- What was frozen with each forecast. Its labels are in records, which also indexes it by market.
CREATE TABLE forecasts (
    seq             INTEGER PRIMARY KEY,
    market_id       TEXT NOT NULL,
    visible_at      INTEGER NOT NULL,
    question_type   TEXT NOT NULL,
    probability     REAL,     -- of YES; what other kinds of forecast say is only in their events
    has_reference   INTEGER NOT NULL,  -- a price, or the like for another kind, that counts
    price           REAL,     -- null if there was none, or the book was too wide to be one
    bid             REAL,
    ask             REAL,
    fee_rate        REAL,     -- null where the venue charges a rate that was not known
    price_at        INTEGER,  -- when its snapshot was captured; null for a price given with it
    price_stated_by TEXT,
    close_at        INTEGER,
    deadline        INTEGER,  -- when its outcome falls due
    event_id        TEXT,
    source          TEXT NOT NULL,
    recall_id       TEXT
);
CREATE INDEX forecasts_by_time ON forecasts (visible_at);
CREATE INDEX forecasts_by_event ON forecasts (event_id) WHERE event_id IS NOT NULL;
CREATE INDEX forecasts_of_other_kinds ON forecasts (seq) WHERE probability IS NULL;
CREATE INDEX forecasts_by_recall ON forecasts (recall_id) WHERE recall_id IS NOT NULL;
