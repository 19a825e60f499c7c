"""`journal.backup`."""

from __future__ import annotations

import sqlite3
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from trade_trace.core.errors import conflict, invalid, not_found
from trade_trace.files import backups
from trade_trace.files.backups import MANIFEST_NAME, Manifest
from trade_trace.store import chain, connections, database, places, projections
from trade_trace.store.context import Session

if TYPE_CHECKING:
    from trade_trace_contracts.models import JournalBackupInput, JournalBackupOutput


def back_up(request: JournalBackupInput, session: Session) -> JournalBackupOutput:
    dest = places.outside_journal(request["dest"], "dest", session.home)
    live = session.database.connect()
    if live is None or not session.database.exists():
        raise not_found("home", session.home, "There is no journal there to back up.")
    earlier = _replaceable(dest, live)
    with _workplace(None if session.dry_run else dest) as draft:
        manifest = _write(live, draft, session)
        session.pulse()
        if not session.dry_run:
            _publish(draft, dest, manifest, earlier)
    return {
        "path": str(dest),
        "event_count": manifest.event_count,
        "head_hash": manifest.head_hash,
        "sha256": manifest.sha256,
        "bytes": manifest.bytes,
        "replaced": earlier is not None,
    }


def _replaceable(dest: Path, live: sqlite3.Connection) -> Manifest | None:
    """The backup that is there already. It gives way only to one that has all its events."""
    if dest.exists() and not dest.is_dir():
        raise invalid("dest", f"{dest} is a file. Name a folder, which need not exist.")
    if not (dest / MANIFEST_NAME).exists():
        return None
    earlier = backups.read_manifest(dest)
    if earlier is None or earlier.file == database.FILE_NAME:
        problem = f"has a {MANIFEST_NAME} that journal.backup did not write"
    elif earlier.head_hash and not chain.holds(live, earlier.event_count, earlier.head_hash):
        problem = "has a backup with events that this journal lacks"
    else:
        return earlier
    raise conflict(
        "dest", f"{dest} {problem}, and was left as it is. Name another folder.", value=str(dest)
    )


@contextmanager
def _workplace(dest: Path | None) -> Iterator[Path]:
    """A folder from which files reach `dest` by a rename. A failure leaves nothing behind."""
    made = dest if dest and not dest.exists() else None
    if made:
        made.mkdir(mode=0o700, parents=True)
    try:
        with TemporaryDirectory(prefix=".unfinished-", dir=dest) as folder:
            yield Path(folder)
    except BaseException:
        if made:
            with suppress(OSError):
                made.rmdir()
        raise


def _write(live: sqlite3.Connection, draft: Path, session: Session) -> Manifest:
    copy = draft / "copy"
    with places.failures_at(draft.parent):
        connections.copy_pages(live, str(copy), session.pulse)
        with closing(connections.open_connection(str(copy))) as db:
            deque(session.tracked("Checking the copy", chain.walk(db), None), maxlen=0)
            db.execute("PRAGMA secure_delete = ON")
            projections.empty_caches(db)
        manifest = backups.describe(copy)
        manifest = manifest._replace(file=f"journal-{manifest.sha256[:16]}.sqlite")
        copy.rename(draft / manifest.file)
        backups.write_manifest(manifest, draft)
    return manifest


def _publish(draft: Path, dest: Path, manifest: Manifest, earlier: Manifest | None) -> None:
    """The copy is named for its content, so the folder holds a whole backup at every moment."""
    for name in (manifest.file, MANIFEST_NAME):
        (draft / name).replace(dest / name)
        places.sync_folder(dest)
    if earlier and earlier.file != manifest.file:
        (dest / earlier.file).unlink(missing_ok=True)
