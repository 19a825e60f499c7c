"""Every tool beside itself on a journal a tenth of the size, and the memory of the heavy ones."""

from contextlib import chdir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.speed.cases import every_case, takes
from tests.benchmarks.speed.figures import Figure, cpu, elapsed, in_turns
from tests.benchmarks.speed.journals import Site
from tests.benchmarks.speed.workers import Worker, call, memory_figures
from tests.support.busy import ID, NAMES, ONCE, PROSE
from tests.support.clock import Clock
from trade_trace import Journal
from trade_trace_contracts.index import TOOLS

# A playbook keeps its name and changes its text, or each round would add one more to obey.
RENAMED = {*NAMES, *ONCE, *PROSE, "text", "order_id"} - {"name"}


def rows(sites):
    for case in every_case():
        yield f"growth of {case.name}", partial(_scan if case.scans else _single, sites, case)


def _single(sites, case, work, seconds):
    small, large = sites
    with Journal(small.home, clock=Clock()) as one, Journal(large.home, clock=Clock()) as other:
        sides = [partial(play, other, large, case), partial(play, one, small, case)]
        yield Figure(work, large.size, *in_turns(sides, seconds / 4), case.limit)


def _scan(sites, case, work, seconds):
    small, large = sites
    with Worker() as one, Worker() as other:
        for worker in (one, other):
            with TemporaryDirectory() as empty:  # imports are no part of the growth
                worker(_play_anew, Site(0, Path(empty)), case, 0)
        sides = [
            partial(worker, _play_anew, site, case, seconds / 8)
            for worker, site in ((other, large), (one, small))
        ]
        yield Figure(work, large.size, *in_turns(sides, seconds), case.limit)
        yield from memory_figures(case.name, large, other)


def _play_anew(site, case, seconds):
    """One short call says little, so a read is repeated. Both journals gain the same records."""

    def repeated(*work):
        if case.limit < 2:  # a first read may have to make its totals
            cpu(*work)
        return in_turns([partial(cpu, *work)], seconds)[0]

    with Journal(site.home, clock=Clock()) as journal:
        return play(journal, site, case, repeated if TOOLS[case.tool].effect == "read" else cpu)


def play(journal, site, case, timer=elapsed):
    """Acts out a case after all that the journal holds, under names that it has not seen."""
    if case.as_it_stands:
        return timer(call, journal, case.tool, case.arguments)
    before = journal.journal.status()["event_count"]
    names = set(_names([*case.given, case.arguments]))
    with TemporaryDirectory(dir=site.scratch) as folder, chdir(folder):
        for name, content in case.files:
            Path(name).write_text(content.replace("$SERIAL", str(before)), encoding="utf-8")
        # A policy is new only if its terms are, and an account has one snapshot at a time.
        added = {"check_valid_seconds": 60 + before % 1000, "replace": True}

        def moved(tool, arguments):
            taken = {name: added[name] for name in added.keys() & takes(tool)}
            return _moved(arguments, names, before) | taken

        journal.actor_id = f"agent:{Path(folder).name}"  # so that no call is taken for a retry
        for tool, arguments in case.given:
            made = call(journal, tool, moved(tool, arguments))
            if tool == "desk.create":
                added["concern_id"] = made["id"]
        if case.tool in ("approval.decide", "risk.waive"):
            journal.actor_id = "human:benchmark"
        return timer(call, journal, case.tool, moved(case.tool, case.arguments))


def _names(value):
    if isinstance(value, dict):
        yield from (v for k, v in value.items() if k in RENAMED and isinstance(v, str))
        yield from _names(list(value.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _names(item)


def _moved(value, names, before):
    if isinstance(value, dict):
        return {key: _moved(item, names, before) for key, item in value.items()}
    if isinstance(value, list):
        return [_moved(item, names, before) for item in value]
    if not isinstance(value, str):
        return value
    if match := ID.fullmatch(value):
        return f"{match[1]}_{before + int(value.rpartition('_')[2])}"
    return f"{value}-{before}" if value in names else value
