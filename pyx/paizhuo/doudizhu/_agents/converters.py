"""Moves and cards as RLCard and DouZero number them."""

import operator
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Literal, SupportsIndex, overload

from paizhuo._errors import CardError, quote
from paizhuo._types import Cards
from paizhuo.doudizhu import _move
from paizhuo.doudizhu._kinds import RANKS, Kind
from paizhuo.doudizhu._move import PASS, Move
from paizhuo.doudizhu._moves import as_move
from paizhuo.doudizhu._rank_spelling import is_pass
from paizhuo.doudizhu._ranks import ranks_of

_DOUZERO_NUMBERS = dict(zip(RANKS, [*range(3, 15), 17, 20, 30], strict=True))
_DOUZERO_RANKS = {number: rank for rank, number in _DOUZERO_NUMBERS.items()}
_DOUZERO_LETTERS = "3456789TJQKA2XD"


def to_rlcard(move: Move | SupportsIndex | Cards) -> int:
    """Return RLCard's action id of a move, which may be given as cards or by our id."""
    return _rlcard_ids()[as_move(move).id]


def from_rlcard(action: SupportsIndex, /) -> Move:
    """Return the Move that has this action id in RLCard."""
    return _rlcard_moves()[_move.move(action).id]  # theirs have the same range


@overload
def to_douzero(cards: Move | Cards, *, letters: Literal[False] = False) -> list[int]: ...
@overload
def to_douzero(cards: Move | Cards, *, letters: Literal[True]) -> str: ...
def to_douzero(cards: Move | Cards, *, letters: bool = False) -> list[int] | str:
    """Return DouZero's ints for a hand or a move, or its `letters`, whose jokers are X and D."""
    given = str(cards) if isinstance(cards, Move) else cards
    ranks = "" if isinstance(given, str) and is_pass(given) else ranks_of(given)
    if letters:
        return ranks.translate(str.maketrans(RANKS, _DOUZERO_LETTERS))
    return [_DOUZERO_NUMBERS[rank] for rank in ranks]


def from_douzero(cards: str | Iterable[SupportsIndex]) -> str:
    """Return the rank string of DouZero's ints or letters. As a move, no cards are a pass."""
    if isinstance(cards, str):
        letters = "" if is_pass(cards) else "".join(cards.split())
        if unknown := [letter for letter in letters if letter not in _DOUZERO_LETTERS]:
            raise CardError(f"DouZero's ranks are {_DOUZERO_LETTERS}, got {quote(unknown[0])}")
        return ranks_of(" ".join(RANKS[_DOUZERO_LETTERS.index(letter)] for letter in letters))
    ranks = []
    for number in map(operator.index, cards):
        if number not in _DOUZERO_RANKS:
            raise CardError(f"DouZero's ranks are 3 to 14, 17, 20 and 30, got {quote(number)}")
        ranks.append(_DOUZERO_RANKS[number])
    return ranks_of(" ".join(ranks))


@cache
def _rlcard_moves() -> list[Move]:
    """Their order is ours, but for the solo kickers of three or more trios."""
    moves = [*_move.all_moves(), PASS]
    places = [move.id for move in moves if move.kind is Kind.TRIO_RUN_WITH_SOLOS]
    planes = slice(places[0], places[-1] + 1)
    moves[planes] = sorted(moves[planes], key=lambda move: (move.length, move.rank, _batch(move)))
    return moves


def _batch(plane: Move) -> tuple[int, int]:
    """RLCard lists the kickers of one run in batches, and each batch in our order."""
    if plane.length != 3:
        return plane.length > 3 and str(plane)[-1] not in "BR", 0
    kickers = Counter(map(RANKS.index, str(plane)))
    kickers.subtract(3 * [*range(plane.rank, plane.rank + 3)])
    [(rank, count)] = kickers.most_common(1)
    return (2, rank) if count == 2 else (count == 3, 0)


@cache
def _rlcard_ids() -> dict[int, int]:
    return {move.id: theirs for theirs, move in enumerate(_rlcard_moves())}
