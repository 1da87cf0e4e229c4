import pickle
from functools import partial
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest

from paizhuo import (
    CardError,
    Category,
    RepeatedCardError,
    format_cards,
    parse_cards,
    poker,
    thirteen,
)
from paizhuo.poker._evaluator import HAS_VECTORS
from tests.engine import poker_reference as reference
from tests.support import random_hands

ANY_FIVE = {
    "holdem": (poker.HOLDEM, reference.high, 7462),
    "short_deck": (poker.SHORT_DECK, reference.short_deck, 1404),
    "ace_to_five": (poker.ACE_TO_FIVE, reference.ace_to_five, 6175),
    "deuce_to_seven": (poker.DEUCE_TO_SEVEN, reference.deuce_to_seven, 7462),
}
any_five = pytest.mark.parametrize(("variant", "key", "count"), ANY_FIVE.values(), ids=ANY_FIVE)


def varied_hands(count, size, deck):
    """Random hands, and hands rich in flushes, in low cards and in pairs."""
    deck = list(deck)
    decks = (deck, [card for card in deck if card % 4 < 2], deck[:24] + deck[-4:], deck[-16:])
    return np.concatenate([random_hands(count, size, deck=cards) for cards in decks])


def every_class(deck):
    ranks = sorted({card // 4 for card in deck})
    mixed = [five for five in combinations_with_replacement(ranks, 5) if five[0] != five[4]]
    return [[4 * rank + place % 4 for place, rank in enumerate(five)] for five in mixed] + [
        [4 * rank for rank in five] for five in combinations(ranks, 5)
    ]


def values_by_key(variant, key, deck=range(52)):
    hands = every_class(deck)
    return dict(zip(map(key, hands), variant.evaluate_many(hands).tolist(), strict=True))


@any_five
def test_a_scale_is_in_the_order_of_the_reference_without_gaps(variant, key, count):
    hands = every_class(variant.deck)
    pairs = sorted({(key(hand), variant.evaluate(hand)) for hand in hands})
    assert [value for _, value in pairs] == list(range(1, count + 1))
    with pytest.raises(ValueError, match=f"values are 1 to {count}, got {count + 1}"):
        variant.describe(count + 1)


@any_five
@pytest.mark.parametrize("size", [6, 7])
def test_more_cards_give_their_best_five(variant, key, count, size):
    hands = varied_hands(5000, size, variant.deck)
    fives = [variant.evaluate_many(hands[:, five]) for five in combinations(range(size), 5)]
    values = np.max(fives, axis=0)
    for vectors in {False, HAS_VECTORS}:
        assert np.array_equal(variant._evaluate_rows(hands, size, 1, vectors), values)
    for hand, value in zip(hands[::50].tolist(), values[::50], strict=True):
        five = variant.best_five(hand[:2], hand[2:])
        assert variant.evaluate(hand) == variant.evaluate(hand[:2], board=hand[2:]) == value
        assert set(five) < set(hand)
        assert key(five) == reference.best_of(key, hand)
        assert variant.describe(value).endswith("-".join(format_cards(five)[::3]))


@pytest.mark.parametrize("hole_size", [4, 5, 6])
@pytest.mark.parametrize("board_size", [3, 4, 5])
def test_omaha_takes_two_and_three_for_the_high_and_for_the_low(hole_size, board_size):
    rows = varied_hands(25, hole_size + board_size, range(52))
    holes, boards = rows[:, :hole_size], rows[:, hole_size:]
    values = poker.OMAHA_HI_LO.evaluate_many(holes, boards)
    assert np.array_equal(values[:, 0], poker.OMAHA.evaluate_many(holes, boards))
    assert 0 < np.count_nonzero(values[:, 1]) < len(values)
    for hole, board, (high, low) in zip(holes.tolist(), boards.tolist(), values, strict=True):
        assert poker.OMAHA_HI_LO.evaluate(hole, board) == (high, low)
        best_high, best_low = poker.OMAHA_HI_LO.best_five(hole, board)
        assert reference.high(best_high) == reference.two_and_three(reference.high, hole, board)
        assert poker.evaluate(best_high) == high
        assert len(set(best_high) & set(hole)) == 2
        low_key = reference.two_and_three(reference.eight_or_better, hole, board)
        if low_key:
            assert reference.ace_to_five(best_low) == low_key
            assert poker.ACE_TO_FIVE.evaluate(best_low) == low
            assert len(set(best_low) & set(hole)) == 2
        else:
            assert (low, best_low) == (0, ())


@pytest.mark.parametrize("ranks", ["", "2", "A", "7 J"])
def test_wild_cards_stand_for_the_best_cards(ranks):
    variant = poker.wild(ranks)
    wilds = {52, 53, *parse_cards([rank + suit for rank in ranks.split() for suit in "cdhs"])}
    key = partial(reference.with_wilds, is_wild=wilds.__contains__)
    value_of = values_by_key(poker, reference.high)
    value_of |= {(10, *[rank] * 5): 7463 + rank for rank in range(13)}
    hands = varied_hands(150, 5, range(54))
    hands = hands[np.isin(hands, list(wilds)).sum(axis=1) <= 3]
    assert variant.evaluate_many(hands).tolist() == [value_of[key(hand)] for hand in hands.tolist()]

    for size in (6, 7):
        hands = varied_hands(3000, size, range(54))
        fives = [variant.evaluate_many(hands[:, five]) for five in combinations(range(size), 5)]
        assert np.array_equal(variant.evaluate_many(hands), np.max(fives, axis=0))
        for hand in hands[::40].tolist():
            five = variant.best_five(hand)
            assert set(five) < set(hand)
            assert variant.evaluate(five) == variant.evaluate(hand)


@pytest.mark.parametrize(
    ("variant", "cards", "name", "five"),
    [
        (poker, "2c 5h As 3d Ad 4c", "straight, 5-4-3-2-A", "5h 4c 3d 2c As"),
        (poker, "5s 5d Kh Kc Ks 5h 2c", "full house, K-K-K-5-5", "Ks Kh Kc 5s 5h"),
        (poker.SHORT_DECK, "As 6d 7c 8h 9s 9d 9c", "straight, 9-8-7-6-A", "9s 8h 7c 6d As"),
        (poker.SHORT_DECK, "As 6s 7s 8s 9s", "straight flush, 9-8-7-6-A", "9s 8s 7s 6s As"),
        (poker.ACE_TO_FIVE, "As 2s 3s 4s 5s 6s", "high card, 5-4-3-2-A", "5s 4s 3s 2s As"),
        (poker.ACE_TO_FIVE, "As Ad 2c 2d Kh Ks Kc", "two pair, 2-2-A-A-K", "2d 2c As Ad Ks"),
        (poker.DEUCE_TO_SEVEN, "As 2d 3s 4s 5s", "high card, A-5-4-3-2", "As 5s 4s 3s 2d"),
        (poker.DEUCE_TO_SEVEN, "7s 5s 4s 3s 2s Kd", "high card, K-5-4-3-2", "Kd 5s 4s 3s 2s"),
        (poker.wild(), "As Ah Ad Ac BJ", "five of a kind, A-A-A-A-A", "As Ah Ad Ac BJ"),
        (poker.wild(), "As 9s 7s 4s RJ", "flush, A-K-9-7-4", "As RJ 9s 7s 4s"),
        (poker.wild(), "As Ks Qs Js Ts RJ", "straight flush, A-K-Q-J-T", "As Ks Qs Js Ts"),
        (poker.wild("2"), "2s 2h 2d 2c 7c", "five of a kind, 7-7-7-7-7", "7c 2s 2h 2d 2c"),
        (poker.wild("2"), "2s 2h 2d 2c BJ 7c", "five of a kind, A-A-A-A-A", "BJ 2s 2h 2d 2c"),
        (poker.wild("2"), "2s Ah 3d 4c 5c", "straight, 5-4-3-2-A", "5c 4c 3d 2s Ah"),
    ],
)
def test_names_and_best_fives(variant, cards, name, five):
    assert variant.describe(variant.evaluate(cards)) == name
    assert format_cards(variant.best_five(cards)) == five


def test_decks():
    decks = [poker.OMAHA_HI_LO.deck, poker.SHORT_DECK.deck, poker.wild("2").deck]
    assert decks == [tuple(range(52)), tuple(range(16, 52)), tuple(range(54))]


def test_hi_lo_names_both_halves():
    game = poker.OMAHA_HI_LO
    values = game.evaluate_many(["As 2s Kd Kc", "Ah 9s 9d Kh"], "3s 5s 8h Js Qd")
    assert game.describe(values).tolist() == [
        "flush, A-J-5-3-2; low, 8-5-3-2-A",
        "pair, 9-9-Q-J-8; no low",
    ]
    value = game.evaluate(iter(parse_cards("Ah 9s 9d Kh")), "3s 5s 8h Js Qd")
    assert (game.category(value), game.describe(value)) == ("pair", "pair, 9-9-Q-J-8; no low")
    with pytest.raises(ValueError, match="a pair of a high and a low"):
        game.describe(value.high)


@pytest.mark.parametrize(
    ("cards", "name", "ranks"),
    [
        ("7d", "high card, 7", (5,)),
        ("As Ad", "pair, A-A", (12, 12)),
        ("2s Kd 2c", "pair, 2-2-K", (0, 0, 11)),
        ("5s 4s 3s 2s", "high card, 5-4-3-2", (3, 2, 1, 0)),
        ("3s 3d 4s 4d", "two pair, 4-4-3-3", (2, 2, 1, 1)),
        ("3s 3d 3h 3c", "quads, 3-3-3-3", (1, 1, 1, 1)),
        ("As 2d 3h 4c 5c Kd Kh", "straight, 5-4-3-2-A", (3, 2, 1, 0, 12)),
    ],
)
def test_made_hand(cards, name, ranks):
    made = poker.made_hand(cards)
    assert (str(made), made.ranks) == (name, ranks)
    assert made.category is Category(name.partition(",")[0].replace(" ", "_"))


def test_made_hands_compare_as_values_do():
    hands = varied_hands(100, 7, range(52)).tolist()
    by_made_hand = sorted(hands, key=lambda hand: poker.made_hand(hand[:2], hand[2:]))
    assert by_made_hand == sorted(hands, key=poker.evaluate)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: poker.evaluate("As Kd", "As Jc Ts"), RepeatedCardError, "repeated card As"),
        (lambda: poker.evaluate("As Kd", "Qh Jc"), CardError, "5 to 7 cards, got 4"),
        (lambda: poker.evaluate([51, 45], [52, 1, 2]), CardError, "no jokers"),
        (lambda: poker.made_hand(""), CardError, "1 to 7 cards, got 0"),
        (lambda: poker.SHORT_DECK.evaluate("As Kd Qh Jc 5s"), CardError, "twos to fives, got 5s"),
        (lambda: poker.OMAHA.evaluate("As Kd", "Qh Jc Ts"), CardError, "got 2 and 3"),
        (lambda: poker.OMAHA.evaluate(range(9)), CardError, "two arguments; got 9 and 0"),
        (lambda: poker.OMAHA.evaluate(range(4), range(3, 8)), RepeatedCardError, "card 2s"),
        (lambda: poker.OMAHA.evaluate_many([range(9)]), TypeError, "two arguments"),
        (lambda: poker.wild("2x"), CardError, "unknown rank 'X'"),
        (lambda: poker.wild(2), TypeError, "wild ranks are text"),
        (lambda: poker.wild().describe(7476), ValueError, "1 to 7475"),
        (lambda: poker.evaluate_many([range(5)], threads=0), ValueError, "threads must be from 1"),
        (lambda: poker.evaluate_many(["AsKd"], ["2c3c4c"] * 2), CardError, "or 1 like the hands"),
        (lambda: poker.evaluate_many(["AsKd"], "2c 3c Xx"), CardError, "the boards: unknown"),
        (lambda: poker.evaluate_many(["AsKd", "2c2d"], "2c3c4c"), CardError, "row 1: repeated"),
    ],
)
def test_wrong_input(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize("variant", [poker.SHORT_DECK, poker.DEUCE_TO_SEVEN, poker.wild("2")])
def test_a_batch_names_its_first_wrong_row(variant):
    hands = random_hands(2000, 7, deck=range(16, 52))
    for wrong in (hands[1500, 0], 54, 200, *([15] if variant is poker.SHORT_DECK else [])):
        spoilt = hands.copy()
        spoilt[[1500, 1900], 3] = wrong
        with pytest.raises(CardError, match=r"^row 1500: "):
            variant.evaluate_many(spoilt)


def test_one_board_serves_all_the_holes_in_any_form():
    holes, board = ["As Ks", "Qd Qh"], parse_cards("Qs Js Ts")
    wanted = [poker.evaluate(hole, board) for hole in holes]
    forms = ("Qs Js Ts", board, np.array(board), ["Qs", "Js", "Ts"], [board] * 2, ["QsJsTs"] * 2)
    for form in (*forms, np.array([board] * 2)):
        assert poker.evaluate_many(holes, form).tolist() == wanted
    assert len(poker.evaluate_many([], board)) == len(poker.OMAHA.evaluate_many([], [])) == 0


def test_threads_share_a_batch_out():
    rows = np.tile(random_hands(1001, 9), (200, 1))
    alone = poker.OMAHA.evaluate_many(rows[:, :4], rows[:, 4:])
    assert np.array_equal(alone, np.tile(alone[:1001], 200))
    assert np.array_equal(poker.OMAHA.evaluate_many(rows[:, :4], rows[:, 4:], threads=3), alone)
    rows[[70_000, 199_000], :2] = 0
    with pytest.raises(RepeatedCardError, match=r"^row 70000: "):
        poker.OMAHA.evaluate_many(rows[:, :4], rows[:, 4:], threads=3)


@pytest.mark.parametrize("game", [poker, poker.SHORT_DECK, thirteen])
def test_arrays_of_values_are_named(game):
    values = np.array([[1, 1404], [700, 1]], np.uint16)
    for name in (game.category, game.describe):
        assert name(values).tolist() == [[name(1), name(1404)], [name(values[1, 0]), name(1)]]
        assert name([700, 1]).tolist() == name(values)[1].tolist()
        assert name(np.array(700)) == name(700)
        assert name([]).shape == (0,)
        for wrong in (0, 9000):
            with pytest.raises(ValueError, match=f"values are 1 to .*, got {wrong}"):
                name([1, wrong])
        with pytest.raises(TypeError, match="none missing"):
            name([1, float("nan")])
    assert game.category(values)[0, 0] is Category.HIGH_CARD


def test_variants_and_functions_pickle_for_other_processes():
    variants = [getattr(poker, name) for name in poker.__all__ if name.isupper()]
    for each in (*variants, poker.wild("J 2"), poker.evaluate, poker.category):
        assert pickle.loads(pickle.dumps(each)) is each
    assert pickle.loads(pickle.dumps(poker.OMAHA.evaluate))("As Ks Qd Jd", "Qs Js Ts") == 7462
    answer = pickle.loads(pickle.dumps(poker.equity))(["AsKs", "QQ"], "Qs Js Ts")
    assert pickle.loads(pickle.dumps(answer)).categories[0]["straight_flush"] == 1
