# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits desk.configure."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "config" in data_keys:
            data_keys.remove("config")
            data__config = data["config"]
            if not isinstance(data__config, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".config must be object")
            data__config_is_dict = isinstance(data__config, dict)
            if data__config_is_dict:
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
                    if not isinstance(data__config__thinspreadbps, (int, float, Decimal)) or isinstance(data__config__thinspreadbps, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.thin_spread_bps must be number")
                    if isinstance(data__config__thinspreadbps, (int, float, Decimal)) and not isinstance(data__config__thinspreadbps, bool):
                        if data__config__thinspreadbps < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.thin_spread_bps must be bigger than or equal to 0")
                        if data__config__thinspreadbps > 10000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.thin_spread_bps must be smaller than or equal to 10000")
                if "size" in data__config_keys:
                    data__config_keys.remove("size")
                    data__config__size = data__config["size"]
                    if not isinstance(data__config__size, (int, float, Decimal)) or isinstance(data__config__size, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.size must be number")
                    if isinstance(data__config__size, (int, float, Decimal)) and not isinstance(data__config__size, bool):
                        if data__config__size < 1e-06:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.size must be bigger than or equal to 1e-06")
                        if data__config__size > 1000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.size must be smaller than or equal to 1000000000000.0")
                if "slippage_bps" in data__config_keys:
                    data__config_keys.remove("slippage_bps")
                    data__config__slippagebps = data__config["slippage_bps"]
                    if not isinstance(data__config__slippagebps, (int, float, Decimal)) or isinstance(data__config__slippagebps, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.slippage_bps must be number")
                    if isinstance(data__config__slippagebps, (int, float, Decimal)) and not isinstance(data__config__slippagebps, bool):
                        if data__config__slippagebps < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.slippage_bps must be bigger than or equal to 0")
                        if data__config__slippagebps > 5000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.slippage_bps must be smaller than or equal to 5000")
                if "fee_bps" in data__config_keys:
                    data__config_keys.remove("fee_bps")
                    data__config__feebps = data__config["fee_bps"]
                    if not isinstance(data__config__feebps, (int, float, Decimal)) or isinstance(data__config__feebps, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.fee_bps must be number")
                    if isinstance(data__config__feebps, (int, float, Decimal)) and not isinstance(data__config__feebps, bool):
                        if data__config__feebps < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.fee_bps must be bigger than or equal to 0")
                        if data__config__feebps > 10000:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.fee_bps must be smaller than or equal to 10000")
                if "participation" in data__config_keys:
                    data__config_keys.remove("participation")
                    data__config__participation = data__config["participation"]
                    if not isinstance(data__config__participation, (int, float, Decimal)) or isinstance(data__config__participation, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.participation must be number")
                    if isinstance(data__config__participation, (int, float, Decimal)) and not isinstance(data__config__participation, bool):
                        if data__config__participation < 1e-06:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.participation must be bigger than or equal to 1e-06")
                        if data__config__participation > 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.participation must be smaller than or equal to 1")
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
                    if not isinstance(data__config__sizemoney, (int, float, Decimal)) or isinstance(data__config__sizemoney, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.size_money must be number")
                    if isinstance(data__config__sizemoney, (int, float, Decimal)) and not isinstance(data__config__sizemoney, bool):
                        if data__config__sizemoney < 0.01:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.size_money must be bigger than or equal to 0.01")
                        if data__config__sizemoney > 1000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.size_money must be smaller than or equal to 1000000000000.0")
                if "long_only" in data__config_keys:
                    data__config_keys.remove("long_only")
                    data__config__longonly = data__config["long_only"]
                    if not isinstance(data__config__longonly, (bool)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.long_only must be boolean")
                if "max_loss" in data__config_keys:
                    data__config_keys.remove("max_loss")
                    data__config__maxloss = data__config["max_loss"]
                    if not isinstance(data__config__maxloss, (int, float, Decimal)) or isinstance(data__config__maxloss, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.max_loss must be number")
                    if isinstance(data__config__maxloss, (int, float, Decimal)) and not isinstance(data__config__maxloss, bool):
                        if data__config__maxloss < 1e-09:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.max_loss must be bigger than or equal to 1e-09")
                        if data__config__maxloss > 1000000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.max_loss must be smaller than or equal to 1000000000000000.0")
                if "max_drawdown" in data__config_keys:
                    data__config_keys.remove("max_drawdown")
                    data__config__maxdrawdown = data__config["max_drawdown"]
                    if not isinstance(data__config__maxdrawdown, (int, float, Decimal)) or isinstance(data__config__maxdrawdown, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.max_drawdown must be number")
                    if isinstance(data__config__maxdrawdown, (int, float, Decimal)) and not isinstance(data__config__maxdrawdown, bool):
                        if data__config__maxdrawdown < 1e-09:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.max_drawdown must be bigger than or equal to 1e-09")
                        if data__config__maxdrawdown > 1000000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".config.max_drawdown must be smaller than or equal to 1000000000000000.0")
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
        if "unset" in data_keys:
            data_keys.remove("unset")
            data__unset = data["unset"]
            if not isinstance(data__unset, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".unset must be array")
            data__unset_is_list = isinstance(data__unset, (list, tuple))
            if data__unset_is_list:
                data__unset_len = len(data__unset)
                if data__unset_len > 4:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".unset must contain less than or equal to 4 items")
                for data__unset_x, data__unset_item in enumerate(data__unset):
                    if not isinstance(data__unset_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".unset[{data__unset_x}]".format(**locals()) + " must be string")
                    if not (isinstance(data__unset_item, str) and data__unset_item == 'size_money' or isinstance(data__unset_item, str) and data__unset_item == 'max_loss' or isinstance(data__unset_item, str) and data__unset_item == 'max_drawdown' or isinstance(data__unset_item, str) and data__unset_item == 'stale_after_s'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".unset[{data__unset_x}]".format(**locals()) + " must be one of ['size_money', 'max_loss', 'max_drawdown', 'stale_after_s']")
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
        if "dry_run" in data_keys:
            data_keys.remove("dry_run")
            data__dryrun = data["dry_run"]
            if not isinstance(data__dryrun, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".dry_run must be boolean")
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
