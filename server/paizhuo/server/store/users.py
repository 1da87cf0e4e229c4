"""Queries on users and their tokens."""

from typing import NamedTuple

from sqlalchemy import BigInteger, Connection, bindparam, case, delete, insert, select, update

from paizhuo.server.store.schema import tokens, users

_HIGHEST_SCORE = 2**31 - 1  # what clients can read


class Login(NamedTuple):
    user_id: int
    password_hash: str | None


class Standing(NamedTuple):
    user_id: int
    score: int
    name: str


_by_id = users.c.id == bindparam("user")
_LOGIN = select(users.c.id, users.c.password_hash).where(users.c.name == bindparam("name"))
_EXISTS = select(users.c.id).where(_by_id)
_STUDENT = select(users.c.id).where(users.c.student_number == bindparam("number"))
_ADD = insert(users).values(is_bot=False, score=0).returning(users.c.id)
_BIND = update(users).where(_by_id)
_BOTS = select(users.c.id).where(users.c.is_bot).order_by(users.c.id)
_STANDINGS = (
    select(users.c.id, users.c.score, users.c.name)
    .where(users.c.id > bindparam("after"))
    .order_by(users.c.id)
    .limit(bindparam("most"))
)
_HOLD = (
    select(users.c.id)
    .where(users.c.id.in_(bindparam("ids", expanding=True)), ~users.c.is_bot)
    .order_by(users.c.id)
    .with_for_update(key_share=True)
)
_total = users.c.score + bindparam("points", type_=BigInteger)
_ADD_POINTS = _BIND.values(
    score=case((_total < 0, 0), (_total > _HIGHEST_SCORE, _HIGHEST_SCORE), else_=_total)
)

_by_digest = tokens.c.digest == bindparam("token")
_ADD_TOKEN = insert(tokens)
_TOKEN_USER = select(tokens.c.user_id).where(_by_digest, tokens.c.expires_at > bindparam("now"))
_DROP_TOKEN = delete(tokens).where(_by_digest)
_DROP_TOKENS_OF = delete(tokens).where(tokens.c.user_id == bindparam("user"))
_DROP_EXPIRED = delete(tokens).where(tokens.c.expires_at <= bindparam("now"))


def login(db: Connection, name: str) -> Login | None:
    row = db.execute(_LOGIN, {"name": name}).first()
    return Login(*row) if row else None


def exists(db: Connection, user_id: int) -> bool:
    return db.scalar(_EXISTS, {"user": user_id}) is not None


def student(db: Connection, number: str) -> int | None:
    return db.execute(_STUDENT, {"number": number}).scalar()


def add(db: Connection, name: str, password_hash: str | None, student_number: str | None) -> int:
    values = {"name": name, "password_hash": password_hash, "student_number": student_number}
    return int(db.execute(_ADD, values).scalar_one())


def set_student_number(db: Connection, user_id: int, number: str) -> None:
    db.execute(_BIND, {"user": user_id, "student_number": number})


def house_bots(db: Connection) -> list[int]:
    return list(db.scalars(_BOTS))


def standings(db: Connection, after_id: int, most: int) -> list[Standing]:
    return [Standing(*row) for row in db.execute(_STANDINGS, {"after": after_id, "most": most})]


def hold(db: Connection, ids: list[int]) -> None:
    """Lock players' rows. Everyone does so in the order of ids, so nobody deadlocks."""
    db.execute(_HOLD, {"ids": ids})


def set_password(db: Connection, user_id: int, password_hash: str) -> None:
    """Change a password, and end every token."""
    db.execute(_BIND, {"user": user_id, "password_hash": password_hash})
    db.execute(_DROP_TOKENS_OF, {"user": user_id})


def add_points(db: Connection, points_by_user: dict[int, int]) -> None:
    """Change totals, none of which falls below 0."""
    in_order = sorted(points_by_user.items())
    db.execute(_ADD_POINTS, [{"user": user, "points": points} for user, points in in_order])


def add_token(db: Connection, digest: bytes, user_id: int, expires_at: float) -> None:
    db.execute(_ADD_TOKEN, {"digest": digest, "user_id": user_id, "expires_at": expires_at})


def token_user(db: Connection, digest: bytes, now: float) -> int | None:
    return db.execute(_TOKEN_USER, {"token": digest, "now": now}).scalar()


def drop_token(db: Connection, digest: bytes) -> None:
    db.execute(_DROP_TOKEN, {"token": digest})


def drop_expired_tokens(db: Connection, now: float) -> None:
    db.execute(_DROP_EXPIRED, {"now": now})
