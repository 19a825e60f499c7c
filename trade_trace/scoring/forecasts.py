"""A forecast as the statistics see it, and the choice of which ones are described."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar, get_args

from trade_trace.core.ids import make_id
from trade_trace.core.times import Instant
from trade_trace.scoring.late import STATED, is_late

Which = Literal["first", "last", "all"]
Unscored = Literal["revision", "superseded", "late", "void", "unresolved"]


# The gain over the market's reference: as it turned out, or None while there is no outcome; the
# least and the most that it could have been; and what to expect if the agent is right.
Gain = tuple[float | None, float, float, float]
# For each outcome that a market could have, the scores of some forecasts of it, from 0 (perfect)
# to 1; and the place of the outcome that it had, or None while there is none.
ScoreTable = tuple[Sequence[Sequence[float]], int | None]


class Forecaster(NamedTuple):
    """Only its own later forecast of a market revises its earlier one."""

    actor: str
    model: str | None
    variant: str | None


@dataclass(slots=True)
class Forecast(ABC):
    """What was frozen with a forecast, beside its market's outcome.

    `p` is the agent's belief, `q` the market's if there was one, and `y` the outcome if there is
    one to score. Only the subclass for a kind of question knows what they hold: the verdict sees
    no more than `gain`, and a ranking no more than `loss`. Every function here takes forecasts by
    time, then journal order.
    """

    # Forecasts whose scores can be averaged share it: binary, choice, or numeric (dates too).
    kind: ClassVar[str]
    loss_name: ClassVar[str] = "Brier score"

    seq: int
    market: str
    at: Instant
    p: Any
    q: Any
    deadline: Instant | None
    event: str | None = None
    y: Any = None
    void: bool = False
    known: Instant | None = None
    known_seq: int = STATED
    actor: str = ""
    model: str | None = None
    variant: str | None = None
    # False for a forecast outside the caller's filter. It is not scored, but it keeps its place
    # in its market, so that no filter can promote a revision to a first forecast.
    selected: bool = True
    close_at: Instant | None = None  # when forecasting stopped, which may precede the deadline
    bid: float | None = None
    ask: float | None = None
    fee_rate: float | None = 0.0  # None where the venue charges a rate that was not known
    paid_at: Instant | None = None  # when the guard may take the outcome as known
    # On whose word the figures rest.
    imported: bool = False
    price_age: int | None = None
    venue_price: bool = False
    venue_outcome: bool = False
    corrected: bool = False
    contradicted: bool = False  # caller and venue have disagreed on the outcome
    dated_afterwards: bool = False  # the caller dated the outcome, and did so after this forecast

    @abstractmethod
    def gain(self) -> Gain:
        """Only for a forecast that has a `q`."""

    def guarded_gain(self) -> Gain:
        """What the guard bets on. To swap the forecast and the reference only changes its sign."""
        return self.gain()

    @abstractmethod
    def outcomes(self) -> Collection[Any]:
        """One outcome for each way that it could be scored. Only for one that `is_bounded`."""

    @abstractmethod
    def losses(self, outcomes: Sequence[Any]) -> list[float]:
        """Its Brier score or CRPS, from 0 to 1, if each of these came about."""

    @abstractmethod
    def log_score(self) -> float | None:
        """Only for a forecast that has a `y`."""

    @abstractmethod
    def baseline_score(self) -> float:
        """Metaculus's: 0 for `even_odds`, and higher is better. It needs a `log_score`."""

    @abstractmethod
    def even_odds(self) -> Any:
        """A `q` that knows nothing, if there can be one. It never stands in for a price."""

    @abstractmethod
    def was_wrong(self) -> bool:
        """Whether the `y` that it has is one that it bet against."""

    @property
    def is_bounded(self) -> bool:
        """Whether it has a `loss`, and so can be set against a rival."""
        return True

    def loss(self) -> float | None:
        return self.losses([self.y])[0] if self.y is not None and self.is_bounded else None

    def as_market(self) -> Self:
        """The reference, as if it were the forecast."""
        return replace(self, p=self.q)

    @property
    def price(self) -> float | None:
        """The reference, where that is one number."""
        return None

    def as_duel(self, own: Self, rival: Self) -> "Forecast":
        """Two forecasts of its market as one, made when it was, with the rival as the reference."""
        shared: dict[str, Any] = {one.name: getattr(self, one.name) for one in fields(Forecast)}
        shared |= {"p": own, "q": rival if own.is_bounded and rival.is_bounded else None}
        return Duel(**shared)

    @classmethod
    def score_table(cls, forecasts: Sequence[Self]) -> ScoreTable:
        """For rivals' forecasts of one market."""
        y = forecasts[0].y
        possible = list(dict.fromkeys(outcome for one in forecasts for outcome in one.outcomes()))
        outcomes = possible if y is None else [*possible, y]
        columns = list(zip(*(one.losses(outcomes) for one in forecasts), strict=True))
        return columns, None if y is None else len(possible)

    @property
    def forecaster(self) -> Forecaster:
        return Forecaster(self.actor, self.model, self.variant)

    def outcome_known_to(self, other: "Forecast") -> bool:
        return is_late(other.at, other.seq, self.known, self.known_seq)

    @property
    def id(self) -> str:
        return make_id("fc", self.seq)

    @property
    def late(self) -> bool:
        return is_late(self.at, self.seq, self.known, self.known_seq)

    @property
    def caller_late(self) -> bool:
        """A live forecast that is late only because the caller dated the outcome before it."""
        return self.dated_afterwards and not self.imported and self.late

    def is_due(self, as_of: Instant) -> bool:
        """By its own deadline. Its unit may wait for a later one."""
        return self.deadline is not None and self.deadline <= as_of

    @property
    def has_deadline(self) -> bool:
        return self.deadline is not None and self.deadline > self.at


class Duel(Forecast):
    """`p` and `q` are two whole forecasts, which need not list the same options.

    The gain is the plain difference in `loss`, since a forecaster must not set its own weights.
    """

    __slots__ = ()
    kind = "duel"
    p: Forecast
    q: Forecast | None

    def gain(self) -> Gain:
        assert self.q is not None
        columns, happened = self.p.score_table([self.p, self.q])
        gains = [theirs - ours for ours, theirs in columns]
        return None if happened is None else gains[happened], min(0, *gains), max(0, *gains), 0.0

    def outcomes(self) -> Collection[Any]:
        return self.p.outcomes()

    def losses(self, outcomes: Sequence[Any]) -> list[float]:
        return self.p.losses(outcomes)

    def log_score(self) -> float | None:
        return self.p.log_score()

    def baseline_score(self) -> float:
        return self.p.baseline_score()

    def even_odds(self) -> None:
        return None

    def was_wrong(self) -> bool:
        return self.p.was_wrong()


Kind = TypeVar("Kind", bound=Forecast)


class Part(NamedTuple):
    """Forecasts that share no market and no event with those of another part."""

    begins: Instant  # none in it, or in any part that follows, was made before this
    forecasts: list[Forecast]


@dataclass(frozen=True, slots=True)
class Sample(Generic[Kind]):
    """The forecasts that have an outcome to be scored against, and why the rest have none."""

    scored: list[Kind]
    unscored: dict[Unscored, list[Kind]]

    @property
    def excluded(self) -> dict[str, int]:
        return {reason: len(some) for reason, some in self.unscored.items()}


def sample(forecasts: list[Kind], which: Which = "first") -> Sample[Kind]:
    """Take each market's first forecast, its last before the outcome was known, or all."""
    scored: list[Kind] = []
    unscored: dict[Unscored, list[Kind]] = {reason: [] for reason in get_args(Unscored)}
    first = _one_per_market(reversed(forecasts)) if which == "first" else None
    last = _one_per_market(f for f in forecasts if not f.late) if which == "last" else None
    for forecast in forecasts:
        if not forecast.selected:
            continue
        if first and first[forecast.market] is not forecast:
            unscored["revision"].append(forecast)
        elif forecast.late:
            unscored["late"].append(forecast)
        elif last and last[forecast.market] is not forecast:
            unscored["superseded"].append(forecast)
        elif forecast.y is None:
            unscored["void" if forecast.void else "unresolved"].append(forecast)
        else:
            scored.append(forecast)
    return Sample(scored, unscored)


def score_name(forecasts: Iterable[Forecast]) -> str:
    """For a mean of their losses."""
    return " or ".join(sorted({one.loss_name for one in forecasts}))


def by_kind(forecasts: Iterable[Forecast]) -> dict[str, list[Forecast]]:
    kinds = defaultdict(list)
    for forecast in forecasts:
        kinds[forecast.kind].append(forecast)
    return dict(sorted(kinds.items()))


def count_by_forecaster(forecasts: Iterable[Forecast]) -> Counter[Forecaster]:
    """Of those that the filter selects."""
    made = Counter(map(attrgetter(*Forecaster._fields), filter(attrgetter("selected"), forecasts)))
    return Counter({Forecaster(*who): n for who, n in made.items()})


def _one_per_market(forecasts: Iterable[Forecast]) -> dict[str, Forecast]:
    """Of several on one market, the one that comes last."""
    return {forecast.market: forecast for forecast in forecasts}
