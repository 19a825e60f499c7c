"""What an entrant spent on a question."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from typing import Any

from trade_trace.journal.forecasting import workings
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.sums import Mean
from trade_trace.store.context import ReadContext

Spent = Sequence[float | None]  # in the order of `workings.COST_FIELDS`


def by_seq(ctx: ReadContext, forecasts: Sequence[Forecast], *, so_far: bool) -> dict[int, Spent]:
    """`so_far` adds what the forecaster had already spent on the market."""
    theirs = workings.COSTS.where_among("seq", [one.seq for one in forecasts])
    rows = ctx.query(f"SELECT {', '.join(workings.COST_FIELDS)}, seq FROM {theirs}", theirs)
    spent: dict[int, Spent] = {row[-1]: row for row in rows}
    totals: dict[tuple[Any, ...], list[Spent]] = defaultdict(list)
    for one in forecasts if so_far and spent else ():
        own = totals[one.market, one.forecaster]
        if one.seq in spent:
            own.append(spent[one.seq])
        if own:
            own[:] = [own[0] if len(own) == 1 else list(map(_total, *own))]
            spent[one.seq] = own[0]
    return spent


class Spending:
    """Each mean is over the answers that state that figure, scored or not."""

    def __init__(self) -> None:
        self._means, self._n = {name: Mean() for name in workings.COST_FIELDS}, 0

    def add(self, answers: Iterable[Forecast], spent: Mapping[int, Spent]) -> None:
        rows = [spent[one.seq] for one in answers if one.seq in spent]
        self._n += len(rows)
        for mean, column in zip(self._means.values(), zip(*rows, strict=False), strict=False):
            mean.add([value for value in column if value is not None])

    def per_question(self) -> dict[str, Any]:
        return {name: mean.value for name, mean in self._means.items()} | {"n_costed": self._n}


def _total(*values: float | None) -> float | None:
    stated = [value for value in values if value is not None]
    return fsum(stated) if stated else None
