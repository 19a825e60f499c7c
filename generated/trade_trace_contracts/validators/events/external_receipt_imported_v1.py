# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits external_receipt.imported."""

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
        data__missing_keys = set(['account', 'type', 'key', 'occurred_at', 'stated_by']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "account" in data_keys:
            data_keys.remove("account")
            data__account = data["account"]
            if not isinstance(data__account, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".account must be string")
            if isinstance(data__account, str):
                data__account_len = len(data__account)
                if data__account_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".account must be shorter than or equal to 200 characters")
        if "type" in data_keys:
            data_keys.remove("type")
            data__type = data["type"]
            if not isinstance(data__type, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be string")
            if not (isinstance(data__type, str) and data__type == 'order' or isinstance(data__type, str) and data__type == 'fill' or isinstance(data__type, str) and data__type == 'cancel' or isinstance(data__type, str) and data__type == 'rejection' or isinstance(data__type, str) and data__type == 'correction'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['order', 'fill', 'cancel', 'rejection', 'correction']")
        if "key" in data_keys:
            data_keys.remove("key")
            data__key = data["key"]
            if not isinstance(data__key, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".key must be string")
        if "symbol" in data_keys:
            data_keys.remove("symbol")
            data__symbol = data["symbol"]
            if not isinstance(data__symbol, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".symbol must be string")
            if isinstance(data__symbol, str):
                data__symbol_len = len(data__symbol)
                if data__symbol_len > 500:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".symbol must be shorter than or equal to 500 characters")
        if "market_id" in data_keys:
            data_keys.remove("market_id")
            data__marketid = data["market_id"]
            if not isinstance(data__marketid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be string")
            if isinstance(data__marketid, str):
                data__marketid_len = len(data__marketid)
                if data__marketid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be shorter than or equal to 32 characters")
        if "external_id" in data_keys:
            data_keys.remove("external_id")
            data__externalid = data["external_id"]
            if not isinstance(data__externalid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".external_id must be string")
            if isinstance(data__externalid, str):
                data__externalid_len = len(data__externalid)
                if data__externalid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".external_id must be shorter than or equal to 200 characters")
        if "order_id" in data_keys:
            data_keys.remove("order_id")
            data__orderid = data["order_id"]
            if not isinstance(data__orderid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".order_id must be string")
            if isinstance(data__orderid, str):
                data__orderid_len = len(data__orderid)
                if data__orderid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".order_id must be shorter than or equal to 200 characters")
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
        if "fee" in data_keys:
            data_keys.remove("fee")
            data__fee = data["fee"]
            if not isinstance(data__fee, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".fee must be string")
            if isinstance(data__fee, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__fee):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fee must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "corrects" in data_keys:
            data_keys.remove("corrects")
            data__corrects = data["corrects"]
            if not isinstance(data__corrects, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".corrects must be string")
            if isinstance(data__corrects, str):
                data__corrects_len = len(data__corrects)
                if data__corrects_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".corrects must be shorter than or equal to 200 characters")
        if "occurred_at" in data_keys:
            data_keys.remove("occurred_at")
            data__occurredat = data["occurred_at"]
            if not isinstance(data__occurredat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".occurred_at must be string")
            if isinstance(data__occurredat, str):
                data__occurredat_len = len(data__occurredat)
                if data__occurredat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".occurred_at must be shorter than or equal to 40 characters")
        if "intent_id" in data_keys:
            data_keys.remove("intent_id")
            data__intentid = data["intent_id"]
            if not isinstance(data__intentid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".intent_id must be string")
            if isinstance(data__intentid, str):
                data__intentid_len = len(data__intentid)
                if data__intentid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".intent_id must be shorter than or equal to 32 characters")
        if "decision_id" in data_keys:
            data_keys.remove("decision_id")
            data__decisionid = data["decision_id"]
            if not isinstance(data__decisionid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision_id must be string")
            if isinstance(data__decisionid, str):
                data__decisionid_len = len(data__decisionid)
                if data__decisionid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision_id must be shorter than or equal to 32 characters")
        if "frozen_price" in data_keys:
            data_keys.remove("frozen_price")
            data__frozenprice = data["frozen_price"]
            if not isinstance(data__frozenprice, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".frozen_price must be string")
            if isinstance(data__frozenprice, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__frozenprice):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".frozen_price must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "intended_quantity" in data_keys:
            data_keys.remove("intended_quantity")
            data__intendedquantity = data["intended_quantity"]
            if not isinstance(data__intendedquantity, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".intended_quantity must be string")
            if isinstance(data__intendedquantity, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__intendedquantity):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".intended_quantity must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "concern_id" in data_keys:
            data_keys.remove("concern_id")
            data__concernid = data["concern_id"]
            if not isinstance(data__concernid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be string")
            if isinstance(data__concernid, str):
                data__concernid_len = len(data__concernid)
                if data__concernid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be shorter than or equal to 200 characters")
        if "note" in data_keys:
            data_keys.remove("note")
            data__note = data["note"]
            if not isinstance(data__note, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".note must be string")
            if isinstance(data__note, str):
                data__note_len = len(data__note)
                if data__note_len > 2000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".note must be shorter than or equal to 2000 characters")
        if "stated_by" in data_keys:
            data_keys.remove("stated_by")
            data__statedby = data["stated_by"]
            if not isinstance(data__statedby, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".stated_by must be string")
            if not (isinstance(data__statedby, str) and data__statedby == 'caller' or isinstance(data__statedby, str) and data__statedby == 'venue'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".stated_by must be one of ['caller', 'venue']")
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
