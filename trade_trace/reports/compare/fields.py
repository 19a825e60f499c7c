"""What entries saw: each field of their evidence and market snapshot, cut into slices.

No cut looks at an outcome. Numbers fall into fifths, with round edges.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from math import floor, log10
from typing import Any, NamedTuple

from trade_trace.core.ids import seq_of
from trade_trace.store.context import ReadContext

ROOTS = ("evidence", "market_snapshot")
MOST_LABELS = 50  # a field with more different words is free text
_LONGEST_LABEL = 100
_BANDS = 5
_LARGEST = 1e100
_NO_PATTERN = frozenset({"market_snapshot.book", "market_snapshot.captured_at"})

Leaves = list[tuple[str, float | str]]


class FieldSlices(NamedTuple):
    """The entries under each label. The bands of numbers come first, lowest first."""

    slices: dict[str, list[int]]
    has_numbers: bool


def load(ctx: ReadContext, entries: Iterable[int]) -> dict[str, FieldSlices]:
    """The eligible fields, by path. An entry with no evidence has its parent's."""
    values: defaultdict[str, list[tuple[int, float | str]]] = defaultdict(list)
    evidence: dict[int | None, Leaves] = {}
    for seq in entries:
        frozen = ctx.event(seq).payload
        own, seen = (list(_leaves(root, frozen.get(root))) for root in ROOTS)
        evidence[seq] = own or evidence.get(seq_of(frozen.get("parent_id", "")), [])
        for path, value in dict.fromkeys((*evidence[seq], *seen)):
            values[path].append((seq, value))
    return {path: field for path, own in values.items() if (field := _cut(own)).slices}


def _leaves(path: str, value: Any) -> Iterator[tuple[str, float | str]]:
    if path in _NO_PATTERN:
        return
    if isinstance(value, Mapping):
        for name, inner in value.items():
            yield from _leaves(f"{path}.{name}", inner)
    elif isinstance(value, list):  # words, such as the signals that fired
        yield from ((path, item) for item in value if isinstance(item, str) and _is_label(item))
    elif isinstance(value, bool):
        yield path, str(value).lower()
    elif (number := _number(value)) is not None:
        yield path, number
    elif isinstance(value, str) and _is_label(value):
        yield path, value


def _is_label(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_LABEL


def _number(value: Any) -> float | None:
    """Venues send numbers as text."""
    with suppress(TypeError, ValueError):
        if abs(number := float(value)) < _LARGEST:
            return number + 0.0
    return None


def _cut(values: Sequence[tuple[int, float | str]]) -> FieldSlices:
    numbers = sorted((value, seq) for seq, value in values if isinstance(value, float))
    words = [(seq, value) for seq, value in values if isinstance(value, str)]
    if len({word for _, word in words}) > MOST_LABELS:
        words = []
    names = band_names([value for value, _ in numbers])
    slices = defaultdict(list)
    for seq, label in (*zip((seq for _, seq in numbers), names, strict=True), *words):
        slices[label].append(seq)
    return FieldSlices({label: sorted(set(seqs)) for label, seqs in slices.items()}, bool(numbers))


def band_names(rising: Sequence[float]) -> list[str]:
    """Each number's band, which includes its lower edge. A few different numbers need none."""
    distinct = list(dict.fromkeys(rising))
    if len(distinct) <= _BANDS:
        return [f"{value:.15g}" for value in rising]
    edges = _round_fifths(rising) or _round_fifths(distinct)
    shown = [f"{edge:.15g}" for edge in edges]
    between = (f"{low} to {high}" for low, high in pairwise(shown))
    names = [f"under {shown[0]}", *between, f"{shown[-1]} and over"]
    return [names[bisect_right(edges, value)] for value in rising]


def _round_fifths(rising: Sequence[float]) -> list[float]:
    """Empty where most of the numbers are one and the same."""
    fifths = [rising[len(rising) * fifth // _BANDS] for fifth in range(1, _BANDS)]
    if fifths[0] == fifths[-1]:
        return []
    places = -floor(log10(fifths[-1] - fifths[0]) - log10(len(fifths)))
    return sorted({round(fifth, places) + 0.0 for fifth in fifths})
