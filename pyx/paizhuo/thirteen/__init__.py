"""Thirteen Water (十三水, Chinese poker).

Two to four players each split 13 cards into a front row of 3, a middle of 5 and a back of 5,
with front <= middle <= back. Every call takes ``rules=``: FUZHOU (the default) or CLASSIC.
"""

from paizhuo.thirteen._arrange import Arrangement, arrange, arrange_many, suggest
from paizhuo.thirteen._bots import Bot, bot
from paizhuo.thirteen._game import ThirteenWater
from paizhuo.thirteen._hands import (
    NotDealtError,
    Pattern,
    Split,
    arrangements,
    category,
    check,
    describe,
    is_legal,
    patterns,
    row_value,
    special,
    split_cards,
)
from paizhuo.thirteen._rules import CLASSIC, FUZHOU, Rules, Special
from paizhuo.thirteen._table import Duel, Scorecard, explain, score

__all__ = [
    "CLASSIC",
    "FUZHOU",
    "Arrangement",
    "Bot",
    "Duel",
    "NotDealtError",
    "Pattern",
    "Rules",
    "Scorecard",
    "Special",
    "Split",
    "ThirteenWater",
    "arrange",
    "arrange_many",
    "arrangements",
    "bot",
    "category",
    "check",
    "describe",
    "explain",
    "is_legal",
    "patterns",
    "row_value",
    "score",
    "special",
    "split_cards",
    "suggest",
]
