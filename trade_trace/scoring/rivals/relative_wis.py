"""Rivals' stated quantiles, compared as forecast hubs do: by the ratio of their summed losses."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import isfinite
from statistics import geometric_mean

from trade_trace.scoring.numeric import Numeric
from trade_trace.scoring.quantiles import pinball
from trade_trace.scoring.yes_no import present

Losses = dict[float, float]  # by level


def relative_wis(answers: Mapping[str, Sequence[Numeric]]) -> dict[str, tuple[int, float]]:
    """For each entrant that met a rival: on how many questions, and its loss as a multiple.

    Two are compared within one unit, on the levels that both stated, so that stating only easy
    levels cannot pay. The multiple is the geometric mean of an entrant's ratios to each rival and
    to itself, and of that over its units.
    """
    totals: dict[tuple[str | None, str, str], float] = defaultdict(float)
    met: dict[str, set[str]] = defaultdict(set)
    for (market, unit), stated in _by_question(answers).items():
        for (one, own), (other, theirs) in combinations(stated, 2):
            if one != other and (levels := own.keys() & theirs.keys()):
                for key, rival, losses in ((one, other, own), (other, one, theirs)):
                    totals[unit, key, rival] += sum(map(losses.__getitem__, levels)) / len(levels)
                    met[key].add(market)
    ratios: dict[str, dict[str | None, list[float]]] = defaultdict(dict)
    for (unit, key, rival), total in totals.items():
        ratios[key].setdefault(unit, [1.0]).append(_ratio(total, totals[unit, rival, key]))
    return {
        key: (len(met[key]), geometric_mean(map(geometric_mean, by_unit.values())))
        for key, by_unit in ratios.items()
    }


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
