from typing import Any

from paizhuo._types import Cards

def parse_cards(cards: Cards) -> list[int]: ...
def parse_hand(
    cards: Cards, fewest: int, most: int, jokers: bool = False, doubled: int = 0
) -> list[int]: ...
def pack_hands(
    hands: list[Any], fewest: int, most: int, jokers: bool, doubled: int = 0
) -> tuple[bytearray, int]: ...
