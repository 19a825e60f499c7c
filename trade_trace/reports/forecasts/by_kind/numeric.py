"""Forecasts of numbers and dates."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from trade_trace.core.paging import clip
from trade_trace.reports.common.figures import plural
from trade_trace.reports.forecasts.by_kind import beside_market
from trade_trace.scoring.calibration import mean
from trade_trace.scoring.numeric import CENTRAL_50, CENTRAL_90, Numeric
from trade_trace.scoring.width import width

LOSS = "crps"

_MOST_LISTED = 20
_READINGS = {
    "too_narrow": "The intervals are too narrow",
    "too_wide": "The intervals are too wide",
    "unclear": "The intervals are not shown to be too narrow or too wide",
}


def figures(scored: Sequence[Numeric]) -> dict[str, Any]:
    ranged = [one for one in scored if one.is_bounded]
    return {
        "n_ranged": len(ranged),
        "in_50": mean([one.within(*CENTRAL_50) for one in ranged]),
        "in_90": mean([one.within(*CENTRAL_90) for one in ranged]),
        "pit": [mean(tenth) for tenth in zip(*(one.pit() for one in ranged), strict=True)],
        **_wis(scored),
        **_coverage(scored),
        "intervals": width(scored)._asdict(),
    }


def _wis(scored: Sequence[Numeric]) -> dict[str, Any]:
    """Errors in different units are never averaged."""
    by_unit = defaultdict(list)
    for one in scored:
        if (score := one.wis()) is not None:
            by_unit[one.p.unit].append(score)
    rows = [
        {"unit": unit, "n": len(by_unit[unit]), "wis": mean(by_unit[unit])}
        for unit in _commonest(by_unit)
    ]
    only = rows[0]["wis"] if len(rows) == 1 else None
    return {"wis": only, "wis_by_unit": rows, "units": len(by_unit)}


def _coverage(scored: Sequence[Numeric]) -> dict[str, Any]:
    held = defaultdict(list)
    for one in scored:
        for percent, was_inside in one.coverage().items():
            held[percent].append(was_inside)
    listed = sorted(_commonest(held), key=float)
    return {
        "coverage": {percent: mean(held[percent]) for percent in listed},
        "coverage_n": {percent: len(held[percent]) for percent in listed},
    }


def _commonest(groups: Mapping[Any, Sequence[Any]]) -> list[Any]:
    return sorted(groups, key=lambda key: -len(groups[key]))[:_MOST_LISTED]


def in_words(section: Mapping[str, Any]) -> str:
    words = "; ".join(_scores(section))
    intervals = section["intervals"]
    if not intervals["n"]:
        return f"{words}."
    return (
        f"{words}. {_READINGS[intervals['reading']]}: {intervals['n']:,} that claimed "
        f"{intervals['claimed']:.0%} held the outcome {intervals['held']:.0%} of the time."
    )


def _scores(section: Mapping[str, Any]) -> Iterator[str]:
    n, ranged = section["n"], section["n_ranged"]
    forecasts = plural(ranged or n, "numeric forecast")
    if ranged:
        yield f"CRPS {section['crps']:.4f} over {forecasts}{beside_market(section, LOSS, ranged)}"
        if ranged < n:
            yield f"that leaves out {n - ranged:,} with no range"
        return
    yield f"With no range there is no CRPS for {forecasts}"
    if section["wis"] is not None:
        (row,) = section["wis_by_unit"]
        unit = clip(row["unit"], 40) if row["unit"] else "in no stated unit"
        yield f"the WIS is {row['wis']:,.6g} {unit} over {row['n']:,} (lower is better)"
    elif section["units"]:
        yield f"wis_by_unit gives the WIS in each of {section['units']:,} units"
