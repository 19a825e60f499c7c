"""Seed phrases, known by BIP-39's English word list and its checksum."""

from __future__ import annotations

import re
from functools import cache

from trade_trace.core.secrets.shapes import Find

FEWEST_WORDS = 12
_LENGTHS = (12, 15, 18, 21, 24)
_FEWEST_DIFFERENT = 8  # `true`, `false`, `home`, `away` and `draw` are all on the list
_LABEL = r"seed|mnemonic|(?:recovery|secret|backup|wallet)[ _-]?(?:phrase|words)"

_LETTERS = bytes(byte if 97 <= byte <= 122 else 32 for byte in range(256))
# Everyday words that are not on the list. They break up prose, so that it seldom has to be loaded.
_UNLISTED = frozenset(
    b"a b c d e f s t an as at be by he if in is it no of on or so to up we and are but for had has"
    b" his its not the was who been from than their were with would".split()
)
_RUN = b"\0" * FEWEST_WORDS


def find_phrase(lowered: str) -> Find | None:
    """Words may be parted by anything but letters, so numbering and JSON's quotes do not matter."""
    if len(lowered) < 4 * FEWEST_WORDS - 1:
        return None
    letters = lowered.encode("ascii", "replace").translate(_LETTERS)
    words = letters.split()
    if len(words) < FEWEST_WORDS or bytes(map(_UNLISTED.__contains__, words)).find(_RUN) < 0:
        return None
    if _RUN not in bytes([word in _UNLISTED or not 3 <= len(word) <= 8 for word in words]):
        return None
    numbers = _word_numbers()
    marks = bytes([word not in numbers for word in words])
    if _RUN not in marks:
        return None
    starts = [word.start() for word in re.finditer(rb"\S+", letters)]
    for run in re.finditer(_RUN + b"+", marks):
        for first in range(run.start(), run.end() - FEWEST_WORDS + 1):
            listed = [numbers[word] for word in words[first : min(first + 24, run.end())]]
            if _is_phrase(listed, before=lowered[max(starts[first] - 60, 0) : starts[first]]):
                return "seed phrase", starts[first]
    return None


@cache
def _word_numbers() -> dict[bytes, int]:
    from mnemonic import Mnemonic

    return {word.encode(): number for number, word in enumerate(Mnemonic("english").wordlist)}


def _is_phrase(numbers: list[int], before: str) -> bool:
    """Under a label the checksum is not needed: a slip in one word leaves the rest a secret."""
    is_varied = len(set(numbers[:FEWEST_WORDS])) >= _FEWEST_DIFFERENT
    if is_varied and re.search(_LABEL, before):
        return True
    # The usual samples repeat one word up to the last, and are what people try the scan with.
    is_sample = len(set(numbers[: FEWEST_WORDS - 1])) == 1 and len(set(numbers)) > 1
    lengths = (length for length in _LENGTHS if length <= len(numbers))
    if is_varied:
        return any(_checksum_holds(numbers[:length]) for length in lengths)
    return is_sample and any(
        numbers.count(numbers[0]) == length - 1 and _checksum_holds(numbers[:length])
        for length in lengths
    )


def _checksum_holds(numbers: list[int]) -> bool:
    """The library's own check searches its list for each word, which hostile text could abuse."""
    from hashlib import sha256

    bits, check_bits = 0, len(numbers) // 3
    for number in numbers:
        bits = bits << 11 | number
    entropy, check = divmod(bits, 1 << check_bits)
    return sha256(entropy.to_bytes(4 * check_bits)).digest()[0] >> (8 - check_bits) == check
