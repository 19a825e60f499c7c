"""`report.resolution_quality`: disputes, corrections and delays."""

from __future__ import annotations

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from heapq import nsmallest
from itertools import compress, groupby
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from trade_trace.core import paging
from trade_trace.core.limits import REPLY_BUDGET_BYTES
from trade_trace.core.times import DAY, SECOND
from trade_trace.journal import filters, resolutions
from trade_trace.journal.forecasting import kinds, overdue
from trade_trace.journal.markets import Market
from trade_trace.journal.resolutions import Resolution
from trade_trace.reports.common import durations
from trade_trace.reports.common.figures import plural, reasons
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        ReportResolutionQualityInput,
        ReportResolutionQualityOutput,
        TroubledResolution,
    )

LONG_DELAY = 7 * DAY
FLAGS = ("contradicted", "corrected", "disputed", "delayed")  # the gravest first
SHOWN = 10  # of venues, and of one market's resolutions


class Course(NamedTuple):
    """How one market came to its outcome."""

    market: Market
    history: list[Resolution]
    delay: int | None
    flags: tuple[str, ...]

    @classmethod
    def of(cls, market: Market, history: list[Resolution]) -> Course:
        delay = _delay(market, history)
        applies = (
            any(one.contradicts for one in history),
            len({(one.outcome, one.payout) for one in history}) > 1,
            any(one.status == "disputed" for one in history),
            (delay or 0) > LONG_DELAY,
        )
        return cls(market, history, delay, tuple(compress(FLAGS, applies)))

    @property
    def is_void(self) -> bool:
        last = self.history[-1]
        return last.status == "final" and kinds.of(self.market.question_type).is_void(last.outcome)


def _delay(market: Market, history: list[Resolution]) -> int | None:
    """Saying the same again, as a venue does when it confirms a typed outcome, adds no delay."""
    last = history[-1]
    if last.status != "final" or market.close_at is None:
        return None
    _, agreeing = next(groupby(reversed(history), attrgetter("status", "outcome", "payout")))
    final_at = min(one.visible_at for one in agreeing)
    return min(final_at, last.resolved_at or final_at) - market.close_at


class _Figures:
    def __init__(self) -> None:
        self.counts, self._delays, self._lags = Counter[str](), array("q"), array("q")

    def add(self, course: Course) -> None:
        last, counts = course.history[-1], self.counts
        counts["n"] += 1
        for flag in course.flags:
            counts[flag] += 1
        if last.status == "final":
            counts["final"] += 1
            counts["void"] += course.is_void
            counts["venue_outcomes"] += last.stated_by == "venue"
            if last.known_at < last.first_at:
                self._lags.append(last.first_at - last.known_at)
        if course.delay is not None and course.delay < 0:
            counts["early"] += 1
        elif course.delay is not None:
            self._delays.append(course.delay)

    def describe(self) -> dict[str, Any]:
        names = ("n", "final", "void", "venue_outcomes", *FLAGS, "early")
        return {name: self.counts[name] for name in names} | {
            "delay": durations.summarise(self._delays),
            "recording_lag": durations.summarise(self._lags),
        }


def report_resolution_quality(
    request: ReportResolutionQualityInput, ctx: ReadContext
) -> ReportResolutionQualityOutput:
    whole, by_source = _Figures(), defaultdict[str, _Figures](_Figures)
    troubled: list[Course] = []
    owed, still_owed = {one.market_id for one in overdue.select(ctx)}, 0
    for part in filters.in_parts(ctx, request.get("filter")):
        chosen = filters.markets_of(ctx, part)
        still_owed += len(owed & chosen.keys())
        for course in _courses(ctx, chosen):
            whole.add(course)
            by_source[course.market.source].add(course)
            troubled += [course] * bool(course.flags)
        troubled = nsmallest(paging.reach(request.get("cursor")), troubled, key=_gravity)
    items, cursor = ctx.page(troubled, _show, request, REPLY_BUDGET_BYTES // 2)
    data = whole.describe() | {
        "overdue": still_owed,
        "by_source": _by_source(ctx, by_source),
        "items": items,
        "next_cursor": cursor,
    }
    return cast("ReportResolutionQualityOutput", {"summary": _summary(data), **data})


def _courses(ctx: ReadContext, chosen: Mapping[str, Market]) -> Iterator[Course]:
    stated = resolutions.VISIBLE.where_among("market_id", chosen)
    rows = ctx.rows(Resolution, f"SELECT * FROM {stated} ORDER BY market_id, seq", stated)
    for market_id, history in groupby(rows, attrgetter("market_id")):
        yield Course.of(chosen[market_id], list(history))


def _gravity(course: Course) -> tuple[int, int]:
    return FLAGS.index(course.flags[0]), -course.history[-1].seq


def _by_source(ctx: ReadContext, figures: Mapping[str, _Figures]) -> list[dict[str, Any]]:
    largest = sorted(figures, key=lambda source: (-figures[source].counts["n"], source))
    if len(largest) > SHOWN:
        ctx.session.left_out()
    return [{"source": paging.clip(s, 60), **figures[s].describe()} for s in largest[:SHOWN]]


def _show(course: Course) -> TroubledResolution:
    market, last = course.market, course.history[-1]
    return {
        "market_id": market.id,
        "title": paging.clip(market.display_name, 100),
        "flags": list(course.flags),
        "delay_seconds": None if course.delay is None else course.delay / SECOND,
        "resolution_ids": [one.id for one in course.history[-SHOWN:]],
        "outcome": last.outcome,
        "status": last.status,
        "stated_by": last.stated_by,
    }


def _summary(data: dict[str, Any]) -> str:
    owed = f"; {data['overdue']:,} overdue" if data["overdue"] else ""
    if not data["n"]:
        return f"No market has a resolution{owed}."
    trouble = reasons({flag: data[flag] for flag in FLAGS}) or "none in trouble"
    return f"{plural(data['n'], 'market')} with a resolution: {trouble}{owed}."
