"""Queries on Fuzhou tables, their seats and the players' totals."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    bindparam,
    case,
    exists,
    func,
    insert,
    literal_column,
    select,
    update,
)

from paizhuo.server.store.bulk import in_chunks
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import fuzhou_clock, seats, tables, users
from paizhuo.server.store.users import FIRST_BOTS

SEATS = 4
_HIGHEST_TOTAL = 2**31 - 1  # what clients can read


@dataclass(slots=True)
class Seat:
    position: int
    user_id: int
    deadline: float
    split: bytes | None = None


@dataclass(slots=True)
class Table:
    id: int
    deck: bytes
    due_at: float | None
    settled: bool
    seats: list[Seat]


class Vacancy(NamedTuple):
    table_id: int
    deck: bytes
    position: int


class Record(NamedTuple):
    """One seat of one game, as history needs it."""

    table_id: int
    opened_at: float
    deck: bytes
    position: int
    split: bytes | None
    score: int | None
    user_id: int
    name: str


# A literal, because a query planner uses a partial index only when it can see that it applies.
_has_room = tables.c.seats_taken < literal_column(str(SEATS))
_unsettled = seats.c.score.is_(None)
_of_user = seats.c.user_id == bindparam("user")
_this_table = tables.c.id == bindparam("table")

_UNFINISHED = select(func.count()).select_from(seats).where(_of_user, _unsettled)
_VACANCY = (
    select(tables.c.id, tables.c.deck, tables.c.seats_taken)
    .where(_has_room, ~exists().where(seats.c.table_id == tables.c.id, _of_user))
    .order_by(tables.c.id)
    .limit(1)
    .with_for_update(key_share=True)
)
_WAITING = (
    select(tables.c.id)
    .where(_has_room, tables.c.opened_at <= bindparam("opened_by"))
    .order_by(tables.c.id)
    .limit(bindparam("most"))
)
_DUE = select(tables.c.id).where(tables.c.due_at <= bindparam("now")).limit(bindparam("most"))
_LOAD = (
    select(
        tables.c.deck,
        tables.c.due_at,
        tables.c.settled_at,
        seats.c.position,
        seats.c.user_id,
        seats.c.deadline,
        seats.c.split,
    )
    .join_from(tables, seats)
    .where(_this_table)
    .order_by(seats.c.position)
)
_HOLD = select(tables.c.id).where(_this_table).with_for_update(key_share=True)
_ADD_TABLE = insert(tables).returning(tables.c.id)
_CHANGE_TABLE = update(tables).where(_this_table)
_ADD_SEAT = insert(seats)
_CHANGE_SEAT = update(seats).where(
    seats.c.table_id == bindparam("table"), seats.c.position == bindparam("seat")
)

_total = users.c.score + bindparam("points", type_=BigInteger)
_ADD_POINTS = (
    update(users)
    .where(users.c.id == bindparam("user"))
    .values(score=case((_total < 0, 0), (_total > _HIGHEST_TOTAL, _HIGHEST_TOTAL), else_=_total))
)
_RANKING = in_chunks(
    select(users.c.id, users.c.score, users.c.name).where(
        ~users.c.deleted,
        ~users.c.is_bot | (users.c.id <= FIRST_BOTS),  # the others play in rooms
    ),
    users.c.score.desc(),
    users.c.id,
)

_RUNNING_AT = select(fuzhou_clock.c.running_at)
_HOLD_CLOCK = _RUNNING_AT.with_for_update()
_SET_CLOCK = update(fuzhou_clock)
_awaited = _unsettled, seats.c.split.is_(None), seats.c.deadline > bindparam("since")
_ANY_AWAITED = select(seats.c.position).where(*_awaited).limit(1)
_POSTPONE = update(seats).where(*_awaited).values(deadline=seats.c.deadline + bindparam("seconds"))
_ALL_WAIT_UNTIL = (
    update(seats)
    .where(*_awaited, seats.c.deadline < bindparam("until"))
    .values(deadline=bindparam("until"))
)
_WAIT_UNTIL = _ALL_WAIT_UNTIL.where(seats.c.table_id == bindparam("table"))

_records = select(
    seats.c.table_id,
    tables.c.opened_at,
    tables.c.deck,
    seats.c.position,
    seats.c.split,
    seats.c.score,
    seats.c.user_id,
    users.c.name,
).select_from(seats.join(tables).join(users))
_ALL_GAMES = (
    _records.where(_of_user)
    .order_by(seats.c.table_id.desc())
    .limit(bindparam("most"))
    .offset(bindparam("skip", type_=BigInteger))
)
_SETTLED_GAMES = _ALL_GAMES.where(~_unsettled)
_RESULT = _records.where(_this_table, ~_unsettled).order_by(seats.c.position)


def unfinished_count(db: Connection, user_id: int) -> int:
    return int(db.value(_UNFINISHED, user=user_id))


def oldest_vacancy(db: Connection, user_id: int) -> Vacancy | None:
    """Find the oldest table that has room and does not hold this user."""
    row = db.first(_VACANCY, user=user_id)
    return Vacancy(*row) if row else None


def waiting_since(db: Connection, opened_by: float, most: int) -> list[int]:
    return db.column(_WAITING, opened_by=opened_by, most=most)


def due(db: Connection, now: float, most: int) -> list[int]:
    return db.column(_DUE, now=now, most=most)


def load(db: Connection, table_id: int) -> Table | None:
    """Read a table, which nobody else can then change until the transaction ends."""
    if db.locks_rows:  # apart, so that the seats are read after any wait for it
        db.rows(_HOLD, table=table_id)
    rows = db.rows(_LOAD, table=table_id)
    if not rows:
        return None
    deck, due_at, settled_at = rows[0][:3]
    return Table(table_id, deck, due_at, settled_at is not None, [Seat(*row[3:]) for row in rows])


def add(db: Connection, deck: bytes, now: float) -> Vacancy:
    return Vacancy(db.value(_ADD_TABLE, deck=deck, opened_at=now, seats_taken=0), deck, 0)


def add_seats(db: Connection, table_id: int, new: list[Seat]) -> None:
    """Fill the next seats. A table that is now full falls due at the last one's deadline."""
    for seat in new:
        db.change(
            _ADD_SEAT,
            table_id=table_id,
            position=seat.position,
            user_id=seat.user_id,
            deadline=seat.deadline,
            split=seat.split,
        )
    taken = new[-1].position + 1
    due_at = new[-1].deadline if taken == SEATS else None
    db.change(_CHANGE_TABLE, table=table_id, seats_taken=taken, due_at=due_at)


def set_split(db: Connection, table_id: int, position: int, split: bytes) -> None:
    db.change(_CHANGE_SEAT, table=table_id, seat=position, split=split)


def set_due(db: Connection, table_id: int, due_at: float) -> None:
    db.change(_CHANGE_TABLE, table=table_id, due_at=due_at)


def settle(db: Connection, table_id: int, scores: list[int], now: float) -> None:
    db.change(_CHANGE_TABLE, table=table_id, due_at=None, settled_at=now)
    rows = [{"table": table_id, "seat": seat, "score": score} for seat, score in enumerate(scores)]
    db.change_each(_CHANGE_SEAT, rows)


def add_points(db: Connection, points_by_user: dict[int, int]) -> None:
    """Change totals, none of which falls below 0. In the order of ids, so that nobody deadlocks."""
    in_order = sorted(points_by_user.items())
    db.change_each(_ADD_POINTS, [{"user": user, "points": points} for user, points in in_order])


def is_any_seat_awaited(db: Connection) -> bool:
    """Say whether some seat still had time when the clock last ran."""
    return db.first(_ANY_AWAITED, since=db.value(_RUNNING_AT) or 0) is not None


def wind_clock(db: Connection, now: float) -> float:
    """Note that the clock runs, and return when it last did."""
    before: float | None = db.value(_HOLD_CLOCK)
    db.change(_SET_CLOCK, running_at=max(now, before or now))
    return before or now


def postpone(db: Connection, since: float, seconds: float) -> None:
    """Give more time to every seat that still had some at `since`."""
    db.change(_POSTPONE, since=since, seconds=seconds)


def all_wait_until(db: Connection, since: float, until: float) -> None:
    db.change(_ALL_WAIT_UNTIL, since=since, until=until)


def wait_until(db: Connection, since_by_table: dict[int, float], until: float) -> None:
    rows = [{"table": table, "since": at, "until": until} for table, at in since_by_table.items()]
    db.change_each(_WAIT_UNTIL, rows)


def games_of(
    db: Connection, user_id: int, most: int, skip: int, settled_only: bool
) -> list[Record]:
    query = _SETTLED_GAMES if settled_only else _ALL_GAMES
    return [Record(*row) for row in db.rows(query, user=user_id, most=most, skip=skip)]


def result(db: Connection, table_id: int) -> list[Record]:
    """Return the seats of a settled table, or none."""
    return [Record(*row) for row in db.rows(_RESULT, table=table_id)]


def ranking(db: Connection) -> list[str]:
    """Return chunks of [id, total, name], best first; equals oldest first."""
    return db.column(_RANKING)
