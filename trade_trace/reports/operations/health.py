"""`report.operational_health`: what needs attention in unattended trading."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.money import to_decimal
from trade_trace.core.times import SECOND, Instant, format_time
from trade_trace.journal import filters
from trade_trace.journal.entries import positions
from trade_trace.journal.entries.positions import Position
from trade_trace.ops import runs, trades
from trade_trace.ops.evidence import accounts
from trade_trace.ops.incidents import OPEN as OPEN_INCIDENTS
from trade_trace.ops.risk import coverage, intents, permits
from trade_trace.ops.risk.coverage import Cover, Covered
from trade_trace.reports.common.figures import plural
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        HealthItem,
        HealthProblem,
        ReportOperationalHealthInput,
        ReportOperationalHealthOutput,
    )

_WORST_FIRST = ("critical", "high", "medium", "low", "info")
_UNCOVERED: dict[Cover, str] = {
    "no_intent": "No intent came before this trade.",
    "not_checked": "Its intent, {}, had not been checked.",
    "check_not_passed": "Its intent, {}, did not pass its check and had no waiver.",
    "check_expired": "The check of its intent, {}, had expired.",
    "waiver_expired": "The waiver of its intent, {}, had expired.",
    "beyond_intent": "It was larger or dearer than its intent, {}, allowed.",
}


class Problem(NamedTuple):
    problem: HealthProblem
    cause: str
    record_id: str
    since: Instant
    detail: str


def report(
    request: ReportOperationalHealthInput, ctx: ReadContext
) -> ReportOperationalHealthOutput:
    chosen = filters.matching(ctx, request.get("filter"))
    max_age = request["max_age_seconds"] * SECOND
    covered = _covered(ctx, request, chosen)
    unended = _unended_runs(ctx, chosen, request["max_run_seconds"] * SECOND)

    incidents = _open_incidents(ctx, chosen)
    unchecked = [_unchecked(one) for one in covered if one.cover in _UNCOVERED]
    overdue = [run for run in unended if run.since < ctx.now]
    held = positions.select(ctx, trades.own_book(positions.OPEN, request["mode"], chosen))
    stale = [*_stale_prices(ctx, held, max_age), *_stale_accounts(ctx, chosen, max_age)]
    groups = {
        "open incident": incidents,
        "unchecked trade": unchecked,
        "unended run": overdue,
        "stale input": stale,
    }
    problems = [problem for group in groups.values() for problem in group]
    counted = ", ".join(plural(len(group), noun) for noun, group in groups.items() if group)
    items, cursor = ctx.page(problems, _show, request)
    return {
        "healthy": not problems,
        "summary": f"Needs attention: {counted}." if problems else "Nothing needs attention.",
        "unended_runs": len(overdue),
        "running": len(unended) - len(overdue),
        "open_incidents": len(incidents),
        "stale_inputs": len(stale),
        "trades": len(covered),
        "waived_trades": sum(one.cover == "waived" for one in covered),
        "unchecked_trades": len(unchecked),
        "items": items,
        "next_cursor": cursor,
    }


def _open_incidents(ctx: ReadContext, chosen: View) -> list[Problem]:
    rows = ctx.query(
        "SELECT severity, r.id, occurred_at, headline"
        f" FROM {OPEN_INCIDENTS} CROSS JOIN {chosen} r USING (seq) ORDER BY occurred_at, seq",
        chosen,
    )
    found = [Problem("open_incident", *row) for row in rows]
    return sorted(found, key=lambda incident: _WORST_FIRST.index(incident.cause))


def _covered(
    ctx: ReadContext, request: ReportOperationalHealthInput, chosen: View
) -> list[Covered]:
    """Every trade draws on its intent, though the filter may leave it out of the report."""
    mode, drift = request["mode"], to_decimal(request["max_price_drift"])
    every = trades.select(ctx, mode)
    shown = {
        one.seq for one in (trades.select(ctx, mode, chosen) if "filter" in request else every)
    }
    covered = coverage.cover(every, intents.in_mode(ctx, mode), permits.all_rulings(ctx), drift)
    return [one for one in covered if one.trade.seq in shown]


def _unchecked(covered: Covered) -> Problem:
    trade, detail = covered.trade, _UNCOVERED[covered.cover].format(covered.intent_id)
    return Problem("unchecked_trade", covered.cover, trade.id, trade.visible_at, detail)


def _unended_runs(ctx: ReadContext, chosen: View, longest: int) -> list[Problem]:
    """Each with the time at which it is, or will be, overdue."""
    rows = ctx.query(
        "SELECT r.id, r.run_id, coalesce(ends_by, started_at + :longest)"
        f" FROM {runs.UNENDED} CROSS JOIN {chosen} r USING (seq) ORDER BY seq",
        chosen,
        longest=longest,
    )
    detail = "The run {} never ended. Give autonomous_run.record its final status."
    return [
        Problem("unended_run", "overdue", id_, due, detail.format(name)) for id_, name, due in rows
    ]


def _stale_prices(ctx: ReadContext, book: Iterator[Position], max_age: int) -> Iterator[Problem]:
    by_market = {one.market_id: one for one in book}
    for market_id, held in by_market.items():
        if held.mark is None:
            detail = f"{held.id} is open and has no price. Call snapshot.add."
            yield Problem("stale_input", "no_price", market_id, held.opened_at, detail)
        elif held.mark.at + max_age < ctx.now:
            detail = f"{held.id} was last priced at {format_time(held.mark.at)}. Call snapshot.add."
            yield Problem("stale_input", "old_price", market_id, held.mark.at + max_age, detail)


def _stale_accounts(ctx: ReadContext, chosen: View, max_age: int) -> Iterator[Problem]:
    """An account counts if any of its snapshots matches the filter, and is judged by its last."""
    latest = {(one.account, one.currency): one for one in accounts.in_force(ctx)}
    matching = f"SELECT account, currency FROM {accounts.VISIBLE} CROSS JOIN {chosen} USING (seq)"
    for account, currency in sorted(set(ctx.query(matching, chosen))):
        at, record_id = latest[account, currency].captured_at, latest[account, currency].id
        if at + max_age < ctx.now:
            seen = f"The {currency} of {account} was last seen at {format_time(at)}."
            detail = f"{seen} Call account_snapshot.import."
            yield Problem("stale_input", "old_account", record_id, at + max_age, detail)


def _show(found: Problem) -> HealthItem:
    return {
        "problem": found.problem,
        "cause": found.cause,
        "record_id": found.record_id,
        "since": format_time(found.since),
        "detail": found.detail,
    }
