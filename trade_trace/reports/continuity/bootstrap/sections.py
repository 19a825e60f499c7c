"""What the agent owes, holds, awaits and has learned, each in order of urgency."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from heapq import nsmallest
from itertools import chain, zip_longest
from typing import TYPE_CHECKING, Any

from trade_trace.core.paging import clip
from trade_trace.core.times import LATEST, format_optional
from trade_trace.journal import filters, markets
from trade_trace.journal.entries import positions
from trade_trace.journal.forecasting import kinds
from trade_trace.journal.rules import playbooks
from trade_trace.memory import lessons as memory
from trade_trace.memory import notes
from trade_trace.reports.continuity import work_queue
from trade_trace.reports.continuity.bootstrap.budget import MOST_ITEMS, Section
from trade_trace.reports.continuity.obligations import Obligation
from trade_trace.reports.rivals.entrants import in_full
from trade_trace.scoring.forecasts import Forecast, count_by_forecaster
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, Lesson, QueueItem


def obligations(ctx: ReadContext, owed: Mapping[str, list[Obligation]]) -> Section:
    """The kinds take turns, so that a heap of one cannot hide another."""
    queues = [[(kind, one) for one in some[:MOST_ITEMS]] for kind, some in owed.items()]
    rows = [row for row in chain.from_iterable(zip_longest(*queues)) if row]

    def show(row: tuple[str, Obligation], longest: int) -> QueueItem:
        return work_queue.show(ctx, *row, longest)

    return Section(rows, sum(map(len, owed.values())), show, per_turn=3)


def open_positions(ctx: ReadContext, chosen: Filter | None) -> Section:
    """Real money first, then the largest."""
    held = positions.open_positions(ctx, filters.matching(ctx, chosen).where("origin != 'replay'"))
    held.sort(key=lambda position: (position.mode != "actual", -position.holding.cost))

    def show(position: positions.Position, longest: int) -> dict[str, Any]:
        market = markets.require(ctx, position.market_id)
        state: dict[str, Any] = {**position.state(market), **position.marked(ctx.now)}
        kept = ("id", "side", "mode", "currency", "quantity", "average_price", "mark", "unrealized")
        shown = {name: state[name] for name in (*kept, "side_name") if name in state}
        shown |= work_queue.market_names(market, longest)
        return shown | ({"concern_id": position.book} if position.book else {})

    return Section(held, len(held), show)


def open_forecasts(
    ctx: ReadContext, forecasts: Sequence[Forecast], owed: Mapping[str, list[Obligation]]
) -> Section:
    """The latest word on each market that is still to be decided, the soonest first."""
    undecided = [one for one in forecasts if one.selected and one.known is None]
    latest = {one.market: one for one in undecided}
    is_mixed = len(count_by_forecaster(undecided)) > 1
    overdue = {one.market_id for one in owed.get("overdue_resolution", ())}
    waiting = [one for one in latest.values() if one.market not in overdue]

    def show(forecast: Forecast, longest: int) -> dict[str, Any]:
        return {
            "id": forecast.id,
            **_market(ctx, forecast.market, longest),
            **kinds.stated(forecast),
            **({"forecaster": clip(in_full(forecast.forecaster), longest)} if is_mixed else {}),
            "market_price": forecast.price,
            "close_at": format_optional(forecast.deadline),
        }

    soonest = nsmallest(MOST_ITEMS, waiting, key=lambda one: one.deadline or LATEST)
    return Section(soonest, len(waiting), show)


def rules(ctx: ReadContext) -> Section:
    """Those of the active playbooks, then the rule notes that no active playbook holds."""
    rows = [{"playbook": book.name, **rule} for book, rule in playbooks.active_rules(ctx)]
    adopted = {row["id"] for row in rows}
    noted, total = memory.most_important(ctx, MOST_ITEMS + len(rows), ["playbook_rule"])
    loose = [note for note in noted if note.id not in adopted]

    def show(row: dict[str, Any] | notes.Note, longest: int) -> dict[str, Any]:
        if isinstance(row, notes.Note):
            row = {"id": row.id, "text": notes.body(ctx, row.seq)}
        return row | {"text": clip(row["text"], longest)}

    return Section([*rows, *loose], len(rows) + total - (len(noted) - len(loose)), show, per_turn=2)


def lessons(ctx: ReadContext, chosen: Filter | None) -> Section:
    top, total = memory.most_important(ctx, MOST_ITEMS, ["reflection", "observation"], chosen)

    def show(note: notes.Note, longest: int) -> Lesson:
        return memory.show(ctx, note, longest)

    return Section(top, total, show)


def _market(ctx: ReadContext, market_id: str, longest: int) -> dict[str, str]:
    return dict(work_queue.market_names(markets.require(ctx, market_id), longest))
