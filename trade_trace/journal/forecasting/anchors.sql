-- The price found afterwards for a forecast. A better one ends it.
CREATE TABLE anchors (
    forecast_seq INTEGER NOT NULL,
    seq          INTEGER NOT NULL,
    visible_at   INTEGER NOT NULL,
    ends_at      INTEGER,
    snapshot_id  TEXT NOT NULL,
    price        REAL NOT NULL,
    price_at     INTEGER NOT NULL,
    stated_by    TEXT NOT NULL,
    PRIMARY KEY (forecast_seq, seq)
) WITHOUT ROWID;
