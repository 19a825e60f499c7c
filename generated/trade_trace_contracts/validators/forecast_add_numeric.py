# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits forecast.add_numeric."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['market_id']) - data.keys()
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
        if "quantiles" in data_keys:
            data_keys.remove("quantiles")
            data__quantiles = data["quantiles"]
            if not isinstance(data__quantiles, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".quantiles must be object")
            data__quantiles_is_dict = isinstance(data__quantiles, dict)
            if data__quantiles_is_dict:
                data__quantiles_len = len(data__quantiles)
                if data__quantiles_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".quantiles must contain less than or equal to 1000 properties")
                data__quantiles_keys = set(data__quantiles.keys())
                for data__quantiles_key in data__quantiles_keys:
                    if data__quantiles_key not in []:
                        data__quantiles_value = data__quantiles.get(data__quantiles_key)
                        if not isinstance(data__quantiles_value, (str, int, float, Decimal)) or isinstance(data__quantiles_value, bool):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".quantiles.{data__quantiles_key}".format(**locals()) + " must be string or number")
                        if isinstance(data__quantiles_value, str):
                            data__quantiles_value_len = len(data__quantiles_value)
                            if data__quantiles_value_len > 100:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".quantiles.{data__quantiles_key}".format(**locals()) + " must be shorter than or equal to 100 characters")
        if "cdf" in data_keys:
            data_keys.remove("cdf")
            data__cdf = data["cdf"]
            if not isinstance(data__cdf, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cdf must be array")
            data__cdf_is_list = isinstance(data__cdf, (list, tuple))
            if data__cdf_is_list:
                data__cdf_len = len(data__cdf)
                if data__cdf_len < 2:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".cdf must contain at least 2 items")
                if data__cdf_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".cdf must contain less than or equal to 1000 items")
                for data__cdf_x, data__cdf_item in enumerate(data__cdf):
                    if not isinstance(data__cdf_item, (int, float, Decimal)) or isinstance(data__cdf_item, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".cdf[{data__cdf_x}]".format(**locals()) + " must be number")
                    if isinstance(data__cdf_item, (int, float, Decimal)) and not isinstance(data__cdf_item, bool):
                        if data__cdf_item < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".cdf[{data__cdf_x}]".format(**locals()) + " must be bigger than or equal to 0")
                        if data__cdf_item > 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".cdf[{data__cdf_x}]".format(**locals()) + " must be smaller than or equal to 1")
        if "range" in data_keys:
            data_keys.remove("range")
            data__range = data["range"]
            if not isinstance(data__range, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".range must be object")
            data__range_is_dict = isinstance(data__range, dict)
            if data__range_is_dict:
                data__range__missing_keys = set(['low', 'high']) - data__range.keys()
                if data__range__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".range must contain ")
                data__range_keys = set(data__range.keys())
                if "low" in data__range_keys:
                    data__range_keys.remove("low")
                    data__range__low = data__range["low"]
                    if not isinstance(data__range__low, (str, int, float, Decimal)) or isinstance(data__range__low, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".range.low must be string or number")
                    if isinstance(data__range__low, str):
                        data__range__low_len = len(data__range__low)
                        if data__range__low_len > 100:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".range.low must be shorter than or equal to 100 characters")
                if "high" in data__range_keys:
                    data__range_keys.remove("high")
                    data__range__high = data__range["high"]
                    if not isinstance(data__range__high, (str, int, float, Decimal)) or isinstance(data__range__high, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".range.high must be string or number")
                    if isinstance(data__range__high, str):
                        data__range__high_len = len(data__range__high)
                        if data__range__high_len > 100:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".range.high must be shorter than or equal to 100 characters")
                if "open_low" in data__range_keys:
                    data__range_keys.remove("open_low")
                    data__range__openlow = data__range["open_low"]
                    if not isinstance(data__range__openlow, (bool)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".range.open_low must be boolean")
                if "open_high" in data__range_keys:
                    data__range_keys.remove("open_high")
                    data__range__openhigh = data__range["open_high"]
                    if not isinstance(data__range__openhigh, (bool)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".range.open_high must be boolean")
                if "zero_point" in data__range_keys:
                    data__range_keys.remove("zero_point")
                    data__range__zeropoint = data__range["zero_point"]
                    if not isinstance(data__range__zeropoint, (str, int, float, Decimal)) or isinstance(data__range__zeropoint, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".range.zero_point must be string or number")
                    if isinstance(data__range__zeropoint, str):
                        data__range__zeropoint_len = len(data__range__zeropoint)
                        if data__range__zeropoint_len > 100:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".range.zero_point must be shorter than or equal to 100 characters")
                if "bins" in data__range_keys:
                    data__range_keys.remove("bins")
                    data__range__bins = data__range["bins"]
                    if not isinstance(data__range__bins, (int)) and not (isinstance(data__range__bins, float) and data__range__bins.is_integer()) or isinstance(data__range__bins, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".range.bins must be integer")
                    if isinstance(data__range__bins, (int, float, Decimal)) and not isinstance(data__range__bins, bool):
                        if data__range__bins < 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".range.bins must be bigger than or equal to 1")
                        if data__range__bins > 999:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".range.bins must be smaller than or equal to 999")
                if data__range_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".range must not contain "+str(data__range_keys)+" properties")
        if "unit" in data_keys:
            data_keys.remove("unit")
            data__unit = data["unit"]
            if not isinstance(data__unit, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".unit must be string")
            if isinstance(data__unit, str):
                data__unit_len = len(data__unit)
                if data__unit_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".unit must be shorter than or equal to 200 characters")
        if "market_quantiles" in data_keys:
            data_keys.remove("market_quantiles")
            data__marketquantiles = data["market_quantiles"]
            if not isinstance(data__marketquantiles, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_quantiles must be object")
            data__marketquantiles_is_dict = isinstance(data__marketquantiles, dict)
            if data__marketquantiles_is_dict:
                data__marketquantiles_len = len(data__marketquantiles)
                if data__marketquantiles_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_quantiles must contain less than or equal to 1000 properties")
                data__marketquantiles_keys = set(data__marketquantiles.keys())
                for data__marketquantiles_key in data__marketquantiles_keys:
                    if data__marketquantiles_key not in []:
                        data__marketquantiles_value = data__marketquantiles.get(data__marketquantiles_key)
                        if not isinstance(data__marketquantiles_value, (str, int, float, Decimal)) or isinstance(data__marketquantiles_value, bool):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_quantiles.{data__marketquantiles_key}".format(**locals()) + " must be string or number")
                        if isinstance(data__marketquantiles_value, str):
                            data__marketquantiles_value_len = len(data__marketquantiles_value)
                            if data__marketquantiles_value_len > 100:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_quantiles.{data__marketquantiles_key}".format(**locals()) + " must be shorter than or equal to 100 characters")
        if "market_cdf" in data_keys:
            data_keys.remove("market_cdf")
            data__marketcdf = data["market_cdf"]
            if not isinstance(data__marketcdf, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_cdf must be array")
            data__marketcdf_is_list = isinstance(data__marketcdf, (list, tuple))
            if data__marketcdf_is_list:
                data__marketcdf_len = len(data__marketcdf)
                if data__marketcdf_len < 2:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_cdf must contain at least 2 items")
                if data__marketcdf_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_cdf must contain less than or equal to 1000 items")
                for data__marketcdf_x, data__marketcdf_item in enumerate(data__marketcdf):
                    if not isinstance(data__marketcdf_item, (int, float, Decimal)) or isinstance(data__marketcdf_item, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_cdf[{data__marketcdf_x}]".format(**locals()) + " must be number")
                    if isinstance(data__marketcdf_item, (int, float, Decimal)) and not isinstance(data__marketcdf_item, bool):
                        if data__marketcdf_item < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_cdf[{data__marketcdf_x}]".format(**locals()) + " must be bigger than or equal to 0")
                        if data__marketcdf_item > 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_cdf[{data__marketcdf_x}]".format(**locals()) + " must be smaller than or equal to 1")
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
