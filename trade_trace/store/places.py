"""The paths that a caller names, which must keep clear of the journal's own files."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trade_trace.core.drafts import sync
from trade_trace.core.errors import invalid
from trade_trace.store import database, settings
from trade_trace.store.failures import storage_error

_OWN_FILES = (
    settings.FILE_NAME,
    *(database.FILE_NAME + suffix for suffix in database.FILE_SUFFIXES),
)


def outside_journal(path: str, field: str, home: str) -> Path:
    """The absolute path, unless it is one of the journal's own files.

    Even reading the database as a plain file is unsafe: closing it drops this process's locks.
    """
    if "\0" in path:
        raise invalid(field, "holds a NUL character, which no path can.")
    place = os.path.abspath(os.path.expanduser(path))
    if os.path.realpath(place) in (os.path.realpath(Path(home, name)) for name in _OWN_FILES):
        raise invalid(field, f"{place} is part of the journal itself. Name another path.")
    return Path(place)


def sync_folder(folder: Path | str) -> None:
    """Makes a new name in the folder outlast a power cut. Windows has no such call."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def failures_at(path: Path) -> Iterator[None]:
    """Names this path in a failure that names no file, which would be taken for the journal's."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise storage_error(error, str(path)) or error from None
