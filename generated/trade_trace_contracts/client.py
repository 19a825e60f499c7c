# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The typed Python client."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Unpack, cast

if TYPE_CHECKING:
    from trade_trace_contracts import arguments as takes, models


class _Group:
    def __init__(self, client: Client) -> None:
        self._data = client._data


class AccountSnapshotTools(_Group):
    def import_(self, **arguments: Unpack[takes.AccountSnapshotImportInputArguments]) -> models.AccountSnapshotImportOutput:
        'Keep what a venue says an account held: its cash and positions at one time, or at many from a file. All or nothing; a repeat adds nothing.'
        return cast('models.AccountSnapshotImportOutput', self._data('account_snapshot.import', arguments))


class ApprovalTools(_Group):
    def decide(self, **arguments: Unpack[takes.ApprovalDecideInputArguments]) -> models.ApprovalDecideOutput:
        "Approve or reject a desk's pending decision, or any proposed trade. Approving a decision runs the policy's checks again. Whoever sent it cannot answer it."
        return cast('models.ApprovalDecideOutput', self._data('approval.decide', arguments))


class AutonomousIncidentTools(_Group):
    def record(self, **arguments: Unpack[takes.AutonomousIncidentRecordInputArguments]) -> models.AutonomousIncidentRecordOutput:
        'Record something that went wrong, or close it later with incident_id and resolution.'
        return cast('models.AutonomousIncidentRecordOutput', self._data('autonomous_incident.record', arguments))


class AutonomousRunTools(_Group):
    def record(self, **arguments: Unpack[takes.AutonomousRunRecordInputArguments]) -> models.AutonomousRunRecordOutput:
        'Record the start of an unattended run, and call again with a status at its end.'
        return cast('models.AutonomousRunRecordOutput', self._data('autonomous_run.record', arguments))


class DecisionTools(_Group):
    def add(self, **arguments: Unpack[takes.DecisionAddInputArguments]) -> models.DecisionAddOutput:
        'Freeze a trade, skip, proposal or observation, and why. Places no order. The snapshot fills an unpriced paper trade.'
        return cast('models.DecisionAddOutput', self._data('decision.add', arguments))

    def record_outcome(self, **arguments: Unpack[takes.DecisionRecordOutcomeInputArguments]) -> models.DecisionRecordOutcomeOutput:
        'Say how an entry turned out, where the journal cannot derive it. Never enters report.pnl.'
        return cast('models.DecisionRecordOutcomeOutput', self._data('decision.record_outcome', arguments))


class DeskTools(_Group):
    def configure(self, **arguments: Unpack[takes.DeskConfigureInputArguments]) -> models.DeskConfigureOutput:
        "Change a desk's size, limits, costs or timers. Settings left out stay as they are, and the change is recorded in the desk's history."
        return cast('models.DeskConfigureOutput', self._data('desk.configure', arguments))

    def create(self, **arguments: Unpack[takes.DeskCreateInputArguments]) -> models.DeskCreateOutput:
        'Create a paper desk: one account label with one market, running one of seven strategies on the bars that you supply. desk.configure changes its config later.'
        return cast('models.DeskCreateOutput', self._data('desk.create', arguments))

    def halt(self, **arguments: Unpack[takes.DeskHaltInputArguments]) -> models.DeskHaltOutput:
        'Halt a desk, or all desks, or lift the halt. A halted desk opens nothing and rejects every risky decision with HALTED, and no supervisor can undo it. Exits still go through.'
        return cast('models.DeskHaltOutput', self._data('desk.halt', arguments))

    def replay(self, **arguments: Unpack[takes.DeskReplayInputArguments]) -> models.DeskReplayOutput:
        'Run a bar-clock desk through a file of up to 100,000 bars, with optional decisions along the way. All or nothing; the same file again adds nothing.'
        return cast('models.DeskReplayOutput', self._data('desk.replay', arguments))

    def step(self, **arguments: Unpack[takes.DeskStepInputArguments]) -> models.DeskStepOutput:
        'Give a desk its next bars, as a list or a file, or its settlement, or both. Bars that it has are skipped. It fills working orders on paper, runs the strategies and writes journal entries. One bad bar refuses the whole call.'
        return cast('models.DeskStepOutput', self._data('desk.step', arguments))


class ExecutionTools(_Group):
    def record(self, **arguments: Unpack[takes.ExecutionRecordInputArguments]) -> models.ExecutionRecordOutput:
        'Tell a desk how an order or a heartbeat went at the venue. Poor samples degrade the desk, which then falls back to defensive and bars sensitive strategies until it recovers.'
        return cast('models.ExecutionRecordOutput', self._data('execution.record', arguments))


class ExportTools(_Group):
    def drain(self, **arguments: Unpack[takes.ExportDrainInputArguments]) -> models.ExportDrainOutput:
        'Append to a JSONL file the events that it lacks. The file is a whole copy of the journal, which import.commit reads and journal.verify checks.'
        return cast('models.ExportDrainOutput', self._data('export.drain', arguments))

    def table(self, **arguments: Unpack[takes.ExportTableInputArguments]) -> models.ExportTableOutput:
        'Write the records of one kind as CSV for a spreadsheet or a data frame, oldest first, each with its outcome.'
        return cast('models.ExportTableOutput', self._data('export.table', arguments))

    def track_record(self, **arguments: Unpack[takes.ExportTrackRecordInputArguments]) -> models.ExportTrackRecordOutput:
        'Write a JSONL file from which a stranger can check the verdict: every question, forecast, price, outcome and stamp, with no reasoning or trade. journal.verify checks it.'
        return cast('models.ExportTrackRecordOutput', self._data('export.track_record', arguments))


class ExternalReceiptTools(_Group):
    def import_(self, **arguments: Unpack[takes.ExternalReceiptImportInputArguments]) -> models.ExternalReceiptImportOutput:
        'Keep what a venue reported: orders, fills, cancels, rejections and corrections, inline or from a file. All or nothing; a repeat adds nothing.'
        return cast('models.ExternalReceiptImportOutput', self._data('external_receipt.import', arguments))


class ForecastTools(_Group):
    def add(self, **arguments: Unpack[takes.ForecastAddInputArguments]) -> models.ForecastAddOutput:
        'Freeze your probability that a market resolves YES. report.edge needs a price and a deadline. A later one is a revision.'
        return cast('models.ForecastAddOutput', self._data('forecast.add', arguments))

    def add_choice(self, **arguments: Unpack[takes.ForecastAddChoiceInputArguments]) -> models.ForecastAddChoiceOutput:
        'As forecast.add, for a question where exactly one option wins.'
        return cast('models.ForecastAddChoiceOutput', self._data('forecast.add_choice', arguments))

    def add_numeric(self, **arguments: Unpack[takes.ForecastAddNumericInputArguments]) -> models.ForecastAddNumericOutput:
        'As forecast.add, for a number or an ISO date. Give quantiles or cdf. report.edge needs a range and a market_ reference.'
        return cast('models.ForecastAddNumericOutput', self._data('forecast.add_numeric', arguments))

    def anchor_to_snapshot(self, **arguments: Unpack[takes.ForecastAnchorToSnapshotInputArguments]) -> models.ForecastAnchorToSnapshotOutput:
        'Give a forecast that has no price one from a snapshot taken no later than it. The price is labelled as anchored afterwards, and only report.calibration_anchored scores against it.'
        return cast('models.ForecastAnchorToSnapshotOutput', self._data('forecast.anchor_to_snapshot', arguments))


class ImportTools(_Group):
    def commit(self, **arguments: Unpack[takes.ImportCommitInputArguments]) -> models.ImportCommitOutput:
        'Import a file into the journal, all or nothing. The same file again adds nothing; a newer copy adds its new rows and outcomes.'
        return cast('models.ImportCommitOutput', self._data('import.commit', arguments))

    def retract(self, **arguments: Unpack[takes.ImportRetractInputArguments]) -> models.ImportRetractOutput:
        'Take a mistaken import out of every report, so that its file can be imported again. Refused if later records rest on it.'
        return cast('models.ImportRetractOutput', self._data('import.retract', arguments))


class JournalTools(_Group):
    def backup(self, **arguments: Unpack[takes.JournalBackupInputArguments]) -> models.JournalBackupOutput:
        'Copy the journal into a folder, with a SHA-256 manifest. The copy is consistent while others write.'
        return cast('models.JournalBackupOutput', self._data('journal.backup', arguments))

    def config_set(self, **arguments: Unpack[takes.JournalConfigSetInputArguments]) -> models.JournalConfigSetOutput:
        'Change one setting. Settings live in config.json beside the journal, so no import or restore changes them.'
        return cast('models.JournalConfigSetOutput', self._data('journal.config_set', arguments))

    def demo(self, **arguments: Unpack[takes.JournalDemoInputArguments]) -> models.JournalDemoOutput:
        "Run a simulated agent's season in a journal of its own, and show its calibration and verdict. Your journal is not touched."
        return cast('models.JournalDemoOutput', self._data('journal.demo', arguments))

    def init(self, **arguments: Unpack[takes.JournalInitInputArguments]) -> models.JournalInitOutput:
        'Create the journal if it is missing. The first write does so too.'
        return cast('models.JournalInitOutput', self._data('journal.init', arguments))

    def rebuild(self, **arguments: Unpack[takes.JournalRebuildInputArguments]) -> models.JournalRebuildOutput:
        'Make every table again from the event log, which stays as it is. Safe to repeat.'
        return cast('models.JournalRebuildOutput', self._data('journal.rebuild', arguments))

    def repair_clock(self, **arguments: Unpack[takes.JournalRepairClockInputArguments]) -> models.JournalRepairClockOutput:
        "Set a journal that is ahead back to the machine's clock, which must be right. Records stamped in the future count from now, in their order."
        return cast('models.JournalRepairClockOutput', self._data('journal.repair_clock', arguments))

    def restore(self, **arguments: Unpack[takes.JournalRestoreInputArguments]) -> models.JournalRestoreOutput:
        'Replace the journal with a backup. The backup is verified first, and the journal that it replaces is kept.'
        return cast('models.JournalRestoreOutput', self._data('journal.restore', arguments))

    def stamp(self, **arguments: Unpack[takes.JournalStampInputArguments]) -> models.JournalStampOutput:
        'Get a signed timestamp for all that the journal holds from an RFC 3161 authority, and keep it. It proves to others that the forecasts so far came before their outcomes, and sends only a hash.'
        return cast('models.JournalStampOutput', self._data('journal.stamp', arguments))

    def status(self, **arguments: Unpack[takes.JournalStatusInputArguments]) -> models.JournalStatusOutput:
        "The journal's path, contents, head hash and enabled adapters."
        return cast('models.JournalStatusOutput', self._data('journal.status', arguments))

    def verify(self, **arguments: Unpack[takes.JournalVerifyInputArguments]) -> models.JournalVerifyOutput:
        'Check that nothing was edited, removed or damaged. It walks the hash chain, compares every table with a rebuild, and names the first bad record.'
        return cast('models.JournalVerifyOutput', self._data('journal.verify', arguments))


class MarketTools(_Group):
    def bind(self, **arguments: Unpack[takes.MarketBindInputArguments]) -> models.MarketBindOutput:
        'Add a market, or record what changed on it.'
        return cast('models.MarketBindOutput', self._data('market.bind', arguments))

    def refresh(self, **arguments: Unpack[takes.MarketRefreshInputArguments]) -> models.MarketRefreshOutput:
        "Fetch a market's title, rules and deadline from its venue, and bind or update it. Uses the network."
        return cast('models.MarketRefreshOutput', self._data('market.refresh', arguments))


class McpTools(_Group):
    def config(self, **arguments: Unpack[takes.McpConfigInputArguments]) -> models.McpConfigOutput:
        'Print the configuration that connects an MCP host to this journal. It changes no file.'
        return cast('models.McpConfigOutput', self._data('mcp.config', arguments))


class MemoryTools(_Group):
    def link(self, **arguments: Unpack[takes.MemoryLinkInputArguments]) -> models.MemoryLinkOutput:
        'Link two notes or other records. A superseded note leaves default recall.'
        return cast('models.MemoryLinkOutput', self._data('memory.link', arguments))

    def recall(self, **arguments: Unpack[takes.MemoryRecallInputArguments]) -> models.MemoryRecallOutput:
        'Search your lessons and notes before you forecast or trade. Then cite the recall_id.'
        return cast('models.MemoryRecallOutput', self._data('memory.recall', arguments))

    def reflect(self, **arguments: Unpack[takes.MemoryReflectInputArguments]) -> models.MemoryReflectOutput:
        'Keep a lesson about a forecast, trade or other record, for later runs.'
        return cast('models.MemoryReflectOutput', self._data('memory.reflect', arguments))

    def retain(self, **arguments: Unpack[takes.MemoryRetainInputArguments]) -> models.MemoryRetainOutput:
        'Keep a note for later runs to recall. The same text again returns the same note.'
        return cast('models.MemoryRetainOutput', self._data('memory.retain', arguments))


class ModelTools(_Group):
    def import_(self, **arguments: Unpack[takes.ModelImportInputArguments]) -> models.ModelImportOutput:
        "Copy the embedding model into the journal's home, check it by hash, and index the existing notes."
        return cast('models.ModelImportOutput', self._data('model.import', arguments))


class PlaybookTools(_Group):
    def record_adherence(self, **arguments: Unpack[takes.PlaybookRecordAdherenceInputArguments]) -> models.PlaybookRecordAdherenceOutput:
        'Say whether an entry kept a playbook rule.'
        return cast('models.PlaybookRecordAdherenceOutput', self._data('playbook.record_adherence', arguments))

    def upsert(self, **arguments: Unpack[takes.PlaybookUpsertInputArguments]) -> models.PlaybookUpsertOutput:
        'Create or version a set of your own rules. decision.add reports breaches and blocks nothing.'
        return cast('models.PlaybookUpsertOutput', self._data('playbook.upsert', arguments))


class PretradeIntentTools(_Group):
    def record(self, **arguments: Unpack[takes.PretradeIntentRecordInputArguments]) -> models.PretradeIntentRecordOutput:
        'Freeze a trade that you mean to make elsewhere, so that risk.check can judge it. It sends no order.'
        return cast('models.PretradeIntentRecordOutput', self._data('pretrade_intent.record', arguments))


class ReconciliationTools(_Group):
    def explain(self, **arguments: Unpack[takes.ReconciliationExplainInputArguments]) -> models.ReconciliationExplainOutput:
        'Close a mismatch with a reason. Later runs leave it closed while its figures stay the same.'
        return cast('models.ReconciliationExplainOutput', self._data('reconciliation.explain', arguments))

    def run(self, **arguments: Unpack[takes.ReconciliationRunInputArguments]) -> models.ReconciliationRunOutput:
        "Compare the journal's actual trades, the imported receipts and the account snapshots, and record each difference as a mismatch."
        return cast('models.ReconciliationRunOutput', self._data('reconciliation.run', arguments))


class RecordTools(_Group):
    def get(self, **arguments: Unpack[takes.RecordGetInputArguments]) -> models.RecordGetOutput:
        'Read any record as frozen, with its outcome, lessons and links.'
        return cast('models.RecordGetOutput', self._data('record.get', arguments))

    def list(self, **arguments: Unpack[takes.RecordListInputArguments]) -> models.RecordListOutput:
        'List records of one kind, with their outcomes.'
        return cast('models.RecordListOutput', self._data('record.list', arguments))


class ReplayTools(_Group):
    def case_bundle(self, **arguments: Unpack[takes.ReplayCaseBundleInputArguments]) -> models.ReplayCaseBundleOutput:
        'An exam for a new prompt or model: resolved questions with only what was known when each was forecast.'
        return cast('models.ReplayCaseBundleOutput', self._data('replay.case_bundle', arguments))

    def evaluate_output(self, **arguments: Unpack[takes.ReplayEvaluateOutputInputArguments]) -> models.ReplayEvaluateOutputOutput:
        "Score answers to replay.case_bundle's cases against the original forecasts and the market. Records nothing."
        return cast('models.ReplayEvaluateOutputOutput', self._data('replay.evaluate_output', arguments))


class ReportTools(_Group):
    def audit_readiness(self, **arguments: Unpack[takes.ReportAuditReadinessInputArguments]) -> models.ReportAuditReadinessOutput:
        'What would an auditor doubt? Typed prices and outcomes, imported times, missing rules, a broken chain; each with the call that mends it.'
        return cast('models.ReportAuditReadinessOutput', self._data('report.audit_readiness', arguments))

    def bootstrap(self, **arguments: Unpack[takes.ReportBootstrapInputArguments]) -> models.ReportBootstrapOutput:
        'Call first in every run: what you owe (with the calls to make), hold and await, your rules and lessons, and the edge verdict.'
        return cast('models.ReportBootstrapOutput', self._data('report.bootstrap', arguments))

    def calibration(self, **arguments: Unpack[takes.ReportCalibrationInputArguments]) -> models.ReportCalibrationOutput:
        "Your Brier and log scores beside the market's, and a reliability curve. It describes; report.edge judges."
        return cast('models.ReportCalibrationOutput', self._data('report.calibration', arguments))

    def calibration_anchored(self, **arguments: Unpack[takes.ReportCalibrationAnchoredInputArguments]) -> models.ReportCalibrationAnchoredOutput:
        'Score forecasts against the prices that they were anchored to afterwards. It describes, and gives no verdict.'
        return cast('models.ReportCalibrationAnchoredOutput', self._data('report.calibration_anchored', arguments))

    def calibration_terminal(self, **arguments: Unpack[takes.ReportCalibrationTerminalInputArguments]) -> models.ReportCalibrationTerminalOutput:
        "Score forecasts against each market's last price before its outcome was known. That price has seen more news, so expect to trail it."
        return cast('models.ReportCalibrationTerminalOutput', self._data('report.calibration_terminal', arguments))

    def compare(self, **arguments: Unpack[takes.ReportCompareInputArguments]) -> models.ReportCompareOutput:
        'Which slices of forecasts or entries paid, after correcting for the search? Models and actors also meet head to head.'
        return cast('models.ReportCompareOutput', self._data('report.compare', arguments))

    def control(self, **arguments: Unpack[takes.ReportControlInputArguments]) -> models.ReportControlOutput:
        "Show a desk in five views: what is running, why, what changed, each decision's checks, and execution quality. It can also write them, with a timeline of price, switches and fills, to one static HTML page. view: desks shows all desks."
        return cast('models.ReportControlOutput', self._data('report.control', arguments))

    def edge(self, **arguments: Unpack[takes.ReportEdgeInputArguments]) -> models.ReportEdgeOutput:
        "Did the forecasts beat the market's price by more than luck? Valid however often you ask. information answers sooner; trust only what is confirmed."
        return cast('models.ReportEdgeOutput', self._data('report.edge', arguments))

    def execution_quality(self, **arguments: Unpack[takes.ReportExecutionQualityInputArguments]) -> models.ReportExecutionQualityOutput:
        'How well orders were carried out, by the imported receipts: slippage against the frozen price, latency, and fill, partial and rejection rates.'
        return cast('models.ReportExecutionQualityOutput', self._data('report.execution_quality', arguments))

    def exposure(self, **arguments: Unpack[takes.ReportExposureInputArguments]) -> models.ReportExposureOutput:
        'Open positions, largest first, with their marks and how old those are.'
        return cast('models.ReportExposureOutput', self._data('report.exposure', arguments))

    def forecast_diagnostics(self, **arguments: Unpack[takes.ReportForecastDiagnosticsInputArguments]) -> models.ReportForecastDiagnosticsOutput:
        'Am I biased or over-confident? Do recalibration, revisions or an ensemble help? What went unscored?'
        return cast('models.ReportForecastDiagnosticsOutput', self._data('report.forecast_diagnostics', arguments))

    def leaderboard(self, **arguments: Unpack[takes.ReportLeaderboardInputArguments]) -> models.ReportLeaderboardOutput:
        'Rank models, prompts or actors by skill, with cost. Needs no market price.'
        return cast('models.ReportLeaderboardOutput', self._data('report.leaderboard', arguments))

    def lifecycle(self, **arguments: Unpack[takes.ReportLifecycleInputArguments]) -> models.ReportLifecycleOutput:
        'Where each market stands, from watched to resolved and reviewed.'
        return cast('models.ReportLifecycleOutput', self._data('report.lifecycle', arguments))

    def operational_health(self, **arguments: Unpack[takes.ReportOperationalHealthInputArguments]) -> models.ReportOperationalHealthOutput:
        'What needs attention in unattended trading: runs that never ended, open incidents, stale inputs, and trades without a passing check or a waiver.'
        return cast('models.ReportOperationalHealthOutput', self._data('report.operational_health', arguments))

    def opportunity(self, **arguments: Unpack[takes.ReportOpportunityInputArguments]) -> models.ReportOpportunityOutput:
        'What shadowed, skipped, missed and rejected entries would have made or lost, and whether human vetoes helped.'
        return cast('models.ReportOpportunityOutput', self._data('report.opportunity', arguments))

    def playbook_adherence(self, **arguments: Unpack[takes.ReportPlaybookAdherenceInputArguments]) -> models.ReportPlaybookAdherenceOutput:
        'Which playbook rules were kept or broken, and how those trades did.'
        return cast('models.ReportPlaybookAdherenceOutput', self._data('report.playbook_adherence', arguments))

    def pnl(self, **arguments: Unpack[takes.ReportPnlInputArguments]) -> models.ReportPnlOutput:
        'Profit and loss from fills: realized, unrealized, drawdown, win rate, and whether it was luck. Never hypothetical.'
        return cast('models.ReportPnlOutput', self._data('report.pnl', arguments))

    def recall_receipts(self, **arguments: Unpack[takes.ReportRecallReceiptsInputArguments]) -> models.ReportRecallReceiptsOutput:
        'Which lessons were recalled, cited or never used, and how the forecasts and decisions that cited them went.'
        return cast('models.ReportRecallReceiptsOutput', self._data('report.recall_receipts', arguments))

    def reconciliation_mismatches(self, **arguments: Unpack[takes.ReportReconciliationMismatchesInputArguments]) -> models.ReportReconciliationMismatchesOutput:
        'The open differences between the journal, the receipts and the account, as of the last reconciliation.run.'
        return cast('models.ReportReconciliationMismatchesOutput', self._data('report.reconciliation_mismatches', arguments))

    def render(self, **arguments: Unpack[takes.ReportRenderInputArguments]) -> models.ReportRenderOutput:
        'Write one HTML page for a person to read: the verdict, leaderboard, calibration, cumulative gain, equity, slices and lessons. It needs the plots extra.'
        return cast('models.ReportRenderOutput', self._data('report.render', arguments))

    def resolution_quality(self, **arguments: Unpack[takes.ReportResolutionQualityInputArguments]) -> models.ReportResolutionQualityOutput:
        'How cleanly did markets resolve? Disputes, corrections, delays, and typed outcomes that a venue contradicts.'
        return cast('models.ReportResolutionQualityOutput', self._data('report.resolution_quality', arguments))

    def risk(self, **arguments: Unpack[takes.ReportRiskInputArguments]) -> models.ReportRiskOutput:
        'What open positions could lose: worst case, concentration by event, size against a bankroll.'
        return cast('models.ReportRiskOutput', self._data('report.risk', arguments))

    def source_quality(self, **arguments: Unpack[takes.ReportSourceQualityInputArguments]) -> models.ReportSourceQualityOutput:
        'Find forecasts and entries whose evidence is missing, stale, single, contradicted or dated after them; each with the call that mends it.'
        return cast('models.ReportSourceQualityOutput', self._data('report.source_quality', arguments))

    def strategy_health(self, **arguments: Unpack[takes.ReportStrategyHealthInputArguments]) -> models.ReportStrategyHealthOutput:
        "Each strategy's results, recent against earlier, sample size and neglect; the gravest concerns first."
        return cast('models.ReportStrategyHealthOutput', self._data('report.strategy_health', arguments))

    def switches(self, **arguments: Unpack[takes.ReportSwitchesInputArguments]) -> models.ReportSwitchesOutput:
        'Did switching strategies beat staying put? Compares each switch with a copy of the book that kept the old strategy on the same bars. All figures are simulated.'
        return cast('models.ReportSwitchesOutput', self._data('report.switches', arguments))

    def work_queue(self, **arguments: Unpack[takes.ReportWorkQueueInputArguments]) -> models.ReportWorkQueueOutput:
        'What you owe the journal, most urgent first, each with the call that closes it.'
        return cast('models.ReportWorkQueueOutput', self._data('report.work_queue', arguments))


class ResolutionTools(_Group):
    def add(self, **arguments: Unpack[takes.ResolutionAddInputArguments]) -> models.ResolutionAddOutput:
        "Record or correct a market's outcome, and get its scores and settled positions."
        return cast('models.ResolutionAddOutput', self._data('resolution.add', arguments))

    def fetch(self, **arguments: Unpack[takes.ResolutionFetchInputArguments]) -> models.ResolutionFetchOutput:
        "Fetch and record a market's final outcome from its venue, and get the scores; or settle every overdue market. Uses the network."
        return cast('models.ResolutionFetchOutput', self._data('resolution.fetch', arguments))


class ReviewTools(_Group):
    def bundle(self, **arguments: Unpack[takes.ReviewBundleInputArguments]) -> models.ReviewBundleOutput:
        'The most instructive cases for a retrospective, each with its reasoning, evidence, outcome and lessons.'
        return cast('models.ReviewBundleOutput', self._data('review.bundle', arguments))


class RiskTools(_Group):
    def check(self, **arguments: Unpack[takes.RiskCheckInputArguments]) -> models.RiskCheckOutput:
        "Check an intent against the policy in force and the journal's positions, and record each rule's value, limit and result."
        return cast('models.RiskCheckOutput', self._data('risk.check', arguments))

    def policy_version_add(self, **arguments: Unpack[takes.RiskPolicyVersionAddInputArguments]) -> models.RiskPolicyVersionAddOutput:
        'Set the limits that risk.check applies, as a new version that replaces the last.'
        return cast('models.RiskPolicyVersionAddOutput', self._data('risk.policy_version_add', arguments))

    def waive(self, **arguments: Unpack[takes.RiskWaiveInputArguments]) -> models.RiskWaiveOutput:
        'Let an intent through a check that it did not pass, until a given time. Another actor must do it, and no hard limit can be waived.'
        return cast('models.RiskWaiveOutput', self._data('risk.waive', arguments))


class SnapshotTools(_Group):
    def add(self, **arguments: Unpack[takes.SnapshotAddInputArguments]) -> models.SnapshotAddOutput:
        "Record a market's prices, of YES on a yes/no market. Later forecasts, paper fills and marks use the latest."
        return cast('models.SnapshotAddOutput', self._data('snapshot.add', arguments))

    def fetch(self, **arguments: Unpack[takes.SnapshotFetchInputArguments]) -> models.SnapshotFetchOutput:
        "Fetch and record an open market's price from its venue, for the next forecast. Uses the network."
        return cast('models.SnapshotFetchOutput', self._data('snapshot.fetch', arguments))

    def fetch_series(self, **arguments: Unpack[takes.SnapshotFetchSeriesInputArguments]) -> models.SnapshotFetchSeriesOutput:
        "Fetch a market's past prices from its venue, and record them as snapshots. Uses the network."
        return cast('models.SnapshotFetchSeriesOutput', self._data('snapshot.fetch_series', arguments))


class SourceTools(_Group):
    def add(self, **arguments: Unpack[takes.SourceAddInputArguments]) -> models.SourceAddOutput:
        'Keep a piece of evidence, to cite in source_ids. Nothing is fetched.'
        return cast('models.SourceAddOutput', self._data('source.add', arguments))


class StrategyTools(_Group):
    def upsert(self, **arguments: Unpack[takes.StrategyUpsertInputArguments]) -> models.StrategyUpsertOutput:
        'Create or update a strategy, to file records under as strategy_id. Every version is kept.'
        return cast('models.StrategyUpsertOutput', self._data('strategy.upsert', arguments))


class ToolTools(_Group):
    def schema(self, **arguments: Unpack[takes.ToolSchemaInputArguments]) -> models.ToolSchemaOutput:
        "List the tools, or get one's contract and examples."
        return cast('models.ToolSchemaOutput', self._data('tool.schema', arguments))


class Client(ABC):
    """A method for each tool. Each returns the reply's data, or raises."""

    @abstractmethod
    def _data(self, tool: str, arguments: Mapping[str, Any]) -> Any: ...

    @property
    def account_snapshot(self) -> AccountSnapshotTools:
        return AccountSnapshotTools(self)

    @property
    def approval(self) -> ApprovalTools:
        return ApprovalTools(self)

    @property
    def autonomous_incident(self) -> AutonomousIncidentTools:
        return AutonomousIncidentTools(self)

    @property
    def autonomous_run(self) -> AutonomousRunTools:
        return AutonomousRunTools(self)

    @property
    def decision(self) -> DecisionTools:
        return DecisionTools(self)

    @property
    def desk(self) -> DeskTools:
        return DeskTools(self)

    @property
    def execution(self) -> ExecutionTools:
        return ExecutionTools(self)

    @property
    def export(self) -> ExportTools:
        return ExportTools(self)

    @property
    def external_receipt(self) -> ExternalReceiptTools:
        return ExternalReceiptTools(self)

    @property
    def forecast(self) -> ForecastTools:
        return ForecastTools(self)

    @property
    def import_(self) -> ImportTools:
        return ImportTools(self)

    @property
    def journal(self) -> JournalTools:
        return JournalTools(self)

    @property
    def market(self) -> MarketTools:
        return MarketTools(self)

    @property
    def mcp(self) -> McpTools:
        return McpTools(self)

    @property
    def memory(self) -> MemoryTools:
        return MemoryTools(self)

    @property
    def model(self) -> ModelTools:
        return ModelTools(self)

    @property
    def playbook(self) -> PlaybookTools:
        return PlaybookTools(self)

    @property
    def pretrade_intent(self) -> PretradeIntentTools:
        return PretradeIntentTools(self)

    @property
    def reconciliation(self) -> ReconciliationTools:
        return ReconciliationTools(self)

    @property
    def record(self) -> RecordTools:
        return RecordTools(self)

    @property
    def replay(self) -> ReplayTools:
        return ReplayTools(self)

    @property
    def report(self) -> ReportTools:
        return ReportTools(self)

    @property
    def resolution(self) -> ResolutionTools:
        return ResolutionTools(self)

    @property
    def review(self) -> ReviewTools:
        return ReviewTools(self)

    @property
    def risk(self) -> RiskTools:
        return RiskTools(self)

    @property
    def snapshot(self) -> SnapshotTools:
        return SnapshotTools(self)

    @property
    def source(self) -> SourceTools:
        return SourceTools(self)

    @property
    def strategy(self) -> StrategyTools:
        return StrategyTools(self)

    @property
    def tool(self) -> ToolTools:
        return ToolTools(self)

    def apply_control_decision(self, **arguments: Unpack[takes.ApplyControlDecisionInputArguments]) -> models.ApplyControlDecisionOutput:
        "Switch a paper desk's strategy, pause or resume it, set its risk mode, or enable, disable or set the mode of a strategy. The switching policy checks it, and the result is recorded: read status, as a rejection is also ok: true. No order is ever placed."
        return cast('models.ApplyControlDecisionOutput', self._data('apply_control_decision', arguments))

    def get_strategy(self, **arguments: Unpack[takes.GetStrategyInputArguments]) -> models.GetStrategyOutput:
        "Read one strategy on a desk: its state, position and latest explanation, why it is active, the desk's recent decisions and its execution quality."
        return cast('models.GetStrategyOutput', self._data('get_strategy', arguments))

    def list_strategies(self, **arguments: Unpack[takes.ListStrategiesInputArguments]) -> models.ListStrategiesOutput:
        "List the seven strategies that a paper desk can run, and the desks. For a named or only desk it adds the market's features and each strategy's fit and rank. Start here."
        return cast('models.ListStrategiesOutput', self._data('list_strategies', arguments))

    def pause_strategy(self, **arguments: Unpack[takes.PauseStrategyInputArguments]) -> models.PauseStrategyOutput:
        'Pause a desk as its operator. It keeps its position and its exits, and buys nothing. A supervisor can resume it; desk.halt prevents that.'
        return cast('models.PauseStrategyOutput', self._data('pause_strategy', arguments))

    def reconcile_state(self, **arguments: Unpack[takes.ReconcileStateInputArguments]) -> models.ReconcileStateOutput:
        'Rebuild one desk from the event log, and repair and record any difference. The status is applied if something was repaired, else noop.'
        return cast('models.ReconcileStateOutput', self._data('reconcile_state', arguments))

    def resume_strategy(self, **arguments: Unpack[takes.ResumeStrategyInputArguments]) -> models.ResumeStrategyOutput:
        "Lift a desk's pause as its operator. It passes the same checks as a supervisor's decision, but needs no approval."
        return cast('models.ResumeStrategyOutput', self._data('resume_strategy', arguments))

    def set_risk_mode(self, **arguments: Unpack[takes.SetRiskModeInputArguments]) -> models.SetRiskModeOutput:
        "Set a desk's risk mode as its operator. A cut trims the open position. It passes the same checks as a supervisor's decision, but needs no approval."
        return cast('models.SetRiskModeOutput', self._data('set_risk_mode', arguments))

    def switch_strategy(self, **arguments: Unpack[takes.SwitchStrategyInputArguments]) -> models.SwitchStrategyOutput:
        "Switch a desk's strategy as its operator. It passes the same checks as a supervisor's decision, but needs no approval."
        return cast('models.SwitchStrategyOutput', self._data('switch_strategy', arguments))
