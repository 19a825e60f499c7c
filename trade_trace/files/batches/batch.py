"""A file's rows, held on disk between reading and writing so that memory stays flat."""

from __future__ import annotations

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

import orjson

from trade_trace.core import paging
from trade_trace.core.errors import TradeTraceError, all_invalid
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row, Table
from trade_trace.core.tables.sources import Source
from trade_trace.core.tables.totals import MoneyTotals
from trade_trace.core.times import Instant, format_time
from trade_trace.files.batches import labels
from trade_trace.journal import venue_names
from trade_trace.journal.snapshots import CLOCK_SKEW
from trade_trace.scoring import terms
from trade_trace.store import given_tables
from trade_trace.store.context import Session, WriteContext
from trade_trace.store.database import scratch

if TYPE_CHECKING:
    from trade_trace_contracts.models import ImportCommitOutput

_PREVIEW_ROWS = 5
_PREVIEW_ROW_BYTES = 1500

_ROWS = """
CREATE TABLE rows (
    number INTEGER, market TEXT, at INTEGER, close_at INTEGER, outcome TEXT, resolved_at INTEGER,
    body BLOB
)"""


class Batch:
    """`db` is a scratch database, which SQLite removes when it is closed."""

    def __init__(self, request: Mapping[str, Any], session: Session) -> None:
        self.request = request
        self.session = session
        self.db = sqlite3.connect("")
        self.db.execute(_ROWS)
        self.left_out: Counter[str] = Counter()
        self.totals = MoneyTotals()
        self.combined = 0
        self.markets_created = 0
        self.outcomes_recorded = 0
        self.answer: dict[str, Any] = {}  # what a format adds to the reply, and leads it with
        self._tables: list[Table] = []
        self._preview: list[dict[str, Any]] = []
        self._staged = 0
        self.known = 0
        self._dropped = 0
        self._newest_first = False

    def close(self) -> None:
        self.db.close()

    def read(self, columns: Sequence[Column], source: Source | None = None) -> Iterator[Row]:
        """The rows of the file, or of another table that came with it."""
        self._tables.append(given_tables.open_table(self.session, self.request, columns, source))
        return given_tables.rows(self.session, self.table)

    @property
    def table(self) -> Table:
        """The last that was read."""
        return self._tables[-1]

    def refuse(self, row: int, name: str | None, problem: str) -> TradeTraceError:
        """The error for a row of the last table that was read."""
        return self.table.refuse(row, name, problem)

    def with_row(
        self, row: int, error: TradeTraceError, values: Mapping[str, Any] | None = None
    ) -> TradeTraceError:
        """The journal's refusal, with the row that led to it and any option that would cure it."""
        if error.code == "VALIDATION_ERROR":
            faults = ((fault["field"], fault["message"]) for fault in error.details["faults"])
            named = (
                self.refuse(row, name, problem + self.table.cure(name, (values or {}).get(name)))
                for name, problem in faults
            )
            return all_invalid([one.details["faults"][0] for one in named])
        message = f"{self.table.source.name}, row {row}: {error.message}"
        if error.code == "NOT_FOUND" and error.details.get("field") == "symbol":
            message += self.table.cure("profile")
        return TradeTraceError(error.code, message, **error.details)

    def stage(self, rows: Iterable[Row], time_column: str) -> None:
        """Each row has `market_id`, and may have `close_at`, `outcome` and `resolved_at`."""
        records = self._checked(rows, time_column)
        self._staged = self.db.executemany(
            "INSERT INTO rows VALUES (?, ?, ?, ?, ?, ?, ?)", records
        ).rowcount

    def _checked(self, rows: Iterable[Row], time_column: str) -> Iterator[tuple[Any, ...]]:
        now = self.session.now()
        previous: Instant | None = None
        rises = falls = False
        for row in rows:
            values = labels.fill(row.values, self.request)
            at = values[time_column]
            if at > now + CLOCK_SKEW:
                problem = f"{format_time(at)} is in the future. Check its year and time zone."
                raise self.refuse(row.number, time_column, problem)
            if problem_text := labels.problem(values):
                raise self.refuse(row.number, "tags", problem_text)
            if previous is not None:
                rises, falls = rises or at > previous, falls or at < previous
            previous = at
            if self.session.dry_run and len(self._preview) < _PREVIEW_ROWS:
                self._preview.append(_shown(row, time_column))
            deadline = terms.deadline(values.get("close_at"), values.get("resolve_by"))
            outcome = deadline, values.get("outcome"), values.get("resolved_at")
            market = venue_names.standard(values["market_id"])
            yield row.number, market, at, *outcome, orjson.dumps(values)
        self._newest_first = falls and not rises

    def market_names(self) -> Iterator[str]:
        self.db.execute("CREATE INDEX IF NOT EXISTS rows_by_market ON rows (market, at)")
        return (name for (name,) in self.db.execute("SELECT DISTINCT market FROM rows"))

    def new_on_market(self, name: str) -> Iterator[tuple[int, dict[str, Any]]]:
        """The place in the batch, and the values, of each row that has not been skipped."""
        query = "SELECT rowid, body FROM rows WHERE market = ? AND body IS NOT NULL"
        rows = self.db.execute(f"{query} ORDER BY {self._order()}", (name,))
        return ((place, orjson.loads(body)) for place, body in rows)

    def row_number(self, place: int) -> int:
        query = "SELECT number FROM rows WHERE rowid = ?"
        return int(self.db.execute(query, (place,)).fetchone()[0])

    def skip(self, places: Sequence[int]) -> None:
        """The journal has these rows. Their outcomes may still be new."""
        self.db.executemany("UPDATE rows SET body = NULL WHERE rowid = ?", zip(places))
        self.known += len(places)

    def leave_out(self, reason: str, places: Sequence[int] | None = None) -> None:
        """Rows that turn out to have no place in the journal: by default, the one being written."""
        self.db.executemany("UPDATE rows SET body = NULL WHERE rowid = ?", zip(places or ()))
        count = 1 if places is None else len(places)
        self.left_out[reason] += count
        self._dropped += count

    def state_outcome(self, place: int, outcome: str | None, at: Instant | None) -> None:
        query = "UPDATE rows SET outcome = ?, resolved_at = ? WHERE rowid = ?"
        self.db.execute(query, (outcome, at, place))

    def move_rows(self, moves: Iterable[tuple[int, str]]) -> None:
        """Gives the row at each place another market. `moves` may still be reading the rows."""
        self.db.execute("CREATE TABLE moves (place INTEGER PRIMARY KEY, name TEXT)")
        for move in moves:
            self.db.execute("INSERT INTO moves VALUES (?, ?)", move)
        self.db.execute(
            "UPDATE rows SET market = name,"
            " body = json_set(CAST(body AS TEXT), '$.market_id', name)"
            " FROM moves WHERE rows.rowid = place"
        )

    @property
    def added(self) -> int:
        return self._staged - self.known - self._dropped

    def write_new_rows(self, record: Callable[[dict[str, Any]], object]) -> None:
        query = f"SELECT number, body FROM rows WHERE body IS NOT NULL ORDER BY {self._order()}"
        rows = self.session.tracked("Importing", self.db.execute(query), self.added)
        for number, body in rows:
            try:
                record(orjson.loads(body))
            except TradeTraceError as error:
                raise self.with_row(number, error, orjson.loads(body)) from None

    def rehearse(self, write: Callable[[Batch, WriteContext], None]) -> None:
        """Tries a first write on an empty scratch journal, so that a refusal creates none."""
        if self.session.dry_run or self.session.database.exists():
            return
        self.db.execute("SAVEPOINT rehearsal")
        with scratch() as db:
            write(self, WriteContext(self.session, db))
        self.db.execute("ROLLBACK TO rehearsal")
        self.markets_created = self.outcomes_recorded = 0

    def _order(self) -> str:
        """Oldest first. Rows with one time keep the file's order, seen from its oldest end."""
        return "at, number DESC, rowid" if self._newest_first else "at, rowid"

    def summary(self, format_name: str) -> ImportCommitOutput:
        summary: ImportCommitOutput = {
            **cast("ImportCommitOutput", self.answer),
            "format": format_name,
            "imported": self.added,
            "skipped": self.known,
            "left_out": dict(self.table.left_out + self.left_out),
            "markets_created": self.markets_created,
            "outcomes_recorded": self.outcomes_recorded,
            "columns": {ours: its for table in self._tables for ours, its in table.found.items()},
            "ignored_columns": self.table.ignored,
        }
        if self.combined:
            summary["combined"] = self.combined
        if self.session.dry_run:
            summary["preview"] = self._preview
            query = (
                "SELECT count(DISTINCT number), count(DISTINCT market), min(at), max(at) FROM rows"
            )
            summary["totals"] = self.totals.shown(*self.db.execute(query).fetchone())
        if not self._staged:
            self.session.warn(f"{self.table.source.name} has no rows to import.")
        return summary


def _shown(row: Row, time_column: str) -> dict[str, Any]:
    times = {
        name: format_time(value)
        for name, value in row.values.items()
        if name == time_column or name.endswith(("_at", "_by"))
    }
    shown: dict[str, Any] = paging.shorten(row.values | times, _PREVIEW_ROW_BYTES)
    return {"row": row.number} | shown
