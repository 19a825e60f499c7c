"""How often the secret scan is wrong, and what it costs.

python -m tests.benchmarks.secret_scan [FOLDER_OF_REAL_DATA]
"""

import csv
import json
import sys
import time
from pathlib import Path

from tests.core.secrets.made_up import cases, value_of
from trade_trace.core.errors import TradeTraceError
from trade_trace.core.limits import MAX_TEXT_BYTES
from trade_trace.core.secrets import kind_of_secret, refuse_secrets

HOSTILE = [
    *("a", "1", " ", "\\", "%20", "[1,", "sk-", "eyJa1B2c3D4e5F6g/", "://a:", "@://", "key "),
    *("password:", "secret_", "authorization: ", "curl  -u ", " zoo", "win draw home away "),
    *("cache_key=a1B2c3D4e5F6g7H8,\n", "a|key,b\n|a1B2c3D4e5F6g7H8\n", "alchemy.com/A/"),
]


def is_refused(value):
    try:
        refuse_secrets(value)
    except TradeTraceError:
        return True
    return False


def rates():
    leaks, innocents = cases("fresh.txt")
    missed = [case for case in leaks if not is_refused(value_of(case))]
    refused = [case for case in innocents if is_refused(value_of(case))]
    print(f"Missed {len(missed)} of {len(leaks)} leaks", *missed, sep="\n  ")
    print(f"Refused {len(refused)} of {len(innocents)} innocent cases", *refused, sep="\n  ")


def real_records(folder):
    for path in sorted(folder.rglob("*")):
        if path.suffix in (".csv", ".jsonl", ".json") and "made-up" not in str(path):
            text = path.read_text("utf-8-sig")
            if path.suffix == ".csv":
                yield from csv.DictReader(text.splitlines(keepends=True))
            else:
                yield from map(json.loads, text.splitlines() if path.suffix == ".jsonl" else [text])


def seconds(text):
    started = time.process_time()
    kind_of_secret(text)
    return time.process_time() - started


def growth():
    """A linear scan takes four times as long on four times the text."""
    for unit in HOSTILE:
        short = unit * (MAX_TEXT_BYTES // len(unit))
        one, four = (min(seconds(short * times) for _ in range(3)) for times in (1, 4))
        print(f"{unit!r:36} {one * 1000:6.1f} ms for 64 KiB, x{four / one:.1f} for four times that")


if __name__ == "__main__":
    rates()
    for folder in sys.argv[1:]:
        verdicts = list(map(is_refused, real_records(Path(folder))))
        print(f"Refused {sum(verdicts)} of {len(verdicts):,} real records")
    growth()
