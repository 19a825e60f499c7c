# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits snapshot.recorded."""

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
                if data__marketid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be shorter than or equal to 32 characters")
        if "captured_at" in data_keys:
            data_keys.remove("captured_at")
            data__capturedat = data["captured_at"]
            if not isinstance(data__capturedat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".captured_at must be string")
            if isinstance(data__capturedat, str):
                data__capturedat_len = len(data__capturedat)
                if data__capturedat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".captured_at must be shorter than or equal to 40 characters")
        if "price" in data_keys:
            data_keys.remove("price")
            data__price = data["price"]
            if not isinstance(data__price, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".price must be string")
            if isinstance(data__price, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__price):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".price must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "bid" in data_keys:
            data_keys.remove("bid")
            data__bid = data["bid"]
            if not isinstance(data__bid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bid must be string")
            if isinstance(data__bid, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__bid):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bid must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "ask" in data_keys:
            data_keys.remove("ask")
            data__ask = data["ask"]
            if not isinstance(data__ask, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".ask must be string")
            if isinstance(data__ask, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__ask):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".ask must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "book" in data_keys:
            data_keys.remove("book")
            data__book = data["book"]
            if not isinstance(data__book, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".book must be object")
            data__book_is_dict = isinstance(data__book, dict)
            if data__book_is_dict:
                data__book__missing_keys = set(['bids', 'asks']) - data__book.keys()
                if data__book__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".book must contain ")
                data__book_keys = set(data__book.keys())
                if "bids" in data__book_keys:
                    data__book_keys.remove("bids")
                    data__book__bids = data__book["bids"]
                    if not isinstance(data__book__bids, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".book.bids must be array")
                    data__book__bids_is_list = isinstance(data__book__bids, (list, tuple))
                    if data__book__bids_is_list:
                        data__book__bids_len = len(data__book__bids)
                        for data__book__bids_x, data__book__bids_item in enumerate(data__book__bids):
                            if not isinstance(data__book__bids_item, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".book.bids[{data__book__bids_x}]".format(**locals()) + " must be array")
                            data__book__bids_item_is_list = isinstance(data__book__bids_item, (list, tuple))
                            if data__book__bids_item_is_list:
                                data__book__bids_item_len = len(data__book__bids_item)
                                if data__book__bids_item_len < 2:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".book.bids[{data__book__bids_x}]".format(**locals()) + " must contain at least 2 items")
                                if data__book__bids_item_len > 2:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".book.bids[{data__book__bids_x}]".format(**locals()) + " must contain less than or equal to 2 items")
                                for data__book__bids_item_x, data__book__bids_item_item in enumerate(data__book__bids_item):
                                    if not isinstance(data__book__bids_item_item, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".book.bids[{data__book__bids_x}][{data__book__bids_item_x}]".format(**locals()) + " must be string")
                                    if isinstance(data__book__bids_item_item, str):
                                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__book__bids_item_item):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".book.bids[{data__book__bids_x}][{data__book__bids_item_x}]".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "asks" in data__book_keys:
                    data__book_keys.remove("asks")
                    data__book__asks = data__book["asks"]
                    if not isinstance(data__book__asks, (list, tuple)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".book.asks must be array")
                    data__book__asks_is_list = isinstance(data__book__asks, (list, tuple))
                    if data__book__asks_is_list:
                        data__book__asks_len = len(data__book__asks)
                        for data__book__asks_x, data__book__asks_item in enumerate(data__book__asks):
                            if not isinstance(data__book__asks_item, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".book.asks[{data__book__asks_x}]".format(**locals()) + " must be array")
                            data__book__asks_item_is_list = isinstance(data__book__asks_item, (list, tuple))
                            if data__book__asks_item_is_list:
                                data__book__asks_item_len = len(data__book__asks_item)
                                if data__book__asks_item_len < 2:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".book.asks[{data__book__asks_x}]".format(**locals()) + " must contain at least 2 items")
                                if data__book__asks_item_len > 2:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".book.asks[{data__book__asks_x}]".format(**locals()) + " must contain less than or equal to 2 items")
                                for data__book__asks_item_x, data__book__asks_item_item in enumerate(data__book__asks_item):
                                    if not isinstance(data__book__asks_item_item, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".book.asks[{data__book__asks_x}][{data__book__asks_item_x}]".format(**locals()) + " must be string")
                                    if isinstance(data__book__asks_item_item, str):
                                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__book__asks_item_item):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".book.asks[{data__book__asks_x}][{data__book__asks_item_x}]".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if data__book_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".book must not contain "+str(data__book_keys)+" properties")
        if "prices" in data_keys:
            data_keys.remove("prices")
            data__prices = data["prices"]
            if not isinstance(data__prices, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".prices must be object")
            data__prices_is_dict = isinstance(data__prices, dict)
            if data__prices_is_dict:
                data__prices_len = len(data__prices)
                if data__prices_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".prices must contain less than or equal to 1000 properties")
                data__prices_keys = set(data__prices.keys())
                for data__prices_key in data__prices_keys:
                    if data__prices_key not in []:
                        data__prices_value = data__prices.get(data__prices_key)
                        if not isinstance(data__prices_value, (int, float, Decimal)) or isinstance(data__prices_value, bool):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".prices.{data__prices_key}".format(**locals()) + " must be number")
                        if isinstance(data__prices_value, (int, float, Decimal)) and not isinstance(data__prices_value, bool):
                            if data__prices_value < 0:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".prices.{data__prices_key}".format(**locals()) + " must be bigger than or equal to 0")
                            if data__prices_value > 1:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".prices.{data__prices_key}".format(**locals()) + " must be smaller than or equal to 1")
        if "volume" in data_keys:
            data_keys.remove("volume")
            data__volume = data["volume"]
            if not isinstance(data__volume, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".volume must be string")
            if isinstance(data__volume, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__volume):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".volume must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "liquidity" in data_keys:
            data_keys.remove("liquidity")
            data__liquidity = data["liquidity"]
            if not isinstance(data__liquidity, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".liquidity must be string")
            if isinstance(data__liquidity, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__liquidity):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".liquidity must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "indicators" in data_keys:
            data_keys.remove("indicators")
            data__indicators = data["indicators"]
            if not isinstance(data__indicators, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".indicators must be object")
            data__indicators_is_dict = isinstance(data__indicators, dict)
            if data__indicators_is_dict:
                data__indicators_len = len(data__indicators)
                if data__indicators_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".indicators must contain less than or equal to 1000 properties")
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
