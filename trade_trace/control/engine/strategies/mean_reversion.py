"""Fade a stretch from the recent mean, unless it is so large that the range may have broken."""

from trade_trace.control.engine.features import Reading, Regime, mean, root_mean_square, rounded
from trade_trace.control.engine.strategies import base
from trade_trace.control.engine.strategies.base import State, Strategy, StrategyStep

REVERTED, BROKEN = 0.5, 4


def rule(state: State, reading: Reading, k: float) -> StrategyStep:
    return _manage(state, reading) if state.held else _look_for_entry(state, reading, k)


def _look_for_entry(state: State, reading: Reading, k: float) -> StrategyStep:
    if not reading.warm:
        return base.wait(state, base.why_cold(reading))
    centre = mean(reading.earlier)
    deviation = root_mean_square([x - centre for x in reading.earlier])
    if rounded(deviation) == 0:
        return base.wait(state, "the 20 earlier closes are equal, so there is no range to fade")

    v = rounded((reading.x - centre) / deviation)
    state = base.signalled(state, v)
    seen = f"{_stretch(v)} its 20-bar mean (entry from {k:g} to {BROKEN})"
    if k <= abs(v) < BROKEN:
        words = f"{seen}: a {base.side(-v)} signal"
        return base.buy(state, -base.sign(v), words, mean=centre, deviation=deviation)
    return base.wait(state, f"{seen}: stay flat")


def _manage(state: State, reading: Reading) -> StrategyStep:
    v = rounded((reading.x - state.saved["mean"]) / state.saved["deviation"])
    state = base.signalled(state, v)
    seen = f"{_stretch(v)} the mean at entry"
    if state.direction * v >= -REVERTED:
        return base.leave(state, "reverted", f"{seen}: it has reverted, so exit")
    if state.direction * v <= -BROKEN:
        return base.leave(state, "stop", f"{seen} (stop at {BROKEN}): exit")
    return base.wait(state, f"{seen} (exit at {REVERTED}, stop at {BROKEN}): hold")


def _stretch(v: float) -> str:
    return f"the price is {abs(v):.2f} deviations {base.above_or_below(v)}"


STRATEGY = Strategy(
    id="mean_reversion",
    kind="signal",
    summary="Fades a price k to 4 deviations from its 20-bar mean, until it reverts or reaches 4.",
    expects=Regime("none", "low", "low", "normal"),
    avoids=Regime("strong", "expanding", "high", "thin"),
    risk_profile="medium",
    capabilities=("fade_extremes", "range_entry", "range_exit"),
    modes={"standard": 2, "deep": 3},
    rule=rule,
)
