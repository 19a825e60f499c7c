"""How each entry turned out: really if it moved a position, and else hypothetically."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.money import ONE, ZERO, optional_number, to_number
from trade_trace.core.times import DAY, LATEST, SECOND, Instant
from trade_trace.journal import resolutions
from trade_trace.journal.entries import decisions, positions, prices
from trade_trace.journal.entries.decisions import Decision
from trade_trace.journal.entries.fills import FILLS, MANUAL
from trade_trace.journal.entries.positions import Position
from trade_trace.scoring.late import is_late
from trade_trace.scoring.pnl import Outcome as MarketOutcome
from trade_trace.scoring.pnl import counterfactual, payout, side_price
from trade_trace.store import sql
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import IS_IN_FORCE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import EntryOutcome, NoOutcomeReason, OutcomeBasis

HORIZON = DAY
PATIENCE = 5  # a price that is more horizons late than this judges nothing
DERIVED = ("resolution", "horizon")

_BOOK_SETTLED_AT = f"""coalesce(
    (SELECT at FROM book_prices INDEXED BY book_settlements WHERE book = x.book AND settles),
    {LATEST})"""
_TOO_LATE = f"x.visible_at + {PATIENCE} * :horizon"
_PRICE_AT_HORIZON = prices.first_sql(
    f"market_id = x.market_id AND captured_at BETWEEN x.visible_at + :horizon AND {_TOO_LATE}"
)
_AWAITS_PRICE = f"x.type NOT IN {FILLS} AND s.status IS NOT 'final'"
_ENTRIES = f"""
SELECT x.*, {decisions.child_of("x")} AS child,
    coalesce(b.at, p.captured_at) AS later_at, coalesce(b.price, p.mid) AS later_price,
    p.bid AS later_bid, p.ask AS later_ask, p.timely,
    o.seq AS report, o.visible_at AS reported_at, o.pnl, o.duration_seconds,
    o.exit_trigger AS reported_trigger,
    s.status, s.outcome, s.payout, s.final_at, s.known_at, s.known_seq
FROM {{}} x
LEFT JOIN {View("decision_outcomes", IS_IN_FORCE)} o ON o.decision = x.seq
LEFT JOIN {resolutions.IN_FORCE} s ON s.market_id = x.market_id
LEFT JOIN book_prices b ON b.book = x.book AND b.at = CASE WHEN {_AWAITS_PRICE} AND x.book != ''
    THEN (SELECT min(at) FROM book_prices WHERE book = x.book AND at <= min(:now, {_TOO_LATE})
          AND at >= min(x.visible_at + :horizon, {_BOOK_SETTLED_AT})) END
LEFT JOIN prices p ON p.seq =
    CASE WHEN {_AWAITS_PRICE} AND x.book = '' AND x.side IN ('long', 'short')
    THEN {_PRICE_AT_HORIZON} END
ORDER BY x.seq
"""


class _Since(NamedTuple):
    """What has happened since an entry."""

    child: int | None
    later_at: Instant
    later_price: str | None
    later_bid: str | None
    later_ask: str | None
    timely: bool | None
    report: int | None
    reported_at: Instant
    pnl: str | None
    duration_seconds: float | None
    reported_trigger: str | None
    status: str | None
    outcome: MarketOutcome
    payout: str | None
    final_at: Instant
    known_at: Instant | None
    known_seq: int


class Reported(NamedTuple):
    seq: int
    visible_at: Instant
    pnl: str | None
    duration_seconds: float | None
    exit_trigger: str | None


class LaterPrice(NamedTuple):
    """The price at an entry's horizon. A desk's is as timely as the entry is."""

    at: Instant
    mid: str
    bid: str | None
    ask: str | None
    timely: bool | None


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
    later: LaterPrice | None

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

    @property
    def is_unsized(self) -> bool:
        """Whether `pnl` is that of one unit, for want of a quantity."""
        return bool(self.entry.quantity is None and self.outcome and self.outcome.basis in DERIVED)

    @property
    def return_pct(self) -> float | None:
        """Unlike a sum for one unit, this can be compared across assets."""
        entry, pnl = self.entry, self.pnl
        if pnl is None or not self.hypothetical or entry.price is None:
            return None
        if entry.quantity is None and not self.is_unsized:
            return None  # a reported sum, of an unknown size
        cost = Decimal(entry.price) * Decimal(entry.quantity or ONE)
        return float(f"{100 * pnl / cost:.9g}") + 0.0 if cost else None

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
        if (percent := self.return_pct) is not None:
            shown["return_pct"] = percent
        if outcome.basis in DERIVED and entry.price and entry.price_basis:
            shown["entry_price"] = to_number(entry.price)
            shown["price_basis"] = entry.price_basis
        if outcome.final_price is not None:
            shown["final_price"] = to_number(outcome.final_price)
        return shown


class _Moved:
    """The positions of fills that are read in order, each kept only until its last fill."""

    def __init__(self, ctx: ReadContext, entries: View) -> None:
        self._ctx = ctx
        moved = positions.among().where(f"seq IN (SELECT position FROM {entries})")
        self._unread = positions.select(ctx, moved._replace(params=entries.params))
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


def select(ctx: ReadContext, entries: View, horizon: int = HORIZON) -> Iterator[Result]:
    """Oldest first, in two queries. `entries` is a view of `decisions.VISIBLE`.

    What no resolution settles is judged at the first price from 1 to `PATIENCE` horizons later.
    """
    moved = _Moved(ctx, entries)
    rows = ctx.query(_ENTRIES.format(entries), entries, horizon=horizon)
    for entry, since in sql.read_pairs(Decision, _Since, rows):
        reported = _reported(since)
        position = moved.by(entry) if entry.type in FILLS else None
        derived = _real(position) if position else _hypothetical(entry, since)
        found = _with_report(entry, derived, reported)
        beside = position, since.child, reported, _later(since)
        if isinstance(found, Outcome):
            yield Result(entry, found, None, *beside)
        else:
            yield Result(entry, None, found, *beside)


def get(ctx: ReadContext, seq: int) -> Result:
    return next(select(ctx, decisions.VISIBLE.where("seq = :seq", seq=seq)))


def _reported(since: _Since) -> Reported | None:
    if since.report is None:
        return None
    told = since.pnl, since.duration_seconds, since.reported_trigger
    return Reported(since.report, since.reported_at, *told)


def _later(since: _Since) -> LaterPrice | None:
    if since.later_price is None:
        return None
    quote = since.later_price, since.later_bid, since.later_ask
    return LaterPrice(since.later_at, *quote, since.timely)


def _real(position: Position) -> Outcome | NoOutcomeReason:
    if position.closed is None:
        return "open"
    at = position.closed[0]
    seconds = (at - position.opened_at) / SECOND
    return Outcome("position", position.holding.realized, at, seconds, position.exit_trigger)


def _hypothetical(entry: Decision, since: _Since) -> Outcome | NoOutcomeReason:
    if entry.book != MANUAL and entry.type == "SHADOW_OBSERVATION":
        return "open"  # until its desk reports the shadow book's own fills
    if entry.side is None or entry.price is None:
        return "no_side" if entry.side is None else "no_price"
    if is_late(entry.visible_at, entry.seq, since.known_at, since.known_seq):
        return "late"
    if since.status == "final":
        split = Decimal(since.payout) if since.payout else None
        at, worth = since.final_at, payout(entry.side, since.outcome, split)
    elif since.later_price:
        at, worth = since.later_at, side_price(entry.side, Decimal(since.later_price))
    else:
        resolves = entry.side in ("yes", "no") and entry.book == MANUAL
        return "unresolved" if resolves else "no_later_price"
    quantity, fee = Decimal(entry.quantity or ONE), Decimal(entry.fees or ZERO)
    gain = counterfactual(entry.side, quantity, Decimal(entry.price), ZERO, worth)
    pnl = (-gain if entry.selling else gain) - fee
    seconds = (at - entry.visible_at) / SECOND
    if since.status == "final":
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
