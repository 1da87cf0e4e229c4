"""Checking the arrays that batch calls take."""

from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from paizhuo._errors import CardError, located
from paizhuo.cards import parse_hand


def card_rows(hands: ArrayLike, fewest: int, most: int) -> NDArray[np.uint8]:
    """Return `hands` as a C-ordered uint8 array, one hand a row, copying only if it must.

    The kernels check the cards themselves as they go, and call `refuse_row`.
    """
    if isinstance(hands, list | tuple):
        hands = _rows_of_sequence(hands, fewest, most)
    array = np.asarray(hands)
    if array.dtype.kind not in "iu":
        raise TypeError(f"hands must be an array of ints, got dtype {array.dtype}")
    if array.ndim != 2 or not fewest <= array.shape[1] <= most:
        width = fewest if fewest == most else f"{fewest} to {most}"
        raise CardError(f"expected an array of shape (N, {width}), got {array.shape}")
    # The cast would wrap 256 round to a valid card.
    if array.dtype != np.uint8 and array.size and (array.min() < 0 or array.max() > 255):
        refuse_row(array, int(((array < 0) | (array > 255)).any(axis=1).argmax()))
    return np.ascontiguousarray(array, dtype=np.uint8)


def refuse_row(hands: NDArray[Any], row: int) -> NoReturn:
    """Raise the error that says what is wrong with the cards in `row`."""
    with located(f"row {row}"):
        parse_hand(hands[row], hands.shape[1], hands.shape[1])
        raise CardError("the cards changed during the call")


def _rows_of_sequence(hands: Any, fewest: int, most: int) -> NDArray[np.uint8]:
    rows = []
    for number, hand in enumerate(hands):
        with located(f"row {number}"):
            rows.append(parse_hand(hand, fewest, most))
        fewest = most = len(rows[0])
    return np.array(rows, dtype=np.uint8).reshape(len(rows), fewest)
