"""What a handler is given: a transaction to read or write in, or a session that opens them."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

import orjson

from trade_trace.core import canonical
from trade_trace.core.access import Access
from trade_trace.core.errors import TradeTraceError
from trade_trace.core.ids import make_id
from trade_trace.core.limits import REPLY_BUDGET_BYTES
from trade_trace.core.paging import page_of
from trade_trace.core.times import Instant
from trade_trace.store import (
    chain,
    clock,
    events,
    projections,
    retractions,
    settings,
    sql,
    upgrades,
)
from trade_trace.store.database import Database
from trade_trace.store.events import Event
from trade_trace.store.failures import storage_error
from trade_trace.store.sql import View
from trade_trace.store.work import MAX_WARNINGS, Clock, Progress, Work, never
from trade_trace_contracts.index import EVENTS

if TYPE_CHECKING:
    from trade_trace_contracts.models import Meta

Item = TypeVar("Item")


class Session(Work):
    """One call. A staged handler gets this, to use files or the network between transactions."""

    def __init__(
        self,
        database: Database,
        clock: Clock,
        access: Access,
        progress: Progress,
        meta: Meta,
        is_cancelled: Callable[[], bool] = never,
    ) -> None:
        super().__init__(clock, progress, meta, is_cancelled)
        self.database = database
        self.home = database.home
        self.access = access
        self.dry_run = False

    @property
    def actor(self) -> str:
        return self.meta["actor_id"]

    def settings(self) -> dict[str, Any]:
        return settings.load(self.home)

    def warn_of_clock(self) -> None:
        """First among the warnings, however many there are. It never fails the call."""
        with suppress(OSError, sqlite3.Error, TradeTraceError):
            if (db := self.database.connect()) and (
                text := clock.warning(events.head(db), self.now())
            ):
                self.meta["warnings"] = [text, *self.meta.get("warnings", ())][:MAX_WARNINGS]

    def left_out(self, next_cursor: str | None = None) -> None:
        """Marks the reply as shortened."""
        self.meta["truncated"] = True
        if next_cursor is not None:
            self.meta["next_cursor"] = next_cursor

    @contextmanager
    def read(self, as_of: Instant | None = None) -> Iterator[ReadContext]:
        with self._read(as_of) as ctx:
            yield ctx
        if ctx.to_cache and ctx.db is self.database.connect():
            self.write_cache(*ctx.to_cache)

    def write_cache(self, *steps: Callable[[ReadContext], None], wait: float = 0) -> bool:
        """Whether it was written. A journal that is busy or read-only fails no call."""
        if self._may_write():
            with suppress(OSError, sqlite3.Error, TradeTraceError):
                with self.write(wait) as ctx:
                    for step in steps:
                        step(ctx)
                return True
        return False

    @contextmanager
    def _read(self, as_of: Instant | None) -> Iterator[ReadContext]:
        with self.database.read() as (db, outdated), self.watching(db):
            if not outdated:
                yield ReadContext(self, self._before_retraction(db, as_of) or db, as_of)
                return
        cause = self._try_to_upgrade()
        with self.database.read() as (db, outdated), self.watching(db):
            tables = self._before_retraction(db, as_of)
            if outdated and not tables:
                self.warn(
                    f"The journal has an older format and was not upgraded, so its first read in "
                    f"each process is slow. {cause}"
                )
                tables = self.database.stand_in(events.head(db).hash, upgrades.old_events(db, self))
            yield ReadContext(self, tables or db, as_of)

    def _before_retraction(
        self, db: sqlite3.Connection, as_of: Instant | None
    ) -> sqlite3.Connection | None:
        """For a time at which a retracted import still counted, the tables that have it."""
        if as_of is None or not (later := retractions.yet_to_come(db, as_of)):
            return None
        self.warn(f"as_of is before {later.import_id} was retracted, so that import counts here.")
        last = events.read(db, later.event.seq - 1)
        rows = self.tracked("Replaying", islice(chain.walk(db), last.seq), last.seq)
        return self.database.stand_in(last.hash, rows)

    @contextmanager
    def write(self, wait: float | None = None) -> Iterator[WriteContext]:
        """Commits at the end, unless this is a dry run. Creates a missing journal.

        It waits for the lock while its holder shows progress, but no more than `wait` seconds.
        """
        keep = not self.dry_run
        with self.database.write(self, self._upgrade, keep=keep, wait=wait) as (db, created):
            ctx = WriteContext(self, db)
            yield ctx
            ctx.flush({"tool": self.meta["tool"]})
        if created:
            self.meta["journal_created"] = True

    def _upgrade(self, db: sqlite3.Connection) -> None:
        upgrades.upgrade(db, self)

    def _may_write(self) -> bool:
        is_backup = os.path.exists(os.path.join(self.home, "manifest.json"))
        is_barred = is_backup or self.dry_run or self.access.read_only
        return not is_barred and self.database.is_writable()

    def _try_to_upgrade(self) -> str:
        """Why not, if it could not be done. A read is answered all the same."""
        if not self._may_write():
            return "`tt journal init` upgrades it, where it may be written."
        try:
            with self.write():
                return ""
        except (sqlite3.Error, OSError, TradeTraceError) as error:
            if (failure := storage_error(error, self.database.path)) is None:
                raise
            return failure.message


class ReadContext:
    """One state of the journal. Rows count only where `visible_at <= now`."""

    def __init__(self, session: Session, db: sqlite3.Connection, as_of: Instant | None = None):
        self.session = session
        self.db = db
        self.actor = session.actor
        self.head = events.head(db)
        # The journal's clock goes back only at a repair, though the machine's may at any time.
        self.now: Instant = max(session.now(), self.head.recorded_at) if as_of is None else as_of
        # Writes to caches, made when the read has ended if the lock is free, and otherwise not.
        self.to_cache: list[Callable[[ReadContext], None]] = []

    def warn(self, message: str) -> None:
        self.session.warn(message)

    def query(self, query: str, *views: View, **params: Any) -> sqlite3.Cursor:
        """Binds `:now`, and the parameters of the views that the query names."""
        for view in views:
            params.update(view.params)
        return self.db.execute(query, {"now": self.now, **params})

    def rows(self, kind: type[Item], query: str, *views: View, **params: Any) -> Iterator[Item]:
        return sql.read(kind, self.query(query, *views, **params))

    def row(self, kind: type[Item], query: str, *views: View, **params: Any) -> Item | None:
        return next(self.rows(kind, query, *views, **params), None)

    def page(
        self,
        rows: Iterable[Item],
        show: Callable[[Item], Any],
        request: Mapping[str, Any],
        budget: int = REPLY_BUDGET_BYTES,
    ) -> tuple[list[Any], str | None]:
        """The page that the request's `cursor` and `limit` ask for, and the cursor of the next."""
        items, cursor = page_of(rows, show, request.get("cursor"), request.get("limit"), budget)
        if cursor:
            self.session.left_out(cursor)
        return items, cursor

    @cached_property
    def repairs(self) -> list[clock.Repair]:
        return clock.repairs(self.db)

    def event(self, seq: int) -> Event:
        return clock.repaired(events.read(self.db, seq).event(), self.repairs)

    def event_at(self, query: str, **params: Any) -> Event | None:
        """The event whose seq the query finds, if it finds one."""
        return next((self.event(seq) for (seq,) in self.query(query, **params)), None)


class WriteContext(ReadContext):
    """Holds the write lock. All the events of one call share its `now`."""

    def __init__(self, session: Session, db: sqlite3.Connection) -> None:
        super().__init__(session, db)
        # The latest event is projected at once but enters the log late, as the last one of a
        # call also carries the call's key and reply.
        self.last: Event | None = None
        self._unsealed: bytes | None = None

    def emit(self, event_type: str, payload: Mapping[str, Any], *, checked: bool = False) -> Event:
        """Appends an event and projects it. Projectors see the payload as a rebuild will.

        `checked` says that `events.check` passed it before the lock was taken.
        """
        self.session.pulse()
        self.flush()
        facts = EVENTS[event_type]
        seq = self.head.seq + 1
        text = canonical.dumps(payload)
        stored = orjson.loads(text)
        if not checked:
            events.require_fit(event_type, stored)
        self._unsealed = text
        self.last = Event(
            seq,
            make_id(facts.prefix, seq),
            event_type,
            facts.version,
            self.actor,
            self.now,
            events.visible_at(stored, self.now),
            stored,
        )
        projections.project(self.db, self.last)
        return self.last

    def flush(self, call: dict[str, Any] | None = None) -> None:
        if self.last is None or self._unsealed is None:
            return
        row = events.seal(self.last, self._unsealed.decode(), call, self.head.hash)
        events.insert(self.db, row)
        self.head = events.Head(row.seq, row.hash, self.now)
        self._unsealed = None

    def event(self, seq: int) -> Event:
        return self.last if self.last and self.last.seq == seq else super().event(seq)
