# Generated from contracts/ by `python -m codegen`. Do not edit.
"""What the client's methods take."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict
from decimal import Decimal
from trade_trace_contracts.models import AdherenceStatus, DecisionAddInputHumanVerdict, DeskConfig, DeskModes, DeskReplayInputDecisionsItem, DeskSettings, DeskStepInputBarsItem, DeskStepInputBarsItemBook, EdgeType, EnsembleMember, EntryGovernance, EntryType, Filter, GivenPosition, GivenRange, GivenReceipt, IntentMode, MarketStage, MismatchStatus, MismatchType, NodeType, NoteUsage, OrderAction, OrderSide, Origin, OwnFill, OwnScores, PlaybookStatus, PlaybookUpsertInputRulesItem, QuestionType, ReceiptType, ReconciliationRunInputTolerances, ReplayAnswer, ResolutionStatus, ReviewSection, RiskMode, RiskPolicyVersionAddInputLimits, RiskRule, RuleCheckName, RunStatus, Severity, SnapshotAddInputBook, StrategyName, StrategyStatus, TableJoin, TradeMode
from datetime import date
from collections.abc import Mapping, Sequence
from pathlib import PurePath


class ApplyControlDecisionInputArguments(TypedDict):
    dry_run: NotRequired[bool]
    decision_id: str
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode']
    reason: str
    confidence: float | Decimal
    target_strategy_id: NotRequired[StrategyName]
    mode: NotRequired[Literal['standard', 'taper', 'flatten', 'strict', 'deep', 'wide', 'confirmed', 'follow', 'fade']]
    risk_mode: NotRequired[RiskMode]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    expected_active_strategy_id: NotRequired[StrategyName]
    override: NotRequired[bool]
    requested_at: NotRequired[str | date]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ApprovalDecideInputArguments(TypedDict):
    id: str
    verdict: Literal['approve', 'reject']
    reason: str
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class AutonomousIncidentRecordInputArguments(TypedDict):
    summary: NotRequired[str]
    severity: NotRequired[Severity]
    linked_ids: NotRequired[Sequence[str]]
    market_id: NotRequired[str]
    occurred_at: NotRequired[str | date]
    incident_id: NotRequired[str]
    resolution: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class AutonomousRunRecordInputArguments(TypedDict):
    run_id: str
    status: NotRequired[RunStatus]
    mode: NotRequired[str]
    started_at: NotRequired[str | date]
    ends_by: NotRequired[str | date]
    ended_at: NotRequired[str | date]
    summary: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class DecisionAddInputHumanVerdictArguments(TypedDict):
    verdict: Literal['approve', 'reject']
    reason: str


class DecisionRecordOutcomeInputArguments(TypedDict):
    decision_id: str
    pnl: NotRequired[float | Decimal]
    duration_seconds: NotRequired[float | Decimal]
    exit_trigger: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class DeskConfigArguments(TypedDict):
    min_confidence: NotRequired[float | Decimal]
    min_hold_s: NotRequired[int | Decimal]
    hysteresis_s: NotRequired[int | Decimal]
    hysteresis_confidence: NotRequired[float | Decimal]
    approval_ttl_s: NotRequired[int | Decimal]
    override_confidence: NotRequired[float | Decimal]
    override_max: NotRequired[int | Decimal]
    override_window_s: NotRequired[int | Decimal]
    exec_window_s: NotRequired[int | Decimal]
    exec_min_samples: NotRequired[int | Decimal]
    degrade_below: NotRequired[float | Decimal]
    recover_at: NotRequired[float | Decimal]
    recover_hold_s: NotRequired[int | Decimal]
    worst_slippage_bps: NotRequired[float | Decimal]
    worst_latency_ms: NotRequired[float | Decimal]
    event_window_s: NotRequired[int | Decimal]
    event_ttl_s: NotRequired[int | Decimal]
    thin_spread_bps: NotRequired[float | Decimal]
    size: NotRequired[float | Decimal]
    slippage_bps: NotRequired[float | Decimal]
    fee_bps: NotRequired[float | Decimal]
    participation: NotRequired[float | Decimal]
    missed_per_day: NotRequired[int | Decimal]
    size_money: NotRequired[float | Decimal]
    long_only: NotRequired[bool]
    max_loss: NotRequired[float | Decimal]
    max_drawdown: NotRequired[float | Decimal]
    stale_after_s: NotRequired[int | Decimal]
    fixed_timers: NotRequired[bool]


class DeskHaltInputArguments(TypedDict):
    reason: str
    flatten: NotRequired[bool]
    lift: NotRequired[bool]
    all: NotRequired[bool]
    dry_run: NotRequired[bool]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class DeskModesArguments(TypedDict):
    idle: NotRequired[Literal['standard']]
    defensive: NotRequired[Literal['taper', 'flatten']]
    trend_following: NotRequired[Literal['standard', 'strict']]
    mean_reversion: NotRequired[Literal['standard', 'deep']]
    grid: NotRequired[Literal['standard', 'wide']]
    breakout: NotRequired[Literal['standard', 'confirmed']]
    event_driven: NotRequired[Literal['follow', 'fade']]


class DeskReplayInputDecisionsItemArguments(TypedDict):
    at: str | date
    dry_run: NotRequired[bool]
    decision_id: str
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode']
    reason: str
    confidence: float | Decimal
    target_strategy_id: NotRequired[StrategyName]
    mode: NotRequired[Literal['standard', 'taper', 'flatten', 'strict', 'deep', 'wide', 'confirmed', 'follow', 'fade']]
    risk_mode: NotRequired[RiskMode]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    expected_active_strategy_id: NotRequired[StrategyName]
    override: NotRequired[bool]
    requested_at: NotRequired[str | date]


class DeskSettingsArguments(TypedDict):
    min_confidence: NotRequired[float | Decimal]
    min_hold_s: NotRequired[int | Decimal]
    hysteresis_s: NotRequired[int | Decimal]
    hysteresis_confidence: NotRequired[float | Decimal]
    approval_ttl_s: NotRequired[int | Decimal]
    override_confidence: NotRequired[float | Decimal]
    override_max: NotRequired[int | Decimal]
    override_window_s: NotRequired[int | Decimal]
    exec_window_s: NotRequired[int | Decimal]
    exec_min_samples: NotRequired[int | Decimal]
    degrade_below: NotRequired[float | Decimal]
    recover_at: NotRequired[float | Decimal]
    recover_hold_s: NotRequired[int | Decimal]
    worst_slippage_bps: NotRequired[float | Decimal]
    worst_latency_ms: NotRequired[float | Decimal]
    event_window_s: NotRequired[int | Decimal]
    event_ttl_s: NotRequired[int | Decimal]
    thin_spread_bps: NotRequired[float | Decimal]
    size: NotRequired[float | Decimal]
    slippage_bps: NotRequired[float | Decimal]
    fee_bps: NotRequired[float | Decimal]
    participation: NotRequired[float | Decimal]
    missed_per_day: NotRequired[int | Decimal]
    size_money: NotRequired[float | Decimal]
    long_only: NotRequired[bool]
    max_loss: NotRequired[float | Decimal]
    max_drawdown: NotRequired[float | Decimal]
    stale_after_s: NotRequired[int | Decimal]
    fixed_timers: NotRequired[bool]


class DeskStepInputBarsItemBookArguments(TypedDict):
    bids: NotRequired[Sequence[Sequence[float | Decimal]]]
    asks: NotRequired[Sequence[Sequence[float | Decimal]]]


class EnsembleMemberArguments(TypedDict):
    probability: float | Decimal
    model_id: NotRequired[str]
    variant: NotRequired[str]


class ExecutionRecordInputArguments(TypedDict):
    requested_qty: NotRequired[float | Decimal]
    filled_qty: NotRequired[float | Decimal]
    rejected: NotRequired[bool]
    slippage_bps: NotRequired[float | Decimal]
    latency_ms: NotRequired[float | Decimal]
    venue_stress: NotRequired[float | Decimal]
    connected: NotRequired[bool]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ExportDrainInputArguments(TypedDict):
    dest: str | PurePath
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ExportTrackRecordInputArguments(TypedDict):
    dest: str | PurePath
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class FilterArguments(TypedDict):
    since: NotRequired[str | date]
    until: NotRequired[str | date]
    market_id: NotRequired[str]
    source: NotRequired[str]
    profile: NotRequired[str]
    strategy_id: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    actor_id: NotRequired[str]
    model_id: NotRequired[str]
    variant: NotRequired[str]
    run_id: NotRequired[str]
    origin: NotRequired[Origin]


class ForecastAddChoiceInputArguments(TypedDict):
    market_id: str
    probabilities: Mapping[str, float | Decimal]
    market_prices: NotRequired[Mapping[str, float | Decimal]]
    title: NotRequired[str]
    rationale: NotRequired[str]
    close_at: NotRequired[str | date]
    resolve_by: NotRequired[str | date]
    event_id: NotRequired[str]
    source_ids: NotRequired[Sequence[str]]
    recall_id: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    variant: NotRequired[str]
    cost_usd: NotRequired[float | Decimal]
    tokens: NotRequired[int | Decimal]
    latency_s: NotRequired[float | Decimal]
    metadata: NotRequired[Mapping[str, Any]]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ForecastAddInputArguments(TypedDict):
    market_id: str
    probability: float | Decimal
    rationale: NotRequired[str]
    market_price: NotRequired[float | Decimal]
    bid: NotRequired[float | Decimal]
    ask: NotRequired[float | Decimal]
    snapshot_id: NotRequired[str]
    title: NotRequired[str]
    close_at: NotRequired[str | date]
    resolve_by: NotRequired[str | date]
    event_id: NotRequired[str]
    source_ids: NotRequired[Sequence[str]]
    recall_id: NotRequired[str]
    members: NotRequired[Sequence[EnsembleMemberArguments | EnsembleMember]]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    variant: NotRequired[str]
    cost_usd: NotRequired[float | Decimal]
    tokens: NotRequired[int | Decimal]
    latency_s: NotRequired[float | Decimal]
    metadata: NotRequired[Mapping[str, Any]]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ForecastAnchorToSnapshotInputArguments(TypedDict):
    forecast_id: str
    snapshot_id: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class GetStrategyInputArguments(TypedDict):
    strategy_id: NotRequired[StrategyName]
    limit: NotRequired[int | Decimal]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]


class GivenPositionArguments(TypedDict):
    market_id: str
    side: NotRequired[OrderSide]
    quantity: float | Decimal


class GivenRangeArguments(TypedDict):
    low: str | float
    high: str | float
    open_low: NotRequired[bool]
    open_high: NotRequired[bool]
    zero_point: NotRequired[str | float]
    bins: NotRequired[int | Decimal]


class GivenReceiptArguments(TypedDict):
    type: NotRequired[ReceiptType]
    market_id: NotRequired[str]
    external_id: NotRequired[str]
    order_id: NotRequired[str]
    side: NotRequired[OrderSide]
    action: NotRequired[OrderAction]
    quantity: NotRequired[float | Decimal]
    price: NotRequired[float | Decimal]
    fee: NotRequired[float | Decimal]
    corrects: NotRequired[str]
    occurred_at: str | date
    intent_id: NotRequired[str]
    decision_id: NotRequired[str]
    concern_id: NotRequired[str]
    note: NotRequired[str]
    account: NotRequired[str]


class ImportRetractInputArguments(TypedDict):
    import_id: str
    reason: str
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]
    _confirm: NotRequired[bool]


class JournalBackupInputArguments(TypedDict):
    dest: str | PurePath
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class JournalConfigSetInputArguments(TypedDict):
    key: Literal['network.polymarket.enabled', 'network.polymarket.gamma_base_url', 'network.polymarket.clob_base_url', 'network.kalshi.enabled', 'network.kalshi.base_url', 'network.manifold.enabled', 'network.manifold.base_url', 'network.timestamp.enabled', 'network.timestamp.url', 'network.timeout_seconds', 'embeddings.provider']
    value: str | bool | float
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]
    _confirm: NotRequired[bool]


class JournalDemoInputArguments(TypedDict):
    seed: NotRequired[int | Decimal]
    weeks: NotRequired[int | Decimal]
    dest: NotRequired[str | PurePath]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class JournalInitInputArguments(TypedDict):
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class JournalRebuildInputArguments(TypedDict):
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class JournalRepairClockInputArguments(TypedDict):
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]
    _confirm: NotRequired[bool]


class JournalRestoreInputArguments(TypedDict):
    src: str | PurePath
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]
    _confirm: NotRequired[bool]


class JournalStampInputArguments(TypedDict):
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class JournalStatusInputArguments(TypedDict):
    pass


class JournalVerifyInputArguments(TypedDict):
    path: NotRequired[str | PurePath]
    expect_head: NotRequired[str]
    chain_only: NotRequired[bool]
    trust: NotRequired[Sequence[str | PurePath]]
    as_of: NotRequired[str | date]


class ListStrategiesInputArguments(TypedDict):
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]


class MarketBindInputArguments(TypedDict):
    external_id: str
    title: NotRequired[str]
    close_at: NotRequired[str | date]
    resolve_by: NotRequired[str | date]
    event_id: NotRequired[str]
    question_type: NotRequired[QuestionType]
    options: NotRequired[Sequence[str]]
    resolution_rule: NotRequired[str]
    source: NotRequired[str]
    profile: NotRequired[str]
    currency: NotRequired[str]
    sides: NotRequired[Sequence[str]]
    fee_rate: NotRequired[float | Decimal]
    mechanism: NotRequired[str]
    state: NotRequired[str]
    url: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class MarketRefreshInputArguments(TypedDict):
    market_id: str
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class McpConfigInputArguments(TypedDict):
    host: Literal['claude-desktop', 'claude-code', 'cursor', 'vscode', 'codex']
    actor: NotRequired[str]
    toolsets: NotRequired[Sequence[Literal['core', 'journal', 'reports', 'supervisor', 'operator', 'admin', 'all']]]
    read_only: NotRequired[bool]


class MemoryLinkInputArguments(TypedDict):
    source_id: str
    target_id: str
    edge_type: EdgeType
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class MemoryRecallInputArguments(TypedDict):
    query: str
    k: NotRequired[int | Decimal]
    kinds: NotRequired[Sequence[Literal['memory', 'decision', 'forecast']]]
    node_types: NotRequired[Sequence[NodeType]]
    context: NotRequired[str]
    include_history: NotRequired[bool]
    max_chars: NotRequired[int | Decimal]
    as_of: NotRequired[str | date]
    run_id: NotRequired[str]
    model_id: NotRequired[str]


class MemoryReflectInputArguments(TypedDict):
    target: str
    body: str
    importance: NotRequired[int | Decimal]
    supersedes: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class MemoryRetainInputArguments(TypedDict):
    node_type: NodeType
    body: str
    importance: NotRequired[int | Decimal]
    valid_until: NotRequired[str | date]
    supersedes: NotRequired[str]
    target: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ModelImportInputArguments(TypedDict):
    src: str | PurePath
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]
    _confirm: NotRequired[bool]


class OwnFillArguments(TypedDict):
    qty: NotRequired[float | Decimal]
    requested_qty: NotRequired[float | Decimal]
    price: float | Decimal
    slippage_bps: NotRequired[float | Decimal]
    fee: NotRequired[float | Decimal]


class OwnScoresArguments(TypedDict):
    signal: NotRequired[float | Decimal]
    ai: NotRequired[float | Decimal]
    risk: NotRequired[float | Decimal]
    memory: NotRequired[float | Decimal]
    strategy: NotRequired[float | Decimal]
    execution: NotRequired[float | Decimal]
    final: NotRequired[float | Decimal]


class PauseStrategyInputArguments(TypedDict):
    reason: str
    decision_id: NotRequired[str]
    confidence: NotRequired[float | Decimal]
    dry_run: NotRequired[bool]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    expected_active_strategy_id: NotRequired[StrategyName]
    override: NotRequired[bool]
    requested_at: NotRequired[str | date]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class PlaybookRecordAdherenceInputArguments(TypedDict):
    decision_id: str
    rule_id: str
    status: AdherenceStatus
    reason: NotRequired[str]
    playbook: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class PlaybookUpsertInputRulesItemArguments(TypedDict):
    id: NotRequired[str]
    text: NotRequired[str]
    check: NotRequired[RuleCheckName]
    limit: NotRequired[float | Decimal]


class PretradeIntentRecordInputArguments(TypedDict):
    market_id: str
    side: OrderSide
    action: NotRequired[OrderAction]
    quantity: float | Decimal
    price: float | Decimal
    mode: NotRequired[IntentMode]
    forecast_id: NotRequired[str]
    decision_id: NotRequired[str]
    reason: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ReconcileStateInputArguments(TypedDict):
    requested_at: NotRequired[str | date]
    reason: str
    decision_id: NotRequired[str]
    confidence: NotRequired[float | Decimal]
    dry_run: NotRequired[bool]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ReconciliationExplainInputArguments(TypedDict):
    mismatch_id: str
    reason: str
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ReconciliationRunInputTolerancesArguments(TypedDict):
    quantity: NotRequired[float | Decimal]
    price: NotRequired[float | Decimal]
    fee: NotRequired[float | Decimal]
    balance: NotRequired[float | Decimal]
    time_seconds: NotRequired[float | Decimal]


class RecordGetInputArguments(TypedDict):
    id: str
    as_of: NotRequired[str | date]


class RecordListInputArguments(TypedDict):
    kind: Literal['account_snapshot', 'anchor', 'autonomous_incident', 'autonomous_run', 'clock_repair', 'control_decision', 'decision', 'desk', 'external_receipt', 'forecast', 'link', 'market', 'memory', 'mismatch', 'playbook', 'position', 'pretrade_intent', 'recall', 'reconciliation', 'resolution', 'retraction', 'risk_check', 'risk_policy', 'risk_waiver', 'snapshot', 'source', 'strategy']
    type: NotRequired[Sequence[Literal['SHADOW_OBSERVATION', 'PROPOSED', 'APPROVED', 'EXECUTED', 'REJECTED', 'MISSED', 'EXIT', 'observation', 'reflection', 'playbook_rule']]]
    symbol: NotRequired[str]
    profile: NotRequired[str]
    governance: NotRequired[EntryGovernance]
    concern_id: NotRequired[str]
    open: NotRequired[bool]
    filter: NotRequired[FilterArguments | Filter]
    order: NotRequired[Literal['newest', 'oldest']]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]
    as_of: NotRequired[str | date]


class ReplayAnswerArguments(TypedDict):
    case_id: str
    probability: NotRequired[float | Decimal]
    probabilities: NotRequired[Mapping[str, float | Decimal]]
    quantiles: NotRequired[Mapping[str, str | float]]
    cdf: NotRequired[Sequence[float | Decimal]]


class ReplayCaseBundleInputArguments(TypedDict):
    hide: NotRequired[Sequence[Literal['prices', 'sources', 'lessons', 'rules']]]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReplayEvaluateOutputInputArguments(TypedDict):
    answers: Sequence[ReplayAnswerArguments | ReplayAnswer]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]


class ReportAuditReadinessInputArguments(TypedDict):
    check: NotRequired[str]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportBootstrapInputArguments(TypedDict):
    max_chars: NotRequired[int | Decimal]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]


class ReportCalibrationAnchoredInputArguments(TypedDict):
    which: NotRequired[Literal['first', 'last', 'all']]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]


class ReportCalibrationInputArguments(TypedDict):
    which: NotRequired[Literal['first', 'last', 'all']]
    max_blocks: NotRequired[int | Decimal]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]


class ReportCalibrationTerminalInputArguments(TypedDict):
    which: NotRequired[Literal['first', 'last', 'all']]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]


class ReportCompareInputArguments(TypedDict):
    group_by: Literal['tag', 'strategy', 'actor', 'model', 'variant', 'source', 'playbook_version', 'lesson', 'horizon', 'price_band', 'symbol', 'profile', 'field', 'entry_type', 'governance', 'exit_trigger', 'signal_score', 'ai_score', 'risk_score', 'memory_score', 'strategy_score', 'execution_score', 'final_score']
    field: NotRequired[str]
    horizon_s: NotRequired[int | Decimal]
    max_loss: NotRequired[float | Decimal]
    of: NotRequired[Literal['forecasts', 'entries']]
    key: NotRequired[str]
    mode: NotRequired[TradeMode]
    currency: NotRequired[str]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportControlInputArguments(TypedDict):
    view: NotRequired[Literal['current_strategy', 'why_active', 'recent_changes', 'decision_trace', 'execution_state', 'all', 'desks']]
    html_path: NotRequired[str | PurePath]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]


class ReportEdgeInputArguments(TypedDict):
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    fee: NotRequired[float | Decimal]


class ReportExecutionQualityInputArguments(TypedDict):
    account: NotRequired[str]
    concern_id: NotRequired[str]
    currency: NotRequired[str]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportExposureInputArguments(TypedDict):
    mode: NotRequired[TradeMode]
    currency: NotRequired[str]
    concern_id: NotRequired[str]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportForecastDiagnosticsInputArguments(TypedDict):
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]


class ReportLeaderboardInputArguments(TypedDict):
    by: NotRequired[Literal['model', 'variant', 'actor', 'forecaster']]
    which: NotRequired[Literal['first', 'last']]
    question_type: NotRequired[Literal['binary', 'choice', 'numeric']]
    pair: NotRequired[Sequence[str]]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportLifecycleInputArguments(TypedDict):
    stage: NotRequired[MarketStage]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportOperationalHealthInputArguments(TypedDict):
    mode: NotRequired[IntentMode]
    max_run_seconds: NotRequired[int | Decimal]
    max_age_seconds: NotRequired[int | Decimal]
    max_price_drift: NotRequired[float | Decimal]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportOpportunityInputArguments(TypedDict):
    group_by: NotRequired[Literal['type', 'strategy', 'tag', 'market']]
    horizon_s: NotRequired[int | Decimal]
    mode: NotRequired[TradeMode]
    currency: NotRequired[str]
    concern_id: NotRequired[str]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportPlaybookAdherenceInputArguments(TypedDict):
    mode: NotRequired[TradeMode]
    currency: NotRequired[str]
    concern_id: NotRequired[str]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportPnlInputArguments(TypedDict):
    group_by: NotRequired[Literal['strategy', 'tag', 'market', 'day', 'week', 'month']]
    mode: NotRequired[TradeMode]
    currency: NotRequired[str]
    concern_id: NotRequired[str]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportRecallReceiptsInputArguments(TypedDict):
    usage: NotRequired[NoteUsage]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportReconciliationMismatchesInputArguments(TypedDict):
    status: NotRequired[MismatchStatus]
    type: NotRequired[MismatchType]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportRenderInputArguments(TypedDict):
    dest: str | PurePath
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    public: NotRequired[bool]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ReportResolutionQualityInputArguments(TypedDict):
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportRiskInputArguments(TypedDict):
    bankroll: NotRequired[float | Decimal]
    mode: NotRequired[TradeMode]
    currency: NotRequired[str]
    concern_id: NotRequired[str]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportSourceQualityInputArguments(TypedDict):
    stale_days: NotRequired[float | Decimal]
    check: NotRequired[str]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportStrategyHealthInputArguments(TypedDict):
    window_days: NotRequired[int | Decimal]
    mode: NotRequired[TradeMode]
    currency: NotRequired[str]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ReportSwitchesInputArguments(TypedDict):
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]


class ReportWorkQueueInputArguments(TypedDict):
    kind: NotRequired[str]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    limit: NotRequired[int | Decimal]
    cursor: NotRequired[str]


class ResolutionAddInputArguments(TypedDict):
    market_id: str
    outcome: str | float
    status: NotRequired[ResolutionStatus]
    resolved_at: NotRequired[str | date]
    evidence: NotRequired[str]
    crowd: NotRequired[float | Decimal]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ResolutionFetchInputArguments(TypedDict):
    market_id: NotRequired[str]
    due: NotRequired[bool]
    limit: NotRequired[int | Decimal]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ResumeStrategyInputArguments(TypedDict):
    reason: str
    decision_id: NotRequired[str]
    confidence: NotRequired[float | Decimal]
    dry_run: NotRequired[bool]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    expected_active_strategy_id: NotRequired[StrategyName]
    override: NotRequired[bool]
    requested_at: NotRequired[str | date]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ReviewBundleInputArguments(TypedDict):
    sections: NotRequired[Sequence[ReviewSection]]
    limit: NotRequired[int | Decimal]
    max_chars: NotRequired[int | Decimal]
    mode: NotRequired[TradeMode]
    currency: NotRequired[str]
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]


class RiskCheckInputArguments(TypedDict):
    intent_id: str
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class RiskPolicyVersionAddInputLimitsArguments(TypedDict):
    order_size: NotRequired[float | Decimal]
    market_exposure: NotRequired[float | Decimal]
    event_exposure: NotRequired[float | Decimal]
    total_exposure: NotRequired[float | Decimal]
    daily_loss: NotRequired[float | Decimal]
    spread: NotRequired[float | Decimal]
    price_age_seconds: NotRequired[float | Decimal]


class RiskWaiveInputArguments(TypedDict):
    check_id: str
    reason: str
    expires_at: str | date
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class SetRiskModeInputArguments(TypedDict):
    risk_mode: RiskMode
    reason: str
    decision_id: NotRequired[str]
    confidence: NotRequired[float | Decimal]
    dry_run: NotRequired[bool]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    expected_active_strategy_id: NotRequired[StrategyName]
    override: NotRequired[bool]
    requested_at: NotRequired[str | date]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class SnapshotAddInputBookArguments(TypedDict):
    bids: NotRequired[Sequence[Sequence[float | Decimal]]]
    asks: NotRequired[Sequence[Sequence[float | Decimal]]]


class SnapshotFetchInputArguments(TypedDict):
    market_id: str
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class SnapshotFetchSeriesInputArguments(TypedDict):
    market_id: str
    since: NotRequired[str | date]
    until: NotRequired[str | date]
    interval: NotRequired[Literal['minute', 'hour', 'day']]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class SourceAddInputArguments(TypedDict):
    title: str
    url: NotRequired[str]
    kind: NotRequired[str]
    excerpt: NotRequired[str]
    published_at: NotRequired[str | date]
    stance: NotRequired[Literal['supports', 'contradicts', 'neutral']]
    target: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class StrategyUpsertInputArguments(TypedDict):
    slug: str
    tags: NotRequired[Sequence[str]]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    name: NotRequired[str]
    hypothesis: NotRequired[str]
    status: NotRequired[StrategyStatus]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class SwitchStrategyInputArguments(TypedDict):
    target_strategy_id: StrategyName
    risk_mode: NotRequired[RiskMode]
    reason: str
    decision_id: NotRequired[str]
    confidence: NotRequired[float | Decimal]
    dry_run: NotRequired[bool]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    expected_active_strategy_id: NotRequired[StrategyName]
    override: NotRequired[bool]
    requested_at: NotRequired[str | date]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class TableJoinArguments(TypedDict):
    path: str | PurePath
    on: str | Sequence[str]


class ToolSchemaInputArguments(TypedDict):
    tool: NotRequired[str]
    include_experimental: NotRequired[bool]
    full: NotRequired[bool]


class AccountSnapshotImportInputArguments(TypedDict):
    account: NotRequired[str]
    currency: NotRequired[str]
    captured_at: NotRequired[str | date]
    balance: NotRequired[float | Decimal]
    transfers: NotRequired[float | Decimal]
    positions: NotRequired[Sequence[GivenPositionArguments | GivenPosition]]
    replace: NotRequired[bool]
    path: NotRequired[str | PurePath]
    columns: NotRequired[Mapping[str, str | int | Mapping[str, Any] | Sequence[str | int]]]
    values: NotRequired[Mapping[str, Mapping[str, str | float | bool]]]
    where: NotRequired[Mapping[str, Sequence[str | float | bool | None]]]
    units: NotRequired[Mapping[str, Literal['cents', 'percent', 'dollars', 'fraction', 'negative']]]
    timezone: NotRequired[str]
    join: NotRequired[TableJoinArguments | TableJoin]
    defaults: NotRequired[Mapping[str, str]]
    encoding: NotRequired[str]
    decimal: NotRequired[Literal['point', 'comma']]
    date_order: NotRequired[Literal['dmy', 'mdy', 'ymd']]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class DecisionAddInputArguments(TypedDict):
    type: EntryType
    decision: Literal['buy', 'hold', 'reduce', 'exit', 'skip', 'sell', 'split', 'merge']
    reasoning: str
    market_id: NotRequired[str]
    symbol: NotRequired[str]
    profile: NotRequired[str]
    side: NotRequired[str]
    quantity: NotRequired[float | Decimal]
    price: NotRequired[float | Decimal]
    fees: NotRequired[float | Decimal]
    currency: NotRequired[str]
    risk: NotRequired[float | Decimal]
    mode: NotRequired[TradeMode]
    market_snapshot: NotRequired[Mapping[str, Any]]
    evidence: NotRequired[Mapping[str, Any]]
    scores: NotRequired[OwnScoresArguments | OwnScores]
    governance: NotRequired[EntryGovernance]
    human_verdict: NotRequired[DecisionAddInputHumanVerdictArguments | DecisionAddInputHumanVerdict]
    simulated_fill: NotRequired[OwnFillArguments | OwnFill]
    parent_id: NotRequired[str]
    position_ref: NotRequired[str]
    forecast_id: NotRequired[str]
    source_ids: NotRequired[Sequence[str]]
    recall_id: NotRequired[str]
    review_by: NotRequired[str | date]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class DeskConfigureInputArguments(TypedDict):
    config: NotRequired[DeskSettingsArguments | DeskSettings]
    unset: NotRequired[Sequence[Literal['size_money', 'max_loss', 'max_drawdown', 'stale_after_s']]]
    reason: NotRequired[str]
    dry_run: NotRequired[bool]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class DeskCreateInputArguments(TypedDict):
    account_id: str
    market_symbol: str
    price_kind: Literal['probability', 'price']
    market_id: NotRequired[str]
    clock: NotRequired[Literal['journal', 'bar']]
    start_at: NotRequired[str | date]
    mode: NotRequired[Literal['paper', 'shadow']]
    strategy: NotRequired[StrategyName]
    risk_mode: NotRequired[RiskMode]
    governance: NotRequired[Literal['AUTO', 'HUMAN']]
    control_governance: NotRequired[Literal['AUTO', 'HUMAN']]
    profile: NotRequired[str]
    modes: NotRequired[DeskModesArguments | DeskModes]
    shadow: NotRequired[Sequence[StrategyName]]
    config: NotRequired[DeskConfigArguments | DeskConfig]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class DeskReplayInputArguments(TypedDict):
    path: str | PurePath
    encoding: NotRequired[str]
    bar_s: NotRequired[int | Decimal]
    decisions: NotRequired[Sequence[DeskReplayInputDecisionsItemArguments | DeskReplayInputDecisionsItem]]
    settlement: NotRequired[float | Decimal]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    columns: NotRequired[Mapping[str, str | int | Mapping[str, Any] | Sequence[str | int]]]
    values: NotRequired[Mapping[str, Mapping[str, str | float | bool]]]
    where: NotRequired[Mapping[str, Sequence[str | float | bool | None]]]
    units: NotRequired[Mapping[str, Literal['cents', 'percent', 'dollars', 'fraction', 'negative']]]
    timezone: NotRequired[str]
    join: NotRequired[TableJoinArguments | TableJoin]
    defaults: NotRequired[Mapping[str, str]]
    decimal: NotRequired[Literal['point', 'comma']]
    date_order: NotRequired[Literal['dmy', 'mdy', 'ymd']]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class DeskStepInputBarsItemArguments(TypedDict):
    ts: str | date
    close: float | Decimal
    open: NotRequired[float | Decimal]
    high: NotRequired[float | Decimal]
    low: NotRequired[float | Decimal]
    volume: NotRequired[float | Decimal]
    bid: NotRequired[float | Decimal]
    ask: NotRequired[float | Decimal]
    book: NotRequired[DeskStepInputBarsItemBookArguments | DeskStepInputBarsItemBook]
    event_at: NotRequired[str | date]
    evidence: NotRequired[Mapping[str, Any]]


class ExportTableInputArguments(TypedDict):
    kind: Literal['account_snapshot', 'anchor', 'autonomous_incident', 'autonomous_run', 'clock_repair', 'control_decision', 'decision', 'desk', 'external_receipt', 'forecast', 'link', 'market', 'memory', 'mismatch', 'playbook', 'position', 'pretrade_intent', 'recall', 'reconciliation', 'resolution', 'retraction', 'risk_check', 'risk_policy', 'risk_waiver', 'snapshot', 'source', 'strategy']
    dest: str | PurePath
    filter: NotRequired[FilterArguments | Filter]
    as_of: NotRequired[str | date]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ExternalReceiptImportInputArguments(TypedDict):
    receipts: NotRequired[Sequence[GivenReceiptArguments | GivenReceipt]]
    account: NotRequired[str]
    path: NotRequired[str | PurePath]
    columns: NotRequired[Mapping[str, str | int | Mapping[str, Any] | Sequence[str | int]]]
    values: NotRequired[Mapping[str, Mapping[str, str | float | bool]]]
    where: NotRequired[Mapping[str, Sequence[str | float | bool | None]]]
    units: NotRequired[Mapping[str, Literal['cents', 'percent', 'dollars', 'fraction', 'negative']]]
    timezone: NotRequired[str]
    join: NotRequired[TableJoinArguments | TableJoin]
    defaults: NotRequired[Mapping[str, str]]
    encoding: NotRequired[str]
    decimal: NotRequired[Literal['point', 'comma']]
    date_order: NotRequired[Literal['dmy', 'mdy', 'ymd']]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ForecastAddNumericInputArguments(TypedDict):
    market_id: str
    quantiles: NotRequired[Mapping[str, str | float]]
    cdf: NotRequired[Sequence[float | Decimal]]
    range: NotRequired[GivenRangeArguments | GivenRange]
    unit: NotRequired[str]
    market_quantiles: NotRequired[Mapping[str, str | float]]
    market_cdf: NotRequired[Sequence[float | Decimal]]
    title: NotRequired[str]
    rationale: NotRequired[str]
    close_at: NotRequired[str | date]
    resolve_by: NotRequired[str | date]
    event_id: NotRequired[str]
    source_ids: NotRequired[Sequence[str]]
    recall_id: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    variant: NotRequired[str]
    cost_usd: NotRequired[float | Decimal]
    tokens: NotRequired[int | Decimal]
    latency_s: NotRequired[float | Decimal]
    metadata: NotRequired[Mapping[str, Any]]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ImportCommitInputArguments(TypedDict):
    path: str | PurePath
    format: NotRequired[Literal['events', 'forecasts', 'decisions', 'snapshots', 'fatebook', 'metaculus', 'forecasting_tools', 'polymarket', 'kalshi']]
    forecaster: NotRequired[str]
    bar_s: NotRequired[int | Decimal]
    as_choice: NotRequired[bool]
    variant: NotRequired[str]
    members: NotRequired[Sequence[str]]
    combine: NotRequired[Literal['median', 'mean']]
    columns: NotRequired[Mapping[str, str | int | Mapping[str, Any] | Sequence[str | int]]]
    values: NotRequired[Mapping[str, Mapping[str, str | float | bool]]]
    where: NotRequired[Mapping[str, Sequence[str | float | bool | None]]]
    units: NotRequired[Mapping[str, Literal['cents', 'percent', 'dollars', 'fraction', 'negative']]]
    timezone: NotRequired[str]
    join: NotRequired[TableJoinArguments | TableJoin]
    defaults: NotRequired[Mapping[str, str]]
    encoding: NotRequired[str]
    decimal: NotRequired[Literal['point', 'comma']]
    date_order: NotRequired[Literal['dmy', 'mdy', 'ymd']]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class PlaybookUpsertInputArguments(TypedDict):
    name: str
    rules: NotRequired[Sequence[PlaybookUpsertInputRulesItemArguments | PlaybookUpsertInputRulesItem]]
    reason: NotRequired[str]
    lesson_ids: NotRequired[Sequence[str]]
    status: NotRequired[PlaybookStatus]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class ReconciliationRunInputArguments(TypedDict):
    tolerances: NotRequired[ReconciliationRunInputTolerancesArguments | ReconciliationRunInputTolerances]
    since: NotRequired[str | date]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class RiskPolicyVersionAddInputArguments(TypedDict):
    limits: RiskPolicyVersionAddInputLimitsArguments | RiskPolicyVersionAddInputLimits
    hard: NotRequired[Sequence[RiskRule]]
    currency: NotRequired[str]
    check_valid_seconds: NotRequired[int | Decimal]
    reason: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class SnapshotAddInputArguments(TypedDict):
    market_id: str
    price: NotRequired[float | Decimal]
    bid: NotRequired[float | Decimal]
    ask: NotRequired[float | Decimal]
    book: NotRequired[SnapshotAddInputBookArguments | SnapshotAddInputBook]
    volume: NotRequired[float | Decimal]
    liquidity: NotRequired[float | Decimal]
    indicators: NotRequired[Mapping[str, Any]]
    captured_at: NotRequired[str | date]
    tags: NotRequired[Sequence[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]


class DeskStepInputArguments(TypedDict):
    bars: NotRequired[Sequence[DeskStepInputBarsItemArguments | DeskStepInputBarsItem]]
    path: NotRequired[str | PurePath]
    bar_s: NotRequired[int | Decimal]
    settlement: NotRequired[float | Decimal]
    concern_id: NotRequired[str]
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    columns: NotRequired[Mapping[str, str | int | Mapping[str, Any] | Sequence[str | int]]]
    values: NotRequired[Mapping[str, Mapping[str, str | float | bool]]]
    where: NotRequired[Mapping[str, Sequence[str | float | bool | None]]]
    units: NotRequired[Mapping[str, Literal['cents', 'percent', 'dollars', 'fraction', 'negative']]]
    timezone: NotRequired[str]
    join: NotRequired[TableJoinArguments | TableJoin]
    defaults: NotRequired[Mapping[str, str]]
    encoding: NotRequired[str]
    decimal: NotRequired[Literal['point', 'comma']]
    date_order: NotRequired[Literal['dmy', 'mdy', 'ymd']]
    idempotency_key: NotRequired[str]
    _dry_run: NotRequired[bool]
