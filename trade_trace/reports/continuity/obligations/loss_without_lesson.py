"""A recent losing trade or wrong forecast, with no note about its market since."""

from collections.abc import Iterator
from typing import NamedTuple

from trade_trace.core.money import to_text
from trade_trace.core.times import DAY, Instant
from trade_trace.journal.entries import positions
from trade_trace.journal.filters import Where
from trade_trace.journal.resolutions import in_force_sql
from trade_trace.reports.common.calls import Call
from trade_trace.reports.continuity.obligations import Obligation
from trade_trace.store.context import ReadContext

URGENCY = 80

# After this long a lesson would be a story, so none is asked for.
LAPSES_AFTER = 14 * DAY

_LESSON = {"body": "what went wrong and what to do next time, or that it was bad luck"}

# Wrong means on the wrong side of even odds, and no nearer to the outcome than the price was.
_WRONG_FORECASTS = f"""
SELECT r.id, s.market_id, s.visible_at, s.seq, f.probability, s.outcome
FROM resolutions s
CROSS JOIN records r ON r.market_id = s.market_id AND r.kind = 'forecast'
CROSS JOIN forecasts f ON f.seq = r.seq
WHERE s.visible_at > ?2 AND s.status = 'final' AND s.outcome IN ('yes', 'no')
  AND s.seq = {in_force_sql("s.market_id", "?1")}
  AND r.origin = 'live' AND r.seq < s.first_seq AND (r.visible_at >= s.resolved_at) IS NOT TRUE
  AND abs(f.probability - (s.outcome = 'yes')) > 0.5
  AND (abs(f.probability - (s.outcome = 'yes')) < abs(f.price - (s.outcome = 'yes'))) IS NOT TRUE
  AND {{}}
ORDER BY r.seq DESC
"""
_NOTED = """
SELECT 1 FROM links WHERE market_id = ? AND edge_type = 'about' AND seq > ? AND visible_at <= ?
"""


class Loss(NamedTuple):
    record_id: str
    market_id: str
    known_at: Instant
    known_seq: int
    why: str


def find(ctx: ReadContext, chosen: Where) -> Iterator[Obligation]:
    # One lesson answers for a market: of its latest losing trade, else its first wrong forecast.
    losses = [*_wrong_forecasts(ctx, chosen), *_losing_trades(ctx, chosen)]
    for loss in {loss.market_id: loss for loss in losses}.values():
        if not ctx.db.execute(_NOTED, (loss.market_id, loss.known_seq, ctx.now)).fetchone():
            call = Call("memory.reflect", {"target": loss.record_id}, _LESSON)
            yield Obligation(loss.record_id, loss.market_id, loss.known_at, loss.why, call)


def _wrong_forecasts(ctx: ReadContext, chosen: Where) -> Iterator[Loss]:
    times = (ctx.now, ctx.now - LAPSES_AFTER)
    rows = ctx.db.execute(_WRONG_FORECASTS.format(chosen.sql), times + chosen.params)
    for forecast_id, market_id, at, seq, probability, outcome in rows:
        why = f"The forecast was {probability:g}, and the outcome {outcome}."
        yield Loss(forecast_id, market_id, at, seq, why)


def _losing_trades(ctx: ReadContext, chosen: Where) -> Iterator[Loss]:
    lapsed = ctx.now - LAPSES_AFTER
    recent = positions.held_since(chosen, lapsed).also(
        "x.book = '' AND r.origin = 'live' AND x.flat_at > ?"
        " AND (earliest.visible_at > ? OR x.flat_at <= ?)",
        *(lapsed, lapsed, ctx.now),
    )
    for position in positions.select(ctx, recent):
        if position.closed and position.holding.realized < 0:
            why = f"The position lost {to_text(-position.holding.realized)} {position.currency}."
            yield Loss(position.id, position.market_id, *position.closed, why)
