"""Finished matches, and their replays."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import msgspec

from paizhuo.game import Game, Shown
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.rooms.live_match import CLOCK, play_step
from paizhuo.server.store import matches, sets
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.matches import Header, SeatRecord, Step
from paizhuo.server.store.pruning import NO_SETUP
from paizhuo.server.store.sets import SetRecord


class Record(NamedTuple):
    header: Header
    seats: list[SeatRecord]
    steps: list[Step]

    def replayed(
        self, rules: type[Game], most: int
    ) -> Iterator[tuple[Step, Sequence[Shown], Game]]:
        """Yield the deal, and then each step, with its events and the game as it then is."""
        game = rules(msgspec.json.decode(self.header.setup))
        for step in islice([Step(-1, CLOCK, "", 0), *self.steps], most):
            yield step, play_step(game, step), game


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def finished(self, match_id: int) -> Record:
        return self._database.scan(_finished, match_id)

    def finished_set(self, set_id: int) -> SetRecord:
        record = self._database.read(sets.find, set_id)
        if not (record and record.reason):
            raise RefusedError(
                Code.NO_RESULT, f"set {set_id} is unknown or not finished", reason="no_set_result"
            )
        return record

    def of_player(self, user_id: int, before: int, limit: int) -> list[Record]:
        """List a player's finished matches, newest first, without their steps."""
        return self._database.read(_of_player, user_id, before, limit)


def _finished(db: Connection, match_id: int) -> Record:
    header = matches.header(db, match_id)  # first, so that the rest is all there
    seats = matches.seats(db, header) if header and header.ended_at else []
    if not (header and seats) or seats[0].score is None:
        raise RefusedError(Code.NO_RESULT, f"match {match_id} is unknown or not finished")
    steps = matches.steps(db, match_id)
    # The header is read again, since the match may have been pruned after the first time.
    if not steps and (matches.header(db, match_id) or header).setup == NO_SETUP:
        raise RefusedError(Code.REPLAY_PRUNED, f"match {match_id}'s replay is no longer kept")
    return Record(header, seats, steps)


def _of_player(db: Connection, user_id: int, before: int, limit: int) -> list[Record]:
    headers = matches.settled_of(db, user_id, before, limit)
    return [Record(header, matches.seats(db, header), []) for header in headers]
