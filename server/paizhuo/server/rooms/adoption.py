"""Takes up each running match and each waiting private room that is this node's, or nobody's."""

from typing import NamedTuple

import msgspec

from paizhuo.server import logs
from paizhuo.server.games import Games, checked_options
from paizhuo.server.players.profiles import rating_or_first, read_profile
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.room import Room
from paizhuo.server.rooms.table import Seat
from paizhuo.server.rooms.terms import Terms
from paizhuo.server.rooms.venue import Venue
from paizhuo.server.store import matches, sets, users, waiting_rooms
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.matches import Header, SeatRecord
from paizhuo.server.store.waiting_rooms import Roster
from paizhuo.server.wire.peer import CloseCode

_BATCH = 200


class _Waiting(NamedTuple):
    code: str
    roster: Roster
    seats: list[Seat]


class Adoption:
    def __init__(
        self, database: Database, games: Games, venue: Venue, directory: Directory
    ) -> None:
        self._database = database
        self._games = games
        self._venue = venue
        self._directory = directory
        self.in_doubt = False
        """Whether the database may hold matches or rooms of ours that memory lacks."""

    def sweep(self) -> bool:
        """Adopt some, and say whether more may be left. A match's room then reads its steps."""
        node, write, read = self._database.identity, self._database.write, self._database.read
        doubted, self.in_doubt = self.in_doubt, True  # until the end, for any step may fail
        ids, codes = write(_claim, node, self._games.names(), urgent=True)
        if doubted:
            owned, known = write(matches.owned, node, urgent=True), self._known()
            ids = [match_id for match_id, key in owned.items() if key not in known]
            codes = write(waiting_rooms.owned, node, urgent=True)
            codes = [code for code in codes if not self._directory.knows(code)]
        for header, seats in self._venue.loop.paced(read(_running, ids[:_BATCH]) if ids else []):
            self._venue.house_bots.provide_for(len(seats))
            self._resume(header, seats)
        for waiting in self._venue.loop.paced(
            read(_waiting, node, codes[:_BATCH]) if codes else []
        ):
            self._reopen(*waiting)
        most = max(len(ids), len(codes))
        self.in_doubt = most > _BATCH
        return most >= _BATCH

    def _known(self) -> set[tuple[str, float]]:
        rooms = self._directory.rooms.values()
        return {
            r.playing.match.header.key for r in rooms if r.playing
        } | self._venue.commits.unwanted

    def _create(self, code: str, game: str, options: str, tier: str, private: bool) -> Room:
        rules, stakes = self._games.get(game), self._venue.tiers.stored(tier)
        # The game may have gained options since.
        chosen = checked_options(rules, {}) | msgspec.json.decode(options)
        terms = Terms(rules, chosen, stakes, private)
        return self._directory.create(code, terms)

    def _resume(self, header: Header, seats: list[SeatRecord]) -> None:
        directory, room = self._directory, None
        # Two nodes may have chosen one code while they could not ask each other.
        code = directory.new_code() if header.code in directory.rooms else header.code
        if not self._venue.presence.open:
            return
        try:
            room = self._create(code, header.game, header.options, header.tier, header.private)
            room.resume(header)
            for old in seats:
                seat = Seat(old.user_id, old.name, old.balance, rating_or_first(old.standing))
                seat.bot, seat.away_since = old.bot, self._venue.loop.now()
                seat.autoplay, seat.draft, seat.draft_turn = old.autoplay, old.draft, old.draft_turn
                seat.left, seat.assisted = old.deserted or old.deleted, old.assisted
                self._sit_fixed(room, seat)
        except Exception as error:
            logs.failure("match not resumed", error, match=header.id)
            self._end_set(header.set_id)
            self._venue.commits.call_off(header)
            if room:
                room.let_go()
        else:
            room.update()

    def _reopen(self, code: str, roster: Roster, seats: list[Seat]) -> None:
        venue, room = self._venue, None
        if not venue.presence.open or self._directory.knows(code):
            return
        try:
            room = self._create(code, roster.game, roster.options, roster.tier, private=True)
            room.reopen(roster)
            for seat in seats:
                seat.away_since = venue.loop.now()
                if roster.set_id:
                    self._sit_fixed(room, seat)
                elif not seat.left and self._directory.room_of(seat.user_id) is None:
                    room.table.sit(seat)
                else:
                    continue
                if not seat.left and (player := venue.presence.players.get(seat.user_id)):
                    player.peer.close(CloseCode.GOING_AWAY)  # to find the seat at hello
        except Exception as error:  # its game has changed
            logs.failure("room not reopened", error, game=roster.game)
            if room:
                room.let_go()
            self._end_set(roster.set_id)
            venue.rosters.put(code, None)
        else:
            room.update()
            venue.house_bots.provide_for(len(room.table.seats))  # another node may have made more

    def _sit_fixed(self, room: Room, seat: Seat) -> None:
        """A player has one seat, though a room kept for a missing game may give them two."""
        if not seat.left:
            self._free_waiting_seat(seat.user_id)
        seat.left = seat.left or seat.user_id in self._directory.places.seated
        room.table.sit(seat)

    def _end_set(self, set_id: int) -> None:
        if set_id:
            self._venue.final_tables.halt(set_id, "game_failed", [])

    def _free_waiting_seat(self, user_id: int) -> None:
        room = self._directory.seating(user_id)
        if room and not room.under_way:
            seat = room.table.seat_of(user_id)
            if seat.player:
                seat.player.peer.close(CloseCode.GOING_AWAY)
            room.table.unseat(seat)
            room.update()


def _claim(db: Connection, node: str, games: list[str]) -> tuple[list[int], list[str]]:
    return matches.claim(db, node, games, _BATCH), waiting_rooms.claim(db, node, games, _BATCH)


def _running(db: Connection, ids: list[int]) -> list[tuple[Header, list[SeatRecord]]]:
    headers = (matches.header(db, match_id) for match_id in ids)
    return [(each, matches.seats(db, each)) for each in headers if each and not each.ended_at]


def _waiting(db: Connection, node: str, codes: list[str]) -> list[_Waiting]:
    rosters = ((code, waiting_rooms.roster(db, node, code)) for code in codes)
    return [_with_seats(db, code, roster) for code, roster in rosters if roster]


def _with_seats(db: Connection, code: str, roster: Roster) -> _Waiting:
    """A running set has seats that the roster lacks: those that were left."""
    record = sets.find(db, roster.set_id) if roster.set_id else None
    if record and not record.reason:
        sitters = {n: (seat.user_id, seat.left_in > 0) for n, seat in enumerate(record.seats)}
    else:
        sitters = {position: (user_id, False) for position, user_id in roster.players.items()}
        roster = roster._replace(set_id=0)
    seats = []
    for position, (user_id, left) in sitters.items():
        account, profile = users.account(db, user_id), read_profile(db, user_id, roster.game)
        bot, left = bool(account.is_bot), left or bool(account.deleted)
        seats.append(Seat(*profile, bot=bot, position=position, left=left))
    return _Waiting(code, roster, seats)
