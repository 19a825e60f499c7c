"""The scores of forecasts on questions that are not yes/no. Each module is a `KindSection`."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.figures import reasons
from trade_trace.scoring.calibration import mean
from trade_trace.scoring.forecasts import Forecast, Which, by_kind, sample
from trade_trace.scoring.yes_no import present


class KindSection(Protocol):
    LOSS: str  # the name of its score from 0 to 1

    def figures(self, scored: Sequence[Any]) -> dict[str, Any]:
        """Those that are particular to the kind."""

    def in_words(self, section: Mapping[str, Any]) -> str:
        """A sentence or two, for a section that has scored something."""


def selected(forecasts: Iterable[Forecast]) -> dict[str, list[Forecast]]:
    """Those of each kind that the filter has any of."""
    return {
        kind: some for kind, some in by_kind(forecasts).items() if any(f.selected for f in some)
    }


def describe(kind: str, forecasts: list[Forecast], which: Which = "first") -> dict[str, Any]:
    module = cast(KindSection, import_module(f"{__name__}.{kind}"))
    chosen = sample(forecasts, which)
    bounded = [one for one in chosen.scored if one.is_bounded]
    priced = [one for one in bounded if one.q is not None]
    section = {
        "n": len(chosen.scored),
        module.LOSS: mean([present(one.loss()) for one in bounded]),
        "log_score": mean([present(one.log_score()) for one in bounded]),
        "baseline_score": mean([one.baseline_score() for one in bounded]),
        "n_priced": len(priced),
        f"priced_{module.LOSS}": mean([present(one.loss()) for one in priced]),
        f"market_{module.LOSS}": mean([present(one.as_market().loss()) for one in priced]),
        **module.figures(chosen.scored),
        "markets": len({one.market for one in chosen.scored}),
        "excluded": chosen.excluded,
        "imported": forecast_rows.count_imported(chosen.scored),
    }
    unscored = f"No {kind} forecast can be scored yet ({reasons(chosen.excluded)})."
    return {"summary": module.in_words(section) if chosen.scored else unscored, **section}


def beside_market(section: Mapping[str, Any], loss: str, n: int) -> str:
    """The end of a sentence that gave a score over `n` forecasts."""
    if not (priced := section["n_priced"]):
        return " (lower is better)"
    some = f", and {section[f'priced_{loss}']:.4f} over the {priced:,} with a price"
    market = section[f"market_{loss}"]
    return f"{some * (priced < n)}, against the market's {market:.4f} (lower is better)"
