"""Unattended runs: when each began, and whether it ever ended."""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.errors import conflict, invalid, not_found
from trade_trace.core.ids import make_id
from trade_trace.core.times import (
    SECOND,
    Instant,
    format_optional,
    format_time,
    parse_optional,
    parse_time,
)
from trade_trace.journal import stamps
from trade_trace.journal.records import Record
from trade_trace.ops.moments import stated_or_now
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import HAS_NOT_ENDED, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        AutonomousRunRecordInput,
        AutonomousRunRecordOutput,
        RunStatus,
    )

_SET_AT_THE_START = ("mode", "started_at", "ends_by", "model_id", "tags")

UNENDED = View("autonomous_runs", HAS_NOT_ENDED)


class Run(NamedTuple):
    seq: int
    run_id: str
    started_at: Instant
    ends_by: Instant | None
    end_seq: int | None = None

    @property
    def id(self) -> str:
        return make_id("run", self.seq)


def find(db: sqlite3.Connection, run_id: str | None) -> Run | None:
    return sql.first(db, Run, "SELECT * FROM autonomous_runs WHERE run_id = :id", id=run_id)


def record_run(request: AutonomousRunRecordInput, ctx: WriteContext) -> AutonomousRunRecordOutput:
    status = request.get("status", "completed" if "ended_at" in request else "started")
    if status == "started" and "ended_at" in request:
        raise invalid("ended_at", "needs a final status: completed, failed or aborted.")
    run = find(ctx.db, request["run_id"])
    if run is None:
        run = _start(ctx, request, status)
    else:
        _require_running(run, status)
        _warn_of_late_changes(ctx, run, request)
    ended_at = None if status == "started" else _end(ctx, run, request, status)
    return {
        "id": run.id,
        "run_id": run.run_id,
        "status": status,
        "started_at": format_time(run.started_at),
        "ended_at": format_optional(ended_at),
        "duration_seconds": None if ended_at is None else (ended_at - run.started_at) / SECOND,
    }


def _start(ctx: WriteContext, request: AutonomousRunRecordInput, status: RunStatus) -> Run:
    if status != "started" and "started_at" not in request:
        cure = "Check the name, or give started_at to record the whole run at once."
        raise not_found("run_id", request["run_id"], cure)
    started_at = stated_or_now(ctx, request, "started_at")
    ends_by = parse_optional(request.get("ends_by"))
    if ends_by is not None and ends_by <= started_at:
        message = f"must be after the run's start, {format_time(started_at)}."
        raise invalid("ends_by", message, value=request["ends_by"])
    kept = ("mode", "ends_by", "summary") if status == "started" else ("mode", "ends_by")
    payload = {name: value for name, value in request.items() if name in kept}
    payload["started_at"] = format_time(started_at)
    event = ctx.emit("autonomous_run.started", payload | stamps.from_request(ctx, request))
    return Run(event.seq, request["run_id"], started_at, ends_by)


def _require_running(run: Run, status: RunStatus) -> None:
    if run.end_seq is not None:
        problem = "has already ended. A new run needs a new run_id."
    elif status == "started":
        problem = "has already started. End it with a final status, or use a new run_id."
    else:
        return
    raise conflict("run_id", f"{run.run_id!r} {problem}", record_id=run.id)


def _warn_of_late_changes(ctx: WriteContext, run: Run, request: AutonomousRunRecordInput) -> None:
    frozen = ctx.event(run.seq).payload
    for name, value in request.items():
        if name in _SET_AT_THE_START and value != frozen.get(name):
            ctx.warn(f"{name} was frozen when the run started, and stays as it was.")


def _end(
    ctx: WriteContext, run: Run, request: AutonomousRunRecordInput, status: RunStatus
) -> Instant:
    ended_at = stated_or_now(ctx, request, "ended_at")
    if ended_at < run.started_at:
        raise invalid("ended_at", f"is before the run's start, {format_time(run.started_at)}.")
    payload = {"run_id": run.run_id, "status": status, "ended_at": format_time(ended_at)}
    if "summary" in request:
        payload["summary"] = request["summary"]
    ctx.emit("autonomous_run.ended", payload)
    return ended_at


def view(ctx: ReadContext, record: Record) -> dict[str, Any]:
    query = "SELECT end_seq FROM autonomous_runs WHERE seq = :seq AND ends_at <= :now"
    end = event.payload if (event := ctx.event_at(query, seq=record.seq)) else {}
    return {
        "status": end.get("status", "started"),
        "ended_at": end.get("ended_at"),
        "end_summary": end.get("summary"),
    }


def project_start(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    started_at, ends_by = parse_time(payload["started_at"]), parse_optional(payload.get("ends_by"))
    run = Run(event.seq, payload["run_id"], started_at, ends_by)
    sql.insert(db, "autonomous_runs", run)


def project_end(db: sqlite3.Connection, event: Event) -> None:
    end = {"end_seq": event.seq, "ends_at": event.visible_at}
    sql.update(db, "autonomous_runs", end, run_id=event.payload["run_id"])
