"""Queries on the endings that are not known to have reached their players."""

from sqlalchemy import bindparam, delete, insert, select

from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import unheard

_own = unheard.c.user_id == bindparam("user")
_ADD = insert(unheard)
_NEWEST = (
    select(unheard.c.match_id, unheard.c.hands)
    .where(_own)
    .order_by(unheard.c.match_id.desc())
    .limit(bindparam("most"))
)
_DROP = delete(unheard).where(_own, unheard.c.match_id == bindparam("match"))


def add(db: Connection, match_id: int, user_ids: list[int], hands: str) -> None:
    db.change_each(_ADD, [{"user_id": u, "match_id": match_id, "hands": hands} for u in user_ids])


def newest(db: Connection, user_id: int, most: int) -> list[tuple[int, str]]:
    """Return the ids of the matches and their hands as JSON, oldest first."""
    return db.rows(_NEWEST, user=user_id, most=most)[::-1]


def drop(db: Connection, heard: list[tuple[int, int]]) -> None:
    db.change_each(_DROP, [{"user": user, "match": match} for user, match in sorted(heard)])
