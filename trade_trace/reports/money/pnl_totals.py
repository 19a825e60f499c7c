"""Running totals of `report.pnl`, for each mode and currency: of the journal and of each actor."""

from __future__ import annotations

import json
from collections import Counter
from typing import NamedTuple

from trade_trace.core.times import Instant
from trade_trace.journal import records, resolutions
from trade_trace.journal.entries import decisions, positions, prices
from trade_trace.journal.entries.fills import FILLS
from trade_trace.reports.money import census
from trade_trace.reports.money.books import Whole
from trade_trace.reports.money.census import CensusKey
from trade_trace.reports.money.running import PositionGroup, RunningPnl
from trade_trace.store import checkpoints, folds
from trade_trace.store.checkpoints import Checkpoint
from trade_trace.store.context import ReadContext

_NAME = "pnl"
_BETWEEN = f"FROM {positions.OPENED} WHERE opened_at > :after AND opened_at <= :until"
_WITH_THEIR_BETS = f"""
WITH found AS (SELECT value AS seq FROM json_each(:open) UNION SELECT seq {_BETWEEN})
SELECT seq FROM found UNION SELECT x.seq FROM (
    SELECT DISTINCT market_id, bet FROM found CROSS JOIN {positions.OPENED} USING (seq)
    WHERE bet NOT NULL
) CROSS JOIN {positions.OPENED} x USING (market_id, bet)
"""
# A fill, an outcome and a price can each change the positions that lasted until its time. A price
# matters only to a long or a short, whose stop it may break. Each plus keeps SQLite off an index
# that would lead it through the whole table.
_CHANGED = f"""
SELECT x.seq FROM (
    SELECT market_id, book, min(visible_at) AS since, FALSE AS is_price FROM {decisions.VISIBLE}
    WHERE seq > :seq AND +type IN {FILLS} GROUP BY +market_id, +book
    UNION ALL SELECT r.market_id, '', min(s.known_at), FALSE
    FROM {records.VISIBLE} r CROSS JOIN {resolutions.ALL} s USING (market_id)
    WHERE r.kind = 'resolution' AND r.seq > :seq GROUP BY +r.market_id
    UNION ALL SELECT market_id, '', min(captured_at), TRUE FROM {prices.VISIBLE}
    WHERE seq > :seq AND captured_at <= :until GROUP BY +market_id
) c CROSS JOIN {{}} x ON x.market_id = c.market_id AND x.book = c.book AND x.flat_at >= c.since
WHERE +x.opened_at <= :until AND (x.side IN ('long', 'short') OR NOT c.is_price)
"""
_HIDDEN = f"SELECT 1 FROM {records.ALL} WHERE seq > :seq AND visible_at > :now AND +market_id != ''"


class BookKey(NamedTuple):
    """Whose trades, but for replayed ones."""

    mode: str
    currency: str
    actor: str | None = None

    def holds(self, kind: CensusKey) -> bool:
        is_own = self.actor in (None, kind.actor) and not kind.replay
        return is_own and (kind.mode, kind.currency) == (self.mode, self.currency)


def load(ctx: ReadContext, book: BookKey, counts: Counter[CensusKey]) -> Whole:
    if kept := _as_kept(book, counts):
        return RunningPnl.finish(*_PnlFold(ctx, kept).from_totals())
    return Whole()


def keep_up(ctx: ReadContext, most: int) -> None:
    """The books that are being traded in. It reads at most so many positions for each."""
    latest, _ = census.count(ctx, ctx.head.seq - most)
    counts = census.load(ctx) if latest else latest
    books = (
        BookKey(one.mode, one.currency, actor) for one in latest for actor in (None, ctx.actor)
    )
    for book in dict.fromkeys(_as_kept(book, counts) for book in books):
        if book:
            _PnlFold(ctx, book).catch_up(most)


def are_true(ctx: ReadContext) -> bool:
    """Whether every book's totals give what its rows do."""
    for name in checkpoints.names(ctx):
        kind, _, book = name.partition(" ")
        if kind == census.NAME and census.load(ctx) != census.count(ctx)[0]:
            return False
        if kind == _NAME:
            own = BookKey(*json.loads(book))
            both = _PnlFold(ctx, own).from_totals(), _PnlFold(ctx, own).afresh()
            kept, fresh = (RunningPnl.finish(*one).figures(filtered=False) for one in both)
            if kept != fresh:
                return False
    return True


def _as_kept(book: BookKey, counts: Counter[CensusKey]) -> BookKey | None:
    """None if it has no position. The only actor in a mode and currency shares the journal's."""
    everyone = book._replace(actor=None)
    actors = {kind.actor for kind in counts if everyone.holds(kind) and not kind.missed}
    if book.actor is None or actors == {book.actor}:
        return everyone if actors else None
    return book if book.actor in actors else None


class _PnlFold(folds.Fold[RunningPnl, PositionGroup]):
    """Its steps are measured in the positions of all books, so that an idle one keeps pace."""

    def __init__(self, ctx: ReadContext, book: BookKey) -> None:
        super().__init__(ctx, f"{_NAME} {json.dumps(book)}", settles=ctx.now - 1)
        own = "+origin != 'replay' AND coalesce(+actor_id = :actor, TRUE)"
        self._records = records.VISIBLE.where(own, actor=book.actor)
        self._opened = positions.OPENED.where(
            "mode = :mode AND currency = :currency", mode=book.mode, currency=book.currency
        )

    def _empty(self) -> RunningPnl:
        return RunningPnl()

    def _from_text(self, state: str) -> RunningPnl:
        return RunningPnl.from_text(state)

    def _is_spoiled(self, checkpoint: Checkpoint, totals: RunningPnl) -> bool:
        own, still_open = positions.among(self._records, self._opened), set(totals.open_positions)
        changed = self._ctx.query(_CHANGED.format(own), own, **checkpoint._asdict())
        return any(seq not in still_open for (seq,) in changed)

    def _time_of(self, totals: RunningPnl, place: int) -> Instant | None:
        query = f"SELECT opened_at {_BETWEEN} ORDER BY opened_at LIMIT 1 OFFSET {place - 1}"
        rows = self._ctx.query(query, after=totals.until, until=self._settles)
        return next((at for (at,) in rows), None)

    def _group(self, totals: RunningPnl, until: Instant) -> PositionGroup:
        chosen = {"open": json.dumps(totals.open_positions), "after": totals.until, "until": until}
        seqs = (seq for (seq,) in self._ctx.query(_WITH_THEIR_BETS, **chosen))
        opened = self._opened.where_among("seq", seqs)
        return PositionGroup.of(self._ctx, positions.among(self._records, opened))

    def _is_worth_keeping(self, totals: RunningPnl, group: PositionGroup) -> bool:
        """Every later record is looked at, in case it spoils them."""
        if self._base and self._ctx.head.seq - self._base.seq >= folds.WORTH_KEEPING:
            return True
        return self._time_of(totals, folds.WORTH_KEEPING) is not None

    def _keep(self) -> None:
        """A record dated a little ahead would later come into sight with no write to show it."""
        seq = self._base.seq if self._base else 0
        if self._ladder.has_new and not self._ctx.query(_HIDDEN, seq=seq).fetchone():
            super()._keep()
