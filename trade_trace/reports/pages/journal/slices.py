"""The slices of `report.compare` that are worth a row, on one scale."""

from collections.abc import Mapping, Sequence
from statistics import median_high
from typing import Any, NamedTuple

from trade_trace.core.ids import seq_of
from trade_trace.core.paging import clip
from trade_trace.memory import notes
from trade_trace.reports.compare.family import Family
from trade_trace.reports.compare.forecast_slices import ForecastSlice
from trade_trace.reports.compare.report import in_order
from trade_trace.store.context import ReadContext

ROWS_SHOWN = 8
_NAME_SHOWN = 80
_LEAST_REACH = 0.001
_HORIZONS = {
    "up_to_1d": "up to a day",
    "up_to_7d": "1 to 7 days",
    "up_to_30d": "7 to 30 days",
    "over_30d": "over 30 days",
}


class SliceRows(NamedTuple):
    rows: Sequence[Mapping[str, Any]]
    total: int


class Slices(NamedTuple):
    groups: Sequence[SliceRows]
    actors: Sequence[str]
    tested: int
    with_verdict: int
    reach: float  # the scale runs this far each side of zero

    def given(self, verdict: str) -> list[Mapping[str, Any]]:
        return [row for group in self.groups for row in group.rows if row["verdict"] == verdict]


def gather(ctx: ReadContext, family: Family[ForecastSlice], events: int) -> Slices:
    groups, with_verdict = [], 0
    for dimension, every in family.slices.items():
        tested = {key: one for key, one in every.items() if one.n}
        if [one.n for one in tested.values()] in ([], [events]):
            continue  # one slice that holds everything would only repeat the verdict
        verdicts = {key: one.verdict(family.bar(dimension)) for key, one in tested.items()}
        rows: list[dict[str, Any]] = [
            {
                "key": key,
                "dimension": dimension.replace("_", " "),
                "name": _name(ctx, dimension, key),
            }
            | tested[key].figures(family.bar(dimension))
            for key in in_order(dimension, tested, verdicts)[:ROWS_SHOWN]
        ]
        decided = {key for key, verdict in verdicts.items() if verdict != "undecided"}
        informed = {row["key"] for row in rows if row["information"]["verdict"] == "informed"}
        with_verdict += len(decided | informed)
        groups.append(SliceRows(rows, len(tested)))
    shown = [row for group in groups for row in group.rows]
    reach = _reach(shown) if shown else _LEAST_REACH
    return Slices(groups, list(family.slices["actor"]), family.size, with_verdict, reach)


def _name(ctx: ReadContext, dimension: str, key: str) -> str:
    if dimension == "horizon":
        return _HORIZONS[key]
    if dimension == "price_band":
        return key.replace("-", " to ")
    return clip(notes.body(ctx, seq_of(key) or 0) if dimension == "lesson" else key, _NAME_SHOWN)


def _reach(rows: Sequence[Mapping[str, Any]]) -> float:
    """Every mean fits, and most intervals. A tiny slice's interval would squash all the others."""
    typical = median_high([max(-row["low"], row["high"]) for row in rows])
    return float(max(_LEAST_REACH, 1.5 * typical, *(1.1 * abs(row["mean_gain"]) for row in rows)))
