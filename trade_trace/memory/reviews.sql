-- The entries with a review_by. Each ends when a note or a later entry looks at it again; until
-- then, in the year 9000.
CREATE TABLE reviews (
    seq     INTEGER PRIMARY KEY,
    ends_at INTEGER NOT NULL
);
CREATE INDEX reviews_by_end ON reviews (ends_at);
