CREATE TABLE positions (
    seq        INTEGER PRIMARY KEY,
    market_id  TEXT NOT NULL,
    book       TEXT NOT NULL,
    side       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    currency   TEXT NOT NULL,
    opened_at  INTEGER NOT NULL,
    flat_at    INTEGER NOT NULL,  -- when its last share was sold; until then, the end of time
    held_until INTEGER NOT NULL,  -- it is not open at any later time, being sold out or settled
    bet        INTEGER            -- the first of the positions that win or lose as one, if several
);
CREATE INDEX positions_by_market ON positions (market_id, book, flat_at);
CREATE INDEX positions_by_start ON positions (opened_at);
CREATE INDEX positions_by_end ON positions (held_until);

-- Each fill of a position, in order of (visible_at, seq), and the position after it. The seq is
-- the entry's, which can close one position and open another.
-- Settlement is never stored: it follows from the last fill and the resolution in force.
CREATE TABLE fills (
    position   INTEGER NOT NULL,
    seq        INTEGER NOT NULL,
    visible_at INTEGER NOT NULL,
    selling    INTEGER NOT NULL,  -- from here to stop, a legs.Leg
    crossed    INTEGER NOT NULL,
    traded     TEXT NOT NULL,
    dust       TEXT NOT NULL,
    amount     TEXT NOT NULL,
    fee        TEXT NOT NULL,
    stop       TEXT,
    quantity   TEXT NOT NULL,
    cost       TEXT NOT NULL,
    realized   TEXT NOT NULL,
    fees       TEXT NOT NULL,
    staked     TEXT NOT NULL,     -- the cost of all its buys
    risk       TEXT,              -- null once a short has declared none
    PRIMARY KEY (position, seq)
) WITHOUT ROWID;
CREATE INDEX fills_by_position ON fills (position, visible_at);

-- The last price of each of a desk's bars. The desk fills this; it marks the desk's book.
CREATE TABLE book_prices (
    book    TEXT NOT NULL,
    at      INTEGER NOT NULL,
    price   TEXT NOT NULL,
    settles INTEGER NOT NULL,  -- the desk's settlement, which ends every horizon
    PRIMARY KEY (book, at)
) WITHOUT ROWID;
CREATE INDEX book_settlements ON book_prices (book) WHERE settles;
