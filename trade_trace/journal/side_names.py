"""The names of a yes/no market's sides, such as two teams. The first is YES, for good."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import Literal

from trade_trace.core.errors import conflict, invalid

YesNo = Literal["yes", "no"]
YES_NO: tuple[YesNo, YesNo] = ("yes", "no")
LONGEST = 200


def fold(name: str) -> str:
    """Case, spacing and the encoding of an accent make no other name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def side_of(names: Sequence[str], word: str) -> YesNo | None:
    folded = fold(word)
    for known in (YES_NO, names):
        for side, name in zip(YES_NO, known, strict=False):
            if fold(name) == folded:
                return side
    return None


def merged(names: Sequence[str], given: Sequence[str]) -> list[str]:
    """What a market's names become. One name alone is known already, or else is the other."""
    given = [" ".join(name.split()) for name in given]
    if len(given) == 1 and names:
        if side_of(names, given[0]):
            return list(names)
        given = [names[0], given[0]] if len(names) == 1 else given
    if len({fold(name) for name in given}) < len(given):
        raise invalid("sides", "must be two different names.", value=given)
    for side, name in zip(YES_NO, given, strict=False):
        if side_of((), name) not in (side, None):
            raise invalid("sides", f"has {name!r} in the place of {side}: the first is YES.")
    if names and fold(given[0]) != fold(names[0]):
        raise conflict(
            "sides",
            f"YES is {names[0]!r} on this market, and its records rest on that. Give it first.",
        )
    return given
