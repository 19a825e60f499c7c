"""Which trades a passing check or a waiver covered, found in one pass through time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain
from operator import attrgetter
from typing import Literal, NamedTuple

from trade_trace.ops.risk.intents import Intent
from trade_trace.ops.risk.permits import Ruling
from trade_trace.ops.trades import BookedFill

Cover = Literal[
    "passed",
    "waived",
    "no_intent",
    "not_checked",
    "check_not_passed",
    "check_expired",
    "waiver_expired",
    "beyond_intent",
]


class Covered(NamedTuple):
    trade: BookedFill
    cover: Cover
    intent_id: str | None


@dataclass(slots=True)
class _Permit:
    intent: Intent
    left: Decimal
    ruling: Ruling | None = None

    def standing(self, trade: BookedFill) -> Cover:
        if self.ruling is None:
            return "not_checked"
        if self.ruling.until is None:
            return "check_not_passed"
        if self.ruling.clears(trade.visible_at):
            return "waived" if self.ruling.waiver_id else "passed"
        return "waiver_expired" if self.ruling.waiver_id else "check_expired"

    def is_cleared_for(self, trade: BookedFill) -> bool:
        return self.left > 0 and self.standing(trade) in ("passed", "waived")

    def has_room_for(self, trade: BookedFill, max_price_drift: Decimal) -> bool:
        """An intent that understated its price was checked as a smaller order than it was."""
        too_dear = self.intent.opens and trade.price > self.intent.price * (1 + max_price_drift)
        return trade.quantity <= self.left and not too_dear


@dataclass(slots=True)
class _Queue:
    """The intents for one market, side and action."""

    latest: _Permit | None = None
    ruled: dict[int, _Permit] = field(default_factory=dict)

    def draw(self, trade: BookedFill, max_price_drift: Decimal) -> Covered:
        self.ruled = {seq: one for seq, one in self.ruled.items() if one.is_cleared_for(trade)}
        fitting = [one for one in self.ruled.values() if one.has_room_for(trade, max_price_drift)]
        if fitting:
            tightest = min(fitting, key=attrgetter("left"))
            tightest.left -= trade.quantity
            return Covered(trade, tightest.standing(trade), tightest.intent.id)
        if self.latest is None or not self.latest.left:
            return Covered(trade, "no_intent", None)
        cover = (
            "beyond_intent" if self.latest.is_cleared_for(trade) else self.latest.standing(trade)
        )
        return Covered(trade, cover, self.latest.intent.id)


def cover(
    trades: Iterable[BookedFill],
    intents: Iterable[Intent],
    rulings: Iterable[Ruling],
    max_price_drift: Decimal,
) -> Iterator[Covered]:
    """Each trade, oldest first, with what covered it or why nothing did."""
    queues: defaultdict[tuple[str, str, str], _Queue] = defaultdict(_Queue)
    permits: dict[int, _Permit] = {}

    def queue_of(order: Intent | BookedFill) -> _Queue:
        return queues[order.market_id, order.side, order.action]

    steps: Iterable[Intent | Ruling | BookedFill] = chain(intents, rulings, trades)
    for step in sorted(steps, key=attrgetter("visible_at", "seq")):
        if isinstance(step, Intent):
            permits[step.seq] = queue_of(step).latest = _Permit(step, step.quantity)
        elif isinstance(step, BookedFill):
            yield queue_of(step).draw(step, max_price_drift)
        elif permit := permits.get(step.intent_seq):
            permit.ruling = step
            queue_of(permit.intent).ruled[step.intent_seq] = permit
