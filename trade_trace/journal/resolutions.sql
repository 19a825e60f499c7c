-- A market's outcome after each resolution. Each row carries on what the earlier ones showed.
CREATE TABLE resolutions (
    market_id    TEXT NOT NULL,
    seq          INTEGER NOT NULL,
    visible_at   INTEGER NOT NULL,
    ends_at      INTEGER,
    outcome      TEXT NOT NULL,
    status       TEXT NOT NULL,
    payout       TEXT,              -- what one YES share pays in a split, if not 0.5
    resolved_at  INTEGER,           -- as stated here, or by the resolution that this one corrects
    first_at     INTEGER NOT NULL,  -- the earliest visible_at of its resolutions
    first_seq    INTEGER NOT NULL,
    known_at     INTEGER NOT NULL,  -- the moment from which records are late
    known_seq    INTEGER NOT NULL,
    dated_by     TEXT NOT NULL,     -- on whose word it was known then
    outcome_at   INTEGER NOT NULL,  -- a venue's time for this outcome, or when it was first recorded
    origin       TEXT NOT NULL,
    final_at     INTEGER,           -- its first final resolution, whose place a correction takes
    final_seq    INTEGER,
    stated_by    TEXT NOT NULL,
    contradicts  INTEGER,           -- the other party's last resolution, if its outcome differs
    contradicted INTEGER NOT NULL,  -- this one or an earlier one contradicts
    corrected    INTEGER NOT NULL,  -- its outcome has changed
    has_evidence INTEGER NOT NULL,
    PRIMARY KEY (market_id, seq)
) WITHOUT ROWID;
CREATE INDEX resolutions_contradicting ON resolutions (visible_at) WHERE contradicts IS NOT NULL;
CREATE INDEX resolutions_by_time ON resolutions (visible_at);

-- The questions whose latest resolution, if any, is not final.
CREATE TABLE open_questions (market_id TEXT PRIMARY KEY) WITHOUT ROWID;
