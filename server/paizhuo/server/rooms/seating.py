"""How players come into rooms and go.

A method that may wait trusts nothing that it saw of the rooms before the wait. One that
returns a room has changed it: answer the player, and then `update` it.
"""

from paizhuo import quote
from paizhuo.game import MOST_SEATS, Options, declared
from paizhuo.server.errors import Code, ElsewhereError, MovingError, RefusedError
from paizhuo.server.games import Games, checked_options
from paizhuo.server.players.hooks import Hooks
from paizhuo.server.players.profiles import Profile, Profiles
from paizhuo.server.players.tiers import check_admitted
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.endings import Missed
from paizhuo.server.rooms.matchmaker import Matchmaker
from paizhuo.server.rooms.neighbours import Elsewhere, Neighbours
from paizhuo.server.rooms.presence import Player
from paizhuo.server.rooms.room import Room
from paizhuo.server.rooms.table import Seat
from paizhuo.server.rooms.terms import Terms
from paizhuo.server.rooms.venue import Venue

MOST_WATCHERS = 50
MOST_DESERTED = 3  # running matches that one player may have walked out of


class Seating:
    def __init__(
        self,
        directory: Directory,
        venue: Venue,
        queue: Matchmaker,
        neighbours: Neighbours,
        profiles: Profiles,
        games: Games,
        hooks: Hooks,
    ) -> None:
        self._directory = directory
        self._presence = venue.presence
        self._venue = venue
        self._queue = queue
        self._neighbours = neighbours
        self._profiles = profiles
        self._games = games
        self._hooks = hooks

    def refer_to_seat(self, user_id: int) -> None:
        """Raise unless a player may arrive here."""
        elsewhere = self._seat_elsewhere(user_id) if self._presence.open else None
        if not self._presence.open:
            raise MovingError
        if elsewhere:
            raise _referral(elsewhere)

    def arrive(self, player: Player) -> tuple[Room | None, Missed]:
        """Return the player's room, and the endings that they have missed."""
        if older := self._presence.add(player):
            self.stand_aside(older)
        self._neighbours.finish_telling()  # or this socket might replace its client's next
        missed = self._missed(player)
        if not self._presence.is_current(player):
            return None, Missed([], [])
        room = self._directory.seating(player.user_id)
        if room:
            room.welcome_back(player)
        return room, missed

    def _missed(self, player: Player) -> Missed:
        def running() -> int:
            room = self._directory.seating(player.user_id)
            return room.playing.match.header.id if room and room.playing else 0

        while True:
            before, missed = running(), self._venue.endings.missed(player)
            if running() == before:  # or it has ended meanwhile. If not, its room will tell
                return missed._replace(reports=[r for r in missed.reports if r.match_id != before])

    def code_of(self, user_id: int) -> str:
        """Name the room that holds a player's seat, on any node."""
        room = self._seat_elsewhere(user_id) or self._directory.seating(user_id)
        return room.code if room else ""

    def _seat_elsewhere(self, user_id: int) -> Elsewhere | None:
        """Find a seat that is not in memory here. A running match comes before a waiting room."""
        room = self._directory.seating(user_id)
        found = None if room and room.playing else self._neighbours.seat_of(user_id)
        if found is None or self._directory.knows(found.code):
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

    def queue(self, player: Player, game: str, options: Options, preset: str, tier: str) -> None:
        terms = self._terms(game, {}, preset, tier, private=False)
        if checked_options(terms.rules, options, preset) != terms.options:
            presets = ", ".join(declared(terms.rules, "presets"))
            advice = f"name a preset ({presets}), or create a room" if presets else "create a room"
            raise RefusedError(
                Code.BAD_OPTION,
                f"the queue takes no options: {advice}",
                reason="options_in_queue",
            )
        self._ask_hooks(player, "match", terms)
        profile = self._profiles.get(player.user_id, game)
        waited = self._neighbours.take_place(player.user_id)
        self._queue.add(self._new_seat(player, profile, terms), terms, waited)

    def create(
        self, player: Player, game: str, bots: int, options: Options, preset: str, tier: str
    ) -> Room:
        terms = self._terms(game, options, preset, tier, private=True)
        if tier and terms.set_plan:
            raise RefusedError(
                Code.BAD_OPTION, "a set moves no coins, and so has no tier", reason="tier_in_set"
            )
        most_bots = terms.rules.seat_count(terms.options) - 1
        if not 0 <= bots <= most_bots:
            raise RefusedError(
                Code.BAD_OPTION,
                f"bots must be 0 to {most_bots}",
                reason="too_many_bots",
                most=most_bots,
            )
        self._ask_hooks(player, "create", terms)
        profile, code = self._profiles.get(player.user_id, game), self._directory.new_code()
        try:
            seat = self._new_seat(player, profile, terms)
            if not self._directory.has_space():
                raise RefusedError(
                    Code.SERVER_FULL, "the server has all the rooms that it can hold"
                )
        except RefusedError:
            self._directory.give_back(code)
            raise
        room = self._directory.create(code, terms)
        room.table.host_id = player.user_id
        room.table.sit(seat)
        room.table.add_bots(self._venue.house_bots.profiles, bots)
        return self._once_stored(room, seat, player)

    def join(self, player: Player, code: str) -> Room:
        room = self._find(player, code)
        self._ask_hooks(player, "join", room.terms, room.code)
        profile = self._profiles.get(player.user_id, room.rules.name)
        self._check_still_here(room)
        seat = self._new_seat(player, profile, room.terms, may_watch=room)  # a spectator may sit
        room.make_way()
        if room.table.full:
            raise RefusedError(Code.ROOM_FULL, f"room {room.code} is full: you can watch it")
        seat.by_code = True
        self.stand_aside(player)
        room.table.sit(seat)
        return self._once_stored(room, seat, player)

    def watch(self, player: Player, code: str) -> Room:
        room = self._find(player, code)
        self._ask_hooks(player, "watch", room.terms, room.code)
        self._check_still_here(room)
        self._check_free(player)
        if len(room.table.watchers) >= MOST_WATCHERS:
            raise RefusedError(
                Code.ROOM_FULL,
                f"room {room.code} has {MOST_WATCHERS} spectators",
                reason="too_many_watchers",
            )
        room.table.watch(player)
        return room

    def _ask_hooks(self, player: Player, how: str, terms: Terms, code: str = "") -> None:
        self._hooks.before_join(player.user_id, how, terms.rules.name, terms.tier.name, code)

    def _check_still_here(self, room: Room) -> None:
        if self._directory.rooms.get(room.code) is not room:
            raise _no_room(room.code)

    def _terms(
        self, game: str, options: Options, preset: str, tier: str, *, private: bool
    ) -> Terms:
        rules = self._games.get(game)
        if tier and rules.boards:
            raise RefusedError(
                Code.BAD_OPTION,
                f"{game} moves no coins, and so has no tiers",
                reason="tier_without_coins",
            )
        chosen = checked_options(rules, options, preset)
        if not 1 <= (seats := rules.seat_count(chosen)) <= MOST_SEATS:
            raise RefusedError(
                Code.BAD_OPTION,
                f"a room has 1 to {MOST_SEATS} seats",
                reason="bad_seat_count",
                most=MOST_SEATS,
            )
        self._venue.house_bots.provide_for(seats)
        return Terms(rules, chosen, self._venue.tiers.get(tier), private)

    def _once_stored(self, room: Room, seat: Seat, player: Player) -> Room:
        """A code must be good before anyone is told it. Meanwhile the new seat is sent nothing."""
        if room.table.private:
            seat.player, seat.away_since = None, self._venue.loop.now()
            room.store_roster()
            self._venue.rosters.flush()
            if self._presence.is_current(player) and room.table.seats[seat.position] is seat:
                room.welcome_back(player)
        return room

    def _find(self, player: Player, code: str) -> Room:
        tidied = code.strip().upper()
        if room := self._directory.rooms.get(tidied):
            return room
        elsewhere = None if self._directory.knows(tidied) else self._neighbours.room_of(tidied)
        if elsewhere is None:
            raise _no_room(code)
        self._check_free(player)  # or that node would only send them back to their seat
        raise _referral(elsewhere)

    def _check_free(self, player: Player, may_watch: Room | None = None) -> None:
        if not self._presence.is_current(player):  # replaced, or sent away, while we waited
            raise RefusedError(Code.HELLO_FIRST, "say hello first")
        room = self._directory.room_of(player.user_id)
        if room and not (room is may_watch and player in room.table.watchers):
            raise RefusedError(Code.ALREADY_IN_ROOM, f"leave room {room.code} first")
        if player.user_id in self._queue.waiting:
            raise RefusedError(Code.ALREADY_IN_ROOM, "leave the queue first")

    def _new_seat(
        self, player: Player, profile: Profile, terms: Terms, may_watch: Room | None = None
    ) -> Seat:
        self._check_free(player, may_watch)
        if self._directory.places.deserted[player.user_id] >= MOST_DESERTED:
            raise RefusedError(
                Code.TOO_MANY_ROOMS, f"you left {MOST_DESERTED} matches that are still running"
            )
        check_admitted(terms.tier, profile.coins)
        return Seat(*profile, player=player)


def _referral(room: Elsewhere) -> RefusedError:
    return ElsewhereError(room.url) if room.url else MovingError()


def _no_room(code: str) -> RefusedError:
    return RefusedError(Code.NO_ROOM, f"there is no room {quote(code)}")
