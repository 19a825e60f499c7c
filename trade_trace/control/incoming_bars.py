"""Which of the bars that a caller offers are new to a desk, and which are refused."""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Any

from trade_trace.control import storage
from trade_trace.control.engine.bars import Bar, faults, price_fault
from trade_trace.control.engine.desk import Desk
from trade_trace.core.errors import invalid
from trade_trace.core.money import to_decimal
from trade_trace.core.times import LATEST, SECOND, Instant, format_time
from trade_trace.store.context import ReadContext

CLOCK_SKEW = 5 * SECOND

Refuse = Callable[[int, str, str], Exception]


def new_bars(
    ctx: ReadContext,
    desk: Desk,
    rows: Iterable[tuple[int, Bar]],
    refuse: Refuse,
) -> list[Bar]:
    """The bars that the desk lacks. The first bad row raises `refuse(row, column, fault)`."""
    new: dict[Instant, Bar] = {}
    last_ts = desk.reading.bar.ts if desk.reading else None
    for row, bar in rows:
        if last_ts is not None and bar.ts <= last_ts:
            if bar == (new.get(bar.ts) or storage.stored_bar(ctx.db, desk.id, bar.ts)):
                continue
            fault: str | None = (
                f"is not later than the last bar, {format_time(last_ts)}, and is no exact repeat "
                "of a stored one. Send bars oldest first; a stored bar cannot be changed"
            )
        else:
            fault = _time_fault(desk, bar.ts)
        if fault:
            raise refuse(row, "ts", f"{format_time(bar.ts)} {fault}")
        for column, fault in faults(bar, desk.settings.price_kind):
            raise refuse(row, column, fault)
        new[bar.ts], last_ts = bar, bar.ts
    return list(new.values())


def read_settlement(desk: Desk, arguments: Mapping[str, Any]) -> Decimal | None:
    if "settlement" not in arguments:
        return None
    price = to_decimal(arguments["settlement"])
    if price and (fault := price_fault(price, desk.settings.price_kind)):
        raise invalid("settlement", f"{fault}.", value=arguments["settlement"])
    return price


def _time_fault(desk: Desk, ts: Instant) -> str | None:
    start_at, now = desk.settings.start_at, desk.state.now
    if start_at is not None and ts < start_at:
        return f"is before the desk's start_at, {format_time(start_at)}"
    if desk.settings.clock == "journal" and ts > now + CLOCK_SKEW:
        return (
            f"is more than 5 s ahead of the journal's clock, {format_time(now)}. "
            "Send a bar once it has closed"
        )
    return "is past the year 8999" if ts >= LATEST else None
