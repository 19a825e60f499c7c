"""What the tests of races and crashes run in processes of their own.

Each worker sends a message after every call that was acknowledged, as a caller would note it.
"""

import multiprocessing
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from trade_trace import Journal
from trade_trace.pipeline import Pipeline
from trade_trace.store.work import no_progress

PRELOADED = [
    "admin.journal_verify",
    "files.import_commit",
    "files.journal_restore",
    "journal.forecasting.forecasts",
]


def processes():
    """Forked from a server that has the product loaded, so that each starts at once."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, *(f"trade_trace.{name}" for name in PRELOADED)])
    return context


@contextmanager
def running(work, *arguments):
    """The end of a pipe from the worker, which is killed without warning afterwards."""
    context = processes()
    messages, sender = context.Pipe(duplex=False)
    process = context.Process(target=work, args=(sender.send, *arguments))
    process.start()
    sender.close()
    try:
        yield messages
    finally:
        process.kill()
        process.join()


def received(messages):
    try:
        while True:
            yield messages.recv()
    except EOFError:
        messages.close()


def forecast(journal, name, **more):
    """Two events in one call: the market and the forecast."""
    arguments = {"market_id": name, "title": name, "probability": 0.6, **more}
    return journal.call("forecast.add", arguments)


def race(send, home, name, writes, together):
    journal = Journal(home)
    together.wait()
    shared = forecast(journal, "shared", idempotency_key="one key")
    send((shared, [forecast(journal, f"{name}-{n}") for n in range(writes)]))


def write_for_ever(send, home, name):
    journal = Journal(home)
    for n in count():
        send(forecast(journal, f"{name}-{n}")["data"]["id"])


def import_all(send, home, paths):
    journal = Journal(home)
    send(None)
    for path in paths:
        send(journal.call("import.commit", {"path": path})["data"]["imported"])


def write_and_restore_for_ever(send, home, backup):
    journal = Journal(home)
    for n in count():
        journal.market.bind(external_id=f"doomed-{n}")
        send(f"doomed-{n}")
        journal.journal.restore(src=backup, _confirm=True)
        send("restored")


def call_on_a_full_disk(send, home, most_bytes, calls):
    import resource

    journal = Journal(home)
    journal.journal.status()
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
    send([journal.call(*call) for call in calls])


def call_without_privilege(send, home, rehearsal_home, calls):
    """Root may write anywhere. The rehearsal loads code that another user may not read."""
    import os

    with Journal(rehearsal_home) as rehearsal:
        forecast(rehearsal, "m")
        for tool, arguments in calls:
            rehearsal.call(tool, arguments | ({"_dry_run": True} if "dest" in arguments else {}))
    if os.geteuid() == 0:
        os.setuid(65534)
    send([Journal(home).call(*call) for call in calls])


def status(send, home, together=None):
    journal = Journal(home)
    send(together.wait() if together else None)
    send(journal.call("journal.status"))


def drain(send, home, dest):
    journal = Journal(home)
    send([journal.export.drain(dest=dest)["head_hash"] for _ in range(5)])


def hold_the_lock(send, home):
    def hold(label, total):
        if label.startswith("Importing"):
            send(None)
            time.sleep(600)
        return no_progress(label, total)

    table = Path(home).with_name("held.csv")
    table.write_text("market_id,probability,forecast_at\nm,0.9,2026-06-02\n")
    Pipeline(home, progress=hold).call("import.commit", {"path": str(table)}, "agent:held")
