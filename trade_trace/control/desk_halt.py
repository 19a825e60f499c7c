"""The operator's stop, on one desk or on all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from trade_trace.control import replies, storage
from trade_trace.control.addresses import address_of, find_desk, open_desks
from trade_trace.control.apply_control_decision import operator_id
from trade_trace.control.engine import overrides
from trade_trace.control.engine.decisions import Request
from trade_trace.core.errors import invalid
from trade_trace.store.context import WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts import models

_MOST_SHOWN = 50


def halt_desks(arguments: models.DeskHaltInput, ctx: WriteContext) -> models.DeskHaltOutput:
    lifts = arguments.get("lift", False)
    if lifts and arguments.get("flatten"):
        raise invalid("flatten", "does not go with lift. Send one, and then the other.")
    if arguments.get("all") and address_of(arguments):
        raise invalid("all", "does not go with the name of a desk. Give one or the other.")
    desk_ids = open_desks(ctx.db) if arguments.get("all") else [find_desk(ctx.db, arguments)]
    if not desk_ids:
        ctx.warn("This journal has no unsettled desk, so nothing changed.")
    desks = [_halt(ctx, desk_id, arguments) for desk_id in desk_ids]
    if len(desks) > _MOST_SHOWN:
        ctx.session.left_out()
    return {
        "status": "applied" if any(desk["status"] == "applied" for desk in desks) else "noop",
        "halted": bool(desks) and not lifts,
        "desk_count": len(desks),
        "desks": desks[:_MOST_SHOWN],
    }


def _halt(
    ctx: WriteContext, desk_id: str, arguments: models.DeskHaltInput
) -> models.DeskHaltDesksItem:
    runtime = storage.run(ctx, desk_id)
    desk, lifts = runtime.desk, arguments.get("lift")
    storage.require_open(desk)
    request = Request(
        "operator", "lift" if lifts else "halt", arguments["reason"], operator_id(ctx)
    )
    if lifts:
        result = overrides.lift(runtime, request, ctx.actor)
        if passed := overrides.passed_limit(desk):
            cure = "It will halt again on its next bar, unless desk.configure raises the limit."
            ctx.warn(f"{desk.id}: {passed[1]} {cure}")
    else:
        flatten = arguments.get("flatten", False)
        result = overrides.halt(runtime, request, ctx.actor, flatten=flatten)
    storage.save(ctx, desk)
    return {
        "concern_id": desk.id,
        "status": result.status,
        "message": result.message,
        "position": replies.position(desk),
    }
