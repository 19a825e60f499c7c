"""The report on one strategy of a desk. The five views are slices of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from trade_trace.control import history, replies, storage
from trade_trace.control.addresses import find_desk
from trade_trace.control.engine import features
from trade_trace.control.engine.book import Book
from trade_trace.control.engine.codec import encode
from trade_trace.control.engine.decisions import ControlDecision
from trade_trace.control.engine.desk import Desk, HealthChange
from trade_trace.control.engine.policy import in_words
from trade_trace.control.engine.strategies.base import Strategy
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.core import canonical
from trade_trace.core.money import optional_number, to_number
from trade_trace.core.paging import clip
from trade_trace.core.times import format_optional, format_time
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts import models

View = dict[str, Any]

HISTORY_ITEMS = 20
_BUDGET_BYTES = 15_000  # with a strategy's metadata and the envelope, under 16 KB
_SHORT_REASON = 80


def get_strategy(arguments: models.GetStrategyInput, ctx: ReadContext) -> models.GetStrategyOutput:
    desk = storage.peek(ctx, find_desk(ctx.db, arguments))
    strategy = STRATEGIES[arguments.get("strategy_id", desk.active)]
    five = five_views(ctx, desk, strategy, arguments.get("limit"))
    report = {key: value for view in five.values() for key, value in view.items()}
    return cast("models.GetStrategyOutput", {**metadata(strategy), "report": report})


def metadata(strategy: Strategy) -> dict[str, Any]:
    return {
        "strategy_id": strategy.id,
        "kind": strategy.kind,
        "description": strategy.summary,
        "expects": strategy.expects._asdict(),
        "avoids": strategy.avoids._asdict(),
        "risk_profile": strategy.risk_profile,
        "sensitive": strategy.sensitive,
        "capabilities": list(strategy.capabilities),
        "modes": list(strategy.modes),
    }


def five_views(
    ctx: ReadContext, desk: Desk, strategy: Strategy, limit: int | None = None
) -> dict[str, View]:
    """All five views by name. Without a `limit`, the histories are cut to fit the reply."""
    replies.warn_if_stale(ctx, desk)
    changes, change_count = history.changes(ctx, desk, limit or HISTORY_ITEMS)
    decisions, decision_count = history.decisions(ctx, desk, limit or HISTORY_ITEMS)
    change_items = [_change(change) for change in changes]
    decision_items = [_decision(record_id, decision) for record_id, decision in decisions]
    failure = desk.state.failures.get(strategy.id)
    views: dict[str, View] = {
        "current_strategy": dict(_current(desk, strategy)),
        "why_active": _why(ctx, desk, strategy),
        "recent_changes": {"recent_changes": {"items": change_items, "total": change_count}},
        "decision_trace": {"decision_history": {"items": decision_items, "total": decision_count}},
        "execution_state": {
            "execution_state": replies.execution_state(desk),
            "last_error": failure and encode(failure),
        },
    }
    if limit is None and canonical.size(views) > _BUDGET_BYTES:
        ctx.session.left_out()
        _shorten(views, change_items, decision_items)
    return views


def status(desk: Desk, strategy: Strategy) -> Any:
    if desk.closed:
        return "inactive"
    if desk.is_disabled(strategy.id):
        return "disabled"
    if strategy.id == desk.active:
        return "paused" if desk.state.book.stance.paused else "active"
    return "shadow" if strategy.id in desk.state.shadows else "inactive"


def fit_now(desk: Desk, strategy: Strategy) -> float | None:
    return None if desk.stale else strategy.fit(desk.reading)


def _shorten(views: dict[str, View], changes: list[View], decisions: list[View]) -> None:
    """Cut long reasons, oldest first, and only then drop the oldest items."""
    for decision in reversed(decisions):
        if canonical.size(views) > _BUDGET_BYTES:
            decision["reason"] = clip(decision["reason"], _SHORT_REASON)
    while canonical.size(views) > _BUDGET_BYTES and (changes or decisions):
        max(changes, decisions, key=len).pop()


def _current(desk: Desk, strategy: Strategy) -> models.ViewCurrentStrategy:
    is_active = strategy.id == desk.active
    book = desk.state.book if is_active else desk.state.shadows.get(strategy.id)
    saved = {**book.state.saved, "calls_held": book.state.calls_held} if book else {}
    return {
        "status": status(desk, strategy),
        "concern_id": desk.id,
        "strategy_id": strategy.id,
        "mode": desk.mode_of(strategy.id),
        **replies.alerts(desk),
        "as_of": format_time(desk.state.now),
        "clock": desk.settings.clock,
        "active_since": format_time(desk.active_since) if is_active else None,
        "hold_until": replies.hold_until(desk),
        "expires_at": format_optional(desk.event_expires_at) if is_active else None,
        "render_state": {
            "explanation": book.explanation if book else None,
            "v": book.state.v if book else None,
            "state": dict(sorted(saved.items())),
            "bars_to_warm": max(features.WINDOW - desk.state.bar_count, 0),
        },
        "risk_state": _risk(desk, book),
        "timers": replies.timers_in_force(desk),
        "config": replies.config(desk),
    }


def _risk(desk: Desk, book: Book | None) -> models.RiskState:
    overrides_used = len(desk.state.pacing.recent_overrides(desk.state.now, desk.config))
    risk: models.RiskState = {
        "risk_mode": book.stance.risk_mode if book else None,
        "held": book.state.held if book else None,
        "quantity": to_number(book.qty) if book else None,
        "equity": to_number(book.equity(desk.price)) if book else None,
        "working_order": None,
        "open_proposal": None,
        "overrides_left": max(desk.config.override_max - overrides_used, 0),
        "missed_suppressed": desk.state.missed.suppressed,
        "settlement": optional_number(desk.state.settlement),
    }
    if book and (order := book.closing or book.opening):
        risk["working_order"] = {
            "kind": "closing" if book.closing else "opening",
            "target": order.target,
            "trigger": order.trigger,
            "at": format_time(order.at),
        }
    if book and book.proposal and desk.proposal_expires_at is not None:
        risk["open_proposal"] = {
            "id": str(book.proposal.entry_id),
            "target": book.proposal.target,
            "expires_at": format_time(desk.proposal_expires_at),
        }
    return risk


def _why(ctx: ReadContext, desk: Desk, strategy: Strategy) -> View:
    switch = history.last_transition(ctx, desk, strategy.id)
    regime = desk.reading.regime if desk.reading else features.UNMEASURED
    return {
        "last_transition": switch and {**replies.switch(switch), "features": switch.features},
        "habitat": {
            "features": features.describe(desk.reading),
            "avoided": list(strategy.avoided(regime)),
        },
        "confidence": fit_now(desk, strategy),
        "uncertainty": regime.count("unknown") / len(regime),
    }


def _change(change: ControlDecision | HealthChange) -> View:
    if isinstance(change, HealthChange):
        kind = "degraded" if change.degraded else "recovered"
        summary = f"Execution {kind} at a score of {change.score:.2f}."
        return {"at": format_time(change.at), "kind": kind, "source": "runtime", "summary": summary}
    request, result = change.request, change.result
    summary = in_words(result.after) if result.before != result.after else result.message
    if result.before.strategy_id != result.after.strategy_id:
        summary = f"{result.before.strategy_id} to {summary}"
    return {
        "at": format_time(result.decided_at),
        "kind": request.action,
        "source": request.source,
        **({"decision_id": request.decision_id} if request.decision_id else {}),
        "summary": summary,
    }


def _decision(record_id: str | None, decision: ControlDecision) -> View:
    request, result = decision.request, decision.result
    given = {
        "id": record_id,
        "target_strategy_id": request.target_strategy_id,
        "risk_mode": request.risk_mode,
        "mode": request.mode,
    }
    return {
        "decision_id": request.decision_id,
        "decided_at": format_time(result.decided_at),
        "source": request.source,
        "action": request.action,
        **{name: value for name, value in given.items() if value is not None},
        "confidence": request.confidence,
        "reason": request.reason,
        "status": result.status,
        "reason_code": result.reason_code,
        "checks": {check.name: check.outcome for check in result.checks},
    }
