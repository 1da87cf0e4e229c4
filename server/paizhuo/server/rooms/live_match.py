"""A match in progress: the game, its clock, its steps, and the turns that they answer."""

import msgspec

from paizhuo import CardError, RuleError
from paizhuo.game import Game, Json
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.services.matches import CLOCK, Header, Step, play_step

MOST_STEPS = 20_000  # then every turn times out at once, which ends any game


class LiveMatch:
    """The match's own time is in milliseconds. A `now` is the rooms' clock, in seconds."""

    to_act: list[int]
    _time: int
    _began: float | None  # None while the clock stands still

    def __init__(self, rules: type[Game], header: Header, stored: list[Step]) -> None:
        self._rules = rules
        self.header = header
        self.keeps_time = rules.advance is not Game.advance  # most games do not, and pay nothing
        self.replay(stored)

    @property
    def too_long(self) -> bool:
        return len(self.steps) >= MOST_STEPS

    def run_clock(self, now: float) -> None:
        if self._began is None:
            self._began = now - self._time / 1000

    def stop_clock(self) -> None:
        self._began = None

    def alarm(self) -> float | None:
        """Return when the game next changes by itself. `pass_time` of that moment does it."""
        alarm = self.game.alarm() if self.to_act else None
        return None if alarm is None or self._began is None else self._began + (alarm + 0.5) / 1000

    def pass_time(self, now: float) -> None:
        """Take the clock's steps that are due."""
        if not self.keeps_time:
            self._time = self._time_at(now)
            return
        while self.to_act and (alarm := self.game.alarm()) is not None:
            if alarm <= self._time:
                raise ValueError("alarm() must lie ahead")
            if alarm > self._time_at(now):
                break
            self._step(Step(CLOCK, "", alarm))
        self.catch_up(now)

    def catch_up(self, now: float) -> None:
        """Tell the game the time, but stop short of its alarm: a change must be stored first."""
        if self.to_act:
            alarm, time = self.game.alarm(), self._time_at(now)
            self._time = time if alarm is None else max(self._time, min(time, alarm - 1))
            self.game.advance(self._time)

    def has_taken(self, seat: int, turn: int, action: str) -> bool:
        return self._answers.get((seat, turn)) == action

    def take(self, seat: int, turn: int, action: str) -> None:
        """Apply an action in memory, or refuse it."""
        if turn != self.turn:
            raise RefusedError(Reason.STALE_TURN, f"the turn is {self.turn}, not {turn}")
        self.require_turn_of(seat)
        try:
            self._step(Step(seat, action, self._time))
        except (CardError, RuleError) as error:
            raise RefusedError(Reason.ILLEGAL_ACTION, str(error)) from None

    def require_turn_of(self, seat: int) -> None:
        if seat not in self.to_act:
            raise RefusedError(Reason.NOT_YOUR_TURN, "you are not to act")

    def _time_at(self, now: float) -> int:
        if self._began is None:
            return self._time
        return max(self._time, int((now - self._began) * 1000))

    def _step(self, step: Step) -> None:
        self.events += play_step(self.game, step)
        self.steps.append(step)
        self._time = step.time
        if step.seat != CLOCK:
            self._answers[step.seat, self.turn] = step.action
        others = [other for other in self.to_act if other != step.seat]
        self.to_act = self.game.to_act()
        # Seats that act at once share a turn, and its clock, until the last of them has acted.
        # Time alone ends no turn, or an action on its way would go stale.
        if not others or self.to_act != others:
            self.turn += 1

    def replay(self, steps: list[Step]) -> None:
        """Start again, and take the steps that are stored."""
        # A copy as it is stored, so that a game which changes its set-up still replays the same.
        self.game = self._rules(msgspec.json.decode(msgspec.json.encode(self.header.setup)))
        self.to_act = self.game.to_act()
        self.turn: int = self.header.first_turn
        self.steps: list[Step] = []
        self.events: list[Json] = []
        self._answers: dict[tuple[int, int], str] = {}
        self._time = 0
        self._began = None
        for step in steps:
            self._step(step)
        self.stored = len(steps)
        self.events.clear()
