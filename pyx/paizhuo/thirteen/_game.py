"""Thirteen Water under the Game contract, by the FUZHOU rules."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import ClassVar

from paizhuo._errors import RuleError, located
from paizhuo._formats import format_cards
from paizhuo._stacking import Stack
from paizhuo.cards import parse_hand
from paizhuo.game import Game, Json, Option
from paizhuo.thirteen._arrange import suggest
from paizhuo.thirteen._hands import (
    NotDealtError,
    Split,
    category,
    check,
    row_value,
    special,
    split_cards,
)
from paizhuo.thirteen._table import explain, score

_FORFEIT = "forfeit"


class ThirteenWater(Game):
    """An action is "front | middle | back", or "forfeit". Every seat acts at once."""

    name = "thirteen"
    listed_at = 20
    web = Path(__file__).with_name("web")
    options: ClassVar[Mapping[str, Option]] = {"seats": Option(4, 2, 4)}
    turn_seconds = 60

    @classmethod
    def seat_count(cls, options: Mapping[str, int]) -> int:
        return options["seats"]

    @classmethod
    def new_setup(cls, options: Mapping[str, int], random: Random) -> Json:
        deck = random.sample(range(52), 13 * options["seats"])
        hands = [sorted(deck[start : start + 13]) for start in range(0, len(deck), 13)]
        return {"hands": [format_cards(hand, "wire") for hand in hands]}

    @classmethod
    def stacked_setup(
        cls, options: Mapping[str, int], random: Random, hands: Sequence[str]
    ) -> Json:
        """Hands are real cards. Those of seats that this room lacks are ignored."""
        if len(hands) > (most := cls.options["seats"].highest):
            raise RuleError(f"at most {most} hands can be set, got {len(hands)}")
        stack = Stack(52, random)
        chosen: list[list[int]] = [[] for _ in range(options["seats"])]
        for seat, hand in enumerate(hands[: len(chosen)]):
            with located(f"seat {seat}"):
                chosen[seat] = stack.take(parse_hand(hand, 0, 13), f"seat {seat}")
        dealt = stack.fill(chosen, [13] * len(chosen))
        return {"hands": [format_cards(sorted(hand), "wire") for hand in dealt]}

    def __init__(self, setup: Json) -> None:
        self._hands: list[str] = list(setup["hands"])
        self._splits: dict[int, list[int] | None] = {}

    def to_act(self) -> list[int]:
        return [seat for seat in range(len(self._hands)) if seat not in self._splits]

    def apply(self, seat: int, action: str) -> list[Json]:
        self._splits[seat] = None if action == _FORFEIT else self._legal(seat, action)
        return [{"type": "submit", "seat": seat}]

    def check_draft(self, seat: int, action: str) -> None:
        self._legal(seat, action)

    def view(self, seat: int | None) -> Json:
        seats = range(len(self._hands))
        over = not self.to_act()
        own = None if seat is None else self._splits.get(seat)
        return {
            "hand": "" if seat is None else self._hands[seat],
            "split": _spelt(own) if own else "",
            "submitted": [other in self._splits for other in seats],
            "results": [self._result(other) for other in seats] if over else [],
            "duels": [asdict(duel) for duel in explain(self._table()).duels] if over else [],
        }

    def timeout_action(self, seat: int) -> str:
        return self.hints(seat)[0]

    def hints(self, seat: int) -> list[str]:
        return [_spelt(split) for split in suggest(self._hands[seat])]

    def scores(self) -> list[int]:
        return score(self._table())

    def reveal(self) -> list[str]:
        return list(self._hands)

    def _legal(self, seat: int, action: str) -> list[int]:
        cards = split_cards(action)
        try:
            check(cards, hand=self._hands[seat])
        except NotDealtError as error:
            raise NotDealtError(sorted(error.cards)) from None  # in the order of a shown hand
        return cards

    def _table(self) -> list[list[int] | None]:
        return [self._splits[seat] for seat in range(len(self._hands))]

    def _result(self, seat: int) -> Json:
        cards = self._splits[seat]
        rows = _spelt(cards).split(" | ") if cards else []
        return {
            "rows": rows,
            "categories": [category(row_value(row)) for row in rows],
            "special": (cards and special(cards)) or "",
        }


def _spelt(split: Split) -> str:
    cards = split_cards(split)
    return " | ".join(format_cards(row, "wire") for row in (cards[:3], cards[3:8], cards[8:]))
