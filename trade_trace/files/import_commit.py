"""`import.commit`: a table is read and checked whole before the journal is locked to write it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack, closing
from importlib import import_module
from typing import TYPE_CHECKING

from trade_trace.core.limits import KIB
from trade_trace.core.tables.sources import file_source
from trade_trace.files import event_lines
from trade_trace.files.batches.batch import Batch
from trade_trace.files.event_import import import_events
from trade_trace.files.formats import decision_columns, fatebook, metaculus
from trade_trace.store import places
from trade_trace.store.context import Session, WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ImportCommitInput, ImportCommitOutput

_START_BYTES = 64 * KIB


def import_file(
    request: ImportCommitInput, session: Session
) -> ImportCommitOutput | Callable[[WriteContext], ImportCommitOutput]:
    path = places.outside_journal(request["path"], "path", session.home)
    name = request.get("format") or _recognise(request["path"])
    if name == "events":
        return import_events(file_source(path), request, session)
    table_format = import_module(f"trade_trace.files.formats.{name}")
    with ExitStack() as cleanup:
        batch = cleanup.enter_context(closing(Batch(request, session)))
        table_format.read(batch)
        cleanup.pop_all()

    def write(ctx: WriteContext) -> ImportCommitOutput:
        with closing(batch):
            table_format.write(batch, ctx)
            return batch.summary(name)

    return write


def _recognise(path: str) -> str:
    if metaculus.is_export(path):
        return "metaculus"
    with file_source(path).open() as file:
        start = file.read(_START_BYTES)
    if event_lines.is_export(start):
        return "events"
    if fatebook.is_export(start):
        return "fatebook"
    return "decisions" if decision_columns.is_header(start) else "forecasts"
