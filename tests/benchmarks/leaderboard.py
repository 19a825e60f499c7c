"""The leaderboard of a simulated study, timed against a report that reads the same forecasts.

python -m tests.benchmarks.leaderboard [--tournament]
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import orjson

from tests.support.studies import import_rows, study
from trade_trace import Journal

MOST_TIMES_SLOWER = 3
MOST_BYTES = 16_000
ROUNDS = 5


def timed(journal, tool, arguments):
    start = process_time()
    reply = journal.call(tool, arguments)
    assert reply["ok"], reply
    return process_time() - start, len(orjson.dumps(reply))


def measure(home, forecasters, questions, *, tournament):
    with Journal(home) as journal:
        if not home.exists():
            arms = {(f"model-{n}", None): 0.3 + n / 40 for n in range(forecasters)}
            rows = study(arms, questions)
            for row in rows if tournament else ():
                row |= {"crowd": row.pop("market_price"), "event_id": f"post {row['market_id']}"}
            import_rows(journal, rows)
        calls = [("report.calibration", {"which": "all"}), ("report.leaderboard", {})]
        rounds = [[timed(journal, *call) for call in calls] for _ in range(ROUNDS)]
    (floor, _), (seconds, size) = map(min, zip(*rounds, strict=True))
    print(f"calibration {floor:.2f} s, leaderboard {seconds:.2f} s of CPU: {seconds / floor:.2f}x")
    print(f"The default reply takes {size:,} bytes.")
    return seconds <= MOST_TIMES_SLOWER * floor and size < MOST_BYTES


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--forecasters", type=int, default=20)
    parser.add_argument("--questions", type=int, default=5000)
    parser.add_argument("--tournament", action="store_true", help="crowds and events, no prices")
    parser.add_argument("--home", type=Path, help="where to keep the journal between runs")
    asked = parser.parse_args()
    with TemporaryDirectory() as folder:
        home = asked.home or Path(folder, "home")
        met = measure(home, asked.forecasters, asked.questions, tournament=asked.tournament)
    raise SystemExit(0 if met else 1)
