"""A desk: its settings, the state that outlives a call, and what happened during this one."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from trade_trace.control.engine import timers
from trade_trace.control.engine.bars import Bar
from trade_trace.control.engine.book import Book, Failure
from trade_trace.control.engine.codec import Moment
from trade_trace.control.engine.decisions import ControlDecision, Pacing, Source
from trade_trace.control.engine.execution import Health, HealthSample, HealthWindow, Quality
from trade_trace.control.engine.features import Reading
from trade_trace.control.engine.settings import Config, Settings, StrategyId
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.core.money import ONE, ZERO, round_money
from trade_trace.core.times import Instant

_LEAST_ODDS, _LEAST_SIZE = Decimal("0.001"), Decimal("1e-9")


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


@dataclass(frozen=True, slots=True)
class Halt:
    at: Moment
    source: Source
    reason: str


@dataclass(slots=True)
class Missed:
    """What decides whether a signal that was not taken is worth an entry."""

    run: str | None = None  # the strategy, side and trigger of the latest one
    run_bar: int = 0
    day: int = 0
    logged_today: int = 0
    suppressed: int = 0
    lapsed: int = 0  # proposals that nobody answered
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
    pending: ControlDecision | None = None
    missed: Missed = field(default_factory=Missed)
    failures: dict[StrategyId, Failure] = field(default_factory=dict)
    bar_count: int = 0
    event_at: Moment | None = None
    settlement: Decimal | None = None
    config: Config | None = None  # once it has been changed
    halt: Halt | None = None
    peak: Decimal = ZERO  # the highest equity since the start, or since a halt was lifted


@dataclass(slots=True)
class Unsaved:
    """What has happened since the desk was loaded. A write stores it; a read only shows it."""

    bars: list[Bar] = field(default_factory=list)
    samples: list[tuple[Instant, HealthSample]] = field(default_factory=list)
    changes: list[ControlDecision | HealthChange] = field(default_factory=list)
    stretches: list[Stretch] = field(default_factory=list)
    entry_ids: list[str] = field(default_factory=list)
    drafts: list[Any] = field(default_factory=list)  # the ledger's own, until it posts them
    lapsed: int = 0


@dataclass(slots=True)
class Desk:
    id: str
    settings: Settings
    state: DeskState
    reading: Reading | None = None
    samples: HealthWindow = field(init=False)
    unsaved: Unsaved = field(default_factory=Unsaved)
    saved: dict[str, Any] = field(default_factory=dict)  # the state as the journal has it

    def __post_init__(self) -> None:
        self.samples = HealthWindow(self.config)

    @property
    def config(self) -> Config:
        return self.state.config or self.settings.config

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
        pending = self.state.pending
        return None if pending is None else pending.result.decided_at + self.timer("approval_ttl_s")

    @property
    def proposal_expires_at(self) -> Instant | None:
        proposal = self.state.book.proposal
        return None if proposal is None else proposal.at + self.timer("approval_ttl_s")

    @property
    def event_expires_at(self) -> Instant | None:
        if self.active != "event_driven" or self.closed:
            return None
        return self.active_since + self.timer("event_ttl_s")

    @property
    def bars(self) -> tuple[Bar, ...]:
        """The latest few, oldest first."""
        return self.reading.bars if self.reading else ()

    @property
    def stale_since(self) -> Instant | None:
        """None while the feed is alive. Only an open, live desk that has had bars can be stale."""
        if self.settings.clock == "bar" or self.closed or not self.bars:
            return None
        allowed = timers.stale_after(self.config, self.bars)
        if allowed is None or self.state.now <= self.bars[-1].ts + allowed:
            return None
        return self.bars[-1].ts + allowed

    @property
    def stale(self) -> bool:
        return self.stale_since is not None

    @property
    def equity(self) -> Decimal:
        return self.state.book.equity(self.price)

    def timer(self, name: timers.Timer) -> int:
        return timers.length(name, self.config, self.bars)

    def mode_of(self, strategy_id: StrategyId) -> str:
        modes = self.settings.modes | (self.state.book.stance.modes or {})
        return modes.get(strategy_id, STRATEGIES[strategy_id].default_mode)

    def is_disabled(self, strategy_id: StrategyId) -> bool:
        return strategy_id in (self.state.book.stance.disabled or ())

    def full_size(self, *, long: bool) -> Decimal:
        """The units of a full position that is ordered now, at normal risk."""
        money, price = self.config.size_money, self.price
        if money is None or price is None:
            return self.config.size
        if self.settings.price_kind == "probability":
            price = max(price if long else ONE - price, _LEAST_ODDS)
        return max(round_money(money / price), _LEAST_SIZE)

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
            chosen_pnl=self.equity - baseline.equity,
            stay_pnl=stay.equity(self.price) - baseline.equity,
        )
