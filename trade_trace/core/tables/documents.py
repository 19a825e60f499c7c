"""Records in JSON: an object a line, one array, or an array within an object.

The standard parser reads each record. Unlike the streaming ones it takes the NaN that Python
writes for a missing number, and keeps a 77-digit id exact.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count, islice
from typing import Any

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.limits import MAX_LINE_BYTES
from trade_trace.core.tables.grids import COMMENT_STARTS
from trade_trace.core.tables.sources import (
    TOO_LONG,
    Advance,
    Lines,
    Record,
    Sheet,
    Source,
    numbered,
    open_lines,
)

_JSON = json.JSONDecoder(parse_constant=lambda word: None if word == "NaN" else float(word))
_BLANK = re.compile(r"(?:[\s\ufeff]+|(?:#|//|```)[^\r\n]*)*+")
_ARRAY_OF_ROWS = re.compile(r"\[\s*[\[{\]]")
_NO_JSON = re.compile(_BLANK.pattern + r"[^{\[]")
_GLANCE = 1000
_MOST_ARRAYS = 20
_DEEPEST_ARRAY = 4


def sheets(source: Source, encoding: str) -> dict[str, Sheet]:
    """Nothing if it is not JSON. The file's own rows are called "", and inner arrays by key."""

    def sheet(read: Callable[[Lines], Iterator[Record]], key: str = "") -> Sheet:
        def records(advance: Advance | None) -> Iterator[Record]:
            with open_lines(source, encoding) as lines:
                yield from lines.reporting(read(lines), advance)

        names = [name for _, record in islice(records(None), 1) for name in record]
        return Sheet(replace(source, name=f"{source.name}/{key}".rstrip("/")), names, records)

    with open_lines(source, encoding) as lines:
        if _NO_JSON.match(lines.read(_GLANCE)):
            return {}
    with open_lines(source, encoding) as lines:
        scanner = _Scanner(lines)
        if scanner.peek() != "{":
            return {"": sheet(partial(_array, ""))} if scanner.at_array_of_rows() else {}
        found = {}
        with suppress(TradeTraceError):  # it may be too large for a row, and hold the rows
            is_one_line = scanner.skip_value()
            found[""] = _by_line if is_one_line else _objects
        if found and scanner.peek():
            return {"": sheet(found[""])}
    with open_lines(source, encoding) as lines:
        firsts = ((key, item) for key, row, item in _items(_Scanner(lines)) if row == 1)
        keys = list(islice((key for key, one in firsts if type(one) in (dict, list)), _MOST_ARRAYS))
    arrays = {key: sheet(partial(_array, key), key) for key in keys}
    return arrays | ({"": sheet(found.get("", _objects))} if found or not arrays else {})


def _by_line(lines: Lines) -> Iterator[Record]:
    for line in lines:
        lines.start_record()
        if not line.strip() or line.startswith(COMMENT_STARTS):
            continue
        try:
            record = _JSON.decode(line)
        except (ValueError, RecursionError) as error:
            problem = f"{_not_json(error)} Each line must be one whole object."
            raise lines.source.refuse(problem, lines.number) from None
        if not isinstance(record, dict):
            raise lines.source.refuse("Each line must be one JSON object.", lines.number)
        yield lines.number, record


def _objects(lines: Lines) -> Iterator[Record]:
    """One after another, each over several lines, as jq prints them."""
    scanner, rows = _Scanner(lines), count(1)
    while scanner.peek():
        yield _record(lines.source, next(rows), scanner.value())


def _array(key: str, lines: Lines) -> Iterator[Record]:
    scanner = _Scanner(lines)
    for found, row, item in _items(scanner):
        if found == key:
            yield _record(lines.source, row, item)
    if scanner.peek():
        raise scanner.refuse("This is not JSON (more follows its end). Keep one array in a file.")


def _record(source: Source, row: int, item: Any) -> Record:
    if not isinstance(item, dict | list):
        raise source.refuse("Each row must be a JSON object, or an array of cells.", row)
    return row, item if isinstance(item, dict) else numbered(item)


def _items(scanner: _Scanner, path: tuple[str, ...] = ()) -> Iterator[tuple[str, int, Any]]:
    """Each item of each array in the next value, with the array's dotted key and its place."""
    if scanner.peek() == "[":
        for row in scanner.members("]"):
            yield ".".join(path), row, scanner.value()
    elif scanner.peek() == "{" and len(path) < _DEEPEST_ARRAY:
        for _ in scanner.members("}"):
            key = str(scanner.value())
            scanner.take(":")
            yield from _items(scanner, (*path, key))
    else:
        scanner.value()


def _not_json(error: Exception) -> str:
    cause = getattr(error, "msg", "it is nested too deeply or a number is too long")
    return f"This is not JSON ({cause})."


class _Scanner:
    """Steps through JSON with the longest possible row always in view."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._text = ""
        self._at = 0
        self._ended = False

    def peek(self) -> str:
        """The next character that means something, or "" at the end."""
        while True:
            if blank := _BLANK.match(self._text, self._at):
                self._at = blank.end()
            if self._ended or len(self._text) - self._at > MAX_LINE_BYTES:
                return self._text[self._at : self._at + 1]
            more = self._lines.read(2 * MAX_LINE_BYTES)
            self._text, self._at, self._ended = self._text[self._at :] + more, 0, not more

    def at_array_of_rows(self) -> bool:
        return bool(_ARRAY_OF_ROWS.match(self._text, self._at))

    def take(self, marks: str) -> str:
        if not (mark := self.peek()) or mark not in marks:
            cause = f"{' or '.join(map(repr, marks))} is missing" if mark else "it is cut short"
            raise self.refuse(f"This is not JSON ({cause}).")
        self._at += 1
        return mark

    def members(self, end: str) -> Iterator[int]:
        """Stops before each member of the array or object that starts here."""
        self._at += 1
        for place in count(1):
            if self.peek() == end:
                self._at += 1
                return
            yield place
            if self.take("," + end) == end:
                return

    def value(self) -> Any:
        self.peek()
        start = self._at
        try:
            value, self._at = _JSON.raw_decode(self._text, start)
        except (ValueError, RecursionError) as error:
            self._at = getattr(error, "pos", start)
            stop = len(self._text) if str(error).startswith("Unterminated") else self._at
            is_cut = stop - start > MAX_LINE_BYTES
            raise self.refuse(TOO_LONG if is_cut else _not_json(error)) from None
        if self._at - start > MAX_LINE_BYTES:
            raise self.refuse(TOO_LONG)
        return value

    def skip_value(self) -> bool:
        """Whether it stood on one line."""
        start = self._at
        self.value()
        return self._text.find("\n", start, self._at) < 0

    def refuse(self, problem: str) -> TradeTraceError:
        line = self._lines.number + 1 - self._text.count("\n", self._at)
        return self._lines.source.refuse(problem, line)
