"""An entry's own scores, cut into fifths of whatever scale the caller uses."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise

from trade_trace.reports.money.entry_rows import Entries, EntryResult

SCORES = ("signal", "ai", "risk", "memory", "strategy", "execution", "final")
_SCORED = "SELECT DISTINCT scored_in FROM {} WHERE scored_in IS NOT NULL"


class ScoreBands:
    """A score's scale is the least of 1, 10, 100... that holds it for every entry."""

    def __init__(self, entries: Entries) -> None:
        self._ctx = entries.scope.ctx
        scales = dict.fromkeys(SCORES, 1)
        for (source,) in entries.scope.query(_SCORED):
            for name, value in self._scores(source):
                while scales[name] < abs(value):
                    scales[name] *= 10
        self._edges = {
            name: [scale * fifth / 5 for fifth in range(-5, 6)] for name, scale in scales.items()
        }

    def names(self, score: str) -> list[str]:
        """Lowest first."""
        bands = pairwise(self._edges[score])
        return [f"{low:g}{' to ' if low < 0 else '-'}{high:g}" for low, high in bands]

    def of(self, entries: Iterable[EntryResult]) -> dict[str, list[tuple[int, str]]]:
        """By score. An entry with none has its parent's: it is the proposal that gets scored."""
        names = {name: self.names(name) for name in SCORES}
        found: dict[str, list[tuple[int, str]]] = {name: [] for name in SCORES}
        for one in entries:
            for name, value in self._scores(one.scored_in) if one.scored_in else ():
                band = bisect_right(self._edges[name][1:-1], value)
                found[name].append((one.seq, names[name][band]))
        return found

    def _scores(self, seq: int) -> Iterator[tuple[str, float]]:
        given = self._ctx.event(seq).payload["scores"]
        return ((name, given[name]) for name in SCORES if given.get(name) is not None)
