"""What `memory.recall` costs beside the bare FTS5 query and one commit, on simulated notes.

    python -m tests.benchmarks.recall [--notes 100000] [--home DIR]

Words follow Zipf's law. Half of the notes are lessons about a resolved forecast, and one in twenty
supersedes another. The two sides take turns on each question, and the medians are compared.
"""

import argparse
import sqlite3
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median

from tests.benchmarks.speed.journals import WORDS, text
from trade_trace import Journal
from trade_trace.core.access import Access
from trade_trace.core.envelopes import new_meta
from trade_trace.journal.forecasting.forecast_add import add_forecast
from trade_trace.journal.resolution_add import add_resolution
from trade_trace.memory.retain import retain
from trade_trace.store.context import Session
from trade_trace.store.database import FILE_NAME, Database
from trade_trace.store.work import no_progress

ROUNDS = 200
TARGET = 3

QUESTIONS = {
    "a market's title (8 words)": lambda rng: text(rng, 8),
    "3 words": lambda rng: text(rng, 3),
    "1 common word": lambda rng: rng.choice(WORDS[:20]),
    "1 rare word": lambda rng: rng.choice(WORDS[-5000:]),
}


def fill(home, count):
    """Through the tools' handlers, but in one transaction."""
    rng, meta = Random(1), new_meta() | {"actor_id": "agent:benchmark"}
    with closing(Database(str(home))) as database:
        session = Session(
            database, lambda: datetime.now(UTC), Access.everything(), no_progress, meta
        )
        with session.write() as ctx:
            forecasts, last = [], None
            for number in range(count // 10):
                market = {"market_id": f"m{number}"}
                asked = {"title": text(rng, 8), "probability": 0.7, "market_price": 0.5}
                forecasts.append(add_forecast(market | asked, ctx)["id"])
                add_resolution(market | {"outcome": "yes", "status": "final"}, ctx)
            for number in range(count):
                note = {"node_type": "reflection", "body": text(rng, 20)}
                note["importance"] = rng.randint(1, 10)
                if number % 2:
                    note["target"] = rng.choice(forecasts)
                elif number % 20 == 10:
                    note["supersedes"] = last
                last = retain(note, ctx)["id"]


def bare(index, log):
    def run(question):
        match = " OR ".join(f'"{word}"' for word in question.split())
        query = "SELECT rowid, body FROM note_words(?) ORDER BY rank LIMIT 10"
        index.execute(query, (match,)).fetchall()
        with log:
            log.execute("INSERT INTO receipts VALUES (?)", (question,))

    return run


def milliseconds(run, question):
    start = time.perf_counter()
    run(question)
    return 1000 * (time.perf_counter() - start)


def measure(home, scratch):
    with (
        Journal(home) as journal,
        closing(sqlite3.connect(home / FILE_NAME)) as index,
        closing(sqlite3.connect(scratch / "floor.sqlite")) as log,
    ):
        log.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE receipts (query)"
        )
        sides = [bare(index, log), lambda question: journal.memory.recall(query=question)]
        print(f"{'Question':28}{'Floor ms':>10}{'Recall ms':>11}{'Ratio':>7}")
        for name, draw in QUESTIONS.items():
            rng, times = Random(2), ([], [])
            for turn in range(ROUNDS):
                question = draw(rng)
                for side in (turn % 2, 1 - turn % 2):
                    times[side].append(milliseconds(sides[side], question))
            floor, recall = map(median, times)
            miss = "" if recall <= TARGET * floor else f"  over {TARGET}"
            print(f"{name:28}{floor:10.2f}{recall:11.2f}{recall / floor:7.2f}{miss}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--notes", type=int, default=100_000)
    parser.add_argument("--home", type=Path, help="keep the journal here, and reuse it")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = options.home or Path(scratch, "home")
        if not (home / FILE_NAME).exists():
            fill(home, options.notes)
        measure(home, Path(scratch))


if __name__ == "__main__":
    main()
