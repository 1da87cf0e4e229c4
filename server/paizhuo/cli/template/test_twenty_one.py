"""A game is a plain object, so its rules need no server."""

from random import Random

import pytest
from twenty_one import TwentyOne

from paizhuo import RuleError


@pytest.mark.parametrize(
    ("actions", "scores"),
    [
        (["stand", "stand"], [-1, 1]),
        (["draw", "stand", "stand"], [1, -1]),
        (["draw", "draw", "stand", "stand"], [-1, 1]),
    ],
)
def test_the_total_nearest_to_21_wins_unless_it_is_over(actions, scores):
    game = TwentyOne({"deck": "Ks 5h Qd 8c 5s 9d"})
    for action in actions:
        game.apply(game.to_act()[0], action)
    assert game.to_act() == []
    assert game.scores() == scores


def test_nobody_draws_past_21():
    game = TwentyOne({"deck": "Ks Kh Qd 8c As 9d"})
    game.apply(0, "draw")
    with pytest.raises(RuleError, match="you can stand"):
        game.apply(0, "draw")
    assert game.view(0)["hand"] == "Ks Kh As"


def test_a_hand_is_secret():
    game = TwentyOne(TwentyOne.new_setup({}, Random(1)))
    shown = str([game.apply(0, "draw"), game.view(1), game.view(None)])
    assert not any(card in shown for card in game.hands[0])
