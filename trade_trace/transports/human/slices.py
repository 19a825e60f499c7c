"""Slices of entries at a glance: a row for each, with its trades beside its shadows."""

from collections.abc import Mapping
from typing import Any


def at_a_glance(data: Mapping[str, Any]) -> dict[str, Any]:
    """Only where there are shadows, whose own verdict the plain layout would bury."""
    if not any(map(_shadow_count, data["items"])):
        return dict(data)
    return {**data, "items": [_row(row) for row in data["items"]]}


def _shadow_count(row: Mapping[str, Any]) -> int:
    test = row.get("shadows")
    return int(test["n"] + test["no_exit"]) if test else 0


def _row(row: Mapping[str, Any]) -> dict[str, Any]:
    shown = {"key": row["key"]}
    if _shadow_count(row):
        test = row["shadows"]
        shown |= {
            "shadows": test["n"],
            "no_exit": test["no_exit"] or None,
            "mean_return": _percent(test["mean_return"]),
            "mean_drift": _percent(test["mean_drift"]),
            "shadow_verdict": "bound_broken" if test["bound_broken"] else test["verdict"],
        }
    if (real := row["real"])["n"]:
        shown |= {"trades": real["n"], "trade_pnl": real["pnl"], "trade_verdict": row["verdict"]}
    return shown | {"entries": row["entries"], "record_ids": row["record_ids"]}


def _percent(share: float | None) -> str | None:
    return None if share is None else f"{share:+.2%}"
