"""A recent losing trade or wrong forecast, with no note about its market since."""

from collections.abc import Iterator
from typing import NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.core.money import to_text
from trade_trace.core.times import DAY, Instant
from trade_trace.journal import resolutions
from trade_trace.journal.entries import positions
from trade_trace.journal.forecasting import forecasts, kinds, scores
from trade_trace.journal.resolutions import Resolution
from trade_trace.memory import links
from trade_trace.reports.common.calls import Call
from trade_trace.reports.continuity.obligations import Obligation
from trade_trace.scoring.yes_no import present
from trade_trace.store import sql
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

URGENCY = 80

# After this long a lesson would be a story, so none is asked for.
LAPSES_AFTER = 14 * DAY

_LESSON = {"body": "what went wrong and what to do next time, or that it was bad luck"}

# Wrong means that it bet against the outcome, and came no nearer to it than the price did. Yes/no
# forecasts come by the thousand, so SQL judges those.
_DOUBTFUL_FORECASTS = f"""
SELECT s.*, f.seq AS forecast_seq, f.visible_at AS made_at, f.probability
FROM {resolutions.IN_FORCE} s
CROSS JOIN {{}} r ON r.market_id = s.market_id AND r.kind = 'forecast' AND r.origin = 'live'
CROSS JOIN {forecasts.ALL} f ON f.seq = r.seq
WHERE s.visible_at > :lapsed AND s.status = 'final' AND s.outcome != 'void' AND (
  f.probability IS NULL OR s.outcome != 'split'
  AND abs(f.probability - (s.outcome = 'yes')) > 0.5
  AND (abs(f.probability - (s.outcome = 'yes')) < abs(f.price - (s.outcome = 'yes'))) IS NOT TRUE)
ORDER BY r.seq DESC
"""
_NOTED = f"SELECT 1 FROM {links.ABOUT} WHERE market_id = :id AND seq > :since"


class _Doubtful(NamedTuple):
    forecast_seq: int
    made_at: Instant
    probability: float | None


class Loss(NamedTuple):
    record_id: str
    market_id: str
    known_at: Instant
    known_seq: int
    why: str


def find(ctx: ReadContext, chosen: View) -> Iterator[Obligation]:
    # One lesson answers for a market: of its latest losing trade, else its first wrong forecast.
    losses = [*_wrong_forecasts(ctx, chosen), *_losing_trades(ctx, chosen)]
    for loss in {loss.market_id: loss for loss in losses}.values():
        if not ctx.query(_NOTED, id=loss.market_id, since=loss.known_seq).fetchone():
            call = Call("memory.reflect", {"target": loss.record_id}, _LESSON)
            yield Obligation(loss.record_id, loss.market_id, loss.known_at, loss.why, call)


def _wrong_forecasts(ctx: ReadContext, chosen: View) -> Iterator[Loss]:
    rows = ctx.query(_DOUBTFUL_FORECASTS.format(chosen), chosen, lapsed=ctx.now - LAPSES_AFTER)
    for ended, (seq, made_at, p) in sql.read_pairs(Resolution, _Doubtful, rows):
        said = _if_wrong(ctx, seq, ended.outcome) if p is None else f"{p:g}"
        if said and not ended.was_known(made_at, seq):
            why = f"The forecast was {said}, and the outcome {ended.outcome}."
            yield Loss(make_id("fc", seq), ended.market_id, ended.visible_at, ended.seq, why)


def _if_wrong(ctx: ReadContext, seq: int, outcome: str) -> str | None:
    made = scores.thawed(ctx, forecasts.get(ctx.db, seq), outcome)
    is_wrong = made.was_wrong() and (made.q is None or present(made.gain()[0]) <= 0)
    return kinds.in_words(made) if is_wrong else None


def _losing_trades(ctx: ReadContext, chosen: View) -> Iterator[Loss]:
    lapsed = ctx.now - LAPSES_AFTER
    recent = positions.among(chosen, positions.held_since(lapsed))
    for position in positions.select(ctx, recent.where("book = '' AND origin = 'live'")):
        if position.closed and position.closed[0] > lapsed and position.holding.realized < 0:
            why = f"The position lost {to_text(-position.holding.realized)} {position.currency}."
            yield Loss(position.id, position.market_id, *position.closed, why)
