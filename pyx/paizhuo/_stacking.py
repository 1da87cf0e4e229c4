"""Completes a deal of which a developer has chosen some cards."""

from collections.abc import Sequence
from random import Random

from paizhuo._card_names import all_names
from paizhuo._errors import RepeatedCardError


class Stack:
    """A shuffled deck from which chosen cards are taken before the rest are dealt."""

    def __init__(self, size: int, random: Random, extra: Sequence[int] = ()) -> None:
        """The deck is the cards below `size`, and the `extra` ones."""
        self.left = random.sample([*range(size), *extra], size + len(extra))
        self._random = random
        self._holders: dict[int, str] = {}

    def take(self, cards: list[int], holder: str) -> list[int]:
        for card in cards:
            if card not in self.left:
                raise RepeatedCardError(f"{self._holders[card]} already has {all_names(card)}")
            self._holders[card] = holder
            self.left.remove(card)
        return cards

    def fill(self, hands: Sequence[list[int]], sizes: Sequence[int]) -> list[list[int]]:
        # Taking the first card of a rank has pushed that rank's others towards the back.
        self._random.shuffle(self.left)
        return [
            hand + [self.left.pop() for _ in range(size - len(hand))]
            for hand, size in zip(hands, sizes, strict=True)
        ]
