# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits report.control."""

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
        if "view" in data_keys:
            data_keys.remove("view")
            data__view = data["view"]
            if not isinstance(data__view, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".view must be string")
            if not (isinstance(data__view, str) and data__view == 'current_strategy' or isinstance(data__view, str) and data__view == 'why_active' or isinstance(data__view, str) and data__view == 'recent_changes' or isinstance(data__view, str) and data__view == 'decision_trace' or isinstance(data__view, str) and data__view == 'execution_state' or isinstance(data__view, str) and data__view == 'all' or isinstance(data__view, str) and data__view == 'desks'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".view must be one of ['current_strategy', 'why_active', 'recent_changes', 'decision_trace', 'execution_state', 'all', 'desks']")
        if "html_path" in data_keys:
            data_keys.remove("html_path")
            data__htmlpath = data["html_path"]
            if not isinstance(data__htmlpath, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".html_path must be string")
            if isinstance(data__htmlpath, str):
                data__htmlpath_len = len(data__htmlpath)
                if data__htmlpath_len > 4096:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".html_path must be shorter than or equal to 4096 characters")
        if "as_of" in data_keys:
            data_keys.remove("as_of")
            data__asof = data["as_of"]
            if not isinstance(data__asof, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".as_of must be string")
            if isinstance(data__asof, str):
                data__asof_len = len(data__asof)
                if data__asof_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".as_of must be shorter than or equal to 40 characters")
        if "limit" in data_keys:
            data_keys.remove("limit")
            data__limit = data["limit"]
            if not isinstance(data__limit, (int)) and not (isinstance(data__limit, float) and data__limit.is_integer()) or isinstance(data__limit, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".limit must be integer")
            if isinstance(data__limit, (int, float, Decimal)) and not isinstance(data__limit, bool):
                if data__limit < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".limit must be bigger than or equal to 1")
                if data__limit > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".limit must be smaller than or equal to 1000")
        if "cursor" in data_keys:
            data_keys.remove("cursor")
            data__cursor = data["cursor"]
            if not isinstance(data__cursor, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cursor must be string")
            if isinstance(data__cursor, str):
                data__cursor_len = len(data__cursor)
                if data__cursor_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".cursor must be shorter than or equal to 200 characters")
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
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
