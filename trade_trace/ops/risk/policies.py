"""Risk policies: the limits for one currency, version by version."""

from __future__ import annotations

import sqlite3
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.errors import invalid
from trade_trace.core.money import to_decimal, to_text
from trade_trace.journal import stamps
from trade_trace.journal.records import Record
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_IN_FORCE

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        RiskPolicyVersionAddInput,
        RiskPolicyVersionAddOutput,
        RiskRule,
    )


class Terms(NamedTuple):
    limits: dict[RiskRule, Decimal]
    hard: frozenset[RiskRule]
    check_valid_seconds: int

    def loosened_by(self, new: Terms) -> list[RiskRule]:
        return [
            rule
            for rule, limit in self.limits.items()
            if rule not in new.limits or new.limits[rule] > limit or rule in self.hard - new.hard
        ]


class Policy(NamedTuple):
    id: str
    version: int
    terms: Terms


def in_force(ctx: ReadContext, currency: str) -> Policy | None:
    query = f"SELECT seq FROM risk_policies WHERE currency = :currency AND {IS_IN_FORCE}"
    event = ctx.event_at(query, currency=currency)
    return event and Policy(event.id, event.payload["version"], _terms(event.payload))


def add_version(
    request: RiskPolicyVersionAddInput, ctx: WriteContext
) -> RiskPolicyVersionAddOutput:
    currency, terms = request["currency"].strip().upper(), _terms(request)
    if not terms.limits:
        raise invalid("limits", 'needs at least one limit, such as {"order_size": 50}.')
    if unset := sorted(terms.hard - terms.limits.keys()):
        message = f"names {', '.join(unset)}, which limits does not set."
        raise invalid("hard", message, allowed=list(terms.limits))
    policy = in_force(ctx, currency)
    created = policy is None or policy.terms != terms
    loosened = policy.terms.loosened_by(terms) if policy else []
    if policy is None or created:
        version = policy.version + 1 if policy else 1
        payload = {
            "currency": currency,
            "version": version,
            "limits": {rule: to_text(limit) for rule, limit in terms.limits.items()},
            "hard": sorted(terms.hard),
            "check_valid_seconds": terms.check_valid_seconds,
            "loosened": loosened,
        }
        if "reason" in request:
            payload["reason"] = request["reason"]
        event = ctx.emit("risk_policy.added", payload | stamps.from_request(ctx, request))
        policy = Policy(event.id, version, terms)
    return {
        "id": policy.id,
        "currency": currency,
        "version": policy.version,
        "created": created,
        "loosened": loosened,
    }


def _terms(given: Any) -> Terms:
    """From a request or a payload."""
    limits = {rule: to_decimal(limit) for rule, limit in given["limits"].items()}
    return Terms(limits, frozenset(given.get("hard", ())), given["check_valid_seconds"])


def view(ctx: ReadContext, record: Record) -> dict[str, Any]:
    latest = in_force(ctx, ctx.event(record.seq).payload["currency"])
    return {"in_force": latest is not None and latest.id == record.id}


def project(db: sqlite3.Connection, event: Event) -> None:
    key = {"currency": event.payload["currency"]}
    sql.end_versions(db, "risk_policies", event.visible_at, **key)
    sql.insert(db, "risk_policies", key | {"seq": event.seq, "visible_at": event.visible_at})
