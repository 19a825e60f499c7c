# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits mismatch.closed."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['mismatch_id', 'status']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "mismatch_id" in data_keys:
            data_keys.remove("mismatch_id")
            data__mismatchid = data["mismatch_id"]
            if not isinstance(data__mismatchid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mismatch_id must be string")
            if isinstance(data__mismatchid, str):
                data__mismatchid_len = len(data__mismatchid)
                if data__mismatchid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".mismatch_id must be shorter than or equal to 32 characters")
        if "status" in data_keys:
            data_keys.remove("status")
            data__status = data["status"]
            if not isinstance(data__status, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be string")
            if not (isinstance(data__status, str) and data__status == 'open' or isinstance(data__status, str) and data__status == 'explained' or isinstance(data__status, str) and data__status == 'cleared'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be one of ['open', 'explained', 'cleared']")
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string")
            if isinstance(data__reason, str):
                data__reason_len = len(data__reason)
                if data__reason_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be shorter than or equal to 65536 characters")
        if "reconciliation_id" in data_keys:
            data_keys.remove("reconciliation_id")
            data__reconciliationid = data["reconciliation_id"]
            if not isinstance(data__reconciliationid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reconciliation_id must be string")
            if isinstance(data__reconciliationid, str):
                data__reconciliationid_len = len(data__reconciliationid)
                if data__reconciliationid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reconciliation_id must be shorter than or equal to 32 characters")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
