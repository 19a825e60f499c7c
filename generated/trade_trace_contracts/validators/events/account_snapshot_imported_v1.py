# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits account_snapshot.imported."""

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
        data__missing_keys = set(['account', 'currency', 'captured_at', 'stated_by']) - data.keys()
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
        if "currency" in data_keys:
            data_keys.remove("currency")
            data__currency = data["currency"]
            if not isinstance(data__currency, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".currency must be string")
            if isinstance(data__currency, str):
                data__currency_len = len(data__currency)
                if data__currency_len > 16:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".currency must be shorter than or equal to 16 characters")
        if "captured_at" in data_keys:
            data_keys.remove("captured_at")
            data__capturedat = data["captured_at"]
            if not isinstance(data__capturedat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".captured_at must be string")
            if isinstance(data__capturedat, str):
                data__capturedat_len = len(data__capturedat)
                if data__capturedat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".captured_at must be shorter than or equal to 40 characters")
        if "balance" in data_keys:
            data_keys.remove("balance")
            data__balance = data["balance"]
            if not isinstance(data__balance, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".balance must be string")
            if isinstance(data__balance, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__balance):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".balance must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "transfers" in data_keys:
            data_keys.remove("transfers")
            data__transfers = data["transfers"]
            if not isinstance(data__transfers, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".transfers must be string")
            if isinstance(data__transfers, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__transfers):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".transfers must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "positions" in data_keys:
            data_keys.remove("positions")
            data__positions = data["positions"]
            if not isinstance(data__positions, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions must be array")
            data__positions_is_list = isinstance(data__positions, (list, tuple))
            if data__positions_is_list:
                data__positions_len = len(data__positions)
                for data__positions_x, data__positions_item in enumerate(data__positions):
                    if not isinstance(data__positions_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}]".format(**locals()) + " must be object")
                    data__positions_item_is_dict = isinstance(data__positions_item, dict)
                    if data__positions_item_is_dict:
                        data__positions_item__missing_keys = set(['symbol', 'side', 'quantity']) - data__positions_item.keys()
                        if data__positions_item__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}]".format(**locals()) + " must contain ")
                        data__positions_item_keys = set(data__positions_item.keys())
                        if "symbol" in data__positions_item_keys:
                            data__positions_item_keys.remove("symbol")
                            data__positions_item__symbol = data__positions_item["symbol"]
                            if not isinstance(data__positions_item__symbol, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].symbol".format(**locals()) + " must be string")
                            if isinstance(data__positions_item__symbol, str):
                                data__positions_item__symbol_len = len(data__positions_item__symbol)
                                if data__positions_item__symbol_len > 500:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].symbol".format(**locals()) + " must be shorter than or equal to 500 characters")
                        if "side" in data__positions_item_keys:
                            data__positions_item_keys.remove("side")
                            data__positions_item__side = data__positions_item["side"]
                            if not isinstance(data__positions_item__side, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].side".format(**locals()) + " must be string")
                            if not (isinstance(data__positions_item__side, str) and data__positions_item__side == 'yes' or isinstance(data__positions_item__side, str) and data__positions_item__side == 'no' or isinstance(data__positions_item__side, str) and data__positions_item__side == 'long' or isinstance(data__positions_item__side, str) and data__positions_item__side == 'short'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].side".format(**locals()) + " must be one of ['yes', 'no', 'long', 'short']")
                        if "quantity" in data__positions_item_keys:
                            data__positions_item_keys.remove("quantity")
                            data__positions_item__quantity = data__positions_item["quantity"]
                            if not isinstance(data__positions_item__quantity, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].quantity".format(**locals()) + " must be string")
                            if isinstance(data__positions_item__quantity, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__positions_item__quantity):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].quantity".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if data__positions_item_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}]".format(**locals()) + " must not contain "+str(data__positions_item_keys)+" properties")
        if "replaces" in data_keys:
            data_keys.remove("replaces")
            data__replaces = data["replaces"]
            if not isinstance(data__replaces, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".replaces must be string")
            if isinstance(data__replaces, str):
                data__replaces_len = len(data__replaces)
                if data__replaces_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".replaces must be shorter than or equal to 32 characters")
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
