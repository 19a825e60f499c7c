"""Forecasts that look like one question under several ids, and so would count several times."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from itertools import pairwise

from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.units import Unit

# Two questions can have the same figures by chance, but hardly the same words.
_FEWEST_BY_FIGURES = 5


def count_copies(units: Iterable[Unit], titles: Mapping[str, str]) -> int:
    """Units begun before another was over, with its outcome, and its title or all its figures."""
    by_title: dict[Hashable, list[Forecast]] = defaultdict(list)
    by_figures: dict[Hashable, list[Forecast]] = defaultdict(list)
    for unit in units:
        one = unit.markets[0]
        by_figures[repr((one.p, one.q)), one.deadline].append(one)
        if title := titles.get(one.market):
            by_title[" ".join(title.casefold().split()), repr(one.y)].append(one)
    alike = [
        group
        for group in by_figures.values()
        if len(group) >= _FEWEST_BY_FIGURES and all(one.y == group[0].y for one in group)
    ]
    return len(
        {
            later.seq
            for group in (*by_title.values(), *alike)
            for earlier, later in pairwise(group)
            if not (earlier.is_due(later.at) and earlier.outcome_known_to(later))
        }
    )
