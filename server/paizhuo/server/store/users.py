"""Queries on users. Whoever changes a name, a way to sign in or a revision holds Lock.ACCOUNTS."""

import re
from typing import NamedTuple

from sqlalchemy import bindparam, func, insert, or_, select, text, update

from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import users

FIRST_BOTS = 5
"""The house bots that every database starts with, whose ids are 1 to 5."""


class Login(NamedTuple):
    user_id: int
    password_hash: str | None


class Likeness(NamedTuple):
    """What a name looks like as it is, and in small letters. Neither tells the case."""

    shape: str
    small_shape: str


class Account(NamedTuple):
    user_id: int
    name: str
    coins: int
    password_hash: str | None
    student_number: str | None
    deleted: bool
    is_bot: bool
    banned_until: float
    ban_reason: str
    muted_until: float
    mute_reason: str


_by_id = users.c.id == bindparam("user")
_LOGIN = select(users.c.id, users.c.password_hash).where(users.c.name == bindparam("name"))
_accounts = select(users.c.id, *(users.c[name] for name in Account._fields[1:]))
_ACCOUNT = _accounts.where(_by_id)
_NAMED_LIKE = (
    _accounts.where(
        users.c.small_shape.like(bindparam("pattern"), escape="/"), users.c.id < bindparam("before")
    )
    .order_by(users.c.id.desc())
    .limit(bindparam("most"))
)
_ALIKE = (
    select(users.c.id)
    .where(or_(*(users.c[name] == bindparam(name) for name in Likeness._fields)), ~_by_id)
    .limit(1)
)
_UNLIKENED = select(users.c.id, users.c.name).where(users.c.shape.is_(None)).limit(1000)
_STUDENT = select(users.c.id).where(users.c.student_number == bindparam("number"))
_ADD = insert(users).values(is_bot=False, score=0).returning(users.c.id)
_ADD_BOT = insert(users).values(is_bot=True, score=0)
_CHANGE = update(users).where(_by_id)
_BOTS = select(users.c.id).where(text("is_bot")).order_by(users.c.id)  # as its index says
_LAST_REVISION = select(func.max(users.c.revision)).where(users.c.revision.is_not(None))
_REVISED = (
    select(users.c.revision, users.c.id)
    .where(users.c.revision > bindparam("since"))
    .order_by(users.c.revision)
    .limit(bindparam("most"))
)


def login(db: Connection, name: str) -> Login | None:
    row = db.first(_LOGIN, name=name)
    return Login(*row) if row else None


def account(db: Connection, user_id: int) -> Account:
    return Account(*db.first(_ACCOUNT, user=user_id))


def find(db: Connection, user_id: int) -> Account | None:
    row = db.first(_ACCOUNT, user=user_id)
    return Account(*row) if row else None


def named_like(db: Connection, part: Likeness, before: int, most: int) -> list[Account]:
    """List those whose names seem to hold `part`, newest first. It may read every player."""
    pattern = "%" + re.sub("[/%_]", r"/\g<0>", part.small_shape) + "%"
    return [
        Account(*row) for row in db.rows(_NAMED_LIKE, pattern=pattern, before=before, most=most)
    ]


def has_look_alike(db: Connection, likeness: Likeness, other_than: int = 0) -> bool:
    return db.first(_ALIKE, user=other_than, **likeness._asdict()) is not None


def some_without_likeness(db: Connection) -> list[tuple[int, str]]:
    return db.rows(_UNLIKENED)


def set_likenesses(db: Connection, by_user: dict[int, Likeness]) -> None:
    db.change_each(_CHANGE, [{"user": user, **each._asdict()} for user, each in by_user.items()])


def student(db: Connection, number: str) -> int | None:
    return db.value(_STUDENT, number=number)  # type: ignore[no-any-return]


def add(db: Connection, **columns: object) -> int:
    return int(db.value(_ADD, **columns))


def add_bot(db: Connection, **columns: object) -> None:
    db.change(_ADD_BOT, **columns)


def change(db: Connection, user_id: int, **columns: object) -> None:
    db.change(_CHANGE, user=user_id, **columns)


def house_bots(db: Connection) -> list[int]:
    return db.column(_BOTS)


def revise(db: Connection, user_id: int) -> None:
    """Make every node look at a player again. Under the lock, revisions commit in their order."""
    change(db, user_id, revision=last_revision(db) + 1)


def last_revision(db: Connection) -> int:
    return int(db.value(_LAST_REVISION) or 0)


def revised(db: Connection, since: int, most: int) -> list[tuple[int, int]]:
    """Return revisions and their players, oldest first."""
    return db.rows(_REVISED, since=since, most=most)
