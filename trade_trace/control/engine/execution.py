"""Execution quality: a score over recent samples, and whether the desk is degraded by it."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from trade_trace.control.engine.codec import Moment
from trade_trace.control.engine.features import mean, rounded
from trade_trace.control.engine.settings import Config
from trade_trace.core.times import SECOND, Instant

COMPONENTS = (
    "fills",
    "partials",
    "rejections",
    "slippage",
    "latency",
    "venue_stress",
    "connectivity",
)


@dataclass(frozen=True, slots=True)
class HealthSample:
    """What one order, or with no `requested_qty` one heartbeat, showed of the venue."""

    requested_qty: float | None = None
    filled_qty: float | None = None
    rejected: bool | None = None
    slippage_bps: float | None = None
    latency_ms: float | None = None
    venue_stress: float | None = None
    connected: bool | None = None

    def marks(self, config: Config) -> Iterator[tuple[str, float]]:
        """Each component that this sample speaks to, from 0 (failed) to 1."""
        if self.requested_qty is not None:
            yield "rejections", 0 if self.rejected else 1
            if not self.rejected:
                share = (self.filled_qty or 0) / self.requested_qty
                yield "fills", share
                yield "partials", 0.5 if 0 < share < 1 else 1
        if self.slippage_bps is not None:
            yield "slippage", _headroom(self.slippage_bps, config.worst_slippage_bps)
        if self.latency_ms is not None:
            yield "latency", _headroom(self.latency_ms, config.worst_latency_ms)
        if self.venue_stress is not None:
            yield "venue_stress", 1 - self.venue_stress
        if self.connected is not None:
            yield "connectivity", 1 if self.connected else 0


@dataclass(frozen=True, slots=True)
class Quality:
    score: float
    components: dict[str, float | None]
    samples: int

    def degrades(self, config: Config) -> bool:
        return self.samples >= config.exec_min_samples and self.score < config.degrade_below


@dataclass(slots=True)
class Health:
    degraded_since: Moment | None = None
    recovers_at: Moment | None = None

    @property
    def degraded(self) -> bool:
        return self.degraded_since is not None

    def watch_recovery(self, score: float, now: Instant, config: Config) -> None:
        """A good score starts the recovery timer, and a relapse clears it."""
        if score < config.recover_at:
            self.recovers_at = None
        elif self.recovers_at is None:
            self.recovers_at = now + config.recover_hold_s * SECOND


class HealthWindow:
    """The samples that count, oldest first, with running totals so that a score is cheap.

    The totals are integers: floats would drift, and a reloaded desk would then score otherwise.
    """

    _UNITS = 2**60  # in a mark of 1

    def __init__(
        self, config: Config, samples: Iterable[tuple[Instant, HealthSample]] = ()
    ) -> None:
        self._config = config
        self._samples: deque[tuple[Instant, HealthSample]] = deque()
        self._totals: Counter[str] = Counter()
        self._counts: Counter[str] = Counter()
        for at, sample in samples:
            self.add(at, sample)

    @property
    def oldest_leaves_at(self) -> Instant | None:
        return self._samples[0][0] + self._config.exec_window_s * SECOND if self._samples else None

    def add(self, at: Instant, sample: HealthSample) -> None:
        self._samples.append((at, sample))
        self._tally(sample, +1)

    def drop_oldest(self) -> None:
        """Samples of one instant leave together."""
        oldest = self._samples[0][0]
        while self._samples and self._samples[0][0] == oldest:
            self._tally(self._samples.popleft()[1], -1)

    def quality(self) -> Quality:
        """The lowest component weighs as much as the mean, so good ones cannot hide it."""
        counts = +self._counts
        means = {name: self._totals[name] / (n * self._UNITS) for name, n in counts.items()}
        known = list(means.values())
        score = rounded((mean(known) + min(known)) / 2) if known else 1.0
        components = {name: rounded(means[name]) if name in means else None for name in COMPONENTS}
        return Quality(score, components, len(self._samples))

    def _tally(self, sample: HealthSample, sign: int) -> None:
        for name, mark in sample.marks(self._config):
            self._totals[name] += sign * int(mark * self._UNITS)
            self._counts[name] += sign


def _headroom(value: float, worst: float) -> float:
    return min(max(1 - value / worst, 0), 1)
