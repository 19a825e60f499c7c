"""Is the log whole, and are the rows that the verdict reads what the log gives?

`journal.verify` replays the log to check every table. This makes only the verdict's rows again, in
memory, and compares them as it walks the chain.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.times import parse_time
from trade_trace.journal import records, resolutions, snapshots
from trade_trace.journal.forecasting import forecasts
from trade_trace.reports import totals
from trade_trace.reports.audit.findings import Check, Cure, Finding
from trade_trace.reports.common.calls import Call
from trade_trace.store import chain, clock, retractions
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event, StoredEvent
from trade_trace.store.sql import View
from trade_trace_contracts.index import EVENTS

if TYPE_CHECKING:
    from trade_trace_contracts.models import ChainState

_RESTORE = Call(
    "journal.restore", {}, {"src": "a backup's folder", "_confirm": "true, if the owner agrees"}
)
BROKEN_CHAIN = Check(
    "broken_chain",
    "high",
    "The log was edited or damaged here, so nothing from here on is proved.",
    lambda _ctx, _finding: Cure(_RESTORE),
)
CUT_LOG = Check(
    "cut_log",
    "high",
    "The tables show this, and the log ends before it: its last events were removed.",
    lambda _ctx, _finding: Cure(_RESTORE),
)
EDITED_TABLE = Check(
    "edited_table",
    "high",
    "A row that the verdict reads is not what the log gives, so no report can be trusted.",
    lambda _ctx, _finding: Cure(Call("journal.rebuild", {}, {})),
)
CHECKS = (BROKEN_CHAIN, CUT_LOG, EDITED_TABLE)

_MISENDED = f"""
SELECT seq FROM {resolutions.ALL} s WHERE ends_at IS NOT
    (SELECT min(visible_at) FROM {resolutions.ALL} WHERE market_id = s.market_id AND seq > s.seq)
"""
_RowOf = Callable[[sqlite3.Connection, Event], Any]
_TABLES: dict[_RowOf, tuple[View, tuple[str, ...]]] = {
    records.row_of: (records.ALL, records.Record._fields),
    forecasts.row_of: (forecasts.ALL, forecasts.FrozenForecast._fields),
    snapshots.row_of: (snapshots.ALL, snapshots.Snapshot._fields),
    resolutions.row_of: (resolutions.ALL, resolutions.Resolution._fields),
}


class _Table:
    """Its rows in the order of the log, taken as the walk comes to each."""

    def __init__(self, db: sqlite3.Connection, view: View, columns: tuple[str, ...]) -> None:
        self._rows = db.execute(f"SELECT {', '.join(columns)} FROM {view} ORDER BY seq")
        self._seq = columns.index("seq")
        self._next = next(self._rows, None)
        self.strays: list[Any] = []  # the seqs of rows that no event made

    def take(self, seq: float) -> Any:
        while (row := self._next) is not None:
            if isinstance(row[self._seq], int) and row[self._seq] > seq:
                break
            self._next = next(self._rows, None)
            if row[self._seq] == seq:
                return row
            self.strays.append(row[self._seq])
        return None


class Walk:
    """`state` is that of the log as of `ctx.now`, once the findings have been read."""

    def __init__(self, ctx: ReadContext) -> None:
        self._ctx = ctx
        self.state: ChainState = {
            "intact": True,
            "event_count": 0,
            "head_hash": None,
            "problem": None,
        }

    def findings(self) -> Iterator[Finding]:
        ctx = self._ctx
        tables = {row_of: _Table(ctx.db, *table) for row_of, table in _TABLES.items()}
        is_edited = False
        try:
            for row in retractions.standing(ctx.db, self._rows()):
                if not self._agrees(clock.repaired(row.event(), ctx.repairs), tables):
                    is_edited = True
                    yield Finding(EDITED_TABLE, row.id)
        except TradeTraceError as error:
            self.state["intact"], self.state["problem"] = False, error.message
            place = error.details.get("record_id", f"event {self.state['event_count'] + 1}")
            yield Finding(BROKEN_CHAIN, place)
            return
        for table in tables.values():
            table.take(float("inf"))
        strays = {seq for table in tables.values() for seq in table.strays}
        lost = {seq for seq in strays if isinstance(seq, int) and seq > ctx.head.seq}
        if lost:
            self.state["intact"] = False
            self.state["problem"] = f"The log ends at {ctx.head.seq}, the tables at {max(lost)}."
            yield Finding(CUT_LOG, f"event {min(lost)}")
        misended = {seq for (seq,) in ctx.query(_MISENDED)}
        for seq in sorted((strays | misended) - lost, key=str):
            yield Finding(EDITED_TABLE, f"event {seq}")
        if not (is_edited or strays or misended or totals.are_true(ctx)):
            yield Finding(EDITED_TABLE, "the running totals")

    def _rows(self) -> Iterator[StoredEvent]:
        ctx = self._ctx
        is_past, has_ended = ctx.now < ctx.head.recorded_at, False
        for row in chain.walk(ctx.db):
            if is_past and not has_ended:
                at = clock.counts_from(row.seq, parse_time(row.recorded_at), ctx.repairs)
                has_ended = at > ctx.now
            if not has_ended:
                self.state["event_count"], self.state["head_hash"] = row.seq, row.hash
            yield row

    def _agrees(self, event: Event, tables: dict[_RowOf, _Table]) -> bool:
        db, makers = self._ctx.db, _makers(event.type)
        found = [tables[row_of].take(event.seq) for row_of in makers]
        try:
            if found != [row_of(db, event) for row_of in makers]:
                return False
        except (ArithmeticError, TypeError, ValueError):  # it draws on a row that was edited
            return False
        if forecasts.row_of not in makers:
            return True
        return records.tags_of(db, event.seq) == sorted(set(event.payload.get("tags", ())))


@cache
def _makers(event_type: str) -> list[_RowOf]:
    modules = {projector.partition(":")[0] for projector in EVENTS[event_type].projectors}
    return [row_of for row_of in _TABLES if row_of.__module__ in modules]
