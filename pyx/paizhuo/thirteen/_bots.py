"""Players, for the arena."""

import operator
import random
from typing import Protocol, SupportsIndex

from paizhuo._errors import quote
from paizhuo._types import Cards
from paizhuo.thirteen._arrange import arrange
from paizhuo.thirteen._hands import arrangements, special
from paizhuo.thirteen._rules import FUZHOU, Rules
from paizhuo.thirteen._splits import Claim, Split
from paizhuo.thirteen._strategy import novice_for


class Bot(Protocol):
    """A player."""

    def choose(self, hand: Cards) -> Split:
        """Return a legal split of 13 cards."""


def bot(name: str, seed: SupportsIndex = 0, *, rules: Rules = FUZHOU) -> Bot:
    """Return "random" (any split in order), "rule" (back row first) or "strong" (`arrange`).

    The first two claim every special hand.
    """
    bots = {"random": _RandomBot, "rule": _RuleBot, "strong": _StrongBot}
    if name not in bots:
        raise ValueError(f"unknown bot {quote(name)}: choose {', '.join(bots)}")
    return bots[name](seed, rules)


class _StrongBot:
    def __init__(self, seed: SupportsIndex, rules: Rules) -> None:
        self._random = random.Random(operator.index(seed))
        self._rules = rules

    def choose(self, hand: Cards) -> Split:
        return arrange(hand, rules=self._rules)


class _RuleBot(_StrongBot):
    def choose(self, hand: Cards) -> Split:
        cards = self._split(hand)
        must_claim = self._rules.declare == "optional" and special(cards, rules=self._rules)
        return Claim(cards) if must_claim else cards

    def _split(self, hand: Cards) -> tuple[int, ...]:
        return novice_for(self._rules).best_kinds(hand, 1)[0][0]


class _RandomBot(_RuleBot):
    def _split(self, hand: Cards) -> tuple[int, ...]:
        splits = arrangements(hand, rules=self._rules)
        return tuple(splits[self._random.randrange(len(splits))].tolist())
