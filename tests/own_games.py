"""A stranger's small game, with options of each kind, for tests to break in their own ways."""

from types import MappingProxyType
from typing import Literal, TypedDict

from paizhuo import RuleError, format_cards
from paizhuo.game import CardText, Choice, Game, Label, Option, Preset, Switch


class ShedView(TypedDict):
    hand: CardText
    pile: list[str]
    counts: list[int]


class ShedEvent(TypedDict):
    type: Literal["shed"]
    pile: list[str]


class Shed(Game):
    """Seats shed a card in turn. Its view and its events hand out lists that it later changes."""

    name = "shed"
    title = Label("Shed", "出完")
    options = MappingProxyType(
        {
            "seats": Option(2, 2, 8),
            "bonus": Option(3, -5, 5, Label("Bonus", "奖励")),
            "sorted": Switch(True, Label("Sorted hands")),
            "cards": Choice({3: Label("Three", "三张"), 5: Label("Five", "五张")}),
            "pays": Choice({"first": Label("First"), "last": Label("Last")}),
        }
    )
    presets = MappingProxyType(
        {"short": Preset({}), "long": Preset({"cards": 5, "pays": "last"}, Label("Long", "长局"))}
    )

    @classmethod
    def check_options(cls, options):
        if options["seats"] == 8 and options["cards"] == 5:
            raise RuleError("eight seats get three cards")

    @classmethod
    def seat_count(cls, options):
        return options["seats"]

    @classmethod
    def new_setup(cls, options, random):
        seats = options["seats"]
        cards = random.sample(range(52), seats * options["cards"])
        hands = [format_cards(cards[seat::seats], "wire") for seat in range(seats)]
        return {"hands": hands, "bonus": options["bonus"]}

    def __init__(self, setup):
        self.hands = [hand.split() for hand in setup["hands"]]
        self.bonus, self.pile, self.awaited = setup["bonus"], [], [0]

    def to_act(self):
        return self.awaited

    def apply(self, seat, action) -> list[ShedEvent]:
        if action not in self.hands[seat]:
            raise RuleError("shed one of your cards")
        self.hands[seat].remove(action)
        self.pile.append(action)
        self.awaited[:] = [(seat + 1) % len(self.hands)] if self.hands[seat] else []
        return [{"type": "shed", "pile": self.pile}]

    def view(self, seat) -> ShedView:
        hand = "" if seat is None else " ".join(self.hands[seat])
        return {"hand": hand, "pile": self.pile, "counts": list(map(len, self.hands))}

    def timeout_action(self, seat):
        return self.hands[seat][0]

    def hints(self, seat):
        return self.hands[seat]

    def scores(self):
        return [self.bonus, -self.bonus] + [0] * (len(self.hands) - 2)

    def reveal(self):
        return [" ".join(hand) for hand in self.hands]


def variant(**members):
    return type("Variant", (Shed,), members)
