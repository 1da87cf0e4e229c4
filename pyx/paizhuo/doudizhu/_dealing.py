"""Deals: checking one, and putting a deck in order."""

import operator
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from paizhuo._errors import CardError, quote
from paizhuo._shuffle import shuffled_by
from paizhuo._types import Cards
from paizhuo.cards import parse_cards

DECK_BITS = 320  # they cover 54! orders evenly
_GROUPS = [*(range(card, card + 4) for card in range(0, 52, 4)), [52], [53]]
_ORDERS_OF_GROUPS = 1_307_674_368_000  # 15!
_Card = TypeVar("_Card")


class Deal(NamedTuple):
    """The cards. Seat n holds 17n to 17n + 16; the last three are the kitty."""

    deck: tuple[int, ...]
    first_bidder: int


def checked_deal(deck: Cards, first_bidder: int) -> Deal:
    cards = parse_cards(deck)
    if len(cards) != 54:
        raise CardError(f"a deck has 54 cards, got {len(cards)}")
    if operator.index(first_bidder) not in range(3):
        raise ValueError(f"the first bidder is seat 0, 1 or 2, got {quote(first_bidder)}")
    return Deal(tuple(cards), operator.index(first_bidder))


def clumped_by(cards: Sequence[_Card], number: int) -> list[_Card]:
    """不洗牌: put a new deck's ranks in random order, and make every fourth swap of a shuffle.

    As with shuffled_by, the number decides all.
    """
    number, order = divmod(number, _ORDERS_OF_GROUPS)
    deck = [cards[card] for group in shuffled_by(_GROUPS, order) for card in group]
    for last in range(53, 0, -4):
        number, other = divmod(number, last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return deck
