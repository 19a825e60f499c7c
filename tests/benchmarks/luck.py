"""How often the tests of profit and of shadows are wrong, for simulated traders.

    python -m tests.benchmarks.luck [--runs N]

Every figure comes from the product's own functions. The gamblers look after every payout, so a run
counts as an alarm if they ever passed. The exit status is 1 if any false alarm is over 5%.
"""

import argparse
from collections import defaultdict
from decimal import Decimal
from functools import partial
from math import sqrt
from random import Random
from statistics import NormalDist

from trade_trace.reports.compare.fields import band_names
from trade_trace.scoring import profit, shadows
from trade_trace.scoring.edge import THRESHOLD
from trade_trace.scoring.profit import PositionStep, lots_of
from trade_trace.scoring.shadows import Exit, Shadow, SymbolDrift

EVENTS = 2000
MAX_LOSS = 0.2
ONE = Decimal(1)


def passes(lots):
    return profit.judge(lots, realized=ONE).passed_at is not None


def yes_no(rng, block=1, correlation=0.0, edge=0.0):
    lots, normal = [], NormalDist()
    for start in range(0, 2 * EVENTS, 2 * block):
        shared = sqrt(correlation) * rng.gauss()
        for _ in range(block):
            price = rng.uniform(0.25, 0.75)
            won = normal.cdf(shared + sqrt(1 - correlation) * rng.gauss()) < price + edge
            lots += lots_of(
                "yes",
                [
                    PositionStep(start, "open", price, ONE),
                    PositionStep(start + 1, "close", won, ONE),
                ],
            )
    return passes(lots)


def holding_losers(rng, risk=None):
    """Buys a fair asset each day, sells each lot that is up 5%, and holds the others."""
    price, held, done = 1.0, [], []
    for day in range(EVENTS // 4):
        held.append([PositionStep(day, "open", price, ONE, risk=risk and risk * price)])
        price *= 1 + rng.gauss(0, 0.02)
        for steps in held:
            if price >= 1.05 * steps[0].price:
                steps.append(PositionStep(day + 1, "close", price, ONE))
            elif risk and price < steps[-1].price:
                steps.append(PositionStep(day + 1, "mark", price))
        done += [steps for steps in held if steps[-1].kind == "close"]
        held = [steps for steps in held if steps[-1].kind != "close"]
    return passes([lot for steps in done + held for lot in lots_of("long", steps)])


def daily(rng, side=1, drift=0.0):
    return [
        Shadow(2 * day, "X", side, Exit(2 * day + 1, rng.gauss(drift, 0.03)))
        for day in range(EVENTS)
    ]


def ever_paid(every):
    return shadows.judge(every, SymbolDrift(every), MAX_LOSS).passed_at is not None


def waiting_for_good_news(rng):
    """Records the first gain of the next five days, or else the fifth day's price."""
    made = []
    for day in range(0, 6 * EVENTS, 6):
        price, waited = 1.0, 0
        while price <= 1 and waited < 5:
            price, waited = price * (1 + rng.gauss(0, 0.03)), waited + 1
        made.append(Shadow(day, "X", 1, Exit(day + waited, price - 1)))
    return shadows.judge(made, SymbolDrift(made), 2 * MAX_LOSS).passed_at is not None


def riding_a_drift(rng):
    """Long on a random half of the days, with a look every 250."""
    every = daily(rng, drift=0.003)
    chosen = [shadow for shadow in every if rng.random() < 0.5]
    looks = (chosen[:end] for end in range(125, len(chosen), 125))
    return any(
        shadows.judge(some, SymbolDrift(every), MAX_LOSS).verdict == "beat_drift" for some in looks
    )


def searching_fields(rng, labels=4):
    """Tries bands of the price itself, of its last move, and random labels, on a fair price."""
    every, level, last, fields = daily(rng), 100.0, 0.0, defaultdict(list)
    for shadow in every:
        for name, value in enumerate([level, last, *(rng.random() for _ in range(labels))]):
            fields[name].append((value, shadow))
        level, last = level * (1 + shadow.exit.move), shadow.exit.move
    slices = defaultdict(list)
    for name, pairs in fields.items():
        pairs.sort()
        for band, (_, shadow) in zip(band_names([v for v, _ in pairs]), pairs, strict=True):
            slices[name, band].append(shadow)
    drift, bar = SymbolDrift(every), THRESHOLD * len(slices)
    return any(shadows.judge(some, drift, MAX_LOSS, bar).passed_at for some in slices.values())


NEAR_THE_LIMIT = {
    "profit: yes/no at fair prices, in turn": yes_no,
    "profit: the same, 20 at once, correlation 0.3": partial(yes_no, block=20, correlation=0.3),
}
FALSE_ALARMS = NEAR_THE_LIMIT | {
    "profit: fair longs, takes gains and holds losers": holding_losers,
    "profit: the same, ignoring a declared stop, marked": partial(holding_losers, risk=0.05),
    "shadows: fair price, long": lambda rng: ever_paid(daily(rng)),
    "shadows: fair price, short": lambda rng: ever_paid(daily(rng, side=-1)),
    "shadows: waits for good news to record an exit": waiting_for_good_news,
    "shadows: beat_drift, for half the days of a rising asset": riding_a_drift,
    "shadows: some band of 6 fields, the price among them": searching_fields,
}
TRUE_ALARMS = {
    "profit: yes/no, right by 0.1": partial(yes_no, edge=0.1),
    "shadows: a mean return of 1%": lambda rng: ever_paid(daily(rng, drift=0.01)),
}


def rate(name, runs):
    """Fair yes/no trades come near the limit, so they get more runs to tell them from it."""
    run, rng = (FALSE_ALARMS | TRUE_ALARMS)[name], Random(name)
    runs *= 4 if name in NEAR_THE_LIMIT else 1
    share = sum(run(rng) for _ in range(runs)) / runs
    print(f"{name:60}{100 * share:6.1f}% of {runs}", flush=True)
    return share


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=500, help="runs of each scenario")
    runs = parser.parse_args().runs
    rates = {name: rate(name, runs) for name in FALSE_ALARMS | TRUE_ALARMS}
    raise SystemExit(any(rates[name] > 0.05 for name in FALSE_ALARMS))
