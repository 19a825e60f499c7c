# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits memory.recall."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['query']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "query" in data_keys:
            data_keys.remove("query")
            data__query = data["query"]
            if not isinstance(data__query, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".query must be string")
            if isinstance(data__query, str):
                data__query_len = len(data__query)
                if data__query_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".query must be shorter than or equal to 65536 characters")
        if "k" in data_keys:
            data_keys.remove("k")
            data__k = data["k"]
            if not isinstance(data__k, (int)) and not (isinstance(data__k, float) and data__k.is_integer()) or isinstance(data__k, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".k must be integer")
            if isinstance(data__k, (int, float, Decimal)) and not isinstance(data__k, bool):
                if data__k < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".k must be bigger than or equal to 1")
                if data__k > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".k must be smaller than or equal to 100")
        if "kinds" in data_keys:
            data_keys.remove("kinds")
            data__kinds = data["kinds"]
            if not isinstance(data__kinds, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".kinds must be array")
            data__kinds_is_list = isinstance(data__kinds, (list, tuple))
            if data__kinds_is_list:
                data__kinds_len = len(data__kinds)
                if data__kinds_len > 3:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".kinds must contain less than or equal to 3 items")
                for data__kinds_x, data__kinds_item in enumerate(data__kinds):
                    if not isinstance(data__kinds_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".kinds[{data__kinds_x}]".format(**locals()) + " must be string")
                    if not (isinstance(data__kinds_item, str) and data__kinds_item == 'memory' or isinstance(data__kinds_item, str) and data__kinds_item == 'decision' or isinstance(data__kinds_item, str) and data__kinds_item == 'forecast'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".kinds[{data__kinds_x}]".format(**locals()) + " must be one of ['memory', 'decision', 'forecast']")
        if "node_types" in data_keys:
            data_keys.remove("node_types")
            data__nodetypes = data["node_types"]
            if not isinstance(data__nodetypes, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".node_types must be array")
            data__nodetypes_is_list = isinstance(data__nodetypes, (list, tuple))
            if data__nodetypes_is_list:
                data__nodetypes_len = len(data__nodetypes)
                if data__nodetypes_len > 10:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".node_types must contain less than or equal to 10 items")
                for data__nodetypes_x, data__nodetypes_item in enumerate(data__nodetypes):
                    if not isinstance(data__nodetypes_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".node_types[{data__nodetypes_x}]".format(**locals()) + " must be string")
                    if not (isinstance(data__nodetypes_item, str) and data__nodetypes_item == 'observation' or isinstance(data__nodetypes_item, str) and data__nodetypes_item == 'reflection' or isinstance(data__nodetypes_item, str) and data__nodetypes_item == 'playbook_rule'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".node_types[{data__nodetypes_x}]".format(**locals()) + " must be one of ['observation', 'reflection', 'playbook_rule']")
        if "context" in data_keys:
            data_keys.remove("context")
            data__context = data["context"]
            if not isinstance(data__context, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".context must be string")
            if isinstance(data__context, str):
                data__context_len = len(data__context)
                if data__context_len > 500:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".context must be shorter than or equal to 500 characters")
        if "include_history" in data_keys:
            data_keys.remove("include_history")
            data__includehistory = data["include_history"]
            if not isinstance(data__includehistory, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".include_history must be boolean")
        if "max_chars" in data_keys:
            data_keys.remove("max_chars")
            data__maxchars = data["max_chars"]
            if not isinstance(data__maxchars, (int)) and not (isinstance(data__maxchars, float) and data__maxchars.is_integer()) or isinstance(data__maxchars, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".max_chars must be integer")
            if isinstance(data__maxchars, (int, float, Decimal)) and not isinstance(data__maxchars, bool):
                if data__maxchars < 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".max_chars must be bigger than or equal to 100")
                if data__maxchars > 1000000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".max_chars must be smaller than or equal to 1000000")
        if "as_of" in data_keys:
            data_keys.remove("as_of")
            data__asof = data["as_of"]
            if not isinstance(data__asof, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".as_of must be string")
            if isinstance(data__asof, str):
                data__asof_len = len(data__asof)
                if data__asof_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".as_of must be shorter than or equal to 40 characters")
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
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
