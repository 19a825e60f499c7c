"""What is compared, in one shape for both sides, and what a comparison finds."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.money import ZERO
from trade_trace.core.times import Instant
from trade_trace.ops.evidence.accounts import Asset

if TYPE_CHECKING:
    from trade_trace_contracts.models import MismatchType, OrderAction


class Tolerances(NamedTuple):
    quantity: Decimal
    price: Decimal
    fee: Decimal
    balance: Decimal
    time_seconds: Decimal


class ComparedLeg(NamedTuple):
    """One entry, or one fill. Only a fill has an account, and only a fill may lack a fee."""

    id: str
    at: Instant
    asset: Asset
    action: OrderAction
    quantity: Decimal
    price: Decimal
    fee: Decimal | None
    currency: str | None
    account: str | None = None
    order_key: str | None = None
    decision_id: str | None = None


class ComparedLot(NamedTuple):
    """Legs taken together, at their average price and the time of the last."""

    legs: tuple[ComparedLeg, ...]
    at: Instant
    quantity: Decimal
    price: Decimal
    fee: Decimal | None

    @classmethod
    def of(cls, given: Iterable[ComparedLeg]) -> ComparedLot:
        legs = tuple(given)
        quantity = sum((leg.quantity for leg in legs), ZERO)
        paid = sum((leg.quantity * leg.price for leg in legs), ZERO)
        fees = [leg.fee for leg in legs if leg.fee is not None]
        fee = sum(fees, ZERO) if fees else None
        return cls(legs, max(leg.at for leg in legs), quantity, paid / quantity, fee)

    @property
    def ids(self) -> list[str]:
        return [leg.id for leg in self.legs]


class Pair(NamedTuple):
    """One trade, as the journal and as the receipts have it. Either may lack it."""

    entries: ComparedLot | None
    fills: ComparedLot | None
    is_repeat: bool = False


class Difference(NamedTuple):
    """`identity` is what makes it the same difference in a later run."""

    type: MismatchType
    identity: list[str]
    occurred_at: Instant
    account: str | None
    market: str | None
    record_ids: list[str]
    detail: str
    figures: Mapping[str, Decimal]
