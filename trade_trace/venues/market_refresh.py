"""`market.refresh`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from trade_trace.core import paging
from trade_trace.core.limits import REPLY_BUDGET_BYTES
from trade_trace.core.money import to_number
from trade_trace.journal import market_bind, markets, options, stamps
from trade_trace.store.context import Session, WriteContext
from trade_trace.venues import lookup
from trade_trace.venues.connections import connect
from trade_trace.venues.lookup import Found

if TYPE_CHECKING:
    from trade_trace_contracts.models import MarketRefreshInput, MarketRefreshOutput


def refresh_market(
    request: MarketRefreshInput, session: Session
) -> Callable[[WriteContext], MarketRefreshOutput]:
    with connect(session) as connections:
        return partial(_record, request, lookup.look_up(session, connections, request["market_id"]))


def _record(request: MarketRefreshInput, found: Found, ctx: WriteContext) -> MarketRefreshOutput:
    binding = lookup.refresh(ctx, found, stamps.from_request(ctx, request))
    listing = found.listing
    facts, fee = markets.facts(ctx, binding.market), listing.taker_fee
    reply: dict[str, Any] = {
        **market_bind.describe(ctx, binding),
        "yes_label": facts.get("yes_label", ""),
        "resolution_rule": facts.get("resolution_rule"),
        "url": facts.get("url"),
        "aliases": facts.get("aliases", []),
        "taker_fee": None,
        "provenance": listing.reply.fetched.provenance(),
    }
    if listing.options:
        reply["options"] = options.spelled("options", listing.option_names, facts["options"])
        members = zip(reply["options"], (member for _, member in listing.options), strict=True)
        reply["members"] = {n: str(m.name) for n, m in members if m and m.mechanism == "clob"}
    if fee is not None:
        reply["taker_fee"] = {"rate": to_number(fee.rate), "exponent": to_number(fee.exponent)}
    shown: MarketRefreshOutput = paging.shorten(reply, REPLY_BUDGET_BYTES)
    if shown != reply:
        ctx.session.left_out()
    return shown
