"""Plain text to search words: the same folding for what is indexed and what is asked.

FTS5 stems and scores; it never sees a user's punctuation, so no question is query syntax.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from trade_trace.memory import spellings
from trade_trace.memory.stop_words import STOP_WORDS

MAX_TERMS = 64
_OPEN_ROOT = 5  # a root of this many letters also finds the longer ones that it begins
_LONGEST_COMMON = 20
_OPERATORS = ("AND", "OR", "NOT")

_HAN = "\u3005\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U000323af"
_HANGUL = "\uac00-\ud7a3"
_HIRAGANA = "\u3041-\u3096"
_KATAKANA = "\u30a1-\u30fa\u30fc"
_THAI = "\u0e01-\u0e30\u0e32\u0e40-\u0e46"
_LETTER = f"[^\\W_{_HAN}{_HANGUL}{_HIRAGANA}{_KATAKANA}{_THAI}]"

# Scripts that do not mark where a word ends are indexed a character at a time and searched in
# overlapping windows. The group's name gives the window: about the length of a short word.
_WORD = re.compile(
    f"(?P<spaced>{_LETTER}+(?:(?<=\\d)\\.(?=\\d){_LETTER}+)*)"
    f"|(?P<pairs>[{_HAN}]+|[{_HANGUL}]+)"
    f"|(?P<triples>[{_KATAKANA}]+|[{_THAI}]+)"
    f"|(?P<particles>[{_HIRAGANA}]+)"
)

_INNER_MARKS = frozenset("'’\u00ad.,")  # each of the next four needs one
_POSSESSIVE = re.compile(r"(?<=\w)['’][sS]\b")
_INITIALS = re.compile(r"\b[A-Za-z](?:\.[A-Za-z])+\b")
_JOINERS = re.compile(r"(?<=\w)['’\u00ad](?=\w)|(?<=\d),(?=\d{3}(?!\d))")
_ELISION = re.compile(r"\b(?:[dljDLJ]|qu)['’](?=\w)")
_KANA_VOICING = "\u3099\u309a"
# Letters whose stroke or ligature Unicode does not treat as an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


class _Piece(NamedTuple):
    """What stands between two spaces."""

    simple: str
    held: str
    foreign_signs: int
    english_signs: int


def index_text(text: str) -> str:
    """The words of a text as the index holds them, each followed by its other spellings."""
    if not (pieces := _pieces(text, foreign=False)):
        return ""
    simple, held, foreign_signs, english_signs = zip(*pieces, strict=True)
    if sum(foreign_signs) >= max(1, sum(english_signs)):
        held = tuple(piece.held for piece in _pieces(text, foreign=True))
    return " ".join([*filter(None, held), *spellings.amounts(" ".join(simple))])


def _pieces(text: str, *, foreign: bool) -> list[_Piece]:
    return [
        _common_piece(piece, foreign) if len(piece) <= _LONGEST_COMMON else _piece(piece, foreign)
        for piece in text.split()
    ]


def _piece(text: str, foreign: bool) -> _Piece:
    simple, plain, held = _simplify(text), [], []
    for match in _WORD.finditer(simple):
        plain.append(word := _plain(match))
        held.append(word)
        if (foreign or not word.isascii()) and (root := spellings.root(word)):
            held.append(root)
        held += map(str.lower, spellings.parts(match[0]))
    return _Piece(simple, " ".join(held), *spellings.language_signs(text, plain))


# Most of any text is words that were seen before, and a rebuild indexes millions of them.
_common_piece = lru_cache(maxsize=2**15)(_piece)


def search_terms(question: str) -> list[str]:
    """What to look for, without repeats. A term with spaces is a phrase.

    A question made only of stop words (`don't`) is looked for whole.
    """
    terms = list(dict.fromkeys(_telling_terms(question)))
    if terms:
        return terms[:MAX_TERMS]
    phrase = " ".join(map(_plain, islice(_WORD.finditer(_simplify(question)), MAX_TERMS)))
    return [phrase] if phrase else []


def any_of(question: str) -> str:
    """A query for any of its terms, in any spelling."""
    terms, simple = search_terms(question), _simplify(question)
    joined = (" ".join(spellings.parts(match[0])).lower() for match in _WORD.finditer(simple))
    others = [*filter(None, joined), *spellings.amounts(simple)][:MAX_TERMS]
    roots = filter(None, map(spellings.root, terms))
    quoted = [f'"{term}"' for term in (*terms, *others)]
    quoted += [f'"{root}"*' if len(root) > _OPEN_ROOT else f'"{root}"' for root in roots]
    return " OR ".join(dict.fromkeys(quoted))


def all_of(question: str) -> str:
    return " AND ".join(f'"{term}"' for term in search_terms(question))


def readable(indexed: str) -> str:
    """Indexed words with the characters of unspaced scripts put together again."""
    words = indexed.split()
    unspaced = all(len(word) == 1 and not word.isascii() for word in words)
    return "".join(words) if unspaced else indexed


def _plain(match: re.Match[str]) -> str:
    return _lower(match[0]) if match.lastgroup == "spaced" else " ".join(match[0])


def _telling_terms(question: str) -> Iterator[str]:
    matches = list(_WORD.finditer(_simplify(question)))
    shouted = len(matches) > 1 and question.isupper()
    for match in matches:
        word = match[0]
        if match.lastgroup == "spaced":
            # US, WHO and NO are not the stop words that they are spelled like.
            abbreviation = len(word) > 1 and word.isupper() and not shouted
            if _lower(word) not in STOP_WORDS or (abbreviation and word not in _OPERATORS):
                yield _lower(word)
        elif match.lastgroup != "particles":
            windows = _windows(word, 2 if match.lastgroup == "pairs" else 3)
            yield from (" ".join(window) for window in windows if window not in STOP_WORDS)


def _windows(run: str, size: int) -> list[str]:
    return [run[start : start + size] for start in range(max(1, len(run) - size + 1))]


def _simplify(text: str) -> str:
    """Drop accents, and the punctuation inside a word: Fed's, U.S., don't, 100,000."""
    if not text.isascii():
        text = _without_accents(text)
    if _INNER_MARKS.isdisjoint(text):
        return text
    text = _ELISION.sub("", _POSSESSIVE.sub("", text))
    text = _INITIALS.sub(lambda initials: initials[0].replace(".", "").upper(), text)
    return _JOINERS.sub("", text)


def _without_accents(text: str) -> str:
    kept = (
        char
        for char in unicodedata.normalize("NFKD", text)
        if char in _KANA_VOICING or not unicodedata.category(char).startswith("M")
    )
    return unicodedata.normalize("NFC", "".join(kept))


def _lower(word: str) -> str:
    return word.lower() if word.isascii() else word.casefold().translate(_PLAIN_LETTERS)
