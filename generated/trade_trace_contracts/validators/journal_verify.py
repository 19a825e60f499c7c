# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits journal.verify."""

VERSION = "2.22.3"
from decimal import Decimal
import re
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


REGEX_PATTERNS = {
    '^[0-9a-f]{64}$': re.compile('^[0-9a-f]{64}\\Z')
}

NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "path" in data_keys:
            data_keys.remove("path")
            data__path = data["path"]
            if not isinstance(data__path, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be string")
            if isinstance(data__path, str):
                data__path_len = len(data__path)
                if data__path_len > 4096:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be shorter than or equal to 4096 characters")
        if "expect_head" in data_keys:
            data_keys.remove("expect_head")
            data__expecthead = data["expect_head"]
            if not isinstance(data__expecthead, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".expect_head must be string")
            if isinstance(data__expecthead, str):
                data__expecthead_len = len(data__expecthead)
                if data__expecthead_len > 64:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".expect_head must be shorter than or equal to 64 characters")
                if not REGEX_PATTERNS['^[0-9a-f]{64}$'].search(data__expecthead):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".expect_head must match pattern ^[0-9a-f]{64}$")
        if "chain_only" in data_keys:
            data_keys.remove("chain_only")
            data__chainonly = data["chain_only"]
            if not isinstance(data__chainonly, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".chain_only must be boolean")
        if "trust" in data_keys:
            data_keys.remove("trust")
            data__trust = data["trust"]
            if not isinstance(data__trust, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".trust must be array")
            data__trust_is_list = isinstance(data__trust, (list, tuple))
            if data__trust_is_list:
                data__trust_len = len(data__trust)
                if data__trust_len < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".trust must contain at least 1 items")
                if data__trust_len > 20:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".trust must contain less than or equal to 20 items")
                for data__trust_x, data__trust_item in enumerate(data__trust):
                    if not isinstance(data__trust_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".trust[{data__trust_x}]".format(**locals()) + " must be string")
                    if isinstance(data__trust_item, str):
                        data__trust_item_len = len(data__trust_item)
                        if data__trust_item_len > 4096:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".trust[{data__trust_x}]".format(**locals()) + " must be shorter than or equal to 4096 characters")
        if "as_of" in data_keys:
            data_keys.remove("as_of")
            data__asof = data["as_of"]
            if not isinstance(data__asof, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".as_of must be string")
            if isinstance(data__asof, str):
                data__asof_len = len(data__asof)
                if data__asof_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".as_of must be shorter than or equal to 40 characters")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
