"""paizhuo (牌桌): a card-game engine.

A card is the int ``4 * rank + suit``. Ranks 0..12 are 2..A; suits 0..3 are clubs, diamonds,
hearts and spades; 52 and 53 are the black and red jokers. The games are in
:mod:`paizhuo.poker`, :mod:`paizhuo.thirteen`, :mod:`paizhuo.doudizhu` and :mod:`paizhuo.arcade`.
"""

from paizhuo._errors import CardError, RepeatedCardError, RuleError, quote
from paizhuo._formats import format_cards, from_unity, to_unity
from paizhuo._naming import Category
from paizhuo._shuffle import shuffled
from paizhuo._types import Cards
from paizhuo.cards import parse_cards

__version__ = "0.1.0"

__all__ = [
    "CardError",
    "Cards",
    "Category",
    "RepeatedCardError",
    "RuleError",
    "format_cards",
    "from_unity",
    "parse_cards",
    "quote",
    "shuffled",
    "to_unity",
]
