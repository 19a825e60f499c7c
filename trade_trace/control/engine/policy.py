"""The switching policy: the checks on a control decision, which change nothing themselves."""

from dataclasses import replace
from typing import Literal

from trade_trace.control.engine.book import Stance
from trade_trace.control.engine.decisions import PolicyCheck, PolicyResult, Request, Status
from trade_trace.control.engine.desk import Desk
from trade_trace.control.engine.features import rounded
from trade_trace.control.engine.settings import RISK_MULTIPLIER
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.core.times import SECOND, Instant, format_time


def judge(desk: Desk, request: Request, *, approved: bool = False) -> PolicyResult:
    """What the policy makes of a request now. The first failure gives the reason code."""
    case = _PolicyCase(desk, request)
    checks = case.checks(approved)
    failed = [check for check in checks if check.outcome == "fail"]
    status: Status
    if failed:
        code, message = case.refusal(failed[0])
        status = "noop" if code == "NO_CHANGE" else "rejected"
        message += case.advice(failed)
    elif checks[-1].outcome == "pending":
        status, code = "pending", "AWAITING_APPROVAL"
        ttl = desk.timer("approval_ttl_s") // SECOND
        message = f"Waiting up to {ttl} s for another actor to answer with approval.decide."
    else:
        overridden = any(check.outcome == "overridden" for check in checks)
        status, code = "applied", "OVERRIDE" if overridden else "OK"
        message = f"The desk now runs {in_words(case.wanted)}."
        if case.enters and case.target.id == "event_driven":
            message += f" It expires at {format_time(case.now + desk.timer('event_ttl_s'))}."
    return PolicyResult(
        status=status,
        reason_code=code,
        message=message,
        decided_at=case.now,
        before=case.present,
        after=case.wanted if status == "applied" else case.present,
        checks=checks,
        retry_at=_retry_at(failed),
        required_confidence=case.required_confidence(),
    )


def in_words(stance: Stance) -> str:
    parts = [f"{stance.strategy_id} at {stance.risk_mode} risk", *["paused"] * stance.paused]
    parts += [f"{name} in mode {mode}" for name, mode in sorted((stance.modes or {}).items())]
    parts += [f"{name} disabled" for name in stance.disabled or ()]
    return ", ".join(parts)


def _retry_at(failed: list[PolicyCheck]) -> Instant | None:
    """When waiting alone would cure every failure. A failed override needs no cure."""
    times = [check.retry_at for check in failed if check.name != "override"]
    known = [time for time in times if time is not None]
    return max(known) if known and len(known) == len(times) else None


def _outcome(passes: bool) -> Literal["pass", "fail"]:
    return "pass" if passes else "fail"


class _PolicyCase:
    """One request against one desk at one moment."""

    def __init__(self, desk: Desk, request: Request) -> None:
        self.desk = desk
        self.config = desk.config
        self.pacing = desk.state.pacing
        self.now = desk.state.now
        self.request = request
        self.confidence = rounded(request.confidence or 0)
        self.present = present = desk.state.book.stance
        self.wanted = wanted = request.wanted(present, desk.settings.modes)
        self.target = STRATEGIES[wanted.strategy_id]
        self.enters = self.target.trades and wanted.strategy_id != present.strategy_id
        self.raises_risk = RISK_MULTIPLIER[wanted.risk_mode] > RISK_MULTIPLIER[present.risk_mode]
        resumes = present.paused and not wanted.paused
        # No mode but flatten is plainly safer than the one that it replaces.
        loosens = request.action in ("enable", "set_mode") and request.mode != "flatten"
        self.risky = self.enters or self.raises_risk or resumes or (loosens and wanted != present)

    def checks(self, approved: bool) -> tuple[PolicyCheck, ...]:
        timing = [self._min_hold(), self._hysteresis()]
        override = self._override(needed=any(check.outcome == "fail" for check in timing))
        if override.outcome == "pass":
            timing = [
                replace(check, outcome="overridden", retry_at=None)
                if check.outcome == "fail"
                else check
                for check in timing
            ]
        change = PolicyCheck("change", _outcome(self.wanted != self.present))
        checks = [*self._barriers(), self._expected(), change, self._confidence()]
        checks += [self._execution(), override, *timing]
        clear = all(check.outcome != "fail" for check in checks)
        return (*checks, self._approval(clear, approved))

    def required_confidence(self) -> float | None:
        if not self.risky:
            return None
        if self._hysteresis_ends() is None:
            return self.config.min_confidence
        return max(self.config.min_confidence, self.config.hysteresis_confidence)

    def _barriers(self) -> list[PolicyCheck]:
        """What no confidence, override or approval gets past. Each is listed only when it fails."""
        # A halted desk need not be paused, and NO_CHANGE would tell a resume that it is running.
        would_trade = self.risky or self.request.action == "resume"
        barred = {
            "halt": would_trade and self.desk.state.halt is not None,
            "feed": self.risky and self.desk.stale,
            "enabled": self.enters and self.desk.is_disabled(self.target.id),
        }
        return [PolicyCheck(name, "fail") for name, fails in barred.items() if fails]

    def _expected(self) -> PolicyCheck:
        expected = self.request.expected_active_strategy_id
        if expected is None:
            return PolicyCheck("expected_active", "skipped")
        return PolicyCheck("expected_active", _outcome(expected == self.present.strategy_id))

    def _confidence(self) -> PolicyCheck:
        if not self.risky:
            return PolicyCheck("confidence", "skipped")
        return self._at_least("confidence", self.config.min_confidence)

    def _execution(self) -> PolicyCheck:
        if not self.risky:
            return PolicyCheck("execution", "skipped")
        health = self.desk.state.health
        if health.degraded and (self.raises_risk or (self.enters and self.target.sensitive)):
            score = self.desk.quality().score
            return PolicyCheck(
                "execution", "fail", score, self.config.recover_at, health.recovers_at
            )
        return PolicyCheck("execution", "pass")

    def _override(self, needed: bool) -> PolicyCheck:
        if not (self.request.override and needed):
            return PolicyCheck("override", "skipped")
        check = self._at_least("override", self.config.override_confidence)
        used = len(self.pacing.recent_overrides(self.now, self.config))
        if check.outcome == "pass" and used >= self.config.override_max:
            return PolicyCheck("override", "fail", used, self.config.override_max)
        return check

    def _min_hold(self) -> PolicyCheck:
        if not self.enters:
            return PolicyCheck("min_hold", "skipped")
        until = self.pacing.hold_until(self.config)
        if until is None:
            return PolicyCheck("min_hold", "pass")
        held = (self.now - self.desk.active_since) / SECOND
        if self.now >= until:
            return PolicyCheck("min_hold", "pass", held, self.config.min_hold_s)
        return PolicyCheck("min_hold", "fail", held, self.config.min_hold_s, until)

    def _hysteresis(self) -> PolicyCheck:
        if not self.enters:
            return PolicyCheck("hysteresis", "skipped")
        ends = self._hysteresis_ends()
        if ends is None:
            return PolicyCheck("hysteresis", "pass")
        check = self._at_least("hysteresis", self.config.hysteresis_confidence)
        return check if check.outcome == "pass" else replace(check, retry_at=ends)

    def _hysteresis_ends(self) -> Instant | None:
        """None unless the request goes back to a strategy that was left too recently."""
        left_at = self.pacing.left_at.get(self.wanted.strategy_id)
        if not self.enters or left_at is None:
            return None
        ends = left_at + self.config.hysteresis_s * SECOND
        return ends if self.now < ends else None

    def _approval(self, clear: bool, approved: bool) -> PolicyCheck:
        governed = self.desk.settings.control_governance == "HUMAN"
        if not (self.risky and clear and governed and self.request.source == "supervisor"):
            return PolicyCheck("approval", "skipped")
        return PolicyCheck("approval", "pass" if approved else "pending")

    def _at_least(self, name: str, limit: float) -> PolicyCheck:
        return PolicyCheck(
            name, _outcome(self.confidence >= rounded(limit)), self.confidence, limit
        )

    def refusal(self, check: PolicyCheck) -> tuple[str, str]:
        """The reason code and the sentence for a failed check."""
        active, config = self.present.strategy_id, self.config
        too_low = f"Confidence {self.confidence:g} is under the {check.limit} needed"
        match check.name:
            case "halt":
                return "HALTED", "The desk is halted. Only its operator can lift that."
            case "feed":
                last = format_time(self.desk.bars[-1].ts)
                return "STALE_FEED", f"No bar has come since {last}. The desk needs a fresh one."
            case "enabled":
                return "STRATEGY_DISABLED", f"{self.target.id} is disabled. Send enable first."
            case "expected_active":
                expected = self.request.expected_active_strategy_id
                return "STALE_STATE", f"{active} is active, not {expected}. Read the desk again."
            case "change":
                return "NO_CHANGE", f"The desk already runs {in_words(self.present)}."
            case "confidence":
                return "LOW_CONFIDENCE", f"{too_low} to take on risk."
            case "execution":
                barred = "raise risk" if self.raises_risk else f"enter {self.target.id}"
                return "EXECUTION_DEGRADED", f"Execution is degraded: the desk cannot {barred}."
            case "override" if self.confidence < rounded(config.override_confidence):
                return "OVERRIDE_LOW_CONFIDENCE", f"{too_low} to override."
            case "override":
                allowance = f"{config.override_max} in {config.override_window_s} s"
                return "OVERRIDE_LIMIT", f"No override is left: the desk allows {allowance}."
            case "min_hold":
                held = int(check.value or 0)
                return "MIN_HOLD", f"{active} has been held {held} s of {config.min_hold_s} s."
            case _:
                return "HYSTERESIS", f"{too_low} to return to {self.target.id} so soon."

    def advice(self, failed: list[PolicyCheck]) -> str:
        """The ways in which the same wish could pass later, if time can cure it."""
        unchanged = _retry_at(failed)
        if unchanged is None:
            return ""
        others = [check for check in failed if check.name != "hysteresis"]
        sooner = _retry_at(others) or self.now
        if sooner == unchanged:
            return f" Retry at {format_time(unchanged)} with a new decision_id."
        when = "now" if sooner == self.now else f"at {format_time(sooner)}"
        return (
            f" Retry with a new decision_id: {when} with confidence "
            f"{self.required_confidence():g}, or at {format_time(unchanged)} unchanged."
        )
