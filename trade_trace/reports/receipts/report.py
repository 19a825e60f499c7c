"""The reply: the counts, a few lessons of each use, and a page of receipts."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from trade_trace.core import paging
from trade_trace.core.times import HOUR, format_time
from trade_trace.journal import records
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.journal.records import Record
from trade_trace.memory import notes, subjects, views
from trade_trace.reports.common.figures import plural, tidy
from trade_trace.reports.receipts import usage
from trade_trace.reports.receipts.usage import NoteUse, Recall
from trade_trace.scoring.calibration import mean
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.yes_no import present
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        CitingScores,
        LessonUse,
        NoteUsage,
        RecallReceipt,
        ReportRecallReceiptsInput,
        ReportRecallReceiptsOutput,
    )

_LESSONS_SHOWN: dict[NoteUsage, int] = {"cited": 5, "uncited": 3, "never_recalled": 3}
_CITATIONS_SHOWN = 3
_TEXT_SHOWN = 120
_RECEIPTS_BUDGET = 6000

# A forecast's loss, the market's and the gain, as far as it has them.
_Score = tuple[float, ...]


class _NoteScores:
    def __init__(self, some: Iterable[_Score] = ()) -> None:
        self._forecasts, self._columns = 0, (array("d"), array("d"), array("d"))
        self.add(some)

    def add(self, some: Iterable[_Score]) -> None:
        for score in some:
            self._forecasts += 1
            for column, value in zip(self._columns, score, strict=False):
                column.append(value)

    def describe(self) -> CitingScores:
        own, market, gains = self._columns
        return {
            "forecasts": self._forecasts,
            "n": len(own),
            "brier": tidy(mean(own)),
            "n_priced": len(market),
            "market_brier": tidy(mean(market)),
            "mean_gain": tidy(mean(gains)),
        }


def report_recall_receipts(
    request: ReportRecallReceiptsInput, ctx: ReadContext
) -> ReportRecallReceiptsOutput:
    receipts = usage.receipts(ctx, request.get("filter"))
    uses = usage.by_usage(ctx, receipts)
    citing = {record.seq for receipt in receipts for record in receipt.cited_by}
    scores, without_recall = dict[int, _Score](), _NoteScores()
    for part in forecast_rows.in_parts(ctx, request.get("filter")):
        scores |= {one.seq: _score(one) for one in part if one.seq in citing}
        without_recall.add(_score(one) for one in part if one.selected and one.seq not in citing)
    lesson = partial(_lesson, ctx, scores)
    cursor, limit = request.get("cursor"), request.get("limit")
    items: list[Any] = []
    if wanted := request.get("usage"):
        lessons, cursor = paging.page_of(uses[wanted], partial(lesson, wanted), cursor, limit)
    else:
        lessons = [lesson(name, use) for name in uses for use in uses[name][: _LESSONS_SHOWN[name]]]
        # Every recall adds a receipt, so the cursor is a place in the log and not a count.
        before = paging.read_cursor(cursor) if cursor else ctx.head.seq + 1
        older = ((one.recall.seq, one) for one in receipts if one.recall.seq < before)
        items, cursor = paging.page(older, partial(_receipt, ctx), limit, _RECEIPTS_BUDGET)
    if cursor:
        ctx.session.left_out(cursor)

    cited = sum(bool(receipt.cited_by) for receipt in receipts)
    counts: Any = {name: len(some) for name, some in uses.items()}
    return {
        "summary": _summary(len(receipts), cited, counts),
        "recalls": len(receipts),
        "cited_recalls": cited,
        "usage": counts,
        "with_recall": _NoteScores(scores.values()).describe(),
        "without_recall": without_recall.describe(),
        "lessons": lessons,
        "items": items,
        "next_cursor": cursor,
    }


def _summary(recalls: int, cited: int, counts: Mapping[str, int]) -> str:
    return (
        f"{plural(recalls, 'recall')}, {cited:,} cited. Of {plural(sum(counts.values()), 'note')}: "
        f"{counts['cited']:,} cited, {counts['uncited']:,} recalled but not cited, "
        f"{counts['never_recalled']:,} never recalled."
    )


def _score(one: Forecast) -> _Score:
    if one.late or (loss := one.loss()) is None:
        return ()
    if one.q is None:
        return (loss,)
    return loss, present(one.as_market().loss()), present(one.gain()[0])


def _lesson(
    ctx: ReadContext, scores: Mapping[int, _Score], name: NoteUsage, use: NoteUse
) -> LessonUse:
    note = notes.get(ctx.db, use.note)
    lesson: LessonUse = {
        "id": note.id,
        "body": paging.clip(notes.body(ctx, note.seq), _TEXT_SHOWN),
        "status": views.standing(ctx, note)[0],
        "usage": name,
        "recalled": use.recalled,
        "cited": len(use.cited_by),
    }
    if use.cited_by:
        lesson["scores"] = _NoteScores(
            scores[r.seq] for r in use.cited_by if r.seq in scores
        ).describe()
    return lesson


def _receipt(ctx: ReadContext, receipt: Recall) -> RecallReceipt:
    recall, cited_by = receipt.recall, receipt.cited_by
    asked = ctx.event(recall.seq).payload
    shown: RecallReceipt = {
        "recall_id": recall.id,
        "timestamp": format_time(recall.visible_at),
        "query": paging.clip(asked["query"], _TEXT_SHOWN),
        "note_ids": asked["note_ids"],
        "cited": len(cited_by),
        "cited_by": [subjects.describe(ctx, one) for one in cited_by[-_CITATIONS_SHOWN:]],
    }
    if not cited_by and (following := _next_action(ctx, recall)):
        shown["followed_by"] = subjects.describe(ctx, following)
    return shown


def _next_action(ctx: ReadContext, recall: Record) -> Record | None:
    query = (
        f"SELECT * FROM {records.VISIBLE} WHERE seq > :seq AND actor_id = :actor"
        " AND kind IN ('forecast', 'decision') AND origin = 'live' ORDER BY seq LIMIT 1"
    )
    action = ctx.row(Record, query, seq=recall.seq, actor=recall.actor_id)
    return action if action and action.visible_at <= recall.visible_at + HOUR else None
