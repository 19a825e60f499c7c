"""A desk's entries as ordinary journal entries, on a book that bears the desk's id."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from typing import Any

from trade_trace.control.engine import features
from trade_trace.control.engine.bars import PRICE_FIELDS
from trade_trace.control.engine.book import Lot
from trade_trace.control.engine.desk import Desk
from trade_trace.control.engine.entries import DeskEntry, Ledger
from trade_trace.control.engine.features import Reading
from trade_trace.core.money import to_number
from trade_trace.core.times import SECOND, Instant, format_time
from trade_trace.journal import markets, records, stamps
from trade_trace.journal.entries import decisions, record_outcome
from trade_trace.journal.entries.fills import FILLS
from trade_trace.scoring.pnl import Side, side_price
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event

_UNGOVERNED = ("EXIT", "SHADOW_OBSERVATION")


class JournalLedger(Ledger):
    def __init__(self, ctx: WriteContext) -> None:
        self._ctx = ctx
        self._market = cache(lambda market_id: markets.require(ctx, market_id))

    def write(self, desk: Desk, entry: DeskEntry) -> str:
        grounds, fill, side = entry.grounds, entry.fill, _side(desk, entry)
        context = {
            "market_snapshot": _snapshot(desk.reading) if desk.reading else {},
            "evidence": grounds.evidence,
            "scores": grounds.scores,
        }
        if entry.verdict:
            context["human_verdict"] = asdict(entry.verdict)
        # A short has no cost to cap its loss, so it is held to the same risk as a long: its value.
        declares = entry.type == "EXECUTED" and desk.settings.price_kind == "price"
        written = decisions.Entry(
            type=entry.type,
            decision=entry.decision,
            reasoning=grounds.reasoning,
            side=side,
            quantity=entry.quantity,
            price=side_price(side, fill.price) if fill else None,
            fees=fill.fee if fill else None,
            risk=abs(fill.qty) * fill.price if fill and declares else None,
            governance="AUTO" if entry.type in _UNGOVERNED else desk.settings.governance,
            simulated_fill=fill,
            parent_id=entry.parent_id,
            concern_id=desk.id,
            desk_time=desk.state.now,
            context=context,
        )
        labels = {"strategy_id": grounds.strategy_id} | stamp(desk, desk.state.now)
        market = self._market(desk.settings.market_id)
        return decisions.write_entry(self._ctx, market, written, labels).id

    def close(self, desk: Desk, lot: Lot, trigger: str) -> None:
        record_outcome.record_outcome(
            self._ctx,
            str(lot.entry_id),
            stamp(desk, desk.state.now),
            pnl=lot.cash,
            duration_seconds=(desk.state.now - lot.opened_at) / SECOND,
            exit_trigger=trigger,
            fills=lot.fills,
        )


def stamp(desk: Desk, at: Instant) -> stamps.Stamp:
    """What marks a record as replayed, at a time that is the bars' and not the journal's."""
    return stamps.stated("replay", at) if desk.settings.clock == "bar" else {}


def desk_of_proposal(ctx: ReadContext, entry_id: str) -> str | None:
    record = records.find(ctx, entry_id)
    entry = decisions.get(ctx.db, record.seq) if record and record.kind == "decision" else None
    return entry.book if entry and entry.book and entry.type == "PROPOSED" else None


def fills(ctx: ReadContext, desk_id: str) -> Iterator[Event]:
    """The desk's EXECUTED and EXIT entries that the journal had at `ctx.now`, oldest first."""
    query = f"SELECT seq FROM {decisions.VISIBLE} WHERE book = :desk AND book != ''"
    seqs = ctx.query(f"{query} AND type IN {FILLS} ORDER BY seq", desk=desk_id)
    written = (ctx.event(seq) for (seq,) in seqs)
    return (event for event in written if event.recorded_at <= ctx.now)


def _side(desk: Desk, entry: DeskEntry) -> Side:
    if desk.settings.price_kind == "probability":
        return "yes" if entry.long else "no"
    return "long" if entry.long else "short"


def _snapshot(reading: Reading) -> dict[str, Any]:
    """The bar and its features. `price` is what the journal's reports read."""
    bar = reading.bar
    frozen: dict[str, Any] = {"ts": format_time(bar.ts), "price": to_number(bar.close)}
    for name in (*PRICE_FIELDS, "volume"):
        if (amount := getattr(bar, name)) is not None:
            frozen[name] = to_number(amount)
    if bar.book:
        sides = asdict(bar.book).items()
        frozen["book"] = {name: [list(map(to_number, at)) for at in side] for name, side in sides}
    if reading.event_at is not None:
        frozen["event_at"] = format_time(reading.event_at)
    return frozen | {"features": features.describe(reading)}
