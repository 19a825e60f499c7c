"""Typed links between records of any kind."""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING

from trade_trace.core.ids import make_id, seq_of
from trade_trace.journal import records
from trade_trace.journal.records import Record
from trade_trace.memory import notes
from trade_trace.store import sql
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event
from trade_trace.store.sql import HAS_NOT_ENDED, IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import EdgeType, Link


VISIBLE = View("links", IS_VISIBLE)
ABOUT = VISIBLE.where("edge_type = 'about'")

_SUBJECTS = f"""
SELECT r.* FROM {VISIBLE} l JOIN {records.VISIBLE} r ON r.seq = l.target
WHERE l.source = :note AND l.edge_type IN ('about', 'derived_from') ORDER BY l.seq DESC LIMIT :limit
"""
_SUCCESSOR = f"""
SELECT r.* FROM {VISIBLE} l JOIN {records.VISIBLE} r ON r.seq = l.source
WHERE l.target = :note AND l.edge_type = 'supersedes' ORDER BY l.seq DESC LIMIT 1
"""
_REPLACED = """
WITH RECURSIVE chain (seq) AS (
    VALUES (:earlier) UNION
    SELECT source FROM links JOIN chain ON target = chain.seq AND edge_type = 'supersedes'
)
SELECT 1 FROM chain WHERE seq = :later
"""
_CONTRADICTIONS = f"""
SELECT r.id FROM {VISIBLE} l
JOIN {records.VISIBLE} r ON r.seq = iif(l.source = :note, l.target, l.source)
LEFT JOIN notes n ON n.seq = r.seq
WHERE (l.source = :note AND l.edge_type = 'contradicts'
       OR l.target = :note AND l.edge_type = 'contradicts') AND {HAS_NOT_ENDED}
ORDER BY l.seq DESC LIMIT :limit
"""
_TOUCHING = f"""
SELECT l.seq, s.id, l.edge_type, t.id, l.total FROM (
    SELECT *, count(*) OVER () AS total FROM {VISIBLE} WHERE source = :seq OR target = :seq
    ORDER BY seq DESC LIMIT :limit
) l JOIN {records.VISIBLE} s ON s.seq = l.source JOIN {records.VISIBLE} t ON t.seq = l.target
ORDER BY l.seq DESC
"""


def find(ctx: ReadContext, source: int, edge_type: EdgeType, target: int) -> str | None:
    query = (
        "SELECT seq FROM links WHERE source = :source AND edge_type = :edge AND target = :target"
    )
    found = ctx.query(query, source=source, edge=edge_type, target=target)
    return next((make_id("lnk", seq) for (seq,) in found), None)


def subjects(ctx: ReadContext, note: int, limit: int) -> list[Record]:
    """What a note is about or was derived from, the latest link first."""
    return list(dict.fromkeys(ctx.rows(Record, _SUBJECTS, note=note, limit=limit)))


def superseded_by(ctx: ReadContext, note: int) -> str | None:
    successor = ctx.row(Record, _SUCCESSOR, note=note)
    return successor.id if successor else None


def replaced(ctx: ReadContext, later: int, earlier: int) -> bool:
    """Whether a chain of `supersedes` links leads from one note to the other."""
    return ctx.query(_REPLACED, later=later, earlier=earlier).fetchone() is not None


def contradictions(ctx: ReadContext, note: int, limit: int) -> list[str]:
    """Contradiction holds both ways, and ends when the other note does."""
    rows = ctx.query(_CONTRADICTIONS, note=note, limit=limit)
    return list(dict.fromkeys(other for (other,) in rows))


def touching(ctx: ReadContext, seq: int, limit: int) -> tuple[list[Link], int]:
    """The latest links from or to a record, and how many there are in all."""
    rows = ctx.query(_TOUCHING, seq=seq, limit=limit).fetchall()
    links: list[Link] = [
        {"id": make_id("lnk", link), "source_id": source, "edge_type": edge, "target_id": target}
        for link, source, edge, target, _ in rows
    ]
    return links, max((total for *_, total in rows), default=0)


def project(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    target = records.get(db, seq_of(payload["target_id"]) or 0)
    row = {
        "seq": event.seq,
        "source": seq_of(payload["source_id"]),
        "edge_type": payload["edge_type"],
        "target": target.seq,
        "visible_at": event.visible_at,
        "market_id": target.market_id,
    }
    sql.insert(db, "links", row)
    if payload["edge_type"] == "supersedes":
        notes.end(db, target.seq, event.visible_at)
