import json

import pytest
from click.testing import CliRunner

from paizhuo import parse_cards
from paizhuo.cli import main


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_moves():
    assert "3333BR  four with solos 3" in run("moves", "3333BR", "--option=joker_kickers=on").stdout
    last = "--last=789TJ as solo_run 7"
    result = run("moves", "789JQ", "--preset=wild", "--wild=7", last, "--json")
    assert json.loads(result.stdout)["moves"][0] == {
        "move": "789JQ",
        "kind": "solo_run",
        "id": None,
        "reading": "solo_run 8",
        "stands_for": "T",
    }
    assert "to beat: 7 8 9 T J (5 cards)" in run("moves", "789JQ", "--wild=7", last).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["moves", "33", "--preset=wild"], "name the rank with --wild"),
        (["moves", "33", "--wild=B"], "the wild rank is one of"),
        (["moves", "33", "--option=seats=3"], "doudizhu has no option 'seats'"),
        (["arena", "rule", "rule", "--preset=fuzhou"], "try classic, grab, wild"),
        (["arena", "rule", "rule", "--game=thirteen", "--bidding"], "is for --game doudizhu"),
        (["load", "--option=doubling=thrice"], "doubling must be one of"),
    ],
)
def test_wrong_rules(arguments, message):
    result = run(*arguments)
    assert result.exit_code
    assert message in result.stderr


def test_deal():
    flags = "--game=doudizhu", "--preset=wild", "--option=deal=clumped", "--seed=1", "--json"
    lines = [json.loads(line) for line in run("deal", *flags).stdout.splitlines()]
    cards = parse_cards(" ".join([*(line["hand"] for line in lines), lines[0]["kitty"]]))
    assert (len(lines), sorted(cards), len(lines[0]["wild"])) == (3, list(range(54)), 1)
    assert len(run("deal", "--game=doudizhu", "--hands=4").stdout.split()) == 4 * 17


@pytest.mark.parametrize("flags", [["--preset=wild"], ["--preset=grab", "--no-bidding"]])
def test_arena(flags):
    def summary(*bots):
        return json.loads(run("arena", *bots, *flags, "-n40", "--json").stdout)

    assert summary("rule", "rule")["points"] == {"mean": 0, "low": 0, "high": 0}
    result = summary("rule", "random")
    assert result["points"]["low"] > 2  # more than a match without doubling is worth
    assert ("as_landlord" in result) == ("--no-bidding" in flags)


class NeverBids:
    def bid(self, seen):
        return 0

    def choose(self, seen):
        return seen.legal_moves()[0]


def test_bots_that_never_bid_tie():
    result = run("arena", *[f"{__name__}:NeverBids"] * 2, "--bidding", "-n2", "--json")
    assert json.loads(result.stdout)["win_rate"]["mean"] == 0.5
