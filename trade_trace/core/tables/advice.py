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
from trade_trace.core.tables.matching import Matching, Reference
from trade_trace.core.tables.sources import numbered, printable, quoted

_ANY_SPELLING = Spelling({}, lambda option: {"point", "dmy"}, commas_part_cells=True)
_MOST_LEAVES = 200
_CLOCK = re.compile(r"\d\d?:\d\d[\d:.]*(?: ?[AP]M)?", re.IGNORECASE)


def typed(options: Mapping[str, Any], option: str, name: str, value: Any) -> str:
    """The option as the caller gave it, with one more key."""
    given = options.get(option, {})
    if isinstance(value, dict):
        value = given.get(name, {}) | value
    return spelled(option, given | {name: value})


def spelled(option: str, value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    return f"`{option}`: {text}"


def to_pass_over(options: Mapping[str, Any], name: str) -> str:
    """For a column that was read for its name alone, which the file may use for another thing."""
    if name in options.get("columns", ()):
        return ""
    return f" If the column holds something else, give {typed(options, 'columns', name, [])}."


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


def for_no_header(columns: Sequence[Column], cells: Sequence[Any]) -> str:
    """Offers our columns, in their usual order, each the next cell that suits it."""
    free: dict[str, Any] = numbered(cells)
    positions: dict[str, Any] = {}
    for column in sorted(columns, key=lambda one: (*usual_names.BAR, one.name).index(one.name)):
        if key := next((key for key, cell in free.items() if _suits(column, cell)), None):
            positions[column.name] = _with_clock(column, key, free, int)
            del free[key]
    return (
        "The file has no header. Give each column's position, counted from 1, such as "
        f"{spelled('columns', positions)}."
    )


def _with_clock(column: Column, key: str, cells: dict[str, Any], name: type = str) -> Any:
    """A date goes with the time of day in the next column, which this takes out of `cells`."""
    after = list(cells)[list(cells).index(key) + 1 :][:1]
    is_date = column.kind == "time" and ":" not in plain(cells[key])
    if is_date and after and _CLOCK.fullmatch(plain(cells[after[0]])):
        del cells[after[0]]
        return [name(key), name(after[0])]
    return name(key)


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
    said = [_absent(slip, unused) for column in missing for slip in matching.unseen(column.name)]
    if absent := [quoted(c.header or c.name) for c in missing if not matching.unseen(c.name)]:
        said.append(f"No column is called {' or '.join(absent)}.")
    columns: dict[str, Any] = {}
    defaults = {}
    for column in missing:
        if guess := _guess(column, matching, unused, sample):
            is_unused = isinstance(guess, str) and guess in unused
            columns[column.name] = _with_clock(column, guess, unused) if is_unused else guess
            unused.pop(guess if is_unused else "", None)
        elif column.usually:
            defaults[column.name] = column.usually
        else:
            columns[column.name] = "?"
    # A `side` that is offered as the decision holds buy and sell, so ours is still to be found.
    own = (name for name, header in matching.found.items() if header not in columns.values())
    stated = {*own, *columns, *defaults, *options.get("defaults", ())}
    columns |= _also_there([c for c in matching.columns if c.name not in stated], unused, stated)
    cures = [
        spelled(option, options.get(option, {}) | more)
        for option, more in (("columns", columns), ("defaults", defaults))
        if more
    ]
    lead = "Check `format`, or try" if "format" in options else "Try"
    said.append(f"{lead} {' with '.join(cures)}.")
    on = matching.found.get("market_id")
    if on and "?" in columns.values() and "join" not in options:
        join = {"path": "questions.csv", "on": on.split(" + ") if " + " in on else on}
        said.append(f"If it is in another file, add {spelled('join', join)}.")
    return " ".join(dict.fromkeys([*said, f"Unused columns: {shown}."] if shown else said))


def _also_there(columns: Sequence[Column], unused: dict[str, Any], had: set[str]) -> dict[str, Any]:
    """Those that a row could do without, but seldom does. One try should be enough."""
    more = {}
    for column in columns:
        if column.name in usual_names.SELDOM_SPARED and had.isdisjoint(
            usual_names.SELDOM_SPARED[column.name]
        ):
            fitting = [name for name, cell in unused.items() if _suits(column, cell)]
            for name in usual_names.likely(column.name, fitting)[:1]:
                more[column.name] = _with_clock(column, name, unused)
                del unused[name]
                had = had | {column.name}
    return more


def for_where(name: str, sample: Mapping[str, Any]) -> str:
    known = ", ".join(map(printable, islice(sample, 40)))
    return f"{_absent(name, sample)} The keys of `where` are the file's columns: {known}."


def _absent(name: Reference, names: Iterable[str]) -> str:
    if isinstance(name, int):
        return f"There is no column {name}."
    position = f" For a position, write {name} without quotes." if name.isdigit() else ""
    return f"No column is called {quoted(name)}.{position or did_you_mean(name, names)}"


def _guess(
    column: Column, matching: Matching, unused: Mapping[str, Any], sample: Mapping[str, Any]
) -> Any:
    """A figure is offered only by its name: any small number would pass for a probability."""
    if slips := matching.unseen(column.name):
        return nearest(str(slips[0]), unused) if len(slips) == 1 else None
    fitting = [name for name, cell in unused.items() if not plain(cell) or _suits(column, cell)]
    if column.kind == "choice":  # BUY_YES will do, and so will a `side` that holds buy
        fitting += [name for name, cell in sample.items() if meaning(plain(cell), column) != "?"]
    if likely := usual_names.likely(column.name, fitting):
        return likely[0]
    dates = [name for name, cell in sample.items() if _suits(Column("", "time"), cell)]
    if column.kind == "time":
        dates.sort(key=lambda name: not re.search("[-/:]", plain(sample[name])))
        return next((name for name in dates if name in unused), None)
    if column.kind == "id":  # a match is known by its day and its teams
        teams = [name for name in fitting if usual_names.TEAM.search(name)]
        return dates[:1] + teams[:2] if teams[1:] else None
    named = (name for name in fitting if usual_names.CHANCE.search(name))
    return next(named, None) if column.kind == "probability" else None


def _suits(column: Column, cell: Any) -> bool:
    try:
        return read_cell(column, cell, _ANY_SPELLING) is not None
    except BadCell as problem:
        return problem.cure == "units"
