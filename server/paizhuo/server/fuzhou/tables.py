"""Fuzhou tables: seating, submitting, bot fills, deadlines and settling.

A table's whole state is in the database, and each step is one transaction. There are no timers to
lose in a restart: `run_due` looks for whatever has fallen due.
"""

import random
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeVar

from paizhuo import parse_cards, shuffled, thirteen
from paizhuo.server import logs
from paizhuo.server.errors import Code, RefusedError, StorageDownError
from paizhuo.server.fuzhou import statements, submissions
from paizhuo.server.fuzhou.deadlines import EVERY_TABLE, Deadlines
from paizhuo.server.fuzhou.statements import SEATS, Seat, Table
from paizhuo.server.fuzhou.submissions import hand_at
from paizhuo.server.loop import Loop
from paizhuo.server.players.tokens import Tokens, require
from paizhuo.server.rooms.dealer import Dealer
from paizhuo.server.settings import Settings
from paizhuo.server.store import users
from paizhuo.server.store.connection import Connection, Lock
from paizhuo.server.store.credentials import Holder
from paizhuo.server.store.database import Database

MOST_UNFINISHED = 100
_Result = TypeVar("_Result")
_DUE_BATCH = 32
_TICK_SECONDS = 0.1
_SLOW_SECONDS = 0.5


class Deal(NamedTuple):
    game_id: int
    hand: list[int]


class Tables:
    def __init__(
        self,
        database: Database,
        tokens: Tokens,
        settings: Settings,
        loop: Loop,
        tell_nodes: Callable[[str], None],
        dealer: Dealer | None = None,
    ) -> None:
        """`tell_nodes` reaches the other nodes' `hear_of_refusal`."""
        self._database = database
        self._tokens = tokens
        self._settings = settings
        self._loop = loop
        self._tell_nodes = tell_nodes
        self._dealer = dealer
        self._seeds = None if settings.seed is None else random.Random(settings.seed)
        self._bots = database.read(users.house_bots)[: users.FIRST_BOTS]
        self._deadlines = Deadlines(database, loop.wall)
        self._kept_out_at = 0.0

    def open(self, token: str) -> Deal:
        """Seat a player at the oldest table that has room for them, or at a new one."""
        return self._write_as(token, self._open)

    def submit(self, token: str, game_id: int, rows: Sequence[str]) -> None:
        """Accept a player's rows, and settle the table if they were the last."""
        excuse = partial(self._excuse, game_id, self._loop.wall())
        slow = self._loop.call_later(_SLOW_SECONDS, excuse)  # before another node settles it
        try:
            self._write_as(token, _submit, game_id, rows)
        except StorageDownError:
            excuse()
            raise
        finally:
            slow.cancel()

    def note_kept_out(self) -> None:
        """A request was turned away unread, and may have been any seat's submission."""
        if abs(self._loop.wall() - self._kept_out_at) >= _SLOW_SECONDS:
            self._kept_out_at = self._loop.wall()
            self._excuse(EVERY_TABLE, self._kept_out_at)

    def hear_of_refusal(self, news: str) -> None:
        game_id, asked = news.split()
        self._deadlines.excuse(int(game_id), float(asked))

    def keep_time(self) -> None:
        """Run what falls due, from now on."""
        more = False
        try:
            more = self.run_due()
        except StorageDownError:
            pass
        except Exception as error:
            logs.trouble("tables not filled or settled", type(error).__name__)
        self._loop.spawn_later(0 if more else _TICK_SECONDS, self.keep_time)

    def run_due(self) -> bool:
        """Fill and settle some of the tables whose time has come. Return whether there were any."""
        due, any_awaited = self._database.read(self._due, self._loop.wall())
        if any_awaited and self._deadlines.is_behind:
            self._deadlines.write(lambda db, now: None)
        for table_id in due:  # one at a time, so that locks are always taken in one order
            self._deadlines.write(self._complete, table_id)
        return bool(due)

    def _write_as(self, token: str, job: Callable[..., _Result], *arguments: object) -> _Result:
        """Check a token in its request's own transaction, which spares one trip to a thread."""

        def checked(db: Connection, now: float) -> tuple[Holder, _Result]:
            holder = require(db, token, now)
            return holder, job(db, now, holder.user_id, *arguments)

        holder, result = self._deadlines.write(checked)
        self._tokens.note_use(token, holder)
        return result

    def _excuse(self, game_id: int, asked: float) -> None:
        self._deadlines.excuse(game_id, asked)
        self._tell_nodes(f"{game_id} {asked}")

    def _due(self, db: Connection, now: float) -> tuple[list[int], bool]:
        due = statements.due(db, now, _DUE_BATCH)
        if self._settings.bot_fill is not None:
            due += statements.waiting_since(db, now - self._settings.bot_fill, _DUE_BATCH)
        return due, statements.is_any_seat_awaited(db)

    def _open(self, db: Connection, now: float, user_id: int) -> Deal:
        db.lock(Lock.SEATING)
        if statements.unfinished_count(db, user_id) >= MOST_UNFINISHED:
            raise RefusedError(
                Code.TOO_MANY_GAMES,
                f"you have {MOST_UNFINISHED} unfinished games: wait for some to settle",
            )
        vacancy = statements.oldest_vacancy(db, user_id) or statements.add(
            db, self._new_deck(), now
        )
        seat = Seat(vacancy.position, user_id, self._loop.wall() + self._settings.submit_seconds)
        statements.add_seats(db, vacancy.table_id, [seat])
        if self._settings.bot_fill == 0:
            self._complete(db, now, vacancy.table_id)
        return Deal(vacancy.table_id, hand_at(vacancy.deck, vacancy.position))

    def _complete(self, db: Connection, now: float, table_id: int) -> None:
        """Give any empty seats to house bots, and settle if nobody is awaited."""
        table = statements.load(db, table_id)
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
            statements.add_seats(db, table_id, bots)
            table.seats += bots
        _settle_if_ready(db, table, now)

    def _new_deck(self) -> bytes:
        setup = self._dealer and self._dealer.set_deal(thirteen.ThirteenWater, {"seats": SEATS})
        if setup and len(setup["hands"]) == SEATS:
            return bytes(parse_cards(" ".join(setup["hands"])))
        return bytes(shuffled(range(52), self._seeds.getrandbits(64) if self._seeds else None))


def _submit(db: Connection, now: float, user_id: int, game_id: int, rows: Sequence[str]) -> None:
    table = statements.load(db, game_id)
    seat = next((s for s in table.seats if s.user_id == user_id), None) if table else None
    if table is None or seat is None:
        raise RefusedError(Code.NO_OPEN_SEAT, f"you have no seat in game {game_id}")
    hand = hand_at(table.deck, seat.position)
    if seat.split is not None:
        if submissions.repeats(seat.split, hand, rows):
            return
        raise RefusedError(Code.NO_OPEN_SEAT, f"you already submitted game {game_id}")
    # A clock that is set back must not reopen a settled table.
    if table.settled or now >= seat.deadline:
        raise RefusedError(Code.TOO_LATE, f"too late: game {game_id} is forfeit")
    seat.split = submissions.judge(hand, rows)
    statements.set_split(db, game_id, seat.position, seat.split)
    _settle_if_ready(db, table, now)


def _settle_if_ready(db: Connection, table: Table, now: float) -> None:
    if len(table.seats) < SEATS or table.settled:  # another node may have been quicker
        return
    last_deadline = max((seat.deadline for seat in table.seats if seat.split is None), default=now)
    if last_deadline > now:
        if last_deadline != table.due_at:
            statements.set_due(db, table.id, last_deadline)
        return
    scores = thirteen.score(list(seat.split) if seat.split else None for seat in table.seats)
    statements.settle(db, table.id, scores, now)
    statements.add_points(
        db, {s.user_id: points for s, points in zip(table.seats, scores, strict=True)}
    )
