"""What an entrant spent on a question."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import fsum
from typing import Any

from trade_trace.journal.forecasting import workings
from trade_trace.scoring.calibration import mean
from trade_trace.scoring.forecasts import Forecast
from trade_trace.store.context import ReadContext

Spent = Sequence[float | None]  # in the order of `workings.COST_FIELDS`


class ForecastCosts:
    """`earlier` are the forecasts that led up to an answer, whose cost is part of it."""

    def __init__(self, ctx: ReadContext, earlier: Iterable[Forecast] = ()) -> None:
        rows = ctx.query(f"SELECT {', '.join(workings.COST_FIELDS)}, seq FROM {workings.COSTS}")
        self._spent: dict[int, Spent] = {row[-1]: row for row in rows}
        so_far: dict[tuple[Any, ...], list[Spent]] = defaultdict(list)
        for one in earlier if self._spent else ():
            own = so_far[one.market, one.actor, one.model, one.variant]
            if one.seq in self._spent:
                own.append(self._spent[one.seq])
            if own:
                own[:] = [own[0] if len(own) == 1 else list(map(_total, *own))]
                self._spent[one.seq] = own[0]

    def per_question(self, answers: Iterable[Forecast]) -> dict[str, Any]:
        """Each mean is over the answers that state that figure, scored or not."""
        spent = [own for one in answers if (own := self._spent.get(one.seq))]
        return {
            name: mean([value for own in spent if (value := own[place]) is not None])
            for place, name in enumerate(workings.COST_FIELDS)
        } | {"n_costed": len(spent)}


def _total(*values: float | None) -> float | None:
    stated = [value for value in values if value is not None]
    return fsum(stated) if stated else None
