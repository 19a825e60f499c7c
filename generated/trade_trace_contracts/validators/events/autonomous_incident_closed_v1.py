# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits autonomous_incident.closed."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['incident_id', 'resolution']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "incident_id" in data_keys:
            data_keys.remove("incident_id")
            data__incidentid = data["incident_id"]
            if not isinstance(data__incidentid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".incident_id must be string")
            if isinstance(data__incidentid, str):
                data__incidentid_len = len(data__incidentid)
                if data__incidentid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".incident_id must be shorter than or equal to 32 characters")
        if "resolution" in data_keys:
            data_keys.remove("resolution")
            data__resolution = data["resolution"]
            if not isinstance(data__resolution, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".resolution must be string")
            if isinstance(data__resolution, str):
                data__resolution_len = len(data__resolution)
                if data__resolution_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".resolution must be shorter than or equal to 65536 characters")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
