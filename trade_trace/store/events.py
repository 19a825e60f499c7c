"""An event, its row in the log, and the hash that chains it to the one before."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from trade_trace.core import canonical
from trade_trace.core.errors import all_invalid, invalid
from trade_trace.core.lazy import load_function
from trade_trace.core.limits import MAX_LINE_BYTES
from trade_trace.core.times import Instant, format_time, parse_time
from trade_trace.store.failures import damaged_event
from trade_trace.store.sql import View
from trade_trace_contracts import schemas
from trade_trace_contracts.index import EVENTS
from trade_trace_contracts.validators import Refused

GENESIS_HASH = "0" * 64
ALL = View("events")
COLUMNS = "seq, id, type, version, actor, recorded_at, payload, call, hash"
_INSERT = f"INSERT INTO events ({COLUMNS}) VALUES ({', '.join('?' * len(COLUMNS.split()))})"

# With its hash, every event fits on a line that an import accepts.
_MAX_BODY_BYTES = MAX_LINE_BYTES - len(f'"hash":"{GENESIS_HASH}",')


class Event(NamedTuple):
    """`visible_at` is the payload's `stated_at` if it has one, else `recorded_at`.

    Where a repair of the clock has moved the event, `stamped_at` is the time that the log has.
    """

    seq: int
    id: str
    type: str
    version: int
    actor: str
    recorded_at: Instant
    visible_at: Instant
    payload: Any
    stamped_at: Instant | None = None

    @property
    def origin(self) -> str:
        return str(self.payload.get("origin", "live"))


class StoredEvent(NamedTuple):
    """An event as it is stored. `payload` and `call` are canonical JSON."""

    seq: int
    id: str
    type: str
    version: int
    actor: str
    recorded_at: str
    payload: str
    call: str | None
    hash: str

    def body(self) -> bytes:
        """Everything but the hash, as canonical JSON.

        It is put together from the stored text, so that a library's spelling of a number can
        never change a hash.
        """
        seq, event_id, event_type, version, actor, recorded_at, payload, call, _ = self
        call = "" if call is None else f'"call":{call},'
        return (
            f'{{"actor":{orjson.dumps(actor).decode()},{call}"id":"{event_id}",'
            f'"payload":{payload},"recorded_at":"{recorded_at}","seq":{seq},'
            f'"type":"{event_type}","version":{version}}}'
        ).encode()

    def event(self) -> Event:
        """In the newest shape of its type. Nothing else turns a stored payload into an event."""
        seq, event_id, event_type, version, actor, recorded_at, text, _, _ = self
        try:
            facts, payload, at = EVENTS[event_type], orjson.loads(text), parse_time(recorded_at)
            while version < facts.version:
                version += 1
                if upcast := facts.upcasts.get(str(version)):
                    payload = load_function(upcast)(payload)
            visible = visible_at(payload, at)
            return Event(seq, event_id, event_type, version, actor, at, visible, payload)
        except (KeyError, TypeError, ValueError):
            raise damaged_event(self.seq) from None


class Head(NamedTuple):
    """The end of the log. `seq` is also the number of events."""

    seq: int = 0
    hash: str = GENESIS_HASH
    recorded_at: Instant = 0


def visible_at(payload: Any, recorded_at: Instant) -> Instant:
    return parse_time(payload["stated_at"]) if "stated_at" in payload else recorded_at


def fits(event_type: str, version: int, payload: Any) -> bool:
    module = f"trade_trace_contracts.validators.events.{event_type.replace('.', '_')}_v{version}"
    try:
        load_function(f"{module}:validate")(payload)
    except Refused:
        return False
    return True


def require_fit(event_type: str, payload: Any) -> None:
    """A valid request can make an invalid event: lower case lengthens some letters, for one."""
    if not fits(event_type, EVENTS[event_type].version, payload):
        from trade_trace.core.requests.faults import find_faults

        faults = find_faults(payload, schemas.load(f"events/{event_type}")["payload"])
        for fault in faults:
            fault["message"] += f" That is as a {event_type} would store it; nothing was written."
        raise all_invalid(faults)


def check(event_type: str, payload: Any) -> bytes:
    """A payload that fits, as JSON: the smallest form in which many can wait for the lock."""
    text = canonical.dumps(payload)
    require_fit(event_type, orjson.loads(text))
    return text


def chain(previous_hash: str, body: bytes) -> str:
    return sha256(previous_hash.encode() + body).hexdigest()


def seal(
    event: Event, payload: str, call: dict[str, Any] | None, previous_hash: str
) -> StoredEvent:
    call_text = None if call is None else canonical.dumps(call).decode()
    at = format_time(event.recorded_at)
    fields = (event.seq, event.id, event.type, event.version, event.actor, at, payload, call_text)
    body = StoredEvent(*fields, "").body()
    if len(body) > _MAX_BODY_BYTES:
        raise invalid(
            "arguments", "would make an event past the limit of 1 MiB. Send less at once."
        )
    return StoredEvent(*fields, chain(previous_hash, body))


def insert(db: sqlite3.Connection, *rows: StoredEvent) -> None:
    db.executemany(_INSERT, rows)


def read(db: sqlite3.Connection, seq: int) -> StoredEvent:
    row = db.execute(f"SELECT {COLUMNS} FROM events WHERE seq = :seq", {"seq": seq}).fetchone()
    if row is None:
        raise damaged_event(seq)
    return StoredEvent(*row)


def of_types(db: sqlite3.Connection, types: Iterable[str], since: int = 0) -> Iterator[StoredEvent]:
    """Oldest first, from the seq `since`."""
    query = f"""SELECT {COLUMNS} FROM events
        WHERE seq >= :since AND type IN (SELECT value FROM json_each(:types)) ORDER BY seq"""
    rows = db.execute(query, {"since": since, "types": orjson.dumps([*types]).decode()})
    return (StoredEvent(*row) for row in rows)


def head(db: sqlite3.Connection) -> Head:
    last = db.execute("SELECT seq, hash, recorded_at FROM events ORDER BY seq DESC LIMIT 1")
    for seq, event_hash, recorded_at in last.fetchall():
        try:
            return Head(seq, event_hash, parse_time(recorded_at))
        except (TypeError, ValueError):
            raise damaged_event(seq) from None
    return Head()
