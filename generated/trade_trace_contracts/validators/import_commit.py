# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits import.commit."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['path']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "path" in data_keys:
            data_keys.remove("path")
            data__path = data["path"]
            if not isinstance(data__path, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be string")
            if isinstance(data__path, str):
                data__path_len = len(data__path)
                if data__path_len > 4096:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".path must be shorter than or equal to 4096 characters")
        if "format" in data_keys:
            data_keys.remove("format")
            data__format = data["format"]
            if not isinstance(data__format, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".format must be string")
            if not (isinstance(data__format, str) and data__format == 'events' or isinstance(data__format, str) and data__format == 'forecasts' or isinstance(data__format, str) and data__format == 'decisions' or isinstance(data__format, str) and data__format == 'snapshots' or isinstance(data__format, str) and data__format == 'fatebook' or isinstance(data__format, str) and data__format == 'metaculus' or isinstance(data__format, str) and data__format == 'forecasting_tools' or isinstance(data__format, str) and data__format == 'polymarket' or isinstance(data__format, str) and data__format == 'kalshi'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".format must be one of ['events', 'forecasts', 'decisions', 'snapshots', 'fatebook', 'metaculus', 'forecasting_tools', 'polymarket', 'kalshi']")
        if "forecaster" in data_keys:
            data_keys.remove("forecaster")
            data__forecaster = data["forecaster"]
            if not isinstance(data__forecaster, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".forecaster must be string")
            if isinstance(data__forecaster, str):
                data__forecaster_len = len(data__forecaster)
                if data__forecaster_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".forecaster must be shorter than or equal to 200 characters")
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
        if "as_choice" in data_keys:
            data_keys.remove("as_choice")
            data__aschoice = data["as_choice"]
            if not isinstance(data__aschoice, (bool)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".as_choice must be boolean")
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
                if data__members_len < 1:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".members must contain at least 1 items")
                if data__members_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".members must contain less than or equal to 100 items")
                for data__members_x, data__members_item in enumerate(data__members):
                    if not isinstance(data__members_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".members[{data__members_x}]".format(**locals()) + " must be string")
                    if isinstance(data__members_item, str):
                        data__members_item_len = len(data__members_item)
                        if data__members_item_len > 400:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".members[{data__members_x}]".format(**locals()) + " must be shorter than or equal to 400 characters")
        if "combine" in data_keys:
            data_keys.remove("combine")
            data__combine = data["combine"]
            if not isinstance(data__combine, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".combine must be string")
            if not (isinstance(data__combine, str) and data__combine == 'median' or isinstance(data__combine, str) and data__combine == 'mean'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".combine must be one of ['median', 'mean']")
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
