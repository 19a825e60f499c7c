"""Running a bar-clock desk through a file of bars, with decisions along the way."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from trade_trace.control import history, replies, storage
from trade_trace.control.addresses import address_of, find_desk
from trade_trace.control.apply_control_decision import earlier_use, read_request, stored_result
from trade_trace.control.bar_files import BarFile
from trade_trace.control.engine import policy
from trade_trace.control.engine.bars import Bar
from trade_trace.control.engine.decisions import ControlDecision, Request
from trade_trace.control.engine.desk import Desk
from trade_trace.control.engine.runtime import Runtime
from trade_trace.control.incoming_bars import new_bars, read_settlement
from trade_trace.core.errors import invalid
from trade_trace.core.times import Instant, format_time, parse_optional, parse_time
from trade_trace.store.context import ReadContext, Session, WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts import models


@dataclass
class _Planned:
    """One of the call's decisions, and what came of it."""

    field: str
    at: Instant
    request: Request
    requested_at: Instant | None
    dry_run: bool
    repeat: bool
    outcome: ControlDecision | None = None


def replay_desk(
    arguments: models.DeskReplayInput, session: Session
) -> Callable[[WriteContext], models.DeskReplayOutput]:
    with session.read() as ctx:
        desk = storage.peek(ctx, find_desk(ctx.db, arguments))
    storage.require_open(desk)
    if desk.settings.clock != "bar":
        message = f"{desk.id} runs on the journal's clock. Replay needs a desk with clock: bar."
        raise invalid("concern_id", f"{message} desk.step feeds a live desk a file.", value=desk.id)
    replay = DeskReplay(session, arguments, BarFile(session, arguments, desk))
    return lambda ctx: replay.write(ctx) | {"decisions": replay.results(ctx)}


class DeskReplay:
    """Simulated as it is made, with no lock, so that other writers wait only for `write`."""

    def __init__(self, session: Session, arguments: Mapping[str, Any], file: BarFile) -> None:
        self._session, self._arguments, self._file = session, arguments, file
        with session.read() as ctx:
            self._load(ctx)
        self._simulate()

    def write(self, ctx: WriteContext) -> Any:
        if self._footing(ctx) != self._loaded_on:  # another call got to the desk meanwhile
            self._load(ctx)
            self._simulate()
        self._save(ctx)
        progress = replies.progress(self._runtime.desk, offered=len(self._file.rows))
        return progress | self._file.summary()

    def results(self, ctx: WriteContext) -> list[models.ControlResult]:
        return [_result(ctx, self._runtime.desk, planned) for planned in self._plan]

    def _footing(self, ctx: ReadContext) -> object:
        """All in the journal that the simulation depends on."""
        ids = (given["decision_id"] for given in self._arguments.get("decisions", []))
        used = [history.find_decision(ctx, decision_id) for decision_id in ids]
        return storage.version(ctx, find_desk(ctx.db, self._arguments)), used

    def _load(self, ctx: ReadContext) -> None:
        self._loaded_on = self._footing(ctx)
        self._runtime = storage.run(ctx, find_desk(ctx.db, self._arguments))
        desk = self._runtime.desk
        storage.require_open(desk)
        self._bars = new_bars(ctx, desk, self._file.rows, self._file.refuse)
        self._plan = _plan(ctx, desk, self._arguments.get("decisions", []))

    def _simulate(self) -> None:
        runtime, desk, actor = self._runtime, self._runtime.desk, self._session.actor
        settlement = read_settlement(desk, self._arguments)
        due = _schedule(self._plan, desk, self._bars)
        _decide(runtime, due.pop(desk.state.now, []) if desk.reading else [], actor)
        for bar in self._session.tracked("Replaying bars", self._bars, len(self._bars)):
            runtime.step(bar)
            _decide(runtime, due.pop(bar.ts, []), actor)
        if settlement is not None:
            runtime.settle(settlement)
        self._save = storage.prepare(desk)


def _plan(ctx: ReadContext, desk: Desk, decisions: list[Any]) -> list[_Planned]:
    plan: list[_Planned] = []
    seen: dict[str | None, Request] = {}
    for place, given in enumerate(decisions):
        field = f"decisions[{place}]"
        if address_of(given) and find_desk(ctx.db, given) != desk.id:
            raise invalid(field, f"names another desk than {desk.id}. Leave its address out.")
        request = read_request(given, "supervisor", f"{field}.")
        repeat = earlier_use(ctx, request, desk.id) is not None
        if request.decision_id in seen:
            if seen[request.decision_id] != request:
                message = "is used for two different decisions in this list. Give each its own."
                raise invalid(f"{field}.decision_id", message, value=request.decision_id)
            repeat = True
        dry_run = given.get("dry_run", False)
        if not dry_run:
            seen[request.decision_id] = request
        requested_at = parse_optional(given.get("requested_at"))
        plan.append(
            _Planned(field, parse_time(given["at"]), request, requested_at, dry_run, repeat)
        )
    return plan


def _schedule(plan: list[_Planned], desk: Desk, bars: list[Bar]) -> dict[Instant, list[_Planned]]:
    """A new decision follows a new bar or the desk's latest one, never one already left behind."""
    times = {bar.ts for bar in bars} | ({desk.state.now} if desk.reading else set())
    due = defaultdict(list)
    for planned in plan:
        if planned.repeat:
            continue
        if planned.at not in times:
            raise invalid(
                f"{planned.field}.at",
                f"no bar that is new or the desk's latest closes at {format_time(planned.at)}. "
                "Give the ts of the bar that the decision follows: its start plus bar_s.",
            )
        due[planned.at].append(planned)
    return due


def _decide(runtime: Runtime, due: list[_Planned], actor: str) -> None:
    for planned in due:
        if planned.dry_run:
            planned.outcome = ControlDecision(
                planned.request, policy.judge(runtime.desk, planned.request)
            )
        else:
            planned.outcome = runtime.decide(planned.request, actor, planned.requested_at)


def _result(ctx: WriteContext, desk: Desk, planned: _Planned) -> models.ControlResult:
    """The latest result: one that was pending may have expired later in the file."""
    if planned.dry_run and planned.outcome:
        return replies.result(planned.outcome, None, desk.id, dry_run=True, replayed=False)
    return stored_result(ctx, planned.request, replayed=planned.repeat)
