"""`report.leaderboard`: forecasters in order of skill, with what each cost."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.figures import tidy
from trade_trace.reports.rivals import words
from trade_trace.reports.rivals.board import Board
from trade_trace.reports.rivals.pairs import NamedPair
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportLeaderboardInput, ReportLeaderboardOutput

_ROWS_BUDGET = 11_500


def report_leaderboard(
    request: ReportLeaderboardInput, ctx: ReadContext
) -> ReportLeaderboardOutput:
    board, kind = Board(ctx, request["by"], request["which"]), request.get("question_type")
    named = NamedPair(request["pair"], ctx.now) if "pair" in request else None
    for _, forecasts in forecast_rows.in_linked_parts(ctx, request.get("filter")):
        entrants = board.add([one for one in forecasts if one.kind == kind] if kind else forecasts)
        if named:
            named.add(entrants)
    board.finish()
    pair = named.figures(board) if named else None
    items, cursor = ctx.page(board.rows, tidy, request, _ROWS_BUDGET)
    for warning in words.warnings(board):
        ctx.warn(warning)
    data = {
        "summary": words.of_pair(pair, board) if pair else words.of_board(board),
        **({"pair": tidy(pair)} if pair else {}),
        "by": board.by,
        "which": request["which"],
        "items": items,
        "total": len(board.rows),
        "next_cursor": cursor,
        "excluded": dict(board.excluded),
        "imported": board.imported,
        "labels": board.labels,
        "limits": words.LIMITS + [words.CROWD_LIMIT] * board.has_crowd,
    }
    return cast("ReportLeaderboardOutput", data)
