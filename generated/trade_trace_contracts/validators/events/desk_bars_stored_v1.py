# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits desk.bars_stored."""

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
        data__missing_keys = set(['concern_id', 'bars']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "concern_id" in data_keys:
            data_keys.remove("concern_id")
            data__concernid = data["concern_id"]
            if not isinstance(data__concernid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be string")
            if isinstance(data__concernid, str):
                data__concernid_len = len(data__concernid)
                if data__concernid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be shorter than or equal to 32 characters")
        if "bars" in data_keys:
            data_keys.remove("bars")
            data__bars = data["bars"]
            if not isinstance(data__bars, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars must be array")
            data__bars_is_list = isinstance(data__bars, (list, tuple))
            if data__bars_is_list:
                data__bars_len = len(data__bars)
                for data__bars_x, data__bars_item in enumerate(data__bars):
                    if not isinstance(data__bars_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}]".format(**locals()) + " must be object")
                    data__bars_item_is_dict = isinstance(data__bars_item, dict)
                    if data__bars_item_is_dict:
                        data__bars_item__missing_keys = set(['ts', 'close']) - data__bars_item.keys()
                        if data__bars_item__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}]".format(**locals()) + " must contain ")
                        data__bars_item_keys = set(data__bars_item.keys())
                        if "ts" in data__bars_item_keys:
                            data__bars_item_keys.remove("ts")
                            data__bars_item__ts = data__bars_item["ts"]
                            if not isinstance(data__bars_item__ts, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].ts".format(**locals()) + " must be string")
                            if isinstance(data__bars_item__ts, str):
                                data__bars_item__ts_len = len(data__bars_item__ts)
                                if data__bars_item__ts_len > 40:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].ts".format(**locals()) + " must be shorter than or equal to 40 characters")
                        if "close" in data__bars_item_keys:
                            data__bars_item_keys.remove("close")
                            data__bars_item__close = data__bars_item["close"]
                            if not isinstance(data__bars_item__close, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].close".format(**locals()) + " must be string")
                            if isinstance(data__bars_item__close, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__bars_item__close):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].close".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "open" in data__bars_item_keys:
                            data__bars_item_keys.remove("open")
                            data__bars_item__open = data__bars_item["open"]
                            if not isinstance(data__bars_item__open, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].open".format(**locals()) + " must be string")
                            if isinstance(data__bars_item__open, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__bars_item__open):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].open".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "high" in data__bars_item_keys:
                            data__bars_item_keys.remove("high")
                            data__bars_item__high = data__bars_item["high"]
                            if not isinstance(data__bars_item__high, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].high".format(**locals()) + " must be string")
                            if isinstance(data__bars_item__high, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__bars_item__high):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].high".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "low" in data__bars_item_keys:
                            data__bars_item_keys.remove("low")
                            data__bars_item__low = data__bars_item["low"]
                            if not isinstance(data__bars_item__low, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].low".format(**locals()) + " must be string")
                            if isinstance(data__bars_item__low, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__bars_item__low):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].low".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "volume" in data__bars_item_keys:
                            data__bars_item_keys.remove("volume")
                            data__bars_item__volume = data__bars_item["volume"]
                            if not isinstance(data__bars_item__volume, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].volume".format(**locals()) + " must be string")
                            if isinstance(data__bars_item__volume, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__bars_item__volume):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].volume".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "bid" in data__bars_item_keys:
                            data__bars_item_keys.remove("bid")
                            data__bars_item__bid = data__bars_item["bid"]
                            if not isinstance(data__bars_item__bid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].bid".format(**locals()) + " must be string")
                            if isinstance(data__bars_item__bid, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__bars_item__bid):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].bid".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "ask" in data__bars_item_keys:
                            data__bars_item_keys.remove("ask")
                            data__bars_item__ask = data__bars_item["ask"]
                            if not isinstance(data__bars_item__ask, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].ask".format(**locals()) + " must be string")
                            if isinstance(data__bars_item__ask, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__bars_item__ask):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].ask".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "book" in data__bars_item_keys:
                            data__bars_item_keys.remove("book")
                            data__bars_item__book = data__bars_item["book"]
                            if not isinstance(data__bars_item__book, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book".format(**locals()) + " must be object")
                            data__bars_item__book_is_dict = isinstance(data__bars_item__book, dict)
                            if data__bars_item__book_is_dict:
                                data__bars_item__book__missing_keys = set(['bids', 'asks']) - data__bars_item__book.keys()
                                if data__bars_item__book__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book".format(**locals()) + " must contain ")
                                data__bars_item__book_keys = set(data__bars_item__book.keys())
                                if "bids" in data__bars_item__book_keys:
                                    data__bars_item__book_keys.remove("bids")
                                    data__bars_item__book__bids = data__bars_item__book["bids"]
                                    if not isinstance(data__bars_item__book__bids, (list, tuple)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.bids".format(**locals()) + " must be array")
                                    data__bars_item__book__bids_is_list = isinstance(data__bars_item__book__bids, (list, tuple))
                                    if data__bars_item__book__bids_is_list:
                                        data__bars_item__book__bids_len = len(data__bars_item__book__bids)
                                        for data__bars_item__book__bids_x, data__bars_item__book__bids_item in enumerate(data__bars_item__book__bids):
                                            if not isinstance(data__bars_item__book__bids_item, (list, tuple)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.bids[{data__bars_item__book__bids_x}]".format(**locals()) + " must be array")
                                            data__bars_item__book__bids_item_is_list = isinstance(data__bars_item__book__bids_item, (list, tuple))
                                            if data__bars_item__book__bids_item_is_list:
                                                data__bars_item__book__bids_item_len = len(data__bars_item__book__bids_item)
                                                if data__bars_item__book__bids_item_len < 2:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.bids[{data__bars_item__book__bids_x}]".format(**locals()) + " must contain at least 2 items")
                                                if data__bars_item__book__bids_item_len > 2:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.bids[{data__bars_item__book__bids_x}]".format(**locals()) + " must contain less than or equal to 2 items")
                                                for data__bars_item__book__bids_item_x, data__bars_item__book__bids_item_item in enumerate(data__bars_item__book__bids_item):
                                                    if not isinstance(data__bars_item__book__bids_item_item, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.bids[{data__bars_item__book__bids_x}][{data__bars_item__book__bids_item_x}]".format(**locals()) + " must be string")
                                                    if isinstance(data__bars_item__book__bids_item_item, str):
                                                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__bars_item__book__bids_item_item):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.bids[{data__bars_item__book__bids_x}][{data__bars_item__book__bids_item_x}]".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                if "asks" in data__bars_item__book_keys:
                                    data__bars_item__book_keys.remove("asks")
                                    data__bars_item__book__asks = data__bars_item__book["asks"]
                                    if not isinstance(data__bars_item__book__asks, (list, tuple)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.asks".format(**locals()) + " must be array")
                                    data__bars_item__book__asks_is_list = isinstance(data__bars_item__book__asks, (list, tuple))
                                    if data__bars_item__book__asks_is_list:
                                        data__bars_item__book__asks_len = len(data__bars_item__book__asks)
                                        for data__bars_item__book__asks_x, data__bars_item__book__asks_item in enumerate(data__bars_item__book__asks):
                                            if not isinstance(data__bars_item__book__asks_item, (list, tuple)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.asks[{data__bars_item__book__asks_x}]".format(**locals()) + " must be array")
                                            data__bars_item__book__asks_item_is_list = isinstance(data__bars_item__book__asks_item, (list, tuple))
                                            if data__bars_item__book__asks_item_is_list:
                                                data__bars_item__book__asks_item_len = len(data__bars_item__book__asks_item)
                                                if data__bars_item__book__asks_item_len < 2:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.asks[{data__bars_item__book__asks_x}]".format(**locals()) + " must contain at least 2 items")
                                                if data__bars_item__book__asks_item_len > 2:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.asks[{data__bars_item__book__asks_x}]".format(**locals()) + " must contain less than or equal to 2 items")
                                                for data__bars_item__book__asks_item_x, data__bars_item__book__asks_item_item in enumerate(data__bars_item__book__asks_item):
                                                    if not isinstance(data__bars_item__book__asks_item_item, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.asks[{data__bars_item__book__asks_x}][{data__bars_item__book__asks_item_x}]".format(**locals()) + " must be string")
                                                    if isinstance(data__bars_item__book__asks_item_item, str):
                                                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__bars_item__book__asks_item_item):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.asks[{data__bars_item__book__asks_x}][{data__bars_item__book__asks_item_x}]".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                if data__bars_item__book_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book".format(**locals()) + " must not contain "+str(data__bars_item__book_keys)+" properties")
                        if "event_at" in data__bars_item_keys:
                            data__bars_item_keys.remove("event_at")
                            data__bars_item__eventat = data__bars_item["event_at"]
                            if not isinstance(data__bars_item__eventat, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].event_at".format(**locals()) + " must be string")
                            if isinstance(data__bars_item__eventat, str):
                                data__bars_item__eventat_len = len(data__bars_item__eventat)
                                if data__bars_item__eventat_len > 40:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].event_at".format(**locals()) + " must be shorter than or equal to 40 characters")
                        if "evidence" in data__bars_item_keys:
                            data__bars_item_keys.remove("evidence")
                            data__bars_item__evidence = data__bars_item["evidence"]
                            if not isinstance(data__bars_item__evidence, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].evidence".format(**locals()) + " must be object")
                        if data__bars_item_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}]".format(**locals()) + " must not contain "+str(data__bars_item_keys)+" properties")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
