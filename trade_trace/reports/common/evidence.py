"""What a forecast or an entry had before it: sources, and the notes that it recalled."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from trade_trace.core.limits import MAX_TEXT_BYTES
from trade_trace.core.times import format_time
from trade_trace.memory import lessons, notes, receipts
from trade_trace.memory.notes import Note
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Lesson

_SOURCE_FIELDS = ("title", "url", "excerpt", "published_at")


def sources(ctx: ReadContext, seqs: Iterable[int]) -> list[dict[str, Any]]:
    """In the order that they entered the journal."""
    return [
        {"id": event.id, "timestamp": format_time(event.visible_at)}
        | {name: event.payload[name] for name in _SOURCE_FIELDS if name in event.payload}
        for event in map(ctx.event, sorted(seqs))
    ]


def recalled(ctx: ReadContext, recall_id: str | None) -> list[Lesson]:
    """As they were handed over, though some may have been superseded since."""
    query = (
        f"SELECT n.* FROM {receipts.RECALLED} JOIN {notes.ALL} n ON n.seq = note"
        " WHERE recall_id = :id ORDER BY n.importance DESC, n.seq DESC"
    )
    return whole(ctx, ctx.rows(Note, query, id=recall_id))


def whole(ctx: ReadContext, some: Iterable[Note]) -> list[Lesson]:
    return [lessons.show(ctx, note, longest=MAX_TEXT_BYTES) for note in some]
