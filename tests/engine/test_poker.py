import hashlib
import inspect
from collections import Counter
from itertools import chain, combinations, combinations_with_replacement

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from paizhuo import CardError, poker
from paizhuo.poker._evaluator import HAS_VECTORS
from tests.engine import reference
from tests.support import random_hands

needs_vectors = pytest.mark.skipif(not HAS_VECTORS, reason="this processor has no AVX2 or NEON")
both_kernels = pytest.mark.parametrize(
    "vectorised", [False, pytest.param(True, marks=needs_vectors)]
)


def evaluate_rows(hands, vectorised):
    return poker.HOLDEM._evaluate_rows(hands, hands.shape[1], 1, vectorised)


@pytest.fixture(scope="module")
def every_hand():
    return np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.uint8).reshape(-1, 5)


@both_kernels
def test_all_2598960_hands(every_hand, vectorised):
    values = evaluate_rows(every_hand, vectorised)
    classes, counts = np.unique(values, return_counts=True)
    assert classes.tolist() == list(range(1, 7463))
    by_category = Counter()
    for value, count in zip(classes, counts, strict=True):
        by_category[poker.category(value)] += count
    assert by_category == {
        "high_card": 1_302_540,
        "pair": 1_098_240,
        "two_pair": 123_552,
        "trips": 54_912,
        "straight": 10_200,
        "flush": 5_108,
        "full_house": 3_744,
        "quads": 624,
        "straight_flush": 40,
    }
    # The same digest comes from 7463 minus the rank that phevaluator gives each hand.
    assert (
        hashlib.sha256(values.astype("<u2").tobytes()).hexdigest()
        == "f726a3c1a70fe2965ba5d4a1fd254dc0de9de79c9beea030ffc21e09972370c1"
    )


def test_the_classes_are_in_the_order_of_the_reference(every_hand):
    _, firsts = np.unique(poker.evaluate_many(every_hand), return_index=True)
    keys = [reference.row_key(hand, fuzhou=False) for hand in every_hand[firsts].tolist()]
    assert keys == sorted(set(keys))


def best_five(hands):
    fives = combinations(range(hands.shape[1]), 5)
    return np.max([poker.evaluate_many(hands[:, five]) for five in fives], axis=0)


@both_kernels
@pytest.mark.parametrize("size", [6, 7])
def test_every_set_of_ranks_and_every_flush_gives_its_best_five(size, vectorised):
    mixed = [
        [4 * rank + place % 4 for place, rank in enumerate(ranks)]
        for ranks in combinations_with_replacement(range(13), size)
        if max(Counter(ranks).values()) <= 4
    ]
    flushes = [
        [4 * rank + suit for rank in ranks]
        + [4 * ranks[0] + (suit + n) % 4 for n in range(1, extra)]
        for extra in range(1, size - 3)
        for suit in range(4)
        for ranks in combinations(range(13), size + 1 - extra)
    ]
    hands = np.random.default_rng(0).permuted(np.array(mixed + flushes, np.uint8), axis=1)
    hands = np.concatenate([hands, random_hands(50_000, size)])
    assert np.array_equal(evaluate_rows(hands, vectorised), best_five(hands))


@pytest.mark.parametrize("size", [5, 6, 7])
def test_single_calls_match_batches_of_every_length(size):
    hands = random_hands(100, size, deck=[card for card in range(52) if card % 4 < 3])
    singles = [poker.evaluate(hand) for hand in hands.tolist()]
    for count in range(101):
        values = poker.evaluate_many(hands[:count].copy())
        assert values.dtype == np.uint16
        assert values.tolist() == singles[:count]


@given(st.lists(st.integers(0, 51), min_size=5, max_size=7, unique=True), st.permutations(range(4)))
def test_order_form_and_suit_names_do_not_matter(cards, suits):
    renamed = tuple(card - card % 4 + suits[card % 4] for card in sorted(cards))
    assert poker.evaluate(cards) == poker.evaluate(renamed) == poker.evaluate(np.array(cards))


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("7s 5d 4h 3c 2c", "high card, 7-5-4-3-2"),
        ("As 2d 3h 4c 5c Ad", "straight, 5-4-3-2-A"),
        ("5s 5d Kh Kc Ks 5h 2c", "full house, K-K-K-5-5"),
        ("As Ks Qs Js Ts 9s 8s", "straight flush, A-K-Q-J-T"),
    ],
)
def test_describe(cards, name):
    assert poker.describe(poker.evaluate(cards)) == name


def test_evaluate_takes_what_its_signature_says():
    assert str(inspect.signature(poker.evaluate)) == "(cards, /, board=None)"
    hole, board = [51, 47], [43, 39, 35]
    assert poker.evaluate(hole, board) == poker.evaluate(hole, board=board) == 7462
    assert poker.evaluate(hole + board, None) == poker.evaluate(hole + board) == 7462
    for placed, named in (
        ((), {}),
        ((), {"board": board}),
        ((hole, board, board), {}),
        ((hole, board), {"board": board}),
        ((hole,), {"dead": board}),
        ((hole,), {"board": board, "dead": board}),
    ):
        with pytest.raises(TypeError, match="takes the cards"):
            poker.evaluate(*placed, **named)


@pytest.mark.parametrize("value", [0, 7463, -1, 2**70])
def test_describe_refuses_other_values(value):
    with pytest.raises(ValueError, match="1 to 7462"):
        poker.describe(value)


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ([], "5 to 7 cards, got 0"),
        ([0, 1, 2, 3], "got 4"),
        (list(range(8)), "got 8"),
        ([0, 1, 2, 3, 3], "repeated card 2s"),
        ([0, 1, 2, 3, 52], "no jokers, got BJ"),
        ([0, 1, 2, 3, 68], "unknown card 68"),
        ([0, 1, 2, 3, -60], "unknown card -60"),
        ([0, 1, 2, 3, 2**64 + 4], "65 bits"),
        ([0, 2, 3, 4, True], "unknown card True"),
    ],
)
def test_wrong_hands(cards, message):
    with pytest.raises(CardError, match=message):
        poker.evaluate(cards)


@both_kernels
@pytest.mark.parametrize("size", [5, 6, 7])
def test_a_wrong_card_is_found_in_any_place_of_a_block(size, vectorised):
    hands = random_hands(70, size)
    for row in range(70):
        for place in range(size):
            repeat = hands[row, (place + 1 + row % (size - 1)) % size]
            for wrong in (repeat, 52, hands[row, place] + 64, 128, 255):
                spoilt = hands.copy()
                spoilt[row, place] = wrong
                with pytest.raises(CardError, match=f"^row {row}: "):
                    evaluate_rows(spoilt, vectorised)
