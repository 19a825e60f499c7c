"""The receipt of a recall, which a forecast or a decision can then cite."""

import sqlite3
from collections.abc import Callable

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.ids import seq_of
from trade_trace.store import sql
from trade_trace.store.context import Session, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.failures import storage_error
from trade_trace.store.sql import View

# Long enough for other agents' writes; an import may hold the lock for minutes.
PATIENCE_SECONDS = 1.0

RECALLED = View("recalled_notes")


def write_if_possible(session: Session, write: Callable[[WriteContext], str]) -> str | None:
    """The receipt's id. A recall is answered even where none can be written."""
    if session.access.read_only:
        cause = "This server is read-only"
    elif not session.database.exists():
        cause = "There is no journal yet"
    else:
        try:
            with session.write(PATIENCE_SECONDS) as ctx:
                receipt_id = write(ctx)
            session.meta["event_id"] = receipt_id
            return receipt_id
        except (sqlite3.Error, OSError, TradeTraceError) as error:
            if (failure := storage_error(error, session.database.path)) is None:
                raise
            cause = f"The journal cannot be written ({error})"
            if failure.code == "STORAGE_BUSY":
                cause = f"The journal is busy with {failure.details.get('tool', 'another program')}"
    session.warn(f"{cause}, so this recall has no receipt and no recall_id to cite.")
    return None


def project(db: sqlite3.Connection, event: Event) -> None:
    for note_id in event.payload["note_ids"]:
        row = {"recall_id": event.id, "note": seq_of(note_id)}
        sql.insert(db, "recalled_notes", row, "INSERT OR IGNORE")
