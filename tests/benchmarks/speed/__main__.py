"""Trade Trace's speed, disk and memory, each beside its floor or its limit.

It measures two simulated journals: one of --size forecasts, and one of a tenth of that. The exit
status is 1 if any row is a miss. docs/performance.md has the method.
"""

import argparse
import os
import re
import shutil
import sys
from itertools import chain, product
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.speed import beside_release, growth, journals, latency, throughput
from tests.benchmarks.speed.cases import FROM_TOTALS
from tests.benchmarks.speed.figures import HEADER
from tests.benchmarks.speed.journals import Site
from tests.benchmarks.speed.workers import call
from tests.support.clock import Clock
from trade_trace import Journal
from trade_trace.store.database import FILE_NAME


def main():
    options = _parser().parse_args()
    holds = True
    with TemporaryDirectory() as folder:
        kept = options.keep or Path(folder, "built")
        sites = [_site(size, kept, Path(folder)) for size in (options.size // 10, options.size)]
        print(HEADER)
        parts = [part.rows(sites) for part in (throughput, latency, growth)]
        for work, measure in chain(*parts, beside_release.rows(sites[1], options.release)):
            for figure in measure(work, options.seconds) if options.only.search(work) else ():
                print(figure, flush=True)
                holds &= figure.holds
    return 0 if holds else 1


def _site(size, kept, folder):
    """The benchmark writes, so it works on a copy."""
    built, site = kept / str(size), Site(size, folder / str(size))
    if not built.exists():
        print(f"Building a journal of {size:,} forecasts.", file=sys.stderr)
        journals.build(draft := folder / "draft", size)
        kept.mkdir(parents=True, exist_ok=True)
        shutil.move(draft, built)
    with Journal(built, clock=Clock()) as journal:  # it makes its running totals
        call(journal, "journal.status", {})
        for tool, chosen in product(FROM_TOTALS, ({}, {"actor_id": journals.ACTOR})):
            call(journal, tool, {"filter": chosen})
    shutil.copytree(built, site.home)
    with open(site.home / FILE_NAME, "rb") as file:
        os.fsync(file.fileno())  # or the first commit would wait for the whole copy
    return site


def _parser():
    parser = argparse.ArgumentParser("python -m tests.benchmarks.speed", description=__doc__)
    add = parser.add_argument
    add("--size", type=int, default=100_000, help="forecasts in the larger journal")
    add("--keep", type=Path, help="a folder that keeps the journals for the next run")
    add("--only", type=re.compile, default="", help="a regular expression for the rows to measure")
    add("--release", type=Path, help="a checkout of the last release, installed in its .venv")
    add("--seconds", type=float, default=4, help="roughly how long to repeat each measurement")
    return parser


if __name__ == "__main__":
    sys.exit(main())
