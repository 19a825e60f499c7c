"""Wind down an inherited position: halve it at once, and be out within k bars."""

from dataclasses import replace

from trade_trace.control.engine.features import Reading, rounded
from trade_trace.control.engine.strategies.base import (
    State,
    Strategy,
    StrategyIntent,
    StrategyStep,
    leave,
    wait,
)

STOP_SIGMAS = 2


def rule(state: State, reading: Reading, k: float) -> StrategyStep:
    if not state.held:
        return wait(state, f"nothing is held at {reading.bar.close:f}, and defensive opens nothing")

    progress = f"bar {state.calls_held} of {k:g} of the wind-down"
    if state.calls_held >= k:
        return leave(state, "time", f"this is {progress}: exit")
    if state.calls_held == 1:
        saved = {"x0": reading.x, "sigma0": reading.sigma} if reading.warm else {}
        half = state.held / 2
        words = f"this is {progress}: reduce from {state.held:g} to {half:g} of full size"
        return StrategyStep(
            replace(state, saved=saved), StrategyIntent("reduce", half, "taper"), words
        )
    if "x0" not in state.saved:
        return wait(state, f"this is {progress}, which began too early to set a stop: hold")

    loss = rounded(state.direction * (state.saved["x0"] - reading.x) / state.saved["sigma0"])
    moved = f"on {progress} the price is {abs(loss):.2f} sigma {'worse' if loss > 0 else 'better'}"
    if loss >= STOP_SIGMAS:
        return leave(state, "stop", f"{moved} than at its start (stop at {STOP_SIGMAS}): exit")
    return wait(state, f"{moved} than at its start (stop at {STOP_SIGMAS} worse): hold")


STRATEGY = Strategy(
    id="defensive",
    kind="safety",
    summary="Opens nothing; halves an inherited position, then exits on a stop or on time.",
    risk_profile="low",
    capabilities=("reduce_exposure", "protective_exit"),
    modes={"taper": 5, "flatten": 1},
    rule=rule,
)
