import pytest

from tests.server.harness import Site


@pytest.fixture
def location(tmp_path, request):
    """An empty database. `on_both_databases` makes it each kind in turn."""
    if getattr(request, "param", "sqlite") == "sqlite":
        return tmp_path / "games.db"
    return request.getfixturevalue("postgres").empty()


@pytest.fixture
def make_site(location):
    """Start the application in this process. A second call is a restart on the same database."""
    sites = []

    def make(**settings):
        clock = sites[-1].clock if sites else None
        if clock:
            sites.pop().close()
        sites.append(Site(location, clock, **settings))
        return sites[-1]

    yield make
    for site in sites:
        site.close()


@pytest.fixture
def site(make_site):
    return make_site()
