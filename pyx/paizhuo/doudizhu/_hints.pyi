from typing import SupportsIndex

from paizhuo._types import Cards
from paizhuo.doudizhu._move import Move
from paizhuo.doudizhu._rules import Rules

def hints(
    hand: Cards, last: Move | SupportsIndex | Cards | None = None, *, rules: Rules | None = None
) -> list[Move]: ...
