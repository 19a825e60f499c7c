# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits memory.recalled."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['query', 'note_ids', 'method']) - data.keys()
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
        if "note_ids" in data_keys:
            data_keys.remove("note_ids")
            data__noteids = data["note_ids"]
            if not isinstance(data__noteids, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".note_ids must be array")
            data__noteids_is_list = isinstance(data__noteids, (list, tuple))
            if data__noteids_is_list:
                data__noteids_len = len(data__noteids)
                for data__noteids_x, data__noteids_item in enumerate(data__noteids):
                    if not isinstance(data__noteids_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".note_ids[{data__noteids_x}]".format(**locals()) + " must be string")
                    if isinstance(data__noteids_item, str):
                        data__noteids_item_len = len(data__noteids_item)
                        if data__noteids_item_len > 32:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".note_ids[{data__noteids_x}]".format(**locals()) + " must be shorter than or equal to 32 characters")
        if "record_ids" in data_keys:
            data_keys.remove("record_ids")
            data__recordids = data["record_ids"]
            if not isinstance(data__recordids, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".record_ids must be array")
            data__recordids_is_list = isinstance(data__recordids, (list, tuple))
            if data__recordids_is_list:
                data__recordids_len = len(data__recordids)
                for data__recordids_x, data__recordids_item in enumerate(data__recordids):
                    if not isinstance(data__recordids_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".record_ids[{data__recordids_x}]".format(**locals()) + " must be string")
                    if isinstance(data__recordids_item, str):
                        data__recordids_item_len = len(data__recordids_item)
                        if data__recordids_item_len > 32:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".record_ids[{data__recordids_x}]".format(**locals()) + " must be shorter than or equal to 32 characters")
        if "method" in data_keys:
            data_keys.remove("method")
            data__method = data["method"]
            if not isinstance(data__method, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".method must be string")
            if not (isinstance(data__method, str) and data__method == 'bm25' or isinstance(data__method, str) and data__method == 'hybrid'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".method must be one of ['bm25', 'hybrid']")
        if "context" in data_keys:
            data_keys.remove("context")
            data__context = data["context"]
            if not isinstance(data__context, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".context must be string")
            if isinstance(data__context, str):
                data__context_len = len(data__context)
                if data__context_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".context must be shorter than or equal to 32 characters")
        if "market_id" in data_keys:
            data_keys.remove("market_id")
            data__marketid = data["market_id"]
            if not isinstance(data__marketid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be string")
            if isinstance(data__marketid, str):
                data__marketid_len = len(data__marketid)
                if data__marketid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be shorter than or equal to 32 characters")
        if "as_of" in data_keys:
            data_keys.remove("as_of")
            data__asof = data["as_of"]
            if not isinstance(data__asof, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".as_of must be string")
            if isinstance(data__asof, str):
                data__asof_len = len(data__asof)
                if data__asof_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".as_of must be shorter than or equal to 40 characters")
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
