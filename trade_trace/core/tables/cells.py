"""One cell into one value, by the kind of its column."""

from __future__ import annotations

import json
import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from typing import Any, Literal, TypeVar

from trade_trace.core.limits import KIB, MAX_LIST_ITEMS, MAX_TEXT_BYTES
from trade_trace.core.tables.dates import ORDERS, plain_time, time_readings
from trade_trace.core.tables.numbers import hundredth, is_bare, number_readings
from trade_trace.core.times import Instant, format_time

Kind = Literal["text", "id", "number", "probability", "time", "value", "choice", "list", "json"]
Option = Literal["decimal", "date_order"]
_Value = TypeVar("_Value", float, Instant)

# A spreadsheet runs a cell that starts like this, unless an apostrophe comes first. Text that has
# its own apostrophes there gets one more, so that reading can always take one away.
_FORMULA = re.compile(r"['\s]*[-=+@＝＋－＠\t\r\n]")

_NOTHING = {"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "nat", "none", "null", "<na>", "\\n"}
_ROUNDED_ID = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d+")
_WHOLE_ID = re.compile(r"\d{4,15}\.0")  # as pandas writes a column of ids that has a gap
_NUMPY_FLOAT = re.compile(r"np\.float64\(([^()]*)\)")
_LIST_SEPARATORS = ";|,"  # the first of these that a cell holds parts its items


@dataclass(frozen=True)
class Column:
    """A column that the caller wants, under the caller's name for it.

    Values come as: text, id: str; number, probability: float; time: Instant; list: list of str;
    json: any JSON value; choice: what `choices` gives for the word in lower case; value: a float,
    or a time as ISO text.
    `longest` bounds the characters of a text, an id or each item of a list. `header` is the
    file's name for the column, where that is known to differ.
    """

    name: str
    kind: Kind = "text"
    required: bool = False
    choices: Mapping[str, Any] = field(default_factory=dict)
    longest: int = MAX_TEXT_BYTES
    header: str = ""
    may_be_empty: bool = False  # a required column must be there, but its cells need not be filled
    # A file may use this name for something else, so a cell that does not fit is only a warning.
    tentative: bool = False
    # A json column may be spread over several, which `columns` gives as a list or an object. Its
    # value is then a dict of the filled cells, read as this kind, by header or by the object's key.
    each: Kind | None = None
    # In a row that has one of these earlier columns, it is not required, and a choice is any text.
    relaxed_by: tuple[str, ...] = ()
    or_name: Callable[[str], bool] | None = None  # which other words a choice keeps as written
    unit: str = ""  # "cents", where the format fixes that
    unit_of: str = ""  # another column, whose `units` hold for this one too
    usually: str = ""  # what an error offers for `defaults`, where the file has no such column


class BadCell(ValueError):
    """Its message follows the cell's value in a sentence: "is not a number"."""

    def __init__(self, problem: str, cure: Literal["values", "units", "timezone", ""] = "") -> None:
        super().__init__(problem)
        self.cure = cure  # the option that would let it be read


@dataclass(frozen=True)
class Spelling:
    """How a file writes numbers and dates: as the caller `stated`, else as the file shows."""

    stated: Mapping[str, Any]
    shown: Callable[[Option], set[str]]
    commas_part_cells: bool
    zone: tzinfo = UTC
    in_hundredths: bool = False
    negated: bool = False

    def choose(self, option: Option, text: str, readings: dict[str, _Value]) -> _Value:
        if stated := self.stated.get(option):
            if stated not in readings:
                raise BadCell(f"does not fit `{option}` {stated}. Correct the one or the other.")
            return readings[stated]
        values = set(readings.values())
        if len(values) > 1:
            ways = self.shown(option)
            is_bare = option == "decimal" and self.commas_part_cells and "," not in text
            if is_bare and "point" in ways:
                return readings["point"]  # a bare 2.125 between commas is no thousand
            values = {readings[way] for way in ways if way in readings}
        if len(values) == 1:
            return values.pop()
        show: Callable[[Any], str] = format_time if option == "date_order" else "{:.15g}".format
        cures = " or ".join(f"{way} for {show(value)}" for way, value in readings.items())
        raise BadCell(f"is ambiguous, and no other row settles it. Set `{option}`: {cures}.")


def ways_that_fit(option: Option, cells: Iterable[str]) -> set[str]:
    """The decimal marks or date orders that suit every cell that can be read at all."""
    read = number_readings if option == "decimal" else time_readings
    ways = {"point", "comma", *ORDERS}
    for cell in cells:
        if readings := read(cell):
            ways.intersection_update(readings)
    return ways


def guard(text: str) -> str:
    """The cell that a spreadsheet shows as text, and `read_cell` reads as `text`."""
    return f"'{text}" if _FORMULA.match(text) else text


def read_cell(column: Column, cell: Any, spelling: Spelling) -> Any:
    """The cell's value, or None if it is empty. Raises BadCell."""
    if cell is None:
        return None
    kind = column.kind
    if kind in ("text", "id"):
        return _text(cell.strip() if isinstance(cell, str) else cell, kind, column.longest) or None
    if isinstance(cell, str):
        cell = cell.strip()
        if len(cell) < 5 and cell.lower() in _NOTHING and cell.lower() not in column.choices:
            return None
    match kind:
        case "time":
            return _time(cell, spelling)
        case "probability":
            return _probability(cell, spelling)
        case "number" if column.choices and str(cell).lower() in column.choices:
            return column.choices[str(cell).lower()]
        case "number":
            return 0 - _number(cell, spelling) if spelling.negated else _number(cell, spelling)
        case "value":
            is_date = not number_readings(str(cell)) and time_readings(str(cell), spelling.zone)
            return format_time(_time(cell, spelling)) if is_date else _number(cell, spelling)
        case "choice":
            return _choice(cell, column)
        case "list":
            return _list(cell, column.longest) or None
        case _:
            return _json(cell)


def plain(cell: Any) -> str:
    """One spelling for cells that say the same, such as 7, 7.0 and "7", to compare them by."""
    text = cell.strip() if isinstance(cell, str) else "" if cell is None else json.dumps(cell)
    return text[:-2] if text.endswith(".0") and text[:-2].lstrip("-").isdigit() else text


def loosely(cell: Any) -> str:
    """The same for words that look alike, whatever their case, width or final full stop."""
    return unicodedata.normalize("NFKC", plain(cell)).casefold().removesuffix(".")


def _text(cell: Any, kind: Kind = "text", longest: int = MAX_TEXT_BYTES) -> str:
    text = cell if isinstance(cell, str) else _spelled(cell)
    try:
        size = len(text.encode())
    except UnicodeError:
        raise BadCell("holds half of a surrogate pair. Remove that character.") from None
    if size > MAX_TEXT_BYTES:
        raise BadCell(f"passes the limit of {MAX_TEXT_BYTES // KIB} KiB for a text. Shorten it.")
    if len(text) > longest:
        raise BadCell(f"passes the limit of {longest} characters. Shorten it.")
    if kind == "id" and _ROUNDED_ID.fullmatch(text):
        raise BadCell("is a long id that was rounded as a number. Save the column as text.")
    if kind == "id" and text.endswith(".0") and _WHOLE_ID.fullmatch(text):
        return text.removesuffix(".0")
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def _spelled(cell: Any) -> str:
    if isinstance(cell, dict | list):
        raise BadCell("is not text. Give one plain value.")
    return json.dumps(cell).removesuffix(".0")


def _number(cell: Any, spelling: Spelling, most: float = math.inf) -> float:
    if type(cell) is float:
        number = hundredth(cell) if spelling.in_hundredths else cell
    elif readings := number_readings(str(cell)):
        if spelling.in_hundredths and is_bare(str(cell)):
            readings = {mark: hundredth(value) for mark, value in readings.items()}
        # `1.000` cannot be a thousand where a thousand is out of range.
        possible = {mark: value for mark, value in readings.items() if value <= most}
        number = spelling.choose("decimal", str(cell), possible or readings)
    else:
        raise BadCell("is not a number. Write one like 0.62, 62% or 1250.")
    if not math.isfinite(number):
        raise BadCell("is too large. Write a finite number.")
    return number


def _probability(cell: Any, spelling: Spelling) -> float:
    number = _number(cell, spelling, most=1)
    if 0 <= number <= 1:
        return number
    if 1 < number <= 100 and not spelling.in_hundredths:
        hint = f"For a percentage write {number / 100:g} or {number:g}%."
        raise BadCell(f"is not between 0 and 1. {hint}", "units")
    raise BadCell("is not between 0 and 1.")


def _time(cell: Any, spelling: Spelling) -> Instant:
    if (instant := plain_time(str(cell), spelling.zone)) is not None:
        return instant
    if readings := time_readings(str(cell), spelling.zone):
        return spelling.choose("date_order", str(cell), readings)
    raise BadCell(
        "is not a whole date in a known zone. Write one like 2026-03-02 or 2026-03-02T14:30+01:00.",
        "timezone",
    )


def _choice(cell: Any, column: Column) -> Any:
    word, choices = _text(cell).lower().removesuffix(".0"), column.choices
    if word in choices:
        return choices[word]
    if (joined := re.sub("[ -]", "_", word)) in choices:
        return choices[joined]
    if column.or_name and isinstance(cell, str) and column.or_name(cell):
        return cell
    raise BadCell(f"is not one of {', '.join(choices)}.", "values")


def _list(cell: Any, longest: int) -> list[str]:
    if isinstance(cell, str) and cell.startswith("[") and cell.endswith("]"):
        cell = _literal_list(cell)
    items = cell if isinstance(cell, list) else _split_list(_text(cell))
    if len(items) > MAX_LIST_ITEMS:
        raise BadCell(f"passes the limit of {MAX_LIST_ITEMS} items in a list. Shorten it.")
    texts = (_text(item, longest=longest).strip() for item in items if item is not None)
    return list(dict.fromkeys(filter(None, texts)))


def _split_list(text: str) -> list[str]:
    return next((text.split(mark) for mark in _LIST_SEPARATORS if mark in text), [text])


def _literal_list(text: str) -> Any:
    """A list written as JSON or as Python prints it; else the words between the brackets."""
    from ast import literal_eval

    _text(text)
    for parse in (json.loads, literal_eval):
        try:
            items = parse(text)
            if isinstance(items, list) and all(isinstance(x, str | int | None) for x in items):
                return items
        except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            continue
    return text[1:-1]


def _json(cell: Any) -> Any:
    """Or the same as Python prints it, which is what a data frame saves."""
    if not isinstance(cell, str):
        return cell
    with suppress(ValueError, RecursionError):
        return json.loads(cell)
    from ast import literal_eval

    with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        if cell.startswith(("[", "{")) and len(cell) <= MAX_TEXT_BYTES:
            return json.loads(json.dumps(literal_eval(_NUMPY_FLOAT.sub(r"\1", cell))))
    raise BadCell('is not JSON. Write it like {"price": 0.62}.')
