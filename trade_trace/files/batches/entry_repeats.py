"""Which rows of trades the journal already has, from another file or as live entries."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import partial
from typing import Any

from trade_trace.core.times import MINUTE, SECOND, format_time
from trade_trace.files.batches import repeats
from trade_trace.files.batches.batch import Batch
from trade_trace.files.batches.repeats import ANY, Identity
from trade_trace.journal import markets, records
from trade_trace.journal.entries import decisions
from trade_trace.journal.entries.decisions import Decision
from trade_trace.journal.entries.fills import FILLS
from trade_trace.journal.markets import Market
from trade_trace.journal.side_names import YES_NO, side_of
from trade_trace.store.context import ReadContext

OnMatch = Callable[[Mapping[str, Any], str], None]

_LIVE_LAG = 15 * MINUTE  # between a trade and its author's entry, either way
ACTUAL_FILLS = f"mode = 'actual' AND type IN {FILLS}"
_LIVE = f"origin = 'live' AND {ACTUAL_FILLS}"


def on_market(ctx: ReadContext, market: Market, condition: str = "TRUE") -> list[Decision]:
    """The manual book's entries, oldest first."""
    made = records.labelled(decisions.VISIBLE, records.on_market(market.id, "decision"))
    return list(ctx.rows(Decision, f"SELECT * FROM {made} WHERE book = '' AND {condition}", made))


def skip(batch: Batch, ctx: ReadContext, on_match: OnMatch = lambda values, entry_id: None) -> None:
    """A row has the arguments of decision.add, and `to_the_minute` if it shows no seconds."""
    if not ctx.head.seq:
        return
    edits, twins = repeats.Edits(batch, ends_in_id=True), LiveTwins(batch)
    for name in batch.market_names():
        if market := markets.find(ctx, name):
            known = {entry.id: _of_entry(entry) for entry in on_market(ctx, market)}
            identity = partial(_of_row, market)
            if known and _skip_matches(batch, name, known, identity, on_match):
                for twin in twins.skip(ctx, name, market, known):
                    on_match(*twin)
                edits.note(name, known, identity)
    twins.warn(ctx)
    edits.warn(ctx)


def _skip_matches(
    batch: Batch,
    name: str,
    known: dict[str, Identity],
    identity: Callable[[Mapping[str, Any]], Identity],
    on_match: OnMatch,
) -> bool:
    """Whether rows and entries are both left. Two ids are two trades; a lack of one is no sign."""

    def skip(only_cut: bool, any_id: bool) -> bool:
        def loosely(values: Mapping[str, Any]) -> Identity | None:
            if only_cut and "to_the_minute" not in values:
                return None
            return (*identity(values)[:-1], None) if any_id else identity(values)

        return bool(repeats.skip_matches(batch, name, known, loosely, on_match) and known)

    if not (skip(False, False) and skip(False, True)):
        return False
    known |= {entry_id: repeats.to_the_minute(one) for entry_id, one in known.items()}
    return skip(True, False) and skip(True, True)


class LiveTwins:
    """Actual trades that their author recorded live, a little before or after the venue's time."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._same: list[str] = []
        self._alike: list[str] = []

    def skip(
        self, ctx: ReadContext, name: str, market: Market, known: dict[str, Identity]
    ) -> Iterator[tuple[dict[str, Any], str]]:
        """Skips and gives each row that has the terms of one of the `known` live entries."""
        live = [entry for entry in on_market(ctx, market, _LIVE) if entry.id in known]
        places = []
        for place, values, near in self._near(name, market, live):
            row = _of_row(market, values)
            if same := next((one for one in near if _has_terms(one, row)), None):
                live.remove(same)
                del known[same.id]
                places.append(place)
                self._same.append(self._pair(place, same))
                yield values, same.id
        self._batch.skip(places)
        self.name(ctx, name, market, live)

    def name(
        self, ctx: ReadContext, name: str, market: Market, live: list[Decision] | None = None
    ) -> None:
        live = on_market(ctx, market, _LIVE) if live is None else live
        self._alike += [self._pair(at, near[0]) for at, _, near in self._near(name, market, live)]

    def _near(
        self, name: str, market: Market, live: list[Decision]
    ) -> Iterator[tuple[int, dict[str, Any], list[Decision]]]:
        for place, values in self._batch.new_on_market(name) if live else ():
            row = _of_row(market, values)
            if near := [one for one in live if _is_near(one, values["timestamp"], row)]:
                yield place, values, near

    def warn(self, ctx: ReadContext) -> None:
        if self._same:
            ctx.warn(
                f"Rows that repeat a live entry within minutes are skipped: {len(self._same)} "
                f"here, the first being {self._same[0]}. The entry's own fees stand."
            )
        if self._alike:
            ctx.warn(
                f"Rows that may be duplicates of a live entry are added: {len(self._alike)} here, "
                f"the first being {self._alike[0]}. If so, import.retract undoes this import."
            )

    def _pair(self, place: int, entry: Decision) -> str:
        row = self._batch.row_number(place)
        return f"row {row} and {entry.id} of {format_time(entry.visible_at)}"


def _is_near(entry: Decision, at: int, row: Identity) -> bool:
    """Kalshi shows a sale of YES as a buy of NO."""
    _, type_, _, side, mode, *_ = row
    is_same_way = (type_ == entry.type) == (side in (ANY, entry.side))
    is_alike = type_ in FILLS and is_same_way and mode in (ANY, entry.mode)
    return is_alike and abs(at - entry.visible_at) <= _LIVE_LAG


def _has_terms(entry: Decision, row: Identity) -> bool:
    _, type_, _, _, _, quantity, price, _ = row
    if not (entry.quantity and entry.price):
        return False
    is_mirrored = type_ != entry.type and entry.side in YES_NO
    its_price = str(1 - Decimal(entry.price)) if is_mirrored else entry.price
    return (quantity, price) == (repeats.coarse(entry.quantity), repeats.coarse(its_price))


def _of_row(market: Market, values: Mapping[str, Any]) -> Identity:
    fill = values.get("simulated_fill", {})
    price = fill.get("price", values.get("price"))
    quantity = abs(fill["qty"]) if "qty" in fill else values.get("quantity")
    if price is None and values["type"] in FILLS:
        quantity = None  # a paper fill may have been partial
    inherits = "parent_id" in values or "position_ref" in values
    side = values.get("side")
    return (
        values["timestamp"] // SECOND,
        values["type"],
        _plain(values["decision"]),
        ANY if side is None else side_of(market.sides, side) or side,
        values.get("mode", ANY if inherits else "paper"),
        *(ANY if amount is None else repeats.coarse(amount) for amount in (quantity, price)),
        values.get("trade_id", ANY),
    )


def _of_entry(entry: Decision) -> Identity:
    return (
        entry.visible_at // SECOND,
        entry.type,
        _plain(entry.decision),
        entry.side,
        entry.mode,
        *(amount and repeats.coarse(amount) for amount in (entry.quantity, entry.price)),
        entry.trade_id,
    )


def _plain(decision: str) -> str:
    return "reduce" if decision == "sell" else decision
