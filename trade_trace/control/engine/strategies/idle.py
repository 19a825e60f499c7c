"""Stand aside."""

from trade_trace.control.engine.features import Reading
from trade_trace.control.engine.strategies.base import State, Strategy, StrategyStep, wait


def rule(state: State, reading: Reading, k: float) -> StrategyStep:
    return wait(state, f"standing aside at {reading.bar.close:f}: idle never takes a position")


STRATEGY = Strategy(
    id="idle",
    kind="safety",
    summary="Holds nothing and opens nothing.",
    risk_profile="none",
    capabilities=("stand_aside",),
    modes={"standard": 0},
    rule=rule,
)
