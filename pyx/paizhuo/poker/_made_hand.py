"""What any number of cards make so far."""

from typing import NamedTuple

from paizhuo._naming import Category, describe_ranks, key_category, key_ranks
from paizhuo._types import Cards
from paizhuo.cards import parse_cards
from paizhuo.poker._evaluator import made_key


class MadeHand(NamedTuple):
    """A category, and up to five ranks (0 to 12) in the order in which they are compared.

    The stronger of two is the greater.
    """

    category: Category
    ranks: tuple[int, ...]

    def __str__(self) -> str:
        return describe_ranks(self.category, self.ranks)


def made_hand(cards: Cards, /, board: Cards | None = None) -> MadeHand:
    """Return what 1 to 7 cards make. Straights and flushes need five."""
    key = made_key(parse_cards(cards) + parse_cards(() if board is None else board))
    return MadeHand(key_category(key), key_ranks(key))
