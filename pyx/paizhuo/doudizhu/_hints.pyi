from paizhuo._types import Cards
from paizhuo.doudizhu._moves import Move

def hints(hand: Cards, last: Move | Cards | None = None) -> list[Move]: ...
