"""Parses each line of a table, and hashes and inserts its market, forecast and outcome."""

import json
import sqlite3
from hashlib import sha256

PARTS = [
    ("market_id", "title", "close_at"),
    ("market_id", "probability", "market_price", "forecast_at", "rationale", "tags"),
    ("market_id", "outcome", "resolved_at"),
]


def main(table, database):
    db, head = sqlite3.connect(database), ""
    db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "CREATE TABLE events (seq INTEGER PRIMARY KEY, payload TEXT, hash TEXT)"
    )
    with db, open(table, encoding="utf-8") as lines:
        for line in lines:
            row = json.loads(line)
            for names in PARTS:
                text = json.dumps({name: row[name] for name in names})
                head = sha256((head + text).encode()).hexdigest()
                db.execute("INSERT INTO events (payload, hash) VALUES (?, ?)", (text, head))
    db.close()
