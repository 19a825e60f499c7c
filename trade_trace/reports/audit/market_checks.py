"""Doubts about markets: their rules, deadlines and outcomes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from trade_trace.journal import markets, resolutions, sources
from trade_trace.journal.forecasting import kinds
from trade_trace.journal.markets import Market
from trade_trace.journal.resolutions import Resolution
from trade_trace.journal.venue_names import is_enabled
from trade_trace.reports.audit.findings import Check, Cure, Finding, explain
from trade_trace.reports.common.calls import Call
from trade_trace.scoring.yes_no import present
from trade_trace.store.context import ReadContext


def _can_fetch(ctx: ReadContext, market_id: str) -> bool:
    market = markets.require(ctx, market_id)
    return market.has_adapter and is_enabled(ctx.session.settings(), market.source)


def _ask_venue(_ctx: ReadContext, finding: Finding) -> Cure:
    return Cure(Call("resolution.fetch", {"market_id": finding.market_id}))


def _resolve(ctx: ReadContext, finding: Finding) -> Cure:
    if _can_fetch(ctx, finding.market_id):
        return _ask_venue(ctx, finding)
    question_type = present(markets.require(ctx, finding.market_id).question_type)
    outcomes = kinds.outcomes_in_words(ctx, finding.market_id, question_type)
    fill = {"outcome": outcomes, "evidence": "what shows it"}
    return Cure(Call("resolution.add", {"market_id": finding.market_id}, fill))


def _confirm(ctx: ReadContext, finding: Finding) -> Cure:
    if markets.require(ctx, finding.market_id).has_adapter:
        return _ask_venue(ctx, finding)
    fill = {"title": "what shows the outcome", "url": "its address"}
    return Cure(Call("source.add", {"target": finding.record_id}, fill))


def _supply(fact: str, what: str) -> Callable[[ReadContext, Finding], Cure]:
    def cure(ctx: ReadContext, finding: Finding) -> Cure:
        market = markets.require(ctx, finding.market_id)
        if _can_fetch(ctx, market.id) and "provenance" not in markets.facts(ctx, market):
            return Cure(Call("market.refresh", {"market_id": market.id}))
        return Cure(Call("market.bind", {"external_id": market.id}, {fact: what}))

    return cure


OVERRIDDEN = Check(
    "overridden_outcome", "high", "This typed outcome overrides the venue's.", _ask_venue
)
MISSING = Check(
    "missing_outcome",
    "high",
    "Past its deadline, or the one frozen with a forecast, with no final outcome.",
    _resolve,
)
CONTRADICTED = Check(
    "contradicted_outcome",
    "medium",
    "A typed outcome and the venue's disagreed, though they no longer do.",
    explain("how the two came to differ"),
)
TYPED = Check("caller_outcome", "medium", "Only the caller's word shows this outcome.", _confirm)
NO_DEADLINE = Check(
    "no_deadline",
    "medium",
    "With no deadline, it can stay unresolved unnoticed.",
    _supply("close_at", "its deadline"),
)
NO_RULE = Check(
    "no_rule",
    "low",
    "Nothing says what decides the outcome.",
    _supply("resolution_rule", "what decides it"),
)


def find(
    ctx: ReadContext, chosen: Mapping[str, Market], in_force: list[Resolution], overdue: list[str]
) -> Iterator[Finding]:
    disagreements = resolutions.contradicted(ctx)
    backing = sources.VISIBLE.where_among("target", (outcome.seq for outcome in in_force))
    backed = {target for (target,) in ctx.query(f"SELECT target FROM {backing}", backing)}
    for outcome in in_force:
        market_id, is_typed = outcome.market_id, outcome.stated_by == "caller"
        if is_typed and outcome.contradicted_id:
            yield Finding(OVERRIDDEN, outcome.id, market_id, [outcome.contradicted_id])
            continue
        if other := disagreements.get(market_id):
            yield Finding(
                CONTRADICTED, market_id, market_id, [f"{other.contradicted_id}", other.id]
            )
        has_evidence = outcome.has_evidence or outcome.seq in backed
        has_venue = chosen[market_id].has_adapter
        if is_typed and outcome.status == "final" and (has_venue or not has_evidence):
            yield Finding(TYPED, outcome.id, market_id)
    yield from (Finding(MISSING, owed, owed) for owed in overdue if owed in chosen)
    for market in chosen.values():
        if market.can_resolve and market.deadline is None:
            yield Finding(NO_DEADLINE, market.id, market.id)
        if market.can_resolve and not market.has_rule:
            yield Finding(NO_RULE, market.id, market.id)
