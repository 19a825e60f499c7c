# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits risk_policy.added."""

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
        data__missing_keys = set(['currency', 'version', 'limits', 'hard', 'check_valid_seconds', 'loosened']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "currency" in data_keys:
            data_keys.remove("currency")
            data__currency = data["currency"]
            if not isinstance(data__currency, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".currency must be string")
            if isinstance(data__currency, str):
                data__currency_len = len(data__currency)
                if data__currency_len > 16:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".currency must be shorter than or equal to 16 characters")
        if "version" in data_keys:
            data_keys.remove("version")
            data__version = data["version"]
            if not isinstance(data__version, (int)) and not (isinstance(data__version, float) and data__version.is_integer()) or isinstance(data__version, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".version must be integer")
        if "limits" in data_keys:
            data_keys.remove("limits")
            data__limits = data["limits"]
            if not isinstance(data__limits, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits must be object")
            data__limits_is_dict = isinstance(data__limits, dict)
            if data__limits_is_dict:
                data__limits_keys = set(data__limits.keys())
                if "order_size" in data__limits_keys:
                    data__limits_keys.remove("order_size")
                    data__limits__ordersize = data__limits["order_size"]
                    if not isinstance(data__limits__ordersize, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.order_size must be string")
                    if isinstance(data__limits__ordersize, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__limits__ordersize):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.order_size must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "market_exposure" in data__limits_keys:
                    data__limits_keys.remove("market_exposure")
                    data__limits__marketexposure = data__limits["market_exposure"]
                    if not isinstance(data__limits__marketexposure, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.market_exposure must be string")
                    if isinstance(data__limits__marketexposure, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__limits__marketexposure):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.market_exposure must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "event_exposure" in data__limits_keys:
                    data__limits_keys.remove("event_exposure")
                    data__limits__eventexposure = data__limits["event_exposure"]
                    if not isinstance(data__limits__eventexposure, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.event_exposure must be string")
                    if isinstance(data__limits__eventexposure, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__limits__eventexposure):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.event_exposure must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "total_exposure" in data__limits_keys:
                    data__limits_keys.remove("total_exposure")
                    data__limits__totalexposure = data__limits["total_exposure"]
                    if not isinstance(data__limits__totalexposure, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.total_exposure must be string")
                    if isinstance(data__limits__totalexposure, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__limits__totalexposure):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.total_exposure must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "daily_loss" in data__limits_keys:
                    data__limits_keys.remove("daily_loss")
                    data__limits__dailyloss = data__limits["daily_loss"]
                    if not isinstance(data__limits__dailyloss, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.daily_loss must be string")
                    if isinstance(data__limits__dailyloss, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__limits__dailyloss):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.daily_loss must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "spread" in data__limits_keys:
                    data__limits_keys.remove("spread")
                    data__limits__spread = data__limits["spread"]
                    if not isinstance(data__limits__spread, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.spread must be string")
                    if isinstance(data__limits__spread, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__limits__spread):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.spread must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "price_age_seconds" in data__limits_keys:
                    data__limits_keys.remove("price_age_seconds")
                    data__limits__priceageseconds = data__limits["price_age_seconds"]
                    if not isinstance(data__limits__priceageseconds, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.price_age_seconds must be string")
                    if isinstance(data__limits__priceageseconds, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__limits__priceageseconds):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits.price_age_seconds must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if data__limits_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".limits must not contain "+str(data__limits_keys)+" properties")
        if "hard" in data_keys:
            data_keys.remove("hard")
            data__hard = data["hard"]
            if not isinstance(data__hard, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".hard must be array")
            data__hard_is_list = isinstance(data__hard, (list, tuple))
            if data__hard_is_list:
                data__hard_len = len(data__hard)
                for data__hard_x, data__hard_item in enumerate(data__hard):
                    if not isinstance(data__hard_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".hard[{data__hard_x}]".format(**locals()) + " must be string")
                    if not (isinstance(data__hard_item, str) and data__hard_item == 'order_size' or isinstance(data__hard_item, str) and data__hard_item == 'market_exposure' or isinstance(data__hard_item, str) and data__hard_item == 'event_exposure' or isinstance(data__hard_item, str) and data__hard_item == 'total_exposure' or isinstance(data__hard_item, str) and data__hard_item == 'daily_loss' or isinstance(data__hard_item, str) and data__hard_item == 'spread' or isinstance(data__hard_item, str) and data__hard_item == 'price_age_seconds'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".hard[{data__hard_x}]".format(**locals()) + " must be one of ['order_size', 'market_exposure', 'event_exposure', 'total_exposure', 'daily_loss', 'spread', 'price_age_seconds']")
        if "check_valid_seconds" in data_keys:
            data_keys.remove("check_valid_seconds")
            data__checkvalidseconds = data["check_valid_seconds"]
            if not isinstance(data__checkvalidseconds, (int)) and not (isinstance(data__checkvalidseconds, float) and data__checkvalidseconds.is_integer()) or isinstance(data__checkvalidseconds, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".check_valid_seconds must be integer")
        if "loosened" in data_keys:
            data_keys.remove("loosened")
            data__loosened = data["loosened"]
            if not isinstance(data__loosened, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".loosened must be array")
            data__loosened_is_list = isinstance(data__loosened, (list, tuple))
            if data__loosened_is_list:
                data__loosened_len = len(data__loosened)
                for data__loosened_x, data__loosened_item in enumerate(data__loosened):
                    if not isinstance(data__loosened_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".loosened[{data__loosened_x}]".format(**locals()) + " must be string")
                    if not (isinstance(data__loosened_item, str) and data__loosened_item == 'order_size' or isinstance(data__loosened_item, str) and data__loosened_item == 'market_exposure' or isinstance(data__loosened_item, str) and data__loosened_item == 'event_exposure' or isinstance(data__loosened_item, str) and data__loosened_item == 'total_exposure' or isinstance(data__loosened_item, str) and data__loosened_item == 'daily_loss' or isinstance(data__loosened_item, str) and data__loosened_item == 'spread' or isinstance(data__loosened_item, str) and data__loosened_item == 'price_age_seconds'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".loosened[{data__loosened_x}]".format(**locals()) + " must be one of ['order_size', 'market_exposure', 'event_exposure', 'total_exposure', 'daily_loss', 'spread', 'price_age_seconds']")
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string")
            if isinstance(data__reason, str):
                data__reason_len = len(data__reason)
                if data__reason_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be shorter than or equal to 65536 characters")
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
