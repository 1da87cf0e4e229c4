import pytest

from tests.server.conftest import location, make_site  # noqa: F401
from tests.studio.tools import SHOP, TOKEN, Gates


@pytest.fixture
def gates(tmp_path, monkeypatch):
    monkeypatch.setenv("SHOP_FOLDER", str(tmp_path))
    return Gates(tmp_path)


@pytest.fixture
def shop(make_site, gates):  # noqa: F811
    return make_site(app=SHOP, admin_token=TOKEN, call_seconds=60)


@pytest.fixture
def site(make_site):  # noqa: F811
    return make_site(admin_token=TOKEN)
