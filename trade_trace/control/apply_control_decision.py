"""The one write path of a control decision, whether a supervisor or an operator sends it."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import count
from typing import TYPE_CHECKING, Any

from trade_trace.control import history, replies, storage
from trade_trace.control.addresses import address_of, find_desk
from trade_trace.control.engine.codec import decode
from trade_trace.control.engine.decisions import (
    Action,
    ControlDecision,
    PolicyResult,
    Request,
    Source,
)
from trade_trace.control.engine.desk import Desk
from trade_trace.control.engine.strategies.base import Strategy
from trade_trace.control.engine.strategies.registry import STRATEGIES, TRADING
from trade_trace.control.tables import repair
from trade_trace.core.errors import TradeTraceError, all_invalid, invalid
from trade_trace.core.times import parse_optional
from trade_trace.store.context import ReadContext, WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts import models

_OPERATOR_ACTIONS: dict[str, Action] = {
    "switch_strategy": "switch",
    "set_risk_mode": "set_risk_mode",
    "pause_strategy": "pause",
    "resume_strategy": "resume",
    "reconcile_state": "reconcile",
}
# Each argument that belongs to certain actions: those that need it, and those that may have it.
_ACTION_ARGUMENTS = {
    "target_strategy_id": (("switch", "enable", "disable", "set_mode"), ()),
    "risk_mode": (("set_risk_mode",), ("switch",)),
    "mode": (("set_mode",), ()),
}


def apply_control_decision(
    arguments: models.ApplyControlDecisionInput, ctx: WriteContext
) -> models.ControlResult:
    return _submit(ctx, arguments, read_request(arguments, "supervisor"))


def operator_decision(arguments: Mapping[str, Any], ctx: WriteContext) -> models.ControlResult:
    """Each of the operator's tools is one action, with full confidence and an id made for it."""
    action = _OPERATOR_ACTIONS[ctx.session.meta["tool"]]
    defaults = {"decision_id": operator_id(ctx), "confidence": 1, "action": action}
    return _submit(ctx, arguments, read_request({**defaults, **arguments}, "operator"))


def operator_id(ctx: WriteContext) -> str:
    made_up = (f"operator-{number}" for number in count(ctx.head.seq + 1))
    return next(name for name in made_up if history.find_decision(ctx, name) is None)


def read_request(arguments: Mapping[str, Any], source: Source, place: str = "") -> Request:
    """`place` leads the field names in an error, for a request inside a list."""
    action = arguments["action"]
    faults: list[models.Fault] = []
    for name, (needed_by, optional_with) in _ACTION_ARGUMENTS.items():
        if action in needed_by and name not in arguments:
            faults.append({"field": place + name, "message": f"is required with {action}."})
        elif action not in needed_by + optional_with and name in arguments:
            message = f"does not go with {action}. Leave it out, or use {needed_by[0]}."
            faults.append({"field": place + name, "message": message})
    if faults:
        raise all_invalid(faults)
    request = decode(Request, {**arguments, "source": source})
    if request.target_strategy_id is not None:
        _check_target(request, STRATEGIES[request.target_strategy_id], place)
    return request


def _check_target(request: Request, target: Strategy, place: str) -> None:
    if request.action == "disable" and not target.trades:
        message = f"{target.id} cannot be disabled: the desk falls back on it."
        raise invalid(f"{place}target_strategy_id", message, value=target.id, allowed=[*TRADING])
    if request.mode is not None and request.mode not in target.modes:
        message = f"must be a mode of {target.id}: {', '.join(target.modes)}."
        raise invalid(f"{place}mode", message, value=request.mode, allowed=[*target.modes])


def earlier_use(ctx: ReadContext, request: Request, desk_id: str | None) -> history.Recorded | None:
    """The stored decision that this request repeats. Other content under its id is refused."""
    earlier = history.find_decision(ctx, str(request.decision_id))
    if earlier and (earlier.decision.request != request or desk_id not in (None, earlier.desk_id)):
        raise TradeTraceError(
            "IDEMPOTENCY_CONFLICT",
            f"decision_id {request.decision_id!r} already names another decision, {earlier.id}. "
            "Send this one with a new decision_id.",
            idempotency_key=request.decision_id,
            event_id=earlier.id,
        )
    return earlier


def stored_result(
    ctx: WriteContext, request: Request, *, replayed: bool = False
) -> models.ControlResult:
    stored = history.find_decision(ctx, str(request.decision_id))
    assert stored is not None
    dry_run = ctx.session.dry_run
    return replies.result(
        stored.decision, stored.id, stored.desk_id, dry_run=dry_run, replayed=replayed
    )


def _submit(
    ctx: WriteContext, arguments: Mapping[str, Any], request: Request
) -> models.ControlResult:
    named = find_desk(ctx.db, arguments) if address_of(arguments) else None
    if earlier := earlier_use(ctx, request, named):
        desk = storage.peek(ctx, earlier.desk_id)
        ended = (each for each in history.unsaved_decisions(desk) if each.request == request)
        latest = next(ended, earlier.decision)
        ctx.session.meta["idempotent_replay"] = True
        dry_run = ctx.session.dry_run
        return replies.result(latest, earlier.id, desk.id, dry_run=dry_run, replayed=True)

    desk_id = named or find_desk(ctx.db, arguments)
    requested_at = parse_optional(arguments.get("requested_at"))
    if request.action == "reconcile":
        differences = repair(ctx.db, desk_id)
        desk = storage.run(ctx, desk_id).desk
        decision = ControlDecision(request, _reconciled(desk, differences), ctx.actor, requested_at)
        desk.unsaved.changes.append(decision)
    else:
        runtime = storage.run(ctx, desk_id)
        desk = runtime.desk
        storage.require_open(desk)
        runtime.decide(request, ctx.actor, requested_at)
    storage.save(ctx, desk)
    return stored_result(ctx, request)


def _reconciled(desk: Desk, differences: tuple[str, ...]) -> PolicyResult:
    now, stance = desk.state.now, desk.state.book.stance
    if not differences:
        message = "The desk agrees with the event log."
        return PolicyResult("noop", "NO_CHANGE", message, now, stance, stance, differences=())
    message = f"Restored from the event log: {', '.join(differences)}."
    return PolicyResult(
        "applied", "RECONCILED", message, now, stance, stance, differences=differences
    )
