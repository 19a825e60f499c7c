"""Makes a retried write happen once.

An explicit key belongs to its actor and holds for ever: its reply is in the log. An auto key is a
hash of the request, and replays only what can be a retry: within an hour, and with no later write
by that tool to the same subject.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from typing import Any, NamedTuple

import orjson

from trade_trace.core import canonical
from trade_trace.core.errors import TradeTraceError
from trade_trace.core.times import HOUR, Instant
from trade_trace.store import events, projections
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace_contracts.index import Tool

RETRY_WINDOW = HOUR


class EarlierCall(NamedTuple):
    event_id: str
    reply: Any


class Key:
    def __init__(self, tool: Tool, actor: str, request: Mapping[str, Any], given: str | None):
        self._tool = tool
        self._request = request
        hashed = _without_defaults(request, tool.unhashed) if tool.unhashed else request
        self._request_hash = canonical.digest([actor, tool.name, hashed])[:32]
        self.explicit = given is not None
        self.text = given or (f"auto:{self._request_hash}" if tool.auto_key else None)

    def earlier_call(self, ctx: ReadContext) -> EarlierCall | None:
        if self.explicit:
            return self._from_log(ctx)
        for event_id, reply in ctx.db.execute(
            "SELECT event_id, reply FROM cache_replies WHERE key = :key AND at > :since",
            {"key": self.text, "since": ctx.now - RETRY_WINDOW},
        ).fetchall():
            return EarlierCall(event_id, orjson.loads(reply))
        return None

    def remember(self, ctx: WriteContext, reply: Any) -> None:
        """Seals the call's last event with the key."""
        if self.explicit and ctx.last is None:
            ctx.emit("call.recorded", {})
        if ctx.last is None:
            return
        row = {"key": self.text, "subject": self._subject(ctx.last.payload), "at": ctx.now}
        call: dict[str, Any] = {"tool": self._tool.name, "key": self.text}
        if self.explicit:
            call |= {"request": self._request_hash, "reply": reply}
            projections.project_key(ctx.db, ctx.last.seq, ctx.actor, call)
            ctx.db.execute("DELETE FROM cache_replies WHERE subject = :subject", row)
        elif self.text:
            ctx.db.execute(
                "REPLACE INTO cache_replies VALUES (:seq, :key, :subject, :at, :event_id, :reply)",
                row | {"seq": ctx.last.seq, "event_id": ctx.last.id, "reply": orjson.dumps(reply)},
            )
            _purge(ctx)
        ctx.flush(call if self.text else {"tool": self._tool.name, "request": self._request_hash})

    def _subject(self, payload: Mapping[str, Any]) -> str | None:
        """The payload's spelling comes first: it has the id where the request may have any name."""
        name = self._tool.subject
        value = name and payload.get(name, self._request.get(name))
        return None if value is None else f"{self._tool.name} {value}"

    def _from_log(self, ctx: ReadContext) -> EarlierCall | None:
        query = "SELECT seq FROM call_keys WHERE actor = :actor AND key = :key"
        found = ctx.db.execute(query, {"actor": ctx.actor, "key": self.text}).fetchone()
        if found is None:
            return None
        row = events.read(ctx.db, *found)
        call = orjson.loads(row.call or "")
        if call["request"] != self._request_hash:
            raise TradeTraceError(
                "IDEMPOTENCY_CONFLICT",
                f"idempotency_key: {self.text!r} was used for a different {call['tool']} request, "
                f"which wrote {row.id}. Send that request unchanged, or use a new key.",
                idempotency_key=self.text,
                tool=call["tool"],
                event_id=row.id,
            )
        return EarlierCall(row.id, call["reply"])


def _without_defaults(value: Any, defaults: Mapping[str, Any], path: str = "") -> Any:
    """So that a request keeps its hash when its tool gains an argument that has a default."""
    if isinstance(value, list):
        return [_without_defaults(item, defaults, f"{path}[]") for item in value]
    if not isinstance(value, dict):
        return value
    is_map, kept = any(place.startswith(f"{path}[]") for place in defaults), {}
    for name, item in value.items():
        place = f"{path}[]" if is_map else f"{path}.{name}".lstrip(".")
        item = _without_defaults(item, defaults, place)
        if place not in defaults or item not in (defaults[place], {}):
            kept[name] = item
    return kept


def forget_auto_keys(db: sqlite3.Connection) -> None:
    """After events that came by no call, a repeated request can no longer be taken for a retry."""
    db.execute("DELETE FROM cache_replies")


def set_back(db: sqlite3.Connection, now: Instant) -> None:
    """After a repair of the clock, the hour in which to retry runs from the repair."""
    db.execute("UPDATE cache_replies SET at = :now WHERE at > :now", {"now": now})


def _purge(ctx: WriteContext) -> None:
    """Rows are in order of time, so this stops at the first that is still fresh."""
    ctx.db.execute(
        "DELETE FROM cache_replies"
        " WHERE seq < (SELECT seq FROM cache_replies WHERE at > :since ORDER BY seq LIMIT 1)",
        {"since": ctx.now - RETRY_WINDOW},
    )
