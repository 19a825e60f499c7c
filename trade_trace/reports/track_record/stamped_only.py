"""The verdict on stamped forecasts alone.

The scratch journal's tables are cut down to what the stamps vouch for, and judged as any are. Each
market keeps its first forecast that was stamped in time, dated by its stamp, so that no import with
an earlier date can take its place. One that was taken back loses its outcome, and so is `missing`.
A unit has only forecasts of one stamp, since a later one could dilute a loss or put off its day.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter
from typing import Any, NamedTuple

from trade_trace.core.times import SECOND
from trade_trace.journal import resolutions
from trade_trace.journal.forecasting import forecast_rows, forecasts, standings
from trade_trace.reports.common import verdicts
from trade_trace.reports.common.figures import tidy
from trade_trace.reports.track_record import tables
from trade_trace.scoring import stamped
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.units import UNIT_STAYS_OPEN, select
from trade_trace.store import clock, events, folds, retractions, timestamps
from trade_trace.store.context import ReadContext
from trade_trace.store.timestamps import Timestamp

# What a reader looks a market up by. Given after a stamp, it could be chosen to fit the forecast.
_NAMING = {"title", "source", "venue_id", "yes_label", "sides", "unit"}
_LIST_MARKET = """
INSERT INTO unread VALUES (:market_id, :outcome, :naming) ON CONFLICT DO UPDATE
SET first_outcome = coalesce(first_outcome, :outcome), last_naming = max(last_naming, :naming)
"""
_LAST_NAMING = "SELECT last_naming FROM unread WHERE market_id = :id"
_OUTCOME = f"""
SELECT first_outcome, (
    SELECT min(resolved_at) FROM {resolutions.VISIBLE} WHERE market_id = :id AND dated_by = 'venue'
) FROM unread WHERE market_id = :id
"""


class Judged(NamedTuple):
    stamped: int  # of the forecasts that the whole verdict counts
    fields: dict[str, Any]


def judge(ctx: ReadContext) -> Judged:
    """It spoils the tables for any other report."""
    cut = _Cut(ctx)
    for part in _in_parts(ctx):
        cut.apply_to(part)
    standing = standings.load(ctx)
    fields = verdicts.verdict_fields(standing.tally.judgement())
    missing = standing.recent.by_status["missing"]
    fields |= verdicts.confirmation_fields(standing, fields["verdict"]) | {
        "worst_gain": standing.tally.worst_gain,
        "missing": len(missing),
        "taken_back": sum(one.seq in cut.taken_back for one in missing),
        "renamed": cut.renamed,
        "longest_wait_s": None if cut.longest_wait is None else cut.longest_wait / SECOND,
    }
    return Judged(cut.stamped, tidy(fields))


def _in_parts(ctx: ReadContext) -> Iterator[list[Forecast]]:
    """No two parts share a market or an event."""
    _list_markets(ctx)
    query = f"SELECT market_id FROM unread LIMIT {folds.AT_ONCE}"
    while market_ids := {market_id for (market_id,) in ctx.query(query)}:
        yield (part := forecast_rows.linked(ctx, None, market_ids))
        read = market_ids | {one.market for one in part}
        ctx.db.executemany("DELETE FROM unread WHERE market_id = ?", zip(read))


def _list_markets(ctx: ReadContext) -> None:
    """From the log, where an outcome that was retracted or is not yet visible still stands."""
    ctx.query("CREATE TEMP TABLE unread (market_id TEXT PRIMARY KEY, first_outcome, last_naming)")
    types = ("forecast.recorded", "resolution.recorded", "market.updated")
    for row in events.of_types(ctx.db, types):
        facts = row.event().payload
        outcome = row.seq if row.type == "resolution.recorded" else None
        naming = row.seq if row.type == "market.updated" and facts.keys() & _NAMING else 0
        ctx.query(_LIST_MARKET, market_id=facts["market_id"], outcome=outcome, naming=naming)


def _would_join(opened: Timestamp | None, stamp: Timestamp) -> bool:
    """Whether a unit from another stamp is still open at this one."""
    return opened is not None and opened != stamp and stamp.at < opened.at + UNIT_STAYS_OPEN


class _Cut:
    def __init__(self, ctx: ReadContext) -> None:
        self._ctx, self._stamps = ctx, list(timestamps.made(ctx.db))
        self._gone = retractions.by(ctx.db, ctx.now)
        self.stamped = self.renamed = 0
        self.taken_back: set[int] = set()
        self.longest_wait: int | None = None
        rows = events.of_types(ctx.db, ("snapshot.recorded", "forecast.recorded"))
        tables.project(ctx, (row for row in rows if self._is_retracted(row.seq)))

    def apply_to(self, part: list[Forecast]) -> None:
        standing = (one for one in part if not self._is_retracted(one.seq))
        counted = {one.seq for one in select(standing, self._ctx.now).by_status["counted"]}
        taken: set[str] = set()
        opened: dict[str | None, Timestamp] = {}  # by event
        for one in sorted(part, key=attrgetter("seq")):
            stamp = None if one.q is None else self._stamp_in_time(one)
            if stamp and one.seq in counted and not stamped.is_taken_back(one, stamp.at):
                self.stamped += 1
            if stamp is None or one.market in taken or _would_join(opened.get(one.event), stamp):
                forecasts.drop(self._ctx.db, one.seq)
            else:
                self._keep(one, stamp)
                taken.add(one.market)
                if one.event is not None:
                    opened[one.event] = stamp

    def _keep(self, forecast: Forecast, stamp: Timestamp) -> None:
        ctx, seq, at = self._ctx, forecast.seq, stamp.at
        self.renamed += ctx.query(_LAST_NAMING, id=forecast.market).fetchone()[0] > stamp.through
        forecasts.redate(ctx.db, seq, at)
        self.longest_wait = max(self.longest_wait or 0, at - forecast.at)
        if self._is_retracted(seq) or stamped.is_taken_back(forecast, at):
            resolutions.drop(ctx.db, forecast.market)
            self.taken_back.add(seq)

    def _stamp_in_time(self, forecast: Forecast) -> Timestamp | None:
        ctx, seq = self._ctx, forecast.seq
        place = bisect_left(self._stamps, seq, key=attrgetter("through"))
        if place == len(self._stamps):
            return None
        stamp, retraction = self._stamps[place], tables.retraction_of(seq, self._gone)
        first_outcome, venue_knew_at = ctx.query(_OUTCOME, id=forecast.market).fetchone()
        endings = (first_outcome, retraction and retraction.event.seq)
        if any(ending and ending <= stamp.through for ending in endings):
            return None
        made_at = forecast.at
        if ctx.repairs:
            seen = [repair for repair in ctx.repairs if repair.seq <= stamp.through]
            made_at = clock.repaired(events.read(ctx.db, seq).event(), seen).visible_at
        return stamp if stamped.is_in_time(forecast, made_at, stamp.at, venue_knew_at) else None

    def _is_retracted(self, seq: int) -> bool:
        return tables.retraction_of(seq, self._gone) is not None
