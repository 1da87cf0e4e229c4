"""Choosing how to split a hand."""

import operator
from collections.abc import Iterable
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from paizhuo._batch import card_rows
from paizhuo._errors import quote
from paizhuo._threads import bounded, run_chunks, thread_count
from paizhuo._types import Cards
from paizhuo.thirteen._arranger import Arranger
from paizhuo.thirteen._experience import OPPONENT_KINDS, Opponents
from paizhuo.thirteen._rules import FUZHOU, SPECIAL_BY_LEVEL, Rules, judge_of
from paizhuo.thirteen._strategy import arranger_for, novice_for
from paizhuo.thirteen._submissions import Arrangement

MOST_SAMPLES = 10_000_000
_KINDS = 1000
_PRIOR_WEIGHT = 200.0  # deals that the value function counts for, beside sampled ones
_CHUNK = 4096  # hands between chances to share out work, and to notice Ctrl-C

_Result: TypeAlias = tuple[tuple[int, ...], float, int]


def arrange(
    hand: Cards,
    samples: SupportsIndex = 0,
    *,
    seed: SupportsIndex = 0,
    rules: Rules = FUZHOU,
    opponents: Opponents = "mixed",
) -> Arrangement:
    """Return the best split of 13 cards. Its rows are always in order.

    With `samples`, the best candidates also play that many deals of the unseen cards, which
    takes into account the cards that opponents cannot hold. `seed` chooses those deals.

    `opponents` are "mixed", of whom one in three is a novice, or "experts".

    Where a special hand need not be claimed, it is claimed if that is worth more than its rows.
    """
    deals = bounded("samples", samples, 0, MOST_SAMPLES)
    arranger = _arranger(rules, opponents)
    if not deals:
        best = arranger.best_kinds(hand, 1)[0]
    else:
        third = novice_for(rules) if opponents == "mixed" else arranger
        best = arranger.best_sampled(hand, deals, seed, third, _PRIOR_WEIGHT)
    if not best[2] or rules.declare == "auto":
        return _arrangement(*best)
    by_rows = (
        arranger.best_sampled(best[0], deals, seed, third, _PRIOR_WEIGHT, False)
        if deals
        else arranger.best_kinds(best[0], 1, False)[0]
    )
    return _with_claim(best, [by_rows])[0]


def suggest(
    hand: Cards, count: SupportsIndex = 5, *, rules: Rules = FUZHOU, opponents: Opponents = "mixed"
) -> list[Arrangement]:
    """Return up to `count` splits, best first, no two with the same three categories.

    Where a special hand need not be claimed, its claim is one more of them.
    """
    wanted = bounded("count", min(operator.index(count), _KINDS), 0, _KINDS)
    arranger = _arranger(rules, opponents)
    results = arranger.best_kinds(hand, wanted)
    if not (results and results[0][2]) or rules.declare == "auto":
        return [_arrangement(*result) for result in results]
    return _with_claim(results[0], arranger.best_kinds(results[0][0], wanted, False))[:wanted]


def arrange_many(
    hands: ArrayLike,
    threads: SupportsIndex = 1,
    *,
    rules: Rules = FUZHOU,
    opponents: Opponents = "mixed",
) -> NDArray[np.uint8]:
    """Arrange an int array of shape (N, 13), or a list or column of hands, with the GIL released.

    Returns uint8[N, 13]: front, middle, back. The result does not depend on `threads`. It holds
    the best rows, and says nothing of claims.
    """
    workers, arranger = thread_count(threads), _arranger(rules, opponents)
    rows = card_rows(hands, 13, 13, jokers=bool(rules.jokers), doubled=judge_of(rules).doubled)
    return fill_splits(arranger, rows, workers)


def fill_splits(arranger: Arranger, hands: NDArray[np.uint8], threads: int) -> NDArray[np.uint8]:
    """Arrange checked rows of cards in chunks, on `threads` threads."""
    splits = np.empty_like(hands)
    chunk = max(256, min(_CHUNK, -(-len(hands) // threads)))

    def fill(start: int) -> None:
        arranger.fill(hands, splits, start, min(start + chunk, len(hands)))

    run_chunks(fill, range(0, len(hands), chunk), threads)
    return splits


def _arranger(rules: Rules, opponents: Opponents) -> Arranger:
    judge_of(rules)  # a clear error if it is no rule set
    if opponents == "mixed":
        return arranger_for(rules)  # one argument makes the cheapest key
    if opponents not in OPPONENT_KINDS:
        raise ValueError(f'opponents are "mixed" or "experts", got {quote(opponents)}')
    return arranger_for(rules, opponents)


def _arrangement(
    cards: tuple[int, ...], expected: float, special_level: int, claim: bool = False
) -> Arrangement:
    special = SPECIAL_BY_LEVEL[special_level]
    return Arrangement(cards[:3], cards[3:8], cards[8:], expected, special, claim)


def _with_claim(claimed: _Result, by_rows: Iterable[_Result]) -> list[Arrangement]:
    choices = [_arrangement(*claimed, claim=True), *(_arrangement(*each) for each in by_rows)]
    return sorted(choices, key=lambda choice: -choice.expected)
