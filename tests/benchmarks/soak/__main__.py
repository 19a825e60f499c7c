"""Agents over MCP beside long work, with kills, cancellations and a jump of the clock.

The seed fixes what each agent does and how long each fault is put off; the machine decides how
they interleave. The exit status is 1 on any fault, or a ping of over half a second.
"""

import argparse
import json
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event

from tests.benchmarks.soak.agent import Agent
from tests.benchmarks.soak.client import Host, Scene
from tests.benchmarks.soak.jobs import Operator
from tests.benchmarks.soak.server import TIMES
from tests.support.storage import connect
from trade_trace import Journal
from trade_trace.core.ids import seq_of

SLOWEST_PING_SECONDS = 0.5
LONG_WORK = (
    "import.commit",
    "desk.replay",
    "journal.rebuild",
    "journal.backup",
    "journal.repair_clock",
)

_WRITTEN = """SELECT json_extract(payload, '$.rationale'), id FROM events
WHERE type = 'forecast.recorded' AND actor GLOB 'agent:*'"""


def soak(folder, seed, size, agent_count, pause):
    scene, over = Scene(folder), Event()
    with Journal(scene.home) as journal:
        journal.market.bind(external_id="first")
    names = [f"soak-{number}" for number in range(agent_count)]
    agents = [Agent(scene, name, Random(f"{seed} {name}")) for name in names]
    one, other = (Operator(scene, name, Random(f"{seed} {name}"), size) for name in ("a", "b"))
    idle = Host(scene, "agent:idle", is_idle=True)  # its pings show what the machine itself adds
    with ThreadPoolExecutor(agent_count + 2) as threads:
        running = [threads.submit(agent.run, over.is_set, pause) for agent in agents]
        try:
            for together in (
                [one.import_forecasts, other.replay],
                [one.rebuild, other.back_up],
                [one.jump_and_repair_the_clock],
            ):
                for job in [threads.submit(job) for job in together]:
                    job.result()
        finally:
            over.set()
            for host in (one.host, other.host, idle):
                host.close()
        for agent in running:
            agent.result()
    _check_the_journal(scene, agents, size)
    return scene


def _check_the_journal(scene, agents, size):
    written = defaultdict(list)
    with connect(scene.home) as db:
        for name, record_id in db.execute(_WRITTEN):
            written[name].append(record_id)
    for agent in agents:
        for name, record_id in agent.acknowledged.items():
            scene.expect(record_id in written[name], f"Lost: {name}, acknowledged as {record_id}")
            scene.happened.append("acknowledged write")
        seqs = list(map(seq_of, agent.acknowledged.values()))
        scene.expect(seqs == sorted(seqs), "An agent's writes are out of order.")
    for name, ids in written.items():
        scene.expect(len(ids) < 2, f"Doubled: {name}, as {ids}")
        was_sent = any(name in agent.acknowledged or name in agent.abandoned for agent in agents)
        scene.expect(was_sent, f"Written, though its call failed: {name}")
    with Journal(scene.home) as journal:
        verified = journal.call("journal.verify")
        scene.expect(verified["ok"], f"The journal does not verify: {verified.get('error')}")
        counted = journal.journal.status()["counts"]["forecast"]
    expected = size + sum(map(len, written.values()))
    scene.expect(counted == expected, f"The tables have {counted} forecasts, not {expected}.")


def report(scene):
    times = defaultdict(list)
    for line in (scene.folder / TIMES).read_text().splitlines():
        tool, *seconds = json.loads(line)
        times[tool].append(seconds)
    yield "| Work | Time, less waiting | Under the lock |\n|---|---|---|"
    for tool in LONG_WORK:
        worked, locked, _ = max(times[tool])
        yield f"| `{tool}` | {worked:.1f} s | {locked:.1f} s, {locked / worked:.0%} |"
    kinds = ("acknowledged write", "kill", "cancellation", "clock jump")
    yield "\n" + ", ".join(f"{kind}s: {scene.count(kind):,}" for kind in kinds).capitalize() + "."
    waits = [waited for _, _, waited in times["forecast.add"]]
    yield f"An agent's longest wait for the lock: {max(waits):.1f} s."
    for name, pings in (("busy servers", scene.pings), ("an idle one", scene.idle_pings)):
        yield (
            f"Pings of {name}: {len(pings):,}, the median {median(pings) * 1e3:.1f} ms, "
            f"the slowest {max(pings) * 1e3:.0f} ms."
        )
    yield from scene.faults or ["No write was lost, doubled or failed, and the journal verifies."]


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks.soak", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=1)
    add("--size", type=int, default=100_000, help="forecasts to import, and bars to replay")
    add("--agents", type=int, default=3)
    add("--pause", type=float, default=0.25, help="an agent's mean seconds between calls")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        scene = soak(Path(folder), options.seed, options.size, options.agents, options.pause)
        print(*report(scene), sep="\n")
    return int(bool(scene.faults) or max(scene.pings) > SLOWEST_PING_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
