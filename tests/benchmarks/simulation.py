"""How often the verdict is wrong, and how soon it is right, for simulated agents.

    python -m tests.benchmarks.simulation [--runs N] [--rivals]

The product forms the units and computes every gain and every log factor. numpy only keeps the
running totals, so that a look after every unit is affordable, and the last look of each run is
checked against the product's own e-value. Each rate is compared with a reference from a separate
implementation, and the exit status is 1 if any is further away than sampling error allows.
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import isclose, log, sqrt
from random import Random
from statistics import NormalDist

import numpy as np

from trade_trace.core.times import DAY
from trade_trace.reports.rivals.board import judged_together
from trade_trace.scoring import returns
from trade_trace.scoring.edge import STAKES, THRESHOLD, log_factors
from trade_trace.scoring.logistic import logit, sigmoid
from trade_trace.scoring.rivals.contest import Contest
from trade_trace.scoring.rivals.field import field_gains
from trade_trace.scoring.rivals.meetings import meetings
from trade_trace.scoring.slices import ebh_threshold
from trade_trace.scoring.units import select
from trade_trace.scoring.verdict import Gains, Judgement
from trade_trace.scoring.yes_no import YesNo, market_gain

UNITS = 2000
REFERENCE_RUNS = 4000
ALLOWED_ERRORS = 3.5  # standard errors; about forty figures are compared
NEVER = np.inf


def market(index, p, q, y, event=None):
    return YesNo(index, index, 0, p, q, DAY, event, y, known=DAY)


def disagreeing(rng, gap=0.1, truth=0.5, per_event=1):
    """The agent is `gap` from the price, and the true chance is `truth` of the way towards it."""
    forecasts = []
    for unit in range(UNITS):
        lean, draw = gap if rng.random() < 0.5 else -gap, rng.random()
        event = str(unit) if per_event > 1 else None
        for _ in range(per_event):
            q = rng.uniform(0.25, 0.75)
            y = int(draw < q + truth * lean)
            forecasts.append(market(len(forecasts), q + lean, q, y, event))
    return forecasts


def long_shots(rng):
    prices = [rng.uniform(0.03, 0.1) for _ in range(UNITS)]
    return [market(i, 0.01, q, int(rng.random() < (q + 0.01) / 2)) for i, q in enumerate(prices)]


def hiding_losers(rng):
    return [
        replace(one, y=None) if market_gain(one.p, one.q, one.y) < 0 and rng.random() < 0.2 else one
        for one in disagreeing(rng)
    ]


def sharing_a_cause(rng, block=20, correlation=0.3):
    """Always above the price, on events whose outcomes move together without saying so."""
    forecasts, normal = [], NormalDist()
    for _ in range(UNITS // block):
        shared = sqrt(correlation) * rng.gauss()
        for _ in range(block):
            draw = normal.cdf(shared + sqrt(1 - correlation) * rng.gauss())
            q = rng.uniform(0.25, 0.75)
            forecasts.append(market(len(forecasts), q + 0.1, q, int(draw < q + 0.05)))
    return forecasts


@dataclass(frozen=True)
class Scenario:
    name: str
    agent: Callable
    # Percentages: `edge` by 100, 500 and 2,000 units, then `worse_than_market` by 2,000.
    reference: tuple


SCENARIOS = [
    Scenario(
        "Noisy agent, calibrated market", partial(disagreeing, truth=0), (0.1, 0.1, 0.1, 97.5)
    ),
    Scenario("Equally good", disagreeing, (0.9, 1.7, 2.3, 2.9)),
    Scenario("Long shots", long_shots, (0.0, 0.4, 1.3, 1.5)),
    Scenario("Events of 5 markets", partial(disagreeing, per_event=5), (1.0, 1.9, 2.6, 2.4)),
    Scenario("A fifth of the losers unresolved", hiding_losers, (0.9, 1.9, 2.7, 0.0)),
    Scenario("Undeclared shared cause", sharing_a_cause, (None, None, 44, None)),
    Scenario("Right, gap 0.05", partial(disagreeing, truth=1, gap=0.05), (0.4, 9.4, 41.6, 0.1)),
    Scenario("Right, gap 0.1", partial(disagreeing, truth=1), (6.2, 41.0, 98.0, 0.1)),
    Scenario("Right, gap 0.2", partial(disagreeing, truth=1, gap=0.2), (32.0, 98.6, 100, 0.0)),
]


def factors(gains, worsts):
    return np.array([log_factors(stake, gains, worsts) for stake in STAKES])


def running_log_e(log_factor_rows):
    """The log of the e-value after each unit, from one row of log factors for each stake."""
    wealth = log_factor_rows.cumsum(axis=-1)
    top = wealth.max(axis=0)
    return top + np.log(np.exp(wealth - top).mean(axis=0))


def first_alarm(log_e):
    passed = np.flatnonzero(log_e > log(THRESHOLD))
    return passed[0] + 1 if passed.size else NEVER


def gains_of(forecasts):
    return Gains.of_units(select(forecasts, as_of=DAY).due)


def verdict_run(agent, rng):
    """The units that it took to show `edge`, and to show `worse_than_market`."""
    gains = gains_of(agent(rng))
    better = running_log_e(factors(gains.at_least, gains.worst))
    worse = running_log_e(factors([-x for x in gains.at_most], [-x for x in gains.best]))
    final = Judgement.from_sums(len(gains.gain), *map(sum, gains.terms()))
    assert isclose(log(final.better.e_value), better[-1], abs_tol=1e-6)
    assert isclose(log(final.worse.e_value), worse[-1], abs_tol=1e-6)
    return first_alarm(better), first_alarm(worse)


def slices_run(rng, tags=20, look_every=20):
    """Whether any tag of an agent with no edge ever wins: with e-BH, and without it."""
    gains = gains_of(disagreeing(rng))
    tagged = np.random.default_rng(rng.getrandbits(64)).random((tags, UNITS)) < 0.25
    log_e = running_log_e(factors(gains.at_least, gains.worst)[:, None, :] * tagged)
    looks = np.exp(log_e[:, look_every - 1 :: look_every]).T.tolist()
    lucky = [look for look in looks if max(look) > THRESHOLD]
    return any(max(look) > ebh_threshold(look) for look in lucky), bool(lucky)


def rivals_run(rng, noises):
    """Whether each forecaster is ever `better` than the field, with a look after every question.

    Each answers half of the questions, with its own noise on the true log odds.
    """
    answers = {str(place): [] for place in range(len(noises))}
    for index in range(UNITS):
        chance = rng.uniform(0.1, 0.9)
        y = int(rng.random() < chance)
        for own, noise in zip(answers.values(), noises, strict=True):
            if rng.random() < 0.5:
                own.append(market(index, sigmoid(logit(chance) + rng.gauss(0, noise)), None, y))
    gained = field_gains(meetings(answers))
    final = judged_together({key: Contest.of(own, DAY) for key, own in gained.items()})
    log_e = []
    for key in answers:
        gains = Gains.of_gains([[gain] for _, gain in gained[key]])
        steps = np.zeros((len(STAKES), UNITS))
        steps[:, [one.seq for one, _ in gained[key]]] = factors(gains.at_least, gains.worst)
        log_e.append(running_log_e(steps))
        assert isclose(log(final[key]["e_value"]), log_e[-1][-1], abs_tol=1e-6)
    looks = np.exp(log_e).T
    lucky = looks[looks.max(axis=1) > THRESHOLD]
    bars = np.array([ebh_threshold(look) for look in lucky.tolist()])
    return (lucky > bars[:, None]).any(axis=0)


def trades_run(rng, chance, win, loss):
    """The trades that it took to show `edge`."""
    results = [win if rng.random() < chance else loss for _ in range(UNITS)]
    log_e = running_log_e(factors([r / 8 for r in results], [returns.WORST_R / 8] * UNITS))
    assert isclose(log(returns.judge(results).e_value), log_e[-1], abs_tol=1e-6)
    return first_alarm(log_e)


def show(name, happened, reference):
    """Print a rate beside its reference, and say whether they agree."""
    rate = np.mean(happened)
    if reference is None:
        print(f"{name:60}{100 * rate:6.1f}%", flush=True)
        return True
    middle = (rate + reference / 100) / 2
    error = sqrt(middle * (1 - middle) * (1 / len(happened) + 1 / REFERENCE_RUNS))
    agrees = abs(rate - reference / 100) <= ALLOWED_ERRORS * error + 0.001
    print(f"{name:60}{100 * rate:6.1f}%  reference {reference:5.1f}%", "" if agrees else "DIFFERS")
    return agrees


def simulate_rivals(runs):
    rng = Random("rivals")
    false = [rivals_run(rng, [0.8] * 8).any() for _ in range(runs)]
    agrees = show("Some one of 8 equal forecasters ever wins", false, 1.0)
    yield agrees and np.mean(false) <= 0.05
    found = [rivals_run(rng, [0.4] + [0.8] * 7)[0] for _ in range(runs)]
    yield show("One of 8 with half the noise wins", found, None)


def simulate(runs):
    """Yield, for each figure, whether it agrees with its reference."""
    for scenario in SCENARIOS:
        rng = Random(scenario.name)
        edge, worse = np.array([verdict_run(scenario.agent, rng) for _ in range(runs)]).T
        for units, reference in zip((100, 500, UNITS), scenario.reference, strict=False):
            yield show(f"{scenario.name}: edge by {units}", edge <= units, reference)
        yield show(f"{scenario.name}: worse by {UNITS}", worse <= UNITS, scenario.reference[-1])
        if np.median(edge) < NEVER:
            print(f"{scenario.name}: median units to edge {np.median(edge):.0f}")

    rng = Random("slices")
    corrected, uncorrected = np.array([slices_run(rng) for _ in range(runs)]).T
    yield show("Some tag of 20 ever wins, with e-BH", corrected, 1.2)
    yield show("Some tag of 20 ever wins, without it", uncorrected, 21)

    yield from simulate_rivals(runs // 4)

    rng = Random("trades")
    fair = np.array([trades_run(rng, 0.95, 0.1, -1.9) for _ in range(runs)])
    yield show("Trades with rare losses and a mean of 0: edge", fair <= UNITS, 1.3)
    good = np.array([trades_run(rng, 0.4, 2.0, -1.0) for _ in range(runs)])
    yield show("Trades with a mean of 0.2 R: edge by 337", good <= 337, 50)
    print(f"Trades with a mean of 0.2 R: median trades to edge {np.median(good):.0f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--runs", type=int, default=2000, help="of each scenario; a quarter for rivals"
    )
    parser.add_argument("--rivals", action="store_true", help="only the eight forecasters")
    asked = parser.parse_args()
    agreements = list(simulate_rivals(asked.runs // 4) if asked.rivals else simulate(asked.runs))
    print(f"{sum(agreements)} of {len(agreements)} figures agree.")
    raise SystemExit(0 if all(agreements) else 1)
