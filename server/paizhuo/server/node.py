"""A server's life: starting, its rounds of upkeep, its health, and handing its rooms over."""

from collections.abc import Callable
from dataclasses import dataclass

from paizhuo.server import logs
from paizhuo.server.cluster.cluster import Cluster
from paizhuo.server.errors import StartupError, StorageDownError
from paizhuo.server.rooms.adoption import Adoption
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.matchmaker import Matchmaker
from paizhuo.server.rooms.revisions import Revisions
from paizhuo.server.rooms.venue import Venue
from paizhuo.server.store.lease import BEAT_SECONDS, Lease

_BREATH_SECONDS = 0.005  # between batches of adopted matches


@dataclass
class Node:
    lease: Lease
    venue: Venue
    directory: Directory
    queue: Matchmaker
    adoption: Adoption
    revisions: Revisions
    cluster: Cluster | None

    def start(self, superseded: Callable[[StartupError], None]) -> None:
        """Take up every match that has no living node, as after a restart.

        `superseded` hears if we lose our lease, and another server is then alive in our place.
        """
        self.lease.take()
        if self.cluster:
            self.cluster.members.look()
            self.cluster.members.note_renewal()
        while self.adoption.sweep():
            self.lease.renew()
        self.venue.loop.spawn_later(BEAT_SECONDS, lambda: self._keep_up(superseded))

    def drain(self) -> None:
        """Store what is pending, send everyone away, and leave the matches to whoever is next."""
        self.venue.presence.open = False
        self.venue.commits.close()
        self.venue.final_tables.flush()
        self.venue.rosters.flush()
        self._let_all_go()
        try:
            self.lease.give_up()
        except StorageDownError as error:  # then it runs out
            logs.failure("lease not given up", cause=error.message)

    def health(self) -> dict[str, str]:
        try:
            database = "ok" if self.lease.renew() else "lease_lost"
        except StorageDownError:
            database = "down"
        redis = "unused" if not self.cluster else "ok" if self.cluster.is_redis_up() else "down"
        return {"database": database, "redis": redis}

    def _keep_up(self, superseded: Callable[[StartupError], None]) -> None:
        more = False
        try:
            more = self.venue.presence.open and self._renew_and_adopt()
        except StartupError as error:
            superseded(error)
            return
        except StorageDownError:
            self.venue.presence.note_kept_out()
            if self.cluster and self.cluster.members.is_cut_off():
                self._let_all_go()  # perhaps only we are, and others have our matches
        except Exception as error:
            logs.failure("upkeep failed", error)
        pause = _BREATH_SECONDS if more else BEAT_SECONDS
        self.venue.loop.spawn_later(pause, lambda: self._keep_up(superseded))

    def _renew_and_adopt(self) -> bool:
        if not self.lease.renew() and self.venue.presence.open:
            logs.failure("lease lost", node=self.lease.node_id)
            self._let_all_go()
            self.lease.take()
        if self.cluster:
            self.cluster.members.note_renewal()
            self.cluster.members.end_dead_leases()
        self.venue.loop.spawn(self.revisions.follow)  # apart, so that it cannot cost us the lease
        return bool(self.cluster or self.adoption.in_doubt) and self.adoption.sweep()

    def _let_all_go(self) -> None:
        """Send everyone away. The next sweep takes up the matches that are still ours."""
        for room in list(self.directory.rooms.values()):
            room.let_go()
        self.venue.presence.send_all_away()
        self.queue.waiting.clear()
        self.adoption.in_doubt = True
