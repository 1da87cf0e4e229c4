"""The examples in the README and the docs run as they stand."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest
from click.testing import CliRunner

from paizhuo.cli import main
from tests.live import serving
from tests.support import ROOT

PAGES = {
    str(path.relative_to(ROOT)): path.read_text(encoding="utf-8")
    for path in sorted(
        [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("u*/README.md")]
    )
}
SESSIONS = [
    session
    for text in PAGES.values()
    for session in re.findall(r"```console\n\$ paizhuo (.*?)\n(.*?)```", text, re.DOTALL)
]


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if ">>>" in text])
def test_python_examples(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize(("command", "shown"), SESSIONS, ids=[c.split()[0] for c, _ in SESSIONS])
def test_shell_examples(command, shown):
    printed = CliRunner().invoke(main, shlex.split(command)).stdout
    assert [line.rstrip() for line in printed.splitlines()] == shown.splitlines()


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize(
    "feature",
    [r"^#+", r"^[-|] ", r"(?:\]\(|src=.)(?!README)([^)\"]+)", r"\d[\d,]*(?:\.\d+|\d)"],
    ids=["headings", "items", "links", "figures"],
)
def test_the_chinese_readme_keeps_level(feature):
    english, chinese = (
        sorted(re.findall(feature, PAGES[page], re.MULTILINE))
        for page in ("README.md", "README.zh.md")
    )
    assert english == chinese


def test_the_example_client_plays_a_game(tmp_path):
    with serving(tmp_path, "--bot-fill", "0.1") as server:
        command = [sys.executable, ROOT / "examples" / "fuzhou_client.py", server.url]
        lines = subprocess.check_output(command, text=True).splitlines()
    assert len(lines) == 4
    assert sum(int(line.split()[1]) for line in lines) == 0
