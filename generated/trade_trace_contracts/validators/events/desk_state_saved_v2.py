# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits desk.state_saved."""

VERSION = "2.22.3"
from decimal import Decimal
import re
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


REGEX_PATTERNS = {
    '^-?[0-9]+(\\.[0-9]+)?$': re.compile('^-?[0-9]+(\\.[0-9]+)?\\Z'),
    '^(agent|human|cli|import|system):[^\\x00-\\x1f]+$': re.compile('^(agent|human|cli|import|system):[^\\x00-\\x1f]+\\Z')
}

NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['concern_id', 'state']) - data.keys()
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
        if "state" in data_keys:
            data_keys.remove("state")
            data__state = data["state"]
            if not isinstance(data__state, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state must be object")
            data__state_is_dict = isinstance(data__state, dict)
            if data__state_is_dict:
                data__state_keys = set(data__state.keys())
                if "now" in data__state_keys:
                    data__state_keys.remove("now")
                    data__state__now = data__state["now"]
                    if not isinstance(data__state__now, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.now must be string")
                    if isinstance(data__state__now, str):
                        data__state__now_len = len(data__state__now)
                        if data__state__now_len > 40:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.now must be shorter than or equal to 40 characters")
                if "started_at" in data__state_keys:
                    data__state_keys.remove("started_at")
                    data__state__startedat = data__state["started_at"]
                    if not isinstance(data__state__startedat, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.started_at must be string")
                    if isinstance(data__state__startedat, str):
                        data__state__startedat_len = len(data__state__startedat)
                        if data__state__startedat_len > 40:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.started_at must be shorter than or equal to 40 characters")
                if "book" in data__state_keys:
                    data__state_keys.remove("book")
                    data__state__book = data__state["book"]
                    if not isinstance(data__state__book, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book must be object")
                    data__state__book_is_dict = isinstance(data__state__book, dict)
                    if data__state__book_is_dict:
                        data__state__book__missing_keys = set(['stance', 'state', 'qty', 'cash', 'lots']) - data__state__book.keys()
                        if data__state__book__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book must contain ")
                        data__state__book_keys = set(data__state__book.keys())
                        if "stance" in data__state__book_keys:
                            data__state__book_keys.remove("stance")
                            data__state__book__stance = data__state__book["stance"]
                            if not isinstance(data__state__book__stance, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance must be object")
                            data__state__book__stance_is_dict = isinstance(data__state__book__stance, dict)
                            if data__state__book__stance_is_dict:
                                data__state__book__stance__missing_keys = set(['strategy_id', 'risk_mode', 'paused']) - data__state__book__stance.keys()
                                if data__state__book__stance__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance must contain ")
                                data__state__book__stance_keys = set(data__state__book__stance.keys())
                                if "strategy_id" in data__state__book__stance_keys:
                                    data__state__book__stance_keys.remove("strategy_id")
                                    data__state__book__stance__strategyid = data__state__book__stance["strategy_id"]
                                    if not isinstance(data__state__book__stance__strategyid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.strategy_id must be string")
                                    if not (isinstance(data__state__book__stance__strategyid, str) and data__state__book__stance__strategyid == 'idle' or isinstance(data__state__book__stance__strategyid, str) and data__state__book__stance__strategyid == 'defensive' or isinstance(data__state__book__stance__strategyid, str) and data__state__book__stance__strategyid == 'trend_following' or isinstance(data__state__book__stance__strategyid, str) and data__state__book__stance__strategyid == 'mean_reversion' or isinstance(data__state__book__stance__strategyid, str) and data__state__book__stance__strategyid == 'grid' or isinstance(data__state__book__stance__strategyid, str) and data__state__book__stance__strategyid == 'breakout' or isinstance(data__state__book__stance__strategyid, str) and data__state__book__stance__strategyid == 'event_driven'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                if "risk_mode" in data__state__book__stance_keys:
                                    data__state__book__stance_keys.remove("risk_mode")
                                    data__state__book__stance__riskmode = data__state__book__stance["risk_mode"]
                                    if not isinstance(data__state__book__stance__riskmode, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.risk_mode must be string")
                                    if not (isinstance(data__state__book__stance__riskmode, str) and data__state__book__stance__riskmode == 'conservative' or isinstance(data__state__book__stance__riskmode, str) and data__state__book__stance__riskmode == 'normal' or isinstance(data__state__book__stance__riskmode, str) and data__state__book__stance__riskmode == 'aggressive'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.risk_mode must be one of ['conservative', 'normal', 'aggressive']")
                                if "paused" in data__state__book__stance_keys:
                                    data__state__book__stance_keys.remove("paused")
                                    data__state__book__stance__paused = data__state__book__stance["paused"]
                                    if not isinstance(data__state__book__stance__paused, (bool)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.paused must be boolean")
                                if "disabled" in data__state__book__stance_keys:
                                    data__state__book__stance_keys.remove("disabled")
                                    data__state__book__stance__disabled = data__state__book__stance["disabled"]
                                    if not isinstance(data__state__book__stance__disabled, (list, tuple)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.disabled must be array")
                                    data__state__book__stance__disabled_is_list = isinstance(data__state__book__stance__disabled, (list, tuple))
                                    if data__state__book__stance__disabled_is_list:
                                        data__state__book__stance__disabled_len = len(data__state__book__stance__disabled)
                                        for data__state__book__stance__disabled_x, data__state__book__stance__disabled_item in enumerate(data__state__book__stance__disabled):
                                            if not isinstance(data__state__book__stance__disabled_item, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.disabled[{data__state__book__stance__disabled_x}]".format(**locals()) + " must be string")
                                            if not (isinstance(data__state__book__stance__disabled_item, str) and data__state__book__stance__disabled_item == 'idle' or isinstance(data__state__book__stance__disabled_item, str) and data__state__book__stance__disabled_item == 'defensive' or isinstance(data__state__book__stance__disabled_item, str) and data__state__book__stance__disabled_item == 'trend_following' or isinstance(data__state__book__stance__disabled_item, str) and data__state__book__stance__disabled_item == 'mean_reversion' or isinstance(data__state__book__stance__disabled_item, str) and data__state__book__stance__disabled_item == 'grid' or isinstance(data__state__book__stance__disabled_item, str) and data__state__book__stance__disabled_item == 'breakout' or isinstance(data__state__book__stance__disabled_item, str) and data__state__book__stance__disabled_item == 'event_driven'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.disabled[{data__state__book__stance__disabled_x}]".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                if "modes" in data__state__book__stance_keys:
                                    data__state__book__stance_keys.remove("modes")
                                    data__state__book__stance__modes = data__state__book__stance["modes"]
                                    if not isinstance(data__state__book__stance__modes, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes must be object")
                                    data__state__book__stance__modes_is_dict = isinstance(data__state__book__stance__modes, dict)
                                    if data__state__book__stance__modes_is_dict:
                                        data__state__book__stance__modes_keys = set(data__state__book__stance__modes.keys())
                                        if "idle" in data__state__book__stance__modes_keys:
                                            data__state__book__stance__modes_keys.remove("idle")
                                            data__state__book__stance__modes__idle = data__state__book__stance__modes["idle"]
                                            if not isinstance(data__state__book__stance__modes__idle, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.idle must be string")
                                            if not (isinstance(data__state__book__stance__modes__idle, str) and data__state__book__stance__modes__idle == 'standard'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.idle must be one of ['standard']")
                                        if "defensive" in data__state__book__stance__modes_keys:
                                            data__state__book__stance__modes_keys.remove("defensive")
                                            data__state__book__stance__modes__defensive = data__state__book__stance__modes["defensive"]
                                            if not isinstance(data__state__book__stance__modes__defensive, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.defensive must be string")
                                            if not (isinstance(data__state__book__stance__modes__defensive, str) and data__state__book__stance__modes__defensive == 'taper' or isinstance(data__state__book__stance__modes__defensive, str) and data__state__book__stance__modes__defensive == 'flatten'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.defensive must be one of ['taper', 'flatten']")
                                        if "trend_following" in data__state__book__stance__modes_keys:
                                            data__state__book__stance__modes_keys.remove("trend_following")
                                            data__state__book__stance__modes__trendfollowing = data__state__book__stance__modes["trend_following"]
                                            if not isinstance(data__state__book__stance__modes__trendfollowing, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.trend_following must be string")
                                            if not (isinstance(data__state__book__stance__modes__trendfollowing, str) and data__state__book__stance__modes__trendfollowing == 'standard' or isinstance(data__state__book__stance__modes__trendfollowing, str) and data__state__book__stance__modes__trendfollowing == 'strict'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.trend_following must be one of ['standard', 'strict']")
                                        if "mean_reversion" in data__state__book__stance__modes_keys:
                                            data__state__book__stance__modes_keys.remove("mean_reversion")
                                            data__state__book__stance__modes__meanreversion = data__state__book__stance__modes["mean_reversion"]
                                            if not isinstance(data__state__book__stance__modes__meanreversion, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.mean_reversion must be string")
                                            if not (isinstance(data__state__book__stance__modes__meanreversion, str) and data__state__book__stance__modes__meanreversion == 'standard' or isinstance(data__state__book__stance__modes__meanreversion, str) and data__state__book__stance__modes__meanreversion == 'deep'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.mean_reversion must be one of ['standard', 'deep']")
                                        if "grid" in data__state__book__stance__modes_keys:
                                            data__state__book__stance__modes_keys.remove("grid")
                                            data__state__book__stance__modes__grid = data__state__book__stance__modes["grid"]
                                            if not isinstance(data__state__book__stance__modes__grid, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.grid must be string")
                                            if not (isinstance(data__state__book__stance__modes__grid, str) and data__state__book__stance__modes__grid == 'standard' or isinstance(data__state__book__stance__modes__grid, str) and data__state__book__stance__modes__grid == 'wide'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.grid must be one of ['standard', 'wide']")
                                        if "breakout" in data__state__book__stance__modes_keys:
                                            data__state__book__stance__modes_keys.remove("breakout")
                                            data__state__book__stance__modes__breakout = data__state__book__stance__modes["breakout"]
                                            if not isinstance(data__state__book__stance__modes__breakout, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.breakout must be string")
                                            if not (isinstance(data__state__book__stance__modes__breakout, str) and data__state__book__stance__modes__breakout == 'standard' or isinstance(data__state__book__stance__modes__breakout, str) and data__state__book__stance__modes__breakout == 'confirmed'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.breakout must be one of ['standard', 'confirmed']")
                                        if "event_driven" in data__state__book__stance__modes_keys:
                                            data__state__book__stance__modes_keys.remove("event_driven")
                                            data__state__book__stance__modes__eventdriven = data__state__book__stance__modes["event_driven"]
                                            if not isinstance(data__state__book__stance__modes__eventdriven, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.event_driven must be string")
                                            if not (isinstance(data__state__book__stance__modes__eventdriven, str) and data__state__book__stance__modes__eventdriven == 'follow' or isinstance(data__state__book__stance__modes__eventdriven, str) and data__state__book__stance__modes__eventdriven == 'fade'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes.event_driven must be one of ['follow', 'fade']")
                                        if data__state__book__stance__modes_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance.modes must not contain "+str(data__state__book__stance__modes_keys)+" properties")
                                if data__state__book__stance_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.stance must not contain "+str(data__state__book__stance_keys)+" properties")
                        if "state" in data__state__book_keys:
                            data__state__book_keys.remove("state")
                            data__state__book__state = data__state__book["state"]
                            if not isinstance(data__state__book__state, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.state must be object")
                            data__state__book__state_is_dict = isinstance(data__state__book__state, dict)
                            if data__state__book__state_is_dict:
                                data__state__book__state__missing_keys = set(['held', 'calls_held', 'saved']) - data__state__book__state.keys()
                                if data__state__book__state__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.state must contain ")
                                data__state__book__state_keys = set(data__state__book__state.keys())
                                if "held" in data__state__book__state_keys:
                                    data__state__book__state_keys.remove("held")
                                    data__state__book__state__held = data__state__book__state["held"]
                                    if not isinstance(data__state__book__state__held, (int, float, Decimal)) or isinstance(data__state__book__state__held, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.state.held must be number")
                                    if isinstance(data__state__book__state__held, (int, float, Decimal)) and not isinstance(data__state__book__state__held, bool):
                                        if data__state__book__state__held < -1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.state.held must be bigger than or equal to -1")
                                        if data__state__book__state__held > 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.state.held must be smaller than or equal to 1")
                                if "calls_held" in data__state__book__state_keys:
                                    data__state__book__state_keys.remove("calls_held")
                                    data__state__book__state__callsheld = data__state__book__state["calls_held"]
                                    if not isinstance(data__state__book__state__callsheld, (int)) and not (isinstance(data__state__book__state__callsheld, float) and data__state__book__state__callsheld.is_integer()) or isinstance(data__state__book__state__callsheld, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.state.calls_held must be integer")
                                    if isinstance(data__state__book__state__callsheld, (int, float, Decimal)) and not isinstance(data__state__book__state__callsheld, bool):
                                        if data__state__book__state__callsheld < 0:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.state.calls_held must be bigger than or equal to 0")
                                if "saved" in data__state__book__state_keys:
                                    data__state__book__state_keys.remove("saved")
                                    data__state__book__state__saved = data__state__book__state["saved"]
                                    if not isinstance(data__state__book__state__saved, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.state.saved must be object")
                                    data__state__book__state__saved_is_dict = isinstance(data__state__book__state__saved, dict)
                                    if data__state__book__state__saved_is_dict:
                                        data__state__book__state__saved_keys = set(data__state__book__state__saved.keys())
                                        for data__state__book__state__saved_key in data__state__book__state__saved_keys:
                                            if data__state__book__state__saved_key not in []:
                                                data__state__book__state__saved_value = data__state__book__state__saved.get(data__state__book__state__saved_key)
                                                if not isinstance(data__state__book__state__saved_value, (int, float, Decimal)) or isinstance(data__state__book__state__saved_value, bool):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.state.saved.{data__state__book__state__saved_key}".format(**locals()) + " must be number")
                                if "v" in data__state__book__state_keys:
                                    data__state__book__state_keys.remove("v")
                                    data__state__book__state__v = data__state__book__state["v"]
                                    if not isinstance(data__state__book__state__v, (int, float, Decimal)) or isinstance(data__state__book__state__v, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.state.v must be number")
                                if data__state__book__state_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.state must not contain "+str(data__state__book__state_keys)+" properties")
                        if "explanation" in data__state__book_keys:
                            data__state__book_keys.remove("explanation")
                            data__state__book__explanation = data__state__book["explanation"]
                            if not isinstance(data__state__book__explanation, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.explanation must be string")
                        if "qty" in data__state__book_keys:
                            data__state__book_keys.remove("qty")
                            data__state__book__qty = data__state__book["qty"]
                            if not isinstance(data__state__book__qty, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.qty must be string")
                            if isinstance(data__state__book__qty, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__book__qty):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.qty must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "cash" in data__state__book_keys:
                            data__state__book_keys.remove("cash")
                            data__state__book__cash = data__state__book["cash"]
                            if not isinstance(data__state__book__cash, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.cash must be string")
                            if isinstance(data__state__book__cash, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__book__cash):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.cash must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "size" in data__state__book_keys:
                            data__state__book_keys.remove("size")
                            data__state__book__size = data__state__book["size"]
                            if not isinstance(data__state__book__size, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.size must be string")
                            if isinstance(data__state__book__size, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__book__size):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.size must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "proposal" in data__state__book_keys:
                            data__state__book_keys.remove("proposal")
                            data__state__book__proposal = data__state__book["proposal"]
                            if not isinstance(data__state__book__proposal, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal must be object")
                            data__state__book__proposal_is_dict = isinstance(data__state__book__proposal, dict)
                            if data__state__book__proposal_is_dict:
                                data__state__book__proposal__missing_keys = set(['target', 'trigger', 'at']) - data__state__book__proposal.keys()
                                if data__state__book__proposal__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal must contain ")
                                data__state__book__proposal_keys = set(data__state__book__proposal.keys())
                                if "target" in data__state__book__proposal_keys:
                                    data__state__book__proposal_keys.remove("target")
                                    data__state__book__proposal__target = data__state__book__proposal["target"]
                                    if not isinstance(data__state__book__proposal__target, (int, float, Decimal)) or isinstance(data__state__book__proposal__target, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.target must be number")
                                    if isinstance(data__state__book__proposal__target, (int, float, Decimal)) and not isinstance(data__state__book__proposal__target, bool):
                                        if data__state__book__proposal__target < -1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.target must be bigger than or equal to -1")
                                        if data__state__book__proposal__target > 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.target must be smaller than or equal to 1")
                                if "trigger" in data__state__book__proposal_keys:
                                    data__state__book__proposal_keys.remove("trigger")
                                    data__state__book__proposal__trigger = data__state__book__proposal["trigger"]
                                    if not isinstance(data__state__book__proposal__trigger, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.trigger must be string")
                                if "at" in data__state__book__proposal_keys:
                                    data__state__book__proposal_keys.remove("at")
                                    data__state__book__proposal__at = data__state__book__proposal["at"]
                                    if not isinstance(data__state__book__proposal__at, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.at must be string")
                                    if isinstance(data__state__book__proposal__at, str):
                                        data__state__book__proposal__at_len = len(data__state__book__proposal__at)
                                        if data__state__book__proposal__at_len > 40:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.at must be shorter than or equal to 40 characters")
                                if "grounds" in data__state__book__proposal_keys:
                                    data__state__book__proposal_keys.remove("grounds")
                                    data__state__book__proposal__grounds = data__state__book__proposal["grounds"]
                                    if not isinstance(data__state__book__proposal__grounds, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.grounds must be object")
                                    data__state__book__proposal__grounds_is_dict = isinstance(data__state__book__proposal__grounds, dict)
                                    if data__state__book__proposal__grounds_is_dict:
                                        data__state__book__proposal__grounds__missing_keys = set(['strategy_id', 'reasoning', 'evidence', 'scores']) - data__state__book__proposal__grounds.keys()
                                        if data__state__book__proposal__grounds__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.grounds must contain ")
                                        data__state__book__proposal__grounds_keys = set(data__state__book__proposal__grounds.keys())
                                        if "strategy_id" in data__state__book__proposal__grounds_keys:
                                            data__state__book__proposal__grounds_keys.remove("strategy_id")
                                            data__state__book__proposal__grounds__strategyid = data__state__book__proposal__grounds["strategy_id"]
                                            if not isinstance(data__state__book__proposal__grounds__strategyid, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.grounds.strategy_id must be string")
                                            if not (isinstance(data__state__book__proposal__grounds__strategyid, str) and data__state__book__proposal__grounds__strategyid == 'idle' or isinstance(data__state__book__proposal__grounds__strategyid, str) and data__state__book__proposal__grounds__strategyid == 'defensive' or isinstance(data__state__book__proposal__grounds__strategyid, str) and data__state__book__proposal__grounds__strategyid == 'trend_following' or isinstance(data__state__book__proposal__grounds__strategyid, str) and data__state__book__proposal__grounds__strategyid == 'mean_reversion' or isinstance(data__state__book__proposal__grounds__strategyid, str) and data__state__book__proposal__grounds__strategyid == 'grid' or isinstance(data__state__book__proposal__grounds__strategyid, str) and data__state__book__proposal__grounds__strategyid == 'breakout' or isinstance(data__state__book__proposal__grounds__strategyid, str) and data__state__book__proposal__grounds__strategyid == 'event_driven'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.grounds.strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                        if "reasoning" in data__state__book__proposal__grounds_keys:
                                            data__state__book__proposal__grounds_keys.remove("reasoning")
                                            data__state__book__proposal__grounds__reasoning = data__state__book__proposal__grounds["reasoning"]
                                            if not isinstance(data__state__book__proposal__grounds__reasoning, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.grounds.reasoning must be string")
                                        if "evidence" in data__state__book__proposal__grounds_keys:
                                            data__state__book__proposal__grounds_keys.remove("evidence")
                                            data__state__book__proposal__grounds__evidence = data__state__book__proposal__grounds["evidence"]
                                            if not isinstance(data__state__book__proposal__grounds__evidence, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.grounds.evidence must be object")
                                        if "scores" in data__state__book__proposal__grounds_keys:
                                            data__state__book__proposal__grounds_keys.remove("scores")
                                            data__state__book__proposal__grounds__scores = data__state__book__proposal__grounds["scores"]
                                            if not isinstance(data__state__book__proposal__grounds__scores, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.grounds.scores must be object")
                                            data__state__book__proposal__grounds__scores_is_dict = isinstance(data__state__book__proposal__grounds__scores, dict)
                                            if data__state__book__proposal__grounds__scores_is_dict:
                                                data__state__book__proposal__grounds__scores_keys = set(data__state__book__proposal__grounds__scores.keys())
                                                for data__state__book__proposal__grounds__scores_key in data__state__book__proposal__grounds__scores_keys:
                                                    if data__state__book__proposal__grounds__scores_key not in []:
                                                        data__state__book__proposal__grounds__scores_value = data__state__book__proposal__grounds__scores.get(data__state__book__proposal__grounds__scores_key)
                                                        if not isinstance(data__state__book__proposal__grounds__scores_value, (int, float, Decimal, NoneType)) or isinstance(data__state__book__proposal__grounds__scores_value, bool):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.grounds.scores.{data__state__book__proposal__grounds__scores_key}".format(**locals()) + " must be number or null")
                                        if data__state__book__proposal__grounds_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.grounds must not contain "+str(data__state__book__proposal__grounds_keys)+" properties")
                                if "entry_id" in data__state__book__proposal_keys:
                                    data__state__book__proposal_keys.remove("entry_id")
                                    data__state__book__proposal__entryid = data__state__book__proposal["entry_id"]
                                    if not isinstance(data__state__book__proposal__entryid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.entry_id must be string")
                                    if isinstance(data__state__book__proposal__entryid, str):
                                        data__state__book__proposal__entryid_len = len(data__state__book__proposal__entryid)
                                        if data__state__book__proposal__entryid_len > 32:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.entry_id must be shorter than or equal to 32 characters")
                                if "verdict" in data__state__book__proposal_keys:
                                    data__state__book__proposal_keys.remove("verdict")
                                    data__state__book__proposal__verdict = data__state__book__proposal["verdict"]
                                    if not isinstance(data__state__book__proposal__verdict, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.verdict must be object")
                                    data__state__book__proposal__verdict_is_dict = isinstance(data__state__book__proposal__verdict, dict)
                                    if data__state__book__proposal__verdict_is_dict:
                                        data__state__book__proposal__verdict__missing_keys = set(['verdict', 'reason', 'actor']) - data__state__book__proposal__verdict.keys()
                                        if data__state__book__proposal__verdict__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.verdict must contain ")
                                        data__state__book__proposal__verdict_keys = set(data__state__book__proposal__verdict.keys())
                                        if "verdict" in data__state__book__proposal__verdict_keys:
                                            data__state__book__proposal__verdict_keys.remove("verdict")
                                            data__state__book__proposal__verdict__verdict = data__state__book__proposal__verdict["verdict"]
                                            if not isinstance(data__state__book__proposal__verdict__verdict, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.verdict.verdict must be string")
                                            if not (isinstance(data__state__book__proposal__verdict__verdict, str) and data__state__book__proposal__verdict__verdict == 'approve' or isinstance(data__state__book__proposal__verdict__verdict, str) and data__state__book__proposal__verdict__verdict == 'reject'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.verdict.verdict must be one of ['approve', 'reject']")
                                        if "reason" in data__state__book__proposal__verdict_keys:
                                            data__state__book__proposal__verdict_keys.remove("reason")
                                            data__state__book__proposal__verdict__reason = data__state__book__proposal__verdict["reason"]
                                            if not isinstance(data__state__book__proposal__verdict__reason, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.verdict.reason must be string")
                                        if "actor" in data__state__book__proposal__verdict_keys:
                                            data__state__book__proposal__verdict_keys.remove("actor")
                                            data__state__book__proposal__verdict__actor = data__state__book__proposal__verdict["actor"]
                                            if not isinstance(data__state__book__proposal__verdict__actor, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.verdict.actor must be string")
                                            if isinstance(data__state__book__proposal__verdict__actor, str):
                                                data__state__book__proposal__verdict__actor_len = len(data__state__book__proposal__verdict__actor)
                                                if data__state__book__proposal__verdict__actor_len > 200:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.verdict.actor must be shorter than or equal to 200 characters")
                                                if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__state__book__proposal__verdict__actor):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.verdict.actor must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                                        if data__state__book__proposal__verdict_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal.verdict must not contain "+str(data__state__book__proposal__verdict_keys)+" properties")
                                if data__state__book__proposal_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.proposal must not contain "+str(data__state__book__proposal_keys)+" properties")
                        if "opening" in data__state__book_keys:
                            data__state__book_keys.remove("opening")
                            data__state__book__opening = data__state__book["opening"]
                            if not isinstance(data__state__book__opening, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening must be object")
                            data__state__book__opening_is_dict = isinstance(data__state__book__opening, dict)
                            if data__state__book__opening_is_dict:
                                data__state__book__opening__missing_keys = set(['target', 'trigger', 'at']) - data__state__book__opening.keys()
                                if data__state__book__opening__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening must contain ")
                                data__state__book__opening_keys = set(data__state__book__opening.keys())
                                if "target" in data__state__book__opening_keys:
                                    data__state__book__opening_keys.remove("target")
                                    data__state__book__opening__target = data__state__book__opening["target"]
                                    if not isinstance(data__state__book__opening__target, (int, float, Decimal)) or isinstance(data__state__book__opening__target, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.target must be number")
                                    if isinstance(data__state__book__opening__target, (int, float, Decimal)) and not isinstance(data__state__book__opening__target, bool):
                                        if data__state__book__opening__target < -1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.target must be bigger than or equal to -1")
                                        if data__state__book__opening__target > 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.target must be smaller than or equal to 1")
                                if "trigger" in data__state__book__opening_keys:
                                    data__state__book__opening_keys.remove("trigger")
                                    data__state__book__opening__trigger = data__state__book__opening["trigger"]
                                    if not isinstance(data__state__book__opening__trigger, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.trigger must be string")
                                if "at" in data__state__book__opening_keys:
                                    data__state__book__opening_keys.remove("at")
                                    data__state__book__opening__at = data__state__book__opening["at"]
                                    if not isinstance(data__state__book__opening__at, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.at must be string")
                                    if isinstance(data__state__book__opening__at, str):
                                        data__state__book__opening__at_len = len(data__state__book__opening__at)
                                        if data__state__book__opening__at_len > 40:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.at must be shorter than or equal to 40 characters")
                                if "grounds" in data__state__book__opening_keys:
                                    data__state__book__opening_keys.remove("grounds")
                                    data__state__book__opening__grounds = data__state__book__opening["grounds"]
                                    if not isinstance(data__state__book__opening__grounds, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.grounds must be object")
                                    data__state__book__opening__grounds_is_dict = isinstance(data__state__book__opening__grounds, dict)
                                    if data__state__book__opening__grounds_is_dict:
                                        data__state__book__opening__grounds__missing_keys = set(['strategy_id', 'reasoning', 'evidence', 'scores']) - data__state__book__opening__grounds.keys()
                                        if data__state__book__opening__grounds__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.grounds must contain ")
                                        data__state__book__opening__grounds_keys = set(data__state__book__opening__grounds.keys())
                                        if "strategy_id" in data__state__book__opening__grounds_keys:
                                            data__state__book__opening__grounds_keys.remove("strategy_id")
                                            data__state__book__opening__grounds__strategyid = data__state__book__opening__grounds["strategy_id"]
                                            if not isinstance(data__state__book__opening__grounds__strategyid, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.grounds.strategy_id must be string")
                                            if not (isinstance(data__state__book__opening__grounds__strategyid, str) and data__state__book__opening__grounds__strategyid == 'idle' or isinstance(data__state__book__opening__grounds__strategyid, str) and data__state__book__opening__grounds__strategyid == 'defensive' or isinstance(data__state__book__opening__grounds__strategyid, str) and data__state__book__opening__grounds__strategyid == 'trend_following' or isinstance(data__state__book__opening__grounds__strategyid, str) and data__state__book__opening__grounds__strategyid == 'mean_reversion' or isinstance(data__state__book__opening__grounds__strategyid, str) and data__state__book__opening__grounds__strategyid == 'grid' or isinstance(data__state__book__opening__grounds__strategyid, str) and data__state__book__opening__grounds__strategyid == 'breakout' or isinstance(data__state__book__opening__grounds__strategyid, str) and data__state__book__opening__grounds__strategyid == 'event_driven'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.grounds.strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                        if "reasoning" in data__state__book__opening__grounds_keys:
                                            data__state__book__opening__grounds_keys.remove("reasoning")
                                            data__state__book__opening__grounds__reasoning = data__state__book__opening__grounds["reasoning"]
                                            if not isinstance(data__state__book__opening__grounds__reasoning, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.grounds.reasoning must be string")
                                        if "evidence" in data__state__book__opening__grounds_keys:
                                            data__state__book__opening__grounds_keys.remove("evidence")
                                            data__state__book__opening__grounds__evidence = data__state__book__opening__grounds["evidence"]
                                            if not isinstance(data__state__book__opening__grounds__evidence, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.grounds.evidence must be object")
                                        if "scores" in data__state__book__opening__grounds_keys:
                                            data__state__book__opening__grounds_keys.remove("scores")
                                            data__state__book__opening__grounds__scores = data__state__book__opening__grounds["scores"]
                                            if not isinstance(data__state__book__opening__grounds__scores, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.grounds.scores must be object")
                                            data__state__book__opening__grounds__scores_is_dict = isinstance(data__state__book__opening__grounds__scores, dict)
                                            if data__state__book__opening__grounds__scores_is_dict:
                                                data__state__book__opening__grounds__scores_keys = set(data__state__book__opening__grounds__scores.keys())
                                                for data__state__book__opening__grounds__scores_key in data__state__book__opening__grounds__scores_keys:
                                                    if data__state__book__opening__grounds__scores_key not in []:
                                                        data__state__book__opening__grounds__scores_value = data__state__book__opening__grounds__scores.get(data__state__book__opening__grounds__scores_key)
                                                        if not isinstance(data__state__book__opening__grounds__scores_value, (int, float, Decimal, NoneType)) or isinstance(data__state__book__opening__grounds__scores_value, bool):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.grounds.scores.{data__state__book__opening__grounds__scores_key}".format(**locals()) + " must be number or null")
                                        if data__state__book__opening__grounds_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.grounds must not contain "+str(data__state__book__opening__grounds_keys)+" properties")
                                if "entry_id" in data__state__book__opening_keys:
                                    data__state__book__opening_keys.remove("entry_id")
                                    data__state__book__opening__entryid = data__state__book__opening["entry_id"]
                                    if not isinstance(data__state__book__opening__entryid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.entry_id must be string")
                                    if isinstance(data__state__book__opening__entryid, str):
                                        data__state__book__opening__entryid_len = len(data__state__book__opening__entryid)
                                        if data__state__book__opening__entryid_len > 32:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.entry_id must be shorter than or equal to 32 characters")
                                if "verdict" in data__state__book__opening_keys:
                                    data__state__book__opening_keys.remove("verdict")
                                    data__state__book__opening__verdict = data__state__book__opening["verdict"]
                                    if not isinstance(data__state__book__opening__verdict, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.verdict must be object")
                                    data__state__book__opening__verdict_is_dict = isinstance(data__state__book__opening__verdict, dict)
                                    if data__state__book__opening__verdict_is_dict:
                                        data__state__book__opening__verdict__missing_keys = set(['verdict', 'reason', 'actor']) - data__state__book__opening__verdict.keys()
                                        if data__state__book__opening__verdict__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.verdict must contain ")
                                        data__state__book__opening__verdict_keys = set(data__state__book__opening__verdict.keys())
                                        if "verdict" in data__state__book__opening__verdict_keys:
                                            data__state__book__opening__verdict_keys.remove("verdict")
                                            data__state__book__opening__verdict__verdict = data__state__book__opening__verdict["verdict"]
                                            if not isinstance(data__state__book__opening__verdict__verdict, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.verdict.verdict must be string")
                                            if not (isinstance(data__state__book__opening__verdict__verdict, str) and data__state__book__opening__verdict__verdict == 'approve' or isinstance(data__state__book__opening__verdict__verdict, str) and data__state__book__opening__verdict__verdict == 'reject'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.verdict.verdict must be one of ['approve', 'reject']")
                                        if "reason" in data__state__book__opening__verdict_keys:
                                            data__state__book__opening__verdict_keys.remove("reason")
                                            data__state__book__opening__verdict__reason = data__state__book__opening__verdict["reason"]
                                            if not isinstance(data__state__book__opening__verdict__reason, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.verdict.reason must be string")
                                        if "actor" in data__state__book__opening__verdict_keys:
                                            data__state__book__opening__verdict_keys.remove("actor")
                                            data__state__book__opening__verdict__actor = data__state__book__opening__verdict["actor"]
                                            if not isinstance(data__state__book__opening__verdict__actor, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.verdict.actor must be string")
                                            if isinstance(data__state__book__opening__verdict__actor, str):
                                                data__state__book__opening__verdict__actor_len = len(data__state__book__opening__verdict__actor)
                                                if data__state__book__opening__verdict__actor_len > 200:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.verdict.actor must be shorter than or equal to 200 characters")
                                                if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__state__book__opening__verdict__actor):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.verdict.actor must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                                        if data__state__book__opening__verdict_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening.verdict must not contain "+str(data__state__book__opening__verdict_keys)+" properties")
                                if data__state__book__opening_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.opening must not contain "+str(data__state__book__opening_keys)+" properties")
                        if "closing" in data__state__book_keys:
                            data__state__book_keys.remove("closing")
                            data__state__book__closing = data__state__book["closing"]
                            if not isinstance(data__state__book__closing, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing must be object")
                            data__state__book__closing_is_dict = isinstance(data__state__book__closing, dict)
                            if data__state__book__closing_is_dict:
                                data__state__book__closing__missing_keys = set(['target', 'trigger', 'at']) - data__state__book__closing.keys()
                                if data__state__book__closing__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing must contain ")
                                data__state__book__closing_keys = set(data__state__book__closing.keys())
                                if "target" in data__state__book__closing_keys:
                                    data__state__book__closing_keys.remove("target")
                                    data__state__book__closing__target = data__state__book__closing["target"]
                                    if not isinstance(data__state__book__closing__target, (int, float, Decimal)) or isinstance(data__state__book__closing__target, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.target must be number")
                                    if isinstance(data__state__book__closing__target, (int, float, Decimal)) and not isinstance(data__state__book__closing__target, bool):
                                        if data__state__book__closing__target < -1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.target must be bigger than or equal to -1")
                                        if data__state__book__closing__target > 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.target must be smaller than or equal to 1")
                                if "trigger" in data__state__book__closing_keys:
                                    data__state__book__closing_keys.remove("trigger")
                                    data__state__book__closing__trigger = data__state__book__closing["trigger"]
                                    if not isinstance(data__state__book__closing__trigger, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.trigger must be string")
                                if "at" in data__state__book__closing_keys:
                                    data__state__book__closing_keys.remove("at")
                                    data__state__book__closing__at = data__state__book__closing["at"]
                                    if not isinstance(data__state__book__closing__at, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.at must be string")
                                    if isinstance(data__state__book__closing__at, str):
                                        data__state__book__closing__at_len = len(data__state__book__closing__at)
                                        if data__state__book__closing__at_len > 40:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.at must be shorter than or equal to 40 characters")
                                if "grounds" in data__state__book__closing_keys:
                                    data__state__book__closing_keys.remove("grounds")
                                    data__state__book__closing__grounds = data__state__book__closing["grounds"]
                                    if not isinstance(data__state__book__closing__grounds, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.grounds must be object")
                                    data__state__book__closing__grounds_is_dict = isinstance(data__state__book__closing__grounds, dict)
                                    if data__state__book__closing__grounds_is_dict:
                                        data__state__book__closing__grounds__missing_keys = set(['strategy_id', 'reasoning', 'evidence', 'scores']) - data__state__book__closing__grounds.keys()
                                        if data__state__book__closing__grounds__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.grounds must contain ")
                                        data__state__book__closing__grounds_keys = set(data__state__book__closing__grounds.keys())
                                        if "strategy_id" in data__state__book__closing__grounds_keys:
                                            data__state__book__closing__grounds_keys.remove("strategy_id")
                                            data__state__book__closing__grounds__strategyid = data__state__book__closing__grounds["strategy_id"]
                                            if not isinstance(data__state__book__closing__grounds__strategyid, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.grounds.strategy_id must be string")
                                            if not (isinstance(data__state__book__closing__grounds__strategyid, str) and data__state__book__closing__grounds__strategyid == 'idle' or isinstance(data__state__book__closing__grounds__strategyid, str) and data__state__book__closing__grounds__strategyid == 'defensive' or isinstance(data__state__book__closing__grounds__strategyid, str) and data__state__book__closing__grounds__strategyid == 'trend_following' or isinstance(data__state__book__closing__grounds__strategyid, str) and data__state__book__closing__grounds__strategyid == 'mean_reversion' or isinstance(data__state__book__closing__grounds__strategyid, str) and data__state__book__closing__grounds__strategyid == 'grid' or isinstance(data__state__book__closing__grounds__strategyid, str) and data__state__book__closing__grounds__strategyid == 'breakout' or isinstance(data__state__book__closing__grounds__strategyid, str) and data__state__book__closing__grounds__strategyid == 'event_driven'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.grounds.strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                        if "reasoning" in data__state__book__closing__grounds_keys:
                                            data__state__book__closing__grounds_keys.remove("reasoning")
                                            data__state__book__closing__grounds__reasoning = data__state__book__closing__grounds["reasoning"]
                                            if not isinstance(data__state__book__closing__grounds__reasoning, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.grounds.reasoning must be string")
                                        if "evidence" in data__state__book__closing__grounds_keys:
                                            data__state__book__closing__grounds_keys.remove("evidence")
                                            data__state__book__closing__grounds__evidence = data__state__book__closing__grounds["evidence"]
                                            if not isinstance(data__state__book__closing__grounds__evidence, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.grounds.evidence must be object")
                                        if "scores" in data__state__book__closing__grounds_keys:
                                            data__state__book__closing__grounds_keys.remove("scores")
                                            data__state__book__closing__grounds__scores = data__state__book__closing__grounds["scores"]
                                            if not isinstance(data__state__book__closing__grounds__scores, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.grounds.scores must be object")
                                            data__state__book__closing__grounds__scores_is_dict = isinstance(data__state__book__closing__grounds__scores, dict)
                                            if data__state__book__closing__grounds__scores_is_dict:
                                                data__state__book__closing__grounds__scores_keys = set(data__state__book__closing__grounds__scores.keys())
                                                for data__state__book__closing__grounds__scores_key in data__state__book__closing__grounds__scores_keys:
                                                    if data__state__book__closing__grounds__scores_key not in []:
                                                        data__state__book__closing__grounds__scores_value = data__state__book__closing__grounds__scores.get(data__state__book__closing__grounds__scores_key)
                                                        if not isinstance(data__state__book__closing__grounds__scores_value, (int, float, Decimal, NoneType)) or isinstance(data__state__book__closing__grounds__scores_value, bool):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.grounds.scores.{data__state__book__closing__grounds__scores_key}".format(**locals()) + " must be number or null")
                                        if data__state__book__closing__grounds_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.grounds must not contain "+str(data__state__book__closing__grounds_keys)+" properties")
                                if "entry_id" in data__state__book__closing_keys:
                                    data__state__book__closing_keys.remove("entry_id")
                                    data__state__book__closing__entryid = data__state__book__closing["entry_id"]
                                    if not isinstance(data__state__book__closing__entryid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.entry_id must be string")
                                    if isinstance(data__state__book__closing__entryid, str):
                                        data__state__book__closing__entryid_len = len(data__state__book__closing__entryid)
                                        if data__state__book__closing__entryid_len > 32:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.entry_id must be shorter than or equal to 32 characters")
                                if "verdict" in data__state__book__closing_keys:
                                    data__state__book__closing_keys.remove("verdict")
                                    data__state__book__closing__verdict = data__state__book__closing["verdict"]
                                    if not isinstance(data__state__book__closing__verdict, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.verdict must be object")
                                    data__state__book__closing__verdict_is_dict = isinstance(data__state__book__closing__verdict, dict)
                                    if data__state__book__closing__verdict_is_dict:
                                        data__state__book__closing__verdict__missing_keys = set(['verdict', 'reason', 'actor']) - data__state__book__closing__verdict.keys()
                                        if data__state__book__closing__verdict__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.verdict must contain ")
                                        data__state__book__closing__verdict_keys = set(data__state__book__closing__verdict.keys())
                                        if "verdict" in data__state__book__closing__verdict_keys:
                                            data__state__book__closing__verdict_keys.remove("verdict")
                                            data__state__book__closing__verdict__verdict = data__state__book__closing__verdict["verdict"]
                                            if not isinstance(data__state__book__closing__verdict__verdict, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.verdict.verdict must be string")
                                            if not (isinstance(data__state__book__closing__verdict__verdict, str) and data__state__book__closing__verdict__verdict == 'approve' or isinstance(data__state__book__closing__verdict__verdict, str) and data__state__book__closing__verdict__verdict == 'reject'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.verdict.verdict must be one of ['approve', 'reject']")
                                        if "reason" in data__state__book__closing__verdict_keys:
                                            data__state__book__closing__verdict_keys.remove("reason")
                                            data__state__book__closing__verdict__reason = data__state__book__closing__verdict["reason"]
                                            if not isinstance(data__state__book__closing__verdict__reason, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.verdict.reason must be string")
                                        if "actor" in data__state__book__closing__verdict_keys:
                                            data__state__book__closing__verdict_keys.remove("actor")
                                            data__state__book__closing__verdict__actor = data__state__book__closing__verdict["actor"]
                                            if not isinstance(data__state__book__closing__verdict__actor, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.verdict.actor must be string")
                                            if isinstance(data__state__book__closing__verdict__actor, str):
                                                data__state__book__closing__verdict__actor_len = len(data__state__book__closing__verdict__actor)
                                                if data__state__book__closing__verdict__actor_len > 200:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.verdict.actor must be shorter than or equal to 200 characters")
                                                if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__state__book__closing__verdict__actor):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.verdict.actor must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                                        if data__state__book__closing__verdict_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing.verdict must not contain "+str(data__state__book__closing__verdict_keys)+" properties")
                                if data__state__book__closing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.closing must not contain "+str(data__state__book__closing_keys)+" properties")
                        if "lots" in data__state__book_keys:
                            data__state__book_keys.remove("lots")
                            data__state__book__lots = data__state__book["lots"]
                            if not isinstance(data__state__book__lots, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots must be array")
                            data__state__book__lots_is_list = isinstance(data__state__book__lots, (list, tuple))
                            if data__state__book__lots_is_list:
                                data__state__book__lots_len = len(data__state__book__lots)
                                for data__state__book__lots_x, data__state__book__lots_item in enumerate(data__state__book__lots):
                                    if not isinstance(data__state__book__lots_item, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}]".format(**locals()) + " must be object")
                                    data__state__book__lots_item_is_dict = isinstance(data__state__book__lots_item, dict)
                                    if data__state__book__lots_item_is_dict:
                                        data__state__book__lots_item__missing_keys = set(['opened_at', 'qty', 'cash', 'fills']) - data__state__book__lots_item.keys()
                                        if data__state__book__lots_item__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}]".format(**locals()) + " must contain ")
                                        data__state__book__lots_item_keys = set(data__state__book__lots_item.keys())
                                        if "entry_id" in data__state__book__lots_item_keys:
                                            data__state__book__lots_item_keys.remove("entry_id")
                                            data__state__book__lots_item__entryid = data__state__book__lots_item["entry_id"]
                                            if not isinstance(data__state__book__lots_item__entryid, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].entry_id".format(**locals()) + " must be string")
                                            if isinstance(data__state__book__lots_item__entryid, str):
                                                data__state__book__lots_item__entryid_len = len(data__state__book__lots_item__entryid)
                                                if data__state__book__lots_item__entryid_len > 32:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].entry_id".format(**locals()) + " must be shorter than or equal to 32 characters")
                                        if "opened_at" in data__state__book__lots_item_keys:
                                            data__state__book__lots_item_keys.remove("opened_at")
                                            data__state__book__lots_item__openedat = data__state__book__lots_item["opened_at"]
                                            if not isinstance(data__state__book__lots_item__openedat, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].opened_at".format(**locals()) + " must be string")
                                            if isinstance(data__state__book__lots_item__openedat, str):
                                                data__state__book__lots_item__openedat_len = len(data__state__book__lots_item__openedat)
                                                if data__state__book__lots_item__openedat_len > 40:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].opened_at".format(**locals()) + " must be shorter than or equal to 40 characters")
                                        if "qty" in data__state__book__lots_item_keys:
                                            data__state__book__lots_item_keys.remove("qty")
                                            data__state__book__lots_item__qty = data__state__book__lots_item["qty"]
                                            if not isinstance(data__state__book__lots_item__qty, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].qty".format(**locals()) + " must be string")
                                            if isinstance(data__state__book__lots_item__qty, str):
                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__book__lots_item__qty):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].qty".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                        if "cash" in data__state__book__lots_item_keys:
                                            data__state__book__lots_item_keys.remove("cash")
                                            data__state__book__lots_item__cash = data__state__book__lots_item["cash"]
                                            if not isinstance(data__state__book__lots_item__cash, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].cash".format(**locals()) + " must be string")
                                            if isinstance(data__state__book__lots_item__cash, str):
                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__book__lots_item__cash):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].cash".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                        if "fills" in data__state__book__lots_item_keys:
                                            data__state__book__lots_item_keys.remove("fills")
                                            data__state__book__lots_item__fills = data__state__book__lots_item["fills"]
                                            if not isinstance(data__state__book__lots_item__fills, (list, tuple)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills".format(**locals()) + " must be array")
                                            data__state__book__lots_item__fills_is_list = isinstance(data__state__book__lots_item__fills, (list, tuple))
                                            if data__state__book__lots_item__fills_is_list:
                                                data__state__book__lots_item__fills_len = len(data__state__book__lots_item__fills)
                                                for data__state__book__lots_item__fills_x, data__state__book__lots_item__fills_item in enumerate(data__state__book__lots_item__fills):
                                                    if not isinstance(data__state__book__lots_item__fills_item, (dict)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}]".format(**locals()) + " must be object")
                                                    data__state__book__lots_item__fills_item_is_dict = isinstance(data__state__book__lots_item__fills_item, dict)
                                                    if data__state__book__lots_item__fills_item_is_dict:
                                                        data__state__book__lots_item__fills_item__missing_keys = set(['qty', 'requested_qty', 'price', 'slippage_bps', 'fee']) - data__state__book__lots_item__fills_item.keys()
                                                        if data__state__book__lots_item__fills_item__missing_keys:
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}]".format(**locals()) + " must contain ")
                                                        data__state__book__lots_item__fills_item_keys = set(data__state__book__lots_item__fills_item.keys())
                                                        if "qty" in data__state__book__lots_item__fills_item_keys:
                                                            data__state__book__lots_item__fills_item_keys.remove("qty")
                                                            data__state__book__lots_item__fills_item__qty = data__state__book__lots_item__fills_item["qty"]
                                                            if not isinstance(data__state__book__lots_item__fills_item__qty, (str)):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}].qty".format(**locals()) + " must be string")
                                                            if isinstance(data__state__book__lots_item__fills_item__qty, str):
                                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__book__lots_item__fills_item__qty):
                                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}].qty".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                        if "requested_qty" in data__state__book__lots_item__fills_item_keys:
                                                            data__state__book__lots_item__fills_item_keys.remove("requested_qty")
                                                            data__state__book__lots_item__fills_item__requestedqty = data__state__book__lots_item__fills_item["requested_qty"]
                                                            if not isinstance(data__state__book__lots_item__fills_item__requestedqty, (str)):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}].requested_qty".format(**locals()) + " must be string")
                                                            if isinstance(data__state__book__lots_item__fills_item__requestedqty, str):
                                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__book__lots_item__fills_item__requestedqty):
                                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}].requested_qty".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                        if "price" in data__state__book__lots_item__fills_item_keys:
                                                            data__state__book__lots_item__fills_item_keys.remove("price")
                                                            data__state__book__lots_item__fills_item__price = data__state__book__lots_item__fills_item["price"]
                                                            if not isinstance(data__state__book__lots_item__fills_item__price, (str)):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}].price".format(**locals()) + " must be string")
                                                            if isinstance(data__state__book__lots_item__fills_item__price, str):
                                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__book__lots_item__fills_item__price):
                                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}].price".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                        if "slippage_bps" in data__state__book__lots_item__fills_item_keys:
                                                            data__state__book__lots_item__fills_item_keys.remove("slippage_bps")
                                                            data__state__book__lots_item__fills_item__slippagebps = data__state__book__lots_item__fills_item["slippage_bps"]
                                                            if not isinstance(data__state__book__lots_item__fills_item__slippagebps, (str)):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}].slippage_bps".format(**locals()) + " must be string")
                                                            if isinstance(data__state__book__lots_item__fills_item__slippagebps, str):
                                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__book__lots_item__fills_item__slippagebps):
                                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}].slippage_bps".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                        if "fee" in data__state__book__lots_item__fills_item_keys:
                                                            data__state__book__lots_item__fills_item_keys.remove("fee")
                                                            data__state__book__lots_item__fills_item__fee = data__state__book__lots_item__fills_item["fee"]
                                                            if not isinstance(data__state__book__lots_item__fills_item__fee, (str)):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}].fee".format(**locals()) + " must be string")
                                                            if isinstance(data__state__book__lots_item__fills_item__fee, str):
                                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__book__lots_item__fills_item__fee):
                                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}].fee".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                        if data__state__book__lots_item__fills_item_keys:
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}].fills[{data__state__book__lots_item__fills_x}]".format(**locals()) + " must not contain "+str(data__state__book__lots_item__fills_item_keys)+" properties")
                                        if data__state__book__lots_item_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.lots[{data__state__book__lots_x}]".format(**locals()) + " must not contain "+str(data__state__book__lots_item_keys)+" properties")
                        if "last_fill_id" in data__state__book_keys:
                            data__state__book_keys.remove("last_fill_id")
                            data__state__book__lastfillid = data__state__book["last_fill_id"]
                            if not isinstance(data__state__book__lastfillid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.last_fill_id must be string")
                            if isinstance(data__state__book__lastfillid, str):
                                data__state__book__lastfillid_len = len(data__state__book__lastfillid)
                                if data__state__book__lastfillid_len > 32:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book.last_fill_id must be shorter than or equal to 32 characters")
                        if data__state__book_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.book must not contain "+str(data__state__book_keys)+" properties")
                if "shadows" in data__state_keys:
                    data__state_keys.remove("shadows")
                    data__state__shadows = data__state["shadows"]
                    if not isinstance(data__state__shadows, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows must be object")
                    data__state__shadows_is_dict = isinstance(data__state__shadows, dict)
                    if data__state__shadows_is_dict:
                        data__state__shadows_keys = set(data__state__shadows.keys())
                        for data__state__shadows_key in data__state__shadows_keys:
                            if data__state__shadows_key not in []:
                                data__state__shadows_value = data__state__shadows.get(data__state__shadows_key)
                                if not isinstance(data__state__shadows_value, (dict)):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}".format(**locals()) + " must be object")
                                data__state__shadows_value_is_dict = isinstance(data__state__shadows_value, dict)
                                if data__state__shadows_value_is_dict:
                                    data__state__shadows_value__missing_keys = set(['stance', 'state', 'qty', 'cash', 'lots']) - data__state__shadows_value.keys()
                                    if data__state__shadows_value__missing_keys:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}".format(**locals()) + " must contain ")
                                    data__state__shadows_value_keys = set(data__state__shadows_value.keys())
                                    if "stance" in data__state__shadows_value_keys:
                                        data__state__shadows_value_keys.remove("stance")
                                        data__state__shadows_value__stance = data__state__shadows_value["stance"]
                                        if not isinstance(data__state__shadows_value__stance, (dict)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance".format(**locals()) + " must be object")
                                        data__state__shadows_value__stance_is_dict = isinstance(data__state__shadows_value__stance, dict)
                                        if data__state__shadows_value__stance_is_dict:
                                            data__state__shadows_value__stance__missing_keys = set(['strategy_id', 'risk_mode', 'paused']) - data__state__shadows_value__stance.keys()
                                            if data__state__shadows_value__stance__missing_keys:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance".format(**locals()) + " must contain ")
                                            data__state__shadows_value__stance_keys = set(data__state__shadows_value__stance.keys())
                                            if "strategy_id" in data__state__shadows_value__stance_keys:
                                                data__state__shadows_value__stance_keys.remove("strategy_id")
                                                data__state__shadows_value__stance__strategyid = data__state__shadows_value__stance["strategy_id"]
                                                if not isinstance(data__state__shadows_value__stance__strategyid, (str)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.strategy_id".format(**locals()) + " must be string")
                                                if not (isinstance(data__state__shadows_value__stance__strategyid, str) and data__state__shadows_value__stance__strategyid == 'idle' or isinstance(data__state__shadows_value__stance__strategyid, str) and data__state__shadows_value__stance__strategyid == 'defensive' or isinstance(data__state__shadows_value__stance__strategyid, str) and data__state__shadows_value__stance__strategyid == 'trend_following' or isinstance(data__state__shadows_value__stance__strategyid, str) and data__state__shadows_value__stance__strategyid == 'mean_reversion' or isinstance(data__state__shadows_value__stance__strategyid, str) and data__state__shadows_value__stance__strategyid == 'grid' or isinstance(data__state__shadows_value__stance__strategyid, str) and data__state__shadows_value__stance__strategyid == 'breakout' or isinstance(data__state__shadows_value__stance__strategyid, str) and data__state__shadows_value__stance__strategyid == 'event_driven'):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.strategy_id".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                            if "risk_mode" in data__state__shadows_value__stance_keys:
                                                data__state__shadows_value__stance_keys.remove("risk_mode")
                                                data__state__shadows_value__stance__riskmode = data__state__shadows_value__stance["risk_mode"]
                                                if not isinstance(data__state__shadows_value__stance__riskmode, (str)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.risk_mode".format(**locals()) + " must be string")
                                                if not (isinstance(data__state__shadows_value__stance__riskmode, str) and data__state__shadows_value__stance__riskmode == 'conservative' or isinstance(data__state__shadows_value__stance__riskmode, str) and data__state__shadows_value__stance__riskmode == 'normal' or isinstance(data__state__shadows_value__stance__riskmode, str) and data__state__shadows_value__stance__riskmode == 'aggressive'):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.risk_mode".format(**locals()) + " must be one of ['conservative', 'normal', 'aggressive']")
                                            if "paused" in data__state__shadows_value__stance_keys:
                                                data__state__shadows_value__stance_keys.remove("paused")
                                                data__state__shadows_value__stance__paused = data__state__shadows_value__stance["paused"]
                                                if not isinstance(data__state__shadows_value__stance__paused, (bool)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.paused".format(**locals()) + " must be boolean")
                                            if "disabled" in data__state__shadows_value__stance_keys:
                                                data__state__shadows_value__stance_keys.remove("disabled")
                                                data__state__shadows_value__stance__disabled = data__state__shadows_value__stance["disabled"]
                                                if not isinstance(data__state__shadows_value__stance__disabled, (list, tuple)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.disabled".format(**locals()) + " must be array")
                                                data__state__shadows_value__stance__disabled_is_list = isinstance(data__state__shadows_value__stance__disabled, (list, tuple))
                                                if data__state__shadows_value__stance__disabled_is_list:
                                                    data__state__shadows_value__stance__disabled_len = len(data__state__shadows_value__stance__disabled)
                                                    for data__state__shadows_value__stance__disabled_x, data__state__shadows_value__stance__disabled_item in enumerate(data__state__shadows_value__stance__disabled):
                                                        if not isinstance(data__state__shadows_value__stance__disabled_item, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.disabled[{data__state__shadows_value__stance__disabled_x}]".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__stance__disabled_item, str) and data__state__shadows_value__stance__disabled_item == 'idle' or isinstance(data__state__shadows_value__stance__disabled_item, str) and data__state__shadows_value__stance__disabled_item == 'defensive' or isinstance(data__state__shadows_value__stance__disabled_item, str) and data__state__shadows_value__stance__disabled_item == 'trend_following' or isinstance(data__state__shadows_value__stance__disabled_item, str) and data__state__shadows_value__stance__disabled_item == 'mean_reversion' or isinstance(data__state__shadows_value__stance__disabled_item, str) and data__state__shadows_value__stance__disabled_item == 'grid' or isinstance(data__state__shadows_value__stance__disabled_item, str) and data__state__shadows_value__stance__disabled_item == 'breakout' or isinstance(data__state__shadows_value__stance__disabled_item, str) and data__state__shadows_value__stance__disabled_item == 'event_driven'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.disabled[{data__state__shadows_value__stance__disabled_x}]".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                            if "modes" in data__state__shadows_value__stance_keys:
                                                data__state__shadows_value__stance_keys.remove("modes")
                                                data__state__shadows_value__stance__modes = data__state__shadows_value__stance["modes"]
                                                if not isinstance(data__state__shadows_value__stance__modes, (dict)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes".format(**locals()) + " must be object")
                                                data__state__shadows_value__stance__modes_is_dict = isinstance(data__state__shadows_value__stance__modes, dict)
                                                if data__state__shadows_value__stance__modes_is_dict:
                                                    data__state__shadows_value__stance__modes_keys = set(data__state__shadows_value__stance__modes.keys())
                                                    if "idle" in data__state__shadows_value__stance__modes_keys:
                                                        data__state__shadows_value__stance__modes_keys.remove("idle")
                                                        data__state__shadows_value__stance__modes__idle = data__state__shadows_value__stance__modes["idle"]
                                                        if not isinstance(data__state__shadows_value__stance__modes__idle, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.idle".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__stance__modes__idle, str) and data__state__shadows_value__stance__modes__idle == 'standard'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.idle".format(**locals()) + " must be one of ['standard']")
                                                    if "defensive" in data__state__shadows_value__stance__modes_keys:
                                                        data__state__shadows_value__stance__modes_keys.remove("defensive")
                                                        data__state__shadows_value__stance__modes__defensive = data__state__shadows_value__stance__modes["defensive"]
                                                        if not isinstance(data__state__shadows_value__stance__modes__defensive, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.defensive".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__stance__modes__defensive, str) and data__state__shadows_value__stance__modes__defensive == 'taper' or isinstance(data__state__shadows_value__stance__modes__defensive, str) and data__state__shadows_value__stance__modes__defensive == 'flatten'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.defensive".format(**locals()) + " must be one of ['taper', 'flatten']")
                                                    if "trend_following" in data__state__shadows_value__stance__modes_keys:
                                                        data__state__shadows_value__stance__modes_keys.remove("trend_following")
                                                        data__state__shadows_value__stance__modes__trendfollowing = data__state__shadows_value__stance__modes["trend_following"]
                                                        if not isinstance(data__state__shadows_value__stance__modes__trendfollowing, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.trend_following".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__stance__modes__trendfollowing, str) and data__state__shadows_value__stance__modes__trendfollowing == 'standard' or isinstance(data__state__shadows_value__stance__modes__trendfollowing, str) and data__state__shadows_value__stance__modes__trendfollowing == 'strict'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.trend_following".format(**locals()) + " must be one of ['standard', 'strict']")
                                                    if "mean_reversion" in data__state__shadows_value__stance__modes_keys:
                                                        data__state__shadows_value__stance__modes_keys.remove("mean_reversion")
                                                        data__state__shadows_value__stance__modes__meanreversion = data__state__shadows_value__stance__modes["mean_reversion"]
                                                        if not isinstance(data__state__shadows_value__stance__modes__meanreversion, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.mean_reversion".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__stance__modes__meanreversion, str) and data__state__shadows_value__stance__modes__meanreversion == 'standard' or isinstance(data__state__shadows_value__stance__modes__meanreversion, str) and data__state__shadows_value__stance__modes__meanreversion == 'deep'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.mean_reversion".format(**locals()) + " must be one of ['standard', 'deep']")
                                                    if "grid" in data__state__shadows_value__stance__modes_keys:
                                                        data__state__shadows_value__stance__modes_keys.remove("grid")
                                                        data__state__shadows_value__stance__modes__grid = data__state__shadows_value__stance__modes["grid"]
                                                        if not isinstance(data__state__shadows_value__stance__modes__grid, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.grid".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__stance__modes__grid, str) and data__state__shadows_value__stance__modes__grid == 'standard' or isinstance(data__state__shadows_value__stance__modes__grid, str) and data__state__shadows_value__stance__modes__grid == 'wide'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.grid".format(**locals()) + " must be one of ['standard', 'wide']")
                                                    if "breakout" in data__state__shadows_value__stance__modes_keys:
                                                        data__state__shadows_value__stance__modes_keys.remove("breakout")
                                                        data__state__shadows_value__stance__modes__breakout = data__state__shadows_value__stance__modes["breakout"]
                                                        if not isinstance(data__state__shadows_value__stance__modes__breakout, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.breakout".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__stance__modes__breakout, str) and data__state__shadows_value__stance__modes__breakout == 'standard' or isinstance(data__state__shadows_value__stance__modes__breakout, str) and data__state__shadows_value__stance__modes__breakout == 'confirmed'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.breakout".format(**locals()) + " must be one of ['standard', 'confirmed']")
                                                    if "event_driven" in data__state__shadows_value__stance__modes_keys:
                                                        data__state__shadows_value__stance__modes_keys.remove("event_driven")
                                                        data__state__shadows_value__stance__modes__eventdriven = data__state__shadows_value__stance__modes["event_driven"]
                                                        if not isinstance(data__state__shadows_value__stance__modes__eventdriven, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.event_driven".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__stance__modes__eventdriven, str) and data__state__shadows_value__stance__modes__eventdriven == 'follow' or isinstance(data__state__shadows_value__stance__modes__eventdriven, str) and data__state__shadows_value__stance__modes__eventdriven == 'fade'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes.event_driven".format(**locals()) + " must be one of ['follow', 'fade']")
                                                    if data__state__shadows_value__stance__modes_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance.modes".format(**locals()) + " must not contain "+str(data__state__shadows_value__stance__modes_keys)+" properties")
                                            if data__state__shadows_value__stance_keys:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.stance".format(**locals()) + " must not contain "+str(data__state__shadows_value__stance_keys)+" properties")
                                    if "state" in data__state__shadows_value_keys:
                                        data__state__shadows_value_keys.remove("state")
                                        data__state__shadows_value__state = data__state__shadows_value["state"]
                                        if not isinstance(data__state__shadows_value__state, (dict)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.state".format(**locals()) + " must be object")
                                        data__state__shadows_value__state_is_dict = isinstance(data__state__shadows_value__state, dict)
                                        if data__state__shadows_value__state_is_dict:
                                            data__state__shadows_value__state__missing_keys = set(['held', 'calls_held', 'saved']) - data__state__shadows_value__state.keys()
                                            if data__state__shadows_value__state__missing_keys:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.state".format(**locals()) + " must contain ")
                                            data__state__shadows_value__state_keys = set(data__state__shadows_value__state.keys())
                                            if "held" in data__state__shadows_value__state_keys:
                                                data__state__shadows_value__state_keys.remove("held")
                                                data__state__shadows_value__state__held = data__state__shadows_value__state["held"]
                                                if not isinstance(data__state__shadows_value__state__held, (int, float, Decimal)) or isinstance(data__state__shadows_value__state__held, bool):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.state.held".format(**locals()) + " must be number")
                                                if isinstance(data__state__shadows_value__state__held, (int, float, Decimal)) and not isinstance(data__state__shadows_value__state__held, bool):
                                                    if data__state__shadows_value__state__held < -1:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.state.held".format(**locals()) + " must be bigger than or equal to -1")
                                                    if data__state__shadows_value__state__held > 1:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.state.held".format(**locals()) + " must be smaller than or equal to 1")
                                            if "calls_held" in data__state__shadows_value__state_keys:
                                                data__state__shadows_value__state_keys.remove("calls_held")
                                                data__state__shadows_value__state__callsheld = data__state__shadows_value__state["calls_held"]
                                                if not isinstance(data__state__shadows_value__state__callsheld, (int)) and not (isinstance(data__state__shadows_value__state__callsheld, float) and data__state__shadows_value__state__callsheld.is_integer()) or isinstance(data__state__shadows_value__state__callsheld, bool):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.state.calls_held".format(**locals()) + " must be integer")
                                                if isinstance(data__state__shadows_value__state__callsheld, (int, float, Decimal)) and not isinstance(data__state__shadows_value__state__callsheld, bool):
                                                    if data__state__shadows_value__state__callsheld < 0:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.state.calls_held".format(**locals()) + " must be bigger than or equal to 0")
                                            if "saved" in data__state__shadows_value__state_keys:
                                                data__state__shadows_value__state_keys.remove("saved")
                                                data__state__shadows_value__state__saved = data__state__shadows_value__state["saved"]
                                                if not isinstance(data__state__shadows_value__state__saved, (dict)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.state.saved".format(**locals()) + " must be object")
                                                data__state__shadows_value__state__saved_is_dict = isinstance(data__state__shadows_value__state__saved, dict)
                                                if data__state__shadows_value__state__saved_is_dict:
                                                    data__state__shadows_value__state__saved_keys = set(data__state__shadows_value__state__saved.keys())
                                                    for data__state__shadows_value__state__saved_key in data__state__shadows_value__state__saved_keys:
                                                        if data__state__shadows_value__state__saved_key not in []:
                                                            data__state__shadows_value__state__saved_value = data__state__shadows_value__state__saved.get(data__state__shadows_value__state__saved_key)
                                                            if not isinstance(data__state__shadows_value__state__saved_value, (int, float, Decimal)) or isinstance(data__state__shadows_value__state__saved_value, bool):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.state.saved.{data__state__shadows_value__state__saved_key}".format(**locals()) + " must be number")
                                            if "v" in data__state__shadows_value__state_keys:
                                                data__state__shadows_value__state_keys.remove("v")
                                                data__state__shadows_value__state__v = data__state__shadows_value__state["v"]
                                                if not isinstance(data__state__shadows_value__state__v, (int, float, Decimal)) or isinstance(data__state__shadows_value__state__v, bool):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.state.v".format(**locals()) + " must be number")
                                            if data__state__shadows_value__state_keys:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.state".format(**locals()) + " must not contain "+str(data__state__shadows_value__state_keys)+" properties")
                                    if "explanation" in data__state__shadows_value_keys:
                                        data__state__shadows_value_keys.remove("explanation")
                                        data__state__shadows_value__explanation = data__state__shadows_value["explanation"]
                                        if not isinstance(data__state__shadows_value__explanation, (str)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.explanation".format(**locals()) + " must be string")
                                    if "qty" in data__state__shadows_value_keys:
                                        data__state__shadows_value_keys.remove("qty")
                                        data__state__shadows_value__qty = data__state__shadows_value["qty"]
                                        if not isinstance(data__state__shadows_value__qty, (str)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.qty".format(**locals()) + " must be string")
                                        if isinstance(data__state__shadows_value__qty, str):
                                            if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__shadows_value__qty):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.qty".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                    if "cash" in data__state__shadows_value_keys:
                                        data__state__shadows_value_keys.remove("cash")
                                        data__state__shadows_value__cash = data__state__shadows_value["cash"]
                                        if not isinstance(data__state__shadows_value__cash, (str)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.cash".format(**locals()) + " must be string")
                                        if isinstance(data__state__shadows_value__cash, str):
                                            if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__shadows_value__cash):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.cash".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                    if "size" in data__state__shadows_value_keys:
                                        data__state__shadows_value_keys.remove("size")
                                        data__state__shadows_value__size = data__state__shadows_value["size"]
                                        if not isinstance(data__state__shadows_value__size, (str)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.size".format(**locals()) + " must be string")
                                        if isinstance(data__state__shadows_value__size, str):
                                            if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__shadows_value__size):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.size".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                    if "proposal" in data__state__shadows_value_keys:
                                        data__state__shadows_value_keys.remove("proposal")
                                        data__state__shadows_value__proposal = data__state__shadows_value["proposal"]
                                        if not isinstance(data__state__shadows_value__proposal, (dict)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal".format(**locals()) + " must be object")
                                        data__state__shadows_value__proposal_is_dict = isinstance(data__state__shadows_value__proposal, dict)
                                        if data__state__shadows_value__proposal_is_dict:
                                            data__state__shadows_value__proposal__missing_keys = set(['target', 'trigger', 'at']) - data__state__shadows_value__proposal.keys()
                                            if data__state__shadows_value__proposal__missing_keys:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal".format(**locals()) + " must contain ")
                                            data__state__shadows_value__proposal_keys = set(data__state__shadows_value__proposal.keys())
                                            if "target" in data__state__shadows_value__proposal_keys:
                                                data__state__shadows_value__proposal_keys.remove("target")
                                                data__state__shadows_value__proposal__target = data__state__shadows_value__proposal["target"]
                                                if not isinstance(data__state__shadows_value__proposal__target, (int, float, Decimal)) or isinstance(data__state__shadows_value__proposal__target, bool):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.target".format(**locals()) + " must be number")
                                                if isinstance(data__state__shadows_value__proposal__target, (int, float, Decimal)) and not isinstance(data__state__shadows_value__proposal__target, bool):
                                                    if data__state__shadows_value__proposal__target < -1:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.target".format(**locals()) + " must be bigger than or equal to -1")
                                                    if data__state__shadows_value__proposal__target > 1:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.target".format(**locals()) + " must be smaller than or equal to 1")
                                            if "trigger" in data__state__shadows_value__proposal_keys:
                                                data__state__shadows_value__proposal_keys.remove("trigger")
                                                data__state__shadows_value__proposal__trigger = data__state__shadows_value__proposal["trigger"]
                                                if not isinstance(data__state__shadows_value__proposal__trigger, (str)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.trigger".format(**locals()) + " must be string")
                                            if "at" in data__state__shadows_value__proposal_keys:
                                                data__state__shadows_value__proposal_keys.remove("at")
                                                data__state__shadows_value__proposal__at = data__state__shadows_value__proposal["at"]
                                                if not isinstance(data__state__shadows_value__proposal__at, (str)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.at".format(**locals()) + " must be string")
                                                if isinstance(data__state__shadows_value__proposal__at, str):
                                                    data__state__shadows_value__proposal__at_len = len(data__state__shadows_value__proposal__at)
                                                    if data__state__shadows_value__proposal__at_len > 40:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.at".format(**locals()) + " must be shorter than or equal to 40 characters")
                                            if "grounds" in data__state__shadows_value__proposal_keys:
                                                data__state__shadows_value__proposal_keys.remove("grounds")
                                                data__state__shadows_value__proposal__grounds = data__state__shadows_value__proposal["grounds"]
                                                if not isinstance(data__state__shadows_value__proposal__grounds, (dict)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.grounds".format(**locals()) + " must be object")
                                                data__state__shadows_value__proposal__grounds_is_dict = isinstance(data__state__shadows_value__proposal__grounds, dict)
                                                if data__state__shadows_value__proposal__grounds_is_dict:
                                                    data__state__shadows_value__proposal__grounds__missing_keys = set(['strategy_id', 'reasoning', 'evidence', 'scores']) - data__state__shadows_value__proposal__grounds.keys()
                                                    if data__state__shadows_value__proposal__grounds__missing_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.grounds".format(**locals()) + " must contain ")
                                                    data__state__shadows_value__proposal__grounds_keys = set(data__state__shadows_value__proposal__grounds.keys())
                                                    if "strategy_id" in data__state__shadows_value__proposal__grounds_keys:
                                                        data__state__shadows_value__proposal__grounds_keys.remove("strategy_id")
                                                        data__state__shadows_value__proposal__grounds__strategyid = data__state__shadows_value__proposal__grounds["strategy_id"]
                                                        if not isinstance(data__state__shadows_value__proposal__grounds__strategyid, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.grounds.strategy_id".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__proposal__grounds__strategyid, str) and data__state__shadows_value__proposal__grounds__strategyid == 'idle' or isinstance(data__state__shadows_value__proposal__grounds__strategyid, str) and data__state__shadows_value__proposal__grounds__strategyid == 'defensive' or isinstance(data__state__shadows_value__proposal__grounds__strategyid, str) and data__state__shadows_value__proposal__grounds__strategyid == 'trend_following' or isinstance(data__state__shadows_value__proposal__grounds__strategyid, str) and data__state__shadows_value__proposal__grounds__strategyid == 'mean_reversion' or isinstance(data__state__shadows_value__proposal__grounds__strategyid, str) and data__state__shadows_value__proposal__grounds__strategyid == 'grid' or isinstance(data__state__shadows_value__proposal__grounds__strategyid, str) and data__state__shadows_value__proposal__grounds__strategyid == 'breakout' or isinstance(data__state__shadows_value__proposal__grounds__strategyid, str) and data__state__shadows_value__proposal__grounds__strategyid == 'event_driven'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.grounds.strategy_id".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                                    if "reasoning" in data__state__shadows_value__proposal__grounds_keys:
                                                        data__state__shadows_value__proposal__grounds_keys.remove("reasoning")
                                                        data__state__shadows_value__proposal__grounds__reasoning = data__state__shadows_value__proposal__grounds["reasoning"]
                                                        if not isinstance(data__state__shadows_value__proposal__grounds__reasoning, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.grounds.reasoning".format(**locals()) + " must be string")
                                                    if "evidence" in data__state__shadows_value__proposal__grounds_keys:
                                                        data__state__shadows_value__proposal__grounds_keys.remove("evidence")
                                                        data__state__shadows_value__proposal__grounds__evidence = data__state__shadows_value__proposal__grounds["evidence"]
                                                        if not isinstance(data__state__shadows_value__proposal__grounds__evidence, (dict)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.grounds.evidence".format(**locals()) + " must be object")
                                                    if "scores" in data__state__shadows_value__proposal__grounds_keys:
                                                        data__state__shadows_value__proposal__grounds_keys.remove("scores")
                                                        data__state__shadows_value__proposal__grounds__scores = data__state__shadows_value__proposal__grounds["scores"]
                                                        if not isinstance(data__state__shadows_value__proposal__grounds__scores, (dict)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.grounds.scores".format(**locals()) + " must be object")
                                                        data__state__shadows_value__proposal__grounds__scores_is_dict = isinstance(data__state__shadows_value__proposal__grounds__scores, dict)
                                                        if data__state__shadows_value__proposal__grounds__scores_is_dict:
                                                            data__state__shadows_value__proposal__grounds__scores_keys = set(data__state__shadows_value__proposal__grounds__scores.keys())
                                                            for data__state__shadows_value__proposal__grounds__scores_key in data__state__shadows_value__proposal__grounds__scores_keys:
                                                                if data__state__shadows_value__proposal__grounds__scores_key not in []:
                                                                    data__state__shadows_value__proposal__grounds__scores_value = data__state__shadows_value__proposal__grounds__scores.get(data__state__shadows_value__proposal__grounds__scores_key)
                                                                    if not isinstance(data__state__shadows_value__proposal__grounds__scores_value, (int, float, Decimal, NoneType)) or isinstance(data__state__shadows_value__proposal__grounds__scores_value, bool):
                                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.grounds.scores.{data__state__shadows_value__proposal__grounds__scores_key}".format(**locals()) + " must be number or null")
                                                    if data__state__shadows_value__proposal__grounds_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.grounds".format(**locals()) + " must not contain "+str(data__state__shadows_value__proposal__grounds_keys)+" properties")
                                            if "entry_id" in data__state__shadows_value__proposal_keys:
                                                data__state__shadows_value__proposal_keys.remove("entry_id")
                                                data__state__shadows_value__proposal__entryid = data__state__shadows_value__proposal["entry_id"]
                                                if not isinstance(data__state__shadows_value__proposal__entryid, (str)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.entry_id".format(**locals()) + " must be string")
                                                if isinstance(data__state__shadows_value__proposal__entryid, str):
                                                    data__state__shadows_value__proposal__entryid_len = len(data__state__shadows_value__proposal__entryid)
                                                    if data__state__shadows_value__proposal__entryid_len > 32:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.entry_id".format(**locals()) + " must be shorter than or equal to 32 characters")
                                            if "verdict" in data__state__shadows_value__proposal_keys:
                                                data__state__shadows_value__proposal_keys.remove("verdict")
                                                data__state__shadows_value__proposal__verdict = data__state__shadows_value__proposal["verdict"]
                                                if not isinstance(data__state__shadows_value__proposal__verdict, (dict)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.verdict".format(**locals()) + " must be object")
                                                data__state__shadows_value__proposal__verdict_is_dict = isinstance(data__state__shadows_value__proposal__verdict, dict)
                                                if data__state__shadows_value__proposal__verdict_is_dict:
                                                    data__state__shadows_value__proposal__verdict__missing_keys = set(['verdict', 'reason', 'actor']) - data__state__shadows_value__proposal__verdict.keys()
                                                    if data__state__shadows_value__proposal__verdict__missing_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.verdict".format(**locals()) + " must contain ")
                                                    data__state__shadows_value__proposal__verdict_keys = set(data__state__shadows_value__proposal__verdict.keys())
                                                    if "verdict" in data__state__shadows_value__proposal__verdict_keys:
                                                        data__state__shadows_value__proposal__verdict_keys.remove("verdict")
                                                        data__state__shadows_value__proposal__verdict__verdict = data__state__shadows_value__proposal__verdict["verdict"]
                                                        if not isinstance(data__state__shadows_value__proposal__verdict__verdict, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.verdict.verdict".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__proposal__verdict__verdict, str) and data__state__shadows_value__proposal__verdict__verdict == 'approve' or isinstance(data__state__shadows_value__proposal__verdict__verdict, str) and data__state__shadows_value__proposal__verdict__verdict == 'reject'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.verdict.verdict".format(**locals()) + " must be one of ['approve', 'reject']")
                                                    if "reason" in data__state__shadows_value__proposal__verdict_keys:
                                                        data__state__shadows_value__proposal__verdict_keys.remove("reason")
                                                        data__state__shadows_value__proposal__verdict__reason = data__state__shadows_value__proposal__verdict["reason"]
                                                        if not isinstance(data__state__shadows_value__proposal__verdict__reason, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.verdict.reason".format(**locals()) + " must be string")
                                                    if "actor" in data__state__shadows_value__proposal__verdict_keys:
                                                        data__state__shadows_value__proposal__verdict_keys.remove("actor")
                                                        data__state__shadows_value__proposal__verdict__actor = data__state__shadows_value__proposal__verdict["actor"]
                                                        if not isinstance(data__state__shadows_value__proposal__verdict__actor, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.verdict.actor".format(**locals()) + " must be string")
                                                        if isinstance(data__state__shadows_value__proposal__verdict__actor, str):
                                                            data__state__shadows_value__proposal__verdict__actor_len = len(data__state__shadows_value__proposal__verdict__actor)
                                                            if data__state__shadows_value__proposal__verdict__actor_len > 200:
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.verdict.actor".format(**locals()) + " must be shorter than or equal to 200 characters")
                                                            if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__state__shadows_value__proposal__verdict__actor):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.verdict.actor".format(**locals()) + " must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                                                    if data__state__shadows_value__proposal__verdict_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal.verdict".format(**locals()) + " must not contain "+str(data__state__shadows_value__proposal__verdict_keys)+" properties")
                                            if data__state__shadows_value__proposal_keys:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.proposal".format(**locals()) + " must not contain "+str(data__state__shadows_value__proposal_keys)+" properties")
                                    if "opening" in data__state__shadows_value_keys:
                                        data__state__shadows_value_keys.remove("opening")
                                        data__state__shadows_value__opening = data__state__shadows_value["opening"]
                                        if not isinstance(data__state__shadows_value__opening, (dict)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening".format(**locals()) + " must be object")
                                        data__state__shadows_value__opening_is_dict = isinstance(data__state__shadows_value__opening, dict)
                                        if data__state__shadows_value__opening_is_dict:
                                            data__state__shadows_value__opening__missing_keys = set(['target', 'trigger', 'at']) - data__state__shadows_value__opening.keys()
                                            if data__state__shadows_value__opening__missing_keys:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening".format(**locals()) + " must contain ")
                                            data__state__shadows_value__opening_keys = set(data__state__shadows_value__opening.keys())
                                            if "target" in data__state__shadows_value__opening_keys:
                                                data__state__shadows_value__opening_keys.remove("target")
                                                data__state__shadows_value__opening__target = data__state__shadows_value__opening["target"]
                                                if not isinstance(data__state__shadows_value__opening__target, (int, float, Decimal)) or isinstance(data__state__shadows_value__opening__target, bool):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.target".format(**locals()) + " must be number")
                                                if isinstance(data__state__shadows_value__opening__target, (int, float, Decimal)) and not isinstance(data__state__shadows_value__opening__target, bool):
                                                    if data__state__shadows_value__opening__target < -1:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.target".format(**locals()) + " must be bigger than or equal to -1")
                                                    if data__state__shadows_value__opening__target > 1:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.target".format(**locals()) + " must be smaller than or equal to 1")
                                            if "trigger" in data__state__shadows_value__opening_keys:
                                                data__state__shadows_value__opening_keys.remove("trigger")
                                                data__state__shadows_value__opening__trigger = data__state__shadows_value__opening["trigger"]
                                                if not isinstance(data__state__shadows_value__opening__trigger, (str)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.trigger".format(**locals()) + " must be string")
                                            if "at" in data__state__shadows_value__opening_keys:
                                                data__state__shadows_value__opening_keys.remove("at")
                                                data__state__shadows_value__opening__at = data__state__shadows_value__opening["at"]
                                                if not isinstance(data__state__shadows_value__opening__at, (str)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.at".format(**locals()) + " must be string")
                                                if isinstance(data__state__shadows_value__opening__at, str):
                                                    data__state__shadows_value__opening__at_len = len(data__state__shadows_value__opening__at)
                                                    if data__state__shadows_value__opening__at_len > 40:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.at".format(**locals()) + " must be shorter than or equal to 40 characters")
                                            if "grounds" in data__state__shadows_value__opening_keys:
                                                data__state__shadows_value__opening_keys.remove("grounds")
                                                data__state__shadows_value__opening__grounds = data__state__shadows_value__opening["grounds"]
                                                if not isinstance(data__state__shadows_value__opening__grounds, (dict)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.grounds".format(**locals()) + " must be object")
                                                data__state__shadows_value__opening__grounds_is_dict = isinstance(data__state__shadows_value__opening__grounds, dict)
                                                if data__state__shadows_value__opening__grounds_is_dict:
                                                    data__state__shadows_value__opening__grounds__missing_keys = set(['strategy_id', 'reasoning', 'evidence', 'scores']) - data__state__shadows_value__opening__grounds.keys()
                                                    if data__state__shadows_value__opening__grounds__missing_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.grounds".format(**locals()) + " must contain ")
                                                    data__state__shadows_value__opening__grounds_keys = set(data__state__shadows_value__opening__grounds.keys())
                                                    if "strategy_id" in data__state__shadows_value__opening__grounds_keys:
                                                        data__state__shadows_value__opening__grounds_keys.remove("strategy_id")
                                                        data__state__shadows_value__opening__grounds__strategyid = data__state__shadows_value__opening__grounds["strategy_id"]
                                                        if not isinstance(data__state__shadows_value__opening__grounds__strategyid, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.grounds.strategy_id".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__opening__grounds__strategyid, str) and data__state__shadows_value__opening__grounds__strategyid == 'idle' or isinstance(data__state__shadows_value__opening__grounds__strategyid, str) and data__state__shadows_value__opening__grounds__strategyid == 'defensive' or isinstance(data__state__shadows_value__opening__grounds__strategyid, str) and data__state__shadows_value__opening__grounds__strategyid == 'trend_following' or isinstance(data__state__shadows_value__opening__grounds__strategyid, str) and data__state__shadows_value__opening__grounds__strategyid == 'mean_reversion' or isinstance(data__state__shadows_value__opening__grounds__strategyid, str) and data__state__shadows_value__opening__grounds__strategyid == 'grid' or isinstance(data__state__shadows_value__opening__grounds__strategyid, str) and data__state__shadows_value__opening__grounds__strategyid == 'breakout' or isinstance(data__state__shadows_value__opening__grounds__strategyid, str) and data__state__shadows_value__opening__grounds__strategyid == 'event_driven'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.grounds.strategy_id".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                                    if "reasoning" in data__state__shadows_value__opening__grounds_keys:
                                                        data__state__shadows_value__opening__grounds_keys.remove("reasoning")
                                                        data__state__shadows_value__opening__grounds__reasoning = data__state__shadows_value__opening__grounds["reasoning"]
                                                        if not isinstance(data__state__shadows_value__opening__grounds__reasoning, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.grounds.reasoning".format(**locals()) + " must be string")
                                                    if "evidence" in data__state__shadows_value__opening__grounds_keys:
                                                        data__state__shadows_value__opening__grounds_keys.remove("evidence")
                                                        data__state__shadows_value__opening__grounds__evidence = data__state__shadows_value__opening__grounds["evidence"]
                                                        if not isinstance(data__state__shadows_value__opening__grounds__evidence, (dict)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.grounds.evidence".format(**locals()) + " must be object")
                                                    if "scores" in data__state__shadows_value__opening__grounds_keys:
                                                        data__state__shadows_value__opening__grounds_keys.remove("scores")
                                                        data__state__shadows_value__opening__grounds__scores = data__state__shadows_value__opening__grounds["scores"]
                                                        if not isinstance(data__state__shadows_value__opening__grounds__scores, (dict)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.grounds.scores".format(**locals()) + " must be object")
                                                        data__state__shadows_value__opening__grounds__scores_is_dict = isinstance(data__state__shadows_value__opening__grounds__scores, dict)
                                                        if data__state__shadows_value__opening__grounds__scores_is_dict:
                                                            data__state__shadows_value__opening__grounds__scores_keys = set(data__state__shadows_value__opening__grounds__scores.keys())
                                                            for data__state__shadows_value__opening__grounds__scores_key in data__state__shadows_value__opening__grounds__scores_keys:
                                                                if data__state__shadows_value__opening__grounds__scores_key not in []:
                                                                    data__state__shadows_value__opening__grounds__scores_value = data__state__shadows_value__opening__grounds__scores.get(data__state__shadows_value__opening__grounds__scores_key)
                                                                    if not isinstance(data__state__shadows_value__opening__grounds__scores_value, (int, float, Decimal, NoneType)) or isinstance(data__state__shadows_value__opening__grounds__scores_value, bool):
                                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.grounds.scores.{data__state__shadows_value__opening__grounds__scores_key}".format(**locals()) + " must be number or null")
                                                    if data__state__shadows_value__opening__grounds_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.grounds".format(**locals()) + " must not contain "+str(data__state__shadows_value__opening__grounds_keys)+" properties")
                                            if "entry_id" in data__state__shadows_value__opening_keys:
                                                data__state__shadows_value__opening_keys.remove("entry_id")
                                                data__state__shadows_value__opening__entryid = data__state__shadows_value__opening["entry_id"]
                                                if not isinstance(data__state__shadows_value__opening__entryid, (str)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.entry_id".format(**locals()) + " must be string")
                                                if isinstance(data__state__shadows_value__opening__entryid, str):
                                                    data__state__shadows_value__opening__entryid_len = len(data__state__shadows_value__opening__entryid)
                                                    if data__state__shadows_value__opening__entryid_len > 32:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.entry_id".format(**locals()) + " must be shorter than or equal to 32 characters")
                                            if "verdict" in data__state__shadows_value__opening_keys:
                                                data__state__shadows_value__opening_keys.remove("verdict")
                                                data__state__shadows_value__opening__verdict = data__state__shadows_value__opening["verdict"]
                                                if not isinstance(data__state__shadows_value__opening__verdict, (dict)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.verdict".format(**locals()) + " must be object")
                                                data__state__shadows_value__opening__verdict_is_dict = isinstance(data__state__shadows_value__opening__verdict, dict)
                                                if data__state__shadows_value__opening__verdict_is_dict:
                                                    data__state__shadows_value__opening__verdict__missing_keys = set(['verdict', 'reason', 'actor']) - data__state__shadows_value__opening__verdict.keys()
                                                    if data__state__shadows_value__opening__verdict__missing_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.verdict".format(**locals()) + " must contain ")
                                                    data__state__shadows_value__opening__verdict_keys = set(data__state__shadows_value__opening__verdict.keys())
                                                    if "verdict" in data__state__shadows_value__opening__verdict_keys:
                                                        data__state__shadows_value__opening__verdict_keys.remove("verdict")
                                                        data__state__shadows_value__opening__verdict__verdict = data__state__shadows_value__opening__verdict["verdict"]
                                                        if not isinstance(data__state__shadows_value__opening__verdict__verdict, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.verdict.verdict".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__opening__verdict__verdict, str) and data__state__shadows_value__opening__verdict__verdict == 'approve' or isinstance(data__state__shadows_value__opening__verdict__verdict, str) and data__state__shadows_value__opening__verdict__verdict == 'reject'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.verdict.verdict".format(**locals()) + " must be one of ['approve', 'reject']")
                                                    if "reason" in data__state__shadows_value__opening__verdict_keys:
                                                        data__state__shadows_value__opening__verdict_keys.remove("reason")
                                                        data__state__shadows_value__opening__verdict__reason = data__state__shadows_value__opening__verdict["reason"]
                                                        if not isinstance(data__state__shadows_value__opening__verdict__reason, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.verdict.reason".format(**locals()) + " must be string")
                                                    if "actor" in data__state__shadows_value__opening__verdict_keys:
                                                        data__state__shadows_value__opening__verdict_keys.remove("actor")
                                                        data__state__shadows_value__opening__verdict__actor = data__state__shadows_value__opening__verdict["actor"]
                                                        if not isinstance(data__state__shadows_value__opening__verdict__actor, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.verdict.actor".format(**locals()) + " must be string")
                                                        if isinstance(data__state__shadows_value__opening__verdict__actor, str):
                                                            data__state__shadows_value__opening__verdict__actor_len = len(data__state__shadows_value__opening__verdict__actor)
                                                            if data__state__shadows_value__opening__verdict__actor_len > 200:
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.verdict.actor".format(**locals()) + " must be shorter than or equal to 200 characters")
                                                            if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__state__shadows_value__opening__verdict__actor):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.verdict.actor".format(**locals()) + " must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                                                    if data__state__shadows_value__opening__verdict_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening.verdict".format(**locals()) + " must not contain "+str(data__state__shadows_value__opening__verdict_keys)+" properties")
                                            if data__state__shadows_value__opening_keys:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.opening".format(**locals()) + " must not contain "+str(data__state__shadows_value__opening_keys)+" properties")
                                    if "closing" in data__state__shadows_value_keys:
                                        data__state__shadows_value_keys.remove("closing")
                                        data__state__shadows_value__closing = data__state__shadows_value["closing"]
                                        if not isinstance(data__state__shadows_value__closing, (dict)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing".format(**locals()) + " must be object")
                                        data__state__shadows_value__closing_is_dict = isinstance(data__state__shadows_value__closing, dict)
                                        if data__state__shadows_value__closing_is_dict:
                                            data__state__shadows_value__closing__missing_keys = set(['target', 'trigger', 'at']) - data__state__shadows_value__closing.keys()
                                            if data__state__shadows_value__closing__missing_keys:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing".format(**locals()) + " must contain ")
                                            data__state__shadows_value__closing_keys = set(data__state__shadows_value__closing.keys())
                                            if "target" in data__state__shadows_value__closing_keys:
                                                data__state__shadows_value__closing_keys.remove("target")
                                                data__state__shadows_value__closing__target = data__state__shadows_value__closing["target"]
                                                if not isinstance(data__state__shadows_value__closing__target, (int, float, Decimal)) or isinstance(data__state__shadows_value__closing__target, bool):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.target".format(**locals()) + " must be number")
                                                if isinstance(data__state__shadows_value__closing__target, (int, float, Decimal)) and not isinstance(data__state__shadows_value__closing__target, bool):
                                                    if data__state__shadows_value__closing__target < -1:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.target".format(**locals()) + " must be bigger than or equal to -1")
                                                    if data__state__shadows_value__closing__target > 1:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.target".format(**locals()) + " must be smaller than or equal to 1")
                                            if "trigger" in data__state__shadows_value__closing_keys:
                                                data__state__shadows_value__closing_keys.remove("trigger")
                                                data__state__shadows_value__closing__trigger = data__state__shadows_value__closing["trigger"]
                                                if not isinstance(data__state__shadows_value__closing__trigger, (str)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.trigger".format(**locals()) + " must be string")
                                            if "at" in data__state__shadows_value__closing_keys:
                                                data__state__shadows_value__closing_keys.remove("at")
                                                data__state__shadows_value__closing__at = data__state__shadows_value__closing["at"]
                                                if not isinstance(data__state__shadows_value__closing__at, (str)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.at".format(**locals()) + " must be string")
                                                if isinstance(data__state__shadows_value__closing__at, str):
                                                    data__state__shadows_value__closing__at_len = len(data__state__shadows_value__closing__at)
                                                    if data__state__shadows_value__closing__at_len > 40:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.at".format(**locals()) + " must be shorter than or equal to 40 characters")
                                            if "grounds" in data__state__shadows_value__closing_keys:
                                                data__state__shadows_value__closing_keys.remove("grounds")
                                                data__state__shadows_value__closing__grounds = data__state__shadows_value__closing["grounds"]
                                                if not isinstance(data__state__shadows_value__closing__grounds, (dict)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.grounds".format(**locals()) + " must be object")
                                                data__state__shadows_value__closing__grounds_is_dict = isinstance(data__state__shadows_value__closing__grounds, dict)
                                                if data__state__shadows_value__closing__grounds_is_dict:
                                                    data__state__shadows_value__closing__grounds__missing_keys = set(['strategy_id', 'reasoning', 'evidence', 'scores']) - data__state__shadows_value__closing__grounds.keys()
                                                    if data__state__shadows_value__closing__grounds__missing_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.grounds".format(**locals()) + " must contain ")
                                                    data__state__shadows_value__closing__grounds_keys = set(data__state__shadows_value__closing__grounds.keys())
                                                    if "strategy_id" in data__state__shadows_value__closing__grounds_keys:
                                                        data__state__shadows_value__closing__grounds_keys.remove("strategy_id")
                                                        data__state__shadows_value__closing__grounds__strategyid = data__state__shadows_value__closing__grounds["strategy_id"]
                                                        if not isinstance(data__state__shadows_value__closing__grounds__strategyid, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.grounds.strategy_id".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__closing__grounds__strategyid, str) and data__state__shadows_value__closing__grounds__strategyid == 'idle' or isinstance(data__state__shadows_value__closing__grounds__strategyid, str) and data__state__shadows_value__closing__grounds__strategyid == 'defensive' or isinstance(data__state__shadows_value__closing__grounds__strategyid, str) and data__state__shadows_value__closing__grounds__strategyid == 'trend_following' or isinstance(data__state__shadows_value__closing__grounds__strategyid, str) and data__state__shadows_value__closing__grounds__strategyid == 'mean_reversion' or isinstance(data__state__shadows_value__closing__grounds__strategyid, str) and data__state__shadows_value__closing__grounds__strategyid == 'grid' or isinstance(data__state__shadows_value__closing__grounds__strategyid, str) and data__state__shadows_value__closing__grounds__strategyid == 'breakout' or isinstance(data__state__shadows_value__closing__grounds__strategyid, str) and data__state__shadows_value__closing__grounds__strategyid == 'event_driven'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.grounds.strategy_id".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                                    if "reasoning" in data__state__shadows_value__closing__grounds_keys:
                                                        data__state__shadows_value__closing__grounds_keys.remove("reasoning")
                                                        data__state__shadows_value__closing__grounds__reasoning = data__state__shadows_value__closing__grounds["reasoning"]
                                                        if not isinstance(data__state__shadows_value__closing__grounds__reasoning, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.grounds.reasoning".format(**locals()) + " must be string")
                                                    if "evidence" in data__state__shadows_value__closing__grounds_keys:
                                                        data__state__shadows_value__closing__grounds_keys.remove("evidence")
                                                        data__state__shadows_value__closing__grounds__evidence = data__state__shadows_value__closing__grounds["evidence"]
                                                        if not isinstance(data__state__shadows_value__closing__grounds__evidence, (dict)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.grounds.evidence".format(**locals()) + " must be object")
                                                    if "scores" in data__state__shadows_value__closing__grounds_keys:
                                                        data__state__shadows_value__closing__grounds_keys.remove("scores")
                                                        data__state__shadows_value__closing__grounds__scores = data__state__shadows_value__closing__grounds["scores"]
                                                        if not isinstance(data__state__shadows_value__closing__grounds__scores, (dict)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.grounds.scores".format(**locals()) + " must be object")
                                                        data__state__shadows_value__closing__grounds__scores_is_dict = isinstance(data__state__shadows_value__closing__grounds__scores, dict)
                                                        if data__state__shadows_value__closing__grounds__scores_is_dict:
                                                            data__state__shadows_value__closing__grounds__scores_keys = set(data__state__shadows_value__closing__grounds__scores.keys())
                                                            for data__state__shadows_value__closing__grounds__scores_key in data__state__shadows_value__closing__grounds__scores_keys:
                                                                if data__state__shadows_value__closing__grounds__scores_key not in []:
                                                                    data__state__shadows_value__closing__grounds__scores_value = data__state__shadows_value__closing__grounds__scores.get(data__state__shadows_value__closing__grounds__scores_key)
                                                                    if not isinstance(data__state__shadows_value__closing__grounds__scores_value, (int, float, Decimal, NoneType)) or isinstance(data__state__shadows_value__closing__grounds__scores_value, bool):
                                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.grounds.scores.{data__state__shadows_value__closing__grounds__scores_key}".format(**locals()) + " must be number or null")
                                                    if data__state__shadows_value__closing__grounds_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.grounds".format(**locals()) + " must not contain "+str(data__state__shadows_value__closing__grounds_keys)+" properties")
                                            if "entry_id" in data__state__shadows_value__closing_keys:
                                                data__state__shadows_value__closing_keys.remove("entry_id")
                                                data__state__shadows_value__closing__entryid = data__state__shadows_value__closing["entry_id"]
                                                if not isinstance(data__state__shadows_value__closing__entryid, (str)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.entry_id".format(**locals()) + " must be string")
                                                if isinstance(data__state__shadows_value__closing__entryid, str):
                                                    data__state__shadows_value__closing__entryid_len = len(data__state__shadows_value__closing__entryid)
                                                    if data__state__shadows_value__closing__entryid_len > 32:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.entry_id".format(**locals()) + " must be shorter than or equal to 32 characters")
                                            if "verdict" in data__state__shadows_value__closing_keys:
                                                data__state__shadows_value__closing_keys.remove("verdict")
                                                data__state__shadows_value__closing__verdict = data__state__shadows_value__closing["verdict"]
                                                if not isinstance(data__state__shadows_value__closing__verdict, (dict)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.verdict".format(**locals()) + " must be object")
                                                data__state__shadows_value__closing__verdict_is_dict = isinstance(data__state__shadows_value__closing__verdict, dict)
                                                if data__state__shadows_value__closing__verdict_is_dict:
                                                    data__state__shadows_value__closing__verdict__missing_keys = set(['verdict', 'reason', 'actor']) - data__state__shadows_value__closing__verdict.keys()
                                                    if data__state__shadows_value__closing__verdict__missing_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.verdict".format(**locals()) + " must contain ")
                                                    data__state__shadows_value__closing__verdict_keys = set(data__state__shadows_value__closing__verdict.keys())
                                                    if "verdict" in data__state__shadows_value__closing__verdict_keys:
                                                        data__state__shadows_value__closing__verdict_keys.remove("verdict")
                                                        data__state__shadows_value__closing__verdict__verdict = data__state__shadows_value__closing__verdict["verdict"]
                                                        if not isinstance(data__state__shadows_value__closing__verdict__verdict, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.verdict.verdict".format(**locals()) + " must be string")
                                                        if not (isinstance(data__state__shadows_value__closing__verdict__verdict, str) and data__state__shadows_value__closing__verdict__verdict == 'approve' or isinstance(data__state__shadows_value__closing__verdict__verdict, str) and data__state__shadows_value__closing__verdict__verdict == 'reject'):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.verdict.verdict".format(**locals()) + " must be one of ['approve', 'reject']")
                                                    if "reason" in data__state__shadows_value__closing__verdict_keys:
                                                        data__state__shadows_value__closing__verdict_keys.remove("reason")
                                                        data__state__shadows_value__closing__verdict__reason = data__state__shadows_value__closing__verdict["reason"]
                                                        if not isinstance(data__state__shadows_value__closing__verdict__reason, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.verdict.reason".format(**locals()) + " must be string")
                                                    if "actor" in data__state__shadows_value__closing__verdict_keys:
                                                        data__state__shadows_value__closing__verdict_keys.remove("actor")
                                                        data__state__shadows_value__closing__verdict__actor = data__state__shadows_value__closing__verdict["actor"]
                                                        if not isinstance(data__state__shadows_value__closing__verdict__actor, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.verdict.actor".format(**locals()) + " must be string")
                                                        if isinstance(data__state__shadows_value__closing__verdict__actor, str):
                                                            data__state__shadows_value__closing__verdict__actor_len = len(data__state__shadows_value__closing__verdict__actor)
                                                            if data__state__shadows_value__closing__verdict__actor_len > 200:
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.verdict.actor".format(**locals()) + " must be shorter than or equal to 200 characters")
                                                            if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__state__shadows_value__closing__verdict__actor):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.verdict.actor".format(**locals()) + " must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                                                    if data__state__shadows_value__closing__verdict_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing.verdict".format(**locals()) + " must not contain "+str(data__state__shadows_value__closing__verdict_keys)+" properties")
                                            if data__state__shadows_value__closing_keys:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.closing".format(**locals()) + " must not contain "+str(data__state__shadows_value__closing_keys)+" properties")
                                    if "lots" in data__state__shadows_value_keys:
                                        data__state__shadows_value_keys.remove("lots")
                                        data__state__shadows_value__lots = data__state__shadows_value["lots"]
                                        if not isinstance(data__state__shadows_value__lots, (list, tuple)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots".format(**locals()) + " must be array")
                                        data__state__shadows_value__lots_is_list = isinstance(data__state__shadows_value__lots, (list, tuple))
                                        if data__state__shadows_value__lots_is_list:
                                            data__state__shadows_value__lots_len = len(data__state__shadows_value__lots)
                                            for data__state__shadows_value__lots_x, data__state__shadows_value__lots_item in enumerate(data__state__shadows_value__lots):
                                                if not isinstance(data__state__shadows_value__lots_item, (dict)):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}]".format(**locals()) + " must be object")
                                                data__state__shadows_value__lots_item_is_dict = isinstance(data__state__shadows_value__lots_item, dict)
                                                if data__state__shadows_value__lots_item_is_dict:
                                                    data__state__shadows_value__lots_item__missing_keys = set(['opened_at', 'qty', 'cash', 'fills']) - data__state__shadows_value__lots_item.keys()
                                                    if data__state__shadows_value__lots_item__missing_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}]".format(**locals()) + " must contain ")
                                                    data__state__shadows_value__lots_item_keys = set(data__state__shadows_value__lots_item.keys())
                                                    if "entry_id" in data__state__shadows_value__lots_item_keys:
                                                        data__state__shadows_value__lots_item_keys.remove("entry_id")
                                                        data__state__shadows_value__lots_item__entryid = data__state__shadows_value__lots_item["entry_id"]
                                                        if not isinstance(data__state__shadows_value__lots_item__entryid, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].entry_id".format(**locals()) + " must be string")
                                                        if isinstance(data__state__shadows_value__lots_item__entryid, str):
                                                            data__state__shadows_value__lots_item__entryid_len = len(data__state__shadows_value__lots_item__entryid)
                                                            if data__state__shadows_value__lots_item__entryid_len > 32:
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].entry_id".format(**locals()) + " must be shorter than or equal to 32 characters")
                                                    if "opened_at" in data__state__shadows_value__lots_item_keys:
                                                        data__state__shadows_value__lots_item_keys.remove("opened_at")
                                                        data__state__shadows_value__lots_item__openedat = data__state__shadows_value__lots_item["opened_at"]
                                                        if not isinstance(data__state__shadows_value__lots_item__openedat, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].opened_at".format(**locals()) + " must be string")
                                                        if isinstance(data__state__shadows_value__lots_item__openedat, str):
                                                            data__state__shadows_value__lots_item__openedat_len = len(data__state__shadows_value__lots_item__openedat)
                                                            if data__state__shadows_value__lots_item__openedat_len > 40:
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].opened_at".format(**locals()) + " must be shorter than or equal to 40 characters")
                                                    if "qty" in data__state__shadows_value__lots_item_keys:
                                                        data__state__shadows_value__lots_item_keys.remove("qty")
                                                        data__state__shadows_value__lots_item__qty = data__state__shadows_value__lots_item["qty"]
                                                        if not isinstance(data__state__shadows_value__lots_item__qty, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].qty".format(**locals()) + " must be string")
                                                        if isinstance(data__state__shadows_value__lots_item__qty, str):
                                                            if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__shadows_value__lots_item__qty):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].qty".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                    if "cash" in data__state__shadows_value__lots_item_keys:
                                                        data__state__shadows_value__lots_item_keys.remove("cash")
                                                        data__state__shadows_value__lots_item__cash = data__state__shadows_value__lots_item["cash"]
                                                        if not isinstance(data__state__shadows_value__lots_item__cash, (str)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].cash".format(**locals()) + " must be string")
                                                        if isinstance(data__state__shadows_value__lots_item__cash, str):
                                                            if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__shadows_value__lots_item__cash):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].cash".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                    if "fills" in data__state__shadows_value__lots_item_keys:
                                                        data__state__shadows_value__lots_item_keys.remove("fills")
                                                        data__state__shadows_value__lots_item__fills = data__state__shadows_value__lots_item["fills"]
                                                        if not isinstance(data__state__shadows_value__lots_item__fills, (list, tuple)):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills".format(**locals()) + " must be array")
                                                        data__state__shadows_value__lots_item__fills_is_list = isinstance(data__state__shadows_value__lots_item__fills, (list, tuple))
                                                        if data__state__shadows_value__lots_item__fills_is_list:
                                                            data__state__shadows_value__lots_item__fills_len = len(data__state__shadows_value__lots_item__fills)
                                                            for data__state__shadows_value__lots_item__fills_x, data__state__shadows_value__lots_item__fills_item in enumerate(data__state__shadows_value__lots_item__fills):
                                                                if not isinstance(data__state__shadows_value__lots_item__fills_item, (dict)):
                                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}]".format(**locals()) + " must be object")
                                                                data__state__shadows_value__lots_item__fills_item_is_dict = isinstance(data__state__shadows_value__lots_item__fills_item, dict)
                                                                if data__state__shadows_value__lots_item__fills_item_is_dict:
                                                                    data__state__shadows_value__lots_item__fills_item__missing_keys = set(['qty', 'requested_qty', 'price', 'slippage_bps', 'fee']) - data__state__shadows_value__lots_item__fills_item.keys()
                                                                    if data__state__shadows_value__lots_item__fills_item__missing_keys:
                                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}]".format(**locals()) + " must contain ")
                                                                    data__state__shadows_value__lots_item__fills_item_keys = set(data__state__shadows_value__lots_item__fills_item.keys())
                                                                    if "qty" in data__state__shadows_value__lots_item__fills_item_keys:
                                                                        data__state__shadows_value__lots_item__fills_item_keys.remove("qty")
                                                                        data__state__shadows_value__lots_item__fills_item__qty = data__state__shadows_value__lots_item__fills_item["qty"]
                                                                        if not isinstance(data__state__shadows_value__lots_item__fills_item__qty, (str)):
                                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}].qty".format(**locals()) + " must be string")
                                                                        if isinstance(data__state__shadows_value__lots_item__fills_item__qty, str):
                                                                            if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__shadows_value__lots_item__fills_item__qty):
                                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}].qty".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                                    if "requested_qty" in data__state__shadows_value__lots_item__fills_item_keys:
                                                                        data__state__shadows_value__lots_item__fills_item_keys.remove("requested_qty")
                                                                        data__state__shadows_value__lots_item__fills_item__requestedqty = data__state__shadows_value__lots_item__fills_item["requested_qty"]
                                                                        if not isinstance(data__state__shadows_value__lots_item__fills_item__requestedqty, (str)):
                                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}].requested_qty".format(**locals()) + " must be string")
                                                                        if isinstance(data__state__shadows_value__lots_item__fills_item__requestedqty, str):
                                                                            if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__shadows_value__lots_item__fills_item__requestedqty):
                                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}].requested_qty".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                                    if "price" in data__state__shadows_value__lots_item__fills_item_keys:
                                                                        data__state__shadows_value__lots_item__fills_item_keys.remove("price")
                                                                        data__state__shadows_value__lots_item__fills_item__price = data__state__shadows_value__lots_item__fills_item["price"]
                                                                        if not isinstance(data__state__shadows_value__lots_item__fills_item__price, (str)):
                                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}].price".format(**locals()) + " must be string")
                                                                        if isinstance(data__state__shadows_value__lots_item__fills_item__price, str):
                                                                            if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__shadows_value__lots_item__fills_item__price):
                                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}].price".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                                    if "slippage_bps" in data__state__shadows_value__lots_item__fills_item_keys:
                                                                        data__state__shadows_value__lots_item__fills_item_keys.remove("slippage_bps")
                                                                        data__state__shadows_value__lots_item__fills_item__slippagebps = data__state__shadows_value__lots_item__fills_item["slippage_bps"]
                                                                        if not isinstance(data__state__shadows_value__lots_item__fills_item__slippagebps, (str)):
                                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}].slippage_bps".format(**locals()) + " must be string")
                                                                        if isinstance(data__state__shadows_value__lots_item__fills_item__slippagebps, str):
                                                                            if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__shadows_value__lots_item__fills_item__slippagebps):
                                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}].slippage_bps".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                                    if "fee" in data__state__shadows_value__lots_item__fills_item_keys:
                                                                        data__state__shadows_value__lots_item__fills_item_keys.remove("fee")
                                                                        data__state__shadows_value__lots_item__fills_item__fee = data__state__shadows_value__lots_item__fills_item["fee"]
                                                                        if not isinstance(data__state__shadows_value__lots_item__fills_item__fee, (str)):
                                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}].fee".format(**locals()) + " must be string")
                                                                        if isinstance(data__state__shadows_value__lots_item__fills_item__fee, str):
                                                                            if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__shadows_value__lots_item__fills_item__fee):
                                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}].fee".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                                    if data__state__shadows_value__lots_item__fills_item_keys:
                                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}].fills[{data__state__shadows_value__lots_item__fills_x}]".format(**locals()) + " must not contain "+str(data__state__shadows_value__lots_item__fills_item_keys)+" properties")
                                                    if data__state__shadows_value__lots_item_keys:
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.lots[{data__state__shadows_value__lots_x}]".format(**locals()) + " must not contain "+str(data__state__shadows_value__lots_item_keys)+" properties")
                                    if "last_fill_id" in data__state__shadows_value_keys:
                                        data__state__shadows_value_keys.remove("last_fill_id")
                                        data__state__shadows_value__lastfillid = data__state__shadows_value["last_fill_id"]
                                        if not isinstance(data__state__shadows_value__lastfillid, (str)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.last_fill_id".format(**locals()) + " must be string")
                                        if isinstance(data__state__shadows_value__lastfillid, str):
                                            data__state__shadows_value__lastfillid_len = len(data__state__shadows_value__lastfillid)
                                            if data__state__shadows_value__lastfillid_len > 32:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}.last_fill_id".format(**locals()) + " must be shorter than or equal to 32 characters")
                                    if data__state__shadows_value_keys:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.shadows.{data__state__shadows_key}".format(**locals()) + " must not contain "+str(data__state__shadows_value_keys)+" properties")
                if "stay" in data__state_keys:
                    data__state_keys.remove("stay")
                    data__state__stay = data__state["stay"]
                    if not isinstance(data__state__stay, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay must be object or null")
                    data__state__stay_is_dict = isinstance(data__state__stay, dict)
                    if data__state__stay_is_dict:
                        data__state__stay__missing_keys = set(['stance', 'state', 'qty', 'cash', 'lots']) - data__state__stay.keys()
                        if data__state__stay__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay must contain ")
                        data__state__stay_keys = set(data__state__stay.keys())
                        if "stance" in data__state__stay_keys:
                            data__state__stay_keys.remove("stance")
                            data__state__stay__stance = data__state__stay["stance"]
                            if not isinstance(data__state__stay__stance, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance must be object")
                            data__state__stay__stance_is_dict = isinstance(data__state__stay__stance, dict)
                            if data__state__stay__stance_is_dict:
                                data__state__stay__stance__missing_keys = set(['strategy_id', 'risk_mode', 'paused']) - data__state__stay__stance.keys()
                                if data__state__stay__stance__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance must contain ")
                                data__state__stay__stance_keys = set(data__state__stay__stance.keys())
                                if "strategy_id" in data__state__stay__stance_keys:
                                    data__state__stay__stance_keys.remove("strategy_id")
                                    data__state__stay__stance__strategyid = data__state__stay__stance["strategy_id"]
                                    if not isinstance(data__state__stay__stance__strategyid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.strategy_id must be string")
                                    if not (isinstance(data__state__stay__stance__strategyid, str) and data__state__stay__stance__strategyid == 'idle' or isinstance(data__state__stay__stance__strategyid, str) and data__state__stay__stance__strategyid == 'defensive' or isinstance(data__state__stay__stance__strategyid, str) and data__state__stay__stance__strategyid == 'trend_following' or isinstance(data__state__stay__stance__strategyid, str) and data__state__stay__stance__strategyid == 'mean_reversion' or isinstance(data__state__stay__stance__strategyid, str) and data__state__stay__stance__strategyid == 'grid' or isinstance(data__state__stay__stance__strategyid, str) and data__state__stay__stance__strategyid == 'breakout' or isinstance(data__state__stay__stance__strategyid, str) and data__state__stay__stance__strategyid == 'event_driven'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                if "risk_mode" in data__state__stay__stance_keys:
                                    data__state__stay__stance_keys.remove("risk_mode")
                                    data__state__stay__stance__riskmode = data__state__stay__stance["risk_mode"]
                                    if not isinstance(data__state__stay__stance__riskmode, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.risk_mode must be string")
                                    if not (isinstance(data__state__stay__stance__riskmode, str) and data__state__stay__stance__riskmode == 'conservative' or isinstance(data__state__stay__stance__riskmode, str) and data__state__stay__stance__riskmode == 'normal' or isinstance(data__state__stay__stance__riskmode, str) and data__state__stay__stance__riskmode == 'aggressive'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.risk_mode must be one of ['conservative', 'normal', 'aggressive']")
                                if "paused" in data__state__stay__stance_keys:
                                    data__state__stay__stance_keys.remove("paused")
                                    data__state__stay__stance__paused = data__state__stay__stance["paused"]
                                    if not isinstance(data__state__stay__stance__paused, (bool)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.paused must be boolean")
                                if "disabled" in data__state__stay__stance_keys:
                                    data__state__stay__stance_keys.remove("disabled")
                                    data__state__stay__stance__disabled = data__state__stay__stance["disabled"]
                                    if not isinstance(data__state__stay__stance__disabled, (list, tuple)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.disabled must be array")
                                    data__state__stay__stance__disabled_is_list = isinstance(data__state__stay__stance__disabled, (list, tuple))
                                    if data__state__stay__stance__disabled_is_list:
                                        data__state__stay__stance__disabled_len = len(data__state__stay__stance__disabled)
                                        for data__state__stay__stance__disabled_x, data__state__stay__stance__disabled_item in enumerate(data__state__stay__stance__disabled):
                                            if not isinstance(data__state__stay__stance__disabled_item, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.disabled[{data__state__stay__stance__disabled_x}]".format(**locals()) + " must be string")
                                            if not (isinstance(data__state__stay__stance__disabled_item, str) and data__state__stay__stance__disabled_item == 'idle' or isinstance(data__state__stay__stance__disabled_item, str) and data__state__stay__stance__disabled_item == 'defensive' or isinstance(data__state__stay__stance__disabled_item, str) and data__state__stay__stance__disabled_item == 'trend_following' or isinstance(data__state__stay__stance__disabled_item, str) and data__state__stay__stance__disabled_item == 'mean_reversion' or isinstance(data__state__stay__stance__disabled_item, str) and data__state__stay__stance__disabled_item == 'grid' or isinstance(data__state__stay__stance__disabled_item, str) and data__state__stay__stance__disabled_item == 'breakout' or isinstance(data__state__stay__stance__disabled_item, str) and data__state__stay__stance__disabled_item == 'event_driven'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.disabled[{data__state__stay__stance__disabled_x}]".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                if "modes" in data__state__stay__stance_keys:
                                    data__state__stay__stance_keys.remove("modes")
                                    data__state__stay__stance__modes = data__state__stay__stance["modes"]
                                    if not isinstance(data__state__stay__stance__modes, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes must be object")
                                    data__state__stay__stance__modes_is_dict = isinstance(data__state__stay__stance__modes, dict)
                                    if data__state__stay__stance__modes_is_dict:
                                        data__state__stay__stance__modes_keys = set(data__state__stay__stance__modes.keys())
                                        if "idle" in data__state__stay__stance__modes_keys:
                                            data__state__stay__stance__modes_keys.remove("idle")
                                            data__state__stay__stance__modes__idle = data__state__stay__stance__modes["idle"]
                                            if not isinstance(data__state__stay__stance__modes__idle, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.idle must be string")
                                            if not (isinstance(data__state__stay__stance__modes__idle, str) and data__state__stay__stance__modes__idle == 'standard'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.idle must be one of ['standard']")
                                        if "defensive" in data__state__stay__stance__modes_keys:
                                            data__state__stay__stance__modes_keys.remove("defensive")
                                            data__state__stay__stance__modes__defensive = data__state__stay__stance__modes["defensive"]
                                            if not isinstance(data__state__stay__stance__modes__defensive, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.defensive must be string")
                                            if not (isinstance(data__state__stay__stance__modes__defensive, str) and data__state__stay__stance__modes__defensive == 'taper' or isinstance(data__state__stay__stance__modes__defensive, str) and data__state__stay__stance__modes__defensive == 'flatten'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.defensive must be one of ['taper', 'flatten']")
                                        if "trend_following" in data__state__stay__stance__modes_keys:
                                            data__state__stay__stance__modes_keys.remove("trend_following")
                                            data__state__stay__stance__modes__trendfollowing = data__state__stay__stance__modes["trend_following"]
                                            if not isinstance(data__state__stay__stance__modes__trendfollowing, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.trend_following must be string")
                                            if not (isinstance(data__state__stay__stance__modes__trendfollowing, str) and data__state__stay__stance__modes__trendfollowing == 'standard' or isinstance(data__state__stay__stance__modes__trendfollowing, str) and data__state__stay__stance__modes__trendfollowing == 'strict'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.trend_following must be one of ['standard', 'strict']")
                                        if "mean_reversion" in data__state__stay__stance__modes_keys:
                                            data__state__stay__stance__modes_keys.remove("mean_reversion")
                                            data__state__stay__stance__modes__meanreversion = data__state__stay__stance__modes["mean_reversion"]
                                            if not isinstance(data__state__stay__stance__modes__meanreversion, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.mean_reversion must be string")
                                            if not (isinstance(data__state__stay__stance__modes__meanreversion, str) and data__state__stay__stance__modes__meanreversion == 'standard' or isinstance(data__state__stay__stance__modes__meanreversion, str) and data__state__stay__stance__modes__meanreversion == 'deep'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.mean_reversion must be one of ['standard', 'deep']")
                                        if "grid" in data__state__stay__stance__modes_keys:
                                            data__state__stay__stance__modes_keys.remove("grid")
                                            data__state__stay__stance__modes__grid = data__state__stay__stance__modes["grid"]
                                            if not isinstance(data__state__stay__stance__modes__grid, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.grid must be string")
                                            if not (isinstance(data__state__stay__stance__modes__grid, str) and data__state__stay__stance__modes__grid == 'standard' or isinstance(data__state__stay__stance__modes__grid, str) and data__state__stay__stance__modes__grid == 'wide'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.grid must be one of ['standard', 'wide']")
                                        if "breakout" in data__state__stay__stance__modes_keys:
                                            data__state__stay__stance__modes_keys.remove("breakout")
                                            data__state__stay__stance__modes__breakout = data__state__stay__stance__modes["breakout"]
                                            if not isinstance(data__state__stay__stance__modes__breakout, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.breakout must be string")
                                            if not (isinstance(data__state__stay__stance__modes__breakout, str) and data__state__stay__stance__modes__breakout == 'standard' or isinstance(data__state__stay__stance__modes__breakout, str) and data__state__stay__stance__modes__breakout == 'confirmed'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.breakout must be one of ['standard', 'confirmed']")
                                        if "event_driven" in data__state__stay__stance__modes_keys:
                                            data__state__stay__stance__modes_keys.remove("event_driven")
                                            data__state__stay__stance__modes__eventdriven = data__state__stay__stance__modes["event_driven"]
                                            if not isinstance(data__state__stay__stance__modes__eventdriven, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.event_driven must be string")
                                            if not (isinstance(data__state__stay__stance__modes__eventdriven, str) and data__state__stay__stance__modes__eventdriven == 'follow' or isinstance(data__state__stay__stance__modes__eventdriven, str) and data__state__stay__stance__modes__eventdriven == 'fade'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes.event_driven must be one of ['follow', 'fade']")
                                        if data__state__stay__stance__modes_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance.modes must not contain "+str(data__state__stay__stance__modes_keys)+" properties")
                                if data__state__stay__stance_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.stance must not contain "+str(data__state__stay__stance_keys)+" properties")
                        if "state" in data__state__stay_keys:
                            data__state__stay_keys.remove("state")
                            data__state__stay__state = data__state__stay["state"]
                            if not isinstance(data__state__stay__state, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.state must be object")
                            data__state__stay__state_is_dict = isinstance(data__state__stay__state, dict)
                            if data__state__stay__state_is_dict:
                                data__state__stay__state__missing_keys = set(['held', 'calls_held', 'saved']) - data__state__stay__state.keys()
                                if data__state__stay__state__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.state must contain ")
                                data__state__stay__state_keys = set(data__state__stay__state.keys())
                                if "held" in data__state__stay__state_keys:
                                    data__state__stay__state_keys.remove("held")
                                    data__state__stay__state__held = data__state__stay__state["held"]
                                    if not isinstance(data__state__stay__state__held, (int, float, Decimal)) or isinstance(data__state__stay__state__held, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.state.held must be number")
                                    if isinstance(data__state__stay__state__held, (int, float, Decimal)) and not isinstance(data__state__stay__state__held, bool):
                                        if data__state__stay__state__held < -1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.state.held must be bigger than or equal to -1")
                                        if data__state__stay__state__held > 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.state.held must be smaller than or equal to 1")
                                if "calls_held" in data__state__stay__state_keys:
                                    data__state__stay__state_keys.remove("calls_held")
                                    data__state__stay__state__callsheld = data__state__stay__state["calls_held"]
                                    if not isinstance(data__state__stay__state__callsheld, (int)) and not (isinstance(data__state__stay__state__callsheld, float) and data__state__stay__state__callsheld.is_integer()) or isinstance(data__state__stay__state__callsheld, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.state.calls_held must be integer")
                                    if isinstance(data__state__stay__state__callsheld, (int, float, Decimal)) and not isinstance(data__state__stay__state__callsheld, bool):
                                        if data__state__stay__state__callsheld < 0:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.state.calls_held must be bigger than or equal to 0")
                                if "saved" in data__state__stay__state_keys:
                                    data__state__stay__state_keys.remove("saved")
                                    data__state__stay__state__saved = data__state__stay__state["saved"]
                                    if not isinstance(data__state__stay__state__saved, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.state.saved must be object")
                                    data__state__stay__state__saved_is_dict = isinstance(data__state__stay__state__saved, dict)
                                    if data__state__stay__state__saved_is_dict:
                                        data__state__stay__state__saved_keys = set(data__state__stay__state__saved.keys())
                                        for data__state__stay__state__saved_key in data__state__stay__state__saved_keys:
                                            if data__state__stay__state__saved_key not in []:
                                                data__state__stay__state__saved_value = data__state__stay__state__saved.get(data__state__stay__state__saved_key)
                                                if not isinstance(data__state__stay__state__saved_value, (int, float, Decimal)) or isinstance(data__state__stay__state__saved_value, bool):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.state.saved.{data__state__stay__state__saved_key}".format(**locals()) + " must be number")
                                if "v" in data__state__stay__state_keys:
                                    data__state__stay__state_keys.remove("v")
                                    data__state__stay__state__v = data__state__stay__state["v"]
                                    if not isinstance(data__state__stay__state__v, (int, float, Decimal)) or isinstance(data__state__stay__state__v, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.state.v must be number")
                                if data__state__stay__state_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.state must not contain "+str(data__state__stay__state_keys)+" properties")
                        if "explanation" in data__state__stay_keys:
                            data__state__stay_keys.remove("explanation")
                            data__state__stay__explanation = data__state__stay["explanation"]
                            if not isinstance(data__state__stay__explanation, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.explanation must be string")
                        if "qty" in data__state__stay_keys:
                            data__state__stay_keys.remove("qty")
                            data__state__stay__qty = data__state__stay["qty"]
                            if not isinstance(data__state__stay__qty, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.qty must be string")
                            if isinstance(data__state__stay__qty, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__stay__qty):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.qty must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "cash" in data__state__stay_keys:
                            data__state__stay_keys.remove("cash")
                            data__state__stay__cash = data__state__stay["cash"]
                            if not isinstance(data__state__stay__cash, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.cash must be string")
                            if isinstance(data__state__stay__cash, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__stay__cash):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.cash must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "size" in data__state__stay_keys:
                            data__state__stay_keys.remove("size")
                            data__state__stay__size = data__state__stay["size"]
                            if not isinstance(data__state__stay__size, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.size must be string")
                            if isinstance(data__state__stay__size, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__stay__size):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.size must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "proposal" in data__state__stay_keys:
                            data__state__stay_keys.remove("proposal")
                            data__state__stay__proposal = data__state__stay["proposal"]
                            if not isinstance(data__state__stay__proposal, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal must be object")
                            data__state__stay__proposal_is_dict = isinstance(data__state__stay__proposal, dict)
                            if data__state__stay__proposal_is_dict:
                                data__state__stay__proposal__missing_keys = set(['target', 'trigger', 'at']) - data__state__stay__proposal.keys()
                                if data__state__stay__proposal__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal must contain ")
                                data__state__stay__proposal_keys = set(data__state__stay__proposal.keys())
                                if "target" in data__state__stay__proposal_keys:
                                    data__state__stay__proposal_keys.remove("target")
                                    data__state__stay__proposal__target = data__state__stay__proposal["target"]
                                    if not isinstance(data__state__stay__proposal__target, (int, float, Decimal)) or isinstance(data__state__stay__proposal__target, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.target must be number")
                                    if isinstance(data__state__stay__proposal__target, (int, float, Decimal)) and not isinstance(data__state__stay__proposal__target, bool):
                                        if data__state__stay__proposal__target < -1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.target must be bigger than or equal to -1")
                                        if data__state__stay__proposal__target > 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.target must be smaller than or equal to 1")
                                if "trigger" in data__state__stay__proposal_keys:
                                    data__state__stay__proposal_keys.remove("trigger")
                                    data__state__stay__proposal__trigger = data__state__stay__proposal["trigger"]
                                    if not isinstance(data__state__stay__proposal__trigger, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.trigger must be string")
                                if "at" in data__state__stay__proposal_keys:
                                    data__state__stay__proposal_keys.remove("at")
                                    data__state__stay__proposal__at = data__state__stay__proposal["at"]
                                    if not isinstance(data__state__stay__proposal__at, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.at must be string")
                                    if isinstance(data__state__stay__proposal__at, str):
                                        data__state__stay__proposal__at_len = len(data__state__stay__proposal__at)
                                        if data__state__stay__proposal__at_len > 40:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.at must be shorter than or equal to 40 characters")
                                if "grounds" in data__state__stay__proposal_keys:
                                    data__state__stay__proposal_keys.remove("grounds")
                                    data__state__stay__proposal__grounds = data__state__stay__proposal["grounds"]
                                    if not isinstance(data__state__stay__proposal__grounds, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.grounds must be object")
                                    data__state__stay__proposal__grounds_is_dict = isinstance(data__state__stay__proposal__grounds, dict)
                                    if data__state__stay__proposal__grounds_is_dict:
                                        data__state__stay__proposal__grounds__missing_keys = set(['strategy_id', 'reasoning', 'evidence', 'scores']) - data__state__stay__proposal__grounds.keys()
                                        if data__state__stay__proposal__grounds__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.grounds must contain ")
                                        data__state__stay__proposal__grounds_keys = set(data__state__stay__proposal__grounds.keys())
                                        if "strategy_id" in data__state__stay__proposal__grounds_keys:
                                            data__state__stay__proposal__grounds_keys.remove("strategy_id")
                                            data__state__stay__proposal__grounds__strategyid = data__state__stay__proposal__grounds["strategy_id"]
                                            if not isinstance(data__state__stay__proposal__grounds__strategyid, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.grounds.strategy_id must be string")
                                            if not (isinstance(data__state__stay__proposal__grounds__strategyid, str) and data__state__stay__proposal__grounds__strategyid == 'idle' or isinstance(data__state__stay__proposal__grounds__strategyid, str) and data__state__stay__proposal__grounds__strategyid == 'defensive' or isinstance(data__state__stay__proposal__grounds__strategyid, str) and data__state__stay__proposal__grounds__strategyid == 'trend_following' or isinstance(data__state__stay__proposal__grounds__strategyid, str) and data__state__stay__proposal__grounds__strategyid == 'mean_reversion' or isinstance(data__state__stay__proposal__grounds__strategyid, str) and data__state__stay__proposal__grounds__strategyid == 'grid' or isinstance(data__state__stay__proposal__grounds__strategyid, str) and data__state__stay__proposal__grounds__strategyid == 'breakout' or isinstance(data__state__stay__proposal__grounds__strategyid, str) and data__state__stay__proposal__grounds__strategyid == 'event_driven'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.grounds.strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                        if "reasoning" in data__state__stay__proposal__grounds_keys:
                                            data__state__stay__proposal__grounds_keys.remove("reasoning")
                                            data__state__stay__proposal__grounds__reasoning = data__state__stay__proposal__grounds["reasoning"]
                                            if not isinstance(data__state__stay__proposal__grounds__reasoning, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.grounds.reasoning must be string")
                                        if "evidence" in data__state__stay__proposal__grounds_keys:
                                            data__state__stay__proposal__grounds_keys.remove("evidence")
                                            data__state__stay__proposal__grounds__evidence = data__state__stay__proposal__grounds["evidence"]
                                            if not isinstance(data__state__stay__proposal__grounds__evidence, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.grounds.evidence must be object")
                                        if "scores" in data__state__stay__proposal__grounds_keys:
                                            data__state__stay__proposal__grounds_keys.remove("scores")
                                            data__state__stay__proposal__grounds__scores = data__state__stay__proposal__grounds["scores"]
                                            if not isinstance(data__state__stay__proposal__grounds__scores, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.grounds.scores must be object")
                                            data__state__stay__proposal__grounds__scores_is_dict = isinstance(data__state__stay__proposal__grounds__scores, dict)
                                            if data__state__stay__proposal__grounds__scores_is_dict:
                                                data__state__stay__proposal__grounds__scores_keys = set(data__state__stay__proposal__grounds__scores.keys())
                                                for data__state__stay__proposal__grounds__scores_key in data__state__stay__proposal__grounds__scores_keys:
                                                    if data__state__stay__proposal__grounds__scores_key not in []:
                                                        data__state__stay__proposal__grounds__scores_value = data__state__stay__proposal__grounds__scores.get(data__state__stay__proposal__grounds__scores_key)
                                                        if not isinstance(data__state__stay__proposal__grounds__scores_value, (int, float, Decimal, NoneType)) or isinstance(data__state__stay__proposal__grounds__scores_value, bool):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.grounds.scores.{data__state__stay__proposal__grounds__scores_key}".format(**locals()) + " must be number or null")
                                        if data__state__stay__proposal__grounds_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.grounds must not contain "+str(data__state__stay__proposal__grounds_keys)+" properties")
                                if "entry_id" in data__state__stay__proposal_keys:
                                    data__state__stay__proposal_keys.remove("entry_id")
                                    data__state__stay__proposal__entryid = data__state__stay__proposal["entry_id"]
                                    if not isinstance(data__state__stay__proposal__entryid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.entry_id must be string")
                                    if isinstance(data__state__stay__proposal__entryid, str):
                                        data__state__stay__proposal__entryid_len = len(data__state__stay__proposal__entryid)
                                        if data__state__stay__proposal__entryid_len > 32:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.entry_id must be shorter than or equal to 32 characters")
                                if "verdict" in data__state__stay__proposal_keys:
                                    data__state__stay__proposal_keys.remove("verdict")
                                    data__state__stay__proposal__verdict = data__state__stay__proposal["verdict"]
                                    if not isinstance(data__state__stay__proposal__verdict, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.verdict must be object")
                                    data__state__stay__proposal__verdict_is_dict = isinstance(data__state__stay__proposal__verdict, dict)
                                    if data__state__stay__proposal__verdict_is_dict:
                                        data__state__stay__proposal__verdict__missing_keys = set(['verdict', 'reason', 'actor']) - data__state__stay__proposal__verdict.keys()
                                        if data__state__stay__proposal__verdict__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.verdict must contain ")
                                        data__state__stay__proposal__verdict_keys = set(data__state__stay__proposal__verdict.keys())
                                        if "verdict" in data__state__stay__proposal__verdict_keys:
                                            data__state__stay__proposal__verdict_keys.remove("verdict")
                                            data__state__stay__proposal__verdict__verdict = data__state__stay__proposal__verdict["verdict"]
                                            if not isinstance(data__state__stay__proposal__verdict__verdict, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.verdict.verdict must be string")
                                            if not (isinstance(data__state__stay__proposal__verdict__verdict, str) and data__state__stay__proposal__verdict__verdict == 'approve' or isinstance(data__state__stay__proposal__verdict__verdict, str) and data__state__stay__proposal__verdict__verdict == 'reject'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.verdict.verdict must be one of ['approve', 'reject']")
                                        if "reason" in data__state__stay__proposal__verdict_keys:
                                            data__state__stay__proposal__verdict_keys.remove("reason")
                                            data__state__stay__proposal__verdict__reason = data__state__stay__proposal__verdict["reason"]
                                            if not isinstance(data__state__stay__proposal__verdict__reason, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.verdict.reason must be string")
                                        if "actor" in data__state__stay__proposal__verdict_keys:
                                            data__state__stay__proposal__verdict_keys.remove("actor")
                                            data__state__stay__proposal__verdict__actor = data__state__stay__proposal__verdict["actor"]
                                            if not isinstance(data__state__stay__proposal__verdict__actor, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.verdict.actor must be string")
                                            if isinstance(data__state__stay__proposal__verdict__actor, str):
                                                data__state__stay__proposal__verdict__actor_len = len(data__state__stay__proposal__verdict__actor)
                                                if data__state__stay__proposal__verdict__actor_len > 200:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.verdict.actor must be shorter than or equal to 200 characters")
                                                if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__state__stay__proposal__verdict__actor):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.verdict.actor must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                                        if data__state__stay__proposal__verdict_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal.verdict must not contain "+str(data__state__stay__proposal__verdict_keys)+" properties")
                                if data__state__stay__proposal_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.proposal must not contain "+str(data__state__stay__proposal_keys)+" properties")
                        if "opening" in data__state__stay_keys:
                            data__state__stay_keys.remove("opening")
                            data__state__stay__opening = data__state__stay["opening"]
                            if not isinstance(data__state__stay__opening, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening must be object")
                            data__state__stay__opening_is_dict = isinstance(data__state__stay__opening, dict)
                            if data__state__stay__opening_is_dict:
                                data__state__stay__opening__missing_keys = set(['target', 'trigger', 'at']) - data__state__stay__opening.keys()
                                if data__state__stay__opening__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening must contain ")
                                data__state__stay__opening_keys = set(data__state__stay__opening.keys())
                                if "target" in data__state__stay__opening_keys:
                                    data__state__stay__opening_keys.remove("target")
                                    data__state__stay__opening__target = data__state__stay__opening["target"]
                                    if not isinstance(data__state__stay__opening__target, (int, float, Decimal)) or isinstance(data__state__stay__opening__target, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.target must be number")
                                    if isinstance(data__state__stay__opening__target, (int, float, Decimal)) and not isinstance(data__state__stay__opening__target, bool):
                                        if data__state__stay__opening__target < -1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.target must be bigger than or equal to -1")
                                        if data__state__stay__opening__target > 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.target must be smaller than or equal to 1")
                                if "trigger" in data__state__stay__opening_keys:
                                    data__state__stay__opening_keys.remove("trigger")
                                    data__state__stay__opening__trigger = data__state__stay__opening["trigger"]
                                    if not isinstance(data__state__stay__opening__trigger, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.trigger must be string")
                                if "at" in data__state__stay__opening_keys:
                                    data__state__stay__opening_keys.remove("at")
                                    data__state__stay__opening__at = data__state__stay__opening["at"]
                                    if not isinstance(data__state__stay__opening__at, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.at must be string")
                                    if isinstance(data__state__stay__opening__at, str):
                                        data__state__stay__opening__at_len = len(data__state__stay__opening__at)
                                        if data__state__stay__opening__at_len > 40:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.at must be shorter than or equal to 40 characters")
                                if "grounds" in data__state__stay__opening_keys:
                                    data__state__stay__opening_keys.remove("grounds")
                                    data__state__stay__opening__grounds = data__state__stay__opening["grounds"]
                                    if not isinstance(data__state__stay__opening__grounds, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.grounds must be object")
                                    data__state__stay__opening__grounds_is_dict = isinstance(data__state__stay__opening__grounds, dict)
                                    if data__state__stay__opening__grounds_is_dict:
                                        data__state__stay__opening__grounds__missing_keys = set(['strategy_id', 'reasoning', 'evidence', 'scores']) - data__state__stay__opening__grounds.keys()
                                        if data__state__stay__opening__grounds__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.grounds must contain ")
                                        data__state__stay__opening__grounds_keys = set(data__state__stay__opening__grounds.keys())
                                        if "strategy_id" in data__state__stay__opening__grounds_keys:
                                            data__state__stay__opening__grounds_keys.remove("strategy_id")
                                            data__state__stay__opening__grounds__strategyid = data__state__stay__opening__grounds["strategy_id"]
                                            if not isinstance(data__state__stay__opening__grounds__strategyid, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.grounds.strategy_id must be string")
                                            if not (isinstance(data__state__stay__opening__grounds__strategyid, str) and data__state__stay__opening__grounds__strategyid == 'idle' or isinstance(data__state__stay__opening__grounds__strategyid, str) and data__state__stay__opening__grounds__strategyid == 'defensive' or isinstance(data__state__stay__opening__grounds__strategyid, str) and data__state__stay__opening__grounds__strategyid == 'trend_following' or isinstance(data__state__stay__opening__grounds__strategyid, str) and data__state__stay__opening__grounds__strategyid == 'mean_reversion' or isinstance(data__state__stay__opening__grounds__strategyid, str) and data__state__stay__opening__grounds__strategyid == 'grid' or isinstance(data__state__stay__opening__grounds__strategyid, str) and data__state__stay__opening__grounds__strategyid == 'breakout' or isinstance(data__state__stay__opening__grounds__strategyid, str) and data__state__stay__opening__grounds__strategyid == 'event_driven'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.grounds.strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                        if "reasoning" in data__state__stay__opening__grounds_keys:
                                            data__state__stay__opening__grounds_keys.remove("reasoning")
                                            data__state__stay__opening__grounds__reasoning = data__state__stay__opening__grounds["reasoning"]
                                            if not isinstance(data__state__stay__opening__grounds__reasoning, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.grounds.reasoning must be string")
                                        if "evidence" in data__state__stay__opening__grounds_keys:
                                            data__state__stay__opening__grounds_keys.remove("evidence")
                                            data__state__stay__opening__grounds__evidence = data__state__stay__opening__grounds["evidence"]
                                            if not isinstance(data__state__stay__opening__grounds__evidence, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.grounds.evidence must be object")
                                        if "scores" in data__state__stay__opening__grounds_keys:
                                            data__state__stay__opening__grounds_keys.remove("scores")
                                            data__state__stay__opening__grounds__scores = data__state__stay__opening__grounds["scores"]
                                            if not isinstance(data__state__stay__opening__grounds__scores, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.grounds.scores must be object")
                                            data__state__stay__opening__grounds__scores_is_dict = isinstance(data__state__stay__opening__grounds__scores, dict)
                                            if data__state__stay__opening__grounds__scores_is_dict:
                                                data__state__stay__opening__grounds__scores_keys = set(data__state__stay__opening__grounds__scores.keys())
                                                for data__state__stay__opening__grounds__scores_key in data__state__stay__opening__grounds__scores_keys:
                                                    if data__state__stay__opening__grounds__scores_key not in []:
                                                        data__state__stay__opening__grounds__scores_value = data__state__stay__opening__grounds__scores.get(data__state__stay__opening__grounds__scores_key)
                                                        if not isinstance(data__state__stay__opening__grounds__scores_value, (int, float, Decimal, NoneType)) or isinstance(data__state__stay__opening__grounds__scores_value, bool):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.grounds.scores.{data__state__stay__opening__grounds__scores_key}".format(**locals()) + " must be number or null")
                                        if data__state__stay__opening__grounds_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.grounds must not contain "+str(data__state__stay__opening__grounds_keys)+" properties")
                                if "entry_id" in data__state__stay__opening_keys:
                                    data__state__stay__opening_keys.remove("entry_id")
                                    data__state__stay__opening__entryid = data__state__stay__opening["entry_id"]
                                    if not isinstance(data__state__stay__opening__entryid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.entry_id must be string")
                                    if isinstance(data__state__stay__opening__entryid, str):
                                        data__state__stay__opening__entryid_len = len(data__state__stay__opening__entryid)
                                        if data__state__stay__opening__entryid_len > 32:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.entry_id must be shorter than or equal to 32 characters")
                                if "verdict" in data__state__stay__opening_keys:
                                    data__state__stay__opening_keys.remove("verdict")
                                    data__state__stay__opening__verdict = data__state__stay__opening["verdict"]
                                    if not isinstance(data__state__stay__opening__verdict, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.verdict must be object")
                                    data__state__stay__opening__verdict_is_dict = isinstance(data__state__stay__opening__verdict, dict)
                                    if data__state__stay__opening__verdict_is_dict:
                                        data__state__stay__opening__verdict__missing_keys = set(['verdict', 'reason', 'actor']) - data__state__stay__opening__verdict.keys()
                                        if data__state__stay__opening__verdict__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.verdict must contain ")
                                        data__state__stay__opening__verdict_keys = set(data__state__stay__opening__verdict.keys())
                                        if "verdict" in data__state__stay__opening__verdict_keys:
                                            data__state__stay__opening__verdict_keys.remove("verdict")
                                            data__state__stay__opening__verdict__verdict = data__state__stay__opening__verdict["verdict"]
                                            if not isinstance(data__state__stay__opening__verdict__verdict, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.verdict.verdict must be string")
                                            if not (isinstance(data__state__stay__opening__verdict__verdict, str) and data__state__stay__opening__verdict__verdict == 'approve' or isinstance(data__state__stay__opening__verdict__verdict, str) and data__state__stay__opening__verdict__verdict == 'reject'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.verdict.verdict must be one of ['approve', 'reject']")
                                        if "reason" in data__state__stay__opening__verdict_keys:
                                            data__state__stay__opening__verdict_keys.remove("reason")
                                            data__state__stay__opening__verdict__reason = data__state__stay__opening__verdict["reason"]
                                            if not isinstance(data__state__stay__opening__verdict__reason, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.verdict.reason must be string")
                                        if "actor" in data__state__stay__opening__verdict_keys:
                                            data__state__stay__opening__verdict_keys.remove("actor")
                                            data__state__stay__opening__verdict__actor = data__state__stay__opening__verdict["actor"]
                                            if not isinstance(data__state__stay__opening__verdict__actor, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.verdict.actor must be string")
                                            if isinstance(data__state__stay__opening__verdict__actor, str):
                                                data__state__stay__opening__verdict__actor_len = len(data__state__stay__opening__verdict__actor)
                                                if data__state__stay__opening__verdict__actor_len > 200:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.verdict.actor must be shorter than or equal to 200 characters")
                                                if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__state__stay__opening__verdict__actor):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.verdict.actor must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                                        if data__state__stay__opening__verdict_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening.verdict must not contain "+str(data__state__stay__opening__verdict_keys)+" properties")
                                if data__state__stay__opening_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.opening must not contain "+str(data__state__stay__opening_keys)+" properties")
                        if "closing" in data__state__stay_keys:
                            data__state__stay_keys.remove("closing")
                            data__state__stay__closing = data__state__stay["closing"]
                            if not isinstance(data__state__stay__closing, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing must be object")
                            data__state__stay__closing_is_dict = isinstance(data__state__stay__closing, dict)
                            if data__state__stay__closing_is_dict:
                                data__state__stay__closing__missing_keys = set(['target', 'trigger', 'at']) - data__state__stay__closing.keys()
                                if data__state__stay__closing__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing must contain ")
                                data__state__stay__closing_keys = set(data__state__stay__closing.keys())
                                if "target" in data__state__stay__closing_keys:
                                    data__state__stay__closing_keys.remove("target")
                                    data__state__stay__closing__target = data__state__stay__closing["target"]
                                    if not isinstance(data__state__stay__closing__target, (int, float, Decimal)) or isinstance(data__state__stay__closing__target, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.target must be number")
                                    if isinstance(data__state__stay__closing__target, (int, float, Decimal)) and not isinstance(data__state__stay__closing__target, bool):
                                        if data__state__stay__closing__target < -1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.target must be bigger than or equal to -1")
                                        if data__state__stay__closing__target > 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.target must be smaller than or equal to 1")
                                if "trigger" in data__state__stay__closing_keys:
                                    data__state__stay__closing_keys.remove("trigger")
                                    data__state__stay__closing__trigger = data__state__stay__closing["trigger"]
                                    if not isinstance(data__state__stay__closing__trigger, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.trigger must be string")
                                if "at" in data__state__stay__closing_keys:
                                    data__state__stay__closing_keys.remove("at")
                                    data__state__stay__closing__at = data__state__stay__closing["at"]
                                    if not isinstance(data__state__stay__closing__at, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.at must be string")
                                    if isinstance(data__state__stay__closing__at, str):
                                        data__state__stay__closing__at_len = len(data__state__stay__closing__at)
                                        if data__state__stay__closing__at_len > 40:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.at must be shorter than or equal to 40 characters")
                                if "grounds" in data__state__stay__closing_keys:
                                    data__state__stay__closing_keys.remove("grounds")
                                    data__state__stay__closing__grounds = data__state__stay__closing["grounds"]
                                    if not isinstance(data__state__stay__closing__grounds, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.grounds must be object")
                                    data__state__stay__closing__grounds_is_dict = isinstance(data__state__stay__closing__grounds, dict)
                                    if data__state__stay__closing__grounds_is_dict:
                                        data__state__stay__closing__grounds__missing_keys = set(['strategy_id', 'reasoning', 'evidence', 'scores']) - data__state__stay__closing__grounds.keys()
                                        if data__state__stay__closing__grounds__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.grounds must contain ")
                                        data__state__stay__closing__grounds_keys = set(data__state__stay__closing__grounds.keys())
                                        if "strategy_id" in data__state__stay__closing__grounds_keys:
                                            data__state__stay__closing__grounds_keys.remove("strategy_id")
                                            data__state__stay__closing__grounds__strategyid = data__state__stay__closing__grounds["strategy_id"]
                                            if not isinstance(data__state__stay__closing__grounds__strategyid, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.grounds.strategy_id must be string")
                                            if not (isinstance(data__state__stay__closing__grounds__strategyid, str) and data__state__stay__closing__grounds__strategyid == 'idle' or isinstance(data__state__stay__closing__grounds__strategyid, str) and data__state__stay__closing__grounds__strategyid == 'defensive' or isinstance(data__state__stay__closing__grounds__strategyid, str) and data__state__stay__closing__grounds__strategyid == 'trend_following' or isinstance(data__state__stay__closing__grounds__strategyid, str) and data__state__stay__closing__grounds__strategyid == 'mean_reversion' or isinstance(data__state__stay__closing__grounds__strategyid, str) and data__state__stay__closing__grounds__strategyid == 'grid' or isinstance(data__state__stay__closing__grounds__strategyid, str) and data__state__stay__closing__grounds__strategyid == 'breakout' or isinstance(data__state__stay__closing__grounds__strategyid, str) and data__state__stay__closing__grounds__strategyid == 'event_driven'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.grounds.strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                        if "reasoning" in data__state__stay__closing__grounds_keys:
                                            data__state__stay__closing__grounds_keys.remove("reasoning")
                                            data__state__stay__closing__grounds__reasoning = data__state__stay__closing__grounds["reasoning"]
                                            if not isinstance(data__state__stay__closing__grounds__reasoning, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.grounds.reasoning must be string")
                                        if "evidence" in data__state__stay__closing__grounds_keys:
                                            data__state__stay__closing__grounds_keys.remove("evidence")
                                            data__state__stay__closing__grounds__evidence = data__state__stay__closing__grounds["evidence"]
                                            if not isinstance(data__state__stay__closing__grounds__evidence, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.grounds.evidence must be object")
                                        if "scores" in data__state__stay__closing__grounds_keys:
                                            data__state__stay__closing__grounds_keys.remove("scores")
                                            data__state__stay__closing__grounds__scores = data__state__stay__closing__grounds["scores"]
                                            if not isinstance(data__state__stay__closing__grounds__scores, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.grounds.scores must be object")
                                            data__state__stay__closing__grounds__scores_is_dict = isinstance(data__state__stay__closing__grounds__scores, dict)
                                            if data__state__stay__closing__grounds__scores_is_dict:
                                                data__state__stay__closing__grounds__scores_keys = set(data__state__stay__closing__grounds__scores.keys())
                                                for data__state__stay__closing__grounds__scores_key in data__state__stay__closing__grounds__scores_keys:
                                                    if data__state__stay__closing__grounds__scores_key not in []:
                                                        data__state__stay__closing__grounds__scores_value = data__state__stay__closing__grounds__scores.get(data__state__stay__closing__grounds__scores_key)
                                                        if not isinstance(data__state__stay__closing__grounds__scores_value, (int, float, Decimal, NoneType)) or isinstance(data__state__stay__closing__grounds__scores_value, bool):
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.grounds.scores.{data__state__stay__closing__grounds__scores_key}".format(**locals()) + " must be number or null")
                                        if data__state__stay__closing__grounds_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.grounds must not contain "+str(data__state__stay__closing__grounds_keys)+" properties")
                                if "entry_id" in data__state__stay__closing_keys:
                                    data__state__stay__closing_keys.remove("entry_id")
                                    data__state__stay__closing__entryid = data__state__stay__closing["entry_id"]
                                    if not isinstance(data__state__stay__closing__entryid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.entry_id must be string")
                                    if isinstance(data__state__stay__closing__entryid, str):
                                        data__state__stay__closing__entryid_len = len(data__state__stay__closing__entryid)
                                        if data__state__stay__closing__entryid_len > 32:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.entry_id must be shorter than or equal to 32 characters")
                                if "verdict" in data__state__stay__closing_keys:
                                    data__state__stay__closing_keys.remove("verdict")
                                    data__state__stay__closing__verdict = data__state__stay__closing["verdict"]
                                    if not isinstance(data__state__stay__closing__verdict, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.verdict must be object")
                                    data__state__stay__closing__verdict_is_dict = isinstance(data__state__stay__closing__verdict, dict)
                                    if data__state__stay__closing__verdict_is_dict:
                                        data__state__stay__closing__verdict__missing_keys = set(['verdict', 'reason', 'actor']) - data__state__stay__closing__verdict.keys()
                                        if data__state__stay__closing__verdict__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.verdict must contain ")
                                        data__state__stay__closing__verdict_keys = set(data__state__stay__closing__verdict.keys())
                                        if "verdict" in data__state__stay__closing__verdict_keys:
                                            data__state__stay__closing__verdict_keys.remove("verdict")
                                            data__state__stay__closing__verdict__verdict = data__state__stay__closing__verdict["verdict"]
                                            if not isinstance(data__state__stay__closing__verdict__verdict, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.verdict.verdict must be string")
                                            if not (isinstance(data__state__stay__closing__verdict__verdict, str) and data__state__stay__closing__verdict__verdict == 'approve' or isinstance(data__state__stay__closing__verdict__verdict, str) and data__state__stay__closing__verdict__verdict == 'reject'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.verdict.verdict must be one of ['approve', 'reject']")
                                        if "reason" in data__state__stay__closing__verdict_keys:
                                            data__state__stay__closing__verdict_keys.remove("reason")
                                            data__state__stay__closing__verdict__reason = data__state__stay__closing__verdict["reason"]
                                            if not isinstance(data__state__stay__closing__verdict__reason, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.verdict.reason must be string")
                                        if "actor" in data__state__stay__closing__verdict_keys:
                                            data__state__stay__closing__verdict_keys.remove("actor")
                                            data__state__stay__closing__verdict__actor = data__state__stay__closing__verdict["actor"]
                                            if not isinstance(data__state__stay__closing__verdict__actor, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.verdict.actor must be string")
                                            if isinstance(data__state__stay__closing__verdict__actor, str):
                                                data__state__stay__closing__verdict__actor_len = len(data__state__stay__closing__verdict__actor)
                                                if data__state__stay__closing__verdict__actor_len > 200:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.verdict.actor must be shorter than or equal to 200 characters")
                                                if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__state__stay__closing__verdict__actor):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.verdict.actor must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                                        if data__state__stay__closing__verdict_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing.verdict must not contain "+str(data__state__stay__closing__verdict_keys)+" properties")
                                if data__state__stay__closing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.closing must not contain "+str(data__state__stay__closing_keys)+" properties")
                        if "lots" in data__state__stay_keys:
                            data__state__stay_keys.remove("lots")
                            data__state__stay__lots = data__state__stay["lots"]
                            if not isinstance(data__state__stay__lots, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots must be array")
                            data__state__stay__lots_is_list = isinstance(data__state__stay__lots, (list, tuple))
                            if data__state__stay__lots_is_list:
                                data__state__stay__lots_len = len(data__state__stay__lots)
                                for data__state__stay__lots_x, data__state__stay__lots_item in enumerate(data__state__stay__lots):
                                    if not isinstance(data__state__stay__lots_item, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}]".format(**locals()) + " must be object")
                                    data__state__stay__lots_item_is_dict = isinstance(data__state__stay__lots_item, dict)
                                    if data__state__stay__lots_item_is_dict:
                                        data__state__stay__lots_item__missing_keys = set(['opened_at', 'qty', 'cash', 'fills']) - data__state__stay__lots_item.keys()
                                        if data__state__stay__lots_item__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}]".format(**locals()) + " must contain ")
                                        data__state__stay__lots_item_keys = set(data__state__stay__lots_item.keys())
                                        if "entry_id" in data__state__stay__lots_item_keys:
                                            data__state__stay__lots_item_keys.remove("entry_id")
                                            data__state__stay__lots_item__entryid = data__state__stay__lots_item["entry_id"]
                                            if not isinstance(data__state__stay__lots_item__entryid, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].entry_id".format(**locals()) + " must be string")
                                            if isinstance(data__state__stay__lots_item__entryid, str):
                                                data__state__stay__lots_item__entryid_len = len(data__state__stay__lots_item__entryid)
                                                if data__state__stay__lots_item__entryid_len > 32:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].entry_id".format(**locals()) + " must be shorter than or equal to 32 characters")
                                        if "opened_at" in data__state__stay__lots_item_keys:
                                            data__state__stay__lots_item_keys.remove("opened_at")
                                            data__state__stay__lots_item__openedat = data__state__stay__lots_item["opened_at"]
                                            if not isinstance(data__state__stay__lots_item__openedat, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].opened_at".format(**locals()) + " must be string")
                                            if isinstance(data__state__stay__lots_item__openedat, str):
                                                data__state__stay__lots_item__openedat_len = len(data__state__stay__lots_item__openedat)
                                                if data__state__stay__lots_item__openedat_len > 40:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].opened_at".format(**locals()) + " must be shorter than or equal to 40 characters")
                                        if "qty" in data__state__stay__lots_item_keys:
                                            data__state__stay__lots_item_keys.remove("qty")
                                            data__state__stay__lots_item__qty = data__state__stay__lots_item["qty"]
                                            if not isinstance(data__state__stay__lots_item__qty, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].qty".format(**locals()) + " must be string")
                                            if isinstance(data__state__stay__lots_item__qty, str):
                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__stay__lots_item__qty):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].qty".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                        if "cash" in data__state__stay__lots_item_keys:
                                            data__state__stay__lots_item_keys.remove("cash")
                                            data__state__stay__lots_item__cash = data__state__stay__lots_item["cash"]
                                            if not isinstance(data__state__stay__lots_item__cash, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].cash".format(**locals()) + " must be string")
                                            if isinstance(data__state__stay__lots_item__cash, str):
                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__stay__lots_item__cash):
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].cash".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                        if "fills" in data__state__stay__lots_item_keys:
                                            data__state__stay__lots_item_keys.remove("fills")
                                            data__state__stay__lots_item__fills = data__state__stay__lots_item["fills"]
                                            if not isinstance(data__state__stay__lots_item__fills, (list, tuple)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills".format(**locals()) + " must be array")
                                            data__state__stay__lots_item__fills_is_list = isinstance(data__state__stay__lots_item__fills, (list, tuple))
                                            if data__state__stay__lots_item__fills_is_list:
                                                data__state__stay__lots_item__fills_len = len(data__state__stay__lots_item__fills)
                                                for data__state__stay__lots_item__fills_x, data__state__stay__lots_item__fills_item in enumerate(data__state__stay__lots_item__fills):
                                                    if not isinstance(data__state__stay__lots_item__fills_item, (dict)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}]".format(**locals()) + " must be object")
                                                    data__state__stay__lots_item__fills_item_is_dict = isinstance(data__state__stay__lots_item__fills_item, dict)
                                                    if data__state__stay__lots_item__fills_item_is_dict:
                                                        data__state__stay__lots_item__fills_item__missing_keys = set(['qty', 'requested_qty', 'price', 'slippage_bps', 'fee']) - data__state__stay__lots_item__fills_item.keys()
                                                        if data__state__stay__lots_item__fills_item__missing_keys:
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}]".format(**locals()) + " must contain ")
                                                        data__state__stay__lots_item__fills_item_keys = set(data__state__stay__lots_item__fills_item.keys())
                                                        if "qty" in data__state__stay__lots_item__fills_item_keys:
                                                            data__state__stay__lots_item__fills_item_keys.remove("qty")
                                                            data__state__stay__lots_item__fills_item__qty = data__state__stay__lots_item__fills_item["qty"]
                                                            if not isinstance(data__state__stay__lots_item__fills_item__qty, (str)):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}].qty".format(**locals()) + " must be string")
                                                            if isinstance(data__state__stay__lots_item__fills_item__qty, str):
                                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__stay__lots_item__fills_item__qty):
                                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}].qty".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                        if "requested_qty" in data__state__stay__lots_item__fills_item_keys:
                                                            data__state__stay__lots_item__fills_item_keys.remove("requested_qty")
                                                            data__state__stay__lots_item__fills_item__requestedqty = data__state__stay__lots_item__fills_item["requested_qty"]
                                                            if not isinstance(data__state__stay__lots_item__fills_item__requestedqty, (str)):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}].requested_qty".format(**locals()) + " must be string")
                                                            if isinstance(data__state__stay__lots_item__fills_item__requestedqty, str):
                                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__stay__lots_item__fills_item__requestedqty):
                                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}].requested_qty".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                        if "price" in data__state__stay__lots_item__fills_item_keys:
                                                            data__state__stay__lots_item__fills_item_keys.remove("price")
                                                            data__state__stay__lots_item__fills_item__price = data__state__stay__lots_item__fills_item["price"]
                                                            if not isinstance(data__state__stay__lots_item__fills_item__price, (str)):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}].price".format(**locals()) + " must be string")
                                                            if isinstance(data__state__stay__lots_item__fills_item__price, str):
                                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__stay__lots_item__fills_item__price):
                                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}].price".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                        if "slippage_bps" in data__state__stay__lots_item__fills_item_keys:
                                                            data__state__stay__lots_item__fills_item_keys.remove("slippage_bps")
                                                            data__state__stay__lots_item__fills_item__slippagebps = data__state__stay__lots_item__fills_item["slippage_bps"]
                                                            if not isinstance(data__state__stay__lots_item__fills_item__slippagebps, (str)):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}].slippage_bps".format(**locals()) + " must be string")
                                                            if isinstance(data__state__stay__lots_item__fills_item__slippagebps, str):
                                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__stay__lots_item__fills_item__slippagebps):
                                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}].slippage_bps".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                        if "fee" in data__state__stay__lots_item__fills_item_keys:
                                                            data__state__stay__lots_item__fills_item_keys.remove("fee")
                                                            data__state__stay__lots_item__fills_item__fee = data__state__stay__lots_item__fills_item["fee"]
                                                            if not isinstance(data__state__stay__lots_item__fills_item__fee, (str)):
                                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}].fee".format(**locals()) + " must be string")
                                                            if isinstance(data__state__stay__lots_item__fills_item__fee, str):
                                                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__stay__lots_item__fills_item__fee):
                                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}].fee".format(**locals()) + " must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                                                        if data__state__stay__lots_item__fills_item_keys:
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}].fills[{data__state__stay__lots_item__fills_x}]".format(**locals()) + " must not contain "+str(data__state__stay__lots_item__fills_item_keys)+" properties")
                                        if data__state__stay__lots_item_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.lots[{data__state__stay__lots_x}]".format(**locals()) + " must not contain "+str(data__state__stay__lots_item_keys)+" properties")
                        if "last_fill_id" in data__state__stay_keys:
                            data__state__stay_keys.remove("last_fill_id")
                            data__state__stay__lastfillid = data__state__stay["last_fill_id"]
                            if not isinstance(data__state__stay__lastfillid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.last_fill_id must be string")
                            if isinstance(data__state__stay__lastfillid, str):
                                data__state__stay__lastfillid_len = len(data__state__stay__lastfillid)
                                if data__state__stay__lastfillid_len > 32:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay.last_fill_id must be shorter than or equal to 32 characters")
                        if data__state__stay_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.stay must not contain "+str(data__state__stay_keys)+" properties")
                if "baseline" in data__state_keys:
                    data__state_keys.remove("baseline")
                    data__state__baseline = data__state["baseline"]
                    if not isinstance(data__state__baseline, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline must be object or null")
                    data__state__baseline_is_dict = isinstance(data__state__baseline, dict)
                    if data__state__baseline_is_dict:
                        data__state__baseline__missing_keys = set(['switch', 'equity', 'bar_count']) - data__state__baseline.keys()
                        if data__state__baseline__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline must contain ")
                        data__state__baseline_keys = set(data__state__baseline.keys())
                        if "switch" in data__state__baseline_keys:
                            data__state__baseline_keys.remove("switch")
                            data__state__baseline__switch = data__state__baseline["switch"]
                            if not isinstance(data__state__baseline__switch, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch must be object")
                            data__state__baseline__switch_is_dict = isinstance(data__state__baseline__switch, dict)
                            if data__state__baseline__switch_is_dict:
                                data__state__baseline__switch__missing_keys = set(['at', 'from_id', 'to_id', 'source', 'reason', 'features']) - data__state__baseline__switch.keys()
                                if data__state__baseline__switch__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch must contain ")
                                data__state__baseline__switch_keys = set(data__state__baseline__switch.keys())
                                if "at" in data__state__baseline__switch_keys:
                                    data__state__baseline__switch_keys.remove("at")
                                    data__state__baseline__switch__at = data__state__baseline__switch["at"]
                                    if not isinstance(data__state__baseline__switch__at, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.at must be string")
                                    if isinstance(data__state__baseline__switch__at, str):
                                        data__state__baseline__switch__at_len = len(data__state__baseline__switch__at)
                                        if data__state__baseline__switch__at_len > 40:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.at must be shorter than or equal to 40 characters")
                                if "from_id" in data__state__baseline__switch_keys:
                                    data__state__baseline__switch_keys.remove("from_id")
                                    data__state__baseline__switch__fromid = data__state__baseline__switch["from_id"]
                                    if not isinstance(data__state__baseline__switch__fromid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.from_id must be string")
                                    if not (isinstance(data__state__baseline__switch__fromid, str) and data__state__baseline__switch__fromid == 'idle' or isinstance(data__state__baseline__switch__fromid, str) and data__state__baseline__switch__fromid == 'defensive' or isinstance(data__state__baseline__switch__fromid, str) and data__state__baseline__switch__fromid == 'trend_following' or isinstance(data__state__baseline__switch__fromid, str) and data__state__baseline__switch__fromid == 'mean_reversion' or isinstance(data__state__baseline__switch__fromid, str) and data__state__baseline__switch__fromid == 'grid' or isinstance(data__state__baseline__switch__fromid, str) and data__state__baseline__switch__fromid == 'breakout' or isinstance(data__state__baseline__switch__fromid, str) and data__state__baseline__switch__fromid == 'event_driven'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.from_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                if "to_id" in data__state__baseline__switch_keys:
                                    data__state__baseline__switch_keys.remove("to_id")
                                    data__state__baseline__switch__toid = data__state__baseline__switch["to_id"]
                                    if not isinstance(data__state__baseline__switch__toid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.to_id must be string")
                                    if not (isinstance(data__state__baseline__switch__toid, str) and data__state__baseline__switch__toid == 'idle' or isinstance(data__state__baseline__switch__toid, str) and data__state__baseline__switch__toid == 'defensive' or isinstance(data__state__baseline__switch__toid, str) and data__state__baseline__switch__toid == 'trend_following' or isinstance(data__state__baseline__switch__toid, str) and data__state__baseline__switch__toid == 'mean_reversion' or isinstance(data__state__baseline__switch__toid, str) and data__state__baseline__switch__toid == 'grid' or isinstance(data__state__baseline__switch__toid, str) and data__state__baseline__switch__toid == 'breakout' or isinstance(data__state__baseline__switch__toid, str) and data__state__baseline__switch__toid == 'event_driven'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.to_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                if "source" in data__state__baseline__switch_keys:
                                    data__state__baseline__switch_keys.remove("source")
                                    data__state__baseline__switch__source = data__state__baseline__switch["source"]
                                    if not isinstance(data__state__baseline__switch__source, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.source must be string")
                                    if not (isinstance(data__state__baseline__switch__source, str) and data__state__baseline__switch__source == 'supervisor' or isinstance(data__state__baseline__switch__source, str) and data__state__baseline__switch__source == 'operator' or isinstance(data__state__baseline__switch__source, str) and data__state__baseline__switch__source == 'runtime'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.source must be one of ['supervisor', 'operator', 'runtime']")
                                if "decision_id" in data__state__baseline__switch_keys:
                                    data__state__baseline__switch_keys.remove("decision_id")
                                    data__state__baseline__switch__decisionid = data__state__baseline__switch["decision_id"]
                                    if not isinstance(data__state__baseline__switch__decisionid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.decision_id must be string")
                                if "confidence" in data__state__baseline__switch_keys:
                                    data__state__baseline__switch_keys.remove("confidence")
                                    data__state__baseline__switch__confidence = data__state__baseline__switch["confidence"]
                                    if not isinstance(data__state__baseline__switch__confidence, (int, float, Decimal)) or isinstance(data__state__baseline__switch__confidence, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.confidence must be number")
                                    if isinstance(data__state__baseline__switch__confidence, (int, float, Decimal)) and not isinstance(data__state__baseline__switch__confidence, bool):
                                        if data__state__baseline__switch__confidence < 0:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.confidence must be bigger than or equal to 0")
                                        if data__state__baseline__switch__confidence > 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.confidence must be smaller than or equal to 1")
                                if "reason" in data__state__baseline__switch_keys:
                                    data__state__baseline__switch_keys.remove("reason")
                                    data__state__baseline__switch__reason = data__state__baseline__switch["reason"]
                                    if not isinstance(data__state__baseline__switch__reason, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.reason must be string")
                                if "features" in data__state__baseline__switch_keys:
                                    data__state__baseline__switch_keys.remove("features")
                                    data__state__baseline__switch__features = data__state__baseline__switch["features"]
                                    if not isinstance(data__state__baseline__switch__features, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features must be object")
                                    data__state__baseline__switch__features_is_dict = isinstance(data__state__baseline__switch__features, dict)
                                    if data__state__baseline__switch__features_is_dict:
                                        data__state__baseline__switch__features__missing_keys = set(['trend', 'volatility', 'event_risk', 'liquidity', 'sigma', 'efficiency', 'vol_ratio']) - data__state__baseline__switch__features.keys()
                                        if data__state__baseline__switch__features__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features must contain ")
                                        data__state__baseline__switch__features_keys = set(data__state__baseline__switch__features.keys())
                                        if "trend" in data__state__baseline__switch__features_keys:
                                            data__state__baseline__switch__features_keys.remove("trend")
                                            data__state__baseline__switch__features__trend = data__state__baseline__switch__features["trend"]
                                            if not isinstance(data__state__baseline__switch__features__trend, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features.trend must be string")
                                            if not (isinstance(data__state__baseline__switch__features__trend, str) and data__state__baseline__switch__features__trend == 'none' or isinstance(data__state__baseline__switch__features__trend, str) and data__state__baseline__switch__features__trend == 'weak' or isinstance(data__state__baseline__switch__features__trend, str) and data__state__baseline__switch__features__trend == 'strong' or isinstance(data__state__baseline__switch__features__trend, str) and data__state__baseline__switch__features__trend == 'unknown'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features.trend must be one of ['none', 'weak', 'strong', 'unknown']")
                                        if "volatility" in data__state__baseline__switch__features_keys:
                                            data__state__baseline__switch__features_keys.remove("volatility")
                                            data__state__baseline__switch__features__volatility = data__state__baseline__switch__features["volatility"]
                                            if not isinstance(data__state__baseline__switch__features__volatility, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features.volatility must be string")
                                            if not (isinstance(data__state__baseline__switch__features__volatility, str) and data__state__baseline__switch__features__volatility == 'low' or isinstance(data__state__baseline__switch__features__volatility, str) and data__state__baseline__switch__features__volatility == 'normal' or isinstance(data__state__baseline__switch__features__volatility, str) and data__state__baseline__switch__features__volatility == 'expanding' or isinstance(data__state__baseline__switch__features__volatility, str) and data__state__baseline__switch__features__volatility == 'unknown'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features.volatility must be one of ['low', 'normal', 'expanding', 'unknown']")
                                        if "event_risk" in data__state__baseline__switch__features_keys:
                                            data__state__baseline__switch__features_keys.remove("event_risk")
                                            data__state__baseline__switch__features__eventrisk = data__state__baseline__switch__features["event_risk"]
                                            if not isinstance(data__state__baseline__switch__features__eventrisk, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features.event_risk must be string")
                                            if not (isinstance(data__state__baseline__switch__features__eventrisk, str) and data__state__baseline__switch__features__eventrisk == 'low' or isinstance(data__state__baseline__switch__features__eventrisk, str) and data__state__baseline__switch__features__eventrisk == 'high' or isinstance(data__state__baseline__switch__features__eventrisk, str) and data__state__baseline__switch__features__eventrisk == 'unknown'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features.event_risk must be one of ['low', 'high', 'unknown']")
                                        if "liquidity" in data__state__baseline__switch__features_keys:
                                            data__state__baseline__switch__features_keys.remove("liquidity")
                                            data__state__baseline__switch__features__liquidity = data__state__baseline__switch__features["liquidity"]
                                            if not isinstance(data__state__baseline__switch__features__liquidity, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features.liquidity must be string")
                                            if not (isinstance(data__state__baseline__switch__features__liquidity, str) and data__state__baseline__switch__features__liquidity == 'thin' or isinstance(data__state__baseline__switch__features__liquidity, str) and data__state__baseline__switch__features__liquidity == 'normal' or isinstance(data__state__baseline__switch__features__liquidity, str) and data__state__baseline__switch__features__liquidity == 'unknown'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features.liquidity must be one of ['thin', 'normal', 'unknown']")
                                        if "sigma" in data__state__baseline__switch__features_keys:
                                            data__state__baseline__switch__features_keys.remove("sigma")
                                            data__state__baseline__switch__features__sigma = data__state__baseline__switch__features["sigma"]
                                            if not isinstance(data__state__baseline__switch__features__sigma, (int, float, Decimal, NoneType)) or isinstance(data__state__baseline__switch__features__sigma, bool):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features.sigma must be number or null")
                                        if "efficiency" in data__state__baseline__switch__features_keys:
                                            data__state__baseline__switch__features_keys.remove("efficiency")
                                            data__state__baseline__switch__features__efficiency = data__state__baseline__switch__features["efficiency"]
                                            if not isinstance(data__state__baseline__switch__features__efficiency, (int, float, Decimal, NoneType)) or isinstance(data__state__baseline__switch__features__efficiency, bool):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features.efficiency must be number or null")
                                        if "vol_ratio" in data__state__baseline__switch__features_keys:
                                            data__state__baseline__switch__features_keys.remove("vol_ratio")
                                            data__state__baseline__switch__features__volratio = data__state__baseline__switch__features["vol_ratio"]
                                            if not isinstance(data__state__baseline__switch__features__volratio, (int, float, Decimal, NoneType)) or isinstance(data__state__baseline__switch__features__volratio, bool):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features.vol_ratio must be number or null")
                                        if data__state__baseline__switch__features_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch.features must not contain "+str(data__state__baseline__switch__features_keys)+" properties")
                                if data__state__baseline__switch_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.switch must not contain "+str(data__state__baseline__switch_keys)+" properties")
                        if "equity" in data__state__baseline_keys:
                            data__state__baseline_keys.remove("equity")
                            data__state__baseline__equity = data__state__baseline["equity"]
                            if not isinstance(data__state__baseline__equity, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.equity must be string")
                            if isinstance(data__state__baseline__equity, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__baseline__equity):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.equity must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "bar_count" in data__state__baseline_keys:
                            data__state__baseline_keys.remove("bar_count")
                            data__state__baseline__barcount = data__state__baseline["bar_count"]
                            if not isinstance(data__state__baseline__barcount, (int)) and not (isinstance(data__state__baseline__barcount, float) and data__state__baseline__barcount.is_integer()) or isinstance(data__state__baseline__barcount, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.bar_count must be integer")
                            if isinstance(data__state__baseline__barcount, (int, float, Decimal)) and not isinstance(data__state__baseline__barcount, bool):
                                if data__state__baseline__barcount < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline.bar_count must be bigger than or equal to 0")
                        if data__state__baseline_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.baseline must not contain "+str(data__state__baseline_keys)+" properties")
                if "pacing" in data__state_keys:
                    data__state_keys.remove("pacing")
                    data__state__pacing = data__state["pacing"]
                    if not isinstance(data__state__pacing, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pacing must be object")
                    data__state__pacing_is_dict = isinstance(data__state__pacing, dict)
                    if data__state__pacing_is_dict:
                        data__state__pacing__missing_keys = set(['left_at', 'overrides']) - data__state__pacing.keys()
                        if data__state__pacing__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pacing must contain ")
                        data__state__pacing_keys = set(data__state__pacing.keys())
                        if "changed_at" in data__state__pacing_keys:
                            data__state__pacing_keys.remove("changed_at")
                            data__state__pacing__changedat = data__state__pacing["changed_at"]
                            if not isinstance(data__state__pacing__changedat, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pacing.changed_at must be string")
                            if isinstance(data__state__pacing__changedat, str):
                                data__state__pacing__changedat_len = len(data__state__pacing__changedat)
                                if data__state__pacing__changedat_len > 40:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pacing.changed_at must be shorter than or equal to 40 characters")
                        if "left_at" in data__state__pacing_keys:
                            data__state__pacing_keys.remove("left_at")
                            data__state__pacing__leftat = data__state__pacing["left_at"]
                            if not isinstance(data__state__pacing__leftat, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pacing.left_at must be object")
                            data__state__pacing__leftat_is_dict = isinstance(data__state__pacing__leftat, dict)
                            if data__state__pacing__leftat_is_dict:
                                data__state__pacing__leftat_keys = set(data__state__pacing__leftat.keys())
                                for data__state__pacing__leftat_key in data__state__pacing__leftat_keys:
                                    if data__state__pacing__leftat_key not in []:
                                        data__state__pacing__leftat_value = data__state__pacing__leftat.get(data__state__pacing__leftat_key)
                                        if not isinstance(data__state__pacing__leftat_value, (str)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pacing.left_at.{data__state__pacing__leftat_key}".format(**locals()) + " must be string")
                                        if isinstance(data__state__pacing__leftat_value, str):
                                            data__state__pacing__leftat_value_len = len(data__state__pacing__leftat_value)
                                            if data__state__pacing__leftat_value_len > 40:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pacing.left_at.{data__state__pacing__leftat_key}".format(**locals()) + " must be shorter than or equal to 40 characters")
                        if "overrides" in data__state__pacing_keys:
                            data__state__pacing_keys.remove("overrides")
                            data__state__pacing__overrides = data__state__pacing["overrides"]
                            if not isinstance(data__state__pacing__overrides, (list, tuple)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pacing.overrides must be array")
                            data__state__pacing__overrides_is_list = isinstance(data__state__pacing__overrides, (list, tuple))
                            if data__state__pacing__overrides_is_list:
                                data__state__pacing__overrides_len = len(data__state__pacing__overrides)
                                for data__state__pacing__overrides_x, data__state__pacing__overrides_item in enumerate(data__state__pacing__overrides):
                                    if not isinstance(data__state__pacing__overrides_item, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pacing.overrides[{data__state__pacing__overrides_x}]".format(**locals()) + " must be string")
                                    if isinstance(data__state__pacing__overrides_item, str):
                                        data__state__pacing__overrides_item_len = len(data__state__pacing__overrides_item)
                                        if data__state__pacing__overrides_item_len > 40:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pacing.overrides[{data__state__pacing__overrides_x}]".format(**locals()) + " must be shorter than or equal to 40 characters")
                        if data__state__pacing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pacing must not contain "+str(data__state__pacing_keys)+" properties")
                if "health" in data__state_keys:
                    data__state_keys.remove("health")
                    data__state__health = data__state["health"]
                    if not isinstance(data__state__health, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.health must be object")
                    data__state__health_is_dict = isinstance(data__state__health, dict)
                    if data__state__health_is_dict:
                        data__state__health_keys = set(data__state__health.keys())
                        if "degraded_since" in data__state__health_keys:
                            data__state__health_keys.remove("degraded_since")
                            data__state__health__degradedsince = data__state__health["degraded_since"]
                            if not isinstance(data__state__health__degradedsince, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.health.degraded_since must be string")
                            if isinstance(data__state__health__degradedsince, str):
                                data__state__health__degradedsince_len = len(data__state__health__degradedsince)
                                if data__state__health__degradedsince_len > 40:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.health.degraded_since must be shorter than or equal to 40 characters")
                        if "recovers_at" in data__state__health_keys:
                            data__state__health_keys.remove("recovers_at")
                            data__state__health__recoversat = data__state__health["recovers_at"]
                            if not isinstance(data__state__health__recoversat, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.health.recovers_at must be string")
                            if isinstance(data__state__health__recoversat, str):
                                data__state__health__recoversat_len = len(data__state__health__recoversat)
                                if data__state__health__recoversat_len > 40:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.health.recovers_at must be shorter than or equal to 40 characters")
                        if data__state__health_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.health must not contain "+str(data__state__health_keys)+" properties")
                if "pending" in data__state_keys:
                    data__state_keys.remove("pending")
                    data__state__pending = data__state["pending"]
                    if not isinstance(data__state__pending, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending must be object or null")
                    data__state__pending_is_dict = isinstance(data__state__pending, dict)
                    if data__state__pending_is_dict:
                        data__state__pending__missing_keys = set(['request', 'result']) - data__state__pending.keys()
                        if data__state__pending__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending must contain ")
                        data__state__pending_keys = set(data__state__pending.keys())
                        if "request" in data__state__pending_keys:
                            data__state__pending_keys.remove("request")
                            data__state__pending__request = data__state__pending["request"]
                            if not isinstance(data__state__pending__request, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request must be object")
                            data__state__pending__request_is_dict = isinstance(data__state__pending__request, dict)
                            if data__state__pending__request_is_dict:
                                data__state__pending__request__missing_keys = set(['source', 'action', 'reason', 'override']) - data__state__pending__request.keys()
                                if data__state__pending__request__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request must contain ")
                                data__state__pending__request_keys = set(data__state__pending__request.keys())
                                if "decision_id" in data__state__pending__request_keys:
                                    data__state__pending__request_keys.remove("decision_id")
                                    data__state__pending__request__decisionid = data__state__pending__request["decision_id"]
                                    if not isinstance(data__state__pending__request__decisionid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.decision_id must be string")
                                if "source" in data__state__pending__request_keys:
                                    data__state__pending__request_keys.remove("source")
                                    data__state__pending__request__source = data__state__pending__request["source"]
                                    if not isinstance(data__state__pending__request__source, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.source must be string")
                                    if not (isinstance(data__state__pending__request__source, str) and data__state__pending__request__source == 'supervisor' or isinstance(data__state__pending__request__source, str) and data__state__pending__request__source == 'operator' or isinstance(data__state__pending__request__source, str) and data__state__pending__request__source == 'runtime'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.source must be one of ['supervisor', 'operator', 'runtime']")
                                if "action" in data__state__pending__request_keys:
                                    data__state__pending__request_keys.remove("action")
                                    data__state__pending__request__action = data__state__pending__request["action"]
                                    if not isinstance(data__state__pending__request__action, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.action must be string")
                                    if not (isinstance(data__state__pending__request__action, str) and data__state__pending__request__action == 'switch' or isinstance(data__state__pending__request__action, str) and data__state__pending__request__action == 'pause' or isinstance(data__state__pending__request__action, str) and data__state__pending__request__action == 'resume' or isinstance(data__state__pending__request__action, str) and data__state__pending__request__action == 'set_risk_mode' or isinstance(data__state__pending__request__action, str) and data__state__pending__request__action == 'enable' or isinstance(data__state__pending__request__action, str) and data__state__pending__request__action == 'disable' or isinstance(data__state__pending__request__action, str) and data__state__pending__request__action == 'set_mode' or isinstance(data__state__pending__request__action, str) and data__state__pending__request__action == 'reconcile' or isinstance(data__state__pending__request__action, str) and data__state__pending__request__action == 'halt' or isinstance(data__state__pending__request__action, str) and data__state__pending__request__action == 'lift' or isinstance(data__state__pending__request__action, str) and data__state__pending__request__action == 'configure'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.action must be one of ['switch', 'pause', 'resume', 'set_risk_mode', 'enable', 'disable', 'set_mode', 'reconcile', 'halt', 'lift', 'configure']")
                                if "reason" in data__state__pending__request_keys:
                                    data__state__pending__request_keys.remove("reason")
                                    data__state__pending__request__reason = data__state__pending__request["reason"]
                                    if not isinstance(data__state__pending__request__reason, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.reason must be string")
                                if "confidence" in data__state__pending__request_keys:
                                    data__state__pending__request_keys.remove("confidence")
                                    data__state__pending__request__confidence = data__state__pending__request["confidence"]
                                    if not isinstance(data__state__pending__request__confidence, (int, float, Decimal)) or isinstance(data__state__pending__request__confidence, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.confidence must be number")
                                    if isinstance(data__state__pending__request__confidence, (int, float, Decimal)) and not isinstance(data__state__pending__request__confidence, bool):
                                        if data__state__pending__request__confidence < 0:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.confidence must be bigger than or equal to 0")
                                        if data__state__pending__request__confidence > 1:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.confidence must be smaller than or equal to 1")
                                if "target_strategy_id" in data__state__pending__request_keys:
                                    data__state__pending__request_keys.remove("target_strategy_id")
                                    data__state__pending__request__targetstrategyid = data__state__pending__request["target_strategy_id"]
                                    if not isinstance(data__state__pending__request__targetstrategyid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.target_strategy_id must be string")
                                    if not (isinstance(data__state__pending__request__targetstrategyid, str) and data__state__pending__request__targetstrategyid == 'idle' or isinstance(data__state__pending__request__targetstrategyid, str) and data__state__pending__request__targetstrategyid == 'defensive' or isinstance(data__state__pending__request__targetstrategyid, str) and data__state__pending__request__targetstrategyid == 'trend_following' or isinstance(data__state__pending__request__targetstrategyid, str) and data__state__pending__request__targetstrategyid == 'mean_reversion' or isinstance(data__state__pending__request__targetstrategyid, str) and data__state__pending__request__targetstrategyid == 'grid' or isinstance(data__state__pending__request__targetstrategyid, str) and data__state__pending__request__targetstrategyid == 'breakout' or isinstance(data__state__pending__request__targetstrategyid, str) and data__state__pending__request__targetstrategyid == 'event_driven'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.target_strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                if "risk_mode" in data__state__pending__request_keys:
                                    data__state__pending__request_keys.remove("risk_mode")
                                    data__state__pending__request__riskmode = data__state__pending__request["risk_mode"]
                                    if not isinstance(data__state__pending__request__riskmode, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.risk_mode must be string")
                                    if not (isinstance(data__state__pending__request__riskmode, str) and data__state__pending__request__riskmode == 'conservative' or isinstance(data__state__pending__request__riskmode, str) and data__state__pending__request__riskmode == 'normal' or isinstance(data__state__pending__request__riskmode, str) and data__state__pending__request__riskmode == 'aggressive'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.risk_mode must be one of ['conservative', 'normal', 'aggressive']")
                                if "mode" in data__state__pending__request_keys:
                                    data__state__pending__request_keys.remove("mode")
                                    data__state__pending__request__mode = data__state__pending__request["mode"]
                                    if not isinstance(data__state__pending__request__mode, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.mode must be string")
                                    if not (isinstance(data__state__pending__request__mode, str) and data__state__pending__request__mode == 'standard' or isinstance(data__state__pending__request__mode, str) and data__state__pending__request__mode == 'taper' or isinstance(data__state__pending__request__mode, str) and data__state__pending__request__mode == 'flatten' or isinstance(data__state__pending__request__mode, str) and data__state__pending__request__mode == 'strict' or isinstance(data__state__pending__request__mode, str) and data__state__pending__request__mode == 'deep' or isinstance(data__state__pending__request__mode, str) and data__state__pending__request__mode == 'wide' or isinstance(data__state__pending__request__mode, str) and data__state__pending__request__mode == 'confirmed' or isinstance(data__state__pending__request__mode, str) and data__state__pending__request__mode == 'follow' or isinstance(data__state__pending__request__mode, str) and data__state__pending__request__mode == 'fade'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.mode must be one of ['standard', 'taper', 'flatten', 'strict', 'deep', 'wide', 'confirmed', 'follow', 'fade']")
                                if "expected_active_strategy_id" in data__state__pending__request_keys:
                                    data__state__pending__request_keys.remove("expected_active_strategy_id")
                                    data__state__pending__request__expectedactivestrategyid = data__state__pending__request["expected_active_strategy_id"]
                                    if not isinstance(data__state__pending__request__expectedactivestrategyid, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.expected_active_strategy_id must be string")
                                    if not (isinstance(data__state__pending__request__expectedactivestrategyid, str) and data__state__pending__request__expectedactivestrategyid == 'idle' or isinstance(data__state__pending__request__expectedactivestrategyid, str) and data__state__pending__request__expectedactivestrategyid == 'defensive' or isinstance(data__state__pending__request__expectedactivestrategyid, str) and data__state__pending__request__expectedactivestrategyid == 'trend_following' or isinstance(data__state__pending__request__expectedactivestrategyid, str) and data__state__pending__request__expectedactivestrategyid == 'mean_reversion' or isinstance(data__state__pending__request__expectedactivestrategyid, str) and data__state__pending__request__expectedactivestrategyid == 'grid' or isinstance(data__state__pending__request__expectedactivestrategyid, str) and data__state__pending__request__expectedactivestrategyid == 'breakout' or isinstance(data__state__pending__request__expectedactivestrategyid, str) and data__state__pending__request__expectedactivestrategyid == 'event_driven'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.expected_active_strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                if "override" in data__state__pending__request_keys:
                                    data__state__pending__request_keys.remove("override")
                                    data__state__pending__request__override = data__state__pending__request["override"]
                                    if not isinstance(data__state__pending__request__override, (bool)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request.override must be boolean")
                                if data__state__pending__request_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.request must not contain "+str(data__state__pending__request_keys)+" properties")
                        if "result" in data__state__pending_keys:
                            data__state__pending_keys.remove("result")
                            data__state__pending__result = data__state__pending["result"]
                            if not isinstance(data__state__pending__result, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result must be object")
                            data__state__pending__result_is_dict = isinstance(data__state__pending__result, dict)
                            if data__state__pending__result_is_dict:
                                data__state__pending__result__missing_keys = set(['status', 'reason_code', 'message', 'decided_at', 'entry_ids', 'before', 'after', 'checks']) - data__state__pending__result.keys()
                                if data__state__pending__result__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result must contain ")
                                data__state__pending__result_keys = set(data__state__pending__result.keys())
                                if "status" in data__state__pending__result_keys:
                                    data__state__pending__result_keys.remove("status")
                                    data__state__pending__result__status = data__state__pending__result["status"]
                                    if not isinstance(data__state__pending__result__status, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.status must be string")
                                    if not (isinstance(data__state__pending__result__status, str) and data__state__pending__result__status == 'applied' or isinstance(data__state__pending__result__status, str) and data__state__pending__result__status == 'noop' or isinstance(data__state__pending__result__status, str) and data__state__pending__result__status == 'rejected' or isinstance(data__state__pending__result__status, str) and data__state__pending__result__status == 'pending'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.status must be one of ['applied', 'noop', 'rejected', 'pending']")
                                if "reason_code" in data__state__pending__result_keys:
                                    data__state__pending__result_keys.remove("reason_code")
                                    data__state__pending__result__reasoncode = data__state__pending__result["reason_code"]
                                    if not isinstance(data__state__pending__result__reasoncode, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.reason_code must be string")
                                    if not (isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'OK' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'OVERRIDE' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'STALE_STATE' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'NO_CHANGE' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'LOW_CONFIDENCE' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'EXECUTION_DEGRADED' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'OVERRIDE_LOW_CONFIDENCE' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'OVERRIDE_LIMIT' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'MIN_HOLD' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'HYSTERESIS' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'AWAITING_APPROVAL' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'HUMAN_REJECTED' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'APPROVAL_EXPIRED' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'SUPERSEDED' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'EXECUTION_FALLBACK' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'EVENT_EXPIRED' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'RECONCILED' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'HALTED' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'STALE_FEED' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'STRATEGY_DISABLED' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'MAX_LOSS' or isinstance(data__state__pending__result__reasoncode, str) and data__state__pending__result__reasoncode == 'MAX_DRAWDOWN'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.reason_code must be one of ['OK', 'OVERRIDE', 'STALE_STATE', 'NO_CHANGE', 'LOW_CONFIDENCE', 'EXECUTION_DEGRADED', 'OVERRIDE_LOW_CONFIDENCE', 'OVERRIDE_LIMIT', 'MIN_HOLD', 'HYSTERESIS', 'AWAITING_APPROVAL', 'HUMAN_REJECTED', 'APPROVAL_EXPIRED', 'SUPERSEDED', 'EXECUTION_FALLBACK', 'EVENT_EXPIRED', 'RECONCILED', 'HALTED', 'STALE_FEED', 'STRATEGY_DISABLED', 'MAX_LOSS', 'MAX_DRAWDOWN']")
                                if "message" in data__state__pending__result_keys:
                                    data__state__pending__result_keys.remove("message")
                                    data__state__pending__result__message = data__state__pending__result["message"]
                                    if not isinstance(data__state__pending__result__message, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.message must be string")
                                if "decided_at" in data__state__pending__result_keys:
                                    data__state__pending__result_keys.remove("decided_at")
                                    data__state__pending__result__decidedat = data__state__pending__result["decided_at"]
                                    if not isinstance(data__state__pending__result__decidedat, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.decided_at must be string")
                                    if isinstance(data__state__pending__result__decidedat, str):
                                        data__state__pending__result__decidedat_len = len(data__state__pending__result__decidedat)
                                        if data__state__pending__result__decidedat_len > 40:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.decided_at must be shorter than or equal to 40 characters")
                                if "entry_ids" in data__state__pending__result_keys:
                                    data__state__pending__result_keys.remove("entry_ids")
                                    data__state__pending__result__entryids = data__state__pending__result["entry_ids"]
                                    if not isinstance(data__state__pending__result__entryids, (list, tuple)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.entry_ids must be array")
                                    data__state__pending__result__entryids_is_list = isinstance(data__state__pending__result__entryids, (list, tuple))
                                    if data__state__pending__result__entryids_is_list:
                                        data__state__pending__result__entryids_len = len(data__state__pending__result__entryids)
                                        for data__state__pending__result__entryids_x, data__state__pending__result__entryids_item in enumerate(data__state__pending__result__entryids):
                                            if not isinstance(data__state__pending__result__entryids_item, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.entry_ids[{data__state__pending__result__entryids_x}]".format(**locals()) + " must be string")
                                if "before" in data__state__pending__result_keys:
                                    data__state__pending__result_keys.remove("before")
                                    data__state__pending__result__before = data__state__pending__result["before"]
                                    if not isinstance(data__state__pending__result__before, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before must be object")
                                    data__state__pending__result__before_is_dict = isinstance(data__state__pending__result__before, dict)
                                    if data__state__pending__result__before_is_dict:
                                        data__state__pending__result__before__missing_keys = set(['strategy_id', 'risk_mode', 'paused']) - data__state__pending__result__before.keys()
                                        if data__state__pending__result__before__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before must contain ")
                                        data__state__pending__result__before_keys = set(data__state__pending__result__before.keys())
                                        if "strategy_id" in data__state__pending__result__before_keys:
                                            data__state__pending__result__before_keys.remove("strategy_id")
                                            data__state__pending__result__before__strategyid = data__state__pending__result__before["strategy_id"]
                                            if not isinstance(data__state__pending__result__before__strategyid, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.strategy_id must be string")
                                            if not (isinstance(data__state__pending__result__before__strategyid, str) and data__state__pending__result__before__strategyid == 'idle' or isinstance(data__state__pending__result__before__strategyid, str) and data__state__pending__result__before__strategyid == 'defensive' or isinstance(data__state__pending__result__before__strategyid, str) and data__state__pending__result__before__strategyid == 'trend_following' or isinstance(data__state__pending__result__before__strategyid, str) and data__state__pending__result__before__strategyid == 'mean_reversion' or isinstance(data__state__pending__result__before__strategyid, str) and data__state__pending__result__before__strategyid == 'grid' or isinstance(data__state__pending__result__before__strategyid, str) and data__state__pending__result__before__strategyid == 'breakout' or isinstance(data__state__pending__result__before__strategyid, str) and data__state__pending__result__before__strategyid == 'event_driven'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                        if "risk_mode" in data__state__pending__result__before_keys:
                                            data__state__pending__result__before_keys.remove("risk_mode")
                                            data__state__pending__result__before__riskmode = data__state__pending__result__before["risk_mode"]
                                            if not isinstance(data__state__pending__result__before__riskmode, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.risk_mode must be string")
                                            if not (isinstance(data__state__pending__result__before__riskmode, str) and data__state__pending__result__before__riskmode == 'conservative' or isinstance(data__state__pending__result__before__riskmode, str) and data__state__pending__result__before__riskmode == 'normal' or isinstance(data__state__pending__result__before__riskmode, str) and data__state__pending__result__before__riskmode == 'aggressive'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.risk_mode must be one of ['conservative', 'normal', 'aggressive']")
                                        if "paused" in data__state__pending__result__before_keys:
                                            data__state__pending__result__before_keys.remove("paused")
                                            data__state__pending__result__before__paused = data__state__pending__result__before["paused"]
                                            if not isinstance(data__state__pending__result__before__paused, (bool)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.paused must be boolean")
                                        if "disabled" in data__state__pending__result__before_keys:
                                            data__state__pending__result__before_keys.remove("disabled")
                                            data__state__pending__result__before__disabled = data__state__pending__result__before["disabled"]
                                            if not isinstance(data__state__pending__result__before__disabled, (list, tuple)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.disabled must be array")
                                            data__state__pending__result__before__disabled_is_list = isinstance(data__state__pending__result__before__disabled, (list, tuple))
                                            if data__state__pending__result__before__disabled_is_list:
                                                data__state__pending__result__before__disabled_len = len(data__state__pending__result__before__disabled)
                                                for data__state__pending__result__before__disabled_x, data__state__pending__result__before__disabled_item in enumerate(data__state__pending__result__before__disabled):
                                                    if not isinstance(data__state__pending__result__before__disabled_item, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.disabled[{data__state__pending__result__before__disabled_x}]".format(**locals()) + " must be string")
                                                    if not (isinstance(data__state__pending__result__before__disabled_item, str) and data__state__pending__result__before__disabled_item == 'idle' or isinstance(data__state__pending__result__before__disabled_item, str) and data__state__pending__result__before__disabled_item == 'defensive' or isinstance(data__state__pending__result__before__disabled_item, str) and data__state__pending__result__before__disabled_item == 'trend_following' or isinstance(data__state__pending__result__before__disabled_item, str) and data__state__pending__result__before__disabled_item == 'mean_reversion' or isinstance(data__state__pending__result__before__disabled_item, str) and data__state__pending__result__before__disabled_item == 'grid' or isinstance(data__state__pending__result__before__disabled_item, str) and data__state__pending__result__before__disabled_item == 'breakout' or isinstance(data__state__pending__result__before__disabled_item, str) and data__state__pending__result__before__disabled_item == 'event_driven'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.disabled[{data__state__pending__result__before__disabled_x}]".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                        if "modes" in data__state__pending__result__before_keys:
                                            data__state__pending__result__before_keys.remove("modes")
                                            data__state__pending__result__before__modes = data__state__pending__result__before["modes"]
                                            if not isinstance(data__state__pending__result__before__modes, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes must be object")
                                            data__state__pending__result__before__modes_is_dict = isinstance(data__state__pending__result__before__modes, dict)
                                            if data__state__pending__result__before__modes_is_dict:
                                                data__state__pending__result__before__modes_keys = set(data__state__pending__result__before__modes.keys())
                                                if "idle" in data__state__pending__result__before__modes_keys:
                                                    data__state__pending__result__before__modes_keys.remove("idle")
                                                    data__state__pending__result__before__modes__idle = data__state__pending__result__before__modes["idle"]
                                                    if not isinstance(data__state__pending__result__before__modes__idle, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.idle must be string")
                                                    if not (isinstance(data__state__pending__result__before__modes__idle, str) and data__state__pending__result__before__modes__idle == 'standard'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.idle must be one of ['standard']")
                                                if "defensive" in data__state__pending__result__before__modes_keys:
                                                    data__state__pending__result__before__modes_keys.remove("defensive")
                                                    data__state__pending__result__before__modes__defensive = data__state__pending__result__before__modes["defensive"]
                                                    if not isinstance(data__state__pending__result__before__modes__defensive, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.defensive must be string")
                                                    if not (isinstance(data__state__pending__result__before__modes__defensive, str) and data__state__pending__result__before__modes__defensive == 'taper' or isinstance(data__state__pending__result__before__modes__defensive, str) and data__state__pending__result__before__modes__defensive == 'flatten'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.defensive must be one of ['taper', 'flatten']")
                                                if "trend_following" in data__state__pending__result__before__modes_keys:
                                                    data__state__pending__result__before__modes_keys.remove("trend_following")
                                                    data__state__pending__result__before__modes__trendfollowing = data__state__pending__result__before__modes["trend_following"]
                                                    if not isinstance(data__state__pending__result__before__modes__trendfollowing, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.trend_following must be string")
                                                    if not (isinstance(data__state__pending__result__before__modes__trendfollowing, str) and data__state__pending__result__before__modes__trendfollowing == 'standard' or isinstance(data__state__pending__result__before__modes__trendfollowing, str) and data__state__pending__result__before__modes__trendfollowing == 'strict'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.trend_following must be one of ['standard', 'strict']")
                                                if "mean_reversion" in data__state__pending__result__before__modes_keys:
                                                    data__state__pending__result__before__modes_keys.remove("mean_reversion")
                                                    data__state__pending__result__before__modes__meanreversion = data__state__pending__result__before__modes["mean_reversion"]
                                                    if not isinstance(data__state__pending__result__before__modes__meanreversion, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.mean_reversion must be string")
                                                    if not (isinstance(data__state__pending__result__before__modes__meanreversion, str) and data__state__pending__result__before__modes__meanreversion == 'standard' or isinstance(data__state__pending__result__before__modes__meanreversion, str) and data__state__pending__result__before__modes__meanreversion == 'deep'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.mean_reversion must be one of ['standard', 'deep']")
                                                if "grid" in data__state__pending__result__before__modes_keys:
                                                    data__state__pending__result__before__modes_keys.remove("grid")
                                                    data__state__pending__result__before__modes__grid = data__state__pending__result__before__modes["grid"]
                                                    if not isinstance(data__state__pending__result__before__modes__grid, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.grid must be string")
                                                    if not (isinstance(data__state__pending__result__before__modes__grid, str) and data__state__pending__result__before__modes__grid == 'standard' or isinstance(data__state__pending__result__before__modes__grid, str) and data__state__pending__result__before__modes__grid == 'wide'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.grid must be one of ['standard', 'wide']")
                                                if "breakout" in data__state__pending__result__before__modes_keys:
                                                    data__state__pending__result__before__modes_keys.remove("breakout")
                                                    data__state__pending__result__before__modes__breakout = data__state__pending__result__before__modes["breakout"]
                                                    if not isinstance(data__state__pending__result__before__modes__breakout, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.breakout must be string")
                                                    if not (isinstance(data__state__pending__result__before__modes__breakout, str) and data__state__pending__result__before__modes__breakout == 'standard' or isinstance(data__state__pending__result__before__modes__breakout, str) and data__state__pending__result__before__modes__breakout == 'confirmed'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.breakout must be one of ['standard', 'confirmed']")
                                                if "event_driven" in data__state__pending__result__before__modes_keys:
                                                    data__state__pending__result__before__modes_keys.remove("event_driven")
                                                    data__state__pending__result__before__modes__eventdriven = data__state__pending__result__before__modes["event_driven"]
                                                    if not isinstance(data__state__pending__result__before__modes__eventdriven, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.event_driven must be string")
                                                    if not (isinstance(data__state__pending__result__before__modes__eventdriven, str) and data__state__pending__result__before__modes__eventdriven == 'follow' or isinstance(data__state__pending__result__before__modes__eventdriven, str) and data__state__pending__result__before__modes__eventdriven == 'fade'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes.event_driven must be one of ['follow', 'fade']")
                                                if data__state__pending__result__before__modes_keys:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before.modes must not contain "+str(data__state__pending__result__before__modes_keys)+" properties")
                                        if data__state__pending__result__before_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.before must not contain "+str(data__state__pending__result__before_keys)+" properties")
                                if "after" in data__state__pending__result_keys:
                                    data__state__pending__result_keys.remove("after")
                                    data__state__pending__result__after = data__state__pending__result["after"]
                                    if not isinstance(data__state__pending__result__after, (dict)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after must be object")
                                    data__state__pending__result__after_is_dict = isinstance(data__state__pending__result__after, dict)
                                    if data__state__pending__result__after_is_dict:
                                        data__state__pending__result__after__missing_keys = set(['strategy_id', 'risk_mode', 'paused']) - data__state__pending__result__after.keys()
                                        if data__state__pending__result__after__missing_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after must contain ")
                                        data__state__pending__result__after_keys = set(data__state__pending__result__after.keys())
                                        if "strategy_id" in data__state__pending__result__after_keys:
                                            data__state__pending__result__after_keys.remove("strategy_id")
                                            data__state__pending__result__after__strategyid = data__state__pending__result__after["strategy_id"]
                                            if not isinstance(data__state__pending__result__after__strategyid, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.strategy_id must be string")
                                            if not (isinstance(data__state__pending__result__after__strategyid, str) and data__state__pending__result__after__strategyid == 'idle' or isinstance(data__state__pending__result__after__strategyid, str) and data__state__pending__result__after__strategyid == 'defensive' or isinstance(data__state__pending__result__after__strategyid, str) and data__state__pending__result__after__strategyid == 'trend_following' or isinstance(data__state__pending__result__after__strategyid, str) and data__state__pending__result__after__strategyid == 'mean_reversion' or isinstance(data__state__pending__result__after__strategyid, str) and data__state__pending__result__after__strategyid == 'grid' or isinstance(data__state__pending__result__after__strategyid, str) and data__state__pending__result__after__strategyid == 'breakout' or isinstance(data__state__pending__result__after__strategyid, str) and data__state__pending__result__after__strategyid == 'event_driven'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.strategy_id must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                        if "risk_mode" in data__state__pending__result__after_keys:
                                            data__state__pending__result__after_keys.remove("risk_mode")
                                            data__state__pending__result__after__riskmode = data__state__pending__result__after["risk_mode"]
                                            if not isinstance(data__state__pending__result__after__riskmode, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.risk_mode must be string")
                                            if not (isinstance(data__state__pending__result__after__riskmode, str) and data__state__pending__result__after__riskmode == 'conservative' or isinstance(data__state__pending__result__after__riskmode, str) and data__state__pending__result__after__riskmode == 'normal' or isinstance(data__state__pending__result__after__riskmode, str) and data__state__pending__result__after__riskmode == 'aggressive'):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.risk_mode must be one of ['conservative', 'normal', 'aggressive']")
                                        if "paused" in data__state__pending__result__after_keys:
                                            data__state__pending__result__after_keys.remove("paused")
                                            data__state__pending__result__after__paused = data__state__pending__result__after["paused"]
                                            if not isinstance(data__state__pending__result__after__paused, (bool)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.paused must be boolean")
                                        if "disabled" in data__state__pending__result__after_keys:
                                            data__state__pending__result__after_keys.remove("disabled")
                                            data__state__pending__result__after__disabled = data__state__pending__result__after["disabled"]
                                            if not isinstance(data__state__pending__result__after__disabled, (list, tuple)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.disabled must be array")
                                            data__state__pending__result__after__disabled_is_list = isinstance(data__state__pending__result__after__disabled, (list, tuple))
                                            if data__state__pending__result__after__disabled_is_list:
                                                data__state__pending__result__after__disabled_len = len(data__state__pending__result__after__disabled)
                                                for data__state__pending__result__after__disabled_x, data__state__pending__result__after__disabled_item in enumerate(data__state__pending__result__after__disabled):
                                                    if not isinstance(data__state__pending__result__after__disabled_item, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.disabled[{data__state__pending__result__after__disabled_x}]".format(**locals()) + " must be string")
                                                    if not (isinstance(data__state__pending__result__after__disabled_item, str) and data__state__pending__result__after__disabled_item == 'idle' or isinstance(data__state__pending__result__after__disabled_item, str) and data__state__pending__result__after__disabled_item == 'defensive' or isinstance(data__state__pending__result__after__disabled_item, str) and data__state__pending__result__after__disabled_item == 'trend_following' or isinstance(data__state__pending__result__after__disabled_item, str) and data__state__pending__result__after__disabled_item == 'mean_reversion' or isinstance(data__state__pending__result__after__disabled_item, str) and data__state__pending__result__after__disabled_item == 'grid' or isinstance(data__state__pending__result__after__disabled_item, str) and data__state__pending__result__after__disabled_item == 'breakout' or isinstance(data__state__pending__result__after__disabled_item, str) and data__state__pending__result__after__disabled_item == 'event_driven'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.disabled[{data__state__pending__result__after__disabled_x}]".format(**locals()) + " must be one of ['idle', 'defensive', 'trend_following', 'mean_reversion', 'grid', 'breakout', 'event_driven']")
                                        if "modes" in data__state__pending__result__after_keys:
                                            data__state__pending__result__after_keys.remove("modes")
                                            data__state__pending__result__after__modes = data__state__pending__result__after["modes"]
                                            if not isinstance(data__state__pending__result__after__modes, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes must be object")
                                            data__state__pending__result__after__modes_is_dict = isinstance(data__state__pending__result__after__modes, dict)
                                            if data__state__pending__result__after__modes_is_dict:
                                                data__state__pending__result__after__modes_keys = set(data__state__pending__result__after__modes.keys())
                                                if "idle" in data__state__pending__result__after__modes_keys:
                                                    data__state__pending__result__after__modes_keys.remove("idle")
                                                    data__state__pending__result__after__modes__idle = data__state__pending__result__after__modes["idle"]
                                                    if not isinstance(data__state__pending__result__after__modes__idle, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.idle must be string")
                                                    if not (isinstance(data__state__pending__result__after__modes__idle, str) and data__state__pending__result__after__modes__idle == 'standard'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.idle must be one of ['standard']")
                                                if "defensive" in data__state__pending__result__after__modes_keys:
                                                    data__state__pending__result__after__modes_keys.remove("defensive")
                                                    data__state__pending__result__after__modes__defensive = data__state__pending__result__after__modes["defensive"]
                                                    if not isinstance(data__state__pending__result__after__modes__defensive, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.defensive must be string")
                                                    if not (isinstance(data__state__pending__result__after__modes__defensive, str) and data__state__pending__result__after__modes__defensive == 'taper' or isinstance(data__state__pending__result__after__modes__defensive, str) and data__state__pending__result__after__modes__defensive == 'flatten'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.defensive must be one of ['taper', 'flatten']")
                                                if "trend_following" in data__state__pending__result__after__modes_keys:
                                                    data__state__pending__result__after__modes_keys.remove("trend_following")
                                                    data__state__pending__result__after__modes__trendfollowing = data__state__pending__result__after__modes["trend_following"]
                                                    if not isinstance(data__state__pending__result__after__modes__trendfollowing, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.trend_following must be string")
                                                    if not (isinstance(data__state__pending__result__after__modes__trendfollowing, str) and data__state__pending__result__after__modes__trendfollowing == 'standard' or isinstance(data__state__pending__result__after__modes__trendfollowing, str) and data__state__pending__result__after__modes__trendfollowing == 'strict'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.trend_following must be one of ['standard', 'strict']")
                                                if "mean_reversion" in data__state__pending__result__after__modes_keys:
                                                    data__state__pending__result__after__modes_keys.remove("mean_reversion")
                                                    data__state__pending__result__after__modes__meanreversion = data__state__pending__result__after__modes["mean_reversion"]
                                                    if not isinstance(data__state__pending__result__after__modes__meanreversion, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.mean_reversion must be string")
                                                    if not (isinstance(data__state__pending__result__after__modes__meanreversion, str) and data__state__pending__result__after__modes__meanreversion == 'standard' or isinstance(data__state__pending__result__after__modes__meanreversion, str) and data__state__pending__result__after__modes__meanreversion == 'deep'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.mean_reversion must be one of ['standard', 'deep']")
                                                if "grid" in data__state__pending__result__after__modes_keys:
                                                    data__state__pending__result__after__modes_keys.remove("grid")
                                                    data__state__pending__result__after__modes__grid = data__state__pending__result__after__modes["grid"]
                                                    if not isinstance(data__state__pending__result__after__modes__grid, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.grid must be string")
                                                    if not (isinstance(data__state__pending__result__after__modes__grid, str) and data__state__pending__result__after__modes__grid == 'standard' or isinstance(data__state__pending__result__after__modes__grid, str) and data__state__pending__result__after__modes__grid == 'wide'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.grid must be one of ['standard', 'wide']")
                                                if "breakout" in data__state__pending__result__after__modes_keys:
                                                    data__state__pending__result__after__modes_keys.remove("breakout")
                                                    data__state__pending__result__after__modes__breakout = data__state__pending__result__after__modes["breakout"]
                                                    if not isinstance(data__state__pending__result__after__modes__breakout, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.breakout must be string")
                                                    if not (isinstance(data__state__pending__result__after__modes__breakout, str) and data__state__pending__result__after__modes__breakout == 'standard' or isinstance(data__state__pending__result__after__modes__breakout, str) and data__state__pending__result__after__modes__breakout == 'confirmed'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.breakout must be one of ['standard', 'confirmed']")
                                                if "event_driven" in data__state__pending__result__after__modes_keys:
                                                    data__state__pending__result__after__modes_keys.remove("event_driven")
                                                    data__state__pending__result__after__modes__eventdriven = data__state__pending__result__after__modes["event_driven"]
                                                    if not isinstance(data__state__pending__result__after__modes__eventdriven, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.event_driven must be string")
                                                    if not (isinstance(data__state__pending__result__after__modes__eventdriven, str) and data__state__pending__result__after__modes__eventdriven == 'follow' or isinstance(data__state__pending__result__after__modes__eventdriven, str) and data__state__pending__result__after__modes__eventdriven == 'fade'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes.event_driven must be one of ['follow', 'fade']")
                                                if data__state__pending__result__after__modes_keys:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after.modes must not contain "+str(data__state__pending__result__after__modes_keys)+" properties")
                                        if data__state__pending__result__after_keys:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.after must not contain "+str(data__state__pending__result__after_keys)+" properties")
                                if "checks" in data__state__pending__result_keys:
                                    data__state__pending__result_keys.remove("checks")
                                    data__state__pending__result__checks = data__state__pending__result["checks"]
                                    if not isinstance(data__state__pending__result__checks, (list, tuple)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.checks must be array")
                                    data__state__pending__result__checks_is_list = isinstance(data__state__pending__result__checks, (list, tuple))
                                    if data__state__pending__result__checks_is_list:
                                        data__state__pending__result__checks_len = len(data__state__pending__result__checks)
                                        for data__state__pending__result__checks_x, data__state__pending__result__checks_item in enumerate(data__state__pending__result__checks):
                                            if not isinstance(data__state__pending__result__checks_item, (dict)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.checks[{data__state__pending__result__checks_x}]".format(**locals()) + " must be object")
                                            data__state__pending__result__checks_item_is_dict = isinstance(data__state__pending__result__checks_item, dict)
                                            if data__state__pending__result__checks_item_is_dict:
                                                data__state__pending__result__checks_item__missing_keys = set(['name', 'outcome']) - data__state__pending__result__checks_item.keys()
                                                if data__state__pending__result__checks_item__missing_keys:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.checks[{data__state__pending__result__checks_x}]".format(**locals()) + " must contain ")
                                                data__state__pending__result__checks_item_keys = set(data__state__pending__result__checks_item.keys())
                                                if "name" in data__state__pending__result__checks_item_keys:
                                                    data__state__pending__result__checks_item_keys.remove("name")
                                                    data__state__pending__result__checks_item__name = data__state__pending__result__checks_item["name"]
                                                    if not isinstance(data__state__pending__result__checks_item__name, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.checks[{data__state__pending__result__checks_x}].name".format(**locals()) + " must be string")
                                                    if not (isinstance(data__state__pending__result__checks_item__name, str) and data__state__pending__result__checks_item__name == 'halt' or isinstance(data__state__pending__result__checks_item__name, str) and data__state__pending__result__checks_item__name == 'feed' or isinstance(data__state__pending__result__checks_item__name, str) and data__state__pending__result__checks_item__name == 'enabled' or isinstance(data__state__pending__result__checks_item__name, str) and data__state__pending__result__checks_item__name == 'expected_active' or isinstance(data__state__pending__result__checks_item__name, str) and data__state__pending__result__checks_item__name == 'change' or isinstance(data__state__pending__result__checks_item__name, str) and data__state__pending__result__checks_item__name == 'confidence' or isinstance(data__state__pending__result__checks_item__name, str) and data__state__pending__result__checks_item__name == 'execution' or isinstance(data__state__pending__result__checks_item__name, str) and data__state__pending__result__checks_item__name == 'override' or isinstance(data__state__pending__result__checks_item__name, str) and data__state__pending__result__checks_item__name == 'min_hold' or isinstance(data__state__pending__result__checks_item__name, str) and data__state__pending__result__checks_item__name == 'hysteresis' or isinstance(data__state__pending__result__checks_item__name, str) and data__state__pending__result__checks_item__name == 'approval'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.checks[{data__state__pending__result__checks_x}].name".format(**locals()) + " must be one of ['halt', 'feed', 'enabled', 'expected_active', 'change', 'confidence', 'execution', 'override', 'min_hold', 'hysteresis', 'approval']")
                                                if "outcome" in data__state__pending__result__checks_item_keys:
                                                    data__state__pending__result__checks_item_keys.remove("outcome")
                                                    data__state__pending__result__checks_item__outcome = data__state__pending__result__checks_item["outcome"]
                                                    if not isinstance(data__state__pending__result__checks_item__outcome, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.checks[{data__state__pending__result__checks_x}].outcome".format(**locals()) + " must be string")
                                                    if not (isinstance(data__state__pending__result__checks_item__outcome, str) and data__state__pending__result__checks_item__outcome == 'pass' or isinstance(data__state__pending__result__checks_item__outcome, str) and data__state__pending__result__checks_item__outcome == 'fail' or isinstance(data__state__pending__result__checks_item__outcome, str) and data__state__pending__result__checks_item__outcome == 'skipped' or isinstance(data__state__pending__result__checks_item__outcome, str) and data__state__pending__result__checks_item__outcome == 'overridden' or isinstance(data__state__pending__result__checks_item__outcome, str) and data__state__pending__result__checks_item__outcome == 'pending'):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.checks[{data__state__pending__result__checks_x}].outcome".format(**locals()) + " must be one of ['pass', 'fail', 'skipped', 'overridden', 'pending']")
                                                if "value" in data__state__pending__result__checks_item_keys:
                                                    data__state__pending__result__checks_item_keys.remove("value")
                                                    data__state__pending__result__checks_item__value = data__state__pending__result__checks_item["value"]
                                                    if not isinstance(data__state__pending__result__checks_item__value, (int, float, Decimal)) or isinstance(data__state__pending__result__checks_item__value, bool):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.checks[{data__state__pending__result__checks_x}].value".format(**locals()) + " must be number")
                                                if "limit" in data__state__pending__result__checks_item_keys:
                                                    data__state__pending__result__checks_item_keys.remove("limit")
                                                    data__state__pending__result__checks_item__limit = data__state__pending__result__checks_item["limit"]
                                                    if not isinstance(data__state__pending__result__checks_item__limit, (int, float, Decimal)) or isinstance(data__state__pending__result__checks_item__limit, bool):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.checks[{data__state__pending__result__checks_x}].limit".format(**locals()) + " must be number")
                                                if "retry_at" in data__state__pending__result__checks_item_keys:
                                                    data__state__pending__result__checks_item_keys.remove("retry_at")
                                                    data__state__pending__result__checks_item__retryat = data__state__pending__result__checks_item["retry_at"]
                                                    if not isinstance(data__state__pending__result__checks_item__retryat, (str)):
                                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.checks[{data__state__pending__result__checks_x}].retry_at".format(**locals()) + " must be string")
                                                    if isinstance(data__state__pending__result__checks_item__retryat, str):
                                                        data__state__pending__result__checks_item__retryat_len = len(data__state__pending__result__checks_item__retryat)
                                                        if data__state__pending__result__checks_item__retryat_len > 40:
                                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.checks[{data__state__pending__result__checks_x}].retry_at".format(**locals()) + " must be shorter than or equal to 40 characters")
                                                if data__state__pending__result__checks_item_keys:
                                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.checks[{data__state__pending__result__checks_x}]".format(**locals()) + " must not contain "+str(data__state__pending__result__checks_item_keys)+" properties")
                                if "retry_at" in data__state__pending__result_keys:
                                    data__state__pending__result_keys.remove("retry_at")
                                    data__state__pending__result__retryat = data__state__pending__result["retry_at"]
                                    if not isinstance(data__state__pending__result__retryat, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.retry_at must be string")
                                    if isinstance(data__state__pending__result__retryat, str):
                                        data__state__pending__result__retryat_len = len(data__state__pending__result__retryat)
                                        if data__state__pending__result__retryat_len > 40:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.retry_at must be shorter than or equal to 40 characters")
                                if "required_confidence" in data__state__pending__result_keys:
                                    data__state__pending__result_keys.remove("required_confidence")
                                    data__state__pending__result__requiredconfidence = data__state__pending__result["required_confidence"]
                                    if not isinstance(data__state__pending__result__requiredconfidence, (int, float, Decimal)) or isinstance(data__state__pending__result__requiredconfidence, bool):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.required_confidence must be number")
                                if "differences" in data__state__pending__result_keys:
                                    data__state__pending__result_keys.remove("differences")
                                    data__state__pending__result__differences = data__state__pending__result["differences"]
                                    if not isinstance(data__state__pending__result__differences, (list, tuple)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.differences must be array")
                                    data__state__pending__result__differences_is_list = isinstance(data__state__pending__result__differences, (list, tuple))
                                    if data__state__pending__result__differences_is_list:
                                        data__state__pending__result__differences_len = len(data__state__pending__result__differences)
                                        for data__state__pending__result__differences_x, data__state__pending__result__differences_item in enumerate(data__state__pending__result__differences):
                                            if not isinstance(data__state__pending__result__differences_item, (str)):
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result.differences[{data__state__pending__result__differences_x}]".format(**locals()) + " must be string")
                                if data__state__pending__result_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.result must not contain "+str(data__state__pending__result_keys)+" properties")
                        if "sender" in data__state__pending_keys:
                            data__state__pending_keys.remove("sender")
                            data__state__pending__sender = data__state__pending["sender"]
                            if not isinstance(data__state__pending__sender, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.sender must be string")
                            if isinstance(data__state__pending__sender, str):
                                data__state__pending__sender_len = len(data__state__pending__sender)
                                if data__state__pending__sender_len > 200:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.sender must be shorter than or equal to 200 characters")
                                if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__state__pending__sender):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.sender must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                        if "requested_at" in data__state__pending_keys:
                            data__state__pending_keys.remove("requested_at")
                            data__state__pending__requestedat = data__state__pending["requested_at"]
                            if not isinstance(data__state__pending__requestedat, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.requested_at must be string")
                            if isinstance(data__state__pending__requestedat, str):
                                data__state__pending__requestedat_len = len(data__state__pending__requestedat)
                                if data__state__pending__requestedat_len > 40:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.requested_at must be shorter than or equal to 40 characters")
                        if "human_verdict" in data__state__pending_keys:
                            data__state__pending_keys.remove("human_verdict")
                            data__state__pending__humanverdict = data__state__pending["human_verdict"]
                            if not isinstance(data__state__pending__humanverdict, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.human_verdict must be object")
                            data__state__pending__humanverdict_is_dict = isinstance(data__state__pending__humanverdict, dict)
                            if data__state__pending__humanverdict_is_dict:
                                data__state__pending__humanverdict__missing_keys = set(['verdict', 'reason', 'actor']) - data__state__pending__humanverdict.keys()
                                if data__state__pending__humanverdict__missing_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.human_verdict must contain ")
                                data__state__pending__humanverdict_keys = set(data__state__pending__humanverdict.keys())
                                if "verdict" in data__state__pending__humanverdict_keys:
                                    data__state__pending__humanverdict_keys.remove("verdict")
                                    data__state__pending__humanverdict__verdict = data__state__pending__humanverdict["verdict"]
                                    if not isinstance(data__state__pending__humanverdict__verdict, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.human_verdict.verdict must be string")
                                    if not (isinstance(data__state__pending__humanverdict__verdict, str) and data__state__pending__humanverdict__verdict == 'approve' or isinstance(data__state__pending__humanverdict__verdict, str) and data__state__pending__humanverdict__verdict == 'reject'):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.human_verdict.verdict must be one of ['approve', 'reject']")
                                if "reason" in data__state__pending__humanverdict_keys:
                                    data__state__pending__humanverdict_keys.remove("reason")
                                    data__state__pending__humanverdict__reason = data__state__pending__humanverdict["reason"]
                                    if not isinstance(data__state__pending__humanverdict__reason, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.human_verdict.reason must be string")
                                if "actor" in data__state__pending__humanverdict_keys:
                                    data__state__pending__humanverdict_keys.remove("actor")
                                    data__state__pending__humanverdict__actor = data__state__pending__humanverdict["actor"]
                                    if not isinstance(data__state__pending__humanverdict__actor, (str)):
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.human_verdict.actor must be string")
                                    if isinstance(data__state__pending__humanverdict__actor, str):
                                        data__state__pending__humanverdict__actor_len = len(data__state__pending__humanverdict__actor)
                                        if data__state__pending__humanverdict__actor_len > 200:
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.human_verdict.actor must be shorter than or equal to 200 characters")
                                        if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__state__pending__humanverdict__actor):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.human_verdict.actor must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                                if data__state__pending__humanverdict_keys:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending.human_verdict must not contain "+str(data__state__pending__humanverdict_keys)+" properties")
                        if data__state__pending_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.pending must not contain "+str(data__state__pending_keys)+" properties")
                if "missed" in data__state_keys:
                    data__state_keys.remove("missed")
                    data__state__missed = data__state["missed"]
                    if not isinstance(data__state__missed, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed must be object")
                    data__state__missed_is_dict = isinstance(data__state__missed, dict)
                    if data__state__missed_is_dict:
                        data__state__missed__missing_keys = set(['run_bar', 'day', 'logged_today', 'suppressed', 'rejected_at']) - data__state__missed.keys()
                        if data__state__missed__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed must contain ")
                        data__state__missed_keys = set(data__state__missed.keys())
                        if "run" in data__state__missed_keys:
                            data__state__missed_keys.remove("run")
                            data__state__missed__run = data__state__missed["run"]
                            if not isinstance(data__state__missed__run, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.run must be string")
                        if "run_bar" in data__state__missed_keys:
                            data__state__missed_keys.remove("run_bar")
                            data__state__missed__runbar = data__state__missed["run_bar"]
                            if not isinstance(data__state__missed__runbar, (int)) and not (isinstance(data__state__missed__runbar, float) and data__state__missed__runbar.is_integer()) or isinstance(data__state__missed__runbar, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.run_bar must be integer")
                            if isinstance(data__state__missed__runbar, (int, float, Decimal)) and not isinstance(data__state__missed__runbar, bool):
                                if data__state__missed__runbar < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.run_bar must be bigger than or equal to 0")
                        if "day" in data__state__missed_keys:
                            data__state__missed_keys.remove("day")
                            data__state__missed__day = data__state__missed["day"]
                            if not isinstance(data__state__missed__day, (int)) and not (isinstance(data__state__missed__day, float) and data__state__missed__day.is_integer()) or isinstance(data__state__missed__day, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.day must be integer")
                        if "logged_today" in data__state__missed_keys:
                            data__state__missed_keys.remove("logged_today")
                            data__state__missed__loggedtoday = data__state__missed["logged_today"]
                            if not isinstance(data__state__missed__loggedtoday, (int)) and not (isinstance(data__state__missed__loggedtoday, float) and data__state__missed__loggedtoday.is_integer()) or isinstance(data__state__missed__loggedtoday, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.logged_today must be integer")
                            if isinstance(data__state__missed__loggedtoday, (int, float, Decimal)) and not isinstance(data__state__missed__loggedtoday, bool):
                                if data__state__missed__loggedtoday < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.logged_today must be bigger than or equal to 0")
                        if "suppressed" in data__state__missed_keys:
                            data__state__missed_keys.remove("suppressed")
                            data__state__missed__suppressed = data__state__missed["suppressed"]
                            if not isinstance(data__state__missed__suppressed, (int)) and not (isinstance(data__state__missed__suppressed, float) and data__state__missed__suppressed.is_integer()) or isinstance(data__state__missed__suppressed, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.suppressed must be integer")
                            if isinstance(data__state__missed__suppressed, (int, float, Decimal)) and not isinstance(data__state__missed__suppressed, bool):
                                if data__state__missed__suppressed < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.suppressed must be bigger than or equal to 0")
                        if "lapsed" in data__state__missed_keys:
                            data__state__missed_keys.remove("lapsed")
                            data__state__missed__lapsed = data__state__missed["lapsed"]
                            if not isinstance(data__state__missed__lapsed, (int)) and not (isinstance(data__state__missed__lapsed, float) and data__state__missed__lapsed.is_integer()) or isinstance(data__state__missed__lapsed, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.lapsed must be integer")
                            if isinstance(data__state__missed__lapsed, (int, float, Decimal)) and not isinstance(data__state__missed__lapsed, bool):
                                if data__state__missed__lapsed < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.lapsed must be bigger than or equal to 0")
                        if "rejected_at" in data__state__missed_keys:
                            data__state__missed_keys.remove("rejected_at")
                            data__state__missed__rejectedat = data__state__missed["rejected_at"]
                            if not isinstance(data__state__missed__rejectedat, (dict)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.rejected_at must be object")
                            data__state__missed__rejectedat_is_dict = isinstance(data__state__missed__rejectedat, dict)
                            if data__state__missed__rejectedat_is_dict:
                                data__state__missed__rejectedat_keys = set(data__state__missed__rejectedat.keys())
                                for data__state__missed__rejectedat_key in data__state__missed__rejectedat_keys:
                                    if data__state__missed__rejectedat_key not in []:
                                        data__state__missed__rejectedat_value = data__state__missed__rejectedat.get(data__state__missed__rejectedat_key)
                                        if not isinstance(data__state__missed__rejectedat_value, (str)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.rejected_at.{data__state__missed__rejectedat_key}".format(**locals()) + " must be string")
                                        if isinstance(data__state__missed__rejectedat_value, str):
                                            data__state__missed__rejectedat_value_len = len(data__state__missed__rejectedat_value)
                                            if data__state__missed__rejectedat_value_len > 40:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed.rejected_at.{data__state__missed__rejectedat_key}".format(**locals()) + " must be shorter than or equal to 40 characters")
                        if data__state__missed_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.missed must not contain "+str(data__state__missed_keys)+" properties")
                if "failures" in data__state_keys:
                    data__state_keys.remove("failures")
                    data__state__failures = data__state["failures"]
                    if not isinstance(data__state__failures, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.failures must be object")
                    data__state__failures_is_dict = isinstance(data__state__failures, dict)
                    if data__state__failures_is_dict:
                        data__state__failures_keys = set(data__state__failures.keys())
                        for data__state__failures_key in data__state__failures_keys:
                            if data__state__failures_key not in []:
                                data__state__failures_value = data__state__failures.get(data__state__failures_key)
                                if not isinstance(data__state__failures_value, (dict)):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.failures.{data__state__failures_key}".format(**locals()) + " must be object")
                                data__state__failures_value_is_dict = isinstance(data__state__failures_value, dict)
                                if data__state__failures_value_is_dict:
                                    data__state__failures_value__missing_keys = set(['at', 'message']) - data__state__failures_value.keys()
                                    if data__state__failures_value__missing_keys:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.failures.{data__state__failures_key}".format(**locals()) + " must contain ")
                                    data__state__failures_value_keys = set(data__state__failures_value.keys())
                                    if "at" in data__state__failures_value_keys:
                                        data__state__failures_value_keys.remove("at")
                                        data__state__failures_value__at = data__state__failures_value["at"]
                                        if not isinstance(data__state__failures_value__at, (str)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.failures.{data__state__failures_key}.at".format(**locals()) + " must be string")
                                        if isinstance(data__state__failures_value__at, str):
                                            data__state__failures_value__at_len = len(data__state__failures_value__at)
                                            if data__state__failures_value__at_len > 40:
                                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.failures.{data__state__failures_key}.at".format(**locals()) + " must be shorter than or equal to 40 characters")
                                    if "message" in data__state__failures_value_keys:
                                        data__state__failures_value_keys.remove("message")
                                        data__state__failures_value__message = data__state__failures_value["message"]
                                        if not isinstance(data__state__failures_value__message, (str)):
                                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.failures.{data__state__failures_key}.message".format(**locals()) + " must be string")
                                    if data__state__failures_value_keys:
                                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.failures.{data__state__failures_key}".format(**locals()) + " must not contain "+str(data__state__failures_value_keys)+" properties")
                if "config" in data__state_keys:
                    data__state_keys.remove("config")
                    data__state__config = data__state["config"]
                    if not isinstance(data__state__config, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config must be object")
                    data__state__config_is_dict = isinstance(data__state__config, dict)
                    if data__state__config_is_dict:
                        data__state__config__missing_keys = set(['min_confidence', 'min_hold_s', 'hysteresis_s', 'hysteresis_confidence', 'approval_ttl_s', 'override_confidence', 'override_max', 'override_window_s', 'exec_window_s', 'exec_min_samples', 'degrade_below', 'recover_at', 'recover_hold_s', 'worst_slippage_bps', 'worst_latency_ms', 'event_window_s', 'event_ttl_s', 'thin_spread_bps', 'size', 'slippage_bps', 'fee_bps', 'participation', 'missed_per_day']) - data__state__config.keys()
                        if data__state__config__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config must contain ")
                        data__state__config_keys = set(data__state__config.keys())
                        if "min_confidence" in data__state__config_keys:
                            data__state__config_keys.remove("min_confidence")
                            data__state__config__minconfidence = data__state__config["min_confidence"]
                            if not isinstance(data__state__config__minconfidence, (int, float, Decimal)) or isinstance(data__state__config__minconfidence, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.min_confidence must be number")
                            if isinstance(data__state__config__minconfidence, (int, float, Decimal)) and not isinstance(data__state__config__minconfidence, bool):
                                if data__state__config__minconfidence < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.min_confidence must be bigger than or equal to 0")
                                if data__state__config__minconfidence > 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.min_confidence must be smaller than or equal to 1")
                        if "min_hold_s" in data__state__config_keys:
                            data__state__config_keys.remove("min_hold_s")
                            data__state__config__minholds = data__state__config["min_hold_s"]
                            if not isinstance(data__state__config__minholds, (int)) and not (isinstance(data__state__config__minholds, float) and data__state__config__minholds.is_integer()) or isinstance(data__state__config__minholds, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.min_hold_s must be integer")
                            if isinstance(data__state__config__minholds, (int, float, Decimal)) and not isinstance(data__state__config__minholds, bool):
                                if data__state__config__minholds < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.min_hold_s must be bigger than or equal to 0")
                                if data__state__config__minholds > 315360000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.min_hold_s must be smaller than or equal to 315360000")
                        if "hysteresis_s" in data__state__config_keys:
                            data__state__config_keys.remove("hysteresis_s")
                            data__state__config__hysteresiss = data__state__config["hysteresis_s"]
                            if not isinstance(data__state__config__hysteresiss, (int)) and not (isinstance(data__state__config__hysteresiss, float) and data__state__config__hysteresiss.is_integer()) or isinstance(data__state__config__hysteresiss, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.hysteresis_s must be integer")
                            if isinstance(data__state__config__hysteresiss, (int, float, Decimal)) and not isinstance(data__state__config__hysteresiss, bool):
                                if data__state__config__hysteresiss < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.hysteresis_s must be bigger than or equal to 0")
                                if data__state__config__hysteresiss > 315360000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.hysteresis_s must be smaller than or equal to 315360000")
                        if "hysteresis_confidence" in data__state__config_keys:
                            data__state__config_keys.remove("hysteresis_confidence")
                            data__state__config__hysteresisconfidence = data__state__config["hysteresis_confidence"]
                            if not isinstance(data__state__config__hysteresisconfidence, (int, float, Decimal)) or isinstance(data__state__config__hysteresisconfidence, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.hysteresis_confidence must be number")
                            if isinstance(data__state__config__hysteresisconfidence, (int, float, Decimal)) and not isinstance(data__state__config__hysteresisconfidence, bool):
                                if data__state__config__hysteresisconfidence < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.hysteresis_confidence must be bigger than or equal to 0")
                                if data__state__config__hysteresisconfidence > 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.hysteresis_confidence must be smaller than or equal to 1")
                        if "approval_ttl_s" in data__state__config_keys:
                            data__state__config_keys.remove("approval_ttl_s")
                            data__state__config__approvalttls = data__state__config["approval_ttl_s"]
                            if not isinstance(data__state__config__approvalttls, (int)) and not (isinstance(data__state__config__approvalttls, float) and data__state__config__approvalttls.is_integer()) or isinstance(data__state__config__approvalttls, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.approval_ttl_s must be integer")
                            if isinstance(data__state__config__approvalttls, (int, float, Decimal)) and not isinstance(data__state__config__approvalttls, bool):
                                if data__state__config__approvalttls < 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.approval_ttl_s must be bigger than or equal to 1")
                                if data__state__config__approvalttls > 315360000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.approval_ttl_s must be smaller than or equal to 315360000")
                        if "override_confidence" in data__state__config_keys:
                            data__state__config_keys.remove("override_confidence")
                            data__state__config__overrideconfidence = data__state__config["override_confidence"]
                            if not isinstance(data__state__config__overrideconfidence, (int, float, Decimal)) or isinstance(data__state__config__overrideconfidence, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.override_confidence must be number")
                            if isinstance(data__state__config__overrideconfidence, (int, float, Decimal)) and not isinstance(data__state__config__overrideconfidence, bool):
                                if data__state__config__overrideconfidence < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.override_confidence must be bigger than or equal to 0")
                                if data__state__config__overrideconfidence > 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.override_confidence must be smaller than or equal to 1")
                        if "override_max" in data__state__config_keys:
                            data__state__config_keys.remove("override_max")
                            data__state__config__overridemax = data__state__config["override_max"]
                            if not isinstance(data__state__config__overridemax, (int)) and not (isinstance(data__state__config__overridemax, float) and data__state__config__overridemax.is_integer()) or isinstance(data__state__config__overridemax, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.override_max must be integer")
                            if isinstance(data__state__config__overridemax, (int, float, Decimal)) and not isinstance(data__state__config__overridemax, bool):
                                if data__state__config__overridemax < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.override_max must be bigger than or equal to 0")
                                if data__state__config__overridemax > 1000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.override_max must be smaller than or equal to 1000")
                        if "override_window_s" in data__state__config_keys:
                            data__state__config_keys.remove("override_window_s")
                            data__state__config__overridewindows = data__state__config["override_window_s"]
                            if not isinstance(data__state__config__overridewindows, (int)) and not (isinstance(data__state__config__overridewindows, float) and data__state__config__overridewindows.is_integer()) or isinstance(data__state__config__overridewindows, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.override_window_s must be integer")
                            if isinstance(data__state__config__overridewindows, (int, float, Decimal)) and not isinstance(data__state__config__overridewindows, bool):
                                if data__state__config__overridewindows < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.override_window_s must be bigger than or equal to 0")
                                if data__state__config__overridewindows > 315360000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.override_window_s must be smaller than or equal to 315360000")
                        if "exec_window_s" in data__state__config_keys:
                            data__state__config_keys.remove("exec_window_s")
                            data__state__config__execwindows = data__state__config["exec_window_s"]
                            if not isinstance(data__state__config__execwindows, (int)) and not (isinstance(data__state__config__execwindows, float) and data__state__config__execwindows.is_integer()) or isinstance(data__state__config__execwindows, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.exec_window_s must be integer")
                            if isinstance(data__state__config__execwindows, (int, float, Decimal)) and not isinstance(data__state__config__execwindows, bool):
                                if data__state__config__execwindows < 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.exec_window_s must be bigger than or equal to 1")
                                if data__state__config__execwindows > 315360000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.exec_window_s must be smaller than or equal to 315360000")
                        if "exec_min_samples" in data__state__config_keys:
                            data__state__config_keys.remove("exec_min_samples")
                            data__state__config__execminsamples = data__state__config["exec_min_samples"]
                            if not isinstance(data__state__config__execminsamples, (int)) and not (isinstance(data__state__config__execminsamples, float) and data__state__config__execminsamples.is_integer()) or isinstance(data__state__config__execminsamples, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.exec_min_samples must be integer")
                            if isinstance(data__state__config__execminsamples, (int, float, Decimal)) and not isinstance(data__state__config__execminsamples, bool):
                                if data__state__config__execminsamples < 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.exec_min_samples must be bigger than or equal to 1")
                                if data__state__config__execminsamples > 10000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.exec_min_samples must be smaller than or equal to 10000")
                        if "degrade_below" in data__state__config_keys:
                            data__state__config_keys.remove("degrade_below")
                            data__state__config__degradebelow = data__state__config["degrade_below"]
                            if not isinstance(data__state__config__degradebelow, (int, float, Decimal)) or isinstance(data__state__config__degradebelow, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.degrade_below must be number")
                            if isinstance(data__state__config__degradebelow, (int, float, Decimal)) and not isinstance(data__state__config__degradebelow, bool):
                                if data__state__config__degradebelow < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.degrade_below must be bigger than or equal to 0")
                                if data__state__config__degradebelow > 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.degrade_below must be smaller than or equal to 1")
                        if "recover_at" in data__state__config_keys:
                            data__state__config_keys.remove("recover_at")
                            data__state__config__recoverat = data__state__config["recover_at"]
                            if not isinstance(data__state__config__recoverat, (int, float, Decimal)) or isinstance(data__state__config__recoverat, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.recover_at must be number")
                            if isinstance(data__state__config__recoverat, (int, float, Decimal)) and not isinstance(data__state__config__recoverat, bool):
                                if data__state__config__recoverat < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.recover_at must be bigger than or equal to 0")
                                if data__state__config__recoverat > 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.recover_at must be smaller than or equal to 1")
                        if "recover_hold_s" in data__state__config_keys:
                            data__state__config_keys.remove("recover_hold_s")
                            data__state__config__recoverholds = data__state__config["recover_hold_s"]
                            if not isinstance(data__state__config__recoverholds, (int)) and not (isinstance(data__state__config__recoverholds, float) and data__state__config__recoverholds.is_integer()) or isinstance(data__state__config__recoverholds, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.recover_hold_s must be integer")
                            if isinstance(data__state__config__recoverholds, (int, float, Decimal)) and not isinstance(data__state__config__recoverholds, bool):
                                if data__state__config__recoverholds < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.recover_hold_s must be bigger than or equal to 0")
                                if data__state__config__recoverholds > 315360000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.recover_hold_s must be smaller than or equal to 315360000")
                        if "worst_slippage_bps" in data__state__config_keys:
                            data__state__config_keys.remove("worst_slippage_bps")
                            data__state__config__worstslippagebps = data__state__config["worst_slippage_bps"]
                            if not isinstance(data__state__config__worstslippagebps, (int, float, Decimal)) or isinstance(data__state__config__worstslippagebps, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.worst_slippage_bps must be number")
                            if isinstance(data__state__config__worstslippagebps, (int, float, Decimal)) and not isinstance(data__state__config__worstslippagebps, bool):
                                if data__state__config__worstslippagebps < 0.001:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.worst_slippage_bps must be bigger than or equal to 0.001")
                                if data__state__config__worstslippagebps > 1000000000.0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.worst_slippage_bps must be smaller than or equal to 1000000000.0")
                        if "worst_latency_ms" in data__state__config_keys:
                            data__state__config_keys.remove("worst_latency_ms")
                            data__state__config__worstlatencyms = data__state__config["worst_latency_ms"]
                            if not isinstance(data__state__config__worstlatencyms, (int, float, Decimal)) or isinstance(data__state__config__worstlatencyms, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.worst_latency_ms must be number")
                            if isinstance(data__state__config__worstlatencyms, (int, float, Decimal)) and not isinstance(data__state__config__worstlatencyms, bool):
                                if data__state__config__worstlatencyms < 0.001:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.worst_latency_ms must be bigger than or equal to 0.001")
                                if data__state__config__worstlatencyms > 1000000000.0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.worst_latency_ms must be smaller than or equal to 1000000000.0")
                        if "event_window_s" in data__state__config_keys:
                            data__state__config_keys.remove("event_window_s")
                            data__state__config__eventwindows = data__state__config["event_window_s"]
                            if not isinstance(data__state__config__eventwindows, (int)) and not (isinstance(data__state__config__eventwindows, float) and data__state__config__eventwindows.is_integer()) or isinstance(data__state__config__eventwindows, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.event_window_s must be integer")
                            if isinstance(data__state__config__eventwindows, (int, float, Decimal)) and not isinstance(data__state__config__eventwindows, bool):
                                if data__state__config__eventwindows < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.event_window_s must be bigger than or equal to 0")
                                if data__state__config__eventwindows > 315360000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.event_window_s must be smaller than or equal to 315360000")
                        if "event_ttl_s" in data__state__config_keys:
                            data__state__config_keys.remove("event_ttl_s")
                            data__state__config__eventttls = data__state__config["event_ttl_s"]
                            if not isinstance(data__state__config__eventttls, (int)) and not (isinstance(data__state__config__eventttls, float) and data__state__config__eventttls.is_integer()) or isinstance(data__state__config__eventttls, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.event_ttl_s must be integer")
                            if isinstance(data__state__config__eventttls, (int, float, Decimal)) and not isinstance(data__state__config__eventttls, bool):
                                if data__state__config__eventttls < 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.event_ttl_s must be bigger than or equal to 1")
                                if data__state__config__eventttls > 315360000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.event_ttl_s must be smaller than or equal to 315360000")
                        if "thin_spread_bps" in data__state__config_keys:
                            data__state__config_keys.remove("thin_spread_bps")
                            data__state__config__thinspreadbps = data__state__config["thin_spread_bps"]
                            if not isinstance(data__state__config__thinspreadbps, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.thin_spread_bps must be string")
                            if isinstance(data__state__config__thinspreadbps, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__config__thinspreadbps):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.thin_spread_bps must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "size" in data__state__config_keys:
                            data__state__config_keys.remove("size")
                            data__state__config__size = data__state__config["size"]
                            if not isinstance(data__state__config__size, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.size must be string")
                            if isinstance(data__state__config__size, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__config__size):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.size must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "slippage_bps" in data__state__config_keys:
                            data__state__config_keys.remove("slippage_bps")
                            data__state__config__slippagebps = data__state__config["slippage_bps"]
                            if not isinstance(data__state__config__slippagebps, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.slippage_bps must be string")
                            if isinstance(data__state__config__slippagebps, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__config__slippagebps):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.slippage_bps must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "fee_bps" in data__state__config_keys:
                            data__state__config_keys.remove("fee_bps")
                            data__state__config__feebps = data__state__config["fee_bps"]
                            if not isinstance(data__state__config__feebps, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.fee_bps must be string")
                            if isinstance(data__state__config__feebps, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__config__feebps):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.fee_bps must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "participation" in data__state__config_keys:
                            data__state__config_keys.remove("participation")
                            data__state__config__participation = data__state__config["participation"]
                            if not isinstance(data__state__config__participation, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.participation must be string")
                            if isinstance(data__state__config__participation, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__config__participation):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.participation must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "missed_per_day" in data__state__config_keys:
                            data__state__config_keys.remove("missed_per_day")
                            data__state__config__missedperday = data__state__config["missed_per_day"]
                            if not isinstance(data__state__config__missedperday, (int)) and not (isinstance(data__state__config__missedperday, float) and data__state__config__missedperday.is_integer()) or isinstance(data__state__config__missedperday, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.missed_per_day must be integer")
                            if isinstance(data__state__config__missedperday, (int, float, Decimal)) and not isinstance(data__state__config__missedperday, bool):
                                if data__state__config__missedperday < 0:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.missed_per_day must be bigger than or equal to 0")
                                if data__state__config__missedperday > 100000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.missed_per_day must be smaller than or equal to 100000")
                        if "size_money" in data__state__config_keys:
                            data__state__config_keys.remove("size_money")
                            data__state__config__sizemoney = data__state__config["size_money"]
                            if not isinstance(data__state__config__sizemoney, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.size_money must be string")
                            if isinstance(data__state__config__sizemoney, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__config__sizemoney):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.size_money must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "long_only" in data__state__config_keys:
                            data__state__config_keys.remove("long_only")
                            data__state__config__longonly = data__state__config["long_only"]
                            if not isinstance(data__state__config__longonly, (bool)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.long_only must be boolean")
                        if "max_loss" in data__state__config_keys:
                            data__state__config_keys.remove("max_loss")
                            data__state__config__maxloss = data__state__config["max_loss"]
                            if not isinstance(data__state__config__maxloss, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.max_loss must be string")
                            if isinstance(data__state__config__maxloss, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__config__maxloss):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.max_loss must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "max_drawdown" in data__state__config_keys:
                            data__state__config_keys.remove("max_drawdown")
                            data__state__config__maxdrawdown = data__state__config["max_drawdown"]
                            if not isinstance(data__state__config__maxdrawdown, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.max_drawdown must be string")
                            if isinstance(data__state__config__maxdrawdown, str):
                                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__config__maxdrawdown):
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.max_drawdown must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                        if "stale_after_s" in data__state__config_keys:
                            data__state__config_keys.remove("stale_after_s")
                            data__state__config__staleafters = data__state__config["stale_after_s"]
                            if not isinstance(data__state__config__staleafters, (int)) and not (isinstance(data__state__config__staleafters, float) and data__state__config__staleafters.is_integer()) or isinstance(data__state__config__staleafters, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.stale_after_s must be integer")
                            if isinstance(data__state__config__staleafters, (int, float, Decimal)) and not isinstance(data__state__config__staleafters, bool):
                                if data__state__config__staleafters < 1:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.stale_after_s must be bigger than or equal to 1")
                                if data__state__config__staleafters > 315360000:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.stale_after_s must be smaller than or equal to 315360000")
                        if "fixed_timers" in data__state__config_keys:
                            data__state__config_keys.remove("fixed_timers")
                            data__state__config__fixedtimers = data__state__config["fixed_timers"]
                            if not isinstance(data__state__config__fixedtimers, (bool)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config.fixed_timers must be boolean")
                        if data__state__config_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.config must not contain "+str(data__state__config_keys)+" properties")
                if "halt" in data__state_keys:
                    data__state_keys.remove("halt")
                    data__state__halt = data__state["halt"]
                    if not isinstance(data__state__halt, (dict, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.halt must be object or null")
                    data__state__halt_is_dict = isinstance(data__state__halt, dict)
                    if data__state__halt_is_dict:
                        data__state__halt__missing_keys = set(['at', 'source', 'reason']) - data__state__halt.keys()
                        if data__state__halt__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.halt must contain ")
                        data__state__halt_keys = set(data__state__halt.keys())
                        if "at" in data__state__halt_keys:
                            data__state__halt_keys.remove("at")
                            data__state__halt__at = data__state__halt["at"]
                            if not isinstance(data__state__halt__at, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.halt.at must be string")
                            if isinstance(data__state__halt__at, str):
                                data__state__halt__at_len = len(data__state__halt__at)
                                if data__state__halt__at_len > 40:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.halt.at must be shorter than or equal to 40 characters")
                        if "source" in data__state__halt_keys:
                            data__state__halt_keys.remove("source")
                            data__state__halt__source = data__state__halt["source"]
                            if not isinstance(data__state__halt__source, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.halt.source must be string")
                            if not (isinstance(data__state__halt__source, str) and data__state__halt__source == 'supervisor' or isinstance(data__state__halt__source, str) and data__state__halt__source == 'operator' or isinstance(data__state__halt__source, str) and data__state__halt__source == 'runtime'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.halt.source must be one of ['supervisor', 'operator', 'runtime']")
                        if "reason" in data__state__halt_keys:
                            data__state__halt_keys.remove("reason")
                            data__state__halt__reason = data__state__halt["reason"]
                            if not isinstance(data__state__halt__reason, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.halt.reason must be string")
                        if data__state__halt_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.halt must not contain "+str(data__state__halt_keys)+" properties")
                if "peak" in data__state_keys:
                    data__state_keys.remove("peak")
                    data__state__peak = data__state["peak"]
                    if not isinstance(data__state__peak, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.peak must be string")
                    if isinstance(data__state__peak, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__peak):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.peak must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "bar_count" in data__state_keys:
                    data__state_keys.remove("bar_count")
                    data__state__barcount = data__state["bar_count"]
                    if not isinstance(data__state__barcount, (int)) and not (isinstance(data__state__barcount, float) and data__state__barcount.is_integer()) or isinstance(data__state__barcount, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.bar_count must be integer")
                    if isinstance(data__state__barcount, (int, float, Decimal)) and not isinstance(data__state__barcount, bool):
                        if data__state__barcount < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.bar_count must be bigger than or equal to 0")
                if "event_at" in data__state_keys:
                    data__state_keys.remove("event_at")
                    data__state__eventat = data__state["event_at"]
                    if not isinstance(data__state__eventat, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.event_at must be string or null")
                if "settlement" in data__state_keys:
                    data__state_keys.remove("settlement")
                    data__state__settlement = data__state["settlement"]
                    if not isinstance(data__state__settlement, (str, NoneType)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.settlement must be string or null")
                    if isinstance(data__state__settlement, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__state__settlement):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".state.settlement must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if data__state_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".state must not contain "+str(data__state_keys)+" properties")
        if data_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties")
    return data
