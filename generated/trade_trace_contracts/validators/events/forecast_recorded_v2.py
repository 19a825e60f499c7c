# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits forecast.recorded."""

VERSION = "2.22.3"
from decimal import Decimal
import re
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


REGEX_PATTERNS = {
    '^-?[0-9]+(\\.[0-9]+)?$': re.compile('^-?[0-9]+(\\.[0-9]+)?\\Z')
}

NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['market_id', 'source']) - data.keys()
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
                if data__marketid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be shorter than or equal to 32 characters")
        if "probability" in data_keys:
            data_keys.remove("probability")
            data__probability = data["probability"]
            if not isinstance(data__probability, (int, float, Decimal)) or isinstance(data__probability, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".probability must be number")
            if isinstance(data__probability, (int, float, Decimal)) and not isinstance(data__probability, bool):
                if data__probability < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".probability must be bigger than or equal to 0")
                if data__probability > 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".probability must be smaller than or equal to 1")
        if "question_type" in data_keys:
            data_keys.remove("question_type")
            data__questiontype = data["question_type"]
            if not isinstance(data__questiontype, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".question_type must be string")
            if not (isinstance(data__questiontype, str) and data__questiontype == 'binary' or isinstance(data__questiontype, str) and data__questiontype == 'choice' or isinstance(data__questiontype, str) and data__questiontype == 'numeric' or isinstance(data__questiontype, str) and data__questiontype == 'date'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".question_type must be one of ['binary', 'choice', 'numeric', 'date']")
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
        if "other" in data_keys:
            data_keys.remove("other")
            data__other = data["other"]
            if not isinstance(data__other, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".other must be string")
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
        if "cdf" in data_keys:
            data_keys.remove("cdf")
            data__cdf = data["cdf"]
            if not isinstance(data__cdf, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cdf must be string")
        if "market_cdf" in data_keys:
            data_keys.remove("market_cdf")
            data__marketcdf = data["market_cdf"]
            if not isinstance(data__marketcdf, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_cdf must be string")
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
        if "rationale" in data_keys:
            data_keys.remove("rationale")
            data__rationale = data["rationale"]
            if not isinstance(data__rationale, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rationale must be string")
            if isinstance(data__rationale, str):
                data__rationale_len = len(data__rationale)
                if data__rationale_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".rationale must be shorter than or equal to 65536 characters")
        if "market_price" in data_keys:
            data_keys.remove("market_price")
            data__marketprice = data["market_price"]
            if not isinstance(data__marketprice, (int, float, Decimal)) or isinstance(data__marketprice, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_price must be number")
            if isinstance(data__marketprice, (int, float, Decimal)) and not isinstance(data__marketprice, bool):
                if data__marketprice < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_price must be bigger than or equal to 0")
                if data__marketprice > 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_price must be smaller than or equal to 1")
        if "bid" in data_keys:
            data_keys.remove("bid")
            data__bid = data["bid"]
            if not isinstance(data__bid, (int, float, Decimal)) or isinstance(data__bid, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bid must be number")
            if isinstance(data__bid, (int, float, Decimal)) and not isinstance(data__bid, bool):
                if data__bid < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bid must be bigger than or equal to 0")
                if data__bid > 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bid must be smaller than or equal to 1")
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
        if "ask" in data_keys:
            data_keys.remove("ask")
            data__ask = data["ask"]
            if not isinstance(data__ask, (int, float, Decimal)) or isinstance(data__ask, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ask must be number")
            if isinstance(data__ask, (int, float, Decimal)) and not isinstance(data__ask, bool):
                if data__ask < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".ask must be bigger than or equal to 0")
                if data__ask > 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".ask must be smaller than or equal to 1")
        if "snapshot_id" in data_keys:
            data_keys.remove("snapshot_id")
            data__snapshotid = data["snapshot_id"]
            if not isinstance(data__snapshotid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".snapshot_id must be string")
            if isinstance(data__snapshotid, str):
                data__snapshotid_len = len(data__snapshotid)
                if data__snapshotid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".snapshot_id must be shorter than or equal to 32 characters")
        if "price_at" in data_keys:
            data_keys.remove("price_at")
            data__priceat = data["price_at"]
            if not isinstance(data__priceat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".price_at must be string")
            if isinstance(data__priceat, str):
                data__priceat_len = len(data__priceat)
                if data__priceat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".price_at must be shorter than or equal to 40 characters")
        if "price_stated_by" in data_keys:
            data_keys.remove("price_stated_by")
            data__pricestatedby = data["price_stated_by"]
            if not isinstance(data__pricestatedby, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".price_stated_by must be string")
            if not (isinstance(data__pricestatedby, str) and data__pricestatedby == 'caller' or isinstance(data__pricestatedby, str) and data__pricestatedby == 'venue'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".price_stated_by must be one of ['caller', 'venue']")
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
        if "source" in data_keys:
            data_keys.remove("source")
            data__source = data["source"]
            if not isinstance(data__source, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be string")
            if isinstance(data__source, str):
                data__source_len = len(data__source)
                if data__source_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".source must be shorter than or equal to 200 characters")
        if "revises" in data_keys:
            data_keys.remove("revises")
            data__revises = data["revises"]
            if not isinstance(data__revises, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".revises must be string")
            if isinstance(data__revises, str):
                data__revises_len = len(data__revises)
                if data__revises_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".revises must be shorter than or equal to 32 characters")
        if "playbooks" in data_keys:
            data_keys.remove("playbooks")
            data__playbooks = data["playbooks"]
            if not isinstance(data__playbooks, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".playbooks must be object")
            data__playbooks_is_dict = isinstance(data__playbooks, dict)
            if data__playbooks_is_dict:
                data__playbooks_keys = set(data__playbooks.keys())
                for data__playbooks_key in data__playbooks_keys:
                    if data__playbooks_key not in []:
                        data__playbooks_value = data__playbooks.get(data__playbooks_key)
                        if not isinstance(data__playbooks_value, (int)) and not (isinstance(data__playbooks_value, float) and data__playbooks_value.is_integer()) or isinstance(data__playbooks_value, bool):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".playbooks.{data__playbooks_key}".format(**locals()) + " must be integer")
        if "source_ids" in data_keys:
            data_keys.remove("source_ids")
            data__sourceids = data["source_ids"]
            if not isinstance(data__sourceids, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source_ids must be array")
            data__sourceids_is_list = isinstance(data__sourceids, (list, tuple))
            if data__sourceids_is_list:
                data__sourceids_len = len(data__sourceids)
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
        if "variant" in data_keys:
            data_keys.remove("variant")
            data__variant = data["variant"]
            if not isinstance(data__variant, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".variant must be string")
            if isinstance(data__variant, str):
                data__variant_len = len(data__variant)
                if data__variant_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".variant must be shorter than or equal to 200 characters")
        if "members" in data_keys:
            data_keys.remove("members")
            data__members = data["members"]
            if not isinstance(data__members, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".members must be array")
            data__members_is_list = isinstance(data__members, (list, tuple))
            if data__members_is_list:
                data__members_len = len(data__members)
                if data__members_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".members must contain less than or equal to 200 items")
                for data__members_x, data__members_item in enumerate(data__members):
                    if not isinstance(data__members_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".members[{data__members_x}]".format(**locals()) + " must be object")
                    data__members_item_is_dict = isinstance(data__members_item, dict)
                    if data__members_item_is_dict:
                        data__members_item__missing_keys = set(['probability']) - data__members_item.keys()
                        if data__members_item__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".members[{data__members_x}]".format(**locals()) + " must contain ")
                        data__members_item_keys = set(data__members_item.keys())
                        if "probability" in data__members_item_keys:
                            data__members_item_keys.remove("probability")
                            data__members_item__probability = data__members_item["probability"]
                            if not isinstance(data__members_item__probability, (int, float, Decimal)) or isinstance(data__members_item__probability, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".members[{data__members_x}].probability".format(**locals()) + " must be number")
                            if isinstance(data__members_item__probability, (int, float, Decimal)) and not isinstance(data__members_item__probability, bool):
                                if data__members_item__probability < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".members[{data__members_x}].probability".format(**locals()) + " must be bigger than or equal to 0")
                                if data__members_item__probability > 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".members[{data__members_x}].probability".format(**locals()) + " must be smaller than or equal to 1")
                        if "model_id" in data__members_item_keys:
                            data__members_item_keys.remove("model_id")
                            data__members_item__modelid = data__members_item["model_id"]
                            if not isinstance(data__members_item__modelid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".members[{data__members_x}].model_id".format(**locals()) + " must be string")
                            if isinstance(data__members_item__modelid, str):
                                data__members_item__modelid_len = len(data__members_item__modelid)
                                if data__members_item__modelid_len > 200:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".members[{data__members_x}].model_id".format(**locals()) + " must be shorter than or equal to 200 characters")
                        if "variant" in data__members_item_keys:
                            data__members_item_keys.remove("variant")
                            data__members_item__variant = data__members_item["variant"]
                            if not isinstance(data__members_item__variant, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".members[{data__members_x}].variant".format(**locals()) + " must be string")
                            if isinstance(data__members_item__variant, str):
                                data__members_item__variant_len = len(data__members_item__variant)
                                if data__members_item__variant_len > 200:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".members[{data__members_x}].variant".format(**locals()) + " must be shorter than or equal to 200 characters")
                        if data__members_item_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".members[{data__members_x}]".format(**locals()) + " must not contain "+str(data__members_item_keys)+" properties")
        if "cost_usd" in data_keys:
            data_keys.remove("cost_usd")
            data__costusd = data["cost_usd"]
            if not isinstance(data__costusd, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_usd must be string")
            if isinstance(data__costusd, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__costusd):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".cost_usd must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "tokens" in data_keys:
            data_keys.remove("tokens")
            data__tokens = data["tokens"]
            if not isinstance(data__tokens, (int)) and not (isinstance(data__tokens, float) and data__tokens.is_integer()) or isinstance(data__tokens, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".tokens must be integer")
            if isinstance(data__tokens, (int, float, Decimal)) and not isinstance(data__tokens, bool):
                if data__tokens < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".tokens must be bigger than or equal to 0")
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
