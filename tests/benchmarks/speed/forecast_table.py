"""A table of simulated forecasts to import."""

import json
from datetime import UTC, datetime, timedelta
from random import Random

WORDS = (
    "polls moved after the debate while turnout models and early votes still favour a close race"
)


def write_table(path, count):
    """Each row is a new market with a forecast and an outcome, so it makes three events."""
    rng, words = Random(1), WORDS.split()
    with path.open("w", encoding="utf-8") as file:
        for index in range(count):
            at = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(minutes=index)
            row = {
                "market_id": f"polymarket:{rng.getrandbits(48):x}",
                "title": f"Will simulated event {index} happen by its deadline?",
                "probability": round(rng.random(), 3),
                "market_price": round(rng.random(), 3),
                "forecast_at": at.isoformat(),
                "close_at": (at + timedelta(days=7)).isoformat(),
                "outcome": rng.choice(["yes", "no"]),
                "resolved_at": (at + timedelta(days=8)).isoformat(),
                "rationale": " ".join(rng.choices(words, k=25)),
                "tags": [rng.choice(words)],
            }
            print(json.dumps(row), file=file)
