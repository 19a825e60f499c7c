"""`report.audit_readiness`: what would a sceptical reader of this journal doubt?"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, cast

from trade_trace.journal import filters, records, resolutions
from trade_trace.journal.forecasting import anchors, forecast_rows, overdue
from trade_trace.journal.resolutions import Resolution
from trade_trace.reports.audit import findings, log_checks, market_checks, record_checks
from trade_trace.reports.audit.findings import Check, Finding
from trade_trace.reports.common.figures import plural, reasons
from trade_trace.reports.common.verdicts import retracted
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        Filter,
        ReportAuditReadinessInput,
        ReportAuditReadinessOutput,
    )

CLOCK_REPAIRED = Check(
    "clock_repaired",
    "medium",
    "The journal's clock was set back here. Records stamped later than it count from it, so their "
    "order is proved but their times are not.",
    findings.explain("why the clock was wrong"),
)
RETRACTED_IMPORT = Check(
    "retracted_import",
    "medium",
    "An import was taken back here, perhaps after its results were seen. record.get has the "
    "reason, and the log still has its events.",
    findings.attach("the file as it was imported"),
)
_AMENDMENTS = {"clock_repair": CLOCK_REPAIRED, "retraction": RETRACTED_IMPORT}
CHECKS = (
    *log_checks.CHECKS,
    market_checks.OVERRIDDEN,
    market_checks.MISSING,
    CLOCK_REPAIRED,
    RETRACTED_IMPORT,
    market_checks.CONTRADICTED,
    record_checks.MISMATCH,
    record_checks.UNAPPROVED,
    record_checks.STALE_PRICE,
    market_checks.TYPED,
    record_checks.LATE,
    record_checks.NO_PRICE,
    market_checks.NO_DEADLINE,
    record_checks.NO_FROZEN_DEADLINE,
    record_checks.IMPORTED,
    record_checks.TYPED_PRICE,
    record_checks.OWN_VERDICT,
    market_checks.NO_RULE,
)


def report_audit_readiness(
    request: ReportAuditReadinessInput, ctx: ReadContext
) -> ReportAuditReadinessOutput:
    log, counts = log_checks.Walk(ctx), Counter[str]()
    owed = [one.market_id for one in overdue.select(ctx)]
    parts = filters.in_parts(ctx, request.get("filter"))
    in_records = (finding for part in parts for finding in _examine(ctx, part, owed, counts))
    data = findings.report(
        ctx, request, CHECKS, chain(log.findings(), _amendments(ctx), in_records)
    )
    grave = {c.name: data["counts"].get(c.name, 0) for c in CHECKS if c.severity == "high"}
    rests_on = dict(counts)
    head = {
        "summary": _summary(grave, data["total"], rests_on) + retracted(ctx),
        "ready": not any(grave.values()),
        "chain": log.state,
        "rests_on": rests_on,
    }
    return cast("ReportAuditReadinessOutput", head | data)


def _examine(
    ctx: ReadContext, chosen: Filter | None, owed: list[str], rests_on: Counter[str]
) -> Iterator[Finding]:
    """The findings on some markets, whose records it adds to `rests_on`."""
    markets, made = filters.markets_of(ctx, chosen), forecast_rows.load(ctx, chosen)
    anchored = anchors.of_forecasts(ctx, made)
    in_force = resolutions.IN_FORCE.where_among("market_id", markets)
    outcomes = list(ctx.rows(Resolution, f"SELECT * FROM {in_force} ORDER BY seq", in_force))
    selected = [forecast for forecast in made if forecast.selected]
    final = [outcome.stated_by for outcome in outcomes if outcome.status == "final"]
    rests_on.update(
        forecasts=len(selected),
        imported_times=forecast_rows.count_imported(selected),
        venue_prices=sum(one.venue_price for one in selected),
        caller_prices=sum(one.q is not None and not one.venue_price for one in selected),
        anchored_prices=sum(one.seq in anchored for one in selected),
        venue_outcomes=final.count("venue"),
        caller_outcomes=final.count("caller"),
        contradicted=len(resolutions.contradicted(ctx).keys() & markets.keys()),
    )
    yield from market_checks.find(ctx, markets, outcomes, owed)
    yield from record_checks.in_forecasts(ctx, made, anchored, markets)
    yield from record_checks.in_entries(ctx, filters.matching(ctx, chosen))


def _amendments(ctx: ReadContext) -> Iterator[Finding]:
    query = f"SELECT id FROM {records.VISIBLE} WHERE kind = :kind ORDER BY seq"
    for kind, check in _AMENDMENTS.items():
        yield from (Finding(check, record_id) for (record_id,) in ctx.query(query, kind=kind))


def _summary(grave: dict[str, int], total: int, rests_on: dict[str, int]) -> str:
    verdict = f"Not ready: {reasons(grave)}" if any(grave.values()) else "No grave finding"
    shares = f"{_venue_share(rests_on, 'price')} and {_venue_share(rests_on, 'outcome')}"
    return f"{verdict} ({plural(total, 'finding')} in all); a venue gave {shares}."


def _venue_share(rests_on: dict[str, int], noun: str) -> str:
    fetched, typed = rests_on[f"venue_{noun}s"], rests_on[f"caller_{noun}s"]
    return f"{fetched:,} of {plural(fetched + typed, noun)}"
