"""What differs within one pair of entries and fills. Pure."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING

from trade_trace.core.money import rounded_text, to_text
from trade_trace.ops.reconciliation.legs import ComparedLot, Difference, Pair, Tolerances

if TYPE_CHECKING:
    from trade_trace_contracts.models import MismatchType

_FIGURES: tuple[MismatchType, ...] = ("quantity", "price", "fee")


def find(pair: Pair, tolerances: Tolerances) -> list[Difference]:
    entries, fills = pair.entries, pair.fills
    if entries and fills:
        return [
            _difference(name, pair, _unequal(name, ours, theirs), journal=ours, receipts=theirs)
            for name in _FIGURES
            if (ours := getattr(entries, name)) is not None
            and (theirs := getattr(fills, name)) is not None
            and abs(ours - theirs) > getattr(tolerances, name)
        ]
    if entries:
        kind: MismatchType = "duplicate_fill" if pair.is_repeat else "missing_fill"
        lack = "again, and the receipts have it once" if pair.is_repeat else "and no receipt does"
        detail = f"The journal has {_trade(entries)} {lack}."
        return [_difference(kind, pair, detail, journal=entries.quantity)]
    if fills:
        kind = "duplicate_fill" if pair.is_repeat else "orphan_fill"
        lack = (
            "again, and the journal has it once" if pair.is_repeat else "and no actual entry does"
        )
        detail = f"The receipts have {_trade(fills)} {lack}."
        return [_difference(kind, pair, detail, receipts=fills.quantity)]
    return []


def _difference(kind: MismatchType, pair: Pair, detail: str, **figures: Decimal) -> Difference:
    lots = [lot for lot in (pair.entries, pair.fills) if lot]
    ids = [record_id for lot in lots for record_id in lot.ids]
    last = lots[-1].legs[-1]
    identity = [*sorted(ids), *map(to_text, figures.values())]
    return Difference(
        kind, identity, last.at, last.account, last.asset.market, ids, detail, figures
    )


def _unequal(name: str, ours: Decimal, theirs: Decimal) -> str:
    journal, receipts = rounded_text(ours), rounded_text(theirs)
    return f"The {name} is {journal} in the journal and {receipts} in the receipts."


def _trade(lot: ComparedLot) -> str:
    leg = lot.legs[0]
    side = "" if leg.asset.side == "long" else f" {leg.asset.side}"
    return f"a {leg.action} of {rounded_text(lot.quantity)}{side} at {rounded_text(lot.price)}"
