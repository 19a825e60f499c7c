"""A desk's entries as ordinary journal entries, on a book that bears the desk's id."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any, NamedTuple

import orjson

from trade_trace.control.engine import features
from trade_trace.control.engine.bars import PRICE_FIELDS
from trade_trace.control.engine.book import ShadowLot
from trade_trace.control.engine.decisions import ControlDecision
from trade_trace.control.engine.desk import Desk
from trade_trace.control.engine.entries import DeskEntry, Ledger
from trade_trace.control.engine.features import Reading
from trade_trace.core.money import to_number
from trade_trace.core.times import SECOND, Instant, format_time
from trade_trace.journal import markets, records, stamps
from trade_trace.journal.entries import decisions, record_outcome
from trade_trace.journal.entries.fills import FILLS
from trade_trace.scoring.pnl import Side, side_price
from trade_trace.store import events
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.work import PROGRESS_STEP

_UNGOVERNED = ("EXIT", "SHADOW_OBSERVATION")


class _Entry(NamedTuple):
    payload: bytes
    stamp: stamps.Stamp


class _Outcome(NamedTuple):
    lot: ShadowLot
    trigger: str
    at: Instant


class JournalLedger(Ledger):
    """Drafts entries under ids that stand in, since a real id is a place in the log."""

    def __init__(self, market: markets.Market, now: Instant) -> None:
        self._market, self._now = market, now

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
        at = desk.state.now if desk.settings.clock == "bar" else self._now
        payload = decisions.draft_entry(self._market, written, labels, at)
        desk.unsaved.drafts.append(_Entry(events.check("decision.recorded", payload), labels))
        return _draft_id(len(desk.unsaved.drafts))

    def close(self, desk: Desk, lot: ShadowLot, trigger: str) -> None:
        desk.unsaved.drafts.append(_Outcome(lot, trigger, desk.state.now))


def post(ctx: WriteContext, desk: Desk) -> None:
    """Write the drafts, and put their real ids wherever the desk holds one."""
    drafts: Iterable[_Entry | _Outcome] = desk.unsaved.drafts
    count, desk.unsaved.drafts = len(desk.unsaved.drafts), []
    if not count:
        return
    market = markets.require(ctx, desk.settings.market_id)
    real: dict[Any, str] = {}
    if count > PROGRESS_STEP:
        drafts = ctx.session.tracked("Writing entries", drafts, count)
    for number, draft in enumerate(drafts, start=1):
        if isinstance(draft, _Outcome):
            lot = draft.lot
            record_outcome.record_outcome(
                ctx,
                real.get(lot.entry_id, str(lot.entry_id)),
                stamp(desk, draft.at),
                pnl=lot.cash,
                duration_seconds=(draft.at - lot.opened_at) / SECOND,
                exit_trigger=draft.trigger,
                fills=lot.fills,
            )
            continue
        payload = orjson.loads(draft.payload)
        if payload.get("parent_id") in real:
            payload["parent_id"] = real[payload["parent_id"]]
        written = decisions.write_draft(ctx, market, payload, draft.stamp, checked=True)
        real[_draft_id(number)] = written.id
    _rename(desk, lambda entry_id: real.get(entry_id, entry_id))


def _draft_id(number: int) -> str:
    return f"draft_{number}"


def _rename(desk: Desk, real: Callable[[Any], Any]) -> None:
    unsaved = desk.unsaved
    unsaved.entry_ids = list(map(real, unsaved.entry_ids))
    for book in desk.books():
        book.last_fill_id = real(book.last_fill_id)
        for holder in filter(None, (book.proposal, book.opening, *book.lots)):
            holder.entry_id = real(holder.entry_id)
    for place, change in enumerate(unsaved.changes):
        if isinstance(change, ControlDecision) and change.result.entry_ids:
            result = replace(change.result, entry_ids=tuple(map(real, change.result.entry_ids)))
            unsaved.changes[place] = replace(change, result=result)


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
