"""Where a table's bytes come from, and its lines of text within the limits."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.limits import MAX_LINE_BYTES, MAX_TABLE_BYTES, MIB
from trade_trace.core.secrets import refuse_secrets

_LONGEST_QUOTE = 60
_UNDECODED = re.compile("[\ud800-\udfff]")
_ZIP_SIGNATURE = "PK\x03\x04"


@dataclass(frozen=True)
class Source:
    """Bytes that can be read from the start more than once: a file, or a member of a zip."""

    name: str
    size: int
    open: Callable[[], IO[bytes]]
    field: str = "path"  # the argument that errors blame

    def refuse(self, problem: str, row: int | None = None, **more: Any) -> TradeTraceError:
        if row is None:
            return invalid(self.field, f"{self.name}: {problem}", **more)
        column = f", column {more['column']!r}" if "column" in more else ""
        return invalid(self.field, f"{self.name}, row {row}{column}: {problem}", row=row, **more)

    def refuse_secrets(self, row: int, value: Any, name: str = "", key: str | None = None) -> None:
        """`name` is the caller's name for the value's column, and `key` the file's."""
        try:
            refuse_secrets(value, name)
        except RecursionError:
            raise self.refuse("The row is nested too deeply. Flatten it.", row) from None
        except TradeTraceError as error:
            where = {"column": printable(key)} if key else {}
            message = f"{self.name}, row {row}: {error.message}"
            raise TradeTraceError(error.code, message, **error.details, row=row, **where) from None


def printable(text: str) -> str:
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return short.encode(errors="replace").decode()


def quoted(cell: Any) -> str:
    """A short piece of a cell, for an error."""
    return repr(printable(cell)) if isinstance(cell, str) else printable(repr(cell))


def file_source(path: str | Path, field: str = "path") -> Source:
    try:
        file = Path(path).expanduser().absolute()
        size = file.stat().st_size
    except FileNotFoundError:
        raise invalid(field, f"There is no file at {file}. Check the path.") from None
    except (OSError, ValueError, RuntimeError) as error:
        raise invalid(field, f"The file cannot be opened: {error}.") from None
    if not file.is_file():
        raise invalid(field, f"{file} is a folder, pipe or device. Name a file.")
    return Source(file.name, size, lambda: file.open("rb"), field)


class Lines:
    """A source's lines, counted. A record may span several, but all together have one limit."""

    def __init__(self, source: Source, text: io.TextIOWrapper[IO[bytes]]) -> None:
        self.source = source
        self.number = 0
        self._text = text
        self._record_bytes = 0

    @property
    def bytes_read(self) -> int:
        return self._text.buffer.tell()

    def start_record(self) -> int:
        """Begin a new record, and return the number of its first line."""
        self._record_bytes = 0
        return self.number + 1

    def __iter__(self) -> Lines:
        return self

    def __next__(self) -> str:
        try:
            line = self._text.readline(MAX_LINE_BYTES + 3)
        except UnicodeError:
            raise self._not_text(self.number + 1) from None
        if not line:
            raise StopIteration
        self.number += 1
        if self.number == 1 and line.startswith(_ZIP_SIGNATURE):
            raise self.source.refuse("This is a workbook or a zip. Save the sheet as CSV.")
        if "\0" in line or (not line.isascii() and _UNDECODED.search(line)):
            raise self._not_text(self.number)
        self._record_bytes += len(line.rstrip("\r\n").encode())
        if self._record_bytes > MAX_LINE_BYTES:
            problem = f"The row passes the limit of {MAX_LINE_BYTES // MIB} MiB. Shorten it."
            raise self.source.refuse(problem, self.number)
        return line.removeprefix("\ufeff")

    def _not_text(self, row: int) -> TradeTraceError:
        return self.source.refuse(
            f"This is not {self._text.encoding} text. Save the file as UTF-8, or name its "
            "`encoding`: Excel writes cp1252 for CSV and utf-16 for Unicode text.",
            row,
        )


@contextmanager
def open_lines(source: Source, encoding: str) -> Iterator[Lines]:
    if source.size > MAX_TABLE_BYTES:
        limit = MAX_TABLE_BYTES // (1024 * MIB)
        raise source.refuse(f"The file passes the limit of {limit} GiB. Import it in parts.")
    try:
        stream = source.open()
    except OSError as error:
        raise source.refuse(f"The file cannot be opened: {error.strerror}.") from None
    with stream:
        try:
            # Bad bytes are let through as surrogates so that the error can name their line.
            text = io.TextIOWrapper(stream, encoding, errors="surrogateescape", newline="")
        except (LookupError, ValueError):
            cure = "Try utf-8, utf-16 or cp1252."
            raise invalid("encoding", f"No text encoding is called {encoding!r}. {cure}") from None
        yield Lines(source, text)
