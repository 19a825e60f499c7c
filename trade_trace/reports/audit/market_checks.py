"""Doubts about markets: their rules, deadlines and outcomes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.journal import markets, resolutions
from trade_trace.journal.markets import VENUES, Market
from trade_trace.journal.resolutions import in_force_sql
from trade_trace.journal.venue_names import is_enabled
from trade_trace.reports.audit.findings import Check, Cure, Finding, explain
from trade_trace.reports.common.calls import Call
from trade_trace.store.context import ReadContext

# The log may be damaged, and then the report must still get as far as saying so.
_IN_FORCE = f"""
SELECT s.market_id, s.seq, s.status = 'final', s.stated_by = 'venue', s.contradicts,
       EXISTS (SELECT 1 FROM sources WHERE target = s.seq AND visible_at <= :now)
       OR CASE WHEN json_valid(e.payload) THEN json_type(e.payload, '$.evidence') END IS NOT NULL
FROM resolutions s LEFT JOIN events e USING (seq)
WHERE s.seq = {in_force_sql("s.market_id", ":now")}
ORDER BY s.seq
"""
_DISAGREEMENTS = """
SELECT market_id, contradicts, seq FROM resolutions
WHERE contradicts IS NOT NULL AND visible_at <= ? ORDER BY seq
"""


class Outcome(NamedTuple):
    """The resolution in force on a market."""

    market_id: str
    seq: int
    is_final: bool
    from_venue: bool
    contradicts: int | None
    has_evidence: bool


def _can_fetch(ctx: ReadContext, market_id: str) -> bool:
    return is_enabled(ctx.session.settings(), markets.require(ctx, market_id).source)


def _ask_venue(_ctx: ReadContext, finding: Finding) -> Cure:
    return Cure(Call("resolution.fetch", {"market_id": finding.market_id}))


def _resolve(ctx: ReadContext, finding: Finding) -> Cure:
    if _can_fetch(ctx, finding.market_id):
        return _ask_venue(ctx, finding)
    fill = {"outcome": "yes, no, void or split", "evidence": "what shows it"}
    return Cure(Call("resolution.add", {"market_id": finding.market_id}, fill))


def _confirm(ctx: ReadContext, finding: Finding) -> Cure:
    if markets.require(ctx, finding.market_id).source in VENUES:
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


def outcomes(ctx: ReadContext, chosen: Mapping[str, Market]) -> list[Outcome]:
    rows = ctx.db.execute(_IN_FORCE, {"now": ctx.now})
    return [Outcome(*row) for row in rows if row[0] in chosen]


def find(
    ctx: ReadContext, chosen: Mapping[str, Market], in_force: list[Outcome]
) -> Iterator[Finding]:
    disagreements = {row[0]: row[1:] for row in ctx.db.execute(_DISAGREEMENTS, (ctx.now,))}
    for outcome in in_force:
        market_id, record_id = outcome.market_id, make_id("res", outcome.seq)
        is_typed = not outcome.from_venue
        if is_typed and outcome.contradicts:
            yield Finding(OVERRIDDEN, record_id, market_id, [make_id("res", outcome.contradicts)])
            continue
        if pair := disagreements.get(market_id):
            yield Finding(CONTRADICTED, market_id, market_id, [make_id("res", s) for s in pair])
        has_venue = chosen[market_id].source in VENUES
        if is_typed and outcome.is_final and (has_venue or not outcome.has_evidence):
            yield Finding(TYPED, record_id, market_id)
    for market in resolutions.overdue(ctx):
        if market.id in chosen:
            yield Finding(MISSING, market.id, market.id)
    for market in chosen.values():
        if market.price_kind == "probability" and market.close_at is None:
            yield Finding(NO_DEADLINE, market.id, market.id)
        if market.price_kind == "probability" and not market.has_rule:
            yield Finding(NO_RULE, market.id, market.id)
