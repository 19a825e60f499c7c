"""A market that was forecast or traded is past its deadline, and has no final outcome."""

from collections.abc import Iterator

from trade_trace.core.times import DAY
from trade_trace.journal import markets
from trade_trace.journal.forecasting import kinds, overdue
from trade_trace.reports.common.calls import Call
from trade_trace.reports.continuity.obligations import Obligation, can_fetch
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

URGENCY = 20

# An outcome that is provisional or disputed is all that can be said for now: ask again later.
RESPITE = 7 * DAY

_DEADLINE = {"close_at": "the new deadline, if it is still undecided"}
_NO_OUTCOME = "Past its deadline, with no outcome."
_POSTPONED = (
    "Its deadline was moved, but a forecast froze the earlier one and counts at its worst until "
    "there is an outcome. If there is none yet, leave this for a later run."
)


def find(ctx: ReadContext, chosen: View) -> Iterator[Obligation]:
    settings = ctx.session.settings()
    acted_on = chosen.where("kind IN ('forecast', 'decision') AND origin != 'replay'")
    for market in overdue.select(ctx, acted_on):
        market_id, since = market.market_id, market.due_at
        if market.status_at is not None:
            since = max(since, market.status_at + RESPITE)
        if since > ctx.now or not market.is_pressing:
            continue
        if market.question_type in markets.AT_VENUES and can_fetch(settings, market.external_id):
            call = Call("resolution.fetch", {"market_id": market_id})
        else:
            outcomes = kinds.outcomes_in_words(ctx, market_id, market.question_type)
            call = Call("resolution.add", {"market_id": market_id}, {"outcome": outcomes})
        if market.postponed:
            yield Obligation(market_id, market_id, since, _POSTPONED, call)
            continue
        why = f"Its outcome is still {market.status}." if market.status else _NO_OUTCOME
        extend = Call("market.bind", {"external_id": market_id}, _DEADLINE)
        yield Obligation(market_id, market_id, since, why, call, extend)
