"""A ladder of four rungs on each side of an anchor: add going out, shed coming back."""

import math
from dataclasses import replace

from trade_trace.control.engine.features import Reading, Regime, rounded
from trade_trace.control.engine.strategies import base
from trade_trace.control.engine.strategies.base import State, Strategy, StrategyIntent, StrategyStep

RUNGS = 4
BROKEN = RUNGS + 1


def rule(state: State, reading: Reading, k: float) -> StrategyStep:
    if "anchor" in state.saved:
        return _climb(state, reading)
    if not reading.warm:
        return base.wait(state, base.why_cold(reading))
    anchored = replace(state, saved={"anchor": reading.x, "step": k * reading.sigma})
    words = f"the grid is anchored at {reading.bar.close:f}, with steps of {k:g} sigma"
    return base.wait(anchored, words)


def _climb(state: State, reading: Reading) -> StrategyStep:
    v = rounded((state.saved["anchor"] - reading.x) / state.saved["step"])
    state = base.signalled(state, v)
    seen = f"the price is {abs(v):.2f} steps {base.above_or_below(-v)} the anchor"
    if abs(v) >= BROKEN:
        state = replace(state, saved={})
        words = f"{seen} (the range breaks at {BROKEN}): drop the anchor"
        if state.held:
            return base.leave(state, "range_broken", f"{words} and exit")
        return base.wait(state, words)

    # A rung changes hands only once the price has crossed a whole step.
    held = RUNGS * state.held
    wanted = min(max(held, math.floor(v)), math.ceil(v))
    rungs = f"{abs(wanted):g} of {RUNGS} rungs"
    if wanted == held:
        return base.wait(state, f"{seen}: keep {rungs}")
    if held and wanted * held <= 0:
        return base.leave(state, "level", f"{seen}: the last rung is done, so exit")
    if abs(wanted) > abs(held):
        return base.buy(state, wanted / RUNGS, f"{seen}: a {base.side(wanted)} signal for {rungs}")
    return StrategyStep(
        state, StrategyIntent("reduce", wanted / RUNGS, "level"), f"{seen}: reduce to {rungs}"
    )


STRATEGY = Strategy(
    id="grid",
    kind="structure",
    summary="Adds a quarter for each k-sigma step from an anchor, and sheds it on the way back.",
    expects=Regime("none", "normal", "low", "normal"),
    avoids=Regime("strong", "expanding", "high", "thin"),
    risk_profile="medium",
    sensitive=True,
    capabilities=("ladder_entry", "ladder_exit"),
    modes={"standard": 1, "wide": 2},
    rule=rule,
)
