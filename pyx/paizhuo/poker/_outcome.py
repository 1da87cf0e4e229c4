"""The answer to a question of equity."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from paizhuo._naming import Category
from paizhuo.poker._evaluator import Evaluator
from paizhuo.poker._range import Range, sum_by_class


@dataclass(frozen=True, eq=False)
class Equity:
    """What each player expects of the pot. Every tuple has one item for each player."""

    __module__ = "paizhuo.poker"

    shares: tuple[float, ...]
    wins: tuple[float, ...]
    """The chance to take the whole pot."""
    ties: tuple[float, ...]
    """The chance to take a part of it."""
    exact: bool
    error: float
    """The largest standard error of a share; 0 if exact."""
    ranges: tuple[Range, ...] = field(repr=False)
    """What each player was given. Omaha's `random` is not listed, and so is empty."""
    _levels: tuple[list[tuple[int, float]], ...] = field(repr=False)
    _sums: tuple[NDArray[np.float64], ...] = field(repr=False)
    _evaluator: Evaluator = field(repr=False)

    @cached_property
    def categories(self) -> tuple[dict[Category, float], ...]:
        """The chance to end with each category, from the weakest up. In hi-lo, of the high hand."""
        category = self._evaluator.category
        return tuple({category(value): part for value, part in each} for each in self._levels)

    @cached_property
    def by_combination(self) -> tuple[NDArray[np.float64], ...]:
        """The equity of each hand, in the order of its range. NaN for one that was never dealt."""
        return tuple(_ratio(shares, weights) for weights, shares in self._sums)

    @cached_property
    def frequencies(self) -> tuple[NDArray[np.float64], ...]:
        """The chance that the player holds each hand of its range, given all the others."""
        return tuple(weights / weights.sum() for weights, _ in self._sums)

    def grid(self, player: int = 0) -> NDArray[np.float64]:
        """Return the equity of each class of two cards, laid out as `Range.grid`, or NaN."""
        weights, shares = self._sums[player]
        hands = self.ranges[player]
        if not hands:
            raise ValueError("the grid is of two-card hands")
        return _ratio(sum_by_class(hands, shares), sum_by_class(hands, weights))


def _ratio(shares: NDArray[np.float64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    ratio: NDArray[np.float64] = shares / np.where(weights > 0, weights, np.nan)
    return ratio.clip(0, 1)
