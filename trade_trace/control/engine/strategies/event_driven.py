"""Follow (k = 1) or fade (k = -1) the jump after a scheduled event, for a fixed few bars."""

from trade_trace.control.engine.features import Reading, Regime, rounded
from trade_trace.control.engine.strategies import base
from trade_trace.control.engine.strategies.base import State, Strategy, StrategyStep
from trade_trace.core.times import SECOND

JUMP_SIGMAS = 2
BARS_HELD = 5


def rule(state: State, reading: Reading, k: float) -> StrategyStep:
    if state.held:
        progress = f"this is bar {state.calls_held} of {BARS_HELD} since the entry"
        if state.calls_held >= BARS_HELD:
            return base.leave(state, "time", f"{progress}: exit")
        return base.wait(state, f"{progress}: stay {base.side(state.held)}")

    if reading.event_at is None:
        return base.wait(state, f"no event is scheduled: stay flat at {reading.bar.close:f}")
    if reading.bar.ts < reading.event_at:
        seconds = (reading.event_at - reading.bar.ts) / SECOND
        return base.wait(state, f"the event is {seconds:.0f} s away: stay flat")
    if not reading.warm:
        return base.wait(state, base.why_cold(reading))

    v = rounded((reading.x - reading.earlier[-1]) / reading.sigma)
    state = base.signalled(state, v)
    seen = f"after the event the price moved {v:+.2f} sigma in one bar (entry at {JUMP_SIGMAS})"
    if abs(v) >= JUMP_SIGMAS:
        target = k * base.sign(v)
        return base.buy(state, target, f"{seen}: a {base.side(target)} signal")
    return base.wait(state, f"{seen}: stay flat")


STRATEGY = Strategy(
    id="event_driven",
    kind="event",
    summary="Follows or fades a 2-sigma jump after a scheduled event, for 5 bars. Expires to idle.",
    expects=Regime(None, "expanding", "high", "normal"),
    avoids=Regime(None, None, "low", "thin"),
    risk_profile="high",
    sensitive=True,
    capabilities=("event_entry", "timed_exit"),
    modes={"follow": 1, "fade": -1},
    rule=rule,
)
