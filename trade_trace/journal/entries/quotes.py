"""The prices in an entry's `market_snapshot`, which is otherwise the caller's own JSON."""

from collections.abc import Mapping
from decimal import Decimal, InvalidOperation
from typing import Any

from trade_trace.core.money import to_decimal, to_number
from trade_trace.core.times import format_time
from trade_trace.journal.snapshots import Snapshot
from trade_trace.scoring.fills import Level, OrderBook, Quote
from trade_trace.store.context import ReadContext

_AMOUNTS = ("price", "bid", "ask", "volume", "liquidity")
_SIZES = ("size", "quantity", "qty", "amount")
_LARGEST = Decimal("1e15")
SMALLEST = Decimal("1e-18")


def freeze(ctx: ReadContext, snapshot: Snapshot) -> dict[str, Any]:
    """A stored snapshot as a `market_snapshot`."""
    stored = ctx.event(snapshot.seq).payload
    frozen: dict[str, Any] = {name: to_number(stored[name]) for name in _AMOUNTS if name in stored}
    if snapshot.mid is not None:
        frozen.setdefault("price", to_number(snapshot.mid))
    if "book" in stored:
        frozen["book"] = {
            side: [list(map(to_number, level)) for level in levels]
            for side, levels in stored["book"].items()
        }
    if "indicators" in stored:
        frozen["indicators"] = stored["indicators"]
    return frozen | {"captured_at": format_time(snapshot.captured_at)}


def read(frozen: Mapping[str, Any]) -> Quote:
    """Whatever is not shaped like a price, a volume or a book is passed over."""
    book = frozen.get("book")
    sides = [_levels(book.get(side)) for side in ("bids", "asks")] if isinstance(book, dict) else []
    return Quote(
        last=amount(frozen.get("price")),
        bid=amount(frozen.get("bid")),
        ask=amount(frozen.get("ask")),
        volume=amount(frozen.get("volume")),
        book=OrderBook(*sides) if any(sides) else None,
    )


def with_levels_as_pairs(frozen: Mapping[str, Any]) -> Mapping[str, Any]:
    """A book as a venue sends it, with levels such as `{"price": "0.52", "size": "50"}`."""
    book = frozen.get("book", frozen)
    if not isinstance(book, dict):
        return frozen
    sides = {side: book[side] for side in ("bids", "asks") if isinstance(book.get(side), list)}
    pairs = {side: list(map(_as_pair, levels)) for side, levels in sides.items()}
    if book is frozen:
        return {**frozen, "book": pairs} if pairs else frozen
    return {**frozen, "book": book | pairs}


def _as_pair(level: Any) -> Any:
    if not isinstance(level, dict) or "price" not in level:
        return level
    return next(([level["price"], level[name]] for name in _SIZES if name in level), level)


def amount(value: Any) -> Decimal | None:
    """A number that is not negative, or its text."""
    try:
        number = to_decimal(value)
        return number if number == 0 or SMALLEST <= number <= _LARGEST else None
    except InvalidOperation:
        return None


def _levels(levels: Any) -> tuple[Level, ...]:
    if not isinstance(levels, list):
        return ()
    pairs = (map(amount, level) for level in levels if isinstance(level, list) and len(level) == 2)
    return tuple((price, depth) for price, depth in pairs if price is not None and depth)
