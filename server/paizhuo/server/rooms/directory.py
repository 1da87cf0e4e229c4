"""This node's rooms."""

import secrets
from collections.abc import Iterator
from itertools import chain, islice

from paizhuo.server.rooms.neighbours import Listing, Neighbours
from paizhuo.server.rooms.room import Room
from paizhuo.server.rooms.terms import Terms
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

    def knows(self, code: str) -> bool:
        """Say whether a room is here, or has so lately closed here that storage may not know."""
        return code in self.rooms or code in self._venue.rosters.pending

    def has_space(self) -> bool:
        """Idle rooms cost little and linger, so they have a limit of their own."""
        most = self._venue.settings.max_rooms
        return len(self.rooms) - min(len(self.places.idle), most) < most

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

    def create(self, code: str, terms: Terms) -> Room:
        room = self.rooms[code] = Room(self._venue, code, terms, self.give_back)
        self._neighbours.post(code, code)
        return room


def _listing(room: Room) -> Listing:
    table, phase = room.table, "playing" if room.playing else "waiting"
    names, size = [seat.name for seat in table.taken()], len(table.seats)
    rating, free, stakes = table.mean_rating(), size - len(names), (room.terms.tier.name, room.base)
    game, preset = room.rules.name, room.preset
    return Listing(room.code, game, phase, size, names, rating, free, *stakes, preset)
