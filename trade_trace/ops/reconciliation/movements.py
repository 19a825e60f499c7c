"""How trades and settlements should have moved an account's positions and cash. Pure."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from operator import attrgetter
from typing import NamedTuple

from trade_trace.core.money import ZERO
from trade_trace.core.times import Instant
from trade_trace.ops.evidence.accounts import AccountSnapshot, Asset
from trade_trace.ops.reconciliation.legs import ComparedLeg, ComparedLot, Pair


class Movement(NamedTuple):
    """A `disputed` one is what the journal says on top of the receipts, and may be true or not.

    An account or currency of None could be any.
    """

    at: Instant
    account: str | None
    currency: str | None
    asset: Asset
    quantity: Decimal
    cash: Decimal
    disputed: bool = False
    price: Decimal | None = None  # of a fill


class Payout(NamedTuple):
    """`price` is None for a void, which returns the cost."""

    known_at: Instant
    price: Decimal | None


def of_trade(pair: Pair, *, differs: bool) -> Iterator[Movement]:
    entries, fills = pair.entries, pair.fills
    if fills:
        yield from map(_of_leg, fills.legs)
    last = next(lot for lot in (fills, entries) if lot).legs[-1]
    where = (last.at, last.account, last.currency, last.asset)
    (our_quantity, our_cash), (their_quantity, their_cash) = _effect(entries), _effect(fills)
    if entries and fills and fills.fee is None:  # only the journal knows the fee
        yield Movement(*where, ZERO, -(entries.fee or ZERO))
        their_cash -= entries.fee or ZERO
    if differs:
        yield Movement(*where, our_quantity - their_quantity, our_cash - their_cash, disputed=True)


def of_settlements(
    traded: Iterable[Movement],
    snapshots: Sequence[AccountSnapshot],
    payouts: Mapping[Asset, Payout],
) -> Iterator[Movement]:
    """A venue pays when it likes, so a payout is due by the first snapshot without the position."""
    by_asset = defaultdict(list)
    for movement in traded:
        if movement.asset in payouts:
            by_asset[movement.asset].append(movement)
    for asset, movements in by_asset.items():
        payout = payouts[asset]
        paid_at = _paid_at(asset, payout, snapshots, max(one.at for one in movements))
        if paid_at is None:
            continue
        price = _average_cost(movements) if payout.price is None else payout.price
        for one in movements:
            yield one._replace(at=paid_at, quantity=-one.quantity, cash=one.quantity * price)


def _paid_at(
    asset: Asset, payout: Payout, snapshots: Sequence[AccountSnapshot], last_trade: Instant
) -> Instant | None:
    first = bisect_left(snapshots, last_trade, key=attrgetter("captured_at"))
    for snapshot in map(snapshots.__getitem__, range(first, len(snapshots))):
        listed = snapshot.positions
        if snapshot.captured_at >= payout.known_at if listed is None else asset not in listed:
            return snapshot.captured_at
    return None


def _average_cost(movements: Iterable[Movement]) -> Decimal:
    held = average = ZERO
    for one in movements:
        if one.quantity > 0 and one.price is not None:
            average = (held * average + one.quantity * one.price) / (held + one.quantity)
        held = max(held + one.quantity, ZERO)
    return average


def _of_leg(leg: ComparedLeg) -> Movement:
    quantity = leg.quantity if leg.action == "buy" else -leg.quantity
    cash = -quantity * leg.price - (leg.fee or ZERO)
    return Movement(leg.at, leg.account, leg.currency, leg.asset, quantity, cash, price=leg.price)


def _effect(lot: ComparedLot | None) -> tuple[Decimal, Decimal]:
    moved = [_of_leg(leg) for leg in lot.legs] if lot else []
    return sum((one.quantity for one in moved), ZERO), sum((one.cash for one in moved), ZERO)
