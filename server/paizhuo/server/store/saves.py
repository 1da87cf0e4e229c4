"""Queries on saves. Whoever changes one holds its player's row."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import saves, users


class Save(NamedTuple):
    key: str
    version: int
    value: str


class Listed(NamedTuple):
    key: str
    version: int
    size: int


_own = saves.c.user_id == bindparam("user")
_this = _own, saves.c.key == bindparam("name")
_whole = select(*(saves.c[name] for name in Save._fields))
_ONE = _whole.where(*_this)
_ALL = _whole.where(_own)
_LISTED = select(*(saves.c[name] for name in Listed._fields)).where(_own)
_CHANGE = update(saves).where(*_this).values(version=saves.c.version + 1).returning(saves.c.version)
_ADD = insert(saves)
_DROP = delete(saves).where(*_this).returning(saves.c.version)
_DROP_ALL = delete(saves).where(_own)
_owner = users.c.id == bindparam("user")
_FLOOR = select(users.c.save_floor).where(_owner)
_RAISE_FLOOR = update(users).where(_owner, users.c.save_floor < bindparam("floor"))


def get(db: Connection, user_id: int, key: str) -> Save | None:
    row = db.first(_ONE, user=user_id, name=key)
    return Save(*row) if row else None


def all_of(db: Connection, user_id: int) -> list[Save]:
    return sorted(map(Save._make, db.rows(_ALL, user=user_id)))


def listed(db: Connection, user_id: int) -> list[Listed]:
    return sorted(map(Listed._make, db.rows(_LISTED, user=user_id)))


def put(db: Connection, user_id: int, key: str, value: str) -> int:
    """Return the new version."""
    size = len(value.encode())
    if not (version := db.value(_CHANGE, user=user_id, name=key, value=value, size=size)):
        version = db.value(_FLOOR, user=user_id) + 1
        db.change(_ADD, user_id=user_id, key=key, version=version, value=value, size=size)
    return int(version)


def drop(db: Connection, user_id: int, key: str) -> None:
    if version := db.value(_DROP, user=user_id, name=key):
        db.change(_RAISE_FLOOR, user=user_id, floor=version, save_floor=version)


def forget(db: Connection, user_id: int) -> None:
    db.change(_DROP_ALL, user=user_id)
