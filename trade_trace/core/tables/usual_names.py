"""What other people's files call our columns. These names are suggested, and never read unasked."""

import re

from trade_trace.core.tables import zones
from trade_trace.core.tables.sources import fold

CENTS = {"¢", "cents"}
PERCENT = {"%", "percent", "pct"}
_NOTES = {*CENTS, *PERCENT, "usd", "usdc", "dollars", *map(str.lower, zones.WORDS)}
_WORD = re.compile(r"[%¢]|[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*|\d+")

_TIME = "timestamp ts datetime date time createdat created loggedat opentime openedat entrytime"
_ENTERED = "entryts entrydate entrytimestamp opendate buydate"
_FEES = "fees fee commission commissions comm feepaid feeamount tradingfee"
_OUTCOME = "outcome result resolution marketresult winner won"
_USUAL = {
    "market_id": "marketid questionid conditionid ticker marketticker marketslug slug market qid id"
    " symbol question title game match marketurl asset",
    "probability": "probability prob p forecast chance prediction estprob modelprob pyes",
    "forecast_at": f"forecasttime forecastdate predictedat {_TIME}",
    "timestamp": f"tradetime tradedate executedat filledat {_ENTERED} {_TIME}",
    "occurred_at": _TIME,
    "captured_at": f"closetime t {_TIME}",
    "start": f"gmttime {_TIME}",
    "volume": "vol tickvol v",
    "open": "openprice o",
    "high": "highprice h",
    "low": "lowprice l",
    "close": "closelast last closeprice adjclose price c",
    "decision": "action buysell side type",
    "action": "buysell side type",
    "side": "outcome direction position",
    "reasoning": "reason rationale thesis note notes comment",
    "quantity": "qty shares contracts count units size",
    "price": "price fillprice entryprice entry openprice buyprice avgprice averageprice",
    "market_price": "price yesprice marketp pmarket mktprob impliedprob impliedprobability mid",
    "close_at": "deadline enddate closetime closedate closesat expiry expiration expirationtime",
    "bid": "yesbid bidprice",
    "ask": "yesask askprice",
    "fees": _FEES,
    "fee": _FEES,
    "currency": "currency ccy quotecurrency",
    "status": "orderstatus fillstatus state",
    "filled": "filledqty filledquantity qtyfilled executedqty sizematched fillcount",
    "stake": "staked cost",
    "exit_at": "exittime exitts exitdate exittimestamp closedat closetime closedate selldate",
    "exit_price": "exit closeprice sellprice",
    "outcome": _OUTCOME,
    "market_outcome": _OUTCOME,
}
# A file that is read without one of these gives wrong figures, with nothing to show for it.
# A header is offered as the first that it may be. On Polymarket, `outcome` is the side bought.
MATTER = (
    *("side", "fees", "fee", "currency", "status", "filled", "exit_price"),
    *("outcome", "market_outcome", "bid", "ask", "market_price", "close_at"),
)
MATTER_UNLESS = {
    "market_outcome": ("own_result",),
    "market_price": ("bid", "market_prices", "market_quantiles", "market_cdf"),
    "close_at": ("resolve_by", "decision"),
}
DEFAULTS = {"profile": "equity"}
# A longer name that ends in one of these words, as `entry_fee` does, may be our column too.
_ENDINGS = {
    **dict.fromkeys(("fees", "fee"), ("fee", "fees", "commission")),
    **dict.fromkeys(("outcome", "market_outcome"), ("outcome", "result", "resolution")),
}
_BEGINNINGS = {
    "bid": ("bestbid",),
    "ask": ("bestask",),
    "market_price": ("marketprob", "marketprice"),
}
# Each is offered with the columns that a file lacks, unless the file has one of these instead.
SELDOM_SPARED: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("side", "price", "fees", "fee", "open", "high", "low", "volume"), ()),
    "market_id": ("symbol",),
    "quantity": ("stake",),
    "stake": ("quantity",),
    "start": ("ts",),
    "exit_at": (),
    **{name: MATTER_UNLESS[name] for name in ("market_price", "close_at")},
}
TEAM = re.compile("home|away|team|player|visitor", re.IGNORECASE)
CHANCE = re.compile("prob|chance|forecast|predict|^p_|_p$", re.IGNORECASE)
# A file of bars with no header has these, in this order.
BAR = ("start", "open", "high", "low", "close", "volume")


def words(header: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(header)]


def stem(header: str) -> str:
    """The folded name, without the unit or zone that it ends in: `fees_cents` is `fees`."""
    parts = words(re.sub(r"(?<=\w)\s*[(\[].*[)\]]$", "", header))
    while len(parts) > 1 and (parts[-1] in _NOTES or parts[-1] == "in"):
        parts.pop()
    return fold("".join(parts))


def are_of_trades(folded: set[str]) -> bool:
    """Whether a table with these names holds sizes and prices, and a side or else no forecasts."""
    sizes = ("quantity", "stake", *_USUAL["quantity"].split())
    has_fills = any(name.startswith(sizes) for name in folded) and "price" in " ".join(folded)
    return has_fills and ("side" in folded or not any(map(CHANCE.search, folded)))


def likely(ours: str, headers: list[str]) -> list[str]:
    """The headers that are a usual name for our column, likeliest first."""
    usual = [fold(ours), *_USUAL.get(ours, "").split()]
    ranked = (
        (path, usual.index(name), header)
        for header in headers
        for path, name in enumerate((stem(header), stem(header.rpartition(".")[2])))
        if name in usual
    )
    first, last = _BEGINNINGS.get(ours, ()), _ENDINGS.get(ours, ())
    longer = (one for one in headers if stem(one).startswith(first) or stem(one).endswith(last))
    return list(dict.fromkeys([*(header for *_, header in sorted(ranked)), *longer]))
