import json

import pytest
from click.testing import CliRunner

from paizhuo.cli import main


def solve(*arguments, typed=None):
    return CliRunner().invoke(main, ["solve", *arguments], input=typed)


def test_the_line_is_printed():
    result = solve("3 4 A", "5♠ K♦", "--last", "3", "--turn", "1")
    assert result.stderr.splitlines() == ["seat 0: 3 4 A (3 cards)", "seat 1: 5 K (2 cards)"]
    first, *line = result.stdout.splitlines()
    assert first.startswith("seat 1 wins, by ")
    assert line[0].startswith("seat 1: ")
    assert line[-1].endswith("leaves nothing")


def test_json():
    found = json.loads(solve("9", "378", "4", "--turn=1", "--json").stdout)
    assert found.pop("nodes") > 0
    assert found == {"wins": True, "winner": "peasants", "move": "3", "line": ["3", "4"]}


def test_a_budget_that_runs_out_is_a_failure():
    result = solve("3456889JQQK2", "356799TTKAA2", "--budget", "5")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "undecided after 5 positions" in result.stderr


def test_the_solver_plays_the_other_side():
    result = solve("3AA", "2", "--play", typed="undo\nhint\nQ\nAA\n3\n")
    for said in ("made no move", "AA wins", "Q is not held", "seat 1: pass"):
        assert said in result.output
    assert result.stdout.splitlines()[-1] == "seat 0 wins: you win"


def test_a_slip_is_punished():
    result = solve("35AA", "2", "--play", typed="3\n")
    assert result.stdout.splitlines()[-1] == "seat 1 wins: you lose"


def test_only_a_word_passes():
    result = solve("34AA", "5567", "--play", typed="3\n \n-\n不要\n")
    assert result.stdout.split("seat 0: pass")[0].count("beat ") == 3
    assert "seat 0: 3 " in result.stdout


def test_a_move_can_be_taken_back():
    result = solve("34AA", "5567", "--seat", "0", typed="3\nundo\n")
    assert "seat 0 holds 34AA, seat 1 holds 5567" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["345"], "two or three hands, not 1"),
        (["3", "4", "5", "6"], "in quotes"),
        (["3", "4z"], "seat 1: unknown rank 'z'"),
        (["333", "33"], "too many of rank 3"),
        (["3", "4", "--turn", "2"], "turn is a seat from 0 to 1"),
        (["3", "4", "--seat", "2"], "seats are 0 to 1"),
        (["3", "4", "--last", "56"], "56 is not a move"),
        (["3", "4", "--last-seat", "1"], "--last-seat needs --last"),
        (["3", "4", "--play", "--json"], "cannot go with"),
    ],
)
def test_mistakes_are_named(arguments, message):
    result = solve(*arguments)
    assert result.exit_code in (1, 2)
    assert message in result.stderr
