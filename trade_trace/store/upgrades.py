"""Bringing a journal that another release wrote to today's format and tables."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from typing import Protocol

from trade_trace.core.errors import TradeTraceError
from trade_trace.store import chain, connections, database, events, projections, replay
from trade_trace.store.database import FORMAT_VERSION
from trade_trace.store.events import StoredEvent

# Projectors of other folders write these folders' tables, through functions that they export.
_SHARED = {"trade_trace.journal", "trade_trace.journal.entries"}


class DelayedCall(Protocol):
    """What an upgrade needs of the call that it delays."""

    database: database.Database
    dry_run: bool

    def warn(self, message: str) -> None: ...
    def pulse(self) -> None: ...
    def tracked(
        self, label: str, items: Iterable[StoredEvent], total: int | None
    ) -> Iterator[StoredEvent]: ...


def upgrade(db: sqlite3.Connection, session: DelayedCall) -> None:
    """Inside a transaction that holds the write lock, so a kill leaves the journal as it was."""
    version = database.format_of(db, session.database.path).version
    if version == FORMAT_VERSION:
        _rebuild_changed(db, lambda: old_events(db, session))
        return
    # New versions of events can change what any projector makes of the old ones.
    replay.rebuild(db, old_events(db, session))
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    if not session.dry_run:
        session.warn(
            f"The journal was upgraded from format {version} to {FORMAT_VERSION}. The earlier "
            f"release can open the copy in {_keep_copy(session, version)}."
        )


def old_events(db: sqlite3.Connection, session: DelayedCall) -> Iterator[StoredEvent]:
    try:
        yield from session.tracked("Upgrading the journal", chain.walk(db), events.head(db).seq)
    except TradeTraceError as error:
        path = session.database.path
        message = f"{path} has an older format and cannot be upgraded. {error.message}"
        raise TradeTraceError("STORAGE_ERROR", message, path=path) from None


def _rebuild_changed(db: sqlite3.Connection, walk: Callable[[], Iterator[StoredEvent]]) -> None:
    """Rebuilds each folder that has a changed table, and each that their projectors read.

    A projector must see another table as it was at that event, and not as it is now. SQLite
    reports the first use of one that is not being rebuilt, and the rebuild starts again with it.
    """
    stored, tables = projections.stored(db), projections.tables()
    needed = {d.folder for n, d in tables.items() if n not in stored or stored[n].sql != d.sql}

    def authorize(action: int, table: str | None, *_: str | None) -> int:
        if table in tables and tables[table].folder not in folders:
            needed.add(tables[table].folder)
            return sqlite3.SQLITE_DENY
        return sqlite3.SQLITE_OK

    while _SHARED.isdisjoint(needed):
        projections.reset_tables(db, folders := frozenset(needed))
        db.set_authorizer(authorize)
        try:
            if folders:
                replay.project_all(db, walk(), folders=folders)
            return
        except sqlite3.DatabaseError:
            if needed == folders:
                raise
        finally:
            db.set_authorizer(None)
    replay.rebuild(db, walk())


def _keep_copy(session: DelayedCall, version: int) -> str:
    """A second connection still sees the journal as it was. The copy is named for its head."""
    from trade_trace.store import places  # it loads pathlib, which most calls do without

    home = session.database.home
    with closing(database.Database(home)) as before, before.read() as (db, _):
        parent = os.path.join(home, database.KEPT_FOLDER)
        folder = os.path.join(parent, f"format-{version}-{events.head(db).hash[:12]}")
        copy = os.path.join(folder, database.FILE_NAME)
        if not os.path.exists(copy):
            for place in (parent, folder):
                os.makedirs(place, mode=0o700, exist_ok=True)
            connections.copy_pages(db, f"{copy}.unfinished", session.pulse)
            os.replace(f"{copy}.unfinished", copy)
            for place in (folder, parent, home):
                places.sync_folder(place)
    return folder
