"""The whole family of slices of forecasts, each judged against the market."""

from __future__ import annotations

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from operator import attrgetter
from statistics import fmean
from typing import TYPE_CHECKING, Any

from trade_trace.core.times import Instant
from trade_trace.journal import filters, records
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common import verdicts
from trade_trace.reports.compare import labels
from trade_trace.reports.compare.family import Family
from trade_trace.scoring import slices
from trade_trace.scoring.forecasts import Forecast, Forecaster, Part, count_by_forecaster
from trade_trace.scoring.rivals.meetings import by_forecaster
from trade_trace.scoring.slices import SharedTerms, Thresholds
from trade_trace.scoring.standing import Standing
from trade_trace.scoring.units import Selection, select
from trade_trace.scoring.verdict import Gains, Judgement, Weighing
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter

# Each of these has its own first forecast on a market. Any other slice shares the journal's.
FORECASTERS = ("actor", "model", "variant")
_DERIVED = {"horizon": slices.horizon, "price_band": slices.price_band}
DIMENSIONS = (*labels.DIMENSIONS, *_DERIVED)
_COUNTS = ("counted", "missing", "not_due", "imported")
_SEQ = attrgetter("seq")


class ForecastSlice:
    """It keeps its forecasts' seqs alone. Only a slice that is shown has to `read` them again."""

    def __init__(self, ctx: ReadContext, read: Callable[[Sequence[int]], list[Forecast]]) -> None:
        self._ctx, self._read = ctx, read
        self._weighing = Weighing()
        self._parts: list[tuple[Instant, array[int]]] = []
        self._listed = array("I")

    def add(self, part: Part, seqs: Iterable[int], terms: SharedTerms) -> None:
        """`seqs` are what `read` needs to give this part's forecasts."""
        selection = select(part.forecasts, self._ctx.now)
        self._weighing.add(terms.of(selection.due))
        self._listed.extend(map(_SEQ, selection.judged + selection.by_status["not_due"]))
        if not self._parts or len(self._parts[-1][1]) >= filters.MARKETS_AT_ONCE:
            self._parts.append((part.begins, array("I")))
        self._parts[-1][1].extend(seqs)

    def selections(self) -> Iterator[tuple[Instant, Selection]]:
        for begins, seqs in self._parts:
            yield begins, select(self._read(seqs), self._ctx.now)

    @cached_property
    def judgement(self) -> Judgement:
        """Once every part has been added."""
        return self._weighing.judgement()

    @property
    def n(self) -> int:
        return self._weighing.n

    def verdict(self, thresholds: Thresholds) -> str:
        return self.judgement.verdict(thresholds.better, thresholds.worse)

    def record_ids(self) -> Iterator[str]:
        """Those that the verdict rests on or waits for, newest first."""
        listed = records.ALL.where_among("seq", self._listed)
        query = f"SELECT id FROM {listed} ORDER BY visible_at DESC, seq DESC"
        return (record_id for (record_id,) in self._ctx.query(query, listed))

    def figures(self, thresholds: Thresholds) -> dict[str, Any]:
        fields = verdicts.verdict_fields(self.judgement, thresholds)
        test = verdicts.guarded_test(fields["verdict"])
        standing = Standing.of_slice(self.selections(), test, self._ctx.now, thresholds.strict)
        counts = standing.tally.counts
        return {
            "verdict": fields["verdict"],
            **verdicts.confirmation_fields(standing, fields["verdict"]),
            "information": verdicts.information_fields(standing, thresholds.strict),
            **fields,
            "worst_gain": self._worst_gain() if counts["missing"] else fields["mean_gain"],
            **{name: counts[name] for name in _COUNTS},
        }

    def _worst_gain(self) -> float:
        parts = (Gains.of_units(some.due) for _, some in self.selections())
        return fmean(gain for part in parts for gain in part.at_least)


class Slicer:
    """Shares out each part of the journal among the slices of every dimension."""

    def __init__(self, ctx: ReadContext, chosen: Filter | None) -> None:
        self._ctx = ctx
        new = partial(ForecastSlice, ctx, partial(forecast_rows.again, ctx, chosen))
        self._slices = {by: defaultdict[str, ForecastSlice](new) for by in DIMENSIONS}
        self._imported, self._has_rivals = 0, False
        self._tested_in_any_order = set[tuple[str, str]]()
        self.forecasters = Counter[Forecaster]()

    @classmethod
    def of(cls, ctx: ReadContext, chosen: Filter | None) -> Slicer:
        slicer = cls(ctx, chosen)
        for part in forecast_rows.in_linked_parts(ctx, chosen):
            slicer.add(part)
        return slicer

    def add(self, part: Part) -> None:
        forecasts, terms = part.forecasts, SharedTerms()
        for dimension, key, members in _groups(self._ctx, forecasts):
            self._slices[dimension][key].add(Part(part.begins, members), map(_SEQ, members), terms)
        self._imported += forecast_rows.count_imported(one for one in forecasts if one.selected)
        if _has_rivals(forecasts):
            self._has_rivals = True
            self._tested_in_any_order.update(_tested_in_any_order(self._ctx, forecasts))
        self.forecasters.update(count_by_forecaster(forecasts))

    def family(self) -> Family[ForecastSlice]:
        found = {by: dict(some) for by, some in self._slices.items()}
        tested = {
            by: [one.judgement for one in some.values() if one.n] for by, some in found.items()
        }
        tests = [one for some in tested.values() for one in some]
        keys = {(by, key) for by, some in found.items() for key, one in some.items() if one.n}
        size = len(keys | self._tested_in_any_order)
        # Most slices then hold whoever wrote first, which must not move a forecaster's own bar.
        apart = tested if self._has_rivals else {}
        own = {by: Thresholds.for_family(some, size) for by, some in apart.items()}
        return Family(found, size, Thresholds.for_family(tests, size), self._imported, own)

    def may_mix(self, dimension: str) -> bool:
        """Whether its slices can depend on which of several forecasters wrote first."""
        if dimension not in FORECASTERS:
            return bool(self._slices[dimension])
        keys = [key for who in self.forecasters if (key := getattr(who, dimension)) is not None]
        return len(set(keys)) < len(keys)


def _has_rivals(forecasts: Collection[Forecast]) -> bool:
    answers = set(map(attrgetter("market", *Forecaster._fields), forecasts))
    return len(answers) > len({one.market for one in forecasts})


def _tested_in_any_order(
    ctx: ReadContext, forecasts: Sequence[Forecast]
) -> Iterator[tuple[str, str]]:
    """The slices that would have a test, had any one of the forecasters written first."""
    units = (unit for own in by_forecaster(forecasts).values() for unit in select(own, ctx.now).due)
    judged = {one.seq: one for unit in units for one in unit.markets}
    return ((dimension, key) for dimension, key, _ in _labelled(ctx, judged, judged.values()))


def _groups(
    ctx: ReadContext, forecasts: Sequence[Forecast]
) -> Iterator[tuple[str, str, list[Forecast]]]:
    revisions = {one.seq for one in select(forecasts, ctx.now).by_status["revision"]}
    firsts = {one.seq: one for one in forecasts if one.selected and one.seq not in revisions}
    for dimension, key, group in _labelled(ctx, firsts, forecasts):
        if any(one.selected for one in group):
            yield dimension, key, sorted(group, key=attrgetter("at", "seq"))


def _labelled(
    ctx: ReadContext, firsts: Mapping[int, Forecast], every: Collection[Forecast]
) -> Iterator[tuple[str, str, list[Forecast]]]:
    among = records.ALL.where_among("seq", firsts)
    for dimension in DIMENSIONS:
        if dimension in FORECASTERS:
            groups = slices.by_label(every, attrgetter(dimension))
        elif dimension in _DERIVED:
            groups = slices.by_label(firsts.values(), _DERIVED[dimension])
        else:
            groups = labels.group(firsts, labels.load(ctx, "forecast", dimension, among))
        yield from ((dimension, key, group) for key, group in groups.items())
