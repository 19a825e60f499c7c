"""Kalshi, read through its `*_dollars` and `*_fp` fields."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import TYPE_CHECKING

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.money import ONE, ZERO
from trade_trace.core.times import MINUTE, SECOND, Instant
from trade_trace.journal.venue_names import VenueName
from trade_trace.scoring.fees import USUAL_RATES
from trade_trace.scoring.fills import Level
from trade_trace.scoring.terms import is_wide
from trade_trace.venues import choices
from trade_trace.venues.adapter import (
    Final,
    Listing,
    Pending,
    PricePoint,
    TakerFee,
    VenueQuote,
    Window,
    book_quote,
    earliest,
    not_binary,
    only_market,
    unknown_market,
)
from trade_trace.venues.replies import Node

if TYPE_CHECKING:
    from trade_trace.venues.http import Client

MARKETS_PER_PAGE = 1000

_NOT_YET_CLOSED = ("initialized", "active", "inactive")


class Kalshi:
    def __init__(self, api: Client) -> None:
        self._api = api

    def listing(self, key: str) -> Listing:
        """Markets that settled months ago are served only under /historical."""
        for path in (("markets", key), ("historical", "markets", key)):
            if (reply := self._api.get(*path)) is not None:
                ticker = reply["market"]["ticker"]
                if ticker.text().upper() != key.upper():
                    raise ticker.unexpected("the ticker that was asked for")
                return self._with_fee(_listing(reply["market"]))
        event, members = self._with_members(key)  # a page's address ends in its event's ticker
        if len(members) > 1 and event["mutually_exclusive"].flag():
            return _choice_listing(key, event, [_listing(member) for member in members])
        market = only_market(VenueName("kalshi", key), members, _ticker)
        return self._with_fee(_listing(market))

    def _with_fee(self, listing: Listing) -> Listing:
        """The fee is its series', unless its event has another. Only an open market charges it."""
        if listing.state != "open" or not listing.event_id:
            return listing
        event, series_ticker = self._event(listing)
        series = (self._api.get("series", series_ticker) or _nothing(event))["series"]
        kind = event["fee_type_override"] or series["fee_type"]
        multiplier = event["fee_multiplier_override"] or series["fee_multiplier"]
        if not (multiplier and (kind.optional_text() or "").startswith("quadratic")):
            return listing
        rate = USUAL_RATES["kalshi"] * multiplier.amount()
        return replace(listing, taker_fee=TakerFee(rate, ONE))

    def _with_members(self, event_ticker: str) -> tuple[Node, list[Node]]:
        """An event leaves out those of its markets that have been archived."""
        reply = self._api.get("events", event_ticker, with_nested_markets="true")
        archive = self._api.get(
            "historical", "markets", event_ticker=event_ticker, limit=MARKETS_PER_PAGE
        )
        if (answered := reply or archive) is None:
            raise unknown_market(VenueName("kalshi", event_ticker))
        event = answered["event"]
        members = event["markets"].items() or answered["markets"].items()
        if archive:
            members += archive["markets"].items()
        return event, list({_ticker(member): member for member in members}.values())

    def quote(self, listing: Listing) -> VenueQuote:
        market = listing.reply
        volume = market["volume_fp"].optional_amount()
        reply = self._order_book(listing.name.key)
        if reply is None:
            bid, ask = _standing(market["yes_bid_dollars"]), _standing(market["yes_ask_dollars"])
            if bid and ask and bid > ask:
                raise market["yes_bid_dollars"].unexpected("below the ask")
            return VenueQuote(market.fetched, bid=bid, ask=ask, volume=volume)
        book = reply["orderbook_fp"] or reply["orderbook"]
        if not book:
            raise reply.unexpected("an order book")
        # Both lists are bids, and a bid for NO is an offer of YES.
        asks = [(ONE - price, count) for price, count in _levels(book["no_dollars"])]
        return book_quote(book, _levels(book["yes_dollars"]), asks, volume)

    def _order_book(self, ticker: str) -> Node | None:
        """Kalshi's documents disagree on whether the book needs a key. We never have one."""
        try:
            return self._api.get("markets", ticker, "orderbook")
        except TradeTraceError as error:
            if error.details.get("status") in (401, 403):
                return None
            raise

    def result(self, listing: Listing) -> Final | Pending:
        """`result` is filled in from `determined` on, and can change until `finalized`."""
        if listing.options:
            return choices.result(self, listing)
        market = listing.reply
        match market["status"].text():
            case "finalized":
                return Final(_payout(market), _known_at(listing), market.fetched)
            case "disputed":
                return Pending("disputed")
            case "determined" | "amended":
                return Pending("proposed")
        return Pending(listing.state)

    def history(self, listing: Listing, window: Window) -> Iterator[PricePoint]:
        reply = self._candles(listing, window)
        for candle in reply["candlesticks"].items():
            bid, ask, trade = (_close(candle[part]) for part in ("yes_bid", "yes_ask", "price"))
            price = (bid + ask) / 2 if bid and ask and not is_wide(bid, ask) else trade
            if price and (at := candle["end_period_ts"].unix_time(SECOND)):
                yield PricePoint(at, price, reply.fetched)

    def _candles(self, listing: Listing, window: Window) -> Node:
        ticker = listing.name.key
        for root in (("series", self._event(listing)[1]), ("historical",)):
            reply = self._api.get(
                *(*root, "markets", ticker, "candlesticks"),
                start_ts=window.since // SECOND,
                end_ts=window.until // SECOND,
                period_interval=window.step // MINUTE,
            )
            if reply is not None:
                return reply
        raise unknown_market(listing.name)

    def _event(self, listing: Listing) -> tuple[Node, str]:
        """With its series. A ticker usually starts with that, but only the event is certain."""
        ticker = listing.reply["event_ticker"].text()
        event = (self._api.get("events", ticker) or _nothing(listing.reply))["event"]
        return event, event["series_ticker"].optional_text() or ticker.partition("-")[0]


def _nothing(beside: Node) -> Node:
    return Node(None, beside.fetched)


def _ticker(market: Node) -> str:
    return market["ticker"].key()


def _listing(market: Node) -> Listing:
    """For a game, `close_time` is a backstop weeks away, which moves up when the game ends."""
    name = VenueName("kalshi", _ticker(market))
    if market["market_type"].optional_text() not in (None, "binary"):
        raise not_binary(name)
    is_open = market["status"].text() in _NOT_YET_CLOSED
    yes_label = market["yes_sub_title"].optional_text()
    rules = [market[key].text() for key in ("rules_primary", "rules_secondary") if market[key]]
    event_ticker = market["event_ticker"]
    close_time = market["close_time"].iso_time()
    expected_at = market["expected_expiration_time"].iso_time()
    may_have_moved = not is_open and market["can_close_early"].value is not False
    return Listing(
        name=name,
        slug=name.key,
        title=market["title"].optional_text() or next(iter(rules), yes_label or name.key),
        rules="\n\n".join(rules) or None,
        yes_label=yes_label or "Yes",
        state="open" if is_open else "closed",
        opened_at=market["open_time"].iso_time(),
        close_at=earliest(close_time, expected_at),
        ended_at=None if is_open else close_time,
        event_id=f"kalshi:event:{event_ticker.key()}" if event_ticker else None,
        url=None,
        reply=market,
        sides=(yes_label,) if yes_label else ("Yes", "No"),
        close_may_have_moved=may_have_moved,
        resolve_by=expected_at if may_have_moved else None,
    )


def _choice_listing(ticker: str, event: Node, members: list[Listing]) -> Listing:
    """Those that are out of the running close early, so the last to close has the schedule."""
    named = [(m.reply["yes_sub_title"].optional_text() or m.title, m) for m in members]
    closed = all(member.state == "closed" for member in members)
    may_have_moved = closed and any(member.close_may_have_moved for member in members)
    return Listing(
        name=VenueName("kalshi", ticker),
        slug=ticker,
        title=event["title"].optional_text() or ticker,
        rules=f"For {named[0][0]}: {members[0].rules}" if members[0].rules else None,
        yes_label="",
        state="closed" if closed else "open",
        opened_at=earliest(*(member.opened_at for member in members)),
        close_at=choices.latest(member.close_at for member in members),
        ended_at=None,
        event_id=f"kalshi:event:{ticker}",
        url=None,
        reply=event,
        sides=(),
        options=choices.options(event, named),
        close_may_have_moved=may_have_moved,
        resolve_by=choices.latest(m.resolve_by for m in members) if may_have_moved else None,
    )


def _known_at(listing: Listing) -> Instant | None:
    """A market closes early because its outcome is known, and settles only later."""
    settled_at = listing.reply["settlement_ts"].iso_time()
    return earliest(listing.ended_at, settled_at) if listing.close_may_have_moved else settled_at


def _payout(market: Node) -> Decimal:
    match market["result"].optional_text():
        case "yes":
            return ONE
        case "no":
            return ZERO
        case "scalar":
            return market["settlement_value_dollars"].price()
    raise market["result"].unexpected("yes, no or scalar")


def _levels(side: Node) -> list[Level]:
    return [(price.price(), count.amount()) for price, count in map(Node.pair, side.items())]


def _standing(quote: Node) -> Decimal | None:
    """A bid of 0, an ask of 1 and a last price of 0 all mean that there is none."""
    price = quote.optional_price()
    return price if price is not None and 0 < price < 1 else None


def _close(candle: Node) -> Decimal | None:
    """Historical candles give dollars as a string in `close`, where older ones gave cents."""
    in_dollars = isinstance(candle["close"].value, str)
    return _standing(candle["close" if in_dollars else "close_dollars"])
