# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits market.bound."""

VERSION = "2.22.3"
from decimal import Decimal
import re
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


REGEX_PATTERNS = {
    '^-?[0-9]+(\\.[0-9]+)?$': re.compile('^-?[0-9]+(\\.[0-9]+)?\\Z'),
    '^[0-9a-f]{64}$': re.compile('^[0-9a-f]{64}\\Z')
}

NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['external_id', 'price_kind', 'source', 'profile', 'currency']) - data.keys()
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
        if "price_kind" in data_keys:
            data_keys.remove("price_kind")
            data__pricekind = data["price_kind"]
            if not isinstance(data__pricekind, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".price_kind must be string")
            if not (isinstance(data__pricekind, str) and data__pricekind == 'probability' or isinstance(data__pricekind, str) and data__pricekind == 'price'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".price_kind must be one of ['probability', 'price']")
        if "title" in data_keys:
            data_keys.remove("title")
            data__title = data["title"]
            if not isinstance(data__title, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".title must be string")
            if isinstance(data__title, str):
                data__title_len = len(data__title)
                if data__title_len > 2000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".title must be shorter than or equal to 2000 characters")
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
        if "resolution_rule" in data_keys:
            data_keys.remove("resolution_rule")
            data__resolutionrule = data["resolution_rule"]
            if not isinstance(data__resolutionrule, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".resolution_rule must be string")
            if isinstance(data__resolutionrule, str):
                data__resolutionrule_len = len(data__resolutionrule)
                if data__resolutionrule_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".resolution_rule must be shorter than or equal to 65536 characters")
        if "url" in data_keys:
            data_keys.remove("url")
            data__url = data["url"]
            if not isinstance(data__url, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".url must be string")
            if isinstance(data__url, str):
                data__url_len = len(data__url)
                if data__url_len > 2000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".url must be shorter than or equal to 2000 characters")
        if "yes_label" in data_keys:
            data_keys.remove("yes_label")
            data__yeslabel = data["yes_label"]
            if not isinstance(data__yeslabel, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".yes_label must be string")
            if isinstance(data__yeslabel, str):
                data__yeslabel_len = len(data__yeslabel)
                if data__yeslabel_len > 2000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".yes_label must be shorter than or equal to 2000 characters")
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
            if not isinstance(data__feerate, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".fee_rate must be string")
            if isinstance(data__feerate, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__feerate):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fee_rate must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "venue_id" in data_keys:
            data_keys.remove("venue_id")
            data__venueid = data["venue_id"]
            if not isinstance(data__venueid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".venue_id must be string")
            if isinstance(data__venueid, str):
                data__venueid_len = len(data__venueid)
                if data__venueid_len > 500:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".venue_id must be shorter than or equal to 500 characters")
        if "aliases" in data_keys:
            data_keys.remove("aliases")
            data__aliases = data["aliases"]
            if not isinstance(data__aliases, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".aliases must be array")
            data__aliases_is_list = isinstance(data__aliases, (list, tuple))
            if data__aliases_is_list:
                data__aliases_len = len(data__aliases)
                for data__aliases_x, data__aliases_item in enumerate(data__aliases):
                    if not isinstance(data__aliases_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".aliases[{data__aliases_x}]".format(**locals()) + " must be string")
                    if isinstance(data__aliases_item, str):
                        data__aliases_item_len = len(data__aliases_item)
                        if data__aliases_item_len > 500:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".aliases[{data__aliases_x}]".format(**locals()) + " must be shorter than or equal to 500 characters")
        if "provenance" in data_keys:
            data_keys.remove("provenance")
            data__provenance = data["provenance"]
            if not isinstance(data__provenance, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".provenance must be object")
            data__provenance_is_dict = isinstance(data__provenance, dict)
            if data__provenance_is_dict:
                data__provenance__missing_keys = set(['venue', 'endpoint', 'reply_sha256']) - data__provenance.keys()
                if data__provenance__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".provenance must contain ")
                data__provenance_keys = set(data__provenance.keys())
                if "venue" in data__provenance_keys:
                    data__provenance_keys.remove("venue")
                    data__provenance__venue = data__provenance["venue"]
                    if not isinstance(data__provenance__venue, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".provenance.venue must be string")
                if "endpoint" in data__provenance_keys:
                    data__provenance_keys.remove("endpoint")
                    data__provenance__endpoint = data__provenance["endpoint"]
                    if not isinstance(data__provenance__endpoint, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".provenance.endpoint must be string")
                if "reply_sha256" in data__provenance_keys:
                    data__provenance_keys.remove("reply_sha256")
                    data__provenance__replysha256 = data__provenance["reply_sha256"]
                    if not isinstance(data__provenance__replysha256, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".provenance.reply_sha256 must be string")
                    if isinstance(data__provenance__replysha256, str):
                        data__provenance__replysha256_len = len(data__provenance__replysha256)
                        if data__provenance__replysha256_len > 64:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".provenance.reply_sha256 must be shorter than or equal to 64 characters")
                        if not REGEX_PATTERNS['^[0-9a-f]{64}$'].search(data__provenance__replysha256):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".provenance.reply_sha256 must match pattern ^[0-9a-f]{64}$")
                if data__provenance_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".provenance must not contain "+str(data__provenance_keys)+" properties")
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
