"""The tools that freeze a forecast of each kind, with its market's price, deadline and event."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.paging import clip
from trade_trace.core.times import format_optional, format_time
from trade_trace.journal import market_bind, markets, resolutions, sources, stamps
from trade_trace.journal.forecasting import forecast_warnings, forecasts, kinds, prices, workings
from trade_trace.journal.forecasting.forecasts import FrozenForecast
from trade_trace.journal.market_bind import Binding
from trade_trace.journal.rules import playbooks
from trade_trace.store.context import WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        ForecastAddChoiceInput,
        ForecastAddChoiceOutput,
        ForecastAddInput,
        ForecastAddNumericInput,
        ForecastAddNumericOutput,
        ForecastAddOutput,
        QuestionType,
    )

_TITLE_CHARS = 120


def add_forecast(request: ForecastAddInput, ctx: WriteContext) -> ForecastAddOutput:
    binding = _market(ctx, request, {})
    markets.require_question(binding.market, "binary")
    fields = {"probability": request["probability"]} | prices.frozen(ctx, binding.market, request)
    frozen, reply = _freeze(ctx, request, binding, fields)
    own = {
        "probability": frozen.probability,
        "market_price": frozen.price,
        "snapshot_id": fields.get("snapshot_id"),
    }
    return cast("ForecastAddOutput", {"id": frozen.id, "market_id": frozen.market_id} | own | reply)


def add_choice(request: ForecastAddChoiceInput, ctx: WriteContext) -> ForecastAddChoiceOutput:
    binding, fields = _stated(ctx, request, "choice")
    if "market_prices" not in request:
        fields |= prices.of_options(ctx, binding.market, fields["probabilities"])
    _, reply = _freeze(ctx, request, binding, fields)
    own = {name: fields.get(name) for name in ("probabilities", "market_prices")}
    return cast("ForecastAddChoiceOutput", reply | own)


def add_numeric(request: ForecastAddNumericInput, ctx: WriteContext) -> ForecastAddNumericOutput:
    binding, fields = _stated(ctx, request, "numeric")
    frozen, reply = _freeze(ctx, request, binding, fields)
    own = {name: fields.get(name) for name in ("question_type", "range", "unit")}
    return cast("ForecastAddNumericOutput", reply | own | {"priced": bool(frozen.has_reference)})


def _stated(
    ctx: WriteContext, request: Mapping[str, Any], question_type: QuestionType
) -> tuple[Binding, dict[str, Any]]:
    """The forecast's own fields, and its market, which takes the facts that they fix."""
    fields, facts, doubts = kinds.read(
        ctx, markets.find(ctx, request["market_id"]), question_type, request
    )
    for doubt in doubts:
        ctx.warn(doubt)
    return _market(ctx, request, facts), fields


def _freeze(
    ctx: WriteContext, request: Mapping[str, Any], binding: Binding, own: Mapping[str, Any]
) -> tuple[FrozenForecast, dict[str, Any]]:
    """Records it, and gives the part of the reply that every kind has."""
    market, stamp = binding.market, stamps.from_request(ctx, request)
    fields = {**own, **sources.citations(ctx, request), **workings.frozen(request)}
    fields |= playbooks.frozen(playbooks.in_force(ctx, stamp.get("strategy_id")))
    if "rationale" in request:
        fields["rationale"] = request["rationale"]
    event = forecasts.record(ctx, market, fields, stamp)
    frozen = forecasts.get(ctx.db, event.seq)
    late = resolutions.in_force(ctx.db, market.id, ctx.now) is not None
    forecast_warnings.warn(ctx, frozen, late=late)
    return frozen, {
        "id": frozen.id,
        "market_id": market.id,
        "close_at": format_optional(frozen.close_at),
        **markets.resolve_by_field(market),
        "timestamp": format_time(ctx.now),
        "revises": event.payload.get("revises"),
        "late": late,
        "market_created": binding.created,
    }


def _market(ctx: WriteContext, request: Mapping[str, Any], facts: Mapping[str, Any]) -> Binding:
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
    given = {fact: request[fact] for fact in wanted if fact in request} | dict(facts)
    return (
        Binding(known, False, []) if known and not given else market_bind.bind(ctx, name, given, {})
    )
