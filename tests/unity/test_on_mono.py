"""The C# checks: the package on Mono, against a live server."""

import re
from pathlib import Path

import pytest

CHECKS = [
    f"{path.stem.partition('.')[0]}.{name}"
    for path in sorted(Path(__file__).with_name("checks").glob("*.cs"))
    for name in re.findall(r"public static (?:async )?Task (\w+)\(\)", path.read_text("utf-8"))
    if name not in ("RoundTrip", "Constants")  # test_models.py runs these
]


@pytest.mark.parametrize("name", CHECKS)
def test_check(check, request, name):
    server = request.getfixturevalue("cluster" if name.startswith("Cluster.") else "server")
    check(name, server.url)  # it asserts that the program succeeded


def test_a_failing_check_is_noticed(check):
    with pytest.raises(AssertionError, match="must look like"):
        check("Http.TheV1Routes", "no such address")
