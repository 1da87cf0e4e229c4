"""Batches from pandas, polars and Arrow, and with jokers."""

import numpy as np
import pytest

from paizhuo import CardError, format_cards
from paizhuo._batch import card_rows, refuse_row
from tests.support import random_hands

HANDS = random_hands(6, 7)
LISTS = HANDS.tolist()
TEXTS = [format_cards(hand) for hand in HANDS]
NAMES = [text.split() for text in TEXTS]


@pytest.fixture(scope="module")
def libraries():
    reason = "wheels are tested without the `test` extra"
    return [pytest.importorskip(name, reason=reason) for name in ("pandas", "polars", "pyarrow")]


def of_texts(libraries, texts):
    pd, pl, pa = libraries
    for dtype in (None, object, "string", "category", pd.ArrowDtype(pa.string())):
        yield pd.Series(texts, index=range(50, 56), dtype=dtype)
    yield from (pl.Series(texts), pl.Series(texts, dtype=pl.Categorical))
    yield from (pd.DataFrame({"hand": texts}), pl.DataFrame({"hand": texts}))
    yield from (pa.array(texts), pa.chunked_array([texts[:2], texts[2:]]))


def of_lists(libraries, lists):
    pd, pl, pa = libraries
    arrow = pa.array(lists)
    yield from (pd.Series(lists), pd.Series(lists, dtype=pd.ArrowDtype(arrow.type)), arrow)
    column = pl.Series(lists)
    yield from (column, column.list.to_array(7))


def of_cells(libraries, lists):
    pd, pl, _ = libraries
    table = pd.DataFrame(lists)
    yield from (table, table.convert_dtypes(), table.convert_dtypes(dtype_backend="pyarrow"))
    yield pl.DataFrame(lists, orient="row")


@pytest.mark.parametrize(
    ("forms", "hands"),
    [(of_texts, TEXTS), (of_lists, LISTS), (of_lists, NAMES), (of_cells, LISTS), (of_cells, NAMES)],
)
def test_columns_and_tables(libraries, forms, hands):
    for given in forms(libraries, hands):
        rows = card_rows(given, 5, 7)
        assert (rows.tolist(), rows.dtype, rows.flags.c_contiguous) == (LISTS, np.uint8, True)
        assert len(card_rows(given[:0], 5, 7)) == 0


@pytest.mark.parametrize(
    ("forms", "hands", "fourth"),
    [
        (of_texts, TEXTS, None),
        (of_lists, LISTS, None),
        (of_lists, LISTS, [*range(6), None]),
        (of_cells, LISTS, [*range(6), None]),
        (of_cells, NAMES, [*NAMES[0][:6], None]),
    ],
)
def test_a_missing_value_is_named_by_its_row(libraries, forms, hands, fourth):
    for given in forms(libraries, [*hands[:4], fourth, hands[5]]):
        with pytest.raises(CardError, match=r"^row 4: "):
            card_rows(given, 5, 7)


def test_jokers_can_be_let_through():
    assert card_rows(["As BJ RJ", [0, 1, 53]], 3, 3, jokers=True).tolist() == [
        [51, 52, 53],
        [0, 1, 53],
    ]
    with pytest.raises(CardError, match=r"^row 0: unknown card 256"):
        card_rows(np.array([[52, 53, 256]]), 3, 3, jokers=True)
    with pytest.raises(CardError, match=r"^row 0: repeated card RJ"):
        refuse_row(np.array([[53, 53]]), 0, jokers=True)
    with pytest.raises(CardError, match=r"^row 0: the cards changed"):
        refuse_row(np.array([[52, 53]]), 0, jokers=True)
