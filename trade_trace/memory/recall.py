"""`memory.recall`: search, fit the hits to the budget, and leave a receipt."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import orjson

from trade_trace.core.limits import REPLY_BUDGET_BYTES
from trade_trace.core.times import parse_optional
from trade_trace.journal.naming import require_record
from trade_trace.journal.records import Record
from trade_trace.memory import fitting, hits, reasonings, receipts, search
from trade_trace.memory.fitting import Hit, Item
from trade_trace.store.context import Session, WriteContext

if TYPE_CHECKING:
    from trade_trace.memory.embeddings.vectors import Vectors
    from trade_trace_contracts.models import MemoryRecallInput, MemoryRecallOutput, RecallMethod

_FRAME = len('{"recall_id":"rcl_123456789","method":"hybrid","items":,"left_out":100}')


def recall(request: MemoryRecallInput, session: Session) -> MemoryRecallOutput:
    vectors = _vectors(session)
    method: RecallMethod = "hybrid" if vectors else "bm25"
    as_of = parse_optional(request.get("as_of"))
    only_notes = set(request.get("kinds", ())) <= {"memory"}
    with session.read(as_of) if only_notes else reasonings.reading(session, as_of) as ctx:
        name = request.get("context")
        context = require_record(ctx, name, "context") if name else None
        found = hits.show(ctx, search.best(ctx, request, context, vectors))
    items: Any = _fit(found, request.get("max_chars"))
    if items != [hit.item for hit in found]:
        session.left_out()

    def record(ctx: WriteContext) -> str:
        if vectors:
            vectors.save(ctx.db)
        answer = {"method": method, "note_ids": [one["id"] for one in items if "kind" not in one]}
        if others := [one["id"] for one in items if "kind" in one]:
            answer["record_ids"] = others
        return ctx.emit("memory.recalled", _question(request, context) | answer).id

    return {
        "recall_id": receipts.write_if_possible(session, record),
        "method": method,
        "items": items,
        "left_out": len(found) - len(items),
    }


def _vectors(session: Session) -> Vectors | None:
    if session.settings().get("embeddings.provider") != "local":
        return None
    from trade_trace.memory.embeddings.vectors import (
        Vectors,  # a recall by words should start quickly
    )

    return Vectors.installed(session)


def _fit(found: list[Hit], max_chars: int | None) -> list[Item]:
    """`max_chars` counts characters of compact JSON; the default budget counts bytes."""

    def fits(items: list[Item]) -> bool:
        text = orjson.dumps(items)
        if max_chars is None:
            return len(text) + _FRAME <= REPLY_BUDGET_BYTES
        return len(text.decode()) + _FRAME <= max_chars

    return fitting.fit(found, fits)


def _question(request: MemoryRecallInput, context: Record | None) -> dict[str, Any]:
    given: dict[str, Any] = {**request, "context": context and context.id}
    given["market_id"] = context and context.market_id
    kept = ("query", "as_of", "run_id", "model_id", "context", "market_id")
    return {name: given[name] for name in kept if given.get(name)}
