"""The journal's SQLite file: finding it, opening it, and transactions on it."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import NamedTuple

from trade_trace.core.errors import TradeTraceError
from trade_trace.store import connections, events, failures, lock, projections, replay
from trade_trace.store.connections import open_connection, open_frozen, rolled_back
from trade_trace.store.events import StoredEvent
from trade_trace.store.work import Work

# The log's version. It rises with a release that has a new event, or a new version of one.
FORMAT_VERSION = 2
FILE_NAME = "trade-trace.sqlite"
FILE_SUFFIXES = ("", "-wal", "-shm", "-journal", lock.NOTE_SUFFIX)
KEPT_FOLDER = "replaced"


class Format(NamedTuple):
    version: int  # 0 for a blank file
    shape: int

    @property
    def is_outdated(self) -> bool:
        return self.version > 0 and self != (FORMAT_VERSION, projections.shape())


def find_home(home: str | os.PathLike[str] | None = None) -> str:
    chosen = home or os.environ.get("TRADE_TRACE_HOME") or "~/.trade-trace"
    return os.path.abspath(os.path.expanduser(chosen))


class Database:
    """Keeps one connection open between calls."""

    def __init__(self, home: str) -> None:
        self.home = home
        self.path = os.path.join(home, FILE_NAME)
        self._connection: sqlite3.Connection | None = None
        self._file: tuple[int, int, int | None] | None = None
        self._stand_in: dict[str, sqlite3.Connection] = {}
        self._closing = ExitStack()

    def close(self) -> None:
        self._drop_stand_in()
        if self._connection is not None:
            self._connection.close()
            self._connection = None
            lock.drop_note(self.path)

    def exists(self) -> bool:
        return self.version() > 0

    def version(self) -> int:
        db = self.connect()
        return 0 if db is None else format_of(db, self.path).version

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

    def is_writable(self) -> bool:
        return os.access(self.path, os.W_OK) and os.access(self.home, os.W_OK)

    def _is_frozen(self) -> bool:
        """Read-only, and open nowhere. SQLite's usual way to read makes files beside it."""
        return not self.is_writable() and not os.path.exists(f"{self.path}-wal")

    @contextmanager
    def read(self) -> Iterator[tuple[sqlite3.Connection, bool]]:
        """One unchanging state, and whether it is outdated. A missing journal reads as empty."""
        if (db := self.connect()) is not None:
            with rolled_back(db):
                db.execute("BEGIN")
                if (found := format_of(db, self.path)).version:
                    yield db, found.is_outdated
                    return
        with scratch() as empty:
            yield empty, False

    @contextmanager
    def write(
        self,
        work: Work,
        upgrade: Callable[[sqlite3.Connection], None],
        *,
        keep: bool,
        wait: float | None,
    ) -> Iterator[tuple[sqlite3.Connection, bool]]:
        """The write lock, and whether this transaction creates the journal."""
        db = self.connect()
        found = format_of(db, self.path) if db else Format(0, 0)
        if not found.version and not keep:
            with scratch() as empty:
                yield empty, False
            return
        if db is None or not found.version or (found.is_outdated and keep):
            db = self.connect_or_create()
        while True:
            with lock.held(db, self.path, work, keep=keep, longest=wait):
                if (found := format_of(db, self.path)).is_outdated:
                    upgrade(db)
                    if keep:  # it is committed, though the call may yet be refused
                        continue
                if not found.version:
                    initialize(db)
                yield db, not found.version
                return

    def lost_tail(self) -> TradeTraceError | None:
        """Explains a call that failed because the tables know of events that the log has lost."""
        with suppress(OSError, sqlite3.Error, TradeTraceError), self.read() as (db, _):
            if projections.last_seq(db) > (last := events.head(db).seq):
                return failures.damaged_event(last + 1)
        return None

    def stand_in(self, head: str, rows: Iterator[StoredEvent]) -> sqlite3.Connection:
        """Today's tables for the log up to the hash `head`, where the journal's own will not do."""
        if head not in self._stand_in:
            self._drop_stand_in()
            replay.append(copy := self._closing.enter_context(scratch()), rows)
            self._stand_in[head] = copy
        return self._stand_in[head]

    def _drop_stand_in(self) -> None:
        self._stand_in.clear()
        self._closing.close()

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


def format_of(db: sqlite3.Connection, path: str) -> Format:
    """Refuses a database that this release cannot read."""
    version, shape, has_tables = db.execute(
        "SELECT user_version, application_id, EXISTS (SELECT 1 FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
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
    return Format(version, shape)


def initialize(db: sqlite3.Connection) -> None:
    if not db.execute("SELECT 1 WHERE sqlite_compileoption_used('ENABLE_FTS5')").fetchone():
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
    with closing(sqlite3.connect("", isolation_level=None, check_same_thread=False)) as db:
        db.execute(f"PRAGMA cache_size = -{connections.SCRATCH_CACHE_KIB}")
        db.execute("BEGIN")
        initialize(db)
        yield db


def _switch_to_wal(db: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock, which processes that start together all want."""
    deadline = time.monotonic() + connections.BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not failures.is_busy(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
