"""How each entry turned out: really if it moved a position, and else hypothetically."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.money import ONE, ZERO, optional_number, to_number
from trade_trace.core.times import DAY, LATEST, SECOND, Instant
from trade_trace.journal.entries import positions
from trade_trace.journal.entries.decisions import Decision
from trade_trace.journal.entries.fills import FILLS, MANUAL
from trade_trace.journal.entries.positions import FINAL_RESOLUTION, Position, Price
from trade_trace.journal.filters import Where
from trade_trace.scoring.pnl import counterfactual, payout, side_price
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import EntryOutcome, NoOutcomeReason, OutcomeBasis

HORIZON = DAY

_BOOK_SETTLED_AT = f"""coalesce(
    (SELECT at FROM book_prices INDEXED BY book_settlements WHERE book = x.book AND settles),
    {LATEST})"""
_ENTRIES = f"""
SELECT x.*,
    CASE WHEN x.type IN {FILLS} OR final.seq IS NOT NULL THEN NULL
    WHEN x.book != '' THEN (
        SELECT at || ' ' || price FROM book_prices
        WHERE book = x.book AND at >= min(x.visible_at + ?, {_BOOK_SETTLED_AT}) AND at <= ?
        ORDER BY at LIMIT 1)
    WHEN x.side IN ('long', 'short') THEN (
        SELECT captured_at || ' ' || mid FROM snapshots
        WHERE market_id = x.market_id AND captured_at >= x.visible_at + ? AND visible_at <= ?
            AND mid IS NOT NULL
        ORDER BY captured_at, seq LIMIT 1)
    END,
    (SELECT seq FROM decisions WHERE parent = x.seq AND visible_at <= ?),
    o.seq, o.visible_at, o.pnl, o.duration_seconds, o.exit_trigger,
    final.outcome, final.payout, earliest.visible_at,
    x.visible_at >= final.resolved_at OR (x.visible_at, x.seq) > (final.first_at, final.first_seq)
FROM decisions x JOIN records r USING (seq)
LEFT JOIN decision_outcomes o ON o.seq = (
    SELECT max(seq) FROM decision_outcomes WHERE decision = x.seq AND visible_at <= ?)
{FINAL_RESOLUTION}
"""
_WIDTH = len(Decision._fields)


class Reported(NamedTuple):
    seq: int
    visible_at: Instant
    pnl: str | None
    duration_seconds: float | None
    exit_trigger: str | None


class Outcome(NamedTuple):
    basis: OutcomeBasis
    pnl: Decimal | None  # None only where a reported outcome left it out
    known_at: Instant
    duration_seconds: float | None
    exit_trigger: str | None
    final_price: Decimal | None = None


class Result(NamedTuple):
    entry: Decision
    outcome: Outcome | None
    reason: NoOutcomeReason | None  # why there is no outcome
    position: Position | None  # the one that it moved
    child: int | None
    reported: Reported | None

    @property
    def hypothetical(self) -> bool:
        return self.entry.type not in FILLS

    @property
    def counted(self) -> bool:
        """A trade counts once: at its position's first fill, or else at the end of its chain."""
        return self.position.first_entry == self.entry.seq if self.position else not self.child

    @property
    def pnl(self) -> Decimal | None:
        return self.outcome.pnl if self.outcome else None

    def describe(self) -> EntryOutcome | None:
        if self.outcome is None:
            return None
        entry, outcome = self.entry, self.outcome
        shown: EntryOutcome = {
            "pnl": optional_number(outcome.pnl),
            "duration_seconds": outcome.duration_seconds,
            "exit_trigger": outcome.exit_trigger,
            "hypothetical": self.hypothetical,
            "basis": outcome.basis,
            "counted": self.counted,
        }
        if outcome.basis in ("resolution", "horizon") and entry.price and entry.price_basis:
            shown["entry_price"] = to_number(entry.price)
            shown["price_basis"] = entry.price_basis
        if outcome.final_price is not None:
            shown["final_price"] = to_number(outcome.final_price)
        return shown


class _Moved:
    """The positions of fills that are read in order, each kept only until its last fill."""

    def __init__(self, ctx: ReadContext, where: Where) -> None:
        self._ctx = ctx
        seqs = f"SELECT x.position FROM decisions x JOIN records r USING (seq) WHERE {where.sql}"
        self._unread = positions.select(ctx, Where(f"x.seq IN ({seqs})", where.params))
        self._read: dict[int, Position] = {}
        self._reached = 0

    def by(self, fill: Decision) -> Position | None:
        seq = fill.position or 0
        while self._reached < seq and (position := next(self._unread, None)):
            self._read[position.seq], self._reached = position, position.seq
        # An imported fill can follow its position's last one in the log.
        position = self._read.get(seq) or positions.get(self._ctx, seq)
        if position and position.last_entry == fill.seq:
            self._read.pop(seq, None)
        return position


def select(ctx: ReadContext, where: Where, horizon: int = HORIZON) -> Iterator[Result]:
    """Oldest first, in two queries. `where` is on `records r` and `decisions x`.

    What no resolution settles is judged at the first price that is `horizon` later, or more.
    """
    moved = _Moved(ctx, where)
    times = (horizon, ctx.now, horizon) + (ctx.now,) * (_ENTRIES.count("?") - 3)
    query = f"{_ENTRIES} WHERE {where.sql} ORDER BY x.seq"
    for row in ctx.db.execute(query, times + where.params):
        entry = Decision._make(row[:_WIDTH])
        later, child, *rest = row[_WIDTH:]
        reported = Reported(*rest[:5]) if rest[0] else None
        position = moved.by(entry) if entry.type in FILLS else None
        derived = _real(position) if position else _hypothetical(entry, rest[5:], later)
        found = _with_report(entry, derived, reported)
        if isinstance(found, Outcome):
            yield Result(entry, found, None, position, child, reported)
        else:
            yield Result(entry, None, found, position, child, reported)


def get(ctx: ReadContext, seq: int) -> Result:
    return next(select(ctx, Where("x.seq = ?", (seq,))))


def _real(position: Position) -> Outcome | NoOutcomeReason:
    if position.closed is None:
        return "open"
    at = position.closed[0]
    seconds = (at - position.opened_at) / SECOND
    return Outcome("position", position.holding.realized, at, seconds, position.exit_trigger)


def _hypothetical(entry: Decision, final: Any, later: str | None) -> Outcome | NoOutcomeReason:
    outcome, split, at, late = final
    if entry.book != MANUAL and entry.type == "SHADOW_OBSERVATION":
        return "open"  # until its desk reports the shadow book's own fills
    if entry.side is None or entry.price is None:
        return "no_side" if entry.side is None else "no_price"
    if late:
        return "late"
    if outcome:
        worth = payout(entry.side, outcome, Decimal(split) if split else None)
    elif later:
        at, price = Price.from_column(later)
        worth = side_price(entry.side, price)
    else:
        resolves = entry.side in ("yes", "no") and entry.book == MANUAL
        return "unresolved" if resolves else "no_later_price"
    quantity, fee = Decimal(entry.quantity or ONE), Decimal(entry.fees or ZERO)
    gain = counterfactual(entry.side, quantity, Decimal(entry.price), ZERO, worth)
    pnl = (-gain if entry.selling else gain) - fee
    seconds = (at - entry.visible_at) / SECOND
    if outcome:
        return Outcome("resolution", pnl, at, seconds, "settlement", worth)
    return Outcome("horizon", pnl, at, seconds, "horizon", worth)


def _with_report(
    entry: Decision, derived: Outcome | NoOutcomeReason, reported: Reported | None
) -> Outcome | NoOutcomeReason:
    """A report can name the trigger of what fills or a resolution show, but not overrule them."""
    if reported is None:
        return derived
    if isinstance(derived, Outcome) and (derived.basis != "horizon" or reported.pnl is None):
        return derived._replace(exit_trigger=reported.exit_trigger or derived.exit_trigger)
    return Outcome(
        "reported" if entry.book == MANUAL else "shadow_book",
        None if reported.pnl is None else Decimal(reported.pnl),
        reported.visible_at,
        reported.duration_seconds,
        reported.exit_trigger,
    )
