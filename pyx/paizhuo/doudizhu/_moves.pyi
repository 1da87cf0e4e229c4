from typing import SupportsIndex, TypeAlias

from paizhuo._types import Cards
from paizhuo.doudizhu._move import Move
from paizhuo.doudizhu._rules import Rules

_Given: TypeAlias = Move | SupportsIndex | Cards

def classify(cards: Move | Cards, *, rules: Rules | None = None) -> Move | None: ...
def readings(
    cards: Cards, last: _Given | None = None, *, rules: Rules | None = None
) -> list[Move]: ...
def beats(
    move: _Given | None, last: _Given | None, *, rules: Rules | None = None
) -> bool: ...
def legal_moves(
    hand: Cards, last: _Given | None = None, *, rules: Rules | None = None
) -> list[Move]: ...
def as_move(move: _Given) -> Move: ...
def has_standard_moves(rules: Rules) -> bool: ...
