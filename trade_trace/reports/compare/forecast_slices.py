"""The whole family of slices of forecasts, each judged against the market."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from trade_trace.core.times import Instant
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common import verdicts
from trade_trace.reports.compare import labels
from trade_trace.reports.compare.family import Family
from trade_trace.scoring import slices
from trade_trace.scoring.forecasts import Forecast, Forecaster, count_by_forecaster
from trade_trace.scoring.slices import Thresholds
from trade_trace.scoring.standing import Standing
from trade_trace.scoring.units import Selection, Status, select
from trade_trace.scoring.verdict import Judgement, judge
from trade_trace.store.context import ReadContext

# Each of these has its own first forecast on a market. Any other slice shares the journal's.
FORECASTERS = ("actor", "model", "variant")
_DERIVED = {"horizon": slices.horizon, "price_band": slices.price_band}
DIMENSIONS = (*labels.DIMENSIONS, *_DERIVED)
_COUNTS: tuple[Status, ...] = ("counted", "missing", "not_due")


@dataclass(frozen=True, slots=True)
class ForecastSlice:
    forecasts: Sequence[Forecast]
    as_of: Instant
    judgement: Judgement

    @classmethod
    def of(cls, ctx: ReadContext, forecasts: Sequence[Forecast]) -> ForecastSlice:
        return cls(forecasts, ctx.now, judge(select(forecasts, ctx.now)))

    def selection(self) -> Selection:
        """Made again for the few slices that are shown: those of a whole family would be large."""
        return select(self.forecasts, self.as_of)

    @property
    def n(self) -> int:
        return self.judgement.n

    def verdict(self, thresholds: Thresholds) -> str:
        return self.judgement.verdict(thresholds.better, thresholds.worse)

    def record_ids(self) -> list[str]:
        """Those that the verdict rests on or waits for, newest first."""
        selection = self.selection()
        members = selection.judged + selection.by_status["not_due"]
        return [one.id for one in sorted(members, key=attrgetter("at", "seq"), reverse=True)]

    def figures(self, thresholds: Thresholds) -> dict[str, Any]:
        selection = self.selection()
        counts: dict[str, int] = {name: len(selection.by_status[name]) for name in _COUNTS}
        imported = forecast_rows.count_imported(selection.judged)
        fields = verdicts.verdict_fields(self.judgement, thresholds)
        standing = Standing.of_slice(selection, self.as_of, thresholds.strict)
        return {
            "verdict": fields["verdict"],
            **verdicts.confirmation_fields(standing, fields["verdict"]),
            "information": verdicts.information_fields(standing, thresholds.strict),
            **fields,
            **counts,
            "imported": imported,
        }


def family(ctx: ReadContext, forecasts: Sequence[Forecast]) -> Family[ForecastSlice]:
    found: dict[str, dict[str, ForecastSlice]] = {dimension: {} for dimension in DIMENSIONS}
    for dimension, key, members in _groups(ctx, forecasts):
        found[dimension][key] = ForecastSlice.of(ctx, members)
    tested = {by: [one.judgement for one in some.values() if one.n] for by, some in found.items()}
    tests = [one for some in tested.values() for one in some]
    imported = forecast_rows.count_imported(one for one in forecasts if one.selected)
    # Most slices then hold whoever wrote first, which must not move a forecaster's own bar.
    apart = tested if _has_rivals(forecasts) else {}
    own = {by: Thresholds.for_family(some, len(tests)) for by, some in apart.items()}
    return Family(found, len(tests), Thresholds.for_family(tests), imported, own)


def may_mix(dimension: str, found: Collection[ForecastSlice]) -> bool:
    """Whether these slices can depend on which of several forecasters wrote first."""
    if dimension not in FORECASTERS:
        return bool(found)
    return any(len(count_by_forecaster(one.forecasts)) > 1 for one in found)


def _has_rivals(forecasts: Sequence[Forecast]) -> bool:
    answers = set(map(attrgetter("market", *Forecaster._fields), forecasts))
    return len(answers) > len({one.market for one in forecasts})


def _groups(
    ctx: ReadContext, forecasts: Sequence[Forecast]
) -> Iterator[tuple[str, str, list[Forecast]]]:
    every = {one.seq: one for one in forecasts}
    revisions = {one.seq for one in select(forecasts, ctx.now).by_status["revision"]}
    firsts = {one.seq: one for one in forecasts if one.selected and one.seq not in revisions}
    for dimension in DIMENSIONS:
        if derive := _DERIVED.get(dimension):
            groups = labels.group(firsts, ((seq, derive(one)) for seq, one in firsts.items()))
        else:
            members = every if dimension in FORECASTERS else firsts
            groups = labels.group(members, labels.load(ctx, "forecast", dimension))
        for key, group in groups.items():
            if any(one.selected for one in group):
                yield dimension, key, sorted(group, key=attrgetter("at", "seq"))
