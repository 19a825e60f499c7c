# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits desk.created."""

VERSION = "2.22.3"
from decimal import Decimal
import re
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


REGEX_PATTERNS = {
    '^-?[0-9]+(\\.[0-9]+)?$': re.compile('^-?[0-9]+(\\.[0-9]+)?\\Z')
}

NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['account_id', 'market_symbol', 'market_id', 'price_kind', 'mode', 'clock', 'governance', 'control_governance', 'profile', 'modes', 'config']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "account_id" in data_keys:
            data_keys.remove("account_id")
            data__accountid = data["account_id"]
            if not isinstance(data__accountid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".account_id must be string")
        if "market_symbol" in data_keys:
            data_keys.remove("market_symbol")
            data__marketsymbol = data["market_symbol"]
            if not isinstance(data__marketsymbol, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_symbol must be string")
        if "market_id" in data_keys:
            data_keys.remove("market_id")
            data__marketid = data["market_id"]
            if not isinstance(data__marketid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be string")
            if isinstance(data__marketid, str):
                data__marketid_len = len(data__marketid)
                if data__marketid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be shorter than or equal to 32 characters")
        if "price_kind" in data_keys:
            data_keys.remove("price_kind")
            data__pricekind = data["price_kind"]
            if not isinstance(data__pricekind, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".price_kind must be string")
            if not (isinstance(data__pricekind, str) and data__pricekind == 'probability' or isinstance(data__pricekind, str) and data__pricekind == 'price'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".price_kind must be one of ['probability', 'price']")
        if "mode" in data_keys:
            data_keys.remove("mode")
            data__mode = data["mode"]
            if not isinstance(data__mode, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mode must be string")
            if not (isinstance(data__mode, str) and data__mode == 'paper' or isinstance(data__mode, str) and data__mode == 'shadow'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mode must be one of ['paper', 'shadow']")
        if "clock" in data_keys:
            data_keys.remove("clock")
            data__clock = data["clock"]
            if not isinstance(data__clock, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".clock must be string")
            if not (isinstance(data__clock, str) and data__clock == 'journal' or isinstance(data__clock, str) and data__clock == 'bar'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".clock must be one of ['journal', 'bar']")
        if "start_at" in data_keys:
            data_keys.remove("start_at")
            data__startat = data["start_at"]
            if not isinstance(data__startat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".start_at must be string")
            if isinstance(data__startat, str):
                data__startat_len = len(data__startat)
                if data__startat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".start_at must be shorter than or equal to 40 characters")
        if "governance" in data_keys:
            data_keys.remove("governance")
            data__governance = data["governance"]
            if not isinstance(data__governance, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".governance must be string")
            if not (isinstance(data__governance, str) and data__governance == 'AUTO' or isinstance(data__governance, str) and data__governance == 'HUMAN'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".governance must be one of ['AUTO', 'HUMAN']")
        if "control_governance" in data_keys:
            data_keys.remove("control_governance")
            data__controlgovernance = data["control_governance"]
            if not isinstance(data__controlgovernance, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".control_governance must be string")
            if not (isinstance(data__controlgovernance, str) and data__controlgovernance == 'AUTO' or isinstance(data__controlgovernance, str) and data__controlgovernance == 'HUMAN'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".control_governance must be one of ['AUTO', 'HUMAN']")
        if "profile" in data_keys:
            data_keys.remove("profile")
            data__profile = data["profile"]
            if not isinstance(data__profile, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".profile must be string")
        if "modes" in data_keys:
            data_keys.remove("modes")
            data__modes = data["modes"]
            if not isinstance(data__modes, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes must be object")
            data__modes_is_dict = isinstance(data__modes, dict)
            if data__modes_is_dict:
                data__modes_keys = set(data__modes.keys())
                if "idle" in data__modes_keys:
                    data__modes_keys.remove("idle")
                    data__modes__idle = data__modes["idle"]
                    if not isinstance(data__modes__idle, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.idle must be string")
                    if not (isinstance(data__modes__idle, str) and data__modes__idle == 'standard'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.idle must be one of ['standard']")
                if "defensive" in data__modes_keys:
                    data__modes_keys.remove("defensive")
                    data__modes__defensive = data__modes["defensive"]
                    if not isinstance(data__modes__defensive, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.defensive must be string")
                    if not (isinstance(data__modes__defensive, str) and data__modes__defensive == 'taper' or isinstance(data__modes__defensive, str) and data__modes__defensive == 'flatten'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.defensive must be one of ['taper', 'flatten']")
                if "trend_following" in data__modes_keys:
                    data__modes_keys.remove("trend_following")
                    data__modes__trendfollowing = data__modes["trend_following"]
                    if not isinstance(data__modes__trendfollowing, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.trend_following must be string")
                    if not (isinstance(data__modes__trendfollowing, str) and data__modes__trendfollowing == 'standard' or isinstance(data__modes__trendfollowing, str) and data__modes__trendfollowing == 'strict'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.trend_following must be one of ['standard', 'strict']")
                if "mean_reversion" in data__modes_keys:
                    data__modes_keys.remove("mean_reversion")
                    data__modes__meanreversion = data__modes["mean_reversion"]
                    if not isinstance(data__modes__meanreversion, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.mean_reversion must be string")
                    if not (isinstance(data__modes__meanreversion, str) and data__modes__meanreversion == 'standard' or isinstance(data__modes__meanreversion, str) and data__modes__meanreversion == 'deep'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.mean_reversion must be one of ['standard', 'deep']")
                if "grid" in data__modes_keys:
                    data__modes_keys.remove("grid")
                    data__modes__grid = data__modes["grid"]
                    if not isinstance(data__modes__grid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.grid must be string")
                    if not (isinstance(data__modes__grid, str) and data__modes__grid == 'standard' or isinstance(data__modes__grid, str) and data__modes__grid == 'wide'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.grid must be one of ['standard', 'wide']")
                if "breakout" in data__modes_keys:
                    data__modes_keys.remove("breakout")
                    data__modes__breakout = data__modes["breakout"]
                    if not isinstance(data__modes__breakout, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.breakout must be string")
                    if not (isinstance(data__modes__breakout, str) and data__modes__breakout == 'standard' or isinstance(data__modes__breakout, str) and data__modes__breakout == 'confirmed'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.breakout must be one of ['standard', 'confirmed']")
                if "event_driven" in data__modes_keys:
                    data__modes_keys.remove("event_driven")
                    data__modes__eventdriven = data__modes["event_driven"]
                    if not isinstance(data__modes__eventdriven, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.event_driven must be string")
                    if not (isinstance(data__modes__eventdriven, str) and data__modes__eventdriven == 'follow' or isinstance(data__modes__eventdriven, str) and data__modes__eventdriven == 'fade'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes.event_driven must be one of ['follow', 'fade']")
                if data__modes_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".modes must not contain "+str(data__modes_keys)+" properties")
        if "config" in data_keys:
            data_keys.remove("config")
            data__config = data["config"]
            if not isinstance(data__config, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".config must be object")
            data__config_is_dict = isinstance(data__config, dict)
            if data__config_is_dict:
                data__config__missing_keys = set(['min_confidence', 'min_hold_s', 'hysteresis_s', 'hysteresis_confidence', 'approval_ttl_s', 'override_confidence', 'override_max', 'override_window_s', 'exec_window_s', 'exec_min_samples', 'degrade_below', 'recover_at', 'recover_hold_s', 'worst_slippage_bps', 'worst_latency_ms', 'event_window_s', 'event_ttl_s', 'thin_spread_bps', 'size', 'slippage_bps', 'fee_bps', 'participation', 'missed_per_day']) - data__config.keys()
                if data__config__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".config must contain ")
                data__config_keys = set(data__config.keys())
                if "min_confidence" in data__config_keys:
                    data__config_keys.remove("min_confidence")
                    data__config__minconfidence = data__config["min_confidence"]
                    if not isinstance(data__config__minconfidence, (int, float, Decimal)) or isinstance(data__config__minconfidence, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.min_confidence must be number")
                    if isinstance(data__config__minconfidence, (int, float, Decimal)) and not isinstance(data__config__minconfidence, bool):
                        if data__config__minconfidence < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.min_confidence must be bigger than or equal to 0")
                        if data__config__minconfidence > 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.min_confidence must be smaller than or equal to 1")
                if "min_hold_s" in data__config_keys:
                    data__config_keys.remove("min_hold_s")
                    data__config__minholds = data__config["min_hold_s"]
                    if not isinstance(data__config__minholds, (int)) and not (isinstance(data__config__minholds, float) and data__config__minholds.is_integer()) or isinstance(data__config__minholds, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.min_hold_s must be integer")
                    if isinstance(data__config__minholds, (int, float, Decimal)) and not isinstance(data__config__minholds, bool):
                        if data__config__minholds < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.min_hold_s must be bigger than or equal to 0")
                        if data__config__minholds > 315360000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.min_hold_s must be smaller than or equal to 315360000")
                if "hysteresis_s" in data__config_keys:
                    data__config_keys.remove("hysteresis_s")
                    data__config__hysteresiss = data__config["hysteresis_s"]
                    if not isinstance(data__config__hysteresiss, (int)) and not (isinstance(data__config__hysteresiss, float) and data__config__hysteresiss.is_integer()) or isinstance(data__config__hysteresiss, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.hysteresis_s must be integer")
                    if isinstance(data__config__hysteresiss, (int, float, Decimal)) and not isinstance(data__config__hysteresiss, bool):
                        if data__config__hysteresiss < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.hysteresis_s must be bigger than or equal to 0")
                        if data__config__hysteresiss > 315360000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.hysteresis_s must be smaller than or equal to 315360000")
                if "hysteresis_confidence" in data__config_keys:
                    data__config_keys.remove("hysteresis_confidence")
                    data__config__hysteresisconfidence = data__config["hysteresis_confidence"]
                    if not isinstance(data__config__hysteresisconfidence, (int, float, Decimal)) or isinstance(data__config__hysteresisconfidence, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.hysteresis_confidence must be number")
                    if isinstance(data__config__hysteresisconfidence, (int, float, Decimal)) and not isinstance(data__config__hysteresisconfidence, bool):
                        if data__config__hysteresisconfidence < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.hysteresis_confidence must be bigger than or equal to 0")
                        if data__config__hysteresisconfidence > 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.hysteresis_confidence must be smaller than or equal to 1")
                if "approval_ttl_s" in data__config_keys:
                    data__config_keys.remove("approval_ttl_s")
                    data__config__approvalttls = data__config["approval_ttl_s"]
                    if not isinstance(data__config__approvalttls, (int)) and not (isinstance(data__config__approvalttls, float) and data__config__approvalttls.is_integer()) or isinstance(data__config__approvalttls, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.approval_ttl_s must be integer")
                    if isinstance(data__config__approvalttls, (int, float, Decimal)) and not isinstance(data__config__approvalttls, bool):
                        if data__config__approvalttls < 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.approval_ttl_s must be bigger than or equal to 1")
                        if data__config__approvalttls > 315360000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.approval_ttl_s must be smaller than or equal to 315360000")
                if "override_confidence" in data__config_keys:
                    data__config_keys.remove("override_confidence")
                    data__config__overrideconfidence = data__config["override_confidence"]
                    if not isinstance(data__config__overrideconfidence, (int, float, Decimal)) or isinstance(data__config__overrideconfidence, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.override_confidence must be number")
                    if isinstance(data__config__overrideconfidence, (int, float, Decimal)) and not isinstance(data__config__overrideconfidence, bool):
                        if data__config__overrideconfidence < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.override_confidence must be bigger than or equal to 0")
                        if data__config__overrideconfidence > 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.override_confidence must be smaller than or equal to 1")
                if "override_max" in data__config_keys:
                    data__config_keys.remove("override_max")
                    data__config__overridemax = data__config["override_max"]
                    if not isinstance(data__config__overridemax, (int)) and not (isinstance(data__config__overridemax, float) and data__config__overridemax.is_integer()) or isinstance(data__config__overridemax, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.override_max must be integer")
                    if isinstance(data__config__overridemax, (int, float, Decimal)) and not isinstance(data__config__overridemax, bool):
                        if data__config__overridemax < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.override_max must be bigger than or equal to 0")
                        if data__config__overridemax > 1000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.override_max must be smaller than or equal to 1000")
                if "override_window_s" in data__config_keys:
                    data__config_keys.remove("override_window_s")
                    data__config__overridewindows = data__config["override_window_s"]
                    if not isinstance(data__config__overridewindows, (int)) and not (isinstance(data__config__overridewindows, float) and data__config__overridewindows.is_integer()) or isinstance(data__config__overridewindows, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.override_window_s must be integer")
                    if isinstance(data__config__overridewindows, (int, float, Decimal)) and not isinstance(data__config__overridewindows, bool):
                        if data__config__overridewindows < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.override_window_s must be bigger than or equal to 0")
                        if data__config__overridewindows > 315360000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.override_window_s must be smaller than or equal to 315360000")
                if "exec_window_s" in data__config_keys:
                    data__config_keys.remove("exec_window_s")
                    data__config__execwindows = data__config["exec_window_s"]
                    if not isinstance(data__config__execwindows, (int)) and not (isinstance(data__config__execwindows, float) and data__config__execwindows.is_integer()) or isinstance(data__config__execwindows, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.exec_window_s must be integer")
                    if isinstance(data__config__execwindows, (int, float, Decimal)) and not isinstance(data__config__execwindows, bool):
                        if data__config__execwindows < 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.exec_window_s must be bigger than or equal to 1")
                        if data__config__execwindows > 315360000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.exec_window_s must be smaller than or equal to 315360000")
                if "exec_min_samples" in data__config_keys:
                    data__config_keys.remove("exec_min_samples")
                    data__config__execminsamples = data__config["exec_min_samples"]
                    if not isinstance(data__config__execminsamples, (int)) and not (isinstance(data__config__execminsamples, float) and data__config__execminsamples.is_integer()) or isinstance(data__config__execminsamples, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.exec_min_samples must be integer")
                    if isinstance(data__config__execminsamples, (int, float, Decimal)) and not isinstance(data__config__execminsamples, bool):
                        if data__config__execminsamples < 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.exec_min_samples must be bigger than or equal to 1")
                        if data__config__execminsamples > 10000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.exec_min_samples must be smaller than or equal to 10000")
                if "degrade_below" in data__config_keys:
                    data__config_keys.remove("degrade_below")
                    data__config__degradebelow = data__config["degrade_below"]
                    if not isinstance(data__config__degradebelow, (int, float, Decimal)) or isinstance(data__config__degradebelow, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.degrade_below must be number")
                    if isinstance(data__config__degradebelow, (int, float, Decimal)) and not isinstance(data__config__degradebelow, bool):
                        if data__config__degradebelow < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.degrade_below must be bigger than or equal to 0")
                        if data__config__degradebelow > 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.degrade_below must be smaller than or equal to 1")
                if "recover_at" in data__config_keys:
                    data__config_keys.remove("recover_at")
                    data__config__recoverat = data__config["recover_at"]
                    if not isinstance(data__config__recoverat, (int, float, Decimal)) or isinstance(data__config__recoverat, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.recover_at must be number")
                    if isinstance(data__config__recoverat, (int, float, Decimal)) and not isinstance(data__config__recoverat, bool):
                        if data__config__recoverat < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.recover_at must be bigger than or equal to 0")
                        if data__config__recoverat > 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.recover_at must be smaller than or equal to 1")
                if "recover_hold_s" in data__config_keys:
                    data__config_keys.remove("recover_hold_s")
                    data__config__recoverholds = data__config["recover_hold_s"]
                    if not isinstance(data__config__recoverholds, (int)) and not (isinstance(data__config__recoverholds, float) and data__config__recoverholds.is_integer()) or isinstance(data__config__recoverholds, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.recover_hold_s must be integer")
                    if isinstance(data__config__recoverholds, (int, float, Decimal)) and not isinstance(data__config__recoverholds, bool):
                        if data__config__recoverholds < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.recover_hold_s must be bigger than or equal to 0")
                        if data__config__recoverholds > 315360000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.recover_hold_s must be smaller than or equal to 315360000")
                if "worst_slippage_bps" in data__config_keys:
                    data__config_keys.remove("worst_slippage_bps")
                    data__config__worstslippagebps = data__config["worst_slippage_bps"]
                    if not isinstance(data__config__worstslippagebps, (int, float, Decimal)) or isinstance(data__config__worstslippagebps, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.worst_slippage_bps must be number")
                    if isinstance(data__config__worstslippagebps, (int, float, Decimal)) and not isinstance(data__config__worstslippagebps, bool):
                        if data__config__worstslippagebps < 0.001:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.worst_slippage_bps must be bigger than or equal to 0.001")
                        if data__config__worstslippagebps > 1000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.worst_slippage_bps must be smaller than or equal to 1000000000.0")
                if "worst_latency_ms" in data__config_keys:
                    data__config_keys.remove("worst_latency_ms")
                    data__config__worstlatencyms = data__config["worst_latency_ms"]
                    if not isinstance(data__config__worstlatencyms, (int, float, Decimal)) or isinstance(data__config__worstlatencyms, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.worst_latency_ms must be number")
                    if isinstance(data__config__worstlatencyms, (int, float, Decimal)) and not isinstance(data__config__worstlatencyms, bool):
                        if data__config__worstlatencyms < 0.001:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.worst_latency_ms must be bigger than or equal to 0.001")
                        if data__config__worstlatencyms > 1000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.worst_latency_ms must be smaller than or equal to 1000000000.0")
                if "event_window_s" in data__config_keys:
                    data__config_keys.remove("event_window_s")
                    data__config__eventwindows = data__config["event_window_s"]
                    if not isinstance(data__config__eventwindows, (int)) and not (isinstance(data__config__eventwindows, float) and data__config__eventwindows.is_integer()) or isinstance(data__config__eventwindows, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.event_window_s must be integer")
                    if isinstance(data__config__eventwindows, (int, float, Decimal)) and not isinstance(data__config__eventwindows, bool):
                        if data__config__eventwindows < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.event_window_s must be bigger than or equal to 0")
                        if data__config__eventwindows > 315360000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.event_window_s must be smaller than or equal to 315360000")
                if "event_ttl_s" in data__config_keys:
                    data__config_keys.remove("event_ttl_s")
                    data__config__eventttls = data__config["event_ttl_s"]
                    if not isinstance(data__config__eventttls, (int)) and not (isinstance(data__config__eventttls, float) and data__config__eventttls.is_integer()) or isinstance(data__config__eventttls, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.event_ttl_s must be integer")
                    if isinstance(data__config__eventttls, (int, float, Decimal)) and not isinstance(data__config__eventttls, bool):
                        if data__config__eventttls < 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.event_ttl_s must be bigger than or equal to 1")
                        if data__config__eventttls > 315360000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.event_ttl_s must be smaller than or equal to 315360000")
                if "thin_spread_bps" in data__config_keys:
                    data__config_keys.remove("thin_spread_bps")
                    data__config__thinspreadbps = data__config["thin_spread_bps"]
                    if not isinstance(data__config__thinspreadbps, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.thin_spread_bps must be string")
                    if isinstance(data__config__thinspreadbps, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__config__thinspreadbps):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.thin_spread_bps must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "size" in data__config_keys:
                    data__config_keys.remove("size")
                    data__config__size = data__config["size"]
                    if not isinstance(data__config__size, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.size must be string")
                    if isinstance(data__config__size, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__config__size):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.size must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "slippage_bps" in data__config_keys:
                    data__config_keys.remove("slippage_bps")
                    data__config__slippagebps = data__config["slippage_bps"]
                    if not isinstance(data__config__slippagebps, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.slippage_bps must be string")
                    if isinstance(data__config__slippagebps, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__config__slippagebps):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.slippage_bps must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "fee_bps" in data__config_keys:
                    data__config_keys.remove("fee_bps")
                    data__config__feebps = data__config["fee_bps"]
                    if not isinstance(data__config__feebps, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.fee_bps must be string")
                    if isinstance(data__config__feebps, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__config__feebps):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.fee_bps must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "participation" in data__config_keys:
                    data__config_keys.remove("participation")
                    data__config__participation = data__config["participation"]
                    if not isinstance(data__config__participation, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.participation must be string")
                    if isinstance(data__config__participation, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__config__participation):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.participation must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "missed_per_day" in data__config_keys:
                    data__config_keys.remove("missed_per_day")
                    data__config__missedperday = data__config["missed_per_day"]
                    if not isinstance(data__config__missedperday, (int)) and not (isinstance(data__config__missedperday, float) and data__config__missedperday.is_integer()) or isinstance(data__config__missedperday, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.missed_per_day must be integer")
                    if isinstance(data__config__missedperday, (int, float, Decimal)) and not isinstance(data__config__missedperday, bool):
                        if data__config__missedperday < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.missed_per_day must be bigger than or equal to 0")
                        if data__config__missedperday > 100000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.missed_per_day must be smaller than or equal to 100000")
                if "size_money" in data__config_keys:
                    data__config_keys.remove("size_money")
                    data__config__sizemoney = data__config["size_money"]
                    if not isinstance(data__config__sizemoney, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.size_money must be string")
                    if isinstance(data__config__sizemoney, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__config__sizemoney):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.size_money must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "long_only" in data__config_keys:
                    data__config_keys.remove("long_only")
                    data__config__longonly = data__config["long_only"]
                    if not isinstance(data__config__longonly, (bool)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.long_only must be boolean")
                if "max_loss" in data__config_keys:
                    data__config_keys.remove("max_loss")
                    data__config__maxloss = data__config["max_loss"]
                    if not isinstance(data__config__maxloss, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.max_loss must be string")
                    if isinstance(data__config__maxloss, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__config__maxloss):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.max_loss must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "max_drawdown" in data__config_keys:
                    data__config_keys.remove("max_drawdown")
                    data__config__maxdrawdown = data__config["max_drawdown"]
                    if not isinstance(data__config__maxdrawdown, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.max_drawdown must be string")
                    if isinstance(data__config__maxdrawdown, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__config__maxdrawdown):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.max_drawdown must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "stale_after_s" in data__config_keys:
                    data__config_keys.remove("stale_after_s")
                    data__config__staleafters = data__config["stale_after_s"]
                    if not isinstance(data__config__staleafters, (int)) and not (isinstance(data__config__staleafters, float) and data__config__staleafters.is_integer()) or isinstance(data__config__staleafters, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.stale_after_s must be integer")
                    if isinstance(data__config__staleafters, (int, float, Decimal)) and not isinstance(data__config__staleafters, bool):
                        if data__config__staleafters < 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.stale_after_s must be bigger than or equal to 1")
                        if data__config__staleafters > 315360000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.stale_after_s must be smaller than or equal to 315360000")
                if "fixed_timers" in data__config_keys:
                    data__config_keys.remove("fixed_timers")
                    data__config__fixedtimers = data__config["fixed_timers"]
                    if not isinstance(data__config__fixedtimers, (bool)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.fixed_timers must be boolean")
                if data__config_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".config must not contain "+str(data__config_keys)+" properties")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
