"""A proposed trade that no entry has approved, rejected or let lapse."""

from collections.abc import Iterator

from trade_trace.journal.entries import decisions
from trade_trace.reports.common.calls import Call
from trade_trace.reports.continuity.obligations import Obligation
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

URGENCY = 50

_ANSWER = {"type": "APPROVED or REJECTED", "reasoning": "why"}
_HUMAN_ANSWER = _ANSWER | {"human_verdict": "the human's {verdict: approve or reject, reason}"}
_LAPSE = {"reasoning": "why it lapsed unanswered"}

# A proposal with a review_by may wait until then.
_QUERY = f"""
SELECT r.id, x.market_id, max(x.visible_at, coalesce(x.review_by, x.visible_at)) AS since,
    x.decision, x.governance
FROM {decisions.UNANSWERED} x CROSS JOIN {{}} r USING (seq)
WHERE r.origin = 'live' AND since <= :now
ORDER BY x.seq
"""


def find(ctx: ReadContext, chosen: View) -> Iterator[Obligation]:
    rows = ctx.query(_QUERY.format(chosen), chosen)
    for entry_id, market_id, since, decision, governance in rows:
        child = {"parent_id": entry_id, "decision": decision}
        answer = Call("decision.add", child, _HUMAN_ANSWER if governance == "HUMAN" else _ANSWER)
        lapse = Call("decision.add", child | {"type": "MISSED"}, _LAPSE)
        why = f"A proposal to {decision} has no answer."
        yield Obligation(entry_id, market_id, since, why, answer, lapse)
