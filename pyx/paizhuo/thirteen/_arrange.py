"""Choosing how to split a hand."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from paizhuo._batch import card_rows
from paizhuo._formats import format_cards
from paizhuo._threads import bounded, run_chunks, thread_count
from paizhuo._types import Cards
from paizhuo.thirteen._arranger import Arranger
from paizhuo.thirteen._rules import FUZHOU, SPECIAL_BY_LEVEL, Rules, Special, judge_of
from paizhuo.thirteen._strategy import arranger_for, novice_for

MOST_SAMPLES = 10_000_000
_KINDS = 1000
_PRIOR_WEIGHT = 200.0  # deals that the value function counts for, beside sampled ones
_CHUNK = 4096  # hands between chances to share out work, and to notice Ctrl-C


@dataclass(frozen=True, slots=True)
class Arrangement:
    """A split of 13 cards. It unpacks as its three rows, so it can be scored as it is."""

    front: tuple[int, ...]
    middle: tuple[int, ...]
    back: tuple[int, ...]
    expected: float
    """Points expected against three opponents: two who use `arrange`, and one novice."""
    special: Special | None
    """The special hand that the cards hold. It scores the same however it is split."""

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return iter((self.front, self.middle, self.back))

    def __str__(self) -> str:
        return " | ".join(format_cards(row) for row in self)


def arrange(
    hand: Cards, samples: SupportsIndex = 0, *, seed: SupportsIndex = 0, rules: Rules = FUZHOU
) -> Arrangement:
    """Return the best split of 13 cards. Its rows are always in order.

    With `samples`, the best candidates also play that many deals of the 39 unseen cards, which
    takes into account the cards that opponents cannot hold. `seed` chooses those deals.
    """
    deals = bounded("samples", samples, 0, MOST_SAMPLES)
    arranger = _arranger(rules)
    if not deals:
        return _arrangement(*arranger.best_kinds(hand, 1)[0])
    return _arrangement(*arranger.best_sampled(hand, deals, seed, novice_for(rules), _PRIOR_WEIGHT))


def suggest(hand: Cards, count: SupportsIndex = 5, *, rules: Rules = FUZHOU) -> list[Arrangement]:
    """Return up to `count` splits, best first, no two with the same three categories."""
    wanted = bounded("count", min(operator.index(count), _KINDS), 0, _KINDS)
    return [_arrangement(*result) for result in _arranger(rules).best_kinds(hand, wanted)]


def arrange_many(
    hands: ArrayLike, threads: SupportsIndex = 1, *, rules: Rules = FUZHOU
) -> NDArray[np.uint8]:
    """Arrange an int array of shape (N, 13), or a list or column of hands, with the GIL released.

    Returns uint8[N, 13]: front, middle, back. The result does not depend on `threads`.
    """
    workers = thread_count(threads)
    return fill_splits(_arranger(rules), card_rows(hands, 13, 13), workers)


def fill_splits(arranger: Arranger, hands: NDArray[np.uint8], threads: int) -> NDArray[np.uint8]:
    """Arrange checked rows of cards in chunks, on `threads` threads."""
    splits = np.empty_like(hands)
    chunk = max(256, min(_CHUNK, -(-len(hands) // threads)))

    def fill(start: int) -> None:
        arranger.fill(hands, splits, start, min(start + chunk, len(hands)))

    run_chunks(fill, range(0, len(hands), chunk), threads)
    return splits


def _arranger(rules: Rules) -> Arranger:
    judge_of(rules)  # a clear error if it is no rule set
    return arranger_for(rules)


def _arrangement(cards: tuple[int, ...], expected: float, special_level: int) -> Arrangement:
    return Arrangement(cards[:3], cards[3:8], cards[8:], expected, SPECIAL_BY_LEVEL[special_level])
