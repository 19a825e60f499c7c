# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits forecast.add_choice."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['market_id', 'probabilities']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "market_id" in data_keys:
            data_keys.remove("market_id")
            data__marketid = data["market_id"]
            if not isinstance(data__marketid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be string")
            if isinstance(data__marketid, str):
                data__marketid_len = len(data__marketid)
                if data__marketid_len > 500:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be shorter than or equal to 500 characters")
        if "probabilities" in data_keys:
            data_keys.remove("probabilities")
            data__probabilities = data["probabilities"]
            if not isinstance(data__probabilities, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".probabilities must be object")
            data__probabilities_is_dict = isinstance(data__probabilities, dict)
            if data__probabilities_is_dict:
                data__probabilities_len = len(data__probabilities)
                if data__probabilities_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".probabilities must contain less than or equal to 1000 properties")
                data__probabilities_keys = set(data__probabilities.keys())
                for data__probabilities_key in data__probabilities_keys:
                    if data__probabilities_key not in []:
                        data__probabilities_value = data__probabilities.get(data__probabilities_key)
                        if not isinstance(data__probabilities_value, (int, float, Decimal)) or isinstance(data__probabilities_value, bool):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".probabilities.{data__probabilities_key}".format(**locals()) + " must be number")
                        if isinstance(data__probabilities_value, (int, float, Decimal)) and not isinstance(data__probabilities_value, bool):
                            if data__probabilities_value < 0:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".probabilities.{data__probabilities_key}".format(**locals()) + " must be bigger than or equal to 0")
                            if data__probabilities_value > 1:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".probabilities.{data__probabilities_key}".format(**locals()) + " must be smaller than or equal to 1")
        if "market_prices" in data_keys:
            data_keys.remove("market_prices")
            data__marketprices = data["market_prices"]
            if not isinstance(data__marketprices, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_prices must be object")
            data__marketprices_is_dict = isinstance(data__marketprices, dict)
            if data__marketprices_is_dict:
                data__marketprices_len = len(data__marketprices)
                if data__marketprices_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_prices must contain less than or equal to 1000 properties")
                data__marketprices_keys = set(data__marketprices.keys())
                for data__marketprices_key in data__marketprices_keys:
                    if data__marketprices_key not in []:
                        data__marketprices_value = data__marketprices.get(data__marketprices_key)
                        if not isinstance(data__marketprices_value, (int, float, Decimal)) or isinstance(data__marketprices_value, bool):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_prices.{data__marketprices_key}".format(**locals()) + " must be number")
                        if isinstance(data__marketprices_value, (int, float, Decimal)) and not isinstance(data__marketprices_value, bool):
                            if data__marketprices_value < 0:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_prices.{data__marketprices_key}".format(**locals()) + " must be bigger than or equal to 0")
                            if data__marketprices_value > 1:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_prices.{data__marketprices_key}".format(**locals()) + " must be smaller than or equal to 1")
        if "title" in data_keys:
            data_keys.remove("title")
            data__title = data["title"]
            if not isinstance(data__title, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".title must be string")
            if isinstance(data__title, str):
                data__title_len = len(data__title)
                if data__title_len > 2000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".title must be shorter than or equal to 2000 characters")
        if "rationale" in data_keys:
            data_keys.remove("rationale")
            data__rationale = data["rationale"]
            if not isinstance(data__rationale, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rationale must be string")
            if isinstance(data__rationale, str):
                data__rationale_len = len(data__rationale)
                if data__rationale_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".rationale must be shorter than or equal to 65536 characters")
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
        if "source_ids" in data_keys:
            data_keys.remove("source_ids")
            data__sourceids = data["source_ids"]
            if not isinstance(data__sourceids, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source_ids must be array")
            data__sourceids_is_list = isinstance(data__sourceids, (list, tuple))
            if data__sourceids_is_list:
                data__sourceids_len = len(data__sourceids)
                if data__sourceids_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".source_ids must contain less than or equal to 100 items")
                for data__sourceids_x, data__sourceids_item in enumerate(data__sourceids):
                    if not isinstance(data__sourceids_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".source_ids[{data__sourceids_x}]".format(**locals()) + " must be string")
                    if isinstance(data__sourceids_item, str):
                        data__sourceids_item_len = len(data__sourceids_item)
                        if data__sourceids_item_len > 32:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".source_ids[{data__sourceids_x}]".format(**locals()) + " must be shorter than or equal to 32 characters")
        if "recall_id" in data_keys:
            data_keys.remove("recall_id")
            data__recallid = data["recall_id"]
            if not isinstance(data__recallid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".recall_id must be string")
            if isinstance(data__recallid, str):
                data__recallid_len = len(data__recallid)
                if data__recallid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".recall_id must be shorter than or equal to 32 characters")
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
        if "variant" in data_keys:
            data_keys.remove("variant")
            data__variant = data["variant"]
            if not isinstance(data__variant, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".variant must be string")
            if isinstance(data__variant, str):
                data__variant_len = len(data__variant)
                if data__variant_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".variant must be shorter than or equal to 200 characters")
        if "cost_usd" in data_keys:
            data_keys.remove("cost_usd")
            data__costusd = data["cost_usd"]
            if not isinstance(data__costusd, (int, float, Decimal)) or isinstance(data__costusd, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_usd must be number")
            if isinstance(data__costusd, (int, float, Decimal)) and not isinstance(data__costusd, bool):
                if data__costusd < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_usd must be bigger than or equal to 0")
                if data__costusd > 1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_usd must be smaller than or equal to 1000000000000000.0")
        if "tokens" in data_keys:
            data_keys.remove("tokens")
            data__tokens = data["tokens"]
            if not isinstance(data__tokens, (int)) and not (isinstance(data__tokens, float) and data__tokens.is_integer()) or isinstance(data__tokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tokens must be integer")
            if isinstance(data__tokens, (int, float, Decimal)) and not isinstance(data__tokens, bool):
                if data__tokens < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".tokens must be bigger than or equal to 0")
                if data__tokens > 1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".tokens must be smaller than or equal to 1000000000000000.0")
        if "latency_s" in data_keys:
            data_keys.remove("latency_s")
            data__latencys = data["latency_s"]
            if not isinstance(data__latencys, (int, float, Decimal)) or isinstance(data__latencys, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".latency_s must be number")
            if isinstance(data__latencys, (int, float, Decimal)) and not isinstance(data__latencys, bool):
                if data__latencys < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".latency_s must be bigger than or equal to 0")
                if data__latencys > 1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".latency_s must be smaller than or equal to 1000000000000000.0")
        if "metadata" in data_keys:
            data_keys.remove("metadata")
            data__metadata = data["metadata"]
            if not isinstance(data__metadata, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".metadata must be object")
            data__metadata_is_dict = isinstance(data__metadata, dict)
            if data__metadata_is_dict:
                data__metadata_len = len(data__metadata)
                if data__metadata_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".metadata must contain less than or equal to 1000 properties")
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
