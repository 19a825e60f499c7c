"""A backup: a folder with a copy of the database and a manifest that names and hashes it.

The manifest says nothing that the copy does not, so damage to either shows.
"""

from __future__ import annotations

import hashlib
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import orjson

from trade_trace.core.drafts import sync
from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.limits import KIB
from trade_trace.core.times import format_time
from trade_trace.store import chain, connections, database, events, places

MANIFEST_NAME = "manifest.json"

_CURE = "Use another backup, or an export."


class Manifest(NamedTuple):
    file: str
    bytes: int
    sha256: str
    format_version: int
    event_count: int
    head_hash: str | None
    last_recorded_at: str | None


def describe(copy: Path) -> Manifest:
    with _opened(copy) as db:
        version, head = database.format_of(db, str(copy)).version, events.head(db)
    last = (head.hash, format_time(head.recorded_at)) if head.seq else (None, None)
    return Manifest(copy.name, copy.stat().st_size, _sha256(copy), version, head.seq, *last)


def write_manifest(manifest: Manifest, folder: Path) -> None:
    path = folder / MANIFEST_NAME
    path.touch(mode=0o600)
    with path.open("wb") as file:
        layout = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
        file.write(orjson.dumps(manifest._asdict(), option=layout))
        file.flush()
        sync(file.fileno())


def read_manifest(folder: Path) -> Manifest | None:
    """None unless the folder's manifest has the shape of ours."""
    try:
        with (folder / MANIFEST_NAME).open("rb") as file:
            manifest = Manifest(**orjson.loads(file.read(4 * KIB).decode("utf-8-sig")))
        return manifest if re.fullmatch(r"[\w-]+\.sqlite", manifest.file) else None
    except (FileNotFoundError, ValueError, TypeError):
        return None


def may_be_one(place: Path) -> bool:
    return place.is_dir() or place.name == MANIFEST_NAME or place.suffix == ".sqlite"


def find(path: str, field: str, home: str) -> Path:
    """The backup's folder, from its own path or that of a file in it."""
    place = places.outside_journal(path, field, home)
    if not place.exists():
        raise invalid(field, f"There is nothing at {place}. Check the path.")
    folder = place if place.is_dir() else place.parent
    if not (may_be_one(place) and (folder / MANIFEST_NAME).is_file()):
        raise invalid(
            field,
            f"{place} is not a backup: a folder with a {MANIFEST_NAME}, which journal.backup "
            "writes. For an export, use import.commit.",
        )
    return folder


@contextmanager
def open_verified(folder: Path) -> Iterator[tuple[sqlite3.Connection, Manifest]]:
    """The backup's database, read-only, once it is seen to be what the manifest says."""
    manifest = read_manifest(folder)
    if manifest is None:
        raise _damaged(folder / MANIFEST_NAME, "is damaged, or is not the manifest of a backup")
    copy = folder / manifest.file
    if not copy.is_file():
        raise _damaged(copy, f"is missing, though {MANIFEST_NAME} names it")
    if (found := _sha256(copy)) != manifest.sha256:
        problem = f"does not have the SHA-256 that {MANIFEST_NAME} gives: one of them is damaged"
        raise _damaged(copy, problem, expected=str(manifest.sha256), found=found)
    for name, stated, true in zip(Manifest._fields, manifest, describe(copy), strict=True):
        if stated != true:
            problem = f"has the wrong {name}"
            raise _damaged(folder / MANIFEST_NAME, problem, expected=str(true), found=str(stated))
    with _opened(copy) as db:
        yield db, manifest


@contextmanager
def _opened(copy: Path) -> Iterator[sqlite3.Connection]:
    with places.failures_at(copy), closing(connections.open_frozen(str(copy))) as db:
        yield db


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _damaged(path: Path, problem: str, **details: str) -> TradeTraceError:
    return chain.violation("manifest", f"{path} {problem}. {_CURE}", path=str(path), **details)
