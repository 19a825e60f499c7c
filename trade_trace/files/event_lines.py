"""The export format: one event a line, as the very bytes that were hashed, after their hash."""

from __future__ import annotations

import json
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import orjson

from trade_trace.core import canonical
from trade_trace.core.errors import TradeTraceError
from trade_trace.core.ids import make_id
from trade_trace.core.limits import MAX_LINE_BYTES
from trade_trace.core.tables.sources import Source
from trade_trace.core.times import EARLIEST, parse_stated
from trade_trace.store import chain, clock, events, replay
from trade_trace.store.events import StoredEvent
from trade_trace_contracts.index import EVENTS

_FIELD_TYPES = {
    "seq": int,
    "id": str,
    "type": str,
    "version": int,
    "actor": str,
    "recorded_at": str,
    "payload": dict,
    "hash": str,
}
# Format 1 changed the case of these after it had checked their length, which can triple it.
_RECASED = {"source", "profile", "mechanism", "state", "source_kind", "currency", "external_id"}


def line(row: StoredEvent, body: bytes) -> bytes:
    return b'{"hash":"%b",%b\n' % (row.hash.encode(), body[1:])


def is_export(start: bytes) -> bool:
    """By two of the keys that come before a long text can, so a damaged export is known too."""
    first = start.removeprefix(BOM_UTF8).lstrip().partition(b"\n")[0]
    return sum(key in first for key in (b'"hash":', b'"actor":', b'"call":', b'"payload":')) >= 2


def read(source: Source) -> Iterator[StoredEvent]:
    """An export's events, each checked against the chain and against its type's schema."""
    reader = EventLines(source)
    with reader.naming_the_line():
        yield from _well_formed(chain.linked(reader.rows()))


class EventLines:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.number = 0

    @contextmanager
    def naming_the_line(self) -> Iterator[None]:
        try:
            yield
        except TradeTraceError as error:
            if error.code != "INVARIANT_VIOLATION":
                raise
            message = f"{self.source.name}, line {self.number}: {error.message}"
            raise TradeTraceError(error.code, message, **error.details, row=self.number) from None

    def rows(self) -> Iterator[StoredEvent]:
        previous = events.GENESIS_HASH
        for text in self.texts():
            try:
                row = parse(text, previous)
            except (ValueError, TypeError, RecursionError):
                raise self._unreadable(text, first=previous == events.GENESIS_HASH) from None
            previous = row.hash
            yield row

    def texts(self) -> Iterator[bytes]:
        with self.source.open() as file:
            while raw := file.readline(MAX_LINE_BYTES + len(BOM_UTF8 + b"\r\n") + 1):
                self.number += 1
                text = raw.removeprefix(BOM_UTF8).rstrip(b"\r\n")
                if len(text) > MAX_LINE_BYTES:
                    problem = "The line passes the limit of 1 MiB, which no exported event does."
                    raise self.source.refuse(problem, self.number)
                if text.strip():
                    yield text

    def _unreadable(self, text: bytes, *, first: bool) -> TradeTraceError:
        if first and not is_export(text):
            problem = (
                "This is not an export of events: the UTF-8 JSONL that export.drain writes. "
                "A track record must be as export.track_record wrote it, and not compressed."
            )
            return self.source.refuse(problem, self.number)
        message = "The line is cut short or damaged. If an export was interrupted, run it again."
        return chain.violation("format", message)


def parse(text: bytes, previous_hash: str) -> StoredEvent:
    """The hash covers numbers as their writer spelled them, which may not be as orjson does."""
    row = _from_fields(orjson.loads(text))
    if events.chain(previous_hash, row.body()) == row.hash:
        return row
    return _from_fields(json.loads(text, parse_float=orjson.Fragment))


def _from_fields(fields: Any) -> StoredEvent:
    if not isinstance(fields, dict):
        raise ValueError("not an object")
    call = fields.pop("call", None)
    if {name: type(value) for name, value in fields.items()} != _FIELD_TYPES:
        raise ValueError("not the fields of an event")
    fields["payload"] = canonical.dumps(fields["payload"]).decode()
    return StoredEvent(**fields, call=None if call is None else canonical.dumps(call).decode())


def _well_formed(rows: Iterator[StoredEvent]) -> Iterator[StoredEvent]:
    """Anyone can compute a chain, so a sound one does not show that a journal wrote it."""
    latest = EARLIEST
    for row in rows:
        replay.require_known(row)
        if row.id != make_id(EVENTS[row.type].prefix, row.seq):
            raise chain.bad_event("schema", row, "has an id that does not fit its type and place")
        try:
            require_fit(row, orjson.loads(row.payload))
            recorded_at = parse_stated(row.recorded_at)
        except ValueError:
            raise chain.bad_event("schema", row, f"is not a valid {row.type}") from None
        if recorded_at < latest and row.type != clock.REPAIRED:
            raise chain.bad_event("schema", row, "is dated before the event that it follows")
        latest = recorded_at
        yield row


def require_fit(row: StoredEvent, payload: dict[str, Any]) -> None:
    if events.fits(row.type, row.version, payload):
        return
    texts = {name: payload[name] for name in _RECASED if isinstance(payload.get(name), str)}
    shortened = payload | {name: text[: len(text) // 3 or 1] for name, text in texts.items()}
    if row.version > 1 or not events.fits(row.type, row.version, shortened):
        raise ValueError("not of its version's schema")
