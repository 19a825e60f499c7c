# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits import.retract."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['import_id', 'reason']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "import_id" in data_keys:
            data_keys.remove("import_id")
            data__importid = data["import_id"]
            if not isinstance(data__importid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".import_id must be string")
            if isinstance(data__importid, str):
                data__importid_len = len(data__importid)
                if data__importid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".import_id must be shorter than or equal to 32 characters")
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string")
            if isinstance(data__reason, str):
                data__reason_len = len(data__reason)
                if data__reason_len > 2000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be shorter than or equal to 2000 characters")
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
        if "_confirm" in data_keys:
            data_keys.remove("_confirm")
            data__confirm = data["_confirm"]
            if not isinstance(data__confirm, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + "._confirm must be boolean")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
