# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits desk.stretch_ended."""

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
        data__missing_keys = set(['concern_id', 'switch', 'bars', 'chosen_pnl', 'stay_pnl']) - data.keys()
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
        if "switch" in data_keys:
            data_keys.remove("switch")
            data__switch = data["switch"]
            if not isinstance(data__switch, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch must be object")
            data__switch_is_dict = isinstance(data__switch, dict)
            if data__switch_is_dict:
                data__switch__missing_keys = set(['at', 'from_id', 'to_id', 'source', 'reason', 'features']) - data__switch.keys()
                if data__switch__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch must contain ")
                data__switch_keys = set(data__switch.keys())
                if "at" in data__switch_keys:
                    data__switch_keys.remove("at")
                    data__switch__at = data__switch["at"]
                    if not isinstance(data__switch__at, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.at must be string")
                    if isinstance(data__switch__at, str):
                        data__switch__at_len = len(data__switch__at)
                        if data__switch__at_len > 40:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.at must be shorter than or equal to 40 characters")
                if "from_id" in data__switch_keys:
                    data__switch_keys.remove("from_id")
                    data__switch__fromid = data__switch["from_id"]
                    if not isinstance(data__switch__fromid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.from_id must be string")
                    if not (isinstance(data__switch__fromid, str) and data__switch__fromid == 'idle' or isinstance(data__switch__fromid, str) and data__switch__fromid == 'defensive' or isinstance(data__switch__fromid, str) and data__switch__fromid == 'trend_following' or isinstance(data__switch__fromid, str) and data__switch__fromid == 'mean_reversion' or isinstance(data__switch__fromid, str) and data__switch__fromid == 'grid' or isinstance(data__switch__fromid, str) and data__switch__fromid == 'breakout' or isinstance(data__switch__fromid, str) and data__switch__fromid == 'event_driven'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.from_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                if "to_id" in data__switch_keys:
                    data__switch_keys.remove("to_id")
                    data__switch__toid = data__switch["to_id"]
                    if not isinstance(data__switch__toid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.to_id must be string")
                    if not (isinstance(data__switch__toid, str) and data__switch__toid == 'idle' or isinstance(data__switch__toid, str) and data__switch__toid == 'defensive' or isinstance(data__switch__toid, str) and data__switch__toid == 'trend_following' or isinstance(data__switch__toid, str) and data__switch__toid == 'mean_reversion' or isinstance(data__switch__toid, str) and data__switch__toid == 'grid' or isinstance(data__switch__toid, str) and data__switch__toid == 'breakout' or isinstance(data__switch__toid, str) and data__switch__toid == 'event_driven'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.to_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                if "source" in data__switch_keys:
                    data__switch_keys.remove("source")
                    data__switch__source = data__switch["source"]
                    if not isinstance(data__switch__source, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.source must be string")
                    if not (isinstance(data__switch__source, str) and data__switch__source == 'supervisor' or isinstance(data__switch__source, str) and data__switch__source == 'operator' or isinstance(data__switch__source, str) and data__switch__source == 'runtime'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.source must be one of ['supervisor', 'operator', 'runtime']")
                if "decision_id" in data__switch_keys:
                    data__switch_keys.remove("decision_id")
                    data__switch__decisionid = data__switch["decision_id"]
                    if not isinstance(data__switch__decisionid, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.decision_id must be string")
                if "confidence" in data__switch_keys:
                    data__switch_keys.remove("confidence")
                    data__switch__confidence = data__switch["confidence"]
                    if not isinstance(data__switch__confidence, (int, float, Decimal)) or isinstance(data__switch__confidence, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.confidence must be number")
                    if isinstance(data__switch__confidence, (int, float, Decimal)) and not isinstance(data__switch__confidence, bool):
                        if data__switch__confidence < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.confidence must be bigger than or equal to 0")
                        if data__switch__confidence > 1:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.confidence must be smaller than or equal to 1")
                if "reason" in data__switch_keys:
                    data__switch_keys.remove("reason")
                    data__switch__reason = data__switch["reason"]
                    if not isinstance(data__switch__reason, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.reason must be string")
                if "features" in data__switch_keys:
                    data__switch_keys.remove("features")
                    data__switch__features = data__switch["features"]
                    if not isinstance(data__switch__features, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features must be object")
                    data__switch__features_is_dict = isinstance(data__switch__features, dict)
                    if data__switch__features_is_dict:
                        data__switch__features__missing_keys = set(['trend', 'volatility', 'event_risk', 'liquidity', 'sigma', 'efficiency', 'vol_ratio']) - data__switch__features.keys()
                        if data__switch__features__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features must contain ")
                        data__switch__features_keys = set(data__switch__features.keys())
                        if "trend" in data__switch__features_keys:
                            data__switch__features_keys.remove("trend")
                            data__switch__features__trend = data__switch__features["trend"]
                            if not isinstance(data__switch__features__trend, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features.trend must be string")
                            if not (isinstance(data__switch__features__trend, str) and data__switch__features__trend == 'none' or isinstance(data__switch__features__trend, str) and data__switch__features__trend == 'weak' or isinstance(data__switch__features__trend, str) and data__switch__features__trend == 'strong' or isinstance(data__switch__features__trend, str) and data__switch__features__trend == 'unknown'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features.trend must be one of ['none', 'weak', 'strong', 'unknown']")
                        if "volatility" in data__switch__features_keys:
                            data__switch__features_keys.remove("volatility")
                            data__switch__features__volatility = data__switch__features["volatility"]
                            if not isinstance(data__switch__features__volatility, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features.volatility must be string")
                            if not (isinstance(data__switch__features__volatility, str) and data__switch__features__volatility == 'low' or isinstance(data__switch__features__volatility, str) and data__switch__features__volatility == 'normal' or isinstance(data__switch__features__volatility, str) and data__switch__features__volatility == 'expanding' or isinstance(data__switch__features__volatility, str) and data__switch__features__volatility == 'unknown'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features.volatility must be one of ['low', 'normal', 'expanding', 'unknown']")
                        if "event_risk" in data__switch__features_keys:
                            data__switch__features_keys.remove("event_risk")
                            data__switch__features__eventrisk = data__switch__features["event_risk"]
                            if not isinstance(data__switch__features__eventrisk, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features.event_risk must be string")
                            if not (isinstance(data__switch__features__eventrisk, str) and data__switch__features__eventrisk == 'low' or isinstance(data__switch__features__eventrisk, str) and data__switch__features__eventrisk == 'high' or isinstance(data__switch__features__eventrisk, str) and data__switch__features__eventrisk == 'unknown'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features.event_risk must be one of ['low', 'high', 'unknown']")
                        if "liquidity" in data__switch__features_keys:
                            data__switch__features_keys.remove("liquidity")
                            data__switch__features__liquidity = data__switch__features["liquidity"]
                            if not isinstance(data__switch__features__liquidity, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features.liquidity must be string")
                            if not (isinstance(data__switch__features__liquidity, str) and data__switch__features__liquidity == 'thin' or isinstance(data__switch__features__liquidity, str) and data__switch__features__liquidity == 'normal' or isinstance(data__switch__features__liquidity, str) and data__switch__features__liquidity == 'unknown'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features.liquidity must be one of ['thin', 'normal', 'unknown']")
                        if "sigma" in data__switch__features_keys:
                            data__switch__features_keys.remove("sigma")
                            data__switch__features__sigma = data__switch__features["sigma"]
                            if not isinstance(data__switch__features__sigma, (int, float, Decimal, NoneType)) or isinstance(data__switch__features__sigma, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features.sigma must be number or null")
                        if "efficiency" in data__switch__features_keys:
                            data__switch__features_keys.remove("efficiency")
                            data__switch__features__efficiency = data__switch__features["efficiency"]
                            if not isinstance(data__switch__features__efficiency, (int, float, Decimal, NoneType)) or isinstance(data__switch__features__efficiency, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features.efficiency must be number or null")
                        if "vol_ratio" in data__switch__features_keys:
                            data__switch__features_keys.remove("vol_ratio")
                            data__switch__features__volratio = data__switch__features["vol_ratio"]
                            if not isinstance(data__switch__features__volratio, (int, float, Decimal, NoneType)) or isinstance(data__switch__features__volratio, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features.vol_ratio must be number or null")
                        if data__switch__features_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch.features must not contain "+str(data__switch__features_keys)+" properties")
                if data__switch_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".switch must not contain "+str(data__switch_keys)+" properties")
        if "bars" in data_keys:
            data_keys.remove("bars")
            data__bars = data["bars"]
            if not isinstance(data__bars, (int)) and not (isinstance(data__bars, float) and data__bars.is_integer()) or isinstance(data__bars, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars must be integer")
            if isinstance(data__bars, (int, float, Decimal)) and not isinstance(data__bars, bool):
                if data__bars < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".bars must be bigger than or equal to 0")
        if "chosen_pnl" in data_keys:
            data_keys.remove("chosen_pnl")
            data__chosenpnl = data["chosen_pnl"]
            if not isinstance(data__chosenpnl, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".chosen_pnl must be string")
            if isinstance(data__chosenpnl, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__chosenpnl):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".chosen_pnl must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "stay_pnl" in data_keys:
            data_keys.remove("stay_pnl")
            data__staypnl = data["stay_pnl"]
            if not isinstance(data__staypnl, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".stay_pnl must be string")
            if isinstance(data__staypnl, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__staypnl):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".stay_pnl must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
