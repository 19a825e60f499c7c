# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits market.bind."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['external_id']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "external_id" in data_keys:
            data_keys.remove("external_id")
            data__externalid = data["external_id"]
            if not isinstance(data__externalid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".external_id must be string")
            if isinstance(data__externalid, str):
                data__externalid_len = len(data__externalid)
                if data__externalid_len > 500:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".external_id must be shorter than or equal to 500 characters")
        if "title" in data_keys:
            data_keys.remove("title")
            data__title = data["title"]
            if not isinstance(data__title, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".title must be string")
            if isinstance(data__title, str):
                data__title_len = len(data__title)
                if data__title_len > 2000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".title must be shorter than or equal to 2000 characters")
        if "close_at" in data_keys:
            data_keys.remove("close_at")
            data__closeat = data["close_at"]
            if not isinstance(data__closeat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".close_at must be string")
            if isinstance(data__closeat, str):
                data__closeat_len = len(data__closeat)
                if data__closeat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".close_at must be shorter than or equal to 40 characters")
        if "resolve_by" in data_keys:
            data_keys.remove("resolve_by")
            data__resolveby = data["resolve_by"]
            if not isinstance(data__resolveby, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".resolve_by must be string")
            if isinstance(data__resolveby, str):
                data__resolveby_len = len(data__resolveby)
                if data__resolveby_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".resolve_by must be shorter than or equal to 40 characters")
        if "event_id" in data_keys:
            data_keys.remove("event_id")
            data__eventid = data["event_id"]
            if not isinstance(data__eventid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".event_id must be string")
            if isinstance(data__eventid, str):
                data__eventid_len = len(data__eventid)
                if data__eventid_len > 500:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".event_id must be shorter than or equal to 500 characters")
        if "question_type" in data_keys:
            data_keys.remove("question_type")
            data__questiontype = data["question_type"]
            if not isinstance(data__questiontype, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".question_type must be string")
            if not (isinstance(data__questiontype, str) and data__questiontype == 'binary' or isinstance(data__questiontype, str) and data__questiontype == 'choice' or isinstance(data__questiontype, str) and data__questiontype == 'numeric' or isinstance(data__questiontype, str) and data__questiontype == 'date'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".question_type must be one of ['binary', 'choice', 'numeric', 'date']")
        if "options" in data_keys:
            data_keys.remove("options")
            data__options = data["options"]
            if not isinstance(data__options, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".options must be array")
            data__options_is_list = isinstance(data__options, (list, tuple))
            if data__options_is_list:
                data__options_len = len(data__options)
                if data__options_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".options must contain less than or equal to 1000 items")
                for data__options_x, data__options_item in enumerate(data__options):
                    if not isinstance(data__options_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".options[{data__options_x}]".format(**locals()) + " must be string")
                    if isinstance(data__options_item, str):
                        data__options_item_len = len(data__options_item)
                        if data__options_item_len > 500:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".options[{data__options_x}]".format(**locals()) + " must be shorter than or equal to 500 characters")
        if "resolution_rule" in data_keys:
            data_keys.remove("resolution_rule")
            data__resolutionrule = data["resolution_rule"]
            if not isinstance(data__resolutionrule, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".resolution_rule must be string")
            if isinstance(data__resolutionrule, str):
                data__resolutionrule_len = len(data__resolutionrule)
                if data__resolutionrule_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".resolution_rule must be shorter than or equal to 65536 characters")
        if "source" in data_keys:
            data_keys.remove("source")
            data__source = data["source"]
            if not isinstance(data__source, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be string")
            if isinstance(data__source, str):
                data__source_len = len(data__source)
                if data__source_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be shorter than or equal to 200 characters")
        if "profile" in data_keys:
            data_keys.remove("profile")
            data__profile = data["profile"]
            if not isinstance(data__profile, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".profile must be string")
            if isinstance(data__profile, str):
                data__profile_len = len(data__profile)
                if data__profile_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".profile must be shorter than or equal to 200 characters")
        if "currency" in data_keys:
            data_keys.remove("currency")
            data__currency = data["currency"]
            if not isinstance(data__currency, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".currency must be string")
            if isinstance(data__currency, str):
                data__currency_len = len(data__currency)
                if data__currency_len > 16:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".currency must be shorter than or equal to 16 characters")
        if "sides" in data_keys:
            data_keys.remove("sides")
            data__sides = data["sides"]
            if not isinstance(data__sides, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".sides must be array")
            data__sides_is_list = isinstance(data__sides, (list, tuple))
            if data__sides_is_list:
                data__sides_len = len(data__sides)
                if data__sides_len < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".sides must contain at least 1 items")
                if data__sides_len > 2:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".sides must contain less than or equal to 2 items")
                for data__sides_x, data__sides_item in enumerate(data__sides):
                    if not isinstance(data__sides_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".sides[{data__sides_x}]".format(**locals()) + " must be string")
                    if isinstance(data__sides_item, str):
                        data__sides_item_len = len(data__sides_item)
                        if data__sides_item_len > 200:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".sides[{data__sides_x}]".format(**locals()) + " must be shorter than or equal to 200 characters")
        if "fee_rate" in data_keys:
            data_keys.remove("fee_rate")
            data__feerate = data["fee_rate"]
            if not isinstance(data__feerate, (int, float, Decimal)) or isinstance(data__feerate, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".fee_rate must be number")
            if isinstance(data__feerate, (int, float, Decimal)) and not isinstance(data__feerate, bool):
                if data__feerate < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fee_rate must be bigger than or equal to 0")
                if data__feerate > 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fee_rate must be smaller than or equal to 1")
        if "mechanism" in data_keys:
            data_keys.remove("mechanism")
            data__mechanism = data["mechanism"]
            if not isinstance(data__mechanism, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mechanism must be string")
            if isinstance(data__mechanism, str):
                data__mechanism_len = len(data__mechanism)
                if data__mechanism_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".mechanism must be shorter than or equal to 200 characters")
        if "state" in data_keys:
            data_keys.remove("state")
            data__state = data["state"]
            if not isinstance(data__state, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state must be string")
            if isinstance(data__state, str):
                data__state_len = len(data__state)
                if data__state_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state must be shorter than or equal to 200 characters")
        if "url" in data_keys:
            data_keys.remove("url")
            data__url = data["url"]
            if not isinstance(data__url, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".url must be string")
            if isinstance(data__url, str):
                data__url_len = len(data__url)
                if data__url_len > 2000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".url must be shorter than or equal to 2000 characters")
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
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
