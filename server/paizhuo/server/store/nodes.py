"""Queries on the nodes, each of which holds its lease by counting up."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import nodes


class Node(NamedTuple):
    id: str
    url: str
    """Empty for a lone server."""
    beats: int


_this = nodes.c.id == bindparam("node")
_ADD = insert(nodes)
_BEAT = update(nodes).where(_this).values(beats=nodes.c.beats + 1)
_OTHERS = select(nodes).where(~_this)
_DROP = delete(nodes).where(_this)
_DROP_IF_STILL = _DROP.where(nodes.c.beats == bindparam("seen"))


def add(db: Connection, node_id: str, url: str) -> None:
    drop(db, node_id)  # an earlier try's answer may have been lost
    db.change(_ADD, id=node_id, url=url, beats=0)


def beat(db: Connection, node_id: str) -> bool:
    """Return whether the node still had its row."""
    return db.change(_BEAT, node=node_id) == 1


def others(db: Connection, node_id: str) -> list[Node]:
    return [Node(*row) for row in db.rows(_OTHERS, node=node_id)]


def drop(db: Connection, node_id: str) -> None:
    db.change(_DROP, node=node_id)


def drop_if_still(db: Connection, node: Node) -> bool:
    return db.change(_DROP_IF_STILL, node=node.id, seen=node.beats) == 1
