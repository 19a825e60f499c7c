"""Which forecasts and trades have most to teach, in each section. Of equals, the later leads."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from heapq import nsmallest
from operator import attrgetter
from typing import Any, NamedTuple

from trade_trace.core.money import optional_number
from trade_trace.journal.rules import adherence
from trade_trace.reports.money.entry_rows import EntryResult
from trade_trace.scoring.forecasts import Forecast, sample
from trade_trace.scoring.yes_no import present
from trade_trace.store.context import ReadContext

# The journal's own finding of a breach stands whatever the caller says; else the last word does.
_BREACHES = f"""
SELECT decision, rule_id FROM {{}} a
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
    rank: Any  # the lowest leads


@dataclass(slots=True)
class Ranking:
    """The leading picks of a section, and how many it has in all."""

    leading: list[Pick] = field(default_factory=list)
    total: int = 0

    def add(self, later: list[Pick], most: int) -> None:
        self.leading = nsmallest(most, later + self.leading, key=attrgetter("rank"))
        self.total += len(later)


def of_forecasts(forecasts: list[Forecast]) -> dict[str, list[Pick]]:
    calls = [(one.id, _gain(one)) for one in reversed(sample(forecasts).scored)]
    return {"miss": _signed(calls, "gain", -1), "best_call": _signed(calls, "gain", 1)}


def of_entries(ctx: ReadContext, entries: Sequence[EntryResult]) -> dict[str, list[Pick]]:
    real = (one for one in reversed(entries) if one.counted and not one.hypothetical)
    trades = [(one.id, optional_number(one.pnl)) for one in real]
    return {
        "breach": _breaches(ctx, entries),
        "loss": _signed(trades, "pnl", -1),
        "win": _signed(trades, "pnl", 1),
    }


def _gain(forecast: Forecast) -> float:
    """An upset that surprised the market too teaches little, so it is measured from the price."""
    priced = replace(forecast, q=forecast.even_odds()) if forecast.q is None else forecast
    return present(priced.gain()[0])


def _signed(values: Iterable[tuple[str, float | None]], figure: str, sign: int) -> list[Pick]:
    """Those on this side of 0, the largest first."""
    return [Pick(id_, figure, one, -sign * one) for id_, one in values if one and sign * one > 0]


def _breaches(ctx: ReadContext, entries: Sequence[EntryResult]) -> list[Pick]:
    """Real trades before those not made, and the costliest first."""
    broken = defaultdict(list)
    judged = adherence.VISIBLE.where_among("decision", (one.seq for one in entries))
    for decision, rule_id in ctx.query(_BREACHES.format(judged), judged):
        broken[decision].append(rule_id)
    return [
        Pick(one.id, "broken_rules", broken[one.seq], (one.hypothetical, one.pnl or 0))
        for one in reversed(entries)
        if one.seq in broken
    ]
