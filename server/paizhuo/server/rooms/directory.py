"""This node's rooms."""

import secrets
from collections.abc import Iterator
from itertools import chain, islice

from paizhuo.game import Game
from paizhuo.server.rooms.neighbours import Listing, Neighbours
from paizhuo.server.rooms.room import Room
from paizhuo.server.rooms.venue import Venue

CODE_LENGTH = 6
_MOST_LISTED = 200
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is mistaken for another


class Directory:
    def __init__(self, venue: Venue, neighbours: Neighbours) -> None:
        self._venue = venue
        self._neighbours = neighbours
        self.places = venue.places
        self.rooms: dict[str, Room] = {}

    def seating(self, user_id: int) -> Room | None:
        return self.rooms.get(self.places.seated.get(user_id, ""))

    def watched_by(self, user_id: int) -> Room | None:
        return self.rooms.get(self.places.watching.get(user_id, ""))

    def room_of(self, user_id: int) -> Room | None:
        return self.seating(user_id) or self.watched_by(user_id)

    def open_rooms(self) -> Iterator[Room]:
        return (self.rooms[code] for code in self.places.open)

    def has_space(self) -> bool:
        return len(self.rooms) < self._venue.settings.max_rooms

    def entries(self) -> dict[str | int, str]:
        """Give all that has been posted for the other nodes."""
        return {**{code: code for code in self.rooms}, **self.places.seated}  # type: ignore[dict-item]

    def listings(self, most: int = _MOST_LISTED) -> list[Listing]:
        """List public rooms, those with a free seat first."""
        full = (r for r in self.rooms.values() if not (r.table.private or r.table.is_open))
        return list(map(_listing, islice(chain(self.open_rooms(), full), most)))

    def new_code(self) -> str:
        """It may wait for the other nodes. Give the code to `create`, or else back."""
        while True:
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))
            if code not in self.rooms and self._neighbours.reserve(code):
                return code

    def give_back(self, code: str) -> None:
        self.rooms.pop(code, None)
        self._neighbours.post(code, None)

    def create(self, code: str, rules: type[Game], options: dict[str, int], private: bool) -> Room:
        room = self.rooms[code] = Room(self._venue, code, rules, options, private, self.give_back)
        self._neighbours.post(code, code)
        return room


def _listing(room: Room) -> Listing:
    table, phase = room.table, "playing" if room.playing else "waiting"
    names, size = [seat.name for seat in table.taken()], len(table.seats)
    return Listing(
        room.code, room.rules.name, phase, size, names, table.mean_rating(), size - len(names)
    )
