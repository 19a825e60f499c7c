# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits desk.step."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "bars" in data_keys:
            data_keys.remove("bars")
            data__bars = data["bars"]
            if not isinstance(data__bars, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars must be array")
            data__bars_is_list = isinstance(data__bars, (list, tuple))
            if data__bars_is_list:
                data__bars_len = len(data__bars)
                if data__bars_len < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars must contain at least 1 items")
                if data__bars_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars must contain less than or equal to 1000 items")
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
                            if not isinstance(data__bars_item__close, (int, float, Decimal)) or isinstance(data__bars_item__close, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].close".format(**locals()) + " must be number")
                            if isinstance(data__bars_item__close, (int, float, Decimal)) and not isinstance(data__bars_item__close, bool):
                                if data__bars_item__close < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].close".format(**locals()) + " must be bigger than or equal to 0")
                                if data__bars_item__close > 1000000000000000.0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].close".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
                        if "open" in data__bars_item_keys:
                            data__bars_item_keys.remove("open")
                            data__bars_item__open = data__bars_item["open"]
                            if not isinstance(data__bars_item__open, (int, float, Decimal)) or isinstance(data__bars_item__open, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].open".format(**locals()) + " must be number")
                            if isinstance(data__bars_item__open, (int, float, Decimal)) and not isinstance(data__bars_item__open, bool):
                                if data__bars_item__open < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].open".format(**locals()) + " must be bigger than or equal to 0")
                                if data__bars_item__open > 1000000000000000.0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].open".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
                        if "high" in data__bars_item_keys:
                            data__bars_item_keys.remove("high")
                            data__bars_item__high = data__bars_item["high"]
                            if not isinstance(data__bars_item__high, (int, float, Decimal)) or isinstance(data__bars_item__high, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].high".format(**locals()) + " must be number")
                            if isinstance(data__bars_item__high, (int, float, Decimal)) and not isinstance(data__bars_item__high, bool):
                                if data__bars_item__high < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].high".format(**locals()) + " must be bigger than or equal to 0")
                                if data__bars_item__high > 1000000000000000.0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].high".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
                        if "low" in data__bars_item_keys:
                            data__bars_item_keys.remove("low")
                            data__bars_item__low = data__bars_item["low"]
                            if not isinstance(data__bars_item__low, (int, float, Decimal)) or isinstance(data__bars_item__low, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].low".format(**locals()) + " must be number")
                            if isinstance(data__bars_item__low, (int, float, Decimal)) and not isinstance(data__bars_item__low, bool):
                                if data__bars_item__low < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].low".format(**locals()) + " must be bigger than or equal to 0")
                                if data__bars_item__low > 1000000000000000.0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].low".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
                        if "volume" in data__bars_item_keys:
                            data__bars_item_keys.remove("volume")
                            data__bars_item__volume = data__bars_item["volume"]
                            if not isinstance(data__bars_item__volume, (int, float, Decimal)) or isinstance(data__bars_item__volume, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].volume".format(**locals()) + " must be number")
                            if isinstance(data__bars_item__volume, (int, float, Decimal)) and not isinstance(data__bars_item__volume, bool):
                                if data__bars_item__volume < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].volume".format(**locals()) + " must be bigger than or equal to 0")
                                if data__bars_item__volume > 1000000000000000.0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].volume".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
                        if "bid" in data__bars_item_keys:
                            data__bars_item_keys.remove("bid")
                            data__bars_item__bid = data__bars_item["bid"]
                            if not isinstance(data__bars_item__bid, (int, float, Decimal)) or isinstance(data__bars_item__bid, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].bid".format(**locals()) + " must be number")
                            if isinstance(data__bars_item__bid, (int, float, Decimal)) and not isinstance(data__bars_item__bid, bool):
                                if data__bars_item__bid < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].bid".format(**locals()) + " must be bigger than or equal to 0")
                                if data__bars_item__bid > 1000000000000000.0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].bid".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
                        if "ask" in data__bars_item_keys:
                            data__bars_item_keys.remove("ask")
                            data__bars_item__ask = data__bars_item["ask"]
                            if not isinstance(data__bars_item__ask, (int, float, Decimal)) or isinstance(data__bars_item__ask, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].ask".format(**locals()) + " must be number")
                            if isinstance(data__bars_item__ask, (int, float, Decimal)) and not isinstance(data__bars_item__ask, bool):
                                if data__bars_item__ask < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].ask".format(**locals()) + " must be bigger than or equal to 0")
                                if data__bars_item__ask > 1000000000000000.0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].ask".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
                        if "book" in data__bars_item_keys:
                            data__bars_item_keys.remove("book")
                            data__bars_item__book = data__bars_item["book"]
                            if not isinstance(data__bars_item__book, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book".format(**locals()) + " must be object")
                            data__bars_item__book_is_dict = isinstance(data__bars_item__book, dict)
                            if data__bars_item__book_is_dict:
                                data__bars_item__book_keys = set(data__bars_item__book.keys())
                                if "bids" in data__bars_item__book_keys:
                                    data__bars_item__book_keys.remove("bids")
                                    data__bars_item__book__bids = data__bars_item__book["bids"]
                                    if not isinstance(data__bars_item__book__bids, (list, tuple)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.bids".format(**locals()) + " must be array")
                                    data__bars_item__book__bids_is_list = isinstance(data__bars_item__book__bids, (list, tuple))
                                    if data__bars_item__book__bids_is_list:
                                        data__bars_item__book__bids_len = len(data__bars_item__book__bids)
                                        if data__bars_item__book__bids_len > 50:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.bids".format(**locals()) + " must contain less than or equal to 50 items")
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
                                                    if not isinstance(data__bars_item__book__bids_item_item, (int, float, Decimal)) or isinstance(data__bars_item__book__bids_item_item, bool):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.bids[{data__bars_item__book__bids_x}][{data__bars_item__book__bids_item_x}]".format(**locals()) + " must be number")
                                                    if isinstance(data__bars_item__book__bids_item_item, (int, float, Decimal)) and not isinstance(data__bars_item__book__bids_item_item, bool):
                                                        if data__bars_item__book__bids_item_item < 0:
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.bids[{data__bars_item__book__bids_x}][{data__bars_item__book__bids_item_x}]".format(**locals()) + " must be bigger than or equal to 0")
                                                        if data__bars_item__book__bids_item_item > 1000000000000000.0:
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.bids[{data__bars_item__book__bids_x}][{data__bars_item__book__bids_item_x}]".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
                                if "asks" in data__bars_item__book_keys:
                                    data__bars_item__book_keys.remove("asks")
                                    data__bars_item__book__asks = data__bars_item__book["asks"]
                                    if not isinstance(data__bars_item__book__asks, (list, tuple)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.asks".format(**locals()) + " must be array")
                                    data__bars_item__book__asks_is_list = isinstance(data__bars_item__book__asks, (list, tuple))
                                    if data__bars_item__book__asks_is_list:
                                        data__bars_item__book__asks_len = len(data__bars_item__book__asks)
                                        if data__bars_item__book__asks_len > 50:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.asks".format(**locals()) + " must contain less than or equal to 50 items")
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
                                                    if not isinstance(data__bars_item__book__asks_item_item, (int, float, Decimal)) or isinstance(data__bars_item__book__asks_item_item, bool):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.asks[{data__bars_item__book__asks_x}][{data__bars_item__book__asks_item_x}]".format(**locals()) + " must be number")
                                                    if isinstance(data__bars_item__book__asks_item_item, (int, float, Decimal)) and not isinstance(data__bars_item__book__asks_item_item, bool):
                                                        if data__bars_item__book__asks_item_item < 0:
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.asks[{data__bars_item__book__asks_x}][{data__bars_item__book__asks_item_x}]".format(**locals()) + " must be bigger than or equal to 0")
                                                        if data__bars_item__book__asks_item_item > 1000000000000000.0:
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].book.asks[{data__bars_item__book__asks_x}][{data__bars_item__book__asks_item_x}]".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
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
                            data__bars_item__evidence_is_dict = isinstance(data__bars_item__evidence, dict)
                            if data__bars_item__evidence_is_dict:
                                data__bars_item__evidence_len = len(data__bars_item__evidence)
                                if data__bars_item__evidence_len > 1000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}].evidence".format(**locals()) + " must contain less than or equal to 1000 properties")
                        if data__bars_item_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars[{data__bars_x}]".format(**locals()) + " must not contain "+str(data__bars_item_keys)+" properties")
        if "path" in data_keys:
            data_keys.remove("path")
            data__path = data["path"]
            if not isinstance(data__path, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be string")
            if isinstance(data__path, str):
                data__path_len = len(data__path)
                if data__path_len > 4096:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be shorter than or equal to 4096 characters")
        if "bar_s" in data_keys:
            data_keys.remove("bar_s")
            data__bars = data["bar_s"]
            if not isinstance(data__bars, (int)) and not (isinstance(data__bars, float) and data__bars.is_integer()) or isinstance(data__bars, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bar_s must be integer")
            if isinstance(data__bars, (int, float, Decimal)) and not isinstance(data__bars, bool):
                if data__bars < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bar_s must be bigger than or equal to 1")
                if data__bars > 315360000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bar_s must be smaller than or equal to 315360000")
        if "settlement" in data_keys:
            data_keys.remove("settlement")
            data__settlement = data["settlement"]
            if not isinstance(data__settlement, (int, float, Decimal)) or isinstance(data__settlement, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".settlement must be number")
            if isinstance(data__settlement, (int, float, Decimal)) and not isinstance(data__settlement, bool):
                if data__settlement < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".settlement must be bigger than or equal to 0")
                if data__settlement > 1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".settlement must be smaller than or equal to 1000000000000000.0")
        if "concern_id" in data_keys:
            data_keys.remove("concern_id")
            data__concernid = data["concern_id"]
            if not isinstance(data__concernid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be string")
            if isinstance(data__concernid, str):
                data__concernid_len = len(data__concernid)
                if data__concernid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be shorter than or equal to 200 characters")
        if "account_id" in data_keys:
            data_keys.remove("account_id")
            data__accountid = data["account_id"]
            if not isinstance(data__accountid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".account_id must be string")
            if isinstance(data__accountid, str):
                data__accountid_len = len(data__accountid)
                if data__accountid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".account_id must be shorter than or equal to 200 characters")
        if "market_symbol" in data_keys:
            data_keys.remove("market_symbol")
            data__marketsymbol = data["market_symbol"]
            if not isinstance(data__marketsymbol, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_symbol must be string")
            if isinstance(data__marketsymbol, str):
                data__marketsymbol_len = len(data__marketsymbol)
                if data__marketsymbol_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_symbol must be shorter than or equal to 200 characters")
        if "columns" in data_keys:
            data_keys.remove("columns")
            data__columns = data["columns"]
            if not isinstance(data__columns, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns must be object")
            data__columns_is_dict = isinstance(data__columns, dict)
            if data__columns_is_dict:
                data__columns_len = len(data__columns)
                if data__columns_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns must contain less than or equal to 100 properties")
                data__columns_keys = set(data__columns.keys())
                for data__columns_key in data__columns_keys:
                    if data__columns_key not in []:
                        data__columns_value = data__columns.get(data__columns_key)
                        if not isinstance(data__columns_value, (str, int, list, tuple, dict)) and not (isinstance(data__columns_value, float) and data__columns_value.is_integer()) or isinstance(data__columns_value, bool):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}".format(**locals()) + " must be string or integer or array or object")
                        if isinstance(data__columns_value, str):
                            data__columns_value_len = len(data__columns_value)
                            if data__columns_value_len > 200:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}".format(**locals()) + " must be shorter than or equal to 200 characters")
                        if isinstance(data__columns_value, (int, float, Decimal)) and not isinstance(data__columns_value, bool):
                            if data__columns_value < 1:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}".format(**locals()) + " must be bigger than or equal to 1")
                            if data__columns_value > 100000:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}".format(**locals()) + " must be smaller than or equal to 100000")
                        data__columns_value_is_list = isinstance(data__columns_value, (list, tuple))
                        if data__columns_value_is_list:
                            data__columns_value_len = len(data__columns_value)
                            if data__columns_value_len > 200:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}".format(**locals()) + " must contain less than or equal to 200 items")
                            for data__columns_value_x, data__columns_value_item in enumerate(data__columns_value):
                                if not isinstance(data__columns_value_item, (str, int)) and not (isinstance(data__columns_value_item, float) and data__columns_value_item.is_integer()) or isinstance(data__columns_value_item, bool):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}[{data__columns_value_x}]".format(**locals()) + " must be string or integer")
                                if isinstance(data__columns_value_item, str):
                                    data__columns_value_item_len = len(data__columns_value_item)
                                    if data__columns_value_item_len > 200:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}[{data__columns_value_x}]".format(**locals()) + " must be shorter than or equal to 200 characters")
                                if isinstance(data__columns_value_item, (int, float, Decimal)) and not isinstance(data__columns_value_item, bool):
                                    if data__columns_value_item < 1:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}[{data__columns_value_x}]".format(**locals()) + " must be bigger than or equal to 1")
                                    if data__columns_value_item > 100000:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}[{data__columns_value_x}]".format(**locals()) + " must be smaller than or equal to 100000")
                        data__columns_value_is_dict = isinstance(data__columns_value, dict)
                        if data__columns_value_is_dict:
                            data__columns_value_len = len(data__columns_value)
                            if data__columns_value_len > 200:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}".format(**locals()) + " must contain less than or equal to 200 properties")
                            data__columns_value_keys = set(data__columns_value.keys())
                            for data__columns_value_key in data__columns_value_keys:
                                if data__columns_value_key not in []:
                                    data__columns_value_value = data__columns_value.get(data__columns_value_key)
                                    if not isinstance(data__columns_value_value, (str, int)) and not (isinstance(data__columns_value_value, float) and data__columns_value_value.is_integer()) or isinstance(data__columns_value_value, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}.{data__columns_value_key}".format(**locals()) + " must be string or integer")
                                    if isinstance(data__columns_value_value, str):
                                        data__columns_value_value_len = len(data__columns_value_value)
                                        if data__columns_value_value_len > 200:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}.{data__columns_value_key}".format(**locals()) + " must be shorter than or equal to 200 characters")
                                    if isinstance(data__columns_value_value, (int, float, Decimal)) and not isinstance(data__columns_value_value, bool):
                                        if data__columns_value_value < 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}.{data__columns_value_key}".format(**locals()) + " must be bigger than or equal to 1")
                                        if data__columns_value_value > 100000:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".columns.{data__columns_key}.{data__columns_value_key}".format(**locals()) + " must be smaller than or equal to 100000")
        if "values" in data_keys:
            data_keys.remove("values")
            data__values = data["values"]
            if not isinstance(data__values, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".values must be object")
            data__values_is_dict = isinstance(data__values, dict)
            if data__values_is_dict:
                data__values_len = len(data__values)
                if data__values_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".values must contain less than or equal to 100 properties")
                data__values_keys = set(data__values.keys())
                for data__values_key in data__values_keys:
                    if data__values_key not in []:
                        data__values_value = data__values.get(data__values_key)
                        if not isinstance(data__values_value, (dict)):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".values.{data__values_key}".format(**locals()) + " must be object")
                        data__values_value_is_dict = isinstance(data__values_value, dict)
                        if data__values_value_is_dict:
                            data__values_value_len = len(data__values_value)
                            if data__values_value_len > 1000:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".values.{data__values_key}".format(**locals()) + " must contain less than or equal to 1000 properties")
                            data__values_value_keys = set(data__values_value.keys())
                            for data__values_value_key in data__values_value_keys:
                                if data__values_value_key not in []:
                                    data__values_value_value = data__values_value.get(data__values_value_key)
                                    if not isinstance(data__values_value_value, (str, int, float, Decimal, bool)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".values.{data__values_key}.{data__values_value_key}".format(**locals()) + " must be string or number or boolean")
                                    if isinstance(data__values_value_value, str):
                                        data__values_value_value_len = len(data__values_value_value)
                                        if data__values_value_value_len > 2000:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".values.{data__values_key}.{data__values_value_key}".format(**locals()) + " must be shorter than or equal to 2000 characters")
        if "where" in data_keys:
            data_keys.remove("where")
            data__where = data["where"]
            if not isinstance(data__where, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".where must be object")
            data__where_is_dict = isinstance(data__where, dict)
            if data__where_is_dict:
                data__where_len = len(data__where)
                if data__where_len > 20:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".where must contain less than or equal to 20 properties")
                data__where_keys = set(data__where.keys())
                for data__where_key in data__where_keys:
                    if data__where_key not in []:
                        data__where_value = data__where.get(data__where_key)
                        if not isinstance(data__where_value, (list, tuple)):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".where.{data__where_key}".format(**locals()) + " must be array")
                        data__where_value_is_list = isinstance(data__where_value, (list, tuple))
                        if data__where_value_is_list:
                            data__where_value_len = len(data__where_value)
                            if data__where_value_len > 1000:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".where.{data__where_key}".format(**locals()) + " must contain less than or equal to 1000 items")
                            for data__where_value_x, data__where_value_item in enumerate(data__where_value):
                                if not isinstance(data__where_value_item, (str, int, float, Decimal, bool, NoneType)):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".where.{data__where_key}[{data__where_value_x}]".format(**locals()) + " must be string or number or boolean or null")
                                if isinstance(data__where_value_item, str):
                                    data__where_value_item_len = len(data__where_value_item)
                                    if data__where_value_item_len > 2000:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".where.{data__where_key}[{data__where_value_x}]".format(**locals()) + " must be shorter than or equal to 2000 characters")
        if "units" in data_keys:
            data_keys.remove("units")
            data__units = data["units"]
            if not isinstance(data__units, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".units must be object")
            data__units_is_dict = isinstance(data__units, dict)
            if data__units_is_dict:
                data__units_len = len(data__units)
                if data__units_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".units must contain less than or equal to 100 properties")
                data__units_keys = set(data__units.keys())
                for data__units_key in data__units_keys:
                    if data__units_key not in []:
                        data__units_value = data__units.get(data__units_key)
                        if not isinstance(data__units_value, (str)):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".units.{data__units_key}".format(**locals()) + " must be string")
                        if not (isinstance(data__units_value, str) and data__units_value == 'cents' or isinstance(data__units_value, str) and data__units_value == 'percent' or isinstance(data__units_value, str) and data__units_value == 'dollars' or isinstance(data__units_value, str) and data__units_value == 'fraction' or isinstance(data__units_value, str) and data__units_value == 'negative'):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".units.{data__units_key}".format(**locals()) + " must be one of ['cents', 'percent', 'dollars', 'fraction', 'negative']")
        if "timezone" in data_keys:
            data_keys.remove("timezone")
            data__timezone = data["timezone"]
            if not isinstance(data__timezone, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".timezone must be string")
            if isinstance(data__timezone, str):
                data__timezone_len = len(data__timezone)
                if data__timezone_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".timezone must be shorter than or equal to 100 characters")
        if "join" in data_keys:
            data_keys.remove("join")
            data__join = data["join"]
            if not isinstance(data__join, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".join must be object")
            data__join_is_dict = isinstance(data__join, dict)
            if data__join_is_dict:
                data__join__missing_keys = set(['path', 'on']) - data__join.keys()
                if data__join__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".join must contain ")
                data__join_keys = set(data__join.keys())
                if "path" in data__join_keys:
                    data__join_keys.remove("path")
                    data__join__path = data__join["path"]
                    if not isinstance(data__join__path, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.path must be string")
                    if isinstance(data__join__path, str):
                        data__join__path_len = len(data__join__path)
                        if data__join__path_len > 4096:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.path must be shorter than or equal to 4096 characters")
                if "on" in data__join_keys:
                    data__join_keys.remove("on")
                    data__join__on = data__join["on"]
                    if not isinstance(data__join__on, (list, tuple, str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.on must be array or string")
                    if isinstance(data__join__on, str):
                        data__join__on_len = len(data__join__on)
                        if data__join__on_len > 400:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.on must be shorter than or equal to 400 characters")
                    data__join__on_is_list = isinstance(data__join__on, (list, tuple))
                    if data__join__on_is_list:
                        data__join__on_len = len(data__join__on)
                        if data__join__on_len < 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.on must contain at least 1 items")
                        if data__join__on_len > 20:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.on must contain less than or equal to 20 items")
                        for data__join__on_x, data__join__on_item in enumerate(data__join__on):
                            if not isinstance(data__join__on_item, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.on[{data__join__on_x}]".format(**locals()) + " must be string")
                            if isinstance(data__join__on_item, str):
                                data__join__on_item_len = len(data__join__on_item)
                                if data__join__on_item_len > 400:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".join.on[{data__join__on_x}]".format(**locals()) + " must be shorter than or equal to 400 characters")
                if data__join_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".join must not contain "+str(data__join_keys)+" properties")
        if "defaults" in data_keys:
            data_keys.remove("defaults")
            data__defaults = data["defaults"]
            if not isinstance(data__defaults, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".defaults must be object")
            data__defaults_is_dict = isinstance(data__defaults, dict)
            if data__defaults_is_dict:
                data__defaults_len = len(data__defaults)
                if data__defaults_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".defaults must contain less than or equal to 100 properties")
                data__defaults_keys = set(data__defaults.keys())
                for data__defaults_key in data__defaults_keys:
                    if data__defaults_key not in []:
                        data__defaults_value = data__defaults.get(data__defaults_key)
                        if not isinstance(data__defaults_value, (str)):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".defaults.{data__defaults_key}".format(**locals()) + " must be string")
                        if isinstance(data__defaults_value, str):
                            data__defaults_value_len = len(data__defaults_value)
                            if data__defaults_value_len > 2000:
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".defaults.{data__defaults_key}".format(**locals()) + " must be shorter than or equal to 2000 characters")
        if "encoding" in data_keys:
            data_keys.remove("encoding")
            data__encoding = data["encoding"]
            if not isinstance(data__encoding, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".encoding must be string")
            if isinstance(data__encoding, str):
                data__encoding_len = len(data__encoding)
                if data__encoding_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".encoding must be shorter than or equal to 40 characters")
        if "decimal" in data_keys:
            data_keys.remove("decimal")
            data__decimal = data["decimal"]
            if not isinstance(data__decimal, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decimal must be string")
            if not (isinstance(data__decimal, str) and data__decimal == 'point' or isinstance(data__decimal, str) and data__decimal == 'comma'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decimal must be one of ['point', 'comma']")
        if "date_order" in data_keys:
            data_keys.remove("date_order")
            data__dateorder = data["date_order"]
            if not isinstance(data__dateorder, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".date_order must be string")
            if not (isinstance(data__dateorder, str) and data__dateorder == 'dmy' or isinstance(data__dateorder, str) and data__dateorder == 'mdy' or isinstance(data__dateorder, str) and data__dateorder == 'ymd'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".date_order must be one of ['dmy', 'mdy', 'ymd']")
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
