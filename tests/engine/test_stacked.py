"""Set-ups with chosen hands, as the development server asks for."""

from collections import Counter
from random import Random

import pytest

from paizhuo import CardError, RuleError, parse_cards
from paizhuo.arcade import Drop2048
from paizhuo.doudizhu import DouDizhu, ranks_of
from paizhuo.game import Game
from paizhuo.thirteen import ThirteenWater, special

DRAGON = "2s 3h 4d 5c 6s 7h 8d 9c Ts Jh Qd Kc As"


def doudizhu(*hands: str, seed: int = 0) -> DouDizhu:
    return DouDizhu(DouDizhu.stacked_setup({}, Random(seed), hands))


@pytest.mark.parametrize("seed", range(10))
def test_seat_0_bids_first_and_gets_its_ranks_and_the_kitty(seed: int) -> None:
    game = doudizhu("BR2222AAAA", "", "3s 3h", "KKK", seed=seed)
    assert game.to_act() == [0]
    game.apply(0, "bid 3")
    assert ranks_of(game.view(0)["kitty"]) == "KKK"
    assert ranks_of(game.view(0)["hand"]).endswith("KKKAAAA2222BR")
    assert set(parse_cards("3s 3h")) < set(parse_cards(game.view(2)["hand"]))
    assert game.view(0)["counts"] == [20, 17, 17]


@pytest.mark.parametrize("seed", range(10))
def test_ranks_leave_the_suits_that_a_later_hand_names(seed: int) -> None:
    first, second, _ = map(parse_cards, doudizhu("AAA", "黑桃A", seed=seed).reveal())
    assert set(parse_cards("Ac Ad Ah")) < set(first)
    assert parse_cards("As")[0] in second


def test_a_whole_deal_can_be_set() -> None:
    hands = ["33334444555566667", "77788889999TTTTJJ", "JJQQQQKKKKAAAA222"]
    assert [ranks_of(hand) for hand in doudizhu(*hands, "2BR").reveal()] == hands


def test_the_rest_is_dealt_evenly() -> None:
    holders = Counter(
        seat
        for seed in range(300)
        for seat, hand in enumerate(doudizhu("333", seed=seed).reveal())
        if ranks_of(hand).count("3") == (1 if seat else 4)
    )
    assert all(65 < holders[seat] < 125 for seat in range(3))  # 82, 100 and 100 are expected


def test_a_redeal_is_not_stacked() -> None:
    game = doudizhu("BR2222AAAA")
    for seat in range(3):
        game.apply(seat, "pass")
    assert game.view(0)["counts"] == [17, 17, 17]
    assert not ranks_of(game.view(0)["hand"]).endswith("AAAA2222BR")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_thirteen_water_uses_as_many_hands_as_the_room_has_seats(seats: int) -> None:
    chosen = ["Ah Ad", DRAGON, "", "2c"]
    dealt = ThirteenWater(ThirteenWater.stacked_setup({"seats": seats}, Random(1), chosen)).reveal()
    assert len(parse_cards(" ".join(dealt))) == 13 * seats
    assert special(dealt[1]) == "dragon"
    for wanted, hand in zip(chosen[:seats], map(parse_cards, dealt), strict=True):
        assert set(parse_cards(wanted)) <= set(hand)
        assert hand == sorted(hand)
        assert len(hand) == 13


@pytest.mark.parametrize("rules", [DouDizhu, ThirteenWater])
def test_the_rest_comes_from_the_given_random(rules: type[Game]) -> None:
    one, same, other = (rules.stacked_setup({"seats": 4}, Random(n), []) for n in (1, 1, 2))
    assert one == same != other


@pytest.mark.parametrize(
    ("rules", "hands", "error", "message"),
    [
        (DouDizhu, ["", "333344445555666677"], CardError, "seat 1: expected at most 17 .* 18"),
        (DouDizhu, ["", "", "", "3456"], CardError, "the kitty: expected at most 3 cards, got 4"),
        (DouDizhu, ["33333"], CardError, "seat 0: too many of rank 3"),
        (DouDizhu, ["333", "", "33"], CardError, "seat 2: too many of rank 3: .* leave 1"),
        (DouDizhu, ["R", "RJ"], CardError, "seat 0: too many of rank R: .* leave 0"),
        (DouDizhu, ["As", "$A"], CardError, "seat 1: seat 0 already has As"),
        (DouDizhu, ["As As"], CardError, "seat 0: repeated card As"),
        (DouDizhu, ["", "3X"], CardError, "seat 1: unknown rank 'X'"),
        (DouDizhu, [""] * 5, RuleError, "at most 3 hands and the kitty .* got 5"),
        (ThirteenWater, [f"{DRAGON} Ah"], CardError, "seat 0: expected 0 to 13 cards, got 14"),
        (ThirteenWater, [DRAGON, "", "As"], CardError, "seat 2: seat 0 already has As"),
        (ThirteenWater, ["", "RJ"], CardError, "seat 1: this game has no jokers"),
        (ThirteenWater, ["AAA"], CardError, "seat 0: unknown card 'AAA'"),
        (ThirteenWater, [""] * 5, RuleError, "at most 4 hands .* got 5"),
        (Drop2048, ["2"], RuleError, "drop2048 takes no hands"),
    ],
)
def test_an_impossible_deal_is_refused_with_its_cause(
    rules: type[Game], hands: list[str], error: type[Exception], message: str
) -> None:
    with pytest.raises(error, match=message):
        rules.stacked_setup({"seats": 4}, Random(0), hands)
