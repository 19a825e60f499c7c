# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits mismatch.found."""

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
        data__missing_keys = set(['type', 'key', 'reconciliation_id', 'occurred_at', 'record_ids', 'detail']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "type" in data_keys:
            data_keys.remove("type")
            data__type = data["type"]
            if not isinstance(data__type, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be string")
            if not (isinstance(data__type, str) and data__type == 'missing_fill' or isinstance(data__type, str) and data__type == 'orphan_fill' or isinstance(data__type, str) and data__type == 'duplicate_fill' or isinstance(data__type, str) and data__type == 'quantity' or isinstance(data__type, str) and data__type == 'price' or isinstance(data__type, str) and data__type == 'fee' or isinstance(data__type, str) and data__type == 'position' or isinstance(data__type, str) and data__type == 'balance'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['missing_fill', 'orphan_fill', 'duplicate_fill', 'quantity', 'price', 'fee', 'position', 'balance']")
        if "key" in data_keys:
            data_keys.remove("key")
            data__key = data["key"]
            if not isinstance(data__key, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".key must be string")
        if "reconciliation_id" in data_keys:
            data_keys.remove("reconciliation_id")
            data__reconciliationid = data["reconciliation_id"]
            if not isinstance(data__reconciliationid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reconciliation_id must be string")
            if isinstance(data__reconciliationid, str):
                data__reconciliationid_len = len(data__reconciliationid)
                if data__reconciliationid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reconciliation_id must be shorter than or equal to 32 characters")
        if "occurred_at" in data_keys:
            data_keys.remove("occurred_at")
            data__occurredat = data["occurred_at"]
            if not isinstance(data__occurredat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".occurred_at must be string")
            if isinstance(data__occurredat, str):
                data__occurredat_len = len(data__occurredat)
                if data__occurredat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".occurred_at must be shorter than or equal to 40 characters")
        if "account" in data_keys:
            data_keys.remove("account")
            data__account = data["account"]
            if not isinstance(data__account, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".account must be string")
            if isinstance(data__account, str):
                data__account_len = len(data__account)
                if data__account_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".account must be shorter than or equal to 200 characters")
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
        if "record_ids" in data_keys:
            data_keys.remove("record_ids")
            data__recordids = data["record_ids"]
            if not isinstance(data__recordids, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".record_ids must be array")
            data__recordids_is_list = isinstance(data__recordids, (list, tuple))
            if data__recordids_is_list:
                data__recordids_len = len(data__recordids)
                for data__recordids_x, data__recordids_item in enumerate(data__recordids):
                    if not isinstance(data__recordids_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".record_ids[{data__recordids_x}]".format(**locals()) + " must be string")
                    if isinstance(data__recordids_item, str):
                        data__recordids_item_len = len(data__recordids_item)
                        if data__recordids_item_len > 32:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".record_ids[{data__recordids_x}]".format(**locals()) + " must be shorter than or equal to 32 characters")
        if "detail" in data_keys:
            data_keys.remove("detail")
            data__detail = data["detail"]
            if not isinstance(data__detail, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".detail must be string")
        if "journal" in data_keys:
            data_keys.remove("journal")
            data__journal = data["journal"]
            if not isinstance(data__journal, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".journal must be string")
            if isinstance(data__journal, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__journal):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".journal must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "receipts" in data_keys:
            data_keys.remove("receipts")
            data__receipts = data["receipts"]
            if not isinstance(data__receipts, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".receipts must be string")
            if isinstance(data__receipts, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__receipts):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".receipts must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "reported" in data_keys:
            data_keys.remove("reported")
            data__reported = data["reported"]
            if not isinstance(data__reported, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reported must be string")
            if isinstance(data__reported, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__reported):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reported must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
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
