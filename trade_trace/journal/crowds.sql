-- A community's forecast of a market. There is one at most, since the first stands.
CREATE TABLE crowds (
    market_id  TEXT PRIMARY KEY,
    visible_at INTEGER NOT NULL,
    crowd      REAL NOT NULL
) WITHOUT ROWID;
