CREATE TABLE sources (
    seq          INTEGER PRIMARY KEY,
    visible_at   INTEGER NOT NULL,
    kind         TEXT,
    url          TEXT,
    published_at INTEGER,
    stance       TEXT,
    target       INTEGER            -- the seq of the record that it bears on
);
CREATE INDEX sources_by_target ON sources (target) WHERE target IS NOT NULL;

-- The source_ids frozen with a forecast or an entry.
CREATE TABLE citations (
    seq    INTEGER NOT NULL,
    source INTEGER NOT NULL,
    PRIMARY KEY (seq, source)
) WITHOUT ROWID;
CREATE INDEX citations_by_source ON citations (source);
