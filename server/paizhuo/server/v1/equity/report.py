"""Turns the engine's Equity into the answer that is sent or printed."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import isnan
from typing import Literal

import numpy as np

from paizhuo import format_cards, poker
from paizhuo.server.v1.equity.models import CategoryChance, PlayerEquity, RangeCell

NEVER_DEALT = -1
_RANKS = "AKQJT98765432"
_MOST_LISTED = 20  # Omaha's ranges are written hand by hand


def ranks_in(variant: str) -> str:
    """Return the ranks of a variant's deck, in the order of the grid."""
    return _RANKS[:9] if variant == "short_deck" else _RANKS


def class_name(row: int, column: int) -> str:
    high, low = sorted((row, column))
    return _RANKS[high] + _RANKS[low] + ("s" if row < column else "o" if row > column else "")


def player_reports(
    equity: poker.Equity, variant: str, known: Sequence[int], style: Literal["poker", "wire"]
) -> Iterator[PlayerEquity]:
    """Report on each player in turn. `known` has the board and the dead cards."""
    rank_count = len(ranks_in(variant))
    lone = [next(iter(hands)) if len(hands) == 1 else () for hands in equity.ranges]
    taken = [*range(52 - 4 * rank_count), *known, *(card for hand in lone for card in hand)]
    for player, (hands, hand) in enumerate(zip(equity.ranges, lone, strict=True)):
        cards = hands.cards
        has_grid = len(hands) > 1 and cards.shape[1] == 2
        yield PlayerEquity(
            range=(str(hands) or "random") if has_grid or len(hands) <= _MOST_LISTED else "",
            cards=format_cards(hand, style),
            combinations=1 if hand else int((~np.isin(cards, taken).any(axis=1)).sum()),
            share=_rounded(equity.shares[player]),
            win=_rounded(equity.wins[player]),
            tie=_rounded(equity.ties[player]),
            categories=[
                CategoryChance(category, _rounded(chance))
                for category, chance in equity.categories[player].items()
            ],
            grid=_grid(equity, player, rank_count) if has_grid else [],
        )


def _grid(equity: poker.Equity, player: int, rank_count: int) -> list[RangeCell]:
    weights, shares = equity.ranges[player].grid().tolist(), equity.grid(player).tolist()
    return [
        RangeCell(
            class_name(row, column),
            _rounded(weights[row][column]),
            NEVER_DEALT if isnan(shares[row][column]) else _rounded(shares[row][column]),
        )
        for row, column in product(range(rank_count), repeat=2)
        if weights[row][column]
    ]


def _rounded(fraction: float) -> float:
    return round(fraction, 10)
