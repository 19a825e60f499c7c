-- symbol is a name, not a market's id, so that a market bound later finds its receipts.
CREATE TABLE external_receipts (
    seq               INTEGER PRIMARY KEY,
    key               TEXT NOT NULL,
    account           TEXT NOT NULL,
    type              TEXT NOT NULL,
    occurred_at       INTEGER NOT NULL,
    symbol            TEXT,
    external_id       TEXT,
    order_id          TEXT,
    corrects          TEXT,
    side              TEXT,
    action            TEXT,
    intent_id         TEXT,
    decision_id       TEXT,
    concern_id        TEXT,
    quantity          TEXT,
    price             TEXT,
    fee               TEXT,
    frozen_price      TEXT,
    intended_quantity TEXT,
    order_key         TEXT NOT NULL  -- as Receipt.order_key
);
CREATE INDEX receipts_by_key ON external_receipts (account, key);
CREATE INDEX receipts_by_order ON external_receipts (account, order_key);
CREATE INDEX receipts_by_target ON external_receipts (account, corrects) WHERE corrects IS NOT NULL;

-- The orders that have gone into a desk's execution score.
CREATE TABLE sampled_orders (
    account   TEXT NOT NULL,
    order_key TEXT NOT NULL,
    PRIMARY KEY (account, order_key)
) WITHOUT ROWID;

-- Of the rows for one account, currency and time, the last is in force.
CREATE TABLE account_snapshots (
    account     TEXT NOT NULL,
    currency    TEXT NOT NULL,
    captured_at INTEGER NOT NULL,
    seq         INTEGER NOT NULL,
    visible_at  INTEGER NOT NULL,
    ends_at     INTEGER,
    balance     TEXT,
    transfers   TEXT,
    positions   TEXT,  -- JSON, as in its event
    PRIMARY KEY (account, currency, captured_at, seq)
);
