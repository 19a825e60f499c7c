"""The terms that a forecast is judged on: what counts as a price, and as a deadline."""

from decimal import Decimal

from trade_trace.core.money import to_decimal
from trade_trace.core.times import Instant

WIDEST_SPREAD = Decimal("0.10")


def is_wide(bid: float | Decimal | None, ask: float | Decimal | None) -> bool:
    """Such a book is no price: 0.01 bid and 0.99 asked does not say that the chance is even."""
    if bid is None or ask is None:
        return False
    return to_decimal(ask) - to_decimal(bid) > WIDEST_SPREAD


def deadline(close_at: Instant | None, resolve_by: Instant | None) -> Instant | None:
    """When a question's outcome falls due: the later of the two times that it has."""
    return max((time for time in (close_at, resolve_by) if time is not None), default=None)


def deadline_from(
    made_at: Instant, close_at: Instant | None, resolve_by: Instant | None
) -> Instant | None:
    """A forecast's deadline. One made when forecasting had stopped has only a passed one."""
    has_closed = close_at is not None and close_at <= made_at
    return close_at if has_closed else deadline(close_at, resolve_by)
