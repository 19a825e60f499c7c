"""`journal.restore`.

Only the backup's log is trusted: its tables are made again, which also upgrades an old backup. The
result is copied into the live file in one transaction, so a running server just sees the new state.
"""

from __future__ import annotations

import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.times import to_datetime
from trade_trace.files import backups
from trade_trace.store import chain, connections, database, events, lock, places, replay
from trade_trace.store.context import Session
from trade_trace.store.failures import BUSY_CODES, is_corrupt
from trade_trace.store.work import Cancelled

if TYPE_CHECKING:
    from trade_trace_contracts.models import JournalRestoreInput, JournalRestoreOutput


def restore(request: JournalRestoreInput, session: Session) -> JournalRestoreOutput:
    folder = backups.find(request["src"], "src", session.home)
    readable = _is_readable(session)
    kept = None
    with database.scratch() as restored:
        with backups.open_verified(folder) as (backup, manifest):
            rows = session.tracked("Checking the backup", chain.walk(backup), manifest.event_count)
            replay.append(restored, rows)
            if readable:
                _warn_of_loss(backup, session)
        restored.execute("COMMIT")
        if not session.dry_run:
            moved = None if readable else _move_aside(session)
            kept = _replace(restored, session) or moved
    return {
        "event_count": manifest.event_count,
        "head_hash": manifest.head_hash,
        "kept_path": str(kept) if kept else None,
    }


def _is_readable(session: Session) -> bool:
    """A journal of a newer version, or another program's database, is refused here."""
    try:
        session.database.exists()
    except sqlite3.DatabaseError as error:
        if not is_corrupt(error):
            raise
        return False
    return True


def _warn_of_loss(backup: sqlite3.Connection, session: Session) -> None:
    with suppress(sqlite3.DatabaseError, TradeTraceError), session.database.read() as (db, _):
        if (head := events.head(db)).seq and not chain.holds(backup, head.seq, head.hash):
            session.warn(
                f"The backup lacks some of this journal's {head.seq} events. After a restore "
                "they are only in the kept copy."
            )


def _replace(restored: sqlite3.Connection, session: Session) -> Path | None:
    live, path = session.database.connect_or_create(), session.database.path
    kept: list[Path | None] = []

    def after_step(status: int, remaining: int, total: int) -> None:
        if status in BUSY_CODES:
            wait.go_on()
        elif not kept:
            # The first step takes the write lock and holds it to the end, so a copy that is made
            # now has every write that was acknowledged.
            wait.end()
            holding.enter_context(lock.holding(live, path, session))
            kept.append(_keep(session))
        elif remaining:  # the last step has committed
            session.pulse()

    try:
        with (
            ExitStack() as holding,
            connections.waiting(live, lock.TRY_SECONDS),
            lock.Wait(path, session) as wait,
        ):
            restored.backup(live, pages=1, progress=after_step, sleep=0)
    except (sqlite3.Error, Cancelled):
        for folder in filter(None, kept):
            shutil.rmtree(folder)
        raise
    return kept[0]


def _keep(session: Session) -> Path | None:
    """The journal as it is, in a folder that serves both as a home and as a backup."""
    with closing(database.Database(session.home)) as current:
        db = current.connect()
        if db is None or not current.exists():
            return None
        folder = _new_folder(session)
        copy = folder / database.FILE_NAME
        try:
            with places.failures_at(folder):
                connections.copy_pages(db, str(copy), session.pulse)
        except BaseException:
            shutil.rmtree(folder)
            raise
    with suppress(TradeTraceError):  # a damaged journal is kept all the same
        backups.write_manifest(backups.describe(copy), folder)
    places.sync_folder(folder)
    return folder


def _move_aside(session: Session) -> Path:
    """SQLite can copy neither from nor into a file that it cannot open."""
    session.database.close()
    folder = _new_folder(session)
    for suffix in reversed(database.FILE_SUFFIXES):
        name = database.FILE_NAME + suffix
        with suppress(FileNotFoundError):
            Path(session.home, name).rename(folder / name)
    places.sync_folder(folder)
    return folder


def _new_folder(session: Session) -> Path:
    parent = Path(session.home, database.KEPT_FOLDER)
    parent.mkdir(mode=0o700, exist_ok=True)
    stamp = to_datetime(session.now()).strftime("%Y%m%dT%H%M%SZ")
    folder = next(path for n in count(1) if not (path := parent / f"{stamp}-{n}").exists())
    folder.mkdir(mode=0o700)
    places.sync_folder(parent)
    return folder
