"""The leaderboard as the page shows it, where there is more than one to rank."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from trade_trace.core.paging import clip
from trade_trace.journal import crowds
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.rivals import words
from trade_trace.reports.rivals.board import Board
from trade_trace.reports.rivals.entrants import telling_apart
from trade_trace.scoring.forecasts import Forecaster
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter

ROWS_SHOWN = 20
_NAME_SHOWN = 80


@dataclass(frozen=True)
class Rivals:
    by: str
    score: str  # its name
    headline: str
    summary: str
    rows: Sequence[Mapping[str, Any]]  # the leaderboard's, each with a `name` and a `rank`
    total: int
    by_wis: Sequence[Mapping[str, Any]]  # those that have a `relative_wis`, lowest first
    total_by_wis: int
    is_study: bool  # most answers have a rival's beside them
    labels: Sequence[str]
    imported: int
    excluded: dict[str, int]
    notes: Sequence[str]

    @property
    def reach(self) -> float:
        """The scale of skill runs this far each side of zero."""
        return max((abs(row["skill"]) for row in self.rows if row["skill"]), default=1.0)

    @property
    def costed(self) -> list[Mapping[str, Any]]:
        return [row for row in self.rows if row["rank"] and row["cost_usd"] is not None]


def gather(ctx: ReadContext, chosen: Filter, made: Counter[Forecaster]) -> Rivals | None:
    if len(made) < 2 and not crowds.exist(ctx):
        return None
    board = Board(ctx, telling_apart(made))
    for part in forecast_rows.in_linked_parts(ctx, chosen):
        board.add(part.forecasts)
    board.finish()
    actors = {who.actor for who in made}
    shared = f"{actors.pop()} / " if board.by == "forecaster" and len(actors) == 1 else ""
    named = [
        row | {"name": clip(row["key"].removeprefix(shared), _NAME_SHOWN)} for row in board.rows
    ]
    rows = [
        row | {"rank": place if row["skill"] is not None and row.get("group", 1) == 1 else None}
        for place, row in enumerate((row for row in named if row["n"]), 1)
    ]
    by_wis = sorted((row for row in named if "relative_wis" in row), key=itemgetter("relative_wis"))
    if len(rows) < 2 and not by_wis:
        return None
    return Rivals(
        by=board.by,
        score=board.kinds.score(),
        headline=_headline(rows) if len(rows) > 1 else f"{len(by_wis):,} forecasters by their WIS",
        summary=words.of_board(board).replace(shared, ""),
        rows=rows[:ROWS_SHOWN],
        total=len(rows),
        by_wis=by_wis[:ROWS_SHOWN],
        total_by_wis=len(by_wis),
        is_study=board.in_company > board.alone,
        labels=board.labels,
        imported=board.imported,
        excluded=board.excluded,
        notes=[*words.warnings(board), *[words.CROWD_LIMIT] * board.has_crowd],
    )


def _headline(rows: Sequence[Mapping[str, Any]]) -> str:
    if not (compared := [row for row in rows if row["rank"]]):
        return f"{len(rows):,} forecasters, with no question in common"
    top = compared[0]
    if words.is_tied(compared):
        return f"A tie for first place among {len(compared):,}"
    name = "The crowd" if "frozen" in top else top["name"]
    doubt = ", but it could be luck" * (not words.is_ahead(top, compared))
    return f"{name} ranks first of {len(compared):,}{doubt}"
