"""`forecast.add`: freezes a probability with its market's price, deadline and event."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from trade_trace.core.paging import clip
from trade_trace.core.times import format_optional, format_time
from trade_trace.journal import market_bind, markets, resolutions, sources, stamps
from trade_trace.journal.forecasting import forecast_warnings, forecasts, prices, workings
from trade_trace.journal.market_bind import Binding
from trade_trace.journal.rules import playbooks
from trade_trace.store.context import WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ForecastAddInput, ForecastAddOutput

_TITLE_CHARS = 120


def add_forecast(request: ForecastAddInput, ctx: WriteContext) -> ForecastAddOutput:
    stamp = stamps.from_request(ctx, request)
    market, market_created, _ = _market(ctx, request)
    markets.require_yes_no(market)
    fields: dict[str, Any] = {"probability": request["probability"]}
    fields |= prices.frozen(ctx, market, request) | sources.citations(ctx, request)
    fields |= playbooks.frozen(playbooks.in_force(ctx, stamp.get("strategy_id")))
    fields |= workings.frozen(request)
    if "rationale" in request:
        fields["rationale"] = request["rationale"]
    event = forecasts.record(ctx, market, fields, stamp)
    frozen = forecasts.get(ctx.db, event.seq)
    late = resolutions.in_force(ctx.db, market.id, ctx.now) is not None
    forecast_warnings.warn(ctx, frozen, late=late)
    return {
        "id": frozen.id,
        "market_id": market.id,
        "probability": frozen.probability,
        "market_price": frozen.price,
        "snapshot_id": fields.get("snapshot_id"),
        "close_at": format_optional(frozen.close_at),
        **markets.resolve_by_field(market),
        "timestamp": format_time(ctx.now),
        "revises": event.payload.get("revises"),
        "late": late,
        "market_created": market_created,
    }


def _market(ctx: WriteContext, request: Mapping[str, Any]) -> Binding:
    """A title binds an unknown market, but does not rename a known one."""
    name = request["market_id"]
    known = markets.find(ctx, name) if "title" in request else markets.require(ctx, name)
    wanted = ["title", "close_at", "resolve_by", "event_id"]
    if known and known.title:
        wanted.remove("title")
        if request.get("title", known.title) != known.title:
            ctx.warn(
                f"{known.id} keeps its title, {clip(known.title, _TITLE_CHARS)!r}. "
                "Another question needs a market_id of its own."
            )
    given = {fact: request[fact] for fact in wanted if fact in request}
    return (
        Binding(known, False, []) if known and not given else market_bind.bind(ctx, name, given, {})
    )
