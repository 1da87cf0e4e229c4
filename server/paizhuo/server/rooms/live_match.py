"""A match in progress: the game, its own time, and the turns that its steps answer."""

from collections.abc import Iterable, Sequence
from math import inf
from operator import index

import msgspec

from paizhuo import CardError, RuleError, quote
from paizhuo.game import MOST_SEATS, Game, Shown
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.rooms.game_output import GameFaultError, encoded, scores_from
from paizhuo.server.store.matches import Header, Step

CLOCK = -1  # the seat of a step that the game took by itself
MOST_STEPS = 20_000  # then every turn times out at once, which ends any game
Answers = dict[int, str]
"""Each seat's action in each turn, by `answer_key`."""


class LiveMatch:
    """The match's own time is in milliseconds. A `now` is the loop's, in seconds."""

    def __init__(self, rules: type[Game], header: Header, stored: Iterable[Step] = ()) -> None:
        self.header = header
        self.game = rules(msgspec.json.decode(header.setup))
        self.keeps_time = rules.advance is not Game.advance  # most games do not, and pay nothing
        self.to_act = [*map(index, self.game.to_act())]  # a copy, for the game may change its own
        self.opens_together = len(self.to_act) > 1 and not self.keeps_time
        self.turn = header.first_turn
        self.length = 0
        self.answers: Answers = {}
        self.unstored: list[Step] = []
        self._events: list[bytes] = []  # each step's, since they were last shown
        self._time = 0
        self._began: float | None = None  # None while the clock stands still
        for step in stored:
            self._play(step)

    @property
    def too_long(self) -> bool:
        return self.length >= MOST_STEPS

    def run_clock(self, now: float) -> None:
        if self._began is None:
            self._began = now - self._time / 1000

    def stop_clock(self) -> None:
        self._began = None

    def alarm(self) -> float:
        """Return when the game next changes by itself. `pass_time` of that moment does it."""
        alarm = self.game.alarm() if self.to_act else None
        return inf if alarm is None or self._began is None else self._began + (alarm + 0.5) / 1000

    def pass_time(self, now: float) -> None:
        """Take the clock's steps that are due."""
        if not self.keeps_time:
            self._time = self._time_at(now)
            return
        while self.to_act and (alarm := self.game.alarm()) is not None:
            if alarm <= self._time:
                raise GameFaultError(self.game.alarm, f"returned {alarm}, which is not ahead")
            if alarm > self._time_at(now):
                break
            self._step(CLOCK, "", int(alarm))
        self.catch_up(now)

    def catch_up(self, now: float) -> None:
        """Tell the game the time, but stop short of its alarm: a change must be stored first."""
        if self.keeps_time and self.to_act:
            alarm, time = self.game.alarm(), self._time_at(now)
            self._time = time if alarm is None else max(self._time, min(time, int(alarm) - 1))
            self.game.advance(self._time)

    def take(self, seat: int, turn: int, action: str) -> None:
        """Apply an action in memory, or refuse it."""
        self._require_turn(seat, turn)
        try:
            self._step(seat, action, self._time)
        except (CardError, RuleError) as error:
            raise RefusedError.of(Code.ILLEGAL_ACTION, error, game=self.game.name) from None

    def check_draft(self, seat: int, turn: int, action: str) -> str:
        """Return what the draft would be played as."""
        self._require_turn(seat, turn)
        try:
            instead = self.game.check_draft(seat, action)
        except (CardError, RuleError) as error:
            raise RefusedError.of(Code.ILLEGAL_ACTION, error, game=self.game.name) from None
        return instead if isinstance(instead, str) else action

    def hints(self, seat: int, now: float) -> list[str]:
        self._require_turn(seat, self.turn)
        self.catch_up(now)
        return [str(action) for action in self.game.hints(seat)]

    def _require_turn(self, seat: int, turn: int) -> None:
        if turn != self.turn:
            raise RefusedError(Code.STALE_TURN, f"the turn is {self.turn}, not {turn}")
        if seat not in self.to_act:
            raise RefusedError(Code.NOT_YOUR_TURN, "you are not to act")

    def final_scores(self, seats: int) -> tuple[list[int], str | None]:
        """Return the scores and their board.

        It tries all that an ending asks of the game, while a fault can still call the match off.
        """
        game = self.game
        for seat in [None, *range(seats)]:
            encoded(game.view(seat), game.view)
        scores = scores_from(game.scores, seats)
        board = game.board() if game.boards else None
        if board is not None and board not in game.boards:
            raise GameFaultError(game.board, f"returned {quote(board)}, which is not in boards")
        return scores, board

    def take_events(self) -> bytes:
        events, self._events = self._events, []
        return events[0] if len(events) == 1 else b"[%b]" % b",".join(e[1:-1] for e in events)

    def hands(self) -> bytes:
        return encoded(self.game.reveal(), self.game.reveal)

    def _time_at(self, now: float) -> int:
        time = 0 if self._began is None else int((now - self._began) * 1000)
        return time if time > self._time else self._time

    def _step(self, seat: int, action: str, time: int) -> None:
        step = Step(self.length, seat, action, time)
        if events := [*self._play(step)]:
            method = self.game.advance if seat == CLOCK else self.game.apply
            self._events.append(encoded(events, method))
        self.unstored.append(step)

    def _play(self, step: Step) -> Sequence[Shown]:
        events = play_step(self.game, step)
        self.length = step.number + 1
        self._time = step.time
        if step.seat != CLOCK:
            self.answers[answer_key(step.seat, self.turn)] = step.action
        before, self.to_act = self.to_act, [*map(index, self.game.to_act())]
        others = before != [step.seat] and [other for other in before if other != step.seat]
        # Seats that act at once share a turn, and its clock, until the last of them has acted.
        # Time alone ends no turn, or an action on its way would go stale.
        if not others or self.to_act != others:
            self.turn += 1
        return events


def answer_key(seat: int, turn: int) -> int:
    """An int, and not a pair, so that the garbage collector need not visit a long match."""
    return turn * MOST_SEATS + seat


def play_step(game: Game, step: Step) -> Sequence[Shown]:
    events = game.advance(step.time)
    return events if step.seat == CLOCK else game.apply(step.seat, step.action)
