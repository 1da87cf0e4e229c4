import pytest
from hypothesis import HealthCheck, settings

from tests.support import cluster_programs

pytest.register_assert_rewrite(
    "tests.operations.tools", "tests.released.outside", "tests.released.transcript"
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def postgres():
    with cluster_programs("initdb").Postgres(durable=False) as program:
        yield program


@pytest.fixture(scope="session")
def redis():
    with cluster_programs("redis-server").Redis() as program:
        yield program


@pytest.fixture(scope="session")
def cluster():
    """Two nodes behind nginx, as `make cluster` starts them."""
    cluster_programs("initdb", "redis-server", "nginx")
    from tests.cluster.stack import stack

    with stack("--bot-seconds=0", "--bot-fill=0") as running:
        yield running
        for node in running.nodes:
            assert "Traceback" not in node.log.read_text()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep the tests that share a costly fixture in one process."""
    for item in items:
        if item.path.parent.name in ("browser", "cluster", "unity"):
            item.add_marker(pytest.mark.xdist_group(item.path.parent.name))
