"""Turning what batch calls are given into arrays of cards."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np

from paizhuo._errors import CardError, located
from paizhuo.cards import pack_hands, parse_hand

if TYPE_CHECKING:  # it would add a tenth to the time of importing poker
    from numpy.typing import ArrayLike, NDArray

_OBJECTS_OR_TEXT = "OUT"  # NumPy's kinds of dtype
_Wanted = tuple[int, int, bool, int]  # the arguments of `parse_hand`, after the cards


def card_rows(
    hands: ArrayLike, fewest: int, most: int, *, jokers: bool = False, doubled: int = 0
) -> NDArray[np.uint8]:
    """Return `hands` as a C-ordered uint8 array, one hand a row, copying only if it must.

    They may be an array, a list of hands, or a column or table of pandas, polars or Arrow. The
    kernels check the cards themselves as they go, and call `refuse_row`. `jokers` and `doubled`
    describe the deck, as for `parse_hand`.
    """
    wanted = (fewest, most, jokers, doubled)
    if isinstance(hands, list | tuple):
        return _rows_of_list(hands if type(hands) is list else list(hands), wanted)
    if not isinstance(hands, np.ndarray) and (cells := _cells_of_column(hands)) is not None:
        return _rows_of_cells(cells, wanted)
    array = np.asarray(hands)
    if array.dtype.kind not in "iu":
        return _rows_of_cells(_cells_of_array(array), wanted)
    if array.ndim != 2 or not fewest <= array.shape[1] <= most:
        width = fewest if fewest == most else f"{fewest} to {most}"
        raise CardError(f"expected an array of shape (N, {width}), got {array.shape}")
    # The cast would wrap 256 round to a valid card.
    if array.dtype != np.uint8 and array.size and (array.min() < 0 or array.max() > 255):
        row = int(((array < 0) | (array > 255)).any(axis=1).argmax())
        refuse_row(array, row, jokers=jokers, doubled=doubled)
    return np.ascontiguousarray(array, dtype=np.uint8)


def refuse_row(
    hands: NDArray[Any], row: int, *, jokers: bool = False, doubled: int = 0
) -> NoReturn:
    """Raise the error that says what is wrong with the cards in `row`."""
    with located(f"row {row}"):
        parse_hand(hands[row], hands.shape[1], hands.shape[1], jokers, doubled)
        raise CardError("the cards changed during the call")


def _rows_of_list(hands: list[Any], wanted: _Wanted) -> NDArray[np.uint8]:
    packed, size = pack_hands(hands, *wanted)
    return np.ndarray((len(packed) // size if size else len(hands), size), np.uint8, packed)


def _rows_of_cells(cells: list[Any], wanted: _Wanted) -> NDArray[np.uint8]:
    try:
        return _rows_of_list(cells, wanted)
    except TypeError as error:  # a missing value is a fault of the data, not of the program
        raise CardError(str(error)) from None


def _cells_of_column(hands: Any) -> list[Any] | None:
    """By way of NumPy, a column takes longer, and one missing card turns all into floats."""
    if getattr(getattr(hands, "dtype", None), "shape", ()) and not hands.has_nulls():
        return None  # polars' arrays of one size are already laid out as NumPy's
    to_list = getattr(hands, "to_list", None) or getattr(hands, "to_pylist", None)
    is_table = hasattr(hands, "columns")
    return None if to_list is None or is_table else to_list()


def _cells_of_array(array: NDArray[Any]) -> list[Any]:
    # pandas and polars give floats for a table of ints that lacks one.
    if array.dtype.kind == "f" and array.ndim == 2 and np.isnan(array).any():
        raise CardError(f"row {np.isnan(array).any(axis=1).argmax()}: a card is missing")
    if array.dtype.kind not in _OBJECTS_OR_TEXT or not array.ndim:
        raise TypeError(
            f"hands must be a list, a column or an array of ints, got dtype {array.dtype}"
        )
    cells: list[Any] = (array[:, 0] if array.shape[1:] == (1,) else array).tolist()
    return cells
