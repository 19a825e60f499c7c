"""What a desk is created with. Only the config and the modes can change later."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from trade_trace.control.engine.codec import Moment
from trade_trace.scoring.fills import Costs, PriceKind

StrategyId = Literal[
    "idle", "defensive", "trend_following", "mean_reversion", "grid", "breakout", "event_driven"
]
RiskMode = Literal["conservative", "normal", "aggressive"]
Governance = Literal["AUTO", "HUMAN"]

RISK_MULTIPLIER: dict[RiskMode, Decimal] = {
    "conservative": Decimal("0.5"),
    "normal": Decimal(1),
    "aggressive": Decimal("1.5"),
}
THIN_SPREAD_BPS: dict[PriceKind, Decimal] = {"probability": Decimal(500), "price": Decimal(100)}


@dataclass(frozen=True, slots=True)
class Config:
    min_confidence: float = 0.65
    min_hold_s: int = 900
    hysteresis_s: int = 3600
    hysteresis_confidence: float = 0.8
    approval_ttl_s: int = 900

    override_confidence: float = 0.9
    override_max: int = 2
    override_window_s: int = 86_400

    exec_window_s: int = 1800
    exec_min_samples: int = 3
    degrade_below: float = 0.5
    recover_at: float = 0.7
    recover_hold_s: int = 900
    worst_slippage_bps: float = 200
    worst_latency_ms: float = 2000

    event_window_s: int = 3600
    event_ttl_s: int = 7200
    thin_spread_bps: Decimal = THIN_SPREAD_BPS["probability"]

    size: Decimal = Decimal(100)
    slippage_bps: Decimal = Decimal(10)
    fee_bps: Decimal = Decimal(10)
    participation: Decimal = Decimal("0.1")
    missed_per_day: int = 20

    size_money: Decimal | None = None
    long_only: bool = False
    max_loss: Decimal | None = None
    max_drawdown: Decimal | None = None
    stale_after_s: int | None = None
    fixed_timers: bool = False

    @property
    def costs(self) -> Costs:
        return Costs(self.slippage_bps, self.fee_bps, self.participation)


@dataclass(frozen=True, slots=True)
class Settings:
    account_id: str
    market_symbol: str
    market_id: str
    price_kind: PriceKind
    mode: Literal["paper", "shadow"] = "paper"
    clock: Literal["journal", "bar"] = "journal"
    start_at: Moment | None = None
    governance: Governance = "AUTO"
    control_governance: Governance = "AUTO"
    profile: str = "general"
    modes: dict[str, str] = field(default_factory=dict)
    config: Config = Config()
