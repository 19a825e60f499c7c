"""A control decision: what was asked, what came of it, and the past that the policy weighs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from trade_trace.control.engine.book import HumanVerdict, Stance
from trade_trace.control.engine.codec import Moment
from trade_trace.control.engine.settings import Config, RiskMode, StrategyId
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.core.times import SECOND, Instant

Action = Literal[
    "switch", "pause", "resume", "set_risk_mode", "enable", "disable", "set_mode",
    "reconcile", "halt", "lift", "configure",
]  # fmt: skip
Source = Literal["supervisor", "operator", "runtime"]
Status = Literal["applied", "noop", "rejected", "pending"]
Outcome = Literal["pass", "fail", "skipped", "overridden", "pending"]

CHECKS = (
    "expected_active",
    "change",
    "confidence",
    "execution",
    "override",
    "min_hold",
    "hysteresis",
    "approval",
)


@dataclass(frozen=True, slots=True)
class Request:
    """The content of a decision: the same id with equal content is a repeat."""

    source: Source
    action: Action
    reason: str
    decision_id: str | None = None  # the runtime's own switches have none, and no confidence
    confidence: float | None = None
    target_strategy_id: StrategyId | None = None
    risk_mode: RiskMode | None = None
    mode: str | None = None
    expected_active_strategy_id: StrategyId | None = None
    override: bool = False

    def wanted(self, present: Stance, first_modes: Mapping[str, str]) -> Stance:
        target, disabled = self.target_strategy_id, set(present.disabled or ())
        if target is None:
            paused = self.action == "pause" or (present.paused and self.action != "resume")
            return replace(present, risk_mode=self.risk_mode or present.risk_mode, paused=paused)
        if self.action == "switch":
            paused = present.paused and not STRATEGIES[target].trades
            risk_mode = self.risk_mode or present.risk_mode
            return replace(present, strategy_id=target, risk_mode=risk_mode, paused=paused)
        if self.mode is not None:
            modes = {**(present.modes or {}), target: self.mode}
            if self.mode == first_modes.get(target):
                del modes[target]
            return replace(present, modes=modes or None)
        disabled = disabled | {target} if self.action == "disable" else disabled - {target}
        active = "idle" if present.strategy_id in disabled else present.strategy_id
        return replace(present, strategy_id=active, disabled=tuple(sorted(disabled)) or None)


@dataclass(frozen=True, slots=True)
class PolicyCheck:
    name: str
    outcome: Outcome
    value: float | None = None
    limit: float | None = None
    retry_at: Moment | None = None


SKIPPED = tuple(PolicyCheck(name, "skipped") for name in CHECKS)


@dataclass(frozen=True, slots=True)
class PolicyResult:
    status: Status
    reason_code: str
    message: str
    decided_at: Moment
    before: Stance
    after: Stance
    checks: tuple[PolicyCheck, ...] = SKIPPED
    retry_at: Moment | None = None
    required_confidence: float | None = None
    entry_ids: tuple[str, ...] = ()
    differences: tuple[str, ...] | None = None  # what a reconciliation repaired


@dataclass(frozen=True, slots=True)
class ControlDecision:
    """A request, who sent it, and its latest result."""

    request: Request
    result: PolicyResult
    sender: str | None = None
    requested_at: Moment | None = None
    human_verdict: HumanVerdict | None = None


@dataclass(slots=True)
class Pacing:
    """The past that the policy weighs."""

    changed_at: Moment | None = None
    left_at: dict[StrategyId, Moment] = field(default_factory=dict)
    overrides: list[Moment] = field(default_factory=list)

    def recent_overrides(self, now: Instant, config: Config) -> list[Instant]:
        return [at for at in self.overrides if now < at + config.override_window_s * SECOND]

    def hold_until(self, config: Config) -> Instant | None:
        return None if self.changed_at is None else self.changed_at + config.min_hold_s * SECOND
