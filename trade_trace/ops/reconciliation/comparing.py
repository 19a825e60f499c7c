"""Reads the three accounts of what happened, and sets them against one another."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from trade_trace.core.money import ZERO
from trade_trace.journal import resolutions
from trade_trace.ops import trades
from trade_trace.ops.evidence import accounts, orders, receipts
from trade_trace.ops.evidence.accounts import Asset
from trade_trace.ops.evidence.receipts import Receipt
from trade_trace.ops.reconciliation import (
    account_differences,
    matching,
    movements,
    trade_differences,
)
from trade_trace.ops.reconciliation.legs import ComparedLeg, Difference, Tolerances
from trade_trace.ops.reconciliation.movements import Movement, Payout
from trade_trace.ops.sides import traded_side
from trade_trace.scoring.pnl import payout
from trade_trace.store.context import ReadContext


class Comparison(NamedTuple):
    """`differences` are oldest first."""

    differences: list[Difference]
    entries: int
    fills: int
    matched_entries: int
    account_snapshots: int


def compare(ctx: ReadContext, tolerances: Tolerances) -> Comparison:
    reported = receipts.select(ctx)
    _warn_of_idle_corrections(ctx, reported)
    entries, fills = list(_entries(ctx)), list(_fills(reported))
    snapshots = accounts.in_force(ctx)
    pairs = matching.match(entries, fills, tolerances)
    differences: list[Difference] = []
    moved: list[Movement] = []
    for pair in pairs:
        found = trade_differences.find(pair, tolerances)
        differences += found
        moved += movements.of_trade(pair, differs=bool(found))
    payouts = dict(_payouts(ctx, {one.asset for one in moved})) if snapshots else {}
    differences += account_differences.find(snapshots, moved, payouts, tolerances)
    matched = sum(len(pair.entries.legs) for pair in pairs if pair.entries and pair.fills)
    differences.sort(key=lambda difference: difference.occurred_at)
    return Comparison(differences, len(entries), len(fills), matched, len(snapshots))


def _entries(ctx: ReadContext) -> Iterator[ComparedLeg]:
    for trade in trades.select(ctx, "actual"):
        asset = Asset(trade.market_id, traded_side(trade.side))
        figures = (trade.quantity, trade.price, trade.fee)
        yield ComparedLeg(trade.id, trade.visible_at, asset, trade.action, *figures, trade.currency)


def _fills(reported: Iterable[Receipt]) -> Iterator[ComparedLeg]:
    for order in orders.assemble(reported):
        named_entry = order.first("decision_id", "order")
        for fill in order.fills:
            yield ComparedLeg(
                id=fill.id,
                at=fill.occurred_at,
                asset=Asset(fill.market_id or fill.symbol or "", traded_side(fill.side)),
                action=fill.action or "buy",
                quantity=fill.quantity or ZERO,
                price=fill.price or ZERO,
                fee=fill.fee,
                currency=fill.currency,
                account=fill.account,
                order_key=fill.order_key,
                decision_id=fill.decision_id or named_entry,
            )


def _payouts(ctx: ReadContext, assets: Iterable[Asset]) -> Iterator[tuple[Asset, Payout]]:
    for asset in assets:
        final = resolutions.in_force(ctx.db, asset.market, ctx.now)
        if final and final.status == "final":
            split = Decimal(final.payout) if final.payout else None
            yield asset, Payout(final.known_at, payout(asset.side, final.outcome, split))


def _warn_of_idle_corrections(ctx: ReadContext, reported: list[Receipt]) -> None:
    fills = {(one.account, one.external_id) for one in reported if one.type == "fill"}
    for one in reported:
        if one.type == "correction" and (one.account, one.corrects) not in fills:
            ctx.warn(f"{one.id} corrects the fill {one.corrects}, which has not been imported.")
