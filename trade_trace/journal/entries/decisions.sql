-- What reports need of each entry. Its labels are in records, and the rest is in its event.
CREATE TABLE decisions (
    seq           INTEGER PRIMARY KEY,
    visible_at    INTEGER NOT NULL,
    market_id     TEXT NOT NULL,
    book          TEXT NOT NULL,     -- a desk's concern_id, or '' for the manual book
    type          TEXT NOT NULL,
    decision      TEXT NOT NULL,
    mode          TEXT NOT NULL,
    currency      TEXT NOT NULL,
    side          TEXT,
    selling       INTEGER NOT NULL,  -- the trade made, or not made, sheds that side
    quantity      TEXT,
    price         TEXT,              -- its own, or else what its frozen snapshot offered
    price_basis   TEXT,
    fees          TEXT,
    risk          TEXT,
    governance    TEXT NOT NULL,
    verdict       TEXT,
    verdict_actor TEXT,
    parent        INTEGER,
    position      INTEGER,
    forecast      INTEGER,
    recall_id     TEXT,
    review_by     INTEGER,
    exit_trigger  TEXT,
    has_evidence  INTEGER NOT NULL,
    scored_in     INTEGER,           -- itself if it has scores, or else the forebear that has
    trade_id      TEXT,              -- what the file that it came from calls it
    statement     TEXT               -- the kind of statement that it came from
);
CREATE INDEX decisions_by_type ON decisions (type);
CREATE INDEX decisions_by_book ON decisions (book) WHERE book != '';
CREATE INDEX decisions_by_parent ON decisions (parent) WHERE parent IS NOT NULL;
CREATE INDEX decisions_by_recall ON decisions (recall_id) WHERE recall_id IS NOT NULL;

-- What a caller or a desk reported of an entry's outcome. A later report ends it.
CREATE TABLE decision_outcomes (
    seq              INTEGER PRIMARY KEY,
    decision         INTEGER NOT NULL,
    visible_at       INTEGER NOT NULL,
    ends_at          INTEGER,
    pnl              TEXT,
    duration_seconds REAL,
    exit_trigger     TEXT
);
CREATE INDEX decision_outcomes_by_decision ON decision_outcomes (decision);

-- The manual book's proposals. Each ends when an entry follows it; until then, in the year 9000.
CREATE TABLE proposals (
    seq     INTEGER PRIMARY KEY,
    ends_at INTEGER NOT NULL
);
CREATE INDEX proposals_by_end ON proposals (ends_at);
