"""`risk.check`: applies the policy in force to an intent, and keeps the receipt."""

from __future__ import annotations

import sqlite3
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from trade_trace.core.ids import seq_of
from trade_trace.core.money import optional_number, to_number, to_text
from trade_trace.core.times import SECOND, format_time, parse_optional
from trade_trace.journal import markets, records, snapshots, stamps
from trade_trace.journal.snapshots import Snapshot
from trade_trace.ops.risk import intents, permits, policies, rules, situations
from trade_trace.ops.risk.intents import Intent
from trade_trace.ops.risk.permits import Ruling
from trade_trace.ops.risk.rules import LimitResult
from trade_trace.scoring.pnl import side_price
from trade_trace.store.context import WriteContext
from trade_trace.store.events import Event

if TYPE_CHECKING:
    from trade_trace_contracts.models import RiskCheckInput, RiskCheckOutput

_FAR_BELOW = Decimal("0.9")  # of the market's price


def check_intent(request: RiskCheckInput, ctx: WriteContext) -> RiskCheckOutput:
    record = records.require(ctx, request["intent_id"], "intent_id", "pretrade_intent")
    intent = intents.get(ctx.db, record.seq)
    market = markets.require(ctx, intent.market_id)
    policy = policies.in_force(ctx, market.currency)
    snapshot = snapshots.latest(ctx, market.id)
    findings, valid_until = [], None
    if policy:
        situation = situations.gather(ctx, market, snapshot, intent.mode)
        findings = rules.evaluate(intent, situation, policy.terms)
        if rules.status(findings) == "pass":
            valid_until = format_time(ctx.now + policy.terms.check_valid_seconds * SECOND)
    receipt = {
        "intent_id": intent.id,
        "market_id": market.id,
        "policy_id": policy and policy.id,
        "snapshot_id": snapshot and snapshot.id,
        "status": rules.status(findings),
        "rules": [_stored(finding) for finding in findings],
        "valid_until": valid_until,
    }
    event = ctx.emit("risk.checked", _present(receipt) | stamps.from_request(ctx, request))
    if valid_until and snapshot:
        _warn_if_underpriced(ctx, intent, snapshot)
    unmet = [finding for finding in findings if finding.result != "pass"]
    return {
        "id": event.id,
        "intent_id": intent.id,
        "status": rules.status(findings),
        "summary": _summary(unmet) if policy else _no_policy(market.currency),
        "policy_id": policy.id if policy else None,
        "policy_version": policy.version if policy else None,
        "waivable": bool(unmet) and not any(finding.hard for finding in unmet),
        "valid_until": valid_until,
        "rules": [_shown(finding) for finding in findings],
    }


def _warn_if_underpriced(ctx: WriteContext, intent: Intent, snapshot: Snapshot) -> None:
    """The limits take the intent's price on trust, since a resting order may lie far away."""
    if not intent.opens or snapshot.mid is None:
        return
    price = side_price(intent.side, snapshot.mid)
    if intent.price < price * _FAR_BELOW:
        ctx.warn(
            f"It passed at its own price of {to_text(intent.price)}, but {intent.side} stands at "
            f"{to_text(price)}, where the order would be {to_text(intent.quantity * price)}. "
            "The pass does not cover a fill there."
        )


def _stored(finding: LimitResult) -> dict[str, Any]:
    value = None if finding.value is None else to_text(finding.value)
    return _present(finding._asdict() | {"value": value, "limit": to_text(finding.limit)})


def _shown(finding: LimitResult) -> Any:
    numbers = {"value": optional_number(finding.value), "limit": to_number(finding.limit)}
    return finding._asdict() | numbers


def _present(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _summary(unmet: list[LimitResult]) -> str:
    causes = [
        f"{one.rule} is {to_text(one.value)}, over its limit of {to_text(one.limit)}"
        if one.result == "fail" and one.value is not None
        else f"the data for {one.rule} is {one.result}"
        for one in unmet
    ]
    return f"Not passed: {'; '.join(causes)}." if unmet else "Passed: it keeps every limit."


def _no_policy(currency: str) -> str:
    return f"Not passed: {currency} has no policy. Set one with risk.policy_version_add."


def project(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    intent_seq = seq_of(payload["intent_id"]) or 0
    until = parse_optional(payload.get("valid_until"))
    when = (event.seq, event.visible_at)
    permits.add(db, Ruling(intent_seq, *when, event.id, payload["status"], None, until))
