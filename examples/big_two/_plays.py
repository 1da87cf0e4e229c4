"""Which cards make a play, and which play beats which."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from paizhuo import CardError, format_cards, parse_cards

# Here a card is its place in this deck, 4 * rank + suit, so that the higher number wins.
DECK = parse_cards([rank + suit for rank in "3456789TJQKA2" for suit in "dchs"])
ACE, TWO = 11, 12
# For each order of straights, their ranks from the lowest straight up. The last rank breaks ties.
PLAIN = [tuple(range(low, low + 5)) for low in range(8)]
STRAIGHTS = {
    "twos_high": [*PLAIN, (0, 1, 2, 3, TWO), (0, 1, 2, ACE, TWO)],
    "twos_low": [(ACE, TWO, 0, 1, 2), (TWO, 0, 1, 2, 3), *PLAIN],
}


def read(text: str) -> list[int]:
    cards = parse_cards(text)
    if not set(cards) <= set(DECK):
        raise CardError("Big Two has no jokers")
    return sorted(map(DECK.index, cards))


def write(cards: Iterable[int]) -> str:
    return format_cards([DECK[card] for card in cards], "wire")


class Kind(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    TRIPLE = "triple"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full_house"
    FOUR = "four"
    STRAIGHT_FLUSH = "straight_flush"


KINDS = list(Kind)


class Play(NamedTuple):
    cards: Sequence[int]
    kind: Kind
    height: int  # within its kind

    @property
    def strength(self) -> tuple[int, int]:
        return KINDS.index(self.kind), self.height

    def beats(self, other: "Play") -> bool:
        return len(self.cards) == len(other.cards) and self.strength > other.strength


@dataclass(frozen=True)
class Rules:
    straights: str
    flush_by_suit: bool

    def classify(self, cards: Sequence[int]) -> Play | None:
        """Return the play that these cards make, if any. They come lowest first."""
        ranks = {card // 4 for card in cards}
        if len(ranks) == 1 and len(cards) <= 3:
            return Play(cards, KINDS[len(cards) - 1], cards[-1])
        if len(cards) != 5 or len(ranks) in (3, 4):
            return None
        if len(ranks) == 2:  # the middle card is one of the three or the four
            four = cards[1] // 4 == cards[3] // 4
            return Play(cards, Kind.FOUR if four else Kind.FULL_HOUSE, cards[2] // 4)
        suits = {card // 4: card % 4 for card in cards}
        flush = len(set(suits.values())) == 1
        for place, run in enumerate(STRAIGHTS[self.straights]):
            if ranks.issubset(run):
                kind = Kind.STRAIGHT_FLUSH if flush else Kind.STRAIGHT
                return Play(cards, kind, 4 * place + suits[run[-1]])
        rank, suit = divmod(cards[-1], 4)
        height = 13 * suit + rank if self.flush_by_suit else cards[-1]
        return Play(cards, Kind.FLUSH, height) if flush else None

    def plays(self, hand: Sequence[int]) -> list[Play]:
        groups = (cards for size in (1, 2, 3, 5) for cards in combinations(hand, size))
        return [play for cards in groups if (play := self.classify(cards))]
