# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits playbook.created."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['name', 'status', 'rules']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "name" in data_keys:
            data_keys.remove("name")
            data__name = data["name"]
            if not isinstance(data__name, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".name must be string")
            if isinstance(data__name, str):
                data__name_len = len(data__name)
                if data__name_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".name must be shorter than or equal to 200 characters")
        if "status" in data_keys:
            data_keys.remove("status")
            data__status = data["status"]
            if not isinstance(data__status, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be string")
            if not (isinstance(data__status, str) and data__status == 'active' or isinstance(data__status, str) and data__status == 'retired'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be one of ['active', 'retired']")
        if "rules" in data_keys:
            data_keys.remove("rules")
            data__rules = data["rules"]
            if not isinstance(data__rules, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules must be array")
            data__rules_is_list = isinstance(data__rules, (list, tuple))
            if data__rules_is_list:
                data__rules_len = len(data__rules)
                for data__rules_x, data__rules_item in enumerate(data__rules):
                    if not isinstance(data__rules_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}]".format(**locals()) + " must be object")
                    data__rules_item_is_dict = isinstance(data__rules_item, dict)
                    if data__rules_item_is_dict:
                        data__rules_item__missing_keys = set(['id', 'text']) - data__rules_item.keys()
                        if data__rules_item__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}]".format(**locals()) + " must contain ")
                        data__rules_item_keys = set(data__rules_item.keys())
                        if "id" in data__rules_item_keys:
                            data__rules_item_keys.remove("id")
                            data__rules_item__id = data__rules_item["id"]
                            if not isinstance(data__rules_item__id, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].id".format(**locals()) + " must be string")
                            if isinstance(data__rules_item__id, str):
                                data__rules_item__id_len = len(data__rules_item__id)
                                if data__rules_item__id_len > 200:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].id".format(**locals()) + " must be shorter than or equal to 200 characters")
                        if "text" in data__rules_item_keys:
                            data__rules_item_keys.remove("text")
                            data__rules_item__text = data__rules_item["text"]
                            if not isinstance(data__rules_item__text, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].text".format(**locals()) + " must be string")
                            if isinstance(data__rules_item__text, str):
                                data__rules_item__text_len = len(data__rules_item__text)
                                if data__rules_item__text_len > 65536:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].text".format(**locals()) + " must be shorter than or equal to 65536 characters")
                        if "check" in data__rules_item_keys:
                            data__rules_item_keys.remove("check")
                            data__rules_item__check = data__rules_item["check"]
                            if not isinstance(data__rules_item__check, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].check".format(**locals()) + " must be string")
                            if not (isinstance(data__rules_item__check, str) and data__rules_item__check == 'min_gap' or isinstance(data__rules_item__check, str) and data__rules_item__check == 'max_spread' or isinstance(data__rules_item__check, str) and data__rules_item__check == 'max_size' or isinstance(data__rules_item__check, str) and data__rules_item__check == 'cooldown_s' or isinstance(data__rules_item__check, str) and data__rules_item__check == 'min_sources'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].check".format(**locals()) + " must be one of ['min_gap', 'max_spread', 'max_size', 'cooldown_s', 'min_sources']")
                        if "limit" in data__rules_item_keys:
                            data__rules_item_keys.remove("limit")
                            data__rules_item__limit = data__rules_item["limit"]
                            if not isinstance(data__rules_item__limit, (int, float, Decimal)) or isinstance(data__rules_item__limit, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}].limit".format(**locals()) + " must be number")
                        if data__rules_item_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".rules[{data__rules_x}]".format(**locals()) + " must not contain "+str(data__rules_item_keys)+" properties")
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string")
            if isinstance(data__reason, str):
                data__reason_len = len(data__reason)
                if data__reason_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be shorter than or equal to 65536 characters")
        if "lesson_ids" in data_keys:
            data_keys.remove("lesson_ids")
            data__lessonids = data["lesson_ids"]
            if not isinstance(data__lessonids, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".lesson_ids must be array")
            data__lessonids_is_list = isinstance(data__lessonids, (list, tuple))
            if data__lessonids_is_list:
                data__lessonids_len = len(data__lessonids)
                for data__lessonids_x, data__lessonids_item in enumerate(data__lessonids):
                    if not isinstance(data__lessonids_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".lesson_ids[{data__lessonids_x}]".format(**locals()) + " must be string")
                    if isinstance(data__lessonids_item, str):
                        data__lessonids_item_len = len(data__lessonids_item)
                        if data__lessonids_item_len > 32:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".lesson_ids[{data__lessonids_x}]".format(**locals()) + " must be shorter than or equal to 32 characters")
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
