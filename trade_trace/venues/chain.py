"""What a Polymarket condition pays, read from its contract on Polygon."""

from __future__ import annotations

import hashlib
import re
from dataclasses import replace
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from trade_trace.venues.replies import Fetched, Node, protocol_error

if TYPE_CHECKING:
    from trade_trace.venues.http import Client

POLYGON = 137
CONDITIONAL_TOKENS = "0x4D97DCd97eC945f40cF65F87097ACe5EA0476045"
V2_MODULES = {
    "01": "0x1000008dD9001B968442c1000017eaE6E0dA00Ba",  # binary
    "02": "0x200000900045e3B6259600682756002200028933",  # negative risk
}

# The first four bytes of each signature's Keccak-256, which hashlib does not have.
PAYOUT_DENOMINATOR = "0xdd34de67"
PAYOUT_NUMERATORS = "0x0504c814"
OUTCOME_SLOT_COUNT = "0xd42dc0c2"
GET_RESULT = "0xe4939c77"

V2_WHOLE = 1_000_000
_WORD = 64  # hex digits


class Chain:
    def __init__(self, rpc: Client) -> None:
        self._rpc = rpc
        self._is_polygon = False

    def payout(self, condition_id: Node, version: str) -> tuple[Decimal, Fetched] | None:
        """What a share of side 0 pays, or None until the condition is resolved."""
        if not re.fullmatch(r"0x([0-9a-fA-F]{2}){31,32}", condition_id.text()):
            raise condition_id.unexpected("a condition id")
        condition = condition_id.text()[2:].lower().ljust(_WORD, "0")
        self._require_polygon()
        return self._v2_payout(condition) if version == "v2" else self._v1_payout(condition)

    def _require_polygon(self) -> None:
        if self._is_polygon:
            return
        chain_id = self._ask("eth_chainId")
        if chain_id.text().lower() != hex(POLYGON):
            raise protocol_error(
                "polymarket",
                "wrong_chain",
                f"TRADE_TRACE_POLYGON_RPC_URL is not an endpoint of Polygon (chain {POLYGON}).",
            )
        self._is_polygon = True

    def _v1_payout(self, condition: str) -> tuple[Decimal, Fetched] | None:
        denominator = self._call(CONDITIONAL_TOKENS, PAYOUT_DENOMINATOR + condition)
        whole = _words(denominator)[0]
        if whole == 0:
            # An id that the contract has never seen has a denominator of 0 as well.
            slots = self._call(CONDITIONAL_TOKENS, OUTCOME_SLOT_COUNT + condition)
            if _words(slots) != [2]:
                raise slots.unexpected("the slot count of a known condition with two sides")
            return None
        numerator = self._call(CONDITIONAL_TOKENS, PAYOUT_NUMERATORS + condition + "0" * _WORD)
        share = _words(numerator)[0]
        if share > whole:
            raise numerator.unexpected("a share of the payout")
        both = denominator.fetched.sha256 + numerator.fetched.sha256
        digest = hashlib.sha256(both.encode()).hexdigest()
        return Decimal(share) / whole, replace(numerator.fetched, sha256=digest)

    def _v2_payout(self, condition: str) -> tuple[Decimal, Fetched] | None:
        module = V2_MODULES.get(condition[:2])
        if module is None:  # a combination, whose module keeps no result
            return None
        result = self._call(module, GET_RESULT + condition)
        match _words(result):
            case [_, 0]:
                return None
            case [_, 2, first, second] if first + second == V2_WHOLE:
                return Decimal(first) / V2_WHOLE, result.fetched
        raise result.unexpected("a pair of payouts")

    def _call(self, contract: str, data: str) -> Node:
        return self._ask("eth_call", {"to": contract, "data": data}, "latest")

    def _ask(self, method: str, *params: Any) -> Node:
        reply = self._rpc.post({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
        if reply is None or reply["error"]:
            # The endpoint's own message is left out: it can quote the address or its key.
            raise protocol_error(
                "polymarket",
                "rpc_error",
                f"The Polygon RPC endpoint refused {method}. Check TRADE_TRACE_POLYGON_RPC_URL.",
            )
        return reply["result"]


def _words(result: Node) -> list[int]:
    """A bare `0x`, which means that no contract is at the address, is refused too."""
    text = result.text()
    if not re.fullmatch(r"0x([0-9a-fA-F]{64}){1,4}", text):
        raise result.unexpected("a contract's answer")
    return [int(text[start : start + _WORD], 16) for start in range(2, len(text), _WORD)]
