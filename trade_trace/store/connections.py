"""Opening and copying SQLite files."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from trade_trace.core.errors import TradeTraceError

BUSY_SECONDS = 30.0
OLDEST_SQLITE = (3, 35)
# Filled only as pages are used. With SQLite's 2 MB a long write keeps rereading its indexes.
CACHE_KIB = 8 * 1024
# For a temporary database, which then writes to disk only what does not fit.
SCRATCH_CACHE_KIB = 32 * 1024
# The size at which the -wal file is checkpointed, and to which it is then cut back.
WAL_BYTES = 4 * 1024 * 1024
_PAGES_PER_STEP = 4096


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest = ".".join(map(str, OLDEST_SQLITE))
        raise TradeTraceError(
            "UNSUPPORTED_CAPABILITY",
            f"This Python has SQLite {sqlite3.sqlite_version}, and Trade Trace needs {oldest} or "
            "later. Install it in a Python from python.org, uv or conda-forge.",
            capability=f"SQLite {oldest}",
        )


def open_connection(path: str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the drive's cache
        db.execute(f"PRAGMA cache_size = -{CACHE_KIB}")
        db.execute("PRAGMA wal_autocheckpoint = 0")  # wal.py says why
        db.execute(f"PRAGMA journal_size_limit = {WAL_BYTES}")
    except sqlite3.Error:
        db.close()
        raise
    return db


def open_frozen(path: str) -> sqlite3.Connection:
    """For a file that nobody is writing: it takes no lock and leaves nothing beside it."""
    uri = f"{uri_of(os.path.abspath(path).replace(os.sep, '/'))}?immutable=1"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def uri_of(path: str) -> str:
    """SQLite takes no host in a URI, so the server of a UNC path stays in the path."""
    from urllib.parse import quote

    return f"file:///{quote(os.fsencode(path.removeprefix('/')), safe='/:')}"


@contextmanager
def rolled_back(db: sqlite3.Connection) -> Iterator[None]:
    """Ends a transaction that was not committed."""
    try:
        yield
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


@contextmanager
def waiting(db: sqlite3.Connection, seconds: float) -> Iterator[None]:
    """SQLite gives up on a lock after this long."""
    db.execute(f"PRAGMA busy_timeout = {int(seconds * 1000)}")
    try:
        yield
    finally:
        db.execute(f"PRAGMA busy_timeout = {int(BUSY_SECONDS * 1000)}")


def copy_pages(db: sqlite3.Connection, copy: str, pulse: Callable[[], None]) -> None:
    """One committed state, what is still in the WAL included, as a single file."""
    os.close(os.open(copy, os.O_CREAT | os.O_WRONLY | os.O_TRUNC, 0o600))
    with closing(open_connection(copy)) as target, rolled_back(db):
        if not db.in_transaction:  # or another's write would start the copy again
            db.execute("BEGIN")
            db.execute("PRAGMA user_version").fetchall()
        db.backup(target, pages=_PAGES_PER_STEP, progress=lambda *_: pulse())
        # A damaged schema must not stop a copy.
        target.execute("PRAGMA writable_schema = ON")
        target.execute("PRAGMA journal_mode = DELETE")
