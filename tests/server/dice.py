"""A game with known scores, for the tests of sets and of large tables."""

from typing import ClassVar

from paizhuo import RuleError
from paizhuo.game import Game, Option


class Dice(Game):
    """Each seat names a number from 0 to 9, and wins its difference from every other's."""

    name = "dice"
    options: ClassVar = {"seats": Option(3, 1, 8)}

    @classmethod
    def seat_count(cls, options):
        return options["seats"]

    @classmethod
    def new_setup(cls, options, random):
        return {"seats": options["seats"], "given": sorted(options)}

    @classmethod
    def for_round(cls, setup, number, host):
        return setup | {"number": number, "host": host}

    def __init__(self, setup):
        self.setup = setup
        self.named = {}

    def to_act(self):
        return [seat for seat in range(self.setup["seats"]) if seat not in self.named]

    def apply(self, seat, action):
        if action not in list("0123456789"):
            raise RuleError("name a digit")
        self.named[seat] = int(action)
        return []

    def view(self, seat):
        return self.setup | {"named": len(self.named)}

    def timeout_action(self, seat):
        return "0"

    def hints(self, seat):
        return ["0"]

    def scores(self):
        total = sum(self.named.values())
        return [self.named[seat] * len(self.named) - total for seat in sorted(self.named)]

    def reveal(self):
        return [str(self.named.get(seat, "")) for seat in range(self.setup["seats"])]
