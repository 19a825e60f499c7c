"""An entry's `review_by` has come, and no note or later entry has looked at it again."""

from collections.abc import Iterator

from trade_trace.memory import reviews
from trade_trace.reports.common.calls import Call
from trade_trace.reports.continuity.obligations import Obligation
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

URGENCY = 60

_REVIEW = {"body": "what you make of that decision now"}

# A proposal is raised as unanswered instead.
_QUERY = f"""
SELECT r.id, x.market_id, x.review_by, x.decision
FROM {reviews.AWAITED} x CROSS JOIN {{}} r USING (seq)
WHERE x.review_by <= :now AND x.type != 'PROPOSED' AND r.origin = 'live'
ORDER BY x.seq
"""


def find(ctx: ReadContext, chosen: View) -> Iterator[Obligation]:
    rows = ctx.query(_QUERY.format(chosen), chosen)
    for entry_id, market_id, review_by, decision in rows:
        call = Call("memory.reflect", {"target": entry_id}, _REVIEW)
        why = f"The decision to {decision} was to be reviewed by now."
        yield Obligation(entry_id, market_id, review_by, why, call)
