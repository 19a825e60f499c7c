"""From the name that a caller gave to the venue's listing, and from that to a journal market."""

from __future__ import annotations

from typing import Any, NamedTuple

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.ids import seq_of
from trade_trace.core.paging import clip
from trade_trace.core.times import format_optional
from trade_trace.journal import market_bind, markets
from trade_trace.journal.market_bind import Binding
from trade_trace.journal.markets import VENUES, Market
from trade_trace.journal.stamps import Stamp
from trade_trace.journal.venue_names import VenueName, at_venue, parse_name
from trade_trace.store.context import ReadContext, Session, WriteContext
from trade_trace.venues import option_names, sides
from trade_trace.venues.adapter import Adapter, Listing
from trade_trace.venues.connections import Connections
from trade_trace.venues.setup import Setup

# What a market's event can hold, in characters.
_NAME_LENGTH = 500
_LINE_LENGTH = 2000
_RULES_LENGTH = 16_000


class Found(NamedTuple):
    given: str  # the caller's name for it
    asked: VenueName
    listing: Listing
    adapter: Adapter


def look_up(session: Session, connections: Connections, given: str) -> Found:
    """Only the market's name at its venue leaves the journal."""
    with session.read() as ctx:
        known = markets.find(ctx, given)
        asked = _known_name(ctx, known) if known else _new_name(ctx, connections.setup, given)
    adapter = connections.adapter(asked.venue)
    found = Found(given, asked, adapter.listing(asked.key), adapter)
    with session.read() as ctx:
        known = _known(ctx, found)
        if known is None:
            return found
        if not market_bind.can_take_a_type(ctx, known):
            markets.require_question(known, found.listing.question_type)
        return found._replace(listing=sides.facing(ctx, known, found.listing))


def _known(ctx: ReadContext, found: Found) -> Market | None:
    names = (found.given, *_names(found))
    return next(filter(None, (markets.find(ctx, name) for name in names)), None)


def _known_name(ctx: ReadContext, market: Market) -> VenueName:
    if market.question_type not in markets.AT_VENUES:
        markets.require_question(market, "binary")
    facts = markets.facts(ctx, market)
    if name := parse_name(facts.get("venue_id", market.external_id)):
        return name
    if market.source not in VENUES:
        raise TradeTraceError(
            "UNSUPPORTED_CAPABILITY",
            f"market_id: the source of {market.id} is {market.source}, which has no adapter. Use "
            "snapshot.add and resolution.add, or give market.bind its venue as source and its url.",
            capability="adapter",
            field="market_id",
        )
    return parse_name(facts.get("url", "")) or at_venue(market.source, market.external_id)


def _new_name(ctx: ReadContext, setup: Setup, given: str) -> VenueName:
    """A bare slug is taken to a venue only when there is no doubt which."""
    if name := parse_name(given):
        return name
    if seq_of(given) is not None:
        markets.require(ctx, given)
    enabled = [venue for venue in VENUES if setup.is_enabled(venue)]
    if len(enabled) == 1 and given.strip() and not {":", "/"} & set(given):
        return at_venue(enabled[0], given.strip())
    raise invalid(
        "market_id",
        "does not say which venue to ask. Give polymarket:<id or slug>, kalshi:<ticker>, "
        "manifold:<id or slug>, or the address of the market's page.",
        value=given,
    )


def refresh(ctx: WriteContext, found: Found, stamp: Stamp) -> Binding:
    """Binds the market, or brings a known one up to date with its venue."""
    listing, known = found.listing, _known(ctx, found)
    facts = _facts(listing, known) | {"aliases": _names(found) + _free(ctx, _bare_slug(listing))}
    if known is None:
        return market_bind.bind(ctx, str(listing.name), facts, stamp)
    if known.event_id is not None:  # the caller may have grouped markets that share a cause
        facts.pop("event_id", None)
    _warn_of_other_names(ctx, known, listing)
    return market_bind.bind(ctx, known.external_id, facts, stamp)


def market_of(ctx: WriteContext, found: Found) -> Market:
    """For a price or an outcome: a known market gains what it lacks, and keeps what it has."""
    known = markets.find(ctx, found.given)
    if known is None:
        return refresh(ctx, found, {}).market
    _warn_of_other_names(ctx, known, found.listing)
    has = markets.facts(ctx, known).keys() - {"state", "sides", "options", "provenance"}
    facts = {fact: value for fact, value in _facts(found.listing, known).items() if fact not in has}
    facts["aliases"] = _free(ctx, _names(found) + _bare_slug(found.listing))
    return market_bind.bind(ctx, known.id, facts, {}).market


def _warn_of_other_names(ctx: ReadContext, known: Market, listing: Listing) -> None:
    sides.warn_of_other_side(ctx, known, listing)
    option_names.warn_of_strays(ctx, known, listing)


def _names(found: Found) -> list[str]:
    listing = found.listing
    keys = (listing.name.key, listing.slug, *listing.other_keys, found.asked.key)
    names = [f"{listing.name.venue}:{key}" for key in keys if key]
    return [name for name in names if len(name) <= _NAME_LENGTH]


def _bare_slug(listing: Listing) -> list[str]:
    return [listing.slug] if listing.slug and len(listing.slug) <= _NAME_LENGTH else []


def _free(ctx: ReadContext, names: list[str]) -> list[str]:
    return [name for name in names if markets.find(ctx, name) is None]


def _facts(listing: Listing, known: Market | None) -> dict[str, Any]:
    """A known deadline outlasts an early end, or the outcome would decide when it is judged."""
    keeps_deadline = listing.close_may_have_moved and known and known.deadline is not None
    times = (
        {} if keeps_deadline else {"close_at": listing.close_at, "resolve_by": listing.resolve_by}
    )
    facts = {
        "venue_id": str(listing.name),
        "title": clip(listing.title, _LINE_LENGTH),
        "resolution_rule": listing.rules and clip(listing.rules, _RULES_LENGTH),
        "yes_label": None if listing.options else clip(listing.yes_label, _LINE_LENGTH),
        "options": listing.option_names or None,
        "sides": sides.to_bind(known, listing),
        "fee_rate": listing.taker_fee and listing.taker_fee.plain_rate,
        "state": listing.state,
        "mechanism": listing.mechanism,
        **{name: format_optional(time) for name, time in times.items()},
        "event_id": listing.event_id,
        "url": listing.url if len(listing.url or "") <= _LINE_LENGTH else None,
        "provenance": listing.reply.fetched.provenance(),
    }
    return {fact: value for fact, value in facts.items() if value is not None}
