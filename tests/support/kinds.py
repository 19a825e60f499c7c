"""Short ways to forecast a choice or a number."""

from tests.support.forecasting import DEADLINE

SHARES = {"Ann": 0.6, "Bo": 0.3, "Cy": 0.1}
PRICES = {"Ann": 0.4, "Bo": 0.4, "Cy": 0.2}
QUANTILES = {"0.1": 20, "0.5": 40, "0.9": 80}
RANGE = {"low": 0, "high": 100}
# The first numeric vector, on a range of 0 to 100: an outcome of 40 gains 0.018766...
CDFS = {
    "cdf": [0.02, 0.1, 0.5, 0.85, 0.97],
    "market_cdf": [0.1, 0.3, 0.55, 0.75, 0.9],
    "range": RANGE | {"open_low": True, "open_high": True},
}


def question(market, **more):
    return {"market_id": market, "title": market, "close_at": DEADLINE} | more


def choose(journal, market, p=SHARES, q=PRICES, **more):
    return journal.forecast.add_choice(**question(market, **more), probabilities=p, market_prices=q)


def estimate(journal, market, **more):
    stated = {} if "cdf" in more else {"quantiles": QUANTILES}
    return journal.forecast.add_numeric(**question(market, **stated | more))
