"""Follows docs/tutorial.md from top to bottom, with the page's own commands and outputs."""

import os
import re
import signal
import subprocess

import pytest

from paizhuo.server.settings import Settings
from tests.studio.developing import VARIABLES, terminal
from tests.support import ROOT
from tests.unity.conftest import check, compiler  # noqa: F401
from tests.unity.metas import PACKAGE

pytestmark = pytest.mark.xdist_group("unity")  # which compiles the sample

PAGE = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
DEFAULT_URL = f"http://{Settings().host}:{Settings().port}"
# A block that is added to the page fails here, until a test follows it.
START, FUNCTION, CLAIM, BONUS, CLASS, CALL, EDIT, NEW_BONUS, TEST = re.findall(
    r"```\w+\n(.*?)```", PAGE, re.S
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tutorial")
    *before, serve = START.splitlines()  # exec, so that Ctrl-C leaves the server's own status
    with terminal(folder, ["sh", "-ec", "\n".join([*before, f"exec {serve}"])]) as process:
        process.until_serving()
        (process.project,) = folder.iterdir()
        yield process


def run(server, command):
    """In a second terminal. The server has a free port in place of the default."""
    done = subprocess.run(
        ["sh", "-ec", command.replace(DEFAULT_URL, server.url)],
        cwd=server.project,
        env=VARIABLES,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def unindented(code):
    return re.sub(r"(?m)^ +", "", code)


def test_1_the_project_is_served(server):
    assert f"listens on <{DEFAULT_URL}>" in PAGE
    assert f"{server.url}/admin#token=" in server.banner
    assert (server.project / "paizhuo.db").exists()
    assert FUNCTION in (server.project / "studio.py").read_text("utf-8")


def test_2_the_bonus_is_claimed(server):
    assert run(server, CLAIM) == BONUS


def test_3_the_excerpts_are_the_samples():
    sample = (PACKAGE / "Samples~" / "DailyBonus" / "DailyBonusSample.cs").read_text("utf-8")
    for excerpt in (CLASS, CALL):
        assert unindented(excerpt) in unindented(sample)
    (name,) = re.findall(r"import the sample \*\*(.+?)\*\*", PAGE)
    assert f'"displayName": "{name}"' in (PACKAGE / "package.json").read_text("utf-8")


def test_3_the_sample_shows_the_bonus(server, check):  # noqa: F811
    (shown,) = re.findall(r'The Game view says "(.+?)"', PAGE)
    check("Tutorial.TheDailyBonusSample", server.url, shown)  # it asserts that Mono succeeded


def test_4_a_save_reloads(server):
    (old,), (new,) = (re.findall(rf"(?m)^[{sign}](.*)", EDIT) for sign in "-+")
    studio = server.project / "studio.py"
    studio.write_text(studio.read_text("utf-8").replace(old, new), "utf-8")
    assert "Reloading for studio.py" in server.until_reloaded()
    assert run(server, CLAIM) == NEW_BONUS


def test_5_the_projects_tests_pass(server):
    assert re.search(r"(?m)^\d+ passed in ", run(server, TEST))


def test_ctrl_c_then_stops_every_process(server):
    os.killpg(server.pid, signal.SIGINT)
    assert not re.search("Traceback|save a file", server.rest())
    assert server.wait() == 0
