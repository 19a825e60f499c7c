"""Trades not taken at a glance: money only for those that had a size, and percent for the rest."""

from collections.abc import Mapping
from typing import Any

_TALLIES = ("not_taken", "missed", "vetoes")
_RANKINGS = ("largest_gains_missed", "largest_losses_avoided")
_COUNTING_UNITS = ("pnl", "gains_missed", "losses_avoided")


def at_a_glance(data: Mapping[str, Any]) -> dict[str, Any]:
    shown = {**data, "items": [_tally(item) for item in data["items"]]}
    for name in _TALLIES:
        shown[name] = _tally(data[name]) if data[name]["entries"] else {}
    for name in _RANKINGS:
        shown[name] = [{**case, "pnl": None} if case["unsized"] else case for case in data[name]]
    return shown


def _tally(tally: Mapping[str, Any]) -> dict[str, Any]:
    hidden = (*_COUNTING_UNITS, "unsized") if tally["unsized"] else ("sized", "unsized_returns")
    return {name: value for name, value in tally.items() if name not in hidden}
