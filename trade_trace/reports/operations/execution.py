"""`report.execution_quality`: how orders fared, by their receipts."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from statistics import fmean, median
from typing import TYPE_CHECKING

from trade_trace.control.addresses import find_desk
from trade_trace.core.money import ONE, ZERO, optional_number, round_money, to_number
from trade_trace.core.times import format_time
from trade_trace.journal import filters
from trade_trace.ops.evidence import orders, receipts
from trade_trace.ops.evidence.orders import Order
from trade_trace.reports.common.figures import plural, tidy
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        ExecutedOrder,
        ExecutionMeasure,
        ReportExecutionQualityInput,
        ReportExecutionQualityOutput,
    )


def report(request: ReportExecutionQualityInput, ctx: ReadContext) -> ReportExecutionQualityOutput:
    currency = request["currency"].strip().upper()
    chosen = _chosen(ctx, request)
    counted = [order for order in chosen if (order.first("currency") or "USD") == currency]
    accepted = [order for order in counted if order.status != "rejected"]
    shares = [min(order.filled / order.requested, ONE) for order in accepted if order.requested]
    costs = [order.slippage * order.filled for order in counted if order.slippage is not None]
    worst_first = sorted(
        counted, key=lambda one: (one.slippage_bps is None, -(one.slippage_bps or 0))
    )
    items, cursor = ctx.page(worst_first, _show, request)
    result: ReportExecutionQualityOutput = {
        "summary": "",
        "stated_by": "caller",
        "currency": currency,
        "n": len(counted),
        "working": sum(order.status == "working" for order in counted),
        "fill_rate": _mean(shares),
        "partial_rate": _mean(0 < share < 1 for share in shares),
        "rejection_rate": _mean(order.status == "rejected" for order in counted),
        "slippage_bps": _measure(order.slippage_bps for order in counted),
        "slippage_cost": to_number(round_money(sum(costs, ZERO))) if costs else None,
        "fees": to_number(sum((fill.fee or ZERO for one in counted for fill in one.fills), ZERO)),
        "latency_ms": _measure(order.latency_ms for order in counted),
        "excluded": {
            "size_unknown": len(accepted) - len(shares),
            "no_frozen_price": sum(bool(order.fills) for order in counted) - len(costs),
            "other_currency": len(chosen) - len(counted),
        },
        "items": items,
        "next_cursor": cursor,
    }
    result["summary"] = _summary(result)
    return result


def _chosen(ctx: ReadContext, request: ReportExecutionQualityInput) -> list[Order]:
    if "concern_id" in request:
        find_desk(ctx.db, {"concern_id": request["concern_id"]})
    chosen = filters.matching(ctx, request.get("filter")).where("kind = 'external_receipt'")
    matching = {seq for (seq,) in ctx.query(f"SELECT seq FROM {chosen}", chosen)}
    return [
        order
        for order in orders.assemble(receipts.select(ctx))
        if any(receipt.seq in matching for receipt in order.receipts)
        and all(
            request.get(name) in (None, order.first(name)) for name in ("account", "concern_id")
        )
    ]


def _mean(values: Iterable[Decimal | float]) -> float | None:
    return _measure(values)["mean"]


def _measure(values: Iterable[Decimal | float | None]) -> ExecutionMeasure:
    known = [float(value) for value in values if value is not None]
    if not known:
        return {"n": 0, "mean": None, "median": None, "worst": None}
    mean, middle, worst = tidy([fmean(known), median(known), max(known)])
    return {"n": len(known), "mean": mean, "median": middle, "worst": worst}


def _show(order: Order) -> ExecutedOrder:
    return {
        "account": order.first("account"),
        "order_id": order.first("order_id"),
        "symbol": order.first("symbol"),
        "occurred_at": format_time(order.first("occurred_at")),
        "status": order.status,
        "requested": optional_number(order.requested),
        "filled": to_number(order.filled),
        "price": tidy(optional_number(order.price)),
        "frozen_price": optional_number(order.first("frozen_price")),
        "slippage_bps": tidy(optional_number(order.slippage_bps)),
        "latency_ms": order.latency_ms,
    }


def _summary(result: ReportExecutionQualityOutput) -> str:
    if not result["n"]:
        return f"No order in {result['currency']} matches. external_receipt.import adds receipts."
    figures = {
        "{:.0%} rejected": result["rejection_rate"],
        "fill rate {:.0%}": result["fill_rate"],
        "mean slippage {:,.0f} bps": result["slippage_bps"]["mean"],
        "median latency {:,.0f} ms": result["latency_ms"]["median"],
    }
    known = [wording.format(value) for wording, value in figures.items() if value is not None]
    return f"{plural(result['n'], 'order')}, by the caller's receipts: {', '.join(known)}."
