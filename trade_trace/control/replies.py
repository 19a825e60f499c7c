"""The pieces of a reply that several control tools share."""

from __future__ import annotations

from dataclasses import asdict
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict, cast

from trade_trace.control.engine import timers
from trade_trace.control.engine.codec import encode
from trade_trace.control.engine.decisions import ControlDecision
from trade_trace.control.engine.desk import Desk, Switch
from trade_trace.core.money import optional_number, to_number
from trade_trace.core.times import SECOND, format_optional, format_time
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts import models

MAX_ENTRY_IDS = 500


class Alerts(TypedDict):
    """What needs a human's eye."""

    halted: bool
    halt: NotRequired[models.DeskHalt]
    last_bar_at: str | None
    stale: bool
    proposals_lapsed: int


def result(
    decision: ControlDecision, record_id: str | None, desk_id: str, *, dry_run: bool, replayed: bool
) -> models.ControlResult:
    request = decision.request
    reply = {
        "id": record_id,
        "decision_id": request.decision_id,
        "concern_id": desk_id,
        "action": request.action,
        "source": request.source,
        **encode(decision.result),
        "retry_at": format_optional(decision.result.retry_at),
        "required_confidence": decision.result.required_confidence,
        "dry_run": dry_run,
        "replayed": replayed,
    }
    return cast("models.ControlResult", reply)


def summary(desk: Desk) -> models.DeskSummary:
    settings, stance = desk.settings, desk.state.book.stance
    return {
        "concern_id": desk.id,
        "account_id": settings.account_id,
        "market_symbol": settings.market_symbol,
        "market_id": settings.market_id,
        "price_kind": settings.price_kind,
        "mode": settings.mode,
        "clock": settings.clock,
        "as_of": format_time(desk.state.now),
        "active_strategy_id": stance.strategy_id,
        "risk_mode": stance.risk_mode,
        "paused": stance.paused,
        **alerts(desk),
        "execution": _execution_status(desk),
        "degraded": desk.state.health.degraded,
        "closed": desk.closed,
        "hold_until": hold_until(desk),
        "awaiting_approval": awaiting_approval(desk),
        "bar_count": desk.state.bar_count,
        "position": position(desk),
    }


def progress(desk: Desk, *, offered: int, history_only: int = 0) -> models.DeskStepOutput:
    unsaved = desk.unsaved
    reply = {
        "concern_id": desk.id,
        "as_of": format_time(desk.state.now),
        "stored": len(unsaved.bars),
        "skipped": offered - len(unsaved.bars),
        "history_only": history_only,
        "entry_count": len(unsaved.entry_ids),
        "entry_ids": unsaved.entry_ids[-MAX_ENTRY_IDS:],
        "active_strategy_id": desk.active,
        "position": position(desk),
        "awaiting_approval": awaiting_approval(desk),
        "closed": desk.closed,
    }
    return cast("models.DeskStepOutput", reply | alerts(desk))


def alerts(desk: Desk) -> Alerts:
    halt = None if desk.closed else desk.state.halt
    shown: Alerts = {
        "halted": halt is not None,
        "last_bar_at": format_time(desk.bars[-1].ts) if desk.bars else None,
        "stale": desk.stale,
        "proposals_lapsed": desk.state.missed.lapsed,
    }
    if halt:
        shown["halt"] = encode(halt)
    return shown


def warn_if_stale(ctx: ReadContext, desk: Desk) -> None:
    if desk.stale:
        ctx.warn(
            f"{desk.id} has had no bar since {format_time(desk.bars[-1].ts)}. Its features and "
            "equity are from then, no fit is given, and risky decisions are rejected."
        )


def config(desk: Desk) -> Any:
    unused = "size" if desk.config.size_money else None
    return {
        name: to_number(value) if isinstance(value, Decimal) else value
        for name, value in asdict(desk.config).items()
        if value is not None and name != unused
    }


def timers_in_force(desk: Desk) -> Any:
    lengths: dict[str, int | None] = {
        "usual_gap_s": timers.usual_gap(desk.bars),
        "stale_after_s": timers.stale_after(desk.config, desk.bars),
        **{name: desk.timer(name) for name in timers.LEAST_BARS},
    }
    return {name: length and length / SECOND for name, length in lengths.items()}


def position(desk: Desk) -> models.DeskPosition:
    book = desk.state.book
    return {
        "quantity": to_number(book.qty),
        "held": book.state.held,
        "equity": to_number(desk.equity),
        "price": optional_number(desk.price),
    }


def execution_state(desk: Desk) -> models.DeskExecution:
    quality, health = desk.quality(), desk.state.health
    return {
        "status": _execution_status(desk),
        "score": quality.score,
        "components": cast("models.DeskExecutionComponents", quality.components),
        "samples": quality.samples,
        "degraded": health.degraded,
        "degraded_since": format_optional(health.degraded_since),
        "recovers_at": format_optional(health.recovers_at),
    }


def _execution_status(desk: Desk) -> Literal["healthy", "degraded", "unknown"]:
    if desk.state.health.degraded:
        return "degraded"
    return "healthy" if desk.quality().samples else "unknown"


def switch(made: Switch) -> dict[str, Any]:
    return {
        "at": format_time(made.at),
        "from": made.from_id,
        "to": made.to_id,
        "source": made.source,
        "decision_id": made.decision_id,
        "confidence": made.confidence,
        "reason": made.reason,
    }


def hold_until(desk: Desk) -> str | None:
    until = desk.state.pacing.hold_until(desk.config)
    return format_time(until) if until is not None and until > desk.state.now else None


def awaiting_approval(desk: Desk) -> list[str]:
    pending, proposal = desk.state.pending, desk.state.book.proposal
    ids = (pending and pending.request.decision_id, proposal and proposal.entry_id)
    return [waiting for waiting in ids if waiting]
