"""A question with several options, of which exactly one wins."""

from collections.abc import Iterable
from decimal import Decimal
from heapq import nlargest
from typing import Any

from trade_trace.core.errors import invalid
from trade_trace.core.money import denoised, to_decimal, to_text
from trade_trace.core.paging import clip
from trade_trace.journal import markets, options
from trade_trace.journal.forecasting.kinds import Fields, Stated
from trade_trace.journal.markets import Market
from trade_trace.journal.stamps import Stamp
from trade_trace.scoring.choice import OTHER, Choice, Shares, normalised, other_of
from trade_trace.scoring.terms import WIDEST_SPREAD
from trade_trace.scoring.yes_no import present
from trade_trace.store.context import WriteContext

BELIEFS = ("probabilities",)
REFERENCE = "market_prices"
TO_FILL = {"probabilities": "your probabilities now", "market_prices": "the prices now"}

_SUM_TOLERANCE = Decimal("0.01")
_NAMED_IN_WORDS = 3


def read(given: Fields, question: Fields) -> Stated:
    """An imported row may also list the question's `options`, and name its `other`."""
    known = question.get("options", [])
    known = list(dict.fromkeys(known + options.spelled("options", given.get("options", ()), known)))
    p = _by_option("probabilities", given["probabilities"], known)
    if len(p) < 2:
        raise invalid("probabilities", f"needs two options or more. For the rest, add {OTHER}.")
    if abs((total := _total(p)) - 1) > _SUM_TOLERANCE:
        raise invalid("probabilities", f"sum to {to_text(total)}, not 1. {_cure_for_sum(total)}")
    fields = {"question_type": "choice", "probabilities": _as_shares(p)}
    if other := options.find(given.get("other", ""), p):
        fields["other"] = other
    doubts = [] if other else _compare(p, known)
    if "market_prices" in given:
        prices = _by_option("market_prices", given["market_prices"], p)
        if prices.keys() != p.keys():
            message = f"must have the same options as probabilities: {options.listed(p)}."
            raise invalid("market_prices", message)
        if is_price(prices):
            fields |= {"market_prices": _as_shares(prices), "price_stated_by": "caller"}
        else:
            doubts.append(why_no_price(prices))
    return Stated(
        fields, {"question_type": "choice", "options": list(dict.fromkeys([*known, *p]))}, doubts
    )


def is_price(prices: Shares) -> bool:
    return abs(_total(prices) - 1) <= WIDEST_SPREAD


def why_no_price(prices: Shares) -> str:
    total = to_text(round(_total(prices), 4))
    return f"The options' prices sum to {total}. More than {WIDEST_SPREAD} from 1 is no price."


def prices_for(p: Shares, prices: Shares) -> dict[str, float] | None:
    """A venue's prices on a forecast's own options. Those that it lacks go to its Other."""
    own = dict.fromkeys(p, 0.0)
    if not is_price(prices) or own.keys() - prices.keys() - {other_of(p)}:
        return None
    for option, price in prices.items():
        if covering := option if option in p else other_of(p):
            own[covering] += price
    return _as_shares(own) if is_price(own) else None


def _by_option(field: str, shares: Shares, known: Iterable[str]) -> dict[str, float]:
    return dict(zip(options.spelled(field, shares, known), shares.values(), strict=True))


def _total(shares: Shares) -> Decimal:
    return sum(map(to_decimal, shares.values()), Decimal(0))


def _as_shares(weights: Shares) -> dict[str, float]:
    return dict(weights) if _total(weights) == 1 else normalised(weights)


def _cure_for_sum(total: Decimal) -> str:
    if total < 1:
        return f"Exactly one option wins: give the rest, {to_text(1 - total)}, to {OTHER}."
    return "Exactly one option wins. If several can, forecast each with forecast.add."


def _compare(p: Shares, known: list[str]) -> list[str]:
    """A forecast may add options or leave some out. To do both at once is a misspelling."""
    new = [option for option in p if option not in known]
    lacking = [option for option in known if option not in p and option != other_of(known)]
    if new and lacking:
        message = (
            f"{new[0]!r} is no option of this question.{options.hint(new[0], lacking)} Its options "
            f"are {options.listed(known)}. To add one, list it beside all of those."
        )
        raise invalid("probabilities", message, value=new[0], allowed=known[: options.MOST_LISTED])
    doubts = []
    if new and known:
        doubts.append(f"The question gains options: {options.listed(new)}.")
    if not other_of(p) and (lacking := [option for option in known if option not in p]):
        doubts.append(
            f"The forecast has no {OTHER} and lacks {options.listed(lacking)}. "
            "If one of those wins, it scores at its worst."
        )
    return doubts


def thaw(frozen: Fields, outcome: str | None, **rest: Any) -> Choice:
    p, q = frozen["probabilities"], frozen.get("market_prices")
    return Choice(p=p, q=q, y=outcome, other=frozen.get("other"), **rest)


def shown(frozen: Fields) -> dict[str, Any]:
    return {}


def asked(frozen: Fields) -> dict[str, Any]:
    return {"question_type": "choice", "options": sorted(frozen["probabilities"])}


def in_words(forecast: Choice) -> str:
    likeliest = nlargest(_NAMED_IN_WORDS, forecast.p.items(), key=lambda pair: pair[1])
    words = ", ".join(f"{clip(option, 40)} {p:.3g}" for option, p in likeliest)
    more = len(forecast.p) - len(likeliest)
    return f"{words} and {more} more" if more else words


def scores(forecast: Choice) -> dict[str, Any]:
    winner = present(forecast.y)
    figures = {
        "probability": forecast.chance_of(winner),
        "market_price": None,
        "brier": forecast.loss(),
        "market_brier": None,
        "gain": None,
        "log_score": forecast.log_score(),
        "baseline_score": forecast.baseline_score(),
    }
    if forecast.q is not None:
        market = forecast.as_market()
        figures |= {"market_price": market.chance_of(winner), "market_brier": market.loss()}
        figures["gain"] = forecast.gain()[0]
    return {name: denoised(value) for name, value in figures.items()}


def read_outcome(ctx: WriteContext, market: Market, word: str, stamp: Stamp) -> str:
    known = markets.facts(ctx, market).get("options", [])
    if word == "void":
        return word
    (winner,) = options.spelled("outcome", [word], known)
    if winner in known:
        return winner
    hint = options.hint(winner, known)
    if (other := other_of(known)) and not hint and winner not in ("yes", "no", "split"):
        ctx.warn(f"{winner!r} is none of the options, so it is scored as {other}.")
        return winner
    message = (
        f"{winner!r} is no option of {market.external_id}.{hint} "
        f"Give {outcomes_in_words({'options': known})}. If an option that is not listed won, "
        "first add it with market.bind's options."
    )
    raise invalid("outcome", message, value=word, allowed=[*known[: options.MOST_LISTED], "void"])


def outcomes_in_words(question: Fields) -> str:
    return f"the winner's name ({options.listed(question.get('options', []))}), or void"


def is_void(outcome: str) -> bool:
    return outcome == "void"
