"""One player's cards: rows, patterns, special hands and legal splits."""

from typing import Any, NamedTuple, SupportsIndex, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from paizhuo._errors import RuleError
from paizhuo._formats import format_cards
from paizhuo._naming import CATEGORIES, Category, describe_key, key_category, name_each
from paizhuo._types import Cards, Values
from paizhuo.cards import parse_hand
from paizhuo.thirteen._listing import list_patterns, ordered_splits
from paizhuo.thirteen._rules import FUZHOU, SPECIAL_BY_LEVEL, Rules, Special, judge_of
from paizhuo.thirteen._submissions import Split, read_rows, without_claim

Seat: TypeAlias = tuple[int, int, int, int]
"""The values of three rows, and the level of the special hand that counts."""


class NotDealtError(RuleError):
    """A split holds `cards` that are not in the player's hand."""

    __module__ = "paizhuo.thirteen"

    def __init__(self, cards: list[int]) -> None:
        spelt = format_cards(cards, "wire", repeats=True)
        super().__init__(f"you were not dealt {spelt}", reason="not_held", cards=spelt)
        self.cards = cards

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.cards,)


class Pattern(NamedTuple):
    """The cards that make a category, without kickers: two for a pair, five for a flush."""

    category: Category
    cards: tuple[int, ...]


def row_value(cards: Cards, *, rules: Rules = FUZHOU) -> int:
    """Return the value of 3 or 5 cards, on one scale for both. Higher wins.

    Values are 1 to 7917, or to 12506 with jokers or extra suits.
    """
    return judge_of(rules).row_value(cards)


def stand_ins(cards: Cards, *, rules: Rules = FUZHOU) -> list[int]:
    """Return a card for each joker in a row, highest first, with which it has its value."""
    return judge_of(rules).stand_ins(cards)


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

    A value belongs to its order of rows, so pass the `rules` that made it. Under others, or
    in `poker.describe`, the same number names another row.
    """
    if type(value) is int:
        return describe_key(judge_of(rules).key(value))
    return name_each(lambda each: describe(each, rules=rules), value)


def special(hand: Cards, *, rules: Rules = FUZHOU) -> Special | None:
    """Return the one special hand that 13 cards count as, or None."""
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
    """Say whether the rows are in order, or a special hand counts. Wrong cards raise CardError.

    A foul is not legal even where the rules score it as a forfeit, and nor is a false claim.
    """
    try:
        check(split, rules=rules)
    except RuleError:
        return False
    return True


def check(split: Split, *, hand: Cards | None = None, rules: Rules = FUZHOU) -> None:
    """Like :func:`is_legal`, but raise a RuleError that names the rows that are out of order.

    Before that, cards that are not among the 13 of `hand` raise NotDealtError, in the split's
    order. In a flat list of 13 cards a joker is one of those, even if the deck has none.
    """
    judge = judge_of(rules)
    rows, claims = without_claim(split)
    if hand is None:
        cards = read_rows(judge, rows)
    else:
        dealt = judge.read(hand, 13, 13)
        is_flat = isinstance(rows, (list, tuple)) and len(rows) == 13
        cards = parse_hand(rows, 13, 13, True, judge.doubled) if is_flat else read_rows(judge, rows)  # type: ignore[arg-type]
        if strangers := not_dealt(rules, cards, dealt):
            raise NotDealtError(strangers)
    if is_foul(seat := judged(rules, cards, claims)):
        raise foul_error(rules, seat)


def split_cards(split: Split, *, rules: Rules = FUZHOU) -> list[int]:
    """Return the 13 cards of a split in row order."""
    return read_rows(judge_of(rules), without_claim(split)[0])


def read_cards(
    cards: Cards, fewest: int = 0, most: int = 13, *, rules: Rules = FUZHOU
) -> list[int]:
    """Like `parse_cards`, for `fewest` to `most` cards that the deck of `rules` could deal."""
    return judge_of(rules).read(cards, fewest, most)


def not_dealt(rules: Rules, cards: list[int], dealt: list[int]) -> list[int]:
    """List the cards that `dealt` lacks, and those played twice of which it has one copy."""
    if not rules.extra_suits:
        held = set(dealt)
        return [] if held.issuperset(cards) else [card for card in cards if card not in held]
    parse_hand(cards, 13, 13, True, rules._judge.doubled)  # a copy too many is no such card
    return [
        card for end, card in enumerate(cards, 1) if cards[:end].count(card) > dealt.count(card)
    ]


def judged(rules: Rules, cards: list[int], claims: bool) -> Seat:
    """Judge 13 cards in row order. A false claim raises RuleError."""
    seat = rules._judge.seat(cards)
    if claims and not seat[3]:
        raise RuleError("these cards hold no special hand to claim", reason="no_special")
    return seat if claims or rules.declare == "auto" else (*seat[:3], 0)


def is_foul(seat: Seat) -> bool:
    front, middle, back, special_level = seat
    return not (special_level or front <= middle <= back)


def foul_error(rules: Rules, seat: Seat) -> RuleError:
    rows = list(zip(("front", "middle", "back"), seat, strict=False))
    (higher, high), (lower, low) = rows[:2] if seat[0] > seat[1] else rows[1:]
    return RuleError(
        f"rows out of order: the {higher} ({describe(high, rules=rules)}) "
        f"beats the {lower} ({describe(low, rules=rules)})",
        reason="foul",
        higher=higher,
        higher_category=category(high, rules=rules),
        lower=lower,
        lower_category=category(low, rules=rules),
    )
