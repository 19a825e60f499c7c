"""`report.leaderboard`: forecasters in order of skill, with what each cost."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, Any, Literal, cast

from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.figures import tidy
from trade_trace.reports.rivals import entrants, pairs, words
from trade_trace.reports.rivals.costs import ForecastCosts
from trade_trace.reports.rivals.entrants import CROWD
from trade_trace.reports.rivals.kinds import Kinds
from trade_trace.scoring.calibration import mean
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.rivals import ranking
from trade_trace.scoring.rivals.field import field_gains
from trade_trace.scoring.rivals.meetings import is_ranked, meetings
from trade_trace.scoring.rivals.ranking import Ranked, by_question
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportLeaderboardInput, ReportLeaderboardOutput

_ROWS_BUDGET = 11_500


def report_leaderboard(
    request: ReportLeaderboardInput, ctx: ReadContext
) -> ReportLeaderboardOutput:
    forecasts = forecast_rows.load(ctx, request.get("filter"))
    if kind := request.get("question_type"):
        forecasts = [one for one in forecasts if one.kind == kind]
    board = Board(ctx, forecasts, request["by"], request["which"])
    pair = pairs.pair(board.entrants, request["pair"], ctx.now) if "pair" in request else None
    items, cursor = ctx.page(board.rows, tidy, request, _ROWS_BUDGET)
    for warning in words.warnings(board):
        ctx.warn(warning)
    data = {
        "summary": words.of_pair(pair) if pair else words.of_board(board),
        **({"pair": tidy(pair)} if pair else {}),
        "by": board.by,
        "which": request["which"],
        "items": items,
        "total": len(board.rows),
        "next_cursor": cursor,
        "excluded": board.excluded,
        "imported": board.imported,
        "labels": board.labels,
        "limits": words.LIMITS + [words.CROWD_LIMIT] * bool(board.entrants.crowd),
    }
    return cast("ReportLeaderboardOutput", data)


class Board:
    """`rows` are the reply's items, best first."""

    def __init__(
        self,
        ctx: ReadContext,
        forecasts: Sequence[Forecast],
        by: str,
        which: Literal["first", "last"] = "first",
    ) -> None:
        self.by = by
        self.entrants = entered = entrants.gather(ctx, forecasts, by, which)
        met = list(meetings(entered.answers))
        table = ranking.standings(entered.answers, met, ctx.now)
        self.kinds = Kinds(entered, met, ctx.now)
        gained = field_gains(met)
        self._field = pairs.judged_together({key: gained[key] for key in table}, ctx.now)
        self._against_crowd: dict[str, dict[str, Any]] = {}
        if entered.crowd:
            table[CROWD] = self._meet_crowd(ctx, table)
        self._costs = ForecastCosts(ctx, forecasts if which == "last" else ())
        self.groups = len({one.group or one.key for one in table.values() if one.scores})
        self.rows = [self._row(one) for one in sorted(table.values(), key=Ranked.order)]
        self.rows.sort(key=lambda row: 0 if row["n"] else row.get("relative_wis", inf))

        answers = [one for own in entered.answers.values() for one in own]
        waiting = [one.y is None for one in answers if not is_ranked(one, ctx.now)]
        self.excluded = dict.fromkeys(("revision", "superseded", "late", "void"), 0)
        self.excluded |= entered.excluded
        self.excluded |= {"unresolved": sum(waiting), "not_due": len(waiting) - sum(waiting)}
        unbounded = [one for own in entered.unbounded.values() for one in own]
        self.excluded |= {"no_range": len(unbounded)} if unbounded else {}
        self.imported = forecast_rows.count_imported(answers + unbounded)
        self.no_deadline = sum([one.y is not None and not one.has_deadline for one in answers])

    @property
    def labels(self) -> list[str]:
        applies = {
            "imported": self.imported,
            "no_deadline": self.no_deadline,
            "unlinked": self.groups > 1,
            "crowd_not_frozen": self.entrants.crowd,
        }
        return [label for label, holds in applies.items() if holds]

    def _meet_crowd(self, ctx: ReadContext, table: dict[str, Ranked]) -> Ranked:
        crowd = {CROWD: self.entrants.crowd}
        met = [one for one in meetings({**self.entrants.answers, **crowd}) if CROWD in one.keys]
        self._against_crowd = pairs.against_crowd(self.entrants, met, ctx.now)
        standing = ranking.standings(crowd, meetings(crowd), ctx.now)[CROWD]
        ranking.place_guest(standing, table)
        return standing

    def _row(self, standing: Ranked) -> dict[str, Any]:
        key, answers = standing.key, self.entrants.of(standing.key)
        ranked = [one for one in answers if one.market in standing.scores]
        gains = _stated(ranked, standing, [None if f.q is None else f.gain()[0] for f in ranked])
        row = {
            "key": key,
            "n": len(standing.scores),
            "brier": standing.brier,
            "log_score": mean(_stated(ranked, standing, [one.log_score() for one in ranked])),
            "skill": standing.skill and round(standing.skill, 12),
            "field": self._field.get(key),
            "market_gain": mean(gains),
            "n_priced": len(gains),
            **self._costs.per_question([*answers, *self.entrants.unbounded.get(key, ())]),
        }
        if self.groups > 1:
            row["group"] = standing.group
        if self.entrants.is_crowd(key):
            return row | {"frozen": False}
        row |= self.kinds.of(key)
        if (forecasters := len(self.entrants.forecasters[key])) > 1:
            row["forecasters"] = forecasters
        return row | ({"against_crowd": self._against_crowd[key]} if self._against_crowd else {})


def _stated(
    ranked: Sequence[Forecast], standing: Ranked, figures: Sequence[float | None]
) -> list[float]:
    if len(ranked) > len(standing.scores):
        return by_question(ranked, figures)
    return [value for value in figures if value is not None]
