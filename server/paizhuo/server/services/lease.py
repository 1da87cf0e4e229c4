"""This node's row among the nodes. Whoever has no row loses their matches to the others."""

import secrets

from paizhuo.server.store import nodes
from paizhuo.server.store.database import Database
from paizhuo.server.store.nodes import Node

__all__ = ["Lease", "Node"]


class Lease:
    def __init__(self, database: Database, url: str) -> None:
        self._database = database
        self.url = url
        self.node_id = secrets.token_hex(8)  # new at each start, so no old process can pass for us

    def take(self, *, alone: bool) -> None:
        with self._database.write() as db:
            if alone:
                nodes.drop_all(db)
            nodes.add(db, self.node_id, self.url)

    def renew(self) -> bool:
        """Return whether we still had it. This is a real write, so it also tests the database."""
        with self._database.write() as db:
            return nodes.beat(db, self.node_id)

    def give_up(self) -> None:
        with self._database.write() as db:
            nodes.drop(db, self.node_id)

    def others(self) -> list[Node]:
        with self._database.read() as db:
            return [node for node in nodes.every(db) if node.id != self.node_id]

    def end_for(self, silent: Node) -> bool:
        """End another's lease, unless it has been renewed since we looked."""
        with self._database.write() as db:
            return nodes.drop_if_still(db, silent)
