# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits resolution.recorded."""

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
        data__missing_keys = set(['market_id', 'outcome', 'status']) - data.keys()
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
        if "outcome" in data_keys:
            data_keys.remove("outcome")
            data__outcome = data["outcome"]
            if not isinstance(data__outcome, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".outcome must be string")
        if "status" in data_keys:
            data_keys.remove("status")
            data__status = data["status"]
            if not isinstance(data__status, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be string")
            if not (isinstance(data__status, str) and data__status == 'final' or isinstance(data__status, str) and data__status == 'provisional' or isinstance(data__status, str) and data__status == 'disputed'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be one of ['final', 'provisional', 'disputed']")
        if "payout" in data_keys:
            data_keys.remove("payout")
            data__payout = data["payout"]
            if not isinstance(data__payout, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".payout must be string")
            if isinstance(data__payout, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__payout):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".payout must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "resolved_at" in data_keys:
            data_keys.remove("resolved_at")
            data__resolvedat = data["resolved_at"]
            if not isinstance(data__resolvedat, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".resolved_at must be string")
            if isinstance(data__resolvedat, str):
                data__resolvedat_len = len(data__resolvedat)
                if data__resolvedat_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".resolved_at must be shorter than or equal to 40 characters")
        if "evidence" in data_keys:
            data_keys.remove("evidence")
            data__evidence = data["evidence"]
            if not isinstance(data__evidence, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".evidence must be string")
            if isinstance(data__evidence, str):
                data__evidence_len = len(data__evidence)
                if data__evidence_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".evidence must be shorter than or equal to 65536 characters")
        if "corrects" in data_keys:
            data_keys.remove("corrects")
            data__corrects = data["corrects"]
            if not isinstance(data__corrects, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".corrects must be string")
            if isinstance(data__corrects, str):
                data__corrects_len = len(data__corrects)
                if data__corrects_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".corrects must be shorter than or equal to 32 characters")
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
