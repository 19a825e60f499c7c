"""What "overdue" means: a question past its deadline, with no final outcome.

The deadline is the market's, or one that a forecast froze if that is earlier. So moving a deadline
cannot hide a forecast that was about to lose.
"""

from typing import NamedTuple

from trade_trace.core.times import LATEST, Instant
from trade_trace.journal import markets, records, resolutions
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

_OVERDUE = View(
    f"""(
    SELECT m.market_id, m.seq, m.external_id, m.close_at, s.status, s.visible_at AS status_at, min(
        coalesce(m.close_at, {LATEST}),
        (SELECT coalesce(min(f.close_at), {LATEST})
         FROM {records.VISIBLE} r JOIN forecasts f USING (seq)
         WHERE r.market_id = m.market_id AND r.kind = 'forecast' AND f.close_at > f.visible_at)
    ) AS due_at
    FROM {markets.BOUND} m LEFT JOIN {resolutions.IN_FORCE} s USING (market_id)
    WHERE m.question_type IS NOT NULL AND s.status IS NOT 'final')""",
    "due_at <= :now",
)


class Overdue(NamedTuple):
    market_id: str
    external_id: str
    close_at: Instant | None
    due_at: Instant
    status: str | None  # of a resolution that is not final
    status_at: Instant | None


def select(ctx: ReadContext, chosen: View = records.VISIBLE) -> list[Overdue]:
    """Those that have one of the chosen records, by the market's deadline."""
    query = (
        f"SELECT * FROM {_OVERDUE} m"
        f" WHERE EXISTS (SELECT 1 FROM {chosen} WHERE market_id = m.market_id)"
        " ORDER BY close_at, seq"
    )
    return list(ctx.rows(Overdue, query, chosen))
