"""All desks at a glance: a row for each."""

from collections.abc import Mapping
from typing import Any

_STATES = ("halted", "stale", "degraded", "paused", "awaiting_approval")


def at_a_glance(data: Mapping[str, Any]) -> dict[str, Any]:
    if (view := data["views"].get("desks")) is None:
        return dict(data)
    rows = [_row(desk) for desk in view["items"]]
    page = {"html_path": data["html_path"]} if data["html_path"] else {}
    return {"summary": view["summary"], "desks": rows, **page}


def _row(desk: Mapping[str, Any]) -> dict[str, Any]:
    states = ["settled"] if desk["closed"] else [name for name in _STATES if desk[name]]
    states += ["replay"] * (desk["clock"] == "bar") + ["shadow"] * (desk["mode"] == "shadow")
    return {
        "desk": desk["concern_id"],
        "account": desk["account_id"],
        "symbol": desk["market_symbol"],
        "state": ", ".join(states).replace("_", " ") or "live",
        "strategy": desk["active_strategy_id"],
        "quantity": desk["position"]["quantity"],
        "equity": desk["position"]["equity"],
    }
