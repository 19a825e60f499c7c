"""Which forecasts and trades have most to teach, in each section. Of equals, the later leads."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from trade_trace.core.money import optional_number
from trade_trace.journal.rules import adherence
from trade_trace.reports.money.entry_rows import EntryResult
from trade_trace.scoring.forecasts import Forecast, sample
from trade_trace.scoring.yes_no import present
from trade_trace.store.context import ReadContext

# The journal's own finding of a breach stands whatever the caller says; else the last word does.
_BREACHES = f"""
SELECT decision, rule_id FROM {adherence.VISIBLE} a
WHERE status = 'broken' OR status = 'overridden' AND seq = (
    SELECT max(seq) FROM {adherence.VISIBLE}
    WHERE decision = a.decision AND playbook = a.playbook AND rule_id = a.rule_id)
GROUP BY decision, playbook, rule_id
"""


class Pick(NamedTuple):
    """The `value` of a `figure` says why it was picked."""

    id: str
    figure: str
    value: Any


def of_forecasts(forecasts: list[Forecast]) -> dict[str, list[Pick]]:
    calls = [Pick(one.id, "gain", _gain(one)) for one in reversed(sample(forecasts).scored)]
    return {"miss": _largest(calls, -1), "best_call": _largest(calls, 1)}


def of_entries(ctx: ReadContext, entries: Sequence[EntryResult]) -> dict[str, list[Pick]]:
    real = (one for one in reversed(entries) if one.counted and not one.hypothetical)
    trades = [Pick(one.id, "pnl", optional_number(one.pnl)) for one in real]
    return {
        "breach": _breaches(ctx, entries),
        "loss": _largest(trades, -1),
        "win": _largest(trades, 1),
    }


def _gain(forecast: Forecast) -> float:
    """An upset that surprised the market too teaches little, so it is measured from the price."""
    priced = replace(forecast, q=forecast.even_odds()) if forecast.q is None else forecast
    return present(priced.gain()[0])


def _largest(picks: Iterable[Pick], sign: int) -> list[Pick]:
    on_this_side = (pick for pick in picks if pick.value is not None and sign * pick.value > 0)
    return sorted(on_this_side, key=lambda pick: -sign * pick.value)


def _breaches(ctx: ReadContext, entries: Sequence[EntryResult]) -> list[Pick]:
    """Real trades before those not made, and the costliest first."""
    broken = defaultdict(list)
    for decision, rule_id in ctx.query(_BREACHES):
        broken[decision].append(rule_id)
    found = [one for one in reversed(entries) if one.seq in broken]
    found.sort(key=lambda one: (one.hypothetical, one.pnl or 0))
    return [Pick(one.id, "broken_rules", broken[one.seq]) for one in found]
