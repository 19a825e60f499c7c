"""Descriptive measures of probabilities against outcomes. None of them is a verdict.

Forecasts of equal probability are pooled first. That keeps ties together in every curve and bin,
and makes the cost of each measure depend on the number of distinct probabilities alone.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, groupby, pairwise
from math import fsum, log, sqrt

CLIP = 1e-6
BINS = 10
_Z_95 = 1.959963984540054

# A probability, how many forecasts gave it, and how many of those resolved YES.
Pool = tuple[float, int, int]


@dataclass(frozen=True, slots=True)
class Block:
    p_min: float
    p_max: float
    n: int
    rate: float


@dataclass(frozen=True, slots=True)
class Bin:
    bin: int
    n: int
    mean_p: float
    rate: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Corp:
    """The Brier score as miscalibration, less discrimination, plus uncertainty."""

    mcb: float
    dsc: float
    unc: float


def clip(p: float) -> float:
    return CLIP if p < CLIP else 1 - CLIP if p > 1 - CLIP else p


def mean(values: Sequence[float]) -> float | None:
    return fsum(values) / len(values) if values else None


def brier(ps: Sequence[float], ys: Sequence[int]) -> float | None:
    return fsum([(p - y) * (p - y) for p, y in zip(ps, ys, strict=True)]) / len(ps) if ps else None


def skill(score: float | None, reference: float | None) -> float | None:
    """The share of the reference's Brier score that was saved; below 0 when it did better."""
    return 1 - score / reference if score is not None and reference else None


def baseline_score(log_score: float, options: int = 2) -> float:
    """Metaculus's: 0 for even odds on every option, and 100 for certainty of the winner."""
    return 100 * (1 - log_score / log(options))


def wilson(successes: float, n: int) -> tuple[float, float]:
    """The 95% interval of a rate, for one look at independent rows."""
    rate, pull = successes / n, _Z_95**2 / n
    centre = rate + pull / 2
    reach = _Z_95 * sqrt((rate * (1 - rate) + pull / 4) / n)
    return max(0.0, (centre - reach) / (1 + pull)), min(1.0, (centre + reach) / (1 + pull))


class Calibration:
    """The measures of one forecaster. It needs at least one forecast."""

    def __init__(self, ps: Sequence[float], ys: Sequence[int]) -> None:
        counts, wins = Counter(ps), Counter(compress(ps, ys))
        self.pools: list[Pool] = [(p, counts[p], wins.get(p, 0)) for p in sorted(counts)]
        self.n = len(ps)
        self.yes = sum(ys)
        self.base_rate = self.yes / self.n
        errors = [yes * (1 - p) * (1 - p) + (n - yes) * p * p for p, n, yes in self.pools]
        self.brier = fsum(errors) / self.n
        self.curve = _isotonic_curve(self.pools)
        self.bins = _bins(self.pools)

    def log_score(self) -> float:
        logs = [yes * log(p := clip(raw)) + (n - yes) * log(1 - p) for raw, n, yes in self.pools]
        return -fsum(logs) / self.n

    def clipped(self) -> int:
        return sum([n for p, n, _ in self.pools if not CLIP <= p <= 1 - CLIP])

    def corp(self) -> Corp:
        recalibrated = fsum(block.n * block.rate * (1 - block.rate) for block in self.curve)
        recalibrated /= self.n
        unc = self.base_rate * (1 - self.base_rate)
        return Corp(max(0.0, self.brier - recalibrated), max(0.0, unc - recalibrated), unc)

    def ece(self) -> float:
        return fsum(row.n * abs(row.mean_p - row.rate) for row in self.bins) / self.n

    def spiegelhalter_z(self) -> float | None:
        variance = fsum([n * (1 - 2 * p) ** 2 * p * (1 - p) for p, n, _ in self.pools])
        excess = fsum([(yes - n * p) * (1 - 2 * p) for p, n, yes in self.pools])
        return excess / sqrt(variance) if variance else None

    def auc(self) -> float | None:
        """The share of (YES, NO) pairs that were ranked rightly, with ties counting half."""
        no_below, pairs_won = 0, 0.0
        for _, n, yes in self.pools:
            pairs_won += yes * (no_below + (n - yes) / 2)
            no_below += n - yes
        return pairs_won / (self.yes * no_below) if self.yes and no_below else None

    def sharpness(self) -> float:
        centre = fsum([n * p for p, n, _ in self.pools]) / self.n
        return fsum([n * (p - centre) * (p - centre) for p, n, _ in self.pools]) / self.n


def coarsen(curve: Sequence[Block], most: int) -> list[Block]:
    """Merge neighbouring blocks until there are at most `most`. No forecast is dropped."""
    if len(curve) <= most:
        return list(curve)
    cuts = [len(curve) * step // most for step in range(most + 1)]
    return [_merged(curve[start:end]) for start, end in pairwise(cuts)]


def _merged(blocks: Sequence[Block]) -> Block:
    n = sum(block.n for block in blocks)
    rate = fsum(block.n * block.rate for block in blocks) / n
    return Block(blocks[0].p_min, blocks[-1].p_max, n, rate)


def _isotonic_curve(pools: Sequence[Pool]) -> list[Block]:
    """Pool adjacent violators: merge backwards until the YES rate rises from block to block."""
    blocks: list[tuple[float, float, int, int]] = []
    for p_max, n, yes in pools:
        p_min = p_max
        while blocks and blocks[-1][3] * n >= yes * blocks[-1][2]:
            p_min, _, n_before, yes_before = blocks.pop()
            n, yes = n + n_before, yes + yes_before
        blocks.append((p_min, p_max, n, yes))
    return [Block(p_min, p_max, n, yes / n) for p_min, p_max, n, yes in blocks]


def _bins(pools: Sequence[Pool]) -> list[Bin]:
    bins = []
    for index, group in groupby(pools, key=lambda pool: min(BINS - 1, int(BINS * pool[0]))):
        members = list(group)
        n = sum([count for _, count, _ in members])
        yes = sum([wins for _, _, wins in members])
        mean_p = fsum([count * p for p, count, _ in members]) / n
        bins.append(Bin(index, n, mean_p, yes / n, *wilson(yes, n)))
    return bins
