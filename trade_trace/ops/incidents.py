"""Incidents: what went wrong in an unattended run, and how it was put right."""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import all_invalid, conflict
from trade_trace.core.ids import seq_of
from trade_trace.core.paging import clip
from trade_trace.core.times import format_time, parse_time
from trade_trace.journal import markets, records, stamps
from trade_trace.journal.records import Record
from trade_trace.ops.moments import stated_or_now
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import HAS_NOT_ENDED, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        AutonomousIncidentRecordInput,
        AutonomousIncidentRecordOutput,
        Fault,
    )

_HEADLINE_CHARS = 200

OPEN = View("autonomous_incidents", HAS_NOT_ENDED)
_SET_AT_THE_OPENING = ("summary", "severity", "linked_ids", "market_id", "occurred_at")


def record_incident(
    request: AutonomousIncidentRecordInput, ctx: WriteContext
) -> AutonomousIncidentRecordOutput:
    if faults := _faults(request):
        raise all_invalid(faults)
    opening = _still_open(ctx, request) if "incident_id" in request else _open(ctx, request)
    if "resolution" in request:
        closing = {"incident_id": opening.id, "resolution": request["resolution"]}
        ctx.emit("autonomous_incident.closed", closing)
    return {
        "id": opening.id,
        "severity": opening.payload["severity"],
        "status": "closed" if "resolution" in request else "open",
    }


def _faults(request: AutonomousIncidentRecordInput) -> list[Fault]:
    if "incident_id" not in request:
        message = "is required to open an incident. To close one, give incident_id."
        missing = [name for name in ("summary", "severity") if name not in request]
        return [{"field": name, "message": message} for name in missing]
    message = "was frozen when the incident was opened. Leave it out, or open another."
    faults: list[Fault] = [
        {"field": name, "message": message} for name in _SET_AT_THE_OPENING if name in request
    ]
    if "resolution" not in request:
        faults.append({"field": "resolution", "message": "is required to close an incident."})
    return faults


def _open(ctx: WriteContext, request: AutonomousIncidentRecordInput) -> Event:
    payload: dict[str, Any] = {
        "summary": request["summary"],
        "severity": request["severity"],
        "occurred_at": format_time(stated_or_now(ctx, request, "occurred_at")),
    }
    if linked := dict.fromkeys(request.get("linked_ids", ())):
        payload["linked_ids"] = [records.require(ctx, one, "linked_ids").id for one in linked]
    if "market_id" in request:
        payload["market_id"] = markets.require(ctx, request["market_id"]).id
    return ctx.emit("autonomous_incident.opened", payload | stamps.from_request(ctx, request))


def _still_open(ctx: WriteContext, request: AutonomousIncidentRecordInput) -> Event:
    record = records.require(ctx, request["incident_id"], "incident_id", "autonomous_incident")
    if closed_at := view(ctx, record)["closed_at"]:
        problem = f"{record.id} was closed at {closed_at}. If it is back, open another."
        raise conflict("incident_id", problem, record_id=record.id)
    return ctx.event(record.seq)


def view(ctx: ReadContext, record: Record) -> dict[str, Any]:
    query = "SELECT end_seq FROM autonomous_incidents WHERE seq = :seq AND ends_at <= :now"
    closing = ctx.event_at(query, seq=record.seq)
    return {
        "status": "closed" if closing else "open",
        "closed_at": closing and format_time(closing.visible_at),
        "closed_by": closing and closing.actor,
        "resolution": closing and closing.payload["resolution"],
    }


def project_opening(db: sqlite3.Connection, event: Event) -> None:
    row = {
        "seq": event.seq,
        "severity": event.payload["severity"],
        "occurred_at": parse_time(event.payload["occurred_at"]),
        "headline": clip(event.payload["summary"], _HEADLINE_CHARS),
    }
    sql.insert(db, "autonomous_incidents", row)


def project_closing(db: sqlite3.Connection, event: Event) -> None:
    end = {"end_seq": event.seq, "ends_at": event.visible_at}
    sql.update(db, "autonomous_incidents", end, seq=seq_of(event.payload["incident_id"]))
