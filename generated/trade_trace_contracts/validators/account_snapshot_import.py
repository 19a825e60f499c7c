# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits account_snapshot.import."""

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
        if "account" in data_keys:
            data_keys.remove("account")
            data__account = data["account"]
            if not isinstance(data__account, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".account must be string")
            if isinstance(data__account, str):
                data__account_len = len(data__account)
                if data__account_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".account must be shorter than or equal to 200 characters")
        if "currency" in data_keys:
            data_keys.remove("currency")
            data__currency = data["currency"]
            if not isinstance(data__currency, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".currency must be string")
            if isinstance(data__currency, str):
                data__currency_len = len(data__currency)
                if data__currency_len > 16:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".currency must be shorter than or equal to 16 characters")
        if "captured_at" in data_keys:
            data_keys.remove("captured_at")
            data__capturedat = data["captured_at"]
            if not isinstance(data__capturedat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".captured_at must be string")
            if isinstance(data__capturedat, str):
                data__capturedat_len = len(data__capturedat)
                if data__capturedat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".captured_at must be shorter than or equal to 40 characters")
        if "balance" in data_keys:
            data_keys.remove("balance")
            data__balance = data["balance"]
            if not isinstance(data__balance, (int, float, Decimal)) or isinstance(data__balance, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".balance must be number")
            if isinstance(data__balance, (int, float, Decimal)) and not isinstance(data__balance, bool):
                if data__balance < -1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".balance must be bigger than or equal to -1000000000000000.0")
                if data__balance > 1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".balance must be smaller than or equal to 1000000000000000.0")
        if "transfers" in data_keys:
            data_keys.remove("transfers")
            data__transfers = data["transfers"]
            if not isinstance(data__transfers, (int, float, Decimal)) or isinstance(data__transfers, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".transfers must be number")
            if isinstance(data__transfers, (int, float, Decimal)) and not isinstance(data__transfers, bool):
                if data__transfers < -1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".transfers must be bigger than or equal to -1000000000000000.0")
                if data__transfers > 1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".transfers must be smaller than or equal to 1000000000000000.0")
        if "positions" in data_keys:
            data_keys.remove("positions")
            data__positions = data["positions"]
            if not isinstance(data__positions, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions must be array")
            data__positions_is_list = isinstance(data__positions, (list, tuple))
            if data__positions_is_list:
                data__positions_len = len(data__positions)
                if data__positions_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions must contain less than or equal to 1000 items")
                for data__positions_x, data__positions_item in enumerate(data__positions):
                    if not isinstance(data__positions_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}]".format(**locals()) + " must be object")
                    data__positions_item_is_dict = isinstance(data__positions_item, dict)
                    if data__positions_item_is_dict:
                        data__positions_item__missing_keys = set(['market_id', 'quantity']) - data__positions_item.keys()
                        if data__positions_item__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}]".format(**locals()) + " must contain ")
                        data__positions_item_keys = set(data__positions_item.keys())
                        if "market_id" in data__positions_item_keys:
                            data__positions_item_keys.remove("market_id")
                            data__positions_item__marketid = data__positions_item["market_id"]
                            if not isinstance(data__positions_item__marketid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].market_id".format(**locals()) + " must be string")
                            if isinstance(data__positions_item__marketid, str):
                                data__positions_item__marketid_len = len(data__positions_item__marketid)
                                if data__positions_item__marketid_len > 500:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].market_id".format(**locals()) + " must be shorter than or equal to 500 characters")
                        if "side" in data__positions_item_keys:
                            data__positions_item_keys.remove("side")
                            data__positions_item__side = data__positions_item["side"]
                            if not isinstance(data__positions_item__side, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].side".format(**locals()) + " must be string")
                            if not (isinstance(data__positions_item__side, str) and data__positions_item__side == 'yes' or isinstance(data__positions_item__side, str) and data__positions_item__side == 'no' or isinstance(data__positions_item__side, str) and data__positions_item__side == 'long' or isinstance(data__positions_item__side, str) and data__positions_item__side == 'short'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].side".format(**locals()) + " must be one of ['yes', 'no', 'long', 'short']")
                        if "quantity" in data__positions_item_keys:
                            data__positions_item_keys.remove("quantity")
                            data__positions_item__quantity = data__positions_item["quantity"]
                            if not isinstance(data__positions_item__quantity, (int, float, Decimal)) or isinstance(data__positions_item__quantity, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].quantity".format(**locals()) + " must be number")
                            if isinstance(data__positions_item__quantity, (int, float, Decimal)) and not isinstance(data__positions_item__quantity, bool):
                                if data__positions_item__quantity < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].quantity".format(**locals()) + " must be bigger than or equal to 0")
                                if data__positions_item__quantity > 1000000000000000.0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}].quantity".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
                        if data__positions_item_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".positions[{data__positions_x}]".format(**locals()) + " must not contain "+str(data__positions_item_keys)+" properties")
        if "replace" in data_keys:
            data_keys.remove("replace")
            data__replace = data["replace"]
            if not isinstance(data__replace, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".replace must be boolean")
        if "path" in data_keys:
            data_keys.remove("path")
            data__path = data["path"]
            if not isinstance(data__path, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be string")
            if isinstance(data__path, str):
                data__path_len = len(data__path)
                if data__path_len > 4096:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be shorter than or equal to 4096 characters")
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
