"""What both imports share: rows that come inline or from a file, and the tally of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.money import to_decimal
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row, Table
from trade_trace.core.tables.totals import MoneyTotals
from trade_trace.core.times import Instant
from trade_trace.journal import markets, stamps
from trade_trace.journal.markets import Market
from trade_trace.store import given_tables
from trade_trace.store.context import WriteContext
from trade_trace.store.events import Event

LONGEST_LABEL = 200
LONGEST_SYMBOL = 500
_LARGEST_AMOUNT = 10**15
_IDS_SHOWN = 20
_NAMES_SHOWN = 10


class Given(NamedTuple):
    """One row. `refuse(field, problem)` builds an error that says where it stood."""

    values: Mapping[str, Any]
    refuse: Callable[[str, str], TradeTraceError]

    def amount(self, field: str, *, signed: bool = False) -> Decimal | None:
        if field not in self.values:
            return None
        amount = to_decimal(self.values[field])
        if amount < 0 and not signed:
            raise self.refuse(field, "cannot be negative: side and action give the direction.")
        if abs(amount) > _LARGEST_AMOUNT:
            raise self.refuse(field, f"passes the limit of {_LARGEST_AMOUNT:.0e}. Correct it.")
        return amount

    def conflict(self, field: str, problem: str, record_id: str | None) -> TradeTraceError:
        """`record_id` is the record in the way, unless the same call made it."""
        error = self.refuse(field, problem)
        details = {k: v for k, v in error.details["faults"][0].items() if k in ("field", "row")}
        if record_id:
            details["record_id"] = record_id
        return TradeTraceError("STATE_CONFLICT", error.message, **details)


def inline(values: Mapping[str, Any], prefix: str = "") -> Given:
    return Given(values, lambda field, problem: invalid(prefix + field, problem))


def choice(name: str, words: Sequence[str], **synonyms: str) -> Column:
    return Column(name, "choice", choices={word: word for word in words} | synonyms)


def _refuse(table: Table, row: Row, name: str, problem: str) -> TradeTraceError:
    return table.refuse(row, name, problem + table.cure(name, row.values.get(name)))


class Intake:
    """One import."""

    def __init__(self, ctx: WriteContext, request: Mapping[str, Any]) -> None:
        self.ctx = ctx
        self.request = request
        self.imported = 0
        self.skipped = 0
        self.table: Table | None = None
        self.totals = MoneyTotals()
        self._span: tuple[Instant, Instant] | None = None
        self._labels = stamps.from_request(ctx, request)
        self._ids: list[str] = []
        self._markets: dict[str, Market | None] = {}

    def rows_of_file(
        self, columns: Sequence[Column], keep: Callable[[Table, Row], bool] | None = None
    ) -> Iterator[Given]:
        self.table = table = given_tables.open_table(self.ctx.session, self.request, columns)
        for row in given_tables.rows(self.ctx.session, table):
            if keep is None or keep(table, row):
                yield Given(row.values, partial(_refuse, table, row))

    def add_to_totals(self, at: Instant) -> None:
        self._span = (min(at, *self._span), max(at, *self._span)) if self._span else (at, at)

    def market(self, given: Given) -> Market | None:
        """Evidence about a market that the journal never heard of is kept: it may be the fault."""
        name = given.values["market_id"]
        if name not in self._markets:
            self._markets[name] = markets.find(self.ctx, name)
        if self._markets[name] is None and markets.is_id(name):
            raise given.refuse("market_id", f"no market has the id {name}. Check record.list.")
        return self._markets[name]

    def keep(self, event_type: str, payload: Mapping[str, Any], at: Instant) -> Event:
        stamp = self._labels | stamps.stated("imported", min(at, self.ctx.now))
        event = self.ctx.emit(event_type, {**payload, **stamp, "stated_by": "caller"})
        self.imported += 1
        if len(self._ids) < _IDS_SHOWN:
            self._ids.append(event.id)
        return event

    def tally(self) -> Any:
        unknown = [name for name, market in self._markets.items() if market is None]
        tally: dict[str, Any] = {
            "imported": self.imported,
            "skipped": self.skipped,
            "ids": self._ids,
            "unknown_markets": unknown[:_NAMES_SHOWN],
            "ignored_columns": self.table.ignored if self.table else [],
            "stated_by": "caller",
        }
        if self.table and self.table.left_out:
            tally["left_out"] = dict(self.table.left_out)
        if self.ctx.session.dry_run and self._span:
            rows = self.imported + self.skipped
            tally["totals"] = self.totals.shown(rows, len(self._markets), *self._span)
        return tally
