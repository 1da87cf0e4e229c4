"""A game for two. Each in turn draws cards in secret, and the total nearest to 21 wins.

An ace counts 1, and a picture 10. A total over 21 counts as nothing.
"""

from collections.abc import Mapping
from random import Random

from paizhuo import RuleError, format_cards, shuffled
from paizhuo.game import Game, Json

POINTS = {"A": 1, "T": 10, "J": 10, "Q": 10, "K": 10} | {str(n): n for n in range(2, 10)}


class TwentyOne(Game):
    name = "twenty_one"

    @classmethod
    def seat_count(cls, options: Mapping[str, int]) -> int:
        return 2

    @classmethod
    def new_setup(cls, options: Mapping[str, int], random: Random) -> Json:
        """All that chance decides. The server rebuilds a match from this and its actions."""
        return {"deck": format_cards(shuffled(range(52), random.getrandbits(64)), "poker")}

    def __init__(self, setup: Json) -> None:
        cards: list[str] = setup["deck"].split()
        self.hands = [cards[0:2], cards[2:4]]
        self.deck = cards[4:]
        self.turn = 0

    def to_act(self) -> list[int]:
        return [self.turn] if self.turn < 2 else []

    def apply(self, seat: int, action: str) -> list[Json]:
        if action not in self.hints(seat):
            raise RuleError(f"you can {' or '.join(self.hints(seat))}")
        if action == "draw":
            self.hands[seat].append(self.deck.pop(0))
        else:
            self.turn += 1
        return [{"type": action, "seat": seat}]  # everyone sees this, so it names no card

    def view(self, seat: int | None) -> Json:
        return {
            "hand": "" if seat is None else " ".join(self.hands[seat]),
            "total": 0 if seat is None else self.total(seat),
            "counts": [len(hand) for hand in self.hands],
        }

    def timeout_action(self, seat: int) -> str:
        return "stand"

    def hints(self, seat: int) -> list[str]:
        """The legal actions, best first. Bots play the first."""
        if self.total(seat) >= 21:
            return ["stand"]
        return ["draw", "stand"] if self.total(seat) < 16 else ["stand", "draw"]

    def scores(self) -> list[int]:
        first, second = (total if total <= 21 else 0 for total in map(self.total, (0, 1)))
        lead = (first > second) - (first < second)
        return [lead, -lead]

    def reveal(self) -> list[str]:
        return [" ".join(hand) for hand in self.hands]

    def total(self, seat: int) -> int:
        return sum(POINTS[card[0]] for card in self.hands[seat])
