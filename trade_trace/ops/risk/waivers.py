"""`risk.waive`: a second actor lets an intent through a check that it did not pass."""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING

from trade_trace.core.errors import TradeTraceError, conflict, invalid
from trade_trace.core.ids import seq_of
from trade_trace.core.times import format_time, parse_time
from trade_trace.journal import markets, records, stamps
from trade_trace.journal.records import Record
from trade_trace.ops.risk import permits, policies
from trade_trace.ops.risk.permits import Ruling
from trade_trace.store import sql
from trade_trace.store.context import WriteContext
from trade_trace.store.events import Event

if TYPE_CHECKING:
    from trade_trace_contracts.models import RiskWaiveInput, RiskWaiveOutput


def waive(request: RiskWaiveInput, ctx: WriteContext) -> RiskWaiveOutput:
    check = ctx.event(records.require(ctx, request["check_id"], "check_id", "risk_check").seq)
    intent = records.require(ctx, check.payload["intent_id"], "check_id")
    if parse_time(request["expires_at"]) <= ctx.now:
        message = f"must be in the future: it is now {format_time(ctx.now)}."
        raise invalid("expires_at", message, value=request["expires_at"])
    if obstacle := _obstacle(ctx, check, intent):
        raise conflict("check_id", f"{check.id} {obstacle}", record_id=check.id)
    unmet = [rule for rule in check.payload["rules"] if rule["result"] != "pass"]
    if hard := [rule["rule"] for rule in unmet if rule["hard"]]:
        message = f"check_id: nobody can waive a hard limit, and {check.id} did not pass"
        raise TradeTraceError("FORBIDDEN", f"{message} {', '.join(hard)}.", field="check_id")
    if ctx.actor in (intent.actor_id, check.actor):
        message = (
            f"actor_id: {ctx.actor} recorded or checked {intent.id}, so another must waive it."
        )
        raise TradeTraceError("FORBIDDEN", message, field="actor_id")
    rules = [rule["rule"] for rule in unmet]
    payload = {
        "check_id": check.id,
        "intent_id": intent.id,
        "market_id": intent.market_id,
        "rules": rules,
        "reason": request["reason"],
        "expires_at": request["expires_at"],
    }
    return {
        "id": ctx.emit("risk.waived", payload | stamps.from_request(ctx, request)).id,
        "check_id": check.id,
        "intent_id": intent.id,
        "rules": rules,
        "expires_at": request["expires_at"],
    }


def _obstacle(ctx: WriteContext, check: Event, intent: Record) -> str | None:
    latest = permits.latest(ctx, intent.seq)
    if latest and latest.check_id != check.id:
        return f"was replaced by a later check, {latest.check_id}."
    if check.payload["status"] == "pass":
        return "passed, so there is nothing to waive. If it has expired, check again."
    policy = policies.in_force(ctx, markets.require(ctx, check.payload["market_id"]).currency)
    if policy is None:
        return "had no policy to apply. Set one with risk.policy_version_add, and check again."
    if policy.id != check.payload.get("policy_id"):
        return f"is older than the policy in force, {policy.id}. Check again."
    return None


def project(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    query = "SELECT * FROM intent_rulings WHERE intent_seq = :intent AND seq = :check"
    names = {"intent": seq_of(payload["intent_id"]), "check": seq_of(payload["check_id"])}
    (check,) = sql.read(Ruling, db.execute(query, names))
    waiver = check._replace(seq=event.seq, visible_at=event.visible_at, waiver_id=event.id)
    permits.add(db, waiver._replace(until=parse_time(payload["expires_at"])))
