"""What memory adds to a record in `record.get`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from trade_trace.journal.records import Record
from trade_trace.memory import lessons, links, notes
from trade_trace.memory.notes import Note
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import NoteStatus

_LESSONS_SHOWN = 5
_LINKS_SHOWN = 20


def note(ctx: ReadContext, record: Record) -> dict[str, Any]:
    status, successor = standing(ctx, notes.get(ctx.db, record.seq))
    return {"status": status, "superseded_by": successor}


def standing(ctx: ReadContext, note: Note) -> tuple[NoteStatus, str | None]:
    """Its status, and the record that replaced it."""
    if note.ends_at > ctx.now:
        return "current", None
    successor = links.superseded_by(ctx, note.seq)
    return "superseded" if successor else "expired", successor


def beside(ctx: ReadContext, record: Record) -> dict[str, Any]:
    """The lessons and links of a record of any kind."""
    if record.kind == "market":
        about = lessons.about_market(ctx, record.id)
    else:
        about = lessons.about(ctx, [record.seq])
    latest, link_count = links.touching(ctx, record.seq, _LINKS_SHOWN)
    return {
        "lessons": [lessons.show(ctx, lesson) for lesson in about[:_LESSONS_SHOWN]],
        "lesson_count": len(about),
        "links": latest,
        "link_count": link_count,
    }
