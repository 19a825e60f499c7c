# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits desk.halt."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['reason']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string")
            if isinstance(data__reason, str):
                data__reason_len = len(data__reason)
                if data__reason_len < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be longer than or equal to 1 characters")
                if data__reason_len > 2000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be shorter than or equal to 2000 characters")
        if "flatten" in data_keys:
            data_keys.remove("flatten")
            data__flatten = data["flatten"]
            if not isinstance(data__flatten, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".flatten must be boolean")
        if "lift" in data_keys:
            data_keys.remove("lift")
            data__lift = data["lift"]
            if not isinstance(data__lift, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".lift must be boolean")
        if "all" in data_keys:
            data_keys.remove("all")
            data__all = data["all"]
            if not isinstance(data__all, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".all must be boolean")
        if "dry_run" in data_keys:
            data_keys.remove("dry_run")
            data__dryrun = data["dry_run"]
            if not isinstance(data__dryrun, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".dry_run must be boolean")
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
        if "idempotency_key" in data_keys:
            data_keys.remove("idempotency_key")
            data__idempotencykey = data["idempotency_key"]
            if not isinstance(data__idempotencykey, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".idempotency_key must be string")
            if isinstance(data__idempotencykey, str):
                data__idempotencykey_len = len(data__idempotencykey)
                if data__idempotencykey_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".idempotency_key must be shorter than or equal to 200 characters")
        if "_dry_run" in data_keys:
            data_keys.remove("_dry_run")
            data__dryrun = data["_dry_run"]
            if not isinstance(data__dryrun, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + "._dry_run must be boolean")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
