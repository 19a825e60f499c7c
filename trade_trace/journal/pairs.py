"""The currency that a pair's price is quoted in, as its symbol shows it."""

import re

_FIAT = (
    *("USD", "EUR", "JPY", "GBP", "CHF", "CAD", "AUD", "NZD", "CNY", "CNH", "HKD", "SGD", "SEK"),
    *("NOK", "DKK", "PLN", "CZK", "HUF", "TRY", "ZAR", "MXN", "BRL", "INR", "KRW", "RUB", "THB"),
    *("IDR", "ILS", "AED", "SAR", "TWD", "PHP", "MYR", "NGN", "UAH", "ARS", "CLP", "COP", "RON"),
)
DOLLAR_TOKENS = ("USDT", "USDC", "FDUSD", "BUSD", "TUSD", "DAI")
_COINS = ("BTC", "XBT", "ETH", "WETH", "BNB", "SOL")
_QUOTES = {*_FIAT, *DOLLAR_TOKENS, *_COINS}
# With no mark between them, DOTUSD could end in TUSD and BNBUSD in BUSD.
_ENDINGS = ("USDT", "USDC", "FDUSD", *_FIAT, "BTC", "ETH", "BNB")
_SHORTEST_JOINED = 6  # a share's ticker, such as GBTC, is shorter


def quote_currency(symbol: str) -> str | None:
    """Of `USD/JPY`, `ETH-BTC`, `BINANCE:SOLUSDT` or `EURGBP=X`. None for `BRK-B` or `AAPL`."""
    words: list[str] = re.findall("[A-Z0-9]+", symbol.upper())
    if len(words) == 2 and words[0] in _FIAT and symbol.upper().endswith("=X"):
        return words[0]  # Yahoo's name for the dollar's price
    if len(words) > 1 and words[0] in _FIAT and words[1] in _COINS:
        return words[0]  # as in KRW-BTC, where the quote comes first
    for part in symbol.upper().split(":"):
        words = re.findall("[A-Z0-9]+", part)
        if quote := next((word for word in words[1:] if word in _QUOTES), None):
            return quote
        joined = words[0] if words and len(words[0]) >= _SHORTEST_JOINED else ""
        if quote := next((end for end in _ENDINGS if joined.endswith(end)), None):
            return quote
    return None
