"""`report.pnl`."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from trade_trace.core.times import EARLIEST, LATEST, parse_time
from trade_trace.journal import filters
from trade_trace.journal.entries import decisions, positions
from trade_trace.reports.common.figures import plural
from trade_trace.reports.money import census, pnl_totals, profit
from trade_trace.reports.money.books import PnlSums, Whole
from trade_trace.reports.money.exposure import total_cost
from trade_trace.reports.money.pnl_totals import BookKey
from trade_trace.reports.money.scan import Scan
from trade_trace.reports.money.scope import Scope
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportPnlInput, ReportPnlOutput


def report_pnl(request: ReportPnlInput, ctx: ReadContext) -> ReportPnlOutput:
    chosen = request.get("filter", {})
    if request.keys() & {"group_by", "concern_id"} or not filters.has_totals(chosen):
        return _scanned(request, ctx)
    scope, counts = Scope(ctx, request, positions.OPENED), census.load(ctx)
    book = BookKey(scope.mode, scope.currency, chosen.get("actor_id"))
    missed = sum(count for kind, count in counts.items() if kind.missed and book.holds(kind))
    scope.others = Counter()
    for kind, count in counts.items():
        if book.actor in (None, kind.actor) and not (kind.missed or book.holds(kind)):
            scope.others[kind.mode, kind.currency, kind.replay] += count
    finding = _finding(scope, pnl_totals.load(ctx, book, counts), missed, filtered=bool(chosen))
    reply: ReportPnlOutput = scope.reply(*finding, [], repr)
    return reply


def _scanned(request: ReportPnlInput, ctx: ReadContext) -> ReportPnlOutput:
    """The way for any request, and the oracle of the running totals."""
    missed = Scope(ctx, request, decisions.VISIBLE).count("type = 'MISSED'")
    # The period chooses gains and losses by their own time, not by their position's.
    chosen: dict[str, Any] = dict(request.get("filter", {}))
    since = parse_time(chosen.pop("since")) if "since" in chosen else EARLIEST
    until = parse_time(chosen.pop("until")) if "until" in chosen else LATEST
    scope = Scope(ctx, {**request, "filter": chosen}, positions.OPENED)
    books = Scan(scope, request.get("group_by", ""), since, until)
    finding = _finding(scope, books.whole, missed, filtered=bool(request.get("filter")))
    reply: ReportPnlOutput = scope.reply(*finding, books.groups(), books.item)
    return reply


def _finding(
    scope: Scope, whole: Whole, missed: int, *, filtered: bool
) -> tuple[str, dict[str, Any]]:
    fields = whole.figures(filtered=filtered)
    luck = profit.sentence(fields["profit"], whole.tally.realized)
    return _summary(scope, whole, filtered=filtered) + luck, fields | {"missed": missed}


def _where_the_trades_are(scope: Scope, *, filtered: bool) -> str:
    matching = " that match the filter" if filtered else ""
    none = f"no {scope.mode} trades in {scope.currency}{matching}"
    other = next((one for one in scope.elsewhere() if not one["replay"]), None)
    if other is None:
        return f"There are {none}."
    return (
        f"For your trades, call again with mode {other['mode']} and currency "
        f"{other['currency']}. These figures are empty, as there are {none}."
    )


def _unclaimed(scope: Scope, tally: PnlSums) -> str:
    """Polymarket's history has no row for a loser that its owner never claimed."""
    if scope.mode != "actual" or not tally.unmarked:
        return ""
    held = Scope(scope.ctx, scope.request, positions.OPEN)
    on_venue = {name for name, market in held.markets().items() if market.source == "polymarket"}
    imported = positions.select(scope.ctx, held.rows.where("origin = 'imported'"))
    doubtful = [one for one in imported if one.market_id in on_venue and one.mark is None]
    if not doubtful:
        return ""
    net_cash = scope.money(tally.realized - total_cost(doubtful))
    return (
        f" That may flatter, as an unclaimed loser on Polymarket looks open: less the cost of "
        f"{plural(len(doubtful), 'such position')}, the net cash is {net_cash}. Give the outcomes "
        "of those that have ended with resolution.add."
    )


def _summary(scope: Scope, whole: Whole, *, filtered: bool) -> str:
    tally = whole.tally
    if tally == PnlSums():
        return _where_the_trades_are(scope, filtered=filtered)
    won = f"{tally.wins:,} of {plural(tally.closed, 'closed position')} won"
    late = f" {whole.late:,} opened when the outcome was already known." if whole.late else ""
    return (
        f"Realized {scope.money(tally.realized)} after fees on {scope.mode} trades, with "
        f"{won if tally.closed else 'no position closed'} and {tally.open:,} still open.{late}"
        f"{'' if filtered else _unclaimed(scope, tally)}"
    )
