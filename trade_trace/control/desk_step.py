"""Giving a desk its next bars, or its settlement."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from trade_trace.control import replies, storage
from trade_trace.control.addresses import find_desk
from trade_trace.control.engine.bars import Bar
from trade_trace.control.engine.codec import decode
from trade_trace.control.incoming_bars import Refuse, new_bars, read_settlement
from trade_trace.core import canonical
from trade_trace.core.errors import invalid
from trade_trace.core.limits import KIB
from trade_trace.store.context import Session, WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts import models

MAX_EVIDENCE_BYTES = 16 * KIB


def step_desk(
    arguments: models.DeskStepInput, session: Session
) -> Callable[[WriteContext], models.DeskStepOutput]:
    if "path" in arguments:
        if "bars" in arguments:
            raise invalid("path", "does not go with bars. Give one or the other.")
        return _from_file(arguments, session)
    if "bars" not in arguments and "settlement" not in arguments:
        raise invalid("bars", "give bars or a path, or settlement, or both.")
    if "bar_s" in arguments:
        raise invalid("bar_s", "goes with path. A bar that is sent gives ts, when it closed.")
    with session.read() as ctx:
        find_desk(ctx.db, arguments)  # a refused call must not leave a new journal behind
    rows = [(row, _read_bar(row, bar)) for row, bar in enumerate(arguments.get("bars", []), 1)]
    return partial(_step, arguments, rows, _refuse_bar, len(rows))


def _from_file(
    arguments: models.DeskStepInput, session: Session
) -> Callable[[WriteContext], models.DeskStepOutput]:
    # Only now: a step that sends its bars should not pay for loading the table reader.
    from trade_trace.control.bar_files import BarFile
    from trade_trace.control.desk_replay import DeskReplay

    with session.read() as ctx:
        desk = storage.peek(ctx, find_desk(ctx.db, arguments))
    storage.require_open(desk)
    file = BarFile(session, arguments, desk)
    if desk.settings.clock == "bar":
        return DeskReplay(session, arguments, file).write
    with session.read() as ctx:
        new = {bar.ts for bar in new_bars(ctx, desk, file.rows, file.refuse)}
    rows = [(row, bar) for row, bar in file.rows if bar.ts in new]
    return lambda ctx: _step(arguments, rows, file.refuse, len(file.rows), ctx) | file.summary()


def _step(
    arguments: models.DeskStepInput,
    rows: Sequence[tuple[int, Bar]],
    refuse: Refuse,
    offered: int,
    ctx: WriteContext,
) -> models.DeskStepOutput:
    runtime = storage.run(ctx, find_desk(ctx.db, arguments))
    desk = runtime.desk
    storage.require_open(desk)
    bars = new_bars(ctx, desk, rows, refuse)
    settlement = read_settlement(desk, arguments)

    # On a live desk the earlier bars are past, and acting on them now would be hindsight.
    history_only = max(len(bars) - 1, 0) if desk.settings.clock == "journal" else 0
    for place, bar in enumerate(bars):
        runtime.step(bar, call_strategies=place >= history_only)
    if settlement is not None:
        runtime.settle(settlement)
    storage.save(ctx, desk)
    replies.warn_if_stale(ctx, desk)
    return replies.progress(desk, offered=offered, history_only=history_only)


def _read_bar(row: int, given: Mapping[str, Any]) -> Bar:
    if canonical.size(given.get("evidence")) > MAX_EVIDENCE_BYTES:
        raise _refuse_bar(row, "evidence", f"passes the limit of {MAX_EVIDENCE_BYTES // KIB} KiB")
    if "book" in given:
        given = {**given, "book": {"bids": [], "asks": [], **given["book"]}}
    return decode(Bar, given)


def _refuse_bar(row: int, column: str, fault: str) -> Exception:
    message = f"row {row}: {column} {fault}. No bar was stored."
    return invalid(f"bars[{row - 1}].{column}", message, row=row, column=column)
