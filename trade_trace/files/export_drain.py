"""`export.drain`.

An event always has the same bytes at the same offset. So the file is its own record of what was
exported, an interrupted export is completed by the next, and two at once need no lock.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import chain as join
from itertools import starmap
from pathlib import Path
from typing import IO, TYPE_CHECKING

from trade_trace.core.drafts import sync
from trade_trace.core.errors import TradeTraceError, conflict, invalid
from trade_trace.core.limits import MIB
from trade_trace.files import event_lines
from trade_trace.store import chain, events, places
from trade_trace.store.context import Session

if TYPE_CHECKING:
    from trade_trace_contracts.models import ExportDrainInput, ExportDrainOutput


def drain(request: ExportDrainInput, session: Session) -> ExportDrainOutput:
    dest = places.outside_journal(request["dest"], "dest", session.home)
    if dest.exists() and not dest.is_file():
        raise invalid("dest", f"{dest} is a folder, pipe or device. Name a file.")
    if not session.database.exists():
        session.warn(f"There is no journal in {session.home}.")
    # Measured first, so that what another export adds meanwhile is not taken for a longer journal.
    size = dest.stat().st_size if dest.exists() else 0
    with session.database.read() as (db, _):
        head = events.head(db)
        rows = session.tracked("Exporting", chain.bodies(db), head.seq)
        skipped, offset, missing = _after_shared(dest, size, starmap(event_lines.line, rows))
        if session.dry_run:
            total = offset + sum(map(len, missing))
        else:
            with _extending(dest, offset, size) as file:
                file.writelines(missing)
                total = file.tell()
    return {
        "path": str(dest),
        "exported": head.seq - skipped,
        "skipped": skipped,
        "event_count": head.seq,
        "head_hash": head.hash if head.seq else None,
        "bytes": total,
    }


def _after_shared(
    dest: Path, size: int, lines: Iterator[bytes]
) -> tuple[int, int, Iterable[bytes]]:
    """How many whole lines the file has, where they end, and the lines that it lacks."""
    count = offset = 0
    with dest.open("rb") if size else BytesIO() as file:
        for line in lines:
            present = file.read(min(len(line), size - offset))
            if present != line:
                if not line.startswith(present):
                    raise _conflict(dest, f"its line {count + 1} is not that event of", count)
                return count, offset, join([line], lines)
            count, offset = count + 1, offset + len(line)
    if offset < size:
        raise _conflict(dest, f"it goes on past the {count} events of", count)
    return count, offset, ()


def _conflict(dest: Path, problem: str, shared: int) -> TradeTraceError:
    message = f"{dest} was left as it is, because {problem} this journal. Name a new file."
    return conflict("dest", message, value=str(dest), row=shared + 1)


@contextmanager
def _extending(dest: Path, offset: int, size: int) -> Iterator[IO[bytes]]:
    """The file, open at `offset`. A failure puts it back to the `size` that it had."""
    existed = dest.exists()
    dest.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor = os.open(dest, os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600)
    try:
        with places.failures_at(dest), open(descriptor, "wb", buffering=MIB) as file:
            file.seek(offset)
            yield file
            file.flush()
            sync(descriptor)
    except BaseException:
        if existed:
            os.truncate(dest, size)
        else:
            dest.unlink()
        raise
    places.sync_folder(dest.parent)
