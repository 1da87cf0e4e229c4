"""A node's life: starting, its rounds of upkeep, its health, and handing its rooms over."""

from paizhuo.server import logs
from paizhuo.server.errors import RefusedError
from paizhuo.server.rooms.cluster import BEAT_SECONDS
from paizhuo.server.rooms.lobby import Lobby

_NEWS_SECONDS = 0.05
_BREATH_SECONDS = 0.005  # between batches of rebuilt matches


class Node:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._clock = lobby.clock
        self._cluster = lobby.cluster
        self._keeper = lobby.keeper
        self._lease = lobby.services.lease
        self._bulletin = lobby.services.bulletin
        self._failing = False

    def start(self) -> None:
        """Take up every match that has no living node, as after a restart."""
        self._cluster.join(self._lobby.directory.entries)
        while self._keeper.sweep():
            pass
        if not self._cluster.alone:
            self._clock.call_later(BEAT_SECONDS, self._keep_up)
            self._listen()

    def drain(self) -> None:
        """Store what is pending, send everyone away, and leave the matches to whoever is next."""
        self._lobby.flush()
        self._lobby.open = False
        self._lobby.let_all_go()
        try:
            self._lease.give_up()
        except RefusedError as error:  # then it runs out
            logs.failure("lease not given up", error)

    def health(self) -> dict[str, str]:
        try:
            database = "ok" if self._lease.renew() else "lease_lost"
        except RefusedError:
            database = "down"
        redis = "unused" if self._cluster.alone else "ok" if self._bulletin.is_up() else "down"
        return {"database": database, "redis": redis}

    def _keep_up(self) -> None:
        if not self._lobby.open:
            return
        more = False
        try:
            self._bulletin.keep_posted(self._lobby.directory.entries)
            self._bulletin.list_rooms(self._lobby.directory.listings())
            if not self._cluster.renew():
                logs.failure("lease lost", node=self._lease.node_id)
                self._start_over()
                self._lease.take(alone=False)
            self._cluster.end_dead_leases()
            more = self._keeper.sweep()
            self._failing = False
        except Exception as error:
            if not self._failing:
                logs.failure("upkeep failed", error)
            self._failing = True
            if self._cluster.is_cut_off():  # perhaps only we are, and others have our matches
                self._start_over()
        finally:
            self._clock.call_later(_BREATH_SECONDS if more else BEAT_SECONDS, self._keep_up)

    def _start_over(self) -> None:
        """Send everyone away. The next sweep rebuilds the matches that are still ours."""
        self._lobby.let_all_go()
        self._keeper.in_doubt = True

    def _listen(self) -> None:
        self._clock.call_later(_NEWS_SECONDS, self._listen)
        for news in self._bulletin.news():
            self._lobby.hear(news, ours=news.node == self._lease.node_id)
