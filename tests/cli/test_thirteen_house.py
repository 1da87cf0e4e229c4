"""House rules on the command line."""

import json
from collections import Counter

import pytest
from click.testing import CliRunner

from paizhuo import thirteen
from paizhuo.cli import main

BIG = ("--preset", "big_table")
HAND = "Kc Kd 2h 3c 4d BJ 6h 7s 9s 9s 9h RJ Jd"
HIGH = "As Ah Kc | 9s 9h 9c 2s 3h | Qs Qh Qc 3d 3s"
CELLS = ",".join(HAND.split())


def run(*arguments, given=None):
    return CliRunner().invoke(main, arguments, given, catch_exceptions=False)


def test_a_deal_comes_from_the_deck_in_play_and_can_be_arranged():
    dealt = run("deal", *BIG, "--seed", "1").stdout
    copies = Counter(dealt.split())
    assert (len(dealt.splitlines()), copies.total(), max(copies.values())) == (8, 104, 2)
    lines = run("arrange", *BIG, "--file", "-", given=dealt).stdout.splitlines()
    seats = [line.split("\t")[0] for line in lines]
    rules = thirteen.house_rules(preset="big_table")
    assert seats == [str(thirteen.arrange(hand, rules=rules)) for hand in dealt.splitlines()]
    scored = json.loads(run("score", *BIG, "--json", *seats).stdout)
    assert scored["scores"] == thirteen.score(seats, rules=rules)


@pytest.mark.parametrize(
    "content",
    [
        HAND.replace("BJ", "小王").replace("RJ", "大王"),
        HAND.replace(" ", ""),
        json.dumps({"hand": HAND.split()}),
        f"name,hand\nJD,{HAND}",
        f"name,{','.join('abcdefghijklm')}\nAnn,{CELLS}",
    ],
)
def test_a_file_may_hold_jokers_and_copies(content):
    plain = run("arrange", *BIG, "--json", HAND).stdout
    assert run("arrange", *BIG, "--json", "--file", "-", given=content).stdout == plain
    assert json.loads(plain)["hand"] == HAND


def test_initials_beside_a_hand_do_not_take_the_place_of_its_joker():
    content = f"name,{','.join('abcdefghijklm')}\nAS,{CELLS.replace('RJ', '5c')}"
    assert (
        "line 2: expected 13 cards, got 14"
        in run("arrange", *BIG, "--file", "-", given=content).stderr
    )


def test_arrange_says_whether_to_claim():
    flushes = "2c 7c Jc 2d 4d 6d 9d Kd 3s 5s 8s Ts Ks"
    shown = run("arrange", "--option", "declare=optional", "--top", "2", flushes).stdout
    assert (shown.count("points, claimed"), shown.count("points, not claimed")) == (1, 1)


def test_score_explains_the_horse_the_banker_and_a_foul():
    options = [f"--option={each}" for each in ("horse=8h", "banker=host", "foul=forfeit")]
    foul = "Js Jh Ts | 4s 4h 6c 7d 8c | 2c 3c 5d 8d 6d"
    shown = run("score", *options, "--banker", "1", "forfeit 8h", HIGH, foul).stdout
    lines = [" ".join(line.split()) for line in shown.splitlines()]
    assert lines[1] == "0 -12 horse: forfeit"
    assert any(line.startswith("2 -6 foul: pair, J-J-T") for line in lines)
    assert lines[-2:] == ["0 v 1 -1 -1 -1 -12 shot x2, horse x2", "1 v 2 +1 +1 +1 +6 shot x2"]


def test_options_change_the_rule_set_that_is_named():
    wheel = "Kc Kd Jh 9s 9h 7c 7d Qs As 2d 3c 4h 5s"
    shown = run("arrange", "--rules", "classic", "--option", "jokers=2", wheel).stdout
    assert "straight, 5-4-3-2-A" in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["arrange", "--preset", "macau", HAND], "try fuzhou, fujian, big_table"),
        (["arrange", "--preset", "fujian", HAND], "repeated card 9s"),
        (["deal", "--option", "seats=5"], "set extra_suits to 1 or more"),
        (["score", *"-----"], "add --option extra_suits=1"),
        (["score", "--option", "horse=random", HIGH, "-"], "name the card that was drawn"),
        (["score", "--banker", "1", HIGH, "-"], "banker=off"),
    ],
)
def test_mistakes_are_named(arguments, message):
    result = run(*arguments)
    assert result.exit_code
    assert message in result.stderr


@pytest.mark.parametrize(
    "house",
    [
        *(["--preset", name] for name in thirteen.ThirteenWater.presets),
        [*BIG, *(f"--option={each}" for each in ("seats=5", "banker=rotate", "horse=random"))],
    ],
    ids=" ".join,
)
def test_strong_beats_rule_and_rule_beats_random(house):
    for bots, deals in ((("strong", "rule"), "600"), (("rule", "random"), "30")):
        result = run("arena", *bots, "--game", "thirteen", *house, "-n", deals, "--json")
        assert json.loads(result.stdout)["points"]["low"] > 0
