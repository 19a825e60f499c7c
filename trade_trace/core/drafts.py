"""Writing a file whole or not at all, and never over one that is somebody's own."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from trade_trace.core.errors import conflict, invalid


def sync(descriptor: int) -> None:
    """On macOS, fsync stops at the drive's cache. Not every file system there can do more."""
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


@contextmanager
def replacing(dest: str, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A draft that takes the name `dest` once it is on disk, readable by its owner alone."""
    draft = ""
    try:
        descriptor, draft = tempfile.mkstemp(".part", ".draft-", os.path.dirname(dest))
        with open(descriptor, "w", encoding=encoding, newline="") as file:
            yield file
            file.flush()
            sync(descriptor)
        os.replace(draft, dest)
    except OSError as error:
        error.filename = dest  # the draft's name would mean nothing to the caller
        raise
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)


def require_replaceable(dest: str, field: str, *, opening: bytes, kind: str, example: str) -> None:
    """Allows a new file, an empty one, or an earlier one of this `kind`, known by its `opening`."""
    folder = os.path.dirname(dest)
    if os.path.isdir(dest):
        raise invalid(field, f"{dest} is a folder. Name a file, such as {example}.")
    if not os.path.isdir(folder):
        raise invalid(field, f"There is no folder {folder}. Create it first.", value=dest)
    if os.path.exists(dest) and not _is_empty_or_opens_with(dest, opening):
        raise conflict(field, f"{dest} exists and is not {kind}. Choose another name.", value=dest)


def _is_empty_or_opens_with(path: str, opening: bytes) -> bool:
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        return file.read(len(opening)) in (opening, b"")
