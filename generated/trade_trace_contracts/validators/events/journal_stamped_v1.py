# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits journal.stamped."""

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
        data__missing_keys = set(['through', 'public_head', 'seal', 'salt', 'stamped_at', 'token']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "through" in data_keys:
            data_keys.remove("through")
            data__through = data["through"]
            if not isinstance(data__through, (int)) and not (isinstance(data__through, float) and data__through.is_integer()) or isinstance(data__through, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".through must be integer")
            if isinstance(data__through, (int, float, Decimal)) and not isinstance(data__through, bool):
                if data__through < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".through must be bigger than or equal to 1")
                if data__through > 1e+18:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".through must be smaller than or equal to 1e+18")
        if "public_head" in data_keys:
            data_keys.remove("public_head")
            data__publichead = data["public_head"]
            if not isinstance(data__publichead, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".public_head must be string")
            if isinstance(data__publichead, str):
                data__publichead_len = len(data__publichead)
                if data__publichead_len > 64:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".public_head must be shorter than or equal to 64 characters")
                if not REGEX_PATTERNS['^[0-9a-f]{64}$'].search(data__publichead):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".public_head must match pattern ^[0-9a-f]{64}$")
        if "seal" in data_keys:
            data_keys.remove("seal")
            data__seal = data["seal"]
            if not isinstance(data__seal, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".seal must be string")
            if isinstance(data__seal, str):
                data__seal_len = len(data__seal)
                if data__seal_len > 64:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".seal must be shorter than or equal to 64 characters")
                if not REGEX_PATTERNS['^[0-9a-f]{64}$'].search(data__seal):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".seal must match pattern ^[0-9a-f]{64}$")
        if "salt" in data_keys:
            data_keys.remove("salt")
            data__salt = data["salt"]
            if not isinstance(data__salt, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".salt must be string")
            if isinstance(data__salt, str):
                data__salt_len = len(data__salt)
                if data__salt_len > 64:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".salt must be shorter than or equal to 64 characters")
        if "stamped_at" in data_keys:
            data_keys.remove("stamped_at")
            data__stampedat = data["stamped_at"]
            if not isinstance(data__stampedat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".stamped_at must be string")
            if isinstance(data__stampedat, str):
                data__stampedat_len = len(data__stampedat)
                if data__stampedat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".stamped_at must be shorter than or equal to 40 characters")
        if "token" in data_keys:
            data_keys.remove("token")
            data__token = data["token"]
            if not isinstance(data__token, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".token must be string")
            if isinstance(data__token, str):
                data__token_len = len(data__token)
                if data__token_len > 87384:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".token must be shorter than or equal to 87384 characters")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
