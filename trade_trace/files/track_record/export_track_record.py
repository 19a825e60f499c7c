"""`export.track_record`."""

from __future__ import annotations

from collections import Counter
from contextlib import nullcontext
from typing import TYPE_CHECKING

import orjson

from trade_trace.core.drafts import replacing, require_replaceable
from trade_trace.files import event_lines
from trade_trace.files.track_record.lines import FIRST_LINE
from trade_trace.reports.common.figures import plural
from trade_trace.store import chain, events, places, timestamps
from trade_trace.store.context import Session
from trade_trace.store.public import PublicChain

if TYPE_CHECKING:
    from trade_trace_contracts.models import ExportTrackRecordInput, ExportTrackRecordOutput


def export(request: ExportTrackRecordInput, session: Session) -> ExportTrackRecordOutput:
    dest = places.outside_journal(request["dest"], "dest", session.home).resolve()
    require_replaceable(
        str(dest), "dest", opening=FIRST_LINE, kind="a track record", example="record.jsonl"
    )
    if not session.database.exists():
        session.warn(f"There is no journal in {session.home}.")
    public, types, size = PublicChain(), Counter[str](), len(FIRST_LINE) + 1
    with_forecast: set[str] = set()
    draft = nullcontext(None) if session.dry_run else replacing(str(dest))
    with session.database.read() as (db, _), places.failures_at(dest), draft as file:
        write = file.buffer.write if file else len
        write(FIRST_LINE + b"\n")
        rows = session.tracked("Exporting", chain.walk(db), events.head(db).seq)
        for row, body in public.links(rows):
            size += write(event_lines.line(row, body))
            types[row.type] += 1
            if row.type == "forecast.recorded":
                with_forecast.add(orjson.loads(row.payload)["market_id"])
        if others := types["market.bound"] - len(with_forecast):
            session.warn(
                f"The file names {plural(others, 'market')} with no forecast, such as any that was "
                "only traded: an outcome on record would make a later forecast late."
            )
    return {
        "path": str(dest),
        "public_head": public.hash if types else None,
        "event_count": types.total(),
        "forecasts": types["forecast.recorded"],
        "stamps": types[timestamps.STAMPED],
        "bytes": size,
    }
