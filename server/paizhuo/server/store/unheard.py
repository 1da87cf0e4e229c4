"""Queries on the endings that are not known to have reached their players."""

from sqlalchemy import Boolean, and_, bindparam, delete, insert, or_, select

from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import match_seats, unheard

_own = unheard.c.user_id == bindparam("user")
_ADD = insert(unheard)
_NEWEST = (
    select(unheard.c.match_id, unheard.c.hands)
    .join(
        match_seats,
        and_(
            match_seats.c.match_id == unheard.c.match_id, match_seats.c.user_id == bindparam("user")
        ),
    )
    .where(_own, or_(match_seats.c.reason != "left", bindparam("left_too", type_=Boolean)))
    .order_by(unheard.c.match_id.desc())
    .limit(bindparam("most"))
)
_DROP = delete(unheard).where(_own, unheard.c.match_id == bindparam("match"))


def add(db: Connection, match_id: int, user_ids: list[int], hands: str) -> None:
    db.change_each(_ADD, [{"user_id": u, "match_id": match_id, "hands": hands} for u in user_ids])


def newest(db: Connection, user_id: int, left_too: bool, most: int) -> list[tuple[int, str]]:
    """Return the ids of the matches and their hands as JSON, oldest first."""
    return db.rows(_NEWEST, user=user_id, left_too=left_too, most=most)[::-1]


def drop(db: Connection, heard: list[tuple[int, int]]) -> None:
    db.change_each(_DROP, [{"user": user, "match": match} for user, match in sorted(heard)])
