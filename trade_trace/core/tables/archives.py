"""Files that come in a zip or a gzip, or in the folder that a zip was unpacked to."""

from __future__ import annotations

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import PurePosixPath
from typing import IO, Any

from trade_trace.core.tables.sources import Source, file_source, open_bytes, require_within_limit

ZIP, GZIP = b"PK\x03\x04", b"\x1f\x8b"


def members(source: Source) -> dict[str, Source]:
    """The files in a zip by their paths, without the hidden ones that macOS adds."""
    with open_bytes(source) as file, _readable(source), zipfile.ZipFile(file) as archive:
        listed = [(one.filename, one.file_size) for one in archive.infolist() if not one.is_dir()]

    def member(path: str, size: int) -> Source:
        def unpack(file: IO[bytes]) -> IO[bytes]:
            return zipfile.ZipFile(file).open(path)

        name = PurePosixPath(path).name
        return Source(name, size, lambda: _unpacking(source, unpack), source.field)

    hidden = ("__MACOSX", ".")
    return {
        path: member(path, size)
        for path, size in listed
        if not any(step.startswith(hidden) for step in PurePosixPath(path).parts)
    }


def gunzipped(source: Source) -> Source:
    import gzip

    return replace(source, open=lambda: _unpacking(source, gzip.open))


def holds(path: str, name: str) -> bool:
    path = os.path.expanduser(path)
    if not os.path.isfile(path):
        return os.path.isfile(os.path.join(path, name))
    return zipfile.is_zipfile(path) and bool(_called(file_source(path), name))


def bundled_source(path: str, name: str) -> Source:
    if os.path.isdir(os.path.expanduser(path or ".")):
        return file_source(os.path.join(path, name))
    found = _called(bundle := file_source(path), name)
    if len(found) != 1:
        raise bundle.refuse(f"The zip must hold one {name}, and holds {len(found)}.")
    return found[0]


def _called(bundle: Source, name: str) -> list[Source]:
    return [member for member in members(bundle).values() if member.name == name]


def _unpacking(source: Source, unpack: Callable[[IO[bytes]], Any]) -> IO[bytes]:
    return io.BufferedReader(_Unpacked(source, unpack))


class _Unpacked(io.RawIOBase):
    """Damage to an archive, and its true size, may show only as it is read."""

    def __init__(self, source: Source, unpack: Callable[[IO[bytes]], Any]) -> None:
        self._source = source
        self._stream = self._file = source.open()
        with _readable(source):
            self._stream = unpack(self._file)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _readable(self._source):
            data = self._stream.read(len(buffer))
        require_within_limit(self._source, self._stream.tell())
        buffer[: len(data)] = data
        return len(data)

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        with _readable(self._source):
            return self._stream.seek(offset, whence)

    def tell(self) -> int:
        return self._stream.tell()

    def close(self) -> None:
        self._stream.close()
        self._file.close()
        super().close()


@contextmanager
def _readable(source: Source) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise source.refuse(
            "The file is not a zip that can be read: it may be damaged or have a password. "
            "Download it again, or unpack it."
        ) from None
