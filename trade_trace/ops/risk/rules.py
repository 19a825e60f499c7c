"""The risk rules, as pure functions of an intent and the situation that it meets.

A rule measures one value. A value equal to its limit passes; one that is in doubt never does.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Literal, NamedTuple

from trade_trace.core.money import ZERO, to_text
from trade_trace.core.paging import first_few
from trade_trace.ops.risk.intents import Intent
from trade_trace.ops.risk.policies import Terms
from trade_trace.ops.sides import YES_NO

if TYPE_CHECKING:
    from trade_trace_contracts.models import CheckStatus, OrderSide, RiskRule, RuleResult

DEFAULT_PRICE_AGE_SECONDS = Decimal(3600)
_MOST_NAMED = 5


class Held(NamedTuple):
    """An open position. `price_age` is in seconds, and None where it has no price."""

    market_id: str
    event_id: str | None
    side: OrderSide
    quantity: Decimal
    cost: Decimal
    price_age: Decimal | None


class Situation(NamedTuple):
    """The intent's market, and the positions of its mode and currency."""

    event_id: str | None
    price_age: Decimal | None
    spread: Decimal | None
    held: Sequence[Held]
    pnl_today: Decimal


class RiskReading(NamedTuple):
    value: Decimal | None
    doubt: Literal["missing", "stale"] | None = None
    note: str | None = None
    exempt: bool = False


class LimitResult(NamedTuple):
    rule: RiskRule
    value: Decimal | None
    limit: Decimal
    hard: bool
    result: RuleResult
    note: str | None


class _Case(NamedTuple):
    intent: Intent
    situation: Situation
    max_price_age: Decimal


def evaluate(intent: Intent, situation: Situation, terms: Terms) -> list[LimitResult]:
    max_price_age = terms.limits.get("price_age_seconds", DEFAULT_PRICE_AGE_SECONDS)
    case = _Case(intent, situation, max_price_age)
    findings = []
    for rule, measure in _RULES.items():
        if (limit := terms.limits.get(rule)) is not None:
            reading = measure(case)
            result, hard = _judge(reading, limit), rule in terms.hard
            findings.append(LimitResult(rule, reading.value, limit, hard, result, reading.note))
    return findings


def status(findings: Iterable[LimitResult]) -> CheckStatus:
    results = {finding.result for finding in findings}
    if "fail" in results:
        return "fail"
    return "pass" if results == {"pass"} else "missing_data"


def _judge(reading: RiskReading, limit: Decimal) -> RuleResult:
    if reading.doubt or reading.value is None:
        return reading.doubt or "missing"
    return "pass" if reading.exempt or reading.value <= limit else "fail"


def _order_size(case: _Case) -> RiskReading:
    return RiskReading(case.intent.order_size)


def _market_exposure(case: _Case) -> RiskReading:
    return _exposure(case, lambda held: held.market_id == case.intent.market_id)


def _event_exposure(case: _Case) -> RiskReading:
    if event_id := case.situation.event_id:
        return _exposure(case, lambda held: held.event_id == event_id)
    if case.intent.opens and case.intent.side in YES_NO:
        note = "The market has no event_id. Give it one with market.bind, its own if it is alone."
        return RiskReading(None, "missing", note)
    return _market_exposure(case)


def _total_exposure(case: _Case) -> RiskReading:
    return _exposure(case, lambda held: True)


def _exposure(case: _Case, counts: Callable[[Held], bool]) -> RiskReading:
    before = sum((held.cost for held in case.situation.held if counts(held)), ZERO)
    if case.intent.opens:
        return RiskReading(before + case.intent.order_size)
    return _reducing(case, before)


def _daily_loss(case: _Case) -> RiskReading:
    loss = max(ZERO, -case.situation.pnl_today)
    if not case.intent.opens:
        return _reducing(case, loss)
    ages = {held.market_id: held.price_age for held in case.situation.held}
    if unpriced := [market for market, age in ages.items() if age is None]:
        return RiskReading(None, "missing", _add_snapshots("No price", unpriced))
    if old := [market for market, age in ages.items() if age and age > case.max_price_age]:
        return RiskReading(loss, "stale", _add_snapshots("An old price", old))
    return RiskReading(loss)


def _reducing(case: _Case, value: Decimal) -> RiskReading:
    """A limit on what is at risk must never block the way out."""
    intent = case.intent
    own = (
        h for h in case.situation.held if (h.market_id, h.side) == (intent.market_id, intent.side)
    )
    held = sum((position.quantity for position in own), ZERO)
    if held < intent.quantity:
        note = f"It closes {to_text(intent.quantity)}, but the journal holds {to_text(held)}."
        return RiskReading(None, "missing", note)
    return RiskReading(value, note="It reduces a position. The value is from before.", exempt=True)


def _spread(case: _Case) -> RiskReading:
    spread, age, market = case.situation.spread, case.situation.price_age, [case.intent.market_id]
    if spread is None or age is None:
        return RiskReading(None, "missing", _add_snapshots("No bid and ask", market))
    if age > case.max_price_age:
        return RiskReading(spread, "stale", _add_snapshots("An old price", market))
    return RiskReading(spread)


def _price_age(case: _Case) -> RiskReading:
    if case.situation.price_age is None:
        return RiskReading(None, "missing", _add_snapshots("No price", [case.intent.market_id]))
    return RiskReading(case.situation.price_age)


def _add_snapshots(problem: str, market_ids: Sequence[str]) -> str:
    return f"{problem} for {first_few(market_ids, _MOST_NAMED)}. Call snapshot.add."


_RULES: dict[RiskRule, Callable[[_Case], RiskReading]] = {
    "order_size": _order_size,
    "market_exposure": _market_exposure,
    "event_exposure": _event_exposure,
    "total_exposure": _total_exposure,
    "daily_loss": _daily_loss,
    "spread": _spread,
    "price_age_seconds": _price_age,
}
