"""A track record's time and memory at two sizes, beside a whole export and a whole check.

    python -m tests.benchmarks.track_record [--rows 5000 20000]

Each call is a new `tt` process on a simulated journal. It needs a system that has `os.wait4`.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.speed.forecast_table import write_table

COMMANDS = (
    "export drain --dest events.jsonl",
    "export track_record --dest record.jsonl",
    "journal verify",
    "journal verify --path record.jsonl",
    "journal status",
    "journal status",  # from the place that the first one kept
)


def measured(command, folder):
    """CPU seconds and peak megabytes."""
    words = [sys.executable, "-m", "trade_trace", *command.split(), "--home", "home"]
    with subprocess.Popen(words, cwd=folder, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, nargs="+", default=[5000, 20_000])
    for rows in parser.parse_args().rows:
        with tempfile.TemporaryDirectory() as folder:
            write_table(Path(folder, "forecasts.jsonl"), rows)
            measured("import commit --path forecasts.jsonl", folder)
            for command in COMMANDS:
                seconds, megabytes = measured(command, folder)
                print(f"{rows:>9,} {command:<40} {seconds:7.2f} s {megabytes:5.0f} MB", flush=True)


if __name__ == "__main__":
    main()
