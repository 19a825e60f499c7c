-- One row for each record of every kind. Its fields are in its event, at the same seq.
CREATE TABLE records (
    seq         INTEGER PRIMARY KEY,
    id          TEXT NOT NULL,
    kind        TEXT NOT NULL,
    visible_at  INTEGER NOT NULL,
    origin      TEXT NOT NULL,
    actor_id    TEXT NOT NULL,
    market_id   TEXT,
    strategy_id TEXT,
    model_id    TEXT,
    variant     TEXT,
    run_id      TEXT
);
CREATE INDEX records_by_kind ON records (kind);
CREATE INDEX records_by_market ON records (market_id, kind) WHERE market_id IS NOT NULL;
CREATE INDEX records_by_strategy ON records (strategy_id, kind) WHERE strategy_id IS NOT NULL;
CREATE INDEX records_by_model ON records (model_id, kind) WHERE model_id IS NOT NULL;
CREATE INDEX records_by_run ON records (run_id, kind) WHERE run_id IS NOT NULL;

-- A market or strategy can gain a tag after it was made, hence visible_at.
CREATE TABLE record_tags (
    seq        INTEGER NOT NULL,
    tag        TEXT NOT NULL,
    visible_at INTEGER NOT NULL,
    PRIMARY KEY (seq, tag)
) WITHOUT ROWID;
CREATE INDEX record_tags_by_tag ON record_tags (tag);

-- How many records each day has, and where in the log. An index on time would take a row for each.
CREATE TABLE record_days (
    kind      TEXT NOT NULL,
    day       INTEGER NOT NULL,  -- of visible_at, counted from 1970
    count     INTEGER NOT NULL,
    first_seq INTEGER NOT NULL,
    last_seq  INTEGER NOT NULL,
    PRIMARY KEY (kind, day)
) WITHOUT ROWID;

-- Which labels each block of the log has. A page filtered by one of them skips the other blocks,
-- at a thousandth of the disk that four indexes would take.
CREATE TABLE record_blocks (
    kind     TEXT NOT NULL,
    block    INTEGER NOT NULL,
    actor_id TEXT NOT NULL,
    origin   TEXT NOT NULL,
    source   TEXT NOT NULL,  -- with profile, its market's, or ''
    profile  TEXT NOT NULL,
    PRIMARY KEY (kind, block, actor_id, origin, source, profile)
) WITHOUT ROWID;
