import pytest

from tests.server.harness import Site


@pytest.fixture
def make_site(tmp_path):
    """Start the application in this process. A second call is a restart on the same file."""
    sites = []

    def make(**settings):
        clock = sites[-1].clock if sites else None
        sites.append(Site(tmp_path / "games.db", clock, **settings))
        return sites[-1]

    yield make
    for site in sites:
        site.database.close()


@pytest.fixture
def site(make_site):
    return make_site()
