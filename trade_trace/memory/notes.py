"""Notes: observations, lessons and rules, and which of them are current at a time."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.core.times import LATEST, Instant, parse_time
from trade_trace.store import sql
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_IN_FORCE, IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import NodeType


ALL = View("notes")

WRITTEN = View("notes", IS_VISIBLE)
CURRENT = View("notes", IS_IN_FORCE)


class Note(NamedTuple):
    seq: int
    node_type: NodeType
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


def with_text(ctx: ReadContext, node_type: NodeType, text: str) -> Note | None:
    """The current note that says exactly this."""
    query = f"SELECT * FROM {CURRENT} WHERE digest = :digest AND node_type = :node_type"
    return ctx.row(Note, query, digest=_digest(text), node_type=node_type)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]


def project(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    note = Note(
        seq=event.seq,
        node_type=payload["node_type"],
        importance=payload["importance"],
        visible_at=event.visible_at,
        ends_at=parse_time(payload["valid_until"]) if "valid_until" in payload else LATEST,
        digest=_digest(payload["body"]),
    )
    sql.insert(db, "notes", note)
