"""The notes near a record in the graph."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from trade_trace.core.ids import seq_of
from trade_trace.journal import records, strategies
from trade_trace.journal.records import Record
from trade_trace.memory import links
from trade_trace.memory.ranking import Candidate
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

_QUERY = f"""
SELECT n.seq, n.importance, n.visible_at, s.id, l.edge_type, t.id
FROM {{links}} l
CROSS JOIN {{eligible}} n ON n.seq = l.{{note_end}}
CROSS JOIN {records.VISIBLE} s ON s.seq = l.source
CROSS JOIN {records.VISIBLE} t ON t.seq = l.target
WHERE n.seq != :record ORDER BY n.importance DESC, l.seq DESC LIMIT :limit
"""
_SHARED_SUBJECT = links.ABOUT.where(
    f"target IN (SELECT target FROM {links.ABOUT} WHERE source = :record)"
)


class Route(NamedTuple):
    """One way from the record to notes: the links to follow, and which end is the note."""

    closeness: float
    note_end: str
    links: View


class Neighbour(NamedTuple):
    candidate: Candidate
    link: str


def around(ctx: ReadContext, record: Record, eligible: View, limit: int) -> dict[int, Neighbour]:
    """Each note with the nearest link that leads to it."""
    found: dict[int, Neighbour] = {}
    for route in _routes(ctx, record):
        query = _QUERY.format(**route._asdict(), eligible=eligible)
        rows = ctx.query(query, route.links, eligible, record=record.seq, limit=limit)
        for note, importance, visible_at, *link in rows:
            candidate = Candidate(note, route.closeness, importance, visible_at)
            found.setdefault(note, Neighbour(candidate, " ".join(link)))
    return found


def _routes(ctx: ReadContext, record: Record) -> Iterator[Route]:
    """Nearest first."""
    yield Route(1, "source", links.VISIBLE.where("target = :record"))
    yield Route(1, "target", links.VISIBLE.where("source = :record"))
    if record.kind == "memory":
        yield Route(0.5, "source", _SHARED_SUBJECT)
    if record.market_id:
        yield Route(0.5, "source", links.VISIBLE.where("market_id = :id", id=record.market_id))
    if record.strategy_id and (strategy := strategies.find(ctx, record.strategy_id)):
        yield Route(0.25, "source", links.VISIBLE.where("target = :seq", seq=seq_of(strategy.id)))
