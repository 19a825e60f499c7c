"""Every slice of every dimension, with the thresholds that a search among them calls for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from trade_trace.scoring.slices import Thresholds


class Slice(Protocol):
    @property
    def n(self) -> int: ...

    def verdict(self, thresholds: Thresholds) -> str: ...

    def figures(self, thresholds: Thresholds) -> dict[str, Any]: ...

    def record_ids(self) -> Iterable[str]:
        """Newest first."""


Member_co = TypeVar("Member_co", bound=Slice, covariant=True)


@dataclass(frozen=True)
class Family(Generic[Member_co]):
    """A slice with nothing to test yet is listed, but adds nothing to `size` or the thresholds."""

    slices: Mapping[str, Mapping[str, Member_co]]
    size: int
    thresholds: Thresholds
    imported: int
    own_thresholds: Mapping[str, Thresholds] = field(default_factory=dict)

    def bar(self, dimension: str) -> Thresholds:
        return self.own_thresholds.get(dimension, self.thresholds)
