"""The one path that every call takes, whichever surface it came through."""

from __future__ import annotations

import gc
import os
import re
from _thread import RLock
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from decimal import localcontext
from functools import partial
from typing import TYPE_CHECKING, Any

from trade_trace.core import money
from trade_trace.core.access import Access, find_tool
from trade_trace.core.envelopes import failure, internal_error, new_meta, printable
from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.lazy import load_function
from trade_trace.core.requests.prepare import prepare
from trade_trace.core.secrets import refuse_secrets
from trade_trace.core.times import parse_optional
from trade_trace.store.connections import require_sqlite
from trade_trace.store.context import Session, WriteContext
from trade_trace.store.database import Database, find_home, scratch
from trade_trace.store.failures import storage_error
from trade_trace.store.idempotency import EarlierCall, Key
from trade_trace.store.work import Clock, Progress, never, no_progress
from trade_trace_contracts.index import Tool

if TYPE_CHECKING:
    from trade_trace_contracts.models import Envelope, Meta

WriteStep = Callable[[WriteContext], Any]

TOTALS_EVERY = 500  # events
# A longer write leaves the totals to the next report, as their memory grows with what is open.
TOTALS_UP_TO = 5000

_ACTOR = re.compile(r"(agent|human|cli|import|system):[^\x00-\x1f\ud800-\udfff]{1,190}")


class Pipeline:
    """Calls on one journal, one at a time. A failure is an envelope too.

    A call raises only `Cancelled`, once `is_cancelled` says so.
    """

    def __init__(
        self,
        home: str | os.PathLike[str] | None = None,
        *,
        clock: Clock | None = None,
        access: Access | None = None,
        progress: Progress = no_progress,
    ) -> None:
        self.database = Database(find_home(home))
        self.access = access or Access.everything()
        self._clock = clock or partial(datetime.now, UTC)
        self.progress = progress
        self.is_cancelled: Callable[[], bool] = never
        self._lock = RLock()

    def another(self) -> Pipeline:
        """On the same journal with a connection of its own, for calls beside this one's."""
        return Pipeline(self.database.home, clock=self._clock, access=self.access)

    def close(self) -> None:
        with self._lock:
            self.database.close()

    def call(self, name: str, arguments: Any, actor: str) -> Envelope:
        """`arguments` is a refusal where the transport could not read them."""
        meta = new_meta()
        session = Session(
            self.database, self._clock, self.access, self.progress, meta, self.is_cancelled
        )
        with self._lock, localcontext(money.CONTEXT):
            envelope = self._answer(name, arguments, actor, session)
            if envelope["ok"] or envelope["error"]["code"] != "STORAGE_BUSY":
                session.warn_of_clock()
        return envelope

    def _answer(self, name: str, arguments: Any, actor: str, session: Session) -> Envelope:
        meta = session.meta
        try:
            _identify(name, actor, meta)
            return {"ok": True, "data": self._run(arguments, session), "meta": meta}
        except TradeTraceError as error:
            return failure(error, meta)
        except Exception as error:
            known = storage_error(error, self.database.path) or self.database.lost_tail()
            return failure(known or internal_error(error), meta)

    def _run(self, arguments: Any, session: Session) -> Any:
        meta = session.meta
        tool = find_tool(meta["tool"])
        meta["tool"] = tool.name
        self.access.require(tool)
        require_sqlite()
        session.pulse()
        if isinstance(arguments, TradeTraceError):
            raise arguments
        request = prepare(tool.name, arguments)
        key = request.pop("idempotency_key", None)
        _take_switches(tool, request, session)
        handler = partial(load_function(tool.handler), request)
        if tool.effect == "journal":
            return _write(tool, handler, Key(tool, session.actor, request, key), session)
        if key is not None:
            meta["idempotency_key"] = key
        if tool.staged:
            return handler(session)
        with session.read(parse_optional(request.get("as_of"))) as ctx, _collector_paused():
            return handler(ctx)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A report makes many rows and no cycles. Searching them for some takes a third of its time."""
    if was_running := gc.isenabled():  # or another thread's call has paused it, and will resume it
        gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def _identify(name: str, actor: str, meta: Meta) -> None:
    """Both are echoed in every reply, so they are checked before they enter it."""
    names = {"tool": printable(name), "actor_id": printable(actor)}
    refuse_secrets(names)
    meta["tool"], meta["actor_id"] = names.values()
    if not (isinstance(actor, str) and _ACTOR.fullmatch(actor)):
        cure = "must be agent:, human:, cli:, import: or system: and then a name"
        raise invalid("actor_id", f"{cure}, such as agent:research-bot.", value=meta["actor_id"])


def _take_switches(tool: Tool, request: dict[str, Any], session: Session) -> None:
    if request.pop("_dry_run", False) | request.pop("dry_run", False):
        session.dry_run = session.meta["dry_run"] = True
    if not request.pop("_confirm", False) and tool.confirm and not session.dry_run:
        raise TradeTraceError(
            "CONFIRMATION_REQUIRED",
            f"{tool.name} changed nothing. Call it again with _confirm: true (--confirm on the "
            "command line), or preview it with _dry_run.",
            tool=tool.name,
        )


def _write(tool: Tool, handler: Callable[[Any], Any], key: Key, session: Session) -> Any:
    if key.text:
        session.meta["idempotency_key"] = key.text
    if not tool.staged:
        _rehearse_first_write(handler, session)
        return _commit(handler, key, session)
    if key.explicit:  # a retry must not need the network or the file again
        with session.read() as ctx:
            if replay := key.earlier_call(ctx):
                return _replayed(replay, key, session)
    staged = handler(session)
    return _commit(staged, key, session) if callable(staged) else staged


def _rehearse_first_write(step: WriteStep, session: Session) -> None:
    """A refused call must not leave a new journal behind."""
    if not session.dry_run and not session.database.exists():
        with scratch() as db:
            step(WriteContext(session, db))


def _commit(step: WriteStep, key: Key, session: Session) -> Any:
    with session.write() as ctx:
        before = ctx.head.seq
        if replay := key.earlier_call(ctx):
            return _replayed(replay, key, session)
        reply = step(ctx)
        key.remember(ctx, reply)
    if ctx.last is not None:
        session.meta["event_id"] = ctx.last.id
    is_due, written = ctx.head.seq // TOTALS_EVERY > before // TOTALS_EVERY, ctx.head.seq - before
    if is_due and written <= TOTALS_UP_TO and not session.dry_run:
        _keep_totals(session, written)
    return reply


def _keep_totals(session: Session, written: int) -> None:
    """The write is committed, and nothing that goes wrong with a cache may say otherwise."""
    with suppress(Exception), session.read() as ctx, _collector_paused():
        load_function("trade_trace.reports.totals:keep_up")(ctx, written)


def _replayed(replay: EarlierCall, key: Key, session: Session) -> Any:
    session.meta["event_id"] = replay.event_id
    session.meta["idempotent_replay"] = True
    if not key.explicit:
        session.warn(
            f"Taken for a retry of the call that wrote {replay.event_id}; nothing new was written. "
            "To record a true repeat, send it with a new idempotency_key."
        )
    return replay.reply
