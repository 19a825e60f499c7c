"""A desk's config: reading it from a request, and changing it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, cast

from trade_trace.control import replies, storage
from trade_trace.control.addresses import find_desk
from trade_trace.control.apply_control_decision import operator_id
from trade_trace.control.engine import overrides
from trade_trace.control.engine.codec import decode, encode
from trade_trace.control.engine.decisions import Request
from trade_trace.control.engine.settings import Config
from trade_trace.core.errors import invalid
from trade_trace.core.money import to_text
from trade_trace.store.context import WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts import models


def configure_desk(
    arguments: models.DeskConfigureInput, ctx: WriteContext
) -> models.DeskConfigureOutput:
    given, unset = arguments.get("config", {}), set(arguments.get("unset", ()))
    if not given and not unset:
        cure = "To remove a limit, name it in unset."
        raise invalid("config", f'needs a setting to change, such as {{"max_loss": 200}}. {cure}')
    for name in unset & given.keys():
        raise invalid("unset", f"names {name}, which config sets. Give one or the other.")
    runtime = storage.run(ctx, find_desk(ctx.db, arguments))
    desk = runtime.desk
    storage.require_open(desk)
    if "size" in given:
        unset.add("size_money")
    kept = {name: value for name, value in encode(desk.config).items() if name not in unset}
    config = read_config(ctx, kept, given)
    if desk.config.size_money and not config.size_money and "size" not in given:
        warn_of_units(ctx, config, desk.settings.market_symbol)

    reason = arguments.get("reason", "No reason was given.")
    request = Request("operator", "configure", reason, operator_id(ctx))
    result = overrides.configure(runtime, request, ctx.actor, config)
    storage.save(ctx, desk)
    reply = {
        "status": result.status,
        "message": result.message,
        "concern_id": desk.id,
        **replies.alerts(desk),
        "config": replies.config(desk),
        "timers": replies.timers_in_force(desk),
    }
    return cast("models.DeskConfigureOutput", reply)


def read_config(ctx: WriteContext, kept: Mapping[str, Any], given: Mapping[str, Any]) -> Config:
    config = decode(Config, {**kept, **given})
    if config.recover_at <= config.degrade_below:
        message = f"must be above degrade_below, {config.degrade_below:g}."
        raise invalid("config.recover_at", message, value=config.recover_at)
    if "size" in given and "size_money" in given:
        raise invalid("config.size_money", "takes the place of size. Give one or the other.")
    for name in ("max_loss", "max_drawdown"):
        if given.get(name, 1) < 1:
            ctx.warn(f"{name} is an amount of money, not a share: {given[name]:g} will halt soon.")
    return config


def warn_of_units(ctx: WriteContext, config: Config, symbol: str) -> None:
    ctx.warn(
        f"A full position is {to_text(config.size)} units of {symbol}, whatever they cost. "
        "config.size_money sizes it by money."
    )
