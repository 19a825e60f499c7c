"""Two models or actors on the markets that they share: the edge test, with one as the market."""

from collections.abc import Mapping, Sequence
from typing import Any

from trade_trace.core import paging
from trade_trace.reports.common.figures import plural, tidy
from trade_trace.reports.common.verdicts import RIVAL_VERDICTS, strength
from trade_trace.reports.compare.forecast_slices import ForecastSlice
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.slices import Thresholds, against_rival, head_to_head
from trade_trace.store.context import ReadContext

_BUDGET = 4000
_PAIRS_OF_IDS = 2
_NAMED = 3
_NAME_CHARS = 40


def report(
    ctx: ReadContext,
    forecasters: Mapping[str, ForecastSlice],
    request: Mapping[str, Any],
    against_price: str,
) -> dict[str, Any]:
    """`against_price` is the summary of the slices themselves."""
    rows = _meetings(ctx, forecasters)
    if "key" in request:
        rows = [row for row in rows if request["key"] in (row["key"], row["rival"])]
    shown, more = paging.page_of(rows, tidy, None, request.get("limit"), _BUDGET)
    if more:
        ctx.session.left_out()
    summary = against_price
    if len(forecasters) > 1:
        both = [_finding(rows), f"Against the price: {against_price}"]
        pairs_lead = rows and rows[0]["verdict"] != "undecided"
        ranks = f"report.leaderboard by {request['group_by']} ranks them."
        summary = " ".join([*(both if pairs_lead else reversed(both)), ranks])
    return {"summary": summary, "head_to_head": shown, "head_to_head_total": len(rows)}


def _finding(rows: Sequence[Mapping[str, Any]]) -> str:
    if not (tested := sum(1 for row in rows if row["n"])):
        return "Head to head, no pair shares a market whose deadline has passed."
    wins = [_win(row) for row in rows if row["verdict"] != "undecided"]
    if not wins:
        return f"Head to head, luck could explain every gap, among {plural(tested, 'pair')}."
    return (
        f"Head to head, by more than luck explains: {paging.first_few(wins, _NAMED)}, among "
        f"{plural(tested, 'pair')}."
    )


def _win(row: Mapping[str, Any]) -> str:
    names = [paging.clip(row[side], _NAME_CHARS) for side in ("key", "rival")]
    winner, loser = names if row["verdict"] == "better" else reversed(names)
    return f"{winner} beat {loser} ({strength(row)})"


def _meetings(ctx: ReadContext, forecasters: Mapping[str, ForecastSlice]) -> list[dict[str, Any]]:
    """Decided meetings first, then the longest. They are a family of their own."""
    shared = head_to_head({name: own.forecasts for name, own in forecasters.items()})
    judged = {names: ForecastSlice.of(ctx, against_rival(pairs)) for names, pairs in shared.items()}
    thresholds = Thresholds.for_family([s.judgement for s in judged.values() if s.n])
    rows = [_row(names, shared[names], meeting, thresholds) for names, meeting in judged.items()]
    return sorted(rows, key=lambda r: (r["verdict"] == "undecided", -r["n"], r["key"], r["rival"]))


def _row(
    names: tuple[str, str],
    pairs: list[tuple[Forecast, Forecast]],
    meeting: ForecastSlice,
    thresholds: Thresholds,
) -> dict[str, Any]:
    figures = meeting.figures(thresholds)
    return {
        "key": names[0],
        "rival": names[1],
        **figures,
        "verdict": RIVAL_VERDICTS[figures["verdict"]],
        "record_ids": [one.id for pair in reversed(pairs[-_PAIRS_OF_IDS:]) for one in pair],
    }
