"""Whether a desk's cost grows with its age, and how much of a replay holds the write lock.

    python -m tests.benchmarks.desks [--bars N]

Each desk runs the grid, which trades most, beside all five shadow books, on a simulated random
walk of one-minute bars. The exit status is 1 if a ratio passes its limit.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from math import exp
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from tests.benchmarks.speed.figures import times_under_the_lock
from trade_trace import Journal
from trade_trace.core.times import SECOND, format_time, parse_time

START = "2020-01-01"
GRID = {
    "account_id": "benchmark",
    "market_symbol": "WALK",
    "price_kind": "price",
    "clock": "bar",
    "start_at": START,
    "strategy": "grid",
}
STEPS = 300
REPLAY_LIMIT, STEP_LIMIT = 12, 1.5


def walk() -> Iterator[dict]:
    rng, price = Random(1), 100.0
    for minute in count():
        price *= exp(rng.gauss(0, 0.002))
        yield {
            "ts": format_time(parse_time(START) + minute * 60 * SECOND),
            "close": round(price, 4),
        }


class AgedDesk:
    """A desk, alone in its journal, that has replayed this many bars."""

    def __init__(self, folder: Path, bar_count: int) -> None:
        self.bars = walk()
        path = folder / f"{bar_count}.csv"
        rows = (f"{bar['ts']},{bar['close']}\n" for bar in islice(self.bars, bar_count))
        path.write_text("ts,close\n" + "".join(rows))
        self.journal = Journal(folder / str(bar_count))
        self.journal.desk.create(**GRID)
        began = process_time()
        with times_under_the_lock() as locked:
            self.entries = self.journal.desk.replay(path=str(path))["entry_count"]
        self.replay_seconds, self.locked_seconds = process_time() - began, sum(locked)

    def time_a_step(self) -> float:
        bar, began = next(self.bars), perf_counter()
        self.journal.desk.step(bars=[bar])
        return perf_counter() - began


def main(bar_count: int) -> bool:
    with TemporaryDirectory() as folder:
        young, tenth, old = (AgedDesk(Path(folder), bar_count // n) for n in (100, 10, 1))
        turns = [(young.time_a_step(), old.time_a_step()) for _ in range(STEPS)]
        for desk in (young, tenth, old):
            desk.journal.close()
    young_step, old_step = map(median, zip(*turns, strict=True))
    replay_ratio, step_ratio = old.replay_seconds / tenth.replay_seconds, old_step / young_step
    print(
        f"desk.replay, CPU: {bar_count // 10:,} bars {tenth.replay_seconds:.2f} s, {bar_count:,} "
        f"bars {old.replay_seconds:.2f} s ({old.entries:,} entries). "
        f"Ratio {replay_ratio:.1f}, limit {REPLAY_LIMIT}. "
        f"Under the write lock: {old.locked_seconds / old.replay_seconds:.0%}.\n"
        f"desk.step, median of {STEPS}: after {bar_count // 100:,} bars {young_step * 1e3:.2f} ms, "
        f"after {bar_count:,} bars {old_step * 1e3:.2f} ms. "
        f"Ratio {step_ratio:.2f}, limit {STEP_LIMIT}."
    )
    return replay_ratio <= REPLAY_LIMIT and step_ratio <= STEP_LIMIT


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--bars", type=int, default=50_000, help="the oldest desk's age")
    raise SystemExit(0 if main(parser.parse_args().bars) else 1)
