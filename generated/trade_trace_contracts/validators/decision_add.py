# Generated from contracts/ by `python -m codegen`. Do not edit.
"""`validate(value)` raises Refused unless it fits decision.add."""

VERSION = "2.22.3"
from decimal import Decimal
from trade_trace_contracts.validators import Refused as JsonSchemaValueException


NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    if not isinstance(data, (dict)):
        raise JsonSchemaValueException("" + (name_prefix or "data") + " must be object")
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['type', 'decision', 'reasoning']) - data.keys()
        if data__missing_keys:
            raise JsonSchemaValueException("" + (name_prefix or "data") + " must contain ")
        data_keys = set(data.keys())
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
            if not (isinstance(data__decision, str) and data__decision == 'buy' or isinstance(data__decision, str) and data__decision == 'hold' or isinstance(data__decision, str) and data__decision == 'reduce' or isinstance(data__decision, str) and data__decision == 'exit' or isinstance(data__decision, str) and data__decision == 'skip' or isinstance(data__decision, str) and data__decision == 'sell' or isinstance(data__decision, str) and data__decision == 'split' or isinstance(data__decision, str) and data__decision == 'merge'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".decision must be one of ['buy', 'hold', 'reduce', 'exit', 'skip', 'sell', 'split', 'merge']")
        if "reasoning" in data_keys:
            data_keys.remove("reasoning")
            data__reasoning = data["reasoning"]
            if not isinstance(data__reasoning, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning must be string")
            if isinstance(data__reasoning, str):
                data__reasoning_len = len(data__reasoning)
                if data__reasoning_len > 65536:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".reasoning must be shorter than or equal to 65536 characters")
        if "market_id" in data_keys:
            data_keys.remove("market_id")
            data__marketid = data["market_id"]
            if not isinstance(data__marketid, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be string")
            if isinstance(data__marketid, str):
                data__marketid_len = len(data__marketid)
                if data__marketid_len > 500:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".market_id must be shorter than or equal to 500 characters")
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
        if "side" in data_keys:
            data_keys.remove("side")
            data__side = data["side"]
            if not isinstance(data__side, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".side must be string")
            if isinstance(data__side, str):
                data__side_len = len(data__side)
                if data__side_len > 200:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".side must be shorter than or equal to 200 characters")
        if "quantity" in data_keys:
            data_keys.remove("quantity")
            data__quantity = data["quantity"]
            if not isinstance(data__quantity, (int, float, Decimal)) or isinstance(data__quantity, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".quantity must be number")
            if isinstance(data__quantity, (int, float, Decimal)) and not isinstance(data__quantity, bool):
                if data__quantity > 1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".quantity must be smaller than or equal to 1000000000000000.0")
                if data__quantity <= 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".quantity must be bigger than 0")
        if "price" in data_keys:
            data_keys.remove("price")
            data__price = data["price"]
            if not isinstance(data__price, (int, float, Decimal)) or isinstance(data__price, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".price must be number")
            if isinstance(data__price, (int, float, Decimal)) and not isinstance(data__price, bool):
                if data__price < 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".price must be bigger than or equal to 0")
                if data__price > 1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".price must be smaller than or equal to 1000000000000000.0")
        if "fees" in data_keys:
            data_keys.remove("fees")
            data__fees = data["fees"]
            if not isinstance(data__fees, (int, float, Decimal)) or isinstance(data__fees, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".fees must be number")
            if isinstance(data__fees, (int, float, Decimal)) and not isinstance(data__fees, bool):
                if data__fees < -1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fees must be bigger than or equal to -1000000000000000.0")
                if data__fees > 1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".fees must be smaller than or equal to 1000000000000000.0")
        if "currency" in data_keys:
            data_keys.remove("currency")
            data__currency = data["currency"]
            if not isinstance(data__currency, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".currency must be string")
            if isinstance(data__currency, str):
                data__currency_len = len(data__currency)
                if data__currency_len > 16:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".currency must be shorter than or equal to 16 characters")
        if "risk" in data_keys:
            data_keys.remove("risk")
            data__risk = data["risk"]
            if not isinstance(data__risk, (int, float, Decimal)) or isinstance(data__risk, bool):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".risk must be number")
            if isinstance(data__risk, (int, float, Decimal)) and not isinstance(data__risk, bool):
                if data__risk > 1000000000000000.0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".risk must be smaller than or equal to 1000000000000000.0")
                if data__risk <= 0:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".risk must be bigger than 0")
        if "mode" in data_keys:
            data_keys.remove("mode")
            data__mode = data["mode"]
            if not isinstance(data__mode, (str)):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mode must be string")
            if not (isinstance(data__mode, str) and data__mode == 'paper' or isinstance(data__mode, str) and data__mode == 'actual'):
                raise JsonSchemaValueException("" + (name_prefix or "data") + ".mode must be one of ['paper', 'actual']")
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
                    if not isinstance(data__scores__signal, (int, float, Decimal)) or isinstance(data__scores__signal, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.signal must be number")
                    if isinstance(data__scores__signal, (int, float, Decimal)) and not isinstance(data__scores__signal, bool):
                        if data__scores__signal < -1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.signal must be bigger than or equal to -1000000.0")
                        if data__scores__signal > 1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.signal must be smaller than or equal to 1000000.0")
                if "ai" in data__scores_keys:
                    data__scores_keys.remove("ai")
                    data__scores__ai = data__scores["ai"]
                    if not isinstance(data__scores__ai, (int, float, Decimal)) or isinstance(data__scores__ai, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.ai must be number")
                    if isinstance(data__scores__ai, (int, float, Decimal)) and not isinstance(data__scores__ai, bool):
                        if data__scores__ai < -1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.ai must be bigger than or equal to -1000000.0")
                        if data__scores__ai > 1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.ai must be smaller than or equal to 1000000.0")
                if "risk" in data__scores_keys:
                    data__scores_keys.remove("risk")
                    data__scores__risk = data__scores["risk"]
                    if not isinstance(data__scores__risk, (int, float, Decimal)) or isinstance(data__scores__risk, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.risk must be number")
                    if isinstance(data__scores__risk, (int, float, Decimal)) and not isinstance(data__scores__risk, bool):
                        if data__scores__risk < -1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.risk must be bigger than or equal to -1000000.0")
                        if data__scores__risk > 1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.risk must be smaller than or equal to 1000000.0")
                if "memory" in data__scores_keys:
                    data__scores_keys.remove("memory")
                    data__scores__memory = data__scores["memory"]
                    if not isinstance(data__scores__memory, (int, float, Decimal)) or isinstance(data__scores__memory, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.memory must be number")
                    if isinstance(data__scores__memory, (int, float, Decimal)) and not isinstance(data__scores__memory, bool):
                        if data__scores__memory < -1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.memory must be bigger than or equal to -1000000.0")
                        if data__scores__memory > 1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.memory must be smaller than or equal to 1000000.0")
                if "strategy" in data__scores_keys:
                    data__scores_keys.remove("strategy")
                    data__scores__strategy = data__scores["strategy"]
                    if not isinstance(data__scores__strategy, (int, float, Decimal)) or isinstance(data__scores__strategy, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.strategy must be number")
                    if isinstance(data__scores__strategy, (int, float, Decimal)) and not isinstance(data__scores__strategy, bool):
                        if data__scores__strategy < -1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.strategy must be bigger than or equal to -1000000.0")
                        if data__scores__strategy > 1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.strategy must be smaller than or equal to 1000000.0")
                if "execution" in data__scores_keys:
                    data__scores_keys.remove("execution")
                    data__scores__execution = data__scores["execution"]
                    if not isinstance(data__scores__execution, (int, float, Decimal)) or isinstance(data__scores__execution, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.execution must be number")
                    if isinstance(data__scores__execution, (int, float, Decimal)) and not isinstance(data__scores__execution, bool):
                        if data__scores__execution < -1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.execution must be bigger than or equal to -1000000.0")
                        if data__scores__execution > 1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.execution must be smaller than or equal to 1000000.0")
                if "final" in data__scores_keys:
                    data__scores_keys.remove("final")
                    data__scores__final = data__scores["final"]
                    if not isinstance(data__scores__final, (int, float, Decimal)) or isinstance(data__scores__final, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.final must be number")
                    if isinstance(data__scores__final, (int, float, Decimal)) and not isinstance(data__scores__final, bool):
                        if data__scores__final < -1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.final must be bigger than or equal to -1000000.0")
                        if data__scores__final > 1000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".scores.final must be smaller than or equal to 1000000.0")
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
                data__humanverdict__missing_keys = set(['verdict', 'reason']) - data__humanverdict.keys()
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
                if data__humanverdict_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".human_verdict must not contain "+str(data__humanverdict_keys)+" properties")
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
                    if not isinstance(data__simulatedfill__qty, (int, float, Decimal)) or isinstance(data__simulatedfill__qty, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.qty must be number")
                    if isinstance(data__simulatedfill__qty, (int, float, Decimal)) and not isinstance(data__simulatedfill__qty, bool):
                        if data__simulatedfill__qty < -1000000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.qty must be bigger than or equal to -1000000000000000.0")
                        if data__simulatedfill__qty > 1000000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.qty must be smaller than or equal to 1000000000000000.0")
                if "requested_qty" in data__simulatedfill_keys:
                    data__simulatedfill_keys.remove("requested_qty")
                    data__simulatedfill__requestedqty = data__simulatedfill["requested_qty"]
                    if not isinstance(data__simulatedfill__requestedqty, (int, float, Decimal)) or isinstance(data__simulatedfill__requestedqty, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.requested_qty must be number")
                    if isinstance(data__simulatedfill__requestedqty, (int, float, Decimal)) and not isinstance(data__simulatedfill__requestedqty, bool):
                        if data__simulatedfill__requestedqty < -1000000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.requested_qty must be bigger than or equal to -1000000000000000.0")
                        if data__simulatedfill__requestedqty > 1000000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.requested_qty must be smaller than or equal to 1000000000000000.0")
                if "price" in data__simulatedfill_keys:
                    data__simulatedfill_keys.remove("price")
                    data__simulatedfill__price = data__simulatedfill["price"]
                    if not isinstance(data__simulatedfill__price, (int, float, Decimal)) or isinstance(data__simulatedfill__price, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.price must be number")
                    if isinstance(data__simulatedfill__price, (int, float, Decimal)) and not isinstance(data__simulatedfill__price, bool):
                        if data__simulatedfill__price < 0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.price must be bigger than or equal to 0")
                        if data__simulatedfill__price > 1000000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.price must be smaller than or equal to 1000000000000000.0")
                if "slippage_bps" in data__simulatedfill_keys:
                    data__simulatedfill_keys.remove("slippage_bps")
                    data__simulatedfill__slippagebps = data__simulatedfill["slippage_bps"]
                    if not isinstance(data__simulatedfill__slippagebps, (int, float, Decimal)) or isinstance(data__simulatedfill__slippagebps, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.slippage_bps must be number")
                    if isinstance(data__simulatedfill__slippagebps, (int, float, Decimal)) and not isinstance(data__simulatedfill__slippagebps, bool):
                        if data__simulatedfill__slippagebps < -1000000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.slippage_bps must be bigger than or equal to -1000000000000000.0")
                        if data__simulatedfill__slippagebps > 1000000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.slippage_bps must be smaller than or equal to 1000000000000000.0")
                if "fee" in data__simulatedfill_keys:
                    data__simulatedfill_keys.remove("fee")
                    data__simulatedfill__fee = data__simulatedfill["fee"]
                    if not isinstance(data__simulatedfill__fee, (int, float, Decimal)) or isinstance(data__simulatedfill__fee, bool):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.fee must be number")
                    if isinstance(data__simulatedfill__fee, (int, float, Decimal)) and not isinstance(data__simulatedfill__fee, bool):
                        if data__simulatedfill__fee < -1000000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.fee must be bigger than or equal to -1000000000000000.0")
                        if data__simulatedfill__fee > 1000000000000000.0:
                            raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill.fee must be smaller than or equal to 1000000000000000.0")
                if data__simulatedfill_keys:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".simulated_fill must not contain "+str(data__simulatedfill_keys)+" properties")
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
                if data__sourceids_len > 100:
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".source_ids must contain less than or equal to 100 items")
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
