# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits desk.replay."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['path']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "path" in data_keys:
            data_keys.remove("path")
            data__path = data["path"]
            if not isinstance(data__path, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be string")
            if isinstance(data__path, str):
                data__path_len = len(data__path)
                if data__path_len > 4096:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be shorter than or equal to 4096 characters")
        if "encoding" in data_keys:
            data_keys.remove("encoding")
            data__encoding = data["encoding"]
            if not isinstance(data__encoding, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".encoding must be string")
            if isinstance(data__encoding, str):
                data__encoding_len = len(data__encoding)
                if data__encoding_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".encoding must be shorter than or equal to 40 characters")
        if "bar_s" in data_keys:
            data_keys.remove("bar_s")
            data__bars = data["bar_s"]
            if not isinstance(data__bars, (int)) and not (isinstance(data__bars, float) and data__bars.is_integer()) or isinstance(data__bars, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bar_s must be integer")
            if isinstance(data__bars, (int, float, Decimal)) and not isinstance(data__bars, bool):
                if data__bars < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bar_s must be bigger than or equal to 1")
                if data__bars > 315360000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bar_s must be smaller than or equal to 315360000")
        if "decisions" in data_keys:
            data_keys.remove("decisions")
            data__decisions = data["decisions"]
            if not isinstance(data__decisions, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions must be array")
            data__decisions_is_list = isinstance(data__decisions, (list, tuple))
            if data__decisions_is_list:
                data__decisions_len = len(data__decisions)
                if data__decisions_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions must contain less than or equal to 1000 items")
                for data__decisions_x, data__decisions_item in enumerate(data__decisions):
                    if not isinstance(data__decisions_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}]".format(**locals()) + " must be object")
                    data__decisions_item_is_dict = isinstance(data__decisions_item, dict)
                    if data__decisions_item_is_dict:
                        data__decisions_item__missing_keys = set(['at', 'decision_id', 'action', 'reason', 'confidence']) - data__decisions_item.keys()
                        if data__decisions_item__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}]".format(**locals()) + " must contain ")
                        data__decisions_item_keys = set(data__decisions_item.keys())
                        if "at" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("at")
                            data__decisions_item__at = data__decisions_item["at"]
                            if not isinstance(data__decisions_item__at, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].at".format(**locals()) + " must be string")
                            if isinstance(data__decisions_item__at, str):
                                data__decisions_item__at_len = len(data__decisions_item__at)
                                if data__decisions_item__at_len > 40:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].at".format(**locals()) + " must be shorter than or equal to 40 characters")
                        if "dry_run" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("dry_run")
                            data__decisions_item__dryrun = data__decisions_item["dry_run"]
                            if not isinstance(data__decisions_item__dryrun, (bool)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].dry_run".format(**locals()) + " must be boolean")
                        if "decision_id" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("decision_id")
                            data__decisions_item__decisionid = data__decisions_item["decision_id"]
                            if not isinstance(data__decisions_item__decisionid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].decision_id".format(**locals()) + " must be string")
                            if isinstance(data__decisions_item__decisionid, str):
                                data__decisions_item__decisionid_len = len(data__decisions_item__decisionid)
                                if data__decisions_item__decisionid_len < 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].decision_id".format(**locals()) + " must be longer than or equal to 1 characters")
                                if data__decisions_item__decisionid_len > 128:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].decision_id".format(**locals()) + " must be shorter than or equal to 128 characters")
                        if "action" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("action")
                            data__decisions_item__action = data__decisions_item["action"]
                            if not isinstance(data__decisions_item__action, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].action".format(**locals()) + " must be string")
                            if not (isinstance(data__decisions_item__action, str) and data__decisions_item__action == 'switch' or isinstance(data__decisions_item__action, str) and data__decisions_item__action == 'pause' or isinstance(data__decisions_item__action, str) and data__decisions_item__action == 'resume' or isinstance(data__decisions_item__action, str) and data__decisions_item__action == 'set_risk_mode' or isinstance(data__decisions_item__action, str) and data__decisions_item__action == 'enable' or isinstance(data__decisions_item__action, str) and data__decisions_item__action == 'disable' or isinstance(data__decisions_item__action, str) and data__decisions_item__action == 'set_mode'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].action".format(**locals()) + " must be one of ['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode']")
                        if "reason" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("reason")
                            data__decisions_item__reason = data__decisions_item["reason"]
                            if not isinstance(data__decisions_item__reason, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].reason".format(**locals()) + " must be string")
                            if isinstance(data__decisions_item__reason, str):
                                data__decisions_item__reason_len = len(data__decisions_item__reason)
                                if data__decisions_item__reason_len < 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].reason".format(**locals()) + " must be longer than or equal to 1 characters")
                                if data__decisions_item__reason_len > 2000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].reason".format(**locals()) + " must be shorter than or equal to 2000 characters")
                        if "confidence" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("confidence")
                            data__decisions_item__confidence = data__decisions_item["confidence"]
                            if not isinstance(data__decisions_item__confidence, (int, float, Decimal)) or isinstance(data__decisions_item__confidence, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].confidence".format(**locals()) + " must be number")
                            if isinstance(data__decisions_item__confidence, (int, float, Decimal)) and not isinstance(data__decisions_item__confidence, bool):
                                if data__decisions_item__confidence < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].confidence".format(**locals()) + " must be bigger than or equal to 0")
                                if data__decisions_item__confidence > 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].confidence".format(**locals()) + " must be smaller than or equal to 1")
                        if "target_strategy_id" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("target_strategy_id")
                            data__decisions_item__targetstrategyid = data__decisions_item["target_strategy_id"]
                            if not isinstance(data__decisions_item__targetstrategyid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].target_strategy_id".format(**locals()) + " must be string")
                            if not (isinstance(data__decisions_item__targetstrategyid, str) and data__decisions_item__targetstrategyid == 'idle' or isinstance(data__decisions_item__targetstrategyid, str) and data__decisions_item__targetstrategyid == 'defensive' or isinstance(data__decisions_item__targetstrategyid, str) and data__decisions_item__targetstrategyid == 'trend_following' or isinstance(data__decisions_item__targetstrategyid, str) and data__decisions_item__targetstrategyid == 'mean_reversion' or isinstance(data__decisions_item__targetstrategyid, str) and data__decisions_item__targetstrategyid == 'grid' or isinstance(data__decisions_item__targetstrategyid, str) and data__decisions_item__targetstrategyid == 'breakout' or isinstance(data__decisions_item__targetstrategyid, str) and data__decisions_item__targetstrategyid == 'event_driven'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].target_strategy_id".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                        if "mode" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("mode")
                            data__decisions_item__mode = data__decisions_item["mode"]
                            if not isinstance(data__decisions_item__mode, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].mode".format(**locals()) + " must be string")
                            if not (isinstance(data__decisions_item__mode, str) and data__decisions_item__mode == 'standard' or isinstance(data__decisions_item__mode, str) and data__decisions_item__mode == 'taper' or isinstance(data__decisions_item__mode, str) and data__decisions_item__mode == 'flatten' or isinstance(data__decisions_item__mode, str) and data__decisions_item__mode == 'strict' or isinstance(data__decisions_item__mode, str) and data__decisions_item__mode == 'deep' or isinstance(data__decisions_item__mode, str) and data__decisions_item__mode == 'wide' or isinstance(data__decisions_item__mode, str) and data__decisions_item__mode == 'confirmed' or isinstance(data__decisions_item__mode, str) and data__decisions_item__mode == 'follow' or isinstance(data__decisions_item__mode, str) and data__decisions_item__mode == 'fade'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].mode".format(**locals()) + " must be one of ['standard', 'taper', 'flatten', 'strict', 'deep', 'wide', 'confirmed', 'follow', 'fade']")
                        if "risk_mode" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("risk_mode")
                            data__decisions_item__riskmode = data__decisions_item["risk_mode"]
                            if not isinstance(data__decisions_item__riskmode, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].risk_mode".format(**locals()) + " must be string")
                            if not (isinstance(data__decisions_item__riskmode, str) and data__decisions_item__riskmode == 'conservative' or isinstance(data__decisions_item__riskmode, str) and data__decisions_item__riskmode == 'normal' or isinstance(data__decisions_item__riskmode, str) and data__decisions_item__riskmode == 'aggressive'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].risk_mode".format(**locals()) + " must be one of ['conservative', 'normal', 'aggressive']")
                        if "concern_id" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("concern_id")
                            data__decisions_item__concernid = data__decisions_item["concern_id"]
                            if not isinstance(data__decisions_item__concernid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].concern_id".format(**locals()) + " must be string")
                            if isinstance(data__decisions_item__concernid, str):
                                data__decisions_item__concernid_len = len(data__decisions_item__concernid)
                                if data__decisions_item__concernid_len > 200:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].concern_id".format(**locals()) + " must be shorter than or equal to 200 characters")
                        if "account_id" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("account_id")
                            data__decisions_item__accountid = data__decisions_item["account_id"]
                            if not isinstance(data__decisions_item__accountid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].account_id".format(**locals()) + " must be string")
                            if isinstance(data__decisions_item__accountid, str):
                                data__decisions_item__accountid_len = len(data__decisions_item__accountid)
                                if data__decisions_item__accountid_len > 200:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].account_id".format(**locals()) + " must be shorter than or equal to 200 characters")
                        if "market_symbol" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("market_symbol")
                            data__decisions_item__marketsymbol = data__decisions_item["market_symbol"]
                            if not isinstance(data__decisions_item__marketsymbol, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].market_symbol".format(**locals()) + " must be string")
                            if isinstance(data__decisions_item__marketsymbol, str):
                                data__decisions_item__marketsymbol_len = len(data__decisions_item__marketsymbol)
                                if data__decisions_item__marketsymbol_len > 200:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].market_symbol".format(**locals()) + " must be shorter than or equal to 200 characters")
                        if "expected_active_strategy_id" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("expected_active_strategy_id")
                            data__decisions_item__expectedactivestrategyid = data__decisions_item["expected_active_strategy_id"]
                            if not isinstance(data__decisions_item__expectedactivestrategyid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].expected_active_strategy_id".format(**locals()) + " must be string")
                            if not (isinstance(data__decisions_item__expectedactivestrategyid, str) and data__decisions_item__expectedactivestrategyid == 'idle' or isinstance(data__decisions_item__expectedactivestrategyid, str) and data__decisions_item__expectedactivestrategyid == 'defensive' or isinstance(data__decisions_item__expectedactivestrategyid, str) and data__decisions_item__expectedactivestrategyid == 'trend_following' or isinstance(data__decisions_item__expectedactivestrategyid, str) and data__decisions_item__expectedactivestrategyid == 'mean_reversion' or isinstance(data__decisions_item__expectedactivestrategyid, str) and data__decisions_item__expectedactivestrategyid == 'grid' or isinstance(data__decisions_item__expectedactivestrategyid, str) and data__decisions_item__expectedactivestrategyid == 'breakout' or isinstance(data__decisions_item__expectedactivestrategyid, str) and data__decisions_item__expectedactivestrategyid == 'event_driven'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].expected_active_strategy_id".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                        if "override" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("override")
                            data__decisions_item__override = data__decisions_item["override"]
                            if not isinstance(data__decisions_item__override, (bool)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].override".format(**locals()) + " must be boolean")
                        if "requested_at" in data__decisions_item_keys:
                            data__decisions_item_keys.remove("requested_at")
                            data__decisions_item__requestedat = data__decisions_item["requested_at"]
                            if not isinstance(data__decisions_item__requestedat, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].requested_at".format(**locals()) + " must be string")
                            if isinstance(data__decisions_item__requestedat, str):
                                data__decisions_item__requestedat_len = len(data__decisions_item__requestedat)
                                if data__decisions_item__requestedat_len > 40:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}].requested_at".format(**locals()) + " must be shorter than or equal to 40 characters")
                        if data__decisions_item_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".decisions[{data__decisions_x}]".format(**locals()) + " must not contain "+str(data__decisions_item_keys)+" properties")
        if "settlement" in data_keys:
            data_keys.remove("settlement")
            data__settlement = data["settlement"]
            if not isinstance(data__settlement, (int, float, Decimal)) or isinstance(data__settlement, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".settlement must be number")
            if isinstance(data__settlement, (int, float, Decimal)) and not isinstance(data__settlement, bool):
                if data__settlement < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".settlement must be bigger than or equal to 0")
                if data__settlement > 1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".settlement must be smaller than or equal to 1000000000000000.0")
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
        if "columns" in data_keys:
            data_keys.remove("columns")
            data__columns = data["columns"]
            if not isinstance(data__columns, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns must be object")
            data__columns_is_dict = isinstance(data__columns, dict)
            if data__columns_is_dict:
                data__columns_len = len(data__columns)
                if data__columns_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns must contain less than or equal to 100 properties")
                data__columns_keys = set(data__columns.keys())
                for data__columns_key in data__columns_keys:
                    if data__columns_key not in []:
                        data__columns_value = data__columns.get(data__columns_key)
                        if not isinstance(data__columns_value, (str, int, list, tuple, dict)) and not (isinstance(data__columns_value, float) and data__columns_value.is_integer()) or isinstance(data__columns_value, bool):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}".format(**locals()) + " must be string or integer or array or object")
                        if isinstance(data__columns_value, str):
                            data__columns_value_len = len(data__columns_value)
                            if data__columns_value_len > 200:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}".format(**locals()) + " must be shorter than or equal to 200 characters")
                        if isinstance(data__columns_value, (int, float, Decimal)) and not isinstance(data__columns_value, bool):
                            if data__columns_value < 1:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}".format(**locals()) + " must be bigger than or equal to 1")
                            if data__columns_value > 100000:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}".format(**locals()) + " must be smaller than or equal to 100000")
                        data__columns_value_is_list = isinstance(data__columns_value, (list, tuple))
                        if data__columns_value_is_list:
                            data__columns_value_len = len(data__columns_value)
                            if data__columns_value_len > 200:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}".format(**locals()) + " must contain less than or equal to 200 items")
                            for data__columns_value_x, data__columns_value_item in enumerate(data__columns_value):
                                if not isinstance(data__columns_value_item, (str, int)) and not (isinstance(data__columns_value_item, float) and data__columns_value_item.is_integer()) or isinstance(data__columns_value_item, bool):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}[{data__columns_value_x}]".format(**locals()) + " must be string or integer")
                                if isinstance(data__columns_value_item, str):
                                    data__columns_value_item_len = len(data__columns_value_item)
                                    if data__columns_value_item_len > 200:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}[{data__columns_value_x}]".format(**locals()) + " must be shorter than or equal to 200 characters")
                                if isinstance(data__columns_value_item, (int, float, Decimal)) and not isinstance(data__columns_value_item, bool):
                                    if data__columns_value_item < 1:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}[{data__columns_value_x}]".format(**locals()) + " must be bigger than or equal to 1")
                                    if data__columns_value_item > 100000:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}[{data__columns_value_x}]".format(**locals()) + " must be smaller than or equal to 100000")
                        data__columns_value_is_dict = isinstance(data__columns_value, dict)
                        if data__columns_value_is_dict:
                            data__columns_value_len = len(data__columns_value)
                            if data__columns_value_len > 200:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}".format(**locals()) + " must contain less than or equal to 200 properties")
                            data__columns_value_keys = set(data__columns_value.keys())
                            for data__columns_value_key in data__columns_value_keys:
                                if data__columns_value_key not in []:
                                    data__columns_value_value = data__columns_value.get(data__columns_value_key)
                                    if not isinstance(data__columns_value_value, (str, int)) and not (isinstance(data__columns_value_value, float) and data__columns_value_value.is_integer()) or isinstance(data__columns_value_value, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}.{data__columns_value_key}".format(**locals()) + " must be string or integer")
                                    if isinstance(data__columns_value_value, str):
                                        data__columns_value_value_len = len(data__columns_value_value)
                                        if data__columns_value_value_len > 200:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}.{data__columns_value_key}".format(**locals()) + " must be shorter than or equal to 200 characters")
                                    if isinstance(data__columns_value_value, (int, float, Decimal)) and not isinstance(data__columns_value_value, bool):
                                        if data__columns_value_value < 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}.{data__columns_value_key}".format(**locals()) + " must be bigger than or equal to 1")
                                        if data__columns_value_value > 100000:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}.{data__columns_value_key}".format(**locals()) + " must be smaller than or equal to 100000")
        if "values" in data_keys:
            data_keys.remove("values")
            data__values = data["values"]
            if not isinstance(data__values, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".values must be object")
            data__values_is_dict = isinstance(data__values, dict)
            if data__values_is_dict:
                data__values_len = len(data__values)
                if data__values_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".values must contain less than or equal to 100 properties")
                data__values_keys = set(data__values.keys())
                for data__values_key in data__values_keys:
                    if data__values_key not in []:
                        data__values_value = data__values.get(data__values_key)
                        if not isinstance(data__values_value, (dict)):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".values.{data__values_key}".format(**locals()) + " must be object")
                        data__values_value_is_dict = isinstance(data__values_value, dict)
                        if data__values_value_is_dict:
                            data__values_value_len = len(data__values_value)
                            if data__values_value_len > 1000:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".values.{data__values_key}".format(**locals()) + " must contain less than or equal to 1000 properties")
                            data__values_value_keys = set(data__values_value.keys())
                            for data__values_value_key in data__values_value_keys:
                                if data__values_value_key not in []:
                                    data__values_value_value = data__values_value.get(data__values_value_key)
                                    if not isinstance(data__values_value_value, (str, int, float, Decimal, bool)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".values.{data__values_key}.{data__values_value_key}".format(**locals()) + " must be string or number or boolean")
                                    if isinstance(data__values_value_value, str):
                                        data__values_value_value_len = len(data__values_value_value)
                                        if data__values_value_value_len > 2000:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".values.{data__values_key}.{data__values_value_key}".format(**locals()) + " must be shorter than or equal to 2000 characters")
        if "where" in data_keys:
            data_keys.remove("where")
            data__where = data["where"]
            if not isinstance(data__where, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".where must be object")
            data__where_is_dict = isinstance(data__where, dict)
            if data__where_is_dict:
                data__where_len = len(data__where)
                if data__where_len > 20:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".where must contain less than or equal to 20 properties")
                data__where_keys = set(data__where.keys())
                for data__where_key in data__where_keys:
                    if data__where_key not in []:
                        data__where_value = data__where.get(data__where_key)
                        if not isinstance(data__where_value, (list, tuple)):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".where.{data__where_key}".format(**locals()) + " must be array")
                        data__where_value_is_list = isinstance(data__where_value, (list, tuple))
                        if data__where_value_is_list:
                            data__where_value_len = len(data__where_value)
                            if data__where_value_len > 1000:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".where.{data__where_key}".format(**locals()) + " must contain less than or equal to 1000 items")
                            for data__where_value_x, data__where_value_item in enumerate(data__where_value):
                                if not isinstance(data__where_value_item, (str, int, float, Decimal, bool, NoneType)):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".where.{data__where_key}[{data__where_value_x}]".format(**locals()) + " must be string or number or boolean or null")
                                if isinstance(data__where_value_item, str):
                                    data__where_value_item_len = len(data__where_value_item)
                                    if data__where_value_item_len > 2000:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".where.{data__where_key}[{data__where_value_x}]".format(**locals()) + " must be shorter than or equal to 2000 characters")
        if "units" in data_keys:
            data_keys.remove("units")
            data__units = data["units"]
            if not isinstance(data__units, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".units must be object")
            data__units_is_dict = isinstance(data__units, dict)
            if data__units_is_dict:
                data__units_len = len(data__units)
                if data__units_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".units must contain less than or equal to 100 properties")
                data__units_keys = set(data__units.keys())
                for data__units_key in data__units_keys:
                    if data__units_key not in []:
                        data__units_value = data__units.get(data__units_key)
                        if not isinstance(data__units_value, (str)):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".units.{data__units_key}".format(**locals()) + " must be string")
                        if not (isinstance(data__units_value, str) and data__units_value == 'cents' or isinstance(data__units_value, str) and data__units_value == 'percent' or isinstance(data__units_value, str) and data__units_value == 'dollars' or isinstance(data__units_value, str) and data__units_value == 'fraction' or isinstance(data__units_value, str) and data__units_value == 'negative'):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".units.{data__units_key}".format(**locals()) + " must be one of ['cents', 'percent', 'dollars', 'fraction', 'negative']")
        if "timezone" in data_keys:
            data_keys.remove("timezone")
            data__timezone = data["timezone"]
            if not isinstance(data__timezone, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".timezone must be string")
            if isinstance(data__timezone, str):
                data__timezone_len = len(data__timezone)
                if data__timezone_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".timezone must be shorter than or equal to 100 characters")
        if "join" in data_keys:
            data_keys.remove("join")
            data__join = data["join"]
            if not isinstance(data__join, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".join must be object")
            data__join_is_dict = isinstance(data__join, dict)
            if data__join_is_dict:
                data__join__missing_keys = set(['path', 'on']) - data__join.keys()
                if data__join__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".join must contain ")
                data__join_keys = set(data__join.keys())
                if "path" in data__join_keys:
                    data__join_keys.remove("path")
                    data__join__path = data__join["path"]
                    if not isinstance(data__join__path, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.path must be string")
                    if isinstance(data__join__path, str):
                        data__join__path_len = len(data__join__path)
                        if data__join__path_len > 4096:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.path must be shorter than or equal to 4096 characters")
                if "on" in data__join_keys:
                    data__join_keys.remove("on")
                    data__join__on = data__join["on"]
                    if not isinstance(data__join__on, (list, tuple, str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.on must be array or string")
                    if isinstance(data__join__on, str):
                        data__join__on_len = len(data__join__on)
                        if data__join__on_len > 400:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.on must be shorter than or equal to 400 characters")
                    data__join__on_is_list = isinstance(data__join__on, (list, tuple))
                    if data__join__on_is_list:
                        data__join__on_len = len(data__join__on)
                        if data__join__on_len < 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.on must contain at least 1 items")
                        if data__join__on_len > 20:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.on must contain less than or equal to 20 items")
                        for data__join__on_x, data__join__on_item in enumerate(data__join__on):
                            if not isinstance(data__join__on_item, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.on[{data__join__on_x}]".format(**locals()) + " must be string")
                            if isinstance(data__join__on_item, str):
                                data__join__on_item_len = len(data__join__on_item)
                                if data__join__on_item_len > 400:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.on[{data__join__on_x}]".format(**locals()) + " must be shorter than or equal to 400 characters")
                if data__join_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".join must not contain "+str(data__join_keys)+" properties")
        if "defaults" in data_keys:
            data_keys.remove("defaults")
            data__defaults = data["defaults"]
            if not isinstance(data__defaults, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".defaults must be object")
            data__defaults_is_dict = isinstance(data__defaults, dict)
            if data__defaults_is_dict:
                data__defaults_len = len(data__defaults)
                if data__defaults_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".defaults must contain less than or equal to 100 properties")
                data__defaults_keys = set(data__defaults.keys())
                for data__defaults_key in data__defaults_keys:
                    if data__defaults_key not in []:
                        data__defaults_value = data__defaults.get(data__defaults_key)
                        if not isinstance(data__defaults_value, (str)):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".defaults.{data__defaults_key}".format(**locals()) + " must be string")
                        if isinstance(data__defaults_value, str):
                            data__defaults_value_len = len(data__defaults_value)
                            if data__defaults_value_len > 2000:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".defaults.{data__defaults_key}".format(**locals()) + " must be shorter than or equal to 2000 characters")
        if "decimal" in data_keys:
            data_keys.remove("decimal")
            data__decimal = data["decimal"]
            if not isinstance(data__decimal, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decimal must be string")
            if not (isinstance(data__decimal, str) and data__decimal == 'point' or isinstance(data__decimal, str) and data__decimal == 'comma'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decimal must be one of ['point', 'comma']")
        if "date_order" in data_keys:
            data_keys.remove("date_order")
            data__dateorder = data["date_order"]
            if not isinstance(data__dateorder, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".date_order must be string")
            if not (isinstance(data__dateorder, str) and data__dateorder == 'dmy' or isinstance(data__dateorder, str) and data__dateorder == 'mdy' or isinstance(data__dateorder, str) and data__dateorder == 'ymd'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".date_order must be one of ['dmy', 'mdy', 'ymd']")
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
