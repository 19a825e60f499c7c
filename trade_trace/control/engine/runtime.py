"""Everything that moves a desk: time, bars, samples, decisions and verdicts.

The runtime reads no clock and no database. Timers need no daemon: `advance` settles whatever fell
due, each at its own due time, so no result depends on how often anyone called.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal

from trade_trace.control.engine import features, overrides, policy
from trade_trace.control.engine.bars import Bar
from trade_trace.control.engine.book import Book, HumanVerdict
from trade_trace.control.engine.decisions import ControlDecision, PolicyResult, Request
from trade_trace.control.engine.desk import Baseline, Desk, HealthChange, Switch
from trade_trace.control.engine.entries import Ledger
from trade_trace.control.engine.execution import Health, HealthSample
from trade_trace.control.engine.settings import Config, StrategyId
from trade_trace.control.engine.strategies.base import State
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.control.engine.trading import Trader
from trade_trace.core.times import SECOND, Instant


class Runtime:
    def __init__(self, desk: Desk, ledger: Ledger) -> None:
        self.desk = desk
        self.state = desk.state
        self.ledger = ledger
        self.own = Trader(desk, desk.state.book, ledger)

    @property
    def config(self) -> Config:
        return self.desk.config

    def advance(self, to: Instant) -> None:
        """Move desk time forward, never back."""
        to = max(to, self.state.now)
        while timers := [timer for timer in self._timers() if timer[0] <= to]:
            due, fire = min(timers, key=lambda timer: timer[0])
            self.state.now = max(due, self.state.now)  # a timer may have been shortened
            fire()
        self.state.now = to

    def step(self, bar: Bar, *, call_strategies: bool = True) -> None:
        """Run one bar, in stages that each cover all books."""
        desk = self.desk
        if desk.settings.clock == "bar":
            self.advance(bar.ts)
        reading = features.read_next(desk.reading, bar, desk.settings.price_kind, self.config)
        desk.reading, self.state.event_at = reading, reading.event_at
        self.state.bar_count += 1
        desk.unsaved.bars.append(bar)

        own_sample, *_ = [trader.work_orders(reading) for trader in self.traders()]
        if own_sample is not None and self.own.is_paper:
            self.record(own_sample)
        overrides.watch_limits(self)
        if call_strategies:
            for trader in self.traders():
                trader.call_strategy(reading)

    def record(self, sample: HealthSample) -> None:
        desk, health, now = self.desk, self.state.health, self.state.now
        desk.samples.add(now, sample)
        desk.unsaved.samples.append((now, sample))
        quality = desk.quality()
        if health.degraded:
            health.watch_recovery(quality.score, now, self.config)
            self.advance(now)  # a recovery may need no waiting at all
        elif quality.degrades(self.config):
            health.degraded_since = now
            desk.unsaved.changes.append(HealthChange(now, True, quality.score))
            if STRATEGIES[desk.active].trades:
                limit = self.config.degrade_below
                reason = f"The execution score fell to {quality.score:.2f}, under {limit:g}."
                self._switch_by_itself("defensive", "EXECUTION_FALLBACK", reason)

    def decide(
        self, request: Request, sender: str, requested_at: Instant | None
    ) -> ControlDecision:
        result = policy.judge(self.desk, request)
        return self._conclude(ControlDecision(request, result, sender, requested_at))

    def answer_pending(self, verdict: HumanVerdict) -> ControlDecision:
        """Approval runs every check again, so it can still end in a rejection."""
        assert self.state.pending is not None
        pending = self.state.pending = replace(self.state.pending, human_verdict=verdict)
        if verdict.verdict != "approve":
            return self.drop_pending("HUMAN_REJECTED", f"Rejected by {verdict.actor}.")
        self.state.pending = None
        result = policy.judge(self.desk, pending.request, approved=True)
        return self._conclude(replace(pending, result=result))

    def settle(self, price: Decimal) -> None:
        """Close every book at the market's final price, and with them the desk."""
        if self.state.pending is not None:
            self.drop_pending("SUPERSEDED", "The desk was settled before anyone answered.")
        self.state.settlement = price
        for trader in self.traders():
            trader.settle(price)
        self._end_stretch()
        self.state.health.recovers_at = None

    def traders(self) -> list[Trader]:
        return [Trader(self.desk, book, self.ledger) for book in self.desk.books()]

    def _timers(self) -> Iterator[tuple[Instant, Callable[[], object]]]:
        """Each running timer with what it does, in the order that breaks ties."""
        desk = self.desk
        if desk.closed:
            return
        if self.state.health.recovers_at is not None:
            yield self.state.health.recovers_at, self._recover
        if desk.samples.oldest_leaves_at is not None:
            yield desk.samples.oldest_leaves_at, self._forget_samples
        if desk.pending_expires_at is not None:
            yield desk.pending_expires_at, self._expire_pending
        if desk.proposal_expires_at is not None:
            yield desk.proposal_expires_at, lambda: self.own.cancel_opening("expired")
        if desk.event_expires_at is not None:
            yield desk.event_expires_at, self._expire_event

    def _recover(self) -> None:
        self.state.health = Health()
        recovery = HealthChange(self.state.now, degraded=False, score=self.desk.quality().score)
        self.desk.unsaved.changes.append(recovery)

    def _forget_samples(self) -> None:
        self.desk.samples.drop_oldest()
        health = self.state.health
        if health.degraded:
            health.watch_recovery(self.desk.quality().score, self.state.now, self.config)

    def _expire_pending(self) -> None:
        message = f"Nobody answered within {self.desk.timer('approval_ttl_s') // SECOND} s."
        self.drop_pending("APPROVAL_EXPIRED", message)

    def _expire_event(self) -> None:
        ttl = self.desk.timer("event_ttl_s") // SECOND
        reason = f"event_driven expires {ttl} s after it becomes active."
        self._switch_by_itself("idle", "EVENT_EXPIRED", reason)

    def _switch_by_itself(self, target: StrategyId, code: str, reason: str) -> None:
        request = Request("runtime", "switch", reason, target_strategy_id=target)
        before = self.state.book.stance
        after = request.wanted(before, self.desk.settings.modes)
        message = f"The desk now runs {policy.in_words(after)}."
        result = PolicyResult("applied", code, message, self.state.now, before, after)
        self._conclude(ControlDecision(request, result))

    def _conclude(self, decision: ControlDecision) -> ControlDecision:
        status = decision.result.status
        if self.state.pending is not None and status in ("applied", "pending"):
            later = decision.request.decision_id or "the runtime's own switch"
            self.drop_pending("SUPERSEDED", f"Superseded by {later}.")
        if status == "pending":
            self.state.pending = decision
        elif status == "applied":
            decision = self._apply(decision)
        self.desk.unsaved.changes.append(decision)
        return decision

    def drop_pending(self, code: str, message: str) -> ControlDecision:
        pending, self.state.pending = self.state.pending, None
        assert pending is not None
        *checks, approval = pending.result.checks
        result = replace(
            pending.result,
            status="rejected",
            reason_code=code,
            message=message,
            decided_at=self.state.now,
            checks=(*checks, replace(approval, outcome="fail")),
        )
        dropped = replace(pending, result=result)
        self.desk.unsaved.changes.append(dropped)
        return dropped

    def _apply(self, decision: ControlDecision) -> ControlDecision:
        request, result = decision.request, decision.result
        pacing, now = self.state.pacing, self.state.now
        if result.reason_code == "OVERRIDE":
            pacing.overrides = [*pacing.recent_overrides(now, self.config), now]
        if result.after.strategy_id != self.desk.active:
            self._end_stretch()
            self._begin_stretch(request, result.after.strategy_id)
            pacing.changed_at = pacing.left_at[self.desk.active] = now
        written = len(self.desk.unsaved.entry_ids)
        self.own.adopt(result.after, request)
        if request.action == "set_mode":
            self._start_afresh(request.target_strategy_id)
        entry_ids = tuple(self.desk.unsaved.entry_ids[written:])
        return replace(decision, result=replace(result, entry_ids=entry_ids))

    def _start_afresh(self, strategy_id: StrategyId | None) -> None:
        """What a flat strategy has saved, such as a grid's step, came from its old mode."""
        for book in self.desk.books():
            if book.stance.strategy_id == strategy_id and not (book.state.held or book.opening):
                book.state = State()

    def _end_stretch(self) -> None:
        if stretch := self.desk.stretch():
            self.desk.unsaved.stretches.append(stretch)
        self.state.stay = None

    def _begin_stretch(self, request: Request, target: StrategyId) -> None:
        """Copy the book as it stands, to see what staying put would have made."""
        desk, book = self.desk, self.state.book
        switch = Switch(
            at=self.state.now,
            from_id=desk.active,
            to_id=target,
            source=request.source,
            decision_id=request.decision_id,
            confidence=request.confidence,
            reason=request.reason,
            features=features.describe(desk.reading),
        )
        self.state.baseline = Baseline(switch, book.equity(desk.price), self.state.bar_count)
        self.state.stay = Book(
            stance=book.stance,
            state=book.state,
            qty=book.qty,
            cash=book.cash,
            size=book.size,
            opening=book.opening and replace(book.opening, grounds=None, entry_id=None),
            closing=book.closing and replace(book.closing, grounds=None),
        )
