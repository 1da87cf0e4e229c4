"""Which rooms exist, and who is in each."""

import secrets

from paizhuo._errors import quote
from paizhuo.game import Game
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.rooms.room import Player, Room, Seat, encode
from paizhuo.server.services.profiles import Profile

CODE_LENGTH = 6
MOST_DESERTED = 3  # running matches that one player may have walked out of
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is mistaken for another


class Directory:
    def __init__(self, most_rooms: int, bots: list[Profile]) -> None:
        self._most_rooms = most_rooms
        self._bots = bots
        self.rooms: dict[str, Room] = {}
        self.open_rooms: dict[Room, None] = {}  # public, waiting and not full; oldest first
        self.seated: dict[int, Room] = {}
        self.watching: dict[int, Room] = {}
        self._deserted: dict[int, set[Room]] = {}

    def find(self, code: str) -> Room:
        room = self.rooms.get(code.strip().upper())
        if room is None:
            raise RefusedError(Reason.NO_ROOM, f"there is no room {quote(code)}")
        return room

    def room_of(self, user_id: int) -> Room | None:
        return self.seated.get(user_id) or self.watching.get(user_id)

    def has_space(self) -> bool:
        return len(self.rooms) < self._most_rooms

    def check_may_sit(self, user_id: int) -> None:
        if len(self._deserted.get(user_id, ())) >= MOST_DESERTED:
            raise RefusedError(
                Reason.TOO_MANY_ROOMS, f"you left {MOST_DESERTED} matches that are still running"
            )

    def create(self, rules: type[Game], options: dict[str, int], private: bool) -> Room:
        if not self.has_space():
            raise RefusedError(Reason.SERVER_FULL, "the server has all the rooms that it can hold")
        code = ""
        while not code or code in self.rooms:
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))
        room = self.rooms[code] = Room(code, rules, options, private)
        return room

    def sit(self, room: Room, seat: Seat) -> None:
        room.seats[room.seats.index(None)] = seat
        room.changed = True
        if seat.left:
            self._deserted.setdefault(seat.user_id, set()).add(room)
        elif not seat.bot:
            self.seated[seat.user_id] = room
        self.relist(room)

    def add_bots(self, room: Room, count: int) -> None:
        present = {seat.user_id for seat in room.seats if seat}
        for profile in [bot for bot in self._bots if bot.user_id not in present][:count]:
            self.sit(room, Seat(*profile, bot=True))

    def desert(self, room: Room, seat: Seat) -> None:
        """Free a player whose seat must be played to the end of the match."""
        seat.left, seat.player, seat.away_until, room.changed = True, None, 0, True
        del self.seated[seat.user_id]
        self._deserted.setdefault(seat.user_id, set()).add(room)

    def unseat(self, room: Room, seat: Seat) -> None:
        room.seats[room.seats.index(seat)] = None
        room.changed = True
        if seat.left:
            self._deserted[seat.user_id].remove(room)
            if not self._deserted[seat.user_id]:
                del self._deserted[seat.user_id]
        elif not seat.bot:
            del self.seated[seat.user_id]
        self.relist(room)

    def watch(self, room: Room, player: Player) -> None:
        room.watchers.append(player)
        room.changed = True
        self.watching[player.user_id] = room

    def unwatch(self, player: Player) -> None:
        room = self.watching.pop(player.user_id, None)
        if room:
            room.watchers.remove(player)

    def relist(self, room: Room) -> None:
        if room.is_open:
            self.open_rooms.setdefault(room)
        else:
            self.open_rooms.pop(room, None)

    def close(self, room: Room, reason: str) -> None:
        for _, player in room.audience():
            tell_closed(player, room, reason)
            self.unwatch(player)
        room.closed = True
        for seat in filter(None, list(room.seats)):
            self.unseat(room, seat)
        if room.timer:
            room.timer.cancel()
        room.timer = room.match = None
        self.relist(room)
        del self.rooms[room.code]


def tell_closed(player: Player, room: Room, reason: str) -> None:
    player.peer.send(encode({"type": "closed", "code": room.code, "reason": reason}))
