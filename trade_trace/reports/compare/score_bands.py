"""An entry's own scores, cut into fifths of whatever scale the caller uses."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import pairwise

from trade_trace.reports.money.entry_rows import EntryResult
from trade_trace.store.context import ReadContext

SCORES = ("signal", "ai", "risk", "memory", "strategy", "execution", "final")


def load(ctx: ReadContext, entries: Iterable[EntryResult]) -> dict[int, dict[str, float | None]]:
    """An entry with no scores has its parent's: it is the proposal that gets scored."""
    scored = ((one.seq, one.scored_in) for one in entries)
    return {seq: ctx.event(source).payload["scores"] for seq, source in scored if source}


def bands(scores: Mapping[int, Mapping[str, float | None]], name: str) -> list[tuple[int, str]]:
    """Lowest first. The scale is the least of 1, 10, 100... that holds every score."""
    ranked = sorted((v, seq) for seq, own in scores.items() if (v := own.get(name)) is not None)
    scale, largest = 1, max((abs(value) for value, _ in ranked), default=0)
    while scale < largest:
        scale *= 10
    edges = [scale * fifth / 5 for fifth in range(-5, 6)]
    names = [f"{low:g}{' to ' if low < 0 else '-'}{high:g}" for low, high in pairwise(edges)]
    return [(seq, names[bisect_right(edges[1:-1], value)]) for value, seq in ranked]
