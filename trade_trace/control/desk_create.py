"""Setting up a desk."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from trade_trace.control import replies, storage
from trade_trace.control.addresses import address_of, matching, open_desks
from trade_trace.control.desk_configure import read_config, warn_of_units
from trade_trace.control.engine.book import Book, Stance
from trade_trace.control.engine.codec import decode, encode
from trade_trace.control.engine.desk import Desk, DeskState
from trade_trace.control.engine.settings import THIN_SPREAD_BPS, Config, Settings
from trade_trace.control.engine.strategies.registry import STRATEGIES, TRADING
from trade_trace.core.errors import conflict, invalid
from trade_trace.core.times import Instant, parse_time
from trade_trace.journal import market_bind, markets
from trade_trace.store.context import WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import DeskCreateInput, DeskCreateOutput


def create_desk(arguments: DeskCreateInput, ctx: WriteContext) -> DeskCreateOutput:
    started_at = _start(arguments, ctx)
    config = _config(arguments, ctx)
    for existing in set(matching(ctx.db, address_of(arguments))) & set(open_desks(ctx.db)):
        raise conflict(
            "account_id",
            f"{existing} already has this account_id and market_symbol. Change it with "
            "desk.configure, settle it with desk.step, or use another account_id.",
            record_id=existing,
        )
    default_modes = {str(name): strategy.default_mode for name, strategy in STRATEGIES.items()}
    market = _market(arguments, ctx)
    resolved = {
        "market_id": market.id,
        "profile": market.profile,
        "modes": {**default_modes, **arguments.get("modes", {})},
        "config": encode(config),
    }
    settings = decode(Settings, {**arguments, **resolved})
    event = ctx.emit("desk.created", encode(settings))

    own = Book(Stance(arguments["strategy"], arguments["risk_mode"]))
    shadows = {name: Book(Stance(name)) for name in arguments.get("shadow", TRADING)}
    desk = Desk(event.id, settings, DeskState(started_at, started_at, own, shadows))
    storage.save(ctx, desk)
    return {"id": desk.id, **replies.summary(desk)}


def _start(arguments: DeskCreateInput, ctx: WriteContext) -> Instant:
    if arguments["clock"] == "journal":
        return ctx.now
    if "start_at" not in arguments:
        raise invalid("start_at", "is required with clock: bar. Give a time up to the first bar's.")
    return parse_time(arguments["start_at"])


def _config(arguments: DeskCreateInput, ctx: WriteContext) -> Config:
    given: dict[str, Any] = {**arguments.get("config", {})}
    if given.get("size") == Config().size:  # the contract's default, which nobody may have chosen
        del given["size"]
    if arguments["price_kind"] == "price" and not given.keys() & {"size", "size_money"}:
        warn_of_units(ctx, Config(), arguments["market_symbol"])
    return read_config(ctx, {"thin_spread_bps": THIN_SPREAD_BPS[arguments["price_kind"]]}, given)


def _market(arguments: DeskCreateInput, ctx: WriteContext) -> markets.Market:
    """The market that was named, else the one known by the symbol, else a new one."""
    symbol, kind = arguments["market_symbol"], arguments["price_kind"]
    if "market_id" in arguments:
        market = markets.require(ctx, arguments["market_id"])
    else:
        facts = {"price_kind": kind, "profile": arguments["profile"]}
        market = markets.find(ctx, symbol) or market_bind.bind(ctx, symbol, facts, {}).market
    markets.require_one_price(market)
    if market.price_kind != kind:
        raise conflict(
            "price_kind",
            f"{market.external_id} is already bound with price_kind "
            f"{market.price_kind}. Use that, or name another market.",
            record_id=market.id,
        )
    if arguments["profile"].lower() not in (market.profile, "general"):
        ctx.warn(f"{market.external_id} is bound with profile {market.profile}, which stands.")
    return market
