"""The example game keeps the contract and its own rules."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from examples.big_two import BigTwo
from examples.big_two._plays import Rules, read
from paizhuo import CardError, RuleError
from paizhuo.testing import ContractError, check_game

RANKS, SUITS = "3456789TJQKA2", "dchs"
CARDS = [rank + suit for rank in RANKS for suit in SUITS]
PLAIN = "34567 45678 56789 6789T 789TJ 89TJQ 9TJQK TJQKA"
RUNS = {"twos_high": f"{PLAIN} 34562 345A2".split(), "twos_low": f"A2345 23456 {PLAIN}".split()}


def dealt(*hands, seed=0, **options):
    return BigTwo(BigTwo.stacked_setup(BigTwo.complete_options(options), Random(seed), hands))


def play(game, *actions):
    for action in actions:
        game.apply(*game.to_act(), action)


def slow_value(names, straights, flush_by_suit):
    """Five cards' kind and worth, from their names."""
    ranks = Counter(rank for rank, _ in names)
    flush = len({suit for _, suit in names}) == 1
    for place, run in enumerate(RUNS[straights]):
        if set(run) == set(ranks):
            suit = SUITS.index(dict(map(tuple, names))[run[-1]])
            return ("straight_flush", (4, place, suit)) if flush else ("straight", (0, place, suit))
    if len(ranks) == 2:
        rank, count = ranks.most_common(1)[0]
        return "four" if count == 4 else "full_house", (count - 1, RANKS.index(rank))
    rank, suit = max(map(RANKS.index, ranks)), SUITS.index(names[0][1])
    return ("flush", (1, suit, rank) if flush_by_suit else (1, rank, suit)) if flush else None


def test_the_contract():
    check_game(BigTwo, matches=4)


def test_its_secrets_include_the_cards_that_nobody_was_dealt():
    class Peeking(BigTwo):
        def view(self, seat):
            return super().view(seat) | {"last_seat": self.piles[3][-1]}

    with pytest.raises(ContractError, match="secret"):
        check_game(Peeking, matches=1, options={"seats": 2})


@pytest.mark.parametrize(("straights", "flush_by_suit"), [("twos_high", False), ("twos_low", True)])
def test_five_cards_rank_as_a_slow_reference_has_them(straights, flush_by_suit):
    rules, random = Rules(straights, flush_by_suit), Random(0)
    # Every hand of two suits, and of the six ranks where straights wrap; then some of any.
    hands = [
        *combinations([card for card in range(52) if card % 4 in (0, 3)], 5),
        *combinations([card for card in range(52) if CARDS[card][0] in "A23456"], 5),
        *(sorted(random.sample(range(52), 5)) for _ in range(10_000)),
    ]
    worths = set()
    for cards in hands:
        found = rules.classify(cards)
        kind, worth = slow_value([CARDS[c] for c in cards], straights, flush_by_suit) or ("", None)
        assert (found.kind if found else "") == kind
        if found:
            worths.add((worth, found.strength))
    strengths = [strength for _, strength in sorted(worths)]
    assert strengths == sorted(set(strengths))
    assert len(dict(worths)) == len(worths)


def test_fewer_cards_play_only_in_one_rank_and_beat_only_as_many():
    rules = Rules("twos_high", False)
    for size, count in {1: 52, 2: 13 * 6, 3: 13 * 4, 4: 0}.items():
        assert sum(bool(rules.classify(cards)) for cards in combinations(range(52), size)) == count
    ladders = [CARDS, ["3c 3h", "3d 3s", "Ah As", "2d 2c"], ["Ac Ah As", "2d 2c 2h"]]
    plays = [
        (size, step, rules.classify(read(text)))
        for size, ladder in enumerate(ladders)
        for step, text in enumerate(ladder)
    ]
    for size, step, first in plays:
        for other_size, other_step, second in plays:
            assert first.beats(second) == (size == other_size and step > other_step)


@pytest.mark.parametrize(
    ("preset", "lower", "higher"),
    [
        ("hong_kong", "Ts Jd Qd Kd As", "2d 3c 4d 5d 6d"),
        ("hong_kong", "2s 3c 4d 5d 6d", "Ad 2d 3c 4d 5d"),
        ("hong_kong", "As 2c 3s 4s 5s", "Ad 2h 3d 4d 5d"),
        ("hong_kong", "3s 5s 7s 9s As", "3d 5d 7d 9d 2d"),
        ("classic", "As 2s 3c 4s 5s", "2d 3d 4c 5d 6d"),
        ("classic", "2s 3s 4c 5s 6s", "3d 4d 5d 6d 7c"),
        ("classic", "Jd Qd Kd Ad 2d", "3c 4c 5c 6c 8c"),
    ],
)
def test_the_presets(preset, lower, higher):
    rules = dealt(**BigTwo.complete_options({}, preset=preset)).rules
    assert rules.classify(read(higher)).beats(rules.classify(read(lower)))


def test_the_lowest_card_dealt_opens():
    for seed in range(20):
        game = dealt(seed=seed, seats=2)
        hands = [read(hand) for hand in game.reveal()]
        (seat,) = game.to_act()
        assert list(map(len, hands)) == [13, 13]
        assert hands[seat][0] < hands[1 - seat][0]
        assert read(game.view(None)["opening"]) == hands[seat][:1]


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        (["pass"], "cannot pass"),
        (["4d"], "must hold your lowest"),
        (["3d 4d"], "play a single, a pair"),
        ([""], "play a single, a pair"),
        (["3d 3h"], "cards that you hold"),
        (["3d 3d"], "repeated card"),
        (["RJ"], "no jokers"),
        (["3d", "5d 5c"], "as many cards"),
        (["3d 3s", "3c 3h"], "higher"),
    ],
)
def test_what_is_refused(actions, message):
    game = dealt("3d 3s 4d", "3c 3h 5d 5c")
    play(game, *actions[:-1])
    with pytest.raises((RuleError, CardError), match=message):
        play(game, actions[-1])


@pytest.mark.parametrize("hands", [["3d", "3d"], [" ".join(CARDS[:14])], [""] * 5])
def test_an_impossible_deal_is_refused(hands):
    with pytest.raises(CardError):
        dealt(*hands)


def test_a_pass_does_not_bar_a_seat_and_the_last_to_play_leads():
    game = dealt("3d", "6d 4c", "5d", seats=3)
    play(game, "3d", "pass", "5d", "pass", "6d", "pass")
    assert game.view(None)["last_seat"] == 1
    play(game, "pass")
    assert game.view(None)["seats"] == [{"count": 12, "cards": "", "passed": False}] * 3
    play(game, "4c")


@pytest.mark.parametrize(("left", "owed"), [(13, 39), (12, 24), (10, 20), (9, 9), (1, 1)])
def test_the_losers_pay_the_winner(left, owed):
    spades, diamonds = CARDS[3::4], CARDS[::4]
    game = dealt(" ".join(diamonds), " ".join(spades), seats=3)
    answered = 13 - left
    for low, high in zip(diamonds[:answered], spades, strict=False):
        play(game, low, high, "pass")
    for low in diamonds[answered:-1]:
        play(game, low, "pass", "pass")
    play(game, diamonds[-1])
    assert game.to_act() == []
    assert game.scores() == [owed + 39, -owed, -39]


def test_the_bot_keeps_a_straight_whole_and_blocks_a_last_card():
    game = dealt("3d 4c 5h 6s 7d 9d 9c Jd Jc Kd Kc Ad 2s")
    assert game.hints(0)[0] == "#3 *4 &5 $6 #7"
    game = dealt(" ".join(CARDS[::4]), " ".join(CARDS[3::4]), seats=2)
    for low, high in zip(CARDS[:40:4], CARDS[3::4], strict=False):
        play(game, low, high)
    play(game, "Kd", "pass", "Ad")
    assert game.hints(1) == ["$2", "$A", "pass"]


def test_the_bot_beats_one_that_plays_any_hint():
    random, total = Random(0), 0
    for seed in range(60):
        game = dealt(seed=seed, seats=2)
        while seats := game.to_act():
            hints = game.hints(*seats)
            play(game, random.choice(hints) if seats == [1] else hints[0])
        total += game.scores()[0]
    assert total > 120
