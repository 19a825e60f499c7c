# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits apply_control_decision."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['decision_id', 'action', 'reason', 'confidence']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "dry_run" in data_keys:
            data_keys.remove("dry_run")
            data__dryrun = data["dry_run"]
            if not isinstance(data__dryrun, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".dry_run must be boolean")
        if "decision_id" in data_keys:
            data_keys.remove("decision_id")
            data__decisionid = data["decision_id"]
            if not isinstance(data__decisionid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision_id must be string")
            if isinstance(data__decisionid, str):
                data__decisionid_len = len(data__decisionid)
                if data__decisionid_len < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision_id must be longer than or equal to 1 characters")
                if data__decisionid_len > 128:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision_id must be shorter than or equal to 128 characters")
        if "action" in data_keys:
            data_keys.remove("action")
            data__action = data["action"]
            if not isinstance(data__action, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".action must be string")
            if not (isinstance(data__action, str) and data__action == 'switch' or isinstance(data__action, str) and data__action == 'pause' or isinstance(data__action, str) and data__action == 'resume' or isinstance(data__action, str) and data__action == 'set_risk_mode' or isinstance(data__action, str) and data__action == 'enable' or isinstance(data__action, str) and data__action == 'disable' or isinstance(data__action, str) and data__action == 'set_mode'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".action must be one of ['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode']")
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string")
            if isinstance(data__reason, str):
                data__reason_len = len(data__reason)
                if data__reason_len < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be longer than or equal to 1 characters")
                if data__reason_len > 2000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be shorter than or equal to 2000 characters")
        if "confidence" in data_keys:
            data_keys.remove("confidence")
            data__confidence = data["confidence"]
            if not isinstance(data__confidence, (int, float, Decimal)) or isinstance(data__confidence, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".confidence must be number")
            if isinstance(data__confidence, (int, float, Decimal)) and not isinstance(data__confidence, bool):
                if data__confidence < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".confidence must be bigger than or equal to 0")
                if data__confidence > 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".confidence must be smaller than or equal to 1")
        if "target_strategy_id" in data_keys:
            data_keys.remove("target_strategy_id")
            data__targetstrategyid = data["target_strategy_id"]
            if not isinstance(data__targetstrategyid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".target_strategy_id must be string")
            if not (isinstance(data__targetstrategyid, str) and data__targetstrategyid == 'idle' or isinstance(data__targetstrategyid, str) and data__targetstrategyid == 'defensive' or isinstance(data__targetstrategyid, str) and data__targetstrategyid == 'trend_following' or isinstance(data__targetstrategyid, str) and data__targetstrategyid == 'mean_reversion' or isinstance(data__targetstrategyid, str) and data__targetstrategyid == 'grid' or isinstance(data__targetstrategyid, str) and data__targetstrategyid == 'breakout' or isinstance(data__targetstrategyid, str) and data__targetstrategyid == 'event_driven'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".target_strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
        if "mode" in data_keys:
            data_keys.remove("mode")
            data__mode = data["mode"]
            if not isinstance(data__mode, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mode must be string")
            if not (isinstance(data__mode, str) and data__mode == 'standard' or isinstance(data__mode, str) and data__mode == 'taper' or isinstance(data__mode, str) and data__mode == 'flatten' or isinstance(data__mode, str) and data__mode == 'strict' or isinstance(data__mode, str) and data__mode == 'deep' or isinstance(data__mode, str) and data__mode == 'wide' or isinstance(data__mode, str) and data__mode == 'confirmed' or isinstance(data__mode, str) and data__mode == 'follow' or isinstance(data__mode, str) and data__mode == 'fade'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mode must be one of ['standard', 'taper', 'flatten', 'strict', 'deep', 'wide', 'confirmed', 'follow', 'fade']")
        if "risk_mode" in data_keys:
            data_keys.remove("risk_mode")
            data__riskmode = data["risk_mode"]
            if not isinstance(data__riskmode, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".risk_mode must be string")
            if not (isinstance(data__riskmode, str) and data__riskmode == 'conservative' or isinstance(data__riskmode, str) and data__riskmode == 'normal' or isinstance(data__riskmode, str) and data__riskmode == 'aggressive'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".risk_mode must be one of ['conservative', 'normal', 'aggressive']")
        if "concern_id" in data_keys:
            data_keys.remove("concern_id")
            data__concernid = data["concern_id"]
            if not isinstance(data__concernid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be string")
            if isinstance(data__concernid, str):
                data__concernid_len = len(data__concernid)
                if data__concernid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be shorter than or equal to 200 characters")
        if "account_id" in data_keys:
            data_keys.remove("account_id")
            data__accountid = data["account_id"]
            if not isinstance(data__accountid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".account_id must be string")
            if isinstance(data__accountid, str):
                data__accountid_len = len(data__accountid)
                if data__accountid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".account_id must be shorter than or equal to 200 characters")
        if "market_symbol" in data_keys:
            data_keys.remove("market_symbol")
            data__marketsymbol = data["market_symbol"]
            if not isinstance(data__marketsymbol, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_symbol must be string")
            if isinstance(data__marketsymbol, str):
                data__marketsymbol_len = len(data__marketsymbol)
                if data__marketsymbol_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_symbol must be shorter than or equal to 200 characters")
        if "expected_active_strategy_id" in data_keys:
            data_keys.remove("expected_active_strategy_id")
            data__expectedactivestrategyid = data["expected_active_strategy_id"]
            if not isinstance(data__expectedactivestrategyid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".expected_active_strategy_id must be string")
            if not (isinstance(data__expectedactivestrategyid, str) and data__expectedactivestrategyid == 'idle' or isinstance(data__expectedactivestrategyid, str) and data__expectedactivestrategyid == 'defensive' or isinstance(data__expectedactivestrategyid, str) and data__expectedactivestrategyid == 'trend_following' or isinstance(data__expectedactivestrategyid, str) and data__expectedactivestrategyid == 'mean_reversion' or isinstance(data__expectedactivestrategyid, str) and data__expectedactivestrategyid == 'grid' or isinstance(data__expectedactivestrategyid, str) and data__expectedactivestrategyid == 'breakout' or isinstance(data__expectedactivestrategyid, str) and data__expectedactivestrategyid == 'event_driven'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".expected_active_strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
        if "override" in data_keys:
            data_keys.remove("override")
            data__override = data["override"]
            if not isinstance(data__override, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".override must be boolean")
        if "requested_at" in data_keys:
            data_keys.remove("requested_at")
            data__requestedat = data["requested_at"]
            if not isinstance(data__requestedat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".requested_at must be string")
            if isinstance(data__requestedat, str):
                data__requestedat_len = len(data__requestedat)
                if data__requestedat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".requested_at must be shorter than or equal to 40 characters")
        if "idempotency_key" in data_keys:
            data_keys.remove("idempotency_key")
            data__idempotencykey = data["idempotency_key"]
            if not isinstance(data__idempotencykey, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".idempotency_key must be string")
            if isinstance(data__idempotencykey, str):
                data__idempotencykey_len = len(data__idempotencykey)
                if data__idempotencykey_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".idempotency_key must be shorter than or equal to 200 characters")
        if "_dry_run" in data_keys:
            data_keys.remove("_dry_run")
            data__dryrun = data["_dry_run"]
            if not isinstance(data__dryrun, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + "._dry_run must be boolean")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
