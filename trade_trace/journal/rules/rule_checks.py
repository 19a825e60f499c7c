"""The playbook rules that a machine can check against an entry. Pure: facts in, finding out."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

Check = Literal["min_gap", "max_spread", "max_size", "cooldown_s", "min_sources"]
Status = Literal["followed", "broken", "unknown"]


@dataclass(frozen=True, slots=True)
class Facts:
    """What was true of a buy when it was written. None is what the journal could not tell."""

    gap: Decimal | None  # the forecast's probability of the side bought, less its price
    spread: Decimal | None
    size: Decimal | None  # the cost of the position, this buy included
    seconds_since_loss: Decimal | None  # None when nothing was lost lately
    sources: int


@dataclass(frozen=True, slots=True)
class RuleResult:
    """`unknown` is never a pass: it says which fact was missing."""

    status: Status
    value: Decimal | None
    missing: str | None = None


def evaluate(check: Check, limit: Decimal, facts: Facts) -> RuleResult:
    """A value exactly at the limit follows the rule."""
    match check:
        case "min_gap":
            return _at_least(facts.gap, limit, "a forecast on this market, a side and a price")
        case "max_spread":
            return _at_most(facts.spread, limit, "a snapshot with a bid and an ask")
        case "max_size":
            return _at_most(facts.size, limit, "a quantity and a price")
        case "cooldown_s":
            waited = facts.seconds_since_loss
            return RuleResult("followed" if waited is None or waited >= limit else "broken", waited)
        case "min_sources":
            count = Decimal(facts.sources)
            return RuleResult("followed" if count >= limit else "broken", count)


def _at_least(value: Decimal | None, limit: Decimal, needs: str) -> RuleResult:
    if value is None:
        return RuleResult("unknown", None, needs)
    return RuleResult("followed" if value >= limit else "broken", value)


def _at_most(value: Decimal | None, limit: Decimal, needs: str) -> RuleResult:
    if value is None:
        return RuleResult("unknown", None, needs)
    return RuleResult("followed" if value <= limit else "broken", value)
