"""What becomes of a line that a player says. Recent ones are kept as typed, for reports."""

from collections import deque
from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.loop import Loop
from paizhuo.server.players.words import Words
from paizhuo.server.rooms.chat import LobbyChat
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.presence import Player
from paizhuo.server.rooms.room import Room
from paizhuo.server.wire import pushes

_MOST_KEPT = 5000


class Said(NamedTuple):
    time: float
    user_id: int
    channel: str
    text: str


class Speech:
    def __init__(self, lobby: LobbyChat, directory: Directory, words: Words, loop: Loop) -> None:
        self.lobby = lobby
        self._directory = directory
        self._words = words
        self._loop = loop
        self._kept: deque[Said] = deque(maxlen=_MOST_KEPT)

    def say(self, player: Player, channel: str, text: str) -> Callable[[], None] | None:
        """Return what tells the room, for the speaker must be answered first."""
        time, room = round(self._loop.wall(), 3), None
        line = pushes.Chat(channel, player.name, self._words.masked(text), player.user_id, time)
        if channel == "lobby":
            self.lobby.say(pushes.encode(line))
        elif not (room := self._directory.room_of(player.user_id)):
            raise RefusedError(Code.NOT_IN_ROOM, "you are in no room")
        self._kept.append(Said(time, player.user_id, channel, text))
        return partial(_spread, room, line) if room else None

    def said_by(self, user_id: int) -> list[Said]:
        return [said for said in self._kept if said.user_id == user_id]

    def forget(self, user_ids: Container[int]) -> None:
        self.lobby.recent.forget(user_ids)
        self._kept = deque((s for s in self._kept if s.user_id not in user_ids), _MOST_KEPT)


def _spread(room: Room, line: pushes.Chat) -> None:
    encoded = pushes.encode(line)
    for _, player in room.table.audience():
        player.hear(line.user_id, encoded)
    room.chat.add(line)
