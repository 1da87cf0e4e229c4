"""paizhuo.testing passes a sound game, and finds each kind of fault."""

import itertools
import random

import numpy as np
import pytest

from paizhuo import RuleError
from paizhuo.testing import ContractError, RandomMatch, check_game
from tests.own_games import Shed, ShedView, variant

COUNTER = itertools.count()


def view_with(change):
    return lambda self, seat: Shed.view(self, seat) | change(self, seat)


def typed_view_with(**fields):
    def view(self, seat) -> ShedView:
        return Shed.view(self, seat) | fields

    return view


def next_hand(game, seat):
    return game.hands[((seat or 0) + 1) % len(game.hands)]


def peeking(self, seat):
    return sorted(self.hands[seat], key=lambda card: card[0] != min(next_hand(self, seat))[0])


def telling(self, seat, action):
    return [*Shed.apply(self, seat, action), {"low": min(self.hands[seat], default="")[1:]}]


def blurting(self, seat, action):
    if action not in self.hands[seat]:
        raise RuleError(f"the hands are {self.hands}")
    return Shed.apply(self, seat, action)


def careless(self, seat, action):
    self.pile.append(action)
    return Shed.apply(self, seat, action)


def fragile(self, seat, action):
    self.hands[seat].index(action)
    return Shed.apply(self, seat, action)


def patient(self, seat, action):
    return [] if action == "wait" else Shed.apply(self, seat, action)


@pytest.mark.parametrize(
    ("members", "fault"),
    [
        ({"view": view_with(lambda g, s: {"all": g.reveal()})}, "a spectator is shown the secret"),
        ({"view": view_with(lambda g, s: {"n": str(next_hand(g, s)).count("$")})}, "view.n tells"),
        ({"apply": telling}, r"events\[1\].low tells"),
        ({"hints": peeking}, r"hints\[\d\] tells seat"),
        ({"think": lambda g, s: lambda: peeking(g, s)[0]}, "think tells seat"),
        ({"secrets": lambda g, s: ["As", "Kd"]}, "secrecy could not be checked"),
        (
            {
                "secrets": lambda g, s: ["the long key"],
                "view": view_with(lambda g, s: {"key": "the long key"}),
            },
            "is shown the secret 'the long key'",
        ),
        ({"view": view_with(lambda g, s: {"last": None})}, r"view\(None\).last is None"),
        ({"view": view_with(lambda g, s: {"rows": [[1]]})}, "a list directly in a list"),
        ({"view": view_with(lambda g, s: {"by": {0: 1}})}, "has the key 0"),
        ({"view": view_with(lambda g, s: {"odds": float("nan")})}, "odds is nan"),
        ({"view": typed_view_with(extra=1)}, "differ in the keys extra"),
        ({"view": typed_view_with(counts=["1"])}, r"counts\[0\] is '1', but is declared as an int"),
        ({"view": typed_view_with(hand="As")}, 'cards in the "wire" spelling'),
        ({"view": typed_view_with(pile="")}, "is declared as a list"),
        ({"stand_in": lambda g, s, left: peeking(g, s)[0]}, "stand_in tells seat"),
        ({"apply": blurting}, "refusal tells the secret"),
        ({"name": "Shed!"}, "needs a name of lower-case"),
        ({"to_act": lambda g: g.awaited * 2}, "each once"),
        ({"apply": careless}, "but changed the game"),
        ({"apply": fragile}, "it must raise RuleError"),
        ({"check_draft": lambda g, s, a: g.pile.append(a)}, "check_draft changed the game"),
        ({"hints": lambda g, s: ["fold"]}, "apply refused .*'fold'"),
        ({"think": lambda g, s: lambda: "fold"}, "apply refused a bot's 'fold'"),
        ({"apply": patient, "timeout_action": lambda g, s: "wait"}, "timeout_action alone"),
        ({"apply": patient, "stand_in": lambda g, s, left: "wait"}, "stand_in alone"),
        ({"scores": lambda g: [0.5] * len(g.hands)}, "not an int for each seat"),
        ({"scores": lambda g: [next(COUNTER)] * len(g.hands)}, "a replay's scores differ"),
        ({"reveal": lambda g: Shed.reveal(g)[:1], "secrets": lambda g, s: []}, "reveal gave"),
        ({"alarm": lambda g: 0}, "alarm gave 0, which is not ahead"),
        ({"to_act": lambda g: [9], "secrets": lambda g, s: []}, "which are not seats"),
        (
            {"new_setup": lambda options, _: Shed.new_setup(options, random.Random(next(COUNTER)))},
            "two set-ups for one seed",
        ),
    ],
)
def test_a_fault_is_found_and_named(members, fault):
    with pytest.raises(ContractError, match=fault):
        check_game(variant(**members))


def test_the_only_other_hand_may_not_be_shown_even_in_order():
    view = view_with(lambda g, s: {"theirs": sorted(next_hand(g, s)) if s is not None else []})
    with pytest.raises(ContractError, match=r"seat \d is shown the secret"):
        check_game(variant(view=view), options={"seats": 2})


def test_a_fault_under_one_option_is_found_and_can_be_played_again():
    def scores(self):
        return Shed.scores(self) if len(self.hands) < 7 else []

    with pytest.raises(ContractError, match=r"steps of RandomMatch\(Variant, \d+, {'seats': [78]"):
        check_game(variant(scores=scores), matches=20)
    check_game(variant(scores=scores), options={"seats": 6})


def test_sound_games_pass():
    check_game(Shed)
    chance = random.Random(0)
    check_game(variant(think=lambda game, seat: lambda: chance.choice(game.hands[seat])))
    check_game(variant(scores=lambda game: np.array(Shed.scores(game))))
    check_game(variant(secrets=lambda game, seat: [], view=lambda g, s: {"all": g.reveal()}))


def test_a_seed_and_its_options_give_the_same_match():
    first = RandomMatch(Shed, 5)
    again = RandomMatch(Shed, 5, {name: first.options[name] for name in Shed.options})
    assert len(list(first)) == len(list(again)) > 4
    assert (first.setup, first.steps) == (again.setup, again.steps)
