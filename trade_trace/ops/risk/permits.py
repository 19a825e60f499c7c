"""Whether an intent may be traded: the latest check or waiver of it decides."""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.times import Instant
from trade_trace.journal.records import Record
from trade_trace.store import sql
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import IS_IN_FORCE, IS_VISIBLE

if TYPE_CHECKING:
    from trade_trace_contracts.models import CheckStatus


class Ruling(NamedTuple):
    """A check, or with `waiver_id` the waiver of one."""

    intent_seq: int
    seq: int
    visible_at: Instant
    check_id: str
    status: CheckStatus
    waiver_id: str | None
    until: Instant | None

    def clears(self, at: Instant) -> bool:
        return self.until is not None and at < self.until


def add(db: sqlite3.Connection, ruling: Ruling) -> None:
    sql.end_versions(db, "intent_rulings", ruling.visible_at, intent_seq=ruling.intent_seq)
    sql.insert(db, "intent_rulings", ruling)


def latest(ctx: ReadContext, intent_seq: int) -> Ruling | None:
    query = f"SELECT * FROM intent_rulings WHERE intent_seq = :seq AND {IS_IN_FORCE}"
    return ctx.row(Ruling, query, seq=intent_seq)


def all_rulings(ctx: ReadContext) -> list[Ruling]:
    return list(ctx.rows(Ruling, f"SELECT * FROM intent_rulings WHERE {IS_VISIBLE}"))


def intent_view(ctx: ReadContext, record: Record) -> dict[str, Any]:
    ruling = latest(ctx, record.seq)
    holding = ruling if ruling and ruling.clears(ctx.now) else None
    return {
        "check_id": ruling and ruling.check_id,
        "check_status": ruling and ruling.status,
        "waiver_id": holding and holding.waiver_id,
        "cleared": holding is not None,
    }
