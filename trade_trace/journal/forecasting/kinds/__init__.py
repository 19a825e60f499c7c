"""The kinds of question. Each is one module here, with the members of `Kind`.

This is where a forecast is read from a request and from its event. Its arithmetic is in `scoring/`.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from trade_trace.journal import market_bind, markets
from trade_trace.journal.markets import Market
from trade_trace.journal.stamps import Stamp
from trade_trace.store.context import ReadContext, WriteContext

if TYPE_CHECKING:
    from trade_trace.scoring.forecasts import Forecast
    from trade_trace_contracts.models import QuestionType

Fields = Mapping[str, Any]

_MODULES = {"binary": "yes_no", "choice": "choice", "numeric": "numeric", "date": "numeric"}


class Stated(NamedTuple):
    """A forecast that has been checked, and is ready to be frozen."""

    fields: dict[str, Any]  # of its event
    facts: dict[str, Any]  # that it fixes about its question
    doubts: list[str]


class Kind(Protocol):
    BELIEFS: tuple[str, ...]  # the arguments, of which one holds the forecast
    REFERENCE: str  # the arguments that hold the market's view
    TO_FILL: Mapping[str, str]  # those that a forecast needs in order to count

    def read(self, given: Fields, question: Fields) -> Stated:
        """Checks a tool's arguments against the facts of the question, and refuses with a cure."""

    def thaw(self, frozen: Fields, outcome: str | None, **rest: Any) -> Forecast:
        """From an event's fields and a final outcome. `rest` has the other fields of `Forecast`."""

    def shown(self, frozen: Fields) -> dict[str, Any]:
        """The fields that a reply must show otherwise than the event holds them."""

    def asked(self, frozen: Fields) -> dict[str, Any]:
        """The facts of the question as a forecast had them, with no hint of what it said."""

    def in_words(self, forecast: Any) -> str:
        """What it said, in a phrase."""

    def scores(self, forecast: Any) -> dict[str, Any]:
        """Its scores, for one that has an outcome."""

    def read_outcome(self, ctx: WriteContext, market: Market, word: str, stamp: Stamp) -> str:
        """The outcome as it is stored, or a refusal."""

    def outcomes_in_words(self, question: Fields) -> str:
        """What `read_outcome` takes."""

    def is_void(self, outcome: str) -> bool:
        """Whether it leaves nothing to score."""


@cache
def of(question_type: str | None) -> Kind:
    """Imported on first use, so that a journal of yes/no questions never loads the others."""
    return cast(Kind, import_module(f"{__name__}.{_MODULES[question_type or 'binary']}"))


def read(
    ctx: ReadContext, market: Market | None, question_type: QuestionType, given: Fields
) -> Stated:
    """Checks a forecast against its market, if that is known. A date counts as numeric here."""
    kind = of(question_type)
    if market is None or market_bind.can_take_a_type(ctx, market):
        return kind.read(given, {})
    if not market.can_resolve or of(market.question_type) is not kind:
        markets.require_question(market, question_type)
    return kind.read(given, markets.facts(ctx, market))


def outcomes_in_words(ctx: ReadContext, market_id: str, question_type: QuestionType) -> str:
    """A queue may ask for thousands, so a yes/no market's events are not read."""
    is_plain = question_type == "binary"
    question = {} if is_plain else markets.facts(ctx, markets.require(ctx, market_id))
    return of(question_type).outcomes_in_words(question)


def stated(forecast: Forecast) -> Any:
    """For a row of a list: the probability of YES, or else the forecast in words."""
    if forecast.kind == "binary":
        return {"probability": forecast.p}
    return {"probability": None, "forecast": in_words(forecast)}


def in_words(forecast: Forecast) -> str:
    return of(forecast.kind).in_words(forecast)
