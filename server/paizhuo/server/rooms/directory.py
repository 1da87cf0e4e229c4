"""Which rooms exist, and who is in each."""

import secrets
from collections.abc import Callable
from itertools import chain, islice

from paizhuo.game import Game
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.rooms.cluster import room_entry, seat_entry
from paizhuo.server.rooms.ports import CloseCode
from paizhuo.server.rooms.room import Player, Room, Seat, encode
from paizhuo.server.services.bulletin import Listing
from paizhuo.server.services.profiles import Profile

CODE_LENGTH = 6
MOST_DESERTED = 3  # running matches that one player may have walked out of
_MOST_LISTED = 200
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is mistaken for another


class Directory:
    def __init__(
        self,
        most_rooms: int,
        bots: list[Profile],
        post: Callable[[str, str | None], None],
        taken_elsewhere: Callable[[str], bool],
    ) -> None:
        """`post` tells the other nodes of each room and seat that comes or goes."""
        self._post = post
        self._taken_elsewhere = taken_elsewhere
        self._most_rooms = most_rooms
        self._bots = bots
        self.rooms: dict[str, Room] = {}
        self.open_rooms: dict[Room, None] = {}  # public, waiting and not full; oldest first
        self.seated: dict[int, Room] = {}
        self.watching: dict[int, Room] = {}
        self._deserted: dict[int, set[Room]] = {}

    def entries(self) -> dict[str, str]:
        seats = {seat_entry(user_id): room.code for user_id, room in self.seated.items()}
        return {room_entry(code): code for code in self.rooms} | seats

    def listings(self, most: int = _MOST_LISTED) -> list[Listing]:
        """List public rooms, those with a free seat first."""
        others = (room for room in self.rooms.values() if not room.private and not room.is_open)
        return [room.listing() for room in islice(chain(self.open_rooms, others), most)]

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
        room = Room(self._new_code(), rules, options, private)
        self.adopt(room)
        return room

    def adopt(self, room: Room) -> None:
        if room.code in self.rooms:  # two nodes chose it while they could not ask each other
            room.code = self._new_code()
        self.rooms[room.code] = room
        self._post(room_entry(room.code), room.code)

    def sit(self, room: Room, seat: Seat) -> None:
        room.seats[room.seats.index(None)] = seat
        room.changed = True
        if seat.left:
            self._deserted.setdefault(seat.user_id, set()).add(room)
        elif not seat.bot:
            self.seated[seat.user_id] = room
            self._post(seat_entry(seat.user_id), room.code)
        self.relist(room)

    def add_bots(self, room: Room, count: int) -> None:
        present = {seat.user_id for seat in room.seats if seat}
        for profile in [bot for bot in self._bots if bot.user_id not in present][:count]:
            self.sit(room, Seat(*profile, bot=True))

    def desert(self, room: Room, seat: Seat) -> None:
        """Free a player whose seat must be played to the end of the match."""
        seat.left, seat.player, seat.away_until, room.changed = True, None, 0, True
        self._free(seat)
        self._deserted.setdefault(seat.user_id, set()).add(room)

    def unseat(self, room: Room, seat: Seat) -> None:
        room.seats[room.seats.index(seat)] = None
        room.changed = True
        if seat.left:
            self._deserted[seat.user_id].remove(room)
            if not self._deserted[seat.user_id]:
                del self._deserted[seat.user_id]
        elif not seat.bot:
            self._free(seat)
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
        self._remove(room)

    def let_go(self, room: Room) -> None:
        """Forget a room that goes on elsewhere. Its audience finds it by connecting again."""
        room.moved = True
        for _, player in room.audience():
            player.peer.close(CloseCode.GOING_AWAY)
        self._remove(room)

    def _remove(self, room: Room) -> None:
        for player in list(room.watchers):
            self.unwatch(player)
        room.closed = True
        for seat in filter(None, list(room.seats)):
            self.unseat(room, seat)
        if room.timer:
            room.timer.cancel()
        room.timer = room.match = None
        self.relist(room)
        del self.rooms[room.code]
        self._post(room_entry(room.code), None)

    def _free(self, seat: Seat) -> None:
        del self.seated[seat.user_id]
        self._post(seat_entry(seat.user_id), None)

    def _new_code(self) -> str:
        code = ""
        while not code or code in self.rooms or self._taken_elsewhere(code):
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))
        return code


def tell_closed(player: Player, room: Room, reason: str) -> None:
    player.peer.send(encode({"type": "closed", "code": room.code, "reason": reason}))
