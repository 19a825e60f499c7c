"""Where a table's bytes come from, and its lines of text within the limits."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.limits import MAX_LINE_BYTES, MAX_TABLE_BYTES, MIB
from trade_trace.core.secrets import refuse_secrets

TOO_LONG = f"The row passes the limit of {MAX_LINE_BYTES // MIB} MiB. Shorten it."
_LONGEST_QUOTE = 60
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")

# A row's number, and its cells by the file's own column names.
Record = tuple[int, dict[str, Any]]
Advance = Callable[[int], None]  # is given the bytes read since its last call


@dataclass(frozen=True)
class Source:
    """Bytes that can be read from the start more than once: a file, or a member of a zip."""

    name: str
    size: int
    open: Callable[[], IO[bytes]]
    field: str = "path"  # the argument that errors blame
    part: str = ""  # which of its tables is meant: a member, a sheet or a JSON key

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


@dataclass(frozen=True)
class Sheet:
    """One table of a file. Each call of `records` reads it afresh."""

    source: Source
    names: list[str]  # the header, or else the keys of the first record
    records: Callable[[Advance | None], Iterator[Record]]
    header_row: int | None = None  # JSON has none, and shows its columns only as it goes
    commas_part_cells: bool = True
    restarts: Collection[int] = ()  # the rows read so far that repeat the header


def numbered(cells: Iterable[Any]) -> dict[str, Any]:
    """Where there is no header, the columns are called 1, 2, 3 and so on."""
    return {str(position): cell for position, cell in enumerate(cells, 1)}


def fold(name: str) -> str:
    """What is left of a name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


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

    def reporting(self, records: Iterator[Record], advance: Advance | None) -> Iterator[Record]:
        reported = 0
        for count, record in enumerate(records):
            if advance and count % 256 == 0:
                advance(self._text.buffer.tell() - reported)
                reported = self._text.buffer.tell()
            yield record

    def read(self, size: int) -> str:
        """So many characters, for a file whose records are not lines."""
        try:
            text = self._text.read(size)
        except UnicodeError:
            raise self._not_text(self.number + 1) from None
        if bad := _NOT_TEXT.search(text):
            raise self._not_text(self.number + 1 + text.count("\n", 0, bad.start()))
        self.number += text.count("\n")
        return text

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
        if "\0" in line or (not line.isascii() and _NOT_TEXT.search(line)):
            raise self._not_text(self.number)
        self._record_bytes += len(line.rstrip("\r\n").encode())
        if self._record_bytes > MAX_LINE_BYTES:
            raise self.source.refuse(TOO_LONG, self.number)
        return line.removeprefix("\ufeff")

    def _not_text(self, row: int) -> TradeTraceError:
        return self.source.refuse(
            f"This is not {self._text.encoding} text. Save the file as UTF-8, or name its "
            "`encoding`: Excel writes cp1252 for CSV and utf-16 for Unicode text.",
            row,
        )


def require_within_limit(source: Source, size: int) -> None:
    if size > MAX_TABLE_BYTES:
        limit = MAX_TABLE_BYTES // (1024 * MIB)
        raise source.refuse(f"The file passes the limit of {limit} GiB. Import it in parts.")


def open_bytes(source: Source) -> IO[bytes]:
    require_within_limit(source, source.size)
    try:
        return source.open()
    except OSError as error:
        raise source.refuse(f"The file cannot be opened: {error.strerror}.") from None


@contextmanager
def open_lines(source: Source, encoding: str) -> Iterator[Lines]:
    with open_bytes(source) as stream:
        try:
            # Bad bytes are let through as surrogates so that the error can name their line.
            text = io.TextIOWrapper(stream, encoding, errors="surrogateescape", newline="")
        except (LookupError, ValueError):
            cure = "Try utf-8, utf-16 or cp1252."
            raise invalid("encoding", f"No text encoding is called {encoding!r}. {cure}") from None
        yield Lines(source, text)
