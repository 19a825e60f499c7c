"""Everything that the page shows, read from one state of the journal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from trade_trace.core.times import Instant
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.memory import lessons
from trade_trace.reports.common.figures import plural
from trade_trace.reports.compare.forecast_slices import Slicer
from trade_trace.reports.forecasts import by_kind, edge_words
from trade_trace.reports.forecasts.edge import report_edge
from trade_trace.reports.money.pnl import report_pnl
from trade_trace.reports.pages.journal import rivals, slices
from trade_trace.reports.pages.journal.gain_path import GainPath, GainSoFar
from trade_trace.reports.pages.journal.rivals import Rivals
from trade_trace.scoring.calibration import Calibration
from trade_trace.scoring.confidence import Confidence, confidence
from trade_trace.scoring.forecasts import Forecast, sample
from trade_trace.scoring.units import select
from trade_trace.scoring.yes_no import BesideMarket, YesNo
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, Lesson, ReportEdgeOutput, ReportPnlOutput

BOOKS_SHOWN = 3
LESSONS_SHOWN = 8

_HEADLINES = {
    "edge": "The forecasts beat the market",
    "worse_than_market": "The market beat the forecasts",
    "undecided": "Too soon to tell skill from luck",
}


@dataclass(frozen=True)
class Content:
    as_of: Instant
    chosen: Filter
    edge: ReportEdgeOutput
    own: Calibration | None
    market: Calibration | None
    unpriced: int  # scored forecasts that are left out of `own`, to keep it level with `market`
    confidence: Confidence
    sections: Mapping[str, Mapping[str, Any]]  # of each other kind of question with a score
    gains: Sequence[GainSoFar]
    books: Sequence[ReportPnlOutput]
    rivals: Rivals | None
    slices: slices.Slices
    lessons: Sequence[Lesson]
    lessons_in_all: int

    @property
    def leading(self) -> Rivals | None:
        """The ranking, if it says more than the verdict, which sees one forecast of a market."""
        says_more = self.rivals and (self.rivals.is_study or not self.edge["n"])
        return self.rivals if says_more else None

    @property
    def headline(self) -> str:
        return self.leading.headline if self.leading else self.verdict_headline

    @property
    def verdict_headline(self) -> str:
        edge = self.edge
        if not edge["n"] and self.sections:
            n = sum(one["n"] for one in (edge["score"], *self.sections.values()) if one)
            return f"Scores for {plural(n, 'resolved forecast')}"
        if not edge["n"] and (score := edge["score"]):
            resolved = plural(score["n"], "resolved forecast")
            return f"A Brier score of {score['brier']:.4f} over {resolved}"
        if not edge["n"]:
            return "Nothing to judge yet"
        if edge["verdict"] == "edge" and not edge["confirmed"]:
            return "Ahead of the market, but not confirmed"
        if edge["verdict"] == "undecided" and edge["information"]["verdict"] == "informed":
            return "Informed, but no edge shown yet"
        return _HEADLINES[edge["verdict"]]

    @property
    def noticed(self) -> list[str]:
        return [what for what, _ in edge_words.noticed(self.edge["rests_on"])]


def gather(ctx: ReadContext, chosen: Filter) -> Content:
    edge = report_edge({"filter": chosen, "fee": 0}, ctx)
    pairs, path, slicer = BesideMarket(), GainPath(edge["n"]), Slicer(ctx, chosen)
    other_kinds: list[Forecast] = []
    for part in forecast_rows.in_linked_parts(ctx, chosen):
        pairs.add(sample([one for one in part.forecasts if isinstance(one, YesNo)]).scored)
        other_kinds += (one for one in part.forecasts if not isinstance(one, YesNo))
        path.add(select(part.forecasts, ctx.now).due, part.begins)
        slicer.add(part)
    others = by_kind.selected(other_kinds)
    sections = {kind: by_kind.describe(kind, some) for kind, some in others.items()}
    described = pairs.priced or pairs.own
    notes, notes_in_all = lessons.most_important(ctx, LESSONS_SHOWN, chosen=chosen)
    return Content(
        as_of=ctx.now,
        chosen=chosen,
        edge=edge,
        own=described.calibrate(),
        market=pairs.market.calibrate(),
        unpriced=len(pairs.own) - len(described),
        confidence=confidence(described),
        sections={kind: section for kind, section in sections.items() if section["n"]},
        gains=path.finish(),
        books=_books(ctx, chosen),
        rivals=rivals.gather(ctx, chosen, slicer.forecasters),
        slices=slices.gather(ctx, slicer.family(), events=edge["n"]),
        lessons=[lessons.show(ctx, note) for note in notes],
        lessons_in_all=notes_in_all,
    )


def _books(ctx: ReadContext, chosen: Filter) -> list[ReportPnlOutput]:
    """The P&L of each mode and currency that was traded, since unlike sums are never added."""
    books = [report_pnl({"filter": chosen}, ctx)]
    others = [other for other in books[0]["elsewhere"] if not other["replay"]]
    books += [
        report_pnl({"filter": chosen, "mode": other["mode"], "currency": other["currency"]}, ctx)
        for other in others[:BOOKS_SHOWN]
    ]
    return [book for book in books if book["equity_curve"]][:BOOKS_SHOWN]
