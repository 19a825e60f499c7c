"""The labels and the origin that an event carries beside its own fields."""

from collections.abc import Mapping
from typing import Any, Literal

from trade_trace.core.times import Instant, format_time, parse_time
from trade_trace.journal import strategies
from trade_trace.store.context import ReadContext

Stamp = dict[str, Any]


def from_request(ctx: ReadContext, request: Mapping[str, Any]) -> Stamp:
    """A live record's stamp: the request's tags, strategy, run, model and variant."""
    stamp = {name: request[name] for name in ("run_id", "model_id", "variant") if name in request}
    if request.get("tags"):
        stamp["tags"] = list(dict.fromkeys(request["tags"]))
        if len(stamp["tags"]) == 1 and "," in stamp["tags"][0]:
            ctx.warn("tags holds one tag with a comma in it. For several, send a list.")
    if "strategy_id" in request:
        stamp["strategy_id"] = strategies.require_slug(ctx, request["strategy_id"])
    return stamp


def stated(origin: Literal["imported", "replay"], at: Instant) -> Stamp:
    """What to add for a record whose time is self-reported."""
    return {"origin": origin, "stated_at": format_time(at)}


def time_of(ctx: ReadContext, stamp: Stamp) -> Instant:
    return parse_time(stamp["stated_at"]) if "stated_at" in stamp else ctx.now
