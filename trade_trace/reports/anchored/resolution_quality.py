"""`report.resolution_quality`: disputes, corrections and delays."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import compress, groupby
from operator import attrgetter
from sys import intern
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


def report_resolution_quality(
    request: ReportResolutionQualityInput, ctx: ReadContext
) -> ReportResolutionQualityOutput:
    chosen = filters.markets_of(ctx, request.get("filter"))
    rows = ctx.rows(Resolution, f"SELECT * FROM {resolutions.VISIBLE} ORDER BY market_id, seq")
    courses = [
        Course.of(chosen[market_id], list(history))
        for market_id, history in groupby(map(_resolution, rows), attrgetter("market_id"))
        if market_id in chosen
    ]
    troubled = sorted((course for course in courses if course.flags), key=_gravity)
    items, cursor = ctx.page(troubled, _show, request, REPLY_BUDGET_BYTES // 2)
    data = _figures(courses) | {
        "overdue": sum(one.market_id in chosen for one in overdue.select(ctx)),
        "by_source": _by_source(ctx, courses),
        "items": items,
        "next_cursor": cursor,
    }
    return cast("ReportResolutionQualityOutput", {"summary": _summary(data), **data})


def _resolution(row: Sequence[Any]) -> Resolution:
    """One copy of each word will do."""
    return Resolution._make([intern(cell) if isinstance(cell, str) else cell for cell in row])


def _gravity(course: Course) -> tuple[int, int]:
    return FLAGS.index(course.flags[0]), -course.history[-1].seq


def _figures(courses: Sequence[Course]) -> dict[str, Any]:
    final = [course.history[-1] for course in courses if course.history[-1].status == "final"]
    flagged = Counter(flag for course in courses for flag in course.flags)
    delays = [course.delay for course in courses if course.delay is not None]
    lags = [one.first_at - one.known_at for one in final if one.known_at < one.first_at]
    return {
        "n": len(courses),
        "final": len(final),
        "void": sum(course.is_void for course in courses),
        "venue_outcomes": sum(one.stated_by == "venue" for one in final),
        **{flag: flagged[flag] for flag in FLAGS},
        "early": sum(delay < 0 for delay in delays),
        "delay": durations.summarise([delay for delay in delays if delay >= 0]),
        "recording_lag": durations.summarise(lags),
    }


def _by_source(ctx: ReadContext, courses: Sequence[Course]) -> list[dict[str, Any]]:
    grouped = defaultdict(list)
    for course in courses:
        grouped[course.market.source].append(course)
    largest = sorted(grouped, key=lambda source: (-len(grouped[source]), source))
    if len(largest) > SHOWN:
        ctx.session.left_out()
    return [{"source": paging.clip(s, 60), **_figures(grouped[s])} for s in largest[:SHOWN]]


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
