"""Entries with their results, in the one mode and currency that a report can add up."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import groupby
from operator import itemgetter
from statistics import fmean
from sys import intern
from typing import Any, NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.core.times import SECOND, Instant
from trade_trace.journal import filters, records
from trade_trace.journal.entries import decisions, prices, results
from trade_trace.journal.entries.results import Result
from trade_trace.reports.common.figures import tidy
from trade_trace.reports.money.scope import Scope
from trade_trace.scoring.pnl import direction
from trade_trace.scoring.returns import Trade
from trade_trace.scoring.shadows import Exit, Shadow
from trade_trace.store.context import ReadContext

_IMPORTED = "SELECT seq FROM {} WHERE origin != 'live'"
_OWN_BOOKS = f"""
SELECT seq, bid, ask FROM {{}} JOIN {prices.VISIBLE} USING (seq)
WHERE type = 'SHADOW_OBSERVATION' AND coalesce(bid, ask) IS NOT NULL
"""


class EntryResult(NamedTuple):
    """The little of a `Result` that these reports use."""

    seq: int
    type: str
    governance: str
    is_asset: bool
    counted: bool
    hypothetical: bool
    pnl: Decimal | None
    unsized_pct: float | None
    known_at: Instant | None
    exit_trigger: str | None
    scored_in: int | None
    test: Trade | None
    shadow: Shadow | None
    shadow_imported: bool  # it or its exit was written long after the fact

    @classmethod
    def of(cls, result: Result, shadow: Shadow | None, *, imported: bool) -> "EntryResult":
        entry, outcome, position = result.entry, result.outcome, result.position
        return cls(
            entry.seq,
            intern(entry.type),
            intern(entry.governance),
            entry.is_priced_asset,
            result.counted,
            result.hypothetical,
            result.pnl,
            result.return_pct if result.is_unsized else None,
            outcome.known_at if outcome else None,
            outcome.exit_trigger if outcome else None,
            entry.scored_in,
            # A position opened when its outcome was known is no test of anything.
            position.as_trade() if position and not position.late else None,
            shadow,
            bool(shadow and (imported or (result.later and result.later.timely == 0))),
        )

    @property
    def id(self) -> str:
        return make_id("dec", self.seq)


class Entries:
    """Those that a request covers."""

    def __init__(self, ctx: ReadContext, request: Mapping[str, Any]) -> None:
        self.scope = Scope(ctx, request, decisions.VISIBLE)
        self._horizon = request.get("horizon_s", results.HORIZON // SECOND) * SECOND

    def count_imported(self) -> int:
        return self.scope.count("origin != 'live'")

    def may_have_shadows(self) -> bool:
        return self.scope.count("type = 'SHADOW_OBSERVATION' AND side IN ('long', 'short')") > 0

    def in_parts(self) -> Iterator[list[EntryResult]]:
        """Each part is later than the one before, and is in the log's order. One may be empty."""
        every, seqs = self.scope.query("SELECT visible_at, seq FROM {} ORDER BY 1"), list[int]()
        for _, of_one_time in groupby(every, itemgetter(0)):
            if len(seqs) >= filters.MARKETS_AT_ONCE:
                yield self._read(seqs)
                seqs = []
            seqs += (seq for _, seq in of_one_time)
        yield self._read(seqs)

    def _read(self, seqs: list[int]) -> list[EntryResult]:
        ctx, horizon = self.scope.ctx, self._horizon
        rows = records.labelled(decisions.VISIBLE.where_among("seq", seqs))
        imported = {seq for (seq,) in ctx.query(_IMPORTED.format(rows), rows)}
        books = {seq: (bid, ask) for seq, bid, ask in ctx.query(_OWN_BOOKS.format(rows), rows)}
        return [
            EntryResult.of(one, _shadow(one, books, horizon), imported=one.entry.seq in imported)
            for one in results.select(ctx, rows, horizon)
        ]


def in_percent(returns: Iterable[float | None]) -> dict[str, Any] | None:
    """One unit of one asset and one of another are not alike, and their returns are."""
    if not (known := [one for one in returns if one is not None]):
        return None
    spread = {"best_pct": max(known), "worst_pct": min(known)}
    return {"n": len(known), "mean_pct": tidy(fmean(known)), **spread}


def _shadow(
    result: Result, books: Mapping[int, tuple[str | None, str | None]], horizon: int
) -> Shadow | None:
    """An observation of a priced asset, as a trade that buys at the ask and sells at the bid."""
    entry, later = result.entry, result.later
    if entry.type != "SHADOW_OBSERVATION" or not (
        entry.side and entry.is_priced_asset and entry.price
    ):
        return None
    side = -direction(entry.side) if entry.selling else direction(entry.side)
    bid, ask = books.get(entry.seq, (None, None))
    if not (opening := Decimal((ask if side > 0 else bid) or entry.price)):
        return None
    left = None
    if later and later.at >= entry.visible_at + horizon:  # a desk's settlement can come sooner
        closing = Decimal((later.bid if side > 0 else later.ask) or later.mid)
        left = Exit(later.at, float(closing / opening - 1))
    return Shadow(entry.visible_at, intern(entry.market_id), side, left)
