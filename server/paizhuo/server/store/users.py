"""Queries on users and their tokens."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import tokens, users


class Login(NamedTuple):
    user_id: int
    password_hash: str | None


_by_id = users.c.id == bindparam("user")
_LOGIN = select(users.c.id, users.c.password_hash).where(users.c.name == bindparam("name"))
_EXISTS = select(users.c.id).where(_by_id)
_STUDENT = select(users.c.id).where(users.c.student_number == bindparam("number"))
_ADD = insert(users).values(is_bot=False, score=0).returning(users.c.id)
_CHANGE = update(users).where(_by_id)
_BOTS = select(users.c.id).where(users.c.is_bot).order_by(users.c.id).limit(5)  # the first users

_by_digest = tokens.c.digest == bindparam("token")
_ADD_TOKEN = insert(tokens)
_TOKEN_USER = (
    select(users.c.id, users.c.name)
    .join_from(tokens, users)
    .where(_by_digest, tokens.c.expires_at > bindparam("now"))
)
_DROP_TOKEN = delete(tokens).where(_by_digest)
_DROP_TOKENS_OF = delete(tokens).where(tokens.c.user_id == bindparam("user"))
_expired = select(tokens.c.digest).where(tokens.c.expires_at <= bindparam("now"))
_DROP_SOME_EXPIRED = delete(tokens).where(tokens.c.digest.in_(_expired.limit(100)))


def login(db: Connection, name: str) -> Login | None:
    row = db.first(_LOGIN, name=name)
    return Login(*row) if row else None


def exists(db: Connection, user_id: int) -> bool:
    return db.first(_EXISTS, user=user_id) is not None


def student(db: Connection, number: str) -> int | None:
    return db.value(_STUDENT, number=number)  # type: ignore[no-any-return]


def add(db: Connection, name: str, password_hash: str | None, student_number: str | None) -> int:
    return int(
        db.value(_ADD, name=name, password_hash=password_hash, student_number=student_number)
    )


def set_student_number(db: Connection, user_id: int, number: str) -> None:
    db.change(_CHANGE, user=user_id, student_number=number)


def house_bots(db: Connection) -> list[int]:
    return db.column(_BOTS)


def set_password(db: Connection, user_id: int, password_hash: str) -> None:
    """Change a password, and end every token."""
    db.change(_CHANGE, user=user_id, password_hash=password_hash)
    db.change(_DROP_TOKENS_OF, user=user_id)


def add_token(db: Connection, digest: bytes, user_id: int, expires_at: float) -> None:
    db.change(_ADD_TOKEN, digest=digest, user_id=user_id, expires_at=expires_at)


def token_user(db: Connection, digest: bytes, now: float) -> tuple[int, str] | None:
    """Return the id and the name."""
    return db.first(_TOKEN_USER, token=digest, now=now)  # type: ignore[no-any-return]


def drop_token(db: Connection, digest: bytes) -> None:
    db.change(_DROP_TOKEN, token=digest)


def drop_some_expired_tokens(db: Connection, now: float) -> None:
    db.change(_DROP_SOME_EXPIRED, now=now)
