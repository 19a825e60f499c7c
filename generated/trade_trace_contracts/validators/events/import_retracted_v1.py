# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits import.retracted."""

VERSION = "2.22.3"
from decimal import Decimal
import re
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


REGEX_PATTERNS = {
    '^imp_[1-9][0-9]{0,17}$': re.compile('^imp_[1-9][0-9]{0,17}\\Z')
}

NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['import_id', 'reason', 'events', 'records']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "import_id" in data_keys:
            data_keys.remove("import_id")
            data__importid = data["import_id"]
            if not isinstance(data__importid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".import_id must be string")
            if isinstance(data__importid, str):
                if not REGEX_PATTERNS['^imp_[1-9][0-9]{0,17}$'].search(data__importid):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".import_id must match pattern ^imp_[1-9][0-9]{0,17}$")
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string")
            if isinstance(data__reason, str):
                data__reason_len = len(data__reason)
                if data__reason_len > 2000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be shorter than or equal to 2000 characters")
        if "events" in data_keys:
            data_keys.remove("events")
            data__events = data["events"]
            if not isinstance(data__events, (int)) and not (isinstance(data__events, float) and data__events.is_integer()) or isinstance(data__events, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".events must be integer")
            if isinstance(data__events, (int, float, Decimal)) and not isinstance(data__events, bool):
                if data__events < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".events must be bigger than or equal to 1")
        if "records" in data_keys:
            data_keys.remove("records")
            data__records = data["records"]
            if not isinstance(data__records, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".records must be object")
            data__records_is_dict = isinstance(data__records, dict)
            if data__records_is_dict:
                data__records_keys = set(data__records.keys())
                for data__records_key in data__records_keys:
                    if data__records_key not in []:
                        data__records_value = data__records.get(data__records_key)
                        if not isinstance(data__records_value, (int)) and not (isinstance(data__records_value, float) and data__records_value.is_integer()) or isinstance(data__records_value, bool):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".records.{data__records_key}".format(**locals()) + " must be integer")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
