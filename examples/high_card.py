"""A whole game that plugs in. In this folder: paizhuo serve --game high_card:HighCard

Two players hold three cards each. In each round both pick one in secret; the higher rank scores.
"""

from collections.abc import Mapping
from random import Random
from typing import ClassVar

from paizhuo import RuleError, format_cards, parse_cards
from paizhuo.game import Game, Json, Option


class HighCard(Game):
    name = "high_card"
    options: ClassVar[Mapping[str, Option]] = {"rounds": Option(default=3, lowest=1, highest=13)}

    @classmethod
    def seat_count(cls, options: Mapping[str, int]) -> int:
        return 2

    @classmethod
    def new_setup(cls, options: Mapping[str, int], random: Random) -> Json:
        cards = random.sample(range(52), 2 * options["rounds"])
        return {"hands": [format_cards(sorted(cards[seat::2]), "wire") for seat in (0, 1)]}

    def __init__(self, setup: Json) -> None:
        self.hands = [hand.split() for hand in setup["hands"]]
        self.picked: dict[int, str] = {}
        self.lead = 0  # of seat 0

    def to_act(self) -> list[int]:
        return [seat for seat in (0, 1) if self.hands[seat] and seat not in self.picked]

    def apply(self, seat: int, action: str) -> list[Json]:
        if action not in self.hands[seat]:
            raise RuleError("pick one of your cards")
        self.hands[seat].remove(action)
        self.picked[seat] = action
        if len(self.picked) < 2:
            return []
        cards = [self.picked.pop(0), self.picked.pop(1)]
        first, second = (card // 4 for card in parse_cards(cards))
        self.lead += (first > second) - (first < second)
        return [{"type": "show", "cards": cards}]

    def view(self, seat: int | None) -> Json:
        return {"hand": "" if seat is None else " ".join(self.hands[seat]), "lead": self.lead}

    def timeout_action(self, seat: int) -> str:
        return self.hints(seat)[-1]

    def hints(self, seat: int) -> list[str]:
        return list(reversed(self.hands[seat]))

    def scores(self) -> list[int]:
        return [self.lead, -self.lead]

    def reveal(self) -> list[str]:
        return [" ".join(hand) for hand in self.hands]

    def secrets(self, seat: int | None) -> list[str]:
        """For paizhuo.testing: the other hand, and a card that was picked but is not yet shown."""
        picks = [card for picker, card in self.picked.items() if picker != seat]
        return super().secrets(seat) + picks
