"""Which of a file's columns holds each of the caller's, and what stands in for a missing one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from trade_trace.core.errors import did_you_mean, invalid
from trade_trace.core.tables.cells import BadCell, Column, Spelling, read_cell
from trade_trace.core.tables.records import fold
from trade_trace.core.tables.sources import Source, printable, quoted

_MOST_NAMES_SHOWN = 40


class Matching:
    def __init__(
        self, source: Source, columns: Sequence[Column], options: Mapping[str, Any]
    ) -> None:
        self._source = source
        self._columns = columns
        self._renamed: Mapping[str, str] = options.get("columns", {})
        self._layouts: dict[tuple[str, ...], list[tuple[Column, str | None]]] = {}
        self._check_names("columns", self._renamed)
        self._check_names("defaults", options.get("defaults", {}))
        self.defaults = _read_defaults(columns, options)
        self.found: dict[str, str] = {}
        self.ignored: list[str] = []
        self.wanted: dict[str, list[Column]] = {}  # by the folded name to look for
        for column in columns:
            self.wanted.setdefault(fold(self._name_sought(column)), []).append(column)

    def _name_sought(self, column: Column) -> str:
        return self._renamed.get(column.name, column.header or column.name)

    def _check_names(self, option: str, names: Iterable[str]) -> None:
        ours = [column.name for column in self._columns]
        for name in names:
            if name not in ours:
                raise invalid(
                    option,
                    f"This format has no column {quoted(name)}.{did_you_mean(name, ours)} Write "
                    f"our name for it as the key. Ours are {', '.join(ours)}.",
                    allowed=ours,
                )

    def layout(self, keys: tuple[str, ...], row: int) -> list[tuple[Column, str | None]]:
        """Each column with the key that holds it in a record with these keys, if one does."""
        if keys not in self._layouts:
            if len(self._layouts) > 64:
                self._layouts.clear()
            matched = self._match(keys, row)
            self.found.update({name: printable(key) for name, key in matched.items()})
            self._layouts[keys] = [
                (column, matched.get(column.name))
                for column in self._columns
                if column.required or column.name in matched
            ]
        return self._layouts[keys]

    def _match(self, keys: tuple[str, ...], row: int) -> dict[str, str]:
        self._source.refuse_secrets(row, dict.fromkeys(keys, "a value"))
        matched: dict[str, str] = {}
        for key in keys:
            columns = self.wanted.get(fold(key), [])
            for column in columns:
                if column.name in matched:
                    both = f"{quoted(matched[column.name])} and {quoted(key)}"
                    problem = f"Both {both} could be {column.name}. Rename or remove one."
                    raise self._source.refuse(problem, row)
                matched[column.name] = key
            if key and not columns and len(self.ignored) < _MOST_NAMES_SHOWN:
                self.ignored = list(dict.fromkeys([*self.ignored, printable(key)]))
        return matched

    def _lacks(self, column: Column) -> bool:
        """A column that was named in `columns` must be there too: a typing slip would lose it."""
        is_needed = column.required and column.name not in self.defaults
        return column.name not in self.found and (is_needed or column.name in self._renamed)

    def lacks_required(self) -> bool:
        return any(self._lacks(column) for column in self._columns if column.required)

    def require_columns(self, row: int | None) -> None:
        faults = []
        for column in filter(self._lacks, self._columns):
            sought = self._name_sought(column)
            problem = f"No column is called {quoted(sought)}.{did_you_mean(sought, self.ignored)}"
            faults.append(problem)
        if faults:
            unused = f" Unused columns: {', '.join(self.ignored)}." if self.ignored else ""
            cure = (
                'Check `format`, match the names with `columns`, as {"ours": "the file\'s"}, '
                "or give every row one value with `defaults`."
            )
            raise self._source.refuse(f"{' '.join(faults)} {cure}{unused}", row)


def _read_defaults(columns: Sequence[Column], options: Mapping[str, Any]) -> dict[str, Any]:
    cells = options.get("defaults", {})
    spelling = Spelling(options, lambda option: set(), commas_part_cells=True)
    values = {}
    for column in columns:
        try:
            value = read_cell(column, cells.get(column.name), spelling)
        except BadCell as problem:
            message = f"{quoted(cells[column.name])} {problem}"
            raise invalid(f"defaults.{column.name}", message) from None
        if value is not None:
            values[column.name] = value
    return values
