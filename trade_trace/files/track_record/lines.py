"""Reading a track record into a scratch journal. The file is a stranger's: no error quotes it."""

from __future__ import annotations

import re
import sqlite3
from base64 import b64decode
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.ids import make_id, seq_of
from trade_trace.core.limits import KIB
from trade_trace.core.tables.sources import Source
from trade_trace.core.times import EARLIEST, parse_stated
from trade_trace.files import event_lines
from trade_trace.store import chain, clock, events, public, replay, retractions, timestamps
from trade_trace.store.events import Event, StoredEvent
from trade_trace_contracts.index import EVENTS, PUBLIC

if TYPE_CHECKING:
    from trade_trace.venues.tokens import Trust

FIRST_LINE = b'{"hash":"%b",%b' % (public.OPENING_HASH.encode(), public.OPENING[1:])
# Each event is compared with every repair and retraction, so a file may not hold any number.
MAX_AMENDMENTS = 1000
_LONGEST_ACTOR = 200
# Either half of the first line; or, should that be gone, a line with no actor.
_SIGN = re.compile(
    rb'(?m)^\W*(hash":"%b|hash":"\w*","(track_record":|actor":""))' % public.OPENING_HASH.encode()
)


def begins(start: bytes) -> bool:
    return _SIGN.search(start) is not None


def is_track_record(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return begins(file.read(64 * KIB))


def load(source: Source, db: sqlite3.Connection, trust: Trust | None) -> Iterator[StoredEvent]:
    """Yields each line's event once it is checked and in the log of `db`."""
    lines, checker = event_lines.EventLines(source), _Checker(db, trust)
    with lines.naming_the_line():
        texts = lines.texts()
        if next(texts, b"") != FIRST_LINE:
            raise chain.violation("format", "It is not the first line of a track record.")
        yield from map(checker.take, texts)


class _Checker:
    def __init__(self, db: sqlite3.Connection, trust: Trust | None) -> None:
        self._db, self._trust = db, trust
        self._last = events.Head(hash=public.OPENING_HASH, recorded_at=EARLIEST)
        self._last_stamp = self._amendments = 0

    def take(self, text: bytes) -> StoredEvent:
        try:
            row = event_lines.parse(text, self._last.hash)
            body = row.body()
        except (ValueError, TypeError, RecursionError):
            raise chain.violation("format", "The line is cut short or damaged.") from None
        # To the byte: with a key given twice, a person might read one value and the score another.
        is_exact = event_lines.line(row, body) == text + b"\n"
        if not is_exact or events.chain(self._last.hash, body) != row.hash:
            problem = "It does not match its hash: it was edited or added, or lines were moved or "
            raise chain.violation("chain", problem + "dropped before it.")
        if row.type not in PUBLIC or not 0 < row.version <= EVENTS[row.type].version:
            raise _unsound("is of a type or version that only a newer Trade Trace could write")
        try:
            row = _whole(row)
            event = _event(row)
            self._require_follows(event)
        except replay.MISFITS:
            raise _unsound(f"is not a valid {row.type}") from None
        events.insert(self._db, row)
        self._last = events.Head(row.seq, row.hash, event.recorded_at)
        return row

    def _require_follows(self, event: Event) -> None:
        if event.seq <= self._last.seq:
            raise _unsound("is out of order")
        if event.recorded_at < self._last.recorded_at and event.type != clock.REPAIRED:
            raise _unsound("is dated before the line that it follows")
        if "market_id" in event.payload and not self._has_market(event.payload["market_id"]):
            raise _unsound("names a market that no earlier line has")
        self._amendments += event.type in replay.AMENDING
        if self._amendments > MAX_AMENDMENTS:
            raise _unsound(f"passes the limit of {MAX_AMENDMENTS:,} repairs and retractions")
        if event.type == retractions.RETRACTED:
            self._require_import(retractions.seqs_of(event), event.seq)
        elif event.type == timestamps.STAMPED:
            self._require_stamp(event.payload, event.seq)

    def _has_market(self, market_id: str) -> bool:
        bound = events.ALL.where("type = 'market.bound'")
        query = f"SELECT 1 FROM {bound} WHERE seq = :seq AND id = :id"
        return bool(self._db.execute(query, {"seq": seq_of(market_id), "id": market_id}).fetchone())

    def _require_import(self, seqs: range, retraction: int) -> None:
        query = f"""SELECT seq FROM {events.ALL} WHERE seq BETWEEN :first AND :last
            AND type NOT IN ('market.bound', 'market.updated')"""
        inside = self._db.execute(query, {"first": seqs[0], "last": seqs[-1]})
        live = (events.read(self._db, seq).event().origin != "imported" for (seq,) in inside)
        if seqs.stop > retraction or any(live):
            raise _unsound("retracts lines that are no earlier import")

    def _require_stamp(self, stamp: dict[str, Any], seq: int) -> None:
        query = f"SELECT hash FROM {events.ALL} WHERE seq <= :through ORDER BY seq DESC LIMIT 1"
        (covered,) = self._db.execute(query, stamp).fetchone() or (public.OPENING_HASH,)
        if covered != stamp["public_head"] or not self._last_stamp <= stamp["through"] < seq:
            raise _bad_stamp("is for another chain, or does not cover the stamp before it")
        token = b64decode(stamp["token"], validate=True)
        message = timestamps.message(covered, stamp["seal"])
        if sha256(message).digest() not in token:
            raise _bad_stamp("has a token for another hash")
        claimed = parse_stated(stamp["stamped_at"])
        signed = self._trust.time_in(token, message) if self._trust else claimed
        if signed is None:
            raise _bad_stamp("is not signed by an authority whose root certificate is in trust")
        if signed != claimed:
            raise _bad_stamp("states another time than its token does")
        self._last_stamp = seq


def _whole(row: StoredEvent) -> StoredEvent:
    """As an event. Raises ValueError for a link that no journal shows."""
    payload, whole = orjson.loads(row.payload), public.as_event(row)
    event_lines.require_fit(row, orjson.loads(whole.payload))
    parse_stated(row.recorded_at)
    is_named = row.id == make_id(EVENTS[row.type].prefix, row.seq) and seq_of(row.id)
    is_public = row.call is None and len(row.actor) <= _LONGEST_ACTOR
    is_public &= public.shown(payload, PUBLIC[row.type]) == payload
    if not (is_named and is_public):
        raise ValueError("not a public event")
    return whole


def _event(row: StoredEvent) -> Event:
    try:
        return row.event()
    except TradeTraceError:
        raise ValueError("a time that cannot be read") from None


def _unsound(problem: str) -> TradeTraceError:
    return chain.violation("schema", f"Its hash holds, but the line {problem}.")


def _bad_stamp(problem: str) -> TradeTraceError:
    return chain.violation("stamp", f"The stamp {problem}.")
