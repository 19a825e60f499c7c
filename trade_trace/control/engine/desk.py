"""A desk: its settings, the state that outlives a call, and what happened during this one."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from trade_trace.control.engine.bars import Bar
from trade_trace.control.engine.book import Book, Failure
from trade_trace.control.engine.codec import Moment
from trade_trace.control.engine.decisions import Decision, Pacing, Source
from trade_trace.control.engine.execution import Health, Quality, Sample, Window
from trade_trace.control.engine.features import Reading
from trade_trace.control.engine.settings import Config, Settings, StrategyId
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.core.money import ZERO
from trade_trace.core.times import SECOND, Instant


@dataclass(frozen=True, slots=True)
class Switch:
    at: Moment
    from_id: StrategyId
    to_id: StrategyId
    source: Source
    reason: str
    features: dict[str, Any]
    decision_id: str | None = None
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Stretch:
    """The time from one switch to the next, and what it made beside staying put."""

    switch: Switch
    bars: int = 0
    chosen_pnl: Decimal = ZERO
    stay_pnl: Decimal = ZERO

    @property
    def difference(self) -> Decimal:
        return self.chosen_pnl - self.stay_pnl


@dataclass(frozen=True, slots=True)
class Baseline:
    """The latest switch, with where the desk stood when it was made."""

    switch: Switch
    equity: Decimal
    bar_count: int


@dataclass(frozen=True, slots=True)
class HealthChange:
    at: Moment
    degraded: bool
    score: float


@dataclass(slots=True)
class Missed:
    """What decides whether a signal that was not taken is worth an entry."""

    run: str | None = None  # the strategy, side and trigger of the latest one
    run_bar: int = 0
    day: int = 0
    logged_today: int = 0
    suppressed: int = 0
    rejected_at: dict[str, Moment] = field(default_factory=dict)  # by side


@dataclass(slots=True)
class DeskState:
    now: Moment
    started_at: Moment
    book: Book
    shadows: dict[StrategyId, Book]
    stay: Book | None = None
    baseline: Baseline | None = None
    pacing: Pacing = field(default_factory=Pacing)
    health: Health = field(default_factory=Health)
    pending: Decision | None = None
    missed: Missed = field(default_factory=Missed)
    failures: dict[StrategyId, Failure] = field(default_factory=dict)
    bar_count: int = 0
    event_at: Moment | None = None
    settlement: Decimal | None = None


@dataclass(slots=True)
class Unsaved:
    """What has happened since the desk was loaded. A write stores it; a read only shows it."""

    bars: list[Bar] = field(default_factory=list)
    samples: list[tuple[Instant, Sample]] = field(default_factory=list)
    changes: list[Decision | HealthChange] = field(default_factory=list)
    stretches: list[Stretch] = field(default_factory=list)
    entry_ids: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Desk:
    id: str
    settings: Settings
    state: DeskState
    reading: Reading | None = None
    samples: Window = field(init=False)
    unsaved: Unsaved = field(default_factory=Unsaved)
    saved: dict[str, Any] = field(default_factory=dict)  # the state as the journal has it

    def __post_init__(self) -> None:
        self.samples = Window(self.config)

    @property
    def config(self) -> Config:
        return self.settings.config

    @property
    def active(self) -> StrategyId:
        return self.state.book.stance.strategy_id

    @property
    def active_since(self) -> Instant:
        changed_at = self.state.pacing.changed_at
        return self.state.started_at if changed_at is None else changed_at

    @property
    def closed(self) -> bool:
        return self.state.settlement is not None

    @property
    def price(self) -> Decimal | None:
        if self.closed:
            return self.state.settlement
        return None if self.reading is None else self.reading.bar.close

    @property
    def pending_expires_at(self) -> Instant | None:
        pending, ttl = self.state.pending, self.config.approval_ttl_s * SECOND
        return None if pending is None else pending.result.decided_at + ttl

    @property
    def proposal_expires_at(self) -> Instant | None:
        proposal, ttl = self.state.book.proposal, self.config.approval_ttl_s * SECOND
        return None if proposal is None else proposal.at + ttl

    @property
    def event_expires_at(self) -> Instant | None:
        if self.active != "event_driven" or self.closed:
            return None
        return self.active_since + self.config.event_ttl_s * SECOND

    def books(self) -> list[Book]:
        """In an order that does not depend on how the state was stored."""
        shadows = [self.state.shadows[name] for name in STRATEGIES if name in self.state.shadows]
        stay = [] if self.state.stay is None else [self.state.stay]
        return [self.state.book, *shadows, *stay]

    def quality(self) -> Quality:
        return self.samples.quality()

    def stretch(self) -> Stretch | None:
        """How the latest switch has done so far; None before the first and after settlement."""
        baseline, stay = self.state.baseline, self.state.stay
        if baseline is None or stay is None:
            return None
        return Stretch(
            baseline.switch,
            bars=self.state.bar_count - baseline.bar_count,
            chosen_pnl=self.state.book.equity(self.price) - baseline.equity,
            stay_pnl=stay.equity(self.price) - baseline.equity,
        )
