"""Go with a close outside the recent range, behind a trailing stop."""

from dataclasses import replace

from trade_trace.control.engine.features import Reading, Regime, rounded
from trade_trace.control.engine.strategies import base
from trade_trace.control.engine.strategies.base import State, Strategy, StrategyStep

STOP_SIGMAS = 2


def rule(state: State, reading: Reading, k: float) -> StrategyStep:
    return _trail(state, reading) if state.held else _look_for_entry(state, reading, k)


def _look_for_entry(state: State, reading: Reading, k: float) -> StrategyStep:
    if not reading.warm:
        return base.wait(state, base.why_cold(reading))
    inside = min(max(reading.x, min(reading.earlier)), max(reading.earlier))
    v = rounded((reading.x - inside) / reading.sigma)
    state = base.signalled(state, v)
    place = f"{abs(v):.2f} sigma {base.above_or_below(v)}" if v else "inside"
    seen = f"the price is {place} its 20-bar range (entry at {k:g} sigma outside)"
    if abs(v) >= k:
        words = f"{seen}: a {base.side(v)} signal"
        return base.buy(state, base.sign(v), words, best=reading.x, sigma0=reading.sigma)
    return base.wait(state, f"{seen}: stay flat")


def _trail(state: State, reading: Reading) -> StrategyStep:
    further = max if state.held > 0 else min
    best = further(state.saved["best"], reading.x)
    v = rounded(state.direction * (best - reading.x) / state.saved["sigma0"])
    state = replace(state, saved=state.saved | {"best": best}, v=v)
    seen = f"the price has given back {v:.2f} sigma from its best (stop at {STOP_SIGMAS})"
    if v >= STOP_SIGMAS:
        return base.leave(state, "stop", f"{seen}: exit")
    return base.wait(state, f"{seen}: stay {base.side(state.held)}")


STRATEGY = Strategy(
    id="breakout",
    kind="signal",
    summary="Follows a close k sigma outside the 20-bar range, behind a 2-sigma trailing stop.",
    expects=Regime("weak", "expanding", "low", "normal"),
    avoids=Regime(None, "low", "high", "thin"),
    risk_profile="high",
    sensitive=True,
    capabilities=("range_break_entry", "trailing_stop"),
    modes={"standard": 0.5, "confirmed": 1},
    rule=rule,
)
