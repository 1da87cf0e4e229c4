"""The configuration that builds wheels elsewhere. `make wheel` builds one here."""

import re
import subprocess
import sys
import tomllib

import pytest

from tests.support import ROOT, outside_module, outside_program
from wheels.minimums import at_minimum, requirements
from wheels.tools import TEST_TOOLS

CONFIG = tomllib.loads((ROOT / "wheels" / "cibuildwheel.toml").read_text())["tool"]["cibuildwheel"]
WORKFLOW = ROOT / ".github" / "workflows" / "wheels.yml"
PLATFORMS = ["macosx_arm64", "macosx_x86_64", "manylinux_aarch64", "manylinux_x86_64", "win_amd64"]
IDENTIFIERS = [f"cp3{minor}-{platform}" for minor in range(11, 16) for platform in PLATFORMS]


def test_cibuildwheel_builds_exactly_these():
    """It would accept a misspelt selector, and build nothing for it."""
    outside_module("cibuildwheel", "`make tools` installs it")
    command = [sys.executable, "-m", "cibuildwheel", "--print-build-identifiers", "--archs", "all"]
    command += ["--config-file", "wheels/cibuildwheel.toml", "--platform"]
    found = [
        identifier
        for platform in ("linux", "macos", "windows")
        for identifier in subprocess.check_output([*command, platform], cwd=ROOT, text=True).split()
    ]
    assert sorted(found) == IDENTIFIERS


def test_the_workflow_builds_each_platform_and_its_fallback():
    workflow = WORKFLOW.read_text()
    assert sorted(re.findall(r"{ platform: (\S+),", workflow)) == PLATFORMS
    assert re.search(r'--only cp311-.*\s+env:\s+PAIZHUO_ABI3: "1"', workflow)
    assert "PAIZHUO_ABI3" in CONFIG["environment-pass"]
    assert "PAIZHUO_ABI3" not in CONFIG["environment"]


def test_actionlint_passes_the_workflow():
    actionlint = outside_program("actionlint", "`make tools` installs it")
    result = subprocess.run([actionlint, WORKFLOW], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_wheels_are_tested_with_the_plugins_that_the_configuration_needs(pytestconfig):
    assert set(pytestconfig.getini("required_plugins")) <= set(TEST_TOOLS)
    assert CONFIG["test-requires"] == list(TEST_TOOLS)


@pytest.mark.parametrize(
    ("requirement", "pinned"),
    [
        ("flask-cors>=6", "flask-cors==6"),
        ("psycopg[binary]>=3.2.1,<3.4", "psycopg[binary]==3.2.1"),
        ("a <3, >= 2.1 ; python_version >= '3.12'", "a==2.1; python_version >= '3.12'"),
    ],
)
def test_a_requirement_is_pinned_to_its_minimum(requirement, pinned):
    assert at_minimum(requirement) == pinned


def test_every_dependency_declares_a_minimum():
    assert any(line.startswith("redis==") for line in requirements())
    with pytest.raises(SystemExit, match="declares no minimum"):
        at_minimum("a<3; python_version >= '3.12'")


def test_pip_prefers_versions_that_have_a_wheel():
    assert CONFIG["environment"]["PIP_PREFER_BINARY"] == "1"
    installs = re.findall(r"-m pip .*", (ROOT / "Makefile").read_text())
    assert installs
    assert all("--prefer-binary" in install for install in installs)
