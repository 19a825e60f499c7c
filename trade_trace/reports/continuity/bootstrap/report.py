"""The reply: the verdict and the true totals, and as much of each section as there is room for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from trade_trace.core import canonical
from trade_trace.core.times import format_time
from trade_trace.journal.forecasting import standings
from trade_trace.reports.continuity import obligations
from trade_trace.reports.continuity.bootstrap import budget, sections
from trade_trace.reports.forecasts import edge
from trade_trace.scoring.standing import Standing
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, ReportBootstrapInput, ReportBootstrapOutput

_OWING = "Close the obligations: add each call's fill to its arguments and make it."
_CLEAR = "Nothing is owed. Before a forecast, memory.recall; then forecast.add."


def report_bootstrap(request: ReportBootstrapInput, ctx: ReadContext) -> ReportBootstrapOutput:
    chosen = request.get("filter")
    standing = standings.load(ctx, chosen)
    owed = obligations.owed(ctx, chosen)
    parts = {
        "obligations": sections.obligations(ctx, owed),
        "positions": sections.open_positions(ctx, chosen),
        "open_forecasts": sections.open_forecasts(ctx, standing.recent_forecasts, owed),
        "rules": sections.rules(ctx),
        "lessons": sections.lessons(ctx, chosen),
    }
    head = {
        "now": format_time(ctx.now),
        "next": _OWING if owed else _CLEAR,
        "edge": _verdict(ctx, standing, chosen),
        "totals": {name: section.total for name, section in parts.items()},
        "owed": {kind: len(some) for kind, some in owed.items()},
    }
    shown = budget.fill(parts, request["max_chars"] - canonical.size(head))
    if any(len(shown[name]) < section.total for name, section in parts.items()):
        ctx.session.left_out()
    if (size := canonical.size(head | shown)) > request["max_chars"]:
        ctx.warn(f"One item of each section takes {size} characters, more than max_chars.")
    return cast("ReportBootstrapOutput", head | shown)


def _verdict(ctx: ReadContext, standing: Standing, chosen: Filter | None) -> dict[str, Any]:
    data = edge.describe(ctx, standing, chosen)
    extras = {name: data[name] for name in ("labels", "score", "other_scores") if data.get(name)}
    if "forecasters" in data:
        extras["forecasters"] = {name: data["forecasters"][name] for name in ("n", "call")}
    shown = ("summary", "verdict", "confirmed", "n", "resolved_gain", "mean_gain")
    return {name: data[name] for name in shown} | {
        "information": data["information"]["verdict"],
        "line": data["line"]["verdict"],
        **extras,
    }
