# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits replay.evaluate_output."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['answers']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "answers" in data_keys:
            data_keys.remove("answers")
            data__answers = data["answers"]
            if not isinstance(data__answers, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers must be array")
            data__answers_is_list = isinstance(data__answers, (list, tuple))
            if data__answers_is_list:
                data__answers_len = len(data__answers)
                if data__answers_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers must contain less than or equal to 1000 items")
                for data__answers_x, data__answers_item in enumerate(data__answers):
                    if not isinstance(data__answers_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}]".format(**locals()) + " must be object")
                    data__answers_item_is_dict = isinstance(data__answers_item, dict)
                    if data__answers_item_is_dict:
                        data__answers_item__missing_keys = set(['case_id']) - data__answers_item.keys()
                        if data__answers_item__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}]".format(**locals()) + " must contain ")
                        data__answers_item_keys = set(data__answers_item.keys())
                        if "case_id" in data__answers_item_keys:
                            data__answers_item_keys.remove("case_id")
                            data__answers_item__caseid = data__answers_item["case_id"]
                            if not isinstance(data__answers_item__caseid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].case_id".format(**locals()) + " must be string")
                            if isinstance(data__answers_item__caseid, str):
                                data__answers_item__caseid_len = len(data__answers_item__caseid)
                                if data__answers_item__caseid_len > 32:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].case_id".format(**locals()) + " must be shorter than or equal to 32 characters")
                        if "probability" in data__answers_item_keys:
                            data__answers_item_keys.remove("probability")
                            data__answers_item__probability = data__answers_item["probability"]
                            if not isinstance(data__answers_item__probability, (int, float, Decimal)) or isinstance(data__answers_item__probability, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].probability".format(**locals()) + " must be number")
                            if isinstance(data__answers_item__probability, (int, float, Decimal)) and not isinstance(data__answers_item__probability, bool):
                                if data__answers_item__probability < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].probability".format(**locals()) + " must be bigger than or equal to 0")
                                if data__answers_item__probability > 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].probability".format(**locals()) + " must be smaller than or equal to 1")
                        if "probabilities" in data__answers_item_keys:
                            data__answers_item_keys.remove("probabilities")
                            data__answers_item__probabilities = data__answers_item["probabilities"]
                            if not isinstance(data__answers_item__probabilities, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].probabilities".format(**locals()) + " must be object")
                            data__answers_item__probabilities_is_dict = isinstance(data__answers_item__probabilities, dict)
                            if data__answers_item__probabilities_is_dict:
                                data__answers_item__probabilities_len = len(data__answers_item__probabilities)
                                if data__answers_item__probabilities_len > 1000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].probabilities".format(**locals()) + " must contain less than or equal to 1000 properties")
                                data__answers_item__probabilities_keys = set(data__answers_item__probabilities.keys())
                                for data__answers_item__probabilities_key in data__answers_item__probabilities_keys:
                                    if data__answers_item__probabilities_key not in []:
                                        data__answers_item__probabilities_value = data__answers_item__probabilities.get(data__answers_item__probabilities_key)
                                        if not isinstance(data__answers_item__probabilities_value, (int, float, Decimal)) or isinstance(data__answers_item__probabilities_value, bool):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].probabilities.{data__answers_item__probabilities_key}".format(**locals()) + " must be number")
                                        if isinstance(data__answers_item__probabilities_value, (int, float, Decimal)) and not isinstance(data__answers_item__probabilities_value, bool):
                                            if data__answers_item__probabilities_value < 0:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].probabilities.{data__answers_item__probabilities_key}".format(**locals()) + " must be bigger than or equal to 0")
                                            if data__answers_item__probabilities_value > 1:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].probabilities.{data__answers_item__probabilities_key}".format(**locals()) + " must be smaller than or equal to 1")
                        if "quantiles" in data__answers_item_keys:
                            data__answers_item_keys.remove("quantiles")
                            data__answers_item__quantiles = data__answers_item["quantiles"]
                            if not isinstance(data__answers_item__quantiles, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].quantiles".format(**locals()) + " must be object")
                            data__answers_item__quantiles_is_dict = isinstance(data__answers_item__quantiles, dict)
                            if data__answers_item__quantiles_is_dict:
                                data__answers_item__quantiles_len = len(data__answers_item__quantiles)
                                if data__answers_item__quantiles_len > 1000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].quantiles".format(**locals()) + " must contain less than or equal to 1000 properties")
                                data__answers_item__quantiles_keys = set(data__answers_item__quantiles.keys())
                                for data__answers_item__quantiles_key in data__answers_item__quantiles_keys:
                                    if data__answers_item__quantiles_key not in []:
                                        data__answers_item__quantiles_value = data__answers_item__quantiles.get(data__answers_item__quantiles_key)
                                        if not isinstance(data__answers_item__quantiles_value, (str, int, float, Decimal)) or isinstance(data__answers_item__quantiles_value, bool):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].quantiles.{data__answers_item__quantiles_key}".format(**locals()) + " must be string or number")
                                        if isinstance(data__answers_item__quantiles_value, str):
                                            data__answers_item__quantiles_value_len = len(data__answers_item__quantiles_value)
                                            if data__answers_item__quantiles_value_len > 100:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].quantiles.{data__answers_item__quantiles_key}".format(**locals()) + " must be shorter than or equal to 100 characters")
                        if "cdf" in data__answers_item_keys:
                            data__answers_item_keys.remove("cdf")
                            data__answers_item__cdf = data__answers_item["cdf"]
                            if not isinstance(data__answers_item__cdf, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].cdf".format(**locals()) + " must be array")
                            data__answers_item__cdf_is_list = isinstance(data__answers_item__cdf, (list, tuple))
                            if data__answers_item__cdf_is_list:
                                data__answers_item__cdf_len = len(data__answers_item__cdf)
                                if data__answers_item__cdf_len < 2:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].cdf".format(**locals()) + " must contain at least 2 items")
                                if data__answers_item__cdf_len > 1000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].cdf".format(**locals()) + " must contain less than or equal to 1000 items")
                                for data__answers_item__cdf_x, data__answers_item__cdf_item in enumerate(data__answers_item__cdf):
                                    if not isinstance(data__answers_item__cdf_item, (int, float, Decimal)) or isinstance(data__answers_item__cdf_item, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].cdf[{data__answers_item__cdf_x}]".format(**locals()) + " must be number")
                                    if isinstance(data__answers_item__cdf_item, (int, float, Decimal)) and not isinstance(data__answers_item__cdf_item, bool):
                                        if data__answers_item__cdf_item < 0:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].cdf[{data__answers_item__cdf_x}]".format(**locals()) + " must be bigger than or equal to 0")
                                        if data__answers_item__cdf_item > 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}].cdf[{data__answers_item__cdf_x}]".format(**locals()) + " must be smaller than or equal to 1")
                        if data__answers_item_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".answers[{data__answers_x}]".format(**locals()) + " must not contain "+str(data__answers_item_keys)+" properties")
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
        if "limit" in data_keys:
            data_keys.remove("limit")
            data__limit = data["limit"]
            if not isinstance(data__limit, (int)) and not (isinstance(data__limit, float) and data__limit.is_integer()) or isinstance(data__limit, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".limit must be integer")
            if isinstance(data__limit, (int, float, Decimal)) and not isinstance(data__limit, bool):
                if data__limit < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".limit must be bigger than or equal to 1")
                if data__limit > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".limit must be smaller than or equal to 1000")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
