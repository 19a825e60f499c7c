# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The contracts as Python types."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


AdherenceStatus: TypeAlias = Literal['followed', 'overridden', 'considered', 'not_applicable']


class ApprovalDecideInput(TypedDict):
    id: str
    """A decision_id, or the id of a PROPOSED entry."""
    verdict: Literal['approve', 'reject']
    """Your answer."""
    reason: str
    """Why, in your own words; not blank. Frozen in the journal."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class AutonomousIncidentClosed(TypedDict):
    incident_id: str
    """The incident."""
    resolution: str
    """How it was put right."""


class AutonomousRunStarted(TypedDict):
    run_id: str
    """The caller's name for the run."""
    mode: NotRequired[str]
    """How freely it acts."""
    started_at: str
    """When it began."""
    ends_by: NotRequired[str]
    """When it should be over."""
    summary: NotRequired[str]
    """What it set out to do."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


BiasReading: TypeAlias = Literal['too_high', 'too_low', 'unclear']


class CalibrationBin(TypedDict):
    bin: int
    """0 to 9."""
    n: int
    """Forecasts in it."""
    mean_p: float
    """Their mean probability."""
    rate: float
    """The share that resolved YES."""
    low: float
    """Lower end of the rate's 95% Wilson interval."""
    high: float
    """Its upper end."""


class CallRecorded(TypedDict):
    pass


class ChainState(TypedDict):
    intact: bool
    """Every event matches its hash."""
    event_count: int
    """Events found sound."""
    head_hash: str | None
    """The last sound one's hash, or null. Publish it to prove later that these records came first."""
    problem: str | None
    """What is wrong with the next event, or null."""


CheckStatus: TypeAlias = Literal['pass', 'fail', 'missing_data']


class CitingScores(TypedDict):
    forecasts: int
    """All of them, with the unresolved, void and late."""
    n: int
    """Those that are scored."""
    brier: float | None
    """Their mean Brier score, or null."""
    n_priced: int
    """The scored ones that have a price."""
    market_brier: float | None
    """The mean Brier score of those prices, or null."""
    mean_gain: float | None
    """The mean of market_brier - brier on those, or null. Above 0 beat the market."""


class ClockRepaired(TypedDict):
    clock_was: str
    """What the journal's clock read."""
    moved_events: int
    """How many of the events just before it now count from it."""


class ClosesFirst(TypedDict):
    position_ref: str
    """That position."""
    quantity: str
    """The size of that part."""


ConfidenceReading: TypeAlias = Literal['overconfident', 'underconfident', 'unclear']


class ControlCheck(TypedDict):
    name: Literal['halt', 'feed', 'enabled', 'expected_active', 'change', 'confidence', 'execution', 'override', 'min_hold', 'hysteresis', 'approval']
    """Which check."""
    outcome: Literal['pass', 'fail', 'skipped', 'overridden', 'pending']
    """skipped: the check does not apply."""
    value: NotRequired[float]
    """What was measured."""
    limit: NotRequired[float]
    """What it was held against."""
    retry_at: NotRequired[str]
    """When waiting would cure this failure."""


class Corp(TypedDict):
    mcb: float | None
    """Miscalibration: what recalibrating would have saved."""
    dsc: float | None
    """Discrimination: higher tells YES from NO better."""
    unc: float | None
    """Uncertainty: the score of always saying the base rate."""


class CrowdAttached(TypedDict):
    market_id: str
    """The market."""
    crowd: float
    """The community's forecast: a rival, never a price."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class CurveBlock(TypedDict):
    p_min: float
    """Lowest probability in the step."""
    p_max: float
    """Highest."""
    n: int
    """Forecasts in it."""
    rate: float
    """The share that resolved YES."""


class DecisionAddInputHumanVerdict(TypedDict):
    verdict: Literal['approve', 'reject']
    """The answer."""
    reason: str
    """Why."""


class DecisionHistoryItemChecks(TypedDict):
    halt: NotRequired[Literal['pass', 'fail', 'skipped', 'overridden', 'pending']]
    """skipped: the check does not apply."""
    feed: NotRequired[Literal['pass', 'fail', 'skipped', 'overridden', 'pending']]
    """skipped: the check does not apply."""
    enabled: NotRequired[Literal['pass', 'fail', 'skipped', 'overridden', 'pending']]
    """skipped: the check does not apply."""
    expected_active: Literal['pass', 'fail', 'skipped', 'overridden', 'pending']
    """skipped: the check does not apply."""
    change: Literal['pass', 'fail', 'skipped', 'overridden', 'pending']
    """skipped: the check does not apply."""
    confidence: Literal['pass', 'fail', 'skipped', 'overridden', 'pending']
    """skipped: the check does not apply."""
    execution: Literal['pass', 'fail', 'skipped', 'overridden', 'pending']
    """skipped: the check does not apply."""
    override: Literal['pass', 'fail', 'skipped', 'overridden', 'pending']
    """skipped: the check does not apply."""
    min_hold: Literal['pass', 'fail', 'skipped', 'overridden', 'pending']
    """skipped: the check does not apply."""
    hysteresis: Literal['pass', 'fail', 'skipped', 'overridden', 'pending']
    """skipped: the check does not apply."""
    approval: Literal['pass', 'fail', 'skipped', 'overridden', 'pending']
    """skipped: the check does not apply."""


class DecisionRecordOutcomeInput(TypedDict):
    decision_id: str
    """The entry."""
    pnl: NotRequired[float]
    """After fees."""
    duration_seconds: NotRequired[float]
    """Time held."""
    exit_trigger: NotRequired[str]
    """What closed it."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class DeskBarsStoredBarsItemBook(TypedDict):
    bids: list[list[str]]
    """[price, quantity] pairs."""
    asks: list[list[str]]
    """[price, quantity] pairs."""


class DeskConfig(TypedDict):
    min_confidence: NotRequired[float]
    """Least confidence for a risky decision."""
    min_hold_s: NotRequired[int]
    """Seconds after any change of strategy before a trading one may be entered."""
    hysteresis_s: NotRequired[int]
    """Seconds after leaving a strategy in which a return needs more confidence."""
    hysteresis_confidence: NotRequired[float]
    """Confidence needed for such a return."""
    approval_ttl_s: NotRequired[int]
    """Seconds that a pending decision or a proposal waits for a verdict. At its default, at least 1.5 bars."""
    override_confidence: NotRequired[float]
    """Least confidence for an override."""
    override_max: NotRequired[int]
    """Overrides allowed in the window. 0 forbids them."""
    override_window_s: NotRequired[int]
    """Seconds for which an override counts."""
    exec_window_s: NotRequired[int]
    """Seconds for which an execution sample counts."""
    exec_min_samples: NotRequired[int]
    """Samples needed before the desk can degrade."""
    degrade_below: NotRequired[float]
    """The desk degrades under this execution score."""
    recover_at: NotRequired[float]
    """Recovery starts at this score. It must exceed degrade_below."""
    recover_hold_s: NotRequired[int]
    """Seconds that the score must stay there."""
    worst_slippage_bps: NotRequired[float]
    """Slippage that scores 0."""
    worst_latency_ms: NotRequired[float]
    """Latency that scores 0."""
    event_window_s: NotRequired[int]
    """Seconds either side of event_at in which event risk is high. At its default, at least 1 bar."""
    event_ttl_s: NotRequired[int]
    """Seconds after which event_driven gives way to idle. At its default, at least 10.5 bars."""
    thin_spread_bps: NotRequired[float]
    """A wider spread is thin. By default 500 on a probability desk, 100 on a price desk."""
    size: NotRequired[float]
    """Units in a full position at normal risk."""
    slippage_bps: NotRequired[float]
    """Cost of a paper fill with no order book."""
    fee_bps: NotRequired[float]
    """Fee on each paper fill."""
    participation: NotRequired[float]
    """Most of a bar's volume that one fill may take."""
    missed_per_day: NotRequired[int]
    """Most MISSED entries for untaken signals per UTC day. 0 logs none."""
    size_money: NotRequired[float]
    """In place of size: what a full position is worth at normal risk, at the last close before it opens."""
    long_only: NotRequired[bool]
    """Open no short, and buy no NO."""
    max_loss: NotRequired[float]
    """Money. At this loss the desk halts and closes its position."""
    max_drawdown: NotRequired[float]
    """Money. The same, for a fall from its highest equity."""
    stale_after_s: NotRequired[int]
    """A live desk is stale when its last bar is older. By default five of the usual gaps between bars."""
    fixed_timers: NotRequired[bool]
    """Never stretch a timer to fit the bars."""


class DeskExecutionComponents(TypedDict):
    fills: float | None
    """Filled over requested."""
    partials: float | None
    """0.5 for a partly filled order, else 1."""
    rejections: float | None
    """Share of orders not rejected."""
    slippage: float | None
    """0 at worst_slippage_bps."""
    latency: float | None
    """0 at worst_latency_ms."""
    venue_stress: float | None
    """1 minus the stress."""
    connectivity: float | None
    """Share of samples connected."""


class DeskFeatures(TypedDict):
    trend: Literal['none', 'weak', 'strong', 'unknown']
    """How one-way the last 20 moves were."""
    volatility: Literal['low', 'normal', 'expanding', 'unknown']
    """The last 5 moves against the last 20."""
    event_risk: Literal['low', 'high', 'unknown']
    """Whether a scheduled event is near."""
    liquidity: Literal['thin', 'normal', 'unknown']
    """From the spread and the volume."""
    sigma: float | None
    """Root mean square of the 20 moves, in log odds or log price."""
    efficiency: float | None
    """Net move over the sum of all moves."""
    vol_ratio: float | None
    """Size of the last 5 moves over sigma."""


class DeskHalt(TypedDict):
    at: str
    """Desk time."""
    source: Literal['supervisor', 'operator', 'runtime']
    """Who decided."""
    reason: str
    """As stated."""


class DeskHaltInput(TypedDict):
    reason: str
    """Why, in your own words; not blank. Frozen in the journal."""
    flatten: NotRequired[bool]
    """Also close the position, from the next bar."""
    lift: NotRequired[bool]
    """End the halt."""
    all: NotRequired[bool]
    """Do the same to every unsettled desk, and name none."""
    dry_run: NotRequired[bool]
    """Return the result and record nothing. The same as _dry_run."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class DeskHealthChanged(TypedDict):
    concern_id: str
    """The desk's id."""
    at: str
    """Desk time."""
    degraded: bool
    """False for a recovery."""
    score: float
    """The execution score then."""


class DeskModes(TypedDict):
    idle: NotRequired[Literal['standard']]
    """The mode of idle."""
    defensive: NotRequired[Literal['taper', 'flatten']]
    """The mode of defensive."""
    trend_following: NotRequired[Literal['standard', 'strict']]
    """The mode of trend_following."""
    mean_reversion: NotRequired[Literal['standard', 'deep']]
    """The mode of mean_reversion."""
    grid: NotRequired[Literal['standard', 'wide']]
    """The mode of grid."""
    breakout: NotRequired[Literal['standard', 'confirmed']]
    """The mode of breakout."""
    event_driven: NotRequired[Literal['follow', 'fade']]
    """The mode of event_driven."""


class DeskPosition(TypedDict):
    quantity: float
    """Signed. Negative is short, or NO."""
    held: float
    """Signed share of full size in force."""
    equity: float
    """Cash plus position at the last price, from 0, net of fees."""
    price: float | None
    """The last close, or the settlement."""


class DeskSettings(TypedDict):
    min_confidence: NotRequired[float]
    """Least confidence for a risky decision."""
    min_hold_s: NotRequired[int]
    """Seconds after any change of strategy before a trading one may be entered."""
    hysteresis_s: NotRequired[int]
    """Seconds after leaving a strategy in which a return needs more confidence."""
    hysteresis_confidence: NotRequired[float]
    """Confidence needed for such a return."""
    approval_ttl_s: NotRequired[int]
    """Seconds that a pending decision or a proposal waits for a verdict. At its default, at least 1.5 bars."""
    override_confidence: NotRequired[float]
    """Least confidence for an override."""
    override_max: NotRequired[int]
    """Overrides allowed in the window. 0 forbids them."""
    override_window_s: NotRequired[int]
    """Seconds for which an override counts."""
    exec_window_s: NotRequired[int]
    """Seconds for which an execution sample counts."""
    exec_min_samples: NotRequired[int]
    """Samples needed before the desk can degrade."""
    degrade_below: NotRequired[float]
    """The desk degrades under this execution score."""
    recover_at: NotRequired[float]
    """Recovery starts at this score. It must exceed degrade_below."""
    recover_hold_s: NotRequired[int]
    """Seconds that the score must stay there."""
    worst_slippage_bps: NotRequired[float]
    """Slippage that scores 0."""
    worst_latency_ms: NotRequired[float]
    """Latency that scores 0."""
    event_window_s: NotRequired[int]
    """Seconds either side of event_at in which event risk is high. At its default, at least 1 bar."""
    event_ttl_s: NotRequired[int]
    """Seconds after which event_driven gives way to idle. At its default, at least 10.5 bars."""
    thin_spread_bps: NotRequired[float]
    """A wider spread is thin. By default 500 on a probability desk, 100 on a price desk."""
    size: NotRequired[float]
    """Units in a full position at normal risk."""
    slippage_bps: NotRequired[float]
    """Cost of a paper fill with no order book."""
    fee_bps: NotRequired[float]
    """Fee on each paper fill."""
    participation: NotRequired[float]
    """Most of a bar's volume that one fill may take."""
    missed_per_day: NotRequired[int]
    """Most MISSED entries for untaken signals per UTC day. 0 logs none."""
    size_money: NotRequired[float]
    """In place of size: what a full position is worth at normal risk, at the last close before it opens."""
    long_only: NotRequired[bool]
    """Open no short, and buy no NO."""
    max_loss: NotRequired[float]
    """Money. At this loss the desk halts and closes its position."""
    max_drawdown: NotRequired[float]
    """Money. The same, for a fall from its highest equity."""
    stale_after_s: NotRequired[int]
    """A live desk is stale when its last bar is older. By default five of the usual gaps between bars."""
    fixed_timers: NotRequired[bool]
    """Never stretch a timer to fit the bars."""


class DeskStateSavedStateFailuresValue(TypedDict):
    at: str
    """Desk time."""
    message: str
    """What was raised."""


class DeskStateSavedStateHealth(TypedDict):
    degraded_since: NotRequired[str]
    """When it degraded."""
    recovers_at: NotRequired[str]
    """When the recovery timer ends."""


class DeskStateSavedStateMissed(TypedDict):
    run: NotRequired[str]
    """Strategy, side and trigger of the latest one."""
    run_bar: int
    """Its bar number."""
    day: int
    """The UTC day being counted, from 1970."""
    logged_today: int
    """Entries on that day."""
    suppressed: int
    """Signals that got no entry."""
    lapsed: NotRequired[int]
    """Proposals that expired with no answer."""
    rejected_at: dict[str, str]
    """When a human last rejected each side."""


class DeskStateSavedStatePacing(TypedDict):
    changed_at: NotRequired[str]
    """The last change of strategy."""
    left_at: dict[str, str]
    """When each strategy was last left."""
    overrides: list[str]
    """When recent overrides were applied."""


class DeskStepInputBarsItemBook(TypedDict):
    bids: NotRequired[list[list[float]]]
    """[price, quantity] pairs."""
    asks: NotRequired[list[list[float]]]
    """[price, quantity] pairs."""


class DeskTimers(TypedDict):
    usual_gap_s: float | None
    """The median gap between the last 21 bars; null under two bars."""
    stale_after_s: float | None
    """Null while it is neither set nor known."""
    approval_ttl_s: float
    """How long a verdict is awaited."""
    event_window_s: float
    """How near an event counts."""
    event_ttl_s: float
    """How long event_driven stays active."""


class Drift(TypedDict):
    trend: Literal['improving', 'worsening', 'unclear']
    """A hint, not a verdict."""
    n_recent: int
    """Results within the window."""
    recent_mean: float | None
    """Their mean."""
    n_earlier: int
    """Results before it."""
    earlier_mean: float | None
    """Their mean."""


class DueResultError(TypedDict):
    code: str
    """The error's code."""
    message: str
    """Its cause and cure."""


class Durations(TypedDict):
    n: int
    """How many were measured."""
    median_seconds: float | None
    """Their median; null with none."""
    max_seconds: float | None
    """The longest."""


class EarlySignal(TypedDict):
    n: int
    """Forecasts with a later price."""
    no_later_price: int
    """Those that were old enough but have none. snapshot.add records one."""
    mean_move: float | None
    """Mean move towards the forecast; about 0 if the market already knew."""
    share_toward: float | None
    """The share of non-zero moves that went towards it."""


class EdgeExcluded(TypedDict):
    revision: int
    """Not its market's first, whoever made that."""
    late: int
    """Made when the outcome was known."""
    no_price: int
    """No market price was frozen with it."""
    no_deadline: int
    """No deadline, or one that had passed."""
    added_later: int
    """Made after its event's unit closed and before that fell due."""
    not_due: int
    """Its unit's last deadline is still to come, even if the market has resolved."""
    void: int
    """The market was cancelled or settled 50-50."""


EdgeType: TypeAlias = Literal['about', 'supports', 'contradicts', 'supersedes', 'derived_from', 'follows', 'violates']


EdgeVerdict: TypeAlias = Literal['edge', 'worse_than_market', 'undecided']


class EnsembleMember(TypedDict):
    probability: float
    """Of YES."""
    model_id: NotRequired[str]
    """Model."""
    variant: NotRequired[str]
    """Prompt."""


EntryDecision: TypeAlias = Literal['buy', 'hold', 'reduce', 'exit', 'skip', 'sell']


EntryGovernance: TypeAlias = Literal['AUTO', 'HUMAN']


class EntryScores(TypedDict):
    signal: NotRequired[float | None]
    """Strength of the signal."""
    ai: NotRequired[float | None]
    """The model's confidence."""
    risk: NotRequired[float | None]
    """Room left for risk."""
    memory: NotRequired[float | None]
    """Support from past lessons."""
    strategy: NotRequired[float | None]
    """Fit of the strategy."""
    execution: NotRequired[float | None]
    """Quality of execution."""
    final: NotRequired[float | None]
    """The overall score."""


EntryType: TypeAlias = Literal['SHADOW_OBSERVATION', 'PROPOSED', 'APPROVED', 'EXECUTED', 'REJECTED', 'MISSED', 'EXIT']


class EquityPoint(TypedDict):
    at: str
    """When."""
    realized: float
    """The total by then."""


ErrorCode: TypeAlias = Literal['VALIDATION_ERROR', 'NOT_FOUND', 'IDEMPOTENCY_CONFLICT', 'STATE_CONFLICT', 'CONFIRMATION_REQUIRED', 'FORBIDDEN', 'SECRET_DETECTED', 'UNSUPPORTED_CAPABILITY', 'STORAGE_ERROR', 'STORAGE_BUSY', 'INVARIANT_VIOLATION', 'CONFIG_REQUIRED', 'ADAPTER_DISABLED', 'ADAPTER_TIMEOUT', 'ADAPTER_RATE_LIMITED', 'ADAPTER_PROTOCOL_ERROR', 'RESOLUTION_NOT_AVAILABLE', 'INTERNAL_ERROR']


class EventRisk(TypedDict):
    key: str
    """The event_id, or else the market's external_id."""
    positions: int
    """Its open positions."""
    position_ids: list[str]
    """The five largest."""
    cost: float
    """What they cost."""
    worst_case: float | None
    """As above."""
    at_risk: float
    """As above."""
    share: float | None
    """Of all that is at risk."""
    bankroll_share: float | None
    """Of the bankroll."""


class ExcludedAgainstPrice(TypedDict):
    no_price: int
    """It has no price of this kind."""
    frozen_price: NotRequired[int]
    """Anchored report only: it has a frozen price, and so needs no anchor."""
    revision: int
    """Not its market's first, whoever made that."""
    superseded: int
    """Not its market's last."""
    late: int
    """Made when the outcome was known."""
    void: int
    """The market was cancelled or settled 50-50."""
    unresolved: int
    """The market has no final resolution."""


class ExecutionMeasure(TypedDict):
    n: int
    """Orders measured."""
    mean: float | None
    """Null with none."""
    median: float | None
    """Null with none."""
    worst: float | None
    """The highest."""


class ExecutionRecordInput(TypedDict):
    requested_qty: NotRequired[float]
    """Size of the order. Leave out for a heartbeat."""
    filled_qty: NotRequired[float]
    """How much of requested_qty filled. Absent means none."""
    rejected: NotRequired[bool]
    """The venue refused the order."""
    slippage_bps: NotRequired[float]
    """Positive is adverse."""
    latency_ms: NotRequired[float]
    """How long the venue took."""
    venue_stress: NotRequired[float]
    """From 0 (calm) to 1."""
    connected: NotRequired[bool]
    """Whether the venue could be reached."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ExecutionSample(TypedDict):
    requested_qty: NotRequired[float]
    """Size of the order. Leave out for a heartbeat."""
    filled_qty: NotRequired[float]
    """How much of requested_qty filled. Absent means none."""
    rejected: NotRequired[bool]
    """The venue refused the order."""
    slippage_bps: NotRequired[float]
    """Positive is adverse."""
    latency_ms: NotRequired[float]
    """How long the venue took."""
    venue_stress: NotRequired[float]
    """From 0 (calm) to 1."""
    connected: NotRequired[bool]
    """Whether the venue could be reached."""


class ExportDrainInput(TypedDict):
    dest: str
    """A new file, or an earlier export of this journal."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ExportDrainOutput(TypedDict):
    path: str
    """The file."""
    exported: int
    """Events that were added."""
    skipped: int
    """Events that the file already had."""
    event_count: int
    """Events in the file now."""
    head_hash: str | None
    """The last one's hash, or null."""
    bytes: int
    """The file's size."""


class ExportTableOutput(TypedDict):
    dest: str
    """The file's full path."""
    kind: str
    """The kind of record."""
    rows: int
    """Rows under the header."""
    columns: list[str]
    """The header, which depends on the kind alone."""


class ExportTrackRecordInput(TypedDict):
    dest: str
    """A new file, or an earlier track record."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ExportTrackRecordOutput(TypedDict):
    path: str
    """The file."""
    public_head: str | None
    """Its last hash, to publish; null if it has no events."""
    event_count: int
    """Its lines after the first."""
    forecasts: int
    """The forecasts among them, retracted ones included."""
    stamps: int
    """The stamps among them."""
    bytes: int
    """The file's size."""


class ExternalOrderSampled(TypedDict):
    account: str
    """Your name for the account at the venue."""
    order_key: str
    """The order_id; for a fill that has none, the id of its intent or its own."""
    concern_id: str
    """The desk."""


class Fault(TypedDict):
    field: str
    """The argument at fault, with dots and indexes for what is inside it."""
    message: str
    """What is wrong, and the cure."""
    value: NotRequired[Any]
    """The value that was given, cut if it is long."""
    allowed: NotRequired[list[Any]]
    """What would be accepted."""
    row: NotRequired[int]
    """The row of the file, counted from 1."""
    column: NotRequired[str]
    """The file's column."""


FindingSeverity: TypeAlias = Literal['high', 'medium', 'low']


class ForecastAddChoiceInput(TypedDict):
    market_id: str
    """Market id or external_id."""
    probabilities: dict[str, float]
    """By option, summing to 1. Other covers the rest."""
    market_prices: NotRequired[dict[str, float]]
    """The same keys."""
    title: NotRequired[str]
    """Binds a new market."""
    rationale: NotRequired[str]
    """Why."""
    close_at: NotRequired[str]
    """Deadline."""
    resolve_by: NotRequired[str]
    """Outcome due."""
    event_id: NotRequired[str]
    """Shared cause."""
    source_ids: NotRequired[list[str]]
    """Cited."""
    recall_id: NotRequired[str]
    """Used."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    variant: NotRequired[str]
    """Your prompt or setting."""
    cost_usd: NotRequired[float]
    """Its cost."""
    tokens: NotRequired[int]
    """Used."""
    latency_s: NotRequired[float]
    """Seconds."""
    metadata: NotRequired[dict[str, Any]]
    """Any."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ForecastAddChoiceOutput(TypedDict):
    probabilities: dict[str, float]
    """As frozen."""
    market_prices: dict[str, float] | None
    """The prices frozen with it, divided by their sum; or null."""
    id: str
    """The forecast's id."""
    market_id: str
    """The market's id."""
    close_at: str | None
    """The deadline frozen with it."""
    resolve_by: NotRequired[str]
    """When the outcome is expected, if the market says."""
    timestamp: str
    """When it was frozen."""
    revises: str | None
    """Your previous forecast on this market with the same model_id and variant."""
    late: bool
    """The outcome was already known, so it is never scored."""
    market_created: bool
    """This call bound the market."""


class ForecastAddInput(TypedDict):
    market_id: str
    """Market id or external_id."""
    probability: float
    """Your probability of YES."""
    rationale: NotRequired[str]
    """Why."""
    market_price: NotRequired[float]
    """Price of YES now; default: latest snapshot's."""
    bid: NotRequired[float]
    """Best bid for YES; give ask too."""
    ask: NotRequired[float]
    """Over 0.10 above bid is no price."""
    snapshot_id: NotRequired[str]
    """Take the price from this."""
    title: NotRequired[str]
    """The question; binds a new market."""
    close_at: NotRequired[str]
    """Deadline; a bare date is 00:00 UTC."""
    resolve_by: NotRequired[str]
    """When the outcome is expected, if later."""
    event_id: NotRequired[str]
    """Same for markets that share a cause."""
    source_ids: NotRequired[list[str]]
    """Ids from source.add."""
    recall_id: NotRequired[str]
    """From memory.recall."""
    members: NotRequired[list[EnsembleMember]]
    """The samples it combines."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    variant: NotRequired[str]
    """Your prompt or setting."""
    cost_usd: NotRequired[float]
    """Its cost."""
    tokens: NotRequired[int]
    """Used."""
    latency_s: NotRequired[float]
    """Seconds."""
    metadata: NotRequired[dict[str, Any]]
    """Any."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ForecastAddOutput(TypedDict):
    id: str
    """The forecast's id."""
    market_id: str
    """The market's id."""
    probability: float
    """As frozen."""
    market_price: float | None
    """The price frozen with it. Null with none, or a spread over 0.10."""
    snapshot_id: str | None
    """The snapshot that the price came from."""
    close_at: str | None
    """The deadline frozen with it."""
    resolve_by: NotRequired[str]
    """When the outcome is expected, if the market says."""
    timestamp: str
    """When it was frozen."""
    revises: str | None
    """Your previous forecast on this market with the same model_id and variant."""
    late: bool
    """The outcome was already known, so it is never scored."""
    market_created: bool
    """This call bound the market."""


class ForecastAnchorToSnapshotInput(TypedDict):
    forecast_id: str
    """The forecast."""
    snapshot_id: NotRequired[str]
    """Default: its market's last price up to the forecast's time."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ForecasterCount(TypedDict):
    actor_id: str
    """Its actor."""
    model_id: NotRequired[str]
    """Its model, if it has one."""
    variant: NotRequired[str]
    """Its variant, if it has one."""
    forecasts: int
    """All that it made, scored or not."""


class GivenRange(TypedDict):
    low: str | float
    """The lower bound."""
    high: str | float
    """The upper bound."""
    open_low: NotRequired[bool]
    """The outcome can be below low. False unless given."""
    open_high: NotRequired[bool]
    """The outcome can be above high. False unless given."""
    zero_point: NotRequired[str | float]
    """A value below low, from which the scale is logarithmic."""
    bins: NotRequired[int]
    """How many equal steps it has: one fewer than a cdf has values, or else 200."""


class GuardState(TypedDict):
    peak: float
    """The most that their mean cash has been, from 1. It must pass 20; in a slice, 20 times the slices tested."""
    passed_at: str | None
    """When it passed, or null."""


class Habitat(TypedDict):
    features: DeskFeatures
    """The market as measured on the last 21 bars."""
    avoided: list[str]
    """Features that now have a value it avoids."""


HealthProblem: TypeAlias = Literal['open_incident', 'unchecked_trade', 'unended_run', 'stale_input']


class ImportRetractInput(TypedDict):
    import_id: str
    """From import.commit or journal.status, such as imp_412."""
    reason: str
    """What was wrong with it."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""
    _confirm: NotRequired[bool]
    """Must be true for the change to happen."""


class ImportRetractOutput(TypedDict):
    id: str
    """The retraction's record."""
    import_id: str
    """The import."""
    imported_at: str
    """When it was made."""
    records: dict[str, int]
    """The records that were taken out, counted by kind."""


class ImportRetracted(TypedDict):
    import_id: str
    """imp_ and the seq of the import's last event."""
    reason: str
    """Why."""
    events: int
    """How many events the import wrote."""
    records: dict[str, int]
    """The records among them, counted by kind."""


IncidentStatus: TypeAlias = Literal['open', 'closed']


InformationVerdict: TypeAlias = Literal['informed', 'undecided']


IntentMode: TypeAlias = Literal['actual', 'paper']


class IntervalWidth(TypedDict):
    n: int
    """Intervals judged."""
    claimed: float | None
    """The mean chance that they claimed."""
    held: float | None
    """The share that held the outcome."""
    reading: Literal['too_narrow', 'too_wide', 'unclear']
    """unclear unless the gap is more than chance explains, at one look."""


class JournalBackupInput(TypedDict):
    dest: str
    """The folder. It is made if it is missing."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class JournalBackupOutput(TypedDict):
    path: str
    """The folder, to give journal.restore as src."""
    event_count: int
    """Events in the backup."""
    head_hash: str | None
    """The last one's hash, or null."""
    sha256: str
    """The hash of the copy's bytes."""
    bytes: int
    """The copy's size."""
    replaced: bool
    """It took the place of an earlier backup of this journal."""


class JournalConfigSetInput(TypedDict):
    key: Literal['network.polymarket.enabled', 'network.polymarket.gamma_base_url', 'network.polymarket.clob_base_url', 'network.kalshi.enabled', 'network.kalshi.base_url', 'network.manifold.enabled', 'network.manifold.base_url', 'network.timestamp.enabled', 'network.timestamp.url', 'network.timeout_seconds', 'embeddings.provider']
    """The setting."""
    value: str | bool | float
    """true or false for enabled, an https address for a url, 0.1 to 120 for timeout_seconds, none or local for the provider."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""
    _confirm: NotRequired[bool]
    """Must be true for the change to happen."""


class JournalConfigSetOutput(TypedDict):
    key: str
    """The setting."""
    value: Any
    """Its value now."""
    previous: Any
    """Its value before, or null."""


class JournalDemoFindings(TypedDict):
    overall: str
    """From report.edge."""
    by_topic: str
    """From report.compare."""
    trades: str
    """From report.pnl."""
    not_taken: str
    """From report.opportunity."""


class JournalDemoInput(TypedDict):
    seed: NotRequired[int]
    """Picks the season."""
    weeks: NotRequired[int]
    """Its length. A week has 24 markets."""
    dest: NotRequired[str]
    """A new or empty folder to keep the journal in. Without it the journal is thrown away."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class JournalDemoReliabilityItem(TypedDict):
    mean_p: float
    """The mean probability of the bin's forecasts."""
    rate: float
    """The share that resolved YES."""
    n: int
    """Forecasts in the bin."""


class JournalDemoTopicsItem(TypedDict):
    key: str
    """The topic."""
    n: int
    """Its markets."""
    mean_gain: float
    """The market's Brier score less the agent's."""
    verdict: Literal['edge', 'worse_than_market', 'undecided']
    """The topic's verdict."""
    confirmed: bool
    """Whether that verdict's guard has passed too."""
    information: str
    """The same as above, for this topic."""


class JournalInitInput(TypedDict):
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class JournalInitOutput(TypedDict):
    initialized: bool
    """The journal exists now."""
    created: bool
    """It was missing."""
    home: str
    """The journal's folder."""
    path: str
    """Its database file."""
    format_version: int
    """The journal's format."""
    event_count: int
    """Events in the log."""


class JournalRebuildInput(TypedDict):
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class JournalRebuildOutput(TypedDict):
    event_count: int
    """Events replayed."""
    head_hash: str | None
    """The last event's hash, or null."""


class JournalRepairClockInput(TypedDict):
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""
    _confirm: NotRequired[bool]
    """Must be true for the change to happen."""


class JournalRepairClockOutput(TypedDict):
    repaired: bool
    """False if the journal was not ahead."""
    id: str | None
    """The repair's record, or null."""
    now: str
    """The journal's clock, which is the machine's again."""
    clock_ahead_s: float
    """How far ahead the journal was."""
    moved_events: int
    """Events that now count from the repair."""


class JournalRestoreInput(TypedDict):
    src: str
    """The folder that journal.backup wrote."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""
    _confirm: NotRequired[bool]
    """Must be true for the change to happen."""


class JournalRestoreOutput(TypedDict):
    event_count: int
    """Events that were restored."""
    head_hash: str | None
    """The last one's hash, or null."""
    kept_path: str | None
    """The folder that holds the replaced journal. Null if there was none, and in a dry run."""


class JournalStampInput(TypedDict):
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class JournalStampOutput(TypedDict):
    id: str
    """The stamp's event."""
    created: bool
    """False if the last stamp already covers everything."""
    stamped_at: str
    """The authority's time."""
    head_hash: str
    """The head of the log that it covers."""
    public_head: str
    """The head of the public chain that it covers. The stamp is a later link."""


class JournalStamped(TypedDict):
    through: int
    """The seq of the last event that it covers."""
    public_head: str
    """The public chain's hash at that event."""
    seal: str
    """The SHA-256 of salt followed by that event's own hash."""
    salt: str
    """Random, so that nobody can test a guess at private text against the seal."""
    stamped_at: str
    """The authority's time."""
    token: str
    """The authority's whole reply: DER, in base64."""


class JournalStatusEmbeddings(TypedDict):
    provider: str
    """none or local."""


class JournalStatusImportsItem(TypedDict):
    import_id: str
    """What import.retract takes."""
    at: str
    """When it was made."""
    retracted: bool
    """It was taken back."""


class JournalStatusInput(TypedDict):
    pass


class JournalStatusOutput(TypedDict):
    initialized: bool
    """The journal exists. The first write creates it."""
    home: str
    """The journal's folder."""
    path: str
    """Its database file."""
    version: str
    """Trade Trace's version."""
    format_version: int
    """The journal's format."""
    sqlite_version: str
    """This Python's SQLite."""
    now: str
    """The journal's clock."""
    clock_ahead_s: float
    """How far that is ahead of the machine's. journal.repair_clock sets it back."""
    event_count: int
    """Events in the log."""
    head_hash: str | None
    """The last event's hash, or null. Publishing it proves later what came first."""
    public_head: str | None
    """The same for the public chain, which export.track_record writes."""
    last_recorded_at: str | None
    """When the last event was written."""
    counts: dict[str, int]
    """Records of each kind that has any."""
    imports: NotRequired[list[JournalStatusImportsItem]]
    """The last 5 imports of a table, newest first, if there are any."""
    adapters: dict[str, bool]
    """For each venue, whether its adapter is on."""
    embeddings: JournalStatusEmbeddings
    """Whether recall also uses vectors."""


class JournalVerifyInput(TypedDict):
    path: NotRequired[str]
    """An export, a track record or a backup's folder, to check in place of the journal."""
    expect_head: NotRequired[str]
    """An earlier head_hash or public_head, which must be somewhere in the chain."""
    chain_only: NotRequired[bool]
    """Skip the slower checks of the tables."""
    trust: NotRequired[list[str]]
    """For a track record: PEM files with the root certificates of the timestamp authorities that you trust. It needs the stamps extra."""
    as_of: NotRequired[str]
    """For a track record: judge it as of this time. By default a market that is due by now, and has no outcome in the file, is held at its worst."""


class KindScore(TypedDict):
    n: int
    """Forecasts scored."""
    score: float | None
    """Their Brier score, or CRPS for numbers and dates: lower is better."""
    no_range: int
    """Those left out, as quantiles with no range."""


class KindStanding(TypedDict):
    n: int
    """Questions scored."""
    brier: float
    """Its mean score on them."""
    skill: float | None
    """Its skill among them. Null if it met nobody."""


class LastError(TypedDict):
    at: str
    """Desk time."""
    message: str
    """What was raised."""


class LeaderboardPairFixedSample(TypedDict):
    events: int
    """Events with a scored question."""
    mean_gain: float | None
    """Their mean gain."""
    low: float | None
    """Lower end; null under 10 events."""
    high: float | None
    """Upper end."""


LineVerdict: TypeAlias = Literal['price_follows', 'undecided']


class Link(TypedDict):
    id: str
    """The link's id."""
    source_id: str
    """The record that it starts from."""
    edge_type: EdgeType
    """Read as: source, edge_type, target."""
    target_id: str
    """The record that it points at."""


class ListStrategiesInput(TypedDict):
    limit: NotRequired[int]
    """Most desks to list."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""


class MappedProbability(TypedDict):
    stated: float
    """When it says this,"""
    corrected: float
    """this has been nearer the truth."""


class MarketRefreshInput(TypedDict):
    market_id: str
    """polymarket:, kalshi: or manifold: and an id or slug; a page URL; or a known market."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class MarketRefreshTakerFee(TypedDict):
    rate: float
    """The rate."""
    exponent: float
    """The exponent."""


MarketStage: TypeAlias = Literal['overdue', 'contested', 'holding', 'forecast', 'watching', 'resolved', 'reviewed']


class MarketStanding(TypedDict):
    market_id: str
    """The market."""
    title: str
    """Its title, else its name."""
    external_id: NotRequired[str]
    """The market's name at its venue. Absent if title shows it, or if it is too long to show whole."""
    stage: MarketStage
    """Where it stands."""
    close_at: str | None
    """Its deadline."""
    forecasts: int
    """Forecasts on it."""
    probability: float | None
    """The latest forecast's."""
    forecast: NotRequired[str]
    """What a choice, numeric or date forecast said, in a phrase."""
    entries: int
    """Decisions on it."""
    open_positions: int
    """Open positions in it, but for replayed ones."""
    outcome: str | None
    """The outcome in force, final or not."""
    lessons: int
    """Current notes about it or its records."""
    last_record_at: str
    """The time of its latest record."""


class McpConfigInput(TypedDict):
    host: Literal['claude-desktop', 'claude-code', 'cursor', 'vscode', 'codex']
    """The program that will run the agent."""
    actor: NotRequired[str]
    """Who the agent's records are filed under. Default: agent:<host>."""
    toolsets: NotRequired[list[Literal['core', 'journal', 'reports', 'supervisor', 'operator', 'admin', 'all']]]
    """The toolsets to serve. Default: core, journal, reports."""
    read_only: NotRequired[bool]
    """Serve no tool that writes."""


class McpConfigOutput(TypedDict):
    host: str
    """The host."""
    file: str
    """The file to add it to. A relative path is in your project."""
    config: dict[str, Any]
    """The configuration, as data."""
    text: str
    """The same in the file's own syntax: JSON, or TOML for Codex."""


class MemoryLinkInput(TypedDict):
    source_id: str
    """From this id."""
    target_id: str
    """To this id."""
    edge_type: EdgeType
    """Read as: source, edge_type, target."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class MemoryLinkOutput(TypedDict):
    created: bool
    """False when the link was already there."""
    id: str
    """The link's id."""
    source_id: str
    """The record that it starts from."""
    edge_type: EdgeType
    """Read as: source, edge_type, target."""
    target_id: str
    """The record that it points at."""


class MemoryLinked(TypedDict):
    source_id: str
    """The record that it starts from."""
    edge_type: EdgeType
    """Read as: source, edge_type, target."""
    target_id: str
    """The record that it points at."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class MemoryReflectInput(TypedDict):
    target: str
    """That record's id. If none, use memory.retain."""
    body: str
    """What to do differently, and why."""
    importance: NotRequired[int]
    """1 to 10; default 5."""
    supersedes: NotRequired[str]
    """The note it replaces."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class Meta(TypedDict):
    tool: str
    """The tool's current name."""
    actor_id: str
    """Who called."""
    request_id: str
    """Unique to this call."""
    contract_version: str
    """The version of these contracts."""
    event_id: NotRequired[str]
    """The last event that the call wrote."""
    idempotency_key: NotRequired[str]
    """The caller's key, or the one derived from the request."""
    idempotent_replay: NotRequired[bool]
    """This is an earlier call's reply; nothing was written again."""
    dry_run: NotRequired[bool]
    """Nothing was kept."""
    journal_created: NotRequired[bool]
    """This call created the journal."""
    truncated: NotRequired[bool]
    """Something was left out to keep the reply small."""
    next_cursor: NotRequired[str]
    """Pass as cursor for the next page."""
    warnings: NotRequired[list[str]]
    """What the caller should know."""


MismatchStatus: TypeAlias = Literal['open', 'explained', 'cleared']


MismatchType: TypeAlias = Literal['missing_fill', 'orphan_fill', 'duplicate_fill', 'quantity', 'price', 'fee', 'position', 'balance']


class ModelImportInput(TypedDict):
    src: str
    """A folder with tokenizer.json, and model.onnx or model_quantized.onnx in it or under onnx/."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""
    _confirm: NotRequired[bool]
    """Must be true for the change to happen."""


class ModelImportOutput(TypedDict):
    model: str
    """The model's name."""
    sha256: str
    """The hash of its weights."""
    path: str
    """The folder that it is copied to."""
    indexed: int
    """Texts that had no vector and now have one."""
    provider: str
    """The setting embeddings.provider, which this call leaves as it is."""


NoOutcomeReason: TypeAlias = Literal['open', 'unresolved', 'no_later_price', 'no_side', 'no_price', 'late']


NodeType: TypeAlias = Literal['observation', 'reflection', 'playbook_rule']


NoteStatus: TypeAlias = Literal['current', 'superseded', 'expired']


NoteUsage: TypeAlias = Literal['cited', 'uncited', 'never_recalled']


class OptionBin(TypedDict):
    bin: int
    """0 to 9."""
    n: int
    """Options in it."""
    mean_p: float
    """Their mean probability."""
    rate: float
    """The share that won."""


OrderAction: TypeAlias = Literal['buy', 'sell']


OrderSide: TypeAlias = Literal['yes', 'no', 'long', 'short']


OrderStatus: TypeAlias = Literal['filled', 'partial', 'cancelled', 'rejected', 'working']


Origin: TypeAlias = Literal['live', 'imported', 'replay']


OutcomeBasis: TypeAlias = Literal['position', 'resolution', 'horizon', 'shadow_book', 'reported']


OverstepKind: TypeAlias = Literal['over_quantity', 'other_side', 'no_approval']


class OwnFill(TypedDict):
    qty: NotRequired[float]
    """Filled."""
    requested_qty: NotRequired[float]
    """Asked for."""
    price: float
    """Of that side."""
    slippage_bps: NotRequired[float]
    """Above 0 is adverse."""
    fee: NotRequired[float]
    """In all."""


class OwnScores(TypedDict):
    signal: NotRequired[float]
    """Strength of the signal."""
    ai: NotRequired[float]
    """The model's confidence."""
    risk: NotRequired[float]
    """Room left for risk."""
    memory: NotRequired[float]
    """Support from past lessons."""
    strategy: NotRequired[float]
    """Fit of the strategy."""
    execution: NotRequired[float]
    """Quality of execution."""
    final: NotRequired[float]
    """The overall score."""


class PlainScore(TypedDict):
    n: int
    """Forecasts."""
    brier: float
    """Their Brier score: lower is better, and always saying 0.5 scores 0.25."""
    mean_probability: float
    """Their mean probability of YES."""
    base_rate: float
    """The share that resolved YES."""
    bias: float
    """mean_probability less base_rate."""
    reading: BiasReading
    """Whether the bias is beyond chance, at 95% for one look at 10 or more independent markets. Outcomes that come early lean to YES."""


class PlaybookAdherenceRecorded(TypedDict):
    decision_id: str
    """The entry."""
    playbook: NotRequired[str]
    """The playbook's name. Absent for a playbook_rule note that is in none."""
    rule_id: str
    """The rule."""
    status: AdherenceStatus
    """What you did."""
    reason: NotRequired[str]
    """Why."""


class PlaybookHistoryItem(TypedDict):
    version: int
    """Counted from 1."""
    timestamp: str
    """When it came into force."""
    reason: str | None
    """Why it was made."""
    lesson_ids: list[str]
    """The notes behind it."""


class PlaybookRecordAdherenceInput(TypedDict):
    decision_id: str
    """The entry."""
    rule_id: str
    """The rule."""
    status: AdherenceStatus
    """What you did."""
    reason: NotRequired[str]
    """Why."""
    playbook: NotRequired[str]
    """If two have that rule_id."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class PlaybookRecordAdherenceOutput(TypedDict):
    id: str
    """The event that holds it."""
    decision_id: str
    """The entry."""
    playbook: str | None
    """The rule's playbook."""
    rule_id: str
    """The rule."""
    status: AdherenceStatus
    """What you did."""


class PlaybookRecordHistoryItem(TypedDict):
    version: int
    timestamp: str
    reason: str | None
    lesson_ids: list[str]


PlaybookStatus: TypeAlias = Literal['active', 'retired']


class PretradeIntentRecordInput(TypedDict):
    market_id: str
    """Market id or external_id."""
    side: OrderSide
    """yes or no on a yes/no market; long or short on a priced asset."""
    action: NotRequired[OrderAction]
    """Default: the one that opens; buy, or sell for a short."""
    quantity: float
    """Shares or units."""
    price: float
    """The price you expect, of that side."""
    mode: NotRequired[IntentMode]
    """Whose positions count: actual (made elsewhere) or paper."""
    forecast_id: NotRequired[str]
    """The forecast behind it."""
    decision_id: NotRequired[str]
    """The entry behind it."""
    reason: NotRequired[str]
    """Why."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class PretradeIntentRecordOutput(TypedDict):
    id: str
    """The intent's id, for risk.check."""
    market_id: str
    """The market's id."""
    action: OrderAction
    """What the order does at the venue. A short opens with sell."""
    mode: IntentMode
    """Whose positions count: actual (made elsewhere) or paper."""
    order_size: float
    """quantity x price."""
    snapshot_id: str | None
    """The market's latest snapshot."""


class PretradeIntentRecorded(TypedDict):
    market_id: str
    """The market."""
    side: OrderSide
    """yes or no on a yes/no market; long or short on a priced asset."""
    action: OrderAction
    """What the order does at the venue. A short opens with sell."""
    quantity: str
    """Shares or units."""
    price: str
    """The price expected, of that side."""
    mode: IntentMode
    """Whose positions count: actual (made elsewhere) or paper."""
    forecast_id: NotRequired[str]
    """The forecast behind it."""
    decision_id: NotRequired[str]
    """The entry behind it."""
    snapshot_id: NotRequired[str]
    """The market's latest snapshot at the time."""
    reason: NotRequired[str]
    """Why."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


PriceKind: TypeAlias = Literal['probability', 'price']


class PricedAssetVerdictExcluded(TypedDict):
    overlapping: int
    """Opened while a counted trade was open."""
    no_risk: int
    """Shorts with no declared risk."""
    open: int
    """The counted trade that is still open."""


class PricedAssetVerdictFixedSample(TypedDict):
    n: int
    """Closed trades with a risk."""
    mean_r: float | None
    """Their mean R."""
    standard_error: float | None
    """Its standard error."""


class PricedAssetVerdictWithoutR(TypedDict):
    n: int
    """How many."""
    realized: float
    """What they made."""


class ProbabilityMapping(TypedDict):
    intercept: float
    """Below 0 lowers every probability."""
    slope: float
    """Below 1 makes them less extreme."""
    price_slope: NotRequired[float]
    """Only under with_price."""
    table: NotRequired[list[MappedProbability]]
    """The mapping at some probabilities. Not under with_price."""


class ProfitTest(TypedDict):
    verdict: Literal['profitable', 'undecided']
    """profitable: the gamblers passed 20, and these trades' realized is above 0. It is wrong at most 5% of the time."""
    lots: int
    """Opening fills copied, each one bet whatever its size."""
    assumed: int
    """Those assumed to lose at most twice their declared risk."""
    no_risk: int
    """Left out: shorts with no risk, and buys that cost nothing."""
    late: int
    """Buys made when the outcome was known. Their settlement pays the gamblers nothing."""
    peak: float | None
    """The most that the gamblers had, from 1, until they passed."""
    passed_at: str | None
    """When they passed."""
    bound_broken: bool
    """An assumed lot was down more than twice its risk, at its exit or at a price before, so the test does not hold."""
    labels: list[str]
    """self_reported and filtered, as in priced_assets."""


class Provenance(TypedDict):
    venue: str
    """The venue that was asked."""
    endpoint: str
    """Which of its services answered."""
    reply_sha256: str
    """Hash of the reply's bytes."""


QuestionType: TypeAlias = Literal['binary', 'choice', 'numeric', 'date']


class Range(TypedDict):
    low: str | float
    """The lower bound."""
    high: str | float
    """The upper bound."""
    open_low: NotRequired[bool]
    """The outcome can be below low. False unless given."""
    open_high: NotRequired[bool]
    """The outcome can be above high. False unless given."""
    zero_point: NotRequired[str | float]
    """A value below low, from which the scale is logarithmic."""
    bins: NotRequired[int]
    """How many equal steps it has: one fewer than a cdf has values, or else 200."""


RecallMethod: TypeAlias = Literal['bm25', 'hybrid']


class RecallReasons(TypedDict):
    words: NotRequired[list[str]]
    """Its words that matched, in lower case and without accents."""
    about_words: NotRequired[list[str]]
    """The same for its tags, and the titles and tags of what it is about."""
    context: NotRequired[str]
    """How it is connected to the context record."""
    similarity: NotRequired[float]
    """The cosine between it and the question, when they are close in meaning."""


class RecallSubject(TypedDict):
    id: str
    """A record's id, such as fc_412."""
    kind: str
    """The kind of record."""
    title: NotRequired[str]
    """Its market's question, or its own name."""
    probability: NotRequired[float]
    """A forecast's probability."""
    forecast: NotRequired[str]
    """What a choice, numeric or date forecast said, in a phrase."""
    outcome: NotRequired[dict[str, Any] | None]
    """How it turned out: the main fields of its outcome in record.get. Null while that is unknown."""


ReceiptType: TypeAlias = Literal['order', 'fill', 'cancel', 'rejection', 'correction']


class RecentChangesItem(TypedDict):
    at: str
    """Desk time."""
    kind: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure', 'degraded', 'recovered']
    """What changed."""
    source: Literal['supervisor', 'operator', 'runtime']
    """Who decided."""
    decision_id: NotRequired[str]
    """The decision behind it, if any."""
    summary: str
    """The change in a few words."""


class ReconcileStateInput(TypedDict):
    requested_at: NotRequired[str]
    """Your own time. Stored, and read by no rule."""
    reason: str
    """Why, in your own words; not blank. Frozen in the journal."""
    decision_id: NotRequired[str]
    """Unique in the journal. A new one is made unless given."""
    confidence: NotRequired[float]
    """From 0 to 1."""
    dry_run: NotRequired[bool]
    """Return the result and record nothing. The same as _dry_run."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ReconciliationCompletedTolerances(TypedDict):
    quantity: str
    """Shares or units."""
    price: str
    """Of the average price."""
    fee: str
    """For each trade."""
    balance: str
    """Between two snapshots."""
    time_seconds: str
    """How far apart an entry and a fill that differ may be, and still be one trade."""


class ReconciliationExplainInput(TypedDict):
    mismatch_id: str
    """From reconciliation.run."""
    reason: str
    """Why the difference is there."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ReconciliationExplainOutput(TypedDict):
    id: str
    """The mismatch."""
    status: MismatchStatus
    """explained: closed with a reason. cleared: a later run no longer found it."""


class ReconciliationRecordTolerances(TypedDict):
    quantity: float
    price: float
    fee: float
    balance: float
    time_seconds: float


class ReconciliationRunInputTolerances(TypedDict):
    quantity: NotRequired[float]
    """Shares or units."""
    price: NotRequired[float]
    """Of the average price."""
    fee: NotRequired[float]
    """For each trade."""
    balance: NotRequired[float]
    """Between two snapshots."""
    time_seconds: NotRequired[float]
    """How far apart an entry and a fill that differ may be, and still be one trade."""


class ReconciliationRunTolerances(TypedDict):
    quantity: float
    """Shares or units."""
    price: float
    """Of the average price."""
    fee: float
    """For each trade."""
    balance: float
    """Between two snapshots."""
    time_seconds: float
    """How far apart an entry and a fill that differ may be, and still be one trade."""


class RecordGetInput(TypedDict):
    id: str
    """Such as fc_412; or an external_id, slug or playbook name."""
    as_of: NotRequired[str]
    """Answer as of this time."""


class RecordListOutput(TypedDict):
    items: list[dict[str, Any]]
    """The records, as record.get shows them but without lessons and links."""
    count: int
    """How many are on this page."""
    missed: NotRequired[int]
    """For entries with no type given: the MISSED ones that this page passed over."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class RecordedVerdict(TypedDict):
    verdict: Literal['approve', 'reject']
    """The answer."""
    reason: str
    """Why."""
    actor: str
    """Who recorded the verdict. From an agent it is self-reported."""


class RenderState(TypedDict):
    explanation: str | None
    """Its latest sentence."""
    v: float | None
    """Its latest signal value."""
    state: dict[str, float]
    """What it has saved, with calls_held."""
    bars_to_warm: int
    """Bars still needed before it can buy."""


class ReplayAnswer(TypedDict):
    case_id: str
    """The case."""
    probability: NotRequired[float]
    """Of YES."""
    probabilities: NotRequired[dict[str, float]]
    """By option."""
    quantiles: NotRequired[dict[str, str | float]]
    """By level."""
    cdf: NotRequired[list[float]]
    """Or this."""


class ReplayCasePricesItem(TypedDict):
    at: str
    """When it was captured."""
    price: float
    """The price of YES."""


class ReplayEvaluateOutputItem(TypedDict):
    case_id: str
    """The case, and the original forecast."""
    probability: float | None
    """The answer. Null on another kind of question."""
    forecast: NotRequired[str]
    """What a choice, numeric or date forecast said, in a phrase."""
    original: float | str
    """The original probability, or else that forecast in words."""
    market_price: float | None
    """The price then."""
    outcome: str
    """What happened."""
    gain: float
    """The original's Brier score less the answer's."""


class ReportAuditReadinessRestsOn(TypedDict):
    forecasts: int
    """Forecasts, revisions included."""
    imported_times: int
    """Those whose time is self-reported."""
    venue_prices: int
    """Those frozen with a venue's price."""
    caller_prices: int
    """Those frozen with the caller's."""
    anchored_prices: int
    """Those given a price afterwards."""
    venue_outcomes: int
    """Markets whose final outcome was fetched."""
    caller_outcomes: int
    """Markets whose final outcome was typed or imported."""
    contradicted: int
    """Markets on which caller and venue have disagreed."""


class ReportBootstrapOpenForecastsItem(TypedDict):
    id: str
    """The forecast."""
    market_id: str
    """Its market."""
    title: str
    """The market's title, else its name."""
    external_id: NotRequired[str]
    """The market's name at its venue. Absent if title shows it, or if it is too long to show whole."""
    probability: float | None
    """Of YES. Null on another kind of question."""
    forecast: NotRequired[str]
    """What a choice, numeric or date forecast said, in a phrase."""
    forecaster: NotRequired[str]
    """Who made it, if several have open forecasts: actor / model / variant."""
    market_price: float | None
    """The price frozen with it."""
    close_at: str | None
    """The deadline frozen with it."""


class ReportCalibrationExcluded(TypedDict):
    revision: int
    """Not its market's first, whoever made that."""
    superseded: int
    """Not its market's last."""
    late: int
    """Made when the outcome was known."""
    void: int
    """The market was cancelled or settled 50-50."""
    unresolved: int
    """The market has no final resolution."""


class ReportCalibrationTerminalOutput(TypedDict):
    no_later_price: int
    """Scored forecasts whose last price is no newer than they are. snapshot.fetch_series may find a later one."""
    summary: str
    """The result in one sentence."""
    which: Literal['first', 'last', 'all']
    """Which forecasts of each market were scored."""
    log_score: float | None
    """Mean negative log of the probability given to what happened; lower is better."""
    market_log_score: float | None
    """The same for the prices."""
    bins: list[CalibrationBin]
    """Ten equal bins of probability, lower edge included; empty ones are omitted."""
    market_bins: list[CalibrationBin]
    """The same for the prices."""
    venue_prices: int
    """Prices fetched from a venue."""
    caller_prices: int
    """Prices given by the caller."""
    price_age: Durations
    """How long the prices came before the forecast, if anchored, or before the outcome, if terminal."""
    excluded: ExcludedAgainstPrice
    """Forecasts that were not scored, by reason."""
    n: int
    """Forecasts scored."""
    brier: float | None
    """Their Brier score; lower is better. Null with none."""
    market_brier: float | None
    """The same for the prices."""
    mean_gain: float | None
    """market_brier - brier: above 0 beat the prices."""
    skill_vs_market: float | None
    """1 - brier / market_brier. Null with no forecasts or perfect prices."""
    imported: int
    """Forecasts behind the result whose time is self-reported."""
    labels: list[Literal['imported', 'several_forecasters']]
    """imported, when any figure includes such a forecast. several_forecasters, when the figures mix actors, models or variants."""


class ReportControlInput(TypedDict):
    view: NotRequired[Literal['current_strategy', 'why_active', 'recent_changes', 'decision_trace', 'execution_state', 'all', 'desks']]
    """One view, or all five. desks: a line for every desk, and name none."""
    html_path: NotRequired[str]
    """Write the page to this file, which must end in .html. It replaces an earlier desk page, and no other file."""
    as_of: NotRequired[str]
    """Show the desk as the journal had it at this time, on the journal's clock."""
    limit: NotRequired[int]
    """Items in each history, by default 20; or desks. Cut by default to keep the reply under 16 KB."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""


class ReportEdgeInformation(TypedDict):
    no_spread: int
    """Forecasts with no bid and ask, bet at their price."""
    no_fee_rate: int
    """Forecasts on a venue that charges, whose rate was not known."""
    verdict: InformationVerdict
    """informed: betting its view at the price won by more than luck. Its probabilities may still be worse than the price."""
    n: int
    """Due units with a yes/no market."""
    e_value: float
    """Its evidence. It needs over 20; in a slice, 20 times the slices tested."""
    confirmed: bool
    """It holds even if open events share a cause, or losers were hidden. The test passes now, and its guard has passed."""
    verified: bool
    """Confirmed on a venue's own prices and outcomes alone. A price may be at most 10 minutes old."""
    guard: GuardState
    """The same bets, by gamblers who must wait for each outcome to be paid."""


class ReportEdgeLine(TypedDict):
    verdict: LineVerdict
    """price_follows: the next day's price moved the agent's way."""
    n: int
    """Units opened 48 hours ago or more, due or not."""
    e_value: float
    """Its evidence. It needs over 20."""
    no_exit: int
    """Forecasts with no such snapshot and no outcome, counted as lost for now."""
    by_outcome: int
    """Forecasts with no such snapshot, for which the outcome stood in."""


class ReportEdgeMissingMarketsItem(TypedDict):
    market_id: str
    """The market to resolve."""
    title: str | None
    """Its question, shortened."""
    forecast_id: str
    """The forecast that waits for it."""
    close_at: str
    """The deadline frozen with that forecast."""


class ReportEdgeMoreUnits(TypedDict):
    if_right: int | None
    """If its probabilities are right."""
    if_half_right: int | None
    """If it gains half of what they claim."""


class ReportEdgePriceAge(TypedDict):
    median_seconds: float | None
    """Of those taken from a snapshot; null if none was."""
    max_seconds: float | None
    """The oldest of those."""
    undated: int
    """Prices given with the forecast, whose age is unknown."""


class ReportEdgeProvisional(TypedDict):
    imported: int
    """Its forecasts with a self-reported time."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The market's Brier score less the agent's, per unit: above 0 beat the price. A missing market counts as 0. Null with no units."""
    e_value: float
    """Evidence of an edge: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse than the market."""


class ReportEdgeRestsOn(TypedDict):
    venue_prices: int
    """Prices fetched from a venue."""
    caller_prices: int
    """Prices given by the caller."""
    venue_outcomes: int
    """Outcomes fetched from a venue."""
    caller_outcomes: int
    """Outcomes given by the caller."""
    caller_voids: int
    """Markets left out because the caller said that they were void or split."""
    caller_late: int
    """Live forecasts left out because the caller dated the outcome before them."""
    contradicted: int
    """Judged or void markets on which caller and venue have disagreed."""
    displaced: int
    """Live forecasts left out because a later import put an earlier one before them."""
    held_back: int
    """Markets past their own deadline that wait for a later one in their event."""
    copies: int
    """Of the latest 200 units, those that look like another's question. Sought only beside edge or informed."""


class ReportExecutionQualityExcluded(TypedDict):
    size_unknown: int
    """With neither an order receipt nor an intent, so not in fill_rate and partial_rate."""
    no_frozen_price: int
    """Filled, but naming no intent or entry, so not in the slippage."""
    other_currency: int
    """In no figure."""


class ReportForecastDiagnosticsBlend(TypedDict):
    n: int
    """Due units with nothing missing."""
    n_fitted: int
    """Those with at least 30 to train on."""
    mean_gain: float | None
    """The mix's mean Brier gain over those."""
    weight: float | None
    """The agent's share, fitted on all units; null under 30. Never a probability for an open market."""


class ReportForecastDiagnosticsConfidence(TypedDict):
    n: int
    """Scored first forecasts, but for those of exactly 0.5."""
    reading: ConfidenceReading
    """unclear while n is under 10, or mean_confidence is within the hit rate's interval."""
    mean_confidence: float | None
    """Mean probability given to the favoured side."""
    hit_rate: float | None
    """How often that side won."""
    low: float | None
    """Lower end of the hit rate's 95% Wilson interval."""
    high: float | None
    """Its upper end."""
    yes_bias: float | None
    """Mean of probability less outcome: above 0 expected YES too often."""


class ReportForecastDiagnosticsEarlySignal(TypedDict):
    next_day: EarlySignal
    """To the first snapshot 24 to 48 hours later, or else an outcome known by then."""
    closing_line: EarlySignal
    """To the last snapshot before both the deadline and the outcome."""


class ReportForecastDiagnosticsPricedCorrection(TypedDict):
    market_brier: float | None
    """The price's own Brier score on those forecasts."""
    resolved: int
    """First forecasts behind the two scores, due or not."""
    stated_brier: float | None
    """Their Brier score as stated."""
    corrected_brier: float | None
    """As corrected, without hindsight."""
    coefficients: list[float]
    """The fit so far, on 1 and logit(p), or on 1, logit(p) - logit(price) and logit(price). Not to be applied."""
    mapping: ProbabilityMapping | None
    """Null unless the verdict is edge. logit(corrected) = intercept + slope * logit(p) + price_slope * logit(price), with inputs held within 0.001 and 0.999."""
    verdict: EdgeVerdict
    """undecided does not mean no edge. A verdict can lapse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The market's Brier score less the agent's, per unit: above 0 beat the price. A missing market counts as 0. Null with no units."""
    e_value: float
    """Evidence of an edge: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse than the market."""


class ReportForecastDiagnosticsRecalibration(TypedDict):
    with_price: ReportForecastDiagnosticsPricedCorrection | None
    """The same with the price as a second input, on the forecasts that have one; else null."""
    resolved: int
    """First forecasts behind the two scores, due or not."""
    stated_brier: float | None
    """Their Brier score as stated."""
    corrected_brier: float | None
    """As corrected, without hindsight."""
    coefficients: list[float]
    """The fit so far, on 1 and logit(p), or on 1, logit(p) - logit(price) and logit(price). Not to be applied."""
    mapping: ProbabilityMapping | None
    """Null unless the verdict is edge. logit(corrected) = intercept + slope * logit(p) + price_slope * logit(price), with inputs held within 0.001 and 0.999."""
    verdict: EdgeVerdict
    """undecided does not mean no edge. A verdict can lapse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The market's Brier score less the agent's, per unit: above 0 beat the price. A missing market counts as 0. Null with no units."""
    e_value: float
    """Evidence of an edge: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse than the market."""


class ReportForecastDiagnosticsRevisions(TypedDict):
    n: int
    """Resolved markets with a revision, once for each forecaster that revised."""
    helped: int
    """Those where the last was nearer the outcome."""
    hurt: int
    """Those where it was further."""
    first_brier: float | None
    """Brier score of their first forecasts."""
    last_brier: float | None
    """Of their last."""
    n_priced: int
    """Those with a price at both times."""
    gain_beyond_market: float | None
    """Over those, the mean improvement less the price's own: above 0, revising did more than follow the market."""


class ReportForecastDiagnosticsTimeWeighted(TypedDict):
    n: int
    """Resolved markets."""
    brier: float | None
    """The time-weighted Brier score."""
    n_priced: int
    """Markets whose forecasts all have a price."""
    priced_brier: float | None
    """The score over those."""
    market_brier: float | None
    """The same for their frozen prices."""


class ReportForecastDiagnosticsUnscoredItem(TypedDict):
    status: Literal['missing', 'no_price', 'no_deadline', 'late', 'added_later', 'not_due', 'void', 'revision']
    """As report.edge names it."""
    n: int
    """How many."""
    why: str
    """What it means, and what mends it."""
    forecast_ids: list[str]
    """The newest of them: 5 unless limit is given."""


class ReportLeaderboardExcluded(TypedDict):
    revision: int
    """Not its forecaster's first."""
    superseded: int
    """Not its forecaster's last."""
    late: int
    """Made when the outcome was known, or a revision after the close."""
    void: int
    """The market was cancelled or settled 50-50."""
    unresolved: int
    """No final outcome yet."""
    no_range: NotRequired[int]
    """Quantiles with no range, if any. Only relative_wis compares them."""
    not_due: int
    """Resolved ahead of a deadline that is still to come."""


class ReportLifecycleOutput(TypedDict):
    total: int
    """Markets in all stages."""
    counts: dict[str, int]
    """Markets in each stage."""
    items: list[MarketStanding]
    """Those that need attention first, and within a stage the newest first."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportRecallReceiptsUsage(TypedDict):
    cited: int
    """In a recall that was cited."""
    uncited: int
    """Recalled, but never cited."""
    never_recalled: int
    """Current, and in no recall."""


class ReportRenderOutput(TypedDict):
    summary: str
    """The verdict as report.edge gives it, after the leaderboard's finding if that leads the page."""
    verdict: EdgeVerdict
    """undecided does not mean no edge. A verdict can lapse."""
    labels: list[Literal['imported', 'several_forecasters']]
    """imported, when any figure includes such a forecast. several_forecasters, when the figures mix actors, models or variants."""
    dest: str
    """The file's full path."""
    bytes: int
    """The page's size."""
    as_of: str
    """The time that the page shows. Give it as as_of to make the same page again."""
    public_head: NotRequired[str | None]
    """With public: the head that the page shows, or null."""


class ReportResolutionQualityBySourceItem(TypedDict):
    source: str
    """The venue."""
    n: int
    """Markets with a resolution."""
    final: int
    """Those whose outcome is final."""
    void: int
    """Final, and cancelled or split."""
    venue_outcomes: int
    """Final, on the venue's word."""
    contradicted: int
    """Caller and venue have disagreed."""
    corrected: int
    """An outcome or payout replaced a different one."""
    disputed: int
    """Marked disputed at any time."""
    delayed: int
    """Final more than 7 days after the deadline."""
    early: int
    """Final before the deadline."""
    delay: Durations
    """From deadline to final outcome, leaving out the early ones."""
    recording_lag: Durations
    """From a stated resolved_at until the journal first heard of an outcome, where that was later."""


class ReportSwitchesInput(TypedDict):
    as_of: NotRequired[str]
    """Show the desk as the journal had it at this time, on the journal's clock."""
    limit: NotRequired[int]
    """Most switches to list. By default 20."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""


class ResolutionFetchCounts(TypedDict):
    settled: int
    """Resolved by this call."""
    pending: int
    """The venue has no final outcome yet."""
    failed: int
    """Asking gave an error."""
    skipped: int
    """Not asked, as the venue kept failing."""
    no_venue: int
    """At no venue with an adapter: they need resolution.add."""


class ResolutionFetchInput(TypedDict):
    market_id: NotRequired[str]
    """As for market.refresh."""
    due: NotRequired[bool]
    """Instead, all overdue markets."""
    limit: NotRequired[int]
    """With due: results to list."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


ResolutionStatus: TypeAlias = Literal['final', 'provisional', 'disputed']


class ReviewCaseRelatedItem(TypedDict):
    id: str
    """A record's id, such as fc_412."""
    timestamp: str
    """When it happened."""
    what: str
    """The forecast or entry in a few words."""
    forecaster: NotRequired[str]
    """Who made this forecast, if it is a rival's and no revision: actor / model / variant."""
    reasoning: str | None
    """The reasoning at that time."""


ReviewSection: TypeAlias = Literal['miss', 'best_call', 'breach', 'loss', 'win']


class RiskCheckInput(TypedDict):
    intent_id: str
    """From pretrade_intent.record."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


RiskMode: TypeAlias = Literal['conservative', 'normal', 'aggressive']


class RiskPolicyAddedLimits(TypedDict):
    order_size: NotRequired[str]
    """Most that one order may cost: quantity x price."""
    market_exposure: NotRequired[str]
    """Most that open positions in one market may have cost, with the order."""
    event_exposure: NotRequired[str]
    """The same, over the markets of one event_id."""
    total_exposure: NotRequired[str]
    """The same, over all markets."""
    daily_loss: NotRequired[str]
    """Most that may be lost since 00:00 UTC, realized and unrealized, after fees."""
    spread: NotRequired[str]
    """Widest ask - bid."""
    price_age_seconds: NotRequired[str]
    """Oldest that the market's latest snapshot may be."""


class RiskPolicyRecordLimits(TypedDict):
    order_size: NotRequired[float]
    market_exposure: NotRequired[float]
    event_exposure: NotRequired[float]
    total_exposure: NotRequired[float]
    daily_loss: NotRequired[float]
    spread: NotRequired[float]
    price_age_seconds: NotRequired[float]


class RiskPolicyVersionAddInputLimits(TypedDict):
    order_size: NotRequired[float]
    """Most that one order may cost: quantity x price."""
    market_exposure: NotRequired[float]
    """Most that open positions in one market may have cost, with the order."""
    event_exposure: NotRequired[float]
    """The same, over the markets of one event_id."""
    total_exposure: NotRequired[float]
    """The same, over all markets."""
    daily_loss: NotRequired[float]
    """Most that may be lost since 00:00 UTC, realized and unrealized, after fees."""
    spread: NotRequired[float]
    """Widest ask - bid."""
    price_age_seconds: NotRequired[float]
    """Oldest that the market's latest snapshot may be."""


RiskRule: TypeAlias = Literal['order_size', 'market_exposure', 'event_exposure', 'total_exposure', 'daily_loss', 'spread', 'price_age_seconds']


class RiskStateOpenProposal(TypedDict):
    id: str
    """The PROPOSED entry."""
    target: float
    """Signed share of full size."""
    expires_at: str
    """When it lapses."""


class RiskStateWorkingOrder(TypedDict):
    kind: Literal['opening', 'closing']
    """What it does to the position."""
    target: float
    """Signed share of full size."""
    trigger: str
    """What caused it."""
    at: str
    """It fills only on a later bar."""


class RiskWaiveInput(TypedDict):
    check_id: str
    """From risk.check."""
    reason: str
    """Why."""
    expires_at: str
    """When it stops covering a trade."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class RiskWaiveOutput(TypedDict):
    id: str
    """The waiver's id."""
    check_id: str
    """The check."""
    intent_id: str
    """Its intent."""
    rules: list[RiskRule]
    """The rules that were waived."""
    expires_at: str
    """When it stops covering a trade."""


class RiskWaived(TypedDict):
    check_id: str
    """The check."""
    intent_id: str
    """Its intent."""
    market_id: str
    """Its market."""
    rules: list[RiskRule]
    """The rules that were waived."""
    reason: str
    """Why."""
    expires_at: str
    """When it stops covering a trade."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


RivalVerdict: TypeAlias = Literal['better', 'worse', 'undecided']


class RoadNotTaken(TypedDict):
    id: str
    """The entry."""
    type: EntryType
    """Only EXECUTED and EXIT move a position."""
    pnl: float
    """What it would have made: on one unit, if it is unsized."""
    return_pct: NotRequired[float | None]
    """The same in percent."""
    unsized: NotRequired[bool]
    """It had no quantity."""


RuleCheckName: TypeAlias = Literal['min_gap', 'max_spread', 'max_size', 'cooldown_s', 'min_sources']


class RuleFinding(TypedDict):
    playbook: str
    """The playbook's name."""
    rule_id: str
    """The rule."""
    check: RuleCheckName
    """Tested on each buy."""
    limit: float
    """Its threshold."""
    status: Literal['followed', 'broken', 'unknown']
    """unknown: a fact was missing, which is never a pass."""
    value: float | None
    """What was measured."""
    needs: NotRequired[str]
    """What an unknown check lacked."""


RuleResult: TypeAlias = Literal['pass', 'fail', 'missing', 'stale']


class RuleResults(TypedDict):
    n: int
    """Trades with a result."""
    pnl: float | None
    """Their total."""
    mean_pnl: float | None
    """Their mean."""
    standard_error: float | None
    """Of that mean."""
    wins: int
    """Those above 0."""


RunStatus: TypeAlias = Literal['started', 'completed', 'failed', 'aborted']


class SavedBookState(TypedDict):
    held: float
    """Signed share of full size in force."""
    calls_held: int
    """Consecutive calls with something held."""
    saved: dict[str, float]
    """What it saved."""
    v: NotRequired[float]
    """Its latest signal value."""


class SavedConfig(TypedDict):
    min_confidence: float
    """Least confidence for a risky decision."""
    min_hold_s: int
    """Seconds after any change of strategy before a trading one may be entered."""
    hysteresis_s: int
    """Seconds after leaving a strategy in which a return needs more confidence."""
    hysteresis_confidence: float
    """Confidence needed for such a return."""
    approval_ttl_s: int
    """Seconds that a pending decision or a proposal waits for a verdict. At its default, at least 1.5 bars."""
    override_confidence: float
    """Least confidence for an override."""
    override_max: int
    """Overrides allowed in the window. 0 forbids them."""
    override_window_s: int
    """Seconds for which an override counts."""
    exec_window_s: int
    """Seconds for which an execution sample counts."""
    exec_min_samples: int
    """Samples needed before the desk can degrade."""
    degrade_below: float
    """The desk degrades under this execution score."""
    recover_at: float
    """Recovery starts at this score. It must exceed degrade_below."""
    recover_hold_s: int
    """Seconds that the score must stay there."""
    worst_slippage_bps: float
    """Slippage that scores 0."""
    worst_latency_ms: float
    """Latency that scores 0."""
    event_window_s: int
    """Seconds either side of event_at in which event risk is high. At its default, at least 1 bar."""
    event_ttl_s: int
    """Seconds after which event_driven gives way to idle. At its default, at least 10.5 bars."""
    thin_spread_bps: str
    """A wider spread is thin. By default 500 on a probability desk, 100 on a price desk."""
    size: str
    """Units in a full position at normal risk."""
    slippage_bps: str
    """Cost of a paper fill with no order book."""
    fee_bps: str
    """Fee on each paper fill."""
    participation: str
    """Most of a bar's volume that one fill may take."""
    missed_per_day: int
    """Most MISSED entries for untaken signals per UTC day. 0 logs none."""
    size_money: NotRequired[str]
    """What a full position is worth, in place of size."""
    long_only: NotRequired[bool]
    """Open no short, and buy no NO."""
    max_loss: NotRequired[str]
    """The loss that halts the desk."""
    max_drawdown: NotRequired[str]
    """The fall from its highest equity that halts the desk."""
    stale_after_s: NotRequired[int]
    """A live desk is stale when its last bar is older. By default five of the usual gaps between bars."""
    fixed_timers: NotRequired[bool]
    """Never stretch a timer to fit the bars."""


class SavedLotFillsItem(TypedDict):
    qty: str
    """Signed quantity."""
    requested_qty: str
    """Signed quantity asked for."""
    price: str
    """Average price."""
    slippage_bps: str
    """Positive is adverse."""
    fee: str
    """Fee paid."""


class SavedVerdict(TypedDict):
    verdict: Literal['approve', 'reject']
    """The answer."""
    reason: str
    """Why."""
    actor: str
    """Who gave it."""


class ScoredForecast(TypedDict):
    forecast_id: str
    """The forecast."""
    probability: float
    """Its probability of YES, or of a choice's winner."""
    market_price: float | None
    """The price frozen with it."""
    brier: float
    """(probability - outcome) squared: 0 is perfect. For a choice, half the sum over its options."""
    market_brier: float | None
    """The same for the frozen price."""
    gain: float | None
    """market_brier - brier: above 0 beat the market."""
    log_score: NotRequired[float]
    """Minus the log of the chance given to the winner, or to the outcome's bin: 0 is perfect."""
    baseline_score: NotRequired[float]
    """Metaculus's spot baseline score: 0 for a flat forecast, and higher is better."""


class ScoredNumber(TypedDict):
    forecast_id: str
    """A numeric or date forecast."""
    gain: float | None
    """Over the frozen reference, weighted by where that put its mass: above 0 beat it."""
    crps: NotRequired[float]
    """The CRPS within the range, as a share of it: 0 is perfect."""
    market_crps: NotRequired[float]
    """The same for the frozen reference."""
    pinball: NotRequired[float]
    """The mean pinball loss of the stated quantiles, in unit."""
    wis: NotRequired[float]
    """The weighted interval score, in unit, if the levels are a median and central intervals."""
    unit: NotRequired[str]
    """The question's; days for a date."""
    coverage: NotRequired[dict[str, bool]]
    """For each stated central interval, by its width in percent, whether it held the outcome."""
    log_score: NotRequired[float]
    """Minus the log of the chance given to the winner, or to the outcome's bin: 0 is perfect."""
    baseline_score: NotRequired[float]
    """Metaculus's spot baseline score: 0 for a flat forecast, and higher is better."""


class ScoresAgainstPrice(TypedDict):
    n: int
    """Forecasts scored."""
    brier: float | None
    """Their Brier score; lower is better. Null with none."""
    market_brier: float | None
    """The same for the prices."""
    mean_gain: float | None
    """market_brier - brier: above 0 beat the prices."""
    skill_vs_market: float | None
    """1 - brier / market_brier. Null with no forecasts or perfect prices."""


Severity: TypeAlias = Literal['info', 'low', 'medium', 'high', 'critical']


class ShadowFamily(TypedDict):
    family_size: int
    """K: the slices with a shadow, of every symbol, profile and eligible field, and those of other dimensions that hold another set of shadows."""
    threshold: float
    """20 K: what a slice's peak must pass."""
    horizon_s: int
    """As used."""


class ShadowTest(TypedDict):
    verdict: Literal['beat_drift', 'paid_off', 'undecided']
    """paid_off: more than luck, though its symbols' drift can earn that. beat_drift: more than that drift too."""
    n: int
    """Shadows with an exit: a price from one to five horizons later."""
    no_exit: int
    """Those without. The gamblers' stakes on them have not come back."""
    mean_return: float | None
    """Before fees, and whatever their size: 0.01 is 1%."""
    mean_drift: float | None
    """What the same sides earned on all shadows of the same symbols over the slice's dates."""
    peak: float | None
    """The most that the gamblers had, from 1, until they passed."""
    passed_at: str | None
    """When they passed the threshold."""
    max_loss: float
    """As used."""
    bound_broken: bool
    """A shadow lost more than max_loss, so the test does not hold."""
    labels: list[str]
    """imported: a shadow or its exit was recorded over 10 minutes after the fact."""


class ShownClosesFirst(TypedDict):
    position_ref: str
    quantity: float


class ShownFill(TypedDict):
    qty: NotRequired[float]
    """The quantity filled; below 0 for a sale."""
    requested_qty: NotRequired[float]
    """The quantity asked for, signed alike."""
    price: float
    """The average price."""
    slippage_bps: NotRequired[float]
    """Above 0 is adverse. On a yes/no market 100 is one cent."""
    fee: NotRequired[float]
    """The fee."""


class ShownSavedConfig(TypedDict):
    min_confidence: float
    min_hold_s: int
    hysteresis_s: int
    hysteresis_confidence: float
    approval_ttl_s: int
    override_confidence: float
    override_max: int
    override_window_s: int
    exec_window_s: int
    exec_min_samples: int
    degrade_below: float
    recover_at: float
    recover_hold_s: int
    worst_slippage_bps: float
    worst_latency_ms: float
    event_window_s: int
    event_ttl_s: int
    thin_spread_bps: float
    size: float
    slippage_bps: float
    fee_bps: float
    participation: float
    missed_per_day: int
    size_money: NotRequired[float]
    long_only: NotRequired[bool]
    max_loss: NotRequired[float]
    max_drawdown: NotRequired[float]
    stale_after_s: NotRequired[int]
    fixed_timers: NotRequired[bool]


class ShownSource(TypedDict):
    id: str
    """The source's id."""
    title: str
    """What it is."""
    url: NotRequired[str]
    """Where it was found."""
    excerpt: NotRequired[str]
    """The words that matter."""
    published_at: NotRequired[str]
    """When it was published."""
    timestamp: str
    """When it entered the journal."""


class ShownStoredBook(TypedDict):
    bids: list[list[float]]
    asks: list[list[float]]


class ShownStoredFill(TypedDict):
    qty: NotRequired[float]
    requested_qty: NotRequired[float]
    price: float
    slippage_bps: NotRequired[float]
    fee: NotRequired[float]


Side: TypeAlias = Literal['yes', 'no', 'long', 'short']


class SizedOpportunity(TypedDict):
    n: int
    """How many."""
    gains_missed: float
    """What the winners would have made."""
    losses_avoided: float
    """What the losers would have lost."""


class SliceProfit(TypedDict):
    verdict: Literal['profitable', 'undecided']
    """Corrected for the number of items."""
    peak: float | None
    """As in profit; null if the bound is broken."""
    threshold: float
    """What peak must pass: 20 for each item."""


class SliceReturns(TypedDict):
    n: int
    """Closed positions that opened after every earlier counted one had closed."""
    mean_r: float | None
    """Their mean R."""
    e_value: float | None
    """Evidence of an edge: 1 is none."""
    low_r: float | None
    """The least mean R not ruled out."""
    bound_broken: bool
    """A trade lost more than twice its risk, so the test does not hold."""
    excluded: PricedAssetVerdictExcluded
    """Trades left out."""


class SnapshotAddInputBook(TypedDict):
    bids: NotRequired[list[list[float]]]
    """[price, quantity] pairs."""
    asks: NotRequired[list[list[float]]]
    """[price, quantity] pairs."""


class SnapshotAddOutput(TypedDict):
    id: str
    """The snapshot's id."""
    market_id: str
    """The market's id."""
    price: float | None
    """The mid of bid and ask, else the price given; null if there is neither."""
    bid: float | None
    """The best bid."""
    ask: float | None
    """The best ask."""
    spread: float | None
    """ask - bid."""
    captured_at: str
    """When the prices held."""


class SnapshotFetchInput(TypedDict):
    market_id: str
    """As for market.refresh."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class SnapshotFetchOutput(TypedDict):
    yes_label: str
    """The side that these are prices of. Empty for a choice."""
    prices: NotRequired[dict[str, float] | None]
    """For a choice: the price of each option, or null if they make no price."""
    volume: float | None
    """The volume traded, in the venue's unit."""
    liquidity: float | None
    """The liquidity on offer."""
    provenance: Provenance
    """Where a fetched value came from."""
    id: str
    """The snapshot's id."""
    market_id: str
    """The market's id."""
    price: float | None
    """The mid of bid and ask, else the price given; null if there is neither."""
    bid: float | None
    """The best bid."""
    ask: float | None
    """The best ask."""
    spread: float | None
    """ask - bid."""
    captured_at: str
    """When the prices held."""


class SnapshotFetchSeriesInput(TypedDict):
    market_id: str
    """As for market.refresh."""
    since: NotRequired[str]
    """Default: 1,000 intervals before until."""
    until: NotRequired[str]
    """Default: now, or when the market closed."""
    interval: NotRequired[Literal['minute', 'hour', 'day']]
    """One price per minute, hour or day."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class SnapshotFetchSeriesOutput(TypedDict):
    market_id: str
    """The market's id."""
    since: str
    """The start of the period that was asked for."""
    until: str
    """Its end."""
    recorded: int
    """New snapshots. record.list shows them."""
    skipped: int
    """Prices that the journal already had."""
    first_at: str | None
    """The time of the first price."""
    last_at: str | None
    """The time of the last."""


class SourceAddInput(TypedDict):
    title: str
    """What it is."""
    url: NotRequired[str]
    """Its address."""
    kind: NotRequired[str]
    """Such as news, poll, official."""
    excerpt: NotRequired[str]
    """The words that matter."""
    published_at: NotRequired[str]
    """When published."""
    stance: NotRequired[Literal['supports', 'contradicts', 'neutral']]
    """Toward the target."""
    target: NotRequired[str]
    """Record or market it bears on."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class SourceAddOutput(TypedDict):
    id: str
    """The source's id."""
    target: str | None
    """The id of the record that it bears on."""
    timestamp: str
    """When it was kept."""


class SourceRecorded(TypedDict):
    title: str
    """What it is."""
    url: NotRequired[str]
    """A web address. It is stored, never opened."""
    source_kind: NotRequired[str]
    """Its kind, such as news or poll."""
    excerpt: NotRequired[str]
    """The words that matter."""
    published_at: NotRequired[str]
    """When it was published."""
    stance: NotRequired[Literal['supports', 'contradicts', 'neutral']]
    """Toward the target."""
    target: NotRequired[str]
    """The record that it bears on."""
    market_id: NotRequired[str]
    """That record's market."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class SourceTally(TypedDict):
    key: str
    """The site or kind."""
    n: int
    """Its sources."""


class StampedVerdict(TypedDict):
    worst_gain: float | None
    """The mean gain with each missing forecast at its worst, which is what the verdict tests."""
    missing: int
    """Forecasts that are due and held at their worst, for want of an outcome or because they were taken back."""
    taken_back: int
    """Those of them that the caller voided, made late or retracted after their stamp."""
    renamed: int
    """Markets whose title, id or sides changed after their stamp. Look each up as it stood before."""
    longest_wait_s: float | None
    """The longest that one went from its own time to its stamp, in seconds. News in between could have been used."""
    verdict: EdgeVerdict
    """undecided does not mean no edge. A verdict can lapse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The market's Brier score less the agent's, per unit: above 0 beat the price. A missing market counts as 0. Null with no units."""
    e_value: float
    """Evidence of an edge: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse than the market."""
    confirmed: bool
    """It holds even if open events share a cause, or losers were hidden. The test passes now, and its guard has passed."""
    verified: bool
    """Confirmed on a venue's own prices and outcomes alone. A price may be at most 10 minutes old."""
    guard: GuardState
    """The same bets, by gamblers who must wait for each outcome to be paid."""


class StatedAdherence(TypedDict):
    playbook: str | None
    """The playbook's name."""
    rule_id: str
    """The rule."""
    status: AdherenceStatus
    """What you did."""
    reason: str | None
    """Why."""
    timestamp: str
    """When it was said."""


StatedBy: TypeAlias = Literal['caller', 'venue']


class StoredBook(TypedDict):
    bids: list[list[str]]
    """Orders to buy."""
    asks: list[list[str]]
    """Orders to sell."""


class StoredFill(TypedDict):
    qty: NotRequired[str]
    """The quantity filled; below 0 for a sale."""
    requested_qty: NotRequired[str]
    """The quantity asked for, signed alike."""
    price: str
    """The average price."""
    slippage_bps: NotRequired[str]
    """Above 0 is adverse. On a yes/no market 100 is one cent."""
    fee: NotRequired[str]
    """The fee."""


StrategyConcern: TypeAlias = Literal['worse_than_market', 'worsening', 'used_while_shelved', 'unresolved', 'neglected', 'small_sample']


StrategyName: TypeAlias = Literal['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']


class StrategyRegime(TypedDict):
    trend: Literal['none', 'weak', 'strong'] | None
    """How one-way the last 20 moves were."""
    volatility: Literal['low', 'normal', 'expanding'] | None
    """The last 5 moves against the last 20."""
    event_risk: Literal['low', 'high'] | None
    """Whether a scheduled event is near."""
    liquidity: Literal['thin', 'normal'] | None
    """From the spread and the volume."""


StrategyStatus: TypeAlias = Literal['draft', 'active', 'paused', 'retired', 'archived']


class StrategyUpdated(TypedDict):
    slug: str
    """The strategy."""
    name: NotRequired[str]
    """A readable name."""
    hypothesis: NotRequired[str]
    """Why it should work."""
    status: StrategyStatus
    """Starts as active."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class StrategyUpsertInput(TypedDict):
    slug: str
    """Its lasting name."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    name: NotRequired[str]
    """A readable name."""
    hypothesis: NotRequired[str]
    """Why it should work."""
    status: NotRequired[StrategyStatus]
    """Starts as active."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class StrategyUpsertOutput(TypedDict):
    id: str
    """The strategy's id."""
    slug: str
    """Its lasting name."""
    version: int
    """Counted from 1; it rises when anything changes."""
    created: bool
    """The strategy is new."""
    changed: list[str]
    """The fields that changed on a known strategy."""
    name: str | None
    """Its readable name."""
    status: StrategyStatus
    """Starts as active."""


class SuggestedCall(TypedDict):
    tool: str
    """The tool's name."""
    arguments: dict[str, Any]
    """Send these as they are."""
    fill: dict[str, str]
    """Arguments that you must add, each with what it wants."""
    served: NotRequired[bool]
    """Present and false when this server does not serve the tool: tell the journal's owner."""


class SwitchStrategyInput(TypedDict):
    target_strategy_id: StrategyName
    """The strategy to run."""
    risk_mode: NotRequired[RiskMode]
    """Full size times 0.5, 1 or 1.5."""
    reason: str
    """Why, in your own words; not blank. Frozen in the journal."""
    decision_id: NotRequired[str]
    """Unique in the journal. A new one is made unless given."""
    confidence: NotRequired[float]
    """From 0 to 1."""
    dry_run: NotRequired[bool]
    """Return the result and record nothing. The same as _dry_run."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    expected_active_strategy_id: NotRequired[StrategyName]
    """Reject the decision unless this strategy is still active."""
    override: NotRequired[bool]
    """In an emergency, pass the minimum hold and hysteresis. Needs high confidence and is rationed."""
    requested_at: NotRequired[str]
    """Your own time. Stored, and read by no rule."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class SwitchTally(TypedDict):
    count: int
    """Stretches."""
    wins: int
    """Switching made more."""
    losses: int
    """Staying made more."""
    ties: int
    """Both made the same."""
    total_difference: float
    """Sum of the differences."""
    median_difference: float | None
    """Null with no stretch."""
    mean_confidence_wins: float | None
    """Null if no win stated one."""
    mean_confidence_losses: float | None
    """Null if no loss stated one."""
    verdict: str
    """"too few to tell" under 20 stretches; else what happened, in a sentence."""


class TableJoin(TypedDict):
    path: str
    """Its file."""
    on: str | list[str]
    """The shared column, or a list. If the names differ: question_id=id."""


class TableMoney(TypedDict):
    currency: str | None
    """Null where the rows do not say."""
    money_in: float
    """Received, before fees."""
    money_out: float
    """Paid, before fees."""
    fees: float
    """As the rows state them, less rebates."""


class TableTotals(TypedDict):
    rows: int
    """How many."""
    markets: int
    """The markets that they name."""
    first_at: str | None
    """The earliest of their times."""
    last_at: str | None
    """The latest."""
    money: NotRequired[list[TableMoney]]
    """The cash of their fills, for each currency."""
    fills_without_amount: NotRequired[int]
    """Fills that are not in money, as the row lacks a price or quantity."""


class ToolSchemaInput(TypedDict):
    tool: NotRequired[str]
    """A tool's name."""
    include_experimental: NotRequired[bool]
    """List those too."""
    full: NotRequired[bool]
    """Never shorten the contract."""


class ToolSchemaItem(TypedDict):
    name: str
    """The tool's name."""
    toolset: str
    """Its toolset."""
    effect: str
    """read, journal or file."""
    summary: str
    """What it is for."""


class ToolSchemaOutput(TypedDict):
    items: NotRequired[list[ToolSchemaItem]]
    """Without `tool`: a line for each tool that is served here."""
    not_served: NotRequired[list[str]]
    """Without `tool`: toolsets that this server was started without."""
    name: NotRequired[str]
    """The tool's current name."""
    description: NotRequired[str]
    """What it is for."""
    notes: NotRequired[str]
    """More on how it behaves."""
    toolset: NotRequired[str]
    """Its toolset."""
    tier: NotRequired[str]
    """stable or experimental."""
    effect: NotRequired[str]
    """read changes nothing, journal appends events, file works on files."""
    subject: NotRequired[str | None]
    """The argument that names what it writes to."""
    auto_key: NotRequired[bool]
    """An identical call within an hour is taken for a retry."""
    confirm: NotRequired[bool]
    """It needs _confirm."""
    network: NotRequired[bool]
    """It uses the network."""
    legacy_name: NotRequired[str | None]
    """An older name that still works."""
    served: NotRequired[bool]
    """It can be called here."""
    errors: NotRequired[list[str]]
    """The error codes that it can return."""
    input_schema: NotRequired[dict[str, Any]]
    """The JSON Schema of its arguments."""
    output_schema: NotRequired[dict[str, Any]]
    """The JSON Schema of its data."""
    examples: NotRequired[list[dict[str, Any]]]
    """Calls that work, each after its `given` calls."""


class TrackRecordCalibrationExcluded(TypedDict):
    revision: int
    """Not its market's first, whoever made that."""
    superseded: int
    """Not its market's last."""
    late: int
    """Made when the outcome was known."""
    void: int
    """The market was cancelled or settled 50-50."""
    unresolved: int
    """The market has no final resolution."""


class TrackRecordEdgeInformation(TypedDict):
    no_spread: int
    """Forecasts with no bid and ask, bet at their price."""
    no_fee_rate: int
    """Forecasts on a venue that charges, whose rate was not known."""
    verdict: InformationVerdict
    """informed: betting its view at the price won by more than luck. Its probabilities may still be worse than the price."""
    n: int
    """Due units with a yes/no market."""
    e_value: float
    """Its evidence. It needs over 20; in a slice, 20 times the slices tested."""
    confirmed: bool
    """It holds even if open events share a cause, or losers were hidden. The test passes now, and its guard has passed."""
    verified: bool
    """Confirmed on a venue's own prices and outcomes alone. A price may be at most 10 minutes old."""
    guard: GuardState
    """The same bets, by gamblers who must wait for each outcome to be paid."""


class TrackRecordEdgeLine(TypedDict):
    verdict: LineVerdict
    """price_follows: the next day's price moved the agent's way."""
    n: int
    """Units opened 48 hours ago or more, due or not."""
    e_value: float
    """Its evidence. It needs over 20."""
    no_exit: int
    """Forecasts with no such snapshot and no outcome, counted as lost for now."""
    by_outcome: int
    """Forecasts with no such snapshot, for which the outcome stood in."""


class TrackRecordEdgeMissingMarketsItem(TypedDict):
    market_id: str
    """The market to resolve."""
    title: str | None
    """Its question, shortened."""
    forecast_id: str
    """The forecast that waits for it."""
    close_at: str
    """The deadline frozen with that forecast."""


class TrackRecordEdgeMoreUnits(TypedDict):
    if_right: int | None
    """If its probabilities are right."""
    if_half_right: int | None
    """If it gains half of what they claim."""


class TrackRecordEdgePriceAge(TypedDict):
    median_seconds: float | None
    """Of those taken from a snapshot; null if none was."""
    max_seconds: float | None
    """The oldest of those."""
    undated: int
    """Prices given with the forecast, whose age is unknown."""


class TrackRecordEdgeProvisional(TypedDict):
    imported: int
    """Its forecasts with a self-reported time."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The market's Brier score less the agent's, per unit: above 0 beat the price. A missing market counts as 0. Null with no units."""
    e_value: float
    """Evidence of an edge: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse than the market."""


class TrackRecordEdgeRestsOn(TypedDict):
    venue_prices: int
    """Prices fetched from a venue."""
    caller_prices: int
    """Prices given by the caller."""
    venue_outcomes: int
    """Outcomes fetched from a venue."""
    caller_outcomes: int
    """Outcomes given by the caller."""
    caller_voids: int
    """Markets left out because the caller said that they were void or split."""
    caller_late: int
    """Live forecasts left out because the caller dated the outcome before them."""
    contradicted: int
    """Judged or void markets on which caller and venue have disagreed."""
    displaced: int
    """Live forecasts left out because a later import put an earlier one before them."""
    held_back: int
    """Markets past their own deadline that wait for a later one in their event."""
    copies: int
    """Of the latest 200 units, those that look like another's question. Sought only beside edge or informed."""


TradeMode: TypeAlias = Literal['paper', 'actual']


class TradeTally(TypedDict):
    n: int
    """Trades with a result."""
    pnl: float | None
    """Their sum after fees; null with none."""
    mean_pnl: float | None
    """Their mean."""
    standard_error: float | None
    """Of that mean; null under two."""
    win_rate: float | None
    """The share that made money."""


TradeVerdict: TypeAlias = Literal['edge', 'undecided']


class TroubledResolution(TypedDict):
    market_id: str
    """The market."""
    title: str
    """Its title, else its name."""
    flags: list[str]
    """Those that apply of contradicted, corrected, disputed and delayed."""
    delay_seconds: float | None
    """From its deadline to its final outcome; negative if early. Null without both."""
    resolution_ids: list[str]
    """Its last ten resolutions, oldest first."""
    outcome: str
    """yes or no; or the winning option, the number or the date. void: cancelled. split: a yes/no market settled 50-50."""
    status: ResolutionStatus
    """Only final is scored."""
    stated_by: StatedBy
    """On whose word it rests: typed by the caller, or fetched from the venue."""


class UnitWis(TypedDict):
    unit: str | None
    """Days for dates. Null for questions that state none, which may not be alike."""
    n: int
    """Forecasts whose levels are a median and central intervals."""
    wis: float
    """Their mean; lower is better."""


class UnsizedOpportunity(TypedDict):
    n: int
    """How many."""
    mean_pct: float
    """Their mean return."""
    best_pct: float
    """The highest."""
    worst_pct: float
    """The lowest."""


class ValidationDetails(TypedDict):
    faults: NotRequired[list[Fault]]
    """Every fault found, up to 20."""


class Vetoes(TypedDict):
    helped: bool | None
    """What humans rejected would have lost: in money or, if none had a quantity, in percent. It describes these n, and tests nothing."""
    self_reported: int
    """Verdicts that an agent recorded."""
    entries: int
    """Entries, one for each chain."""
    n: int
    """Those with a result."""
    sized: NotRequired[SizedOpportunity | None]
    """Those with a quantity, in money. Null if none."""
    unsized_returns: NotRequired[UnsizedOpportunity | None]
    """Those without, in percent of their price. Null if none."""
    pnl: float | None
    """gains_missed less losses_avoided; null with no result. These three take an unsized entry as one unit, so across assets read sized and unsized_returns instead."""
    gains_missed: float
    """What the winners would have made."""
    losses_avoided: float
    """What the losers would have lost."""
    wins: int
    """How many would have won."""
    losses: int
    """How many would have lost."""
    at_mid: int
    """Results priced at a mid, which may not have been on offer."""
    unsized: int
    """Results of entries with no quantity, taken as 1."""
    reported: int
    """Results from decision.record_outcome."""
    past_horizon: int
    """Results whose first later price came after twice the horizon."""
    excluded: dict[str, int]
    """The rest, counted by no_outcome_reason."""


class AccountSnapshotImportOutput(TypedDict):
    imported: int
    """New records."""
    skipped: int
    """Those that the journal already held."""
    ids: list[str]
    """The first 20 new records."""
    unknown_markets: list[str]
    """The first 10 names that lead to no market. market.bind connects them, also afterwards."""
    ignored_columns: list[str]
    """The file's columns that were not read."""
    left_out: NotRequired[dict[str, int]]
    """The file's rows that were not taken, counted by reason."""
    totals: NotRequired[TableTotals]
    """In a dry run, to check against the source: the rows that were taken, new or not."""
    stated_by: StatedBy
    """Always caller: the journal did not see it at the venue."""


class AccountSnapshotImportedPositionsItem(TypedDict):
    symbol: str
    """The market's external_id, or its name as given."""
    side: OrderSide
    """yes or no on a yes/no market; long or short on a priced asset."""
    quantity: str
    """Shares or units."""


class AccountSnapshotRecordPositionsItem(TypedDict):
    symbol: str
    side: OrderSide
    quantity: float


class After(TypedDict):
    strategy_id: StrategyName
    """The active strategy."""
    risk_mode: RiskMode
    """Full size times 0.5, 1 or 1.5."""
    paused: bool
    """While paused, exits go through and buys do not."""
    disabled: NotRequired[list[StrategyName]]
    """Strategies that cannot be switched to, if any."""
    modes: NotRequired[DeskModes]
    """The modes that differ from those the desk was created with, if any."""


class ApplyControlDecisionInput(TypedDict):
    dry_run: NotRequired[bool]
    """Return the result and record nothing. The same as _dry_run."""
    decision_id: str
    """Unique in the journal. Sending it again returns its latest result; retry a rejection under a new one."""
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode']
    """keep is not sent; record it on the supervisor's side."""
    reason: str
    """Why, in your own words; not blank. Frozen in the journal."""
    confidence: float
    """From 0 to 1. Taking on risk needs 0.65 by default; a move toward safety needs none."""
    target_strategy_id: NotRequired[StrategyName]
    """Required with switch, enable, disable and set_mode, and refused otherwise."""
    mode: NotRequired[Literal['standard', 'taper', 'flatten', 'strict', 'deep', 'wide', 'confirmed', 'follow', 'fade']]
    """Required with set_mode: one of the target's modes."""
    risk_mode: NotRequired[RiskMode]
    """Full size times 0.5, 1 or 1.5. Required with set_risk_mode, optional with switch."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    expected_active_strategy_id: NotRequired[StrategyName]
    """Reject the decision unless this strategy is still active."""
    override: NotRequired[bool]
    """In an emergency, pass the minimum hold and hysteresis. Needs high confidence and is rationed."""
    requested_at: NotRequired[str]
    """Your own time. Stored, and read by no rule."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class AuditFinding(TypedDict):
    check: str
    """The check that raised it. Later releases may add checks."""
    severity: FindingSeverity
    """How much it matters."""
    record_id: str
    """The record in doubt."""
    related_ids: list[str]
    """Up to ten records that show it."""
    market_id: NotRequired[str]
    """Its market."""
    title: NotRequired[str]
    """The market's title, else its name."""
    why: str
    """What is in doubt."""
    call: SuggestedCall
    """The call that mends it."""
    clears: bool
    """False where the fact is frozen: the call then sets proof or an explanation beside it, and the finding stays."""


class AutonomousIncidentOpened(TypedDict):
    summary: str
    """What happened."""
    severity: Severity
    """How bad it is."""
    linked_ids: NotRequired[list[str]]
    """The records involved."""
    market_id: NotRequired[str]
    """The market involved."""
    occurred_at: str
    """When it happened."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class AutonomousIncidentRecordInput(TypedDict):
    summary: NotRequired[str]
    """What happened. Opens an incident."""
    severity: NotRequired[Severity]
    """How bad it is. Required with summary."""
    linked_ids: NotRequired[list[str]]
    """Ids of the records involved."""
    market_id: NotRequired[str]
    """Market id or external_id."""
    occurred_at: NotRequired[str]
    """Default: now."""
    incident_id: NotRequired[str]
    """The incident to close."""
    resolution: NotRequired[str]
    """How it was put right. Closes it."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class AutonomousIncidentRecordOutput(TypedDict):
    id: str
    """The incident."""
    severity: Severity
    """How bad it is."""
    status: IncidentStatus
    """Whether it still needs attention."""


class AutonomousRunEnded(TypedDict):
    run_id: str
    """The caller's name for the run."""
    status: RunStatus
    """started, or how the run ended."""
    ended_at: str
    """When it ended."""
    summary: NotRequired[str]
    """How it went."""


class AutonomousRunRecordInput(TypedDict):
    run_id: str
    """Your name for the run."""
    status: NotRequired[RunStatus]
    """Default: started, or completed if ended_at is given."""
    mode: NotRequired[str]
    """How freely it acts, such as autonomous, supervised or shadow."""
    started_at: NotRequired[str]
    """Default: now."""
    ends_by: NotRequired[str]
    """After this, a run with no end is reported."""
    ended_at: NotRequired[str]
    """Default: now, with a final status."""
    summary: NotRequired[str]
    """What it set out to do, or how it went."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class AutonomousRunRecordOutput(TypedDict):
    id: str
    """The run's record."""
    run_id: str
    """Your name for it."""
    status: RunStatus
    """started, or how the run ended."""
    started_at: str
    """When it began."""
    ended_at: str | None
    """When it ended."""
    duration_seconds: float | None
    """How long it took; null while it runs."""


class Before(TypedDict):
    strategy_id: StrategyName
    """The active strategy."""
    risk_mode: RiskMode
    """Full size times 0.5, 1 or 1.5."""
    paused: bool
    """While paused, exits go through and buys do not."""
    disabled: NotRequired[list[StrategyName]]
    """Strategies that cannot be switched to, if any."""
    modes: NotRequired[DeskModes]
    """The modes that differ from those the desk was created with, if any."""


class CalibrationMeasures(TypedDict):
    n: int
    """Forecasts scored."""
    brier: float | None
    """Mean of (probability - outcome) squared: 0 is perfect, and always saying 0.5 scores 0.25."""
    log_score: float | None
    """Mean negative log of the probability given to what happened; lower is better."""
    ece: float | None
    """Mean gap between probability and YES rate over the bins. Above 0 by chance even when calibrated."""
    corp: Corp
    """brier = mcb - dsc + unc."""
    bins: list[CalibrationBin]
    """Ten equal bins of probability, lower edge included; empty ones are omitted."""
    curve: list[CurveBlock]
    """The reliability curve: the best rising fit of YES rate to probability."""
    curve_blocks: int
    """Steps in the full curve. Beyond max_blocks, neighbours are merged."""


class ChoiceCalibration(TypedDict):
    brier: float | None
    """Mean of half the squared errors summed over the options: 0 is perfect."""
    priced_brier: float | None
    """The same over those with prices."""
    market_brier: float | None
    """That of their prices."""
    reliability: list[OptionBin]
    """Every option as a yes/no forecast, in ten equal bins of probability; empty ones are omitted."""
    summary: str
    """Its figures in words."""
    n: int
    """Forecasts scored."""
    log_score: float | None
    """Mean negative log of the chance given to the winner, or to the outcome's bin; lower is better."""
    baseline_score: float | None
    """Metaculus's mean spot baseline score: 0 for a flat forecast, and higher is better."""
    n_priced: int
    """Scored forecasts with a frozen reference."""
    markets: int
    """Distinct questions among the n forecasts."""
    excluded: ReportCalibrationExcluded
    """Forecasts that were not scored, by reason."""
    imported: int
    """Scored forecasts with self-reported times."""


class ConfidenceBand(TypedDict):
    key: str
    """The band."""
    n_priced: int
    """Its scored forecasts that have a price."""
    priced_brier: float | None
    """Their Brier score."""
    market_brier: float | None
    """The same for the price."""
    n: int
    """Scored first forecasts, but for those of exactly 0.5."""
    reading: ConfidenceReading
    """unclear while n is under 10, or mean_confidence is within the hit rate's interval."""
    mean_confidence: float | None
    """Mean probability given to the favoured side."""
    hit_rate: float | None
    """How often that side won."""
    low: float | None
    """Lower end of the hit rate's 95% Wilson interval."""
    high: float | None
    """Its upper end."""
    yes_bias: float | None
    """Mean of probability less outcome: above 0 expected YES too often."""


class DecisionAddInput(TypedDict):
    type: EntryType
    """Only EXECUTED (a buy) and EXIT (a sale) move a position. Skip: SHADOW_OBSERVATION."""
    decision: Literal['buy', 'hold', 'reduce', 'exit', 'skip', 'sell', 'split', 'merge']
    """EXECUTED takes buy; EXIT, reduce or exit."""
    reasoning: str
    """Why."""
    market_id: NotRequired[str]
    """Market id or external_id."""
    symbol: NotRequired[str]
    """Or a priced asset, such as BTC-USD."""
    profile: NotRequired[str]
    """Binds a new symbol: crypto, forex..."""
    side: NotRequired[str]
    """yes, no or a side's name; long or short."""
    quantity: NotRequired[float]
    """Shares or units."""
    price: NotRequired[float]
    """Of that side: for no, 1 minus the YES price."""
    fees: NotRequired[float]
    """In all."""
    currency: NotRequired[str]
    """Default: the market's."""
    risk: NotRequired[float]
    """Loss at your stop."""
    mode: NotRequired[TradeMode]
    """Default paper; actual: traded elsewhere."""
    market_snapshot: NotRequired[dict[str, Any]]
    """price (of YES), bid, ask, any more; default: latest snapshot."""
    evidence: NotRequired[dict[str, Any]]
    """Any JSON."""
    scores: NotRequired[OwnScores]
    """Your own scores."""
    governance: NotRequired[EntryGovernance]
    """Who decides."""
    human_verdict: NotRequired[DecisionAddInputHumanVerdict]
    """The human's answer."""
    simulated_fill: NotRequired[OwnFill]
    """Your own paper fill."""
    parent_id: NotRequired[str]
    """The entry this follows."""
    position_ref: NotRequired[str]
    """A position's id."""
    forecast_id: NotRequired[str]
    """Lends its market, tags and strategy."""
    source_ids: NotRequired[list[str]]
    """Ids from source.add."""
    recall_id: NotRequired[str]
    """From memory.recall."""
    review_by: NotRequired[str]
    """When to look again."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class DecisionHistoryItem(TypedDict):
    id: NotRequired[str]
    """Its record. Absent until a write stores a timer's own switch."""
    decision_id: str | None
    """Null for the runtime's own switch."""
    decided_at: str
    """Desk time of the latest result."""
    source: Literal['supervisor', 'operator', 'runtime']
    """Who decided."""
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure']
    """What was asked."""
    target_strategy_id: NotRequired[StrategyName]
    """The strategy asked for."""
    risk_mode: NotRequired[RiskMode]
    """The risk mode asked for."""
    confidence: float | None
    """As stated."""
    mode: NotRequired[Literal['standard', 'taper', 'flatten', 'strict', 'deep', 'wide', 'confirmed', 'follow', 'fade']]
    """The mode asked for."""
    reason: str
    """As stated; a long one is cut and ends in an ellipsis."""
    status: Literal['applied', 'noop', 'rejected', 'pending']
    """pending: it waits for a human. noop: nothing needed changing."""
    reason_code: Literal['OK', 'OVERRIDE', 'STALE_STATE', 'NO_CHANGE', 'LOW_CONFIDENCE', 'EXECUTION_DEGRADED', 'OVERRIDE_LOW_CONFIDENCE', 'OVERRIDE_LIMIT', 'MIN_HOLD', 'HYSTERESIS', 'AWAITING_APPROVAL', 'HUMAN_REJECTED', 'APPROVAL_EXPIRED', 'SUPERSEDED', 'EXECUTION_FALLBACK', 'EVENT_EXPIRED', 'RECONCILED', 'HALTED', 'STALE_FEED', 'STRATEGY_DISABLED', 'MAX_LOSS', 'MAX_DRAWDOWN']
    """Why it has this status."""
    checks: DecisionHistoryItemChecks
    """The outcome of each check."""


class DecisionOutcomeRecorded(TypedDict):
    decision_id: str
    """The entry."""
    pnl: NotRequired[str]
    """Profit or loss after fees."""
    duration_seconds: NotRequired[float]
    """How long it was held."""
    exit_trigger: NotRequired[str]
    """What closed it."""
    fills: NotRequired[list[StoredFill]]
    """A shadow trade's own fills."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class DecisionRecorded(TypedDict):
    market_id: str
    """The market or priced asset."""
    symbol: str
    """Its external_id."""
    profile: str
    """Its asset class."""
    currency: str
    """A currency code, such as USD."""
    type: EntryType
    """Only EXECUTED and EXIT move a position."""
    decision: EntryDecision
    """EXECUTED takes buy; EXIT, reduce or exit. sell: a sale of more than was held, which opened the other side."""
    reasoning: str
    """The reasoning at the time."""
    mode: TradeMode
    """actual: traded elsewhere."""
    side: NotRequired[Side]
    """long, short: priced assets."""
    quantity: NotRequired[str]
    """Shares or units: those filled, on EXECUTED and EXIT."""
    price: NotRequired[str]
    """The price of one, on that side."""
    fees: NotRequired[str]
    """The fees in all. Below 0, a rebate."""
    amount: NotRequired[str]
    """The cash paid or received before fees, where a statement gives that rather than an exact price."""
    dust: NotRequired[str]
    """The shares that it left and that were written off. Below 0, shares that it sold beyond those held."""
    closes_first: NotRequired[ClosesFirst]
    """The position that part of it closed. The rest went to position_ref, on the other side."""
    trade_id: NotRequired[str]
    """What the file that it came from calls it."""
    statement: NotRequired[Literal['polymarket', 'kalshi_activity', 'kalshi_transactions']]
    """The kind of statement that it came from."""
    risk: NotRequired[str]
    """The declared loss at the stop."""
    simulated_fill: NotRequired[StoredFill]
    """The paper fill."""
    market_snapshot: NotRequired[dict[str, Any]]
    """The market as it stood."""
    snapshot_id: NotRequired[str]
    """The stored snapshot that market_snapshot was copied from."""
    evidence: NotRequired[dict[str, Any]]
    """The evidence at the time."""
    scores: NotRequired[EntryScores]
    """The caller's own scores."""
    governance: EntryGovernance
    """Who decides."""
    human_verdict: NotRequired[RecordedVerdict]
    """What the human said."""
    parent_id: NotRequired[str]
    """The entry before it in its chain."""
    position_ref: NotRequired[str]
    """The position that it moved or is about. A buy reduces a position on the other side, and a sale adds to one."""
    concern_id: NotRequired[str]
    """The desk that wrote it. Absent on the manual book."""
    desk_time: NotRequired[str]
    """The desk's time, where a timer fell due before the journal heard of it."""
    forecast_id: NotRequired[str]
    """The forecast that it acts on."""
    source_ids: NotRequired[list[str]]
    """The evidence that it cites."""
    recall_id: NotRequired[str]
    """The recall that it drew on."""
    review_by: NotRequired[str]
    """When it is due for review."""
    playbooks: NotRequired[dict[str, int]]
    """The version of each playbook that was in force, by name."""
    rule_checks: NotRequired[list[RuleFinding]]
    """What the playbooks' machine checks found."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class DeskBarsStoredBarsItem(TypedDict):
    ts: str
    """When it closed."""
    close: str
    """Last price."""
    open: NotRequired[str]
    """First price."""
    high: NotRequired[str]
    """Highest price."""
    low: NotRequired[str]
    """Lowest price."""
    volume: NotRequired[str]
    """Units traded."""
    bid: NotRequired[str]
    """Best bid."""
    ask: NotRequired[str]
    """Best ask."""
    book: NotRequired[DeskBarsStoredBarsItemBook]
    """The order book."""
    event_at: NotRequired[str]
    """A scheduled event."""
    evidence: NotRequired[dict[str, Any]]
    """The caller's evidence."""


class DeskConfigureInput(TypedDict):
    config: NotRequired[DeskSettings]
    """The settings to change, named as in desk.create."""
    unset: NotRequired[list[Literal['size_money', 'max_loss', 'max_drawdown', 'stale_after_s']]]
    """Settings to remove."""
    reason: NotRequired[str]
    """Why, in your own words; not blank. Frozen in the journal."""
    dry_run: NotRequired[bool]
    """Return the result and record nothing. The same as _dry_run."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class DeskConfigureOutput(TypedDict):
    status: Literal['applied', 'noop', 'rejected', 'pending']
    """pending: it waits for a human. noop: nothing needed changing."""
    message: str
    """Each change, from and to."""
    concern_id: str
    """The desk's id."""
    config: DeskSettings
    """All its settings now."""
    timers: DeskTimers
    """The timers that follow the bars, in seconds as they are in force now."""
    halted: NotRequired[bool]
    """It takes on no risk until an operator lifts the halt."""
    halt: NotRequired[DeskHalt]
    """Absent unless it is halted."""
    last_bar_at: NotRequired[str | None]
    """The last bar's ts; null before the first."""
    stale: NotRequired[bool]
    """The desk is live and that bar is older than stale_after_s, so risky decisions are rejected."""
    proposals_lapsed: NotRequired[int]
    """Proposed trades that expired with no answer."""


class DeskCreateInput(TypedDict):
    account_id: str
    """A label, unique with market_symbol among unsettled desks. It opens no account."""
    market_symbol: str
    """The market. It is bound under this external_id unless market_id is given."""
    price_kind: Literal['probability', 'price']
    """probability: prices lie from 0 to 1. price: above 0."""
    market_id: NotRequired[str]
    """A market that is already bound."""
    clock: NotRequired[Literal['journal', 'bar']]
    """journal: live, on the journal's clock. bar: a replay, where time is the latest bar's ts."""
    start_at: NotRequired[str]
    """No bar may be earlier. Required with a bar clock."""
    mode: NotRequired[Literal['paper', 'shadow']]
    """paper writes the whole chain of entries. shadow writes only observations."""
    strategy: NotRequired[StrategyName]
    """The first active strategy."""
    risk_mode: NotRequired[RiskMode]
    """Full size times 0.5, 1 or 1.5."""
    governance: NotRequired[Literal['AUTO', 'HUMAN']]
    """HUMAN: each opening trade waits for approval.decide."""
    control_governance: NotRequired[Literal['AUTO', 'HUMAN']]
    """HUMAN: a supervisor's risky decisions wait for approval.decide."""
    profile: NotRequired[str]
    """The asset class, such as crypto."""
    modes: NotRequired[DeskModes]
    """The mode of each strategy. The first is the default."""
    shadow: NotRequired[list[StrategyName]]
    """Strategies that also run on books of their own. By default the five that trade."""
    config: NotRequired[DeskConfig]
    """Limits and costs. A full position is 100 units unless size or size_money is given. A figure in bps is of 1 on a probability desk (100 bps is a cent), else of the price."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class DeskCreateOutput(TypedDict):
    id: str
    """The desk's id."""
    concern_id: str
    """The desk's id."""
    account_id: str
    """Its account label."""
    market_symbol: str
    """Its market."""
    market_id: str
    """The bound market."""
    price_kind: Literal['probability', 'price']
    """probability: prices lie from 0 to 1. price: above 0."""
    mode: Literal['paper', 'shadow']
    """paper writes the whole chain of entries. shadow writes only observations."""
    clock: Literal['journal', 'bar']
    """journal: live, on the journal's clock. bar: a replay, where time is the latest bar's ts."""
    as_of: str
    """Desk time."""
    active_strategy_id: StrategyName
    """The active strategy."""
    risk_mode: RiskMode
    """Full size times 0.5, 1 or 1.5."""
    paused: bool
    """Buys are not taken."""
    execution: NotRequired[Literal['healthy', 'degraded', 'unknown']]
    """unknown: no sample counts now. That blocks nothing."""
    degraded: bool
    """Execution is degraded."""
    closed: bool
    """It is settled and takes nothing more."""
    hold_until: str | None
    """When the minimum hold ends; null if none is running."""
    awaiting_approval: list[str]
    """Ids to give to approval.decide."""
    bar_count: int
    """Bars stored."""
    position: DeskPosition
    """The desk's own book. All simulated."""
    halted: NotRequired[bool]
    """It takes on no risk until an operator lifts the halt."""
    halt: NotRequired[DeskHalt]
    """Absent unless it is halted."""
    last_bar_at: NotRequired[str | None]
    """The last bar's ts; null before the first."""
    stale: NotRequired[bool]
    """The desk is live and that bar is older than stale_after_s, so risky decisions are rejected."""
    proposals_lapsed: NotRequired[int]
    """Proposed trades that expired with no answer."""


class DeskCreated(TypedDict):
    account_id: str
    """Its account label."""
    market_symbol: str
    """Its market."""
    market_id: str
    """The bound market."""
    price_kind: Literal['probability', 'price']
    """probability: prices lie from 0 to 1. price: above 0."""
    mode: Literal['paper', 'shadow']
    """paper writes the whole chain of entries. shadow writes only observations."""
    clock: Literal['journal', 'bar']
    """journal: live, on the journal's clock. bar: a replay, where time is the latest bar's ts."""
    start_at: NotRequired[str]
    """No bar is earlier."""
    governance: Literal['AUTO', 'HUMAN']
    """Whether trades wait for a human."""
    control_governance: Literal['AUTO', 'HUMAN']
    """Whether risky decisions wait for a human."""
    profile: str
    """The asset class."""
    modes: DeskModes
    """The mode of each strategy. The first is the default."""
    config: SavedConfig
    """Every limit and cost, with the defaults filled in."""


class DeskExecution(TypedDict):
    status: NotRequired[Literal['healthy', 'degraded', 'unknown']]
    """unknown: no sample counts now. That blocks nothing."""
    score: float
    """Halfway between the mean of the components and the lowest. With no samples it is 1, which measures nothing."""
    components: DeskExecutionComponents
    """Each from 0 to 1; null if no sample speaks to it."""
    samples: int
    """Samples that count now."""
    degraded: bool
    """Risk cannot be raised, nor a sensitive strategy entered."""
    degraded_since: str | None
    """Null when healthy."""
    recovers_at: str | None
    """When the desk will be healthy, if the score holds."""


class DeskHaltDesksItem(TypedDict):
    concern_id: str
    """The desk's id."""
    status: Literal['applied', 'noop', 'rejected', 'pending']
    """pending: it waits for a human. noop: nothing needed changing."""
    message: str
    """What happened."""
    position: DeskPosition
    """The desk's own book. All simulated."""


class DeskHaltOutput(TypedDict):
    status: Literal['applied', 'noop']
    """applied if any desk changed."""
    halted: bool
    """Whether these desks are now halted."""
    desk_count: int
    """Desks addressed."""
    desks: list[DeskHaltDesksItem]
    """The first 50 of them."""


class DeskReplayInputDecisionsItem(TypedDict):
    at: str
    """The ts of the bar that it follows."""
    dry_run: NotRequired[bool]
    """Judge it, and neither apply nor record it."""
    decision_id: str
    """Unique in the journal. Sending it again returns its latest result; retry a rejection under a new one."""
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode']
    """keep is not sent; record it on the supervisor's side."""
    reason: str
    """Why, in your own words; not blank. Frozen in the journal."""
    confidence: float
    """From 0 to 1. Taking on risk needs 0.65 by default; a move toward safety needs none."""
    target_strategy_id: NotRequired[StrategyName]
    """Required with switch, enable, disable and set_mode, and refused otherwise."""
    mode: NotRequired[Literal['standard', 'taper', 'flatten', 'strict', 'deep', 'wide', 'confirmed', 'follow', 'fade']]
    """Required with set_mode: one of the target's modes."""
    risk_mode: NotRequired[RiskMode]
    """Full size times 0.5, 1 or 1.5. Required with set_risk_mode, optional with switch."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    expected_active_strategy_id: NotRequired[StrategyName]
    """Reject the decision unless this strategy is still active."""
    override: NotRequired[bool]
    """In an emergency, pass the minimum hold and hysteresis. Needs high confidence and is rationed."""
    requested_at: NotRequired[str]
    """Your own time. Stored, and read by no rule."""


class DeskSampledSamplesItem(TypedDict):
    at: str
    """Desk time."""
    sample: ExecutionSample
    """What one order or heartbeat showed of the venue."""


class DeskStance(TypedDict):
    strategy_id: StrategyName
    """The active strategy."""
    risk_mode: RiskMode
    """Full size times 0.5, 1 or 1.5."""
    paused: bool
    """While paused, exits go through and buys do not."""
    disabled: NotRequired[list[StrategyName]]
    """Strategies that cannot be switched to, if any."""
    modes: NotRequired[DeskModes]
    """The modes that differ from those the desk was created with, if any."""


class DeskStepInputBarsItem(TypedDict):
    ts: str
    """When the bar closed."""
    close: float
    """Last price. With ts, all that a tick needs."""
    open: NotRequired[float]
    """First price."""
    high: NotRequired[float]
    """Highest price."""
    low: NotRequired[float]
    """Lowest price."""
    volume: NotRequired[float]
    """Units traded. It limits a fill."""
    bid: NotRequired[float]
    """Best bid. Give it with ask."""
    ask: NotRequired[float]
    """Best ask."""
    book: NotRequired[DeskStepInputBarsItemBook]
    """An order book. Fills walk it."""
    event_at: NotRequired[str]
    """The time of a scheduled event. It holds until another is given."""
    evidence: NotRequired[dict[str, Any]]
    """JSON, up to 16 KiB, to freeze into the entries of this bar."""


class DeskStepOutput(TypedDict):
    ignored_columns: NotRequired[list[str]]
    """The file's columns that were not read."""
    left_out: NotRequired[dict[str, int]]
    """Rows that are no bars, counted by reason."""
    totals: NotRequired[TableTotals]
    """In a dry run, to check against the source: the rows that were taken, new or not."""
    concern_id: str
    """The desk's id."""
    as_of: str
    """Desk time afterwards."""
    stored: int
    """New bars."""
    skipped: int
    """Bars equal to one already stored."""
    history_only: int
    """New bars on which no strategy was called: on a journal clock, all but the last."""
    entry_count: int
    """New journal entries."""
    entry_ids: list[str]
    """The ids of the latest 500 of them, oldest first. record.list has all."""
    active_strategy_id: StrategyName
    """The active strategy afterwards."""
    position: DeskPosition
    """The desk's own book. All simulated."""
    awaiting_approval: list[str]
    """Ids to give to approval.decide."""
    closed: bool
    """The desk is settled."""
    halted: NotRequired[bool]
    """It takes on no risk until an operator lifts the halt."""
    halt: NotRequired[DeskHalt]
    """Absent unless it is halted."""
    last_bar_at: NotRequired[str | None]
    """The last bar's ts; null before the first."""
    stale: NotRequired[bool]
    """The desk is live and that bar is older than stale_after_s, so risky decisions are rejected."""
    proposals_lapsed: NotRequired[int]
    """Proposed trades that expired with no answer."""


class DeskSummary(TypedDict):
    concern_id: str
    """The desk's id."""
    account_id: str
    """Its account label."""
    market_symbol: str
    """Its market."""
    market_id: str
    """The bound market."""
    price_kind: Literal['probability', 'price']
    """probability: prices lie from 0 to 1. price: above 0."""
    mode: Literal['paper', 'shadow']
    """paper writes the whole chain of entries. shadow writes only observations."""
    clock: Literal['journal', 'bar']
    """journal: live, on the journal's clock. bar: a replay, where time is the latest bar's ts."""
    as_of: str
    """Desk time."""
    active_strategy_id: StrategyName
    """The active strategy."""
    risk_mode: RiskMode
    """Full size times 0.5, 1 or 1.5."""
    paused: bool
    """Buys are not taken."""
    execution: NotRequired[Literal['healthy', 'degraded', 'unknown']]
    """unknown: no sample counts now. That blocks nothing."""
    degraded: bool
    """Execution is degraded."""
    closed: bool
    """It is settled and takes nothing more."""
    hold_until: str | None
    """When the minimum hold ends; null if none is running."""
    awaiting_approval: list[str]
    """Ids to give to approval.decide."""
    bar_count: int
    """Bars stored."""
    position: DeskPosition
    """The desk's own book. All simulated."""
    halted: NotRequired[bool]
    """It takes on no risk until an operator lifts the halt."""
    halt: NotRequired[DeskHalt]
    """Absent unless it is halted."""
    last_bar_at: NotRequired[str | None]
    """The last bar's ts; null before the first."""
    stale: NotRequired[bool]
    """The desk is live and that bar is older than stale_after_s, so risky decisions are rejected."""
    proposals_lapsed: NotRequired[int]
    """Proposed trades that expired with no answer."""


class DueResult(TypedDict):
    market_id: str
    """The market's id."""
    external_id: str
    """Its name."""
    result: Literal['settled', 'pending', 'failed', 'skipped']
    """As in counts."""
    resolution_id: NotRequired[str]
    """Settled: the resolution."""
    outcome: NotRequired[str]
    """yes or no; or the winning option, the number or the date. void: cancelled. split: a yes/no market settled 50-50."""
    scored: NotRequired[int]
    """Settled: how many forecasts it scored."""
    positions: NotRequired[int]
    """Settled: how many positions it closed."""
    contradicts: NotRequired[str | None]
    """The typed resolution that the venue disagrees with, or null."""
    state: NotRequired[str]
    """Pending: open, closed, proposed or disputed."""
    error: NotRequired[DueResultError]
    """Failed: why."""


class Elsewhere(TypedDict):
    mode: TradeMode
    """actual: traded elsewhere."""
    currency: str
    """A currency code, such as USD."""
    replay: bool
    """From a replayed desk: ask with concern_id or filter.origin."""
    count: int
    """How many positions or entries."""


class EntryOutcome(TypedDict):
    pnl: float | None
    """Profit or loss after fees: of one unit, if the entry has no quantity."""
    return_pct: NotRequired[float]
    """A hypothetical trade's pnl, in percent of its price times its quantity."""
    duration_seconds: float | None
    """From the entry, or its position's opening, to the close."""
    exit_trigger: str | None
    """What closed it."""
    hypothetical: bool
    """No position was moved, so this is never part of P&L."""
    basis: OutcomeBasis
    """position: its whole position, from the fills. resolution: held to the market's resolution. horizon: held to the first price from one to five horizons later. shadow_book: a desk's simulated fills. reported: from decision.record_outcome."""
    counted: bool
    """False where another entry carries the result: its position's first fill, or the end of its chain. Sum only those counted."""
    entry_price: NotRequired[float]
    """The price that a hypothetical trade is taken at."""
    price_basis: NotRequired[Literal['stated', 'quote', 'mid']]
    """stated: the entry's own price. quote: the frozen bid or ask. mid: the frozen mid, which may not have been on offer."""
    final_price: NotRequired[float]
    """What one share or unit of that side was worth in the end."""
    fills: NotRequired[list[ShownFill]]
    """A shadow trade's own fills."""


class EntrySlice(TypedDict):
    shadows: NotRequired[ShadowTest | None]
    """Would its shadow observations of priced assets have paid? Null by exit_trigger."""
    key: str
    """The label."""
    lesson: NotRequired[str]
    """By lesson: the note's opening words."""
    record_ids: list[str]
    """Its newest records, for record.get. Ask with key for all."""
    n: int
    """Trades with a result, real or hypothetical."""
    verdict: TradeVerdict
    """Of the real trades. undecided does not mean no edge."""
    real: TradeTally
    """Closed positions."""
    hypothetical: TradeTally
    """Entries that moved no position, at their own quantity or else 1. Never part of P&L."""
    unsized_returns: NotRequired[UnsizedOpportunity | None]
    """The hypothetical entries with no quantity, in percent of their price, which compares across assets. Null if none."""
    test: SliceReturns
    """The test behind the verdict, in R: net P&L over risk."""
    entries: int
    """All its entries, including those whose result another carries."""
    no_result: int
    """Trades that are open, unresolved, or have no side or price."""
    missed: int
    """MISSED entries. They are in the figures only by entry_type."""


class EnvelopeError(TypedDict):
    code: ErrorCode
    """The kind of error."""
    message: str
    """The cause and the cure."""
    details: dict[str, Any]
    """The same for a program, in the shape that errors.json gives for the code."""
    retryable: bool
    """Whether the same call may succeed later."""


class ExecutedOrder(TypedDict):
    account: str
    """Your name for the account at the venue."""
    order_id: str | None
    """The venue's id."""
    symbol: str | None
    """The market's name."""
    occurred_at: str
    """The time of its first receipt."""
    status: OrderStatus
    """partial: cancelled or rejected after some fills. working: not finished."""
    requested: float | None
    """Quantity ordered."""
    filled: float
    """Quantity filled."""
    price: float | None
    """Average fill price."""
    frozen_price: float | None
    """The price expected."""
    slippage_bps: float | None
    """Above 0 is adverse."""
    latency_ms: float | None
    """To its first fill or its rejection."""


class ExecutionRecordOutput(TypedDict):
    concern_id: str
    """The desk's id."""
    active_strategy_id: StrategyName
    """The active strategy afterwards."""
    execution_state: DeskExecution
    """Execution quality over the recent samples."""


class ExternalReceiptImportOutput(TypedDict):
    desk_samples: int
    """Finished orders that went into a desk's execution score."""
    imported: int
    """New records."""
    skipped: int
    """Those that the journal already held."""
    ids: list[str]
    """The first 20 new records."""
    unknown_markets: list[str]
    """The first 10 names that lead to no market. market.bind connects them, also afterwards."""
    ignored_columns: list[str]
    """The file's columns that were not read."""
    left_out: NotRequired[dict[str, int]]
    """The file's rows that were not taken, counted by reason."""
    totals: NotRequired[TableTotals]
    """In a dry run, to check against the source: the rows that were taken, new or not."""
    stated_by: StatedBy
    """Always caller: the journal did not see it at the venue."""


class ExternalReceiptImported(TypedDict):
    account: str
    """Your name for the account at the venue."""
    type: ReceiptType
    """What the venue reported."""
    key: str
    """What makes it the same receipt when it comes again."""
    symbol: NotRequired[str]
    """The market's external_id, or its name as given if the journal did not know it."""
    market_id: NotRequired[str]
    """The market, if the journal knew it."""
    external_id: NotRequired[str]
    """The venue's id for this fill or message."""
    order_id: NotRequired[str]
    """The venue's id for the order."""
    side: NotRequired[OrderSide]
    """yes or no on a yes/no market; long or short on a priced asset."""
    action: NotRequired[OrderAction]
    """What the order does at the venue. A short opens with sell."""
    quantity: NotRequired[str]
    """Ordered or filled; in a correction, the right figure (0 undoes the fill)."""
    price: NotRequired[str]
    """Of that side."""
    fee: NotRequired[str]
    """Paid on this fill; below 0, a rebate."""
    corrects: NotRequired[str]
    """The external_id of the fill that a correction changes."""
    occurred_at: str
    """When, by the venue."""
    intent_id: NotRequired[str]
    """The intent behind the order."""
    decision_id: NotRequired[str]
    """The entry that proposed or records the trade."""
    frozen_price: NotRequired[str]
    """The price that the intent or the entry froze, of that side."""
    intended_quantity: NotRequired[str]
    """The intent's quantity."""
    concern_id: NotRequired[str]
    """The desk whose execution score the order feeds."""
    note: NotRequired[str]
    """Such as why it was rejected."""
    stated_by: StatedBy
    """Always caller: the journal did not see it at the venue."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class Filter(TypedDict):
    since: NotRequired[str]
    """From this time on."""
    until: NotRequired[str]
    """Before this time."""
    market_id: NotRequired[str]
    """Market id or external_id."""
    source: NotRequired[str]
    """The market's venue, such as polymarket or manual."""
    profile: NotRequired[str]
    """The asset class, such as prediction or crypto."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    tags: NotRequired[list[str]]
    """The record has all of these tags."""
    actor_id: NotRequired[str]
    """Who recorded it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    variant: NotRequired[str]
    """A forecast's prompt or setting."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    origin: NotRequired[Origin]
    """live: timed by the journal. imported, replay: the time is self-reported."""


class ForecastAddNumericInput(TypedDict):
    market_id: str
    """Market id or external_id."""
    quantiles: NotRequired[dict[str, str | float]]
    """Level to value: {"0.1":2.9,"0.5":3.2,"0.9":3.8}"""
    cdf: NotRequired[list[float]]
    """At even steps from low to high."""
    range: NotRequired[GivenRange]
    """low, high; open_low, open_high: true if the outcome can pass it; zero_point: log scale."""
    unit: NotRequired[str]
    """Such as %."""
    market_quantiles: NotRequired[dict[str, str | float]]
    """The market's."""
    market_cdf: NotRequired[list[float]]
    """The market's."""
    title: NotRequired[str]
    """Binds a new market."""
    rationale: NotRequired[str]
    """Why."""
    close_at: NotRequired[str]
    """Deadline."""
    resolve_by: NotRequired[str]
    """Outcome due."""
    event_id: NotRequired[str]
    """Shared cause."""
    source_ids: NotRequired[list[str]]
    """Cited."""
    recall_id: NotRequired[str]
    """Used."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    variant: NotRequired[str]
    """Your prompt or setting."""
    cost_usd: NotRequired[float]
    """Its cost."""
    tokens: NotRequired[int]
    """Used."""
    latency_s: NotRequired[float]
    """Seconds."""
    metadata: NotRequired[dict[str, Any]]
    """Any."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ForecastAddNumericOutput(TypedDict):
    question_type: QuestionType
    """numeric or date, by its values."""
    range: Range | None
    """The range frozen with it, or null."""
    unit: str | None
    """The question's unit."""
    priced: bool
    """A reference that report.edge can use was frozen with it."""
    id: str
    """The forecast's id."""
    market_id: str
    """The market's id."""
    close_at: str | None
    """The deadline frozen with it."""
    resolve_by: NotRequired[str]
    """When the outcome is expected, if the market says."""
    timestamp: str
    """When it was frozen."""
    revises: str | None
    """Your previous forecast on this market with the same model_id and variant."""
    late: bool
    """The outcome was already known, so it is never scored."""
    market_created: bool
    """This call bound the market."""


class ForecastAnchor(TypedDict):
    id: str
    """The anchor's id."""
    snapshot_id: str
    """The snapshot that the price came from."""
    market_price: float
    """The market's price of YES."""
    price_at: str
    """When that snapshot was captured."""
    price_stated_by: StatedBy
    """On whose word it rests: typed by the caller, or fetched from the venue."""
    anchored_afterwards: bool
    """Always true: the price was not frozen with the forecast."""


class ForecastAnchorToSnapshotOutput(TypedDict):
    forecast_id: str
    """The forecast."""
    market_id: str
    """Its market."""
    price_age_seconds: float
    """How old the price was when the forecast was made."""
    created: bool
    """False when the forecast already had this anchor."""
    id: str
    """The anchor's id."""
    snapshot_id: str
    """The snapshot that the price came from."""
    market_price: float
    """The market's price of YES."""
    price_at: str
    """When that snapshot was captured."""
    price_stated_by: StatedBy
    """On whose word it rests: typed by the caller, or fetched from the venue."""
    anchored_afterwards: bool
    """Always true: the price was not frozen with the forecast."""


class ForecastAnchored(TypedDict):
    market_id: str
    """The market."""
    forecast_id: str
    """The forecast."""
    snapshot_id: str
    """The snapshot that the price came from."""
    market_price: float
    """The market's price of YES."""
    price_at: str
    """When that snapshot was captured."""
    price_stated_by: StatedBy
    """On whose word it rests: typed by the caller, or fetched from the venue."""
    corrects: NotRequired[str]
    """The anchor that it replaces."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class ForecastRecorded(TypedDict):
    market_id: str
    """The market."""
    probability: NotRequired[float]
    """The probability of YES."""
    question_type: NotRequired[QuestionType]
    """Absent on a yes/no forecast, which alone has a probability."""
    probabilities: NotRequired[dict[str, float]]
    """A choice forecast's, by option. They sum to 1."""
    market_prices: NotRequired[dict[str, float]]
    """The market's, for the same options."""
    other: NotRequired[str]
    """The option that covers any that it lacks, where an import names one."""
    quantiles: NotRequired[dict[str, str | float]]
    """For each level, the value with that chance of an outcome at or below it."""
    market_quantiles: NotRequired[dict[str, str | float]]
    """The market's quantiles."""
    cdf: NotRequired[str]
    """A CDF as base64: five bytes for each value, most significant first, in units of 1e-12. Replies show the values."""
    market_cdf: NotRequired[str]
    """The market's CDF, packed likewise."""
    range: NotRequired[Range]
    """The range in which a numeric or date question is scored."""
    unit: NotRequired[str]
    """Of its values, such as % or USD."""
    rationale: NotRequired[str]
    """The reasoning at the time."""
    market_price: NotRequired[float]
    """The market's price of YES. It does not count if bid and ask, or its snapshot's, are over 0.10 apart."""
    bid: NotRequired[float]
    """The best bid for YES, as the caller gave it."""
    fee_rate: NotRequired[float]
    """The rate of the venue's fee then, if it was known."""
    ask: NotRequired[float]
    """The best ask."""
    snapshot_id: NotRequired[str]
    """The snapshot that the price came from."""
    price_at: NotRequired[str]
    """When that snapshot was captured."""
    price_stated_by: NotRequired[StatedBy]
    """On whose word it rests: typed by the caller, or fetched from the venue."""
    close_at: NotRequired[str]
    """When forecasting stops. It is the deadline, unless resolve_by is later."""
    resolve_by: NotRequired[str]
    """When the outcome is expected."""
    event_id: NotRequired[str]
    """The market's event."""
    source: str
    """The market's venue."""
    revises: NotRequired[str]
    """The previous forecast on this market by the same actor, model and variant."""
    playbooks: NotRequired[dict[str, int]]
    """The version of each playbook that was in force, by name."""
    source_ids: NotRequired[list[str]]
    """The evidence that it cites."""
    recall_id: NotRequired[str]
    """The recall that it drew on."""
    variant: NotRequired[str]
    """The prompt or setting that wrote it."""
    members: NotRequired[list[EnsembleMember]]
    """The samples it combines."""
    cost_usd: NotRequired[str]
    """What it cost to make, in US dollars."""
    tokens: NotRequired[int]
    """The tokens that it took."""
    latency_s: NotRequired[float]
    """The seconds that it took."""
    metadata: NotRequired[dict[str, Any]]
    """Whatever else the caller kept with it."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class ForecastResult(TypedDict):
    resolution_id: str
    """The resolution in force."""
    outcome: str
    """yes or no; or the winning option, the number or the date. void: cancelled. split: a yes/no market settled 50-50."""
    status: ResolutionStatus
    """Only final is scored."""
    stated_by: StatedBy
    """On whose word it rests: typed by the caller, or fetched from the venue."""
    contradicts: str | None
    """The other party's resolution, when caller and venue disagree; else null."""
    known_at: str
    """The earlier of its stated time and the journal's first word of an outcome."""
    brier: float | None
    """(probability - outcome) squared: 0 is perfect. For a choice, half the sum over its options. Null when unscored, and for a number."""
    market_brier: float | None
    """The same for the frozen price."""
    gain: float | None
    """market_brier - brier: above 0 beat the market."""
    unscored_reason: str | None
    """Why there is no score, or null."""
    log_score: NotRequired[float]
    """Minus the log of the chance given to the winner, or to the outcome's bin: 0 is perfect."""
    baseline_score: NotRequired[float]
    """Metaculus's spot baseline score: 0 for a flat forecast, and higher is better."""
    crps: NotRequired[float]
    """The CRPS within the range, as a share of it: 0 is perfect."""
    market_crps: NotRequired[float]
    """The same for the frozen reference."""
    pinball: NotRequired[float]
    """The mean pinball loss of the stated quantiles, in unit."""
    wis: NotRequired[float]
    """The weighted interval score, in unit, if the levels are a median and central intervals."""
    unit: NotRequired[str]
    """The question's; days for a date."""
    coverage: NotRequired[dict[str, bool]]
    """For each stated central interval, by its width in percent, whether it held the outcome."""


class GetStrategyInput(TypedDict):
    strategy_id: NotRequired[StrategyName]
    """By default the active one. An inactive one shows its shadow book."""
    limit: NotRequired[int]
    """Items in each history. By default 20, cut to keep the reply under 16 KB."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""


class GivenPosition(TypedDict):
    market_id: str
    """Market id or external_id."""
    side: NotRequired[OrderSide]
    """Not needed for a long position in a priced asset."""
    quantity: float
    """Shares or units."""


class GivenReceipt(TypedDict):
    type: NotRequired[ReceiptType]
    """What the venue reported."""
    market_id: NotRequired[str]
    """Market id or external_id."""
    external_id: NotRequired[str]
    """The venue's id for this fill or message."""
    order_id: NotRequired[str]
    """The venue's id for the order."""
    side: NotRequired[OrderSide]
    """yes or no on a yes/no market; long or short on a priced asset."""
    action: NotRequired[OrderAction]
    """What the order does at the venue. A short opens with sell."""
    quantity: NotRequired[float]
    """Ordered or filled; in a correction, the right figure (0 undoes the fill)."""
    price: NotRequired[float]
    """Of that side."""
    fee: NotRequired[float]
    """Paid on this fill; below 0, a rebate."""
    corrects: NotRequired[str]
    """The external_id of the fill that a correction changes."""
    occurred_at: str
    """When, by the venue."""
    intent_id: NotRequired[str]
    """The intent behind the order."""
    decision_id: NotRequired[str]
    """The entry that proposed or records the trade."""
    concern_id: NotRequired[str]
    """The desk whose execution score the order feeds."""
    note: NotRequired[str]
    """Such as why it was rejected."""
    account: NotRequired[str]
    """If not the call's."""


class HealthItem(TypedDict):
    problem: HealthProblem
    """The kind of problem."""
    cause: str
    """An incident's severity. For a trade: no_intent, not_checked, check_not_passed, check_expired, waiver_expired or beyond_intent. For a run: overdue. For an input: no_price, old_price or old_account."""
    record_id: str
    """The record concerned."""
    since: str
    """When it arose."""
    detail: str
    """What is wrong, and which call helps."""


class ImportCommitInput(TypedDict):
    path: str
    """The file."""
    format: NotRequired[Literal['events', 'forecasts', 'decisions', 'snapshots', 'fatebook', 'metaculus', 'forecasting_tools', 'polymarket', 'kalshi']]
    """What the file holds. An export, a venue's statement, or a table with the columns of decisions, is recognised without this; any other file is taken for forecasts."""
    forecaster: NotRequired[str]
    """For fatebook and metaculus: whose forecasts to take, where the file has several people's."""
    bar_s: NotRequired[int]
    """For snapshots: a bar's length in seconds, where the file has opening times."""
    as_choice: NotRequired[bool]
    """For fatebook: makes each multiple choice one choice question, and not a yes/no market for each option."""
    variant: NotRequired[str]
    """The prompt or setting of the forecasts that name none."""
    members: NotRequired[list[str]]
    """The columns that hold each forecast's samples or models."""
    combine: NotRequired[Literal['median', 'mean']]
    """Makes one forecast of a forecaster's rows for a market within an hour, or of members where a row has no probability."""
    columns: NotRequired[dict[str, str | int | dict[str, Any] | list[str | int]]]
    """Our name for a column, then the file's header, a.dotted.path, position from 1, or a list of those: {"probability": "p"}."""
    values: NotRequired[dict[str, dict[str, str | float | bool]]]
    """Renames cells, by our column: {"outcome": {"-1": "void"}}."""
    where: NotRequired[dict[str, list[str | float | bool | None]]]
    """Keeps rows with one of these cells, by the file's column: {"kind": ["binary"]}."""
    units: NotRequired[dict[str, Literal['cents', 'percent', 'dollars', 'fraction', 'negative']]]
    """By our column: {"price": "cents"}."""
    timezone: NotRequired[str]
    """IANA name, for times with no zone. Default UTC."""
    join: NotRequired[TableJoin]
    """A second table whose columns each row gains."""
    defaults: NotRequired[dict[str, str]]
    """Text to read where a column is missing or empty, by our name: {"mode": "actual"}."""
    encoding: NotRequired[str]
    """Default utf-8. Excel writes cp1252 for CSV and utf-16 for Unicode text."""
    decimal: NotRequired[Literal['point', 'comma']]
    """The decimal mark, where the file leaves 2.000 open."""
    date_order: NotRequired[Literal['dmy', 'mdy', 'ymd']]
    """The order of day, month and year, where the file leaves 03/02/2027 open."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class InformationTest(TypedDict):
    verdict: InformationVerdict
    """informed: betting its view at the price won by more than luck. Its probabilities may still be worse than the price."""
    n: int
    """Due units with a yes/no market."""
    e_value: float
    """Its evidence. It needs over 20; in a slice, 20 times the slices tested."""
    confirmed: bool
    """It holds even if open events share a cause, or losers were hidden. The test passes now, and its guard has passed."""
    verified: bool
    """Confirmed on a venue's own prices and outcomes alone. A price may be at most 10 minutes old."""
    guard: GuardState
    """The same bets, by gamblers who must wait for each outcome to be paid."""


class JournalDemoOutput(TypedDict):
    summary: str
    """What was simulated."""
    home: str | None
    """Where the journal was kept; --dest FOLDER keeps it."""
    n: int
    """Forecasts scored."""
    brier: float
    """The agent's Brier score; lower is better."""
    market_brier: float
    """The market's, on the same questions."""
    verdict: Literal['edge', 'worse_than_market', 'undecided']
    """Over all topics together."""
    information: str
    """Would its bets have won? Confirmed: even if open events shared a cause."""
    reliability: list[JournalDemoReliabilityItem]
    """When it said mean_p, YES came at this rate."""
    topics: list[JournalDemoTopicsItem]
    """Each against the market, corrected for having searched."""
    findings: JournalDemoFindings
    """In the reports' own words."""


LastTransition = TypedDict('LastTransition', {
    'features': DeskFeatures,
    'at': str,
    'from': StrategyName,
    'to': StrategyName,
    'source': Literal['supervisor', 'operator', 'runtime'],
    'decision_id': str | None,
    'confidence': float | None,
    'reason': str,})


class Lesson(TypedDict):
    id: str
    """The note's id."""
    node_type: NodeType
    """A fact seen, a lesson, or a rule."""
    body: str
    """Its text. One that was cut ends in an ellipsis."""
    importance: int
    """1 to 10; default 5."""
    created_at: str
    """When it was written."""


class LessonUse(TypedDict):
    id: str
    """The note's id."""
    body: str
    """The start of its text."""
    status: NoteStatus
    """Only a current note is recalled by default."""
    usage: NoteUsage
    """The furthest that a note got."""
    recalled: int
    """Recalls that returned it."""
    cited: int
    """Forecasts and decisions that cite one of those."""
    scores: NotRequired[CitingScores]
    """The citing forecasts, if it was cited."""


class LinkRecord(TypedDict):
    source_id: NotRequired[str]
    edge_type: NotRequired[EdgeType]
    target_id: NotRequired[str]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['link']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class ListStrategiesItem(TypedDict):
    strategy_id: StrategyName
    """Its name."""
    kind: Literal['safety', 'signal', 'structure', 'event']
    """safety strategies never open a position."""
    description: str
    """What it does. k is set by its mode."""
    expects: StrategyRegime
    """The regime that it is made for."""
    avoids: StrategyRegime
    """It opens nothing while any feature has one of these values."""
    risk_profile: Literal['none', 'low', 'medium', 'high']
    """How much it can lose."""
    sensitive: bool
    """It cannot be entered while execution is degraded."""
    capabilities: list[str]
    """What it can do."""
    modes: list[str]
    """Its modes, the default first."""
    status: NotRequired[Literal['active', 'paused', 'shadow', 'inactive', 'disabled']]
    """shadow: it runs on a book of its own. On a settled desk all are inactive."""
    fit: NotRequired[float | None]
    """How well the features suit it, from 0 to 1. Null for a safe strategy, under 21 bars and on a stale feed."""
    suitability: NotRequired[float | None]
    """The fit, times the execution score when downranked."""
    downranked: NotRequired[bool]
    """It is sensitive and execution is degraded, so it cannot be entered."""
    rank: NotRequired[int | None]
    """By suitability, 1 first. It describes and never causes a switch."""


class ListStrategiesOutput(TypedDict):
    items: list[ListStrategiesItem]
    """All seven, in registry order."""
    desk: DeskSummary | None
    """The desk that the fits are for; null if none was named and there is not exactly one."""
    features: DeskFeatures | None
    """The market as measured on the last 21 bars."""
    desks: list[DeskSummary]
    """The desks, oldest first."""
    desk_count: int
    """All desks, shown or not."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class MarketBindInput(TypedDict):
    external_id: str
    """polymarket:<id or slug>, kalshi:<ticker>, manifold:<id>, or any name."""
    title: NotRequired[str]
    """The question."""
    close_at: NotRequired[str]
    """The deadline."""
    resolve_by: NotRequired[str]
    """When the outcome is expected, if later."""
    event_id: NotRequired[str]
    """Same for markets that share a cause."""
    question_type: NotRequired[QuestionType]
    """Default: by first forecast."""
    options: NotRequired[list[str]]
    """Adds to a choice's."""
    resolution_rule: NotRequired[str]
    """What decides it."""
    source: NotRequired[str]
    """Venue; by default from the id."""
    profile: NotRequired[str]
    """prediction (default), crypto, forex..."""
    currency: NotRequired[str]
    """Default USD, or a pair's quote."""
    sides: NotRequired[list[str]]
    """Their names, YES first."""
    fee_rate: NotRequired[float]
    """Fee a share over p(1-p). Kalshi: 0.07."""
    mechanism: NotRequired[str]
    """Such as clob, amm."""
    state: NotRequired[str]
    """Such as open, closed."""
    url: NotRequired[str]
    """Its page."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class MarketBindOutput(TypedDict):
    id: str
    """The market's id."""
    market_id: str
    """The same, under the name that other tools take."""
    external_id: str
    """The name that it was first bound by."""
    created: bool
    """The market is new."""
    changed: list[str]
    """The fields that changed on a known market."""
    title: str | None
    """The question."""
    source: str
    """The venue, or manual."""
    profile: str
    """The asset class."""
    question_type: NotRequired[QuestionType]
    """Absent for a priced asset. A question bound with none is binary, unless its first forecast is of another kind."""
    price_kind: PriceKind
    """probability: a question. price: a priced asset."""
    currency: str
    """A currency code, such as USD."""
    sides: NotRequired[list[str]]
    """The names of its sides: YES, then NO once that is known."""
    fee_rate: NotRequired[float]
    """The rate in force: its own, or else its venue's usual one. Absent if unknown."""
    mechanism: str | None
    """How it trades."""
    state: str | None
    """Such as open or closed."""
    close_at: str | None
    """The deadline."""
    resolve_by: NotRequired[str]
    """When the outcome is expected, if that was given."""
    event_id: str | None
    """Its event."""


class MarketBound(TypedDict):
    external_id: str
    """The name that it was bound by."""
    price_kind: PriceKind
    """probability: a question. price: a priced asset."""
    title: NotRequired[str]
    """The question."""
    source: str
    """The venue, or manual."""
    profile: str
    """The asset class."""
    currency: str
    """A currency code, such as USD."""
    mechanism: NotRequired[str]
    """How it trades, such as clob or amm."""
    state: NotRequired[str]
    """Such as open or closed. Only a resolution settles it."""
    close_at: NotRequired[str]
    """When forecasting stops. It is the deadline, unless resolve_by is later."""
    resolve_by: NotRequired[str]
    """When the outcome is expected."""
    event_id: NotRequired[str]
    """Markets with one event_id count as one unit of evidence."""
    resolution_rule: NotRequired[str]
    """What decides the outcome."""
    url: NotRequired[str]
    """A web address. It is stored, never opened."""
    yes_label: NotRequired[str]
    """The side that YES stands for."""
    question_type: NotRequired[QuestionType]
    """binary: yes or no. choice: one of several options wins."""
    options: NotRequired[list[str]]
    """A choice question's options."""
    range: NotRequired[Range]
    """The range in which a numeric or date question is scored."""
    unit: NotRequired[str]
    """Of its values, such as % or USD."""
    sides: NotRequired[list[str]]
    """The names of its sides: YES, then NO once that is known."""
    fee_rate: NotRequired[str]
    """A taker pays this times p(1 - p) for each share."""
    venue_id: NotRequired[str]
    """Its name by the venue's own id, which outlasts a slug."""
    aliases: NotRequired[list[str]]
    """More names that lead to this market."""
    provenance: NotRequired[Provenance]
    """Where a fetched value came from."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class MarketRefreshOutput(TypedDict):
    yes_label: str
    """The side that YES, and so every price and probability, stands for. Empty for a choice."""
    options: NotRequired[list[str]]
    """For a choice: the options to give forecast.add_choice."""
    members: NotRequired[dict[str, str]]
    """For a choice: by option, the yes/no market on which it is traded."""
    resolution_rule: str | None
    """What decides the outcome."""
    url: str | None
    """Its page."""
    aliases: list[str]
    """The other names that lead to it."""
    taker_fee: MarketRefreshTakerFee | None
    """A taker pays shares * rate * (price * (1 - price)) ^ exponent. Null when the venue does not say."""
    provenance: Provenance
    """Where a fetched value came from."""
    id: str
    """The market's id."""
    market_id: str
    """The same, under the name that other tools take."""
    external_id: str
    """The name that it was first bound by."""
    created: bool
    """The market is new."""
    changed: list[str]
    """The fields that changed on a known market."""
    title: str | None
    """The question."""
    source: str
    """The venue, or manual."""
    profile: str
    """The asset class."""
    question_type: NotRequired[QuestionType]
    """Absent for a priced asset. A question bound with none is binary, unless its first forecast is of another kind."""
    price_kind: PriceKind
    """probability: a question. price: a priced asset."""
    currency: str
    """A currency code, such as USD."""
    sides: NotRequired[list[str]]
    """The names of its sides: YES, then NO once that is known."""
    fee_rate: NotRequired[float]
    """The rate in force: its own, or else its venue's usual one. Absent if unknown."""
    mechanism: str | None
    """How it trades."""
    state: str | None
    """Such as open or closed."""
    close_at: str | None
    """The deadline."""
    resolve_by: NotRequired[str]
    """When the outcome is expected, if that was given."""
    event_id: str | None
    """Its event."""


class MarketUpdated(TypedDict):
    market_id: str
    """The market."""
    title: NotRequired[str]
    """The question."""
    source: NotRequired[str]
    """The venue, or manual."""
    profile: NotRequired[str]
    """The asset class."""
    currency: NotRequired[str]
    """A currency code, such as USD."""
    mechanism: NotRequired[str]
    """How it trades, such as clob or amm."""
    state: NotRequired[str]
    """Such as open or closed. Only a resolution settles it."""
    close_at: NotRequired[str]
    """When forecasting stops. It is the deadline, unless resolve_by is later."""
    resolve_by: NotRequired[str]
    """When the outcome is expected."""
    event_id: NotRequired[str]
    """Markets with one event_id count as one unit of evidence."""
    resolution_rule: NotRequired[str]
    """What decides the outcome."""
    url: NotRequired[str]
    """A web address. It is stored, never opened."""
    yes_label: NotRequired[str]
    """The side that YES stands for."""
    question_type: NotRequired[QuestionType]
    """binary: yes or no. choice: one of several options wins."""
    options: NotRequired[list[str]]
    """A choice question's options."""
    range: NotRequired[Range]
    """The range in which a numeric or date question is scored."""
    unit: NotRequired[str]
    """Of its values, such as % or USD."""
    sides: NotRequired[list[str]]
    """The names of its sides: YES, then NO once that is known."""
    fee_rate: NotRequired[str]
    """A taker pays this times p(1 - p) for each share."""
    venue_id: NotRequired[str]
    """Its name by the venue's own id, which outlasts a slug."""
    aliases: NotRequired[list[str]]
    """More names that lead to this market."""
    provenance: NotRequired[Provenance]
    """Where a fetched value came from."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class MemberRow(TypedDict):
    key: str
    """Its model and variant."""
    resolved: int
    """Forecasts behind the two scores, due or not."""
    brier: float | None
    """The Brier score of the submitted probabilities."""
    member_brier: float | None
    """The member's, on the same markets."""
    verdict: RivalVerdict
    """Whether the first did better or worse by more than luck explains."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The rival's Brier score less the first's, per unit: above 0 favours the first."""
    e_value: float
    """Evidence that the first is better: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""


class MemoryRecallInput(TypedDict):
    query: str
    """Plain words, such as a title."""
    k: NotRequired[int]
    """Most hits."""
    kinds: NotRequired[list[Literal['memory', 'decision', 'forecast']]]
    """Default: memory. The others find past reasoning, with its outcome."""
    node_types: NotRequired[list[NodeType]]
    """Only these types."""
    context: NotRequired[str]
    """A record's id: adds notes linked to it or its market."""
    include_history: NotRequired[bool]
    """Also superseded and expired notes."""
    max_chars: NotRequired[int]
    """Size limit of data."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""


class MemoryRecalled(TypedDict):
    query: str
    """The question."""
    note_ids: list[str]
    """The notes in the reply, best first."""
    record_ids: NotRequired[list[str]]
    """The entries and forecasts in the reply, best first."""
    method: RecallMethod
    """bm25: by words. hybrid: by words and by meaning."""
    context: NotRequired[str]
    """The record whose neighbours were asked for."""
    market_id: NotRequired[str]
    """That record's market."""
    as_of: NotRequired[str]
    """The time that it was asked about."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class MemoryRecord(TypedDict):
    node_type: NotRequired[NodeType]
    body: NotRequired[str]
    importance: NotRequired[int]
    valid_until: NotRequired[str]
    market_id: NotRequired[str]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['memory']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    status: NotRequired[NoteStatus]
    superseded_by: NotRequired[str | None]


class MemoryReflectOutput(TypedDict):
    id: str
    """The note's id."""
    node_type: NodeType
    """A fact seen, a lesson, or a rule."""
    importance: int
    """As kept."""
    created: bool
    """False when a current note already had this text."""
    target_id: str | None
    """The id of the target, if one was given."""
    supersedes: str | None
    """The note that it replaces, if one was given."""


class MemoryRetainInput(TypedDict):
    node_type: NodeType
    """A fact seen, a lesson, or a rule."""
    body: str
    """The note."""
    importance: NotRequired[int]
    """1 to 10; default 5."""
    valid_until: NotRequired[str]
    """When it expires."""
    supersedes: NotRequired[str]
    """The note it replaces."""
    target: NotRequired[str]
    """Id of the record it is about."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class MemoryRetainOutput(TypedDict):
    id: str
    """The note's id."""
    node_type: NodeType
    """A fact seen, a lesson, or a rule."""
    importance: int
    """As kept."""
    created: bool
    """False when a current note already had this text."""
    target_id: str | None
    """The id of the target, if one was given."""
    supersedes: str | None
    """The note that it replaces, if one was given."""


class MemoryRetained(TypedDict):
    node_type: NodeType
    """A fact seen, a lesson, or a rule."""
    body: str
    """The note."""
    importance: int
    """1 to 10; default 5."""
    valid_until: NotRequired[str]
    """When it leaves default recall."""
    market_id: NotRequired[str]
    """The market of the record that it was first about."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class MismatchClosed(TypedDict):
    mismatch_id: str
    """The mismatch."""
    status: MismatchStatus
    """explained: closed with a reason. cleared: a later run no longer found it."""
    reason: NotRequired[str]
    """The explanation."""
    reconciliation_id: NotRequired[str]
    """The run that cleared it."""


class MismatchFound(TypedDict):
    type: MismatchType
    """missing_fill: an entry with no fill. orphan_fill: a fill with no entry. duplicate_fill: either one twice. The others name the figure that differs."""
    key: str
    """What makes it the same mismatch in a later run."""
    reconciliation_id: str
    """The run that found it."""
    occurred_at: str
    """The time of the trade or snapshot."""
    account: NotRequired[str]
    """Your name for the account at the venue."""
    symbol: NotRequired[str]
    """The market's name."""
    market_id: NotRequired[str]
    """The market, if the journal knows it."""
    record_ids: list[str]
    """The first 20 entries, receipts and snapshots involved."""
    detail: str
    """What differs."""
    journal: NotRequired[str]
    """The figure by the journal's entries."""
    receipts: NotRequired[str]
    """The figure by the receipts."""
    reported: NotRequired[str]
    """The figure by the account snapshot."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class MismatchItem(TypedDict):
    id: str
    """For reconciliation.explain."""
    type: MismatchType
    """missing_fill: an entry with no fill. orphan_fill: a fill with no entry. duplicate_fill: either one twice. The others name the figure that differs."""
    status: MismatchStatus
    """explained: closed with a reason. cleared: a later run no longer found it."""
    occurred_at: str
    """The time of the trade or snapshot."""
    account: str | None
    """The account, if a receipt or snapshot names one."""
    symbol: str | None
    """The market's name."""
    journal: float | None
    """The figure by the journal's entries."""
    receipts: float | None
    """The figure by the receipts."""
    reported: float | None
    """The figure by the account snapshot."""
    record_ids: list[str]
    """The first 20 entries, receipts and snapshots involved."""
    detail: str
    """What differs."""
    reason: str | None
    """The explanation, cut to 500 characters."""


class MismatchRecord(TypedDict):
    type: NotRequired[MismatchType]
    key: NotRequired[str]
    reconciliation_id: NotRequired[str]
    occurred_at: NotRequired[str]
    account: NotRequired[str]
    symbol: NotRequired[str]
    market_id: NotRequired[str]
    record_ids: NotRequired[list[str]]
    detail: NotRequired[str]
    journal: NotRequired[float]
    receipts: NotRequired[float]
    reported: NotRequired[float]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['mismatch']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    status: NotRequired[MismatchStatus]
    closed_at: NotRequired[str | None]
    closed_by: NotRequired[str | None]
    reason: NotRequired[str | None]


class NumericCalibration(TypedDict):
    n_ranged: int
    """Scored forecasts with a range. Only these have crps, log_score, baseline_score, in_50, in_90 and pit."""
    crps: float | None
    """Mean CRPS within the range, as a share of it: 0 is perfect."""
    priced_crps: float | None
    """The same over those with a reference."""
    market_crps: float | None
    """That of their references."""
    in_50: float | None
    """The share of outcomes in the central 50% interval."""
    in_90: float | None
    """The share in the central 90% interval. Past the stated quantiles the tails are only filled in, so prefer coverage."""
    pit: list[float]
    """The share of outcomes in each tenth of the forecast, lowest first: 0.1 each if calibrated, and high at both ends if too narrow. Empty with no range."""
    wis: float | None
    """Mean weighted interval score of stated quantiles. Null unless all that have one share a unit."""
    wis_by_unit: list[UnitWis]
    """The same within each of the 20 commonest units."""
    units: int
    """Units that have a wis, listed or not."""
    coverage: dict[str, float]
    """For the 20 commonest stated central intervals, by width in percent, the share that held the outcome, ends included."""
    coverage_n: dict[str, int]
    """How many forecasts stated each of those."""
    intervals: IntervalWidth
    """One interval of each forecast: the stated one nearest to 90%, or else its central 90%."""
    summary: str
    """Its figures in words."""
    n: int
    """Forecasts scored."""
    log_score: float | None
    """Mean negative log of the chance given to the winner, or to the outcome's bin; lower is better."""
    baseline_score: float | None
    """Metaculus's mean spot baseline score: 0 for a flat forecast, and higher is better."""
    n_priced: int
    """Scored forecasts with a frozen reference."""
    markets: int
    """Distinct questions among the n forecasts."""
    excluded: ReportCalibrationExcluded
    """Forecasts that were not scored, by reason."""
    imported: int
    """Scored forecasts with self-reported times."""


class OpenOnStatement(TypedDict):
    market_id: str
    """For resolution.add."""
    title: str
    """Its title or name."""
    side: Side
    """long, short: priced assets."""
    side_name: NotRequired[str]
    """What its market calls that side, if it has a name."""
    quantity: float
    """Shares held."""
    cost: float
    """What they cost."""


class OpenPosition(TypedDict):
    market_id: str
    """The market."""
    symbol: str
    """Its external_id."""
    title: str | None
    """Its question, cut to 120 characters."""
    event_id: str | None
    """Its event."""
    close_at: str | None
    """Its deadline."""
    strategy_id: str | None
    """The strategy of its first fill."""
    concern_id: str | None
    """The desk that holds it."""
    opened_at: str
    """When it was opened."""
    id: str
    """The position."""
    side: Side
    """long, short: priced assets."""
    side_name: NotRequired[str]
    """What its market calls that side, if it has a name."""
    mode: TradeMode
    """actual: traded elsewhere."""
    currency: str
    """A currency code, such as USD."""
    status: Literal['open', 'closed', 'settled']
    """settled: closed by the market's resolution."""
    quantity: float
    """What is held now."""
    average_price: float | None
    """What one of those cost."""
    cost: float
    """What they cost in all; for a short, what they were sold for."""
    realized: float
    """Profit or loss so far, after fees."""
    fees: float
    """Fees paid."""
    mark: float | None
    """The latest price of that side, while it is open."""
    mark_age_seconds: float | None
    """How old that price is."""
    unrealized: float | None
    """Profit or loss of what is held, at the mark."""


class Opportunity(TypedDict):
    entries: int
    """Entries, one for each chain."""
    n: int
    """Those with a result."""
    sized: NotRequired[SizedOpportunity | None]
    """Those with a quantity, in money. Null if none."""
    unsized_returns: NotRequired[UnsizedOpportunity | None]
    """Those without, in percent of their price. Null if none."""
    pnl: float | None
    """gains_missed less losses_avoided; null with no result. These three take an unsized entry as one unit, so across assets read sized and unsized_returns instead."""
    gains_missed: float
    """What the winners would have made."""
    losses_avoided: float
    """What the losers would have lost."""
    wins: int
    """How many would have won."""
    losses: int
    """How many would have lost."""
    at_mid: int
    """Results priced at a mid, which may not have been on offer."""
    unsized: int
    """Results of entries with no quantity, taken as 1."""
    reported: int
    """Results from decision.record_outcome."""
    past_horizon: int
    """Results whose first later price came after twice the horizon."""
    excluded: dict[str, int]
    """The rest, counted by no_outcome_reason."""


class OpportunityGroup(TypedDict):
    key: str | None
    """The type, slug, tag or market's external_id; null for entries with none."""
    entries: int
    """Entries, one for each chain."""
    n: int
    """Those with a result."""
    sized: NotRequired[SizedOpportunity | None]
    """Those with a quantity, in money. Null if none."""
    unsized_returns: NotRequired[UnsizedOpportunity | None]
    """Those without, in percent of their price. Null if none."""
    pnl: float | None
    """gains_missed less losses_avoided; null with no result. These three take an unsized entry as one unit, so across assets read sized and unsized_returns instead."""
    gains_missed: float
    """What the winners would have made."""
    losses_avoided: float
    """What the losers would have lost."""
    wins: int
    """How many would have won."""
    losses: int
    """How many would have lost."""
    at_mid: int
    """Results priced at a mid, which may not have been on offer."""
    unsized: int
    """Results of entries with no quantity, taken as 1."""
    reported: int
    """Results from decision.record_outcome."""
    past_horizon: int
    """Results whose first later price came after twice the horizon."""
    excluded: dict[str, int]
    """The rest, counted by no_outcome_reason."""


class Overstep(TypedDict):
    id: str
    """The trade."""
    approval_id: str | None
    """The APPROVED entry that it follows."""
    kinds: list[OverstepKind]
    """How it went too far."""
    why: str
    """The same in words."""


class PauseStrategyInput(TypedDict):
    reason: str
    """Why, in your own words; not blank. Frozen in the journal."""
    decision_id: NotRequired[str]
    """Unique in the journal. A new one is made unless given."""
    confidence: NotRequired[float]
    """From 0 to 1."""
    dry_run: NotRequired[bool]
    """Return the result and record nothing. The same as _dry_run."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    expected_active_strategy_id: NotRequired[StrategyName]
    """Reject the decision unless this strategy is still active."""
    override: NotRequired[bool]
    """In an emergency, pass the minimum hold and hysteresis. Needs high confidence and is rationed."""
    requested_at: NotRequired[str]
    """Your own time. Stored, and read by no rule."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class PauseStrategyOutput(TypedDict):
    id: str | None
    """Its record, for record.get. Null for a dry run inside a replay."""
    decision_id: str
    """The decision's own id."""
    concern_id: str
    """The desk's id."""
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure']
    """What was asked."""
    source: Literal['supervisor', 'operator', 'runtime']
    """Who decided."""
    status: Literal['applied', 'noop', 'rejected', 'pending']
    """pending: it waits for a human. noop: nothing needed changing."""
    reason_code: Literal['OK', 'OVERRIDE', 'STALE_STATE', 'NO_CHANGE', 'LOW_CONFIDENCE', 'EXECUTION_DEGRADED', 'OVERRIDE_LOW_CONFIDENCE', 'OVERRIDE_LIMIT', 'MIN_HOLD', 'HYSTERESIS', 'AWAITING_APPROVAL', 'HUMAN_REJECTED', 'APPROVAL_EXPIRED', 'SUPERSEDED', 'EXECUTION_FALLBACK', 'EVENT_EXPIRED', 'RECONCILED', 'HALTED', 'STALE_FEED', 'STRATEGY_DISABLED', 'MAX_LOSS', 'MAX_DRAWDOWN']
    """Why it has this status."""
    message: str
    """The result in a sentence, with what would cure a rejection."""
    decided_at: str
    """Desk time of this result."""
    entry_ids: list[str]
    """Journal entries that it caused."""
    before: DeskStance
    """The desk before."""
    after: DeskStance
    """The desk after."""
    checks: list[ControlCheck]
    """The eight checks, in order, led by halt, feed or enabled where that fails. The first failure gives the reason code."""
    retry_at: str | None
    """When waiting alone would cure the rejection; else null."""
    required_confidence: float | None
    """The least that passes the confidence and hysteresis checks now. Null unless the decision is risky."""
    dry_run: bool
    """Nothing was recorded."""
    replayed: bool
    """This decision_id was seen before; this is its latest result."""
    differences: NotRequired[list[str]]
    """From reconcile_state: what differed from the log and was repaired."""


class Permissions(TypedDict):
    governed: int
    """EXECUTED entries that follow an approval, or are under HUMAN governance."""
    overstepped: int
    """Those that went beyond it."""
    latest: list[Overstep]
    """The last ten of those. report.audit_readiness lists all."""


class PlaybookRule(TypedDict):
    id: str
    """Its lasting name."""
    text: str
    """The rule in words."""
    check: NotRequired[RuleCheckName]
    """Tested on each buy."""
    limit: NotRequired[float]
    """The check's threshold."""


class PlaybookUpdated(TypedDict):
    name: str
    """Its lasting name."""
    status: PlaybookStatus
    """Only active is in force."""
    rules: list[PlaybookRule]
    """Its rules, whole."""
    reason: NotRequired[str]
    """Why this version was made."""
    lesson_ids: NotRequired[list[str]]
    """The notes behind this version."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class PlaybookUpsertInputRulesItem(TypedDict):
    id: NotRequired[str]
    """Or a playbook_rule note's."""
    text: NotRequired[str]
    """The rule."""
    check: NotRequired[RuleCheckName]
    """Tested on each buy."""
    limit: NotRequired[float]
    """The check's threshold."""


class PlaybookUpsertOutput(TypedDict):
    id: str
    """The playbook's id, the same for every version."""
    name: str
    """Its name."""
    version: int
    """The version now in force."""
    created: bool
    """This call created it."""
    changed: list[str]
    """What differs from the version before."""
    status: PlaybookStatus
    """Only active is in force."""
    rules: list[PlaybookRule]
    """Its rules, with their ids."""


class PnlGroup(TypedDict):
    key: str | None
    """The slug, tag, market's external_id or period's first day; null for positions with none."""
    profit: NotRequired[SliceProfit]
    """By strategy, tag or market: the same test, on its trades."""
    realized: float
    """Profit or loss after fees."""
    unrealized: float | None
    """Of the open positions that have a mark; null if none has."""
    fees: float
    """Fees paid."""
    open_positions: int
    """Positions still open."""
    unmarked: int
    """Those of them with no mark."""
    closed_positions: int
    """Positions closed or settled. Those that win or lose as one, such as both sides of a market on a venue, count once, when the last has closed."""
    wins: int
    """Those that made money after fees."""
    losses: int
    """Those that lost money."""
    win_rate: float | None
    """wins over closed_positions."""
    profit_factor: float | None
    """What the wins made over what the losses lost; null with no loss."""
    return_on_cost: float | None
    """What the closed positions made over what their buys cost."""


class PositionOpened(TypedDict):
    market_id: str
    """The market or priced asset."""
    symbol: str
    """Its external_id."""
    currency: str
    """A currency code, such as USD."""
    side: Side
    """long, short: priced assets."""
    mode: TradeMode
    """actual: traded elsewhere."""
    joins: NotRequired[str]
    """An earlier position on the market, with which it wins or loses as one bet."""
    concern_id: NotRequired[str]
    """The desk that holds it. Absent on the manual book."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class PositionRecord(TypedDict):
    market_id: NotRequired[str]
    symbol: NotRequired[str]
    currency: NotRequired[str]
    side: NotRequired[Side]
    mode: NotRequired[TradeMode]
    joins: NotRequired[str]
    concern_id: NotRequired[str]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['position']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    title: NotRequired[str | None]
    side_name: NotRequired[str]
    status: NotRequired[Literal['open', 'closed', 'settled']]
    quantity: NotRequired[float]
    average_price: NotRequired[float | None]
    cost: NotRequired[float]
    realized: NotRequired[float]
    fees: NotRequired[float]
    mark: NotRequired[float | None]
    mark_age_seconds: NotRequired[float | None]
    unrealized: NotRequired[float | None]
    closed_at: NotRequired[str | None]
    resolution_id: NotRequired[str | None]
    entry_ids: NotRequired[list[str]]
    outcome: NotRequired[EntryOutcome | None]


class PositionState(TypedDict):
    id: str
    """The position."""
    side: Side
    """long, short: priced assets."""
    side_name: NotRequired[str]
    """What its market calls that side, if it has a name."""
    mode: TradeMode
    """actual: traded elsewhere."""
    currency: str
    """A currency code, such as USD."""
    status: Literal['open', 'closed', 'settled']
    """settled: closed by the market's resolution."""
    quantity: float
    """What is held now."""
    average_price: float | None
    """What one of those cost."""
    cost: float
    """What they cost in all; for a short, what they were sold for."""
    realized: float
    """Profit or loss so far, after fees."""
    fees: float
    """Fees paid."""


class PretradeIntentRecord(TypedDict):
    market_id: NotRequired[str]
    side: NotRequired[OrderSide]
    action: NotRequired[OrderAction]
    quantity: NotRequired[float]
    price: NotRequired[float]
    mode: NotRequired[IntentMode]
    forecast_id: NotRequired[str]
    decision_id: NotRequired[str]
    snapshot_id: NotRequired[str]
    reason: NotRequired[str]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['pretrade_intent']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    check_id: NotRequired[str | None]
    check_status: NotRequired[str | None]
    waiver_id: NotRequired[str | None]
    cleared: NotRequired[bool]


class PricedAssetVerdict(TypedDict):
    verdict: Literal['edge', 'undecided']
    """edge is wrong at most 5% of the time, if no trade can lose more than twice its risk."""
    n: int
    """Trades counted: one at a time, each with a risk."""
    mean_r: float | None
    """Their mean net P&L over risk."""
    e_value: float | None
    """The evidence; above 20 is an edge."""
    low_r: float | None
    """A lower bound for the mean R."""
    labels: list[Literal['bound_broken', 'self_reported', 'filtered']]
    """bound_broken: a trade lost over twice its risk, so there is no test. self_reported: some times are imported or replayed. filtered: a filter chosen after seeing results voids the guarantee."""
    excluded: PricedAssetVerdictExcluded
    """Trades left out."""
    without_r: PricedAssetVerdictWithoutR
    """Closed trades with no risk, which are in neither mean_r."""
    fixed_sample: PricedAssetVerdictFixedSample
    """All closed trades, with no verdict."""


class QueueItem(TypedDict):
    kind: str
    """pending_approval, overdue_resolution, desk_settlement, stale_feed, open_mismatch, unanswered_proposal, review_due, shadow_price, stale_mark, loss_without_lesson or next_day_price. Later releases may add kinds."""
    record_id: str
    """The record that it is owed on."""
    market_id: NotRequired[str]
    """That record's market."""
    title: NotRequired[str]
    """The market's title, else its name."""
    external_id: NotRequired[str]
    """The market's name at its venue. Absent if title shows it, or if it is too long to show whole."""
    since: str
    """When it fell due."""
    why: str
    """Why it is owed."""
    market_ids: NotRequired[list[str]]
    """Where one item stands for many markets: the first 20. Make the call for each."""
    call: SuggestedCall
    """The call that closes it."""
    otherwise: NotRequired[SuggestedCall]
    """Closes it too, where the first call would not be true."""


class RecallHit(TypedDict):
    id: str
    """The id of the note, entry or forecast."""
    body: str
    """Its text. An ellipsis marks a cut; record.get has it whole."""
    why: RecallReasons
    """Why it matched. At least one is present."""
    kind: NotRequired[str]
    """decision or forecast. Absent on a note."""
    title: NotRequired[str]
    """Its market's question, or its own name."""
    probability: NotRequired[float]
    """A forecast's probability."""
    outcome: NotRequired[dict[str, Any] | None]
    """How it turned out: the main fields of its outcome in record.get. Null while that is unknown."""
    type: NotRequired[EntryType]
    """Only EXECUTED and EXIT move a position."""
    decision: NotRequired[EntryDecision]
    """EXECUTED takes buy; EXIT, reduce or exit. sell: a sale of more than was held, which opened the other side."""
    side: NotRequired[Side]
    """long, short: priced assets."""
    node_type: NotRequired[NodeType]
    """A fact seen, a lesson, or a rule."""
    importance: NotRequired[int]
    """1 to 10; default 5."""
    created_at: NotRequired[str]
    """When it was written."""
    valid_until: NotRequired[str]
    """When it expires."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    status: NotRequired[NoteStatus]
    """Present when it is no longer current."""
    superseded_by: NotRequired[str]
    """What replaced it."""
    about: NotRequired[list[RecallSubject]]
    """The last three records that it is about or derived from."""
    contradicted_by: NotRequired[list[str]]
    """The last five records, superseded and expired notes aside, that contradict it or that it contradicts."""


class RecallReceipt(TypedDict):
    recall_id: str
    """The recall."""
    timestamp: str
    """When it was made."""
    query: str
    """The start of the question."""
    note_ids: list[str]
    """The notes that it returned, best first."""
    cited: int
    """Forecasts and decisions that cite it."""
    cited_by: list[RecallSubject]
    """The last three of those, and how they turned out."""
    followed_by: NotRequired[RecallSubject]
    """For a recall that nothing cites: its actor's next forecast or decision, if that came within an hour."""


class RecallRecord(TypedDict):
    query: NotRequired[str]
    note_ids: NotRequired[list[str]]
    record_ids: NotRequired[list[str]]
    method: NotRequired[RecallMethod]
    context: NotRequired[str]
    market_id: NotRequired[str]
    as_of: NotRequired[str]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['recall']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class RecentChanges(TypedDict):
    items: list[RecentChangesItem]
    """Newest first."""
    total: int
    """How many there are, shown or not."""


class ReconcileStateOutput(TypedDict):
    id: str | None
    """Its record, for record.get. Null for a dry run inside a replay."""
    decision_id: str
    """The decision's own id."""
    concern_id: str
    """The desk's id."""
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure']
    """What was asked."""
    source: Literal['supervisor', 'operator', 'runtime']
    """Who decided."""
    status: Literal['applied', 'noop', 'rejected', 'pending']
    """pending: it waits for a human. noop: nothing needed changing."""
    reason_code: Literal['OK', 'OVERRIDE', 'STALE_STATE', 'NO_CHANGE', 'LOW_CONFIDENCE', 'EXECUTION_DEGRADED', 'OVERRIDE_LOW_CONFIDENCE', 'OVERRIDE_LIMIT', 'MIN_HOLD', 'HYSTERESIS', 'AWAITING_APPROVAL', 'HUMAN_REJECTED', 'APPROVAL_EXPIRED', 'SUPERSEDED', 'EXECUTION_FALLBACK', 'EVENT_EXPIRED', 'RECONCILED', 'HALTED', 'STALE_FEED', 'STRATEGY_DISABLED', 'MAX_LOSS', 'MAX_DRAWDOWN']
    """Why it has this status."""
    message: str
    """The result in a sentence, with what would cure a rejection."""
    decided_at: str
    """Desk time of this result."""
    entry_ids: list[str]
    """Journal entries that it caused."""
    before: DeskStance
    """The desk before."""
    after: DeskStance
    """The desk after."""
    checks: list[ControlCheck]
    """The eight checks, in order, led by halt, feed or enabled where that fails. The first failure gives the reason code."""
    retry_at: str | None
    """When waiting alone would cure the rejection; else null."""
    required_confidence: float | None
    """The least that passes the confidence and hysteresis checks now. Null unless the decision is risky."""
    dry_run: bool
    """Nothing was recorded."""
    replayed: bool
    """This decision_id was seen before; this is its latest result."""
    differences: NotRequired[list[str]]
    """From reconcile_state: what differed from the log and was repaired."""


class ReconciliationCompleted(TypedDict):
    tolerances: ReconciliationCompletedTolerances
    """The differences that were let pass."""
    since: NotRequired[str]
    """Differences before this were left alone."""
    entries: int
    """Actual trades in the journal."""
    fills: int
    """Fills in the receipts, after corrections."""
    matched_entries: int
    """Entries that were paired with fills."""
    account_snapshots: int
    """Account snapshots that were read."""
    new: int
    """Mismatches found for the first time."""
    open: int
    """Mismatches that are now open, the new among them."""
    explained: int
    """Mismatches found that were explained before."""
    cleared: int
    """Earlier mismatches that are gone."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class ReconciliationRecord(TypedDict):
    tolerances: NotRequired[ReconciliationRecordTolerances]
    since: NotRequired[str]
    entries: NotRequired[int]
    fills: NotRequired[int]
    matched_entries: NotRequired[int]
    account_snapshots: NotRequired[int]
    new: NotRequired[int]
    open: NotRequired[int]
    explained: NotRequired[int]
    cleared: NotRequired[int]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['reconciliation']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class ReconciliationRunInput(TypedDict):
    tolerances: NotRequired[ReconciliationRunInputTolerances]
    """Differences up to these pass."""
    since: NotRequired[str]
    """Leave alone the differences before this time."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ReconciliationRunOutput(TypedDict):
    id: str
    """The run's id."""
    summary: str
    """The result in a sentence."""
    tolerances: ReconciliationRunTolerances
    """The differences that were let pass."""
    items: list[MismatchItem]
    """The first open mismatches; report.reconciliation_mismatches has them all."""
    entries: int
    """Actual trades in the journal."""
    fills: int
    """Fills in the receipts, after corrections."""
    matched_entries: int
    """Entries that were paired with fills."""
    account_snapshots: int
    """Account snapshots that were read."""
    new: int
    """Mismatches found for the first time."""
    open: int
    """Mismatches that are now open, the new among them."""
    explained: int
    """Mismatches found that were explained before."""
    cleared: int
    """Earlier mismatches that are gone."""


class RecordListInput(TypedDict):
    kind: Literal['account_snapshot', 'anchor', 'autonomous_incident', 'autonomous_run', 'clock_repair', 'control_decision', 'decision', 'desk', 'external_receipt', 'forecast', 'link', 'market', 'memory', 'mismatch', 'playbook', 'position', 'pretrade_intent', 'recall', 'reconciliation', 'resolution', 'retraction', 'risk_check', 'risk_policy', 'risk_waiver', 'snapshot', 'source', 'strategy']
    """What to list."""
    type: NotRequired[list[Literal['SHADOW_OBSERVATION', 'PROPOSED', 'APPROVED', 'EXECUTED', 'REJECTED', 'MISSED', 'EXIT', 'observation', 'reflection', 'playbook_rule']]]
    """Of entries or notes. MISSED only if named."""
    symbol: NotRequired[str]
    """One asset or market."""
    profile: NotRequired[str]
    """Such as crypto."""
    governance: NotRequired[EntryGovernance]
    """Of entries."""
    concern_id: NotRequired[str]
    """One desk's."""
    open: NotRequired[bool]
    """Of positions."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    order: NotRequired[Literal['newest', 'oldest']]
    """Which come first."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""
    as_of: NotRequired[str]
    """Answer as of this time."""


class ReplayCase(TypedDict):
    case_id: str
    """Names the case in an answer. It is the original forecast's id."""
    external_id: str
    """The market's own name, to join answers by or to record them with forecast.add."""
    asked_at: str
    """The time to answer as of."""
    question: str
    """The market's title then, or else its external_id."""
    question_type: NotRequired[QuestionType]
    """Absent for a yes/no question."""
    options: NotRequired[list[str]]
    """A choice question's options."""
    range: NotRequired[Range]
    """The range in which a numeric or date question is scored."""
    unit: NotRequired[str]
    """Of its values, such as % or USD."""
    market_prices: NotRequired[dict[str, float]]
    """The prices frozen with a choice."""
    market_quantiles: NotRequired[dict[str, str | float]]
    """The reference frozen with a number or date."""
    market_cdf: NotRequired[list[float]]
    """Or that, as a CDF."""
    resolution_rule: NotRequired[str]
    """What was to decide the outcome."""
    yes_label: NotRequired[str]
    """The side that YES stands for."""
    close_at: str | None
    """The deadline then."""
    market_price: NotRequired[float | None]
    """The price frozen with the forecast."""
    prices: NotRequired[list[ReplayCasePricesItem]]
    """The last 10 snapshots before it, oldest first."""
    sources: NotRequired[list[ShownSource]]
    """The evidence that it cited or that was already filed under its market."""
    lessons: NotRequired[list[Lesson]]
    """The notes in the recall that it cited."""
    rules: NotRequired[list[str]]
    """The playbook rules that were in force."""
    shortened: NotRequired[bool]
    """Long values were cut to fit. Give limit to have them whole."""


class ReplayCaseBundleInput(TypedDict):
    hide: NotRequired[list[Literal['prices', 'sources', 'lessons', 'rules']]]
    """Parts to leave out."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReplayCaseBundleOutput(TypedDict):
    summary: str
    """How many cases are shown."""
    instructions: str
    """How to set the exam fairly."""
    items: list[ReplayCase]
    """The cases."""
    total: int
    """Cases on all pages."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""
    excluded: ReportCalibrationExcluded
    """Forecasts that make no case, by reason."""


class ReplayContest(TypedDict):
    excluded: EdgeExcluded
    """Scored answers that this test leaves out, by reason."""
    verdict: RivalVerdict
    """Whether the first did better or worse by more than luck explains."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The rival's Brier score less the first's, per unit: above 0 favours the first."""
    e_value: float
    """Evidence that the first is better: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""


class ReplayEvaluateOutputInput(TypedDict):
    answers: list[ReplayAnswer]
    """One for each case answered."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""


class ReplayEvaluateOutputOutput(TypedDict):
    summary: str
    """The marks in a sentence or two."""
    n: int
    """Answers scored."""
    brier: float | None
    """Their Brier score, with the CRPS for a number; lower is better. Null with none."""
    original_brier: float | None
    """The original forecasts' on the same cases."""
    n_priced: int
    """Scored cases with a market price."""
    priced_brier: float | None
    """The answers' Brier score on those."""
    market_brier: float | None
    """The market's on those."""
    against_original: ReplayContest
    """The edge test with the original forecast in the market's place."""
    against_market: ReplayContest
    """The edge test of the answers."""
    unanswered: int
    """Cases within the filter that have no answer."""
    excluded: ReportCalibrationExcluded
    """Answers that cannot be scored, by reason."""
    items: list[ReplayEvaluateOutputItem]
    """The cases where the answer gained or lost most against the original: 20 unless limit is given."""
    limits: list[str]
    """What the marks cannot show."""
    imported: int
    """Forecasts behind the result whose time is self-reported."""
    labels: list[Literal['imported', 'several_forecasters']]
    """imported, when any figure includes such a forecast. several_forecasters, when the figures mix actors, models or variants."""


class ReportAuditReadinessInput(TypedDict):
    check: NotRequired[str]
    """Only this key of counts."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportAuditReadinessOutput(TypedDict):
    ready: bool
    """No finding is of high severity."""
    chain: ChainState
    """The hash chain, walked up to as_of."""
    rests_on: ReportAuditReadinessRestsOn
    """On whose word the chosen records rest."""
    summary: str
    """The result in one sentence."""
    total: int
    """Findings of every check."""
    counts: dict[str, int]
    """Findings for each check that has any, the gravest first."""
    items: list[AuditFinding]
    """The newest finding of each check, then the next of each, and so on."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportBootstrapInput(TypedDict):
    max_chars: NotRequired[int]
    """Size of the reply's JSON."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""


class ReportBootstrapPositionsItem(TypedDict):
    id: str
    """The position."""
    market_id: str
    """Its market."""
    title: str
    """The market's title, else its name."""
    external_id: NotRequired[str]
    """The market's name at its venue. Absent if title shows it, or if it is too long to show whole."""
    side: Side
    """long, short: priced assets."""
    side_name: NotRequired[str]
    """What its market calls that side, if it has a name."""
    mode: TradeMode
    """actual: traded elsewhere."""
    currency: str
    """A currency code, such as USD."""
    quantity: float
    """What is held now."""
    average_price: float | None
    """What one of those cost."""
    mark: float | None
    """The latest price of that side, while it is open."""
    unrealized: float | None
    """Profit or loss of what is held, at the mark."""
    concern_id: NotRequired[str]
    """The desk that holds it. Absent on the manual book."""


class ReportBootstrapRulesItem(TypedDict):
    playbook: NotRequired[str]
    """The playbook's name. Absent for a note that is in none."""
    id: str
    """The rule's id."""
    text: str
    """The rule in words."""
    check: NotRequired[RuleCheckName]
    """Tested on each buy."""
    limit: NotRequired[float]
    """The check's threshold."""


class ReportCalibrationAnchoredInput(TypedDict):
    which: NotRequired[Literal['first', 'last', 'all']]
    """Which forecasts of each market."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""


class ReportCalibrationAnchoredOutput(TypedDict):
    with_frozen: ScoresAgainstPrice
    """Over these forecasts and those with a frozen price together."""
    summary: str
    """The result in one sentence."""
    which: Literal['first', 'last', 'all']
    """Which forecasts of each market were scored."""
    log_score: float | None
    """Mean negative log of the probability given to what happened; lower is better."""
    market_log_score: float | None
    """The same for the prices."""
    bins: list[CalibrationBin]
    """Ten equal bins of probability, lower edge included; empty ones are omitted."""
    market_bins: list[CalibrationBin]
    """The same for the prices."""
    venue_prices: int
    """Prices fetched from a venue."""
    caller_prices: int
    """Prices given by the caller."""
    price_age: Durations
    """How long the prices came before the forecast, if anchored, or before the outcome, if terminal."""
    excluded: ExcludedAgainstPrice
    """Forecasts that were not scored, by reason."""
    n: int
    """Forecasts scored."""
    brier: float | None
    """Their Brier score; lower is better. Null with none."""
    market_brier: float | None
    """The same for the prices."""
    mean_gain: float | None
    """market_brier - brier: above 0 beat the prices."""
    skill_vs_market: float | None
    """1 - brier / market_brier. Null with no forecasts or perfect prices."""
    imported: int
    """Forecasts behind the result whose time is self-reported."""
    labels: list[Literal['imported', 'several_forecasters']]
    """imported, when any figure includes such a forecast. several_forecasters, when the figures mix actors, models or variants."""


class ReportCalibrationInput(TypedDict):
    which: NotRequired[Literal['first', 'last', 'all']]
    """Which forecasts of each market."""
    max_blocks: NotRequired[int]
    """Most steps in a curve (40)."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""


class ReportCalibrationTerminalInput(TypedDict):
    which: NotRequired[Literal['first', 'last', 'all']]
    """Which forecasts of each market."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""


class ReportCompareAgainstRival(TypedDict):
    verdict: RivalVerdict
    """Whether the first did better or worse by more than luck explains."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The rival's Brier score less the first's, per unit: above 0 favours the first."""
    e_value: float
    """Evidence that the first is better: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""


class ReportCompareInput(TypedDict):
    group_by: Literal['tag', 'strategy', 'actor', 'model', 'variant', 'source', 'playbook_version', 'lesson', 'horizon', 'price_band', 'symbol', 'profile', 'field', 'entry_type', 'governance', 'exit_trigger', 'signal_score', 'ai_score', 'risk_score', 'memory_score', 'strategy_score', 'execution_score', 'final_score']
    """What to slice by."""
    field: NotRequired[str]
    """A path such as evidence.funding or market_snapshot.indicators.rsi."""
    horizon_s: NotRequired[int]
    """When to judge priced assets."""
    max_loss: NotRequired[float]
    """The most a shadow can lose. Default: 0.2 for a day."""
    of: NotRequired[Literal['forecasts', 'entries']]
    """Default: forecasts, if any has that label."""
    key: NotRequired[str]
    """One slice, to list all its records."""
    mode: NotRequired[TradeMode]
    """Of entries."""
    currency: NotRequired[str]
    """Of entries."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportControlViewsDesks(TypedDict):
    summary: str
    """How many there are, and how many need attention."""
    items: list[DeskSummary]
    """Those that need attention first, and the settled last."""
    total: int
    """All desks, shown or not."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportEdgeInput(TypedDict):
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most missing markets to list."""
    fee: NotRequired[float]
    """More cost a share, for information and line."""


class ReportExecutionQualityInput(TypedDict):
    account: NotRequired[str]
    """Only this account."""
    concern_id: NotRequired[str]
    """Only orders that name this desk."""
    currency: NotRequired[str]
    """Only markets in this currency."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportExecutionQualityOutput(TypedDict):
    summary: str
    """The result in a sentence."""
    stated_by: StatedBy
    """Always caller: the journal did not see it at the venue."""
    currency: str
    """A currency code, such as USD."""
    n: int
    """Orders. A fill that names no order or intent counts as one."""
    working: int
    """Of those, the ones that may still fill."""
    fill_rate: float | None
    """Mean share filled, of the orders not rejected."""
    partial_rate: float | None
    """Share of those that are partly filled."""
    rejection_rate: float | None
    """Share of the n that were rejected."""
    slippage_bps: ExecutionMeasure
    """Average fill price against the frozen price, in basis points; on a yes/no market 100 is one cent. Above 0 is adverse."""
    slippage_cost: float | None
    """What the slippage cost in all."""
    fees: float
    """Fees on all the fills."""
    latency_ms: ExecutionMeasure
    """From the order to its first fill or its rejection."""
    excluded: ReportExecutionQualityExcluded
    """Orders that were left out, by reason."""
    items: list[ExecutedOrder]
    """The orders, worst slippage first."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportExposureInput(TypedDict):
    mode: NotRequired[TradeMode]
    """Which trades."""
    currency: NotRequired[str]
    """Which money."""
    concern_id: NotRequired[str]
    """One desk's book."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportExposureOutput(TypedDict):
    summary: str
    """The finding in one sentence."""
    open_positions: int
    """How many are open."""
    cost: float
    """What they cost."""
    unrealized: float | None
    """Of the open positions that have a mark; null if none has."""
    unmarked: int
    """Those with no mark."""
    stale_marks: int
    """Those whose mark is over 24 hours old."""
    items: list[OpenPosition]
    """The open positions."""
    mode: TradeMode
    """actual: traded elsewhere."""
    currency: str
    """The currency of every amount."""
    elsewhere: list[Elsewhere]
    """What else matches the filter, and is left out: the ten largest groups."""
    total: int
    """How many items there are in all."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportForecastDiagnosticsEnsemble(TypedDict):
    members: list[MemberRow]
    """Against each named member, corrected for their number: the ten hardest to beat."""
    resolved: int
    """Forecasts behind the two scores, due or not."""
    brier: float | None
    """The Brier score of the submitted probabilities."""
    member_brier: float | None
    """The member's, on the same markets."""
    verdict: RivalVerdict
    """Whether the first did better or worse by more than luck explains."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The rival's Brier score less the first's, per unit: above 0 favours the first."""
    e_value: float
    """Evidence that the first is better: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""


class ReportForecastDiagnosticsInput(TypedDict):
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most ids for each reason."""


class ReportLeaderboardContest(TypedDict):
    missing: int
    """Markets that are due with no outcome, and held at the worst case."""
    no_crowd: NotRequired[int]
    """Against the crowd: the markets that have none."""
    verdict: RivalVerdict
    """Whether the first did better or worse by more than luck explains."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The rival's Brier score less the first's, per unit: above 0 favours the first."""
    e_value: float
    """Evidence that the first is better: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""


class ReportLeaderboardInput(TypedDict):
    by: NotRequired[Literal['model', 'variant', 'actor', 'forecaster']]
    """forecaster is all three."""
    which: NotRequired[Literal['first', 'last']]
    """Forecast of each market."""
    question_type: NotRequired[Literal['binary', 'choice', 'numeric']]
    """Default all. numeric has dates."""
    pair: NotRequired[list[str]]
    """Two keys to test head to head; one may be crowd."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportLifecycleInput(TypedDict):
    stage: NotRequired[MarketStage]
    """Only this stage."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportOperationalHealthInput(TypedDict):
    mode: NotRequired[IntentMode]
    """Which trades and positions to look at."""
    max_run_seconds: NotRequired[int]
    """A run with no ends_by is overdue after this long."""
    max_age_seconds: NotRequired[int]
    """A price or an account snapshot is stale after this long."""
    max_price_drift: NotRequired[float]
    """An opening trade may be this share dearer than its intent."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportOperationalHealthOutput(TypedDict):
    healthy: bool
    """Nothing needs attention."""
    summary: str
    """The result in a sentence."""
    unended_runs: int
    """Runs that are overdue."""
    running: int
    """Runs that have not ended and are not overdue."""
    open_incidents: int
    """Incidents that nobody closed."""
    stale_inputs: int
    """Prices and account snapshots that are old or missing."""
    trades: int
    """Trades that were looked at."""
    waived_trades: int
    """Of those, the ones that a waiver covered."""
    unchecked_trades: int
    """Of those, the ones that nothing covered."""
    items: list[HealthItem]
    """The problems: incidents, worst first, then trades, runs and inputs."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportOpportunityInput(TypedDict):
    group_by: NotRequired[Literal['type', 'strategy', 'tag', 'market']]
    """For items."""
    horizon_s: NotRequired[int]
    """When to judge priced assets."""
    mode: NotRequired[TradeMode]
    """Which trades."""
    currency: NotRequired[str]
    """Which money."""
    concern_id: NotRequired[str]
    """One desk's book."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportOpportunityOutput(TypedDict):
    summary: str
    """The finding in one sentence."""
    hypothetical: bool
    """Always true: none of this was earned or lost."""
    horizon_s: int
    """As used."""
    not_taken: Opportunity
    """All but the MISSED entries."""
    missed: Opportunity
    """The MISSED entries."""
    vetoes: Vetoes
    """REJECTED entries with a human's verdict."""
    largest_gains_missed: list[RoadNotTaken]
    """The three largest, MISSED apart: the sized by money, then the unsized by percent."""
    largest_losses_avoided: list[RoadNotTaken]
    """The three largest, MISSED apart: the sized by money, then the unsized by percent."""
    items: list[OpportunityGroup]
    """By group_by, the largest result first."""
    mode: TradeMode
    """actual: traded elsewhere."""
    currency: str
    """The currency of every amount."""
    elsewhere: list[Elsewhere]
    """What else matches the filter, and is left out: the ten largest groups."""
    total: int
    """How many items there are in all."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportPlaybookAdherenceInput(TypedDict):
    mode: NotRequired[TradeMode]
    """Which trades."""
    currency: NotRequired[str]
    """Which money."""
    concern_id: NotRequired[str]
    """One desk's book."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportPnlInput(TypedDict):
    group_by: NotRequired[Literal['strategy', 'tag', 'market', 'day', 'week', 'month']]
    """Adds items."""
    mode: NotRequired[TradeMode]
    """Which trades."""
    currency: NotRequired[str]
    """Which money."""
    concern_id: NotRequired[str]
    """One desk's book."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportPnlOutput(TypedDict):
    summary: str
    """The finding in one sentence."""
    realized: float
    """Profit or loss after fees."""
    unrealized: float | None
    """Of the open positions that have a mark; null if none has."""
    fees: float
    """Fees paid."""
    open_positions: int
    """Positions still open."""
    unmarked: int
    """Those of them with no mark."""
    closed_positions: int
    """Positions closed or settled. Those that win or lose as one, such as both sides of a market on a venue, count once, when the last has closed."""
    wins: int
    """Those that made money after fees."""
    losses: int
    """Those that lost money."""
    win_rate: float | None
    """wins over closed_positions."""
    profit_factor: float | None
    """What the wins made over what the losses lost; null with no loss."""
    return_on_cost: float | None
    """What the closed positions made over what their buys cost."""
    max_drawdown: float
    """The largest fall of cumulative realized from its running peak, which starts at 0."""
    equity_curve: list[EquityPoint]
    """Cumulative realized after each fill and settlement, thinned to 50 points that keep the drawdown's peak and trough."""
    items: list[PnlGroup]
    """With group_by: periods newest first, else by the size of realized."""
    profit: ProfitTest
    """Was it luck? Gamblers copy every trade, overlapping or not. With a period, those of the positions opened in it."""
    priced_assets: PricedAssetVerdict | None
    """Is there an edge in long and short trades? Null if there are none. For yes/no markets see report.edge."""
    late_positions: int
    """Positions opened when the outcome was already known. They are in the totals."""
    missed: int
    """MISSED entries, which are no part of P&L. report.opportunity judges them."""
    mode: TradeMode
    """actual: traded elsewhere."""
    currency: str
    """The currency of every amount."""
    elsewhere: list[Elsewhere]
    """What else matches the filter, and is left out: the ten largest groups."""
    total: int
    """How many items there are in all."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportRecallReceiptsInput(TypedDict):
    usage: NotRequired[NoteUsage]
    """Page through these lessons, not the recalls."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportRecallReceiptsOutput(TypedDict):
    summary: str
    """The counts in one sentence."""
    recalls: int
    """Recalls with a receipt."""
    cited_recalls: int
    """Those that a forecast or decision cites."""
    usage: ReportRecallReceiptsUsage
    """How many notes had each use."""
    with_recall: CitingScores
    """The forecasts that cite a recall."""
    without_recall: CitingScores
    """The forecasts that cite none."""
    lessons: list[LessonUse]
    """The most cited, most recalled and most important first: a few of each use, or a page of the one asked for."""
    items: list[RecallReceipt]
    """The recalls, newest first. Empty when usage is given."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportReconciliationMismatchesInput(TypedDict):
    status: NotRequired[MismatchStatus]
    """Which to list."""
    type: NotRequired[MismatchType]
    """Only this type."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportReconciliationMismatchesOutput(TypedDict):
    summary: str
    """The result in a sentence."""
    n: int
    """Mismatches that match, on all pages."""
    by_type: dict[str, int]
    """How many of each type."""
    reconciliation_id: str | None
    """The last run."""
    reconciled_at: str | None
    """When that was."""
    up_to_date: bool
    """There was a run, and no actual trade, receipt or account snapshot has come since."""
    items: list[MismatchItem]
    """The mismatches."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportRenderInput(TypedDict):
    dest: str
    """The file to write, ending in .html."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    public: NotRequired[bool]
    """For strangers: show only what export.track_record holds, with the head, the stamps and the command that checks them. It takes no filter."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ReportResolutionQualityInput(TypedDict):
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportResolutionQualityOutput(TypedDict):
    summary: str
    """The result in one sentence."""
    overdue: int
    """Markets past their deadline with no final outcome."""
    by_source: list[ReportResolutionQualityBySourceItem]
    """The same figures for the ten venues with the most markets."""
    items: list[TroubledResolution]
    """Markets that were contradicted, corrected, disputed or delayed, in that order."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""
    n: int
    """Markets with a resolution."""
    final: int
    """Those whose outcome is final."""
    void: int
    """Final, and cancelled or split."""
    venue_outcomes: int
    """Final, on the venue's word."""
    contradicted: int
    """Caller and venue have disagreed."""
    corrected: int
    """An outcome or payout replaced a different one."""
    disputed: int
    """Marked disputed at any time."""
    delayed: int
    """Final more than 7 days after the deadline."""
    early: int
    """Final before the deadline."""
    delay: Durations
    """From deadline to final outcome, leaving out the early ones."""
    recording_lag: Durations
    """From a stated resolved_at until the journal first heard of an outcome, where that was later."""


class ReportRiskInput(TypedDict):
    bankroll: NotRequired[float]
    """Your capital."""
    mode: NotRequired[TradeMode]
    """Which trades."""
    currency: NotRequired[str]
    """Which money."""
    concern_id: NotRequired[str]
    """One desk's book."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportRiskOutput(TypedDict):
    summary: str
    """The finding in one sentence."""
    open_positions: int
    """How many are open."""
    cost: float
    """What they cost."""
    worst_case: float | None
    """The loss if every market goes the worst way and no stop holds; null while a short is open."""
    at_risk: float
    """The loss if declared stops hold. A short with none counts at what it was sold for."""
    shorts: int
    """Open shorts, whose loss has no limit."""
    shorts_without_risk: int
    """Those that declared no risk."""
    bankroll: float | None
    """As given."""
    bankroll_share: float | None
    """at_risk over bankroll."""
    largest_share: float | None
    """The largest event's share of at_risk."""
    items: list[EventRisk]
    """By event, most at risk first."""
    mode: TradeMode
    """actual: traded elsewhere."""
    currency: str
    """The currency of every amount."""
    elsewhere: list[Elsewhere]
    """What else matches the filter, and is left out: the ten largest groups."""
    total: int
    """How many items there are in all."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportSourceQualityInput(TypedDict):
    stale_days: NotRequired[float]
    """Older evidence is stale."""
    check: NotRequired[str]
    """Only this key of counts."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportSourceQualityOutput(TypedDict):
    n: int
    """Forecasts and entries examined. An entry that has no source and needs none of its own is left out."""
    with_evidence: int
    """Those with a source that is not dated after them."""
    sources: int
    """Distinct sources behind them."""
    added_afterwards: int
    """Those sources that were attached after their record was frozen."""
    evidence_age: Durations
    """How old each record's newest dated source was at its time."""
    sites: list[SourceTally]
    """The ten sites with the most sources."""
    kinds: list[SourceTally]
    """The ten commonest kinds of source."""
    summary: str
    """The result in one sentence."""
    total: int
    """Findings of every check."""
    counts: dict[str, int]
    """Findings for each check that has any, the gravest first."""
    items: list[AuditFinding]
    """The newest finding of each check, then the next of each, and so on."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportStrategyHealthConcernsItem(TypedDict):
    name: StrategyConcern
    """Something to look into."""
    n: int
    """Strategies that have it."""
    why: str
    """What it means."""


class ReportStrategyHealthInput(TypedDict):
    window_days: NotRequired[int]
    """What counts as recent."""
    mode: NotRequired[TradeMode]
    """Of entries."""
    currency: NotRequired[str]
    """Of entries."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


ReportSwitchesItem = TypedDict('ReportSwitchesItem', {
    'bars': int,
    'open': bool,
    'chosen_pnl': float,
    'stay_pnl': float,
    'difference': float,
    'at': str,
    'from': StrategyName,
    'to': StrategyName,
    'source': Literal['supervisor', 'operator', 'runtime'],
    'decision_id': str | None,
    'confidence': float | None,
    'reason': str,})


class ReportSwitchesSummary(TypedDict):
    supervisor: SwitchTally
    """Switches by apply_control_decision."""
    operator: SwitchTally
    """Switches by switch_strategy."""
    runtime: SwitchTally
    """Execution fallbacks and event expiries."""


class ReportWorkQueueInput(TypedDict):
    kind: NotRequired[str]
    """Only this kind, a key of counts."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""
    limit: NotRequired[int]
    """Most items to return."""
    cursor: NotRequired[str]
    """The last page's next_cursor."""


class ReportWorkQueueOutput(TypedDict):
    total: int
    """All that is owed, of every kind."""
    counts: dict[str, int]
    """How many are owed, for each kind that has any."""
    items: list[QueueItem]
    """By the kind's urgency, then the longest owed first."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ResolutionAddInput(TypedDict):
    market_id: str
    """Market id or external_id."""
    outcome: str | float
    """yes, no, split (50-50), void (cancelled); or the side, option, number or date."""
    status: NotRequired[ResolutionStatus]
    """Only final is scored."""
    resolved_at: NotRequired[str]
    """When it became known, to the minute: later forecasts go unscored. Omit if unsure."""
    evidence: NotRequired[str]
    """What shows it."""
    crowd: NotRequired[float]
    """The community's forecast: a rival, never a price."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ResolutionInForce(TypedDict):
    resolution_id: str
    """The resolution in force."""
    outcome: str
    """yes or no; or the winning option, the number or the date. void: cancelled. split: a yes/no market settled 50-50."""
    status: ResolutionStatus
    """Only final is scored."""
    stated_by: StatedBy
    """On whose word it rests: typed by the caller, or fetched from the venue."""
    contradicts: str | None
    """The other party's resolution, when caller and venue disagree; else null."""
    known_at: str
    """The earlier of its stated time and the journal's first word of an outcome."""


class ResolutionRecord(TypedDict):
    market_id: NotRequired[str]
    outcome: NotRequired[str]
    status: NotRequired[ResolutionStatus]
    payout: NotRequired[float]
    resolved_at: NotRequired[str]
    evidence: NotRequired[str]
    corrects: NotRequired[str]
    provenance: NotRequired[Provenance]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['resolution']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    in_force: NotRequired[bool]


class ResolutionRecorded(TypedDict):
    market_id: str
    """The market."""
    outcome: str
    """yes or no; or the winning option, the number or the date. void: cancelled. split: a yes/no market settled 50-50."""
    status: ResolutionStatus
    """Only final is scored."""
    payout: NotRequired[str]
    """What one YES share pays in a split, if not 0.5."""
    resolved_at: NotRequired[str]
    """When the outcome is said to have become known."""
    evidence: NotRequired[str]
    """What shows the outcome."""
    corrects: NotRequired[str]
    """The resolution that it replaces."""
    provenance: NotRequired[Provenance]
    """Where a fetched value came from."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class ResumeStrategyInput(TypedDict):
    reason: str
    """Why, in your own words; not blank. Frozen in the journal."""
    decision_id: NotRequired[str]
    """Unique in the journal. A new one is made unless given."""
    confidence: NotRequired[float]
    """From 0 to 1."""
    dry_run: NotRequired[bool]
    """Return the result and record nothing. The same as _dry_run."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    expected_active_strategy_id: NotRequired[StrategyName]
    """Reject the decision unless this strategy is still active."""
    override: NotRequired[bool]
    """In an emergency, pass the minimum hold and hysteresis. Needs high confidence and is rationed."""
    requested_at: NotRequired[str]
    """Your own time. Stored, and read by no rule."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ResumeStrategyOutput(TypedDict):
    id: str | None
    """Its record, for record.get. Null for a dry run inside a replay."""
    decision_id: str
    """The decision's own id."""
    concern_id: str
    """The desk's id."""
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure']
    """What was asked."""
    source: Literal['supervisor', 'operator', 'runtime']
    """Who decided."""
    status: Literal['applied', 'noop', 'rejected', 'pending']
    """pending: it waits for a human. noop: nothing needed changing."""
    reason_code: Literal['OK', 'OVERRIDE', 'STALE_STATE', 'NO_CHANGE', 'LOW_CONFIDENCE', 'EXECUTION_DEGRADED', 'OVERRIDE_LOW_CONFIDENCE', 'OVERRIDE_LIMIT', 'MIN_HOLD', 'HYSTERESIS', 'AWAITING_APPROVAL', 'HUMAN_REJECTED', 'APPROVAL_EXPIRED', 'SUPERSEDED', 'EXECUTION_FALLBACK', 'EVENT_EXPIRED', 'RECONCILED', 'HALTED', 'STALE_FEED', 'STRATEGY_DISABLED', 'MAX_LOSS', 'MAX_DRAWDOWN']
    """Why it has this status."""
    message: str
    """The result in a sentence, with what would cure a rejection."""
    decided_at: str
    """Desk time of this result."""
    entry_ids: list[str]
    """Journal entries that it caused."""
    before: DeskStance
    """The desk before."""
    after: DeskStance
    """The desk after."""
    checks: list[ControlCheck]
    """The eight checks, in order, led by halt, feed or enabled where that fails. The first failure gives the reason code."""
    retry_at: str | None
    """When waiting alone would cure the rejection; else null."""
    required_confidence: float | None
    """The least that passes the confidence and hysteresis checks now. Null unless the decision is risky."""
    dry_run: bool
    """Nothing was recorded."""
    replayed: bool
    """This decision_id was seen before; this is its latest result."""
    differences: NotRequired[list[str]]
    """From reconcile_state: what differed from the log and was repaired."""


class RetractionRecord(TypedDict):
    import_id: NotRequired[str]
    reason: NotRequired[str]
    events: NotRequired[int]
    records: NotRequired[dict[str, int]]
    id: str
    kind: Literal['retraction']
    timestamp: str
    recorded_at: str
    actor_id: str
    origin: Origin
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class ReviewBundleInput(TypedDict):
    sections: NotRequired[list[ReviewSection]]
    """Default all."""
    limit: NotRequired[int]
    """Most cases a section."""
    max_chars: NotRequired[int]
    """Size budget."""
    mode: NotRequired[TradeMode]
    """Of entries."""
    currency: NotRequired[str]
    """Of entries."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Answer as of this time."""


class ReviewBundleSectionsItem(TypedDict):
    section: ReviewSection
    """miss, best_call: forecasts. The rest: entries."""
    total: int
    """Records that belong in it."""
    shown: int
    """Those in items."""
    next_ids: list[str]
    """The next few, for record.get."""


class ReviewCase(TypedDict):
    section: ReviewSection
    """miss, best_call: forecasts. The rest: entries."""
    id: str
    """The record, as a target for memory.reflect."""
    gain: NotRequired[float]
    """A forecast's Brier gain over the price, or over 0.5 with none."""
    pnl: NotRequired[float]
    """A position's result after fees."""
    broken_rules: NotRequired[list[str]]
    """The rules that the journal found broken or the caller overrode."""
    record: dict[str, Any]
    """As frozen, with its outcome."""
    resolution_rule: str | None
    """What decides the market."""
    resolution_evidence: str | None
    """What was given with its resolution."""
    related: list[ReviewCaseRelatedItem]
    """Oldest first: the entries that led to it and its forecast, and the last 10 revisions, trades on it, or entries on its position."""
    sources: list[ShownSource]
    """Evidence cited by or filed under any of these or their market. Some may be later than the record."""
    recalled: list[Lesson]
    """The notes in the recall that it cited."""
    lessons: list[Lesson]
    """Current notes about any of these or their market."""
    shortened: NotRequired[bool]
    """Long values were cut to fit. A larger max_chars has them whole."""


class RiskCheckRecordRulesItem(TypedDict):
    rule: RiskRule
    value: NotRequired[float]
    limit: float
    hard: bool
    result: RuleResult
    note: NotRequired[str]


class RiskCheckRulesItem(TypedDict):
    rule: RiskRule
    """A limit's name."""
    value: float | None
    """What was measured; null if it could not be."""
    limit: float
    """The policy's limit."""
    hard: bool
    """It cannot be waived."""
    result: RuleResult
    """missing and stale mean that the journal cannot tell, which is no pass."""
    note: str | None
    """Why, where the figures do not say."""


class RiskCheckedRulesItem(TypedDict):
    rule: RiskRule
    """A limit's name."""
    value: NotRequired[str]
    """What was measured. Absent if it could not be."""
    limit: str
    """The policy's limit."""
    hard: bool
    """It cannot be waived."""
    result: RuleResult
    """missing and stale mean that the journal cannot tell, which is no pass."""
    note: NotRequired[str]
    """Why, where the figures do not say."""


class RiskPolicyAdded(TypedDict):
    currency: str
    """A currency code, such as USD."""
    version: int
    """Counted from 1 for each currency."""
    limits: RiskPolicyAddedLimits
    """The limits that are set."""
    hard: list[RiskRule]
    """The limits that cannot be waived."""
    check_valid_seconds: int
    """How long a passing check covers a trade."""
    loosened: list[RiskRule]
    """The limits that this version raised, dropped or made waivable."""
    reason: NotRequired[str]
    """Why."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class RiskPolicyRecord(TypedDict):
    currency: NotRequired[str]
    version: NotRequired[int]
    limits: NotRequired[RiskPolicyRecordLimits]
    hard: NotRequired[list[RiskRule]]
    check_valid_seconds: NotRequired[int]
    loosened: NotRequired[list[RiskRule]]
    reason: NotRequired[str]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['risk_policy']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    in_force: NotRequired[bool]


class RiskPolicyVersionAddInput(TypedDict):
    limits: RiskPolicyVersionAddInputLimits
    """At least one limit. A value equal to its limit passes."""
    hard: NotRequired[list[RiskRule]]
    """The limits that nobody can waive."""
    currency: NotRequired[str]
    """Of the limits and the markets they cover."""
    check_valid_seconds: NotRequired[int]
    """How long a passing check covers a trade."""
    reason: NotRequired[str]
    """Why."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class RiskPolicyVersionAddOutput(TypedDict):
    id: str
    """The version's id."""
    currency: str
    """A currency code, such as USD."""
    version: int
    """Counted from 1 for each currency."""
    created: bool
    """False if these limits were already in force."""
    loosened: list[RiskRule]
    """The limits that this call raised, dropped or made waivable."""


class RiskState(TypedDict):
    risk_mode: Literal['conservative', 'normal', 'aggressive'] | None
    """Null without a book."""
    held: float | None
    """Signed share of full size in force."""
    quantity: float | None
    """Signed position. Negative is short, or NO."""
    equity: float | None
    """Cash plus position at the last close, from 0, net of fees."""
    working_order: RiskStateWorkingOrder | None
    """The order that the next bar will try."""
    open_proposal: RiskStateOpenProposal | None
    """A trade that waits for approval.decide."""
    overrides_left: int
    """The desk's unused overrides."""
    missed_suppressed: int
    """The desk's untaken signals that got no entry."""
    settlement: float | None
    """The final price, once the desk is settled."""


class RiskWaiverRecord(TypedDict):
    check_id: NotRequired[str]
    intent_id: NotRequired[str]
    market_id: NotRequired[str]
    rules: NotRequired[list[RiskRule]]
    reason: NotRequired[str]
    expires_at: NotRequired[str]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['risk_waiver']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class RuleGroup(TypedDict):
    count: int
    """Trades, made or not."""
    real: RuleResults | None
    """The closed positions among them; null if none."""
    hypothetical: RuleResults | None
    """Those not made that have a result; null if none."""


class SavedLot(TypedDict):
    entry_id: NotRequired[str]
    """Its observation."""
    opened_at: str
    """When it filled."""
    qty: str
    """Signed quantity still open."""
    cash: str
    """Cash so far, net of fees."""
    fills: list[SavedLotFillsItem]
    """Its fills."""


class SavedOrderGrounds(TypedDict):
    strategy_id: StrategyName
    """Whose order it is."""
    reasoning: str
    """The explanation at the time."""
    evidence: dict[str, Any]
    """The evidence at the time."""
    scores: dict[str, float | None]
    """The scores at the time."""


class SavedRequest(TypedDict):
    decision_id: NotRequired[str]
    """Absent for the runtime's own switch."""
    source: Literal['supervisor', 'operator', 'runtime']
    """Who decided."""
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure']
    """What was asked."""
    reason: str
    """As stated."""
    confidence: NotRequired[float]
    """As stated."""
    target_strategy_id: NotRequired[StrategyName]
    """The strategy asked for."""
    risk_mode: NotRequired[RiskMode]
    """Full size times 0.5, 1 or 1.5."""
    mode: NotRequired[Literal['standard', 'taper', 'flatten', 'strict', 'deep', 'wide', 'confirmed', 'follow', 'fade']]
    """A strategy's mode."""
    expected_active_strategy_id: NotRequired[StrategyName]
    """What the sender took to be active."""
    override: bool
    """An override was asked for."""


class SavedResult(TypedDict):
    status: Literal['applied', 'noop', 'rejected', 'pending']
    """pending: it waits for a human. noop: nothing needed changing."""
    reason_code: Literal['OK', 'OVERRIDE', 'STALE_STATE', 'NO_CHANGE', 'LOW_CONFIDENCE', 'EXECUTION_DEGRADED', 'OVERRIDE_LOW_CONFIDENCE', 'OVERRIDE_LIMIT', 'MIN_HOLD', 'HYSTERESIS', 'AWAITING_APPROVAL', 'HUMAN_REJECTED', 'APPROVAL_EXPIRED', 'SUPERSEDED', 'EXECUTION_FALLBACK', 'EVENT_EXPIRED', 'RECONCILED', 'HALTED', 'STALE_FEED', 'STRATEGY_DISABLED', 'MAX_LOSS', 'MAX_DRAWDOWN']
    """Why it has this status."""
    message: str
    """The result in a sentence, with what would cure a rejection."""
    decided_at: str
    """Desk time of this result."""
    entry_ids: list[str]
    """Journal entries that it caused."""
    before: DeskStance
    """The desk before."""
    after: DeskStance
    """The desk after."""
    checks: list[ControlCheck]
    """The checks, in order. The first failure gives the reason code."""
    retry_at: NotRequired[str]
    """When waiting alone would cure the rejection."""
    required_confidence: NotRequired[float]
    """The least that would have passed."""
    differences: NotRequired[list[str]]
    """What a reconciliation repaired."""


class SavedSwitch(TypedDict):
    at: str
    """Desk time."""
    from_id: StrategyName
    """The strategy left."""
    to_id: StrategyName
    """The strategy entered."""
    source: Literal['supervisor', 'operator', 'runtime']
    """Who decided."""
    decision_id: NotRequired[str]
    """The decision behind it."""
    confidence: NotRequired[float]
    """As stated."""
    reason: str
    """As stated."""
    features: DeskFeatures
    """The market as measured on the last 21 bars."""


class SetRiskModeInput(TypedDict):
    risk_mode: RiskMode
    """Full size times 0.5, 1 or 1.5."""
    reason: str
    """Why, in your own words; not blank. Frozen in the journal."""
    decision_id: NotRequired[str]
    """Unique in the journal. A new one is made unless given."""
    confidence: NotRequired[float]
    """From 0 to 1."""
    dry_run: NotRequired[bool]
    """Return the result and record nothing. The same as _dry_run."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    expected_active_strategy_id: NotRequired[StrategyName]
    """Reject the decision unless this strategy is still active."""
    override: NotRequired[bool]
    """In an emergency, pass the minimum hold and hysteresis. Needs high confidence and is rationed."""
    requested_at: NotRequired[str]
    """Your own time. Stored, and read by no rule."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class SetRiskModeOutput(TypedDict):
    id: str | None
    """Its record, for record.get. Null for a dry run inside a replay."""
    decision_id: str
    """The decision's own id."""
    concern_id: str
    """The desk's id."""
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure']
    """What was asked."""
    source: Literal['supervisor', 'operator', 'runtime']
    """Who decided."""
    status: Literal['applied', 'noop', 'rejected', 'pending']
    """pending: it waits for a human. noop: nothing needed changing."""
    reason_code: Literal['OK', 'OVERRIDE', 'STALE_STATE', 'NO_CHANGE', 'LOW_CONFIDENCE', 'EXECUTION_DEGRADED', 'OVERRIDE_LOW_CONFIDENCE', 'OVERRIDE_LIMIT', 'MIN_HOLD', 'HYSTERESIS', 'AWAITING_APPROVAL', 'HUMAN_REJECTED', 'APPROVAL_EXPIRED', 'SUPERSEDED', 'EXECUTION_FALLBACK', 'EVENT_EXPIRED', 'RECONCILED', 'HALTED', 'STALE_FEED', 'STRATEGY_DISABLED', 'MAX_LOSS', 'MAX_DRAWDOWN']
    """Why it has this status."""
    message: str
    """The result in a sentence, with what would cure a rejection."""
    decided_at: str
    """Desk time of this result."""
    entry_ids: list[str]
    """Journal entries that it caused."""
    before: DeskStance
    """The desk before."""
    after: DeskStance
    """The desk after."""
    checks: list[ControlCheck]
    """The eight checks, in order, led by halt, feed or enabled where that fails. The first failure gives the reason code."""
    retry_at: str | None
    """When waiting alone would cure the rejection; else null."""
    required_confidence: float | None
    """The least that passes the confidence and hysteresis checks now. Null unless the decision is risky."""
    dry_run: bool
    """Nothing was recorded."""
    replayed: bool
    """This decision_id was seen before; this is its latest result."""
    differences: NotRequired[list[str]]
    """From reconcile_state: what differed from the log and was repaired."""


class SettledPosition(TypedDict):
    id: str
    """The position."""
    side: Side
    """long, short: priced assets."""
    mode: TradeMode
    """actual: traded elsewhere."""
    currency: str
    """A currency code, such as USD."""
    quantity: float
    """The shares held until the end."""
    payout: float | None
    """What each paid; null for a void, which returns their cost."""
    realized: float
    """The whole position's profit or loss, after fees."""


class SeveralForecasters(TypedDict):
    n: int
    """Forecasters: each is an actor, a model and a variant."""
    items: NotRequired[list[ForecasterCount]]
    """The busiest, ten at most. Their labels, as a filter, give one's own figures. Absent from report.bootstrap and report.compare."""
    call: SuggestedCall
    """The call that gives each one's figures."""


class SnapshotAddInput(TypedDict):
    market_id: str
    """Market id or external_id."""
    price: NotRequired[float]
    """Last price."""
    bid: NotRequired[float]
    """Best bid."""
    ask: NotRequired[float]
    """Best ask."""
    book: NotRequired[SnapshotAddInputBook]
    """Order book."""
    volume: NotRequired[float]
    """Volume traded."""
    liquidity: NotRequired[float]
    """Liquidity on offer."""
    indicators: NotRequired[dict[str, Any]]
    """Your own measures."""
    captured_at: NotRequired[str]
    """Default: now."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class SnapshotRecord(TypedDict):
    market_id: NotRequired[str]
    captured_at: NotRequired[str]
    price: NotRequired[float]
    bid: NotRequired[float]
    ask: NotRequired[float]
    book: NotRequired[ShownStoredBook]
    prices: NotRequired[dict[str, float]]
    volume: NotRequired[float]
    liquidity: NotRequired[float]
    indicators: NotRequired[dict[str, Any]]
    provenance: NotRequired[Provenance]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['snapshot']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class SnapshotRecorded(TypedDict):
    market_id: str
    """The market."""
    captured_at: NotRequired[str]
    """When the prices held, if that is not the record's own time."""
    price: NotRequired[str]
    """The last or displayed price."""
    bid: NotRequired[str]
    """The best bid."""
    ask: NotRequired[str]
    """The best ask."""
    book: NotRequired[StoredBook]
    """The order book as [price, quantity] pairs, best first."""
    prices: NotRequired[dict[str, float]]
    """On a choice question, the price of each option."""
    volume: NotRequired[str]
    """The volume traded."""
    liquidity: NotRequired[str]
    """The liquidity on offer."""
    indicators: NotRequired[dict[str, Any]]
    """The caller's own measures."""
    provenance: NotRequired[Provenance]
    """Where a fetched value came from."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class SourceRecord(TypedDict):
    title: NotRequired[str]
    url: NotRequired[str]
    source_kind: NotRequired[str]
    excerpt: NotRequired[str]
    published_at: NotRequired[str]
    stance: NotRequired[Literal['supports', 'contradicts', 'neutral']]
    target: NotRequired[str]
    market_id: NotRequired[str]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['source']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    cited_by: NotRequired[list[str]]


class StatementStanding(TypedDict):
    kind: Literal['polymarket', 'kalshi_activity', 'kalshi_transactions']
    """Which download it is."""
    realized: float
    """Profit or loss after fees."""
    fees: float | None
    """Fees paid; null where the statement does not show them."""
    wins: int
    """Markets with nothing open that made money."""
    losses: int
    """Those that lost money."""
    open_positions: int
    """Positions still open. On Polymarket they may be unclaimed losers."""
    open_cost: float
    """What those cost."""
    net_cash: float
    """Sales and payouts, less buys and fees."""
    open: list[OpenOnStatement]
    """The 20 open positions that cost most. report.exposure has all."""


class StrategyCreated(TypedDict):
    slug: str
    """Its lasting name."""
    name: NotRequired[str]
    """A readable name."""
    hypothesis: NotRequired[str]
    """Why it should work."""
    status: StrategyStatus
    """Starts as active."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class StrategyForecasts(TypedDict):
    drift: Drift
    """The Brier gain of resolved units, by when they fell due."""
    verdict: EdgeVerdict
    """undecided does not mean no edge. A verdict can lapse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The market's Brier score less the agent's, per unit: above 0 beat the price. A missing market counts as 0. Null with no units."""
    e_value: float
    """Evidence of an edge: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse than the market."""
    information: InformationTest
    """Did the agent know something that the price did not?"""
    worst_gain: float | None
    """Mean gain of the due units, with missing markets at their worst."""
    counted: int
    """Forecasts that are due and resolved YES or NO."""
    missing: int
    """Due with no final resolution, and held at the worst case."""
    not_due: int
    """Still to count."""
    imported: int
    """Forecasts behind the result whose time is self-reported."""
    confirmed: bool
    """It holds even if open events share a cause, or losers were hidden. The test passes now, and its guard has passed."""
    verified: bool
    """Confirmed on a venue's own prices and outcomes alone. A price may be at most 10 minutes old."""
    guard: GuardState
    """The same bets, by gamblers who must wait for each outcome to be paid."""


class StrategyHistoryItem(TypedDict):
    version: int
    """Counted from 1."""
    timestamp: str
    """When it came into force."""
    name: NotRequired[str]
    """A readable name."""
    hypothesis: NotRequired[str]
    """Why it should work."""
    status: NotRequired[StrategyStatus]
    """Starts as active."""


class StrategyRecordHistoryItem(TypedDict):
    version: int
    timestamp: str
    name: NotRequired[str]
    hypothesis: NotRequired[str]
    status: NotRequired[StrategyStatus]


class StrategyTrades(TypedDict):
    drift: Drift
    """The P&L of real positions, by when they closed."""
    n: int
    """Trades with a result, real or hypothetical."""
    verdict: TradeVerdict
    """Of the real trades. undecided does not mean no edge."""
    real: TradeTally
    """Closed positions."""
    hypothetical: TradeTally
    """Entries that moved no position, at their own quantity or else 1. Never part of P&L."""
    unsized_returns: NotRequired[UnsizedOpportunity | None]
    """The hypothetical entries with no quantity, in percent of their price, which compares across assets. Null if none."""
    test: SliceReturns
    """The test behind the verdict, in R: net P&L over risk."""
    entries: int
    """All its entries, including those whose result another carries."""
    no_result: int
    """Trades that are open, unresolved, or have no side or price."""
    missed: int
    """MISSED entries. They are in the figures only by entry_type."""


class SwitchStrategyOutput(TypedDict):
    id: str | None
    """Its record, for record.get. Null for a dry run inside a replay."""
    decision_id: str
    """The decision's own id."""
    concern_id: str
    """The desk's id."""
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure']
    """What was asked."""
    source: Literal['supervisor', 'operator', 'runtime']
    """Who decided."""
    status: Literal['applied', 'noop', 'rejected', 'pending']
    """pending: it waits for a human. noop: nothing needed changing."""
    reason_code: Literal['OK', 'OVERRIDE', 'STALE_STATE', 'NO_CHANGE', 'LOW_CONFIDENCE', 'EXECUTION_DEGRADED', 'OVERRIDE_LOW_CONFIDENCE', 'OVERRIDE_LIMIT', 'MIN_HOLD', 'HYSTERESIS', 'AWAITING_APPROVAL', 'HUMAN_REJECTED', 'APPROVAL_EXPIRED', 'SUPERSEDED', 'EXECUTION_FALLBACK', 'EVENT_EXPIRED', 'RECONCILED', 'HALTED', 'STALE_FEED', 'STRATEGY_DISABLED', 'MAX_LOSS', 'MAX_DRAWDOWN']
    """Why it has this status."""
    message: str
    """The result in a sentence, with what would cure a rejection."""
    decided_at: str
    """Desk time of this result."""
    entry_ids: list[str]
    """Journal entries that it caused."""
    before: DeskStance
    """The desk before."""
    after: DeskStance
    """The desk after."""
    checks: list[ControlCheck]
    """The eight checks, in order, led by halt, feed or enabled where that fails. The first failure gives the reason code."""
    retry_at: str | None
    """When waiting alone would cure the rejection; else null."""
    required_confidence: float | None
    """The least that passes the confidence and hysteresis checks now. Null unless the decision is risky."""
    dry_run: bool
    """Nothing was recorded."""
    replayed: bool
    """This decision_id was seen before; this is its latest result."""
    differences: NotRequired[list[str]]
    """From reconcile_state: what differed from the log and was repaired."""


class TrackRecordCalibration(TypedDict):
    summary: str
    """The result in one sentence."""
    which: Literal['first', 'last', 'all']
    """Which forecasts of each market were scored."""
    choice: NotRequired[ChoiceCalibration]
    """Forecasts of choice questions, if there are any."""
    numeric: NotRequired[NumericCalibration]
    """Forecasts of numbers and dates, if there are any."""
    baseline_score: NotRequired[float | None]
    """Metaculus's mean spot baseline score: 0 for always saying 0.5, and higher is better."""
    market_brier: float | None
    """Brier score of the frozen prices, over the forecasts that have one."""
    priced_brier: float | None
    """The agent's Brier score over those same forecasts."""
    skill_vs_market: float | None
    """1 - priced_brier / market_brier: above 0 beat the market. Null with no prices or a perfect market."""
    skill_vs_base_rate: float | None
    """1 - brier / unc: above 0 beat always saying the base rate. Null when all outcomes are alike."""
    base_rate: float | None
    """The share that resolved YES."""
    intercept: float | None
    """Of the logistic fit of outcomes on log odds; 0 is ideal. Null unless YES and NO forecasts overlap."""
    slope: float | None
    """Of that fit; 1 is ideal, and below 1 the probabilities were too extreme."""
    spiegelhalter_z: float | None
    """A test of calibration: beyond 2 either way is unlikely by chance. Null when every probability is 0, 0.5 or 1."""
    auc: float | None
    """The share of YES and NO pairs ranked rightly. Null when all outcomes are alike."""
    sharpness: float | None
    """Variance of the probabilities."""
    clipped: int
    """Probabilities moved to 0.000001 from 0 or 1, for the log score and the fit only."""
    market: CalibrationMeasures
    """The same measures for the frozen prices."""
    markets: int
    """Distinct markets among the n forecasts."""
    resolved_early: int
    """Scored forecasts whose deadline is still to come. These lean to YES."""
    corrected: int
    """Scored markets whose outcome replaced a different one."""
    forecasters: NotRequired[SeveralForecasters]
    """Whose forecasts the figures mix. Only with the label several_forecasters."""
    excluded: TrackRecordCalibrationExcluded
    """Forecasts that were not scored, by reason."""
    n: int
    """Forecasts scored."""
    brier: float | None
    """Mean of (probability - outcome) squared: 0 is perfect, and always saying 0.5 scores 0.25."""
    log_score: float | None
    """Mean negative log of the probability given to what happened; lower is better."""
    ece: float | None
    """Mean gap between probability and YES rate over the bins. Above 0 by chance even when calibrated."""
    corp: Corp
    """brier = mcb - dsc + unc."""
    bins: list[CalibrationBin]
    """Ten equal bins of probability, lower edge included; empty ones are omitted."""
    curve: list[CurveBlock]
    """The reliability curve: the best rising fit of YES rate to probability."""
    curve_blocks: int
    """Steps in the full curve. Beyond max_blocks, neighbours are merged."""
    imported: int
    """Forecasts behind the result whose time is self-reported."""
    labels: list[Literal['imported', 'several_forecasters']]
    """imported, when any figure includes such a forecast. several_forecasters, when the figures mix actors, models or variants."""


class TrackRecordEdge(TypedDict):
    summary: str
    """The verdict in one sentence."""
    information: TrackRecordEdgeInformation
    """Did the agent know something that the price did not? It bets each yes/no forecast at its frozen book, with the venue's fee."""
    line: TrackRecordEdgeLine
    """An early signal, which needs no outcome. It sells the same bet at the first snapshot 24 hours later, and has no guard."""
    resolved_gain: float | None
    """Mean Brier gain over the price on all that has resolved. It takes each market's first forecast with a price, due or not."""
    resolved: int
    """Forecasts behind resolved_gain."""
    worst_gain: float | None
    """Mean gain of the due units, with missing markets at their worst."""
    score: PlainScore | None
    """The plain score, which needs no price. Null until a yes/no forecast resolves."""
    other_scores: NotRequired[dict[str, KindScore]]
    """The plain score on choice and on numeric questions, once any has resolved. report.calibration has more."""
    forecasters: NotRequired[SeveralForecasters]
    """Whose forecasts the figures mix. Only with the label several_forecasters."""
    counted: int
    """Forecasts that are due and resolved YES or NO."""
    missing: int
    """Forecasts that are due with no final resolution. They stay in their units, at the worst case."""
    corrected: int
    """Counted or missing markets whose outcome replaced a different one."""
    excluded: EdgeExcluded
    """Forecasts that the verdict leaves out, by the first reason that fits."""
    next_due_at: str | None
    """When the next unit falls due, or null."""
    more_units: TrackRecordEdgeMoreUnits
    """While undecided: roughly how many more units would prove the agent's own claim. Null with no units, a verdict, or beyond 1,000,000."""
    provisional: TrackRecordEdgeProvisional
    """The same test on every resolved first forecast with a price, due or not, ignoring missing markets. It has no verdict and no guarantee."""
    rests_on: TrackRecordEdgeRestsOn
    """On whose word the verdict rests: fetched from a venue, or typed or imported by the caller."""
    price_age: TrackRecordEdgePriceAge
    """How old the prices were when the forecasts were made. An old price flatters the forecaster."""
    missing_markets: list[TrackRecordEdgeMissingMarketsItem]
    """The longest overdue of the missing markets: 10 unless limit is given."""
    limits: list[str]
    """What the verdict cannot show."""
    verdict: EdgeVerdict
    """undecided does not mean no edge. A verdict can lapse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The market's Brier score less the agent's, per unit: above 0 beat the price. A missing market counts as 0. Null with no units."""
    e_value: float
    """Evidence of an edge: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse than the market."""
    confirmed: bool
    """It holds even if open events share a cause, or losers were hidden. The test passes now, and its guard has passed."""
    verified: bool
    """Confirmed on a venue's own prices and outcomes alone. A price may be at most 10 minutes old."""
    guard: GuardState
    """The same bets, by gamblers who must wait for each outcome to be paid."""
    imported: int
    """Forecasts behind the result whose time is self-reported."""
    labels: list[Literal['imported', 'several_forecasters']]
    """imported, when any figure includes such a forecast. several_forecasters, when the figures mix actors, models or variants."""


class ViewCurrentStrategy(TypedDict):
    status: Literal['active', 'paused', 'shadow', 'inactive', 'disabled']
    """shadow: it runs on a book of its own. On a settled desk all are inactive."""
    concern_id: str
    """The desk's id."""
    strategy_id: StrategyName
    """The strategy reported on."""
    mode: str
    """The strategy's mode on this desk."""
    as_of: str
    """Desk time."""
    clock: Literal['journal', 'bar']
    """journal: live, on the journal's clock. bar: a replay, where time is the latest bar's ts."""
    active_since: str | None
    """Null unless it is the active strategy."""
    hold_until: str | None
    """When the minimum hold ends; null if none is running."""
    expires_at: str | None
    """When event_driven gives way to idle."""
    timers: NotRequired[DeskTimers]
    """The timers that follow the bars, in seconds as they are in force now."""
    config: NotRequired[DeskSettings]
    """Limits and costs. A figure in bps is of 1 on a probability desk (100 bps is a cent), else of the price."""
    render_state: RenderState
    """What the strategy last saw."""
    risk_state: RiskState
    """Its book: the desk's own if it is active, else its shadow book. All simulated."""
    halted: NotRequired[bool]
    """It takes on no risk until an operator lifts the halt."""
    halt: NotRequired[DeskHalt]
    """Absent unless it is halted."""
    last_bar_at: NotRequired[str | None]
    """The last bar's ts; null before the first."""
    stale: NotRequired[bool]
    """The desk is live and that bar is older than stale_after_s, so risky decisions are rejected."""
    proposals_lapsed: NotRequired[int]
    """Proposed trades that expired with no answer."""


class ViewExecutionState(TypedDict):
    execution_state: DeskExecution
    """Execution quality over the recent samples."""
    last_error: LastError | None
    """The strategy's last failure."""


class ViewRecentChanges(TypedDict):
    recent_changes: RecentChanges
    """The desk's applied changes, degradations and recoveries."""


class ViewWhyActive(TypedDict):
    last_transition: LastTransition | None
    """The latest switch to or from it."""
    habitat: Habitat
    """The market now, as it suits the strategy."""
    confidence: float | None
    """The fit, from 0 to 1. Null for a safe strategy, under 21 bars and on a stale feed."""
    uncertainty: float
    """The share of the four features that are unknown."""


class AccountSnapshotImportInput(TypedDict):
    account: NotRequired[str]
    """Your name for the account at the venue."""
    currency: NotRequired[str]
    """Of the balance and the markets."""
    captured_at: NotRequired[str]
    """When it held. Required, unless the file has it."""
    balance: NotRequired[float]
    """Cash, with any that open orders reserve."""
    transfers: NotRequired[float]
    """Deposits less withdrawals since the snapshot before."""
    positions: NotRequired[list[GivenPosition]]
    """All that it held; [] for nothing."""
    replace: NotRequired[bool]
    """Correct an earlier snapshot of the same time."""
    path: NotRequired[str]
    """A CSV or JSONL file to read instead."""
    columns: NotRequired[dict[str, str | int | dict[str, Any] | list[str | int]]]
    """Our name for a column, then the file's header, a.dotted.path, position from 1, or a list of those: {"probability": "p"}."""
    values: NotRequired[dict[str, dict[str, str | float | bool]]]
    """Renames cells, by our column: {"outcome": {"-1": "void"}}."""
    where: NotRequired[dict[str, list[str | float | bool | None]]]
    """Keeps rows with one of these cells, by the file's column: {"kind": ["binary"]}."""
    units: NotRequired[dict[str, Literal['cents', 'percent', 'dollars', 'fraction', 'negative']]]
    """By our column: {"price": "cents"}."""
    timezone: NotRequired[str]
    """IANA name, for times with no zone. Default UTC."""
    join: NotRequired[TableJoin]
    """A second table whose columns each row gains."""
    defaults: NotRequired[dict[str, str]]
    """Text to read where a column is missing or empty, by our name: {"mode": "actual"}."""
    encoding: NotRequired[str]
    """Default utf-8. Excel writes cp1252 for CSV and utf-16 for Unicode text."""
    decimal: NotRequired[Literal['point', 'comma']]
    """The decimal mark, where the file leaves 2.000 open."""
    date_order: NotRequired[Literal['dmy', 'mdy', 'ymd']]
    """The order of day, month and year, where the file leaves 03/02/2027 open."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class AccountSnapshotImported(TypedDict):
    account: str
    """Your name for the account at the venue."""
    currency: str
    """A currency code, such as USD."""
    captured_at: str
    """When it held."""
    balance: NotRequired[str]
    """Cash."""
    transfers: NotRequired[str]
    """Deposits less withdrawals since the snapshot before."""
    positions: NotRequired[list[AccountSnapshotImportedPositionsItem]]
    """All that it held. Absent if that was not stated."""
    replaces: NotRequired[str]
    """The snapshot of the same time that it completes or corrects."""
    stated_by: StatedBy
    """Always caller: the journal did not see it at the venue."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class AccountSnapshotRecord(TypedDict):
    account: NotRequired[str]
    currency: NotRequired[str]
    captured_at: NotRequired[str]
    balance: NotRequired[float]
    transfers: NotRequired[float]
    positions: NotRequired[list[AccountSnapshotRecordPositionsItem]]
    replaces: NotRequired[str]
    stated_by: NotRequired[StatedBy]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['account_snapshot']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class AnchorRecord(TypedDict):
    market_id: NotRequired[str]
    forecast_id: NotRequired[str]
    snapshot_id: NotRequired[str]
    market_price: NotRequired[float]
    price_at: NotRequired[str]
    price_stated_by: NotRequired[StatedBy]
    corrects: NotRequired[str]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['anchor']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class AnyRecord(TypedDict):
    id: str
    """A record's id, such as fc_412."""
    kind: str
    """The kind of record."""
    timestamp: str
    """When it happened: the journal's time for a live record, else the stated time."""
    recorded_at: str
    """When the journal wrote it down."""
    actor_id: str
    """Who recorded it."""
    origin: Origin
    """live: timed by the journal. imported, replay: the time is self-reported."""
    lessons: NotRequired[list[Lesson]]
    """In record.get: the five most important current notes about it. A market has those about its records too."""
    lesson_count: NotRequired[int]
    """How many such notes there are. memory.recall with this record as context gives more."""
    links: NotRequired[list[Link]]
    """In record.get: the last 20 links from or to it."""
    link_count: NotRequired[int]
    """How many links it has."""
    shortened: NotRequired[bool]
    """Long values were cut to fit a list. record.get has them whole."""


class ApplyControlDecisionOutput(TypedDict):
    id: str | None
    """Its record, for record.get. Null for a dry run inside a replay."""
    decision_id: str
    """The decision's own id."""
    concern_id: str
    """The desk's id."""
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure']
    """What was asked."""
    source: Literal['supervisor', 'operator', 'runtime']
    """Who decided."""
    status: Literal['applied', 'noop', 'rejected', 'pending']
    """pending: it waits for a human. noop: nothing needed changing."""
    reason_code: Literal['OK', 'OVERRIDE', 'STALE_STATE', 'NO_CHANGE', 'LOW_CONFIDENCE', 'EXECUTION_DEGRADED', 'OVERRIDE_LOW_CONFIDENCE', 'OVERRIDE_LIMIT', 'MIN_HOLD', 'HYSTERESIS', 'AWAITING_APPROVAL', 'HUMAN_REJECTED', 'APPROVAL_EXPIRED', 'SUPERSEDED', 'EXECUTION_FALLBACK', 'EVENT_EXPIRED', 'RECONCILED', 'HALTED', 'STALE_FEED', 'STRATEGY_DISABLED', 'MAX_LOSS', 'MAX_DRAWDOWN']
    """Why it has this status."""
    message: str
    """The result in a sentence, with what would cure a rejection."""
    decided_at: str
    """Desk time of this result."""
    entry_ids: list[str]
    """Journal entries that it caused."""
    before: DeskStance
    """The desk before."""
    after: DeskStance
    """The desk after."""
    checks: list[ControlCheck]
    """The eight checks, in order, led by halt, feed or enabled where that fails. The first failure gives the reason code."""
    retry_at: str | None
    """When waiting alone would cure the rejection; else null."""
    required_confidence: float | None
    """The least that passes the confidence and hysteresis checks now. Null unless the decision is risky."""
    dry_run: bool
    """Nothing was recorded."""
    replayed: bool
    """This decision_id was seen before; this is its latest result."""
    differences: NotRequired[list[str]]
    """From reconcile_state: what differed from the log and was repaired."""


class ApprovalDecideOutput(TypedDict):
    id: str
    """The decision's record, or the new APPROVED or REJECTED entry. For a trade, the fields of a decision are absent."""
    decision_id: NotRequired[str]
    """The decision's own id."""
    concern_id: str
    """The desk's id; empty for a proposal on the manual book."""
    action: NotRequired[Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure']]
    """What was asked."""
    source: NotRequired[Literal['supervisor', 'operator', 'runtime']]
    """Who decided."""
    status: Literal['applied', 'noop', 'rejected', 'pending']
    """pending: it waits for a human. noop: nothing needed changing."""
    reason_code: Literal['OK', 'OVERRIDE', 'STALE_STATE', 'NO_CHANGE', 'LOW_CONFIDENCE', 'EXECUTION_DEGRADED', 'OVERRIDE_LOW_CONFIDENCE', 'OVERRIDE_LIMIT', 'MIN_HOLD', 'HYSTERESIS', 'AWAITING_APPROVAL', 'HUMAN_REJECTED', 'APPROVAL_EXPIRED', 'SUPERSEDED', 'EXECUTION_FALLBACK', 'EVENT_EXPIRED', 'RECONCILED', 'HALTED', 'STALE_FEED', 'STRATEGY_DISABLED', 'MAX_LOSS', 'MAX_DRAWDOWN']
    """Why it has this status."""
    message: str
    """The result in a sentence, with what would cure a rejection."""
    decided_at: str
    """Desk time of this result."""
    entry_ids: list[str]
    """Journal entries that it caused."""
    before: NotRequired[Before]
    """The desk before."""
    after: NotRequired[After]
    """The desk after."""
    checks: NotRequired[list[ControlCheck]]
    """The eight checks, in order, led by halt, feed or enabled where that fails. The first failure gives the reason code."""
    retry_at: NotRequired[str | None]
    """When waiting alone would cure the rejection; else null."""
    required_confidence: NotRequired[float | None]
    """The least that passes the confidence and hysteresis checks now. Null unless the decision is risky."""
    dry_run: bool
    """Nothing was recorded."""
    replayed: NotRequired[bool]
    """This decision_id was seen before; this is its latest result."""


class AutonomousIncidentRecord(TypedDict):
    summary: NotRequired[str]
    severity: NotRequired[Severity]
    linked_ids: NotRequired[list[str]]
    market_id: NotRequired[str]
    occurred_at: NotRequired[str]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['autonomous_incident']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    status: NotRequired[IncidentStatus]
    closed_at: NotRequired[str | None]
    closed_by: NotRequired[str | None]
    resolution: NotRequired[str | None]


class AutonomousRunRecord(TypedDict):
    run_id: NotRequired[str]
    mode: NotRequired[str]
    started_at: NotRequired[str]
    ends_by: NotRequired[str]
    summary: NotRequired[str]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['autonomous_run']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    status: NotRequired[RunStatus]
    ended_at: NotRequired[str | None]
    end_summary: NotRequired[str | None]


class ClockRepairRecord(TypedDict):
    clock_was: NotRequired[str]
    moved_events: NotRequired[int]
    id: str
    kind: Literal['clock_repair']
    timestamp: str
    recorded_at: str
    actor_id: str
    origin: Origin
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class ControlDecided(TypedDict):
    concern_id: str
    """The desk's id."""
    market_id: str
    """The desk's market."""
    request: SavedRequest
    """What was asked."""
    result: SavedResult
    """What came of it."""
    sender: NotRequired[str]
    """Who sent it."""
    requested_at: NotRequired[str]
    """The sender's own time."""
    human_verdict: NotRequired[SavedVerdict]
    """A human's answer."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class ControlDecisionRecord(TypedDict):
    concern_id: NotRequired[str]
    market_id: NotRequired[str]
    request: NotRequired[SavedRequest]
    result: NotRequired[SavedResult]
    sender: NotRequired[str]
    requested_at: NotRequired[str]
    human_verdict: NotRequired[SavedVerdict]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['control_decision']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class ControlResult(TypedDict):
    id: str | None
    """Its record, for record.get. Null for a dry run inside a replay."""
    decision_id: str
    """The decision's own id."""
    concern_id: str
    """The desk's id."""
    action: Literal['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure']
    """What was asked."""
    source: Literal['supervisor', 'operator', 'runtime']
    """Who decided."""
    status: Literal['applied', 'noop', 'rejected', 'pending']
    """pending: it waits for a human. noop: nothing needed changing."""
    reason_code: Literal['OK', 'OVERRIDE', 'STALE_STATE', 'NO_CHANGE', 'LOW_CONFIDENCE', 'EXECUTION_DEGRADED', 'OVERRIDE_LOW_CONFIDENCE', 'OVERRIDE_LIMIT', 'MIN_HOLD', 'HYSTERESIS', 'AWAITING_APPROVAL', 'HUMAN_REJECTED', 'APPROVAL_EXPIRED', 'SUPERSEDED', 'EXECUTION_FALLBACK', 'EVENT_EXPIRED', 'RECONCILED', 'HALTED', 'STALE_FEED', 'STRATEGY_DISABLED', 'MAX_LOSS', 'MAX_DRAWDOWN']
    """Why it has this status."""
    message: str
    """The result in a sentence, with what would cure a rejection."""
    decided_at: str
    """Desk time of this result."""
    entry_ids: list[str]
    """Journal entries that it caused."""
    before: DeskStance
    """The desk before."""
    after: DeskStance
    """The desk after."""
    checks: list[ControlCheck]
    """The eight checks, in order, led by halt, feed or enabled where that fails. The first failure gives the reason code."""
    retry_at: str | None
    """When waiting alone would cure the rejection; else null."""
    required_confidence: float | None
    """The least that passes the confidence and hysteresis checks now. Null unless the decision is risky."""
    dry_run: bool
    """Nothing was recorded."""
    replayed: bool
    """This decision_id was seen before; this is its latest result."""
    differences: NotRequired[list[str]]
    """From reconcile_state: what differed from the log and was repaired."""


class DecisionAddOutput(TypedDict):
    id: str
    """The entry's id."""
    timestamp: str
    """When it was frozen."""
    market_id: str
    """The market's id."""
    type: EntryType
    """Only EXECUTED and EXIT move a position."""
    decision: EntryDecision
    """EXECUTED takes buy; EXIT, reduce or exit. sell: a sale of more than was held, which opened the other side."""
    side: Side | None
    """As frozen."""
    side_name: NotRequired[str]
    """What its market calls that side, if it has a name."""
    quantity: float | None
    """As frozen: what was filled, on EXECUTED and EXIT."""
    price: float | None
    """As frozen."""
    fees: float | None
    """As frozen."""
    snapshot_id: str | None
    """The stored snapshot that was frozen with it."""
    simulated_fill: ShownFill | None
    """The paper fill, if there was one."""
    position_ref: str | None
    """The position that it moved or is about."""
    position: PositionState | None
    """That position, after this entry."""
    closed_first: NotRequired[PositionState]
    """The position on the other side that it closed, before the rest went to position."""
    paired_id: NotRequired[str]
    """For a split or merge: the entry for NO. The other fields are those of YES."""
    breaches: list[RuleFinding]
    """The playbook rules that it breaks. Nothing is blocked."""
    unchecked: list[RuleFinding]
    """The rules that could not be checked, and what each needs."""


class DecisionHistory(TypedDict):
    items: list[DecisionHistoryItem]
    """Newest first."""
    total: int
    """How many there are, shown or not."""


class DecisionRecord(TypedDict):
    market_id: NotRequired[str]
    symbol: NotRequired[str]
    profile: NotRequired[str]
    currency: NotRequired[str]
    type: NotRequired[EntryType]
    decision: NotRequired[EntryDecision]
    reasoning: NotRequired[str]
    mode: NotRequired[TradeMode]
    side: NotRequired[Side]
    quantity: NotRequired[float]
    price: NotRequired[float]
    fees: NotRequired[float]
    amount: NotRequired[float]
    dust: NotRequired[float]
    closes_first: NotRequired[ShownClosesFirst]
    trade_id: NotRequired[str]
    statement: NotRequired[Literal['polymarket', 'kalshi_activity', 'kalshi_transactions']]
    risk: NotRequired[float]
    simulated_fill: NotRequired[ShownStoredFill]
    market_snapshot: NotRequired[dict[str, Any]]
    snapshot_id: NotRequired[str]
    evidence: NotRequired[dict[str, Any]]
    scores: NotRequired[EntryScores]
    governance: NotRequired[EntryGovernance]
    human_verdict: NotRequired[RecordedVerdict]
    parent_id: NotRequired[str]
    position_ref: NotRequired[str]
    concern_id: NotRequired[str]
    desk_time: NotRequired[str]
    forecast_id: NotRequired[str]
    source_ids: NotRequired[list[str]]
    recall_id: NotRequired[str]
    review_by: NotRequired[str]
    playbooks: NotRequired[dict[str, int]]
    rule_checks: NotRequired[list[RuleFinding]]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['decision']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    title: NotRequired[str | None]
    side_name: NotRequired[str]
    followed_by: NotRequired[str | None]
    adherence: NotRequired[list[StatedAdherence]]
    outcome: NotRequired[EntryOutcome | None]
    no_outcome_reason: NotRequired[NoOutcomeReason | None]


class DecisionRecordOutcomeOutput(TypedDict):
    id: str
    """The event that holds it."""
    decision_id: str
    """The entry."""
    outcome: EntryOutcome | None
    """The outcome now shown beside the entry."""


class DeskBarsStored(TypedDict):
    concern_id: str
    """The desk's id."""
    bars: list[DeskBarsStoredBarsItem]
    """The bars."""


class DeskRecord(TypedDict):
    account_id: NotRequired[str]
    market_symbol: NotRequired[str]
    market_id: NotRequired[str]
    price_kind: NotRequired[Literal['probability', 'price']]
    mode: NotRequired[Literal['paper', 'shadow']]
    clock: NotRequired[Literal['journal', 'bar']]
    start_at: NotRequired[str]
    governance: NotRequired[Literal['AUTO', 'HUMAN']]
    control_governance: NotRequired[Literal['AUTO', 'HUMAN']]
    profile: NotRequired[str]
    modes: NotRequired[DeskModes]
    config: NotRequired[ShownSavedConfig]
    id: str
    kind: Literal['desk']
    timestamp: str
    recorded_at: str
    actor_id: str
    origin: Origin
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class DeskReplayInput(TypedDict):
    path: str
    """A table, in any order, with ts (or start) and close, and any of open, high, low, volume, bid, ask, event_at."""
    encoding: NotRequired[str]
    """The file's text encoding."""
    bar_s: NotRequired[int]
    """A bar's length in seconds. Needed when the file has start, the opening time, and no ts."""
    decisions: NotRequired[list[DeskReplayInputDecisionsItem]]
    """Supervisor decisions, each made just after a bar."""
    settlement: NotRequired[float]
    """The final price: 0 or 1 for a resolved binary market. After the bars, it closes every book and the desk, for good."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    columns: NotRequired[dict[str, str | int | dict[str, Any] | list[str | int]]]
    """Our name for a column, then the file's header, a.dotted.path, position from 1, or a list of those: {"probability": "p"}."""
    values: NotRequired[dict[str, dict[str, str | float | bool]]]
    """Renames cells, by our column: {"outcome": {"-1": "void"}}."""
    where: NotRequired[dict[str, list[str | float | bool | None]]]
    """Keeps rows with one of these cells, by the file's column: {"kind": ["binary"]}."""
    units: NotRequired[dict[str, Literal['cents', 'percent', 'dollars', 'fraction', 'negative']]]
    """By our column: {"price": "cents"}."""
    timezone: NotRequired[str]
    """IANA name, for times with no zone. Default UTC."""
    join: NotRequired[TableJoin]
    """A second table whose columns each row gains."""
    defaults: NotRequired[dict[str, str]]
    """Text to read where a column is missing or empty, by our name: {"mode": "actual"}."""
    decimal: NotRequired[Literal['point', 'comma']]
    """The decimal mark, where the file leaves 2.000 open."""
    date_order: NotRequired[Literal['dmy', 'mdy', 'ymd']]
    """The order of day, month and year, where the file leaves 03/02/2027 open."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class DeskReplayOutput(TypedDict):
    decisions: list[ControlResult]
    """The result of each decision, in the order given."""
    ignored_columns: list[str]
    """The file's columns that were not read."""
    left_out: NotRequired[dict[str, int]]
    """Rows that are no bars, counted by reason."""
    totals: NotRequired[TableTotals]
    """In a dry run, to check against the source: the rows that were taken, new or not."""
    concern_id: str
    """The desk's id."""
    as_of: str
    """Desk time afterwards."""
    stored: int
    """New bars."""
    skipped: int
    """Bars equal to one already stored."""
    history_only: int
    """New bars on which no strategy was called: on a journal clock, all but the last."""
    entry_count: int
    """New journal entries."""
    entry_ids: list[str]
    """The ids of the latest 500 of them, oldest first. record.list has all."""
    active_strategy_id: StrategyName
    """The active strategy afterwards."""
    position: DeskPosition
    """The desk's own book. All simulated."""
    awaiting_approval: list[str]
    """Ids to give to approval.decide."""
    closed: bool
    """The desk is settled."""
    halted: NotRequired[bool]
    """It takes on no risk until an operator lifts the halt."""
    halt: NotRequired[DeskHalt]
    """Absent unless it is halted."""
    last_bar_at: NotRequired[str | None]
    """The last bar's ts; null before the first."""
    stale: NotRequired[bool]
    """The desk is live and that bar is older than stale_after_s, so risky decisions are rejected."""
    proposals_lapsed: NotRequired[int]
    """Proposed trades that expired with no answer."""


class DeskSampled(TypedDict):
    concern_id: str
    """The desk's id."""
    samples: list[DeskSampledSamplesItem]
    """Oldest first."""


class DeskStateSavedStateBaseline(TypedDict):
    switch: SavedSwitch
    """A change of strategy."""
    equity: str
    """Equity then."""
    bar_count: int
    """Bars stored by then."""


class DeskStepInput(TypedDict):
    bars: NotRequired[list[DeskStepInputBarsItem]]
    """Oldest first. One equal to a stored bar is skipped."""
    path: NotRequired[str]
    """A table, in any order, with ts (or start) and close, and any of open, high, low, volume, bid, ask, event_at."""
    bar_s: NotRequired[int]
    """A bar's length in seconds. Needed when the file has start, the opening time, and no ts."""
    settlement: NotRequired[float]
    """The final price: 0 or 1 for a resolved binary market. After the bars, it closes every book and the desk, for good."""
    concern_id: NotRequired[str]
    """The desk's id. Or name account_id and market_symbol, or nothing if there is one desk."""
    account_id: NotRequired[str]
    """The desk's account label."""
    market_symbol: NotRequired[str]
    """The desk's market."""
    columns: NotRequired[dict[str, str | int | dict[str, Any] | list[str | int]]]
    """Our name for a column, then the file's header, a.dotted.path, position from 1, or a list of those: {"probability": "p"}."""
    values: NotRequired[dict[str, dict[str, str | float | bool]]]
    """Renames cells, by our column: {"outcome": {"-1": "void"}}."""
    where: NotRequired[dict[str, list[str | float | bool | None]]]
    """Keeps rows with one of these cells, by the file's column: {"kind": ["binary"]}."""
    units: NotRequired[dict[str, Literal['cents', 'percent', 'dollars', 'fraction', 'negative']]]
    """By our column: {"price": "cents"}."""
    timezone: NotRequired[str]
    """IANA name, for times with no zone. Default UTC."""
    join: NotRequired[TableJoin]
    """A second table whose columns each row gains."""
    defaults: NotRequired[dict[str, str]]
    """Text to read where a column is missing or empty, by our name: {"mode": "actual"}."""
    encoding: NotRequired[str]
    """Default utf-8. Excel writes cp1252 for CSV and utf-16 for Unicode text."""
    decimal: NotRequired[Literal['point', 'comma']]
    """The decimal mark, where the file leaves 2.000 open."""
    date_order: NotRequired[Literal['dmy', 'mdy', 'ymd']]
    """The order of day, month and year, where the file leaves 03/02/2027 open."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class DeskStretchEnded(TypedDict):
    concern_id: str
    """The desk's id."""
    switch: SavedSwitch
    """A change of strategy."""
    bars: int
    """Bars stored during it."""
    chosen_pnl: str
    """Change in the desk's equity."""
    stay_pnl: str
    """Change in the stay book's equity."""


class Envelope(TypedDict):
    ok: bool
    """Whether the call succeeded."""
    data: NotRequired[dict[str, Any]]
    """The result, as the tool's output schema describes it."""
    error: NotRequired[EnvelopeError]
    """Why the call was refused. Nothing was written."""
    meta: Meta
    """Facts about the call itself."""


class ExportTableInput(TypedDict):
    kind: Literal['account_snapshot', 'anchor', 'autonomous_incident', 'autonomous_run', 'clock_repair', 'control_decision', 'decision', 'desk', 'external_receipt', 'forecast', 'link', 'market', 'memory', 'mismatch', 'playbook', 'position', 'pretrade_intent', 'recall', 'reconciliation', 'resolution', 'retraction', 'risk_check', 'risk_policy', 'risk_waiver', 'snapshot', 'source', 'strategy']
    """What to export."""
    dest: str
    """The CSV file to write."""
    filter: NotRequired[Filter]
    """Which records count. All given keys must match."""
    as_of: NotRequired[str]
    """Export what was known at this time."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ExternalReceiptImportInput(TypedDict):
    receipts: NotRequired[list[GivenReceipt]]
    """The receipts, if there is no path."""
    account: NotRequired[str]
    """Your name for the account at the venue."""
    path: NotRequired[str]
    """A table to read instead."""
    columns: NotRequired[dict[str, str | int | dict[str, Any] | list[str | int]]]
    """Our name for a column, then the file's header, a.dotted.path, position from 1, or a list of those: {"probability": "p"}."""
    values: NotRequired[dict[str, dict[str, str | float | bool]]]
    """Renames cells, by our column: {"outcome": {"-1": "void"}}."""
    where: NotRequired[dict[str, list[str | float | bool | None]]]
    """Keeps rows with one of these cells, by the file's column: {"kind": ["binary"]}."""
    units: NotRequired[dict[str, Literal['cents', 'percent', 'dollars', 'fraction', 'negative']]]
    """By our column: {"price": "cents"}."""
    timezone: NotRequired[str]
    """IANA name, for times with no zone. Default UTC."""
    join: NotRequired[TableJoin]
    """A second table whose columns each row gains."""
    defaults: NotRequired[dict[str, str]]
    """Text to read where a column is missing or empty, by our name: {"mode": "actual"}."""
    encoding: NotRequired[str]
    """Default utf-8. Excel writes cp1252 for CSV and utf-16 for Unicode text."""
    decimal: NotRequired[Literal['point', 'comma']]
    """The decimal mark, where the file leaves 2.000 open."""
    date_order: NotRequired[Literal['dmy', 'mdy', 'ymd']]
    """The order of day, month and year, where the file leaves 03/02/2027 open."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ExternalReceiptRecord(TypedDict):
    account: NotRequired[str]
    type: NotRequired[ReceiptType]
    key: NotRequired[str]
    symbol: NotRequired[str]
    market_id: NotRequired[str]
    external_id: NotRequired[str]
    order_id: NotRequired[str]
    side: NotRequired[OrderSide]
    action: NotRequired[OrderAction]
    quantity: NotRequired[float]
    price: NotRequired[float]
    fee: NotRequired[float]
    corrects: NotRequired[str]
    occurred_at: NotRequired[str]
    intent_id: NotRequired[str]
    decision_id: NotRequired[str]
    frozen_price: NotRequired[float]
    intended_quantity: NotRequired[float]
    concern_id: NotRequired[str]
    note: NotRequired[str]
    stated_by: NotRequired[StatedBy]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['external_receipt']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class ForecastRecord(TypedDict):
    market_id: NotRequired[str]
    probability: NotRequired[float]
    question_type: NotRequired[QuestionType]
    probabilities: NotRequired[dict[str, float]]
    market_prices: NotRequired[dict[str, float]]
    other: NotRequired[str]
    quantiles: NotRequired[dict[str, str | float]]
    market_quantiles: NotRequired[dict[str, str | float]]
    cdf: NotRequired[list[float]]
    market_cdf: NotRequired[list[float]]
    range: NotRequired[Range]
    unit: NotRequired[str]
    rationale: NotRequired[str]
    market_price: NotRequired[float]
    bid: NotRequired[float]
    fee_rate: NotRequired[float]
    ask: NotRequired[float]
    snapshot_id: NotRequired[str]
    price_at: NotRequired[str]
    price_stated_by: NotRequired[StatedBy]
    close_at: NotRequired[str]
    resolve_by: NotRequired[str]
    event_id: NotRequired[str]
    source: NotRequired[str]
    revises: NotRequired[str]
    playbooks: NotRequired[dict[str, int]]
    source_ids: NotRequired[list[str]]
    recall_id: NotRequired[str]
    variant: NotRequired[str]
    members: NotRequired[list[EnsembleMember]]
    cost_usd: NotRequired[float]
    tokens: NotRequired[int]
    latency_s: NotRequired[float]
    metadata: NotRequired[dict[str, Any]]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['forecast']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    title: NotRequired[str | None]
    crowd: NotRequired[float]
    anchor: NotRequired[ForecastAnchor]
    late: NotRequired[bool]
    outcome: NotRequired[ForecastResult | None]


class ForecastSlice(TypedDict):
    key: str
    """The label."""
    lesson: NotRequired[str]
    """By lesson: the note's opening words."""
    record_ids: list[str]
    """Its newest records, for record.get. Ask with key for all."""
    verdict: EdgeVerdict
    """undecided does not mean no edge. A verdict can lapse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The market's Brier score less the agent's, per unit: above 0 beat the price. A missing market counts as 0. Null with no units."""
    e_value: float
    """Evidence of an edge: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse than the market."""
    information: InformationTest
    """Did the agent know something that the price did not?"""
    worst_gain: float | None
    """Mean gain of the due units, with missing markets at their worst."""
    counted: int
    """Forecasts that are due and resolved YES or NO."""
    missing: int
    """Due with no final resolution, and held at the worst case."""
    not_due: int
    """Still to count."""
    imported: int
    """Forecasts behind the result whose time is self-reported."""
    confirmed: bool
    """It holds even if open events share a cause, or losers were hidden. The test passes now, and its guard has passed."""
    verified: bool
    """Confirmed on a venue's own prices and outcomes alone. A price may be at most 10 minutes old."""
    guard: GuardState
    """The same bets, by gamblers who must wait for each outcome to be paid."""


class HeadToHead(TypedDict):
    key: str
    """One forecaster."""
    rival: str
    """The other."""
    record_ids: list[str]
    """Both forecasts on a few shared markets."""
    verdict: RivalVerdict
    """Whether the first did better or worse by more than luck explains."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The rival's Brier score less the first's, per unit: above 0 favours the first."""
    e_value: float
    """Evidence that the first is better: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""
    information: InformationTest
    """Did the agent know something that the price did not?"""
    worst_gain: float | None
    """Mean gain of the due units, with missing markets at their worst."""
    counted: int
    """Forecasts that are due and resolved YES or NO."""
    missing: int
    """Due with no final resolution, and held at the worst case."""
    not_due: int
    """Still to count."""
    imported: int
    """Forecasts behind the result whose time is self-reported."""
    confirmed: bool
    """It holds even if open events share a cause, or losers were hidden. The test passes now, and its guard has passed."""
    verified: bool
    """Confirmed on a venue's own prices and outcomes alone. A price may be at most 10 minutes old."""
    guard: GuardState
    """The same bets, by gamblers who must wait for each outcome to be paid."""


class ImportCommitOutput(TypedDict):
    summary: NotRequired[str]
    """For a statement: what was read, what was left out, and where its markets stand."""
    statement: NotRequired[StatementStanding]
    """For a statement: the actual trades on its markets, earlier imports included, in USD."""
    format: str
    """The format that was read."""
    import_id: NotRequired[str]
    """What import.retract takes. Absent in a dry run, for events, and if nothing was added."""
    imported: int
    """Rows or events that were added."""
    skipped: int
    """Rows or events that the journal already had."""
    left_out: NotRequired[dict[str, int]]
    """Rows that cannot be imported, counted by reason."""
    combined: NotRequired[int]
    """Rows that were merged into another, by combine or as the parts of one forecast, and that imported and skipped do not count."""
    markets_created: NotRequired[int]
    """Markets that were new to the journal."""
    outcomes_recorded: NotRequired[int]
    """Outcomes that were new to the journal."""
    columns: NotRequired[dict[str, str]]
    """The columns that were read: our name, then the file's."""
    ignored_columns: NotRequired[list[str]]
    """The file's other columns."""
    preview: NotRequired[list[dict[str, Any]]]
    """In a dry run, the first rows as they were read, each with its row number."""
    event_count: NotRequired[int]
    """For events: how many the journal now has."""
    head_hash: NotRequired[str]
    """For events: the hash of the journal's last one."""
    totals: NotRequired[TableTotals]
    """In a dry run, to check against the source: the rows that were taken, new or not."""


class LeaderboardPair(TypedDict):
    key: str
    """The first of the pair."""
    rival: str
    """The second."""
    wis_ratio: NotRequired[float]
    """If any quantiles have no range: key's WIS as a multiple of rival's, on shared questions and levels. It is no verdict."""
    shared: int
    """Questions that both answered, due or not."""
    fixed_sample: LeaderboardPairFixedSample
    """The usual 95% interval, for one look at a study planned in advance. It is no verdict."""
    same_time: NotRequired[ReportCompareAgainstRival]
    """The same test on the answers made within an hour of each other."""
    missing: int
    """Markets that are due with no outcome, and held at the worst case."""
    no_crowd: NotRequired[int]
    """Against the crowd: the markets that have none."""
    verdict: RivalVerdict
    """Whether the first did better or worse by more than luck explains."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The rival's Brier score less the first's, per unit: above 0 favours the first."""
    e_value: float
    """Evidence that the first is better: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""


class LeaderboardRow(TypedDict):
    key: str
    """Its name; (none) for forecasts without that label."""
    n: int
    """Questions scored."""
    brier: float | None
    """Mean Brier score on its own questions, with the CRPS for a number: lower is better."""
    log_score: float | None
    """Mean log loss: lower is better. Null over several kinds of question."""
    skill: float | None
    """Brier score saved against the average entrant, adjusted for the questions that each answered: higher is better. Null if it met nobody, and for the crowd where the rest are ranked on several kinds of question."""
    field: ReportLeaderboardContest | None
    """Against the rivals that answered within the same hour. Null for the crowd."""
    against_crowd: NotRequired[ReportLeaderboardContest]
    """Against the crowd, where any market has one."""
    market_gain: float | None
    """The price's Brier score less its own, on the questions that had one."""
    n_priced: int
    """How many had."""
    by_kind: NotRequired[dict[str, KindStanding]]
    """If several kinds of question are ranked: its figures in each. question_type gives one kind's whole ranking."""
    relative_wis: NotRequired[float]
    """If any quantiles have no range: its WIS as a multiple of its rivals', on shared questions and levels. Below 1 is better. It is no verdict."""
    n_wis: NotRequired[int]
    """The questions behind relative_wis."""
    cost_usd: float | None
    """Per question, scored or not. With which last, the earlier forecasts are included."""
    tokens: float | None
    """Per question, likewise."""
    latency_s: float | None
    """Per question, likewise."""
    n_costed: int
    """Answers that state any of those three."""
    forecasters: NotRequired[int]
    """How many share this key, if several. Its figures are their mean."""
    group: NotRequired[int | None]
    """If unlinked: skills compare only within one group. Null if it met nobody."""
    frozen: NotRequired[bool]
    """False for the crowd, which was attached afterwards."""


class MarketRecord(TypedDict):
    external_id: NotRequired[str]
    price_kind: NotRequired[PriceKind]
    title: NotRequired[str]
    source: NotRequired[str]
    profile: NotRequired[str]
    currency: NotRequired[str]
    mechanism: NotRequired[str]
    state: NotRequired[str]
    close_at: NotRequired[str]
    resolve_by: NotRequired[str]
    event_id: NotRequired[str]
    resolution_rule: NotRequired[str]
    url: NotRequired[str]
    yes_label: NotRequired[str]
    question_type: NotRequired[QuestionType]
    options: NotRequired[list[str]]
    range: NotRequired[Range]
    unit: NotRequired[str]
    sides: NotRequired[list[str]]
    fee_rate: NotRequired[float]
    venue_id: NotRequired[str]
    aliases: NotRequired[list[str]]
    provenance: NotRequired[Provenance]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['market']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    market_id: NotRequired[str]
    versions: NotRequired[int]
    crowd: NotRequired[float]
    outcome: NotRequired[ResolutionInForce | None]


class MemoryRecallOutput(TypedDict):
    recall_id: str | None
    """The receipt to cite, or null when none could be written."""
    method: RecallMethod
    """bm25: by words. hybrid: by words and by meaning."""
    items: list[RecallHit]
    """Best first."""
    left_out: int
    """Hits among the best k that did not fit."""


class PlaybookCreated(TypedDict):
    name: str
    """Its lasting name."""
    status: PlaybookStatus
    """Only active is in force."""
    rules: list[PlaybookRule]
    """Its rules, whole."""
    reason: NotRequired[str]
    """Why this version was made."""
    lesson_ids: NotRequired[list[str]]
    """The notes behind this version."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class PlaybookRecord(TypedDict):
    name: NotRequired[str]
    status: NotRequired[PlaybookStatus]
    rules: NotRequired[list[PlaybookRule]]
    reason: NotRequired[str]
    lesson_ids: NotRequired[list[str]]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['playbook']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    version: NotRequired[int]
    history: NotRequired[list[PlaybookRecordHistoryItem]]


class PlaybookUpsertInput(TypedDict):
    name: str
    """Its lasting name."""
    rules: NotRequired[list[PlaybookUpsertInputRulesItem]]
    """All of them."""
    reason: NotRequired[str]
    """Why it changed."""
    lesson_ids: NotRequired[list[str]]
    """Notes behind the change."""
    status: NotRequired[PlaybookStatus]
    """Only active is in force."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """Strategy slug or id."""
    run_id: NotRequired[str]
    """Your run."""
    model_id: NotRequired[str]
    """Your model."""
    idempotency_key: NotRequired[str]
    """Same key, one write."""
    _dry_run: NotRequired[bool]
    """Preview only."""


class ReportBootstrapEdge(TypedDict):
    verdict: Literal['edge', 'worse_than_market', 'undecided']
    """undecided does not mean no edge."""
    confirmed: bool
    """It holds even if open events share a cause, or losers were hidden. The test passes now, and its guard has passed."""
    information: InformationVerdict
    """informed: betting its view at the price won by more than luck. Its probabilities may still be worse than the price."""
    line: LineVerdict
    """price_follows: the next day's price moved the agent's way."""
    n: int
    """Events that it rests on."""
    resolved_gain: float | None
    """The market's Brier score less the agent's, over every resolved first forecast with a price."""
    mean_gain: float | None
    """The same over due events, where a missing outcome counts as 0."""
    score: NotRequired[PlainScore]
    """Each yes/no market's first forecast that has resolved, with a price or without."""
    other_scores: NotRequired[dict[str, KindScore]]
    """The plain score on choice and on numeric questions, once any has resolved. report.calibration has more."""
    labels: NotRequired[list[Literal['imported', 'several_forecasters']]]
    """imported, when any figure includes such a forecast. several_forecasters, when the figures mix actors, models or variants."""
    forecasters: NotRequired[SeveralForecasters]
    """Whose forecasts the figures mix. Only with the label several_forecasters."""
    summary: str
    """The verdict in one sentence."""


class ReportBootstrapOutput(TypedDict):
    now: str
    """The journal's time."""
    next: str
    """What the journal needs next."""
    edge: ReportBootstrapEdge
    """The verdict of report.edge, in brief."""
    totals: dict[str, int]
    """The true length of each list below."""
    owed: dict[str, int]
    """How many are owed, for each kind that has any."""
    obligations: list[QueueItem]
    """The most urgent of each kind in turn."""
    positions: list[ReportBootstrapPositionsItem]
    """Open positions: actual ones first, then the largest."""
    open_forecasts: list[ReportBootstrapOpenForecastsItem]
    """The latest forecast on each market that is unresolved and not yet overdue, the soonest deadline first."""
    rules: list[ReportBootstrapRulesItem]
    """The rules of active playbooks, then other current playbook_rule notes."""
    lessons: list[Lesson]
    """Current notes: the most important first, then the latest."""


class ReportCalibrationOutput(TypedDict):
    summary: str
    """The result in one sentence."""
    which: Literal['first', 'last', 'all']
    """Which forecasts of each market were scored."""
    choice: NotRequired[ChoiceCalibration]
    """Forecasts of choice questions, if there are any."""
    numeric: NotRequired[NumericCalibration]
    """Forecasts of numbers and dates, if there are any."""
    baseline_score: NotRequired[float | None]
    """Metaculus's mean spot baseline score: 0 for always saying 0.5, and higher is better."""
    market_brier: float | None
    """Brier score of the frozen prices, over the forecasts that have one."""
    priced_brier: float | None
    """The agent's Brier score over those same forecasts."""
    skill_vs_market: float | None
    """1 - priced_brier / market_brier: above 0 beat the market. Null with no prices or a perfect market."""
    skill_vs_base_rate: float | None
    """1 - brier / unc: above 0 beat always saying the base rate. Null when all outcomes are alike."""
    base_rate: float | None
    """The share that resolved YES."""
    intercept: float | None
    """Of the logistic fit of outcomes on log odds; 0 is ideal. Null unless YES and NO forecasts overlap."""
    slope: float | None
    """Of that fit; 1 is ideal, and below 1 the probabilities were too extreme."""
    spiegelhalter_z: float | None
    """A test of calibration: beyond 2 either way is unlikely by chance. Null when every probability is 0, 0.5 or 1."""
    auc: float | None
    """The share of YES and NO pairs ranked rightly. Null when all outcomes are alike."""
    sharpness: float | None
    """Variance of the probabilities."""
    clipped: int
    """Probabilities moved to 0.000001 from 0 or 1, for the log score and the fit only."""
    market: CalibrationMeasures
    """The same measures for the frozen prices."""
    markets: int
    """Distinct markets among the n forecasts."""
    resolved_early: int
    """Scored forecasts whose deadline is still to come. These lean to YES."""
    corrected: int
    """Scored markets whose outcome replaced a different one."""
    forecasters: NotRequired[SeveralForecasters]
    """Whose forecasts the figures mix. Only with the label several_forecasters."""
    excluded: ReportCalibrationExcluded
    """Forecasts that were not scored, by reason."""
    n: int
    """Forecasts scored."""
    brier: float | None
    """Mean of (probability - outcome) squared: 0 is perfect, and always saying 0.5 scores 0.25."""
    log_score: float | None
    """Mean negative log of the probability given to what happened; lower is better."""
    ece: float | None
    """Mean gap between probability and YES rate over the bins. Above 0 by chance even when calibrated."""
    corp: Corp
    """brier = mcb - dsc + unc."""
    bins: list[CalibrationBin]
    """Ten equal bins of probability, lower edge included; empty ones are omitted."""
    curve: list[CurveBlock]
    """The reliability curve: the best rising fit of YES rate to probability."""
    curve_blocks: int
    """Steps in the full curve. Beyond max_blocks, neighbours are merged."""
    imported: int
    """Forecasts behind the result whose time is self-reported."""
    labels: list[Literal['imported', 'several_forecasters']]
    """imported, when any figure includes such a forecast. several_forecasters, when the figures mix actors, models or variants."""


class ReportCompareOutput(TypedDict):
    summary: str
    """The findings in words."""
    of: Literal['forecasts', 'entries']
    """What was sliced."""
    group_by: str
    """The dimension."""
    items: list[ForecastSlice | EntrySlice]
    """Slices with a verdict first, then the largest; bands in their own order."""
    total: int
    """Slices in this dimension."""
    next_cursor: str | None
    """Pass as cursor for more slices or, with key, more record ids; null on the last page."""
    family_size: int
    """K: the slices tested, in all dimensions, and any that would be had a rival written first."""
    threshold: float
    """The e_value that a slice must pass in this family."""
    threshold_worse: NotRequired[float]
    """For forecasts, the same for e_value_worse."""
    head_to_head: NotRequired[list[HeadToHead]]
    """By actor, model or variant: each two on the markets that both forecast, corrected for the number of pairs."""
    head_to_head_total: NotRequired[int]
    """How many such pairs there are. limit shows more."""
    threshold_seen: NotRequired[float]
    """By symbol, profile or field: what the e_value of a slice's real trades must pass instead, since these slices are outside that family."""
    shadow_family: NotRequired[ShadowFamily]
    """For entries: what the test of shadows corrects for."""
    mode: NotRequired[TradeMode]
    """The mode of the entries covered."""
    currency: NotRequired[str]
    """The currency of every amount."""
    elsewhere: NotRequired[list[Elsewhere]]
    """What else matches the filter, and is left out: the ten largest groups."""
    labels: list[Literal['imported', 'several_forecasters']]
    """imported, when any figure includes such a forecast. several_forecasters, when the figures mix actors, models or variants."""
    forecasters: NotRequired[SeveralForecasters]
    """Whose forecasts the figures mix. Only with the label several_forecasters."""
    limits: list[str]
    """What the comparison cannot show."""


class ReportEdgeOutput(TypedDict):
    summary: str
    """The verdict in one sentence."""
    information: ReportEdgeInformation
    """Did the agent know something that the price did not? It bets each yes/no forecast at its frozen book, with the venue's fee."""
    line: ReportEdgeLine
    """An early signal, which needs no outcome. It sells the same bet at the first snapshot 24 hours later, and has no guard."""
    resolved_gain: float | None
    """Mean Brier gain over the price on all that has resolved. It takes each market's first forecast with a price, due or not."""
    resolved: int
    """Forecasts behind resolved_gain."""
    worst_gain: float | None
    """Mean gain of the due units, with missing markets at their worst."""
    score: PlainScore | None
    """The plain score, which needs no price. Null until a yes/no forecast resolves."""
    other_scores: NotRequired[dict[str, KindScore]]
    """The plain score on choice and on numeric questions, once any has resolved. report.calibration has more."""
    forecasters: NotRequired[SeveralForecasters]
    """Whose forecasts the figures mix. Only with the label several_forecasters."""
    counted: int
    """Forecasts that are due and resolved YES or NO."""
    missing: int
    """Forecasts that are due with no final resolution. They stay in their units, at the worst case."""
    corrected: int
    """Counted or missing markets whose outcome replaced a different one."""
    excluded: EdgeExcluded
    """Forecasts that the verdict leaves out, by the first reason that fits."""
    next_due_at: str | None
    """When the next unit falls due, or null."""
    more_units: ReportEdgeMoreUnits
    """While undecided: roughly how many more units would prove the agent's own claim. Null with no units, a verdict, or beyond 1,000,000."""
    provisional: ReportEdgeProvisional
    """The same test on every resolved first forecast with a price, due or not, ignoring missing markets. It has no verdict and no guarantee."""
    rests_on: ReportEdgeRestsOn
    """On whose word the verdict rests: fetched from a venue, or typed or imported by the caller."""
    price_age: ReportEdgePriceAge
    """How old the prices were when the forecasts were made. An old price flatters the forecaster."""
    missing_markets: list[ReportEdgeMissingMarketsItem]
    """The longest overdue of the missing markets: 10 unless limit is given."""
    limits: list[str]
    """What the verdict cannot show."""
    verdict: EdgeVerdict
    """undecided does not mean no edge. A verdict can lapse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The market's Brier score less the agent's, per unit: above 0 beat the price. A missing market counts as 0. Null with no units."""
    e_value: float
    """Evidence of an edge: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse than the market."""
    confirmed: bool
    """It holds even if open events share a cause, or losers were hidden. The test passes now, and its guard has passed."""
    verified: bool
    """Confirmed on a venue's own prices and outcomes alone. A price may be at most 10 minutes old."""
    guard: GuardState
    """The same bets, by gamblers who must wait for each outcome to be paid."""
    imported: int
    """Forecasts behind the result whose time is self-reported."""
    labels: list[Literal['imported', 'several_forecasters']]
    """imported, when any figure includes such a forecast. several_forecasters, when the figures mix actors, models or variants."""


class ReportForecastDiagnosticsOutput(TypedDict):
    summary: str
    """The main findings in plain words."""
    n: int
    """First forecasts that resolved YES or NO."""
    confidence: ReportForecastDiagnosticsConfidence
    """How often the favoured side won, against how often it was said to."""
    bias: PlainScore | None
    """The mean probability against the base rate. Null with nothing scored."""
    recalibration: ReportForecastDiagnosticsRecalibration
    """Would correcting the probabilities by their own record have helped? Each is corrected by the outcomes settled before it was made."""
    ensemble: ReportForecastDiagnosticsEnsemble | None
    """Did combining beat a single member? Null if no forecast has members."""
    forecasters: NotRequired[SeveralForecasters]
    """Whose forecasts the figures mix. Only with the label several_forecasters."""
    by_horizon: list[ConfidenceBand]
    """By time from forecast to deadline: up_to_1d, up_to_7d, up_to_30d, over_30d."""
    by_price_band: list[ConfidenceBand]
    """By the frozen price, cut at 0.1, 0.3, 0.7 and 0.9, lower edge included."""
    revisions: ReportForecastDiagnosticsRevisions
    """A forecaster's last forecast of a market before the outcome, against its own first."""
    time_weighted: ReportForecastDiagnosticsTimeWeighted
    """Each market once, and each of its first forecaster's forecasts for as long as it stood: until the next, the outcome or the deadline."""
    early_signal: ReportForecastDiagnosticsEarlySignal
    """Did the price move the agent's way? It never changes the verdict, since the agent chooses when to take snapshots and a noisy price drifts back by itself."""
    blend: ReportForecastDiagnosticsBlend
    """Would mixing the agent's log odds with the price's have beaten the price? Each unit uses a weight fitted only on units settled before it opened."""
    unscored: list[ReportForecastDiagnosticsUnscoredItem]
    """Forecasts that the verdict has not scored, by reason."""
    imported: int
    """Forecasts behind the result whose time is self-reported."""
    labels: list[Literal['imported', 'several_forecasters']]
    """imported, when any figure includes such a forecast. several_forecasters, when the figures mix actors, models or variants."""


class ReportLeaderboardOutput(TypedDict):
    summary: str
    """Who leads, and what is more than luck."""
    pair: NotRequired[LeaderboardPair]
    """key against rival on the questions that both answered: a gain above 0 favours key. The verdict is valid at any look."""
    by: str
    """What a key names."""
    which: str
    """Which forecast of each market was scored."""
    items: list[LeaderboardRow]
    """Best first, by skill. Those that met nobody follow, by Brier score, and then those with only a relative_wis."""
    total: int
    """Entrants on all pages."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""
    excluded: ReportLeaderboardExcluded
    """Forecasts that are not ranked, by reason."""
    imported: int
    """Forecasts behind the result whose time is self-reported."""
    labels: list[Literal['imported', 'no_deadline', 'unlinked', 'crowd_not_frozen']]
    """What the figures rest on. unlinked: some entrants share no question, even through others, and cannot be compared."""
    limits: list[str]
    """What the ranking cannot show."""


class ReportSwitchesOutput(TypedDict):
    concern_id: str
    """The desk's id."""
    items: list[ReportSwitchesItem]
    """The switches, oldest first."""
    total: int
    """All switches, shown or not."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""
    summary: ReportSwitchesSummary
    """By source, over finished stretches with at least one bar."""
    warnings: list[str]
    """What limits these figures."""


class ResolutionAddOutput(TypedDict):
    id: str
    """The resolution's id."""
    market_id: str
    """The market's id."""
    outcome: str
    """yes or no; or the winning option, the number or the date. void: cancelled. split: a yes/no market settled 50-50."""
    outcome_name: NotRequired[str]
    """The name of the side that won, if it has one."""
    status: ResolutionStatus
    """Only final is scored."""
    corrects: str | None
    """The resolution that this one replaces."""
    scores: list[ScoredForecast | ScoredNumber]
    """The market's scored forecasts, oldest first: the first ten and the last ten."""
    scored: int
    """How many forecasts were scored in all."""
    late: int
    """How many were made when the outcome was known."""
    unscored_reason: str | None
    """Why there are no scores, or null."""
    settled: list[SettledPosition]
    """The positions of the manual book that it settles. A correction settles them anew."""


class ResolutionFetchOutput(TypedDict):
    payout: NotRequired[float | None]
    """What one YES share pays; null when the market was cancelled, and for a choice."""
    yes_label: NotRequired[str]
    """The side that YES stands for."""
    contradicts: NotRequired[str | None]
    """The typed resolution that the venue disagrees with, or null."""
    created: NotRequired[bool]
    """False when the journal already had this outcome from the venue."""
    provenance: NotRequired[Provenance]
    """Where a fetched value came from."""
    counts: NotRequired[ResolutionFetchCounts]
    """With due: what became of the overdue markets."""
    items: NotRequired[list[DueResult]]
    """With due: each venue market's result, contradictions and failures first."""
    omitted: NotRequired[int]
    """With due: results that are counted but not listed."""
    id: NotRequired[str]
    """The resolution's id."""
    market_id: NotRequired[str]
    """The market's id."""
    outcome: NotRequired[str]
    """yes or no; or the winning option, the number or the date. void: cancelled. split: a yes/no market settled 50-50."""
    outcome_name: NotRequired[str]
    """The name of the side that won, if it has one."""
    status: NotRequired[ResolutionStatus]
    """Only final is scored."""
    corrects: NotRequired[str | None]
    """The resolution that this one replaces."""
    scores: NotRequired[list[ScoredForecast | ScoredNumber]]
    """The market's scored forecasts, oldest first: the first ten and the last ten."""
    scored: NotRequired[int]
    """How many forecasts were scored in all."""
    late: NotRequired[int]
    """How many were made when the outcome was known."""
    unscored_reason: NotRequired[str | None]
    """Why there are no scores, or null."""
    settled: NotRequired[list[SettledPosition]]
    """The positions of the manual book that it settles. A correction settles them anew."""


class ReviewBundleOutput(TypedDict):
    summary: str
    """What the bundle holds."""
    items: list[ReviewCase]
    """The cases, by section and rank."""
    sections: list[ReviewBundleSectionsItem]
    """What each section shows and leaves out."""
    content_hash: str
    """SHA-256 of items as canonical JSON, so that a review can name what it read."""
    mode: TradeMode
    """The mode of the entries covered."""
    currency: str
    """The currency of every amount."""
    elsewhere: list[Elsewhere]
    """What else matches the filter, and is left out: the ten largest groups."""
    caution: str
    """How not to be fooled by extremes."""


class RiskCheckOutput(TypedDict):
    id: str
    """The receipt's id."""
    intent_id: str
    """The intent."""
    status: CheckStatus
    """pass only if every rule passed; fail if any failed; else missing_data."""
    summary: str
    """The result in a sentence."""
    policy_id: str | None
    """The policy applied."""
    policy_version: int | None
    """Its version."""
    waivable: bool
    """It did not pass, and no hard limit is among the causes."""
    valid_until: str | None
    """When a pass stops covering a trade."""
    rules: list[RiskCheckRulesItem]
    """One for each limit of the policy."""


class RiskCheckRecord(TypedDict):
    intent_id: NotRequired[str]
    market_id: NotRequired[str]
    policy_id: NotRequired[str]
    snapshot_id: NotRequired[str]
    status: NotRequired[CheckStatus]
    rules: NotRequired[list[RiskCheckRecordRulesItem]]
    valid_until: NotRequired[str]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['risk_check']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]


class RiskChecked(TypedDict):
    intent_id: str
    """The intent."""
    market_id: str
    """Its market."""
    policy_id: NotRequired[str]
    """The policy. Absent if there was none."""
    snapshot_id: NotRequired[str]
    """The prices used."""
    status: CheckStatus
    """pass only if every rule passed; fail if any failed; else missing_data."""
    rules: list[RiskCheckedRulesItem]
    """One for each limit of the policy."""
    valid_until: NotRequired[str]
    """When a pass stops covering a trade."""
    tags: NotRequired[list[str]]
    """Labels to slice by."""
    strategy_id: NotRequired[str]
    """The strategy's slug."""
    run_id: NotRequired[str]
    """The run that wrote it."""
    model_id: NotRequired[str]
    """The model that wrote it."""
    origin: NotRequired[Literal['imported', 'replay']]
    """Absent on a live record."""
    stated_at: NotRequired[str]
    """The self-reported time of an imported or replayed record."""


class RuleAdherence(TypedDict):
    playbook: str | None
    """The playbook; null for a note that is in none."""
    rule_id: str
    """The rule."""
    text: str | None
    """Its latest words, cut to 200 characters."""
    active: bool
    """An active playbook holds it now."""
    adherence_rate: float | None
    """followed over followed and broken."""
    followed: RuleGroup
    """Trades that kept it."""
    broken: RuleGroup
    """Trades that did not."""
    difference: float | None
    """Mean real P&L when followed, less that when broken."""
    considered: int
    """Trades that only weighed it."""
    not_applicable: int
    """Trades that it did not apply to."""
    unknown: int
    """Trades whose check lacked a fact."""
    self_reported: int
    """Trades judged on the caller's word."""
    said_after_outcome: int
    """Those of them judged when the result was known."""


class SavedDecision(TypedDict):
    request: SavedRequest
    """What was asked."""
    result: SavedResult
    """What came of it."""
    sender: NotRequired[str]
    """Who sent it."""
    requested_at: NotRequired[str]
    """The sender's own time."""
    human_verdict: NotRequired[SavedVerdict]
    """A human's answer."""


class SavedOrder(TypedDict):
    target: float
    """Signed share of full size."""
    trigger: str
    """What caused it."""
    at: str
    """It fills only on a later bar."""
    grounds: NotRequired[SavedOrderGrounds]
    """Why it arose, copied into each of its entries."""
    entry_id: NotRequired[str]
    """The latest entry of its chain."""
    verdict: NotRequired[SavedVerdict]
    """A human's answer."""


class StrategyHealth(TypedDict):
    key: str
    """Its slug."""
    id: str | None
    """Its record; null for a built-in strategy."""
    status: str
    """As strategy.upsert set it, or built_in."""
    concerns: list[StrategyConcern]
    """The gravest first."""
    last_used_at: str | None
    """The time of its latest forecast or entry."""
    forecasts: StrategyForecasts | None
    """Its first forecasts against the market; null with none."""
    trades: StrategyTrades | None
    """Its entries in this mode and currency; null with none."""


class StrategyRecord(TypedDict):
    slug: NotRequired[str]
    name: NotRequired[str]
    hypothesis: NotRequired[str]
    status: NotRequired[StrategyStatus]
    tags: NotRequired[list[str]]
    strategy_id: NotRequired[str]
    run_id: NotRequired[str]
    model_id: NotRequired[str]
    origin: Origin
    id: str
    kind: Literal['strategy']
    timestamp: str
    recorded_at: str
    actor_id: str
    lessons: NotRequired[list[Lesson]]
    lesson_count: NotRequired[int]
    links: NotRequired[list[Link]]
    link_count: NotRequired[int]
    shortened: NotRequired[bool]
    version: NotRequired[int]
    history: NotRequired[list[StrategyRecordHistoryItem]]


class StrategyReport(TypedDict):
    status: Literal['active', 'paused', 'shadow', 'inactive', 'disabled']
    """shadow: it runs on a book of its own. On a settled desk all are inactive."""
    concern_id: str
    """The desk's id."""
    strategy_id: StrategyName
    """The strategy reported on."""
    mode: str
    """The strategy's mode on this desk."""
    as_of: str
    """Desk time."""
    clock: Literal['journal', 'bar']
    """journal: live, on the journal's clock. bar: a replay, where time is the latest bar's ts."""
    active_since: str | None
    """Null unless it is the active strategy."""
    hold_until: str | None
    """When the minimum hold ends; null if none is running."""
    expires_at: str | None
    """When event_driven gives way to idle."""
    timers: NotRequired[DeskTimers]
    """The timers that follow the bars, in seconds as they are in force now."""
    config: NotRequired[DeskSettings]
    """Limits and costs. A figure in bps is of 1 on a probability desk (100 bps is a cent), else of the price."""
    render_state: RenderState
    """What the strategy last saw."""
    risk_state: RiskState
    """Its book: the desk's own if it is active, else its shadow book. All simulated."""
    halted: NotRequired[bool]
    """It takes on no risk until an operator lifts the halt."""
    halt: NotRequired[DeskHalt]
    """Absent unless it is halted."""
    last_bar_at: NotRequired[str | None]
    """The last bar's ts; null before the first."""
    stale: NotRequired[bool]
    """The desk is live and that bar is older than stale_after_s, so risky decisions are rejected."""
    proposals_lapsed: NotRequired[int]
    """Proposed trades that expired with no answer."""
    last_transition: LastTransition | None
    """The latest switch to or from it."""
    habitat: Habitat
    """The market now, as it suits the strategy."""
    confidence: float | None
    """The fit, from 0 to 1. Null for a safe strategy, under 21 bars and on a stale feed."""
    uncertainty: float
    """The share of the four features that are unknown."""
    recent_changes: RecentChanges
    """The desk's applied changes, degradations and recoveries."""
    decision_history: DecisionHistory
    """The desk's decisions of every status, each with its latest result. record.get has one whole."""
    execution_state: DeskExecution
    """Execution quality over the recent samples."""
    last_error: LastError | None
    """The strategy's last failure."""


class TrackRecord(TypedDict):
    summary: str
    """The verdict, and how much of it the stamps prove."""
    brier: float | None
    """The Brier score of its yes/no forecasts, or null. calibration has the other kinds."""
    counted: int
    """Forecasts that the verdict counts."""
    stamped: int
    """Those of them with a trusted stamp from before their market's deadline and outcome. 0 without trust."""
    stamps: int
    """Stamps in the file."""
    times_proven: bool
    """It has stamps, and each is signed by an authority in trust."""
    stamped_only: StampedVerdict | None
    """The verdict on the forecasts that were stamped in time, each dated by its stamp. Null unless times_proven."""
    as_of: str
    """When it was judged."""
    last_recorded_at: str | None
    """The time on its last line."""
    edge: TrackRecordEdge
    """All that report.edge gives."""
    calibration: TrackRecordCalibration
    """All that report.calibration gives."""
    verdict: EdgeVerdict
    """undecided does not mean no edge. A verdict can lapse."""
    low: float | None
    """Lower end of a 90% interval for the mean gain that holds at all looks at once."""
    high: float | None
    """Its upper end."""
    n: int
    """Units: the markets of one event are one."""
    mean_gain: float | None
    """The market's Brier score less the agent's, per unit: above 0 beat the price. A missing market counts as 0. Null with no units."""
    e_value: float
    """Evidence of an edge: 1 is none, and a single test needs over 20."""
    e_value_worse: float
    """The same for being worse than the market."""


class ViewDecisionTrace(TypedDict):
    decision_history: DecisionHistory
    """The desk's decisions of every status, each with its latest result. record.get has one whole."""


class GetStrategyOutput(TypedDict):
    report: StrategyReport
    """The same keys for every strategy."""
    strategy_id: StrategyName
    """Its name."""
    kind: Literal['safety', 'signal', 'structure', 'event']
    """safety strategies never open a position."""
    description: str
    """What it does. k is set by its mode."""
    expects: StrategyRegime
    """The regime that it is made for."""
    avoids: StrategyRegime
    """It opens nothing while any feature has one of these values."""
    risk_profile: Literal['none', 'low', 'medium', 'high']
    """How much it can lose."""
    sensitive: bool
    """It cannot be entered while execution is degraded."""
    capabilities: list[str]
    """What it can do."""
    modes: list[str]
    """Its modes, the default first."""


class JournalVerifyOutput(TypedDict):
    valid: bool
    """Always true: a failed check is an error."""
    path: str
    """What was checked."""
    event_count: int
    """Events in the chain."""
    head_hash: str | None
    """The last event's hash, or null."""
    checks: list[Literal['chain', 'expect_head', 'database', 'projections', 'schema', 'manifest', 'stamps']]
    """The checks that it passed."""
    expect_head_seq: NotRequired[int]
    """The place in the log of the event that has expect_head."""
    track_record: NotRequired[TrackRecord]
    """For a track record: what its lines add up to. Its head_hash is the public_head."""


RecordGetOutput: TypeAlias = AccountSnapshotRecord | AutonomousIncidentRecord | AutonomousRunRecord | ClockRepairRecord | ControlDecisionRecord | DecisionRecord | DeskRecord | ExternalReceiptRecord | AnchorRecord | ForecastRecord | RetractionRecord | MarketRecord | LinkRecord | RecallRecord | MemoryRecord | MismatchRecord | PlaybookRecord | PositionRecord | PretradeIntentRecord | ReconciliationRecord | ResolutionRecord | RiskCheckRecord | RiskWaiverRecord | RiskPolicyRecord | SnapshotRecord | SourceRecord | StrategyRecord


class ReportControlViews(TypedDict):
    current_strategy: NotRequired[ViewCurrentStrategy]
    """What is running, and its book."""
    why_active: NotRequired[ViewWhyActive]
    """Why it was chosen, and how it fits now."""
    recent_changes: NotRequired[ViewRecentChanges]
    """What changed lately."""
    decision_trace: NotRequired[ViewDecisionTrace]
    """What was asked, and what the policy said."""
    execution_state: NotRequired[ViewExecutionState]
    """How orders are faring."""
    desks: NotRequired[ReportControlViewsDesks]
    """Every desk."""


class ReportPlaybookAdherenceOutput(TypedDict):
    summary: str
    """The finding in one sentence."""
    permissions: Permissions
    """Did the trades of the manual book keep to their approvals?"""
    items: list[RuleAdherence]
    """Every rule in force or once judged, the most broken first."""
    mode: TradeMode
    """actual: traded elsewhere."""
    currency: str
    """The currency of every amount."""
    elsewhere: list[Elsewhere]
    """What else matches the filter, and is left out: the ten largest groups."""
    total: int
    """How many items there are in all."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""


class ReportStrategyHealthOutput(TypedDict):
    summary: str
    """How many strategies have each concern."""
    items: list[StrategyHealth]
    """The strategies."""
    total: int
    """Strategies on all pages."""
    next_cursor: str | None
    """Pass as cursor for the next page; null on the last."""
    recent_from: str
    """The start of the window."""
    concerns: list[ReportStrategyHealthConcernsItem]
    """Each concern that any strategy has, the gravest first."""
    mode: TradeMode
    """The mode of the entries covered."""
    currency: str
    """The currency of every amount."""
    elsewhere: list[Elsewhere]
    """What else matches the filter, and is left out: the ten largest groups."""
    labels: list[Literal['imported', 'several_forecasters']]
    """imported, when any figure includes such a forecast. several_forecasters, when the figures mix actors, models or variants."""


class SavedBook(TypedDict):
    stance: DeskStance
    """All that a decision can change."""
    state: SavedBookState
    """The strategy's state."""
    explanation: NotRequired[str]
    """Its latest sentence."""
    qty: str
    """Signed position."""
    cash: str
    """Cash, from 0, net of fees."""
    size: NotRequired[str]
    """Units in a full position, as fixed when this one was ordered."""
    proposal: NotRequired[SavedOrder]
    """Waits for a human."""
    opening: NotRequired[SavedOrder]
    """Adds to the position."""
    closing: NotRequired[SavedOrder]
    """Sheds some or all of it."""
    lots: list[SavedLot]
    """Open shadow lots, oldest first."""
    last_fill_id: NotRequired[str]
    """The latest EXECUTED or EXIT entry."""


class DeskStateSavedState(TypedDict):
    now: NotRequired[str]
    """Desk time, up to which the timers are settled."""
    started_at: NotRequired[str]
    """Desk time at creation."""
    book: NotRequired[SavedBook]
    """The desk's own book."""
    shadows: NotRequired[dict[str, SavedBook]]
    """The shadow books, by strategy."""
    stay: NotRequired[SavedBook | None]
    """The book as it would be without the latest switch."""
    baseline: NotRequired[DeskStateSavedStateBaseline | None]
    """The latest switch, and where the desk stood then."""
    pacing: NotRequired[DeskStateSavedStatePacing]
    """The past that the policy weighs."""
    health: NotRequired[DeskStateSavedStateHealth]
    """Empty while execution is healthy."""
    pending: NotRequired[SavedDecision | None]
    """The decision that waits for a human."""
    missed: NotRequired[DeskStateSavedStateMissed]
    """What decides whether an untaken signal is logged."""
    failures: NotRequired[dict[str, DeskStateSavedStateFailuresValue]]
    """Each strategy's last failure."""
    config: NotRequired[SavedConfig]
    """The settings, once they differ from those at creation."""
    halt: NotRequired[DeskHalt | None]
    """When a desk was halted, by whom and why."""
    peak: NotRequired[str]
    """The highest equity, from which a drawdown is measured."""
    bar_count: NotRequired[int]
    """Bars stored."""
    event_at: NotRequired[str | None]
    """The scheduled event last supplied."""
    settlement: NotRequired[str | None]
    """The final price."""


class ReportControlOutput(TypedDict):
    concern_id: str | None
    """The desk's id; null with view: desks."""
    views: ReportControlViews
    """Each holds its keys of the active strategy's report."""
    html_path: str | None
    """The page that was written, if any."""


class DeskStateSaved(TypedDict):
    concern_id: str
    """The desk's id."""
    state: DeskStateSavedState
    """The changed parts."""
