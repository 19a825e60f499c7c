"""The option that would let a file be read, written out as it should be typed for that file."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from trade_trace.core.errors import did_you_mean, nearest
from trade_trace.core.tables import usual_names
from trade_trace.core.tables.cells import BadCell, Column, Spelling, plain, read_cell
from trade_trace.core.tables.grids import is_data
from trade_trace.core.tables.matching import Matching, Reference
from trade_trace.core.tables.sources import numbered, printable, quoted

_ANY_SPELLING = Spelling({}, lambda option: {"point", "dmy"}, commas_part_cells=True)
_MOST_LEAVES = 200


def typed(options: Mapping[str, Any], option: str, name: str, value: Any) -> str:
    """The option as the caller gave it, with one more key."""
    given = options.get(option, {})
    if isinstance(value, dict):
        value = given.get(name, {}) | value
    return spelled(option, given | {name: value})


def spelled(option: str, value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    return f"`{option}`: {text}"


def leaves(record: Mapping[str, Any]) -> dict[str, Any]:
    """A record's plain values by their dotted paths."""

    def walk(value: Any, path: str, depth: int) -> Iterator[tuple[str, Any]]:
        if isinstance(value, dict) and depth < 4:
            for key, inner in value.items():
                yield from walk(inner, f"{path}.{key}" if depth else key, depth + 1)
        elif not isinstance(value, dict | list):
            yield path, value

    return dict(islice(walk(record, "", 0), _MOST_LEAVES))


def meaning(word: str, column: Column) -> str:
    if plain(word) == "-1" and "void" in column.choices:
        return "void"
    parts = re.findall("[a-z]+", word.lower())
    return next((part for part in parts if part in column.choices), "?")


def for_no_header(columns: Sequence[Column], cells: Sequence[str]) -> str:
    """Offers our columns, in order, each the next cell that suits it."""
    free: dict[str, Any] = numbered(cells)
    positions = {}
    for column in columns:
        if key := next((key for key, cell in free.items() if _suits(column, cell)), None):
            positions[column.name] = int(key)
            del free[key]
    return (
        "The file has no header. Give each column's position, counted from 1, such as "
        f"{spelled('columns', positions)}."
    )


def for_columns(
    matching: Matching,
    options: Mapping[str, Any],
    missing: Sequence[Column],
    sample: dict[str, Any],
) -> str:
    """Says which columns are not there, and offers the likeliest of the file's unused ones."""
    unused = {
        name: cell
        for name, cell in (dict.fromkeys(matching.ignored) | sample).items()
        if name and name not in matching.found.values() and name not in matching.named
        if name in sample or not any(path.startswith(f"{name}.") for path in sample)
    }
    shown = ", ".join(map(printable, islice(unused, 40)))
    said, columns, defaults, elsewhere = [], {}, {}, False
    for column in missing:
        for name in matching.unseen(column.name) or [column.header or column.name]:
            said.append(_absent(name, unused))
        if guess := _guess(column, matching.unseen(column.name), unused, sample):
            columns[column.name] = guess
            unused.pop(guess if isinstance(guess, str) else "", None)
        elif column.usually:
            defaults[column.name] = column.usually
        else:
            columns[column.name], elsewhere = "?", "join" not in options
    cures = [
        spelled(option, options.get(option, {}) | more)
        for option, more in (("columns", columns), ("defaults", defaults))
        if more
    ]
    said.append(f"Check `format`, or try {' with '.join(cures)}.")
    if elsewhere and (on := matching.found.get("market_id")):
        join = {"path": "questions.csv", "on": on.split(" + ") if " + " in on else on}
        said.append(f"If it is in another file, add {spelled('join', join)}.")
    return " ".join([*said, f"Unused columns: {shown}."] if shown else said)


def for_where(name: str, sample: Mapping[str, Any]) -> str:
    known = ", ".join(map(printable, islice(sample, 40)))
    return f"{_absent(name, sample)} The keys of `where` are the file's columns: {known}."


def _absent(name: Reference, names: Iterable[str]) -> str:
    if isinstance(name, int):
        return f"There is no column {name}."
    position = f" For a position, write {name} without quotes." if name.isdigit() else ""
    return f"No column is called {quoted(name)}.{position or did_you_mean(name, names)}"


def _guess(
    column: Column, slips: Sequence[Reference], unused: Mapping[str, Any], sample: Mapping[str, Any]
) -> str | list[str] | None:
    if slips:
        return nearest(str(slips[0]), unused) if len(slips) == 1 else None
    fitting = [name for name, cell in unused.items() if not plain(cell) or _suits(column, cell)]
    words = [
        name for name, cell in unused.items() if meaning(plain(cell), column) in column.choices
    ]
    if likely := usual_names.likely(column.name, fitting + words):
        return likely[0]
    if column.kind == "id":  # a match is known by its day and its teams
        is_time = Column("", "time")
        days = [name for name, cell in sample.items() if _suits(is_time, cell)][:1]
        return days + [name for name in fitting if not is_data([plain(unused[name])])][:2]
    filled = (name for name in fitting if plain(unused[name]))
    return next(filled, None) if column.kind in ("time", "probability") else None


def _suits(column: Column, cell: Any) -> bool:
    try:
        return read_cell(column, cell, _ANY_SPELLING) is not None
    except BadCell as problem:
        return problem.cure == "units"
