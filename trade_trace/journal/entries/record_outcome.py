"""Outcomes that the journal is told, because it cannot derive them."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import conflict, invalid
from trade_trace.core.ids import seq_of
from trade_trace.core.money import to_decimal, to_text
from trade_trace.journal.entries import decisions, results
from trade_trace.journal.entries.fills import MANUAL
from trade_trace.journal.entries.results import Result
from trade_trace.journal.stamps import Stamp
from trade_trace.scoring.fills import Fill
from trade_trace.store import sql
from trade_trace.store.context import WriteContext
from trade_trace.store.events import Event

if TYPE_CHECKING:
    from trade_trace_contracts.models import DecisionRecordOutcomeInput, DecisionRecordOutcomeOutput

_FIELDS = ("pnl", "duration_seconds", "exit_trigger")


def add_outcome(
    request: DecisionRecordOutcomeInput, ctx: WriteContext
) -> DecisionRecordOutcomeOutput:
    given: dict[str, Any] = {name: value for name, value in request.items() if name in _FIELDS}
    if not given:
        raise invalid("pnl", "is required, unless there is a duration_seconds or an exit_trigger.")
    entry = decisions.require(ctx, request["decision_id"])
    result = results.get(ctx, entry.seq)
    _refuse_overruling(result, given)
    if result.position and not result.position.closed:
        ctx.warn(f"{result.position.id} stays open, and out of realized P&L, until an EXIT entry.")
    earlier = result.reported._asdict() if result.reported else {}
    told: dict[str, Any] = {name: earlier.get(name) for name in _FIELDS} | given
    event = record_outcome(ctx, entry.id, {}, **told)
    outcome = results.get(ctx, entry.seq).describe()
    return {"id": event.id, "decision_id": entry.id, "outcome": outcome}


def record_outcome(
    ctx: WriteContext,
    decision_id: str,
    stamp: Stamp,
    *,
    pnl: Decimal | None,
    duration_seconds: float | None,
    exit_trigger: str | None,
    fills: Sequence[Fill] = (),
) -> Event:
    told = {
        "decision_id": decision_id,
        "pnl": None if pnl is None else to_text(pnl),
        "duration_seconds": duration_seconds,
        "exit_trigger": exit_trigger,
        "fills": [decisions.stored_fill(fill) for fill in fills] or None,
    }
    payload = {name: value for name, value in told.items() if value is not None}
    return ctx.emit("decision.outcome_recorded", payload | stamp)


def _refuse_overruling(result: Result, given: dict[str, Any]) -> None:
    entry, known = result.entry, result.outcome
    if entry.book != MANUAL:
        problem = f"{entry.id} belongs to a desk, which records its own outcomes."
        raise conflict("decision_id", problem, record_id=entry.id)
    if known is None or known.basis not in ("position", "resolution"):
        return
    for name, derived in (("pnl", known.pnl), ("duration_seconds", known.duration_seconds)):
        if name in given and to_decimal(given[name]) != to_decimal(derived or 0):
            raise conflict(
                name,
                f"the journal derives {to_text(derived or 0)} from the {known.basis}, and "
                "that stands. Only exit_trigger can be added; resolution.add corrects an outcome.",
                value=given[name],
                record_id=entry.id,
            )


def project(db: sqlite3.Connection, event: Event) -> None:
    decision, at = seq_of(event.payload["decision_id"]), event.visible_at
    sql.end_versions(db, "decision_outcomes", at, decision=decision)
    told = {name: event.payload.get(name) for name in _FIELDS}
    row = {"seq": event.seq, "decision": decision, "visible_at": at}
    sql.insert(db, "decision_outcomes", row | told)
