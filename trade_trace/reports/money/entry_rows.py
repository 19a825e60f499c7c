"""Entries with their results, in the one mode and currency that a report can add up."""

from collections.abc import Mapping
from decimal import Decimal
from sys import intern
from typing import Any, NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.core.times import Instant
from trade_trace.journal.entries import decisions, results
from trade_trace.journal.entries.results import Result
from trade_trace.reports.money.scope import Scope
from trade_trace.scoring.returns import Trade
from trade_trace.store.context import ReadContext


class EntryResult(NamedTuple):
    """The little of a `Result` that these reports use, so that they can keep every one."""

    seq: int
    type: str
    governance: str
    counted: bool
    hypothetical: bool
    pnl: Decimal | None
    known_at: Instant | None
    exit_trigger: str | None
    scored_in: int | None
    test: Trade | None

    @classmethod
    def of(cls, result: Result) -> "EntryResult":
        entry, outcome, position = result.entry, result.outcome, result.position
        return cls(
            entry.seq,
            intern(entry.type),
            intern(entry.governance),
            result.counted,
            result.hypothetical,
            result.pnl,
            outcome.known_at if outcome else None,
            outcome.exit_trigger if outcome else None,
            entry.scored_in,
            # A position opened when its outcome was known is no test of anything.
            position.as_trade() if position and not position.late else None,
        )

    @property
    def id(self) -> str:
        return make_id("dec", self.seq)


class EntryResults(NamedTuple):
    """`covered` has the fields by which a reply says what it covers and leaves out."""

    results: list[EntryResult]
    imported: int
    covered: dict[str, Any]


def load(ctx: ReadContext, request: Mapping[str, Any]) -> EntryResults:
    """Oldest first."""
    scope = Scope(ctx, request, decisions.VISIBLE)
    imported = scope.count("origin != 'live'")
    covered = {"mode": scope.mode, "currency": scope.currency, "elsewhere": scope.elsewhere()}
    return EntryResults(
        list(map(EntryResult.of, results.select(ctx, scope.rows))), imported, covered
    )
