# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits desk.sampled."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['concern_id', 'samples']) - data.keys()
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
        if "samples" in data_keys:
            data_keys.remove("samples")
            data__samples = data["samples"]
            if not isinstance(data__samples, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples must be array")
            data__samples_is_list = isinstance(data__samples, (list, tuple))
            if data__samples_is_list:
                data__samples_len = len(data__samples)
                for data__samples_x, data__samples_item in enumerate(data__samples):
                    if not isinstance(data__samples_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}]".format(**locals()) + " must be object")
                    data__samples_item_is_dict = isinstance(data__samples_item, dict)
                    if data__samples_item_is_dict:
                        data__samples_item__missing_keys = set(['at', 'sample']) - data__samples_item.keys()
                        if data__samples_item__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}]".format(**locals()) + " must contain ")
                        data__samples_item_keys = set(data__samples_item.keys())
                        if "at" in data__samples_item_keys:
                            data__samples_item_keys.remove("at")
                            data__samples_item__at = data__samples_item["at"]
                            if not isinstance(data__samples_item__at, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].at".format(**locals()) + " must be string")
                            if isinstance(data__samples_item__at, str):
                                data__samples_item__at_len = len(data__samples_item__at)
                                if data__samples_item__at_len > 40:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].at".format(**locals()) + " must be shorter than or equal to 40 characters")
                        if "sample" in data__samples_item_keys:
                            data__samples_item_keys.remove("sample")
                            data__samples_item__sample = data__samples_item["sample"]
                            if not isinstance(data__samples_item__sample, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample".format(**locals()) + " must be object")
                            data__samples_item__sample_is_dict = isinstance(data__samples_item__sample, dict)
                            if data__samples_item__sample_is_dict:
                                data__samples_item__sample_keys = set(data__samples_item__sample.keys())
                                if "requested_qty" in data__samples_item__sample_keys:
                                    data__samples_item__sample_keys.remove("requested_qty")
                                    data__samples_item__sample__requestedqty = data__samples_item__sample["requested_qty"]
                                    if not isinstance(data__samples_item__sample__requestedqty, (int, float, Decimal)) or isinstance(data__samples_item__sample__requestedqty, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.requested_qty".format(**locals()) + " must be number")
                                    if isinstance(data__samples_item__sample__requestedqty, (int, float, Decimal)) and not isinstance(data__samples_item__sample__requestedqty, bool):
                                        if data__samples_item__sample__requestedqty > 1000000000000000.0:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.requested_qty".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
                                        if data__samples_item__sample__requestedqty <= 0:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.requested_qty".format(**locals()) + " must be bigger than 0")
                                if "filled_qty" in data__samples_item__sample_keys:
                                    data__samples_item__sample_keys.remove("filled_qty")
                                    data__samples_item__sample__filledqty = data__samples_item__sample["filled_qty"]
                                    if not isinstance(data__samples_item__sample__filledqty, (int, float, Decimal)) or isinstance(data__samples_item__sample__filledqty, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.filled_qty".format(**locals()) + " must be number")
                                    if isinstance(data__samples_item__sample__filledqty, (int, float, Decimal)) and not isinstance(data__samples_item__sample__filledqty, bool):
                                        if data__samples_item__sample__filledqty < 0:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.filled_qty".format(**locals()) + " must be bigger than or equal to 0")
                                        if data__samples_item__sample__filledqty > 1000000000000000.0:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.filled_qty".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
                                if "rejected" in data__samples_item__sample_keys:
                                    data__samples_item__sample_keys.remove("rejected")
                                    data__samples_item__sample__rejected = data__samples_item__sample["rejected"]
                                    if not isinstance(data__samples_item__sample__rejected, (bool)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.rejected".format(**locals()) + " must be boolean")
                                if "slippage_bps" in data__samples_item__sample_keys:
                                    data__samples_item__sample_keys.remove("slippage_bps")
                                    data__samples_item__sample__slippagebps = data__samples_item__sample["slippage_bps"]
                                    if not isinstance(data__samples_item__sample__slippagebps, (int, float, Decimal)) or isinstance(data__samples_item__sample__slippagebps, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.slippage_bps".format(**locals()) + " must be number")
                                    if isinstance(data__samples_item__sample__slippagebps, (int, float, Decimal)) and not isinstance(data__samples_item__sample__slippagebps, bool):
                                        if data__samples_item__sample__slippagebps < -1e+30:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.slippage_bps".format(**locals()) + " must be bigger than or equal to -1e+30")
                                        if data__samples_item__sample__slippagebps > 1e+30:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.slippage_bps".format(**locals()) + " must be smaller than or equal to 1e+30")
                                if "latency_ms" in data__samples_item__sample_keys:
                                    data__samples_item__sample_keys.remove("latency_ms")
                                    data__samples_item__sample__latencyms = data__samples_item__sample["latency_ms"]
                                    if not isinstance(data__samples_item__sample__latencyms, (int, float, Decimal)) or isinstance(data__samples_item__sample__latencyms, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.latency_ms".format(**locals()) + " must be number")
                                    if isinstance(data__samples_item__sample__latencyms, (int, float, Decimal)) and not isinstance(data__samples_item__sample__latencyms, bool):
                                        if data__samples_item__sample__latencyms < 0:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.latency_ms".format(**locals()) + " must be bigger than or equal to 0")
                                        if data__samples_item__sample__latencyms > 1000000000000000.0:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.latency_ms".format(**locals()) + " must be smaller than or equal to 1000000000000000.0")
                                if "venue_stress" in data__samples_item__sample_keys:
                                    data__samples_item__sample_keys.remove("venue_stress")
                                    data__samples_item__sample__venuestress = data__samples_item__sample["venue_stress"]
                                    if not isinstance(data__samples_item__sample__venuestress, (int, float, Decimal)) or isinstance(data__samples_item__sample__venuestress, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.venue_stress".format(**locals()) + " must be number")
                                    if isinstance(data__samples_item__sample__venuestress, (int, float, Decimal)) and not isinstance(data__samples_item__sample__venuestress, bool):
                                        if data__samples_item__sample__venuestress < 0:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.venue_stress".format(**locals()) + " must be bigger than or equal to 0")
                                        if data__samples_item__sample__venuestress > 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.venue_stress".format(**locals()) + " must be smaller than or equal to 1")
                                if "connected" in data__samples_item__sample_keys:
                                    data__samples_item__sample_keys.remove("connected")
                                    data__samples_item__sample__connected = data__samples_item__sample["connected"]
                                    if not isinstance(data__samples_item__sample__connected, (bool)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample.connected".format(**locals()) + " must be boolean")
                                if data__samples_item__sample_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}].sample".format(**locals()) + " must not contain "+str(data__samples_item__sample_keys)+" properties")
                        if data__samples_item_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".samples[{data__samples_x}]".format(**locals()) + " must not contain "+str(data__samples_item_keys)+" properties")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
