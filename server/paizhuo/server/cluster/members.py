"""Which other nodes are alive.

No clocks are compared. A node is dead once we have watched its count of beats stand still for a
lease, all the while renewing our own.
"""

from typing import NamedTuple

from paizhuo.server import logs
from paizhuo.server.loop import Loop
from paizhuo.server.store.lease import LEASE_SECONDS, Lease
from paizhuo.server.store.nodes import Node

SUSPECT_SECONDS = 2.5  # then nobody is sent there


class _Seen(NamedTuple):
    node: Node
    since: float


class Members:
    def __init__(self, lease: Lease, loop: Loop) -> None:
        self._lease = lease
        self._loop = loop
        self._others: dict[str, _Seen] = {}
        self._watching_since = self._renewed_at = loop.now()

    def note_renewal(self) -> None:
        now = self._loop.now()
        if now - self._renewed_at > SUSPECT_SECONDS:  # the others may have been cut off as we were
            self._watching_since = now
        self._renewed_at = now

    def is_cut_off(self) -> bool:
        return self._loop.now() - self._renewed_at >= LEASE_SECONDS

    def look(self) -> None:
        nodes, now, before = self._lease.others(), self._loop.now(), self._others
        self._others = {
            node.id: seen
            if (seen := before.get(node.id)) and seen.node == node
            else _Seen(node, now)
            for node in nodes
        }

    def end_dead_leases(self) -> None:
        self.look()
        for node, since in list(self._others.values()):
            # Up to our last renewal, since we may have frozen or waited since then.
            silence = self._renewed_at - max(since, self._watching_since)
            if silence >= LEASE_SECONDS and self._lease.end_for(node):
                logs.info("lease ended", node=node.id, url=node.url)
                self._others.pop(node.id, None)

    def urls(self) -> dict[str, str]:
        return {node.id: node.url for node, _ in self._others.values()}

    def sound_urls(self) -> dict[str, str]:
        now = self._loop.now()
        return {
            node.id: node.url for node, at in self._others.values() if now - at < SUSPECT_SECONDS
        }
