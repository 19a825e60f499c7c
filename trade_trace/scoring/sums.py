"""Sums of floats as whole numbers of a tiny unit, so that they do not depend on their order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import fsum, ldexp, sqrt

BINARY_PLACES = 128
_ONE = 2**BINARY_PLACES


def exact_sum(values: Sequence[float]) -> int:
    rounded = fsum(values)
    return _in_units(rounded) + _in_units(fsum([*values, -rounded]))


def to_float(total: int) -> float:
    return ldexp(total, -BINARY_PLACES)


def _in_units(value: float) -> int:
    return round(ldexp(value, BINARY_PLACES))


class Sums:
    """Of some columns, whose rows come in parts."""

    __slots__ = ("_totals", "n")

    def __init__(self, width: int) -> None:
        self.n, self._totals = 0, [0] * width

    def add(self, columns: Iterable[Sequence[float]]) -> None:
        if given := list(columns):
            self.n += len(given[0])
            pairs = zip(self._totals, given, strict=True)
            self._totals = [total + exact_sum(column) for total, column in pairs]

    def totals(self) -> list[float]:
        return list(map(to_float, self._totals))


@dataclass(slots=True)
class Mean:
    """Of values that come in parts."""

    n: int = 0
    total: int = 0

    def add(self, values: Sequence[float]) -> None:
        self.n, self.total = self.n + len(values), self.total + exact_sum(values)

    def __add__(self, other: "Mean") -> "Mean":
        return Mean(self.n + other.n, self.total + other.total)

    @property
    def value(self) -> float | None:
        return to_float(self.total) / self.n if self.n else None


@dataclass(slots=True)
class Moments:
    n: int = 0
    total: int = 0
    squares: int = 0

    def add(self, value: float) -> None:
        units = _in_units(value)
        self.n, self.total, self.squares = self.n + 1, self.total + units, self.squares + units**2

    @property
    def mean(self) -> float | None:
        return self.total / (self.n * _ONE) if self.n else None

    @property
    def standard_error(self) -> float | None:
        n = self.n
        spread = n * self.squares - self.total**2
        return sqrt(spread / (n * n * (n - 1) * _ONE**2)) if n > 1 else None
