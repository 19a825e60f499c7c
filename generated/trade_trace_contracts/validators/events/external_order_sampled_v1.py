# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits external_order.sampled."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['account', 'order_key', 'concern_id']) - data.keys()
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
        if "order_key" in data_keys:
            data_keys.remove("order_key")
            data__orderkey = data["order_key"]
            if not isinstance(data__orderkey, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".order_key must be string")
        if "concern_id" in data_keys:
            data_keys.remove("concern_id")
            data__concernid = data["concern_id"]
            if not isinstance(data__concernid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be string")
            if isinstance(data__concernid, str):
                data__concernid_len = len(data__concernid)
                if data__concernid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be shorter than or equal to 200 characters")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
