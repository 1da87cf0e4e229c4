"""The lobby's chat, each line of which goes to everyone."""

from paizhuo.server.allowance import Allowance
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.loop import Loop
from paizhuo.server.rooms.neighbours import Neighbours
from paizhuo.server.rooms.presence import Presence

_MOST_UNSENT = 100  # lines; a node that many others outtalk drops the rest


class LobbyChat:
    def __init__(self, presence: Presence, neighbours: Neighbours, loop: Loop) -> None:
        self._presence = presence
        self._neighbours = neighbours
        self._loop = loop
        self._allowance = Allowance(per_second=3, burst=20, now=loop.now())
        self._unsent: list[bytes] = []
        self._sending = False

    def say(self, line: bytes) -> None:
        if not self._allowance.take(self._loop.now()):
            raise RefusedError(Reason.RATE_LIMITED, "the lobby's chat is too busy: wait")
        self._neighbours.tell("chat", line.decode())
        self.hear(line)

    def hear(self, line: bytes) -> None:
        if len(self._unsent) < _MOST_UNSENT:
            self._unsent.append(line)
        if not self._sending:
            self._sending = True
            self._loop.spawn(self._send)

    def _send(self) -> None:
        """Play goes on meanwhile. Lines that come during one round share the next."""
        while self._unsent:
            lines, self._unsent = self._unsent, []
            for player in self._loop.paced(list(self._presence.players.values())):
                for line in lines if player.welcome else ():
                    player.peer.send(line)
                player.peer.flush()
        self._sending = False
