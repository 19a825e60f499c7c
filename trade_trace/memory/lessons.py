"""Current notes, for replies that show them beside something else."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from heapq import nlargest
from operator import attrgetter
from typing import TYPE_CHECKING

import orjson

from trade_trace.core.paging import clip
from trade_trace.core.times import format_time
from trade_trace.journal import filters
from trade_trace.memory import links, notes
from trade_trace.memory.notes import Note
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, Lesson, NodeType

BODY_SHOWN = 500
_WEIGHTIEST_FIRST = "ORDER BY n.importance DESC, n.seq DESC"
_TOP = f"""
SELECT * FROM {notes.CURRENT} n WHERE node_type = :type AND actor_id = :actor
{_WEIGHTIEST_FIRST} LIMIT :limit
"""


def about(ctx: ReadContext, record_seqs: Iterable[int]) -> list[Note]:
    """The notes about any of these records, the most important first."""
    seqs = orjson.dumps(list(record_seqs)).decode()
    return _linked(
        ctx, links.ABOUT.where("target IN (SELECT value FROM json_each(:seqs))", seqs=seqs)
    )


def about_market(ctx: ReadContext, market_id: str) -> list[Note]:
    """The notes about a market or any of its records, the most important first."""
    return _linked(ctx, links.ABOUT.where("market_id = :id", id=market_id))


def _linked(ctx: ReadContext, through: View) -> list[Note]:
    query = f"SELECT DISTINCT n.* FROM {through} l CROSS JOIN {notes.CURRENT} n ON n.seq = l.source"
    return list(ctx.rows(Note, f"{query} {_WEIGHTIEST_FIRST}", through))


def most_important(
    ctx: ReadContext, limit: int, node_types: Sequence[NodeType] = (), chosen: Filter | None = None
) -> tuple[list[Note], int]:
    """The top notes, the later of two equals first, and how many there are in all."""
    if filters.has_totals(chosen):
        return _by_counts(ctx, limit, node_types, (chosen or {}).get("actor_id"))
    wanted, matching = notes.eligible(node_types), filters.matching(ctx, chosen)
    source = f"FROM {wanted} n CROSS JOIN {matching} USING (seq)"
    (total,) = ctx.query(f"SELECT count(*) {source}", wanted, matching).fetchone()
    top = f"SELECT n.* {source} {_WEIGHTIEST_FIRST} LIMIT :limit"
    return list(ctx.rows(Note, top, wanted, matching, limit=limit)), total


def _by_counts(
    ctx: ReadContext, limit: int, node_types: Sequence[NodeType], actor_id: str | None
) -> tuple[list[Note], int]:
    top, total = list[Note](), 0
    for (node_type, writer), count in notes.counts(ctx).items():
        if node_type in (node_types or [node_type]) and actor_id in (None, writer):
            top += ctx.rows(Note, _TOP, type=node_type, actor=writer, limit=min(limit, count))
            total += count
    return nlargest(limit, top, key=attrgetter("importance", "seq")), total


def show(ctx: ReadContext, note: Note, longest: int = BODY_SHOWN) -> Lesson:
    return {
        "id": note.id,
        "node_type": note.node_type,
        "body": clip(notes.body(ctx, note.seq), longest),
        "importance": note.importance,
        "created_at": format_time(note.visible_at),
    }
