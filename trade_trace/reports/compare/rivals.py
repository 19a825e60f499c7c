"""Two models or actors on the markets that they share: the edge test, with one as the market."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache, partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core import paging
from trade_trace.core.times import Instant
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.figures import plural, tidy
from trade_trace.reports.common.verdicts import RIVAL_VERDICTS, strength
from trade_trace.reports.compare.forecast_slices import ForecastSlice
from trade_trace.scoring.forecasts import Forecast, Part
from trade_trace.scoring.slices import (
    SharedTerms,
    Thresholds,
    against_rival,
    by_label,
    head_to_head,
    horizon,
)
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter

_BUDGET = 4000
_PAIRS_OF_IDS = 2
_NAMED = 3
_NAME_CHARS = 40

Names = tuple[str, str]


class _Shared(NamedTuple):
    """A market that two share. Markets are in the order of the first name to forecast each."""

    place: tuple[str, Instant, int]
    ids: tuple[str, str]


class _Meetings:
    """Each two that share a market. They are a family of their own."""

    def __init__(
        self, ctx: ReadContext, chosen: Filter | None, dimension: str, names: Collection[str]
    ) -> None:
        new = partial(ForecastSlice, ctx, partial(_duels, ctx, chosen))
        self.slices = defaultdict[Names, ForecastSlice](new)
        self._last = defaultdict[Names, list[_Shared]](list)
        parts = forecast_rows.in_linked_parts(ctx, chosen) if len(names) > 1 else ()
        for begins, forecasts in parts:
            made = by_label(forecasts, attrgetter(dimension))
            self._add(begins, {name: own for name, own in made.items() if name in names})
        self._bar = Thresholds.for_family([one.judgement for one in self.slices.values() if one.n])

    def _add(self, begins: Instant, made: Mapping[str, Sequence[Forecast]]) -> None:
        places: dict[str, tuple[str, Instant, int]] = {}
        for name in sorted(made):
            for one in filter(horizon, made[name]):
                places.setdefault(one.market, (name, one.at, one.seq))
        for names, pairs in head_to_head(made).items():
            seqs = (one.seq for pair in pairs for one in pair)
            self.slices[names].add(Part(begins, against_rival(pairs)), seqs, SharedTerms())
            last = [_Shared(places[a.market], (a.id, b.id)) for a, b in pairs[-_PAIRS_OF_IDS:]]
            self._last[names] = sorted(self._last[names] + last, reverse=True)[:_PAIRS_OF_IDS]

    def is_decided(self, names: Names) -> bool:
        return self.slices[names].verdict(self._bar) != "undecided"

    def in_order(self) -> list[Names]:
        """Decided meetings first, then the longest."""
        return sorted(self.slices, key=lambda n: (not self.is_decided(n), -self.slices[n].n, n))

    def row(self, names: Names) -> dict[str, Any]:
        figures = self.slices[names].figures(self._bar)
        return {
            "key": names[0],
            "rival": names[1],
            **figures,
            "verdict": RIVAL_VERDICTS[figures["verdict"]],
            "record_ids": [record_id for one in self._last[names] for record_id in one.ids],
        }


def _duels(ctx: ReadContext, chosen: Filter | None, seqs: Sequence[int]) -> list[Forecast]:
    """`seqs` has each one's own forecast, then its rival's."""
    by_seq = {one.seq: one for one in forecast_rows.again(ctx, chosen, seqs)}
    both = [by_seq[seq] for seq in seqs]
    return against_rival(zip(both[::2], both[1::2], strict=True))


def report(
    ctx: ReadContext, forecasters: Collection[str], request: Mapping[str, Any], against_price: str
) -> dict[str, Any]:
    """`against_price` is the summary of the slices themselves."""
    meetings = _Meetings(ctx, request.get("filter"), request["group_by"], forecasters)
    met = [names for names in meetings.in_order() if request.get("key") in (None, *names)]
    row = cache(lambda names: tidy(meetings.row(names)))
    shown, more = paging.page_of(met, row, None, request.get("limit"), _BUDGET)
    if more:
        ctx.session.left_out()
    summary = against_price
    if len(forecasters) > 1:
        won = list(filter(meetings.is_decided, met))
        tested = sum(1 for names in met if meetings.slices[names].n)
        finding = _finding([_win(row(names)) for names in won[:_NAMED]], len(won), tested)
        both = [finding, f"Against the price: {against_price}"]
        ranks = f"report.leaderboard by {request['group_by']} ranks them."
        summary = " ".join([*(both if won else reversed(both)), ranks])
    return {"summary": summary, "head_to_head": shown, "head_to_head_total": len(met)}


def _finding(first_wins: Sequence[str], wins: int, tested: int) -> str:
    if not tested:
        return "Head to head, no pair shares a market whose deadline has passed."
    if not wins:
        return f"Head to head, luck could explain every gap, among {plural(tested, 'pair')}."
    named = paging.first_few(first_wins, _NAMED, wins)
    return f"Head to head, by more than luck explains: {named}, among {plural(tested, 'pair')}."


def _win(row: Mapping[str, Any]) -> str:
    names = [paging.clip(row[side], _NAME_CHARS) for side in ("key", "rival")]
    winner, loser = names if row["verdict"] == "better" else reversed(names)
    return f"{winner} beat {loser} ({strength(row)})"
