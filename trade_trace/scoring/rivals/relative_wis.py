"""Rivals' stated quantiles, compared as forecast hubs do: by the ratio of their summed losses."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import permutations
from math import fsum, isfinite
from statistics import geometric_mean

from trade_trace.scoring.numeric import Numeric
from trade_trace.scoring.quantiles import pinball
from trade_trace.scoring.sums import exact_sum
from trade_trace.scoring.yes_no import present

Losses = dict[float, float]  # by level


class RelativeWis:
    """Two are compared within one unit, on the levels that both stated, so that stating only easy
    levels cannot pay."""

    def __init__(self) -> None:
        self._totals = defaultdict[tuple[str, str], Counter[str | None]](Counter)  # by unit
        self._questions = Counter[str]()

    def add(self, answers: Mapping[str, Sequence[Numeric]]) -> None:
        """Whole markets."""
        means, met = defaultdict(list), set()
        for (market, unit), stated in _by_question(answers).items():
            for (key, own), (rival, theirs) in permutations(stated, 2):
                if key != rival and (levels := own.keys() & theirs.keys()):
                    means[key, rival, unit].append(fsum(map(own.__getitem__, levels)) / len(levels))
                    met.add((key, market))
        for (key, rival, unit), losses in means.items():
            self._totals[key, rival][unit] += exact_sum(losses)
        self._questions.update(key for key, _ in met)

    def ratio(self, key: str, rival: str) -> float | None:
        """Of their summed losses: the geometric mean over the units in which they met."""
        ratios = self._ratios(key, rival)
        return geometric_mean(ratios.values()) if ratios else None

    def by_entrant(self) -> dict[str, tuple[int, float]]:
        """For each that met a rival: on how many questions, and its loss as a multiple.

        The multiple is the geometric mean of its ratios to each rival and to itself, and of that
        over its units.
        """
        ratios: dict[str, dict[str | None, list[float]]] = defaultdict(dict)
        for key, rival in self._totals:
            for unit, ratio in self._ratios(key, rival).items():
                ratios[key].setdefault(unit, [1.0]).append(ratio)
        return {
            key: (self._questions[key], geometric_mean(map(geometric_mean, by_unit.values())))
            for key, by_unit in ratios.items()
        }

    def _ratios(self, key: str, rival: str) -> dict[str | None, float]:
        own = self._totals.get((key, rival), Counter())
        return {unit: _ratio(total, self._totals[rival, key][unit]) for unit, total in own.items()}


def _by_question(
    answers: Mapping[str, Sequence[Numeric]],
) -> dict[tuple[str, str | None], list[tuple[str, Losses]]]:
    stated = defaultdict(list)
    for key, own in answers.items():
        for one in own:
            if one.p.quantiles and isfinite(value := present(one.y)):
                losses = {pair[0]: pinball([pair], value) for pair in one.p.quantiles}
                stated[one.market, one.p.unit].append((key, losses))
    return stated


def _ratio(own: float, rival: float) -> float:
    """A perfect score counts as a millionth of the other's, so that the ratio is finite."""
    floor = max(own, rival) * 1e-6
    return max(own, floor) / max(rival, floor) if floor else 1.0
