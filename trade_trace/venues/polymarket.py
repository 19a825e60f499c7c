"""Polymarket: markets from Gamma, prices from the CLOB, results from either or the chain."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import chain
from typing import TYPE_CHECKING

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.money import HALF, ONE, ZERO
from trade_trace.core.times import DAY, MINUTE, SECOND
from trade_trace.journal.venue_names import VenueName
from trade_trace.scoring.fills import Level
from trade_trace.venues import choices, gamma
from trade_trace.venues.adapter import (
    Final,
    Listing,
    Pending,
    PricePoint,
    VenueQuote,
    Window,
    book_quote,
    only_market,
    unknown_market,
)
from trade_trace.venues.chain import Chain
from trade_trace.venues.replies import Node

if TYPE_CHECKING:
    from trade_trace.venues.http import Client

MAX_PAGES = 10
HISTORY_SPAN = 14 * DAY  # of one request; Polymarket serves 15 days at most

_SETTLED_PRICES = ([ONE, ZERO], [ZERO, ONE], [HALF, HALF])


class Polymarket:
    """`clob` and `chain` are opened on first use, so a call needs only the addresses it asks."""

    def __init__(
        self, api: Client, clob: Callable[[], Client], chain: Callable[[], Chain | None]
    ) -> None:
        self._gamma = api
        self._clob = clob
        self._chain = chain

    def listing(self, key: str) -> Listing:
        name = VenueName("polymarket", key)
        if re.fullmatch("[0-9]+", key):
            market = self._gamma.get("markets", key)
            if market is not None and market["id"].text() != key:
                raise market["id"].unexpected("the id that was asked for")
        elif re.fullmatch("0x[0-9a-fA-F]{62,64}", key):
            market = self._by_condition(key.lower())
        else:
            market = self._gamma.get("markets", "slug", key)
            if market is None and (event := self._gamma.get("events", "slug", key)) is not None:
                if members := gamma.exclusive_members(event):
                    return gamma.choice_listing(key, event, members)
                members = event["markets"].items()
                return gamma.listing(only_market(name, members, lambda m: m["slug"].key()), event)
        if market is None:
            raise unknown_market(name)
        return gamma.listing(market, self._event_of(market))

    def _event_of(self, market: Node) -> Node | None:
        """The route for one market leaves `events` out, and the list routes have it."""
        if gamma.group(market):
            return None
        for copy in chain([market], self._listed_copies(market)):
            if copy["id"].text() == market["id"].text() and (events := copy["events"].items()):
                return events[0]
        return None

    def _listed_copies(self, market: Node) -> Iterator[Node]:
        query = {"id": market["id"].key(), "closed": str(market["closed"].flag()).lower()}
        yield from self._search(**query)
        if (older_list := self._gamma.get("markets", **query, version=gamma.VERSIONS)) is not None:
            yield from older_list.items()

    def _by_condition(self, condition_id: str) -> Node | None:
        """A list hides closed markets unless it is asked for them."""
        for closed in ("false", "true"):
            for market in self._search(condition_ids=condition_id, closed=closed):
                if (market["conditionId"].optional_text() or "").lower() == condition_id:
                    return market
        return None

    def _search(self, **query: str) -> Iterator[Node]:
        """A list hides v2 markets unless it is asked for them."""
        for _ in range(MAX_PAGES):
            page = self._gamma.get("markets", "keyset", **query, version=gamma.VERSIONS)
            if page is None:
                return
            yield from page["markets"].items()
            if not page["next_cursor"]:
                return
            query["after_cursor"] = page["next_cursor"].text()

    def quote(self, listing: Listing) -> VenueQuote:
        """Gamma's own bestBid and bestAsk go stale, so only the book is believed."""
        market = listing.reply
        book = self._clob().get("book", token_id=_yes_token(listing))
        if book is None:
            raise TradeTraceError(
                "NOT_FOUND",
                f"market_id: polymarket has no order book for {listing.name}, so it has no price.",
                field="market_id",
                value=str(listing.name),
            )
        if not (book["bids"] or book["asks"]):
            raise book.unexpected("an order book")
        return book_quote(
            book,
            _levels(book["bids"]),
            _levels(book["asks"]),
            market["volume"].optional_amount(),
            market["liquidity"].optional_amount(),
        )

    def result(self, listing: Listing) -> Final | Pending:
        """Closed is not resolved: prices count only with the oracle's word or a second witness."""
        if listing.options:
            return choices.result(self, listing)
        market = listing.reply
        status = gamma.status(market)
        payout = _settled_price(listing) if listing.state == "closed" else None
        if payout is not None and status == "resolved":
            return Final(payout, listing.ended_at, market.fetched)
        if market["conditionId"] and (polygon := self._chain()):
            if paid := polygon.payout(market["conditionId"], gamma.version(market)):
                first, fetched = paid
                return Final((first, ONE - first)[listing.yes_index], listing.ended_at, fetched)
        elif payout is not None and status is None:
            twin = self._clob_twin(market)
            if twin is not None and _clob_payout(twin, listing.yes_label) == payout:
                return Final(payout, listing.ended_at, twin.fetched)
        if status == "disputed":
            return Pending("disputed")
        return Pending("proposed" if status in ("proposed", "settled") else listing.state)

    def _clob_twin(self, market: Node) -> Node | None:
        if not market["conditionId"]:
            return None
        return self._clob().get("markets", market["conditionId"].text())

    def history(self, listing: Listing, window: Window) -> Iterator[PricePoint]:
        for start in range(window.since, window.until, HISTORY_SPAN):
            reply = self._clob().get(
                "prices-history",
                market=_yes_token(listing),
                startTs=start // SECOND,
                endTs=min(start + HISTORY_SPAN, window.until) // SECOND,
                fidelity=window.step // MINUTE,
            )
            if reply is None:
                raise unknown_market(listing.name)
            for point in reply["history"].items():
                if at := point["t"].unix_time(SECOND):
                    yield PricePoint(at, point["p"].price(), reply.fetched)


def _yes_token(listing: Listing) -> str:
    market = listing.reply
    ids = market["positionIds" if gamma.version(market) == "v2" else "clobTokenIds"]
    return ids.pair()[listing.yes_index].text()


def _levels(side: Node) -> list[Level]:
    return [(level["price"].price(), level["size"].amount()) for level in side.items()]


def _settled_price(listing: Listing) -> Decimal | None:
    prices = [price.price() for price in listing.reply["outcomePrices"].items()]
    return prices[listing.yes_index] if prices in _SETTLED_PRICES else None


def _clob_payout(market: Node, yes_label: str) -> Decimal | None:
    """A false `winner` is no loss: both are false until, and often after, the market ends."""
    if not market["closed"].flag():
        return None
    if market["is_50_50_outcome"].flag():
        return HALF
    winners = [side for side in market["tokens"].items() if side["winner"].flag()]
    if len(winners) != 1:
        return None
    return ONE if winners[0]["outcome"].text() == yes_label else ZERO
