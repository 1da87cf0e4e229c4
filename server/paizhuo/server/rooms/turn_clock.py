"""The clock of one turn, or of the wait for everyone to be ready."""

from math import ceil
from typing import NamedTuple


class TurnClock(NamedTuple):
    turn: int
    began: float
    deadline: float

    def seconds_left(self, now: float) -> int:
        # The margin keeps a timer that fires a hair early from naming the same second twice.
        return max(0, ceil(self.deadline - now - 0.005))

    def next_tick(self, now: float) -> float:
        return self.deadline - max(0, self.seconds_left(now) - 1)

    def delayed(self, seconds: float) -> "TurnClock":
        return self._replace(deadline=self.deadline + seconds)
