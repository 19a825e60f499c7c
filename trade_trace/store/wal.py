"""Checkpoints: moving what the -wal file holds into the database, and cutting it back.

Before 3.51.3 (and 3.50.7 and 3.44.6), SQLite can lose a commit that restarts the WAL just as a
checkpoint begins: https://sqlite.org/wal.html#walresetbug. Its automatic checkpoints run after the
write lock is released, and its other kinds go on without the lock when they cannot get it. So ours
run on a second connection while the first holds that lock, when nobody can commit. The one that
SQLite makes on closing has the whole file to itself.
"""

import os
import sqlite3
from contextlib import closing, suppress

from trade_trace.store.connections import WAL_BYTES, open_connection, rolled_back, waiting

# Ordinary writes pass WAL_BYTES by less than this, and the next of them cuts the file back.
_LARGE = WAL_BYTES + WAL_BYTES // 4


def tidy(db: sqlite3.Connection, path: str) -> None:
    """After a write. What a reader, a writer or a full disk prevents, a later write does."""
    with suppress(OSError, sqlite3.Error):
        if (size := os.path.getsize(f"{path}-wal")) > WAL_BYTES:
            with waiting(db, 0):
                if _checkpoint(db, path) and size > _LARGE:
                    _empty(db)


def _checkpoint(db: sqlite3.Connection, path: str) -> bool:
    """Whether all of it was moved."""
    with rolled_back(db):
        db.execute("BEGIN IMMEDIATE")
        with closing(open_connection(path)) as other:
            is_busy, pages, moved = other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    return not is_busy and pages == moved


def _empty(db: sqlite3.Connection) -> None:
    """Only a commit restarts the WAL, so this makes one that changes nothing."""
    db.execute("PRAGMA journal_size_limit = 0")
    try:
        with rolled_back(db):
            db.execute("BEGIN IMMEDIATE")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            db.execute(f"PRAGMA user_version = {version}")
            db.execute("COMMIT")
    finally:
        db.execute(f"PRAGMA journal_size_limit = {WAL_BYTES}")
