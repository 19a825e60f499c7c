"""`resolution.add`: records an outcome, and answers with what it led to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import invalid
from trade_trace.core.money import optional_number, to_number
from trade_trace.core.times import LATEST, format_time, parse_time
from trade_trace.journal import crowds, markets, resolutions, sides, stamps
from trade_trace.journal.entries import positions
from trade_trace.journal.forecasting import forecasts, kinds, scores
from trade_trace.journal.forecasting.forecasts import FrozenForecast
from trade_trace.journal.markets import Market
from trade_trace.journal.resolutions import Resolution
from trade_trace.journal.stamps import Stamp
from trade_trace.store.context import ReadContext, WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        ResolutionAddInput,
        ResolutionAddOutput,
        SettledPosition,
    )

_FIELDS = ("outcome", "status", "payout", "resolved_at", "evidence", "provenance")
_SCORES_AT_EACH_END = 10


def add_resolution(request: ResolutionAddInput, ctx: WriteContext) -> ResolutionAddOutput:
    market = markets.require(ctx, request["market_id"])
    markets.require_question(market)
    outcome = kinds.of(market.question_type).read_outcome(ctx, market, str(request["outcome"]), {})
    if "crowd" in request and market.question_type != "binary":
        raise invalid("crowd", "is a probability of YES, so it is for a yes/no market alone.")
    if "resolved_at" in request and parse_time(request["resolved_at"]) > ctx.now:
        ctx.warn(
            f"resolved_at is in the future, so it counts as known now: {format_time(ctx.now)}."
        )
    record(ctx, market, {**request, "outcome": outcome}, stamps.from_request(ctx, request))
    if "crowd" in request:
        standing = crowds.attach(ctx, market, request["crowd"], {})
        if standing != request["crowd"]:
            ctx.warn(f"The market keeps the crowd that it was first given, {standing}.")
    resolution = resolutions.in_force(ctx.db, market.id, LATEST)
    if resolution and resolution.contradicted_id:
        cure = "report.audit_readiness flags it; resolution.fetch asks the venue again."
        ctx.warn(f"This contradicts the venue's outcome, {resolution.contradicted_id}. {cure}")
    if resolution and resolution.resolved_at is not None:
        _warn_of_backdating(ctx, resolution)
    return describe(ctx, market)


def _warn_of_backdating(ctx: ReadContext, resolution: Resolution) -> None:
    """A bare date is the usual cause: it means midnight, before all of that day's forecasts."""
    made = forecasts.on_market(ctx, resolution.market_id)
    earlier = [one for one in made if one.seq < resolution.first_seq]
    if late := [one for one in earlier if resolution.was_known(one.visible_at, one.seq)]:
        ctx.warn(
            f"resolved_at is {format_time(resolution.known_at)}, so {late[0].id} of "
            f"{format_time(late[0].visible_at)} is late and unscored. If the outcome became known "
            "after that forecast, call again with the exact resolved_at."
        )


def record(ctx: WriteContext, market: Market, given: Mapping[str, Any], stamp: Stamp) -> str:
    """`given` has `outcome` and `status`, and any other field of the event. Returns the new id."""
    markets.require_question(market)
    payload = {"market_id": market.id} | {name: given[name] for name in _FIELDS if name in given}
    if before := resolutions.in_force(ctx.db, market.id, LATEST):
        payload["corrects"] = before.id
    return ctx.emit("resolution.recorded", payload | stamp).id


def describe(ctx: ReadContext, market: Market) -> ResolutionAddOutput:
    """The reply for a market that has a resolution."""
    resolution = resolutions.in_force(ctx.db, market.id, LATEST)
    if resolution is None:
        raise LookupError(f"{market.id} has no resolution")
    made = forecasts.on_market(ctx, market.id)
    in_time = [f for f in made if not resolution.was_known(f.visible_at, f.seq)]
    reason = scores.unscorable(market.question_type, resolution)
    reason = reason or _why_no_scores(len(made), len(in_time))
    scored = [] if reason else in_time
    shown = scored[:_SCORES_AT_EACH_END] + scored[_SCORES_AT_EACH_END:][-_SCORES_AT_EACH_END:]
    if len(shown) < len(scored):
        ctx.session.left_out()
    reply: ResolutionAddOutput = {
        "id": resolution.id,
        "market_id": market.id,
        "outcome": resolution.outcome,
        "status": resolution.status,
        "corrects": ctx.event(resolution.seq).payload.get("corrects"),
        "scores": [_score(ctx, forecast, resolution) for forecast in shown],
        "scored": len(scored),
        "late": len(made) - len(in_time),
        "unscored_reason": reason,
        "settled": _settled(ctx, market),
    }
    if name := sides.name_of(markets.require(ctx, market.id), resolution.outcome):
        reply["outcome_name"] = name
    return reply


def _score(ctx: ReadContext, forecast: FrozenForecast, resolution: Resolution) -> Any:
    return {"forecast_id": forecast.id, **scores.scored(ctx, forecast, resolution)}


def _settled(ctx: ReadContext, market: Market) -> list[SettledPosition]:
    return [
        {
            "id": position.id,
            "side": position.side,
            "mode": position.mode,
            "currency": position.currency,
            "quantity": to_number(position.settlement.quantity),
            "payout": optional_number(position.settlement.price),
            "realized": to_number(position.holding.realized),
        }
        for position in positions.on_manual_book(ctx, market.id)
        if position.settlement
    ]


def _why_no_scores(made: int, in_time: int) -> str | None:
    if not made:
        return "The market has no forecast."
    return None if in_time else "Every forecast was made when the outcome was already known."
