"""The market that an entry is about, and the currency that it is in."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from trade_trace.core.errors import conflict, invalid, not_found
from trade_trace.journal import market_bind, markets, pairs, stamps
from trade_trace.journal.entries import fills
from trade_trace.journal.entries.fills import FILLS, MANUAL
from trade_trace.journal.markets import Market
from trade_trace.journal.stamps import Stamp
from trade_trace.store.context import WriteContext


def find(
    ctx: WriteContext, given: Mapping[str, Any], linked: Mapping[str, str], when: Stamp
) -> Market:
    """The one market that the arguments name, and the `linked` records' ids lead to."""
    named = {link: markets.require(ctx, market_id) for link, market_id in linked.items()}
    if "market_id" in given:
        named["market_id"] = markets.require(ctx, given["market_id"])
    if "symbol" in given:
        named["symbol"] = _asset(ctx, given, when)
    if not named:
        raise invalid("market_id", "is required, or else symbol with profile.")
    (first, market), *others = named.items()
    for name, other in others:
        if other.id != market.id:
            message = f"names {other.external_id}, but {first} is about {market.external_id}."
            field = name if name in given else "position_ref"
            raise invalid(field, f"{message} An entry has one market.")
    if given.get("profile", market.profile).strip().lower() != market.profile:
        ctx.warn(f"{market.external_id} keeps its profile, {market.profile}; see market.bind.")
    if "currency" in given:
        return _in_currency(ctx, market, given["currency"].strip().upper(), when)
    if given["type"] in FILLS and not market.priced_0_to_1:
        _warn_of_other_quote(ctx, market)
    return market


def _asset(ctx: WriteContext, given: Mapping[str, Any], when: Stamp) -> Market:
    if known := markets.find(ctx, given["symbol"]):
        return known
    if "profile" not in given:
        raise not_found("symbol", given["symbol"], "Give profile, such as crypto, to bind it.")
    facts = {name: given[name] for name in ("profile", "currency") if name in given}
    return market_bind.bind(ctx, given["symbol"], facts, when).market


def _in_currency(ctx: WriteContext, market: Market, currency: str, when: Stamp) -> Market:
    """A market has one currency at a time, which can change only while nothing is held."""
    if currency == market.currency:
        return market
    for held in fills.held_at(ctx.db, market.id, MANUAL, stamps.time_of(ctx, when)):
        if held.currency != currency:
            problem = f"is {currency}, but {held.id} holds {market.external_id} in {held.currency}."
            cure = "Close it in that currency, or give this listing a name of its own."
            raise conflict("currency", f"{problem} {cure}", record_id=held.id)
    ctx.warn(f"{market.external_id} was in {market.currency}, and is in {currency} from now on.")
    return market_bind.amend(ctx, market, {"currency": currency}, when)


def _warn_of_other_quote(ctx: WriteContext, market: Market) -> None:
    """The first release bound every pair in dollars."""
    quoted_in = pairs.quote_currency(market.external_id)
    if market.currency == "USD" and quoted_in not in (None, "USD", *pairs.DOLLAR_TOKENS):
        ctx.warn(
            f"{market.external_id} is bound in USD, but its name says that it is priced in "
            f"{quoted_in}. To settle it, give currency when nothing is held."
        )
