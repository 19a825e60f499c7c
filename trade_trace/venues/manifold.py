"""Manifold: play-money markets with a market maker, resolved by their creators."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal
from typing import TYPE_CHECKING

from trade_trace.core.errors import invalid
from trade_trace.core.money import ONE, ZERO
from trade_trace.core.times import SECOND, Instant
from trade_trace.journal.venue_names import VenueName, parse_name
from trade_trace.scoring.choice import OTHER
from trade_trace.venues import choices
from trade_trace.venues.adapter import (
    Final,
    Listing,
    Option,
    Pending,
    PricePoint,
    VenueQuote,
    Window,
    earliest,
    not_binary,
    unknown_market,
)
from trade_trace.venues.replies import Node

if TYPE_CHECKING:
    from trade_trace.venues.http import Client

MILLISECOND = SECOND // 1000
BETS_PER_PAGE = 1000
MAX_PAGES = 50


class Manifold:
    def __init__(self, api: Client, now: Callable[[], Instant]) -> None:
        self._api = api
        self._now = now

    def listing(self, key: str) -> Listing:
        """A slug of one word looks like an id, so the likelier reading is only tried first."""
        for route in ("slug", "market") if "-" in key else ("market", "slug"):
            if (market := self._api.get("v0", route, key)) is not None:
                if route == "market" and market["id"].text() != key:
                    raise market["id"].unexpected("the id that was asked for")
                return _listing(market, self._now())
        raise unknown_market(VenueName("manifold", key))

    def quote(self, listing: Listing) -> VenueQuote:
        market = listing.reply
        return VenueQuote(
            market.fetched,
            market["probability"].price(),
            volume=market["volume"].optional_amount(),
            liquidity=market["totalLiquidity"].optional_amount(),
        )

    def result(self, listing: Listing) -> Final | Pending:
        market = listing.reply
        if not market["isResolved"].flag():
            return Pending(listing.state)
        resolved_at = market["resolutionTime"].unix_time(MILLISECOND)
        if listing.options:
            return Final(None, resolved_at, market.fetched, _winner(listing))
        return Final(_payout(market), resolved_at, market.fetched)

    def history(self, listing: Listing, window: Window) -> Iterator[PricePoint]:
        """Bets come newest first. They name their users; only time and price are kept."""
        query: dict[str, str | int] = {
            "contractId": listing.name.key,
            "limit": BETS_PER_PAGE,
            "beforeTime": window.until // MILLISECOND + 1,
        }
        for _ in range(MAX_PAGES):
            page = self._api.get("v0", "bets", **query)
            if page is None:
                raise unknown_market(listing.name)
            bets = page.items()
            points = [point for bet in bets if (point := _price_after(bet))]
            yield from points
            if len(bets) < BETS_PER_PAGE or any(point.at < window.since for point in points):
                return
            query["before"] = bets[-1]["id"].text()
        raise invalid(
            "since", f"the period holds over {MAX_PAGES * BETS_PER_PAGE:,} bets. Ask for less."
        )


def _listing(market: Node, now: Instant) -> Listing:
    """Trades are refused from `closeTime` on, so the probability is then frozen."""
    name = VenueName("manifold", market["id"].key())
    is_binary = market["outcomeType"].text() == "BINARY"
    if not (is_binary or market["shouldAnswersSumToOne"].flag() or _is_one_pool(market)):
        raise not_binary(name)
    page = parse_name(market["url"].optional_text() or "")
    slug = market["slug"].optional_text() or (page.key if page else None)
    close_at = market["closeTime"].unix_time(MILLISECOND)
    resolved = market["isResolved"].flag()
    resolved_at = market["resolutionTime"].unix_time(MILLISECOND) if resolved else None
    has_closed = close_at is not None and close_at <= now
    listing = Listing(
        name=name,
        slug=slug,
        title=market["question"].text(),
        rules=market["textDescription"].optional_text(),
        yes_label="Yes",
        state="closed" if resolved or has_closed else "open",
        opened_at=market["createdTime"].unix_time(MILLISECOND),
        close_at=close_at,
        ended_at=earliest(close_at if has_closed else None, resolved_at),
        event_id=None,
        url=market["url"].text() if page else None,
        reply=market,
        mechanism="amm",
        close_may_have_moved=resolved,
    )
    return listing if is_binary else replace(listing, sides=(), options=_options(listing))


def _is_one_pool(market: Node) -> bool:
    """The older multiple choices have no flag: all their answers share one pool."""
    return market["mechanism"].value == "dpm-2" and bool(market["answers"])


def _options(listing: Listing) -> tuple[Option, ...]:
    """One of the answers wins, but more may be added."""
    market = listing.reply
    named = [
        (
            OTHER if answer["isOther"].flag() else answer["text"].text(),
            replace(listing, name=VenueName("manifold", answer["id"].key()), reply=answer),
        )
        for answer in market["answers"].items()
    ]
    can_grow = market["addAnswersMode"].optional_text() not in (None, "DISABLED")
    is_fixed = not can_grow and market["outcomeType"].text() != "FREE_RESPONSE"
    return choices.options(market, named, exhaustive=is_fixed and len(named) > 1)


def _winner(listing: Listing) -> str | None:
    """None if it was cancelled or shared. Each answer's probability is by then its share."""
    resolution = listing.reply["resolution"]
    answers = {member.name.key: (name, member.reply) for name, member in listing.options if member}
    if resolution.text() in answers:
        return answers[resolution.text()][0]
    if resolution.text() == "CHOOSE_MULTIPLE":
        return next((name for name, one in answers.values() if one["probability"].value == 1), None)
    if resolution.text() in ("CANCEL", "MKT"):
        return None
    raise resolution.unexpected("an answer's id, CHOOSE_MULTIPLE, MKT or CANCEL")


def _payout(market: Node) -> Decimal | None:
    """Beside YES or NO, `resolutionProbability` is merely the last price."""
    match market["resolution"].optional_text():
        case "YES":
            return ONE
        case "NO":
            return ZERO
        case "MKT":
            return (market["resolutionProbability"] or market["probability"]).price()
        case "CANCEL":
            return None
    raise market["resolution"].unexpected("YES, NO, MKT or CANCEL")


def _price_after(bet: Node) -> PricePoint | None:
    """A redemption swaps shares for cash, and is no trade."""
    at = bet["createdTime"].unix_time(MILLISECOND)
    if at is None or bet["isRedemption"].flag():
        return None
    return PricePoint(at, bet["probAfter"].price(), bet.fetched)
