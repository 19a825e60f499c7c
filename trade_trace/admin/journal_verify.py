"""`journal.verify` and `journal.rebuild`."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import invalid
from trade_trace.core.tables.sources import file_source
from trade_trace.core.times import parse_optional
from trade_trace.files import backups, event_lines
from trade_trace.files.track_record import lines
from trade_trace.reports import totals
from trade_trace.reports.track_record import judging
from trade_trace.store import chain, comparison, places, rebuilding, replay
from trade_trace.store.context import ReadContext, Session
from trade_trace.store.database import scratch
from trade_trace.store.events import StoredEvent
from trade_trace.store.public import PublicChain
from trade_trace.venues import tokens

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        JournalRebuildInput,
        JournalRebuildOutput,
        JournalVerifyInput,
        JournalVerifyOutput,
    )


def verify(request: JournalVerifyInput, session: Session) -> JournalVerifyOutput:
    if "path" in request:
        return _verify_file(request, session)
    _refuse_track_record_arguments(request)
    if not session.database.exists():
        session.warn(f"There is no journal in {session.home}.")
    # Not a ReadContext, which relies on the last event being sound.
    with session.database.read() as (db, outdated), session.watching(db):
        rows = session.tracked("Checking the chain", chain.walk(db), None)
        result = _follow(rows, request.get("expect_head"), session.database.path)
        if not request.get("chain_only"):
            _check_pages(db, session.database.path)
            with scratch() as rebuilt:
                rows = session.tracked("Replaying", chain.walk(db), result["event_count"])
                replay.append(rebuilt, rows)
                if revised := comparison.require_equal(db, rebuilt, outdated):
                    session.warn(
                        f"This release works out {', '.join(revised)} in another way, so they were "
                        "not compared. It never reads them: the upgrade replaces them from the log."
                    )
            if not outdated and not totals.are_true(ReadContext(session, db)):
                message = "The running totals are wrong. `tt journal rebuild` mends this."
                raise chain.violation("projections", message, table="cache_checkpoints")
            result["checks"] += ["database", "projections"]
    return result


def rebuild(request: JournalRebuildInput, session: Session) -> JournalRebuildOutput:
    if not session.database.exists():
        session.warn(f"There is no journal in {session.home}.")
        return {"event_count": 0, "head_hash": None}
    head = rebuilding.rebuild(session)
    return {"event_count": head.seq, "head_hash": head.hash if head.seq else None}


def _verify_file(request: JournalVerifyInput, session: Session) -> JournalVerifyOutput:
    path = places.outside_journal(request["path"], "path", session.home)
    expect_head = request.get("expect_head")
    if lines.is_track_record(path):
        return _verify_track_record(request, path, session)
    _refuse_track_record_arguments(request)
    if backups.may_be_one(path):
        folder = backups.find(str(path), "path", session.home)
        with backups.open_verified(folder) as (db, manifest):
            rows = session.tracked("Checking the backup", chain.walk(db), manifest.event_count)
            result = _follow(rows, expect_head, str(folder))
        result["checks"].append("manifest")
    else:
        rows = session.tracked("Checking the export", event_lines.read(file_source(path)), None)
        result = _follow(rows, expect_head, str(path))
        result["checks"].append("schema")
    return result


def _verify_track_record(
    request: JournalVerifyInput, path: Path, session: Session
) -> JournalVerifyOutput:
    trust = tokens.Trust(request["trust"]) if "trust" in request else None
    with scratch() as db, session.watching(db):
        rows = session.tracked("Checking the chain", lines.load(file_source(path), db, trust), None)
        result = _follow(rows, request.get("expect_head"), str(path), is_public=True)
        ctx = ReadContext(session, db, parse_optional(request.get("as_of")))
        result["track_record"] = judging.judge(ctx, is_trusted=trust is not None)
    result["checks"].append("schema")
    if result["track_record"]["times_proven"]:
        result["checks"].append("stamps")
    if "expect_head" not in request:
        session.warn(
            "The file could have been cut short or made again. Give a public_head that its owner "
            "published as expect_head."
        )
    return result


def _refuse_track_record_arguments(request: JournalVerifyInput) -> None:
    for name in ("trust", "as_of"):
        if name in request:
            raise invalid(name, "is only for a path that export.track_record wrote.")


def _follow(
    rows: Iterable[StoredEvent], expect_head: str | None, path: str, *, is_public: bool = False
) -> JournalVerifyOutput:
    """In a whole log, `expect_head` may be a hash of either chain."""
    last = expected = None
    count, public = 0, PublicChain()
    for last in rows:
        count += 1
        if expect_head and not expected:
            link = None if is_public else public.add(last)
            if expect_head in (last.hash, link and public.hash):
                expected = last
    result: JournalVerifyOutput = {
        "valid": True,
        "path": path,
        "event_count": count,
        "head_hash": last.hash if last else None,
        "checks": ["chain"],
    }
    if expected:
        result["checks"].append("expect_head")
        result["expect_head_seq"] = expected.seq
    elif expect_head:
        message = (
            f"None of the {result['event_count']} events in {path} has the hash {expect_head}: "
            "the tail was cut, the log was rewritten, or this is another journal."
        )
        details: dict[str, Any] = {"expected": expect_head, "found": result["head_hash"] or ""}
        if is_public:
            details["row"] = count + 1
            message += f" It ends at line {count + 1}. Is that hash a public_head?"
        raise chain.violation("expect_head", message, path=path, **details)
    return result


def _check_pages(db: sqlite3.Connection, path: str) -> None:
    """A damaged index gives wrong answers though every table reads right."""
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        message = (
            f"SQLite finds {path} damaged: {verdict}. The log's chain holds, so export it with "
            "`tt export drain` and import that into an empty home."
        )
        raise chain.violation("database", message, path=path, found=verdict)
