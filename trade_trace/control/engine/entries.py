"""What a desk writes in the journal: the entries of its paper book, and shadow observations."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from trade_trace.control.engine.book import (
    Book,
    Grounds,
    HumanVerdict,
    PaperOrder,
    ShadowLot,
    proceeds,
)
from trade_trace.control.engine.desk import Desk
from trade_trace.control.engine.strategies.base import side
from trade_trace.core.money import round_money
from trade_trace.core.times import DAY
from trade_trace.scoring.fills import Fill

EntryType = Literal[
    "SHADOW_OBSERVATION", "PROPOSED", "APPROVED", "EXECUTED", "REJECTED", "MISSED", "EXIT"
]
EntryDecision = Literal["buy", "reduce", "exit", "skip"]


@dataclass(frozen=True, slots=True)
class DeskEntry:
    type: EntryType
    decision: EntryDecision
    grounds: Grounds
    long: bool  # the side of the position concerned, not of the trade
    quantity: Decimal
    parent_id: str | None = None
    fill: Fill | None = None
    verdict: HumanVerdict | None = None


class Ledger:
    """Where entries go, at the desk's present time. This one, for a read, writes nothing."""

    def write(self, desk: Desk, entry: DeskEntry) -> str:
        return ""

    def close(self, desk: Desk, lot: ShadowLot, trigger: str) -> None:
        """Attach a closed lot's outcome to the observation that opened it."""


class Scribe:
    """Hears what befalls the orders of one book. This one, for the stay book, writes nothing."""

    def __init__(self, desk: Desk, book: Book, ledger: Ledger) -> None:
        self.desk = desk
        self.book = book
        self.ledger = ledger

    def proposed(self, order: PaperOrder) -> None: ...

    def approved(self, order: PaperOrder) -> None: ...

    def rejected(self, order: PaperOrder) -> None: ...

    def lapsed(self, order: PaperOrder, trigger: str) -> None: ...

    def not_taken(self, order: PaperOrder, trigger: str) -> None: ...

    def opened(self, order: PaperOrder, fill: Fill) -> None: ...

    def closed(self, order: PaperOrder, fill: Fill) -> None: ...

    def _write(self, entry: DeskEntry) -> str:
        entry_id = self.ledger.write(self.desk, entry)
        self.desk.unsaved.entry_ids.append(entry_id)
        return entry_id

    def _entry(self, type_: EntryType, order: PaperOrder, fill: Fill | None = None) -> DeskEntry:
        """The next entry in the chain of an opening order."""
        assert order.grounds is not None
        qty = fill.qty if fill else self.book.gap_to(order.target, self.desk.config.size)
        long = order.target > 0
        return DeskEntry(
            type_, "buy", order.grounds, long, abs(qty), order.entry_id, fill, order.verdict
        )


class PaperScribe(Scribe):
    """The whole chain of a paper desk's own book."""

    def proposed(self, order: PaperOrder) -> None:
        order.entry_id = self._write(self._entry("PROPOSED", order))

    def approved(self, order: PaperOrder) -> None:
        order.entry_id = self._write(self._entry("APPROVED", order))

    def rejected(self, order: PaperOrder) -> None:
        self.desk.state.missed.rejected_at[side(order.target)] = self.desk.state.now
        self._skip("REJECTED", order, "human")

    def lapsed(self, order: PaperOrder, trigger: str) -> None:
        if trigger == "expired":
            self.desk.state.missed.lapsed += 1
            self.desk.unsaved.lapsed += 1
        self._skip("MISSED", order, trigger)

    def not_taken(self, order: PaperOrder, trigger: str) -> None:
        """Only the first of a run of like signals is logged, and only so many a day."""
        state, missed = self.desk.state, self.desk.state.missed
        run = f"{self.desk.active} {side(order.target)} {trigger}"
        continues = missed.run == run and missed.run_bar == state.bar_count - 1
        missed.run, missed.run_bar = run, state.bar_count
        if missed.day != state.now // DAY:
            missed.day, missed.logged_today = state.now // DAY, 0
        if continues or missed.logged_today >= self.desk.config.missed_per_day:
            missed.suppressed += 1
        else:
            missed.logged_today += 1
            self._skip("MISSED", order, trigger)

    def opened(self, order: PaperOrder, fill: Fill) -> None:
        self.book.last_fill_id = self._write(self._entry("EXECUTED", order, fill))

    def closed(self, order: PaperOrder, fill: Fill) -> None:
        assert order.grounds is not None
        book = self.book
        decision: EntryDecision = "reduce" if book.qty else "exit"
        long = fill.qty < 0
        entry = DeskEntry(
            "EXIT", decision, order.grounds, long, abs(fill.qty), book.last_fill_id, fill
        )
        book.last_fill_id = self._write(entry)

    def _skip(self, type_: EntryType, order: PaperOrder, trigger: str) -> None:
        entry = self._entry(type_, order)
        grounds = replace(entry.grounds, evidence=entry.grounds.evidence | {"trigger": trigger})
        self._write(replace(entry, decision="skip", grounds=grounds))


class ShadowScribe(Scribe):
    """One observation for each opening order, and later that order's own fills and P&L.

    Closing fills go to the newest lot first, so each rung of a ladder gets its own round trip
    and the outcomes add up to the book's P&L.
    """

    MAX_FILLS_KEPT = 50  # a thin market can take any number of bars to absorb an exit

    def approved(self, order: PaperOrder) -> None:
        is_own_book = self.book is self.desk.state.book
        if is_own_book or self.book.stance.strategy_id != self.desk.active:
            order.entry_id = self._write(self._entry("SHADOW_OBSERVATION", order))

    def lapsed(self, order: PaperOrder, trigger: str) -> None:
        self._finish(ShadowLot(self.desk.state.now, order.entry_id), trigger)

    def opened(self, order: PaperOrder, fill: Fill) -> None:
        lot = ShadowLot(self.desk.state.now, order.entry_id, fill.qty, proceeds(fill), [fill])
        self.book.lots.append(lot)

    def closed(self, order: PaperOrder, fill: Fill) -> None:
        qty, fee = fill.qty, fill.fee
        while qty:
            lot = self.book.lots[-1]
            taken = min(abs(qty), abs(lot.qty)).copy_sign(qty)
            share = replace(fill, qty=taken, fee=round_money(fee * taken / qty))
            qty, fee = qty - taken, fee - share.fee
            lot.qty += taken
            lot.cash += proceeds(share)
            if len(lot.fills) < self.MAX_FILLS_KEPT:
                lot.fills.append(share)
            if not lot.qty:
                self._finish(self.book.lots.pop(), order.trigger)

    def _finish(self, lot: ShadowLot, trigger: str) -> None:
        if lot.entry_id is not None:
            self.ledger.close(self.desk, lot, trigger)


def scribe_for(desk: Desk, book: Book, ledger: Ledger) -> Scribe:
    if book is desk.state.stay:
        return Scribe(desk, book, ledger)
    if book is desk.state.book and desk.settings.mode == "paper":
        return PaperScribe(desk, book, ledger)
    return ShadowScribe(desk, book, ledger)
