# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits control.decided."""

VERSION = "2.22.3"
from decimal import Decimal
import re
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


REGEX_PATTERNS = {
    '^(agent|human|cli|import|system):[^\\x00-\\x1f]+$': re.compile('^(agent|human|cli|import|system):[^\\x00-\\x1f]+\\Z')
}

NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['concern_id', 'market_id', 'request', 'result']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "concern_id" in data_keys:
            data_keys.remove("concern_id")
            data__concernid = data["concern_id"]
            if not isinstance(data__concernid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be string")
            if isinstance(data__concernid, str):
                data__concernid_len = len(data__concernid)
                if data__concernid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be shorter than or equal to 32 characters")
        if "market_id" in data_keys:
            data_keys.remove("market_id")
            data__marketid = data["market_id"]
            if not isinstance(data__marketid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be string")
            if isinstance(data__marketid, str):
                data__marketid_len = len(data__marketid)
                if data__marketid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be shorter than or equal to 32 characters")
        if "request" in data_keys:
            data_keys.remove("request")
            data__request = data["request"]
            if not isinstance(data__request, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".request must be object")
            data__request_is_dict = isinstance(data__request, dict)
            if data__request_is_dict:
                data__request__missing_keys = set(['source', 'action', 'reason', 'override']) - data__request.keys()
                if data__request__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".request must contain ")
                data__request_keys = set(data__request.keys())
                if "decision_id" in data__request_keys:
                    data__request_keys.remove("decision_id")
                    data__request__decisionid = data__request["decision_id"]
                    if not isinstance(data__request__decisionid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.decision_id must be string")
                if "source" in data__request_keys:
                    data__request_keys.remove("source")
                    data__request__source = data__request["source"]
                    if not isinstance(data__request__source, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.source must be string")
                    if not (isinstance(data__request__source, str) and data__request__source == 'supervisor' or isinstance(data__request__source, str) and data__request__source == 'operator' or isinstance(data__request__source, str) and data__request__source == 'runtime'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.source must be one of ['supervisor', 'operator', 'runtime']")
                if "action" in data__request_keys:
                    data__request_keys.remove("action")
                    data__request__action = data__request["action"]
                    if not isinstance(data__request__action, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.action must be string")
                    if not (isinstance(data__request__action, str) and data__request__action == 'switch' or isinstance(data__request__action, str) and data__request__action == 'pause' or isinstance(data__request__action, str) and data__request__action == 'resume' or isinstance(data__request__action, str) and data__request__action == 'set_risk_mode' or isinstance(data__request__action, str) and data__request__action == 'enable' or isinstance(data__request__action, str) and data__request__action == 'disable' or isinstance(data__request__action, str) and data__request__action == 'set_mode' or isinstance(data__request__action, str) and data__request__action == 'reconcile' or isinstance(data__request__action, str) and data__request__action == 'halt' or isinstance(data__request__action, str) and data__request__action == 'lift' or isinstance(data__request__action, str) and data__request__action == 'configure'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.action must be one of ['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure']")
                if "reason" in data__request_keys:
                    data__request_keys.remove("reason")
                    data__request__reason = data__request["reason"]
                    if not isinstance(data__request__reason, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.reason must be string")
                if "confidence" in data__request_keys:
                    data__request_keys.remove("confidence")
                    data__request__confidence = data__request["confidence"]
                    if not isinstance(data__request__confidence, (int, float, Decimal)) or isinstance(data__request__confidence, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.confidence must be number")
                    if isinstance(data__request__confidence, (int, float, Decimal)) and not isinstance(data__request__confidence, bool):
                        if data__request__confidence < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.confidence must be bigger than or equal to 0")
                        if data__request__confidence > 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.confidence must be smaller than or equal to 1")
                if "target_strategy_id" in data__request_keys:
                    data__request_keys.remove("target_strategy_id")
                    data__request__targetstrategyid = data__request["target_strategy_id"]
                    if not isinstance(data__request__targetstrategyid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.target_strategy_id must be string")
                    if not (isinstance(data__request__targetstrategyid, str) and data__request__targetstrategyid == 'idle' or isinstance(data__request__targetstrategyid, str) and data__request__targetstrategyid == 'defensive' or isinstance(data__request__targetstrategyid, str) and data__request__targetstrategyid == 'trend_following' or isinstance(data__request__targetstrategyid, str) and data__request__targetstrategyid == 'mean_reversion' or isinstance(data__request__targetstrategyid, str) and data__request__targetstrategyid == 'grid' or isinstance(data__request__targetstrategyid, str) and data__request__targetstrategyid == 'breakout' or isinstance(data__request__targetstrategyid, str) and data__request__targetstrategyid == 'event_driven'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.target_strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                if "risk_mode" in data__request_keys:
                    data__request_keys.remove("risk_mode")
                    data__request__riskmode = data__request["risk_mode"]
                    if not isinstance(data__request__riskmode, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.risk_mode must be string")
                    if not (isinstance(data__request__riskmode, str) and data__request__riskmode == 'conservative' or isinstance(data__request__riskmode, str) and data__request__riskmode == 'normal' or isinstance(data__request__riskmode, str) and data__request__riskmode == 'aggressive'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.risk_mode must be one of ['conservative', 'normal', 'aggressive']")
                if "mode" in data__request_keys:
                    data__request_keys.remove("mode")
                    data__request__mode = data__request["mode"]
                    if not isinstance(data__request__mode, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.mode must be string")
                    if not (isinstance(data__request__mode, str) and data__request__mode == 'standard' or isinstance(data__request__mode, str) and data__request__mode == 'taper' or isinstance(data__request__mode, str) and data__request__mode == 'flatten' or isinstance(data__request__mode, str) and data__request__mode == 'strict' or isinstance(data__request__mode, str) and data__request__mode == 'deep' or isinstance(data__request__mode, str) and data__request__mode == 'wide' or isinstance(data__request__mode, str) and data__request__mode == 'confirmed' or isinstance(data__request__mode, str) and data__request__mode == 'follow' or isinstance(data__request__mode, str) and data__request__mode == 'fade'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.mode must be one of ['standard', 'taper', 'flatten', 'strict', 'deep', 'wide', 'confirmed', 'follow', 'fade']")
                if "expected_active_strategy_id" in data__request_keys:
                    data__request_keys.remove("expected_active_strategy_id")
                    data__request__expectedactivestrategyid = data__request["expected_active_strategy_id"]
                    if not isinstance(data__request__expectedactivestrategyid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.expected_active_strategy_id must be string")
                    if not (isinstance(data__request__expectedactivestrategyid, str) and data__request__expectedactivestrategyid == 'idle' or isinstance(data__request__expectedactivestrategyid, str) and data__request__expectedactivestrategyid == 'defensive' or isinstance(data__request__expectedactivestrategyid, str) and data__request__expectedactivestrategyid == 'trend_following' or isinstance(data__request__expectedactivestrategyid, str) and data__request__expectedactivestrategyid == 'mean_reversion' or isinstance(data__request__expectedactivestrategyid, str) and data__request__expectedactivestrategyid == 'grid' or isinstance(data__request__expectedactivestrategyid, str) and data__request__expectedactivestrategyid == 'breakout' or isinstance(data__request__expectedactivestrategyid, str) and data__request__expectedactivestrategyid == 'event_driven'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.expected_active_strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                if "override" in data__request_keys:
                    data__request_keys.remove("override")
                    data__request__override = data__request["override"]
                    if not isinstance(data__request__override, (bool)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".request.override must be boolean")
                if data__request_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".request must not contain "+str(data__request_keys)+" properties")
        if "result" in data_keys:
            data_keys.remove("result")
            data__result = data["result"]
            if not isinstance(data__result, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result must be object")
            data__result_is_dict = isinstance(data__result, dict)
            if data__result_is_dict:
                data__result__missing_keys = set(['status', 'reason_code', 'message', 'decided_at', 'entry_ids', 'before', 'after', 'checks']) - data__result.keys()
                if data__result__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".result must contain ")
                data__result_keys = set(data__result.keys())
                if "status" in data__result_keys:
                    data__result_keys.remove("status")
                    data__result__status = data__result["status"]
                    if not isinstance(data__result__status, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.status must be string")
                    if not (isinstance(data__result__status, str) and data__result__status == 'applied' or isinstance(data__result__status, str) and data__result__status == 'noop' or isinstance(data__result__status, str) and data__result__status == 'rejected' or isinstance(data__result__status, str) and data__result__status == 'pending'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.status must be one of ['applied', 'noop', 'rejected', 'pending']")
                if "reason_code" in data__result_keys:
                    data__result_keys.remove("reason_code")
                    data__result__reasoncode = data__result["reason_code"]
                    if not isinstance(data__result__reasoncode, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.reason_code must be string")
                    if not (isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'OK' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'OVERRIDE' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'STALE_STATE' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'NO_CHANGE' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'LOW_CONFIDENCE' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'EXECUTION_DEGRADED' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'OVERRIDE_LOW_CONFIDENCE' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'OVERRIDE_LIMIT' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'MIN_HOLD' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'HYSTERESIS' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'AWAITING_APPROVAL' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'HUMAN_REJECTED' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'APPROVAL_EXPIRED' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'SUPERSEDED' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'EXECUTION_FALLBACK' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'EVENT_EXPIRED' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'RECONCILED' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'HALTED' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'STALE_FEED' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'STRATEGY_DISABLED' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'MAX_LOSS' or isinstance(data__result__reasoncode, str) and data__result__reasoncode == 'MAX_DRAWDOWN'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.reason_code must be one of ['OK', 'OVERRIDE', 'STALE_STATE', 'NO_CHANGE', 'LOW_CONFIDENCE', 'EXECUTION_DEGRADED', 'OVERRIDE_LOW_CONFIDENCE', 'OVERRIDE_LIMIT', 'MIN_HOLD', 'HYSTERESIS', 'AWAITING_APPROVAL', 'HUMAN_REJECTED', 'APPROVAL_EXPIRED', 'SUPERSEDED', 'EXECUTION_FALLBACK', 'EVENT_EXPIRED', 'RECONCILED', 'HALTED', 'STALE_FEED', 'STRATEGY_DISABLED', 'MAX_LOSS', 'MAX_DRAWDOWN']")
                if "message" in data__result_keys:
                    data__result_keys.remove("message")
                    data__result__message = data__result["message"]
                    if not isinstance(data__result__message, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.message must be string")
                if "decided_at" in data__result_keys:
                    data__result_keys.remove("decided_at")
                    data__result__decidedat = data__result["decided_at"]
                    if not isinstance(data__result__decidedat, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.decided_at must be string")
                    if isinstance(data__result__decidedat, str):
                        data__result__decidedat_len = len(data__result__decidedat)
                        if data__result__decidedat_len > 40:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.decided_at must be shorter than or equal to 40 characters")
                if "entry_ids" in data__result_keys:
                    data__result_keys.remove("entry_ids")
                    data__result__entryids = data__result["entry_ids"]
                    if not isinstance(data__result__entryids, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.entry_ids must be array")
                    data__result__entryids_is_list = isinstance(data__result__entryids, (list, tuple))
                    if data__result__entryids_is_list:
                        data__result__entryids_len = len(data__result__entryids)
                        for data__result__entryids_x, data__result__entryids_item in enumerate(data__result__entryids):
                            if not isinstance(data__result__entryids_item, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.entry_ids[{data__result__entryids_x}]".format(**locals()) + " must be string")
                if "before" in data__result_keys:
                    data__result_keys.remove("before")
                    data__result__before = data__result["before"]
                    if not isinstance(data__result__before, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before must be object")
                    data__result__before_is_dict = isinstance(data__result__before, dict)
                    if data__result__before_is_dict:
                        data__result__before__missing_keys = set(['strategy_id', 'risk_mode', 'paused']) - data__result__before.keys()
                        if data__result__before__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before must contain ")
                        data__result__before_keys = set(data__result__before.keys())
                        if "strategy_id" in data__result__before_keys:
                            data__result__before_keys.remove("strategy_id")
                            data__result__before__strategyid = data__result__before["strategy_id"]
                            if not isinstance(data__result__before__strategyid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.strategy_id must be string")
                            if not (isinstance(data__result__before__strategyid, str) and data__result__before__strategyid == 'idle' or isinstance(data__result__before__strategyid, str) and data__result__before__strategyid == 'defensive' or isinstance(data__result__before__strategyid, str) and data__result__before__strategyid == 'trend_following' or isinstance(data__result__before__strategyid, str) and data__result__before__strategyid == 'mean_reversion' or isinstance(data__result__before__strategyid, str) and data__result__before__strategyid == 'grid' or isinstance(data__result__before__strategyid, str) and data__result__before__strategyid == 'breakout' or isinstance(data__result__before__strategyid, str) and data__result__before__strategyid == 'event_driven'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                        if "risk_mode" in data__result__before_keys:
                            data__result__before_keys.remove("risk_mode")
                            data__result__before__riskmode = data__result__before["risk_mode"]
                            if not isinstance(data__result__before__riskmode, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.risk_mode must be string")
                            if not (isinstance(data__result__before__riskmode, str) and data__result__before__riskmode == 'conservative' or isinstance(data__result__before__riskmode, str) and data__result__before__riskmode == 'normal' or isinstance(data__result__before__riskmode, str) and data__result__before__riskmode == 'aggressive'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.risk_mode must be one of ['conservative', 'normal', 'aggressive']")
                        if "paused" in data__result__before_keys:
                            data__result__before_keys.remove("paused")
                            data__result__before__paused = data__result__before["paused"]
                            if not isinstance(data__result__before__paused, (bool)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.paused must be boolean")
                        if "disabled" in data__result__before_keys:
                            data__result__before_keys.remove("disabled")
                            data__result__before__disabled = data__result__before["disabled"]
                            if not isinstance(data__result__before__disabled, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.disabled must be array")
                            data__result__before__disabled_is_list = isinstance(data__result__before__disabled, (list, tuple))
                            if data__result__before__disabled_is_list:
                                data__result__before__disabled_len = len(data__result__before__disabled)
                                for data__result__before__disabled_x, data__result__before__disabled_item in enumerate(data__result__before__disabled):
                                    if not isinstance(data__result__before__disabled_item, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.disabled[{data__result__before__disabled_x}]".format(**locals()) + " must be string")
                                    if not (isinstance(data__result__before__disabled_item, str) and data__result__before__disabled_item == 'idle' or isinstance(data__result__before__disabled_item, str) and data__result__before__disabled_item == 'defensive' or isinstance(data__result__before__disabled_item, str) and data__result__before__disabled_item == 'trend_following' or isinstance(data__result__before__disabled_item, str) and data__result__before__disabled_item == 'mean_reversion' or isinstance(data__result__before__disabled_item, str) and data__result__before__disabled_item == 'grid' or isinstance(data__result__before__disabled_item, str) and data__result__before__disabled_item == 'breakout' or isinstance(data__result__before__disabled_item, str) and data__result__before__disabled_item == 'event_driven'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.disabled[{data__result__before__disabled_x}]".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                        if "modes" in data__result__before_keys:
                            data__result__before_keys.remove("modes")
                            data__result__before__modes = data__result__before["modes"]
                            if not isinstance(data__result__before__modes, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes must be object")
                            data__result__before__modes_is_dict = isinstance(data__result__before__modes, dict)
                            if data__result__before__modes_is_dict:
                                data__result__before__modes_keys = set(data__result__before__modes.keys())
                                if "idle" in data__result__before__modes_keys:
                                    data__result__before__modes_keys.remove("idle")
                                    data__result__before__modes__idle = data__result__before__modes["idle"]
                                    if not isinstance(data__result__before__modes__idle, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.idle must be string")
                                    if not (isinstance(data__result__before__modes__idle, str) and data__result__before__modes__idle == 'standard'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.idle must be one of ['standard']")
                                if "defensive" in data__result__before__modes_keys:
                                    data__result__before__modes_keys.remove("defensive")
                                    data__result__before__modes__defensive = data__result__before__modes["defensive"]
                                    if not isinstance(data__result__before__modes__defensive, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.defensive must be string")
                                    if not (isinstance(data__result__before__modes__defensive, str) and data__result__before__modes__defensive == 'taper' or isinstance(data__result__before__modes__defensive, str) and data__result__before__modes__defensive == 'flatten'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.defensive must be one of ['taper', 'flatten']")
                                if "trend_following" in data__result__before__modes_keys:
                                    data__result__before__modes_keys.remove("trend_following")
                                    data__result__before__modes__trendfollowing = data__result__before__modes["trend_following"]
                                    if not isinstance(data__result__before__modes__trendfollowing, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.trend_following must be string")
                                    if not (isinstance(data__result__before__modes__trendfollowing, str) and data__result__before__modes__trendfollowing == 'standard' or isinstance(data__result__before__modes__trendfollowing, str) and data__result__before__modes__trendfollowing == 'strict'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.trend_following must be one of ['standard', 'strict']")
                                if "mean_reversion" in data__result__before__modes_keys:
                                    data__result__before__modes_keys.remove("mean_reversion")
                                    data__result__before__modes__meanreversion = data__result__before__modes["mean_reversion"]
                                    if not isinstance(data__result__before__modes__meanreversion, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.mean_reversion must be string")
                                    if not (isinstance(data__result__before__modes__meanreversion, str) and data__result__before__modes__meanreversion == 'standard' or isinstance(data__result__before__modes__meanreversion, str) and data__result__before__modes__meanreversion == 'deep'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.mean_reversion must be one of ['standard', 'deep']")
                                if "grid" in data__result__before__modes_keys:
                                    data__result__before__modes_keys.remove("grid")
                                    data__result__before__modes__grid = data__result__before__modes["grid"]
                                    if not isinstance(data__result__before__modes__grid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.grid must be string")
                                    if not (isinstance(data__result__before__modes__grid, str) and data__result__before__modes__grid == 'standard' or isinstance(data__result__before__modes__grid, str) and data__result__before__modes__grid == 'wide'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.grid must be one of ['standard', 'wide']")
                                if "breakout" in data__result__before__modes_keys:
                                    data__result__before__modes_keys.remove("breakout")
                                    data__result__before__modes__breakout = data__result__before__modes["breakout"]
                                    if not isinstance(data__result__before__modes__breakout, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.breakout must be string")
                                    if not (isinstance(data__result__before__modes__breakout, str) and data__result__before__modes__breakout == 'standard' or isinstance(data__result__before__modes__breakout, str) and data__result__before__modes__breakout == 'confirmed'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.breakout must be one of ['standard', 'confirmed']")
                                if "event_driven" in data__result__before__modes_keys:
                                    data__result__before__modes_keys.remove("event_driven")
                                    data__result__before__modes__eventdriven = data__result__before__modes["event_driven"]
                                    if not isinstance(data__result__before__modes__eventdriven, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.event_driven must be string")
                                    if not (isinstance(data__result__before__modes__eventdriven, str) and data__result__before__modes__eventdriven == 'follow' or isinstance(data__result__before__modes__eventdriven, str) and data__result__before__modes__eventdriven == 'fade'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes.event_driven must be one of ['follow', 'fade']")
                                if data__result__before__modes_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before.modes must not contain "+str(data__result__before__modes_keys)+" properties")
                        if data__result__before_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.before must not contain "+str(data__result__before_keys)+" properties")
                if "after" in data__result_keys:
                    data__result_keys.remove("after")
                    data__result__after = data__result["after"]
                    if not isinstance(data__result__after, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after must be object")
                    data__result__after_is_dict = isinstance(data__result__after, dict)
                    if data__result__after_is_dict:
                        data__result__after__missing_keys = set(['strategy_id', 'risk_mode', 'paused']) - data__result__after.keys()
                        if data__result__after__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after must contain ")
                        data__result__after_keys = set(data__result__after.keys())
                        if "strategy_id" in data__result__after_keys:
                            data__result__after_keys.remove("strategy_id")
                            data__result__after__strategyid = data__result__after["strategy_id"]
                            if not isinstance(data__result__after__strategyid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.strategy_id must be string")
                            if not (isinstance(data__result__after__strategyid, str) and data__result__after__strategyid == 'idle' or isinstance(data__result__after__strategyid, str) and data__result__after__strategyid == 'defensive' or isinstance(data__result__after__strategyid, str) and data__result__after__strategyid == 'trend_following' or isinstance(data__result__after__strategyid, str) and data__result__after__strategyid == 'mean_reversion' or isinstance(data__result__after__strategyid, str) and data__result__after__strategyid == 'grid' or isinstance(data__result__after__strategyid, str) and data__result__after__strategyid == 'breakout' or isinstance(data__result__after__strategyid, str) and data__result__after__strategyid == 'event_driven'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                        if "risk_mode" in data__result__after_keys:
                            data__result__after_keys.remove("risk_mode")
                            data__result__after__riskmode = data__result__after["risk_mode"]
                            if not isinstance(data__result__after__riskmode, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.risk_mode must be string")
                            if not (isinstance(data__result__after__riskmode, str) and data__result__after__riskmode == 'conservative' or isinstance(data__result__after__riskmode, str) and data__result__after__riskmode == 'normal' or isinstance(data__result__after__riskmode, str) and data__result__after__riskmode == 'aggressive'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.risk_mode must be one of ['conservative', 'normal', 'aggressive']")
                        if "paused" in data__result__after_keys:
                            data__result__after_keys.remove("paused")
                            data__result__after__paused = data__result__after["paused"]
                            if not isinstance(data__result__after__paused, (bool)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.paused must be boolean")
                        if "disabled" in data__result__after_keys:
                            data__result__after_keys.remove("disabled")
                            data__result__after__disabled = data__result__after["disabled"]
                            if not isinstance(data__result__after__disabled, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.disabled must be array")
                            data__result__after__disabled_is_list = isinstance(data__result__after__disabled, (list, tuple))
                            if data__result__after__disabled_is_list:
                                data__result__after__disabled_len = len(data__result__after__disabled)
                                for data__result__after__disabled_x, data__result__after__disabled_item in enumerate(data__result__after__disabled):
                                    if not isinstance(data__result__after__disabled_item, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.disabled[{data__result__after__disabled_x}]".format(**locals()) + " must be string")
                                    if not (isinstance(data__result__after__disabled_item, str) and data__result__after__disabled_item == 'idle' or isinstance(data__result__after__disabled_item, str) and data__result__after__disabled_item == 'defensive' or isinstance(data__result__after__disabled_item, str) and data__result__after__disabled_item == 'trend_following' or isinstance(data__result__after__disabled_item, str) and data__result__after__disabled_item == 'mean_reversion' or isinstance(data__result__after__disabled_item, str) and data__result__after__disabled_item == 'grid' or isinstance(data__result__after__disabled_item, str) and data__result__after__disabled_item == 'breakout' or isinstance(data__result__after__disabled_item, str) and data__result__after__disabled_item == 'event_driven'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.disabled[{data__result__after__disabled_x}]".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                        if "modes" in data__result__after_keys:
                            data__result__after_keys.remove("modes")
                            data__result__after__modes = data__result__after["modes"]
                            if not isinstance(data__result__after__modes, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes must be object")
                            data__result__after__modes_is_dict = isinstance(data__result__after__modes, dict)
                            if data__result__after__modes_is_dict:
                                data__result__after__modes_keys = set(data__result__after__modes.keys())
                                if "idle" in data__result__after__modes_keys:
                                    data__result__after__modes_keys.remove("idle")
                                    data__result__after__modes__idle = data__result__after__modes["idle"]
                                    if not isinstance(data__result__after__modes__idle, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.idle must be string")
                                    if not (isinstance(data__result__after__modes__idle, str) and data__result__after__modes__idle == 'standard'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.idle must be one of ['standard']")
                                if "defensive" in data__result__after__modes_keys:
                                    data__result__after__modes_keys.remove("defensive")
                                    data__result__after__modes__defensive = data__result__after__modes["defensive"]
                                    if not isinstance(data__result__after__modes__defensive, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.defensive must be string")
                                    if not (isinstance(data__result__after__modes__defensive, str) and data__result__after__modes__defensive == 'taper' or isinstance(data__result__after__modes__defensive, str) and data__result__after__modes__defensive == 'flatten'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.defensive must be one of ['taper', 'flatten']")
                                if "trend_following" in data__result__after__modes_keys:
                                    data__result__after__modes_keys.remove("trend_following")
                                    data__result__after__modes__trendfollowing = data__result__after__modes["trend_following"]
                                    if not isinstance(data__result__after__modes__trendfollowing, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.trend_following must be string")
                                    if not (isinstance(data__result__after__modes__trendfollowing, str) and data__result__after__modes__trendfollowing == 'standard' or isinstance(data__result__after__modes__trendfollowing, str) and data__result__after__modes__trendfollowing == 'strict'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.trend_following must be one of ['standard', 'strict']")
                                if "mean_reversion" in data__result__after__modes_keys:
                                    data__result__after__modes_keys.remove("mean_reversion")
                                    data__result__after__modes__meanreversion = data__result__after__modes["mean_reversion"]
                                    if not isinstance(data__result__after__modes__meanreversion, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.mean_reversion must be string")
                                    if not (isinstance(data__result__after__modes__meanreversion, str) and data__result__after__modes__meanreversion == 'standard' or isinstance(data__result__after__modes__meanreversion, str) and data__result__after__modes__meanreversion == 'deep'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.mean_reversion must be one of ['standard', 'deep']")
                                if "grid" in data__result__after__modes_keys:
                                    data__result__after__modes_keys.remove("grid")
                                    data__result__after__modes__grid = data__result__after__modes["grid"]
                                    if not isinstance(data__result__after__modes__grid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.grid must be string")
                                    if not (isinstance(data__result__after__modes__grid, str) and data__result__after__modes__grid == 'standard' or isinstance(data__result__after__modes__grid, str) and data__result__after__modes__grid == 'wide'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.grid must be one of ['standard', 'wide']")
                                if "breakout" in data__result__after__modes_keys:
                                    data__result__after__modes_keys.remove("breakout")
                                    data__result__after__modes__breakout = data__result__after__modes["breakout"]
                                    if not isinstance(data__result__after__modes__breakout, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.breakout must be string")
                                    if not (isinstance(data__result__after__modes__breakout, str) and data__result__after__modes__breakout == 'standard' or isinstance(data__result__after__modes__breakout, str) and data__result__after__modes__breakout == 'confirmed'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.breakout must be one of ['standard', 'confirmed']")
                                if "event_driven" in data__result__after__modes_keys:
                                    data__result__after__modes_keys.remove("event_driven")
                                    data__result__after__modes__eventdriven = data__result__after__modes["event_driven"]
                                    if not isinstance(data__result__after__modes__eventdriven, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.event_driven must be string")
                                    if not (isinstance(data__result__after__modes__eventdriven, str) and data__result__after__modes__eventdriven == 'follow' or isinstance(data__result__after__modes__eventdriven, str) and data__result__after__modes__eventdriven == 'fade'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes.event_driven must be one of ['follow', 'fade']")
                                if data__result__after__modes_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after.modes must not contain "+str(data__result__after__modes_keys)+" properties")
                        if data__result__after_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.after must not contain "+str(data__result__after_keys)+" properties")
                if "checks" in data__result_keys:
                    data__result_keys.remove("checks")
                    data__result__checks = data__result["checks"]
                    if not isinstance(data__result__checks, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.checks must be array")
                    data__result__checks_is_list = isinstance(data__result__checks, (list, tuple))
                    if data__result__checks_is_list:
                        data__result__checks_len = len(data__result__checks)
                        for data__result__checks_x, data__result__checks_item in enumerate(data__result__checks):
                            if not isinstance(data__result__checks_item, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.checks[{data__result__checks_x}]".format(**locals()) + " must be object")
                            data__result__checks_item_is_dict = isinstance(data__result__checks_item, dict)
                            if data__result__checks_item_is_dict:
                                data__result__checks_item__missing_keys = set(['name', 'outcome']) - data__result__checks_item.keys()
                                if data__result__checks_item__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.checks[{data__result__checks_x}]".format(**locals()) + " must contain ")
                                data__result__checks_item_keys = set(data__result__checks_item.keys())
                                if "name" in data__result__checks_item_keys:
                                    data__result__checks_item_keys.remove("name")
                                    data__result__checks_item__name = data__result__checks_item["name"]
                                    if not isinstance(data__result__checks_item__name, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.checks[{data__result__checks_x}].name".format(**locals()) + " must be string")
                                    if not (isinstance(data__result__checks_item__name, str) and data__result__checks_item__name == 'halt' or isinstance(data__result__checks_item__name, str) and data__result__checks_item__name == 'feed' or isinstance(data__result__checks_item__name, str) and data__result__checks_item__name == 'enabled' or isinstance(data__result__checks_item__name, str) and data__result__checks_item__name == 'expected_active' or isinstance(data__result__checks_item__name, str) and data__result__checks_item__name == 'change' or isinstance(data__result__checks_item__name, str) and data__result__checks_item__name == 'confidence' or isinstance(data__result__checks_item__name, str) and data__result__checks_item__name == 'execution' or isinstance(data__result__checks_item__name, str) and data__result__checks_item__name == 'override' or isinstance(data__result__checks_item__name, str) and data__result__checks_item__name == 'min_hold' or isinstance(data__result__checks_item__name, str) and data__result__checks_item__name == 'hysteresis' or isinstance(data__result__checks_item__name, str) and data__result__checks_item__name == 'approval'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.checks[{data__result__checks_x}].name".format(**locals()) + " must be one of ['halt', 'feed', 'enabled', 'expected_active', 'change', 'confidence', 'execution', 'override', 'min_hold', 'hysteresis', 'approval']")
                                if "outcome" in data__result__checks_item_keys:
                                    data__result__checks_item_keys.remove("outcome")
                                    data__result__checks_item__outcome = data__result__checks_item["outcome"]
                                    if not isinstance(data__result__checks_item__outcome, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.checks[{data__result__checks_x}].outcome".format(**locals()) + " must be string")
                                    if not (isinstance(data__result__checks_item__outcome, str) and data__result__checks_item__outcome == 'pass' or isinstance(data__result__checks_item__outcome, str) and data__result__checks_item__outcome == 'fail' or isinstance(data__result__checks_item__outcome, str) and data__result__checks_item__outcome == 'skipped' or isinstance(data__result__checks_item__outcome, str) and data__result__checks_item__outcome == 'overridden' or isinstance(data__result__checks_item__outcome, str) and data__result__checks_item__outcome == 'pending'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.checks[{data__result__checks_x}].outcome".format(**locals()) + " must be one of ['pass', 'fail', 'skipped', 'overridden', 'pending']")
                                if "value" in data__result__checks_item_keys:
                                    data__result__checks_item_keys.remove("value")
                                    data__result__checks_item__value = data__result__checks_item["value"]
                                    if not isinstance(data__result__checks_item__value, (int, float, Decimal)) or isinstance(data__result__checks_item__value, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.checks[{data__result__checks_x}].value".format(**locals()) + " must be number")
                                if "limit" in data__result__checks_item_keys:
                                    data__result__checks_item_keys.remove("limit")
                                    data__result__checks_item__limit = data__result__checks_item["limit"]
                                    if not isinstance(data__result__checks_item__limit, (int, float, Decimal)) or isinstance(data__result__checks_item__limit, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.checks[{data__result__checks_x}].limit".format(**locals()) + " must be number")
                                if "retry_at" in data__result__checks_item_keys:
                                    data__result__checks_item_keys.remove("retry_at")
                                    data__result__checks_item__retryat = data__result__checks_item["retry_at"]
                                    if not isinstance(data__result__checks_item__retryat, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.checks[{data__result__checks_x}].retry_at".format(**locals()) + " must be string")
                                    if isinstance(data__result__checks_item__retryat, str):
                                        data__result__checks_item__retryat_len = len(data__result__checks_item__retryat)
                                        if data__result__checks_item__retryat_len > 40:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.checks[{data__result__checks_x}].retry_at".format(**locals()) + " must be shorter than or equal to 40 characters")
                                if data__result__checks_item_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.checks[{data__result__checks_x}]".format(**locals()) + " must not contain "+str(data__result__checks_item_keys)+" properties")
                if "retry_at" in data__result_keys:
                    data__result_keys.remove("retry_at")
                    data__result__retryat = data__result["retry_at"]
                    if not isinstance(data__result__retryat, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.retry_at must be string")
                    if isinstance(data__result__retryat, str):
                        data__result__retryat_len = len(data__result__retryat)
                        if data__result__retryat_len > 40:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.retry_at must be shorter than or equal to 40 characters")
                if "required_confidence" in data__result_keys:
                    data__result_keys.remove("required_confidence")
                    data__result__requiredconfidence = data__result["required_confidence"]
                    if not isinstance(data__result__requiredconfidence, (int, float, Decimal)) or isinstance(data__result__requiredconfidence, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.required_confidence must be number")
                if "differences" in data__result_keys:
                    data__result_keys.remove("differences")
                    data__result__differences = data__result["differences"]
                    if not isinstance(data__result__differences, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.differences must be array")
                    data__result__differences_is_list = isinstance(data__result__differences, (list, tuple))
                    if data__result__differences_is_list:
                        data__result__differences_len = len(data__result__differences)
                        for data__result__differences_x, data__result__differences_item in enumerate(data__result__differences):
                            if not isinstance(data__result__differences_item, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".result.differences[{data__result__differences_x}]".format(**locals()) + " must be string")
                if data__result_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".result must not contain "+str(data__result_keys)+" properties")
        if "sender" in data_keys:
            data_keys.remove("sender")
            data__sender = data["sender"]
            if not isinstance(data__sender, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".sender must be string")
            if isinstance(data__sender, str):
                data__sender_len = len(data__sender)
                if data__sender_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".sender must be shorter than or equal to 200 characters")
                if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__sender):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".sender must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
        if "requested_at" in data_keys:
            data_keys.remove("requested_at")
            data__requestedat = data["requested_at"]
            if not isinstance(data__requestedat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".requested_at must be string")
            if isinstance(data__requestedat, str):
                data__requestedat_len = len(data__requestedat)
                if data__requestedat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".requested_at must be shorter than or equal to 40 characters")
        if "human_verdict" in data_keys:
            data_keys.remove("human_verdict")
            data__humanverdict = data["human_verdict"]
            if not isinstance(data__humanverdict, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict must be object")
            data__humanverdict_is_dict = isinstance(data__humanverdict, dict)
            if data__humanverdict_is_dict:
                data__humanverdict__missing_keys = set(['verdict', 'reason', 'actor']) - data__humanverdict.keys()
                if data__humanverdict__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict must contain ")
                data__humanverdict_keys = set(data__humanverdict.keys())
                if "verdict" in data__humanverdict_keys:
                    data__humanverdict_keys.remove("verdict")
                    data__humanverdict__verdict = data__humanverdict["verdict"]
                    if not isinstance(data__humanverdict__verdict, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.verdict must be string")
                    if not (isinstance(data__humanverdict__verdict, str) and data__humanverdict__verdict == 'approve' or isinstance(data__humanverdict__verdict, str) and data__humanverdict__verdict == 'reject'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.verdict must be one of ['approve', 'reject']")
                if "reason" in data__humanverdict_keys:
                    data__humanverdict_keys.remove("reason")
                    data__humanverdict__reason = data__humanverdict["reason"]
                    if not isinstance(data__humanverdict__reason, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.reason must be string")
                if "actor" in data__humanverdict_keys:
                    data__humanverdict_keys.remove("actor")
                    data__humanverdict__actor = data__humanverdict["actor"]
                    if not isinstance(data__humanverdict__actor, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.actor must be string")
                    if isinstance(data__humanverdict__actor, str):
                        data__humanverdict__actor_len = len(data__humanverdict__actor)
                        if data__humanverdict__actor_len > 200:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.actor must be shorter than or equal to 200 characters")
                        if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__humanverdict__actor):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.actor must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                if data__humanverdict_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict must not contain "+str(data__humanverdict_keys)+" properties")
        if "tags" in data_keys:
            data_keys.remove("tags")
            data__tags = data["tags"]
            if not isinstance(data__tags, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tags must be array")
            data__tags_is_list = isinstance(data__tags, (list, tuple))
            if data__tags_is_list:
                data__tags_len = len(data__tags)
                if data__tags_len > 50:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".tags must contain less than or equal to 50 items")
                for data__tags_x, data__tags_item in enumerate(data__tags):
                    if not isinstance(data__tags_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".tags[{data__tags_x}]".format(**locals()) + " must be string")
                    if isinstance(data__tags_item, str):
                        data__tags_item_len = len(data__tags_item)
                        if data__tags_item_len > 200:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".tags[{data__tags_x}]".format(**locals()) + " must be shorter than or equal to 200 characters")
        if "strategy_id" in data_keys:
            data_keys.remove("strategy_id")
            data__strategyid = data["strategy_id"]
            if not isinstance(data__strategyid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".strategy_id must be string")
            if isinstance(data__strategyid, str):
                data__strategyid_len = len(data__strategyid)
                if data__strategyid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".strategy_id must be shorter than or equal to 200 characters")
        if "run_id" in data_keys:
            data_keys.remove("run_id")
            data__runid = data["run_id"]
            if not isinstance(data__runid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".run_id must be string")
            if isinstance(data__runid, str):
                data__runid_len = len(data__runid)
                if data__runid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".run_id must be shorter than or equal to 200 characters")
        if "model_id" in data_keys:
            data_keys.remove("model_id")
            data__modelid = data["model_id"]
            if not isinstance(data__modelid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".model_id must be string")
            if isinstance(data__modelid, str):
                data__modelid_len = len(data__modelid)
                if data__modelid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".model_id must be shorter than or equal to 200 characters")
        if "origin" in data_keys:
            data_keys.remove("origin")
            data__origin = data["origin"]
            if not isinstance(data__origin, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".origin must be string")
            if not (isinstance(data__origin, str) and data__origin == 'imported' or isinstance(data__origin, str) and data__origin == 'replay'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".origin must be one of ['imported', 'replay']")
        if "stated_at" in data_keys:
            data_keys.remove("stated_at")
            data__statedat = data["stated_at"]
            if not isinstance(data__statedat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".stated_at must be string")
            if isinstance(data__statedat, str):
                data__statedat_len = len(data__statedat)
                if data__statedat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".stated_at must be shorter than or equal to 40 characters")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
