"""The write lock: who holds it, and waiting for it.

The lock is SQLite's, which does not say whose it is. So its holder keeps a note in a file beside
the journal, and renews it as it works. Nothing but the patience of those who wait rests on that.
"""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

import orjson

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.times import format_time
from trade_trace.store import connections, failures, wal
from trade_trace.store.work import Work

NOTE_SUFFIX = "-holder"
# Between tries, a waiter reads the note and sees whether it was cancelled.
TRY_SECONDS = 0.05
_RENEW_SECONDS = 0.25
_SHOWN_AFTER_SECONDS = 0.2
_WARNED_AFTER_SECONDS = 1.0


class Holder(NamedTuple):
    holder: str
    tool: str
    pid: int
    since: str

    def __str__(self) -> str:
        return (
            f"{self.holder} (process {self.pid}), which took the write lock for {self.tool} "
            f"at {self.since}"
        )


@contextmanager
def held(
    db: sqlite3.Connection, path: str, work: Work, *, keep: bool, longest: float | None = None
) -> Iterator[None]:
    """A write transaction, which is committed if `keep` and the call is not cancelled."""
    with connections.waiting(db, TRY_SECONDS), Wait(path, work, longest) as wait:
        while not _begin(db):
            wait.go_on()
        wait.end()
    with holding(db, path, work), connections.rolled_back(db):
        with work.watching(db):
            yield
        if keep:
            db.execute("COMMIT")


def _begin(db: sqlite3.Connection) -> bool:
    try:
        db.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if not failures.is_busy(error):
            raise
    return db.in_transaction


@contextmanager
def holding(db: sqlite3.Connection, path: str, work: Work) -> Iterator[None]:
    """Keeps the note, from when the lock is taken until the WAL is tidy."""
    mine = Holder(work.meta["actor_id"], work.meta["tool"], os.getpid(), format_time(work.now()))
    line, due = orjson.dumps(mine._asdict()) + b"\n", 0.0

    def renew() -> None:
        nonlocal due
        if (now := time.monotonic()) >= due:
            due = now + _RENEW_SECONDS
            _write_note(path, b"%b%f\n" % (line, now))

    if os.access(path, os.W_OK):  # on a read-only file, SQLite begins without the lock
        renew()
        work.on_pulse = renew
    try:
        yield
    finally:
        work.on_pulse = None
        wal.tidy(db, path)
        if _read_note(path).startswith(line):  # the next holder's may be there already
            _write_note(path, b"\n")


def drop_note(path: str) -> None:
    """It lasts as long as SQLite's own files beside the journal."""
    if not os.path.exists(f"{path}-wal"):
        with suppress(OSError):
            os.remove(path + NOTE_SUFFIX)


class Wait(ExitStack):
    """Lasts while the lock's holders show progress, and at most `longest` seconds."""

    def __init__(self, path: str, work: Work, longest: float | None = None) -> None:
        super().__init__()
        self._path, self._work, self._longest = path, work, longest
        self._began = self._progress_at = time.monotonic()
        self._began_at = work.now()
        self._signs: object = None
        self._shown: tuple[str, Callable[[int], None]] | None = None

    def go_on(self) -> None:
        """After a try that failed. Raises STORAGE_BUSY when it is time to give up."""
        self._work.pulse()
        note, now = _read_note(self._path), time.monotonic()
        holder = _holder_in(note)
        # A long commit or checkpoint cannot renew the note, but it changes the files.
        signs = (note, holder and [_changed_at(self._path + end) for end in ("", "-wal")])
        if signs != self._signs:
            self._signs, self._progress_at = signs, now
        if now - self._progress_at > connections.BUSY_SECONDS:
            raise self._refusal(holder, f"it showed no progress for {connections.BUSY_SECONDS:g} s")
        if self._longest is not None and now - self._began > self._longest:
            raise self._refusal(holder, "this call does not wait for long")
        if now - self._began > _SHOWN_AFTER_SECONDS and (holder or not self._shown):
            self._show(self._name(holder))

    def _name(self, holder: Holder | None) -> str:
        began = format_time(self._began_at)
        return str(holder or f"another program, which has had the write lock since before {began}")

    def _show(self, name: str) -> None:
        if not self._shown or self._shown[0] != name:
            self.close()
            self._shown = name, self.enter_context(self._work.progress(f"Waiting for {name}", None))
        self._shown[1](1)

    def _refusal(self, holder: Holder | None, cause: str) -> TradeTraceError:
        facts = holder._asdict() if holder else {"since": format_time(self._began_at)}
        message = (
            f"{self._path} is held by {self._name(holder)}, and {cause}. Nothing was written; "
            "call again when it has finished or been stopped."
        )
        return TradeTraceError("STORAGE_BUSY", message, path=self._path, **facts)

    def end(self) -> None:
        """The lock is ours."""
        self.close()
        if self._shown and (waited := time.monotonic() - self._began) > _WARNED_AFTER_SECONDS:
            self._work.warn(f"Waited {waited:.0f} s for {self._shown[0]}.")


def _holder_in(note: bytes) -> Holder | None:
    """None for a note that was cleared, or left by a process that has died."""
    try:
        holder = Holder(**orjson.loads(note.partition(b"\n")[0]))
        if os.name == "posix":  # on Windows this would stop the process
            with suppress(PermissionError):
                os.kill(holder.pid, 0)
    except (ValueError, TypeError, OverflowError, ProcessLookupError):
        return None
    return holder


def _read_note(path: str) -> bytes:
    with suppress(OSError), open(path + NOTE_SUFFIX, "rb", buffering=0) as file:
        return file.read(4096)
    return b""


def _write_note(path: str, note: bytes) -> None:
    """Over the start of the last one: cutting the file would cost the next commit a sync."""
    with suppress(OSError):
        flags = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)
        with open(os.open(path + NOTE_SUFFIX, flags, 0o600), "wb", buffering=0) as file:
            file.write(note)


def _changed_at(path: str) -> int | None:
    with suppress(OSError):
        return os.stat(path).st_mtime_ns
    return None
