-- A report's sums over the journal's past. Making any table again empties it.
CREATE TABLE cache_checkpoints (
    scope    TEXT NOT NULL,     -- which sums, and of whose records
    until    INTEGER NOT NULL,  -- they cover the records up to this time
    size     INTEGER NOT NULL,  -- how many that is
    seq      INTEGER NOT NULL,  -- where the log ended when they were worked out
    made_at  INTEGER NOT NULL,  -- and the time that the journal was read at
    state    TEXT NOT NULL,
    PRIMARY KEY (scope, until)
);
