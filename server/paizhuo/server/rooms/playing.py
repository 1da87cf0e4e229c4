"""A room in a match: its clocks, and what the server plays for bots, the absent and the slow."""

from collections.abc import Callable, Collection
from functools import partial
from math import inf
from typing import NamedTuple

from paizhuo.game import thinker
from paizhuo.server.errors import RefusedError
from paizhuo.server.rooms.bot_threads import BotThreads
from paizhuo.server.rooms.live_match import LiveMatch
from paizhuo.server.rooms.presence import GRACE_SECONDS, Presence
from paizhuo.server.rooms.settlement import Ending
from paizhuo.server.rooms.table import Seat, Table
from paizhuo.server.rooms.terms import Pace
from paizhuo.server.rooms.turn_clock import TurnClock

AUTOPLAY_AFTER_SECONDS = 3  # a dropped player who is straight back misses nothing
SHARED_OPENING_SECONDS = 30  # in its place, where that one action may be the whole match
TIMEOUTS_TO_AUTOPLAY = 2
THINKING_SECONDS = 3  # then a bot plays its first hint, for its thread may be stuck


class Move(NamedTuple):
    seat: Seat
    action: str


Thought = Callable[[Seat, int, str | Exception], None]
"""It gets a bot's seat, the turn, and the action."""


class Playing:
    def __init__(
        self,
        table: Table,
        match: LiveMatch,
        pace: Pace,
        threads: BotThreads,
        presence: Presence,
        grace_from: float = -inf,
    ) -> None:
        self.match = match
        self.clock = TurnClock(-1, 0, 0)  # until `run_clocks`
        self._table = table
        self._pace = pace
        self._threads = threads
        self._presence = presence
        self._grace_ends = grace_from + GRACE_SECONDS
        self._thinking: dict[int, float] = {}  # by seat: until when, in this turn
        self._paused_at: float | None = None

    def run_clocks(self, now: float) -> float:
        """Run the turn's clock and the match's own, or return until when they stand still."""
        match = self.match
        waiting = self._grace_ends > -inf and self._waits_in_grace(now)
        if self._paused_at is not None:
            self.clock, self._paused_at = self.clock.delayed(now - self._paused_at), None
        if self.clock.turn != match.turn:
            starts = self._grace_ends if waiting else now
            self.clock = TurnClock(match.turn, now, starts + self._pace.turn_seconds)
            self._thinking.clear()
        if self._table.paused:
            self._paused_at = now
            match.catch_up(now)
            match.stop_clock()
            return inf
        if waiting:
            match.stop_clock()
            return self._grace_ends
        match.run_clock(now)
        if match.keeps_time:
            match.catch_up(now)
        return inf

    def stand_still(self, seconds: float) -> None:
        """Take back time that has been spent waiting for storage."""
        self.match.stop_clock()
        self.clock = self.clock.delayed(seconds)

    def next_move(self, now: float, thought: Thought) -> Move | float:
        """Return a move that the server must make now, or else when it may have to."""
        wake = inf
        for position in self.match.to_act:
            seat = self._table.seat_at(position)
            due = self._due_at(seat)
            outcome = due if now < due else self._stand_in(seat, now, thought)
            if isinstance(outcome, Move):
                return outcome
            wake = outcome if outcome < wake else wake
        return wake

    def ending(self, now: float, gone: Collection[int]) -> Ending:
        seats = self._table.taken()
        self._waits_in_grace(now)  # which brings its end up to date
        scores, board = self.match.final_scores(len(seats))
        reasons = [self._desertion(seat, now) for seat in seats]
        player_ids = [seat.user_id for seat in seats if not seat.bot]
        return Ending(scores, reasons, board, player_ids, self.match.hands().decode(), gone)

    def _waits_in_grace(self, now: float) -> bool:
        ends = self._presence.extended(self._grace_ends)
        extra, self._grace_ends = ends - self._grace_ends, ends if now < ends else -inf
        waiting = any(self._is_excused(self._table.seat_at(n), now) for n in self.match.to_act)
        if waiting:
            self.clock = self.clock.delayed(extra)
        return waiting

    def _is_excused(self, seat: Seat, now: float) -> bool:
        return now < self._grace_ends and seat.absent and not seat.left

    def _desertion(self, seat: Seat, now: float) -> str:
        if seat.left:
            return "left"
        if not seat.absent or self._is_excused(seat, now):
            return ""
        # Time away counts only from when the server last could not let someone in.
        kept_out_at, allowed = self._presence.kept_out_at, self._pace.away_seconds
        if kept_out_at >= seat.away_since:
            return "away" if now >= kept_out_at + max(allowed, GRACE_SECONDS) else ""
        return "away" if now >= seat.away_since + allowed else ""

    def _due_at(self, seat: Seat) -> float:
        if self.match.too_long:
            return -inf
        if self._table.paused and not (seat.bot or seat.left):
            return inf
        if seat.player and not seat.autoplay:
            return self.clock.deadline
        due = self._thinking.get(seat.position, self.clock.began + self._pace.bot_seconds)
        if seat.absent and not seat.left:
            due = max(due, seat.away_since + self._patience_with(seat), self._grace_ends)
        return min(due, self.clock.deadline)

    def _patience_with(self, absent: Seat) -> float:
        match = self.match
        shared = match.opens_together and match.turn == match.header.first_turn
        return SHARED_OPENING_SECONDS if shared and not absent.autoplay else AUTOPLAY_AFTER_SECONDS

    def _stand_in(self, seat: Seat, now: float, thought: Thought) -> Move | float:
        game, position, deadline = self.match.game, seat.position, self.clock.deadline
        if self.match.too_long:
            return Move(seat, game.timeout_action(position))
        if seat.player and not seat.autoplay:
            seat.timeouts += 1
            self._table.set_autoplay(seat, seat.timeouts >= TIMEOUTS_TO_AUTOPLAY)
            return Move(seat, self._draft_of(seat) or game.timeout_action(position))
        if seat.absent:
            if draft := self._draft_of(seat):
                return Move(seat, draft)
            if (action := game.stand_in(position, seat.left)) is None:
                return deadline if now < deadline else Move(seat, game.timeout_action(position))
            # A pause is no help.
            if game.bars_assisted_scores and action in game.hints(position)[:1]:
                self._table.mark_assisted(seat)
            return Move(seat, action)
        if seat.bot and position not in self._thinking and not self._threads.too_busy():
            think = thinker(game, position, self._pace.bot_level)
            self._threads.run(think, partial(thought, seat, self.match.turn))
            self._thinking[position] = now + THINKING_SECONDS
            return self._due_at(seat)
        if game.bars_assisted_scores:
            self._table.mark_assisted(seat)
        return Move(seat, game.hints(position)[0])

    def _draft_of(self, seat: Seat) -> str:
        """It may be of an earlier turn, or another seat's action may have made it illegal."""
        try:
            return seat.draft and self.match.check_draft(seat.position, seat.draft_turn, seat.draft)
        except RefusedError:
            return ""
