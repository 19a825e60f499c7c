"""`decision.add`: checks an entry for the manual book, completes it and freezes it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import all_invalid, invalid
from trade_trace.core.ids import seq_of
from trade_trace.core.money import optional_number, to_decimal
from trade_trace.core.times import Instant, format_time
from trade_trace.journal import markets, records, sides, snapshots, sources, stamps
from trade_trace.journal.entries import (
    chains,
    decisions,
    entry_faults,
    entry_markets,
    entry_warnings,
    fills,
    placing,
    positions,
    quotes,
    trade_terms,
    wordings,
)
from trade_trace.journal.entries.decisions import Decision, Entry
from trade_trace.journal.entries.entry_views import shown_fill
from trade_trace.journal.entries.fills import FILLS, MANUAL, Opened
from trade_trace.journal.markets import Market
from trade_trace.journal.rules import rule_facts
from trade_trace.journal.stamps import Stamp
from trade_trace.scoring.pnl import OPPOSITE
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event

if TYPE_CHECKING:
    from trade_trace_contracts.models import DecisionAddInput, DecisionAddOutput

_WORDS = (
    "type",
    "decision",
    "reasoning",
    "side",
    "mode",
    "governance",
    "parent_id",
    "position_ref",
)
_AMOUNTS = ("quantity", "price", "fees", "risk")
_AS_GIVEN = ("market_snapshot", "evidence", "scores", "review_by", "trade_id")
_OF_A_TRADE = ("side", *_AMOUNTS, "market_snapshot", "simulated_fill")
_FROM_FORECAST = ("strategy_id", "tags")


def add_decision(request: DecisionAddInput, ctx: WriteContext) -> DecisionAddOutput:
    event, *paired = (record(ctx, one, {}) for one in wordings.spelt_out(request))
    frozen = event.payload
    market = markets.require(ctx, frozen["market_id"])
    position = _moved(ctx, frozen)
    entry_warnings.warn(ctx, decisions.get(ctx.db, event.seq), frozen, position)
    findings = frozen.get("rule_checks", ())
    reply: DecisionAddOutput = {
        "id": event.id,
        "timestamp": format_time(event.visible_at),
        "market_id": frozen["market_id"],
        "type": frozen["type"],
        "decision": frozen["decision"],
        "side": frozen.get("side"),
        "quantity": optional_number(frozen.get("quantity")),
        "price": optional_number(frozen.get("price")),
        "fees": optional_number(frozen.get("fees")),
        "snapshot_id": frozen.get("snapshot_id"),
        "simulated_fill": shown_fill(frozen.get("simulated_fill", {})) or None,
        "position_ref": frozen.get("position_ref"),
        "position": position.state(market) if position else None,
        "breaches": [found for found in findings if found["status"] == "broken"],
        "unchecked": [found for found in findings if found["status"] == "unknown"],
    }
    if name := sides.name_of(market, frozen.get("side")):
        reply["side_name"] = name
    if closed := _moved(ctx, frozen.get("closes_first", {})):
        reply["closed_first"] = closed.state(market)
    if paired:
        reply["paired_id"] = paired[0].id
    return reply


def _moved(ctx: ReadContext, fill: Mapping[str, Any]) -> positions.Position | None:
    return positions.get(ctx, seq_of(fill.get("position_ref", "")) or 0)


def record(ctx: WriteContext, request: Mapping[str, Any], when: Stamp) -> Event:
    """`request` is from `wordings.spelt_out`. `when` is empty, or from `stamps.stated`."""
    at = stamps.time_of(ctx, when)
    parent = chains.require_parent(ctx, request, at) if "parent_id" in request else None
    given = dict(request)
    if "human_verdict" in given:
        given.setdefault("governance", "HUMAN")
    if parent:
        given = chains.inherited(ctx, parent, request) | given
    forecast = _forecast(ctx, given)
    given = {name: forecast[name] for name in _FROM_FORECAST if name in forecast} | given
    position = _position(ctx, given) if "position_ref" in given else None
    linked = {link.id: link.market_id for link in (parent, position) if link}
    if forecast and not (linked or "market_id" in given or "symbol" in given):
        linked["forecast_id"] = forecast["market_id"]
    market = entry_markets.find(ctx, given, linked, when)
    if given["type"] in FILLS or any(name in given for name in _OF_A_TRADE):
        markets.require_one_price(market)
    if "side" in given:
        given["side"] = wordings.plain_side(ctx, market, given["side"], when)
    if given["type"] != "EXECUTED":  # a trade off its approval happened, and `permissions` names it
        _require_same("side", given, parent)
    if position and placing.nets(market) and given.get("side") == OPPOSITE[position.side]:
        position = None  # the buy of this side was netted against that position
        del given["position_ref"]
    _require_same("side", given, position)
    given = _defaults(market, position, given) | given
    if given["decision"] == "sell":
        given |= wordings.plain_sale(market, given)
    if faults := list(entry_faults.faults(market, given)):
        raise all_invalid(faults)

    own = {name: given[name] for name in _WORDS if name in given}
    own |= {name: to_decimal(given[name]) for name in _AMOUNTS if name in given}
    entry = Entry(**own, context=_context(ctx, market, given, parent, at))
    if "simulated_fill" in given:
        entry = trade_terms.with_own_fill(entry, given["simulated_fill"])
    if entry.type in FILLS:
        entry = trade_terms.complete(ctx, market, entry, at)
    stamp = stamps.from_request(ctx, given) | when
    if not when:  # today's rules say nothing of an imported trade
        rules = rule_facts.consult(ctx, market, entry, stamp.get("strategy_id"))
        entry = replace(entry, context={**entry.context, **rules})
    return decisions.write_entry(ctx, market, entry, stamp)


def _forecast(ctx: ReadContext, given: Mapping[str, Any]) -> Mapping[str, Any]:
    """What is frozen in the forecast that the entry acts on, if it names one."""
    if "forecast_id" not in given:
        return {}
    forecast = records.require(ctx, given["forecast_id"], "forecast_id", "forecast")
    return dict(ctx.event(forecast.seq).payload)


def _position(ctx: ReadContext, given: Mapping[str, Any]) -> Opened:
    named = records.require(ctx, given["position_ref"], "position_ref", "position")
    position = fills.get(ctx.db, named.seq)
    if position.book != MANUAL and given["type"] in FILLS:
        raise invalid("position_ref", "belongs to a desk, which alone moves it.", value=position.id)
    _require_same("mode", given, position)
    return position


def _require_same(name: str, given: Mapping[str, Any], link: Decision | Opened | None) -> None:
    if link and (its := getattr(link, name)) and given.get(name, its) != its:
        raise invalid(name, f"must be {its}, as in {link.id}.", value=given[name])


def _defaults(market: Market, position: Opened | None, given: Mapping[str, Any]) -> dict[str, Any]:
    if position:
        return {"governance": "AUTO", "side": position.side, "mode": position.mode}
    if not market.priced_0_to_1 and given["decision"] == "buy":
        return {"governance": "AUTO", "side": "long"}
    return {"governance": "AUTO"}


def _context(
    ctx: ReadContext, market: Market, given: Mapping[str, Any], parent: Decision | None, at: Instant
) -> dict[str, Any]:
    """What is frozen beside the trade itself."""
    context = {name: given[name] for name in _AS_GIVEN if name in given}
    if "market_snapshot" in context:
        context["market_snapshot"] = _with_readable_book(ctx, market, given["market_snapshot"])
    context |= sources.citations(ctx, given)
    before = ctx.event(parent.seq).payload if parent and parent.type not in FILLS else {}
    if not context.get("market_snapshot"):
        if stored := snapshots.latest(ctx, market.id, at):
            context |= {"market_snapshot": quotes.freeze(ctx, stored), "snapshot_id": stored.id}
        elif "market_snapshot" in before and given["type"] not in FILLS:
            context["market_snapshot"] = before["market_snapshot"]
    if "human_verdict" in given:
        context["human_verdict"] = given["human_verdict"] | {"actor": ctx.actor}
    elif "human_verdict" in before and given["governance"] == "HUMAN":
        context["human_verdict"] = before["human_verdict"]
    if "forecast_id" in given:
        forecast = records.require(ctx, given["forecast_id"], "forecast_id", "forecast")
        context["forecast_id"] = forecast.id
        about = markets.require(ctx, forecast.market_id or "")
        is_member = about.question_type != "binary" and about.event_id == (market.event_id or "")
        if market.can_resolve and about.id != market.id and not is_member:
            ctx.warn(f"{forecast.id} is a forecast on another market, {about.id}.")
    return context


def _with_readable_book(ctx: ReadContext, market: Market, snapshot: Mapping[str, Any]) -> Any:
    tidied = quotes.with_levels_as_pairs(snapshot)
    if fault := next(entry_faults.of_prices(market, {"market_snapshot": tidied}), None):
        ctx.warn(f"The book was passed over: {fault['field']} {fault['message']}")
        return snapshot
    return tidied
