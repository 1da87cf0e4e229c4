"""Keeps the running matches in memory the same as those that the database says are this node's."""

from collections.abc import Callable

from paizhuo.server import logs
from paizhuo.server.errors import RefusedError
from paizhuo.server.games import Games
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.live_match import LiveMatch
from paizhuo.server.rooms.ports import Clock, CloseCode, Timer
from paizhuo.server.rooms.room import Room, Seat
from paizhuo.server.services import Services
from paizhuo.server.services.matches import Header, Record

RETURN_SECONDS = 30  # for a waiting room's dropped player, and for everyone after a restart
_RETRY_SECONDS = 0.5
_BATCH = 50  # matches rebuilt in one turn of the event loop


class Keeper:
    def __init__(
        self,
        directory: Directory,
        services: Services,
        games: Games,
        clock: Clock,
        visit: Callable[[Room], None],
    ) -> None:
        self._directory = directory
        self._matches = services.matches
        self._profiles = services.profiles
        self._games = games
        self._clock = clock
        self._visit = visit
        self._unwanted: dict[tuple[str, int], Header] = {}
        self._retry: Timer | None = None
        self.in_doubt = True
        """Whether the database may hold matches of ours that memory lacks."""

    def call_off(self, header: Header) -> None:
        """End a match at no cost to anyone: now if we can, and otherwise as soon as we can."""
        self._unwanted[header.code, header.first_turn] = header
        if self._retry is None:
            self._keep_trying()

    def sweep(self) -> bool:
        """Rebuild some matches that are ours or nobody's, and say whether more may be left."""
        self._drop_unwanted()
        doubted, self.in_doubt = self.in_doubt, True  # until the end, for any step may fail
        names = [game.name for game in self._games.all()]
        claimed = self._matches.claim(names, _BATCH)
        ours = self._matches.owned() if doubted else claimed
        ids = sorted(set(ours) - self._in_memory()) if ours else []
        for match_id in ids[:_BATCH]:
            self._rebuild(self._matches.record(match_id))
        self.in_doubt = len(ids) > _BATCH
        return len(ids) >= _BATCH

    def _keep_trying(self) -> None:
        self._retry = None
        try:
            self._drop_unwanted()
        except RefusedError:
            self._retry = self._clock.call_later(_RETRY_SECONDS, self._keep_trying)

    def _in_memory(self) -> set[int]:
        return {room.match.header.id for room in self._directory.rooms.values() if room.match}

    def _drop_unwanted(self) -> None:
        for key, header in list(self._unwanted.items()):
            self._matches.call_off(header, keep=self._in_memory())
            del self._unwanted[key]

    def _rebuild(self, record: Record) -> None:
        header = record.header
        profiles = [self._profiles.get(seat.user_id, header.game) for seat in record.seats]
        try:
            rules = self._games.get(header.game)
            room = Room(header.code, rules, header.options, header.private)
            room.match = LiveMatch(rules, header, record.steps)
        except Exception as error:
            logs.failure("match not resumed", error, match=header.id)
            self.call_off(header)
            return
        self._directory.adopt(room)
        for old, profile in zip(record.seats, profiles, strict=True):
            if not old.deserted:
                self._free_waiting_seat(old.user_id)
            # A player has one seat, though a match kept for a missing game may give them two.
            left = old.deserted or old.user_id in self._directory.seated
            self._directory.sit(room, Seat(*profile, bot=old.bot, left=left))
        room.wait_for_the_absent(self._clock.now() + RETURN_SECONDS)
        self._visit(room)

    def _free_waiting_seat(self, user_id: int) -> None:
        room = self._directory.seated.get(user_id)
        if room and not room.match:
            seat = room.seat_at(room.position_of(user_id))
            if seat.player:
                seat.player.peer.close(CloseCode.GOING_AWAY)
            self._directory.unseat(room, seat)
            self._visit(room)
