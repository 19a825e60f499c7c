"""The tables that reports read, made in a scratch journal whose log is a public chain."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.times import Instant
from trade_trace.journal import markets, resolutions
from trade_trace.journal.forecasting import forecasts
from trade_trace.store import chain, events, public, replay, retractions
from trade_trace.store.context import ReadContext, Session
from trade_trace.store.database import scratch
from trade_trace.store.events import StoredEvent
from trade_trace.store.retractions import Retraction
from trade_trace_contracts.index import PUBLIC

_SCORED_FROM = ("trade_trace.journal", "trade_trace.journal.forecasting")
_LINE_OF = f"SELECT count(*) + 1 FROM {events.ALL} WHERE seq <= :seq"
# No journal has these. With them, a reader could look up one thing while another was scored.
_UNSOUND = {
    "forecasts a market that was retracted": (
        f"SELECT seq FROM {forecasts.ALL}"
        f" WHERE market_id NOT IN (SELECT market_id FROM {markets.FIRST_VERSIONS})"
    ),
    "gives a market a second outcome without correcting the first": (
        f"SELECT max(seq) FROM {resolutions.NEWEST} GROUP BY market_id HAVING count(*) > 1"
    ),
    "binds a market that an earlier line bound": (
        f"SELECT max(seq) FROM {markets.FIRST_VERSIONS} GROUP BY external_id HAVING count(*) > 1"
    ),
}


@contextmanager
def of_journal(session: Session, as_of: Instant | None) -> Iterator[ReadContext]:
    """The owner's journal as a stranger would see it. Nothing private is there to be shown."""
    with scratch() as copy, session.watching(copy):
        with session.database.read() as (db, _):
            rows = session.tracked("Reading the log", chain.walk(db), events.head(db).seq)
            for link, _body in public.PublicChain().links(rows):
                events.insert(copy, public.as_event(link))
        make(ctx := ReadContext(session, copy, as_of))
        yield ctx


def make(ctx: ReadContext) -> None:
    """As of `ctx.now`, so with any import that was retracted only later."""
    gone = retractions.by(ctx.db, ctx.now)
    rows = ctx.session.tracked("Replaying", events.of_types(ctx.db, PUBLIC), None)
    project(ctx, (row for row in rows if not retraction_of(row.seq, gone)))


def project(ctx: ReadContext, rows: Iterable[StoredEvent]) -> None:
    for row in rows:
        try:
            replay.project(ctx.db, row, ctx.repairs, _SCORED_FROM)
        except TradeTraceError:
            raise _unsound(ctx, row.seq, "does not follow from those before it") from None


def require_sound(ctx: ReadContext) -> None:
    for problem, query in _UNSOUND.items():
        if found := ctx.query(query).fetchone():
            raise _unsound(ctx, found[0], problem)


def retraction_of(seq: int, gone: list[Retraction]) -> Retraction | None:
    return next((one for one in gone if seq in one.seqs), None) if gone else None


def _unsound(ctx: ReadContext, seq: int, problem: str) -> TradeTraceError:
    (line,) = ctx.query(_LINE_OF, seq=seq).fetchone()
    return chain.violation("replay", f"Line {line} has a sound hash, but {problem}.", row=line)
