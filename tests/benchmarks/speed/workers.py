"""A process of its own for one piece of work, so that its peak of memory can be told."""

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tests.benchmarks.speed.figures import Figure

MEMORY_BYTES = 300e6


class Worker(ProcessPoolExecutor):
    def __init__(self):
        # A process that was started in any other way would inherit its parent's peak.
        super().__init__(1, get_context("forkserver"))

    def __call__(self, function, *arguments):
        return self.submit(function, *arguments).result()


def call(journal, tool, arguments):
    envelope = journal.call(tool, arguments)
    assert envelope["ok"], (tool, envelope["error"])
    assert "idempotent_replay" not in envelope["meta"], tool
    return envelope["data"]


def memory_figures(work, site, worker):
    yield Figure(
        f"memory of {work}", site.size, worker(_peak_bytes), MEMORY_BYTES, limit=1, unit="MB"
    )


def _peak_bytes():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
