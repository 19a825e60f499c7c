"""The cells of a table that cannot be read, gathered into one refusal with the cures."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from trade_trace.core.errors import TradeTraceError, all_invalid
from trade_trace.core.tables import zones
from trade_trace.core.tables.advice import leaves, meaning, spelled, to_pass_over, typed
from trade_trace.core.tables.cells import BadCell, Column, plain
from trade_trace.core.tables.fields import Field
from trade_trace.core.tables.grids import is_data
from trade_trace.core.tables.sources import Source, printable, quoted

_FEW = 8
_MOST_COLUMNS = 200


class Fault(NamedTuple):
    row: int
    field: Field
    cell: Any
    problem: BadCell | None  # None where a required cell is empty


class Faults:
    def __init__(self, source: Source, options: Mapping[str, Any]) -> None:
        self._source, self._options = source, options
        self._by_column: dict[str, dict[str, Fault]] = {}  # the first of each different cell
        self._contrast = _Contrast()

    def add(self, record: Mapping[str, Any], faults: Sequence[Fault]) -> None:
        self._contrast.add(record, is_good=not faults)
        for fault in faults:
            seen = self._by_column.setdefault(fault.field.column.name, {})
            if len(seen) < _FEW:
                seen.setdefault(plain(fault.cell).casefold(), fault)

    def refusal(self, *others: TradeTraceError) -> TradeTraceError:
        """Names the first fault of each column."""
        columns = [list(seen.values()) for seen in self._by_column.values()]
        at_fault = [key for faults in columns for key in faults[0].field.keys]
        where = self._contrast.where(at_fault)
        errors: list[TradeTraceError] = []
        for faults in columns:
            row, field, cell, problem = faults[0]
            name = field.column.name
            if problem is None:
                text = f"{name} is required. Fill it in, or remove the row."
            else:
                cells = [fault.cell for fault in faults if fault.problem]
                text = (
                    f"{quoted(cell)} {problem}{_cure(self._options, field.column, problem, cells)}"
                )
            if where and not errors and (problem is None or problem.cure != "units"):
                self._source.refuse_secrets(row, where)
                option = spelled("where", self._options.get("where", {}) | where)
                text += f" To leave such rows out, try {option}."
            errors.append(self._source.refuse(text, row, column=printable(field.label) or name))
        return all_invalid([error.details["faults"][0] for error in (*errors, *others)])


def _cure(
    options: Mapping[str, Any], column: Column, problem: BadCell, cells: Sequence[Any]
) -> str:
    """For cells of one column that cannot be read, of which `problem` is the first one's."""
    if problem.cure == "units":
        unit = "percent" if column.name.startswith("probab") or column.each else "cents"
        return (
            f" If the whole column is in {unit}, give {typed(options, 'units', column.name, unit)}."
        )
    if problem.cure == "values":
        meanings = {word: meaning(word, column) for word in map(_as_written, cells)}
        option = typed(options, "values", column.name, meanings)
        is_foreign = set(meanings.values()) == {"?"}
        other = to_pass_over(options, column.name) if is_foreign else ""
        return f" Say what each word means, as in {option}.{other}"
    zone = zones.LIKELY.get(plain(cells[0]).rpartition(" ")[2])
    return f' Or give `timezone`: "{zone}".' if problem.cure == "timezone" and zone else ""


def _as_written(cell: Any) -> str:
    return printable(cell if isinstance(cell, str) else json.dumps(cell))


class _Contrast:
    """Finds a column that tells the rows which can be read from those which cannot."""

    def __init__(self) -> None:
        self._values: dict[bool, dict[str, dict[str, None]]] = {True: {}, False: {}}

    def add(self, record: Mapping[str, Any], *, is_good: bool) -> None:
        columns = self._values[is_good]
        for name, cell in leaves(record).items():
            if name in columns or len(columns) < _MOST_COLUMNS:
                seen = columns.setdefault(name, {})
                if len(seen) <= _FEW:
                    seen[plain(cell)[:100]] = None

    def where(self, used: Iterable[str]) -> dict[str, list[str]]:
        """Of the other columns, the one with fewest words, and its good ones."""
        good, bad = self._values[True], self._values[False]
        telling = [
            (len(words) + len(bad[name]), not re.search("kind|type", name), name)
            for name, words in good.items()
            if name in bad and name not in used and not words.keys() & bad[name].keys()
            if all(0 < len(word) < 40 and not is_data([word]) for word in words)
            if max(len(words), len(bad[name])) <= _FEW
        ]
        return {name: list(good[name]) for *_, name in sorted(telling)[:1]}
