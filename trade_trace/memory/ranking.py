"""The order of recalled notes: relevance first, nudged by importance and age, then fused."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from trade_trace.core.times import DAY, Instant

DEFAULT_IMPORTANCE = 5
_PER_IMPORTANCE_POINT = 0.04
_MOST_LOST_TO_AGE = 0.15
_HALF_LIFE = 90 * DAY
# A small constant lets the top of each ranking count; the customary 60 flattens short lists.
_FUSION_CONSTANT = 10

# The part of `weight` that SQL applies to every match on `notes n`, before the best are taken.
BY_IMPORTANCE_SQL = f"(1 + {_PER_IMPORTANCE_POINT} * (n.importance - {DEFAULT_IMPORTANCE}))"


class Candidate(NamedTuple):
    """A record that one way of searching found, and how well it matched there (above zero)."""

    note: int
    relevance: float
    importance: int
    visible_at: Instant


def weight(importance: int, age: int) -> float:
    """Between 0.71 and 1.2, so a note that matches twice as well always comes first."""
    freshness: float = 0.5 ** (max(age, 0) / _HALF_LIFE)
    by_age = 1 - _MOST_LOST_TO_AGE * (1 - freshness)
    return by_age * (1 + _PER_IMPORTANCE_POINT * (importance - DEFAULT_IMPORTANCE))


def rank(candidates: Iterable[Candidate], now: Instant) -> list[int]:
    """The notes, best first; of two equals, the later."""
    scored = [
        (found.relevance * weight(found.importance, now - found.visible_at), found.note)
        for found in candidates
    ]
    return [note for _, note in sorted(scored, reverse=True)]


def fuse(rankings: Iterable[Sequence[int]], k: int, reserved: Sequence[int] = ()) -> list[int]:
    """The best `k` by reciprocal rank, ties going to the earlier ranking.

    The `reserved` notes keep a place whatever the other rankings think of them.
    """
    scores: defaultdict[int, float] = defaultdict(float)
    for ranking in rankings:
        for place, note in enumerate(ranking, start=1):
            scores[note] += 1 / (_FUSION_CONSTANT + place)
    fused = sorted(scores, key=lambda note: -scores[note])
    chosen = set(list(dict.fromkeys([*reserved, *fused]))[:k])
    return [note for note in fused if note in chosen]
