"""A trade that was not made is a day old, and no price has been seen since to judge it by."""

from collections.abc import Iterator

from trade_trace.journal import records
from trade_trace.journal.entries import decisions, prices
from trade_trace.journal.entries.fills import FILLS
from trade_trace.journal.entries.results import HORIZON, PATIENCE
from trade_trace.reports.common.calls import Call
from trade_trace.reports.continuity.obligations import Obligation
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

URGENCY = 65

_LATER = prices.first_sql(f"market_id = x.market_id AND captured_at >= x.visible_at + {HORIZON}")
# One price judges all of a market's entries, so the oldest stands for them.
_QUERY = f"""
SELECT r.id, x.market_id, min(x.visible_at)
FROM {decisions.VISIBLE} x CROSS JOIN {{}} r USING (seq)
WHERE x.seq BETWEEN :first AND :last AND x.visible_at BETWEEN :start AND :end
  AND x.side IN ('long', 'short') AND x.price IS NOT NULL AND x.book = '' AND r.origin = 'live'
  AND x.type NOT IN {FILLS} AND (x.type = 'SHADOW_OBSERVATION' OR {decisions.child_of("x")} IS NULL)
  AND {_LATER} IS NULL
GROUP BY x.market_id
"""


def find(ctx: ReadContext, chosen: View) -> Iterator[Obligation]:
    """It lapses once the price of the moment would come too late."""
    start, end = ctx.now - PATIENCE * HORIZON, ctx.now - HORIZON
    first, last = records.span(ctx, "decision", start, end)
    rows = ctx.query(_QUERY.format(chosen), chosen, start=start, end=end, first=first, last=last)
    for entry_id, market_id, made_at in rows:
        call = Call("snapshot.add", {"market_id": market_id}, {"price": "the price now"})
        why = "A trade that was not made needs a later price, or it can never be judged."
        yield Obligation(entry_id, market_id, made_at + HORIZON, why, call)
