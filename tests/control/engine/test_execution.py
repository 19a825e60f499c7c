from tests.control.vectors import cases, close_to
from trade_trace.control.engine.execution import HealthSample, HealthWindow
from trade_trace.control.engine.settings import Config


@cases("execution")
def test_vectors(case):
    quality = HealthWindow(
        Config(), [(0, HealthSample(**sample)) for sample in case["samples"]]
    ).quality()
    assert quality.score == close_to(case["expect"]["score"])
    assert quality.components == close_to(case["expect"]["components"])
    assert quality.degrades(Config()) == case["expect"]["degrades"]


def test_a_sample_that_leaves_takes_its_components_with_it():
    heartbeat = (1, HealthSample(latency_ms=500))
    window = HealthWindow(
        Config(), [(0, HealthSample(3, 1, latency_ms=0.1)), (0, HealthSample(1, 0)), heartbeat]
    )
    window.drop_oldest()
    assert window.quality() == HealthWindow(Config(), [heartbeat]).quality()
    assert window.quality().score == 0.75
