"""`import.commit`: a table is read and checked whole before the journal is locked to write it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack, closing
from importlib import import_module
from typing import TYPE_CHECKING

from trade_trace.core.errors import invalid
from trade_trace.core.limits import KIB
from trade_trace.core.tables import usual_names
from trade_trace.core.tables.sources import open_bytes
from trade_trace.files import event_lines
from trade_trace.files.batches import live_forecasts
from trade_trace.files.batches.batch import Batch
from trade_trace.files.event_import import import_events
from trade_trace.files.formats import forecasting_tools, metaculus
from trade_trace.files.track_record import lines as track_record
from trade_trace.store import given_tables, places, retractions
from trade_trace.store.context import Session, WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ImportCommitInput, ImportCommitOutput

_START_BYTES = 64 * KIB
# The columns, folded, by which a table shows its format.
_SIGNS = (
    ("fatebook", {"questiontitle", "forecastscale01"}),
    ("decisions", {"timestamp", "type", "decision", "reasoning"}),
    ("polymarket", {"marketname", "action", "usdcamount", "tokenamount"}),
    ("kalshi", {"marketticker", "type", "originaldate"}),
    ("kalshi", {"marketticker", "opentimestamp", "closetimestamp"}),
    ("snapshots", {"capturedat", "price"}),
)
_USUAL_NAMES = {"marketid", "probability", "forecastat", "price", "quantity"}  # to find a header by
_OF_FORECASTS = ("forecasts", "fatebook", "metaculus", "forecasting_tools")
_ONLY_FOR = {
    "variant": _OF_FORECASTS,
    "combine": _OF_FORECASTS,
    "members": ("forecasts",),
    "bar_s": ("snapshots",),
    "as_choice": ("fatebook",),
}


def import_file(
    request: ImportCommitInput, session: Session
) -> ImportCommitOutput | Callable[[WriteContext], ImportCommitOutput]:
    places.outside_journal(request["path"], "path", session.home)
    name = request.get("format") or _recognise(request, session)
    for option, formats in _ONLY_FOR.items():
        if option in request and name not in formats:
            raise invalid(option, f"does not apply to the format {name}. Leave it out.")
    if name == "events":
        return import_events(given_tables.source_at(session, request["path"]), request, session)
    table_format = import_module(f"trade_trace.files.formats.{name}")
    with ExitStack() as cleanup:
        batch = cleanup.enter_context(closing(Batch({**request, "format": name}, session)))
        table_format.read(batch)
        cleanup.pop_all()

    def write(ctx: WriteContext) -> ImportCommitOutput:
        before = ctx.head.seq
        with closing(batch):
            table_format.write(batch, ctx)
            live_forecasts.warn_if_pushed_out(ctx, before)
            summary = batch.summary(name)
        if ctx.last and not session.dry_run:
            summary["import_id"] = retractions.import_id(ctx.last.seq)
        return summary

    return write


def _recognise(request: ImportCommitInput, session: Session) -> str:
    if metaculus.is_export(request["path"]):
        return "metaculus"
    source = given_tables.source_at(session, request["path"])
    with open_bytes(source) as file:
        start = file.read(_START_BYTES)
    if track_record.begins(start):
        raise invalid("path", "is a track record, which holds no journal. journal.verify reads it.")
    if event_lines.is_export(start):
        return "events"
    if "columns" not in request and forecasting_tools.is_export(start):
        return "forecasting_tools"
    names = given_tables.names_in(source, request, _USUAL_NAMES.union(*(s for _, s in _SIGNS)))
    if names & {"probability", "probabilities", "quantiles"}:
        return "forecasts"
    likeliest = "decisions" if usual_names.are_of_trades(names) else "forecasts"
    return next((name for name, signs in _SIGNS if signs <= names), likeliest)
