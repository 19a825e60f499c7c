"""The projectors of a desk's events, and running them again. They never run a strategy."""

import re
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from sqlite3 import Connection
from typing import Any

import orjson

from trade_trace.core import canonical
from trade_trace.core.ids import seq_of
from trade_trace.core.lazy import load_function
from trade_trace.core.times import format_time, parse_time
from trade_trace.journal.entries import book_prices
from trade_trace.store import clock, events
from trade_trace.store.events import Event
from trade_trace_contracts.index import EVENTS

# What each table holds, in a user's words.
TABLES = {
    "state": "desks",
    "bars": "desk_bars",
    "samples": "desk_samples",
    "decisions": "desk_decisions",
    "changes": "desk_changes",
    "switches": "desk_stretches",
}
# Each event type with those of its contract's projectors that are in this file.
_PROJECTORS = {
    event_type: own
    for event_type, facts in EVENTS.items()
    if (own := [name for name in facts.projectors if name.startswith(f"{__name__}:")])
}
_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")
_NOT_DESK_TIME = {"event_at", "evidence", "features", "reason", "decision_id", "requested_at"}


def project_created(db: Connection, event: Event) -> None:
    insert = "INSERT INTO desks VALUES (:seq, :desk, :account_id, :market_symbol, :clock, '{}')"
    db.execute(insert, event.payload | _key(event))


def project_state(db: Connection, event: Event) -> None:
    row = _key(event)
    for (state,) in db.execute("SELECT state FROM desks WHERE desk = :desk", row).fetchall():
        row["state"] = _json(orjson.loads(state) | _on_clock(db, event, "state"))
        db.execute("UPDATE desks SET state = :state WHERE desk = :desk", row)


def project_bars(db: Connection, event: Event) -> None:
    key, bars = _key(event), event.payload["bars"]
    if _has_moved(db, event):
        bars = _from_repair(db, event, bars)
    rows = (key | {"ts": parse_time(bar["ts"]), "bar": _json(bar)} for bar in bars)
    db.executemany("INSERT INTO desk_bars VALUES (:desk, :ts, :bar)", rows)


def project_marks(db: Connection, event: Event) -> None:
    """The closes that mark the desk's book. A live desk knows a price only once it is told."""
    key, bars = _key(event), event.payload["bars"]
    if db.execute("SELECT 1 FROM desks WHERE desk = :desk AND clock = 'bar'", key).fetchone():
        book_prices.put(db, key["desk"], {parse_time(bar["ts"]): bar["close"] for bar in bars})
    else:
        book_prices.put(db, key["desk"], {event.recorded_at: bars[-1]["close"]})


def project_settlement(db: Connection, event: Event) -> None:
    if (price := event.payload["state"].get("settlement")) is not None:
        key, query = (
            _key(event),
            "SELECT json_extract(state, '$.now') FROM desks WHERE desk = :desk",
        )
        for (now,) in db.execute(query, key).fetchall():
            book_prices.put(db, key["desk"], {parse_time(now): price}, settles=True)


def project_samples(db: Connection, event: Event) -> None:
    key = _key(event)
    rows = (
        key | {"at": parse_time(timed["at"]), "place": place, "sample": _json(timed["sample"])}
        for place, timed in enumerate(_on_clock(db, event, "samples"))
    )
    db.executemany("INSERT INTO desk_samples VALUES (:desk, :at, :seq, :place, :sample)", rows)


def project_decision(db: Connection, event: Event) -> None:
    row = _key(event) | {"decision_id": event.payload["request"].get("decision_id")}
    db.execute("REPLACE INTO desk_decisions VALUES (:desk, :seq, :decision_id)", row)
    if event.payload["result"]["status"] == "applied":
        project_change(db, event)


def project_change(db: Connection, event: Event) -> None:
    db.execute("INSERT INTO desk_changes VALUES (:desk, :seq)", _key(event))


def project_stretch(db: Connection, event: Event) -> None:
    row = event.payload["switch"] | _key(event)
    db.execute("INSERT INTO desk_stretches VALUES (:desk, :seq, :from_id)", row)


def desk_events(db: Connection, since: int = 0) -> Iterator[Event]:
    rows, repairs = events.of_types(db, _PROJECTORS, since), clock.repairs(db)
    return (clock.repaired(row.event(), repairs) for row in rows)


def project_again(db: Connection, event: Event) -> None:
    for projector in _PROJECTORS[event.type]:
        load_function(projector)(db, event)


def repair(db: Connection, desk_id: str) -> tuple[str, ...]:
    """Project the desk's events afresh, and name what that changed."""
    before = _digests(db, desk_id)
    for table in TABLES.values():
        db.execute(f"DELETE FROM {table} WHERE desk = :desk", {"desk": desk_id})
    book_prices.clear(db, desk_id)
    for event in desk_events(db, since=seq_of(desk_id) or 0):
        if _key(event)["desk"] == desk_id:
            project_again(db, event)
    return tuple(name for name, digest in _digests(db, desk_id).items() if digest != before[name])


def _digests(db: Connection, desk_id: str) -> dict[str, set[bytes]]:
    held = {
        name: db.execute(f"SELECT * FROM {table} WHERE desk = :desk", {"desk": desk_id})
        for name, table in TABLES.items()
    }
    return {
        name: {sha256(repr(tuple(row)).encode()).digest() for row in rows}
        for name, rows in (held | {"prices": book_prices.rows(db, desk_id)}).items()
    }


def _has_moved(db: Connection, event: Event) -> bool:
    """Whether the desk runs on the journal's clock, and a repair of that has moved the event."""
    query = "SELECT 1 FROM desks WHERE desk = :desk AND clock = 'journal'"
    return event.stamped_at is not None and db.execute(query, _key(event)).fetchone() is not None


def _on_clock(db: Connection, event: Event, part: str) -> Any:
    """A part of the payload, with the desk's times moved as far as the event was."""

    def moved(value: Any) -> Any:
        if isinstance(value, dict):
            return {
                key: item if key in _NOT_DESK_TIME else moved(item) for key, item in value.items()
            }
        if isinstance(value, list):
            return list(map(moved, value))
        is_time = isinstance(value, str) and _TIME.fullmatch(value)
        return format_time(clock.moved(parse_time(value), event)) if is_time else value

    return moved(event.payload[part]) if _has_moved(db, event) else event.payload[part]


def _from_repair(db: Connection, event: Event, bars: list[Any]) -> list[Any]:
    """Bars from the future close at the repair, a microsecond apart to keep their order."""
    (last,) = db.execute("SELECT max(ts) FROM desk_bars WHERE desk = :desk", _key(event)).fetchone()
    times = count(event.recorded_at if last is None else max(event.recorded_at, last + 1))
    return [
        bar if parse_time(bar["ts"]) < event.recorded_at else bar | {"ts": format_time(next(times))}
        for bar in bars
    ]


def _key(event: Event) -> dict[str, Any]:
    return {"desk": event.payload.get("concern_id", event.id), "seq": event.seq}


def _json(value: Any) -> str:
    return canonical.dumps(value).decode()
