"""The names of poker hands and Thirteen Water rows."""

from paizhuo._ordered import OrderedName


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


CATEGORIES = tuple(Category)
_RANK_LETTERS = "A23456789TJQKA"  # the first is the low ace of A-2-3-4-5


def key_category(key: int) -> Category:
    """Return the category in a sort key; `_ranking.pxd` describes the keys."""
    return CATEGORIES[key >> 20]


def describe_key(key: int) -> str:
    """Name a sort key's category, and its ranks in the order in which they are compared."""
    digits = [key >> shift & 15 for shift in (16, 12, 8, 4, 0)]
    if digits[3] == 0:
        del digits[3:]
    ranks = "-".join(_RANK_LETTERS[digit] for digit in digits)
    return f"{key_category(key).replace('_', ' ')}, {ranks}"
