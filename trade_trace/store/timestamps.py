"""The stamps in a log: an outside authority's word for when its events already existed."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from trade_trace.core.times import Instant, parse_time
from trade_trace.store import events
from trade_trace.store.events import Event

STAMPED = "journal.stamped"
_SEQS = f"SELECT seq FROM events WHERE type = '{STAMPED}' ORDER BY seq"


class Timestamp(NamedTuple):
    seq: int
    through: int  # it covers the events up to this one
    at: Instant
    public_head: str

    @classmethod
    def of(cls, event: Event) -> Timestamp:
        facts = event.payload
        return cls(
            event.seq, facts["through"], parse_time(facts["stamped_at"]), facts["public_head"]
        )


def seal(salt: str, head_hash: str) -> str:
    """Stands for the log's own head, against which a guess at a short private text can be tried."""
    return sha256((salt + head_hash).encode()).hexdigest()


def message(public_head: str, sealed: str) -> bytes:
    """The authority is sent its SHA-256."""
    return f"{public_head} {sealed}\n".encode()


def made(db: sqlite3.Connection) -> Iterator[Timestamp]:
    """Oldest first."""
    return (Timestamp.of(events.read(db, seq).event()) for (seq,) in db.execute(_SEQS))


def count(db: sqlite3.Connection) -> int:
    return int(db.execute(f"SELECT count(*) FROM ({_SEQS})").fetchone()[0])


def latest(db: sqlite3.Connection) -> Timestamp | None:
    found = db.execute(f"{_SEQS} DESC LIMIT 1").fetchone()
    return Timestamp.of(events.read(db, *found).event()) if found else None
