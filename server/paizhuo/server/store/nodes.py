"""Queries on the nodes, each of which holds its lease by counting up."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from paizhuo.server.store.schema import nodes


class Node(NamedTuple):
    id: str
    url: str
    beats: int


_this = nodes.c.id == bindparam("node")
_ADD = insert(nodes).values(beats=0)
_BEAT = update(nodes).where(_this).values(beats=nodes.c.beats + 1)
_ALL = select(nodes)
_DROP = delete(nodes).where(_this)
_DROP_IF_STILL = _DROP.where(nodes.c.beats == bindparam("seen"))
_DROP_ALL = delete(nodes)


def add(db: Connection, node_id: str, url: str) -> None:
    db.execute(_ADD, {"id": node_id, "url": url})


def beat(db: Connection, node_id: str) -> bool:
    """Return whether the node still had its row."""
    return db.execute(_BEAT, {"node": node_id}).rowcount == 1


def every(db: Connection) -> list[Node]:
    return [Node(*row) for row in db.execute(_ALL)]


def drop(db: Connection, node_id: str) -> None:
    db.execute(_DROP, {"node": node_id})


def drop_if_still(db: Connection, node: Node) -> bool:
    return db.execute(_DROP_IF_STILL, {"node": node.id, "seen": node.beats}).rowcount == 1


def drop_all(db: Connection) -> None:
    db.execute(_DROP_ALL)
