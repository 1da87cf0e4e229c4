from contextlib import closing

import pytest

from paizhuo.server import logs
from paizhuo.server.players.providers.registry import Providers


@pytest.fixture
def world(tmp_path):
    from tests.providers.standins import standing_in

    with standing_in(tmp_path) as running:
        yield running


@pytest.fixture
def providers(world):
    with closing(Providers(world.file)) as made:
        yield made


@pytest.fixture
def troubles(caplog, monkeypatch):
    """Returns the causes that the operator has been told."""
    monkeypatch.setattr(logs, "_last_said", {})
    return lambda: [record.fields["cause"] for record in caplog.records if record.name == "paizhuo"]
