"""Slices of entries by what was seen, and the test of each slice's shadow observations.

The test's family holds every slice that could be asked for, so trying fields in turn gains nothing.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from operator import attrgetter
from typing import Any

from trade_trace.core import paging
from trade_trace.core.errors import did_you_mean, invalid
from trade_trace.core.times import SECOND, format_optional
from trade_trace.reports.common.figures import plural
from trade_trace.reports.compare import fields, labels
from trade_trace.reports.compare.entry_slices import AFTER_THE_FACT, EntrySlice, EntrySlicer
from trade_trace.reports.compare.family import Family
from trade_trace.reports.money.entry_rows import Entries, EntryResult
from trade_trace.scoring import shadows
from trade_trace.scoring.edge import THRESHOLD
from trade_trace.scoring.shadows import ShadowTest
from trade_trace.scoring.slices import Thresholds
from trade_trace.store.context import ReadContext

DIMENSIONS = (*labels.OF_MARKET, "field")
_LIMITS = [
    "shadows is before fees, assumes that none can lose more than max_loss, and holds for one "
    "horizon chosen in advance. A symbol's drift alone can earn paid_off.",
]
_FIELDS_NAMED = 30
_NAMED_IN_SUMMARY = 3
_FINDINGS = {
    "edge": "Edge in real trades",
    "beat_drift": "Shadows beat their symbols' drift",
    "paid_off": "Shadows gained, but their symbols' drift may be all of it",
}

Groups = Mapping[str, Sequence[EntryResult]]


@dataclass(frozen=True, slots=True)
class Pattern:
    """A slice of entries with the test of its shadows. `bar` is for that of its real trades."""

    entries: EntrySlice
    bar: Thresholds
    test: ShadowTest | None

    @property
    def n(self) -> int:
        return self.entries.n

    @property
    def imported(self) -> bool:
        return any(one.shadow_imported for one in self.entries.shadowed)

    def findings(self) -> set[str]:
        return {self.entries.verdict(self.bar), self.test.verdict if self.test else "undecided"}

    def verdict(self, thresholds: Thresholds) -> str:
        found = self.findings()
        return next((finding for finding in _FINDINGS if finding in found), "undecided")

    def figures(self, thresholds: Thresholds) -> dict[str, Any]:
        shown = None
        if self.test:
            shown = asdict(self.test) | {"passed_at": format_optional(self.test.passed_at)}
            shown["labels"] = ["imported"] if self.imported else []
        return self.entries.figures(self.bar) | {"shadows": shown}

    def record_ids(self) -> Iterable[str]:
        return self.entries.record_ids()


class Patterns:
    """`family` has the one dimension that was asked for."""

    def __init__(self, ctx: ReadContext, request: Mapping[str, Any], entries: Entries) -> None:
        self._request, dimension = request, request["group_by"]
        is_seen = dimension in DIMENSIONS
        labelled, kept = _slice(ctx, entries, keep=is_seen or entries.may_have_shadows())
        self._shadows = [one.shadow for one in kept if one.shadow]
        seen, banded = _seen(ctx, kept) if is_seen or self._shadows else ({}, set())
        self._size = _count_tested(seen, labelled)
        self._max_loss = request.get("max_loss") or shadows.default_max_loss(_horizon(request))
        self._drift = shadows.SymbolDrift(self._shadows)
        self.name = _field(request, seen, kept) if dimension == "field" else dimension
        self._real_bar = _bar_for_real_trades(seen, labelled) if is_seen else labelled.thresholds

        slices = labelled.slices.get(dimension) or {
            key: EntrySlice(dimension, group) for key, group in seen.get(self.name, {}).items()
        }
        self._patterns = {key: self._pattern(one) for key, one in slices.items()}
        self.banded = self.name in banded
        self.limits = _LIMITS if self._shadows else []
        asked = {dimension: self._patterns}
        self.family = Family(asked, labelled.size, labelled.thresholds, labelled.imported)

    @property
    def _bar(self) -> float:
        return THRESHOLD * max(1, self._size)

    def _pattern(self, entries: EntrySlice) -> Pattern:
        if self._request["group_by"] == AFTER_THE_FACT:
            return Pattern(entries, self._real_bar, None)
        own = [one.shadow for one in entries.shadowed if one.shadow]
        test = shadows.judge(own, self._drift, self._max_loss, self._bar)
        return Pattern(entries, self._real_bar, test)

    def footing(self) -> dict[str, Any]:
        """The reply's fields that speak of the shadows, its summary among them."""
        horizon_s = _horizon(self._request) // SECOND
        family = {"family_size": self._size, "threshold": self._bar, "horizon_s": horizon_s}
        shown: dict[str, Any] = {"shadow_family": family}
        if self._request["group_by"] in DIMENSIONS:
            shown["threshold_seen"] = self._real_bar.better
        if self._patterns and (self._shadows or self._request["group_by"] in DIMENSIONS):
            shown["summary"] = self._summary()
        return shown

    def _summary(self) -> str:
        found = {paging.clip(key, 40): one.findings() for key, one in self._patterns.items()}
        findings = [
            f"{words}: {paging.first_few(keys, _NAMED_IN_SUMMARY)}"
            for verdict, words in _FINDINGS.items()
            if (keys := sorted(key for key in found if verdict in found[key]))
        ]
        name = self.name if "field" in self._request else self.name.replace("_", " ")
        return (
            f"{'. '.join(findings) or 'None can be told from luck yet'}, among "
            f"{plural(len(self._patterns), 'slice')} of entries by {name}.{self._gaps()}"
        )

    def _gaps(self) -> str:
        gaps, tests = "", [one.test for one in self._patterns.values() if one.test]
        paid = (p for p in self._patterns.values() if p.test and p.test.verdict != "undecided")
        if any(one.imported for one in paid):
            gaps += " That rests on shadows or prices recorded after the fact."
        if unpriced := sum(one.exit is None for one in self._shadows):
            gaps += f" Shadows with no later price: {unpriced:,} of {len(self._shadows):,}."
        if broken := sum(test.bound_broken for test in tests):
            gaps += (
                f" In {plural(broken, 'slice')} a shadow lost more than max_loss "
                f"({self._max_loss:.0%}), which voids the test."
            )
        return gaps


def check(request: Mapping[str, Any]) -> None:
    if request["group_by"] == "field" and "field" not in request:
        raise invalid("field", "is required with group_by field: a path such as evidence.funding.")
    if request["group_by"] != "field" and "field" in request:
        raise invalid("field", "needs group_by field.", value=request["field"])


def _horizon(request: Mapping[str, Any]) -> int:
    return int(request["horizon_s"]) * SECOND


def _slice(
    ctx: ReadContext, entries: Entries, *, keep: bool
) -> tuple[Family[EntrySlice], list[EntryResult]]:
    """With every entry, if `keep`: a field's bands cannot be cut until all are known."""
    slicer, kept = EntrySlicer(entries), []
    for part in entries.in_parts():
        slicer.add(part)
        kept += part if keep else []
        if any(one.unsized_pct is not None and one.is_asset for one in part):
            ctx.warn(
                "hypothetical takes an unsized entry as one unit, whatever it costs. Read "
                "unsized_returns or shadows.mean_return for those."
            )
    return slicer.family(), sorted(kept, key=attrgetter("seq"))


def _seen(ctx: ReadContext, entries: Sequence[EntryResult]) -> tuple[dict[str, Groups], set[str]]:
    """The slices of symbol, profile and each field; and the fields that are cut into bands."""
    members = {one.seq: one for one in entries}
    seen: dict[str, Groups] = {
        name: labels.group(members, labels.load(ctx, "decision", name)) for name in labels.OF_MARKET
    }
    found = fields.load(ctx, members)
    for path, field in found.items():
        seen[path] = {key: [members[seq] for seq in seqs] for key, seqs in field.slices.items()}
    return seen, {path for path, field in found.items() if field.has_numbers}


def _field(
    request: Mapping[str, Any], seen: Mapping[str, Groups], entries: Sequence[EntryResult]
) -> str:
    path: str = request["field"].strip()
    eligible = sorted(seen.keys() - set(labels.OF_MARKET))
    if path in eligible or (not entries and path.startswith(fields.ROOTS)):
        return path
    raise invalid(
        "field",
        "must be a path in these entries' evidence or market_snapshot that holds numbers, or at "
        f"most {fields.MOST_LABELS} different labels.{did_you_mean(path, eligible)}",
        value=path,
        allowed=eligible[:_FIELDS_NAMED],
    )


def _count_tested(seen: Mapping[str, Groups], labelled: Family[EntrySlice]) -> int:
    """A slice by tag, actor and so on adds nothing if its shadows are those of another."""

    def held(groups: Iterable[Sequence[EntryResult]]) -> list[tuple[int, ...]]:
        each = (tuple(sorted(one.seq for one in group if one.shadow)) for group in groups)
        return list(filter(None, each))

    own = held(group for groups in seen.values() for group in groups.values())
    others = (some for name, some in labelled.slices.items() if name != AFTER_THE_FACT)
    more = held(one.shadowed for some in others for one in some.values()) if own else []
    return len(own) + len(set(more) - set(own))


def _bar_for_real_trades(seen: Mapping[str, Groups], labelled: Family[EntrySlice]) -> Thresholds:
    """These slices are outside the family that e-BH corrects, so each pays for the whole search."""
    groups = (group for some in seen.values() for group in some.values())
    traded = sum(any(one.test and one.counted for one in group) for group in groups)
    return Thresholds(better=THRESHOLD * max(1, labelled.size + traded))
