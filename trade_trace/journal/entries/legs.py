"""What an entry does to each position that it moves, in that position's own terms."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.money import ZERO, round_money

if TYPE_CHECKING:
    from trade_trace_contracts.models import Side


class Leg(NamedTuple):
    selling: bool  # it reduces the position
    crossed: bool  # the entry named the other side: a buy of NO is a sale of YES
    traded: Decimal  # shares, with any dust
    dust: Decimal  # those of them that were written off, not sold
    amount: Decimal  # cash, before fees
    fee: Decimal
    stop: Decimal | None  # the declared loss at the stop


class FillPart(NamedTuple):
    position_ref: str
    quantity: Decimal
    amount: Decimal
    fee: Decimal
    dust: Decimal = ZERO


def parts(entry: Mapping[str, Any]) -> Iterator[FillPart]:
    """One; or two, where it closes a position and the rest opens the other side."""
    quantity, price = Decimal(entry["quantity"]), Decimal(entry["price"])
    amount = Decimal(entry["amount"]) if "amount" in entry else quantity * price
    fee = Decimal(entry.get("fees", ZERO))
    if closed := entry.get("closes_first"):
        size = Decimal(closed["quantity"])
        first = FillPart(
            closed["position_ref"], size, size * price, round_money(fee * size / quantity)
        )
        yield first
        quantity, amount, fee = quantity - size, amount - first.amount, fee - first.fee
    yield FillPart(entry["position_ref"], quantity, amount, fee, Decimal(entry.get("dust", ZERO)))


def on_side(entry: Mapping[str, Any], part: FillPart, side: Side) -> Leg:
    crossed = side != entry["side"]
    selling = (entry["decision"] != "buy") != crossed
    amount = part.quantity - part.amount if crossed and side in ("yes", "no") else part.amount
    stop = Decimal(entry["risk"]) if "risk" in entry and not selling else None
    return Leg(selling, crossed, part.quantity + part.dust, part.dust, amount, part.fee, stop)
