# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits autonomous_incident.opened."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['summary', 'severity', 'occurred_at']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "summary" in data_keys:
            data_keys.remove("summary")
            data__summary = data["summary"]
            if not isinstance(data__summary, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".summary must be string")
            if isinstance(data__summary, str):
                data__summary_len = len(data__summary)
                if data__summary_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".summary must be shorter than or equal to 65536 characters")
        if "severity" in data_keys:
            data_keys.remove("severity")
            data__severity = data["severity"]
            if not isinstance(data__severity, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".severity must be string")
            if not (isinstance(data__severity, str) and data__severity == 'info' or isinstance(data__severity, str) and data__severity == 'low' or isinstance(data__severity, str) and data__severity == 'medium' or isinstance(data__severity, str) and data__severity == 'high' or isinstance(data__severity, str) and data__severity == 'critical'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".severity must be one of ['info', 'low', 'medium', 'high', 'critical']")
        if "linked_ids" in data_keys:
            data_keys.remove("linked_ids")
            data__linkedids = data["linked_ids"]
            if not isinstance(data__linkedids, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".linked_ids must be array")
            data__linkedids_is_list = isinstance(data__linkedids, (list, tuple))
            if data__linkedids_is_list:
                data__linkedids_len = len(data__linkedids)
                for data__linkedids_x, data__linkedids_item in enumerate(data__linkedids):
                    if not isinstance(data__linkedids_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".linked_ids[{data__linkedids_x}]".format(**locals()) + " must be string")
                    if isinstance(data__linkedids_item, str):
                        data__linkedids_item_len = len(data__linkedids_item)
                        if data__linkedids_item_len > 32:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".linked_ids[{data__linkedids_x}]".format(**locals()) + " must be shorter than or equal to 32 characters")
        if "market_id" in data_keys:
            data_keys.remove("market_id")
            data__marketid = data["market_id"]
            if not isinstance(data__marketid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be string")
            if isinstance(data__marketid, str):
                data__marketid_len = len(data__marketid)
                if data__marketid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be shorter than or equal to 32 characters")
        if "occurred_at" in data_keys:
            data_keys.remove("occurred_at")
            data__occurredat = data["occurred_at"]
            if not isinstance(data__occurredat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".occurred_at must be string")
            if isinstance(data__occurredat, str):
                data__occurredat_len = len(data__occurredat)
                if data__occurredat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".occurred_at must be shorter than or equal to 40 characters")
        if "tags" in data_keys:
            data_keys.remove("tags")
            data__tags = data["tags"]
            if not isinstance(data__tags, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tags must be array")
            data__tags_is_list = isinstance(data__tags, (list, tuple))
            if data__tags_is_list:
                data__tags_len = len(data__tags)
                if data__tags_len > 50:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".tags must contain less than or equal to 50 items")
                for data__tags_x, data__tags_item in enumerate(data__tags):
                    if not isinstance(data__tags_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".tags[{data__tags_x}]".format(**locals()) + " must be string")
                    if isinstance(data__tags_item, str):
                        data__tags_item_len = len(data__tags_item)
                        if data__tags_item_len > 200:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".tags[{data__tags_x}]".format(**locals()) + " must be shorter than or equal to 200 characters")
        if "strategy_id" in data_keys:
            data_keys.remove("strategy_id")
            data__strategyid = data["strategy_id"]
            if not isinstance(data__strategyid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".strategy_id must be string")
            if isinstance(data__strategyid, str):
                data__strategyid_len = len(data__strategyid)
                if data__strategyid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".strategy_id must be shorter than or equal to 200 characters")
        if "run_id" in data_keys:
            data_keys.remove("run_id")
            data__runid = data["run_id"]
            if not isinstance(data__runid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".run_id must be string")
            if isinstance(data__runid, str):
                data__runid_len = len(data__runid)
                if data__runid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".run_id must be shorter than or equal to 200 characters")
        if "model_id" in data_keys:
            data_keys.remove("model_id")
            data__modelid = data["model_id"]
            if not isinstance(data__modelid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".model_id must be string")
            if isinstance(data__modelid, str):
                data__modelid_len = len(data__modelid)
                if data__modelid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".model_id must be shorter than or equal to 200 characters")
        if "origin" in data_keys:
            data_keys.remove("origin")
            data__origin = data["origin"]
            if not isinstance(data__origin, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".origin must be string")
            if not (isinstance(data__origin, str) and data__origin == 'imported' or isinstance(data__origin, str) and data__origin == 'replay'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".origin must be one of ['imported', 'replay']")
        if "stated_at" in data_keys:
            data_keys.remove("stated_at")
            data__statedat = data["stated_at"]
            if not isinstance(data__statedat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".stated_at must be string")
            if isinstance(data__statedat, str):
                data__statedat_len = len(data__statedat)
                if data__statedat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".stated_at must be shorter than or equal to 40 characters")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
