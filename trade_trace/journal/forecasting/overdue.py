"""What "overdue" means: a question past its deadline, with no final outcome.

The deadline is the market's, or one that a forecast froze if that is earlier. So moving a deadline
cannot hide a forecast that was about to lose.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.times import Instant
from trade_trace.journal import markets, records, resolutions
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

if TYPE_CHECKING:
    from trade_trace_contracts.models import QuestionType

_PASSED = f"""
FROM {records.VISIBLE} r JOIN forecasts f USING (seq)
WHERE r.market_id = m.market_id AND r.kind = 'forecast'
    AND f.deadline > f.visible_at AND f.deadline <= :now"""
_OVERDUE = f"""
SELECT m.market_id, m.external_id, m.question_type, s.status, s.visible_at AS status_at,
    (m.deadline <= :now) IS NOT TRUE AS postponed,
    iif(m.deadline <= :now, m.deadline, (SELECT min(f.deadline) {_PASSED})) AS due_at,
    EXISTS (SELECT 1 {_PASSED} AND f.has_reference) AS in_verdict
FROM {markets.BOUND} m LEFT JOIN {resolutions.IN_FORCE} s USING (market_id)
WHERE m.market_id IN {resolutions.MAYBE_OPEN} AND s.status IS NOT 'final' AND due_at IS NOT NULL
    AND EXISTS (SELECT 1 FROM {{}} WHERE market_id = m.market_id)
ORDER BY m.deadline, m.seq
"""


class Overdue(NamedTuple):
    market_id: str
    external_id: str
    question_type: QuestionType
    status: str | None  # of a resolution that is not final
    status_at: Instant | None
    postponed: bool  # only a forecast's deadline has passed
    due_at: Instant
    in_verdict: bool  # which holds one of its forecasts at the worst case

    @property
    def is_pressing(self) -> bool:
        return self.in_verdict or not self.postponed


def select(ctx: ReadContext, chosen: View = records.VISIBLE) -> list[Overdue]:
    """Those that have one of the chosen records, by the market's deadline."""
    return list(ctx.rows(Overdue, _OVERDUE.format(chosen), chosen))
