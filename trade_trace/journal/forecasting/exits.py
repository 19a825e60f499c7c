"""The next day's price of each forecast's market, at which the `line` test sells its bet."""

from typing import NamedTuple

from trade_trace.core.times import Instant
from trade_trace.journal import markets, resolutions, snapshots
from trade_trace.scoring.late import is_late_sql
from trade_trace.scoring.wagers import LINE_HOLDS_FOR, RECORDED_WITHIN, Exits
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

_PROMPT = snapshots.QUOTED.where(
    f"origin = 'live' AND visible_at - captured_at <= {RECORDED_WITHIN}"
)
_FIRST = snapshots.first_sql(
    f"market_id = f.market_id AND captured_at >= f.visible_at + {LINE_HOLDS_FOR}", _PROMPT
)
_EXITS = f"""
SELECT f.seq, p.bid, p.ask, p.mid
FROM {{}} r JOIN forecasts f USING (seq) JOIN {snapshots.VISIBLE} p ON p.seq = {_FIRST}
LEFT JOIN {resolutions.IN_FORCE} s ON s.market_id = f.market_id
WHERE r.kind = 'forecast' AND {is_late_sql("p.captured_at", "p.seq", "s")} IS NOT TRUE
"""
_AWAITED = f"""
SELECT m.market_id, m.external_id, f.visible_at + {LINE_HOLDS_FOR} AS since
FROM (
    SELECT min(f.seq) AS seq FROM {resolutions.MAYBE_OPEN}
    CROSS JOIN {{}} r USING (market_id) CROSS JOIN forecasts f USING (seq)
    WHERE r.kind = 'forecast' AND r.origin = 'live' AND f.price IS NOT NULL AND f.deadline > :now
    GROUP BY f.market_id
) JOIN forecasts f USING (seq) JOIN {markets.IN_FORCE} m USING (market_id)
WHERE m.question_type = 'binary' AND f.probability != f.price AND since <= :now
    AND coalesce(m.close_at, m.deadline) > :now
    AND coalesce(m.state, '') NOT IN ('closed', 'resolved')
    AND NOT EXISTS (SELECT 1 FROM {resolutions.VISIBLE} WHERE market_id = f.market_id)
    AND {_FIRST} IS NULL
ORDER BY f.seq
"""


class Awaited(NamedTuple):
    market_id: str
    external_id: str
    since: Instant


def awaited(ctx: ReadContext, chosen: View) -> list[Awaited]:
    """The markets that still trade and lack that price for a live forecast, the oldest first."""
    return list(ctx.rows(Awaited, _AWAITED.format(chosen), chosen))


def load(ctx: ReadContext, chosen: View) -> Exits:
    """For the chosen records. With no book, the price stands for both its sides."""
    return {
        seq: (float(bid), float(ask)) if bid and ask else (float(mid), float(mid))
        for seq, bid, ask, mid in ctx.query(_EXITS.format(chosen), chosen)
    }
