"""A leaderboard's rows at a glance: each verdict as one word, and skill as a bar."""

from collections.abc import Mapping
from typing import Any

_HALF_BAR = 6
_PLACES = 4


def at_a_glance(data: Mapping[str, Any]) -> dict[str, Any]:
    reach = max((abs(row["skill"]) for row in data["items"] if row["skill"]), default=1.0)
    shown = {**data, "items": [_row(row, reach) for row in data["items"]]}
    shown["excluded"] = {reason: n for reason, n in data["excluded"].items() if n} or None
    if (pair := data.get("pair")) and pair.get("same_time", {}).get("n") == pair["n"]:
        shown["pair"] = {name: value for name, value in pair.items() if name != "same_time"}
    return shown


def _row(row: Mapping[str, Any], reach: float) -> dict[str, Any]:
    skill = row["skill"]
    shown = {
        "key": row["key"] + " (not frozen)" * ("frozen" in row),
        "group": row.get("group"),
        "n": row["n"],
        "brier": row["brier"],
        "skill": skill,
        "worse_|_better": None if skill is None else _bar(round(_HALF_BAR * skill / reach)),
        **{test: (row.get(test) or {}).get("verdict") for test in ("field", "against_crowd")},
        **{f"{kind}_skill": own["skill"] for kind, own in row.get("by_kind", {}).items()},
        **{name: row.get(name) for name in ("log_score", "market_gain", "relative_wis", "n_wis")},
    }
    shown = {k: round(v, _PLACES) if isinstance(v, float) else v for k, v in shown.items()}
    return shown | {name: row[name] for name in ("cost_usd", "tokens", "latency_s")}


def _bar(length: int) -> str:
    return f"{'█' * -length:>{_HALF_BAR}}|{'█' * length:<{_HALF_BAR}}"
