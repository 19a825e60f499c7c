"""`record.list`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from trade_trace.core import paging
from trade_trace.journal import records
from trade_trace.journal.records import Record
from trade_trace.reports.records import narrowing
from trade_trace.reports.records.showing import show
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import RecordListInput, RecordListOutput


def list_records(request: RecordListInput, ctx: ReadContext) -> RecordListOutput:
    tables, matching, seq, (first, last) = narrowing.select(ctx, request)
    is_newest = request["order"] == "newest"
    if "cursor" in request:
        seen = paging.read_cursor(request["cursor"])
        first, last = (first, min(last, seen - 1)) if is_newest else (max(first, seen + 1), last)
    where = matching.also(f"{seq} BETWEEN ? AND ?", first, last)
    hides_missed = request["kind"] == "decision" and not request.get("type")
    listed = where.also("x.type != 'MISSED'") if hides_missed else where
    order = f"{seq} DESC" if is_newest else seq
    rows = ctx.db.execute(
        f"SELECT {records.COLUMNS} FROM {tables} WHERE {listed.sql} ORDER BY {order}", listed.params
    )
    found = ((row[0], Record(*row)) for row in rows)
    items, cursor = paging.page(found, lambda record: show(ctx, record), request.get("limit"))
    page: RecordListOutput = {"items": items, "count": len(items), "next_cursor": cursor}
    if cursor is not None:
        ctx.session.left_out(cursor)
        shown = (int(cursor) + 1, last) if is_newest else (first, int(cursor) - 1)
        where = matching.also(f"{seq} BETWEEN ? AND ?", *shown)
    if hides_missed:
        query = f"SELECT count(*) FROM {tables} WHERE {where.sql} AND x.type = 'MISSED'"
        (page["missed"],) = ctx.db.execute(query, where.params).fetchone()
    return page
