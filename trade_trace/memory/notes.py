"""Notes: observations, lessons and rules, and which of them are current at a time."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.core.times import LATEST, Instant, parse_time
from trade_trace.journal import records
from trade_trace.store import sql
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_IN_FORCE, IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import NodeType


ALL = View("notes")

WRITTEN = View("notes", IS_VISIBLE)
CURRENT = View("notes", IS_IN_FORCE)

_ADD_TO_COUNT = """
INSERT INTO lasting_notes VALUES (:node_type, :actor_id, :change)
ON CONFLICT DO UPDATE SET count = count + :change
"""
# Those with no end, less those not yet written, and with those whose end is still to come.
_CURRENT_COUNTS = f"""
SELECT node_type, actor_id, sum(count) FROM (
    SELECT * FROM lasting_notes
    UNION ALL SELECT node_type, actor_id, -1 FROM notes
        WHERE seq BETWEEN :first AND :last AND visible_at > :now AND +ends_at = {LATEST}
    UNION ALL SELECT node_type, actor_id, 1 FROM {WRITTEN}
        WHERE ends_at > :now AND ends_at < {LATEST}
) GROUP BY node_type, actor_id
"""


class Note(NamedTuple):
    seq: int
    node_type: NodeType
    actor_id: str
    importance: int
    visible_at: Instant
    ends_at: Instant
    digest: str

    @property
    def id(self) -> str:
        return note_id(self.seq)


def note_id(seq: int) -> str:
    return make_id("mem", seq)


def get(db: sqlite3.Connection, seq: int) -> Note:
    return sql.by_seq(db, Note, "notes", seq)


def body(ctx: ReadContext, seq: int) -> str:
    return str(ctx.event(seq).payload["body"])


def eligible(node_types: Sequence[str] = (), *, history: bool = False) -> View:
    """The current notes of these types; with `history`, all that were written by now."""
    view = WRITTEN if history else CURRENT
    return view.where_in("node_type", list(node_types)) if node_types else view


def counts(ctx: ReadContext) -> dict[tuple[NodeType, str], int]:
    """How many are current, by type and actor, without reading them all."""
    first, last = records.span(ctx, "memory", ctx.now, LATEST)
    rows = ctx.query(_CURRENT_COUNTS, first=first, last=last)
    return {(node_type, actor_id): count for node_type, actor_id, count in rows if count}


def with_text(ctx: ReadContext, node_type: NodeType, text: str) -> Note | None:
    """The current note that says exactly this."""
    query = f"SELECT * FROM {CURRENT} WHERE digest = :digest AND +node_type = :node_type"
    return ctx.row(Note, query, digest=_digest(text), node_type=node_type)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]


def project(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    note = Note(
        seq=event.seq,
        node_type=payload["node_type"],
        actor_id=event.actor,
        importance=payload["importance"],
        visible_at=event.visible_at,
        ends_at=parse_time(payload["valid_until"]) if "valid_until" in payload else LATEST,
        digest=_digest(payload["body"]),
    )
    sql.insert(db, "notes", note)
    _count(db, note, 1)


def end(db: sqlite3.Connection, seq: int, at: Instant) -> None:
    _count(db, get(db, seq), -1)
    sql.end_versions(db, "notes", at, seq=seq)


def _count(db: sqlite3.Connection, note: Note, change: int) -> None:
    db.execute(_ADD_TO_COUNT, note._asdict() | {"change": change * (note.ends_at == LATEST)})
