"""The public chain: the events that can bear on the verdict, with only their public fields.

It is derived from the log and never stored. Its hashes get published, so the same log must give
the same bytes in every release: a payload is taken as it was stored, with no upcast, and a number
as it was spelled.
"""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import orjson

from trade_trace.core import canonical
from trade_trace.core.ids import seq_of
from trade_trace.store import events
from trade_trace.store.events import StoredEvent
from trade_trace.store.failures import damaged_event
from trade_trace_contracts.index import PUBLIC

# The chain's first link, which tells it from the log's own.
OPENING = b'{"track_record":1}'
OPENING_HASH = events.chain(events.GENESIS_HASH, OPENING)

_SHOWS_ITS_ACTOR = "forecast.recorded"
_OF_ANY_UPDATE = {"market_id", "origin", "provenance"}
_as_spelled = json.JSONDecoder(parse_float=orjson.Fragment).decode


class Place(NamedTuple):
    """The chain's hash after the log's first `seq` events."""

    seq: int = 0
    hash: str = OPENING_HASH

    @property
    def head(self) -> str | None:
        return None if self.hash == OPENING_HASH else self.hash


class PublicChain:
    """Is given the log's events in order. To start in the middle, it needs the log."""

    def __init__(self, start: Place | None = None, db: sqlite3.Connection | None = None) -> None:
        self._start, self._db = start or Place(), db
        self.hash = self._start.hash
        self._assets: set[str] = set()
        self._was_asset = lru_cache(maxsize=4096)(self._read_whether_asset)

    def add(self, row: StoredEvent) -> tuple[StoredEvent, bytes] | None:
        """The event's link and the bytes that its hash covers, if it has one."""
        if row.type not in PUBLIC:
            return None
        try:
            payload = shown(_as_spelled(row.payload), PUBLIC[row.type])
        except (AttributeError, TypeError, ValueError):
            raise damaged_event(row.seq) from None
        if payload.get("price_kind") == "price":
            self._assets.add(row.id)
        # A priced asset has no forecasts, and its prices would show what is traded.
        market_id = payload.get("market_id", row.id)
        if market_id in self._assets or (self._start.seq and self._was_asset(market_id)):
            return None
        if row.type == "market.updated" and payload.keys() <= _OF_ANY_UPDATE:
            return None
        actor = row.actor if row.type == _SHOWS_ITS_ACTOR else ""
        facts = (row.seq, row.id, row.type, row.version, actor, row.recorded_at)
        fields = (*facts, canonical.dumps(payload).decode(), None)
        try:
            body = StoredEvent(*fields, "").body()
        except TypeError:  # bytes where text belongs
            raise damaged_event(row.seq) from None
        self.hash = events.chain(self.hash, body)
        return StoredEvent(*fields, self.hash), body

    def links(self, rows: Iterable[StoredEvent]) -> Iterator[tuple[StoredEvent, bytes]]:
        return filter(None, map(self.add, rows))

    def _read_whether_asset(self, market_id: str) -> bool:
        seq = seq_of(market_id) or 0
        if self._db is None or seq > self._start.seq:
            return False
        return bool(events.read(self._db, seq).event().payload.get("price_kind") == "price")


def shown(payload: dict[str, Any], mask: dict[str, Any]) -> dict[str, Any]:
    return {
        name: value if part is True else shown(value, part)
        for name, value in payload.items()
        if (part := mask.get(name))
    }


def as_event(link: StoredEvent) -> StoredEvent:
    """With a payload that its schema and projectors accept: a required private text is empty."""
    payload = _with_blanks(orjson.loads(link.payload), PUBLIC[link.type])
    return link._replace(payload=canonical.dumps(payload).decode())


def _with_blanks(payload: dict[str, Any], mask: dict[str, Any]) -> dict[str, Any]:
    whole = dict(payload)
    for name, part in mask.items():
        if part is False:
            whole[name] = ""
        elif part is not True and name in payload:
            whole[name] = _with_blanks(payload[name], part)
    return whole
