"""Who is at a room's table: its seats and its spectators. It keeps `Places` up to date."""

from dataclasses import dataclass
from typing import Literal

from paizhuo.server.players.profiles import Profile, rating_or_first
from paizhuo.server.rooms.places import Places
from paizhuo.server.rooms.presence import Player
from paizhuo.server.store.matches import SeatRecord, Wishes
from paizhuo.server.wire import pushes

SPECTATOR = -1


@dataclass(slots=True, eq=False)
class Seat:
    user_id: int
    name: str
    coins: int
    rating: int
    bot: bool = False
    player: Player | None = None
    position: int = -1
    ready: bool = False
    autoplay: bool = False
    assisted: bool = False
    """Had hints or autoplay in this match, of a game with boards."""
    left: bool = False
    pardoned: bool = False
    """Left in an earlier round of a set, which keeps the seat but must not keep its player out."""
    by_code: bool = False
    """Whether the player chose this room, and so perhaps the opponents."""
    away_since: float = 0
    timeouts: int = 0
    """In a row."""
    acted_turn: int = -1
    """Of the player's own last action, which may be sent again."""
    draft: str = ""
    draft_turn: int = 0

    @property
    def absent(self) -> bool:
        return self.player is None and not self.bot

    def shown(self) -> pushes.Seat:
        ready, autoplay = self.ready or self.bot, self.autoplay or self.absent
        who = self.user_id, self.name, self.coins, self.rating, self.bot
        return pushes.Seat(*who, ready, not self.absent, autoplay, self.left, self.assisted)


class Table:
    def __init__(self, places: Places, code: str, size: int, private: bool) -> None:
        self.code = code
        self.private = private
        self.seats: list[Seat | None] = [None] * size
        self.watchers: list[Player] = []
        self.host_id = 0
        """Who opened a private room. They may have left it since."""
        self.changed = True
        """Since it was last shown."""
        self.unstored: set[int] = set()
        """The positions whose wishes have changed."""
        self.paused = False
        """By a developer: players' clocks stand still, and bots go on."""
        self._places = places

    @property
    def full(self) -> bool:
        return None not in self.seats

    @property
    def is_open(self) -> bool:
        return not (self.private or self.full)

    def taken(self) -> list[Seat]:
        return [seat for seat in self.seats if seat]

    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if seat and not seat.bot and not seat.left]

    def seat_of(self, user_id: int) -> Seat:
        for seat in self.seats:
            if seat and seat.user_id == user_id:
                return seat
        raise KeyError(user_id)

    def seat_at(self, position: int) -> Seat:
        seat = self.seats[position]
        assert seat is not None
        return seat

    def host_position(self, otherwise: int) -> int:
        return next((s.position for s in self.taken() if s.user_id == self.host_id), otherwise)

    def audience(self) -> list[tuple[int, Player]]:
        seated = [(seat.position, seat.player) for seat in self.seats if seat and seat.player]
        return seated + [(SPECTATOR, p) for p in self.watchers] if self.watchers else seated

    def mean_rating(self) -> float:
        ratings = [seat.rating for seat in self.humans()]
        return sum(ratings) / max(1, len(ratings))

    def sit(self, seat: Seat) -> None:
        if seat.position < 0:
            seat.position = self.seats.index(None)
        self.seats[seat.position] = seat
        self._note(seat, present=True)

    def add_bots(self, bots: list[Profile], count: int) -> None:
        present = {seat.user_id for seat in self.taken()}
        for profile in [bot for bot in bots if bot.user_id not in present][:count]:
            self.sit(Seat(*profile, bot=True))

    def unseat(self, seat: Seat) -> None:
        self.seats[seat.position] = None
        self._note(seat, present=False)

    def set_autoplay(self, seat: Seat, on: bool) -> None:
        if seat.autoplay != on:
            seat.autoplay, seat.timeouts, self.changed = on, 0, True
            self.unstored.add(seat.position)

    def mark_assisted(self, seat: Seat) -> None:
        if not (seat.assisted or seat.bot):
            seat.assisted = self.changed = True
            self.unstored.add(seat.position)

    def set_draft(self, seat: Seat, turn: int, action: str) -> None:
        if (seat.draft, seat.draft_turn) != (action, turn):
            seat.draft, seat.draft_turn = action, turn
            self.unstored.add(seat.position)

    def set_paused(self, paused: bool, now: float) -> None:
        self.paused, self.changed = paused, True
        for seat in self.humans():
            seat.away_since = now

    def take_wishes(self) -> dict[int, Wishes]:
        changed, self.unstored = self.unstored, set()
        seats = (seat for seat in self.taken() if seat.position in changed)
        return {s.position: Wishes(s.autoplay, s.draft, s.draft_turn, s.assisted) for s in seats}

    def turn_out(self, seat: Seat, reason: Literal["not_ready", "coins"]) -> None:
        if seat.player:
            seat.player.peer.send(pushes.encode(pushes.Closed(self.code, reason)))
        self.unseat(seat)

    def desert(self, seat: Seat) -> None:
        """Free a player whose seat must be played to the end of the match, or of the set."""
        self._note(seat, present=False)
        seat.left, seat.player = True, None
        self._note(seat, present=True)

    def end_match(self, settled: list[SeatRecord]) -> None:
        for seat, after in zip(self.taken(), settled, strict=True):
            seat.coins, seat.rating = after.balance, rating_or_first(after.standing)
            seat.ready, seat.autoplay, seat.timeouts, seat.draft = False, False, 0, ""
            seat.assisted = False
        self.changed = True

    def pardon_left_seats(self) -> None:
        for seat in self.taken():
            if seat.left and not seat.pardoned:
                self._note(seat, present=False)
                seat.pardoned = True

    def free_left_seats(self) -> None:
        for seat in self.taken():
            if seat.left:
                self.unseat(seat)

    def watch(self, player: Player) -> None:
        self.watchers.append(player)
        self._places.watching[player.user_id] = self.code
        self.changed = True

    def unwatch(self, player: Player) -> None:
        self.watchers.remove(player)
        del self._places.watching[player.user_id]

    def clear(self) -> None:
        for player in list(self.watchers):
            self.unwatch(player)
        for seat in self.taken():
            self.unseat(seat)
        self._places.set_open(self.code, False)
        self._places.set_idle(self.code, False)

    def _note(self, seat: Seat, *, present: bool) -> None:
        if seat.left and not seat.pardoned:
            self._places.count_desertion(seat.user_id, 1 if present else -1)
        elif not (seat.bot or seat.left):
            self._places.set_seat(seat.user_id, self.code if present else None)
        self._places.set_open(self.code, self.is_open)
        self.changed = True
