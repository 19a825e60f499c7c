"""Follow the gap between a fast and a slow average until it closes."""

from trade_trace.control.engine.features import Reading, Regime, mean, rounded
from trade_trace.control.engine.strategies import base
from trade_trace.control.engine.strategies.base import State, Strategy, StrategyStep

FAST, SLOW = 5, 20


def rule(state: State, reading: Reading, k: float) -> StrategyStep:
    v = 0.0
    seen = base.why_cold(reading)
    if reading.warm:
        v = rounded((mean(reading.xs[-FAST:]) - mean(reading.xs[-SLOW:])) / reading.sigma)
        seen = (
            f"the {FAST}-bar average is {abs(v):.2f} sigma {base.above_or_below(v)} "
            f"the {SLOW}-bar average"
        )
    state = base.signalled(state, v)

    if state.held:
        if state.direction * v <= 0:
            return base.leave(state, "trend_ended", f"{seen}: the trend has ended, so exit")
        return base.wait(state, f"{seen}: stay {base.side(state.held)}")
    if abs(v) >= k:
        return base.buy(state, base.sign(v), f"{seen} (entry at {k:g}): a {base.side(v)} signal")
    return base.wait(state, f"{seen} (entry at {k:g}): stay flat" if reading.warm else seen)


STRATEGY = Strategy(
    id="trend_following",
    kind="signal",
    summary="Follows a 5-bar average that pulls k sigma from the 20-bar one, until they cross.",
    expects=Regime("strong", "normal", "low", "normal"),
    avoids=Regime("none", None, "high", "thin"),
    risk_profile="medium",
    capabilities=("trend_entry", "trend_exit"),
    modes={"standard": 2, "strict": 3},
    rule=rule,
)
