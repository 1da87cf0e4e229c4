"""Recent lines of chat; and the lobby's chat, each line of which goes to everyone.

Sending is what costs, so players are visited at a steady pace, and get all that is new at once.
"""

from collections import deque
from collections.abc import Container, Iterator
from itertools import islice

import msgspec

from paizhuo.server.allowance import Allowance
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.loop import Loop
from paizhuo.server.rooms.neighbours import Neighbours
from paizhuo.server.rooms.presence import Player, Presence
from paizhuo.server.wire import pushes

RECENT_LINES = 20
_MOST_KEPT = 100  # lines; a node that many others outtalk drops the older ones
_VISITS, _VISIT_SECONDS = 40, 0.004


class RecentChat:
    __slots__ = ("_lines",)

    def __init__(self) -> None:
        self._lines: tuple[pushes.Chat, ...] = ()

    def add(self, line: pushes.Chat) -> None:
        self._lines = (*self._lines, msgspec.structs.replace(line, earlier=True))[-RECENT_LINES:]

    def repeat_to(self, player: Player) -> None:
        for line in self._lines:
            player.hear(line.user_id, pushes.encode(line))

    def forget(self, user_ids: Container[int]) -> None:
        self._lines = tuple(line for line in self._lines if line.user_id not in user_ids)


class LobbyChat:
    def __init__(self, presence: Presence, neighbours: Neighbours, loop: Loop) -> None:
        self._presence = presence
        self._neighbours = neighbours
        self._loop = loop
        self._allowance = Allowance(per_second=3, burst=20, now=loop.now())
        self._lines: deque[tuple[int, bytes]] = deque(maxlen=_MOST_KEPT)
        self._count = 0
        self._round: Iterator[Player] | None = None
        self.recent = RecentChat()

    def admit(self, player: Player) -> None:
        player.lines_heard = self._count

    def say(self, line: bytes) -> None:
        if not self._allowance.take(self._loop.now()):
            raise RefusedError(
                Code.RATE_LIMITED, "the lobby's chat is too busy: wait", reason="lobby_busy"
            )
        self._neighbours.tell("chat", line.decode())
        self.hear(line)

    def hear(self, line: bytes) -> None:
        said = msgspec.json.decode(line, type=pushes.Chat)
        self.recent.add(said)
        self._lines.append((said.user_id, line))
        self._count += 1
        if self._round is None:
            self._round = self._everyone_until_quiet()
            self._loop.soon(self._visit_some)

    def _everyone_until_quiet(self) -> Iterator[Player]:
        count = 0
        while count < self._count:
            count = self._count
            yield from list(self._presence.players.values())
        self._round = None

    def _visit_some(self) -> None:
        for player in islice(self._round or (), _VISITS):
            if player.lines_heard is not None:
                for back in range(min(self._count - player.lines_heard, _MOST_KEPT), 0, -1):
                    player.hear(*self._lines[-back])
                player.lines_heard = self._count
        if self._round:
            self._loop.call_later(_VISIT_SECONDS, self._visit_some)
