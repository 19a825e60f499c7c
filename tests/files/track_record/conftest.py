from datetime import UTC, datetime

import pytest

from tests.support.authority import OPENSSL, Authority
from tests.venues.stand_in import StandIn


@pytest.fixture(scope="session")
def authority(tmp_path_factory):
    if not OPENSSL:
        pytest.skip("openssl is absent")
    return Authority(tmp_path_factory.mktemp("authority"))


@pytest.fixture
def server(authority):
    with StandIn() as stand_in:
        stand_in.serve("/tsr", lambda request: authority.reply(request.body))
        yield stand_in


@pytest.fixture
def stamping(journal, clock, server):
    """A journal that can be stamped. Its clock starts at the machine's, as the authority's is."""
    clock.now = datetime.now(UTC)
    for key, value in {"enabled": True, "url": f"{server.url}/tsr"}.items():
        journal.journal.config_set(key=f"network.timestamp.{key}", value=value, _confirm=True)
    return journal
