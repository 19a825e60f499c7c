"""Work on a whole journal or a whole table, beside its floor, and the disk that a journal takes."""

from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.speed import floor_import, floors, journals
from tests.benchmarks.speed.figures import Figure, cpu, in_turns, times_under_the_lock
from tests.benchmarks.speed.forecast_table import write_table
from tests.benchmarks.speed.workers import Worker, call, memory_figures
from tests.support.clock import Clock
from tests.support.storage import connect
from trade_trace import Journal
from trade_trace.store.database import FILE_NAME

# A filter that leaves nothing out, and that has no running totals.
EVERY_RECORD = {"filter": {"until": "2100-01-01"}}
DISK_BYTES = 3000
# Past this, more forecasts change the disk for each by a digit or two of their ids.
DISK_SAMPLE = 100_000

_TEXT_BYTES = """
SELECT sum(length(value)) FROM events, json_each(payload)
WHERE key IN ('title', 'rationale', 'reasoning', 'body')
"""


def rows(sites):
    for site in sites:
        for name in ("calibration", "edge", "pnl"):
            tool, floor = f"report.{name}", getattr(floors, name)
            yield f"{tool} by a scan", partial(_beside, site, tool, EVERY_RECORD, floor, 6)
        walk = partial(_beside, site, "journal.verify", {"chain_only": True})
        yield "chain walk", partial(walk, floors.hash_events, 3)
        export = partial(_beside, site, "export.drain", {"dest": site.scratch / "events.jsonl"})
        yield "export", partial(export, floors.hash_events, 3)
        yield "disk for a forecast", partial(_disk_alone, site)
        yield "disk for a forecast, an entry and a note", partial(_disk, site.home, site.size)
    yield "import", partial(_import, sites)


def _beside(site, tool, arguments, floor, limit, work, seconds):
    with Journal(site.home, clock=Clock()) as journal, connect(site.home) as db:

        def ours():
            taken = cpu(call, journal, tool, arguments)
            if "dest" in arguments:
                arguments["dest"].unlink()
            return taken

        yield Figure(work, site.size, *in_turns([ours, partial(cpu, floor, db)], seconds), limit)


def _disk_alone(site, work, seconds):
    if site.size <= DISK_SAMPLE:
        with TemporaryDirectory(dir=site.scratch) as home:
            journals.build(home, site.size, notes_and_entries=False)
            yield from _disk(home, site.size, work, seconds)


def _disk(home, size, work, seconds):
    with connect(home) as db:
        (text_bytes,) = db.execute(_TEXT_BYTES).fetchone()
    beyond_text = Path(home, FILE_NAME).stat().st_size - text_bytes
    yield Figure(work, size, beyond_text / size, DISK_BYTES, limit=1, unit="KB")


def _import(sites, work, seconds):
    taken = []
    for site in sites:
        table = site.scratch / "forecasts.jsonl"
        write_table(table, site.size)
        with Worker() as worker:
            shares = []
            sides = [partial(_import_in, worker, table, shares), partial(_import_floor, table)]
            ours, floor = in_turns(sides, 5 * seconds)
            yield Figure(work, site.size, ours, floor, limit=6)
            yield Figure(f"{work} under the lock", site.size, median(shares) * ours, ours, 0.33)
            yield from memory_figures(work, site, worker)
        taken.append(ours)
    yield Figure(f"growth of {work}", sites[1].size, taken[1], taken[0], limit=12)


def _import_in(worker, table, shares):
    taken, locked = worker(_import_table, table)
    shares.append(locked / taken)
    return taken


def _import_table(table):
    with TemporaryDirectory(dir=table.parent) as home, times_under_the_lock() as locked:
        journal = Journal(home)
        taken = cpu(call, journal, "import.commit", {"path": table}) + cpu(journal.close)
    return taken, sum(locked)


def _import_floor(table):
    with TemporaryDirectory(dir=table.parent) as folder:
        return cpu(floor_import.main, table, Path(folder, "floor.db"))
