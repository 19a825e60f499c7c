"""Checking a buy against the playbooks in force: what the journal knows goes to `rule_checks`."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING, Any

from trade_trace.core.ids import seq_of
from trade_trace.core.money import ZERO, optional_number, to_decimal
from trade_trace.core.paging import clip
from trade_trace.core.times import SECOND
from trade_trace.journal.entries import positions, quotes
from trade_trace.journal.entries.decisions import Entry
from trade_trace.journal.forecasting import forecasts
from trade_trace.journal.markets import Market
from trade_trace.journal.rules import playbooks, rule_checks
from trade_trace.journal.rules.rule_checks import Facts
from trade_trace.scoring.pnl import entry_price, side_price
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import RuleFinding


def consult(
    ctx: ReadContext, market: Market, entry: Entry, strategy_id: str | None
) -> dict[str, Any]:
    """The versions in force and what their checks find, to freeze. Each breach is a warning."""
    binding = playbooks.in_force(ctx, strategy_id)
    rules = [(p.name, rule) for p in binding for rule in p.rules(ctx) if "check" in rule]
    if not rules or entry.decision != "buy":
        return playbooks.frozen(binding)
    cooldown = max(rule["limit"] if rule["check"] == "cooldown_s" else 0 for _, rule in rules)
    facts = _facts(ctx, market, entry, cooldown)
    findings: list[RuleFinding] = []
    for playbook, rule in rules:
        found = rule_checks.evaluate(rule["check"], to_decimal(rule["limit"]), facts)
        finding: RuleFinding = {
            "playbook": playbook,
            "rule_id": rule["id"],
            "check": rule["check"],
            "limit": rule["limit"],
            "status": found.status,
            "value": optional_number(found.value),
        }
        if found.missing:
            finding["needs"] = found.missing
        if found.status == "broken":
            ctx.warn(f"This breaks rule {rule['id']} of {playbook}: {clip(rule['text'], 200)}")
        findings.append(finding)
    return playbooks.frozen(binding) | {"rule_checks": findings}


def _facts(ctx: ReadContext, market: Market, entry: Entry, cooldown: float) -> Facts:
    quote = quotes.read(entry.context.get("market_snapshot", {}))
    bid, ask = quote.touch(buying=False), quote.touch(buying=True)
    price, side = entry.price, entry.side
    if price is None and side and (offered := entry_price(side, quote)):
        price = offered[0]
    forecast = _forecast(ctx, market, entry)
    gap = size = None
    if side and price is not None and forecast.get("market_id") == market.id:
        gap = side_price(side, to_decimal(forecast["probability"])) - price
    if entry.quantity and price is not None:
        held = positions.on_manual_book(ctx, market.id)
        costs = (p.holding.cost for p in held if (p.side, p.mode) == (side, entry.mode))
        size = sum(costs, ZERO) + entry.quantity * price
    return Facts(
        gap=gap,
        spread=None if bid is None or ask is None else ask - bid,
        size=size,
        seconds_since_loss=_since_loss(ctx, entry.mode, cooldown) if cooldown else None,
        sources=len({*entry.context.get("source_ids", ()), *forecast.get("source_ids", ())}),
    )


def _forecast(ctx: ReadContext, market: Market, entry: Entry) -> Any:
    """The one that the entry names, or else the actor's latest on the market, or nothing."""
    seq = seq_of(entry.context.get("forecast_id") or forecasts.latest_own(ctx, market.id) or "")
    return ctx.event(seq).payload if seq else {}


def _since_loss(ctx: ReadContext, mode: str, seconds: float) -> Decimal | None:
    """Looks back no further than the longest cool-down, so a long history costs nothing."""
    since = ctx.now - int(seconds * SECOND)
    recent = positions.held_since(since).where("held_until <= :now AND book = ''")
    closed = positions.select(ctx, positions.among(opened=recent.where("mode = :mode", mode=mode)))
    losses = [p.closed[0] for p in closed if p.closed and p.holding.realized < 0]
    return Decimal(ctx.now - max(losses)) / SECOND if losses else None
