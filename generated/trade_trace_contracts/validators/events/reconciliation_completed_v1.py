# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits reconciliation.completed."""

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
        data__missing_keys = set(['tolerances', 'entries', 'fills', 'matched_entries', 'account_snapshots', 'new', 'open', 'explained', 'cleared']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "tolerances" in data_keys:
            data_keys.remove("tolerances")
            data__tolerances = data["tolerances"]
            if not isinstance(data__tolerances, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances must be object")
            data__tolerances_is_dict = isinstance(data__tolerances, dict)
            if data__tolerances_is_dict:
                data__tolerances__missing_keys = set(['quantity', 'price', 'fee', 'balance', 'time_seconds']) - data__tolerances.keys()
                if data__tolerances__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances must contain ")
                data__tolerances_keys = set(data__tolerances.keys())
                if "quantity" in data__tolerances_keys:
                    data__tolerances_keys.remove("quantity")
                    data__tolerances__quantity = data__tolerances["quantity"]
                    if not isinstance(data__tolerances__quantity, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances.quantity must be string")
                    if isinstance(data__tolerances__quantity, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__tolerances__quantity):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances.quantity must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "price" in data__tolerances_keys:
                    data__tolerances_keys.remove("price")
                    data__tolerances__price = data__tolerances["price"]
                    if not isinstance(data__tolerances__price, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances.price must be string")
                    if isinstance(data__tolerances__price, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__tolerances__price):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances.price must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "fee" in data__tolerances_keys:
                    data__tolerances_keys.remove("fee")
                    data__tolerances__fee = data__tolerances["fee"]
                    if not isinstance(data__tolerances__fee, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances.fee must be string")
                    if isinstance(data__tolerances__fee, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__tolerances__fee):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances.fee must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "balance" in data__tolerances_keys:
                    data__tolerances_keys.remove("balance")
                    data__tolerances__balance = data__tolerances["balance"]
                    if not isinstance(data__tolerances__balance, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances.balance must be string")
                    if isinstance(data__tolerances__balance, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__tolerances__balance):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances.balance must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "time_seconds" in data__tolerances_keys:
                    data__tolerances_keys.remove("time_seconds")
                    data__tolerances__timeseconds = data__tolerances["time_seconds"]
                    if not isinstance(data__tolerances__timeseconds, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances.time_seconds must be string")
                    if isinstance(data__tolerances__timeseconds, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__tolerances__timeseconds):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances.time_seconds must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if data__tolerances_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".tolerances must not contain "+str(data__tolerances_keys)+" properties")
        if "since" in data_keys:
            data_keys.remove("since")
            data__since = data["since"]
            if not isinstance(data__since, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".since must be string")
            if isinstance(data__since, str):
                data__since_len = len(data__since)
                if data__since_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".since must be shorter than or equal to 40 characters")
        if "entries" in data_keys:
            data_keys.remove("entries")
            data__entries = data["entries"]
            if not isinstance(data__entries, (int)) and not (isinstance(data__entries, float) and data__entries.is_integer()) or isinstance(data__entries, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".entries must be integer")
            if isinstance(data__entries, (int, float, Decimal)) and not isinstance(data__entries, bool):
                if data__entries < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".entries must be bigger than or equal to 0")
        if "fills" in data_keys:
            data_keys.remove("fills")
            data__fills = data["fills"]
            if not isinstance(data__fills, (int)) and not (isinstance(data__fills, float) and data__fills.is_integer()) or isinstance(data__fills, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills must be integer")
            if isinstance(data__fills, (int, float, Decimal)) and not isinstance(data__fills, bool):
                if data__fills < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fills must be bigger than or equal to 0")
        if "matched_entries" in data_keys:
            data_keys.remove("matched_entries")
            data__matchedentries = data["matched_entries"]
            if not isinstance(data__matchedentries, (int)) and not (isinstance(data__matchedentries, float) and data__matchedentries.is_integer()) or isinstance(data__matchedentries, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".matched_entries must be integer")
            if isinstance(data__matchedentries, (int, float, Decimal)) and not isinstance(data__matchedentries, bool):
                if data__matchedentries < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".matched_entries must be bigger than or equal to 0")
        if "account_snapshots" in data_keys:
            data_keys.remove("account_snapshots")
            data__accountsnapshots = data["account_snapshots"]
            if not isinstance(data__accountsnapshots, (int)) and not (isinstance(data__accountsnapshots, float) and data__accountsnapshots.is_integer()) or isinstance(data__accountsnapshots, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".account_snapshots must be integer")
            if isinstance(data__accountsnapshots, (int, float, Decimal)) and not isinstance(data__accountsnapshots, bool):
                if data__accountsnapshots < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".account_snapshots must be bigger than or equal to 0")
        if "new" in data_keys:
            data_keys.remove("new")
            data__new = data["new"]
            if not isinstance(data__new, (int)) and not (isinstance(data__new, float) and data__new.is_integer()) or isinstance(data__new, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".new must be integer")
            if isinstance(data__new, (int, float, Decimal)) and not isinstance(data__new, bool):
                if data__new < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".new must be bigger than or equal to 0")
        if "open" in data_keys:
            data_keys.remove("open")
            data__open = data["open"]
            if not isinstance(data__open, (int)) and not (isinstance(data__open, float) and data__open.is_integer()) or isinstance(data__open, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".open must be integer")
            if isinstance(data__open, (int, float, Decimal)) and not isinstance(data__open, bool):
                if data__open < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".open must be bigger than or equal to 0")
        if "explained" in data_keys:
            data_keys.remove("explained")
            data__explained = data["explained"]
            if not isinstance(data__explained, (int)) and not (isinstance(data__explained, float) and data__explained.is_integer()) or isinstance(data__explained, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".explained must be integer")
            if isinstance(data__explained, (int, float, Decimal)) and not isinstance(data__explained, bool):
                if data__explained < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".explained must be bigger than or equal to 0")
        if "cleared" in data_keys:
            data_keys.remove("cleared")
            data__cleared = data["cleared"]
            if not isinstance(data__cleared, (int)) and not (isinstance(data__cleared, float) and data__cleared.is_integer()) or isinstance(data__cleared, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cleared must be integer")
            if isinstance(data__cleared, (int, float, Decimal)) and not isinstance(data__cleared, bool):
                if data__cleared < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".cleared must be bigger than or equal to 0")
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
