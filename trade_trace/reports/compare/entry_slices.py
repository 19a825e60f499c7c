"""The whole family of slices of entries, with real and hypothetical results kept apart."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from decimal import Decimal
from functools import partial
from operator import attrgetter
from typing import Any

from trade_trace.core.ids import make_id
from trade_trace.core.money import ZERO, to_number
from trade_trace.journal import records
from trade_trace.reports.compare import labels, score_bands
from trade_trace.reports.compare.family import Family
from trade_trace.reports.money.entry_rows import Entries, EntryResult, in_percent
from trade_trace.scoring import returns
from trade_trace.scoring.slices import Thresholds, ebh_threshold
from trade_trace.scoring.sums import Moments

_OWN = {"entry_type": "type", "governance": "governance", "exit_trigger": "exit_trigger"}
SCORE_DIMENSIONS = {f"{name}_score": name for name in score_bands.SCORES}
DIMENSIONS = (*labels.DIMENSIONS, *_OWN, *SCORE_DIMENSIONS)
# How a trade ended is known only afterwards, so it is no test: every take-profit is a winner.
AFTER_THE_FACT = "exit_trigger"


@dataclass(slots=True)
class _Results:
    moments: Moments = field(default_factory=Moments)
    pnl: Decimal = ZERO
    wins: int = 0

    def add(self, pnl: Decimal) -> None:
        self.moments.add(float(pnl))
        self.pnl += pnl
        self.wins += pnl > 0

    def figures(self) -> dict[str, Any]:
        n = self.moments.n
        return {
            "n": n,
            "pnl": to_number(self.pnl) if n else None,
            "mean_pnl": self.moments.mean,
            "standard_error": self.moments.standard_error,
            "win_rate": self.wins / n if n else None,
        }


class EntrySlice:
    """Sums over entries that come in parts. A trade is an entry that carries a result, or will."""

    def __init__(self, dimension: str, entries: Sequence[EntryResult] = ()) -> None:
        self._dimension = dimension
        self._real, self._hypothetical = _Results(), _Results()
        self._trades, self._others = array("q"), array("q")  # by seq
        self._unsized = array("d")
        self._missed = 0
        self._sample = returns.TradeSample()
        self.shadowed: list[EntryResult] = []
        self.add(entries)

    def add(self, entries: Iterable[EntryResult]) -> None:
        """They are later than any that were added before."""
        tests = []
        for one in entries:
            is_missed = one.counted and one.type == "MISSED"
            self._missed += is_missed
            if one.shadow:
                self.shadowed.append(one)
            if not one.counted or (is_missed and self._dimension != "entry_type"):
                self._others.append(one.seq)
                continue
            self._trades.append(one.seq)
            if one.pnl is not None:
                (self._hypothetical if one.hypothetical else self._real).add(one.pnl)
            if one.unsized_pct is not None:
                self._unsized.append(one.unsized_pct)
            if one.test and self._dimension != AFTER_THE_FACT:
                tests.append(one.test)
        self._sample.add(tests)

    @property
    def tested(self) -> Sequence[float]:
        return self._sample.counted

    @property
    def n(self) -> int:
        return self._real.moments.n + self._hypothetical.moments.n

    def verdict(self, thresholds: Thresholds) -> str:
        return returns.judge(self.tested, thresholds.better).verdict

    def figures(self, thresholds: Thresholds) -> dict[str, Any]:
        test = asdict(returns.judge(self.tested, thresholds.better))
        return {
            "n": self.n,
            "verdict": test.pop("verdict"),
            "real": self._real.figures(),
            "hypothetical": self._hypothetical.figures(),
            "unsized_returns": in_percent(self._unsized),
            "test": test | {"excluded": self._sample.excluded()},
            "entries": len(self._trades) + len(self._others),
            "no_result": len(self._trades) - self.n,
            "missed": self._missed,
        }

    def record_ids(self) -> Iterator[str]:
        """Those behind the figures come first."""
        for seqs in (self._trades, self._others):
            yield from (make_id("dec", seq) for seq in sorted(seqs, reverse=True))


class EntrySlicer:
    """Takes the parts of `entries` in turn."""

    def __init__(self, entries: Entries) -> None:
        self._entries, self._ctx = entries, entries.scope.ctx
        self._bands = score_bands.ScoreBands(entries)
        self._slices: dict[str, dict[str, EntrySlice]] = {
            dimension: defaultdict(partial(EntrySlice, dimension)) for dimension in DIMENSIONS
        }

    def add(self, part: Sequence[EntryResult]) -> dict[str, dict[str, list[EntryResult]]]:
        """Gives the part's entries by dimension and label."""
        members = {one.seq: one for one in part}
        groups = {name: labels.group(members, found) for name, found in self._labels(part)}
        for dimension, some in groups.items():
            for key, group in some.items():
                self._slices[dimension][key].add(group)
        return groups

    def family(self) -> Family[EntrySlice]:
        slices = {dimension: dict(some) for dimension, some in self._slices.items()}
        for dimension, name in SCORE_DIMENSIONS.items():
            found = slices[dimension]
            slices[dimension] = {key: found[key] for key in self._bands.names(name) if key in found}
        tests = [one.tested for some in slices.values() for one in some.values() if one.tested]
        bar = Thresholds(better=ebh_threshold([returns.judge(one).e_value or 0 for one in tests]))
        return Family(slices, len(tests), bar, self._entries.count_imported())

    def _labels(self, part: Sequence[EntryResult]) -> Iterator[tuple[str, labels.Labels]]:
        among = records.VISIBLE.where_among("seq", (one.seq for one in part))
        for dimension in labels.DIMENSIONS:
            yield dimension, labels.load(self._ctx, "decision", dimension, among)
        for dimension, name in _OWN.items():
            yield dimension, map(attrgetter("seq", name), part)
        found = self._bands.of(part)
        for dimension, name in SCORE_DIMENSIONS.items():
            yield dimension, found[name]
