"""The whole family of slices of entries, with real and hypothetical results kept apart."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from decimal import Decimal
from operator import attrgetter
from typing import Any

from trade_trace.core.money import ZERO, to_number
from trade_trace.reports.compare import labels, score_bands
from trade_trace.reports.compare.family import Family
from trade_trace.reports.money.entry_rows import EntryResult, EntryResults, in_percent
from trade_trace.scoring import returns
from trade_trace.scoring.slices import Thresholds, ebh_threshold
from trade_trace.store.context import ReadContext

_OWN = {"entry_type": "type", "governance": "governance", "exit_trigger": "exit_trigger"}
SCORE_DIMENSIONS = {f"{name}_score": name for name in score_bands.SCORES}
DIMENSIONS = (*labels.DIMENSIONS, *_OWN, *SCORE_DIMENSIONS)
# How a trade ended is known only afterwards, so it is no test: every take-profit is a winner.
AFTER_THE_FACT = "exit_trigger"


@dataclass(frozen=True, slots=True)
class EntrySlice:
    """`trades` are the entries that carry a result, or will. `sample` has those tested."""

    entries: Sequence[EntryResult]
    trades: Sequence[EntryResult]
    missed: int
    sample: returns.TradeSample

    @classmethod
    def of(cls, entries: Sequence[EntryResult], dimension: str) -> EntrySlice:
        counted = [one for one in entries if one.counted]
        trades = [one for one in counted if one.type != "MISSED" or dimension == "entry_type"]
        testable = () if dimension == AFTER_THE_FACT else (one.test for one in trades if one.test)
        missed = sum(one.type == "MISSED" for one in counted)
        return cls(entries, trades, missed, returns.select(testable))

    @property
    def tested(self) -> Sequence[float]:
        return self.sample.counted

    @property
    def n(self) -> int:
        return sum(one.pnl is not None for one in self.trades)

    def verdict(self, thresholds: Thresholds) -> str:
        return returns.judge(self.tested, thresholds.better).verdict

    def figures(self, thresholds: Thresholds) -> dict[str, Any]:
        test = asdict(returns.judge(self.tested, thresholds.better))
        return {
            "n": self.n,
            "verdict": test.pop("verdict"),
            "real": tally(self.results(hypothetical=False)),
            "hypothetical": tally(self.results(hypothetical=True)),
            "unsized_returns": in_percent(one.unsized_pct for one in self.trades),
            "test": test | {"excluded": self.sample.excluded()},
            "entries": len(self.entries),
            "no_result": len(self.trades) - self.n,
            "missed": self.missed,
        }

    def results(self, *, hypothetical: bool) -> list[Decimal]:
        chosen = (one.pnl for one in self.trades if one.hypothetical == hypothetical)
        return [pnl for pnl in chosen if pnl is not None]

    def record_ids(self) -> list[str]:
        """Those behind the figures come first."""
        behind = {one.seq for one in self.trades}
        newest = sorted(self.entries, key=lambda one: (one.seq not in behind, -one.seq))
        return [one.id for one in newest]


def tally(results: Sequence[Decimal]) -> dict[str, Any]:
    mean, error = returns.mean_and_error([float(pnl) for pnl in results])
    return {
        "n": len(results),
        "pnl": to_number(sum(results, ZERO)) if results else None,
        "mean_pnl": mean,
        "standard_error": error,
        "win_rate": sum(pnl > 0 for pnl in results) / len(results) if results else None,
    }


def family(ctx: ReadContext, entries: EntryResults) -> Family[EntrySlice]:
    members = {one.seq: one for one in entries.results}
    slices = {
        dimension: {
            key: EntrySlice.of(group, dimension)
            for key, group in labels.group(members, labelled).items()
        }
        for dimension, labelled in _labels(ctx, entries.results)
    }
    tests = [one.tested for some in slices.values() for one in some.values() if one.tested]
    e_values = [returns.judge(tested).e_value or 0 for tested in tests]
    return Family(slices, len(tests), Thresholds(better=ebh_threshold(e_values)), entries.imported)


def _labels(
    ctx: ReadContext, entries: Sequence[EntryResult]
) -> Iterator[tuple[str, labels.Labels]]:
    for dimension in labels.DIMENSIONS:
        yield dimension, labels.load(ctx, "decision", dimension)
    for dimension, field in _OWN.items():
        yield dimension, map(attrgetter("seq", field), entries)
    scores = score_bands.load(ctx, entries)
    for dimension, name in SCORE_DIMENSIONS.items():
        yield dimension, score_bands.bands(scores, name)
