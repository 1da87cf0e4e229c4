"""Queries on Fuzhou tables and their seats."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Connection,
    bindparam,
    exists,
    func,
    insert,
    literal_column,
    select,
    update,
)

from paizhuo.server.store.schema import seats, tables, users

SEATS = 4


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
    return db.execute(_UNFINISHED, {"user": user_id}).scalar_one()


def oldest_vacancy(db: Connection, user_id: int) -> Vacancy | None:
    """Find the oldest table that has room and does not hold this user."""
    row = db.execute(_VACANCY, {"user": user_id}).first()
    return Vacancy(*row) if row else None


def waiting_since(db: Connection, opened_by: float, most: int) -> list[int]:
    return list(db.scalars(_WAITING, {"opened_by": opened_by, "most": most}))


def due(db: Connection, now: float, most: int) -> list[int]:
    return list(db.scalars(_DUE, {"now": now, "most": most}))


def load(db: Connection, table_id: int) -> Table | None:
    """Read a table, which nobody else can then change until the transaction ends."""
    if db.dialect.name != "sqlite":  # apart, so that the seats are read after any wait for it
        db.execute(_HOLD, {"table": table_id})
    rows = db.execute(_LOAD, {"table": table_id}).all()
    if not rows:
        return None
    deck, due_at, settled_at = rows[0][:3]
    return Table(table_id, deck, due_at, settled_at is not None, [Seat(*row[3:]) for row in rows])


def add(db: Connection, deck: bytes, now: float) -> Vacancy:
    values = {"deck": deck, "opened_at": now, "seats_taken": 0}
    return Vacancy(db.execute(_ADD_TABLE, values).scalar_one(), deck, 0)


def add_seats(db: Connection, table_id: int, new: list[Seat]) -> None:
    """Fill the next seats. A table that is now full falls due at the last one's deadline."""
    db.execute(
        _ADD_SEAT,
        [
            {
                "table_id": table_id,
                "position": seat.position,
                "user_id": seat.user_id,
                "deadline": seat.deadline,
                "split": seat.split,
            }
            for seat in new
        ],
    )
    taken = new[-1].position + 1
    due_at = new[-1].deadline if taken == SEATS else None
    db.execute(_CHANGE_TABLE, {"table": table_id, "seats_taken": taken, "due_at": due_at})


def set_split(db: Connection, table_id: int, position: int, split: bytes) -> None:
    db.execute(_CHANGE_SEAT, {"table": table_id, "seat": position, "split": split})


def set_due(db: Connection, table_id: int, due_at: float) -> None:
    db.execute(_CHANGE_TABLE, {"table": table_id, "due_at": due_at})


def settle(db: Connection, table_id: int, scores: list[int], now: float) -> None:
    db.execute(_CHANGE_TABLE, {"table": table_id, "due_at": None, "settled_at": now})
    db.execute(
        _CHANGE_SEAT,
        [{"table": table_id, "seat": seat, "score": score} for seat, score in enumerate(scores)],
    )


def games_of(
    db: Connection, user_id: int, most: int, skip: int, *, settled_only: bool
) -> list[Record]:
    query = _SETTLED_GAMES if settled_only else _ALL_GAMES
    rows = db.execute(query, {"user": user_id, "most": most, "skip": skip})
    return [Record(*row) for row in rows]


def result(db: Connection, table_id: int) -> list[Record]:
    """Return the seats of a settled table, or none."""
    return [Record(*row) for row in db.execute(_RESULT, {"table": table_id})]
