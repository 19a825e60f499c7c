"""A table of bars, in any order of rows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from trade_trace.control.engine.bars import PRICE_FIELDS, Bar
from trade_trace.control.engine.desk import Desk
from trade_trace.control.incoming_bars import CLOCK_SKEW
from trade_trace.core.errors import invalid
from trade_trace.core.money import to_decimal
from trade_trace.core.tables import advice
from trade_trace.core.tables.cells import Column, Kind
from trade_trace.core.tables.reader import Row, Table
from trade_trace.core.tables.sources import fold
from trade_trace.core.tables.totals import MoneyTotals
from trade_trace.core.times import LATEST, SECOND, Instant
from trade_trace.store import given_tables
from trade_trace.store.context import Session

MAX_ROWS = 100_000


class BarFile:
    """`rows` has each bar with its row number, oldest first."""

    def __init__(self, session: Session, arguments: Mapping[str, Any], desk: Desk) -> None:
        price: Kind = "probability" if desk.settings.price_kind == "probability" else "number"
        columns = [
            *(Column(name, "time") for name in ("start", "ts", "event_at")),
            *(
                Column(name, price, required=name == "close", may_be_empty=True)
                for name in PRICE_FIELDS
            ),
            Column("volume", "number"),
        ]
        self._session = session
        self._table = given_tables.open_table(session, arguments, columns)
        self._bar_s: int | None = arguments.get("bar_s")
        if self._bar_s and (start := _vendors_start(self._table, arguments)):
            named = {**arguments.get("columns", {}), "start": start}
            self._table = given_tables.open_table(session, {**arguments, "columns": named}, columns)
            session.warn(
                f"{' with '.join(map(repr, start))} was read as each bar's opening time. If it is "
                f"the closing time, give {advice.typed(arguments, 'columns', 'ts', start)}."
            )
        self.rows = sorted(self._bars(), key=lambda row: row[1].ts)
        if desk.settings.clock == "journal" and self._last_is_forming(desk.state.now):
            self.rows.pop()
            self._table.left_out["not_closed"] += 1

    def refuse(self, row: int, column: str, fault: str) -> Exception:
        shown = "start" if column == "ts" and "ts" not in self._table.found else column
        return self._table.refuse(row, shown, f"{column} {fault}. No bar was stored.")

    def summary(self) -> Any:
        """What a reply says of the file."""
        summary: dict[str, Any] = {"ignored_columns": self._table.ignored}
        if self._table.left_out:
            summary["left_out"] = dict(self._table.left_out)
        if self._session.dry_run and self.rows:
            (_, first), (_, last) = self.rows[0], self.rows[-1]
            summary["totals"] = MoneyTotals().shown(len(self.rows), 1, first.ts, last.ts)
        return summary

    def _last_is_forming(self, now: Instant) -> bool:
        """An exchange's download ends with the bar that has opened and is yet to close."""
        times = [bar.ts for _, bar in self.rows[-2:]]
        opened_at = times[-1] - self._bar_s * SECOND if self._bar_s else times[0]
        return opened_at - CLOCK_SKEW <= now < times[-1] - CLOCK_SKEW

    def _bars(self) -> Iterator[tuple[int, Bar]]:
        table, count = self._table, 0
        for row in given_tables.rows(self._session, table):
            if row.values.keys().isdisjoint(PRICE_FIELDS):
                table.left_out["no_price"] += 1
                continue
            if "close" not in row.values:
                if "close" not in table.found:
                    raise table.lacking("close")
                raise table.refuse(
                    row, "close", "close is required. Fill it in, or remove the row."
                )
            if (count := count + 1) > MAX_ROWS:
                problem = f"The file passes the limit of {MAX_ROWS:,} bars. Send it in parts."
                raise table.refuse(row, None, problem)
            amounts: dict[str, Any] = {
                name: to_decimal(row.values[name])
                for name in (*PRICE_FIELDS, "volume")
                if name in row.values
            }
            yield row.number, Bar(self._ts(row), event_at=row.values.get("event_at"), **amounts)
        if not count:
            raise table.source.refuse("The file holds no bars.")

    def _ts(self, row: Row) -> Instant:
        if "ts" in row.values:
            return Instant(row.values["ts"])
        if "start" not in row.values:
            problem = "A bar needs ts, when it closed, or start, when it opened."
            if self._table.found.keys().isdisjoint(("ts", "start")):
                raise self._table.lacking("start", why=problem)
            raise self._table.refuse(row, None, f"{problem} Fill it in, or remove the row.")
        if self._bar_s is None:
            raise invalid(
                "bar_s",
                "is required, as the file gives opening times and a close is known only when "
                "its bar ends. Give a bar's length in seconds, such as 3600.",
            )
        return min(Instant(row.values["start"]) + self._bar_s * SECOND, LATEST)


def _vendors_start(table: Table, arguments: Mapping[str, Any]) -> list[str]:
    """The date, and any time beside it, in a file that has neither `ts` nor `start`."""
    unread = {fold(header): header for header in table.ignored}
    if {"ts", "start"} & {*table.found, *arguments.get("columns", ())} or "date" not in unread:
        return []
    return [unread[name] for name in ("date", "time") if name in unread]
