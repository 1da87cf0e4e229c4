"""One player's cards: rows, patterns, special hands and legal splits."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple, SupportsIndex, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from paizhuo._card_names import MAX_TEXT
from paizhuo._errors import CardError, RuleError, located, quote
from paizhuo._formats import format_cards
from paizhuo._naming import CATEGORIES, Category, describe_key, key_category, name_each
from paizhuo._types import Cards, Values
from paizhuo.cards import parse_cards, parse_hand
from paizhuo.thirteen._judge import Judge
from paizhuo.thirteen._patterns import list_patterns
from paizhuo.thirteen._rules import FUZHOU, SPECIAL_BY_LEVEL, Rules, Special, judge_of
from paizhuo.thirteen._splits import ordered_splits

Split: TypeAlias = Iterable[Cards] | Cards
"""Front, middle and back: three rows, an Arrangement, or 13 cards in that order."""

_ROW_SIZES = {"front": 3, "middle": 5, "back": 5}


class NotDealtError(RuleError):
    """A split holds `cards` that are not in the player's hand."""

    __module__ = "paizhuo.thirteen"

    def __init__(self, cards: list[int]) -> None:
        super().__init__(f"you were not dealt {format_cards(cards, 'wire')}")
        self.cards = cards

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.cards,)


class Pattern(NamedTuple):
    """The cards that make a category, without kickers: two for a pair, five for a flush."""

    category: Category
    cards: tuple[int, ...]


def row_value(cards: Cards, *, rules: Rules = FUZHOU) -> int:
    """Return the value of 3 or 5 cards: 1 to 7917 on one scale for both, and higher wins."""
    return judge_of(rules).row_value(cards)


@overload
def category(value: Values, *, rules: Rules = FUZHOU) -> NDArray[np.object_]: ...
@overload
def category(value: SupportsIndex, *, rules: Rules = FUZHOU) -> Category: ...
def category(value: Any, *, rules: Rules = FUZHOU) -> Category | NDArray[np.object_]:
    """Return the category of a value from :func:`row_value`, or of each of an array."""
    if type(value) is int:
        return CATEGORIES[judge_of(rules).key(value) >> 20]
    return name_each(lambda each: category(each, rules=rules), value)


@overload
def describe(value: Values, *, rules: Rules = FUZHOU) -> NDArray[np.object_]: ...
@overload
def describe(value: SupportsIndex, *, rules: Rules = FUZHOU) -> str: ...
def describe(value: Any, *, rules: Rules = FUZHOU) -> str | NDArray[np.object_]:
    """Name a value from :func:`row_value`, such as "pair, Q-Q-K", or each of an array.

    A value belongs to its ranking, so pass the `rules` that made it. Under another ranking, or
    in `poker.describe`, the same number names another row.
    """
    if type(value) is int:
        return describe_key(judge_of(rules).key(value))
    return name_each(lambda each: describe(each, rules=rules), value)


def special(hand: Cards, *, rules: Rules = FUZHOU) -> Special | None:
    """Return the highest special hand that 13 cards hold, or None."""
    return SPECIAL_BY_LEVEL[judge_of(rules).special_level(hand)]


def patterns(hand: Cards, *, rules: Rules = FUZHOU) -> list[Pattern]:
    """List every pair, straight, flush and so on in up to 13 cards, best first."""
    judge = judge_of(rules)
    return [
        Pattern(key_category(judge.key(ceiling)), cards)
        for ceiling, cards in list_patterns(judge, hand)
    ]


def arrangements(hand: Cards, *, rules: Rules = FUZHOU) -> NDArray[np.uint8]:
    """Return uint8[M, 13]: each split whose rows are in order, as front, middle, back."""
    return ordered_splits(judge_of(rules), hand)


def is_legal(split: Split, *, rules: Rules = FUZHOU) -> bool:
    """Say whether the rows are in order, or the hand is special. Wrong cards raise CardError."""
    try:
        check(split, rules=rules)
    except RuleError:
        return False
    return True


def check(split: Split, *, hand: Cards | None = None, rules: Rules = FUZHOU) -> None:
    """Like :func:`is_legal`, but raise a RuleError that names the rows that are out of order.

    Before that, cards that are not among the 13 of `hand` raise NotDealtError, in the split's
    order. In a flat list of 13 cards a joker is one of those; elsewhere it is a CardError.
    """
    judge = judge_of(rules)
    if hand is None:
        cards = split_cards(split)
    else:
        dealt = parse_hand(hand, 13, 13)
        is_flat = isinstance(split, list | tuple) and len(split) == 13
        cards = parse_cards(split) if is_flat else split_cards(split)  # type: ignore[arg-type]
        if strangers := [card for card in cards if card not in dealt]:
            raise NotDealtError(strangers)
    legal_seat(judge, cards)


def legal_seat(judge: Judge, cards: list[int]) -> tuple[int, int, int, int]:
    """Return the row values and the special level of a legal split, or raise."""
    seat = front, middle, back, special_level = judge.seat(cards)
    if special_level or front <= middle <= back:
        return seat
    rows = (("front", front), ("middle", middle), ("back", back))
    higher, lower = (
        f"the {name} ({describe_key(judge.key(value))})"
        for name, value in (rows[:2] if front > middle else rows[1:])
    )
    raise RuleError(f"rows out of order: {higher} beats {lower}")


def split_cards(split: Split) -> list[int]:
    """Return the 13 cards of a split in row order."""
    if isinstance(split, str) and "|" in split and len(split) <= MAX_TEXT:
        split = [row for row in split.split("|") if row.strip()]  # marked rows must be right too
    if isinstance(split, str | bytes | bytearray):
        return parse_hand(split, 13, 13)
    if not isinstance(split, Iterable):
        raise TypeError(f"a split must be three rows or 13 cards, got {quote(split)}")
    parts: list[Any] = list(islice(split, 14))
    if len(parts) == 13:
        return parse_hand(parts, 13, 13)
    if len(parts) != 3:
        count = len(parts) if len(parts) < 13 else "more than 13"
        raise CardError(f"expected three rows or 13 cards, got {count} items")
    cards = []
    for row, (name, size) in zip(parts, _ROW_SIZES.items(), strict=True):
        with located(name):
            cards += parse_hand(row, size, size)
    return cards
