"""A quick soak. How long anything took depends on the machine, and is not asserted."""

from tests.benchmarks.soak.__main__ import LONG_WORK, report, soak


def test_no_write_is_lost_doubled_or_failed(tmp_path):
    scene = soak(tmp_path, seed=1, size=500, agent_count=2, pause=0.05)

    assert scene.faults == []
    assert scene.count("acknowledged write") >= 2 * 43  # each agent played its whole deck
    assert scene.count("kill") >= 2
    assert scene.count("cancellation") >= 8
    assert scene.count("clock jump") == 1
    printed = "\n".join(report(scene))
    assert all(f"| `{tool}` |" in printed for tool in LONG_WORK)
