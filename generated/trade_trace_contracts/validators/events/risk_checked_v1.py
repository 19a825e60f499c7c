# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits risk.checked."""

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
        data__missing_keys = set(['intent_id', 'market_id', 'status', 'rules']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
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
        if "policy_id" in data_keys:
            data_keys.remove("policy_id")
            data__policyid = data["policy_id"]
            if not isinstance(data__policyid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".policy_id must be string")
            if isinstance(data__policyid, str):
                data__policyid_len = len(data__policyid)
                if data__policyid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".policy_id must be shorter than or equal to 32 characters")
        if "snapshot_id" in data_keys:
            data_keys.remove("snapshot_id")
            data__snapshotid = data["snapshot_id"]
            if not isinstance(data__snapshotid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".snapshot_id must be string")
            if isinstance(data__snapshotid, str):
                data__snapshotid_len = len(data__snapshotid)
                if data__snapshotid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".snapshot_id must be shorter than or equal to 32 characters")
        if "status" in data_keys:
            data_keys.remove("status")
            data__status = data["status"]
            if not isinstance(data__status, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be string")
            if not (isinstance(data__status, str) and data__status == 'pass' or isinstance(data__status, str) and data__status == 'fail' or isinstance(data__status, str) and data__status == 'missing_data'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be one of ['pass', 'fail', 'missing_data']")
        if "rules" in data_keys:
            data_keys.remove("rules")
            data__rules = data["rules"]
            if not isinstance(data__rules, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules must be array")
            data__rules_is_list = isinstance(data__rules, (list, tuple))
            if data__rules_is_list:
                data__rules_len = len(data__rules)
                for data__rules_x, data__rules_item in enumerate(data__rules):
                    if not isinstance(data__rules_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}]".format(**locals()) + " must be object")
                    data__rules_item_is_dict = isinstance(data__rules_item, dict)
                    if data__rules_item_is_dict:
                        data__rules_item__missing_keys = set(['rule', 'limit', 'hard', 'result']) - data__rules_item.keys()
                        if data__rules_item__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}]".format(**locals()) + " must contain ")
                        data__rules_item_keys = set(data__rules_item.keys())
                        if "rule" in data__rules_item_keys:
                            data__rules_item_keys.remove("rule")
                            data__rules_item__rule = data__rules_item["rule"]
                            if not isinstance(data__rules_item__rule, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].rule".format(**locals()) + " must be string")
                            if not (isinstance(data__rules_item__rule, str) and data__rules_item__rule == 'order_size' or isinstance(data__rules_item__rule, str) and data__rules_item__rule == 'market_exposure' or isinstance(data__rules_item__rule, str) and data__rules_item__rule == 'event_exposure' or isinstance(data__rules_item__rule, str) and data__rules_item__rule == 'total_exposure' or isinstance(data__rules_item__rule, str) and data__rules_item__rule == 'daily_loss' or isinstance(data__rules_item__rule, str) and data__rules_item__rule == 'spread' or isinstance(data__rules_item__rule, str) and data__rules_item__rule == 'price_age_seconds'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].rule".format(**locals()) + " must be one of ['order_size', 'market_exposure', 'event_exposure', 'total_exposure', 'daily_loss', 'spread', 'price_age_seconds']")
                        if "value" in data__rules_item_keys:
                            data__rules_item_keys.remove("value")
                            data__rules_item__value = data__rules_item["value"]
                            if not isinstance(data__rules_item__value, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].value".format(**locals()) + " must be string")
                            if isinstance(data__rules_item__value, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__rules_item__value):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].value".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "limit" in data__rules_item_keys:
                            data__rules_item_keys.remove("limit")
                            data__rules_item__limit = data__rules_item["limit"]
                            if not isinstance(data__rules_item__limit, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].limit".format(**locals()) + " must be string")
                            if isinstance(data__rules_item__limit, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__rules_item__limit):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].limit".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "hard" in data__rules_item_keys:
                            data__rules_item_keys.remove("hard")
                            data__rules_item__hard = data__rules_item["hard"]
                            if not isinstance(data__rules_item__hard, (bool)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].hard".format(**locals()) + " must be boolean")
                        if "result" in data__rules_item_keys:
                            data__rules_item_keys.remove("result")
                            data__rules_item__result = data__rules_item["result"]
                            if not isinstance(data__rules_item__result, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].result".format(**locals()) + " must be string")
                            if not (isinstance(data__rules_item__result, str) and data__rules_item__result == 'pass' or isinstance(data__rules_item__result, str) and data__rules_item__result == 'fail' or isinstance(data__rules_item__result, str) and data__rules_item__result == 'missing' or isinstance(data__rules_item__result, str) and data__rules_item__result == 'stale'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].result".format(**locals()) + " must be one of ['pass', 'fail', 'missing', 'stale']")
                        if "note" in data__rules_item_keys:
                            data__rules_item_keys.remove("note")
                            data__rules_item__note = data__rules_item["note"]
                            if not isinstance(data__rules_item__note, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].note".format(**locals()) + " must be string")
                        if data__rules_item_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}]".format(**locals()) + " must not contain "+str(data__rules_item_keys)+" properties")
        if "valid_until" in data_keys:
            data_keys.remove("valid_until")
            data__validuntil = data["valid_until"]
            if not isinstance(data__validuntil, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".valid_until must be string")
            if isinstance(data__validuntil, str):
                data__validuntil_len = len(data__validuntil)
                if data__validuntil_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".valid_until must be shorter than or equal to 40 characters")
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
