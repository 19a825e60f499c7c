# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits journal.config_set."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['key', 'value']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "key" in data_keys:
            data_keys.remove("key")
            data__key = data["key"]
            if not isinstance(data__key, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".key must be string")
            if not (isinstance(data__key, str) and data__key == 'network.polymarket.enabled' or isinstance(data__key, str) and data__key == 'network.polymarket.gamma_base_url' or isinstance(data__key, str) and data__key == 'network.polymarket.clob_base_url' or isinstance(data__key, str) and data__key == 'network.kalshi.enabled' or isinstance(data__key, str) and data__key == 'network.kalshi.base_url' or isinstance(data__key, str) and data__key == 'network.manifold.enabled' or isinstance(data__key, str) and data__key == 'network.manifold.base_url' or isinstance(data__key, str) and data__key == 'network.timestamp.enabled' or isinstance(data__key, str) and data__key == 'network.timestamp.url' or isinstance(data__key, str) and data__key == 'network.timeout_seconds' or isinstance(data__key, str) and data__key == 'embeddings.provider'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".key must be one of ['network.polymarket.enabled', 'network.polymarket.gamma_base_url', 'network.polymarket.clob_base_url', 'network.kalshi.enabled', 'network.kalshi.base_url', 'network.manifold.enabled', 'network.manifold.base_url', 'network.timestamp.enabled', 'network.timestamp.url', 'network.timeout_seconds', 'embeddings.provider']")
        if "value" in data_keys:
            data_keys.remove("value")
            data__value = data["value"]
            if not isinstance(data__value, (str, bool, int, float, Decimal)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".value must be string or boolean or number")
            if isinstance(data__value, str):
                data__value_len = len(data__value)
                if data__value_len > 2000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".value must be shorter than or equal to 2000 characters")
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
