CREATE TABLE pretrade_intents (
    seq        INTEGER PRIMARY KEY,
    visible_at INTEGER NOT NULL,
    market_id  TEXT NOT NULL,
    side       TEXT NOT NULL,
    action     TEXT NOT NULL,
    mode       TEXT NOT NULL,
    quantity   TEXT NOT NULL,
    price      TEXT NOT NULL
);

-- Every check and waiver of an intent. Only the latest counts.
CREATE TABLE intent_rulings (
    intent_seq INTEGER NOT NULL,
    seq        INTEGER NOT NULL,
    visible_at INTEGER NOT NULL,
    ends_at    INTEGER,
    check_id   TEXT NOT NULL,
    status     TEXT NOT NULL,  -- the check's
    waiver_id  TEXT,
    until      INTEGER,        -- when it stops covering a trade; null if it never did
    PRIMARY KEY (intent_seq, seq)
) WITHOUT ROWID;
