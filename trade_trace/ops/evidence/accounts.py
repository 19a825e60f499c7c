"""Account snapshots: what an account is said to have held at one time."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Callable
from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import orjson

from trade_trace.core import canonical
from trade_trace.core.ids import make_id
from trade_trace.core.money import ZERO
from trade_trace.core.times import Instant, parse_time
from trade_trace.journal import markets
from trade_trace.ops.sides import traded_side
from trade_trace.store import sql
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_IN_FORCE, IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import OrderSide


VISIBLE = View("account_snapshots", IS_VISIBLE)


class Asset(NamedTuple):
    """`market` is the market's id, or its name if the journal does not know it."""

    market: str
    side: OrderSide


class AccountSnapshot(NamedTuple):
    """A short position is a negative quantity. None is "not stated"."""

    id: str
    account: str
    currency: str
    captured_at: Instant
    balance: Decimal | None
    transfers: Decimal
    positions: dict[Asset, Decimal] | None


def in_force(ctx: ReadContext) -> list[AccountSnapshot]:
    """By account and currency, and then oldest first."""
    rows = ctx.query(
        "SELECT seq, account, currency, captured_at, balance, transfers, positions"
        f" FROM account_snapshots WHERE {IS_IN_FORCE} ORDER BY account, currency, captured_at"
    ).fetchall()
    market_of = market_finder(ctx)
    return [
        AccountSnapshot(
            make_id("acct", seq),
            account,
            currency,
            captured_at,
            balance and Decimal(balance),
            Decimal(transfers or 0),
            positions and quantities(orjson.loads(positions), market_of),
        )
        for seq, account, currency, captured_at, balance, transfers, positions in rows
    ]


def versions(ctx: ReadContext, account: str, currency: str, captured_at: Instant) -> list[Event]:
    """Everything that was said of one account at one time, latest first."""
    query = (
        "SELECT seq FROM account_snapshots"
        " WHERE account = :account AND currency = :currency AND captured_at = :at ORDER BY seq DESC"
    )
    rows = ctx.query(query, account=account, currency=currency, at=captured_at).fetchall()
    return [ctx.event(seq) for (seq,) in rows]


def market_finder(ctx: ReadContext) -> Callable[[str], str]:
    """Turns a symbol into an `Asset.market`."""

    @cache
    def market_of(symbol: str) -> str:
        market = markets.find(ctx, symbol)
        return market.id if market else symbol

    return market_of


def quantities(positions: list[Any], market_of: Callable[[str], str]) -> dict[Asset, Decimal]:
    held: defaultdict[Asset, Decimal] = defaultdict(lambda: ZERO)
    for one in positions:
        sign = -1 if one["side"] == "short" else 1
        asset = Asset(market_of(one["symbol"]), traded_side(one["side"]))
        held[asset] += sign * Decimal(one["quantity"])
    return dict(held)


def project(db: sqlite3.Connection, event: Event) -> None:
    payload, at = event.payload, parse_time(event.payload["captured_at"])
    key = {"account": payload["account"], "currency": payload["currency"], "captured_at": at}
    row = {name: payload.get(name) for name in ("balance", "transfers")}
    if "positions" in payload:
        row["positions"] = canonical.dumps(payload["positions"]).decode()
    sql.end_versions(db, "account_snapshots", event.visible_at, **key)
    sql.insert(
        db, "account_snapshots", {"seq": event.seq, "visible_at": event.visible_at} | key | row
    )
