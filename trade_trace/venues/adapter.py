"""What every venue answers, in the journal's terms. Each price is that of the YES side."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal, NamedTuple, Protocol

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.times import Instant
from trade_trace.journal.side_names import fold
from trade_trace.journal.venue_names import VenueName
from trade_trace.scoring.fills import Level
from trade_trace.venues.replies import Fetched, Node

BOOK_DEPTH = 20
MAX_CHOICES = 20

Stage = Literal["open", "closed", "proposed", "disputed"]


@dataclass(frozen=True)
class TakerFee:
    """A taker pays shares * rate * (price * (1 - price)) ** exponent."""

    rate: Decimal
    exponent: Decimal

    @property
    def plain_rate(self) -> Decimal | None:
        """As the journal's `fee_rate`, whose formula has no exponent."""
        return self.rate if self.exponent == 1 or self.rate == 0 else None


class Option(NamedTuple):
    name: str
    member: Listing | None  # the yes/no market that pays if it wins; an added Other has none


@dataclass(frozen=True)
class Listing:
    name: VenueName  # by the venue's own id
    slug: str | None
    title: str
    rules: str | None
    yes_label: str
    state: Literal["open", "closed"]
    opened_at: Instant | None
    close_at: Instant | None  # the schedule, unless `close_may_have_moved`
    ended_at: Instant | None  # when trading did stop
    event_id: str | None
    url: str | None
    reply: Node = field(repr=False)
    other_keys: tuple[str, ...] = ()
    mechanism: Literal["clob", "amm"] = "clob"
    taker_fee: TakerFee | None = None
    close_may_have_moved: bool = False  # some venues write an early end over the schedule
    resolve_by: Instant | None = None  # what is then left of the schedule
    sides: tuple[str, ...] = ("Yes", "No")  # YES first; Kalshi names only that
    yes_index: int = 0  # of YES in the venue's own lists
    options: tuple[Option, ...] = ()  # of a choice question, which has no sides

    @property
    def question_type(self) -> Literal["binary", "choice"]:
        return "choice" if self.options else "binary"

    @property
    def option_names(self) -> list[str]:
        return [option.name for option in self.options]

    def with_yes(self, side: str) -> Listing:
        """Turned round, if that is the name of the other side."""
        if len(self.sides) < 2 or fold(side) != fold(self.sides[1]):
            return self
        no, yes = self.sides
        return replace(self, yes_label=yes, sides=(yes, no), yes_index=1 - self.yes_index)


@dataclass(frozen=True)
class VenueQuote:
    """Only a market maker states a `price`. What a bid and an ask are worth, the journal says."""

    fetched: Fetched
    price: Decimal | None = None
    bid: Decimal | None = None
    ask: Decimal | None = None
    bids: tuple[Level, ...] = ()
    asks: tuple[Level, ...] = ()
    volume: Decimal | None = None
    liquidity: Decimal | None = None


@dataclass(frozen=True)
class Final:
    """A result that the venue will pay on. `payout` is per YES share; None when cancelled."""

    payout: Decimal | None
    resolved_at: Instant | None
    fetched: Fetched
    winner: str | None = None  # of a choice question, which has no payout

    @property
    def outcome(self) -> str:
        if self.payout is None:
            return self.winner or "void"
        if self.payout == 1:
            return "yes"
        return "no" if self.payout == 0 else "split"


@dataclass(frozen=True)
class Pending:
    """No final result. `stage` is in our words, never the venue's."""

    stage: Stage


@dataclass(frozen=True)
class Window:
    since: Instant
    until: Instant
    step: int


@dataclass(frozen=True)
class PricePoint:
    at: Instant
    price: Decimal
    fetched: Fetched


class Adapter(Protocol):
    def listing(self, key: str) -> Listing:
        """Find a yes/no market or a choice question by any of its ids or slugs."""

    def quote(self, listing: Listing) -> VenueQuote:
        """The price of an open yes/no market now."""

    def result(self, listing: Listing) -> Final | Pending: ...

    def history(self, listing: Listing, window: Window) -> Iterable[PricePoint]:
        """Past prices in any order. They may be denser than the window, or spill over it."""


def book_quote(
    book: Node,
    bids: Iterable[Level],
    asks: Iterable[Level],
    volume: Decimal | None,
    liquidity: Decimal | None = None,
) -> VenueQuote:
    """Venues disagree with their own documents on the order of a book, so none is trusted."""
    best_bids = tuple(sorted(filter(_is_order, bids), reverse=True)[:BOOK_DEPTH])
    best_asks = tuple(sorted(filter(_is_order, asks))[:BOOK_DEPTH])
    bid = best_bids[0][0] if best_bids else None
    ask = best_asks[0][0] if best_asks else None
    if bid is not None and ask is not None and bid > ask:
        raise book.unexpected("a book whose bids are below its asks")
    return VenueQuote(book.fetched, None, bid, ask, best_bids, best_asks, volume, liquidity)


def _is_order(level: Level) -> bool:
    price, quantity = level
    return 0 < price < 1 and quantity > 0


def earliest(*times: Instant | None) -> Instant | None:
    return min((time for time in times if time is not None), default=None)


def only_market(name: VenueName, markets: list[Node], key_of: Callable[[Node], str]) -> Node:
    """An event's name will do for its market when it has just one."""
    if not markets:
        raise unknown_market(name)
    if len(markets) == 1:
        return markets[0]
    raise invalid(
        "market_id",
        f"names an event of {len(markets)} markets. Name one of them; `allowed` lists some.",
        value=str(name),
        allowed=[f"{name.venue}:{key_of(market)}" for market in markets[:MAX_CHOICES]],
    )


def unknown_market(name: VenueName) -> TradeTraceError:
    return TradeTraceError(
        "NOT_FOUND",
        f"market_id: {name.venue} has no market {name.key!r}. "
        "Check the id, or give the address of the market's page.",
        field="market_id",
        value=str(name),
    )


def not_binary(name: VenueName) -> TradeTraceError:
    return TradeTraceError(
        "UNSUPPORTED_CAPABILITY",
        f"{name} is not a yes-or-no market, or a choice with one winner. Forecast it under "
        "a name of your own, with forecast.add or forecast.add_numeric, and resolve that yourself.",
        capability="non_binary_market",
        venue=name.venue,
    )
