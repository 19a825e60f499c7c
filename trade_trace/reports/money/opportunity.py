"""`report.opportunity`: what the roads not taken would have paid."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from heapq import nlargest
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.money import ZERO, to_number
from trade_trace.core.times import SECOND
from trade_trace.journal.entries import decisions, results
from trade_trace.journal.entries.fills import FILLS
from trade_trace.journal.entries.results import Result
from trade_trace.reports.common.figures import plural, reasons
from trade_trace.reports.money.entry_rows import in_percent
from trade_trace.reports.money.scope import Scope
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportOpportunityInput, ReportOpportunityOutput

_LARGEST_SHOWN = 3


class _Road(NamedTuple):
    """The little that the report keeps of an entry."""

    seq: int
    id: str
    type: str
    is_asset: bool
    pnl: Decimal | None
    return_pct: float | None
    reason: str
    caveats: tuple[str, ...]
    vetoed_by: str | None

    @property
    def is_unsized(self) -> bool:
        return "unsized" in self.caveats


def report_opportunity(
    request: ReportOpportunityInput, ctx: ReadContext
) -> ReportOpportunityOutput:
    scope, horizon_s = Scope(ctx, request, decisions.VISIBLE), request["horizon_s"]
    found = results.select(ctx, scope.rows.where(f"type NOT IN {FILLS}"), horizon_s * SECOND)
    roads = [_road(result, horizon_s) for result in found if result.counted]
    chosen = [road for road in roads if road.type != "MISSED"]
    fields = {
        "hypothetical": True,
        "horizon_s": horizon_s,
        "not_taken": _tally(chosen),
        "missed": _tally([road for road in roads if road.type == "MISSED"]),
        "vetoes": _vetoes([road for road in chosen if road.vetoed_by]),
        "largest_gains_missed": _largest(chosen, 1),
        "largest_losses_avoided": _largest(chosen, -1),
    }
    if any(road.is_unsized and road.is_asset for road in roads):
        ctx.warn(
            "pnl, gains_missed and losses_avoided take an unsized entry as one unit, whatever it "
            "costs. Read unsized_returns for those, and sized for the others."
        )
    groups = _grouped(scope, roads, request["group_by"])
    reply: ReportOpportunityOutput = scope.reply(
        _summary(scope, chosen, len(roads) - len(chosen)),
        fields,
        groups,
        lambda group: {"key": group[0], **_tally(group[1])},
    )
    return reply


def _road(result: Result, horizon_s: int) -> _Road:
    entry, outcome = result.entry, result.outcome
    caveats = {}
    if outcome and outcome.pnl is not None:
        derived = outcome.basis in results.DERIVED
        is_late = (outcome.duration_seconds or 0) > 2 * horizon_s
        caveats = {
            "at_mid": derived and entry.price_basis == "mid",
            "unsized": result.is_unsized,
            "reported": outcome.basis == "reported",
            "past_horizon": outcome.basis == "horizon" and is_late,
        }
    return _Road(
        entry.seq,
        entry.id,
        entry.type,
        entry.is_priced_asset,
        result.pnl,
        result.return_pct,
        result.reason or "no_price",
        tuple(name for name, applies in caveats.items() if applies),
        entry.verdict_actor if entry.type == "REJECTED" else None,
    )


def _gains_and_losses(roads: Sequence[_Road]) -> tuple[list[Decimal], list[Decimal]]:
    pnls = [road.pnl for road in roads if road.pnl]
    return [pnl for pnl in pnls if pnl > 0], [-pnl for pnl in pnls if pnl < 0]


def _net(roads: Sequence[_Road]) -> Decimal:
    return sum((road.pnl for road in roads if road.pnl), ZERO)


def _excluded(roads: Sequence[_Road]) -> dict[str, int]:
    return dict(Counter(road.reason for road in roads if road.pnl is None))


def _tally(roads: Sequence[_Road]) -> dict[str, Any]:
    gains, losses = _gains_and_losses(roads)
    judged = sum(road.pnl is not None for road in roads)
    caveats = Counter(caveat for road in roads for caveat in road.caveats)
    return {
        "entries": len(roads),
        "n": judged,
        "sized": {"n": len(sized), **_in_money(sized)} if (sized := _sized(roads)) else None,
        "unsized_returns": _in_percent(roads),
        "pnl": to_number(_net(roads)) if judged else None,
        **_in_money(roads),
        "wins": len(gains),
        "losses": len(losses),
        **{name: caveats[name] for name in ("at_mid", "unsized", "reported", "past_horizon")},
        "excluded": _excluded(roads),
    }


def _sized(roads: Sequence[_Road]) -> list[_Road]:
    return [road for road in roads if road.pnl is not None and not road.is_unsized]


def _in_money(roads: Sequence[_Road]) -> dict[str, Any]:
    gains, losses = _gains_and_losses(roads)
    return {
        "gains_missed": to_number(sum(gains, ZERO)),
        "losses_avoided": to_number(sum(losses, ZERO)),
    }


def _in_percent(roads: Sequence[_Road]) -> dict[str, Any] | None:
    return in_percent(road.return_pct for road in roads if road.is_unsized)


def _weight(roads: Sequence[_Road]) -> tuple[Decimal, float]:
    """The money of the sized, and the percent of the others."""
    percent = sum(road.return_pct for road in roads if road.is_unsized and road.return_pct)
    return _net(_sized(roads)), percent


def _vetoes(vetoed: Sequence[_Road]) -> dict[str, Any]:
    tally, (money, percent) = _tally(vetoed), _weight(vetoed)
    return tally | {
        "helped": (money or percent) < 0 if tally["n"] else None,
        "self_reported": sum((road.vetoed_by or "").startswith("agent:") for road in vetoed),
    }


def _largest(roads: Sequence[_Road], sign: int) -> list[dict[str, Any]]:
    signed = ((road.pnl, road) for road in roads if road.pnl and road.pnl * sign > 0)
    return [
        {"id": road.id, "type": road.type, "pnl": to_number(pnl)}
        | {"return_pct": road.return_pct, "unsized": road.is_unsized}
        for pnl, road in nlargest(_LARGEST_SHOWN, signed, key=lambda pair: _size([pair[1]]))
    ]


def _size(roads: Sequence[_Road]) -> tuple[Decimal, float]:
    money, percent = _weight(roads)
    return abs(money), abs(percent)


def _grouped(
    scope: Scope, roads: Sequence[_Road], group_by: str
) -> list[tuple[str | None, list[_Road]]]:
    groups: dict[str | None, list[_Road]] = defaultdict(list)
    labels = {} if group_by == "type" else scope.labels(group_by)
    for road in roads:
        if group_by == "type":
            groups[road.type].append(road)
        elif road.type != "MISSED":
            for label in labels[road.seq]:
                groups[label].append(road)
    by_name = sorted(groups.items(), key=lambda group: group[0] or "")
    return sorted(by_name, key=lambda group: _size(group[1]), reverse=True)


def _summary(scope: Scope, roads: Sequence[_Road], missed: int) -> str:
    findings = []
    if sized := _sized(roads):
        gains, losses = (scope.money(sum(some, ZERO)) for some in _gains_and_losses(sized))
        passing = f"passing over {plural(len(sized), 'trade')}"
        findings.append(f"{passing} missed {gains} of gains and avoided {losses} of losses")
    if returns := _in_percent(roads):
        mean, best, worst = (_percent(returns[f"{name}_pct"]) for name in ("mean", "best", "worst"))
        spread = f" on average, from {worst} to {best}" if returns["n"] > 1 else ""
        unsized = plural(returns["n"], "unsized trade")
        findings.append(f"{unsized} would have returned {mean}{spread}")
    summary = "No trade that was passed over has a result yet."
    if findings:
        summary = f"Hypothetically, {'; '.join(findings)}."
    if excluded := _excluded(roads):
        summary += f" With no result: {reasons(excluded)}."
    return f"{summary} {missed:,} MISSED counted apart." if missed else summary


def _percent(value: float) -> str:
    return f"{value:+,.0f}%" if abs(value) >= 100 else f"{value:+.3g}%"
