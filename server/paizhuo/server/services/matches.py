"""The record of each match: its set-up, its actions and its settlement."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from paizhuo.game import Game, Json
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.services.settlement import FIRST_RATING, Finisher, settle
from paizhuo.server.store import matches, standings
from paizhuo.server.store.database import Database
from paizhuo.server.store.matches import Change, Header, SeatRecord, Step

__all__ = ["Change", "Ending", "Header", "Matches", "Record", "SeatRecord", "Settled", "Step"]

CLOCK = -1  # the seat of a step that the game took by itself


class Record(NamedTuple):
    header: Header
    seats: list[SeatRecord]
    steps: list[Step]


class Ending(NamedTuple):
    header: Header
    scores: list[int]
    absent: list[bool]
    board: str | None
    """Where the scores go, in a game that is played for them alone."""


class Settled(NamedTuple):
    change: Change
    coins: int
    rating: int


class Matches:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock

    def start(self, header: Header, user_ids: list[int]) -> None:
        """Store a new match, and fill in its header's id."""
        header.started_at = self._clock()
        with self._database.write() as db:
            header.id = matches.add(db, header, user_ids)

    def save(
        self, steps: list[tuple[int, int, Step]], endings: list[Ending]
    ) -> dict[int, list[Settled]]:
        """Store many matches' actions, and settle those that they end, in one transaction."""
        with self._database.write() as db:
            matches.add_steps(db, steps)
            return {ending.header.id: self._settle(db, ending) for ending in endings}

    def desert(self, match_id: int, position: int) -> None:
        with self._database.write() as db:
            matches.mark_deserted(db, match_id, position)

    def call_off(self, match_id: int) -> None:
        """End a match with no result and at no cost to anyone."""
        with self._database.write() as db:
            matches.end(db, match_id, self._clock())

    def running(self) -> list[Record]:
        with self._database.read() as db:
            return [_record(db, header) for header in matches.running(db)]

    def finished(self, match_id: int) -> Record:
        with self._database.read() as db:
            header = matches.header(db, match_id)
            record = _record(db, header) if header else None
        if record is None or record.seats[0].score is None:
            raise RefusedError(Reason.NO_RESULT, f"match {match_id} is unknown or not finished")
        return record

    def of_player(self, user_id: int, before: int, limit: int) -> list[Record]:
        """List a player's finished matches, newest first, without their actions."""
        with self._database.read() as db:
            headers = matches.settled_of(db, user_id, before, limit)
            return [Record(header, matches.seats(db, header.id), []) for header in headers]

    def _settle(self, db: Connection, ending: Ending) -> list[Settled]:
        header = ending.header
        if not matches.end(db, header.id, self._clock()):
            raise RuntimeError(f"match {header.id} has already ended")
        seats = matches.seats(db, header.id)
        before = []
        for seat, score, absent in zip(seats, ending.scores, ending.absent, strict=True):
            _, _, coins, rating = standings.standing(db, seat.user_id, header.game)
            rating = FIRST_RATING if rating is None else rating
            before.append(Finisher(score, seat.deserted or absent, seat.bot, coins, rating))
        changes = settle(before, header.rated, for_coins=ending.board is None)
        for seat, change in zip(seats, changes, strict=True):
            if ending.board and not (seat.bot or change.deserted):
                standings.offer_score(db, seat.user_id, ending.board, change.score)
        settled = [
            Settled(change, was.coins + change.coins, was.rating + change.rating)
            for was, change in zip(before, changes, strict=True)
        ]
        matches.set_changes(db, header.id, changes)
        by_user = {seat.user_id: now for seat, now in zip(seats, settled, strict=True)}
        standings.set_coins(db, {user_id: now.coins for user_id, now in by_user.items()})
        for user_id, now in by_user.items() if header.rated else ():
            standings.set_rating(db, user_id, header.game, now.rating)
        return settled


def play_step(game: Game, step: Step) -> list[Json]:
    events = game.advance(step.time)
    return events if step.seat == CLOCK else game.apply(step.seat, step.action)


def _record(db: Connection, header: Header) -> Record:
    return Record(header, matches.seats(db, header.id), matches.steps(db, header.id))
