"""Polymarket's history knows a market by its title alone, and a title can come round again.

A buy after the market has paid out, or of a third side, is on a new market: "Title #2".
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from trade_trace.core.times import LATEST, Instant
from trade_trace.files.batches import binding, entry_repeats
from trade_trace.files.batches.batch import Batch
from trade_trace.files.statements.rows import settles
from trade_trace.journal import markets, resolutions
from trade_trace.journal.side_names import YES_NO, side_of
from trade_trace.store.context import ReadContext

LONGEST_TITLE = binding.LONGEST_NAME - len(" #1000000")


@dataclass
class _Round:
    name: str
    first_at: Instant
    ended_at: Instant = LATEST
    sides: list[str] = field(default_factory=list)

    def fits(self, side: str) -> bool:
        return len(self.sides) < len(YES_NO) or side_of(self.sides, side) is not None


def tell_apart(batch: Batch, ctx: ReadContext) -> None:
    batch.move_rows(
        (place, name)
        for title in batch.market_names()
        for place, name in _names(batch, title, list(_recorded(ctx, title)))
        if name != title
    )


def _names(batch: Batch, title: str, rounds: list[_Round]) -> Iterator[tuple[int, str]]:
    for place, values in batch.new_on_market(title):
        at, side = values["timestamp"], values.get("side", "yes")
        current = _current(rounds, values)
        if current is None and (rounds or values["type"] == "EXECUTED"):
            rounds.append(current := _Round(_name(title, len(rounds) + 1), at))
        if current is None:
            continue
        if settles(values):
            current.ended_at = min(current.ended_at, at)
        elif side_of(current.sides, side) is None:
            current.sides.append(side)
        yield place, current.name


def _current(rounds: list[_Round], values: Mapping[str, Any]) -> _Round | None:
    """The latest that has begun, or else the next to begin. A buy passes over those that ended."""
    at, is_buy = values["timestamp"], values["type"] == "EXECUTED"
    side = "yes" if settles(values) else values["side"]
    fitting = [one for one in rounds if one.fits(side) and not (is_buy and one.ended_at < at)]
    begun = [one for one in fitting if one.first_at <= at]
    return begun[-1] if begun else next(iter(fitting), None)


def _recorded(ctx: ReadContext, title: str) -> Iterator[_Round]:
    for number in count(1):
        name = _name(title, number)
        if (market := markets.find(ctx, name)) is None:
            return
        trades = entry_repeats.on_market(ctx, market, entry_repeats.ACTUAL_FILLS)
        times = [one.visible_at for one in trades] or [market.visible_at]
        ended = resolutions.in_force(ctx.db, market.id, LATEST)
        is_over = ended and ended.status == "final"
        ended_at = max(ended.known_at, *times) if ended and is_over else LATEST
        yield _Round(name, min(times), ended_at, market.sides)


def _name(title: str, number: int) -> str:
    return title if number == 1 else f"{title} #{number}"
