"""`report.strategy_health`: each strategy's results, their drift, and its upkeep."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from trade_trace.core.times import DAY, Instant, format_optional, format_time
from trade_trace.journal import filters, records, strategies
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.figures import reasons, tidy
from trade_trace.reports.compare import forecast_slices
from trade_trace.reports.compare.entry_slices import EntrySlicer
from trade_trace.reports.compare.forecast_slices import ForecastSlice
from trade_trace.reports.money.entry_rows import Entries
from trade_trace.scoring.drift import RunningDrift, drift
from trade_trace.scoring.slices import Thresholds
from trade_trace.scoring.verdict import Gains
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportStrategyHealthInput, ReportStrategyHealthOutput

SMALL_SAMPLE = 30
_ROWS_BUDGET = 11_000
_SHELVED = ("paused", "retired", "archived")

# The gravest first.
CONCERNS = {
    "worse_than_market": "Its forecasts lost to the price by more than luck explains.",
    "worsening": "Its recent results are over two standard errors below its earlier ones.",
    "used_while_shelved": "It has forecasts or entries since it was paused, retired or archived.",
    "unresolved": "It has overdue markets, held at their worst case. report.work_queue lists them.",
    "neglected": "It is active, but has no forecast or entry in the window.",
    "small_sample": f"It has under {SMALL_SAMPLE} each of units, real and hypothetical trades.",
}


class Subject(NamedTuple):
    """A desk's built-in strategy has no record, and so no id."""

    slug: str
    id: str | None
    status: str
    status_since: Instant
    last_used: Instant | None


def report_strategy_health(
    request: ReportStrategyHealthInput, ctx: ReadContext
) -> ReportStrategyHealthOutput:
    recent_from = ctx.now - request["window_days"] * DAY
    forecasts, imported = _forecasts_by_strategy(ctx, request, recent_from)
    entries = Entries(ctx, request)
    trades, imported_entries = _trades_by_strategy(entries, recent_from)
    rows: list[dict[str, Any]] = []
    for subject in _subjects(ctx, request):
        row = {
            "key": subject.slug,
            "id": subject.id,
            "status": subject.status,
            "last_used_at": format_optional(subject.last_used),
            "forecasts": forecasts.get(subject.slug),
            "trades": trades.get(subject.slug),
        }
        rows.append(row | {"concerns": _concerns(subject, row, recent_from)})
    rows.sort(key=lambda row: ([name not in row["concerns"] for name in CONCERNS], row["key"]))

    items, cursor = ctx.page(rows, tidy, request, _ROWS_BUDGET)
    found = Counter(name for row in rows for name in row["concerns"])
    counts = {name: found[name] for name in CONCERNS if found[name]}
    data = {
        "summary": _summary(len(rows), counts),
        "items": items,
        "total": len(rows),
        "next_cursor": cursor,
        "recent_from": format_time(recent_from),
        "concerns": [{"name": name, "n": n, "why": CONCERNS[name]} for name, n in counts.items()],
        **entries.scope.covered(),
        "labels": forecast_rows.labels(imported + imported_entries),
    }
    return cast("ReportStrategyHealthOutput", data)


def _subjects(ctx: ReadContext, request: ReportStrategyHealthInput) -> list[Subject]:
    """Those that the filter leads to. Any use counts against neglect, within it or not."""
    query = "SELECT strategy_id, max(visible_at) FROM {} WHERE strategy_id IS NOT NULL GROUP BY 1"
    uses = records.VISIBLE.where("kind IN ('forecast', 'decision')")
    named = filters.matching(ctx, request.get("filter"))
    named = named.where("kind IN ('forecast', 'decision', 'strategy')")
    last_used = dict(ctx.query(query.format(uses)))
    standing = _standing(ctx)
    return [
        Subject(slug, *standing.get(slug, (None, "built_in", ctx.now)), last_used.get(slug))
        for slug, _ in ctx.query(query.format(named), named)
    ]


def _standing(ctx: ReadContext) -> dict[str, tuple[str | None, str, Instant]]:
    """Each strategy's id, its status, and since when it has had that status."""
    query = f"SELECT slug, id, status, visible_at FROM {strategies.VERSIONS} ORDER BY slug, version"
    standing: dict[str, tuple[str | None, str, Instant]] = {}
    for slug, strategy_id, status, at in ctx.query(query):
        if slug not in standing or standing[slug][1] != status:
            standing[slug] = (strategy_id, status, at)
    return standing


def _forecasts_by_strategy(
    ctx: ReadContext, request: ReportStrategyHealthInput, recent_from: Instant
) -> tuple[dict[str, Any], int]:
    """The figures, and how many forecasts were imported."""
    family = forecast_slices.Slicer.of(ctx, request.get("filter")).family()
    slices = family.slices["strategy"].items()
    figures = {slug: _forecasts(own, family.bar("strategy"), recent_from) for slug, own in slices}
    return figures, family.imported


def _forecasts(own: ForecastSlice, thresholds: Thresholds, recent_from: Instant) -> dict[str, Any]:
    return own.figures(thresholds) | {"drift": drift(_gains(own), recent_from)}


def _gains(own: ForecastSlice) -> Iterator[tuple[Instant, float]]:
    """Of each unit that is due and resolved, beside when it fell due."""
    for _, selection in own.selections():
        units = [unit for unit in selection.due if all(m.y is not None for m in unit.markets)]
        yield from zip((unit.due for unit in units), Gains.of_units(units).gain, strict=True)


def _trades_by_strategy(entries: Entries, recent_from: Instant) -> tuple[dict[str, Any], int]:
    """The figures, and how many entries were imported."""
    slicer = EntrySlicer(entries)
    drifts = defaultdict[str, RunningDrift](lambda: RunningDrift(recent_from))
    for part in entries.in_parts():
        for slug, own in slicer.add(part)["strategy"].items():
            real = ((one.known_at, one.pnl) for one in own if one.counted and not one.hypothetical)
            closed = ((at, float(pnl)) for at, pnl in real if at is not None and pnl is not None)
            drifts[slug].add(closed)
    family = slicer.family()
    figures = {
        slug: own.figures(family.thresholds) | {"drift": drifts[slug].result()}
        for slug, own in family.slices["strategy"].items()
    }
    return figures, family.imported


def _concerns(subject: Subject, row: dict[str, Any], recent_from: Instant) -> list[str]:
    forecasts, trades = row["forecasts"] or {}, row["trades"] or {}
    samples = [forecasts, trades.get("real", {}), trades.get("hypothetical", {})]
    since, used = subject.status_since, subject.last_used
    holds = {
        "worse_than_market": forecasts.get("verdict") == "worse_than_market",
        "worsening": any(own["drift"].trend == "worsening" for own in (forecasts, trades) if own),
        "used_while_shelved": subject.status in _SHELVED and used is not None and used > since,
        "unresolved": forecasts.get("missing"),
        "neglected": subject.status == "active" and max(since, used or since) < recent_from,
        "small_sample": all(sample.get("n", 0) < SMALL_SAMPLE for sample in samples),
    }
    return [name for name in CONCERNS if holds[name]]


def _summary(total: int, counts: dict[str, int]) -> str:
    if not total:
        return "There are no strategies. Make one with strategy.upsert, and give its strategy_id."
    subject = "1 strategy" if total == 1 else f"{total:,} strategies"
    return f"{subject}: {reasons(counts) or 'no concerns'}."
