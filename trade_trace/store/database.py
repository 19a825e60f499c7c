"""The journal's SQLite file: finding it, opening it, and transactions on it."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from trade_trace.core.errors import TradeTraceError
from trade_trace.store import chain, failures, projections, replay
from trade_trace.store.events import Row

# Raise it with any change to a table, a projector or the set of events. The log's own table never
# changes, so an upgrade from any version is a rebuild.
FORMAT_VERSION = 2
FILE_NAME = "trade-trace.sqlite"
FILE_SUFFIXES = ("", "-wal", "-shm", "-journal")
BUSY_SECONDS = 30.0
# Filled only as pages are used. With SQLite's 2 MB a long write keeps rereading its indexes.
CACHE_KIB = 8 * 1024

_OLD_FORMAT = (
    "The journal has an older format, which makes reads slow. The next write upgrades it, and so "
    "does `tt journal init`."
)


def find_home(home: str | os.PathLike[str] | None = None) -> str:
    chosen = home or os.environ.get("TRADE_TRACE_HOME") or "~/.trade-trace"
    return os.path.abspath(os.path.expanduser(chosen))


class Database:
    """Keeps one connection open between calls, and nothing that was read through it."""

    def __init__(self, home: str) -> None:
        self.home = home
        self.path = os.path.join(home, FILE_NAME)
        self._connection: sqlite3.Connection | None = None
        self._file: tuple[int, int, int | None] | None = None

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def exists(self) -> bool:
        return self.version() > 0

    def version(self) -> int:
        db = self.connect()
        return 0 if db is None else version_of(db, self.path)

    def connect(self) -> sqlite3.Connection | None:
        """The connection to the file that is at the path now, or None if there is none."""
        try:
            status = os.stat(self.path)
        except FileNotFoundError:
            self.close()
            return None
        frozen = self._is_frozen()
        file = (status.st_dev, status.st_ino, status.st_mtime_ns if frozen else None)
        if self._connection is None or file != self._file:
            self.close()
            self._connection = open_frozen(self.path) if frozen else open_connection(self.path)
            self._file = file
        return self._connection

    def _is_frozen(self) -> bool:
        """Read-only, and open nowhere. SQLite's usual way to read makes files beside it."""
        writable = os.access(self.path, os.W_OK) and os.access(self.home, os.W_OK)
        return not writable and not os.path.exists(f"{self.path}-wal")

    @contextmanager
    def read(self, warn: Callable[[str], None]) -> Iterator[sqlite3.Connection]:
        """One unchanging state. A missing journal reads as empty, and an old one as upgraded."""
        if (db := self.connect()) is None:
            with scratch() as empty:
                yield empty
            return
        with _transaction(db, "BEGIN", keep=False):
            if (version := version_of(db, self.path)) == FORMAT_VERSION:
                yield db
                return
            with scratch() as copy:
                if version:
                    warn(_OLD_FORMAT)
                    replay.append(copy, self._old_events(db))
                yield copy

    @contextmanager
    def write(
        self, *, keep: bool = True, wait: float = BUSY_SECONDS
    ) -> Iterator[tuple[sqlite3.Connection, bool]]:
        """The write lock, and whether this transaction creates the journal."""
        exists = self.exists()
        if not exists and not keep:
            with scratch() as empty:
                yield empty, False
            return
        db = self._connection if exists and self._connection else self.connect_or_create()
        with _waiting(db, wait), _transaction(db, "BEGIN IMMEDIATE", keep=keep):
            version = version_of(db, self.path)
            if version == 0:
                initialize(db)
            elif version < FORMAT_VERSION:
                replay.rebuild(db, self._old_events(db))
                db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            yield db, version == 0

    def _old_events(self, db: sqlite3.Connection) -> Iterator[Row]:
        try:
            yield from chain.walk(db)
        except TradeTraceError as error:
            message = f"{self.path} has an older format and cannot be upgraded. {error.message}"
            raise TradeTraceError("STORAGE_ERROR", message, path=self.path) from None

    def connect_or_create(self) -> sqlite3.Connection:
        os.makedirs(self.home, mode=0o700, exist_ok=True)
        if self.connect() is None:
            # Closing any descriptor of a file drops the process's locks on it, so only when new.
            os.close(os.open(self.path, os.O_CREAT | os.O_RDWR, 0o600))
        db = self.connect()
        if db is None:
            raise FileNotFoundError(self.path)
        _switch_to_wal(db)
        return db


def version_of(db: sqlite3.Connection, path: str) -> int:
    """The format version, or 0 for a blank file. Refuses one that this release cannot read."""
    version, has_tables = db.execute(
        "SELECT user_version, EXISTS (SELECT 1 FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > FORMAT_VERSION:
        raise TradeTraceError(
            "STORAGE_ERROR",
            f"{path} has format version {version}, and this Trade Trace reads up to "
            f"{FORMAT_VERSION}. Upgrade Trade Trace; the journal was not touched.",
            path=path,
        )
    if version < 1 and has_tables:
        message = f"{path} is another program's database. Choose another home."
        raise TradeTraceError("STORAGE_ERROR", message, path=path)
    return int(version)


def open_connection(path: str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        db.execute("PRAGMA synchronous = FULL")
        db.execute(f"PRAGMA cache_size = -{CACHE_KIB}")
    except sqlite3.Error:
        db.close()
        raise
    return db


def open_frozen(path: str) -> sqlite3.Connection:
    """For a file that nobody is writing: it takes no lock and leaves nothing beside it."""
    from pathlib import Path

    uri = f"{Path(path).as_uri()}?immutable=1"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def stop_if_busy(status: int, remaining: int, total: int) -> None:
    """A progress callback for `Connection.backup`, which would otherwise retry for ever."""
    if status in failures.BUSY_CODES:
        raise failures.busy("the journal")


def initialize(db: sqlite3.Connection) -> None:
    if not db.execute("SELECT sqlite_compileoption_used('ENABLE_FTS5')").fetchone()[0]:
        raise TradeTraceError(
            "UNSUPPORTED_CAPABILITY",
            "This Python's SQLite lacks FTS5, which recall needs. Use a build from python.org.",
            capability="fts5",
        )
    projections.reset_tables(db)
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


@contextmanager
def scratch() -> Iterator[sqlite3.Connection]:
    """An empty journal that stays in memory while it is small, and leaves nothing behind."""
    with closing(sqlite3.connect("", isolation_level=None)) as db:
        db.execute("BEGIN")
        initialize(db)
        yield db


@contextmanager
def _transaction(db: sqlite3.Connection, begin: str, *, keep: bool) -> Iterator[None]:
    db.execute(begin)
    try:
        yield
        if keep:
            db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


@contextmanager
def _waiting(db: sqlite3.Connection, seconds: float) -> Iterator[None]:
    if seconds == BUSY_SECONDS:
        yield
        return
    db.execute(f"PRAGMA busy_timeout = {int(seconds * 1000)}")
    try:
        yield
    finally:
        db.execute(f"PRAGMA busy_timeout = {int(BUSY_SECONDS * 1000)}")


def _switch_to_wal(db: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock, which processes that start together all want."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
