import json

import pytest
from click.testing import CliRunner

from paizhuo import parse_cards, thirteen
from paizhuo.arcade import obstacle_map
from paizhuo.cli import main
from tests.support import vectors

HAND = "As Ah Kd Kc 9s 9h 9d 7c 6c 5h 4s 3d 2c"
DRAGON = "2d 3h 4c 5s 6s 7s 8s 9d Th Jc Qs Kh Ac"


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_arrange_shows_rows_names_and_points():
    assert run("arrange", *HAND.split()).stdout == (
        "front   As Ah 2c        pair, A-A-2\n"
        "middle  7c 6c 5h 4s 3d  straight, 7-6-5-4-3\n"
        "back    9s 9h 9d Kd Kc  full house, 9-9-9-K-K\n"
        f"expected {thirteen.arrange(HAND).expected:+.2f} points\n"
    )
    assert run("arrange", HAND, "--top", "3").stdout.count("expected") == 3
    assert run("arrange", DRAGON).stdout.startswith("special hand: dragon\n")


def test_arrange_as_json():
    result = json.loads(run("arrange", DRAGON, "--json", "--top=2", "--rules=CLASSIC").stdout)
    assert (result["hand"], result["special"]) == (DRAGON, None)
    suggestions = thirteen.suggest(DRAGON, 2, rules=thirteen.CLASSIC)
    for shown, split in zip(result["splits"], suggestions, strict=True):
        assert " | ".join([shown["front"], shown["middle"], shown["back"]]) == str(split)
        assert shown["expected"] == round(split.expected, 3)
        assert len(shown["categories"]) == 3
    sampled = json.loads(run("arrange", HAND, "--json", "--samples=50").stdout)
    assert sampled["splits"][0]["expected"] == round(thirteen.arrange(HAND, 50).expected, 3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["arrange"], "either 13 cards or --file"),
        (["arrange", HAND, "--file", "-"], "either 13 cards or --file"),
        (["arrange", "As", "Kd"], "expected 13 cards, got 2"),
        (["arrange", HAND.replace("2c", "[red]")], "unknown card '[red]'"),
        (["arrange", HAND, "--top=2", "--samples=5"], "cannot go with --top"),
        (["arrange", "--file", "absent.txt"], "absent.txt"),
        (["score", "-", "As Ah Ad 2c 3c 4c 5c 7d 9s 9h Js Qd Kd"], "seat 1: rows out of order"),
        (["score", *HAND.split()], "in quotes"),
        (["score", "-", HAND, "--rules=classic", DRAGON], "seat 2: repeated card"),
        (["score", "-", "As Ah | Kd Kc 9s 9h 9d 7c | 6c 5h 4s 3d 2c"], "front: expected 3 cards"),
    ],
)
def test_mistakes_are_named(arguments, message):
    result = run(*arguments)
    assert result.exit_code != 0
    assert message in result.stderr
    assert result.stdout == ""


def test_score_matches_the_vectors():
    for case in vectors("thirteen_tables")[:40]:
        seats = [" | ".join(seat) if seat else "-" for seat in case["seats"]]
        assert json.loads(run("score", *seats, "--json").stdout)["scores"] == case["scores"]


def test_score_explains():
    output = run("score", "2c 3c 5d 4s 4h 6c 7d 8d Js Jh Ts 8h 6d", DRAGON, "-", "forfeit").stdout
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert "1 +156 dragon" in lines
    assert "0 v 1 0 0 0 -52 special hand -26, sweep x2" in lines
    assert "0 v 2 +1 +1 +1 +6 shot x2" in lines


def test_deal():
    assert sorted(parse_cards(run("deal").stdout)) == list(range(52))
    assert run("deal").stdout != run("deal").stdout
    hands = run("deal", "--seed=0", "--hands=6").stdout.splitlines()
    assert len(set(hands)) == 6
    lines = run("deal", "--seed=0", "--style=wire", "--json").stdout.splitlines()
    for line, hand in zip(lines, hands[:4], strict=True):
        assert json.loads(line)["hand"][0] in "$&*#"
        assert parse_cards(json.loads(line)["hand"]) == parse_cards(hand)


def test_moves():
    assert run("moves", "3s", "3h", "Kd").stdout == "33  pair\nK   solo\n3   solo\n"
    result = json.loads(run("moves", "K333", "--last=Q", "--json").stdout)
    assert result["hand"] == "333K"
    assert result["moves"] == [
        {"move": "K", "kind": "solo", "id": 10},
        {"move": "pass", "kind": "pass", "id": 27471},
    ]
    assert "34 is not a move" in run("moves", "567", "--last", "34").stderr
    assert "unknown rank 'X'" in run("moves", "56X").stderr


def test_moves_shows_how_the_cards_were_read():
    result = run("moves", "大王", "小王", "2", "2", "A", "--last", "3-3")
    assert result.stderr == "hand: A 2 2 B R (5 cards)\nto beat: 3 3 (2 cards)\n"
    assert run("moves", "2", "colour joker", "--last=不要").stderr == "hand: 2 R (2 cards)\n"
    for flags in ([], ["--json"]):
        shown = run("moves", "22BJRJ", *flags).stderr
        assert shown.startswith("hand: J J 2 2 B R (6 cards)\n")
        assert "the jokers are B and R" in shown
    assert run("moves", "22 BJ RJ", "--json").stderr == ""


def test_a_map_as_json_and_an_impossible_one():
    arguments = ["map", "6", "6", "33", "--seed", "1", "--connected", "--max-height", "9", "--json"]
    printed = json.loads(CliRunner().invoke(main, arguments).stdout)
    drawn = obstacle_map(6, 6, 33, seed=1, connected=True, max_height=9)
    assert printed["obstacles"] == [obstacle._asdict() for obstacle in drawn.obstacles]
    refused = CliRunner().invoke(main, ["map", "6", "6", "37"])
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "0 to 36 obstacles" in refused.stderr
