"""A recalled note, entry or forecast as the reply shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from trade_trace.core.times import format_time
from trade_trace.journal import records
from trade_trace.memory import links, notes, reasonings, subjects, views
from trade_trace.memory.fitting import Hit, Item
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event

if TYPE_CHECKING:
    from trade_trace_contracts.models import RecallReasons

_SUBJECTS_SHOWN = 3
_CONTRADICTIONS_SHOWN = 5


def show(ctx: ReadContext, best: dict[int, RecallReasons]) -> list[Hit]:
    return [_hit(ctx, seq, why) for seq, why in best.items()]


def _hit(ctx: ReadContext, seq: int, why: RecallReasons) -> Hit:
    event = ctx.event(seq)
    item = (_note if event.type == "memory.retained" else _reasoning)(ctx, event, why)
    focus = item["body"].lower().find(why["words"][0]) if "words" in why else 0
    return Hit(item, max(focus, 0))


def _reasoning(ctx: ReadContext, event: Event, why: RecallReasons) -> Item:
    written = event.payload
    return {
        "id": event.id,
        "body": reasonings.text_of(written),
        "why": why,
        **subjects.describe(ctx, records.get(ctx.db, event.seq)),
        **{name: written[name] for name in ("type", "decision", "side", "tags") if name in written},
        "created_at": format_time(event.visible_at),
    }


def _note(ctx: ReadContext, event: Event, why: RecallReasons) -> Item:
    seq, written = event.seq, event.payload
    note = notes.get(ctx.db, seq)
    status, successor = views.standing(ctx, note)
    about = links.subjects(ctx, seq, _SUBJECTS_SHOWN)
    item: Item = {
        "id": note.id,
        "body": written["body"],
        "why": why,
        "node_type": note.node_type,
        "importance": note.importance,
        "created_at": format_time(note.visible_at),
        "valid_until": written.get("valid_until"),
        "tags": written.get("tags"),
        "status": None if status == "current" else status,
        "superseded_by": successor,
        "about": [subjects.describe(ctx, record) for record in about],
        "contradicted_by": links.contradictions(ctx, seq, _CONTRADICTIONS_SHOWN),
    }
    return {name: value for name, value in item.items() if value}
