"""Reading a side or an outcome that is given by name, and learning a name that is new."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import TypedDict

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.journal import market_bind, records
from trade_trace.journal.markets import Market
from trade_trace.journal.side_names import LONGEST, YES_NO, YesNo, fold, side_of
from trade_trace.journal.stamps import Stamp
from trade_trace.store.context import WriteContext

OUTCOMES = (*YES_NO, "void", "split")

# These say something else than a side, so they are never learnt as one's name.
_NO_NAME = re.compile(
    r"[\W\d_]*|((buy|sell|bought|sold|bet|long|short|yes|no)[\W_]*)+|[bsynwl]|true|false|both"
    r"|none|null|unknown|maybe|n/a|tbd|open|active|pending|closed|(un)?(resolv|settl)ed|expired"
    r"|won|win|lost|lose|loss|void(ed)?|split|cancel+ed|annulled|ambiguous|invalid|push|refund(ed)?"
)
_USUAL_NAMES = ("up", "down", "over", "under")
_SPEAKS_OF_YES = f"""
SELECT id FROM {records.VISIBLE}
WHERE market_id = :id AND kind IN ('forecast', 'snapshot', 'decision') LIMIT 1
"""


def side(ctx: WriteContext, market: Market, word: str, when: Stamp) -> YesNo:
    """`when` is empty on a live call, or from `stamps.stated`."""
    if known := side_of(market.sides, word):
        return known
    if not market.sides and is_name(word):
        _check_first_name(ctx, market, word, live=not when)
    return _learn(ctx, market, word, when, "side", YES_NO)


def outcome(ctx: WriteContext, market: Market, word: str, when: Stamp) -> str:
    """Yes, no, void or split. An outcome names the second side at most, never the first."""
    if known := side_of(market.sides, word):
        return known
    if fold(word) in OUTCOMES:
        return fold(word)
    if not market.sides:
        raise _unknown(market, word, "outcome", OUTCOMES)
    return _learn(ctx, market, word, when, "outcome", OUTCOMES)


class _Named(TypedDict, total=False):
    side_name: str


def name_of(market: Market, side: str | None) -> str | None:
    """None where the side has no name but yes or no."""
    name = {"yes": market.yes_name, "no": market.no_name}.get(side or "")
    return name if name and fold(name) != side else None


def shown(market: Market, side: str | None) -> _Named:
    """For a reply, beside `side`."""
    return {"side_name": name} if (name := name_of(market, side)) else {}


def is_name(word: str) -> bool:
    return len(word) <= LONGEST and not _NO_NAME.fullmatch(fold(word))


def _check_first_name(ctx: WriteContext, market: Market, word: str, *, live: bool) -> None:
    """A live caller can name the sides first, so only what is plain is taken on trust."""
    earlier = ctx.query(_SPEAKS_OF_YES, id=market.id).fetchone()
    is_mentioned = fold(word) in fold(f"{market.title or ''} {market.external_id}")
    if live and (earlier or not (is_mentioned or fold(word) in _USUAL_NAMES)):
        raise _unknown(market, word, "side", YES_NO)
    if earlier:
        ctx.warn(
            f"{word!r} is taken for YES on {market.external_id}. Check that its earlier records, "
            f"such as {earlier[0]}, meant that side; if not, name the sides with market.bind first."
        )


def _learn(
    ctx: WriteContext, market: Market, word: str, when: Stamp, field: str, plain: Sequence[str]
) -> YesNo:
    names = market.sides
    may_be_slip = names and _resembles(fold(word), fold(names[0]))
    if len(names) == len(YES_NO) or (may_be_slip and not when) or not is_name(word):
        raise _unknown(market, word, field, plain)
    market_bind.amend(ctx, market, {"sides": [*names, word]}, when)
    learnt = YES_NO[len(names)]
    if may_be_slip or not when:
        beside = f", as YES is {names[0]!r}" if names else ""
        ctx.warn(
            f"{word!r} is new on {market.external_id}, and is now its {learnt.upper()}{beside}."
        )
    return learnt


def _resembles(word: str, name: str) -> bool:
    """Taking a misspelt or shortened YES for the other side would turn the result around."""
    return word in name or name in word or bool(get_close_matches(word, [name], cutoff=0.8))


def _unknown(market: Market, word: str, field: str, plain: Sequence[str]) -> TradeTraceError:
    allowed = [*plain, *(name for name in market.sides if fold(name) not in plain)]
    cure = " market.bind names its sides." if len(market.sides) < len(YES_NO) else ""
    choices = f"{', '.join(allowed[:-1])} or {allowed[-1]}"
    message = f"must be {choices} on {market.external_id}, not {word}.{cure}"
    return invalid(field, message, value=word, allowed=allowed)
