"""Group commit. Actions wait a moment, and are then applied, stored and answered together.

All three steps happen in one call, so nobody can be shown a state that is not stored.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from paizhuo.server import logs
from paizhuo.server.errors import MovingError, Reason, RefusedError
from paizhuo.server.metrics import Metrics
from paizhuo.server.rooms.live_match import MOST_STEPS, LiveMatch
from paizhuo.server.rooms.ports import Clock, Timer
from paizhuo.server.rooms.room import Room, encode
from paizhuo.server.services.matches import CLOCK, Ending, FencedError, Matches, Settled

GATHER_SECONDS = 0.002
Answer = Callable[[RefusedError | None], None]


class Entry(NamedTuple):
    room: Room
    seat: int
    """CLOCK only lets the match's time pass."""
    turn: int
    action: str
    answer: Answer | None
    """None for the server's own actions."""


class Outcomes(Protocol):
    def stored(self, room: Room, settled: list[Settled] | None) -> None: ...

    def not_stored(self, room: Room) -> None: ...

    def resolve(self, room: Room) -> bool: ...

    def fenced(self, room: Room) -> None: ...

    def crashed(self, room: Room, error: Exception) -> None: ...


class Journal:
    def __init__(self, matches: Matches, clock: Clock, metrics: Metrics, host: Outcomes) -> None:
        self._matches = matches
        self._clock = clock
        self._metrics = metrics
        self._host = host
        self._entries: list[tuple[Entry, float]] = []
        self._timer: Timer | None = None

    def add(self, entry: Entry) -> None:
        self._entries.append((entry, self._clock.now()))
        self._timer = self._timer or self._clock.call_later(GATHER_SECONDS, self.flush)

    def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        entries, self._entries, self._timer = self._entries, [], None
        accepted = [(entry, since) for entry, since in entries if self._apply(entry, since)]
        touched = dict.fromkeys(entry.room for entry, _ in entries)
        endings = {room: ending for room in touched if (ending := self._ending_of(room))}
        live = {
            room: room.match
            for room in touched
            if room.match and room.match.stored < len(room.match.steps)
        }
        settled, failed = self._commit(live, endings)

        for entry, _ in accepted:
            if entry.answer:
                failure = _NOT_STORED if entry.room in failed else None
                entry.answer(_closure(entry.room) if entry.room.closed else failure)
        for room, match in live.items():
            if room in failed:
                self._host.not_stored(room)
            else:
                match.stored = len(match.steps)
                self._host.stored(room, settled.get(match.header.id))
        now = self._clock.now()
        for _, since in accepted:
            self._metrics.latency.observe(now - since)

    def _apply(self, entry: Entry, since: float) -> bool:
        room, seat, turn, action, answer = entry
        try:
            if room.in_doubt and not room.closed and not self._host.resolve(room):
                raise _NOT_STORED.with_traceback(None)
            match = room.match
            if any(old and old.has_taken(seat, turn, action) for old in (match, room.last_match)):
                return True
            if match is None:
                raise RefusedError(Reason.NOT_PLAYING, "no match is running")
            match.pass_time(since)
            if answer and match.too_long:
                raise RefusedError(Reason.TOO_LARGE, f"a match may have {MOST_STEPS} steps")
            if seat != CLOCK:
                match.take(seat, turn, action)
        except RefusedError as refusal:
            if answer:
                answer(refusal)
            elif refusal.reason is Reason.ILLEGAL_ACTION:  # the game refused its own suggestion
                self._host.crashed(room, refusal)
            return False
        except Exception as error:
            if answer:
                answer(_CLOSED)
            self._host.crashed(room, error)
            return False
        return True

    def _ending_of(self, room: Room) -> Ending | None:
        try:
            if room.match and not room.match.to_act:
                return _ending(room, room.match, self._clock.now())
        except Exception as error:
            self._host.crashed(room, error)
        return None

    def _commit(
        self, live: dict[Room, LiveMatch], endings: dict[Room, Ending]
    ) -> tuple[dict[int, list[Settled]], set[Room]]:
        """Return the settlements, and the rooms whose actions are not stored."""
        try:
            return self._store(live, endings), set()
        except Exception as error:
            if isinstance(error, RefusedError) and error.reason is Reason.STORAGE_DOWN:
                logs.failure("actions not stored", error)
                return {}, set(live)
            if len(live) == 1:  # trying again would not help, and this is the room at fault
                (room,) = live
                if isinstance(error, FencedError):
                    self._host.fenced(room)
                else:
                    self._host.crashed(room, error)
                return {}, set(live)
        apart = [self._commit({room: match}, endings) for room, match in live.items()]
        settled = {match_id: seats for some, _ in apart for match_id, seats in some.items()}
        return settled, set().union(*(failed for _, failed in apart))

    def _store(
        self, live: dict[Room, LiveMatch], endings: dict[Room, Ending]
    ) -> dict[int, list[Settled]]:
        steps = [
            (match.header.id, number, match.steps[number])
            for match in live.values()
            for number in range(match.stored, len(match.steps))
        ]
        if not steps:
            return {}
        settled = self._matches.save(steps, [endings[room] for room in endings if room in live])
        self._metrics.actions.inc(len(steps))
        return settled


_NOT_STORED = RefusedError(Reason.STORAGE_DOWN, "storage failed: try again")
_CLOSED = RefusedError(Reason.INTERNAL, "the game failed, and its room is closed")


def _closure(room: Room) -> RefusedError:
    return MovingError() if room.moved else _CLOSED


def _ending(room: Room, match: LiveMatch, now: float) -> Ending:
    """Try all that an ending asks of the game now, while a fault can still call the match off."""
    encode(
        [match.events, match.game.reveal(), *map(match.game.view, [None, *range(len(room.seats))])]
    )
    scores = list(match.game.scores())
    if len(scores) != len(room.seats) or any(type(n) is not int or abs(n) >= 2**31 for n in scores):
        raise ValueError("scores() must give each seat an int of 32 bits")
    absent = [room.seat_at(n).absent and not room.is_excused(n, now) for n in range(len(scores))]
    board = match.game.board() if room.rules.boards else None
    if board is not None and board not in room.rules.boards:
        raise ValueError("board() must name one of boards")
    user_ids = [room.seat_at(position).user_id for position in range(len(scores))]
    return Ending(match.header, user_ids, scores, absent, board)
