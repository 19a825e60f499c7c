"""Sources: evidence, and what forecasts and entries cite."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from trade_trace.core.ids import seq_of
from trade_trace.core.times import format_time, parse_optional, parse_time
from trade_trace.journal import naming, records, stamps
from trade_trace.journal.records import Record
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import SourceAddInput, SourceAddOutput

_AS_GIVEN = ("title", "url", "excerpt", "published_at", "stance")
_CITERS_SHOWN = 50

VISIBLE = View("sources", IS_VISIBLE)
CITATIONS = View("citations")


def add_source(request: SourceAddInput, ctx: WriteContext) -> SourceAddOutput:
    payload: dict[str, Any] = {k: v for k, v in request.items() if k in _AS_GIVEN}
    if "kind" in request:
        payload["source_kind"] = request["kind"].strip().lower()
    if "target" in request:
        target = naming.require_record(ctx, request["target"], "target")
        payload["target"] = target.id
        if target.market_id:
            payload["market_id"] = target.market_id
    if "published_at" in request and parse_time(request["published_at"]) > ctx.now:
        ctx.warn(f"published_at is in the future: it is now {format_time(ctx.now)}.")
    event = ctx.emit("source.recorded", payload | stamps.from_request(ctx, request))
    return {"id": event.id, "target": payload.get("target"), "timestamp": format_time(ctx.now)}


def citations(ctx: ReadContext, request: Mapping[str, Any]) -> dict[str, Any]:
    """The request's `source_ids` and `recall_id`, checked."""
    cited: dict[str, Any] = {}
    if source_ids := dict.fromkeys(request.get("source_ids", ())):
        cited["source_ids"] = [
            records.require(ctx, s, "source_ids", "source").id for s in source_ids
        ]
    if "recall_id" in request:
        cited["recall_id"] = records.require(ctx, request["recall_id"], "recall_id", "recall").id
    return cited


def view(ctx: ReadContext, record: Record) -> dict[str, Any]:
    query = (
        f"SELECT r.id FROM citations c JOIN {records.VISIBLE} r USING (seq)"
        f" WHERE c.source = :seq ORDER BY c.seq DESC LIMIT {_CITERS_SHOWN}"
    )
    return {"cited_by": [record_id for (record_id,) in ctx.query(query, seq=record.seq)]}


def project(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    row = {
        "seq": event.seq,
        "visible_at": event.visible_at,
        "kind": payload.get("source_kind"),
        "url": payload.get("url"),
        "published_at": parse_optional(payload.get("published_at")),
        "stance": payload.get("stance"),
        "target": seq_of(payload.get("target", "")),
    }
    sql.insert(db, "sources", row)


def project_citations(db: sqlite3.Connection, event: Event) -> None:
    for source_id in event.payload.get("source_ids", ()):
        row = {"seq": event.seq, "source": seq_of(source_id)}
        sql.insert(db, "citations", row, "INSERT OR IGNORE")
