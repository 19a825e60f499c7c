# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits report.render."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['dest']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "dest" in data_keys:
            data_keys.remove("dest")
            data__dest = data["dest"]
            if not isinstance(data__dest, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".dest must be string")
            if isinstance(data__dest, str):
                data__dest_len = len(data__dest)
                if data__dest_len > 4096:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".dest must be shorter than or equal to 4096 characters")
        if "filter" in data_keys:
            data_keys.remove("filter")
            data__filter = data["filter"]
            if not isinstance(data__filter, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter must be object")
            data__filter_is_dict = isinstance(data__filter, dict)
            if data__filter_is_dict:
                data__filter_keys = set(data__filter.keys())
                if "since" in data__filter_keys:
                    data__filter_keys.remove("since")
                    data__filter__since = data__filter["since"]
                    if not isinstance(data__filter__since, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.since must be string")
                    if isinstance(data__filter__since, str):
                        data__filter__since_len = len(data__filter__since)
                        if data__filter__since_len > 40:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.since must be shorter than or equal to 40 characters")
                if "until" in data__filter_keys:
                    data__filter_keys.remove("until")
                    data__filter__until = data__filter["until"]
                    if not isinstance(data__filter__until, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.until must be string")
                    if isinstance(data__filter__until, str):
                        data__filter__until_len = len(data__filter__until)
                        if data__filter__until_len > 40:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.until must be shorter than or equal to 40 characters")
                if "market_id" in data__filter_keys:
                    data__filter_keys.remove("market_id")
                    data__filter__marketid = data__filter["market_id"]
                    if not isinstance(data__filter__marketid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.market_id must be string")
                    if isinstance(data__filter__marketid, str):
                        data__filter__marketid_len = len(data__filter__marketid)
                        if data__filter__marketid_len > 500:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.market_id must be shorter than or equal to 500 characters")
                if "source" in data__filter_keys:
                    data__filter_keys.remove("source")
                    data__filter__source = data__filter["source"]
                    if not isinstance(data__filter__source, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.source must be string")
                    if isinstance(data__filter__source, str):
                        data__filter__source_len = len(data__filter__source)
                        if data__filter__source_len > 200:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.source must be shorter than or equal to 200 characters")
                if "profile" in data__filter_keys:
                    data__filter_keys.remove("profile")
                    data__filter__profile = data__filter["profile"]
                    if not isinstance(data__filter__profile, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.profile must be string")
                    if isinstance(data__filter__profile, str):
                        data__filter__profile_len = len(data__filter__profile)
                        if data__filter__profile_len > 200:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.profile must be shorter than or equal to 200 characters")
                if "strategy_id" in data__filter_keys:
                    data__filter_keys.remove("strategy_id")
                    data__filter__strategyid = data__filter["strategy_id"]
                    if not isinstance(data__filter__strategyid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.strategy_id must be string")
                    if isinstance(data__filter__strategyid, str):
                        data__filter__strategyid_len = len(data__filter__strategyid)
                        if data__filter__strategyid_len > 200:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.strategy_id must be shorter than or equal to 200 characters")
                if "tags" in data__filter_keys:
                    data__filter_keys.remove("tags")
                    data__filter__tags = data__filter["tags"]
                    if not isinstance(data__filter__tags, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.tags must be array")
                    data__filter__tags_is_list = isinstance(data__filter__tags, (list, tuple))
                    if data__filter__tags_is_list:
                        data__filter__tags_len = len(data__filter__tags)
                        if data__filter__tags_len > 50:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.tags must contain less than or equal to 50 items")
                        for data__filter__tags_x, data__filter__tags_item in enumerate(data__filter__tags):
                            if not isinstance(data__filter__tags_item, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.tags[{data__filter__tags_x}]".format(**locals()) + " must be string")
                            if isinstance(data__filter__tags_item, str):
                                data__filter__tags_item_len = len(data__filter__tags_item)
                                if data__filter__tags_item_len > 200:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.tags[{data__filter__tags_x}]".format(**locals()) + " must be shorter than or equal to 200 characters")
                if "actor_id" in data__filter_keys:
                    data__filter_keys.remove("actor_id")
                    data__filter__actorid = data__filter["actor_id"]
                    if not isinstance(data__filter__actorid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.actor_id must be string")
                    if isinstance(data__filter__actorid, str):
                        data__filter__actorid_len = len(data__filter__actorid)
                        if data__filter__actorid_len > 200:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.actor_id must be shorter than or equal to 200 characters")
                if "model_id" in data__filter_keys:
                    data__filter_keys.remove("model_id")
                    data__filter__modelid = data__filter["model_id"]
                    if not isinstance(data__filter__modelid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.model_id must be string")
                    if isinstance(data__filter__modelid, str):
                        data__filter__modelid_len = len(data__filter__modelid)
                        if data__filter__modelid_len > 200:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.model_id must be shorter than or equal to 200 characters")
                if "variant" in data__filter_keys:
                    data__filter_keys.remove("variant")
                    data__filter__variant = data__filter["variant"]
                    if not isinstance(data__filter__variant, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.variant must be string")
                    if isinstance(data__filter__variant, str):
                        data__filter__variant_len = len(data__filter__variant)
                        if data__filter__variant_len > 200:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.variant must be shorter than or equal to 200 characters")
                if "run_id" in data__filter_keys:
                    data__filter_keys.remove("run_id")
                    data__filter__runid = data__filter["run_id"]
                    if not isinstance(data__filter__runid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.run_id must be string")
                    if isinstance(data__filter__runid, str):
                        data__filter__runid_len = len(data__filter__runid)
                        if data__filter__runid_len > 200:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.run_id must be shorter than or equal to 200 characters")
                if "origin" in data__filter_keys:
                    data__filter_keys.remove("origin")
                    data__filter__origin = data__filter["origin"]
                    if not isinstance(data__filter__origin, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.origin must be string")
                    if not (isinstance(data__filter__origin, str) and data__filter__origin == 'live' or isinstance(data__filter__origin, str) and data__filter__origin == 'imported' or isinstance(data__filter__origin, str) and data__filter__origin == 'replay'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter.origin must be one of ['live', 'imported', 'replay']")
                if data__filter_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".filter must not contain "+str(data__filter_keys)+" properties")
        if "as_of" in data_keys:
            data_keys.remove("as_of")
            data__asof = data["as_of"]
            if not isinstance(data__asof, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".as_of must be string")
            if isinstance(data__asof, str):
                data__asof_len = len(data__asof)
                if data__asof_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".as_of must be shorter than or equal to 40 characters")
        if "public" in data_keys:
            data_keys.remove("public")
            data__public = data["public"]
            if not isinstance(data__public, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".public must be boolean")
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
