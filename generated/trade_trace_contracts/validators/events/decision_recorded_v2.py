# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits decision.recorded."""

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
        data__missing_keys = set(['market_id', 'symbol', 'profile', 'currency', 'type', 'decision', 'reasoning', 'mode', 'governance']) - data.keys()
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
        if "symbol" in data_keys:
            data_keys.remove("symbol")
            data__symbol = data["symbol"]
            if not isinstance(data__symbol, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".symbol must be string")
            if isinstance(data__symbol, str):
                data__symbol_len = len(data__symbol)
                if data__symbol_len > 500:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".symbol must be shorter than or equal to 500 characters")
        if "profile" in data_keys:
            data_keys.remove("profile")
            data__profile = data["profile"]
            if not isinstance(data__profile, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".profile must be string")
            if isinstance(data__profile, str):
                data__profile_len = len(data__profile)
                if data__profile_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".profile must be shorter than or equal to 200 characters")
        if "currency" in data_keys:
            data_keys.remove("currency")
            data__currency = data["currency"]
            if not isinstance(data__currency, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".currency must be string")
            if isinstance(data__currency, str):
                data__currency_len = len(data__currency)
                if data__currency_len > 16:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".currency must be shorter than or equal to 16 characters")
        if "type" in data_keys:
            data_keys.remove("type")
            data__type = data["type"]
            if not isinstance(data__type, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be string")
            if not (isinstance(data__type, str) and data__type == 'SHADOW_OBSERVATION' or isinstance(data__type, str) and data__type == 'PROPOSED' or isinstance(data__type, str) and data__type == 'APPROVED' or isinstance(data__type, str) and data__type == 'EXECUTED' or isinstance(data__type, str) and data__type == 'REJECTED' or isinstance(data__type, str) and data__type == 'MISSED' or isinstance(data__type, str) and data__type == 'EXIT'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".type must be one of ['SHADOW_OBSERVATION', 'PROPOSED', 'APPROVED', 'EXECUTED', 'REJECTED', 'MISSED', 'EXIT']")
        if "decision" in data_keys:
            data_keys.remove("decision")
            data__decision = data["decision"]
            if not isinstance(data__decision, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision must be string")
            if not (isinstance(data__decision, str) and data__decision == 'buy' or isinstance(data__decision, str) and data__decision == 'hold' or isinstance(data__decision, str) and data__decision == 'reduce' or isinstance(data__decision, str) and data__decision == 'exit' or isinstance(data__decision, str) and data__decision == 'skip' or isinstance(data__decision, str) and data__decision == 'sell'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision must be one of ['buy', 'hold', 'reduce', 'exit', 'skip', 'sell']")
        if "reasoning" in data_keys:
            data_keys.remove("reasoning")
            data__reasoning = data["reasoning"]
            if not isinstance(data__reasoning, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning must be string")
            if isinstance(data__reasoning, str):
                data__reasoning_len = len(data__reasoning)
                if data__reasoning_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning must be shorter than or equal to 65536 characters")
        if "mode" in data_keys:
            data_keys.remove("mode")
            data__mode = data["mode"]
            if not isinstance(data__mode, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mode must be string")
            if not (isinstance(data__mode, str) and data__mode == 'paper' or isinstance(data__mode, str) and data__mode == 'actual'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mode must be one of ['paper', 'actual']")
        if "side" in data_keys:
            data_keys.remove("side")
            data__side = data["side"]
            if not isinstance(data__side, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".side must be string")
            if not (isinstance(data__side, str) and data__side == 'yes' or isinstance(data__side, str) and data__side == 'no' or isinstance(data__side, str) and data__side == 'long' or isinstance(data__side, str) and data__side == 'short'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".side must be one of ['yes', 'no', 'long', 'short']")
        if "quantity" in data_keys:
            data_keys.remove("quantity")
            data__quantity = data["quantity"]
            if not isinstance(data__quantity, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".quantity must be string")
            if isinstance(data__quantity, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__quantity):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".quantity must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "price" in data_keys:
            data_keys.remove("price")
            data__price = data["price"]
            if not isinstance(data__price, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".price must be string")
            if isinstance(data__price, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__price):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".price must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "fees" in data_keys:
            data_keys.remove("fees")
            data__fees = data["fees"]
            if not isinstance(data__fees, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".fees must be string")
            if isinstance(data__fees, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__fees):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fees must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "amount" in data_keys:
            data_keys.remove("amount")
            data__amount = data["amount"]
            if not isinstance(data__amount, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".amount must be string")
            if isinstance(data__amount, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__amount):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".amount must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "dust" in data_keys:
            data_keys.remove("dust")
            data__dust = data["dust"]
            if not isinstance(data__dust, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".dust must be string")
            if isinstance(data__dust, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__dust):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".dust must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "closes_first" in data_keys:
            data_keys.remove("closes_first")
            data__closesfirst = data["closes_first"]
            if not isinstance(data__closesfirst, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".closes_first must be object")
            data__closesfirst_is_dict = isinstance(data__closesfirst, dict)
            if data__closesfirst_is_dict:
                data__closesfirst__missing_keys = set(['position_ref', 'quantity']) - data__closesfirst.keys()
                if data__closesfirst__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".closes_first must contain ")
                data__closesfirst_keys = set(data__closesfirst.keys())
                if "position_ref" in data__closesfirst_keys:
                    data__closesfirst_keys.remove("position_ref")
                    data__closesfirst__positionref = data__closesfirst["position_ref"]
                    if not isinstance(data__closesfirst__positionref, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".closes_first.position_ref must be string")
                    if isinstance(data__closesfirst__positionref, str):
                        data__closesfirst__positionref_len = len(data__closesfirst__positionref)
                        if data__closesfirst__positionref_len > 32:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".closes_first.position_ref must be shorter than or equal to 32 characters")
                if "quantity" in data__closesfirst_keys:
                    data__closesfirst_keys.remove("quantity")
                    data__closesfirst__quantity = data__closesfirst["quantity"]
                    if not isinstance(data__closesfirst__quantity, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".closes_first.quantity must be string")
                    if isinstance(data__closesfirst__quantity, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__closesfirst__quantity):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".closes_first.quantity must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if data__closesfirst_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".closes_first must not contain "+str(data__closesfirst_keys)+" properties")
        if "trade_id" in data_keys:
            data_keys.remove("trade_id")
            data__tradeid = data["trade_id"]
            if not isinstance(data__tradeid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".trade_id must be string")
            if isinstance(data__tradeid, str):
                data__tradeid_len = len(data__tradeid)
                if data__tradeid_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".trade_id must be shorter than or equal to 200 characters")
        if "statement" in data_keys:
            data_keys.remove("statement")
            data__statement = data["statement"]
            if not isinstance(data__statement, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".statement must be string")
            if not (isinstance(data__statement, str) and data__statement == 'polymarket' or isinstance(data__statement, str) and data__statement == 'kalshi_activity' or isinstance(data__statement, str) and data__statement == 'kalshi_transactions'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".statement must be one of ['polymarket', 'kalshi_activity', 'kalshi_transactions']")
        if "risk" in data_keys:
            data_keys.remove("risk")
            data__risk = data["risk"]
            if not isinstance(data__risk, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".risk must be string")
            if isinstance(data__risk, str):
                if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__risk):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".risk must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
        if "simulated_fill" in data_keys:
            data_keys.remove("simulated_fill")
            data__simulatedfill = data["simulated_fill"]
            if not isinstance(data__simulatedfill, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill must be object")
            data__simulatedfill_is_dict = isinstance(data__simulatedfill, dict)
            if data__simulatedfill_is_dict:
                data__simulatedfill__missing_keys = set(['price']) - data__simulatedfill.keys()
                if data__simulatedfill__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill must contain ")
                data__simulatedfill_keys = set(data__simulatedfill.keys())
                if "qty" in data__simulatedfill_keys:
                    data__simulatedfill_keys.remove("qty")
                    data__simulatedfill__qty = data__simulatedfill["qty"]
                    if not isinstance(data__simulatedfill__qty, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.qty must be string")
                    if isinstance(data__simulatedfill__qty, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__simulatedfill__qty):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.qty must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "requested_qty" in data__simulatedfill_keys:
                    data__simulatedfill_keys.remove("requested_qty")
                    data__simulatedfill__requestedqty = data__simulatedfill["requested_qty"]
                    if not isinstance(data__simulatedfill__requestedqty, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.requested_qty must be string")
                    if isinstance(data__simulatedfill__requestedqty, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__simulatedfill__requestedqty):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.requested_qty must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "price" in data__simulatedfill_keys:
                    data__simulatedfill_keys.remove("price")
                    data__simulatedfill__price = data__simulatedfill["price"]
                    if not isinstance(data__simulatedfill__price, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.price must be string")
                    if isinstance(data__simulatedfill__price, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__simulatedfill__price):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.price must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "slippage_bps" in data__simulatedfill_keys:
                    data__simulatedfill_keys.remove("slippage_bps")
                    data__simulatedfill__slippagebps = data__simulatedfill["slippage_bps"]
                    if not isinstance(data__simulatedfill__slippagebps, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.slippage_bps must be string")
                    if isinstance(data__simulatedfill__slippagebps, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__simulatedfill__slippagebps):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.slippage_bps must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if "fee" in data__simulatedfill_keys:
                    data__simulatedfill_keys.remove("fee")
                    data__simulatedfill__fee = data__simulatedfill["fee"]
                    if not isinstance(data__simulatedfill__fee, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.fee must be string")
                    if isinstance(data__simulatedfill__fee, str):
                        if not REGEX_PATTERNS['^-?[0-9]+(\\.[0-9]+)?$'].search(data__simulatedfill__fee):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.fee must match pattern ^-?[0-9]+(\\.[0-9]+)?$")
                if data__simulatedfill_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill must not contain "+str(data__simulatedfill_keys)+" properties")
        if "market_snapshot" in data_keys:
            data_keys.remove("market_snapshot")
            data__marketsnapshot = data["market_snapshot"]
            if not isinstance(data__marketsnapshot, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_snapshot must be object")
            data__marketsnapshot_is_dict = isinstance(data__marketsnapshot, dict)
            if data__marketsnapshot_is_dict:
                data__marketsnapshot_len = len(data__marketsnapshot)
                if data__marketsnapshot_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_snapshot must contain less than or equal to 1000 properties")
        if "snapshot_id" in data_keys:
            data_keys.remove("snapshot_id")
            data__snapshotid = data["snapshot_id"]
            if not isinstance(data__snapshotid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".snapshot_id must be string")
            if isinstance(data__snapshotid, str):
                data__snapshotid_len = len(data__snapshotid)
                if data__snapshotid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".snapshot_id must be shorter than or equal to 32 characters")
        if "evidence" in data_keys:
            data_keys.remove("evidence")
            data__evidence = data["evidence"]
            if not isinstance(data__evidence, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".evidence must be object")
            data__evidence_is_dict = isinstance(data__evidence, dict)
            if data__evidence_is_dict:
                data__evidence_len = len(data__evidence)
                if data__evidence_len > 1000:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".evidence must contain less than or equal to 1000 properties")
        if "scores" in data_keys:
            data_keys.remove("scores")
            data__scores = data["scores"]
            if not isinstance(data__scores, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores must be object")
            data__scores_is_dict = isinstance(data__scores, dict)
            if data__scores_is_dict:
                data__scores_keys = set(data__scores.keys())
                if "signal" in data__scores_keys:
                    data__scores_keys.remove("signal")
                    data__scores__signal = data__scores["signal"]
                    if not isinstance(data__scores__signal, (int, float, Decimal, NoneType)) or isinstance(data__scores__signal, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.signal must be number or null")
                if "ai" in data__scores_keys:
                    data__scores_keys.remove("ai")
                    data__scores__ai = data__scores["ai"]
                    if not isinstance(data__scores__ai, (int, float, Decimal, NoneType)) or isinstance(data__scores__ai, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.ai must be number or null")
                if "risk" in data__scores_keys:
                    data__scores_keys.remove("risk")
                    data__scores__risk = data__scores["risk"]
                    if not isinstance(data__scores__risk, (int, float, Decimal, NoneType)) or isinstance(data__scores__risk, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.risk must be number or null")
                if "memory" in data__scores_keys:
                    data__scores_keys.remove("memory")
                    data__scores__memory = data__scores["memory"]
                    if not isinstance(data__scores__memory, (int, float, Decimal, NoneType)) or isinstance(data__scores__memory, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.memory must be number or null")
                if "strategy" in data__scores_keys:
                    data__scores_keys.remove("strategy")
                    data__scores__strategy = data__scores["strategy"]
                    if not isinstance(data__scores__strategy, (int, float, Decimal, NoneType)) or isinstance(data__scores__strategy, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.strategy must be number or null")
                if "execution" in data__scores_keys:
                    data__scores_keys.remove("execution")
                    data__scores__execution = data__scores["execution"]
                    if not isinstance(data__scores__execution, (int, float, Decimal, NoneType)) or isinstance(data__scores__execution, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.execution must be number or null")
                if "final" in data__scores_keys:
                    data__scores_keys.remove("final")
                    data__scores__final = data__scores["final"]
                    if not isinstance(data__scores__final, (int, float, Decimal, NoneType)) or isinstance(data__scores__final, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.final must be number or null")
                if data__scores_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores must not contain "+str(data__scores_keys)+" properties")
        if "governance" in data_keys:
            data_keys.remove("governance")
            data__governance = data["governance"]
            if not isinstance(data__governance, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".governance must be string")
            if not (isinstance(data__governance, str) and data__governance == 'AUTO' or isinstance(data__governance, str) and data__governance == 'HUMAN'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".governance must be one of ['AUTO', 'HUMAN']")
        if "human_verdict" in data_keys:
            data_keys.remove("human_verdict")
            data__humanverdict = data["human_verdict"]
            if not isinstance(data__humanverdict, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict must be object")
            data__humanverdict_is_dict = isinstance(data__humanverdict, dict)
            if data__humanverdict_is_dict:
                data__humanverdict__missing_keys = set(['verdict', 'reason', 'actor']) - data__humanverdict.keys()
                if data__humanverdict__missing_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict must contain ")
                data__humanverdict_keys = set(data__humanverdict.keys())
                if "verdict" in data__humanverdict_keys:
                    data__humanverdict_keys.remove("verdict")
                    data__humanverdict__verdict = data__humanverdict["verdict"]
                    if not isinstance(data__humanverdict__verdict, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.verdict must be string")
                    if not (isinstance(data__humanverdict__verdict, str) and data__humanverdict__verdict == 'approve' or isinstance(data__humanverdict__verdict, str) and data__humanverdict__verdict == 'reject'):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.verdict must be one of ['approve', 'reject']")
                if "reason" in data__humanverdict_keys:
                    data__humanverdict_keys.remove("reason")
                    data__humanverdict__reason = data__humanverdict["reason"]
                    if not isinstance(data__humanverdict__reason, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.reason must be string")
                    if isinstance(data__humanverdict__reason, str):
                        data__humanverdict__reason_len = len(data__humanverdict__reason)
                        if data__humanverdict__reason_len > 65536:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.reason must be shorter than or equal to 65536 characters")
                if "actor" in data__humanverdict_keys:
                    data__humanverdict_keys.remove("actor")
                    data__humanverdict__actor = data__humanverdict["actor"]
                    if not isinstance(data__humanverdict__actor, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.actor must be string")
                    if isinstance(data__humanverdict__actor, str):
                        data__humanverdict__actor_len = len(data__humanverdict__actor)
                        if data__humanverdict__actor_len > 200:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.actor must be shorter than or equal to 200 characters")
                        if not REGEX_PATTERNS['^(agent|human|cli|import|system):[^\\x00-\\x1f]+$'].search(data__humanverdict__actor):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict.actor must match pattern ^(agent|human|cli|import|system):[^\\x00-\\x1f]+$")
                if data__humanverdict_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict must not contain "+str(data__humanverdict_keys)+" properties")
        if "parent_id" in data_keys:
            data_keys.remove("parent_id")
            data__parentid = data["parent_id"]
            if not isinstance(data__parentid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".parent_id must be string")
            if isinstance(data__parentid, str):
                data__parentid_len = len(data__parentid)
                if data__parentid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".parent_id must be shorter than or equal to 32 characters")
        if "position_ref" in data_keys:
            data_keys.remove("position_ref")
            data__positionref = data["position_ref"]
            if not isinstance(data__positionref, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".position_ref must be string")
            if isinstance(data__positionref, str):
                data__positionref_len = len(data__positionref)
                if data__positionref_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".position_ref must be shorter than or equal to 32 characters")
        if "concern_id" in data_keys:
            data_keys.remove("concern_id")
            data__concernid = data["concern_id"]
            if not isinstance(data__concernid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".concern_id must be string")
        if "desk_time" in data_keys:
            data_keys.remove("desk_time")
            data__desktime = data["desk_time"]
            if not isinstance(data__desktime, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".desk_time must be string")
            if isinstance(data__desktime, str):
                data__desktime_len = len(data__desktime)
                if data__desktime_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".desk_time must be shorter than or equal to 40 characters")
        if "forecast_id" in data_keys:
            data_keys.remove("forecast_id")
            data__forecastid = data["forecast_id"]
            if not isinstance(data__forecastid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".forecast_id must be string")
            if isinstance(data__forecastid, str):
                data__forecastid_len = len(data__forecastid)
                if data__forecastid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".forecast_id must be shorter than or equal to 32 characters")
        if "source_ids" in data_keys:
            data_keys.remove("source_ids")
            data__sourceids = data["source_ids"]
            if not isinstance(data__sourceids, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".source_ids must be array")
            data__sourceids_is_list = isinstance(data__sourceids, (list, tuple))
            if data__sourceids_is_list:
                data__sourceids_len = len(data__sourceids)
                for data__sourceids_x, data__sourceids_item in enumerate(data__sourceids):
                    if not isinstance(data__sourceids_item, (str)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".source_ids[{data__sourceids_x}]".format(**locals()) + " must be string")
                    if isinstance(data__sourceids_item, str):
                        data__sourceids_item_len = len(data__sourceids_item)
                        if data__sourceids_item_len > 32:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".source_ids[{data__sourceids_x}]".format(**locals()) + " must be shorter than or equal to 32 characters")
        if "recall_id" in data_keys:
            data_keys.remove("recall_id")
            data__recallid = data["recall_id"]
            if not isinstance(data__recallid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".recall_id must be string")
            if isinstance(data__recallid, str):
                data__recallid_len = len(data__recallid)
                if data__recallid_len > 32:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".recall_id must be shorter than or equal to 32 characters")
        if "review_by" in data_keys:
            data_keys.remove("review_by")
            data__reviewby = data["review_by"]
            if not isinstance(data__reviewby, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".review_by must be string")
            if isinstance(data__reviewby, str):
                data__reviewby_len = len(data__reviewby)
                if data__reviewby_len > 40:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".review_by must be shorter than or equal to 40 characters")
        if "playbooks" in data_keys:
            data_keys.remove("playbooks")
            data__playbooks = data["playbooks"]
            if not isinstance(data__playbooks, (dict)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".playbooks must be object")
            data__playbooks_is_dict = isinstance(data__playbooks, dict)
            if data__playbooks_is_dict:
                data__playbooks_keys = set(data__playbooks.keys())
                for data__playbooks_key in data__playbooks_keys:
                    if data__playbooks_key not in []:
                        data__playbooks_value = data__playbooks.get(data__playbooks_key)
                        if not isinstance(data__playbooks_value, (int)) and not (isinstance(data__playbooks_value, float) and data__playbooks_value.is_integer()) or isinstance(data__playbooks_value, bool):
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".playbooks.{data__playbooks_key}".format(**locals()) + " must be integer")
        if "rule_checks" in data_keys:
            data_keys.remove("rule_checks")
            data__rulechecks = data["rule_checks"]
            if not isinstance(data__rulechecks, (list, tuple)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks must be array")
            data__rulechecks_is_list = isinstance(data__rulechecks, (list, tuple))
            if data__rulechecks_is_list:
                data__rulechecks_len = len(data__rulechecks)
                for data__rulechecks_x, data__rulechecks_item in enumerate(data__rulechecks):
                    if not isinstance(data__rulechecks_item, (dict)):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}]".format(**locals()) + " must be object")
                    data__rulechecks_item_is_dict = isinstance(data__rulechecks_item, dict)
                    if data__rulechecks_item_is_dict:
                        data__rulechecks_item__missing_keys = set(['playbook', 'rule_id', 'check', 'limit', 'status', 'value']) - data__rulechecks_item.keys()
                        if data__rulechecks_item__missing_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}]".format(**locals()) + " must contain ")
                        data__rulechecks_item_keys = set(data__rulechecks_item.keys())
                        if "playbook" in data__rulechecks_item_keys:
                            data__rulechecks_item_keys.remove("playbook")
                            data__rulechecks_item__playbook = data__rulechecks_item["playbook"]
                            if not isinstance(data__rulechecks_item__playbook, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}].playbook".format(**locals()) + " must be string")
                            if isinstance(data__rulechecks_item__playbook, str):
                                data__rulechecks_item__playbook_len = len(data__rulechecks_item__playbook)
                                if data__rulechecks_item__playbook_len > 200:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}].playbook".format(**locals()) + " must be shorter than or equal to 200 characters")
                        if "rule_id" in data__rulechecks_item_keys:
                            data__rulechecks_item_keys.remove("rule_id")
                            data__rulechecks_item__ruleid = data__rulechecks_item["rule_id"]
                            if not isinstance(data__rulechecks_item__ruleid, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}].rule_id".format(**locals()) + " must be string")
                            if isinstance(data__rulechecks_item__ruleid, str):
                                data__rulechecks_item__ruleid_len = len(data__rulechecks_item__ruleid)
                                if data__rulechecks_item__ruleid_len > 200:
                                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}].rule_id".format(**locals()) + " must be shorter than or equal to 200 characters")
                        if "check" in data__rulechecks_item_keys:
                            data__rulechecks_item_keys.remove("check")
                            data__rulechecks_item__check = data__rulechecks_item["check"]
                            if not isinstance(data__rulechecks_item__check, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}].check".format(**locals()) + " must be string")
                            if not (isinstance(data__rulechecks_item__check, str) and data__rulechecks_item__check == 'min_gap' or isinstance(data__rulechecks_item__check, str) and data__rulechecks_item__check == 'max_spread' or isinstance(data__rulechecks_item__check, str) and data__rulechecks_item__check == 'max_size' or isinstance(data__rulechecks_item__check, str) and data__rulechecks_item__check == 'cooldown_s' or isinstance(data__rulechecks_item__check, str) and data__rulechecks_item__check == 'min_sources'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}].check".format(**locals()) + " must be one of ['min_gap', 'max_spread', 'max_size', 'cooldown_s', 'min_sources']")
                        if "limit" in data__rulechecks_item_keys:
                            data__rulechecks_item_keys.remove("limit")
                            data__rulechecks_item__limit = data__rulechecks_item["limit"]
                            if not isinstance(data__rulechecks_item__limit, (int, float, Decimal)) or isinstance(data__rulechecks_item__limit, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}].limit".format(**locals()) + " must be number")
                        if "status" in data__rulechecks_item_keys:
                            data__rulechecks_item_keys.remove("status")
                            data__rulechecks_item__status = data__rulechecks_item["status"]
                            if not isinstance(data__rulechecks_item__status, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}].status".format(**locals()) + " must be string")
                            if not (isinstance(data__rulechecks_item__status, str) and data__rulechecks_item__status == 'followed' or isinstance(data__rulechecks_item__status, str) and data__rulechecks_item__status == 'broken' or isinstance(data__rulechecks_item__status, str) and data__rulechecks_item__status == 'unknown'):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}].status".format(**locals()) + " must be one of ['followed', 'broken', 'unknown']")
                        if "value" in data__rulechecks_item_keys:
                            data__rulechecks_item_keys.remove("value")
                            data__rulechecks_item__value = data__rulechecks_item["value"]
                            if not isinstance(data__rulechecks_item__value, (int, float, Decimal, NoneType)) or isinstance(data__rulechecks_item__value, bool):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}].value".format(**locals()) + " must be number or null")
                        if "needs" in data__rulechecks_item_keys:
                            data__rulechecks_item_keys.remove("needs")
                            data__rulechecks_item__needs = data__rulechecks_item["needs"]
                            if not isinstance(data__rulechecks_item__needs, (str)):
                                raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}].needs".format(**locals()) + " must be string")
                        if data__rulechecks_item_keys:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".rule_checks[{data__rulechecks_x}]".format(**locals()) + " must not contain "+str(data__rulechecks_item_keys)+" properties")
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
