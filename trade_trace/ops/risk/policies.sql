-- A version's limits are in its event.
CREATE TABLE risk_policies (
    currency   TEXT NOT NULL,
    seq        INTEGER NOT NULL,
    visible_at INTEGER NOT NULL,
    ends_at    INTEGER,
    PRIMARY KEY (currency, seq)
) WITHOUT ROWID;
