-- The words that find a note: those of its body, and the titles and tags that it is about.
CREATE VIRTUAL TABLE note_words USING fts5(
    body, about,
    -- version 2
    -- The only full stops that reach it mark a root or are decimal points: 0.85 is one word.
    tokenize = "porter unicode61 remove_diacritics 2 tokenchars '.'"
);

-- A note gets a new row of words when it gains a subject or a subject is renamed, so that a recall
-- as of an earlier time searches the old row.
CREATE TABLE note_word_rows (
    id         INTEGER PRIMARY KEY,  -- the rowid in note_words
    note       INTEGER NOT NULL,
    visible_at INTEGER NOT NULL,
    ends_at    INTEGER
);
CREATE INDEX note_word_rows_by_note ON note_word_rows (note);
