"""Runs the rooms: starts matches, keeps their clocks, and plays for bots and the absent.

Whatever happens to a room, `visit` follows. It does what is due, tells the audience, and sets the
room's one timer for the next thing that will be.
"""

import math
import random
from functools import partial

from paizhuo.server import logs
from paizhuo.server.errors import RefusedError
from paizhuo.server.games import Games
from paizhuo.server.metrics import Metrics
from paizhuo.server.rooms.directory import Directory, tell_closed
from paizhuo.server.rooms.journal import Entry, Journal
from paizhuo.server.rooms.keeper import RETURN_SECONDS, Keeper
from paizhuo.server.rooms.live_match import LiveMatch
from paizhuo.server.rooms.ports import Clock, Thinkers
from paizhuo.server.rooms.room import Room
from paizhuo.server.services import Services
from paizhuo.server.services.matches import CLOCK, FencedError, Header, Settled
from paizhuo.server.settings import Settings

READY_SECONDS = 30  # in a full public room
THINKING_SECONDS = 3  # then a bot plays its first hint, for its thread may be stuck
_RETRY_SECONDS = 1


class Host:
    def __init__(
        self,
        directory: Directory,
        services: Services,
        games: Games,
        settings: Settings,
        clock: Clock,
        thinkers: Thinkers,
        metrics: Metrics,
    ) -> None:
        self._directory = directory
        self._services = services
        self._settings = settings
        self._clock = clock
        self._thinkers = thinkers
        self._metrics = metrics
        seed = settings.seed
        self._random = random.SystemRandom() if seed is None else random.Random(seed)
        self.journal = Journal(services.matches, clock, metrics, self)
        self.keeper = Keeper(directory, services, games, clock, self.visit)

    def visit(self, room: Room) -> None:
        if room.closed:
            return
        try:
            now = self._clock.now()
            if room.in_doubt:
                if not self.resolve(room) and room.changed and not room.closed:
                    room.publish(now)
                return
            wake = [] if room.match else self._wait(room, now)
            if room.closed:
                return
            if room.match:
                wake = self._play(room, room.match, now)
            if room.changed:
                room.publish(now)
            else:
                room.tick(now)
            if room.deadline is not None and room.deadline > now:
                wake.append(room.deadline - max(0, room.seconds_left(now) - 1))
            self._wake_at(room, min(wake, default=None))
        except Exception as error:
            self.crashed(room, error)

    def stored(self, room: Room, settled: list[Settled] | None) -> None:
        room.changed = True
        if settled and room.match:
            self._metrics.matches.labels(room.rules.name).inc()
            logs.info("match settled", match=room.match.header.id, game=room.rules.name)
            try:
                room.finish(settled, self._clock.now())
            except Exception as error:
                self.crashed(room, error)
            for seat in [seat for seat in room.seats if seat and seat.absent]:
                self._directory.unseat(room, seat)
        self.visit(room)

    def not_stored(self, room: Room) -> None:
        """Go back to what is surely stored, and hold the room until we can read what is."""
        try:
            if room.match:
                room.match.replay(room.match.steps[: room.match.stored])
                room.in_doubt = True
                self._wake_at(room, self._clock.now() + _RETRY_SECONDS)
        except Exception as error:
            self.crashed(room, error)

    def resolve(self, room: Room) -> bool:
        """End a room's doubt if we can, and start its turn again so that nobody loses time."""
        assert room.match is not None
        try:
            steps, settled = self._services.matches.reread(room.match.header.id)
        except FencedError:
            self.fenced(room)
            return False
        except RefusedError:
            self._wake_at(room, self._clock.now() + _RETRY_SECONDS)
            return False
        room.match.replay(steps)
        room.in_doubt, room.timed_turn = False, -1
        room.wait_for_the_absent(self._clock.now() + RETURN_SECONDS)
        self.stored(room, settled)
        return True

    def fenced(self, room: Room) -> None:
        logs.info("match lost to another node", room=room.code)
        self._directory.let_go(room)

    def crashed(self, room: Room, error: Exception) -> None:
        if not room.closed:
            logs.failure("room failed", error, game=room.rules.name)
            match = room.match
            self._directory.close(room, "game_failed")
            if match:
                self.keeper.call_off(match.header)

    def _wait(self, room: Room, now: float) -> list[float]:
        """Look after a waiting room, and return when it needs looking at again."""
        out_of_time = room.deadline is not None and now >= room.deadline
        for seat in room.humans():
            if (seat.absent and now >= seat.away_until) or (out_of_time and not seat.ready):
                if seat.player:
                    tell_closed(seat.player, room, "not_ready")
                self._directory.unseat(room, seat)
        if not room.humans():
            self._directory.close(room, "empty")
            return []

        self._directory.relist(room)
        if not room.is_open or self._settings.room_bot_fill is None:
            room.fill_at = None
        elif room.fill_at is None:
            room.fill_at = now + self._settings.room_bot_fill
        if room.fill_at is not None and now >= room.fill_at:
            self._directory.add_bots(room, room.seats.count(None))
            room.fill_at = None

        wake = [seat.away_until for seat in room.humans() if seat.absent]
        if not room.full:
            room.deadline = None
        elif all(seat.ready for seat in room.humans()):
            room.deadline = None
            return [] if self._start(room) else [now + _RETRY_SECONDS]
        elif room.deadline is None and not room.private:  # or one idler holds up strangers for ever
            room.deadline = now + READY_SECONDS
        return wake if room.fill_at is None else [*wake, room.fill_at]

    def _start(self, room: Room) -> bool:
        seats = [room.seat_at(position) for position in range(len(room.seats))]
        chosen = room.private or any(seat.bot or seat.by_code for seat in seats)
        rated = not (chosen or room.rules.boards)
        setup = room.rules.new_setup(room.options, self._random)
        header = Header(
            room.rules.name, room.code, room.private, rated, room.options, setup, room.turn + 1
        )
        match = LiveMatch(room.rules, header, [])
        if not match.to_act:
            raise ValueError("a new match must await someone")
        try:
            self._services.matches.start(header, [seat.user_id for seat in seats])
        except RefusedError as error:
            logs.failure("match not started", error)
            self.keeper.call_off(header)  # in case it was
            return False
        room.match, room.changed = match, True
        return True

    def _play(self, room: Room, match: LiveMatch, now: float) -> list[float]:
        """Act for each awaited seat whose time has come, and return when the others' will."""
        if room.timed_turn != match.turn or room.deadline is None:
            room.timed_turn, room.turn_began = match.turn, now
            anyone_away = any(room.is_excused(position, now) for position in match.to_act)
            room.deadline = (room.back_by if anyone_away else now) + room.options["turn_seconds"]
            room.moving.clear()
        wake = self._keep_time(room, match, now)
        for position in match.to_act:
            seat = room.seat_at(position)
            due = now if match.too_long else room.deadline
            if seat.bot or seat.autoplay or seat.absent:
                grace = seat.away_until if seat.absent else 0
                due = min(due, max(room.turn_began + self._settings.bot_seconds, grace))
            due = room.moving.get(position, due)
            if now >= due:
                due = self._act_for(room, match, position, now)
            if due < math.inf:
                wake.append(due)
        return wake

    def _keep_time(self, room: Room, match: LiveMatch, now: float) -> list[float]:
        """Run the match's own clock, which after a restart waits for the players."""
        if now < room.back_by and any(room.is_excused(n, now) for n in match.to_act):
            match.stop_clock()
            return [room.back_by]
        match.run_clock(now)
        if not match.keeps_time:
            return []
        match.catch_up(now)
        alarm = match.alarm()
        if alarm is None:
            return []
        if now < alarm:
            return [alarm]
        self.journal.add(Entry(room, CLOCK, match.turn, "", None))
        return []

    def _act_for(self, room: Room, match: LiveMatch, position: int, now: float) -> float:
        """Set an action on its way, and return when to try again if it has not come."""
        seat, game, deadline = room.seat_at(position), match.game, room.deadline or now
        submit = partial(self._submit, room, position, match.turn)
        try_again = math.inf
        if match.too_long or not (seat.bot or seat.autoplay or seat.absent):
            submit(game.timeout_action(position))
        elif seat.absent:
            action = game.stand_in(position, seat.left)
            if action is None and now < deadline:
                return deadline
            submit(game.timeout_action(position) if action is None else action)
        elif seat.bot and position not in room.moving and not self._thinkers.busy():
            self._thinkers.run(game.think(position), submit)
            try_again = min(now + THINKING_SECONDS, deadline)
        else:
            submit(game.hints(position)[0])
        room.moving[position] = try_again
        return try_again

    def _submit(self, room: Room, position: int, turn: int, action: str | Exception) -> None:
        if isinstance(action, str):
            self.journal.add(Entry(room, position, turn, action, None))
        else:
            error = action if isinstance(action, Exception) else TypeError("an action is a str")
            self.crashed(room, error)

    def _wake_at(self, room: Room, when: float | None) -> None:
        if room.timer:
            room.timer.cancel()
        room.timer = None
        if when is not None:
            delay = max(0, when - self._clock.now())
            room.timer = self._clock.call_later(delay, partial(self.visit, room))
