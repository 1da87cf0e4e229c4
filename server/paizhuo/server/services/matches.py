"""The record of each match: its set-up, its actions and its settlement."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection

from paizhuo.game import Game, Json
from paizhuo.server.errors import MovingError, Reason, RefusedError
from paizhuo.server.services.settlement import FIRST_RATING, Finisher, settle
from paizhuo.server.store import matches, standings, users
from paizhuo.server.store.database import Database
from paizhuo.server.store.matches import Change, Header, SeatRecord, Step, Whereabouts

__all__ = [
    "Change",
    "Ending",
    "Header",
    "Matches",
    "Record",
    "SeatRecord",
    "Settled",
    "Step",
    "Whereabouts",
]

CLOCK = -1  # the seat of a step that the game took by itself


class Record(NamedTuple):
    header: Header
    seats: list[SeatRecord]
    steps: list[Step]


class Ending(NamedTuple):
    header: Header
    user_ids: list[int]
    scores: list[int]
    deserted: list[bool]
    board: str | None
    """Where the scores go, in a game that is played for them alone."""


class Settled(NamedTuple):
    change: Change
    coins: int
    rating: int


class FencedError(MovingError):
    """Another node has the match now."""


class Matches:
    def __init__(self, database: Database, clock: Callable[[], float], node_id: str) -> None:
        self._database = database
        self._clock = clock
        self._node = node_id

    def start(self, header: Header, user_ids: list[int]) -> None:
        """Store a new match, and fill in its header's id."""
        header.started_at, header.node = self._clock(), self._node
        with self._database.write() as db:
            header.id = matches.add(db, header, user_ids)

    def save(
        self, steps: list[tuple[int, int, Step]], endings: list[Ending]
    ) -> dict[int, list[Settled]]:
        """Store many matches' actions, and settle those that they end, in one transaction."""
        with self._database.write() as db:
            if not matches.add_steps(db, self._node, steps):
                raise FencedError
            if endings:
                users.hold(db, [user_id for ending in endings for user_id in ending.user_ids])
            return {ending.header.id: self._settle(db, ending) for ending in endings}

    def desert(self, match_id: int, position: int) -> None:
        with self._holding(match_id) as db:
            matches.mark_deserted(db, match_id, position)

    def call_off(self, header: Header, keep: Container[int]) -> None:
        """End a match with no result. It is found by its room, as its start may have failed."""
        with self._database.write() as db:
            for match_id in matches.owned_in_room(db, self._node, header.code, header.first_turn):
                if match_id not in keep:
                    matches.end(db, match_id, self._clock())

    def reread(self, match_id: int) -> tuple[list[Step], list[Settled] | None]:
        """Return what is really stored of our match."""
        with self._holding(match_id) as db:
            header, seats, steps = _record(db, match_id)
            settled = []
            for seat in seats if header.ended_at else ():
                _, _, coins, rating = standings.standing(db, seat.user_id, header.game)
                change = Change(seat.deserted, seat.score or 0, seat.coins or 0, seat.rating or 0)
                settled.append(Settled(change, coins, FIRST_RATING if rating is None else rating))
        return steps, settled or None

    def claim(self, games: list[str], most: int) -> list[int]:
        with self._database.write() as db:
            return matches.claim(db, self._node, games, most)

    def owned(self) -> list[int]:
        with self._database.read() as db:
            return matches.owned(db, self._node)

    def whereabouts_of(self, user_id: int, games: list[str]) -> Whereabouts | None:
        with self._database.read() as db:
            return matches.running_for(db, user_id, games)

    def whereabouts_in(self, code: str) -> Whereabouts | None:
        with self._database.read() as db:
            return matches.running_in_room(db, code)

    def record(self, match_id: int) -> Record:
        with self._database.read() as db:
            return _record(db, match_id)

    def finished(self, match_id: int) -> Record:
        with self._database.read() as db:
            seats = matches.seats(db, match_id)  # first, so that the steps are all there
            if not seats or seats[0].score is None:
                raise RefusedError(Reason.NO_RESULT, f"match {match_id} is unknown or not finished")
            return _record(db, match_id)

    def of_player(self, user_id: int, before: int, limit: int) -> list[Record]:
        """List a player's finished matches, newest first, without their actions."""
        with self._database.read() as db:
            headers = matches.settled_of(db, user_id, before, limit)
            return [Record(header, matches.seats(db, header.id), []) for header in headers]

    @contextmanager
    def _holding(self, match_id: int) -> Iterator[Connection]:
        with self._database.write() as db:
            if not matches.hold(db, self._node, match_id):
                raise FencedError
            yield db

    def _settle(self, db: Connection, ending: Ending) -> list[Settled]:
        header = ending.header
        if not matches.end(db, header.id, self._clock()):
            raise RuntimeError(f"match {header.id} has already ended")
        seats = matches.seats(db, header.id)
        before = []
        for seat, score, deserted in zip(seats, ending.scores, ending.deserted, strict=True):
            _, _, coins, rating = standings.standing(db, seat.user_id, header.game)
            rating = FIRST_RATING if rating is None else rating
            before.append(Finisher(score, deserted, seat.bot, coins, rating))
        changes = settle(before, header.rated, for_coins=ending.board is None)
        for seat, change in zip(seats, changes, strict=True):
            if ending.board and not (seat.bot or change.deserted):
                standings.offer_score(db, seat.user_id, ending.board, change.score)
        settled = [
            Settled(change, was.coins + change.coins, was.rating + change.rating)
            for was, change in zip(before, changes, strict=True)
        ]
        matches.set_changes(db, header.id, changes)
        by_user = {s.user_id: now for s, now in zip(seats, settled, strict=True) if not s.bot}
        standings.set_coins(db, {user_id: now.coins for user_id, now in by_user.items()})
        for user_id, now in by_user.items() if header.rated else ():
            standings.set_rating(db, user_id, header.game, now.rating)
        return settled


def play_step(game: Game, step: Step) -> list[Json]:
    events = game.advance(step.time)
    return events if step.seat == CLOCK else game.apply(step.seat, step.action)


def _record(db: Connection, match_id: int) -> Record:
    return Record(
        matches.header(db, match_id), matches.seats(db, match_id), matches.steps(db, match_id)
    )
