-- The words that find an entry or a forecast: its reasoning, and its tags and its market's names
-- as they then were. The rowid is its seq. A recall adds the rows that are missing at the end.
CREATE VIRTUAL TABLE cache_reasoning_words USING fts5(
    body, about,
    tokenize = "porter unicode61 remove_diacritics 2 tokenchars '.'"
);
