"""What a report on one forecaster adds when its figures are those of several."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from trade_trace.core import paging
from trade_trace.reports.common.calls import Call
from trade_trace.reports.rivals.entrants import telling_apart
from trade_trace.scoring.forecasts import Forecaster
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter

LABEL = "several_forecasters"
_TAKEN = {
    "first": "taking each market's first forecast and leaving out even a rival's as a revision",
    "last": "taking each market's last forecast, whoever made it",
    "all": "taking every forecast",
}
_LISTED = 10
_LIST_BUDGET = 2500
_FILTER_KEYS = ("actor_id", "model_id", "variant")


def marked(
    ctx: ReadContext,
    reply: Mapping[str, Any],
    made: Counter[Forecaster],
    chosen: Filter | None,
    *,
    listed: bool = True,
) -> dict[str, Any]:
    """The reply with its label, its sentence, and the call that gives each one's figures."""
    if len(made) < 2:
        return dict(reply)
    by = telling_apart(made)
    arguments: dict[str, Any] = {"by": by, **({"filter": chosen} if chosen else {})}
    if reply.get("which") == "last":
        arguments["which"] = "last"
    forecasters = {
        "n": len(made),
        **({"items": _busiest(made)} if listed else {}),
        "call": Call("report.leaderboard", arguments).show(ctx),
    }
    sentence = (
        f"This mixes several forecasters ({len(made):,}), {_TAKEN[reply.get('which', 'first')]}: "
        f"report.leaderboard by {by} gives each one's figures."
    )
    return {
        **reply,
        "summary": f"{reply['summary']} {sentence}",
        "labels": [*reply["labels"], LABEL],
        "forecasters": forecasters,
    }


def _busiest(made: Counter[Forecaster]) -> list[dict[str, Any]]:
    def row(who: Forecaster) -> dict[str, Any]:
        labels = {key: name for key, name in zip(_FILTER_KEYS, who, strict=True) if name}
        return labels | {"forecasts": made[who]}

    in_order = sorted(made, key=lambda who: (-made[who], [name or "" for name in who]))
    return paging.page_of(in_order[:_LISTED], row, None, None, _LIST_BUDGET)[0]
