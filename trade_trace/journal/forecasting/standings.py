"""The verdict's figures for a filter, read in parts and from running totals where there are any.

Totals are kept for the whole journal and for each actor. `scan` is the plain way, and the oracle.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from trade_trace.core.times import Instant
from trade_trace.journal import filters, records, resolutions
from trade_trace.journal.forecasting import exits, forecast_rows
from trade_trace.scoring.running import SETTLES_AFTER, Group, Running
from trade_trace.scoring.standing import Standing
from trade_trace.store import checkpoints
from trade_trace.store.checkpoints import Checkpoint, Ladder
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter

# Forecasts are read this many at a time, and a checkpoint is made for no fewer than the second.
AT_ONCE = 5000
WORTH_KEEPING = 100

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
    if fee or (chosen and chosen.keys() != {"actor_id"}):
        return _afresh(ctx, chosen, fee)
    whole = _Fold(ctx, None).from_totals()
    if not chosen or {one.actor for one in whole.tally.forecasters} == {chosen["actor_id"]}:
        return whole
    return _Fold(ctx, chosen).from_totals()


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
        if kind == _NAME and not _Fold(ctx, chosen).from_totals().equals(_afresh(ctx, chosen, 0)):
            return False
    return True


def _afresh(ctx: ReadContext, chosen: Filter | None, fee: float) -> Standing:
    candidates = forecast_rows.candidates(ctx, chosen)
    query = f"SELECT 1 FROM {candidates} WHERE kind = 'forecast' LIMIT 1 OFFSET {AT_ONCE}"
    if not ctx.query(query, candidates).fetchone():
        return scan(ctx, chosen, fee)
    standing = _Fold(ctx, chosen, fee).to_now(Running())
    assert standing is not None
    return standing


class _Fold:
    def __init__(self, ctx: ReadContext, chosen: Filter | None, fee: float = 0.0) -> None:
        self._ctx, self._chosen, self._fee = ctx, chosen, fee
        self._candidates = forecast_rows.candidates(ctx, chosen, indexed=False)
        self._settles = ctx.now - SETTLES_AFTER
        self._ladder = Ladder(ctx, f"{_NAME} {(chosen or {}).get('actor_id', '')}")
        self._keeps = False

    def from_totals(self) -> Standing:
        self._keeps = True
        for base, running in self._starts():
            if standing := self.to_now(running):
                self._ladder.keep(base)
                return standing
        raise AssertionError("Empty totals fit any journal.")

    def catch_up(self, most: int) -> Running | None:
        """Unless that would take too long, or gain too little for the open forecasts reread."""
        self._keeps = True
        for base, running in self._starts():
            enough = max(WORTH_KEEPING, len(running.open_markets))
            if self._time_of(running, max(most, 2 * enough)) is not None:
                break
            if self._time_of(running, enough) is None:
                return running
            if self._in_parts(running) and self._step(running, self._settles):
                self._ladder.keep(base)
                return running
        return None

    def to_now(self, running: Running) -> Standing | None:
        """None if the journal's past is no longer what these totals hold."""
        if not self._in_parts(running) or not (group := self._group(running, self._ctx.now)):
            return None
        if self._keeps and len(group.split(self._settles)[0]) >= WORTH_KEEPING:
            group = self._advance(running, group, self._settles)
        return running.finish(group)

    def _starts(self) -> Iterator[tuple[Checkpoint | None, Running]]:
        query = _CHANGED.format(self._candidates)
        for checkpoint in self._ladder.newest_first():
            try:
                running = Running.from_text(checkpoint.state)
            except (TypeError, ValueError):
                continue
            still_open = set(running.open_markets)
            changed = self._ctx.query(query, self._candidates, **checkpoint._asdict())
            if all(market_id in still_open for (market_id,) in changed):
                yield checkpoint, running
        yield None, Running()

    def _in_parts(self, running: Running) -> bool:
        while True:
            until = self._time_of(running, max(AT_ONCE, len(running.open_markets)))
            if until is None or not self._step(running, until):
                return until is None

    def _time_of(self, running: Running, place: int) -> Instant | None:
        """When the forecast so many places on was made, if that is long enough ago to settle."""
        query = f"{_BETWEEN.format(self._candidates)} LIMIT 1 OFFSET {place - 1}"
        period = {"after": running.until, "until": self._settles}
        return next((at for _, at in self._ctx.query(query, self._candidates, **period)), None)

    def _step(self, running: Running, until: Instant) -> bool:
        if group := self._group(running, until):
            self._advance(running, group, until)
        return group is not None

    def _group(self, running: Running, until: Instant) -> Group | None:
        ctx = self._ctx
        ctx.session.pulse()
        period = {"after": running.until, "until": until}
        rows = ctx.query(_BETWEEN.format(self._candidates), self._candidates, **period)
        market_ids = [*running.open_markets, *(market_id for market_id, _ in rows)]
        made = forecast_rows.linked(ctx, self._chosen, market_ids)
        sold_at = exits.load(ctx, records.ALL.where_among("seq", (one.seq for one in made)))
        group = Group.of(made, sold_at, ctx.now, self._fee)
        return group if running.fits(group) else None

    def _advance(self, running: Running, group: Group, until: Instant) -> Group:
        rest = running.advance(group, until)
        if self._keeps:
            self._ladder.add(until, running.settled + len(running.open_markets), running.to_text())
        return rest
