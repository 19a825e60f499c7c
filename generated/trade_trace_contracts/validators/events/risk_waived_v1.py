# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits risk.waived."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['check_id', 'intent_id', 'market_id', 'rules', 'reason', 'expires_at']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "check_id" in data_keys:
            data_keys.remove("check_id")
            data__checkid = data["check_id"]
            if not isinstance(data__checkid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".check_id must be string")
            if isinstance(data__checkid, str):
                data__checkid_len = len(data__checkid)
                if data__checkid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".check_id must be shorter than or equal to 32 characters")
        if "intent_id" in data_keys:
            data_keys.remove("intent_id")
            data__intentid = data["intent_id"]
            if not isinstance(data__intentid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".intent_id must be string")
            if isinstance(data__intentid, str):
                data__intentid_len = len(data__intentid)
                if data__intentid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".intent_id must be shorter than or equal to 32 characters")
        if "market_id" in data_keys:
            data_keys.remove("market_id")
            data__marketid = data["market_id"]
            if not isinstance(data__marketid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be string")
            if isinstance(data__marketid, str):
                data__marketid_len = len(data__marketid)
                if data__marketid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be shorter than or equal to 32 characters")
        if "rules" in data_keys:
            data_keys.remove("rules")
            data__rules = data["rules"]
            if not isinstance(data__rules, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules must be array")
            data__rules_is_list = isinstance(data__rules, (list, tuple))
            if data__rules_is_list:
                data__rules_len = len(data__rules)
                for data__rules_x, data__rules_item in enumerate(data__rules):
                    if not isinstance(data__rules_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}]".format(**locals()) + " must be string")
                    if not (isinstance(data__rules_item, str) and data__rules_item == 'order_size' or isinstance(data__rules_item, str) and data__rules_item == 'market_exposure' or isinstance(data__rules_item, str) and data__rules_item == 'event_exposure' or isinstance(data__rules_item, str) and data__rules_item == 'total_exposure' or isinstance(data__rules_item, str) and data__rules_item == 'daily_loss' or isinstance(data__rules_item, str) and data__rules_item == 'spread' or isinstance(data__rules_item, str) and data__rules_item == 'price_age_seconds'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}]".format(**locals()) + " must be one of ['order_size', 'market_exposure', 'event_exposure', 'total_exposure', 'daily_loss', 'spread', 'price_age_seconds']")
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string")
            if isinstance(data__reason, str):
                data__reason_len = len(data__reason)
                if data__reason_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be shorter than or equal to 65536 characters")
        if "expires_at" in data_keys:
            data_keys.remove("expires_at")
            data__expiresat = data["expires_at"]
            if not isinstance(data__expiresat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".expires_at must be string")
            if isinstance(data__expiresat, str):
                data__expiresat_len = len(data__expiresat)
                if data__expiresat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".expires_at must be shorter than or equal to 40 characters")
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
