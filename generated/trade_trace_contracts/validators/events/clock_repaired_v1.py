# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits clock.repaired."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['clock_was', 'moved_events']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "clock_was" in data_keys:
            data_keys.remove("clock_was")
            data__clockwas = data["clock_was"]
            if not isinstance(data__clockwas, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".clock_was must be string")
            if isinstance(data__clockwas, str):
                data__clockwas_len = len(data__clockwas)
                if data__clockwas_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".clock_was must be shorter than or equal to 40 characters")
        if "moved_events" in data_keys:
            data_keys.remove("moved_events")
            data__movedevents = data["moved_events"]
            if not isinstance(data__movedevents, (int)) and not (isinstance(data__movedevents, float) and data__movedevents.is_integer()) or isinstance(data__movedevents, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".moved_events must be integer")
            if isinstance(data__movedevents, (int, float, Decimal)) and not isinstance(data__movedevents, bool):
                if data__movedevents < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".moved_events must be bigger than or equal to 0")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
