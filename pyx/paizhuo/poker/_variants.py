"""The variants, each a declaration over the shared evaluators."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from paizhuo._errors import CardError, quote
from paizhuo._naming import Category, name_each
from paizhuo._types import Cards
from paizhuo.cards import parse_cards
from paizhuo.poker._equity import Holding, Progress, find_equity
from paizhuo.poker._evaluator import Evaluator
from paizhuo.poker._outcome import Equity

_RANKS = "23456789TJQKA"
_JOKERS = 3 << 52


class Variant(Evaluator):
    """A way to value hands. Its values are on a scale of its own, and higher always wins."""

    __module__ = "paizhuo.poker"

    def __repr__(self) -> str:
        return f"<poker variant: {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _named, (self.name,)


class _WithBoard:
    _evaluators: tuple[Evaluator, Evaluator | None]

    def equity(
        self,
        players: Iterable[Holding],
        board: Cards | None = "",
        dead: Cards | None = "",
        samples: SupportsIndex | float = 0,
        seed: SupportsIndex = 0,
        threads: SupportsIndex = 1,
        *,
        progress: Progress | None = None,
    ) -> Equity:
        """Return the shares of the pot of 2 to 10 players: hands, ranges or "random".

        It is exact unless there are `samples`. The answer does not depend on `threads`.
        `progress` is called with the fraction done, and may raise to stop the work.
        """
        return find_equity(
            *self._evaluators, players, board, dead, samples, seed, threads, progress
        )


class BoardVariant(Variant, _WithBoard):
    """A variant that is dealt with a board, and so has equity."""

    @property
    def _evaluators(self) -> tuple[Evaluator, None]:  # type: ignore[override]
        return self, None


class HiLo(NamedTuple):
    """A high value on the scale of OMAHA, and a low on that of ACE_TO_FIVE, or 0 for no low."""

    high: int
    low: int


class HiLoVariant(_WithBoard):
    """Omaha in which the best low of eight or better takes half. Each value is a pair."""

    name = "Omaha hi-lo"

    def __init__(self, high: Variant) -> None:
        self._high = high
        self._low = Variant("Omaha hi-lo's low", "ace to five", omaha=True)
        self._evaluators = self._high, self._low

    @property
    def deck(self) -> tuple[int, ...]:
        return self._high.deck

    def evaluate(self, cards: Cards, /, board: Cards | None = None) -> HiLo:
        """Return the values of the best high and the best low."""
        hole, shared = _twice_readable(cards), _twice_readable(board)
        return HiLo(self._high.evaluate(hole, shared), self._low.evaluate(hole, shared))

    def best_five(
        self, cards: Cards, /, board: Cards | None = None
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Return the cards of the best high, and those of the best low or none."""
        hole, shared = _twice_readable(cards), _twice_readable(board)
        return self._high.best_five(hole, shared), self._low.best_five(hole, shared)

    def evaluate_many(
        self, hands: ArrayLike, boards: ArrayLike | None = None, *, threads: SupportsIndex = 1
    ) -> NDArray[np.uint16]:
        """Return uint16[N, 2]: the high and the low of each hole, with its board."""
        halves = [
            half.evaluate_many(hands, boards, threads=threads) for half in (self._high, self._low)
        ]
        return np.stack(halves, axis=1)

    def category(self, value: ArrayLike) -> Category | NDArray[np.object_]:
        """Return the Category of a pair's high, or an array of them for an array of pairs."""
        named: Category | NDArray[np.object_] = self._high.category(_pairs(value)[..., 0])
        return named

    def describe(self, value: ArrayLike) -> str | NDArray[np.object_]:
        """Name a pair, such as "flush, A-J-8-4-2; low, 7-5-4-2-A", or each of an array of them."""
        pairs = _pairs(value)
        named: str | NDArray[np.object_] = self._high.describe(pairs[..., 0])
        return named + name_each(self._describe_low, pairs[..., 1])

    def _describe_low(self, low: SupportsIndex) -> str:
        return f"; low,{self._low.describe(low).partition(',')[2]}" if low else "; no low"

    __repr__ = Variant.__repr__
    __reduce__ = Variant.__reduce__


HOLDEM = BoardVariant("hold'em", "high")
SHORT_DECK = BoardVariant("short deck", "short deck")
OMAHA = BoardVariant("Omaha", "high", omaha=True)
OMAHA_HI_LO = HiLoVariant(OMAHA)
ACE_TO_FIVE = Variant("ace-to-five", "ace to five")
DEUCE_TO_SEVEN = Variant("deuce-to-seven", "deuce to seven")
equity = HOLDEM.equity


def wild(ranks: str = "") -> Variant:
    """Return the variant in which the jokers, and the `ranks` named, such as "2", are wild."""
    if not isinstance(ranks, str):
        raise TypeError(f'wild ranks are text, such as "2" or "2 J", got {quote(ranks)}')
    letters = re.sub(r"[\s,]", "", ranks.upper().replace("10", "T"))
    if stray := letters.strip(_RANKS):
        raise CardError(f"unknown rank {quote(stray[0])} in {quote(ranks)}: choose from {_RANKS}")
    return _wild("".join(rank for rank in _RANKS if rank in letters))


@cache
def _wild(ranks: str) -> Variant:
    cards = sum(15 << 4 * _RANKS.index(rank) for rank in ranks)
    return Variant(f"wild {ranks}".strip(), "high", wild=cards | _JOKERS)


def _named(name: str) -> Variant | HiLoVariant:
    if name.startswith("wild"):
        return wild(name.removeprefix("wild"))
    variants = (HOLDEM, SHORT_DECK, OMAHA, OMAHA_HI_LO, ACE_TO_FIVE, DEUCE_TO_SEVEN)
    return next(variant for variant in variants if variant.name == name)


def _twice_readable(cards: Any) -> Any:
    return parse_cards(cards) if isinstance(cards, Iterator) else cards


def _pairs(value: ArrayLike) -> NDArray[Any]:
    pairs = np.asarray(value)
    if pairs.shape[-1:] != (2,):
        raise ValueError(f"a hi-lo value is a pair of a high and a low, got {quote(value)}")
    return pairs
