"""`import.retract`: takes an import back, unless later records rest on it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import TradeTraceError, conflict, not_found
from trade_trace.core.ids import seq_of
from trade_trace.core.paging import first_few
from trade_trace.core.times import format_time
from trade_trace.store import chain, events, replay, retractions
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace_contracts.index import EVENTS

if TYPE_CHECKING:
    from trade_trace_contracts.models import ImportRetractInput, ImportRetractOutput

_MOST_NAMED = 20

Ground = tuple[str | None, ...]  # something that one event lays and a later one may stand on


def retract(request: ImportRetractInput, ctx: WriteContext) -> ImportRetractOutput:
    import_id = request["import_id"]
    seqs = _require_import(ctx, import_id)
    kinds: Counter[str] = Counter()
    grounds: set[Ground] = set()
    for event in map(ctx.event, seqs):
        grounds.update(_lays(event, seqs))
        if kind := EVENTS[event.type].kind:
            kinds[kind] += 1
    _refuse_if_rested_on(ctx, import_id, seqs, grounds)
    _warn_of_later_import(ctx, seqs)
    facts = {"import_id": import_id, "reason": request["reason"], "events": len(seqs)}
    event = ctx.emit(retractions.RETRACTED, facts | {"records": kinds})
    try:
        rows = ctx.session.tracked("Rebuilding", chain.walk(ctx.db), ctx.head.seq)
        replay.rebuild(ctx.db, rows, event)
    except TradeTraceError as error:
        if error.details.get("check") != "replay":
            raise
        raise _rested_on(import_id, [error.details["record_id"]], 1) from None
    return {
        "id": event.id,
        "import_id": import_id,
        "imported_at": format_time(ctx.event(seqs[-1]).recorded_at),
        "records": dict(kinds),
    }


def _require_import(ctx: ReadContext, import_id: str) -> range:
    seq = seq_of(import_id) or 0
    seqs = retractions.import_with(ctx.db, seq)
    if seqs and (own_id := retractions.import_id(seqs[-1])) == import_id:
        if earlier := retractions.of(ctx.db, seq):
            problem = f"{import_id} was retracted already, by {earlier.event.id}."
            raise conflict("import_id", problem, record_id=earlier.event.id)
        return seqs
    if seqs and ctx.event(seq).id == import_id:
        raise not_found("import_id", import_id, f"That record came with the import {own_id}.")
    latest = ", ".join(map(retractions.import_id, retractions.latest_imports(ctx.db, 5)))
    cure = f"The latest imports are {latest}; journal.status has their times."
    raise not_found("import_id", import_id, cure if latest else "No table has been imported.")


def _refuse_if_rested_on(
    ctx: ReadContext, import_id: str, seqs: range, grounds: set[Ground]
) -> None:
    later = (events.read(ctx.db, seq) for seq in range(seqs.stop, ctx.head.seq + 1))
    live: list[str] = []
    imports: list[range] = []
    count = 0
    for row in retractions.standing(ctx.db, later):
        if imports and row.seq in imports[-1]:
            continue
        event = row.event()
        if _names_one_of(ctx, event.payload, seqs) or not grounds.isdisjoint(_stands_on(event)):
            count += 1
            if event.origin == "imported" and (own := retractions.import_with(ctx.db, row.seq)):
                imports.append(own)
            elif len(live) < _MOST_NAMED:
                live.append(event.id)
    if count:
        named = [*live, *(retractions.import_id(own[-1]) for own in imports)]
        raise _rested_on(import_id, named[:_MOST_NAMED], count, only_imports=not live)


def _warn_of_later_import(ctx: ReadContext, seqs: range) -> None:
    later = (seq for seq in retractions.latest_imports(ctx.db, _MOST_NAMED) if seq >= seqs.stop)
    if ids := [retractions.import_id(seq) for seq in later if not retractions.of(ctx.db, seq)]:
        ctx.warn(
            f"If a later import ({first_few(ids, 3)}) skipped rows because this one had them, "
            "import its file again."
        )


def _names_one_of(ctx: ReadContext, value: Any, seqs: range) -> bool:
    if isinstance(value, str):
        return (seq := seq_of(value) or 0) in seqs and events.read(ctx.db, seq).id == value
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(_names_one_of(ctx, one, seqs) for one in inner)


def _lays(event: Event, seqs: range) -> Iterator[Ground]:
    """What a later event can rest on without naming a record of the import by its id."""
    payload = event.payload
    if event.type == "strategy.created":
        yield "strategy", payload["slug"]
    if event.type == "market.updated" and "sides" in payload:
        yield "sides", payload["market_id"]
    if "position_ref" in payload and seq_of(payload["position_ref"]) not in seqs:
        yield _holding(payload)  # it traded shares that were held before


def _stands_on(event: Event) -> Iterator[Ground]:
    payload = event.payload
    yield "strategy", payload.get("strategy_id", payload.get("slug"))
    if "side" in payload or "outcome" in payload:
        yield "sides", payload.get("market_id")
    if "position_ref" in payload:
        yield _holding(payload)


def _holding(payload: Any) -> Ground:
    return "holding", *map(payload.get, ("market_id", "side", "mode", "concern_id"))


def _rested_on(
    import_id: str, ids: list[str], count: int, *, only_imports: bool = False
) -> TradeTraceError:
    cure = (
        "Retract those imports first, the newest first."
        if only_imports
        else "Live records are frozen, so the import must stay. resolution.add corrects a wrong "
        'outcome, and the filter {"origin": "live"} leaves imported records out of a report.'
    )
    problem = f"Later records rest on {import_id}: {first_few(ids, _MOST_NAMED, count)}. {cure}"
    return conflict("import_id", problem, record_id=ids[0], record_ids=ids)
