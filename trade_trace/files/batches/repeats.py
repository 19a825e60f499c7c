"""Which rows the journal already has. A record matches one at most, so equal rows stay two."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import compress
from typing import Any

from trade_trace.files.batches.batch import Batch
from trade_trace.journal import markets
from trade_trace.journal.markets import Market
from trade_trace.store.context import ReadContext

# Its time in seconds, then what sets it apart from others of that time, then its figures.
Identity = tuple[Any, ...]

ANY = object()  # in a row's identity, for what the journal would fill in


def skip(
    batch: Batch,
    ctx: ReadContext,
    recorded: Callable[[ReadContext, Market], Iterable[tuple[str, Identity]]],
    identity: Callable[[Mapping[str, Any]], Identity],
) -> None:
    """`recorded` gives the id and identity of each record on a market, oldest first."""
    if not ctx.head.seq:
        return
    edits = Edits(batch)
    for name in batch.market_names():
        market = markets.find(ctx, name)
        records = dict(recorded(ctx, market)) if market else {}
        if not (records and skip_matches(batch, name, records, identity) and records):
            continue
        # A spreadsheet saves 10:11:12 as 10:11.
        records = {record_id: to_the_minute(one) for record_id, one in records.items()}
        if skip_matches(batch, name, records, identity):
            edits.note(name, records, identity)
    edits.warn(ctx)


def skip_matches(
    batch: Batch,
    name: str,
    records: dict[str, Identity],
    identity: Callable[[Mapping[str, Any]], Identity | None],
    on_match: Callable[[Mapping[str, Any], str], None] | None = None,
) -> int:
    """Takes the matches out of a market's `records`, and counts the rows that have none."""
    unmatched = _Unmatched(records)
    places, new = [], 0
    for place, values in batch.new_on_market(name):
        if (own := identity(values)) and (record_id := unmatched.take(own)):
            places.append(place)
            if on_match:
                on_match(values, record_id)
        else:
            new += 1
    batch.skip(places)
    return new


class Edits:
    """New rows in the same minute as a record that no row matched."""

    def __init__(self, batch: Batch, *, ends_in_id: bool = False) -> None:
        self._batch, self._ends_in_id = batch, ends_in_id
        self._found: list[tuple[int, str, str]] = []

    def note(
        self,
        name: str,
        records: Mapping[str, Identity],
        identity: Callable[[Mapping[str, Any]], Identity],
    ) -> None:
        moments = {one[:2]: record_id for record_id, one in records.items()}
        for place, values in self._batch.new_on_market(name):
            own = to_the_minute(identity(values))
            if record_id := moments.get(own[:2]):
                self._found.append((place, record_id, self._difference(own, records[record_id])))

    def _difference(self, row: Identity, record: Identity) -> str:
        *others, last = (own not in (ANY, its) for own, its in zip(row, record, strict=True))
        if any(others) or (last and not self._ends_in_id):
            return "other figures"
        return "its figures, but another id" if last else "its figures, but other seconds"

    def warn(self, ctx: ReadContext) -> None:
        if self._found:
            place, record_id, difference = min(self._found)
            ctx.warn(
                f"Rows that look like edits are added as new: {len(self._found)} here. The first, "
                f"row {self._batch.row_number(place)}, has the market and minute of {record_id} "
                f"and {difference}. Records are frozen, so both stay."
            )


def coarse(amount: float | str) -> str:
    """To the digits that survive a spreadsheet."""
    return f"{float(amount):.9g}"


def to_the_minute(identity: Identity) -> Identity:
    return identity if identity[0] is ANY else (identity[0] - identity[0] % 60, *identity[1:])


class _Unmatched:
    """One market's records, indexed once for each choice of fields that its rows state."""

    def __init__(self, records: dict[str, Identity]) -> None:
        self._records = records
        self._indexes: dict[tuple[bool, ...], dict[Identity, list[str]]] = {}

    def take(self, identity: Identity) -> str | None:
        stated = tuple(value is not ANY for value in identity)
        if stated not in self._indexes:
            index = self._indexes[stated] = defaultdict(list)
            for record_id, fields in reversed(self._records.items()):
                index[tuple(compress(fields, stated))].append(record_id)
        candidates = self._indexes[stated].get(tuple(compress(identity, stated)))
        while candidates:
            if self._records.pop(record_id := candidates.pop(), None):
                return record_id
        return None
