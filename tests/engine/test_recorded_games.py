"""Stored matches must replay alike for ever. The digests were recorded on release 0.1.0."""

import hashlib
import json
from random import Random

import pytest

from paizhuo import CardError, RuleError, doudizhu, format_cards, parse_cards
from paizhuo.doudizhu import DouDizhu
from paizhuo.thirteen import ThirteenWater

ODD = ["", " ", "| |", "x", "bid 0", "bid 1", "bid 9", "PASS", "pass", "3 $4", "＄3", "BJ", "$3 $3"]


def digest(record):
    return hashlib.sha256(json.dumps(record).encode()).hexdigest()[:16]


def as_released(part):
    """Leave out the keys that Dou Dizhu's views and events have gained after their last."""
    if isinstance(part, list):
        return list(map(as_released, part))
    last = [key for key in ("spring", "bid") if isinstance(part, dict) and key in part]
    return dict(list(part.items())[: list(part).index(*last) + 1]) if last else part


def doudizhu_action(game, seat, rng):
    view = game.view(seat)
    if view["phase"] == "bidding":
        return rng.choice(["pass"] * 6 + ["bid 1", "bid 2", "bid 3"])
    move = rng.choice(doudizhu.legal_moves(view["hand"], view["last"]))
    real = format_cards(move.cards(view["hand"]), rng.choice(["wire", "poker", "symbol"]))
    return rng.choice([str(move), real, game.hints(seat)[0]])


def thirteen_action(game, seat, rng):
    own = parse_cards(game.view(seat)["hand"])
    some = format_cards(rng.sample(rng.choice([own, range(54)]), 13))
    return rng.choice([some, some, game.hints(seat)[0]])


def record_of(rules, choose, seed):
    """Views are kept until the end, so one that changes afterwards changes the record."""
    rng = Random(seed)
    setup = rules.new_setup({"seats": 4}, rng)
    game, record = rules(setup), [setup]
    while seats := game.to_act():
        seat = rng.choice(seats)
        action = choose(game, seat, rng)
        if seed % 20 == 0:  # as that release stored a timeout
            action = "forfeit" if rules is ThirteenWater else game.timeout_action(seat)
        elif rng.random() < 0.2:
            action = rng.choice([*ODD, *game.reveal()[seat - 1].split()[:3]])
        try:
            record.append(game.apply(seat, action))
        except (CardError, RuleError) as error:
            record.append([isinstance(error, RuleError), str(error)])
        record.append([game.to_act(), game.reveal(), *map(game.view, [None, 0, 1, 2])])
    return as_released([*record, game.scores()])


@pytest.mark.parametrize(
    ("rules", "choose", "setups", "matches"),
    [
        (DouDizhu, doudizhu_action, "781c50931848a0c5", "66801d13b6096e84"),
        (ThirteenWater, thirteen_action, "8c375b5485d1b468", "010d0ed7b895fe8f"),
    ],
    ids=["doudizhu", "thirteen"],
)
def test_deals_views_events_and_refusals_are_as_recorded(rules, choose, setups, matches):
    assert digest([rules.new_setup({"seats": 4}, Random(seed)) for seed in range(100)]) == setups
    assert digest([record_of(rules, choose, seed) for seed in range(100)]) == matches
