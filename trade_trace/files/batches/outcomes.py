"""The outcomes that a table states: one for each market, and never over the journal's own."""

from __future__ import annotations

from typing import NamedTuple

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.paging import first_few
from trade_trace.core.tables.reader import Row
from trade_trace.core.times import LATEST, Instant, format_time
from trade_trace.files.batches.batch import Batch
from trade_trace.journal import markets, resolution_add, resolutions, stamps
from trade_trace.journal.forecasting import kinds
from trade_trace.journal.markets import Market
from trade_trace.store.context import WriteContext

_WORDS = {
    "yes": ("yes", "y", "true", "1", "won", "win"),
    "no": ("no", "n", "false", "0", "lost", "loss"),
    "void": ("void", "voided", "cancelled", "canceled", "annulled", "ambiguous"),
    "split": ("split",),
    None: ("open", "pending", "unresolved"),
}
CHOICES = {word: outcome for outcome, words in _WORDS.items() for word in words}
STATUSES = {status: status for status in ("final", "provisional", "disputed")}

_BY_MARKET = """
SELECT market, min(outcome), min(resolved_at) FILTER (WHERE outcome IS NOT NULL),
       max(close_at), max(at), min(number)
FROM rows GROUP BY market HAVING count(outcome)
ORDER BY coalesce(min(resolved_at), max(close_at), max(at)), market
"""


class StatedOutcome(NamedTuple):
    market: str
    outcome: str
    resolved_at: Instant | None
    close_at: Instant | None
    last_row_at: Instant
    first_row: int

    def known_at(self, now: Instant) -> Instant:
        """With no stated time: the deadline, unless that would make a row late; else now."""
        if self.resolved_at is not None:
            return min(self.resolved_at, now)
        if self.close_at is not None and self.last_row_at < self.close_at < now:
            return self.close_at
        return max(now, self.last_row_at)


def only_final(row: Row) -> Row:
    """An exported table also shows outcomes that are still in doubt."""
    if row.values.pop("outcome_status", "final") != "final":
        row.values.pop("outcome", None)
    return row


def check(batch: Batch, column: str) -> None:
    """Refuses a table that gives one market two outcomes."""
    query = "SELECT market FROM rows GROUP BY market HAVING min(outcome) != max(outcome) LIMIT 1"
    if market := batch.db.execute(query).fetchone():
        (first, outcome), (second, other) = batch.db.execute(
            "SELECT min(number), outcome FROM rows WHERE market = ? AND outcome IS NOT NULL"
            " GROUP BY outcome ORDER BY 1 LIMIT 2",
            market,
        )
        raise batch.refuse(
            second,
            column,
            f"This says {other}, but row {first} says {outcome} for the same market, "
            f"{market[0]!r}. Correct one, or give each question and side its own market_id.",
        )


def record(batch: Batch, ctx: WriteContext) -> None:
    contradicted, ahead = Mentions(), Mentions()
    rows = batch.session.tracked("Resolving", batch.db.execute(_BY_MARKET), None)
    for stated in map(StatedOutcome._make, rows):
        market = markets.require(ctx, stated.market)
        stated = _as_stored(batch, ctx, market, stated)
        current = resolutions.in_force(ctx.db, market.id, LATEST)
        if current is not None and current.status != "provisional":
            if (current.outcome, current.status) != (stated.outcome, "final"):
                contradicted.add(stated.market)
            continue
        given = {"outcome": stated.outcome, "status": "final"}
        if stated.resolved_at is not None:
            given["resolved_at"] = format_time(stated.resolved_at)
            if stated.resolved_at > ctx.now:
                ahead.add(stated.market)
        known_at = max(stated.known_at(ctx.now), current.visible_at if current else -LATEST)
        try:
            resolution_add.record(ctx, market, given, stamps.stated("imported", known_at))
        except TradeTraceError as error:
            raise batch.with_row(stated.first_row, error) from None
        batch.outcomes_recorded += 1
    if contradicted.count:
        ctx.warn(
            f"The journal has another or a disputed outcome for {contradicted}, and keeps it. "
            "To correct one, use resolution.add."
        )
    if ahead.count:
        ctx.warn(f"resolved_at is in the future for {ahead}, so the outcome counts as known now.")


def _as_stored(
    batch: Batch, ctx: WriteContext, market: Market, stated: StatedOutcome
) -> StatedOutcome:
    if market.question_type in (None, "binary"):  # the table's own words were read already
        return stated
    try:
        outcome = kinds.of(market.question_type).read_outcome(ctx, market, stated.outcome, {})
    except TradeTraceError as error:
        raise batch.with_row(stated.first_row, error) from None
    return stated._replace(outcome=outcome)


class Mentions:
    """A count of markets, with the first few names."""

    MOST_NAMED = 3

    def __init__(self) -> None:
        self.count = 0
        self._names: list[str] = []

    def add(self, name: str) -> None:
        self.count += 1
        if self.count <= self.MOST_NAMED:
            self._names.append(repr(name))

    def __str__(self) -> str:
        return first_few(self._names, self.MOST_NAMED, self.count)
