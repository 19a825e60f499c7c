"""Loading a desk and saving what happened to it, at a cost that does not grow with its age."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields
from functools import partial
from sqlite3 import Connection
from typing import Any

import orjson

from trade_trace.control import ledger
from trade_trace.control.engine.bars import Bar
from trade_trace.control.engine.codec import decode, encode
from trade_trace.control.engine.desk import Desk, DeskState, HealthChange
from trade_trace.control.engine.entries import Ledger
from trade_trace.control.engine.execution import HealthSample, HealthWindow
from trade_trace.control.engine.features import WINDOW, read
from trade_trace.control.engine.runtime import Runtime
from trade_trace.control.engine.settings import Settings
from trade_trace.core import canonical
from trade_trace.core.errors import TradeTraceError
from trade_trace.core.limits import MAX_LINE_BYTES, MAX_LIST_ITEMS
from trade_trace.core.times import SECOND, Instant, format_time
from trade_trace.journal import markets, records
from trade_trace.store import events
from trade_trace.store.context import ReadContext, WriteContext

# An event must fit on one line of an export.
_BATCH_BYTES = MAX_LINE_BYTES // 4


def peek(ctx: ReadContext, desk_id: str) -> Desk:
    """The desk at `ctx.now`, for reading: timers that fell due fire in memory only."""
    return _load(ctx, desk_id, Ledger()).desk


def run(ctx: ReadContext, desk_id: str) -> Runtime:
    """The desk at `ctx.now`, to work on. Nothing is written, nor has its id, until `save`."""
    return _load(ctx, desk_id, ledger.JournalLedger(_market(ctx, desk_id), ctx.now))


def version(ctx: ReadContext, desk_id: str) -> object:
    """A value that differs once anything that `run` would load has changed."""
    query = """SELECT state, (SELECT count(*) FROM desk_samples WHERE desk = :desk)
        FROM desks WHERE desk = :desk"""
    return desk_id, ctx.query(query, desk=desk_id).fetchone(), _market(ctx, desk_id)


def require_open(desk: Desk) -> None:
    if desk.closed:
        raise TradeTraceError(
            "STATE_CONFLICT",
            f"{desk.id} was settled at {desk.state.settlement:f} and takes no more decisions, "
            "bars or samples. Its reports can still be read; desk.create makes another desk.",
            record_id=desk.id,
        )


def stored_bar(db: Connection, desk_id: str, ts: Instant) -> Bar | None:
    query = "SELECT bar FROM desk_bars WHERE desk = :desk AND ts = :ts"
    return next(_bars(db, query, desk=desk_id, ts=ts), None)


def save(ctx: WriteContext, desk: Desk) -> None:
    """Write what happened to the desk, and the parts of its state that changed."""
    prepare(desk)(ctx)


def prepare(desk: Desk) -> Callable[[WriteContext], None]:
    """The part of `save` that needs no lock, and a function for the rest."""
    unsaved, address = desk.unsaved, {"concern_id": desk.id}
    timed = ({"at": format_time(at), "sample": encode(sample)} for at, sample in unsaved.samples)
    bulk = [
        (event_type, events.check(event_type, {**address, name: batch}))
        for event_type, name, items in (
            ("desk.bars_stored", "bars", map(encode, unsaved.bars)),
            ("desk.sampled", "samples", timed),
        )
        for batch in _batches(items)
    ]
    return partial(_write, desk, bulk)


def _write(desk: Desk, bulk: list[tuple[str, bytes]], ctx: WriteContext) -> None:
    unsaved, address = desk.unsaved, {"concern_id": desk.id}
    if unsaved.entry_ids and desk.state.now > ctx.now:
        ctx.warn(
            f"This desk's time, {format_time(desk.state.now)}, is ahead of the journal's. Its "
            "latest entries are listed and counted only with an as_of that reaches them."
        )
    if unsaved.lapsed:
        ctx.warn(
            f"Proposed trades on {desk.id} that expired with no answer: {unsaved.lapsed}. "
            "approval_ttl_s in desk.configure gives a human longer."
        )
    ledger.post(ctx, desk)
    for event_type, text in bulk:
        ctx.emit(event_type, orjson.loads(text), checked=True)
    for stretch in unsaved.stretches:
        ctx.emit("desk.stretch_ended", address | encode(stretch))

    changed = _changed_parts(desk)
    if unsaved.samples or changed.keys() - {"now"}:
        ctx.emit("desk.state_saved", {**address, "state": changed})

    for change in unsaved.changes:
        if isinstance(change, HealthChange):
            ctx.emit("desk.health_changed", address | encode(change))
        else:
            about = {"market_id": desk.settings.market_id}
            about |= ledger.stamp(desk, change.result.decided_at)
            ctx.emit("control.decided", address | about | encode(change))


def _market(ctx: ReadContext, desk_id: str) -> markets.Market:
    return markets.require(ctx, str(records.require(ctx, desk_id, "concern_id").market_id))


def _load(ctx: ReadContext, desk_id: str, entries_to: Ledger) -> Runtime:
    query = "SELECT seq, state FROM desks WHERE desk = :desk"
    seq, state = ctx.db.execute(query, {"desk": desk_id}).fetchone()
    saved, settings = orjson.loads(state), decode(Settings, ctx.event(seq).payload)
    desk = Desk(desk_id, settings, decode(DeskState, saved), saved=saved)
    query = "SELECT bar FROM desk_bars WHERE desk = :desk ORDER BY ts DESC LIMIT :most"
    if latest := list(_bars(ctx.db, query, desk=desk_id, most=WINDOW)):
        desk.reading = read(latest[::-1], desk.state.event_at, settings.price_kind, desk.config)
    counted_after = desk.state.now - desk.config.exec_window_s * SECOND
    desk.samples = HealthWindow(desk.config, _samples(ctx.db, desk_id, counted_after))
    runtime = Runtime(desk, entries_to)
    if settings.clock == "journal":
        runtime.advance(ctx.now)
    return runtime


def _changed_parts(desk: Desk) -> dict[str, Any]:
    state = encode(desk.state)
    names = (field.name for field in fields(DeskState))
    return {name: state.get(name) for name in names if state.get(name) != desk.saved.get(name)}


def _batches(items: Iterable[Any]) -> Iterator[list[Any]]:
    batch: list[Any] = []
    size = 0
    for item in items:
        batch.append(item)
        size += canonical.size(item)
        if size >= _BATCH_BYTES or len(batch) == MAX_LIST_ITEMS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _bars(db: Connection, query: str, **values: str | int) -> Iterator[Bar]:
    return (decode(Bar, orjson.loads(bar)) for (bar,) in db.execute(query, values).fetchall())


def _samples(
    db: Connection, desk_id: str, after: Instant
) -> Iterator[tuple[Instant, HealthSample]]:
    query = """SELECT at, sample FROM desk_samples WHERE desk = :desk AND at > :after
        ORDER BY at, seq, place"""
    rows = db.execute(query, {"desk": desk_id, "after": after})
    return ((at, decode(HealthSample, orjson.loads(sample))) for at, sample in rows)
