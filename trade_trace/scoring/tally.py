"""All that the plain tests need to know of some forecasts, as counts and sums.

Tallies of separate events add up exactly, so a journal can be tallied in parts, in any order, and
give the same figures to the last digit.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from operator import attrgetter

from trade_trace.core.times import Instant
from trade_trace.scoring import bias, edge, wagers
from trade_trace.scoring.edge import STAKES
from trade_trace.scoring.forecasts import Forecast, Forecaster, by_kind, count_by_forecaster, sample
from trade_trace.scoring.sums import BINARY_PLACES, exact_sum, to_float
from trade_trace.scoring.units import Selection, by_event
from trade_trace.scoring.verdict import Gains, Judgement, unit_mean
from trade_trace.scoring.wagers import INFORMATION_STAKES, LINE_STAKES, Exits
from trade_trace.scoring.yes_no import YesNo

# The shares of its claimed gain that an agent might really have: see `Tally.more_units`.
IF_RIGHT, IF_HALF_RIGHT = 1.0, 0.5

_SUM_ERROR = 2 ** (BINARY_PLACES - 64)
_EXACT_AGES, _AGE_DIGITS = 1000, 3
_LOSS = "loss "
_Units = Sequence[Sequence[Forecast]]


@dataclass(frozen=True, slots=True)
class KindScore:
    n: int
    score: float | None
    no_range: int


@dataclass(slots=True)
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    # Whole numbers of a tiny unit, since a sum of floats would depend on its order.
    sums: dict[str, list[int]] = field(default_factory=dict)
    price_ages: Counter[int] = field(default_factory=Counter)  # rounded once there are many
    oldest_price: int = 0
    forecasters: Counter[Forecaster] = field(default_factory=Counter)

    def add(
        self,
        forecasts: list[Forecast],
        selection: Selection,
        as_of: Instant,
        exits: Exits,
        fee: float = 0.0,
    ) -> None:
        """The forecasts must share no market and no event with those added before."""
        due = [unit.markets for unit in selection.due]
        self._count(selection, as_of)
        self.forecasters.update(count_by_forecaster(forecasts))
        scored = sample(forecasts).scored
        self._add_scores(scored)
        self._add_gains(due, [unit.markets for unit in selection.not_due], scored)
        self._add_resolved(forecasts)
        self.add_information(selection, fee)
        aged = [
            [*unit.markets, *unit.voids]
            for unit in selection.units
            if unit.opener.at + wagers.LINE_COUNTS_AFTER <= as_of
        ]
        bet_on = self._add_bets("line", aged, lambda one: wagers.sold(one, fee, exits))
        unsold = (one for one in bet_on if not one.void and one.seq not in exits)
        self.counts.update("no_exit" if one.y is None else "by_outcome" for one in unsold)

    def add_statuses(self, selection: Selection) -> None:
        self.counts.update({status: len(some) for status, some in selection.by_status.items()})
        self.counts["imported"] += sum(map(attrgetter("imported"), selection.judged))

    def add_information(self, selection: Selection, fee: float = 0.0) -> None:
        due = [unit.markets for unit in selection.due]
        bet_on = self._add_bets("information", due, lambda one: wagers.held(one, fee))
        self.counts["no_spread"] += sum(one.bid is None for one in bet_on)
        self.counts["no_fee_rate"] += sum(one.fee_rate is None for one in bet_on)

    def equals(self, other: "Tally") -> bool:
        """In every figure. The sums are exact only to some thirty digits."""
        names = self.sums.keys() | other.sums.keys()
        counted = attrgetter("counts", "price_ages", "oldest_price", "forecasters")
        return counted(self) == counted(other) and all(
            abs(a - b) < _SUM_ERROR
            for name in names
            for a, b in zip_longest(self.sums.get(name, ()), other.sums.get(name, ()), fillvalue=0)
        )

    def judgement(self, test: str = "due") -> Judgement:
        """Of the units that are `due`, or the `provisional` one of all that have resolved."""
        n, (gain, worst, best, _) = self.counts[test], self._totals(test, 4)
        better, worse = (self._totals(f"{test}_{way}", len(STAKES)) for way in ("better", "worse"))
        return Judgement.from_sums(n, gain, worst, best, *better, *worse)

    def e_value(self, test: str) -> float:
        """Of `information` or `line`."""
        return edge.e_value(self._totals(test, len(INFORMATION_STAKES)))

    @property
    def score(self) -> bias.Score | None:
        """Of each yes/no market's first forecast that has resolved, with a price or without."""
        return bias.Score.from_sums(self.counts["scored"], *self._totals("score", 4))

    @property
    def other_scores(self) -> dict[str, KindScore]:
        """The same for each other kind of question."""
        kinds = sorted(name.removeprefix(_LOSS) for name in self.sums if name.startswith(_LOSS))
        return {kind: self._kind_score(kind) for kind in kinds}

    def _kind_score(self, kind: str) -> KindScore:
        n, (total,) = self.counts[f"bounded {kind}"], self._totals(f"{_LOSS}{kind}", 1)
        return KindScore(n, total / n if n else None, self.counts[f"scored {kind}"] - n)

    @property
    def resolved_gain(self) -> float | None:
        n = self.counts["resolved"]
        return self._totals("resolved", 1)[0] / n if n else None

    @property
    def worst_gain(self) -> float | None:
        n = self.counts["due"]
        return self._totals("due", 4)[3] / n if n else None

    def more_units(self, share: float) -> int | None:
        """How many more units like these would prove a share of the gain that the agent claims.

        The gain seen so far is too noisy to extrapolate, so this asks what follows if it is right.
        """
        if not (n := self.counts["claiming"]):
            return None
        growth = [total / n for total in self._totals(f"growth_{share}", len(STAKES))]
        return self.judgement().better.units_to_pass(growth)

    def _count(self, selection: Selection, as_of: Instant) -> None:
        by_status, judged = selection.by_status, selection.judged
        counted, voids = by_status["counted"], by_status["void"]
        self.add_statuses(selection)
        self.counts.update(
            corrected=sum(map(attrgetter("corrected"), judged)),
            contradicted=sum(map(attrgetter("contradicted"), judged + voids)),
            venue_prices=sum(map(attrgetter("venue_price"), judged)),
            venue_outcomes=sum(map(attrgetter("venue_outcome"), counted)),
            caller_voids=sum(not one.venue_outcome for one in voids),
            caller_late=sum(one.caller_late for one in by_status["late"]),
            displaced=len(selection.displaced),
            held_back=sum(one.is_due(as_of) and not one.void for one in by_status["not_due"]),
        )
        self._add_ages([max(0, one.price_age) for one in judged if one.price_age is not None])

    def _add_ages(self, ages: list[int]) -> None:
        self.oldest_price = max(self.oldest_price, max(ages, default=0))
        held = self.price_ages.total()
        if held <= _EXACT_AGES < held + len(ages):
            ages += self.price_ages.elements()
            self.price_ages.clear()
        if held + len(ages) > _EXACT_AGES:
            ages = [round(age, _AGE_DIGITS - len(str(age))) for age in ages]
        self.price_ages.update(ages)

    def _add_scores(self, scored: Sequence[Forecast]) -> None:
        self.counts["scored_imported"] += sum(map(attrgetter("imported"), scored))
        yes_no = [one for one in scored if isinstance(one, YesNo)]
        self.counts["scored"] += len(yes_no)
        self._sum(["score"], bias.terms(yes_no))
        for kind, some in by_kind(one for one in scored if not isinstance(one, YesNo)).items():
            losses = [loss for one in some if (loss := one.loss()) is not None]
            self.counts.update({f"bounded {kind}": len(losses), f"scored {kind}": len(some)})
            self._sum([f"{_LOSS}{kind}"], [losses])

    def _add_gains(self, due: _Units, not_due: _Units, scored: list[Forecast]) -> None:
        """Most units of an old journal are both due and provisional, and are weighed only once."""
        resolved = [one for one in scored if one.q is not None]
        self.counts["provisional_imported"] += sum(map(attrgetter("imported"), resolved))
        only_provisional = {group[0].seq: group for group in by_event(resolved)}
        shared, only_due = [], []
        for markets in due:
            if only_provisional.get(markets[0].seq) == markets:
                shared.append(only_provisional.pop(markets[0].seq))
            else:
                only_due.append(markets)
        self._weigh(Gains.of(shared), "due", "provisional", claims=True)
        self._weigh(Gains.of(only_due), "due", claims=True)
        self._weigh(Gains.of(only_provisional.values()), "provisional")
        self._weigh(Gains.of(not_due), claims=True)

    def _weigh(self, gains: Gains, *tests: str, claims: bool = False) -> None:
        if not gains.gain:
            return
        if tests:
            better, worse = gains.log_factors()
            self.counts.update(dict.fromkeys(tests, len(gains.gain)))
            self._sum(tests, (gains.gain, gains.worst, gains.best, gains.at_least))
            self._sum([f"{test}_better" for test in tests], better)
            self._sum([f"{test}_worse" for test in tests], worse)
        if claims:
            self.counts["claiming"] += len(gains.gain)
            for share, growth in gains.expected_growth(IF_RIGHT, IF_HALF_RIGHT).items():
                self._sum([f"growth_{share}"], growth)

    def _add_resolved(self, forecasts: list[Forecast]) -> None:
        firsts = {one.market: one for one in reversed(forecasts) if one.q is not None}.values()
        scored = (one for one in firsts if one.selected and one.y is not None and not one.late)
        gains = [gain for one in scored if (gain := one.gain()[0]) is not None]
        self.counts["resolved"] += len(gains)
        self._sum(["resolved"], [gains])

    def _add_bets(
        self, test: str, units: _Units, bet: Callable[[Forecast], wagers.Result]
    ) -> list[Forecast]:
        """Returns the forecasts that were bet on."""
        units = [some for markets in units if (some := list(filter(wagers.can_bet, markets)))]
        results = [unit_mean(bet, markets) for markets in units]
        self.counts[test] += len(results)
        stakes = LINE_STAKES if test == "line" else INFORMATION_STAKES
        self._sum([test], wagers.log_factors(stakes, results))
        return [one for markets in units for one in markets]

    def _sum(self, names: Iterable[str], columns: Iterable[Sequence[float]]) -> None:
        added = list(map(exact_sum, columns))
        for name in names:
            so_far = self.sums.get(name, [0] * len(added))
            self.sums[name] = [old + new for old, new in zip(so_far, added, strict=True)]

    def _totals(self, name: str, length: int) -> tuple[float, ...]:
        return tuple(map(to_float, self.sums.get(name, [0] * length)))
