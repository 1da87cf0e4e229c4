"""The C# checks: the package on Mono, against a live server."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.live import serving

ADMIN_TOKEN = "the-operators-long-secret"
CHECKS = [
    f"{path.stem.partition('.')[0]}.{name}"
    for path in sorted(Path(__file__).with_name("checks").glob("*.cs"))
    for name in re.findall(r"public static (?:async )?Task (\w+)\(\)", path.read_text("utf-8"))
    if name not in ("RoundTrip", "Constants")  # test_models.py runs these
    and path.stem not in ("Providers", "Tutorial")  # each needs a server of its own
]


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    shutil.copy(Path(__file__).with_name("studio.py"), folder)
    with serving(folder, "--app", "studio:app", "--admin-token", ADMIN_TOKEN) as process:
        yield process


@pytest.mark.parametrize("name", [name for name in CHECKS if name.startswith("Studio.")])
def test_check_with_an_app(check, studio, name):
    check(name, studio.url, ADMIN_TOKEN)  # it asserts that the program succeeded


@pytest.mark.parametrize("name", [name for name in CHECKS if not name.startswith("Studio.")])
def test_check(check, request, name):
    server = request.getfixturevalue("cluster" if name.startswith("Cluster.") else "server")
    check(name, server.url)  # it asserts that the program succeeded


def test_providers(check, tmp_path):
    from tests.providers.standins import standing_in  # which skips without its extra

    with standing_in(tmp_path) as world, serving(tmp_path, "--sign-in", world.file) as server:
        world.faults["/club/keys"] = 500, b""
        names = ("apple", "google", "club", "unity", "wechat")
        proofs = {name: world.proof(name, nonce="" if name == "unity" else "n") for name in names}
        (tmp_path / "proofs.json").write_text(json.dumps(proofs))
        check("Providers.LinkSignInAndUnlink", server.url, tmp_path / "proofs.json")
    assert world.revoked == ["alice"]  # so Apple's code had arrived


def test_a_failing_check_is_noticed(check):
    with pytest.raises(AssertionError, match="must look like"):
        check("Http.TheV1Routes", "no such address")
