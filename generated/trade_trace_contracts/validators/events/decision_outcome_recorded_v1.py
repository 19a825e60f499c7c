# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits decision.outcome_recorded."""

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
        data__missing_keys = set(['decision_id']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "decision_id" in data_keys:
            data_keys.remove("decision_id")
            data__decisionid = data["decision_id"]
            if not isinstance(data__decisionid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision_id must be string")
            if isinstance(data__decisionid, str):
                data__decisionid_len = len(data__decisionid)
                if data__decisionid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision_id must be shorter than or equal to 32 characters")
        if "pnl" in data_keys:
            data_keys.remove("pnl")
            data__pnl = data["pnl"]
            if not isinstance(data__pnl, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".pnl must be string")
            if isinstance(data__pnl, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__pnl):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".pnl must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "duration_seconds" in data_keys:
            data_keys.remove("duration_seconds")
            data__durationseconds = data["duration_seconds"]
            if not isinstance(data__durationseconds, (int, float, Decimal)) or isinstance(data__durationseconds, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".duration_seconds must be number")
        if "exit_trigger" in data_keys:
            data_keys.remove("exit_trigger")
            data__exittrigger = data["exit_trigger"]
            if not isinstance(data__exittrigger, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".exit_trigger must be string")
            if isinstance(data__exittrigger, str):
                data__exittrigger_len = len(data__exittrigger)
                if data__exittrigger_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".exit_trigger must be shorter than or equal to 200 characters")
        if "fills" in data_keys:
            data_keys.remove("fills")
            data__fills = data["fills"]
            if not isinstance(data__fills, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills must be array")
            data__fills_is_list = isinstance(data__fills, (list, tuple))
            if data__fills_is_list:
                data__fills_len = len(data__fills)
                for data__fills_x, data__fills_item in enumerate(data__fills):
                    if not isinstance(data__fills_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}]".format(**locals()) + " must be object")
                    data__fills_item_is_dict = isinstance(data__fills_item, dict)
                    if data__fills_item_is_dict:
                        data__fills_item__missing_keys = set(['price']) - data__fills_item.keys()
                        if data__fills_item__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}]".format(**locals()) + " must contain ")
                        data__fills_item_keys = set(data__fills_item.keys())
                        if "qty" in data__fills_item_keys:
                            data__fills_item_keys.remove("qty")
                            data__fills_item__qty = data__fills_item["qty"]
                            if not isinstance(data__fills_item__qty, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}].qty".format(**locals()) + " must be string")
                            if isinstance(data__fills_item__qty, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__fills_item__qty):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}].qty".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "requested_qty" in data__fills_item_keys:
                            data__fills_item_keys.remove("requested_qty")
                            data__fills_item__requestedqty = data__fills_item["requested_qty"]
                            if not isinstance(data__fills_item__requestedqty, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}].requested_qty".format(**locals()) + " must be string")
                            if isinstance(data__fills_item__requestedqty, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__fills_item__requestedqty):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}].requested_qty".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "price" in data__fills_item_keys:
                            data__fills_item_keys.remove("price")
                            data__fills_item__price = data__fills_item["price"]
                            if not isinstance(data__fills_item__price, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}].price".format(**locals()) + " must be string")
                            if isinstance(data__fills_item__price, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__fills_item__price):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}].price".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "slippage_bps" in data__fills_item_keys:
                            data__fills_item_keys.remove("slippage_bps")
                            data__fills_item__slippagebps = data__fills_item["slippage_bps"]
                            if not isinstance(data__fills_item__slippagebps, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}].slippage_bps".format(**locals()) + " must be string")
                            if isinstance(data__fills_item__slippagebps, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__fills_item__slippagebps):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}].slippage_bps".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "fee" in data__fills_item_keys:
                            data__fills_item_keys.remove("fee")
                            data__fills_item__fee = data__fills_item["fee"]
                            if not isinstance(data__fills_item__fee, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}].fee".format(**locals()) + " must be string")
                            if isinstance(data__fills_item__fee, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__fills_item__fee):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}].fee".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if data__fills_item_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills[{data__fills_x}]".format(**locals()) + " must not contain "+str(data__fills_item_keys)+" properties")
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
