"""A desk over time: its closes, its switches and its fills."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trade_trace.control import history, ledger
from trade_trace.control.engine.desk import Desk, Switch
from trade_trace.control.engine.settings import StrategyId
from trade_trace.core.times import Instant
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event

Point = tuple[Instant, float]


class TimedFill(NamedTuple):
    at: Instant
    qty: float  # signed
    price: float
    fee: float


@dataclass(frozen=True)
class DeskTimeline:
    closes: Sequence[Point]
    first_strategy: StrategyId
    switches: Sequence[Switch]
    fills: Sequence[TimedFill]
    gain_from_switching: float  # against staying put, over all the switches

    def equity(self) -> list[Point]:
        """Cash plus position at each close, and at a fill that came after the last one."""
        late = [(fill.at, fill.price) for fill in self.fills if fill.at > self.closes[-1][0]]
        waiting = list(reversed(self.fills))
        cash = qty = 0.0
        path = []
        for at, price in (*self.closes, *late):
            while waiting and waiting[-1].at <= at:
                fill = waiting.pop()
                cash, qty = cash - fill.qty * fill.price - fill.fee, qty + fill.qty
            path.append((at, cash + qty * price))
        return path


def load(ctx: ReadContext, then: ReadContext, desk: Desk) -> DeskTimeline:
    """`then` has the desk's own tables as they were at `ctx.now`."""
    query = "SELECT ts, CAST(json_extract(bar, '$.close') AS REAL) FROM desk_bars WHERE desk = :id"
    closes = then.db.execute(f"{query} ORDER BY ts", {"id": desk.id}).fetchall()
    if closes and desk.state.settlement is not None:
        closes.append((desk.state.now, float(desk.state.settlement)))
    stretches = [each for each in (*history.finished_stretches(then, desk), desk.stretch()) if each]
    switches = [stretch.switch for stretch in stretches]
    gain = float(sum(stretch.difference for stretch in stretches))
    fills = [_fill(entry) for entry in ledger.fills(ctx, desk.id)]
    first_strategy = switches[0].from_id if switches else desk.active
    return DeskTimeline(closes, first_strategy, switches, fills, gain)


def _fill(entry: Event) -> TimedFill:
    fill = entry.payload["simulated_fill"]
    return TimedFill(entry.visible_at, *(float(fill[name]) for name in ("qty", "price", "fee")))
