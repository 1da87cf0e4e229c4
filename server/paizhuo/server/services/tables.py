"""Fuzhou tables: seating, submitting, bot fills, deadlines and settling.

A table's whole state is in the database, and each step is one transaction. There are no timers to
lose in a restart: `run_due` looks for whatever has fallen due.
"""

import random
from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection

from paizhuo import shuffled, thirteen
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.services import submissions
from paizhuo.server.services.submissions import hand_at
from paizhuo.server.settings import Settings
from paizhuo.server.store import tables, users
from paizhuo.server.store.database import Database, Lock
from paizhuo.server.store.tables import SEATS, Seat, Table

MOST_UNFINISHED = 100
_DUE_BATCH = 8  # tables in one turn of the event loop


class Deal(NamedTuple):
    game_id: int
    hand: list[int]


class Tables:
    def __init__(self, database: Database, settings: Settings, clock: Callable[[], float]) -> None:
        self._database = database
        self._settings = settings
        self._clock = clock
        self._seeds = None if settings.seed is None else random.Random(settings.seed)
        with database.read() as db:
            self._bots = users.house_bots(db)

    def open(self, user_id: int) -> Deal:
        """Seat a player at the oldest table that has room for them, or at a new one."""
        with self._database.write(Lock.SEATING) as db:
            now = self._clock()
            if tables.unfinished_count(db, user_id) >= MOST_UNFINISHED:
                raise RefusedError(
                    Reason.TOO_MANY_GAMES,
                    f"you have {MOST_UNFINISHED} unfinished games: wait for some to settle",
                )
            vacancy = tables.oldest_vacancy(db, user_id) or tables.add(db, self._new_deck(), now)
            seat = Seat(vacancy.position, user_id, now + self._settings.submit_seconds)
            tables.add_seats(db, vacancy.table_id, [seat])
            if self._settings.bot_fill == 0:
                self._complete(db, vacancy.table_id, now)
        return Deal(vacancy.table_id, hand_at(vacancy.deck, vacancy.position))

    def submit(self, user_id: int, game_id: int, rows: Sequence[str]) -> None:
        """Accept a player's rows, and settle the table if they were the last."""
        with self._database.write() as db:
            now = self._clock()
            table = tables.load(db, game_id)
            seat = next((s for s in table.seats if s.user_id == user_id), None) if table else None
            if table is None or seat is None:
                raise RefusedError(Reason.NO_OPEN_SEAT, f"you have no seat in game {game_id}")
            hand = hand_at(table.deck, seat.position)
            if seat.split is not None:
                if submissions.repeats(seat.split, hand, rows):
                    return
                raise RefusedError(Reason.NO_OPEN_SEAT, f"you already submitted game {game_id}")
            # A clock that is set back must not reopen a settled table.
            if table.settled or now >= seat.deadline:
                raise RefusedError(Reason.TOO_LATE, f"too late: game {game_id} is forfeit")
            seat.split = submissions.judge(hand, rows)
            tables.set_split(db, game_id, seat.position, seat.split)
            _settle_if_ready(db, table, now)

    def run_due(self) -> bool:
        """Fill and settle some of the tables whose time has come. Return whether there were any."""
        with self._database.read() as db:
            due = self._due(db, self._clock())
        for table_id in due:  # one at a time, so that locks are always taken in one order
            with self._database.write() as db:
                self._complete(db, table_id, self._clock())
        return bool(due)

    def _due(self, db: Connection, now: float) -> list[int]:
        due = tables.due(db, now, _DUE_BATCH)
        if self._settings.bot_fill is not None:
            due += tables.waiting_since(db, now - self._settings.bot_fill, _DUE_BATCH)
        return due

    def _complete(self, db: Connection, table_id: int, now: float) -> None:
        """Give any empty seats to house bots, and settle if nobody is awaited."""
        table = tables.load(db, table_id)
        assert table is not None
        bots = [
            Seat(
                position,
                self._bots[(table_id + position) % len(self._bots)],
                deadline=now,
                split=bytes(chain(*thirteen.arrange(hand_at(table.deck, position)))),
            )
            for position in range(len(table.seats), SEATS)
        ]
        if bots:
            tables.add_seats(db, table_id, bots)
            table.seats += bots
        _settle_if_ready(db, table, now)

    def _new_deck(self) -> bytes:
        return bytes(shuffled(range(52), self._seeds.getrandbits(64) if self._seeds else None))


def _settle_if_ready(db: Connection, table: Table, now: float) -> None:
    if len(table.seats) < SEATS or table.settled:  # another node may have been quicker
        return
    last_deadline = max((seat.deadline for seat in table.seats if seat.split is None), default=now)
    if last_deadline > now:
        if last_deadline != table.due_at:
            tables.set_due(db, table.id, last_deadline)
        return
    scores = thirteen.score(list(seat.split) if seat.split else None for seat in table.seats)
    tables.settle(db, table.id, scores, now)
    users.add_points(db, {s.user_id: points for s, points in zip(table.seats, scores, strict=True)})
