"""How players come into rooms and go.

A method that may wait does all its waiting first, and only then looks at the rooms. One that
returns a room has changed it: answer the player, and then `update` it.
"""

from collections.abc import Mapping

from paizhuo import quote
from paizhuo.server.errors import ElsewhereError, MovingError, Reason, RefusedError
from paizhuo.server.games import Games, checked_options
from paizhuo.server.players.profiles import Profile, Profiles
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.matchmaker import Matchmaker
from paizhuo.server.rooms.neighbours import Elsewhere, Neighbours
from paizhuo.server.rooms.presence import Player, Presence
from paizhuo.server.rooms.room import Room
from paizhuo.server.rooms.table import Seat

MOST_WATCHERS = 50
MOST_DESERTED = 3  # running matches that one player may have walked out of


class Seating:
    def __init__(
        self,
        directory: Directory,
        presence: Presence,
        queue: Matchmaker,
        neighbours: Neighbours,
        profiles: Profiles,
        games: Games,
    ) -> None:
        self._directory = directory
        self._presence = presence
        self._queue = queue
        self._neighbours = neighbours
        self._profiles = profiles
        self._games = games

    def refer_to_seat(self, user_id: int) -> None:
        """Raise unless a player may arrive here."""
        elsewhere = self.seat_elsewhere(user_id) if self._presence.open else None
        if not self._presence.open:
            raise MovingError
        if elsewhere:
            raise _referral(elsewhere)

    def arrive(self, player: Player) -> Room | None:
        if older := self._presence.add(player):
            self.stand_aside(older)
        self._neighbours.finish_telling()  # or this socket might replace its client's next
        if not self._presence.is_current(player):
            return None
        room = self._directory.seating(player.user_id)
        if room:
            room.welcome_back(player)
        return room

    def seat_elsewhere(self, user_id: int) -> Elsewhere | None:
        """Find a seat that is not in memory here. A running match comes before a waiting room."""
        room = self._directory.seating(user_id)
        found = None if room and room.playing else self._neighbours.seat_of(user_id)
        if found is None or found.code in self._directory.rooms:
            return None
        # Two waiting seats can come of Redis being down. The nodes must not point at each other.
        return found if room is None or found.running else None

    def drop(self, player: Player) -> Room | None:
        if not self._presence.remove(player):
            return None
        self.stand_aside(player)
        room = self._directory.seating(player.user_id)
        if room:
            room.drop(player)
        return room

    def stand_aside(self, player: Player) -> None:
        """Leave the queue, and stop watching."""
        self._queue.remove(player.user_id)
        if room := self._directory.watched_by(player.user_id):
            room.table.unwatch(player)

    def queue(self, player: Player, game: str) -> None:
        rules = self._games.get(game)
        profile = self._profiles.get(player.user_id, game)
        waited = self._neighbours.take_place(player.user_id)
        self._queue.add(self._new_seat(player, profile), rules, waited)

    def create(self, player: Player, game: str, bots: int, options: Mapping[str, int]) -> Room:
        rules = self._games.get(game)
        chosen = checked_options(rules, options)
        most_bots = min(rules.seat_count(chosen) - 1, len(self._profiles.bots))
        if not 0 <= bots <= most_bots:
            raise RefusedError(Reason.BAD_OPTION, f"bots must be 0 to {most_bots}")
        profile, code = self._profiles.get(player.user_id, game), self._directory.new_code()
        try:
            seat = self._new_seat(player, profile)
            if not self._directory.has_space():
                raise RefusedError(
                    Reason.SERVER_FULL, "the server has all the rooms that it can hold"
                )
        except RefusedError:
            self._directory.give_back(code)
            raise
        room = self._directory.create(code, rules, chosen, private=True)
        room.table.sit(seat)
        room.table.add_bots(self._profiles.bots, bots)
        return room

    def join(self, player: Player, code: str) -> Room:
        room = self._find(player, code)
        profile = self._profiles.get(player.user_id, room.rules.name)
        if self._directory.rooms.get(room.code) is not room:
            raise _no_room(code)
        seat = self._new_seat(player, profile, may_watch=room)  # a spectator may sit down
        if room.table.full:
            raise RefusedError(Reason.ROOM_FULL, f"room {room.code} is full: you can watch it")
        seat.by_code = True
        self.stand_aside(player)
        room.table.sit(seat)
        return room

    def watch(self, player: Player, code: str) -> Room:
        room = self._find(player, code)
        self._check_free(player)
        if len(room.table.watchers) >= MOST_WATCHERS:
            raise RefusedError(Reason.ROOM_FULL, f"room {room.code} has {MOST_WATCHERS} spectators")
        room.table.watch(player)
        return room

    def _find(self, player: Player, code: str) -> Room:
        tidied = code.strip().upper()
        if room := self._directory.rooms.get(tidied):
            return room
        elsewhere = self._neighbours.room_of(tidied)
        if elsewhere is None:
            raise _no_room(code)
        self._check_free(player)  # or that node would only send them back to their seat
        raise _referral(elsewhere)

    def _check_free(self, player: Player, may_watch: Room | None = None) -> None:
        if not self._presence.is_current(player):  # replaced, or sent away, while we waited
            raise RefusedError(Reason.HELLO_FIRST, "say hello first")
        room = self._directory.room_of(player.user_id)
        if room and not (room is may_watch and player in room.table.watchers):
            raise RefusedError(Reason.ALREADY_IN_ROOM, f"leave room {room.code} first")
        if player.user_id in self._queue.waiting:
            raise RefusedError(Reason.ALREADY_IN_ROOM, "leave the queue first")

    def _new_seat(self, player: Player, profile: Profile, may_watch: Room | None = None) -> Seat:
        self._check_free(player, may_watch)
        if self._directory.places.deserted[player.user_id] >= MOST_DESERTED:
            raise RefusedError(
                Reason.TOO_MANY_ROOMS, f"you left {MOST_DESERTED} matches that are still running"
            )
        return Seat(*profile, player=player)


def _referral(room: Elsewhere) -> RefusedError:
    return ElsewhereError(room.url) if room.url else MovingError()


def _no_room(code: str) -> RefusedError:
    return RefusedError(Reason.NO_ROOM, f"there is no room {quote(code)}")
