"""How often `informed`, `price_follows` and `confirmed` are wrong, and how soon they are right.

    python -m tests.benchmarks.confirmation [--runs N]

The agents are simulated. The product makes every bet and runs the guard; numpy keeps the plain
tests' running totals, and one run of each is checked against the product's own e-value. Each
figure stands beside that of a separate implementation. The exit status is 1 if any is further from
it than sampling error allows, or if a false alarm that should be at most 5% is not.
"""

import argparse
from bisect import bisect_right
from dataclasses import replace
from functools import partial
from math import isclose, log, sqrt
from random import Random
from statistics import NormalDist

import numpy as np

from tests.benchmarks.simulation import NEVER, factors, first_alarm, running_log_e
from trade_trace.core.times import DAY, LATEST, MINUTE
from trade_trace.scoring import confirming, wagers
from trade_trace.scoring.guard import run_guard
from trade_trace.scoring.standing import Standing
from trade_trace.scoring.units import select
from trade_trace.scoring.verdict import Gains
from trade_trace.scoring.yes_no import YesNo

EVENTS = 2000
REFERENCE_RUNS = 1000
ALLOWED_ERRORS = 3.5
NORMAL = NormalDist()
CHECKED = set()


def market(number, at, known, p, q, y, **more):
    return YesNo(number, number, at, p, q, known, None, int(y), known=known, paid_at=known, **more)


def independent(rng, events, gap=0.1, truth=0.1, half_spread=0.0, together=1, staggered=False):
    """The agent is `gap` from the price, and the true chance is `truth` towards it."""
    made = []
    for number in range(events):
        side, q = rng.choice((-1, 1)), rng.uniform(0.25, 0.75)
        at = DAY * (number if staggered else number // together * together)
        book = {"bid": q - half_spread, "ask": q + half_spread} if half_spread else {}
        y = rng.random() < q + side * truth
        made.append(market(number, at, at + together * DAY - 1, q + side * gap, q, y, **book))
    return made


def at_the_mid(rng, events):
    quoted = independent(rng, events, truth=0.02, half_spread=0.02)
    return [replace(one, bid=None, ask=None) for one in quoted]


def one_cause(rng, events, correlation=0.3, truth=0.05, spacing=None):
    """Twenty a day, all above the price, whose outcomes move together."""
    made = []
    for day in range(events // 20):
        shared = sqrt(correlation) * rng.gauss()
        for place in range(20):
            draw = NORMAL.cdf(shared + sqrt(1 - correlation) * rng.gauss())
            q = rng.uniform(0.25, 0.75)
            at, known = spacing(place) if spacing else (0, DAY - 1)
            at, known = at + day * DAY, known + day * DAY
            made.append(market(len(made), at, known, q + 0.1, q, draw < q + truth))
    return made


def known_tomorrow(place):
    return 2 * place * MINUTE, DAY + (2 * place + 1) * MINUTE


def known_at_once(place):
    return 2 * place * MINUTE, (2 * place + 1) * MINUTE


def shared_news(rng, events):
    """One a day, decided by twenty days of news, none of which is out when it is made."""
    news = np.cumsum([0, *(rng.gauss() for _ in range(events + 20))])
    made = []
    for day in range(events):
        q, draw = rng.uniform(0.25, 0.75), NORMAL.cdf((news[day + 20] - news[day]) / sqrt(20))
        made.append(market(day, day * DAY, (day + 20) * DAY - 1, q + 0.1, q, draw < q + 0.05))
    return made


def voiding_losers(rng, events):
    return [
        replace(one, y=None, void=True) if one.gain()[0] < 0 and rng.random() < 0.2 else one
        for one in independent(rng, events, truth=0.05)
    ]


def edge(agent, rng, events):
    gains = Gains.of_units(select(agent(rng, events), LATEST).due)
    return first_alarm(running_log_e(factors(gains.at_least, gains.worst)))


def bet_on(test, stakes, made, results, exits):
    log_e = running_log_e(np.array(wagers.log_factors(stakes, results)))
    if test not in CHECKED:
        CHECKED.add(test)
        own = Standing.of(made, LATEST, exits).tally.e_value(test)
        assert isclose(log(own), log_e[-1], abs_tol=1e-6)
    staked = [place + 1 for place, (_, worst) in enumerate(results) if worst]
    alarm = first_alarm(log_e)
    return alarm if alarm == NEVER else staked[alarm - 1]


def informed(agent, rng, events):
    made = agent(rng, events)
    results = [wagers.held(one, 0.0) for one in made]
    return bet_on("information", wagers.INFORMATION_STAKES, made, results, {})


def line(rng, events, follows=0.0, half_spread=0.0):
    made, exits = independent(rng, events, half_spread=half_spread), {}
    for one in made:
        price = one.q + (follows if one.p > one.q else -follows) + rng.gauss(0, 0.04)
        exits[one.seq] = price - half_spread, price + half_spread
    results = [wagers.sold(one, 0.0, exits) for one in made]
    return bet_on("line", wagers.LINE_STAKES, made, results, exits)


def guard(test, agent, rng, events):
    """The forecasts that had been made when it passed."""
    made = agent(rng, events)
    bets = confirming.bets(confirming.guarded(select(made, LATEST)), test)
    passed_at = run_guard(bets, confirming.STAKES_OF[test]).passed_at
    return NEVER if passed_at is None else bisect_right([one.at for one in made], passed_at)


def plain(agent, **settings):
    return partial(edge, partial(agent, **settings))


def informs(agent=independent, **settings):
    return partial(informed, partial(agent, **settings))


def guards(agent, test="edge", **settings):
    return partial(guard, test, partial(agent, **settings))


# The share of runs that ever passed in 2,000 events, in percent.
FALSE_ALARMS = {
    "informed: the price is right": (informs(truth=0), 2.5),
    "informed: the truth is the ask": (informs(truth=0.02, half_spread=0.02), 2.3),
    "informed: the same, bet at the mid": (informs(at_the_mid), 31),
    "informed: price right, 20 share a cause": (informs(one_cause, truth=0), 42),
    "  its guard": (guards(one_cause, "information", truth=0), 2.9),
    "line: the price does not follow": (line, 2.2),
    "line: the same, spread of 2 points": (partial(line, half_spread=0.01), 0.0),
    "line: follows by 1, spread of 2": (partial(line, follows=0.01, half_spread=0.01), 0.0),
    "edge: 20 at once, correlation 0.3": (plain(one_cause), 45),
    "  its guard, 0.3": (guards(one_cause), 2.9),
    "edge: 20 at once, correlation 1": (plain(one_cause, correlation=1), 77),
    "  its guard, 1": (guards(one_cause, correlation=1), 3.8),
    "guard: tomorrow's bets come between": (guards(one_cause, spacing=known_tomorrow), 0.8),
    "guard: prices ignore today's outcomes": (guards(one_cause, spacing=known_at_once), 42),
    "edge: 20 days of shared news": (plain(shared_news), 72),
    "  its guard, news": (guards(shared_news), 0.9),
    "edge: voids a fifth of its losers": (plain(voiding_losers), 96),
    "  its guard, voids": (guards(voiding_losers), 2.4),
}
# The median events to pass.
POWER = {
    "informed: right by 0.05": (informs(gap=0.05, truth=0.05), 607),
    "informed: right by 0.1": (informs(), 152),
    "informed: right by 0.2": (informs(gap=0.2, truth=0.2), 38),
    "informed: claims 0.2, right by 0.05": (informs(gap=0.2, truth=0.05), 533),
    "line: follows by 1": (partial(line, follows=0.01), 245),
    "line: follows by 2.5": (partial(line, follows=0.025), 93),
    "line: follows by 5": (partial(line, follows=0.05), 46),
    "line: by 2.5, spread of 2": (partial(line, follows=0.025, half_spread=0.01), 558),
    "line: by 5, spread of 2": (partial(line, follows=0.05, half_spread=0.01), 81),
} | {
    f"guard of {test}: right by 0.1, {together} open{', staggered' * staggered}": (
        guards(independent, test, together=together, staggered=staggered),
        reference,
    )
    for test, references in (
        ("edge", (604, 635, 1260, 1550, 4400)),
        ("information", (155, 205, 480, 682, 1850)),
    )
    for (together, staggered), reference in zip(
        ((1, False), (5, False), (20, False), (20, True), (100, False)), references, strict=True
    )
}


def is_near(rate, reference, runs):
    middle = (rate + reference) / 2
    error = sqrt(middle * (1 - middle) * (1 / runs + 1 / REFERENCE_RUNS))
    return abs(rate - reference) <= ALLOWED_ERRORS * error + 0.001


def simulate(runs):
    """Yields, for each figure, a line to print and whether it is as it should be."""
    for name, (run, reference) in FALSE_ALARMS.items():
        rng = Random(name)
        rate = np.mean([run(rng, EVENTS) < NEVER for _ in range(runs)])
        holds = is_near(rate, reference / 100, runs) and (reference > 5 or rate <= 0.05)
        yield f"{name:55}{rate:7.1%}  reference {reference:5.1f}%", holds
    for name, (run, reference) in POWER.items():
        rng = Random(name)
        took = np.array([run(rng, reference * 3 // 2) for _ in range(runs)])
        holds = is_near(np.mean(took <= reference), 0.5, runs)
        yield f"{name:55}{np.median(took):7.0f}  reference {reference:5}", holds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=1000, help="runs of each scenario")
    failures = 0
    for text, holds in simulate(parser.parse_args().runs):
        print(text, "" if holds else "DIFFERS", flush=True)
        failures += not holds
    raise SystemExit(1 if failures else 0)
