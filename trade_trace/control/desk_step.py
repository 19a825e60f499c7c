"""Giving a desk its next bars, or its settlement."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from trade_trace.control import replies, storage
from trade_trace.control.addresses import find_desk
from trade_trace.control.engine.bars import Bar, faults, price_fault
from trade_trace.control.engine.codec import decode
from trade_trace.control.engine.desk import Desk
from trade_trace.core import canonical
from trade_trace.core.errors import invalid
from trade_trace.core.limits import KIB
from trade_trace.core.money import to_decimal
from trade_trace.core.times import LATEST, SECOND, Instant, format_time
from trade_trace.store.context import WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts import models

MAX_EVIDENCE_BYTES = 16 * KIB
CLOCK_SKEW = 5 * SECOND


def step_desk(arguments: models.DeskStepInput, ctx: WriteContext) -> models.DeskStepOutput:
    if "bars" not in arguments and "settlement" not in arguments:
        raise invalid("bars", "give bars, or settlement, or both.")
    runtime = storage.run(ctx, find_desk(ctx.db, arguments))
    desk = runtime.desk
    storage.require_open(desk)
    offered = arguments.get("bars", [])
    rows = ((row, _read_bar(row, given)) for row, given in enumerate(offered, start=1))
    bars = new_bars(ctx, desk, rows, _refuse_bar)
    settlement = read_settlement(desk, arguments)

    # On a live desk the earlier bars are past, and acting on them now would be hindsight.
    history_only = max(len(bars) - 1, 0) if desk.settings.clock == "journal" else 0
    for place, bar in enumerate(bars):
        runtime.step(bar, call_strategies=place >= history_only)
    if settlement is not None:
        runtime.settle(settlement)
    storage.save(ctx, desk)
    return replies.progress(desk, offered=len(offered), history_only=history_only)


def new_bars(
    ctx: WriteContext,
    desk: Desk,
    rows: Iterable[tuple[int, Bar]],
    refuse: Callable[[int, str, str], Exception],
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


def _read_bar(row: int, given: Mapping[str, Any]) -> Bar:
    if canonical.size(given.get("evidence")) > MAX_EVIDENCE_BYTES:
        raise _refuse_bar(row, "evidence", f"passes the limit of {MAX_EVIDENCE_BYTES // KIB} KiB")
    if "book" in given:
        given = {**given, "book": {"bids": [], "asks": [], **given["book"]}}
    return decode(Bar, given)


def _refuse_bar(row: int, column: str, fault: str) -> Exception:
    message = f"row {row}: {column} {fault}. No bar was stored."
    return invalid(f"bars[{row - 1}].{column}", message, row=row, column=column)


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
