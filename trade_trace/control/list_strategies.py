"""The seven strategies, how each stands on one desk, and a summary of every desk."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from trade_trace.control import replies, storage
from trade_trace.control.addresses import address_of, all_desks, find_desk, matching
from trade_trace.control.engine import features
from trade_trace.control.engine.desk import Desk
from trade_trace.control.engine.settings import StrategyId
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.control.get_strategy import fit_now, metadata, status
from trade_trace.core import paging
from trade_trace.core.ids import seq_of
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts import models

_DESKS_BUDGET_BYTES = 8000  # what the seven strategies leave of a reply


def list_strategies(
    arguments: models.ListStrategiesInput, ctx: ReadContext
) -> models.ListStrategiesOutput:
    desk_ids = all_desks(ctx.db)
    names_one = address_of(arguments) or len(matching(ctx.db, {})) == 1
    desk = storage.peek(ctx, find_desk(ctx.db, arguments)) if names_one else None
    standing = _standing(desk) if desk else {}
    if desk:
        replies.warn_if_stale(ctx, desk)
    after = paging.read_cursor(arguments.get("cursor", "0"))
    summaries, next_cursor = paging.page(
        ((seq, desk_id) for desk_id in desk_ids if (seq := seq_of(desk_id) or 0) > after),
        lambda desk_id: replies.summary(storage.peek(ctx, desk_id)),
        arguments.get("limit"),
        _DESKS_BUDGET_BYTES,
    )
    if next_cursor:
        ctx.session.left_out(next_cursor)
    reply = {
        "items": [metadata(each) | standing.get(each.id, {}) for each in STRATEGIES.values()],
        "desk": desk and replies.summary(desk),
        "features": desk and features.describe(desk.reading),
        "desks": summaries,
        "desk_count": len(desk_ids),
        "next_cursor": next_cursor,
    }
    return cast("models.ListStrategiesOutput", reply)


def _standing(desk: Desk) -> dict[StrategyId, dict[str, Any]]:
    score = desk.quality().score
    standing: dict[StrategyId, dict[str, Any]] = {}
    for strategy in STRATEGIES.values():
        fit = fit_now(desk, strategy)
        downranked = strategy.sensitive and desk.state.health.degraded
        standing[strategy.id] = {
            "status": status(desk, strategy),
            "fit": fit,
            "suitability": features.rounded(fit * score) if fit and downranked else fit,
            "downranked": downranked,
            "rank": None,
        }
    rated = [
        each
        for each in standing.values()
        if each["suitability"] is not None and each["status"] != "disabled"
    ]
    for rank, each in enumerate(sorted(rated, key=lambda each: -each["suitability"]), start=1):
        each["rank"] = rank
    return standing
