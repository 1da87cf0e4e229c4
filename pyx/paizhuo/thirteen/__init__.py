"""Thirteen Water (十三水, Chinese poker).

Two to eight players each split 13 cards into a front row of 3, a middle of 5 and a back of 5,
with front <= middle <= back. Every call takes ``rules=``: FUZHOU (the default), CLASSIC, or
house rules such as ``house_rules(preset="fujian")``.
"""

from paizhuo.thirteen._arrange import arrange, arrange_many, suggest
from paizhuo.thirteen._bots import Bot, bot
from paizhuo.thirteen._game import ThirteenWater, house_rules
from paizhuo.thirteen._hands import (
    NotDealtError,
    Pattern,
    arrangements,
    category,
    check,
    describe,
    is_legal,
    patterns,
    read_cards,
    row_value,
    special,
    split_cards,
    stand_ins,
)
from paizhuo.thirteen._rules import CLASSIC, FUZHOU, Rules, Special
from paizhuo.thirteen._splits import Arrangement, Claim, Forfeit, Split, claims
from paizhuo.thirteen._table import Duel, Scorecard, explain, score

__all__ = [
    "CLASSIC",
    "FUZHOU",
    "Arrangement",
    "Bot",
    "Claim",
    "Duel",
    "Forfeit",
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
    "claims",
    "describe",
    "explain",
    "house_rules",
    "is_legal",
    "patterns",
    "read_cards",
    "row_value",
    "score",
    "special",
    "split_cards",
    "stand_ins",
    "suggest",
]
