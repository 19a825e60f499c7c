"""What is the operator's alone and passes no policy: halting a desk, and changing its config.

Each is kept as a decision, so that it shows in the desk's history beside the supervisor's.
"""

from __future__ import annotations

from dataclasses import fields, replace
from decimal import Decimal
from typing import TYPE_CHECKING

from trade_trace.control.engine.decisions import ControlDecision, PolicyResult, Request
from trade_trace.control.engine.desk import Desk, Halt
from trade_trace.control.engine.settings import Config
from trade_trace.core.money import round_money, to_text

if TYPE_CHECKING:
    from trade_trace.control.engine.runtime import Runtime

_SIZING = {"size", "size_money", "long_only"}


def halt(
    runtime: Runtime, request: Request, sender: str | None, *, flatten: bool, code: str = "OK"
) -> PolicyResult:
    """The stay book is halted too, or the halt would be laid at the door of the last switch."""
    desk, state, book = runtime.desk, runtime.state, runtime.state.book
    leaving = book.closing is not None and not book.closing.target
    if state.halt and not (flatten and book.qty and not leaving):
        return _record(desk, request, sender, "NO_CHANGE", "The desk is already halted.")
    state.halt = state.halt or Halt(state.now, request.source, request.reason)
    if state.pending is not None:
        runtime.drop_pending("HALTED", "The desk was halted before anyone answered.")
    written = len(desk.unsaved.entry_ids)
    for trader in runtime.traders():
        if trader.is_own or trader.book is state.stay:
            trader.halt(request, flatten=flatten)
    message = "The desk is halted."
    if book.qty and (flatten or leaving):
        message += " Its position will be closed from the next bar."
    elif book.qty:
        message += " It keeps its position until the strategy exits; flatten closes it."
    return _record(desk, request, sender, code, message, written)


def lift(runtime: Runtime, request: Request, sender: str) -> PolicyResult:
    desk, state = runtime.desk, runtime.state
    if state.halt is None:
        return _record(desk, request, sender, "NO_CHANGE", "The desk is not halted.")
    state.halt, state.peak = None, desk.equity
    return _record(desk, request, sender, "OK", "The halt is lifted.")


def configure(runtime: Runtime, request: Request, sender: str, config: Config) -> PolicyResult:
    desk, old = runtime.desk, runtime.config
    pairs = ((f.name, getattr(old, f.name), getattr(config, f.name)) for f in fields(Config))
    changes = {name: f"{name} from {_text(a)} to {_text(b)}" for name, a, b in pairs if a != b}
    if not changes:
        return _record(desk, request, sender, "NO_CHANGE", "The desk already has these settings.")
    written = len(desk.unsaved.entry_ids)
    if changes.keys() & _SIZING:
        for trader in runtime.traders():
            trader.book.size = trader.book.size or old.size
            trader.cancel_opening("control")
    desk.state.config = config
    message = f"Changed {', '.join(changes.values())}."
    result = _record(desk, request, sender, "OK", message, written)
    runtime.advance(desk.state.now)
    watch_limits(runtime)
    return result


def watch_limits(runtime: Runtime) -> None:
    """A limit also closes the position, even of a desk that was halted without doing so."""
    desk, state = runtime.desk, runtime.state
    state.peak = max(state.peak, desk.equity)
    if state.halt and (
        not state.book.qty or (state.book.closing and not state.book.closing.target)
    ):
        return
    if passed := passed_limit(desk):
        code, reason = passed
        halt(runtime, Request("runtime", "halt", reason), None, flatten=True, code=code)


def passed_limit(desk: Desk) -> tuple[str, str] | None:
    """Its reason code, and a sentence."""
    for name, what, lost in (
        ("max_loss", "loss", -desk.equity),
        ("max_drawdown", "fall from its highest equity", desk.state.peak - desk.equity),
    ):
        limit = getattr(desk.config, name)
        if limit is not None and lost >= limit:
            amount = to_text(round_money(lost))
            return name.upper(), f"The desk's {what} is {amount}, and {name} is {to_text(limit)}."
    return None


def _record(
    desk: Desk,
    request: Request,
    sender: str | None,
    code: str,
    message: str,
    entries_before: int | None = None,
) -> PolicyResult:
    stance = desk.state.book.stance
    result = PolicyResult(
        "noop" if code == "NO_CHANGE" else "applied", code, message, desk.state.now, stance, stance
    )
    if entries_before is not None:
        result = replace(result, entry_ids=tuple(desk.unsaved.entry_ids[entries_before:]))
    desk.unsaved.changes.append(ControlDecision(request, result, sender))
    return result


def _text(value: object) -> str:
    return to_text(value) if isinstance(value, Decimal) else str(value).lower()
