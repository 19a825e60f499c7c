"""`record.get`, and one record as replies show it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from trade_trace.core.lazy import load_function
from trade_trace.core.money import to_number
from trade_trace.core.times import format_time
from trade_trace.journal.naming import require_record
from trade_trace.journal.records import Record
from trade_trace.memory import views
from trade_trace.store.context import ReadContext
from trade_trace_contracts.index import KINDS

if TYPE_CHECKING:
    from trade_trace_contracts.models import RecordGetInput


def get_record(request: RecordGetInput, ctx: ReadContext) -> dict[str, Any]:
    record = require_record(ctx, request["id"], "id")
    return show(ctx, record) | views.beside(ctx, record)


def show(ctx: ReadContext, record: Record) -> dict[str, Any]:
    """Its event's fields, then those that its kind's view adds."""
    kind = KINDS[record.kind]
    event = ctx.event(record.seq)
    shown = {
        "id": record.id,
        "kind": record.kind,
        "timestamp": format_time(record.visible_at),
        "recorded_at": format_time(event.stamped_at or event.recorded_at),
        "actor_id": record.actor_id,
        "origin": record.origin,
    }
    frozen = _with_numbers(event.payload, kind.decimals)
    shown |= {name: value for name, value in frozen.items() if name not in (*shown, "stated_at")}
    if kind.view:
        shown |= load_function(kind.view)(ctx, record)
    return shown


def _with_numbers(value: Any, decimals: Any) -> Any:
    """Events store exact numbers as strings; `decimals` says where."""
    if not decimals or value is None:
        return value
    if isinstance(value, list):
        return [_with_numbers(item, decimals) for item in value]
    if decimals is True:
        return to_number(value)
    return {k: _with_numbers(v, decimals.get(k, decimals.get("*"))) for k, v in value.items()}
