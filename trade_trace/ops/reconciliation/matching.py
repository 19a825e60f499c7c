"""Pairs the journal's entries with the venue's fills. Pure.

An entry may stand for one fill, for an order or for a run of fills, so the surest kinds of match
are taken first, and each takes only what the ones before have left.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from heapq import merge
from itertools import islice, product, takewhile
from operator import attrgetter
from typing import TypeVar

from trade_trace.core.money import ZERO
from trade_trace.core.times import EARLIEST, LATEST, MINUTE, SECOND, Instant
from trade_trace.ops.reconciliation.legs import ComparedLeg, ComparedLot, Pair, Tolerances

# The same trade again within this time, with nothing to answer it, is a duplicate.
REPEAT_WINDOW = 5 * MINUTE
# How many neighbours are tried, which keeps a run linear however busy one market is.
MOST_TRIED = 200

_ANY_TIME = LATEST - EARLIEST
_TIME = attrgetter("at")
_Timed = TypeVar("_Timed", ComparedLeg, ComparedLot)
_Fits = Callable[[ComparedLot, ComparedLot], bool]


def match(
    entries: Iterable[ComparedLeg], fills: Iterable[ComparedLeg], tolerances: Tolerances
) -> list[Pair]:
    """Every leg is in exactly one pair."""
    kind = attrgetter("asset", "action")
    ours, theirs = (
        _grouped(sorted(entries, key=_TIME), kind),
        _grouped(sorted(fills, key=_TIME), kind),
    )
    return [
        pair
        for key in ours | theirs
        for pair in _Matcher(ours.get(key, []), theirs.get(key, []), tolerances).pairs()
    ]


class _Matcher:
    """For one asset and one action."""

    def __init__(
        self, entries: list[ComparedLeg], fills: list[ComparedLeg], tolerances: Tolerances
    ) -> None:
        self.entries, self.fills, self.tolerances = entries, fills, tolerances
        self.window = int(tolerances.time_seconds * SECOND)
        self.taken: set[str] = set()
        self.found: list[Pair] = []

    def pairs(self) -> list[Pair]:
        self._pair_named()
        groupings = (_by_order, _by_order_without_repeats, _singly)
        for fits, grouping in product((self._agree_with_fees, self._agree), groupings):
            self._pair(self._entry_lots(), grouping(self._left(self.fills)), fits, self.window)
        at_once = min(self.window, REPEAT_WINDOW)
        self._pair(
            self._entry_lots(), _by_order(self._left(self.fills)), self._same_quantity, at_once
        )
        self._pair_runs()
        for grouping in groupings:
            self._pair_exact(grouping(self._left(self.fills)))
        self._set_repeats_aside()
        for fits, grouping in product(
            (self._same_quantity, self._same_price), (_by_order, _singly)
        ):
            self._pair(self._entry_lots(), grouping(self._left(self.fills)), fits, self.window)
        orders = _by_order(self._left(self.fills))
        self._pair(self._entry_lots(), orders, lambda entry, fills: True, self.window)
        missing = [Pair(entry, None) for entry in self._entry_lots()]
        return self.found + missing + [Pair(None, lot) for lot in _by_order(self._left(self.fills))]

    def _pair_named(self) -> None:
        """Fills that say which entry is theirs."""
        named = _grouped(self.fills, attrgetter("decision_id"))
        for entry in self._entry_lots():
            if fills := named.get(entry.legs[0].id):
                once = ComparedLot.of(_without_repeats(fills))
                self._take(
                    entry, once if self._same_quantity(entry, once) else ComparedLot.of(fills)
                )

    def _pair(
        self, entries: list[ComparedLot], fills: list[ComparedLot], fits: _Fits, window: int
    ) -> None:
        """The entry that is nearest in time to a fitting lot has the first choice."""
        fills = sorted(fills, key=_TIME)

        def nearest(entry: ComparedLot) -> ComparedLot | None:
            return next((lot for lot in _near(fills, entry.at, window) if fits(entry, lot)), None)

        hopeful = [(abs(lot.at - entry.at), entry) for entry in entries if (lot := nearest(entry))]
        for _, entry in sorted(hopeful, key=lambda hope: hope[0]):
            if lot := nearest(entry):
                del fills[fills.index(lot, bisect_left(fills, lot.at, key=_TIME))]
                self._take(entry, lot)

    def _pair_exact(self, fills: list[ComparedLot]) -> None:
        """Equal figures are one trade however late the entry was written."""
        figures = attrgetter("quantity", "price")
        theirs = _grouped(fills, figures)
        for key, entries in _grouped(self._entry_lots(), figures).items():
            self._pair(entries, theirs.get(key, []), self._agree, _ANY_TIME)

    def _pair_runs(self) -> None:
        """An entry for several fills that follow one another, and the reverse."""
        for entry, fills in self._runs(self._entry_lots(), self._left(self.fills)):
            self._take(entry, fills)
        for fills, entries in self._runs(
            _by_order(self._left(self.fills)), self._left(self.entries)
        ):
            self._take(entries, fills)

    def _runs(
        self, wholes: list[ComparedLot], parts: list[ComparedLeg]
    ) -> Iterator[tuple[ComparedLot, ComparedLot]]:
        place = {leg.id: index for index, leg in enumerate(parts)}
        for whole in wholes:
            for first in _near(parts, whole.at, self.window):
                run, total, start = [], ZERO, place[first.id]
                for leg in parts[start : start + MOST_TRIED]:
                    is_far = abs(leg.at - whole.at) > self.window
                    if total >= whole.quantity or is_far or leg.id in self.taken:
                        break
                    run.append(leg)
                    total += leg.quantity
                adds_up = abs(total - whole.quantity) <= self.tolerances.quantity
                if len(run) > 1 and adds_up and self._same_price(whole, ComparedLot.of(run)):
                    yield whole, ComparedLot.of(run)
                    break

    def _set_repeats_aside(self) -> None:
        entries, fills = self._repeats(self.entries), self._repeats(self.fills)
        self.found += [Pair(lot, None, is_repeat=True) for lot in _singly(entries)]
        self.found += [Pair(None, lot, is_repeat=True) for lot in _by_order(fills)]
        self.taken.update(leg.id for leg in entries + fills)

    def _repeats(self, legs: list[ComparedLeg]) -> list[ComparedLeg]:
        paired = _grouped((leg for leg in legs if leg.id in self.taken), _likeness)
        return [
            leg
            for leg in self._left(legs)
            if any(_near(paired.get(_likeness(leg), []), leg.at, REPEAT_WINDOW))
        ]

    def _take(self, entries: ComparedLot, fills: ComparedLot) -> None:
        self.found.append(Pair(entries, fills))
        self.taken.update(entries.ids + fills.ids)

    def _left(self, legs: list[ComparedLeg]) -> list[ComparedLeg]:
        return [leg for leg in legs if leg.id not in self.taken]

    def _entry_lots(self) -> list[ComparedLot]:
        return _singly(self._left(self.entries))

    def _same_quantity(self, one: ComparedLot, other: ComparedLot) -> bool:
        return abs(one.quantity - other.quantity) <= self.tolerances.quantity

    def _same_price(self, one: ComparedLot, other: ComparedLot) -> bool:
        return abs(one.price - other.price) <= self.tolerances.price

    def _agree(self, one: ComparedLot, other: ComparedLot) -> bool:
        return self._same_quantity(one, other) and self._same_price(one, other)

    def _agree_with_fees(self, one: ComparedLot, other: ComparedLot) -> bool:
        fees_differ_by = abs((one.fee or ZERO) - (other.fee or ZERO))
        return fees_differ_by <= self.tolerances.fee and self._agree(one, other)


def _near(items: Sequence[_Timed], at: Instant, window: int) -> Iterator[_Timed]:
    """Nearest first, of items that are in order of time."""
    place = bisect_left(items, at, key=_TIME)
    before = (items[index] for index in range(place - 1, -1, -1))
    after = (items[index] for index in range(place, len(items)))
    outward = merge(before, after, key=lambda item: abs(item.at - at))
    return islice(takewhile(lambda item: abs(item.at - at) <= window, outward), MOST_TRIED)


def _grouped(
    items: Iterable[_Timed], key: Callable[[_Timed], Hashable]
) -> dict[Hashable, list[_Timed]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def _singly(legs: list[ComparedLeg]) -> list[ComparedLot]:
    return [ComparedLot.of([leg]) for leg in legs]


def _by_order(fills: list[ComparedLeg]) -> list[ComparedLot]:
    return [
        ComparedLot.of(order)
        for order in _grouped(fills, attrgetter("account", "order_key")).values()
    ]


def _by_order_without_repeats(fills: list[ComparedLeg]) -> list[ComparedLot]:
    return [ComparedLot.of(_without_repeats(order.legs)) for order in _by_order(fills)]


def _without_repeats(fills: Iterable[ComparedLeg]) -> Iterator[ComparedLeg]:
    last_seen: dict[Hashable, Instant] = {}
    for fill in fills:
        if fill.at - last_seen.get(_likeness(fill), EARLIEST) > REPEAT_WINDOW:
            yield fill
        last_seen[_likeness(fill)] = fill.at


def _likeness(leg: ComparedLeg) -> Hashable:
    return leg.account, leg.quantity, leg.price
