"""How a forecast of any kind was made: what it cost, and the members that it combines."""

import sqlite3
from collections.abc import Mapping
from typing import Any

from trade_trace.core.money import to_text
from trade_trace.store import sql
from trade_trace.store.events import Event
from trade_trace.store.sql import View

COSTS = View("forecast_costs")
MEMBERS = View("forecast_members")
COST_FIELDS = ("cost_usd", "tokens", "latency_s")


def frozen(given: Mapping[str, Any]) -> dict[str, Any]:
    """The event's fields, from a request or an imported row."""
    fields = {name: given[name] for name in COST_FIELDS if name in given}
    if "cost_usd" in fields:
        fields["cost_usd"] = to_text(fields["cost_usd"])
    return fields | {name: given[name] for name in ("members", "metadata") if given.get(name)}


def project(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    if costs := {name: payload[name] for name in COST_FIELDS if name in payload}:
        sql.insert(db, "forecast_costs", costs | {"seq": event.seq})
    for place, member in enumerate(payload.get("members", ())):
        sql.insert(db, "forecast_members", member | {"seq": event.seq, "place": place})
