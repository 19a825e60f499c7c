"""What a strategy is, and the rules that hold for all of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from trade_trace.control.engine.features import WINDOW, Reading, Regime, mean, rounded
from trade_trace.control.engine.settings import StrategyId


@dataclass(frozen=True, slots=True)
class State:
    held: float = 0.0  # the signed share of full size in force; the runtime sets it
    calls_held: int = 0  # consecutive calls with something held
    saved: dict[str, float] = field(default_factory=dict)
    v: float | None = None  # the latest value of the strategy's signal

    @property
    def direction(self) -> int:
        return sign(self.held)


@dataclass(frozen=True, slots=True)
class StrategyIntent:
    decision: Literal["buy", "reduce", "exit", "skip"]
    target: float
    trigger: str


class StrategyStep(NamedTuple):
    state: State
    intent: StrategyIntent | None
    explanation: str


@dataclass(frozen=True, slots=True)
class Strategy:
    id: StrategyId
    kind: Literal["safety", "signal", "structure", "event"]
    summary: str
    risk_profile: Literal["none", "low", "medium", "high"]
    capabilities: tuple[str, ...]
    modes: Mapping[str, float]  # each mode's k, the default first
    rule: Callable[[State, Reading, float], StrategyStep]
    expects: Regime = field(default_factory=Regime)
    avoids: Regime = field(default_factory=Regime)
    sensitive: bool = False  # to poor execution

    @property
    def trades(self) -> bool:
        return self.kind != "safety"

    @property
    def default_mode(self) -> str:
        return next(iter(self.modes))

    def step(self, state: State, reading: Reading, mode: str | None = None) -> StrategyStep:
        """Apply the rule to one bar. A buy needs a warm desk and a regime that is not avoided."""
        calls_held = state.calls_held + 1 if state.held else 0
        k = self.modes[mode or self.default_mode]
        state, intent, words = self.rule(State(state.held, calls_held, state.saved), reading, k)
        if intent is not None and intent.decision == "buy":
            if not reading.warm:
                intent, words = None, f"{words}, but {why_cold(reading)}"
            elif avoided := self.avoided(reading.regime):
                intent = StrategyIntent("skip", intent.target, "avoided_regime")
                regime = " and ".join(f"{name} is {value}" for name, value in avoided.items())
                words = f"{words}, but it is skipped because {regime}"
        return StrategyStep(state, intent, f"{words[0].upper()}{words[1:]}.")

    def avoided(self, regime: Regime) -> dict[str, str]:
        """The features that now have the very value this strategy avoids."""
        pairs = zip(Regime._fields, regime, self.avoids, strict=True)
        return {name: now for name, now, avoid in pairs if now is not None and now == avoid}

    def fit(self, reading: Reading | None) -> float | None:
        """How well the regime suits the strategy, from 0 to 1."""
        if not self.trades or reading is None or not reading.full:
            return None
        if self.avoided(reading.regime):
            return 0.0
        pairs = zip(reading.regime, self.expects, strict=True)
        marks = [1 if wanted in (None, now) else 0.5 for now, wanted in pairs if now != "unknown"]
        return rounded(mean(marks))


def sign(value: float) -> int:
    return (value > 0) - (value < 0)


def side(target: float) -> str:
    return "long" if target > 0 else "short"


def above_or_below(value: float) -> str:
    return "below" if value < 0 else "above"


def signalled(state: State, v: float) -> State:
    return State(state.held, state.calls_held, state.saved, rounded(v))


def buy(state: State, target: float, words: str, **saved: float) -> StrategyStep:
    return StrategyStep(
        replace(state, saved=state.saved | saved), StrategyIntent("buy", target, "signal"), words
    )


def leave(state: State, trigger: str, words: str) -> StrategyStep:
    return StrategyStep(state, StrategyIntent("exit", 0.0, trigger), words)


def wait(state: State, words: str) -> StrategyStep:
    return StrategyStep(state, None, words)


def why_cold(reading: Reading) -> str:
    if reading.full:
        return f"the price has not moved in {WINDOW} bars, so there is no scale for a signal"
    return f"only {len(reading.xs)} of the {WINDOW} bars needed for a signal have arrived"
