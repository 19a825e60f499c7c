"""`report.risk`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.money import ZERO, optional_number, round_money, to_decimal, to_number
from trade_trace.journal.entries import positions
from trade_trace.journal.entries.positions import Position
from trade_trace.reports.common.figures import plural
from trade_trace.reports.money.exposure import largest_first, total_cost
from trade_trace.reports.money.scope import Scope, share
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportRiskInput, ReportRiskOutput

_IDS_SHOWN = 5


class _Risk(NamedTuple):
    held: Sequence[Position]
    worst_case: Decimal | None  # None where a short leaves it without a limit
    at_risk: Decimal

    @classmethod
    def of(cls, held: Sequence[Position]) -> _Risk:
        priced = [position for position in held if position.is_priced_asset]
        by_market = defaultdict(list)
        for position in held:
            if not position.is_priced_asset:
                by_market[position.market_id].append(position)
        bets = sum(map(_worst_resolution, by_market.values()), ZERO)
        has_short = any(position.side == "short" for position in priced)
        worst_case = None if has_short else bets + total_cost(priced)
        return cls(held, worst_case, bets + sum(map(_loss_at_stop, priced), ZERO))

    def figures(self, bankroll: Decimal | None) -> dict[str, Any]:
        return {
            "cost": to_number(total_cost(self.held)),
            "worst_case": optional_number(self.worst_case),
            "at_risk": to_number(self.at_risk),
            "bankroll_share": share(self.at_risk, bankroll),
        }


def report_risk(request: ReportRiskInput, ctx: ReadContext) -> ReportRiskOutput:
    scope = Scope(ctx, request, positions.OPEN)
    bankroll = to_decimal(request["bankroll"]) if "bankroll" in request else None
    whole = _Risk.of(largest_first(scope))
    events = _by_event(scope, whole.held)
    shorts = [position for position in whole.held if position.side == "short"]
    fields = whole.figures(bankroll) | {
        "open_positions": len(whole.held),
        "shorts": len(shorts),
        "shorts_without_risk": sum(position.risk is None for position in shorts),
        "bankroll": request.get("bankroll"),
        "largest_share": share(events[0][1].at_risk, whole.at_risk) if events else None,
    }

    def item(event: tuple[str, _Risk]) -> dict[str, Any]:
        key, risk = event
        return {
            "key": key,
            "positions": len(risk.held),
            "position_ids": [position.id for position in risk.held[:_IDS_SHOWN]],
            "share": share(risk.at_risk, whole.at_risk),
            **risk.figures(bankroll),
        }

    reply: ReportRiskOutput = scope.reply(_summary(scope, whole, bankroll), fields, events, item)
    return reply


def _by_event(scope: Scope, held: Sequence[Position]) -> list[tuple[str, _Risk]]:
    markets = scope.markets()
    events = defaultdict(list)
    for position in held:
        market = markets[position.market_id]
        events[market.event_id or market.external_id].append(position)
    risks = ((key, _Risk.of(some)) for key, some in events.items())
    return sorted(risks, key=lambda event: -event[1].at_risk)


def _worst_resolution(on_one_market: Sequence[Position]) -> Decimal:
    """One side must pay. A pair that gains either way can still be void, which gains nothing."""
    shares = {"yes": ZERO, "no": ZERO}
    for position in on_one_market:
        shares[position.side] += position.holding.quantity
    return max(ZERO, total_cost(on_one_market) - min(shares.values()))


def _loss_at_stop(position: Position) -> Decimal:
    """The risk frozen with its buys, in the proportion that is still held."""
    cost = position.holding.cost
    if position.risk is None or not position.staked:
        return cost
    return round_money(position.risk * cost / position.staked)


def _summary(scope: Scope, whole: _Risk, bankroll: Decimal | None) -> str:
    if not whole.held:
        return f"No {scope.mode} position is open in {scope.currency}."
    held = plural(len(whole.held), f"open {scope.mode} position")
    of_bankroll = f" ({whole.at_risk / bankroll:.1%} of the bankroll)" if bankroll else ""
    worst = "unlimited, as a short is open"
    if whole.worst_case is not None:
        worst = f"a loss of {scope.money(whole.worst_case)}"
    at_risk = scope.money(whole.at_risk) + of_bankroll
    return f"{at_risk} is at risk in {held}; the worst case is {worst}."
