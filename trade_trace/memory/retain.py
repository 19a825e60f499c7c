"""`memory.retain`, `memory.reflect` and `memory.link`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import conflict, invalid
from trade_trace.core.times import parse_time
from trade_trace.journal import records, stamps
from trade_trace.journal.naming import require_record
from trade_trace.journal.records import Record
from trade_trace.journal.stamps import Stamp
from trade_trace.memory import links, notes
from trade_trace.memory.notes import Note
from trade_trace.memory.ranking import DEFAULT_IMPORTANCE
from trade_trace.store.context import WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        EdgeType,
        MemoryLinkInput,
        MemoryLinkOutput,
        MemoryReflectInput,
        MemoryReflectOutput,
        MemoryRetainInput,
        MemoryRetainOutput,
    )

_INHERITED_SUBJECTS = 20


def reflect(request: MemoryReflectInput, ctx: WriteContext) -> MemoryReflectOutput:
    note: Any = {**request, "node_type": "reflection"}
    return retain(note, ctx)


def retain(request: MemoryRetainInput, ctx: WriteContext) -> MemoryRetainOutput:
    stamp = stamps.from_request(ctx, request)
    target = require_record(ctx, request["target"], "target") if "target" in request else None
    old = None
    if "supersedes" in request:
        old = records.require(ctx, request["supersedes"], "supersedes", "memory")
    subjects = [target] if target else []
    if old and not target:
        subjects = links.subjects(ctx, old.seq, _INHERITED_SUBJECTS)[::-1]

    note = notes.with_text(ctx, request["node_type"], request["body"])
    created = note is None or (old is not None and note.seq == old.seq)
    if note is None or created:
        importance = notes.get(ctx.db, old.seq).importance if old else DEFAULT_IMPORTANCE
        fields = {"importance": importance, **request}
        note = _write(ctx, fields, stamp, subjects[0] if subjects else None)
    else:
        _warn_of_ignored_fields(ctx, request, note)

    source = records.require(ctx, note.id, "body")
    for subject in subjects:
        if subject.seq != note.seq:
            _connect(ctx, source, "about", subject, {})
    if old:
        _connect(ctx, source, "supersedes", old, {})
    return {
        "id": note.id,
        "node_type": note.node_type,
        "importance": note.importance,
        "created": created,
        "target_id": target.id if target else None,
        "supersedes": old.id if old else None,
    }


def link(request: MemoryLinkInput, ctx: WriteContext) -> MemoryLinkOutput:
    source = require_record(ctx, request["source_id"], "source_id")
    target = require_record(ctx, request["target_id"], "target_id")
    edge_type = request["edge_type"]
    if source.seq == target.seq:
        raise invalid("target_id", "is the source. Link two different records.", value=target.id)
    if edge_type == "supersedes" and target.kind != "memory":
        message = f"is a {target.kind}, and only a note can be superseded. Use contradicts."
        raise invalid("target_id", message, value=target.id)
    link_id, created = _connect(ctx, source, edge_type, target, stamps.from_request(ctx, request))
    return {
        "id": link_id,
        "source_id": source.id,
        "edge_type": edge_type,
        "target_id": target.id,
        "created": created,
    }


def _write(
    ctx: WriteContext, request: Mapping[str, Any], stamp: Stamp, subject: Record | None
) -> Note:
    """The note is filed under its subject's market and strategy, so that filters find it."""
    own = ("node_type", "body", "importance", "valid_until")
    payload = {name: request[name] for name in own if name in request}
    if subject and subject.market_id:
        payload["market_id"] = subject.market_id
    if subject and subject.strategy_id:
        payload["strategy_id"] = subject.strategy_id
    note = notes.get(ctx.db, ctx.emit("memory.retained", payload | stamp).seq)
    if note.ends_at <= ctx.now:
        ctx.warn("valid_until has passed, so only a recall with include_history finds this note.")
    return note


def _warn_of_ignored_fields(ctx: WriteContext, request: MemoryRetainInput, note: Note) -> None:
    differs = {
        "importance": request.get("importance", note.importance) != note.importance,
        "valid_until": "valid_until" in request
        and parse_time(request["valid_until"]) != note.ends_at,
        "tags": not set(request.get("tags", ())) <= set(records.tags_of(ctx.db, note.seq)),
    }
    if ignored := [name for name, different in differs.items() if different]:
        ctx.warn(
            f"{note.id} already has this text, and keeps its own {' and '.join(ignored)}. "
            f"To change that, call again with supersedes: {note.id}."
        )


def _connect(
    ctx: WriteContext, source: Record, edge_type: EdgeType, target: Record, stamp: Stamp
) -> tuple[str, bool]:
    """The link's id, and whether it is new."""
    if known := links.find(ctx, source.seq, edge_type, target.seq):
        return known, False
    if edge_type == "supersedes" and links.replaced(ctx, target.seq, source.seq):
        raise conflict(
            "target_id",
            f"{target.id} has replaced {source.id}, so neither would be current. To go "
            f"back, retain the old text again with supersedes: {target.id}.",
            record_id=target.id,
        )
    payload = {"source_id": source.id, "edge_type": edge_type, "target_id": target.id}
    return ctx.emit("memory.linked", payload | stamp).id, True
