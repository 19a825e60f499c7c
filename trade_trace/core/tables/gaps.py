"""What a table lacks, and what in it went unread: each said with the option that would mend it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.tables import advice, grids, usual_names
from trade_trace.core.tables.cells import Column, plain
from trade_trace.core.tables.doubts import Doubts
from trade_trace.core.tables.matching import Matching
from trade_trace.core.tables.sources import Record, Sheet, numbered, quoted

_ROWS_SAMPLED = 20


class Gaps:
    """`records` reads the table afresh, before `where`."""

    def __init__(
        self,
        sheet: Sheet,
        matching: Matching,
        options: Mapping[str, Any],
        records: Callable[[], Iterator[Record]],
    ) -> None:
        self._sheet, self._matching, self._options = sheet, matching, options
        self._records = records
        self._defaulted = {name for name, cell in options.get("defaults", {}).items() if cell}

    def missing(self) -> list[Column]:
        """A column that was named in `columns` must be there too: a typing slip would lose it."""
        return [
            column
            for column in self._matching.columns
            if self._matching.unseen(column.name)
            or (column.required and not any(map(self._has, (column.name, *column.relaxed_by))))
        ]

    def require_columns(self, *, of_rows: bool = True) -> None:
        for name in self._matching.unseen_in_where():
            problem = advice.for_where(name, self._sample)
            raise self._sheet.source.refuse(problem, self._sheet.header_row)
        if of_rows and (missing := self.missing()):
            raise self.lacking(*(column.name for column in missing))

    def lacking(self, *names: str, why: str = "") -> TradeTraceError:
        """The error for columns that the caller needs and the file has not."""
        ours, sheet = self._matching.columns, self._sheet
        if not self._matching.found and (cells := self._first_row_if_no_header()):
            shown = [one for one in ours if one.name in names or one.name in usual_names.BAR]
            return sheet.source.refuse(advice.for_no_header(shown, cells), sheet.header_row)
        missing = [column for column in ours if column.name in names]
        problem = advice.for_columns(self._matching, self._options, missing, self._sample)
        return sheet.source.refuse(f"{why} {problem}".strip(), sheet.header_row)

    def _first_row_if_no_header(self) -> list[Any]:
        names = self._sheet.names
        if not self._sheet.header_row:  # in JSON, a row may be an array of cells
            return list(self._sample.values()) if names == list(numbered(names)) else []
        return names if 2 * sum(grids.is_data([name]) for name in names) >= len(names) else []

    def cure(self, name: str, value: Any = None) -> str:
        """What may follow a refusal of our column: an option that would give it another value."""
        column = next((one for one in self._matching.columns if one.name == name), None)
        if column is None:
            return ""
        if name == "price" and isinstance(value, float) and value > 1:
            return self._cure_of_price(value)
        if self._has(name):
            is_read = name == "side" and name in self._matching.found
            return advice.to_pass_over(self._options, name) if is_read else ""
        unused = [key for key in self._sample if key not in self._matching.found.values()]
        for header in usual_names.likely(name, unused)[:1]:
            return f" Try {self._typed('columns', name, header)}."
        usually = column.usually or usual_names.DEFAULTS.get(name)
        return f" Try {self._typed('defaults', name, usually)}." if usually else ""

    def _cure_of_price(self, price: float) -> str:
        """Above 1, it is in cents or is that of a stock, a coin or the like."""
        cents = f" For cents, give {self._typed('units', 'price', 'cents')}." * (price <= 100)
        is_asked = any(one.name == "profile" for one in self._matching.columns)
        if not is_asked or self._has("profile") or (cents and self._has("side")):
            return cents
        return f"{cents} For a priced asset, give {self._typed('defaults', 'profile', 'equity')}."

    def no_row_passes(self) -> str:
        cells = {name: self._sample.get(name) for name in self._matching.where}
        self._sheet.source.refuse_secrets(1, cells)
        return f"No row passes `where`. The first has {quoted(cells)}."

    def unread(self) -> Iterator[str]:
        """A warning for each ignored column that would have changed the figures."""
        ours, ignored = {c.name: c for c in self._matching.columns}, self._matching.ignored
        for name in filter(ours.__contains__, usual_names.MATTER):
            if self._matching.given.get(name) == []:
                continue
            read = None if name in self._matching.lent else self._matching.found.get(name)
            instead = usual_names.MATTER_UNLESS.get(name, ())
            is_given = read or name in self._defaulted or any(map(self._has, instead))
            is_summed = read and name in ("fees", "fee")
            for header in usual_names.likely(name, ignored)[: int(not is_given or bool(is_summed))]:
                ignored.remove(header)
                option = self._typed(
                    "columns", name, [*read.split(" + "), header] if read else header
                )
                yield f"The column {header!r} was not read. If it holds {name}, give {option}."
        for header in ignored:
            stem = usual_names.stem(header)
            if stem in ("timezone", "tz") and "timezone" not in self._options:
                yield f"{header!r} was not read. Times with no zone are UTC, or in `timezone`."
            if stem == "side" and (market := self._market_of_forecasts()):
                option = self._typed("columns", "market_id", [*market.split(" + "), header])
                yield (
                    f"The column {header!r} was not read, and each probability is taken for that "
                    f"of YES. If it is that of the row's side, make each side a question: {option}."
                )

    def doubtful(self) -> Iterator[str]:
        """Once the whole table has been read."""
        kept = self._matching.kept(self._records(), None)
        yield from Doubts(self._matching, self._options, kept)
        if self._sheet.restarts:
            yield (
                f"The header comes again in row {min(self._sheet.restarts)}, as where files were "
                "joined. A row that two of them share counts twice: if they overlap, import each "
                "on its own."
            )

    def _market_of_forecasts(self) -> str | None:
        found = self._matching.found
        return found.get("market_id") if "probability" in found else None

    def _has(self, name: str) -> bool:
        return name in self._matching.found or name in self._defaulted

    def _typed(self, option: str, name: str, value: Any) -> str:
        return advice.typed(self._options, option, name, value)

    @cached_property
    def _sample(self) -> dict[str, Any]:
        """The first filled cell of each column, for advice to go by."""
        sample: dict[str, Any] = {}
        with suppress(TradeTraceError):  # a later row's fault can wait
            for _, record in islice(self._records(), _ROWS_SAMPLED):
                cells = advice.leaves(record).items()
                sample |= {name: cell for name, cell in cells if not plain(sample.get(name))}
        self._sheet.source.refuse_secrets(self._sheet.header_row or 1, list(sample))
        return sample or dict.fromkeys(self._sheet.names)
