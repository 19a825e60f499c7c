CREATE TABLE playbook_versions (
    name        TEXT NOT NULL,
    version     INTEGER NOT NULL,
    id          TEXT NOT NULL,
    seq         INTEGER NOT NULL,  -- the event that holds this version's rules
    visible_at  INTEGER NOT NULL,
    ends_at     INTEGER,
    status      TEXT NOT NULL,
    strategy_id TEXT,
    PRIMARY KEY (name, version)
) WITHOUT ROWID;

-- The versions that a forecast or an entry froze.
CREATE TABLE playbook_uses (
    seq      INTEGER NOT NULL,
    playbook TEXT NOT NULL,
    version  INTEGER NOT NULL,
    PRIMARY KEY (seq, playbook)
) WITHOUT ROWID;

-- Whether an entry kept a rule: a machine's finding where seq is the entry's, else the caller's word.
CREATE TABLE adherence (
    decision   INTEGER NOT NULL,
    seq        INTEGER NOT NULL,
    playbook   TEXT NOT NULL,  -- '' for a note that is in no playbook
    rule_id    TEXT NOT NULL,
    visible_at INTEGER NOT NULL,
    status     TEXT NOT NULL,
    PRIMARY KEY (decision, seq, playbook, rule_id)
) WITHOUT ROWID;
