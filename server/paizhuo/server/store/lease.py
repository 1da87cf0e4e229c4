"""This server's row among the nodes. Whoever has no row loses their matches to the others."""

import time

import gevent

from paizhuo.server.errors import StartupError
from paizhuo.server.store import nodes
from paizhuo.server.store.connection import Connection, Lock
from paizhuo.server.store.database import Database
from paizhuo.server.store.nodes import Node

BEAT_SECONDS = 1
LEASE_SECONDS = 5
_LOOK_SECONDS = 0.2


class Lease:
    def __init__(self, database: Database, url: str | None) -> None:
        self._database = database
        self.url = url or ""
        self.node_id = database.identity

    def take(self) -> None:
        """Succeed whoever had our place, unless they are alive.

        One that was killed has no connection, and is succeeded at once. One that is connected but
        frozen, or whose machine is gone, is watched for the length of a lease.
        """
        first_seen: dict[str, Node] = {}
        patient_until = time.monotonic() + LEASE_SECONDS
        while rivals := self._database.write(self._try, time.monotonic() < patient_until):
            for rival in rivals:
                if first_seen.setdefault(rival.id, rival) != rival:
                    raise StartupError(
                        f"another server has the --public-url {self.url}: give each node its own"
                        if rival.url == self.url != ""
                        else f"another server is using the database {self._database.name}: "
                        "to share it, start each with --redis and --public-url"
                    )
            gevent.sleep(_LOOK_SECONDS)

    def renew(self) -> bool:
        """Return whether we still had it. This is a real write, so it also tests the database."""
        return self._database.write(nodes.beat, self.node_id, urgent=True)

    def give_up(self) -> None:
        self._database.write(nodes.drop, self.node_id, urgent=True)

    def others(self) -> list[Node]:
        return self._database.read(nodes.others, self.node_id)

    def end_for(self, silent: Node) -> bool:
        """End another's lease, unless it has been renewed since we looked."""
        return self._database.write(nodes.drop_if_still, silent, urgent=True)

    def _try(self, db: Connection, patient: bool) -> list[Node]:
        """Return those who are in the way. A lone server shares the database with nobody."""
        db.lock(Lock.LEASES)
        others = nodes.others(db, self.node_id)
        rivals = [node for node in others if not self.url or node.url in ("", self.url)]
        if patient and (connected := [node for node in rivals if db.is_writing_for(node.id)]):
            return connected
        for rival in rivals:
            nodes.drop(db, rival.id)
        nodes.add(db, self.node_id, self.url)
        return []
