"""Gives a room to each running match that is this node's, or nobody's."""

import msgspec

from paizhuo.server import logs
from paizhuo.server.games import Games
from paizhuo.server.players.profiles import rating_or_first
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.table import Seat
from paizhuo.server.rooms.venue import Venue
from paizhuo.server.store import matches
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.matches import Header, SeatRecord
from paizhuo.server.wire.peer import CloseCode

_BATCH = 200


class Adoption:
    def __init__(
        self, database: Database, games: Games, venue: Venue, directory: Directory
    ) -> None:
        self._database = database
        self._games = games
        self._venue = venue
        self._directory = directory
        self.in_doubt = False
        """Whether the database may hold matches of ours that memory lacks."""

    def sweep(self) -> bool:
        """Adopt some, and say whether more may be left. Their rooms then read their steps."""
        node, write = self._database.identity, self._database.write
        doubted, self.in_doubt = self.in_doubt, True  # until the end, for any step may fail
        ids = write(matches.claim, node, self._games.names(), _BATCH, urgent=True)
        if doubted:
            owned, known = write(matches.owned, node, urgent=True), self._known()
            ids = [match_id for match_id, key in owned.items() if key not in known]
        records = self._database.read(_running, ids[:_BATCH]) if ids else []
        for header, seats in self._venue.loop.paced(records):
            self._adopt(header, seats)
        self.in_doubt = len(ids) > _BATCH
        return len(ids) >= _BATCH

    def _known(self) -> set[tuple[str, float]]:
        rooms = self._directory.rooms.values()
        return {
            r.playing.match.header.key for r in rooms if r.playing
        } | self._venue.commits.unwanted

    def _adopt(self, header: Header, seats: list[SeatRecord]) -> None:
        directory, room = self._directory, None
        # Two nodes may have chosen one code while they could not ask each other.
        code = directory.new_code() if header.code in directory.rooms else header.code
        if not self._venue.presence.open:
            return
        try:
            options = msgspec.json.decode(header.options)
            room = directory.create(code, self._games.get(header.game), options, header.private)
            room.resume(header)
            for old in seats:
                if not old.deserted:
                    self._free_waiting_seat(old.user_id)
                # A player has one seat, though a match kept for a missing game may give them two.
                left = old.deserted or old.user_id in directory.places.seated
                standing = old.balance, rating_or_first(old.standing)
                room.table.sit(Seat(old.user_id, old.name, *standing, bot=old.bot, left=left))
        except Exception as error:
            logs.failure("match not resumed", error, match=header.id)
            self._venue.commits.call_off(header)
            if room:
                room.let_go()
        else:
            room.update()

    def _free_waiting_seat(self, user_id: int) -> None:
        room = self._directory.seating(user_id)
        if room and not room.playing:
            seat = room.table.seat_of(user_id)
            if seat.player:
                seat.player.peer.close(CloseCode.GOING_AWAY)
            room.table.unseat(seat)
            room.update()


def _running(db: Connection, ids: list[int]) -> list[tuple[Header, list[SeatRecord]]]:
    headers = (matches.header(db, match_id) for match_id in ids)
    return [(each, matches.seats(db, each)) for each in headers if each and not each.ended_at]
