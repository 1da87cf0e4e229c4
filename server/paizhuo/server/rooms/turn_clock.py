"""The clock of one turn, or of the wait for everyone to be ready."""

from math import ceil

from msgspec import Struct


class TurnClock(Struct, frozen=True, gc=False):
    turn: int
    began: float
    deadline: float

    def seconds_left(self, now: float) -> int:
        # The margin keeps a timer that fires a hair early from naming the same second twice.
        seconds = ceil(self.deadline - now - 0.005)
        return seconds if seconds > 0 else 0

    def delayed(self, seconds: float) -> "TurnClock":
        return TurnClock(self.turn, self.began, self.deadline + seconds)
