"""Queries on messages that wait for a player. Under Lock.ACCOUNTS, their ids commit in order."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import mail

MOST_KEPT = 1000  # for each player


class Letter(NamedTuple):
    id: int
    at: float
    kind: str
    data: str


_own = mail.c.user_id == bindparam("user")
_ADD = insert(mail)
_AFTER = (
    select(*(mail.c[name] for name in Letter._fields))
    .where(_own, mail.c.id > bindparam("after"))
    .order_by(mail.c.id)
    .limit(bindparam("most"))
)
_NEWEST_TO_GO = select(mail.c.id).where(_own).order_by(mail.c.id.desc()).offset(MOST_KEPT).limit(1)
_DROP_ALL = delete(mail).where(_own)
_DROP_THROUGH = _DROP_ALL.where(mail.c.id <= bindparam("last"))


def add(db: Connection, user_id: int, letters: list[tuple[str, str]], now: float) -> None:
    rows = [{"user_id": user_id, "at": now, "kind": kind, "data": data} for kind, data in letters]
    db.change_each(_ADD, rows)
    if last := db.value(_NEWEST_TO_GO, user=user_id):
        drop_through(db, {user_id: last})


def after(db: Connection, user_id: int, last: int, most: int) -> list[Letter]:
    return [Letter(*row) for row in db.rows(_AFTER, user=user_id, after=last, most=most)]


def drop_through(db: Connection, last_by_user: dict[int, int]) -> None:
    db.change_each(_DROP_THROUGH, [{"user": u, "last": n} for u, n in sorted(last_by_user.items())])


def forget(db: Connection, user_id: int) -> None:
    db.change(_DROP_ALL, user=user_id)
