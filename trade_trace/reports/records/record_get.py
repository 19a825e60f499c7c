"""`record.get`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from trade_trace.journal.naming import require_record
from trade_trace.memory import views
from trade_trace.reports.records.showing import show
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import RecordGetInput


def get_record(request: RecordGetInput, ctx: ReadContext) -> dict[str, Any]:
    record = require_record(ctx, request["id"], "id")
    return show(ctx, record) | views.beside(ctx, record)
