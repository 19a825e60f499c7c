"""Chains of entries: which may follow which, and what an entry takes over from its parent."""

from collections.abc import Mapping
from typing import Any

from trade_trace.core.errors import TradeTraceError, conflict, invalid
from trade_trace.core.times import Instant, format_time
from trade_trace.journal.entries import decisions
from trade_trace.journal.entries.decisions import Decision
from trade_trace.journal.entries.fills import FILLS, MANUAL
from trade_trace.store.context import ReadContext

_FOLLOWERS = {
    "SHADOW_OBSERVATION": ["PROPOSED"],
    "PROPOSED": ["APPROVED", "REJECTED", "MISSED"],
    "APPROVED": ["EXECUTED", "MISSED"],
    "EXECUTED": ["EXIT"],
    "EXIT": ["EXIT"],
    "REJECTED": [],
    "MISSED": [],
}
_ALWAYS = ("side", "mode", "forecast_id", "strategy_id", "tags")
_UNTIL_FILLED = ("quantity", "risk", "governance", "source_ids", "recall_id")


def require_parent(ctx: ReadContext, request: Mapping[str, Any], at: Instant) -> Decision:
    parent = decisions.require(ctx, request["parent_id"], "parent_id")
    if parent.book != MANUAL:
        cure = "approval.decide answers a desk's proposal."
        raise _conflict(parent, f"belongs to a desk, which writes its own chains. {cure}")
    allowed = _FOLLOWERS[parent.type]
    if parent.type == "APPROVED" and parent.selling:
        allowed = ["EXIT", "MISSED"]
    if request["type"] not in allowed:
        followers = " or ".join(allowed) or "nothing"
        message = f"is {parent.type}, which {followers} may follow, not {request['type']}."
        raise _conflict(parent, f"{message} An entry needs no parent.", allowed=allowed)
    if child := ctx.row(Decision, "SELECT * FROM decisions WHERE parent = :seq", seq=parent.seq):
        raise _conflict(parent, f"is already followed by {child.id}. Follow that one, or none.")
    if parent.visible_at > at:
        raise _conflict(parent, f"is dated {format_time(parent.visible_at)}, after this entry.")
    if request.get("mode", parent.mode) != parent.mode and parent.type in FILLS:
        raise invalid("mode", f"must be {parent.mode}, as in {parent.id}.", value=request["mode"])
    return parent


def inherited(ctx: ReadContext, parent: Decision, request: Mapping[str, Any]) -> dict[str, Any]:
    """The parent's values for the arguments that a child may leave out."""
    names: tuple[str, ...] = _ALWAYS
    if parent.type not in FILLS:
        names += _UNTIL_FILLED
    if request["type"] != "EXECUTED":
        names += ("position_ref",)
    # A fill has its own price, and so has an entry that brings its own view of the market.
    if request["type"] not in FILLS and "market_snapshot" not in request:
        names += ("price", "fees")
    frozen = ctx.event(parent.seq).payload
    return {name: frozen[name] for name in names if name in frozen}


def _conflict(parent: Decision, message: str, **details: Any) -> TradeTraceError:
    return conflict("parent_id", f"{parent.id} {message}", record_id=parent.id, **details)
