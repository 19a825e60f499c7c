"""Everything that the page shows, read from one state of the journal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.times import Instant
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.memory import lessons
from trade_trace.reports.common.figures import plural
from trade_trace.reports.forecasts import by_kind, edge_words
from trade_trace.reports.forecasts.edge import report_edge
from trade_trace.reports.money.pnl import report_pnl
from trade_trace.reports.pages.journal import rivals, slices
from trade_trace.reports.pages.journal.rivals import Rivals
from trade_trace.scoring import yes_no
from trade_trace.scoring.calibration import Calibration
from trade_trace.scoring.confidence import Confidence, confidence
from trade_trace.scoring.forecasts import sample
from trade_trace.scoring.units import Unit, select
from trade_trace.scoring.verdict import Gains, Judgement
from trade_trace.scoring.yes_no import YesNo
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, Lesson, ReportEdgeOutput, ReportPnlOutput

GAIN_POINTS = 200
BOOKS_SHOWN = 3
LESSONS_SHOWN = 8

_HEADLINES = {
    "edge": "The forecasts beat the market",
    "worse_than_market": "The market beat the forecasts",
    "undecided": "Too soon to tell skill from luck",
}


class GainSoFar(NamedTuple):
    """The total gain over the first so many events, and its interval."""

    events: int
    total: float
    low: float
    high: float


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
    books = _books(ctx, chosen)  # before the forecasts, so that both are never in memory
    forecasts = forecast_rows.load(ctx, chosen)
    others = by_kind.selected(one for one in forecasts if not isinstance(one, YesNo))
    sections = {kind: by_kind.describe(kind, some) for kind, some in others.items()}
    scored = sample([one for one in forecasts if isinstance(one, YesNo)]).scored
    priced = [forecast for forecast in scored if forecast.q is not None]
    described = priced or scored
    notes, notes_in_all = lessons.most_important(ctx, LESSONS_SHOWN, chosen=chosen)
    return Content(
        as_of=ctx.now,
        chosen=chosen,
        edge=edge,
        own=yes_no.calibrate(described),
        market=yes_no.calibrate(priced, market=True),
        unpriced=len(scored) - len(described),
        confidence=confidence(described),
        sections={kind: section for kind, section in sections.items() if section["n"]},
        gains=gain_path(select(forecasts, ctx.now).due),
        books=books,
        rivals=rivals.gather(ctx, forecasts),
        slices=slices.gather(ctx, forecasts, events=edge["n"]),
        lessons=[lessons.show(ctx, note) for note in notes],
        lessons_in_all=notes_in_all,
    )


def gain_path(units: Sequence[Unit]) -> list[GainSoFar]:
    """The verdict's own test, taken at even steps through the events in the order they fell due."""
    if not units:
        return []
    in_order = sorted(units, key=attrgetter("due"))
    cuts = sorted({len(units) * step // GAIN_POINTS for step in range(GAIN_POINTS + 1)})
    parts = (Judgement.of(Gains.of_units(in_order[start:end])) for start, end in pairwise(cuts))
    return [GainSoFar(0, 0.0, 0.0, 0.0)] + [
        GainSoFar(one.n, one.total_gain, one.n * (one.low() or 0.0), one.n * (one.high() or 0.0))
        for one in accumulate(parts)
    ]


def _books(ctx: ReadContext, chosen: Filter) -> list[ReportPnlOutput]:
    """The P&L of each mode and currency that was traded, since unlike sums are never added."""
    books = [report_pnl({"filter": chosen}, ctx)]
    others = [other for other in books[0]["elsewhere"] if not other["replay"]]
    books += [
        report_pnl({"filter": chosen, "mode": other["mode"], "currency": other["currency"]}, ctx)
        for other in others[:BOOKS_SHOWN]
    ]
    return [book for book in books if book["equity_curve"]][:BOOKS_SHOWN]
