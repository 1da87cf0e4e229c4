"""What both batch calls do with dtypes, shapes, strides and card values."""

import numpy as np
import pytest

from paizhuo import CardError, RepeatedCardError, format_cards, poker, thirteen
from tests.support import random_hands

pytestmark = pytest.mark.parametrize(
    ("batch", "size"),
    [(poker.evaluate_many, 5), (poker.evaluate_many, 7), (thirteen.arrange_many, 13)],
)


@pytest.mark.parametrize("dtype", ["i1", "u2", ">i4", "i8", "u8"])
def test_any_int_dtype(batch, size, dtype):
    hands = random_hands(50, size)
    assert np.array_equal(batch(hands.astype(dtype)), batch(hands))


@pytest.mark.parametrize("dtype", [float, bool, bytes, complex])
def test_other_dtypes_are_refused(batch, size, dtype):
    with pytest.raises(TypeError, match="array of ints, got dtype"):
        batch(random_hands(3, size).astype(dtype))


def test_any_strides(batch, size):
    wide = random_hands(100, 2 * size)
    read_only = wide[:, :size].copy()
    read_only.flags.writeable = False
    for hands in (
        wide[:, :size],
        wide[::-3, ::2],
        np.asfortranarray(wide[:, :size]),
        np.broadcast_to(wide[0, :size], (40, size)),
        read_only,
    ):
        before = hands.tolist()
        assert np.array_equal(batch(hands), batch(np.array(before, np.uint8)))
        assert hands.tolist() == before


def test_lists_of_hands(batch, size):
    hands = random_hands(3, size)
    assert np.array_equal(batch([format_cards(hand) for hand in hands]), batch(hands))
    with pytest.raises(CardError, match=f"row 1: expected {size} cards, got {size - 1}"):
        batch([hands[0], hands[1][1:]])


@pytest.mark.parametrize("style", ["poker", "wire", "symbol"])
def test_lists_and_arrays_of_text_and_objects(batch, size, style):
    hands = random_hands(9, size)
    texts = [format_cards(hand, style) for hand in hands]
    split = [text.split() for text in texts]
    for given in (
        *(
            texts,
            tuple(texts),
            split,
            hands.tolist(),
            list(map(tuple, hands.tolist())),
            list(hands),
        ),
        *(np.array(texts), np.array(texts, object), np.array(texts)[:, None], np.array(split)),
        hands.astype(object),
    ):
        assert np.array_equal(batch(given), batch(hands))


def test_a_wrong_hand_in_a_list_names_its_row(batch, size):
    hands = random_hands(5, size).tolist()
    with pytest.raises(TypeError, match=r"^row 5: .*got None"):
        batch([*hands, None])
    with pytest.raises(RepeatedCardError, match=r"^row 5: repeated card As"):
        batch([*hands, "As " * size])
    with pytest.raises(CardError, match=r"^row 5: this game has no jokers"):
        batch([*hands, [53, *hands[0][1:]]])


@pytest.mark.parametrize("change", [list.clear, lambda hands: hands.extend(hands[1:] * 99)])
def test_a_list_may_change_while_it_is_read(batch, size, change):
    hands = random_hands(3, size).tolist()
    wanted = batch(hands)

    def first(cards=hands[0]):
        change(hands)
        yield from cards

    hands[0] = first()
    found = batch(hands)
    assert np.array_equal(found, wanted[: 1 if change is list.clear else 3])


def test_no_hands(batch, size):
    assert len(batch(np.empty((0, size), np.int64))) == len(batch([])) == 0


@pytest.mark.parametrize("shape", [(), (5,), (13,), (2, 4), (2, 8), (2, 14), (2, 0), (1, 5, 13)])
def test_wrong_shapes(batch, size, shape):
    with pytest.raises(CardError, match="shape"):
        batch(np.zeros(shape, np.uint8))


@pytest.mark.parametrize(
    ("card", "message"),
    [(52, "BJ"), (54, "54"), (255, "255"), (256, "256"), (-1, "-1"), (2**40, str(2**40))],
)
def test_wrong_values_name_the_row_and_the_card(batch, size, card, message):
    hands = random_hands(200, size).astype(np.int64)
    hands[77, 2] = card
    with pytest.raises(CardError, match=f"^row 77: .*{message}"):
        batch(hands)


def test_a_repeat_names_the_first_row(batch, size):
    hands = random_hands(200, size)
    hands[[40, 41, 150], :2] = 51
    with pytest.raises(CardError, match=r"^row 40: repeated card As"):
        batch(hands)
