"""Big Two (锄大地) with Hong Kong's order of hands, after pagat.com/climbing/bigtwo.html.

Two to four seats get 13 cards each, and any others stay unseen. Ranks run from 3 up to A and 2,
and within a rank diamonds < clubs < hearts < spades. The lowest card dealt must be in the first
play. Each seat in turn beats the last play with as many cards, or passes, and may still play when
its turn comes again. When all the others have passed, the last to play leads anything.

A play is a single, a pair or a triple, ranked by its top card; or five cards. From the lowest:

    straight        3-4-5-6-7 up to 10-J-Q-K-A, 2-3-4-5-6, A-2-3-4-5; then by the top card's suit,
                    where a 2 is the top. J-Q-K-A-2 is none
    flush           by the top card's rank, then by suit
    full house      by the triple
    four with one   by the four
    straight flush  as straights

The first seat out wins. Each other pays it 1 a card left, 2 a card for 10 to 12, or 3 for all 13.

The preset `classic` makes A-2-3-4-5 and 2-3-4-5-6 the lowest straights, topped by the 5 and the 6,
and ranks flushes by suit first. There are no bombs, no dragon, and no rules about a last card.
"""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import ClassVar

from paizhuo import CardError, RuleError
from paizhuo.game import Choice, Game, Json, Label, Option, Options, Preset, Switch

from ._hints import advise
from ._plays import Play, Rules, read, write
from ._views import BigTwoEvent, BigTwoView


def penalty(left: int) -> int:
    return left * (3 if left == 13 else 2 if left >= 10 else 1)


class BigTwo(Game):
    name = "big_two"
    title = Label("Big Two", "锄大地")
    about = Label(
        "Twos are high. Shed your cards first, in singles, pairs, triples and poker hands.",
        "2 最大。用单张、对子、三条和五张牌型，抢先出完手牌。",
    )
    web = Path(__file__).with_name("web")
    options: ClassVar = {
        "seats": Option(default=4, lowest=2, highest=4, label=Label("Seats", "人数")),
        "straights": Choice(
            {"twos_high": Label("Highest", "最大"), "twos_low": Label("Lowest", "最小")},
            Label("Straights with a 2", "带 2 的顺子"),
        ),
        "flush_by_suit": Switch(False, Label("Flushes rank by suit first", "同花先比花色")),
    }
    presets: ClassVar = {
        "hong_kong": Preset({}, Label("Hong Kong", "港式")),
        "classic": Preset(
            {"straights": "twos_low", "flush_by_suit": True}, Label("Classic", "经典")
        ),
    }

    @classmethod
    def seat_count(cls, options: Options) -> int:
        return int(options["seats"])

    @classmethod
    def new_setup(cls, options: Options, random: Random) -> Json:
        return cls.stacked_setup(options, random, [])

    @classmethod
    def stacked_setup(cls, options: Options, random: Random, hands: Sequence[str]) -> Json:
        chosen = [read(hand) for hand in hands]
        taken = read(" ".join(map(write, chosen)))  # this refuses a card that is in two hands
        if len(chosen) > 4 or any(len(hand) > 13 for hand in chosen):
            raise CardError("give up to 4 hands of up to 13 cards")
        rest = [card for card in random.sample(range(52), 52) if card not in taken]
        piles = chosen + [[]] * (4 - len(chosen))
        return {name: options[name] for name in cls.options} | {
            "piles": [write(pile + [rest.pop() for _ in range(13 - len(pile))]) for pile in piles]
        }

    def __init__(self, setup: Json) -> None:
        self.rules = Rules(setup["straights"], setup["flush_by_suit"])
        self.piles = [read(pile) for pile in setup["piles"]]
        self.hands = self.piles[: setup["seats"]]  # the same lists, which play empties
        self.lowest, self.turn = min((hand[0], seat) for seat, hand in enumerate(self.hands))
        self.trick: dict[int, Play | None] = {}  # each seat's latest play, or None for a pass
        self.last: Play | None = None  # the play to beat
        self.last_seat = -1

    def opening(self) -> list[int]:
        return [self.lowest] if self.lowest in self.hands[self.turn] else []

    def to_act(self) -> list[int]:
        return [self.turn] if all(self.hands) else []

    def check(self, seat: int, action: str) -> Play | None:
        """Return the action's play, or None for a pass, if it is allowed."""
        if action == "pass":
            if not self.last:
                raise RuleError("you lead, so you cannot pass", reason="may_not_pass")
            return None
        cards = read(action)
        if strangers := sorted(set(cards) - set(self.hands[seat])):
            raise RuleError(
                "play only cards that you hold", reason="not_held", cards=write(strangers)
            )
        if not (play := self.rules.classify(cards)):
            raise RuleError(
                "play a single, a pair, a triple or a five-card hand", reason="not_a_play"
            )
        if not set(self.opening()) <= set(cards):
            lowest = write(self.opening())
            raise RuleError(
                "the first play must hold your lowest card", reason="lowest_first", card=lowest
            )
        if self.last and not play.beats(self.last):
            raise RuleError(
                "play as many cards as the last play, and higher",
                reason="does_not_beat",
                last=write(self.last.cards),
            )
        return play

    def apply(self, seat: int, action: str) -> list[BigTwoEvent]:
        play = self.trick[seat] = self.check(seat, action)
        self.turn = (seat + 1) % len(self.hands)
        if play:
            for card in play.cards:
                self.hands[seat].remove(card)
            self.last, self.last_seat = play, seat
            return [{"type": "play", "seat": seat, "cards": write(play.cards)}]
        if self.turn == self.last_seat:
            self.trick, self.last, self.last_seat = {}, None, -1
        return [{"type": "pass", "seat": seat, "cards": ""}]

    def view(self, seat: int | None) -> BigTwoView:
        return {
            "hand": "" if seat is None else write(self.hands[seat]),
            "seats": [
                {
                    "count": len(hand),
                    "cards": write(play.cards) if (play := self.trick.get(each)) else "",
                    "passed": each in self.trick and not play,
                }
                for each, hand in enumerate(self.hands)
            ],
            "opening": write(self.opening()),
            "last_seat": self.last_seat,
            "last_kind": self.last.kind if self.last else "",
        }

    def timeout_action(self, seat: int) -> str:
        return "pass" if self.last else write(self.hands[seat][:1])

    def hints(self, seat: int) -> list[str]:
        hand = self.hands[seat]
        fewest = min(len(other) for other in self.hands if other is not hand)
        return advise(set(hand), self.rules.plays(hand), self.last, self.opening(), fewest)

    def scores(self) -> list[int]:
        owed = [penalty(len(hand)) for hand in self.hands]
        return [-points if points else sum(owed) for points in owed]

    def reveal(self) -> list[str]:
        return [write(hand) for hand in self.hands]

    def secrets(self, seat: int | None) -> list[str]:
        # The opening shows everyone who has the lowest card, and that no lower one was dealt.
        others = (pile for each, pile in enumerate(self.piles) if each != seat)
        return write(card for pile in others for card in pile if card > self.lowest).split()
