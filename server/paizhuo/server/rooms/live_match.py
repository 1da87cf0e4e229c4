"""A match in progress: the game, its actions, and the turns that they answer."""

import msgspec

from paizhuo import CardError, RuleError
from paizhuo.game import Game, Json
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.services.matches import Header, Step


class LiveMatch:
    to_act: list[int]

    def __init__(self, rules: type[Game], header: Header, stored: list[Step]) -> None:
        self._rules = rules
        self.header = header
        self._replay(stored)

    def has_taken(self, seat: int, turn: int, action: str) -> bool:
        return self._answers.get((seat, turn)) == action

    def take(self, seat: int, turn: int, action: str) -> None:
        """Apply an action in memory, or refuse it."""
        if turn != self.turn:
            raise RefusedError(Reason.STALE_TURN, f"the turn is {self.turn}, not {turn}")
        self.require_turn_of(seat)
        try:
            self.events += self.game.apply(seat, action)
        except (CardError, RuleError) as error:
            raise RefusedError(Reason.ILLEGAL_ACTION, str(error)) from None
        self.steps.append(Step(seat, action))
        self._answers[seat, turn] = action
        others = [other for other in self.to_act if other != seat]
        self.to_act = self.game.to_act()
        # Seats that act at once share a turn, and its clock, until the last of them has acted.
        if not others or self.to_act != others:
            self.turn += 1

    def require_turn_of(self, seat: int) -> None:
        if seat not in self.to_act:
            raise RefusedError(Reason.NOT_YOUR_TURN, "you are not to act")

    def forget_unstored(self) -> None:
        self._replay(self.steps[: self.stored])

    def _replay(self, steps: list[Step]) -> None:
        # A copy as it is stored, so that a game which changes its set-up still replays the same.
        self.game = self._rules(msgspec.json.decode(msgspec.json.encode(self.header.setup)))
        self.to_act = self.game.to_act()
        self.turn: int = self.header.first_turn
        self.steps: list[Step] = []
        self.events: list[Json] = []
        self._answers: dict[tuple[int, int], str] = {}
        for step in steps:
            self.take(step.seat, self.turn, step.action)
        self.stored = len(steps)
        self.events.clear()
