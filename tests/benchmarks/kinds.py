"""False verdicts on choice and numeric questions, and the disk that each kind of forecast takes.

    python -m tests.benchmarks.kinds [--runs N]

The exit status is 1 if an agent as good as the reference gets `edge`, or passes the guard, in over
5% of runs, or if a numeric forecast takes over 4 KB more than a yes/no one. Where the two are far
apart, only the guard is held to that.
"""

import argparse
import tempfile
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import NormalDist

import numpy as np

from tests.benchmarks.simulation import NEVER, UNITS, verdict_run
from trade_trace import Journal
from trade_trace.core.times import DAY
from trade_trace.scoring import confirming
from trade_trace.scoring.choice import Choice
from trade_trace.scoring.edge import STAKES
from trade_trace.scoring.guard import run_guard
from trade_trace.scoring.numeric import Distribution, Numeric
from trade_trace.scoring.ranges import Range

SPAN = Range(-5, 5, open_low=True, open_high=True, bins=40)
EDGES = [SPAN.value_at(edge / SPAN.bins) for edge in range(SPAN.bins + 1)]
WRITTEN = 300


def choices(rng, truth=0.5):
    """The agent moves 0.1 between two of four options, and is `truth` of the way right."""
    forecasts = []
    for index in range(UNITS):
        weights = [rng.uniform(1, 2) for _ in range(4)]
        q = dict(zip("abcd", (weight / sum(weights) for weight in weights), strict=True))
        p = q | {"a": q["a"] + 0.1, "b": q["b"] - 0.1}
        (y,) = rng.choices(list(q), [q[name] + truth * (p[name] - q[name]) for name in q])
        forecasts.append(Choice(index, index, 0, p, q, DAY, y=y, known=DAY))
    return forecasts


@cache
def gains(own, reference, bucket):
    """The product's, which depend on the outcome only through its bucket."""
    p, q = (list(map(NormalDist(*bell).cdf, EDGES)) for bell in (own, reference))
    y = SPAN.value_at((bucket - 0.5) / SPAN.bins)
    made = Numeric(0, "", 0, Distribution(None, SPAN, p), q, DAY, y=y)
    return made.gain(), made.guarded_gain()


class Bells(Numeric):
    """`p` and `q` are each a mean and a deviation, so that their gains can be looked up."""

    def gain(self):
        return gains(self.p, self.q, self.y)[0]

    def guarded_gain(self):
        return gains(self.p, self.q, self.y)[1]


def number(index, own, reference, y):
    return Bells(index, index, 0, own, reference, DAY, y=SPAN.bucket(y), known=DAY)


def numbers(rng, truth=0.5):
    """The agent's bell is half a deviation off, and the outcome is its with chance `truth`."""
    own, reference = (0.5, 1), (0, 1)
    draws = (rng.gauss(0.5 * (rng.random() < truth)) for _ in range(UNITS))
    return [number(index, own, reference, y) for index, y in enumerate(draws)]


def equally_noisy(rng, noise):
    """Each misjudges the centre by an error of its own, and widens its bell to stay calibrated."""
    width = (1 + noise**2) ** 0.5
    return [
        number(index, *((round(rng.gauss(0, noise), 1), width) for _ in range(2)), rng.gauss())
        for index in range(UNITS)
    ]


FAR_APART = "Number, equal errors of 1 deviation"
EQUALS = {
    "Choice, the truth halfway": choices,
    "Number, the truth halfway": numbers,
    "Number, equal errors of 0.35 deviations": partial(equally_noisy, noise=0.35),
    FAR_APART: partial(equally_noisy, noise=1),
}
RIGHT = {"Choice, right": partial(choices, truth=1), "Number, right": partial(numbers, truth=1)}


def units_to_edge(name, agent, runs):
    """In each run, for the verdict and for its guard. One question is open at a time."""
    rng, passes = Random(name), []
    for _ in range(runs):
        made = agent(rng)
        edge, _ = verdict_run(lambda _, made=made: made, rng)
        for one in made:
            one.at, one.paid_at = 2 * one.seq, 2 * one.seq + 1
        passed_at = run_guard(confirming.bets(made, "edge"), STAKES).passed_at
        passes.append((edge, NEVER if passed_at is None else passed_at // 2 + 1))
    return np.array(passes)


def simulate(runs):
    for name, agent in EQUALS.items():
        edge, guard = np.mean(units_to_edge(name, agent, runs) < NEVER, axis=0)
        print(f"{name}: edge in {edge:.1%} of {runs} runs, guard in {guard:.1%}", flush=True)
        yield guard <= 0.05 and (edge <= 0.05 or name == FAR_APART)
    for name, agent in RIGHT.items():
        edge, guard = np.median(units_to_edge(name, agent, runs // 4), axis=0)
        print(f"{name}: median questions to edge {edge:.0f}, to its guard {guard:.0f}", flush=True)


def bytes_each(tool, arguments):
    with tempfile.TemporaryDirectory() as home:
        sizes = []
        for batch in range(2):
            with Journal(home=home) as journal:
                for index in range(WRITTEN):
                    name = f"question-{batch}-{index}"
                    reply = journal.call(tool, {"market_id": name, "title": name} | arguments())
                    assert reply["ok"], reply
            sizes.append(sum(path.stat().st_size for path in Path(home).glob("*.sqlite*")))
    return (sizes[1] - sizes[0]) / WRITTEN


def measure_disk():
    rng, span = Random("disk"), {"low": 0, "high": 1, "open_low": True, "open_high": True}

    def rising(count):
        return sorted(rng.random() for _ in range(count))

    def quantiles():
        return dict(zip(("0.1", "0.25", "0.5", "0.75", "0.9"), rising(5), strict=True))

    plain = bytes_each("forecast.add", lambda: {"probability": 0.7, "market_price": 0.6})
    print(f"A yes/no forecast with its market: {plain:,.0f} bytes")
    for name, stated in (
        ("Five quantiles", lambda: {"quantiles": quantiles(), "market_quantiles": quantiles()}),
        ("A CDF of 201 values", lambda: {"cdf": rising(201), "market_cdf": rising(201)}),
    ):
        more = bytes_each("forecast.add_numeric", lambda of=stated: of() | {"range": span}) - plain
        print(f"{name}, and as many for the reference: {more:,.0f} bytes more")
        yield more <= 4000


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=400, help="of each equal agent")
    runs = parser.parse_args().runs
    raise SystemExit(0 if all([*measure_disk(), *simulate(runs)]) else 1)
