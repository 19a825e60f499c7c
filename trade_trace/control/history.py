"""A desk's history: what the journal holds, then what this call has done and not yet saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from sqlite3 import Connection
from typing import NamedTuple

from trade_trace.control import tables
from trade_trace.control.addresses import all_desks
from trade_trace.control.engine.codec import decode
from trade_trace.control.engine.decisions import ControlDecision
from trade_trace.control.engine.desk import Desk, HealthChange, Stretch, Switch
from trade_trace.control.engine.settings import StrategyId
from trade_trace.store.context import ReadContext
from trade_trace.store.database import scratch
from trade_trace.store.events import Event


class Recorded(NamedTuple):
    id: str
    desk_id: str
    decision: ControlDecision


@contextmanager
def rewound(ctx: ReadContext) -> Iterator[ReadContext]:
    """A context whose desk tables are as the journal had them at `ctx.now`.

    Only a desk's latest state is kept in a table, so an earlier one is projected again.
    """
    if ctx.now >= ctx.head.recorded_at or not all_desks(ctx.db):
        yield ctx
        return
    with scratch() as db:
        for event in takewhile(lambda e: e.recorded_at <= ctx.now, tables.desk_events(ctx.db)):
            tables.project_again(db, event)
        yield _Rewound(ctx, db)


class _Rewound(ReadContext):
    def __init__(self, present: ReadContext, db: Connection) -> None:
        super().__init__(present.session, db, present.now)
        self._present = present

    def event(self, seq: int) -> Event:
        return self._present.event(seq)


def find_decision(ctx: ReadContext, decision_id: str) -> Recorded | None:
    """The latest stored result of a decision, on whichever desk it was made."""
    query = "SELECT seq FROM desk_decisions WHERE decision_id = :id"
    for event in _events(ctx, query, id=decision_id):
        return Recorded(
            event.id, event.payload["concern_id"], decode(ControlDecision, event.payload)
        )
    return None


def unsaved_decisions(desk: Desk) -> list[ControlDecision]:
    """The results that came about during this call, newest first."""
    return [
        change for change in reversed(desk.unsaved.changes) if isinstance(change, ControlDecision)
    ]


def decisions(
    ctx: ReadContext, desk: Desk, limit: int
) -> tuple[list[tuple[str | None, ControlDecision]], int]:
    """The latest decisions with their record ids, newest first, and how many there are."""
    query = "SELECT seq FROM desk_decisions WHERE desk = :desk ORDER BY seq DESC LIMIT :most"
    found = _events(ctx, query, desk=desk.id, most=limit)
    stored = [(event.id, decode(ControlDecision, event.payload)) for event in found]
    fresh = unsaved_decisions(desk)
    # Timers only end the pending decision, which is stored, or switch with no decision_id.
    ended = {decision.request.decision_id for decision in fresh} - {None}
    latest: list[tuple[str | None, ControlDecision]] = [(None, decision) for decision in fresh]
    latest += [pair for pair in stored if pair[1].request.decision_id not in ended]
    return latest[:limit], _count(ctx, "desk_decisions", desk) + len(fresh) - len(ended)


def changes(
    ctx: ReadContext, desk: Desk, limit: int
) -> tuple[list[ControlDecision | HealthChange], int]:
    """The latest applied decisions, degradations and recoveries, and how many there are."""
    latest = [
        change
        for change in reversed(desk.unsaved.changes)
        if isinstance(change, HealthChange) or change.result.status == "applied"
    ]
    total = _count(ctx, "desk_changes", desk) + len(latest)
    query = "SELECT seq FROM desk_changes WHERE desk = :desk ORDER BY seq DESC LIMIT :most"
    for event in _events(ctx, query, desk=desk.id, most=limit):
        if event.type == "control.decided":
            latest.append(decode(ControlDecision, event.payload))
        else:
            latest.append(decode(HealthChange, event.payload))
    return latest[:limit], total


def finished_stretches(ctx: ReadContext, desk: Desk) -> list[Stretch]:
    """Oldest first."""
    query = "SELECT seq FROM desk_stretches WHERE desk = :desk ORDER BY seq"
    stored = [decode(Stretch, event.payload) for event in _events(ctx, query, desk=desk.id)]
    return stored + desk.unsaved.stretches


def last_transition(ctx: ReadContext, desk: Desk, strategy_id: StrategyId) -> Switch | None:
    """The latest switch to or from a strategy. Unless it is active, that is when it was left."""
    baseline = desk.state.baseline
    if baseline is None:
        return None
    for switch in (
        baseline.switch,
        *(stretch.switch for stretch in reversed(desk.unsaved.stretches)),
    ):
        if strategy_id in (switch.from_id, switch.to_id):
            return switch
    query = """SELECT seq FROM desk_stretches WHERE desk = :desk AND from_id = :left
        ORDER BY seq DESC LIMIT 1"""
    for event in _events(ctx, query, desk=desk.id, left=strategy_id):
        return decode(Switch, event.payload["switch"])
    return None


def _events(ctx: ReadContext, query: str, **values: str | int) -> Iterator[Event]:
    return (ctx.event(seq) for (seq,) in ctx.db.execute(query, values).fetchall())


def _count(ctx: ReadContext, table: str, desk: Desk) -> int:
    query = f"SELECT COUNT(*) FROM {table} WHERE desk = :desk"
    (count,) = ctx.db.execute(query, {"desk": desk.id}).fetchone()
    return int(count)
