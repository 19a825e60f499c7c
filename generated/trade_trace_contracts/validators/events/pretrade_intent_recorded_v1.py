# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits pretrade_intent.recorded."""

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
        data__missing_keys = set(['market_id', 'side', 'action', 'quantity', 'price', 'mode']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "market_id" in data_keys:
            data_keys.remove("market_id")
            data__marketid = data["market_id"]
            if not isinstance(data__marketid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be string")
            if isinstance(data__marketid, str):
                data__marketid_len = len(data__marketid)
                if data__marketid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be shorter than or equal to 32 characters")
        if "side" in data_keys:
            data_keys.remove("side")
            data__side = data["side"]
            if not isinstance(data__side, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".side must be string")
            if not (isinstance(data__side, str) and data__side == 'yes' or isinstance(data__side, str) and data__side == 'no' or isinstance(data__side, str) and data__side == 'long' or isinstance(data__side, str) and data__side == 'short'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".side must be one of ['yes', 'no', 'long', 'short']")
        if "action" in data_keys:
            data_keys.remove("action")
            data__action = data["action"]
            if not isinstance(data__action, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".action must be string")
            if not (isinstance(data__action, str) and data__action == 'buy' or isinstance(data__action, str) and data__action == 'sell'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".action must be one of ['buy', 'sell']")
        if "quantity" in data_keys:
            data_keys.remove("quantity")
            data__quantity = data["quantity"]
            if not isinstance(data__quantity, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".quantity must be string")
            if isinstance(data__quantity, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__quantity):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".quantity must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "price" in data_keys:
            data_keys.remove("price")
            data__price = data["price"]
            if not isinstance(data__price, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".price must be string")
            if isinstance(data__price, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__price):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".price must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "mode" in data_keys:
            data_keys.remove("mode")
            data__mode = data["mode"]
            if not isinstance(data__mode, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mode must be string")
            if not (isinstance(data__mode, str) and data__mode == 'actual' or isinstance(data__mode, str) and data__mode == 'paper'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mode must be one of ['actual', 'paper']")
        if "forecast_id" in data_keys:
            data_keys.remove("forecast_id")
            data__forecastid = data["forecast_id"]
            if not isinstance(data__forecastid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".forecast_id must be string")
            if isinstance(data__forecastid, str):
                data__forecastid_len = len(data__forecastid)
                if data__forecastid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".forecast_id must be shorter than or equal to 32 characters")
        if "decision_id" in data_keys:
            data_keys.remove("decision_id")
            data__decisionid = data["decision_id"]
            if not isinstance(data__decisionid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision_id must be string")
            if isinstance(data__decisionid, str):
                data__decisionid_len = len(data__decisionid)
                if data__decisionid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision_id must be shorter than or equal to 32 characters")
        if "snapshot_id" in data_keys:
            data_keys.remove("snapshot_id")
            data__snapshotid = data["snapshot_id"]
            if not isinstance(data__snapshotid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".snapshot_id must be string")
            if isinstance(data__snapshotid, str):
                data__snapshotid_len = len(data__snapshotid)
                if data__snapshotid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".snapshot_id must be shorter than or equal to 32 characters")
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string")
            if isinstance(data__reason, str):
                data__reason_len = len(data__reason)
                if data__reason_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be shorter than or equal to 65536 characters")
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
