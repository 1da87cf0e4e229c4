"""The names of poker hands and Thirteen Water rows."""

import operator
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from paizhuo._ordered import OrderedName

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Category(OrderedName):
    """The kinds of row, from low to high. Members compare by strength, and equal their strings."""

    HIGH_CARD = "high_card"
    PAIR = "pair"
    TWO_PAIR = "two_pair"
    CONSECUTIVE_PAIRS = "consecutive_pairs"
    """连对: two pairs of adjacent ranks. Only the Fuzhou ranking has it."""
    TRIPS = "trips"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full_house"
    QUADS = "quads"
    STRAIGHT_FLUSH = "straight_flush"
    FIVE_OF_A_KIND = "five_of_a_kind"
    """Only wild cards, or a deck with extra suits, make it."""


CATEGORIES = tuple(Category)
_RANK_LETTERS = "23456789TJQKA"
_ACE = 12
_STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)  # whose low ace is a 0 in the key
_Name = TypeVar("_Name", bound=str)


def key_category(key: int) -> Category:
    """Return the category in a sort key; `_ranking.pxd` describes the keys."""
    return CATEGORIES[key >> 20]


def key_ranks(key: int) -> tuple[int, ...]:
    """Return a sort key's ranks, in the order in which they are compared."""
    ranks = [digit - 1 for shift in (16, 12, 8, 4, 0) if (digit := key >> shift & 15)]
    return (*ranks, _ACE) if len(ranks) == 4 and key_category(key) in _STRAIGHTS else tuple(ranks)


@cache
def describe_key(key: int) -> str:
    return describe_ranks(key_category(key), key_ranks(key))


def describe_ranks(category: Category, ranks: tuple[int, ...]) -> str:
    return f"{category.replace('_', ' ')}, {'-'.join([_RANK_LETTERS[rank] for rank in ranks])}"


def name_each(name: Callable[[int], _Name], values: Any) -> "_Name | NDArray[np.object_]":
    """Name one value, or each of an array, a list or a column of them. `name` checks an int."""
    if not hasattr(values, "__len__") or getattr(values, "ndim", 1) == 0:
        return name(operator.index(values))

    import numpy as np  # the cards alone do without it

    array = np.asarray(values)
    if array.size == 0:
        return np.empty(array.shape, object)
    if array.dtype.kind not in "iu":
        raise TypeError(f"values must be ints, with none missing, got dtype {array.dtype}")
    name(int(array.min()))
    name(int(array.max()))
    array = array.astype(np.intp)
    present = np.bincount(array.ravel()).nonzero()[0]
    names = np.empty(present[-1] + 1, object)
    for value in present.tolist():
        names[value] = name(value)
    named: NDArray[np.object_] = names[array]
    return named
