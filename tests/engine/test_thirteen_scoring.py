import copy
import json
import pickle
import random
from dataclasses import asdict, replace

import pytest

from paizhuo import CardError, RuleError, thirteen
from paizhuo.thirteen import CLASSIC, FUZHOU, Duel, Rules
from tests.engine import reference
from tests.support import random_hands, vectors

STRONG = ("As Ah Kc", "9s 9h 9c 2s 2h", "Qs Qh Qc Qd 3d")
WEAK = ("2c 3c 5d", "4s 4h 6c 7d 8d", "Js Jh Ts 8h 6d")
DRAGON = "2d 3h 4c 5s 6s 7s 8s 9d Th Jc Qs Kh Ac"


def test_table_vectors():
    for case in vectors("thirteen_tables"):
        assert thirteen.score(case["seats"]) == case["scores"]


@pytest.mark.parametrize("rules", [FUZHOU, CLASSIC], ids=["fuzhou", "classic"])
def test_random_tables_match_the_reference(rules):
    rng = random.Random(0)
    for deck in random_hands(250, 52):
        if rng.random() < 0.4:  # clumped decks give ties, quads and special hands
            deck = sorted(deck, key=lambda card: card + rng.gauss(0, 12))
        seats = [
            None if rng.random() < 0.15 else thirteen.arrange(deck[at : at + 13], rules=rules)
            for at in range(0, 13 * rng.choice([2, 3, 4, 4]), 13)
        ]
        scores = thirteen.score(seats, rules=rules)
        assert scores == reference.score(seats, rules is FUZHOU)
        assert sum(scores) == 0
        assert thirteen.score(seats[::-1], rules=rules) == scores[::-1]


def test_an_explanation_adds_up():
    for case in vectors("thirteen_tables"):
        scorecard = thirteen.explain(case["seats"])
        totals = [0] * len(case["seats"])
        for duel in scorecard.duels:
            assert duel.points == (sum(duel.rows) + duel.special) << duel.shot << duel.sweep
            totals[duel.first] += duel.points
            totals[duel.second] -= duel.points
        assert totals == list(scorecard.scores) == case["scores"]


def test_rows_shots_and_sweeps_are_explained():
    scorecard = thirteen.explain([WEAK, STRONG, None, None])
    assert scorecard.duels[0] == Duel(0, 1, (-1, -2, -4), 0, 0, True, True, -28)
    assert scorecard.duels[1] == Duel(0, 2, (1, 1, 1), 0, 0, True, False, 6)
    assert scorecard.duels[5] == Duel(2, 3, (0, 0, 0), 0, 0, False, False, 0)
    assert scorecard.scores == (-16, 84, -34, -34)


def test_a_special_hand_sweeps_but_is_no_shot():
    scorecard = thirteen.explain([DRAGON, WEAK, None, None])
    assert scorecard.specials == ("dragon", None, None, None)
    assert scorecard.duels[0] == Duel(0, 1, (0, 0, 0), 26, 0, False, True, 52)
    assert thirteen.score([DRAGON, WEAK, None]) == [52, -20, -32]


def test_classic_pays_three_more_for_all_three_rows():
    scorecard = thirteen.explain([STRONG, WEAK, None, None], rules=CLASSIC)
    assert scorecard.duels[0] == Duel(0, 1, (1, 1, 1), 0, 3, False, False, 6)
    assert scorecard.scores == (18, 6, -12, -12)


@pytest.mark.parametrize(
    ("seats", "error", "message"),
    [
        ([STRONG], CardError, "2 to 4 seats, got 1"),
        ([None] * 5, CardError, "2 to 4 seats"),
        ([STRONG, DRAGON], CardError, "seat 1: repeated card Qs"),
        ([None, ("As", "Kd", "2c")], CardError, "seat 1: front: expected 3 cards, got 1"),
        ([(WEAK[0], WEAK[2], WEAK[1]), None], RuleError, "seat 0: rows out of order"),
    ],
)
def test_wrong_tables(seats, error, message):
    with pytest.raises(error, match=message):
        thirteen.score(seats)


def test_a_house_changes_its_points():
    house = replace(
        FUZHOU,
        front_points={"pair": 2, "trips": 3},
        special_points={"three_straights": 7},
        scoop_bonus=1,
        shot_multiplier=3,
    )
    assert thirteen.score([STRONG, WEAK], rules=house) == [27, -27]
    assert thirteen.special(DRAGON, rules=house) == "three_straights"
    assert thirteen.score([DRAGON, WEAK], rules=house) == [7, -7]
    assert thirteen.score([STRONG, WEAK]) == [14, -14]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ranking": "other"}, "'fuzhou' or 'poker'"),
        ({"front_points": {"flush": 2}}, "front_points has 'flush'"),
        ({"back_points": {"quads": 4}}, "straight_flush worth less than quads"),
        ({"special_points": {"dragon": 0}}, "from 1 to 1000"),
        ({"shot_multiplier": 1.5}, "shot_multiplier must be an int"),
        ({"scoop_bonus": 2**40}, "scoop_bonus"),
    ],
)
def test_wrong_house_rules(change, message):
    with pytest.raises(ValueError, match=message):
        replace(FUZHOU, **change)


def test_rules_are_immutable_values():
    thirteen.score([STRONG, WEAK])
    assert pickle.loads(pickle.dumps(FUZHOU)) == copy.deepcopy(FUZHOU) == FUZHOU != CLASSIC
    assert len({FUZHOU, replace(FUZHOU), replace(FUZHOU, special_points={})}) == 2
    with pytest.raises(TypeError):
        FUZHOU.back_points["quads"] = 100
    with pytest.raises(TypeError, match="rules must be"):
        thirteen.arrange(DRAGON, rules="classic")


def test_rules_go_through_json():
    plain = asdict(FUZHOU)
    assert Rules(**json.loads(json.dumps(plain))) == FUZHOU
    plain["back_points"]["quads"] = 5
    assert Rules(**plain).back_points == FUZHOU.back_points | {"quads": 5} != FUZHOU.back_points
