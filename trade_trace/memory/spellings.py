"""Other ways to write a word: its parts, its amount in digits, and its root beyond English.

The rules are written out here because the index is a projection: a stemming library that changed
its mind would make every journal fail to verify.
"""

import re
from collections.abc import Sequence
from decimal import Decimal

from trade_trace.memory.stop_words import FOREIGN_WORDS, STOP_WORDS

ROOT_MARK = "."  # keeps roots apart from words, so that `corner` finds no English note on corn
_LONGEST = 30
_MOST_PARTS = 4  # more is an id or a hash

_PART = re.compile(r"[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+|[\d.]+")
_PAIR = re.compile(
    r"(\w{2,}?)((?i:usd[tc]?|perp)|(?<=[A-Z]{3})(?:BTC|ETH|BNB|EUR|GBP|JPY|CHF|CAD|AUD|KRW))"
)
_POWERS = {"k": 3, "m": 6, "mm": 6, "mn": 6, "b": 9, "bn": 9, "t": 12, "tn": 12}
_POWERS |= {"thousand": 3, "million": 6, "billion": 9, "trillion": 12}
# After a hyphen it is part of a name, such as BTC-100k. The search is quickest from a digit.
_AMOUNT = re.compile(
    r"(\d(?<![\w.]\d)(?<![a-z]-\d)\d{0,8}(?:\.\d{1,9})?)"
    r"(?: ?(thousand|[mb]illion|trillion|bn)|(k|m[mn]?|b|tn?))\b",
    re.IGNORECASE,
)
# For words as the index folds them: lower case, with no accents.
_ROOTS = (
    re.compile(r"([a-z]{4,}?)(?:[aeiouymnrs]|ach|ow|l[ae]r)*"),
    re.compile(r"([а-яєі]{3,}?)(?:[аеиоуыьэюяєі]|[аиыя]х|[аеиоыя]м|[еоі]в|[ео]го)*"),
    re.compile(r"([α-ω]{3,}?)[αεηιουωνσ]*"),
    re.compile(r"(?:[وب]?ال)?([ء-ي]{3,}?)(?:ات|ون|ين|ة|ي)*"),
)
_FLEETING_VOWEL = re.compile(r"(?<=\w{3})[ео](?=к$)")  # рынок, рынка


def parts(word: str) -> list[str]:
    """Those of meanReversion, RSI14 or ETHUSDC; none for a plain word."""
    if len(word) > _LONGEST or not word.isascii():
        return []
    if pair := _PAIR.fullmatch(word):
        return [*(parts(pair[1]) or [pair[1]]), pair[2]]
    if word.isalpha() and word[1:].islower():
        return []
    found = _PART.findall(word)
    return found if 1 < len(found) <= _MOST_PARTS and min(map(len, found)) > 1 else []


def amounts(text: str) -> list[str]:
    """In digits, each amount that is written as $100k or 1.2 billion."""
    return [
        f"{Decimal(number).scaleb(_POWERS[(word or letter).casefold()]).normalize():f}"
        for number, word, letter in _AMOUNT.findall(text)
        if (word or letter).isascii()
    ]


def root(word: str) -> str | None:
    """The word without what may be an ending, in a script whose words take endings."""
    if len(word) <= _LONGEST:
        for pattern in _ROOTS:
            if found := pattern.fullmatch(word):
                return ROOT_MARK + _FLEETING_VOWEL.sub("", found[1])
    return None


def language_signs(piece: str, words: Sequence[str]) -> tuple[int, int]:
    """How much its accents and small words speak for another language, and how much for English."""
    foreign = not piece.isascii() and any(c.isalpha() and not c.isascii() for c in piece)
    signs, english = int(foreign), 0
    for word in words:
        signs += word in FOREIGN_WORDS
        english += len(word) > 2 and word in STOP_WORDS
    return signs, english
