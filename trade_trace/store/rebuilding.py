"""A rebuild that holds the write lock only to put the finished tables in place.

The log is replayed into temporary tables, which take no lock. They bear the names of the journal's
own, and SQLite looks among them first, so the projectors run unchanged.
"""

import re
import sqlite3
from contextlib import closing

from trade_trace.store import chain, connections, events, lock, projections, replay
from trade_trace.store.context import Session
from trade_trace.store.database import Database, format_of
from trade_trace.store.events import Head

_INDEXED_TABLE = re.compile(r"\bON\s+(\w+)")


def rebuild(session: Session) -> Head:
    """Gives the end of the log that the new tables were made from."""
    with session.read():  # which upgrades an older journal
        pass
    # The temporary tables last as long as their connection.
    with closing(Database(session.home)) as own:
        with own.read() as (db, _), session.watching(db):
            db.execute(f"PRAGMA temp.cache_size = -{connections.SCRATCH_CACHE_KIB}")
            head = _replay_all(db, session)
            db.execute("COMMIT")
        if session.dry_run:
            return head
        db.execute("PRAGMA secure_delete = OFF")  # what is dropped is in the log all the same
        with connections.rolled_back(db), session.watching(db):
            db.execute("BEGIN")
            head = _catch_up(db, head, session)
            db.execute("COMMIT")
        with lock.held(db, own.path, session, keep=True):
            format_of(db, own.path)
            head = _catch_up(db, head, session)
            _put_in_place(db, session)
    return head


def _replay_all(db: sqlite3.Connection, session: Session) -> Head:
    tables = projections.tables()
    for name, wanted in projections.schema().items():
        indexed = wanted.kind in ("index", "trigger") and _INDEXED_TABLE.search(wanted.sql)
        if wanted.kind == "view" or (indexed[1] if indexed else name) in tables:
            projections.create_draft(db, name)
    head = events.head(db)
    replay.project_all(db, session.tracked("Rebuilding", chain.walk(db), head.seq))
    return head


def _catch_up(db: sqlite3.Connection, done: Head, session: Session) -> Head:
    """With what others wrote meanwhile. If they changed the past, it starts again."""
    was_restored = done.seq > 0 and not chain.holds(db, done.seq, done.hash)
    if was_restored or list(events.of_types(db, replay.AMENDING, done.seq + 1)):
        return _replay_all(db, session)
    head = events.head(db)
    for row in session.tracked("Rebuilding", chain.walk(db, done), head.seq - done.seq):
        replay.project(db, row)
    return head


def _put_in_place(db: sqlite3.Connection, session: Session) -> None:
    tables = projections.tables()
    with session.progress("Replacing the tables", len(tables)) as advance:
        projections.reset_tables(db)
        for name in tables:
            projections.copy_draft(db, name)
            advance(1)
