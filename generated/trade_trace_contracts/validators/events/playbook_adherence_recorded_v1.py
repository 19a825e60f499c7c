# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits playbook.adherence_recorded."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['decision_id', 'rule_id', 'status']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
        if "decision_id" in data_keys:
            data_keys.remove("decision_id")
            data__decisionid = data["decision_id"]
            if not isinstance(data__decisionid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision_id must be string")
            if isinstance(data__decisionid, str):
                data__decisionid_len = len(data__decisionid)
                if data__decisionid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision_id must be shorter than or equal to 32 characters")
        if "playbook" in data_keys:
            data_keys.remove("playbook")
            data__playbook = data["playbook"]
            if not isinstance(data__playbook, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".playbook must be string")
            if isinstance(data__playbook, str):
                data__playbook_len = len(data__playbook)
                if data__playbook_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".playbook must be shorter than or equal to 200 characters")
        if "rule_id" in data_keys:
            data_keys.remove("rule_id")
            data__ruleid = data["rule_id"]
            if not isinstance(data__ruleid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_id must be string")
            if isinstance(data__ruleid, str):
                data__ruleid_len = len(data__ruleid)
                if data__ruleid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_id must be shorter than or equal to 200 characters")
        if "status" in data_keys:
            data_keys.remove("status")
            data__status = data["status"]
            if not isinstance(data__status, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be string")
            if not (isinstance(data__status, str) and data__status == 'followed' or isinstance(data__status, str) and data__status == 'overridden' or isinstance(data__status, str) and data__status == 'considered' or isinstance(data__status, str) and data__status == 'not_applicable'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".status must be one of ['followed', 'overridden', 'considered', 'not_applicable']")
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string")
            if isinstance(data__reason, str):
                data__reason_len = len(data__reason)
                if data__reason_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be shorter than or equal to 65536 characters")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
