"""Forecasts of questions with several options."""

from collections.abc import Mapping, Sequence
from typing import Any

from trade_trace.reports.common.figures import plural
from trade_trace.reports.forecasts.by_kind import beside_market
from trade_trace.scoring.choice import Choice, calibrate

LOSS = "brier"


def figures(scored: Sequence[Choice]) -> dict[str, Any]:
    """The options of one question are not independent, so the bins have no intervals."""
    bins = calibrate(scored).bins if scored else []
    rows = [{"bin": row.bin, "n": row.n, "mean_p": row.mean_p, "rate": row.rate} for row in bins]
    return {"reliability": rows}


def in_words(section: Mapping[str, Any]) -> str:
    n = section["n"]
    score = f"Brier score {section['brier']:.4f} over {plural(n, 'choice forecast')}"
    return f"{score}{beside_market(section, LOSS, n)}."
