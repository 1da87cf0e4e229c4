import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from paizhuo.cli import main
from tests.live import PAIZHUO
from tests.support import ROOT


def arena(*arguments):
    return CliRunner().invoke(main, ["arena", *arguments], catch_exceptions=False)


def summary(*arguments):
    result = json.loads(arena(*arguments, "--json").stdout)
    assert min(result.pop("ms_per_move")) > 0
    return result


@pytest.mark.parametrize("game", ["doudizhu", "thirteen"])
def test_a_bot_exactly_ties_with_itself(game):
    result = summary("rule", "rule", "--game", game, "-n", "25")
    assert result["deals"] == 25
    assert result["win_rate"]["low"] < result["win_rate"]["mean"] == 0.5
    assert result["points"] == {"mean": 0, "low": 0, "high": 0}


@pytest.mark.parametrize(
    "arguments",
    [("rule", "random"), ("strong", "random", "--game=thirteen", "--rules=classic")],
)
def test_the_better_bot_wins_whatever_the_jobs(arguments):
    result = summary(*arguments, "-n", "40")
    assert result["win_rate"]["low"] > 0.7
    assert 0 < result["points"]["low"] < result["points"]["mean"] < result["points"]["high"]
    assert summary(*arguments, "-n", "40", "--jobs", "2") == result
    assert summary(*arguments, "-n", "40", "--seed", "1") != result


def test_the_report():
    lines = arena("rule", "rule", "-n", "10").stdout.splitlines()
    assert lines[:2] == [
        "rule v rule: 10 deals, played twice",
        "win rate        0.500  (95%: 0.355 to 0.645)",
    ]


def test_a_users_own_bot_runs_in_other_processes():
    command = [*PAIZHUO, "arena", "hint_bot:HintBot", "random", "-n", "30", "-j", "2", "--json"]
    result = json.loads(subprocess.check_output(command, cwd=ROOT / "examples"))
    assert result["win_rate"]["mean"] > 0.7


class Dies:
    def choose(self, seen):
        os._exit(1)


class Cheat:
    def choose(self, seen):
        return "pass" if hasattr(seen, "hand") else range(13)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["clever"], "unknown bot 'clever'"),
        (["absent:Bot"], "No module named 'absent'"),
        (["json:Absent"], "cannot load the bot json:Absent"),
        (["./mine.py:Bot"], "not a file: mine:Bot"),
        (["zipfile:ZipFile"], "missing a required argument"),
        ([f"{__name__}:Dies", "-j2"], "process died"),
        (["json:JSONDecoder"], "no method choose"),
        (["douzero:absent"], "landlord.ckpt"),
        ([f"{__name__}:Cheat"], "the leader may not pass"),
        ([f"{__name__}:Cheat", "--game=thirteen"], "are not its cards"),
    ],
)
def test_wrong_bots(arguments, message, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])
    result = arena(*arguments, "rule")
    assert result.exit_code == 1
    assert message in result.stderr
