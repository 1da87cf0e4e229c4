"""A room's seats and audience, and what each is sent. Every push about a match leaves from here."""

import math
from dataclasses import dataclass
from typing import Any

import msgspec

from paizhuo.game import Game
from paizhuo.server.rooms.live_match import LiveMatch
from paizhuo.server.rooms.ports import Peer, Timer
from paizhuo.server.services.bulletin import Listing
from paizhuo.server.services.matches import Settled

encode = msgspec.json.encode
_EMPTY = {"user_id": 0, "name": "", "coins": 0, "rating": 0} | dict.fromkeys(
    ("bot", "ready", "online", "autoplay", "left"), False
)


@dataclass(slots=True, eq=False)
class Player:
    """Someone who is connected."""

    user_id: int
    name: str
    peer: Peer
    ticks: bool
    announced: bool = False
    """Whether the news of this arrival has come back: any that follows is of a newer socket."""


@dataclass(slots=True, eq=False)
class Seat:
    user_id: int
    name: str
    coins: int
    rating: int
    bot: bool = False
    player: Player | None = None
    ready: bool = False
    autoplay: bool = False
    left: bool = False
    by_code: bool = False
    """Whether the player chose this room, and so perhaps the opponents."""
    away_until: float = 0
    """Without a player: when the server stops waiting for them."""

    @property
    def absent(self) -> bool:
        return self.player is None and not self.bot

    def shown(self) -> dict[str, Any]:
        return {
            "user_id": self.user_id,
            "name": self.name,
            "coins": self.coins,
            "rating": self.rating,
            "bot": self.bot,
            "ready": self.ready or self.bot,
            "online": not self.absent,
            "autoplay": self.autoplay or self.absent,
            "left": self.left,
        }


class Room:
    def __init__(
        self, code: str, rules: type[Game], options: dict[str, int], private: bool
    ) -> None:
        self.code = code
        self.rules = rules
        self.options = options
        self.private = private
        self.seats: list[Seat | None] = [None] * rules.seat_count(options)
        self.watchers: list[Player] = []
        self.match: LiveMatch | None = None
        self.last_match: LiveMatch | None = None  # so that its last action can be sent again
        self.seq = 0
        self.changed = True
        self.closed = False
        self.in_doubt = False  # a commit failed, and so may or may not have happened
        self.moved = False  # it is closed here, and goes on elsewhere
        self.timer: Timer | None = None
        self.deadline: float | None = None
        self.ticked = 0  # the seconds left when the audience last heard
        self.fill_at: float | None = None
        self.back_by = -math.inf  # after a restart or an outage
        self.timed_turn = -1
        self.turn_began = 0.0
        self.moving: dict[int, float] = {}  # seats that the server acts for: until when it waits

    @property
    def phase(self) -> str:
        return "playing" if self.match else "waiting"

    @property
    def turn(self) -> int:
        """Turns count on through a room's matches, so no late action fits the next one."""
        match = self.match or self.last_match
        return match.turn if match else 0

    @property
    def full(self) -> bool:
        return None not in self.seats

    @property
    def is_open(self) -> bool:
        return not (self.private or self.match or self.full or self.closed)

    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if seat and not seat.bot and not seat.left]

    def listing(self) -> Listing:
        names = [seat.name for seat in self.seats if seat]
        free = len(self.seats) - len(names) if self.is_open else 0
        size, rating = len(self.seats), self.mean_rating()
        return Listing(self.code, self.rules.name, self.phase, size, names, rating, free)

    def mean_rating(self) -> float:
        ratings = [seat.rating for seat in self.humans()]
        return sum(ratings) / max(1, len(ratings))

    def position_of(self, user_id: int) -> int:
        return next(n for n, seat in enumerate(self.seats) if seat and seat.user_id == user_id)

    def seat_at(self, position: int) -> Seat:
        seat = self.seats[position]
        assert seat is not None
        return seat

    def wait_for_the_absent(self, until: float) -> None:
        """After a fault of the server's, which may be why they are away."""
        self.back_by = until
        for seat in self.humans():
            seat.away_until = until

    def is_excused(self, position: int, now: float) -> bool:
        """Say whether a player is away only because of a restart or an outage."""
        seat = self.seat_at(position)
        return seat.absent and not seat.left and now < self.back_by

    def audience(self) -> list[tuple[int | None, Player]]:
        seated = [(n, seat.player) for n, seat in enumerate(self.seats) if seat and seat.player]
        return [*seated, *((None, player) for player in self.watchers)]

    def seconds_left(self, now: float) -> int:
        # The margin keeps a timer that fires a hair early from naming the same second twice.
        return 0 if self.deadline is None else max(0, math.ceil(self.deadline - now - 0.005))

    def broadcast(self, message: dict[str, Any]) -> None:
        encoded = encode(message)
        for _, player in self.audience():
            player.peer.send(encoded)

    def publish(self, now: float) -> None:
        match = self.match
        self.seq += 1
        self.changed = False
        self.ticked = self.seconds_left(now)
        state = {
            "type": "state",
            "code": self.code,
            "game": self.rules.name,
            "seq": self.seq,
            "phase": self.phase,
            "seats": [seat.shown() if seat else _EMPTY for seat in self.seats],
            "you": -1,
            "turn": self.turn,
            "to_act": match.to_act if match else [],
            "seconds_left": self.ticked,
            "view": {},
            "events": match.events if match else [],
        }
        for position, player in self.audience():
            state["you"] = -1 if position is None else position
            if match:
                state["view"] = match.game.view(position)
            player.peer.send(encode(state))
        if match:
            match.events.clear()

    def tick(self, now: float) -> None:
        left = self.seconds_left(now)
        if left and left != self.ticked:
            self.ticked = left
            message = encode({"type": "tick", "seconds_left": left})
            for _, player in self.audience():
                if player.ticks:
                    player.peer.send(message)

    def finish(self, settled: list[Settled], now: float) -> None:
        """Show the last action, the hands and the result, and go back to waiting."""
        match = self.match
        assert match is not None
        self.deadline = None
        self.publish(now)
        self.broadcast({"type": "reveal", "hands": match.game.reveal()})
        results = []
        for position, (change, coins, rating) in enumerate(settled):
            seat = self.seat_at(position)
            seat.coins, seat.rating, seat.ready, seat.autoplay = coins, rating, False, False
            results.append({"user_id": seat.user_id, "name": seat.name, **change._asdict()})
        header = match.header
        self.broadcast(
            {"type": "result", "match": header.id, "rated": header.rated, "seats": results}
        )
        self.match, self.last_match, self.changed = None, match, True
