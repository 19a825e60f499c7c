"""The verdict's figures for a filter, read in parts and from running totals where there are any.

Totals are kept for the whole journal and for each actor. `scan` is the plain way, and the oracle.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from trade_trace.core.times import Instant
from trade_trace.journal import filters, records, resolutions
from trade_trace.journal.forecasting import exits, forecast_rows
from trade_trace.scoring.running import SETTLES_AFTER, Group, Running
from trade_trace.scoring.standing import Standing
from trade_trace.store import checkpoints, folds
from trade_trace.store.checkpoints import Checkpoint
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter

# A scan of up to this many forecasts fits in memory, and is quicker than reading them in steps.
SCANNED_WHOLE = 50_000

_NAME = "verdict"
_BETWEEN = """
SELECT f.market_id, f.visible_at FROM forecasts f CROSS JOIN {} r USING (seq)
WHERE f.visible_at > :after AND f.visible_at <= :until ORDER BY f.visible_at
"""
_CHANGED = f"""
SELECT r.market_id FROM (
    SELECT market_id FROM {records.VISIBLE} WHERE kind IN ('forecast', 'resolution') AND seq > :seq
    UNION ALL SELECT market_id FROM {resolutions.VISIBLE} WHERE visible_at > :made_at
) CROSS JOIN {{}} r USING (market_id)
WHERE r.kind = 'forecast' AND r.visible_at <= :until
"""


def load(ctx: ReadContext, chosen: Filter | None = None, fee: float = 0.0) -> Standing:
    if fee or not filters.has_totals(chosen):
        return _afresh(ctx, chosen, fee)
    whole = _from_totals(ctx, None)
    if not chosen or {one.actor for one in whole.tally.forecasters} == {chosen["actor_id"]}:
        return whole
    return _from_totals(ctx, chosen)


def scan(ctx: ReadContext, chosen: Filter | None = None, fee: float = 0.0) -> Standing:
    sold_at = exits.load(ctx, filters.matching(ctx, chosen))
    return Standing.of(forecast_rows.load(ctx, chosen), ctx.now, sold_at, fee)


def keep_up(ctx: ReadContext, most: int) -> None:
    """After writes, so that a read finds little to add. It reads at most so many forecasts."""
    whole = _Fold(ctx, None).catch_up(most)
    if whole and len({one.actor for one in whole.tally.forecasters}) > 1:
        _Fold(ctx, {"actor_id": ctx.actor}).catch_up(most)


def totals_are_true(ctx: ReadContext) -> bool:
    """Whether every scope's totals give what its rows do."""
    for name in checkpoints.names(ctx):
        kind, _, actor = name.partition(" ")
        chosen: Filter | None = {"actor_id": actor} if actor else None
        if kind == _NAME and not _from_totals(ctx, chosen).equals(_afresh(ctx, chosen, 0)):
            return False
    return True


def _from_totals(ctx: ReadContext, chosen: Filter | None) -> Standing:
    return Running.finish(*_Fold(ctx, chosen).from_totals())


def _afresh(ctx: ReadContext, chosen: Filter | None, fee: float) -> Standing:
    if forecast_rows.are_at_most(ctx, chosen, folds.AT_ONCE):
        return scan(ctx, chosen, fee)
    return Running.finish(*_Fold(ctx, chosen, fee).afresh())


class _Fold(folds.Fold[Running, Group]):
    def __init__(self, ctx: ReadContext, chosen: Filter | None, fee: float = 0.0) -> None:
        name = f"{_NAME} {(chosen or {}).get('actor_id', '')}"
        super().__init__(ctx, name, settles=ctx.now - SETTLES_AFTER)
        self._chosen, self._fee = chosen, fee
        self._candidates = forecast_rows.candidates(ctx, chosen, indexed=False)

    def _empty(self) -> Running:
        return Running()

    def _from_text(self, state: str) -> Running:
        return Running.from_text(state)

    def _is_spoiled(self, checkpoint: Checkpoint, totals: Running) -> bool:
        query, still_open = _CHANGED.format(self._candidates), set(totals.open_markets)
        changed = self._ctx.query(query, self._candidates, **checkpoint._asdict())
        return any(market_id not in still_open for (market_id,) in changed)

    def _time_of(self, totals: Running, place: int) -> Instant | None:
        query = f"{_BETWEEN.format(self._candidates)} LIMIT 1 OFFSET {place - 1}"
        period = {"after": totals.until, "until": self._settles}
        return next((at for _, at in self._ctx.query(query, self._candidates, **period)), None)

    def _group(self, totals: Running, until: Instant) -> Group:
        ctx, period = self._ctx, {"after": totals.until, "until": until}
        rows = ctx.query(_BETWEEN.format(self._candidates), self._candidates, **period)
        market_ids = [*totals.open_markets, *(market_id for market_id, _ in rows)]
        made = forecast_rows.linked(ctx, self._chosen, market_ids)
        sold_at = exits.load(ctx, records.ALL.where_among("seq", (one.seq for one in made)))
        return Group(made, sold_at, ctx.now, self._fee)

    def _is_worth_keeping(self, totals: Running, group: Group) -> bool:
        return len(group.split(self._settles)[0]) >= folds.WORTH_KEEPING
