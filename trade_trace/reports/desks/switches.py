"""Did switching strategies beat staying put?"""

from __future__ import annotations

from statistics import median
from typing import TYPE_CHECKING, cast

from trade_trace.control import history, replies, storage
from trade_trace.control.addresses import find_desk
from trade_trace.control.engine.decisions import Source
from trade_trace.control.engine.desk import Stretch
from trade_trace.control.engine.features import mean, rounded
from trade_trace.core.money import ZERO, to_number
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts import models

ENOUGH_STRETCHES = 20
HINDSIGHT = "This desk replays bars, so its decisions may have been made with hindsight."


def report_switches(
    arguments: models.ReportSwitchesInput, ctx: ReadContext
) -> models.ReportSwitchesOutput:
    with history.rewound(ctx) as then:
        desk = storage.peek(then, find_desk(then.db, arguments))
        finished = history.finished_stretches(then, desk)
    running = desk.stretch()
    stretches = [*finished, running] if running else finished

    items, next_cursor = ctx.page(stretches, lambda one: _item(one, one is running), arguments)
    warnings = [HINDSIGHT] if desk.settings.clock == "bar" else []
    for warning in warnings:
        ctx.warn(warning)
    return {
        "concern_id": desk.id,
        "items": items,
        "total": len(stretches),
        "next_cursor": next_cursor,
        "summary": {
            "supervisor": _summary(finished, "supervisor"),
            "operator": _summary(finished, "operator"),
            "runtime": _summary(finished, "runtime"),
        },
        "warnings": warnings,
    }


def _item(stretch: Stretch, is_open: bool) -> models.ReportSwitchesItem:
    item = {
        **replies.switch(stretch.switch),
        "bars": stretch.bars,
        "open": is_open,
        "chosen_pnl": to_number(stretch.chosen_pnl),
        "stay_pnl": to_number(stretch.stay_pnl),
        "difference": to_number(stretch.difference),
    }
    return cast("models.ReportSwitchesItem", item)


def _summary(finished: list[Stretch], source: Source) -> models.SwitchTally:
    counted = [each for each in finished if each.bars and each.switch.source == source]
    wins = [each for each in counted if each.difference > 0]
    losses = [each for each in counted if each.difference < 0]
    differences = [each.difference for each in counted]
    total = sum(differences, ZERO)
    verdict = "too few to tell"
    if len(counted) >= ENOUGH_STRETCHES:
        verdict = (
            f"Switching beat staying put in {len(wins)} of {len(counted)} stretches and lost in "
            f"{len(losses)}, for {total:+.2f} in all after costs (simulated)."
        )
    return {
        "count": len(counted),
        "wins": len(wins),
        "losses": len(losses),
        "ties": len(counted) - len(wins) - len(losses),
        "total_difference": to_number(total),
        "median_difference": to_number(median(differences)) if differences else None,
        "mean_confidence_wins": _mean_confidence(wins),
        "mean_confidence_losses": _mean_confidence(losses),
        "verdict": verdict,
    }


def _mean_confidence(stretches: list[Stretch]) -> float | None:
    stated = [each.switch.confidence for each in stretches if each.switch.confidence is not None]
    return rounded(mean(stated)) if stated else None
