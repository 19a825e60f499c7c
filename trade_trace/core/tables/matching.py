"""Which of a file's columns holds each of the caller's, and what stands in for a missing one."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from trade_trace.core.errors import did_you_mean, invalid
from trade_trace.core.tables import usual_names, zones
from trade_trace.core.tables.cells import BadCell, Column, Spelling, loosely, read_cell
from trade_trace.core.tables.grids import Sought
from trade_trace.core.tables.sources import Record, Source, fold, printable, quoted

Reference = str | int  # a header, a dotted path, or a position from 1

_MOST_NAMES_SHOWN = 40
_NOTES_BY_KIND = {
    "number": usual_names.CENTS,
    "probability": usual_names.CENTS | usual_names.PERCENT,
    "time": set(map(str.lower, zones.WORDS)),
}


class Match(NamedTuple):
    column: Column
    keys: tuple[str, ...]  # several are joined; none, for a required column that is not there
    tentative: bool = False  # a cell that does not fit is passed over
    is_lent: bool = False  # and with no warning, as `columns` gives it another use


def references(options: Mapping[str, Any]) -> dict[str, list[Reference]]:
    given = options.get("columns", {})
    return {name: _listed(one) for name, one in given.items()}


def _listed(given: Any) -> list[Reference]:
    if isinstance(given, dict):
        return list(given.values())
    return given if isinstance(given, list) else [given]


def sought(columns: Iterable[Column], options: Mapping[str, Any]) -> Sought:
    given = references(options)
    named = [one for c in columns for one in given.get(c.name, [c.header or c.name])]
    names = [one for one in (*named, *options.get("where", ())) if isinstance(one, str)]
    paths = [one for many in given.values() for one in many if isinstance(one, str)]
    heads = [path.partition(".")[0] for path in paths]
    return Sought(
        frozenset(map(fold, names + heads)) - {""},
        frozenset(one for one in named if isinstance(one, int)),
    )


def with_paths(records: Iterable[Record], names: Iterable[Any]) -> Iterator[Record]:
    """Gives each record a cell for each dotted path among the names that leads somewhere."""
    paths = {name: name.split(".") for name in names if isinstance(name, str) and "." in name}
    if not paths:
        return iter(records)

    def add(record: dict[str, Any]) -> dict[str, Any]:
        for path, steps in paths.items():
            with suppress(LookupError, TypeError, ValueError, RecursionError):
                value: Any = record
                for step in () if path in record else steps:
                    value = json.loads(value) if isinstance(value, str) else value
                    value = value[int(step) if isinstance(value, list) else step]
                record.setdefault(path, value)
        return record

    return ((number, add(record)) for number, record in records)


def keys_called(name: str, keys: Sequence[str]) -> list[str]:
    """Case, spaces and punctuation count only where they tell two columns apart."""
    folded = fold(name)
    return [key for key in keys if key == name] or [key for key in keys if fold(key) == folded]


class Matching:
    def __init__(
        self, source: Source, columns: Sequence[Column], options: Mapping[str, Any]
    ) -> None:
        _check_options(options, columns)
        self._source = source
        self.columns = columns
        self.given = references(options)
        self.where = {
            name: {loosely(cell) for cell in cells}
            for name, cells in options.get("where", {}).items()
        }
        self.named = [*(one for many in self.given.values() for one in many), *self.where]
        self.found: dict[str, str] = {}  # the caller's name -> the file's
        self.lent: set[str] = set()  # ours, whose namesake in the file has another use
        self._seen: set[Reference] = set()
        self._used: set[str] = set()
        self._keys: dict[str, None] = {}

    @property
    def ignored(self) -> list[str]:
        """The first of the file's columns that nobody asked for."""
        unused = (printable(key) for key in self._keys if key and key not in self._used)
        return list(dict.fromkeys(unused))[:_MOST_NAMES_SHOWN]

    def unseen(self, name: str) -> list[Reference]:
        """What `columns` gives for our column, and no record has had."""
        return [one for one in self.given.get(name, ()) if one not in self._seen]

    def unseen_in_where(self) -> list[str]:
        return [name for name in self.where if name not in self._seen]

    def kept(self, records: Iterable[Record], left_out: Counter[str] | None) -> Iterator[Record]:
        """Those that pass `where`. The rest are counted."""
        shape: tuple[str, ...] | None = None
        for number, record in records:
            if shape != tuple(record):
                keys = self.where_keys(shape := tuple(record), number)
            cells = (loosely(record.get(key) if key else None) for key in keys)
            if all(map(set.__contains__, self.where.values(), cells)):
                yield number, record
            elif left_out is not None:
                left_out["where"] += 1

    def where_keys(self, keys: Sequence[str], row: int) -> list[str | None]:
        return [self.key_of(name, keys, row, "the one in `where`") for name in self.where]

    def match(self, keys: Sequence[str], row: int) -> list[Match]:
        """The columns of a record with these keys, and the required ones that it lacks."""
        self._source.refuse_secrets(row, dict.fromkeys(keys, "a value"))
        if len(self._keys) < 10 * _MOST_NAMES_SHOWN:
            self._keys |= dict.fromkeys(keys)
        given = {
            name: tuple(self.key_of(one, keys, row, name) for one in many)
            for name, many in self.given.items()
        }
        taken = {key for many in given.values() for key in many}
        by_name: dict[str, list[str]] = {}
        for key in keys:
            by_name.setdefault(fold(key), []).append(key)
        matches = []
        for column in self.columns:
            if column.name in given:
                held = given[column.name]
                match = Match(column, tuple(key or "" for key in held) if any(held) else ())
            else:
                exact = by_name.get(fold(column.header or column.name))
                own = exact or _noted(column, keys, taken)
                if column.tentative:
                    own = [key for key in own if key not in taken][:1]
                # With {"decision": "side"}, the file's side holds buy and sell, and is not ours.
                is_lent = column.kind == "choice" and not taken.isdisjoint(own)
                self.lent |= {column.name} if is_lent else set()
                only = self._only(own, row, column.name)
                is_guess = column.tentative or not (exact or column.required)
                match = Match(column, (only,) if only else (), is_guess or is_lent, is_lent)
            if match.keys:
                self.found[column.name] = " + ".join(map(printable, filter(None, match.keys)))
                self._used.update(match.keys)
            if match.keys or column.required:
                matches.append(match)
        return matches

    def key_of(self, reference: Reference, keys: Sequence[str], row: int, use: str) -> str | None:
        if isinstance(reference, int):
            key = keys[reference - 1] if reference <= len(keys) else None
        else:
            key = self._only(keys_called(reference, keys), row, use)
        if key is not None:
            self._seen.add(reference)
            self._used |= {key, key.partition(".")[0]} if key == reference else {key}
        return key

    def _only(self, keys: Sequence[str], row: int, use: str) -> str | None:
        if len(keys) > 1:
            cure = "Rename one, or choose one in `columns` by its exact name or its position."
            problem = f"Both {quoted(keys[0])} and {quoted(keys[1])} could be {use}. {cure}"
            raise self._source.refuse(problem, row)
        return keys[0] if keys else None


def _noted(column: Column, keys: Sequence[str], taken: set[str | None]) -> list[str]:
    """The key that is our name and then a unit or zone, such as `fees_cents`."""
    notes, name = _NOTES_BY_KIND.get(column.kind, set()), fold(column.header or column.name)
    return [
        key
        for key in (keys if notes else ())
        if fold(key).startswith(name) and key not in taken and usual_names.stem(key) == name
        if notes.intersection(usual_names.words(key))
    ][:1]


def _check_options(options: Mapping[str, Any], columns: Sequence[Column]) -> None:
    for option in ("columns", "defaults", "values", "units"):
        _check_names(option, options.get(option, ()), columns)
    for column in columns:
        name, kind = column.name, column.each or column.kind
        if name in options.get("units", ()) and kind not in ("number", "probability"):
            raise invalid("units", f"{name} is not a number, so it has no unit.")
        if options.get("units", {}).get(name) == "negative" and kind != "number":
            raise invalid("units", f"{name} is a probability, so it cannot be negative.")
        given = options.get("columns", {}).get(name)
        if isinstance(given, dict) and not (given and column.each):
            raise invalid(
                f"columns.{name}", "takes a header, a path, a position or a list of those."
            )
        if isinstance(given, list) and len(given) > 1 and column.kind == "probability":
            raise invalid(f"columns.{name}", "is one figure, so it takes one column.")


def _check_names(option: str, names: Iterable[str], columns: Sequence[Column]) -> None:
    ours = [column.name for column in columns]
    for name in names:
        if name not in ours:
            raise invalid(
                option,
                f"This format has no column {quoted(name)}.{did_you_mean(name, ours)} Write "
                f"our name for it as the key. Ours are {', '.join(ours)}.",
                allowed=ours,
            )


def read_defaults(
    columns: Sequence[Column], options: Mapping[str, Any], spelling: Spelling
) -> dict[str, Any]:
    cells = options.get("defaults", {})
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
