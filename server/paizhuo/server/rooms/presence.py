"""Who is connected. A player has one socket, on one node."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from paizhuo.server.loop import Loop
from paizhuo.server.players.sanctions import Sanction
from paizhuo.server.rooms.neighbours import Neighbours
from paizhuo.server.store.sets import SetRecord
from paizhuo.server.wire.peer import CloseCode, Peer

GRACE_SECONDS = 30  # to come back after a fault of the server's


@dataclass(slots=True, eq=False)
class Player:
    user_id: int
    name: str
    peer: Peer
    ticks: bool
    digest: bytes
    """Of the token that it said hello with."""
    sets: bool = False
    """Whether it has asked to hear of sets. A program that has not expects no such push."""
    left_matches: bool = False
    """The same, of the endings of matches that it has left."""
    lines_heard: int | None = None
    """How far it is in the lobby's chat, once hello has been answered."""
    announced: bool = False
    """Whether the news of this arrival has come back: any that follows is of a newer socket."""
    mute: Sanction | None = None
    blocked: Collection[int] = ()
    last_letter: int = 0
    awaits_letters: bool = False
    """Whether some that were sent have yet to arrive."""
    final_tables: tuple[SetRecord, ...] = ()
    """Of sets that ended while hello was being answered."""

    def hear(self, speaker_id: int, line: bytes) -> None:
        if speaker_id not in self.blocked:
            self.peer.send(line)


class Presence:
    def __init__(self, loop: Loop, neighbours: Neighbours) -> None:
        self._loop = loop
        self._neighbours = neighbours
        self.players: dict[int, Player] = {}
        self.open = True  # until the node drains
        self._kept_out_since = self.kept_out_at = -math.inf

    def note_kept_out(self) -> None:
        """The server could not let someone in."""
        now = self._loop.now()
        if now > self.kept_out_at + GRACE_SECONDS:
            self._kept_out_since = now
        self.kept_out_at = now

    def extended(self, grace_ends: float) -> float:
        """A grace period starts again whenever the server keeps someone out during it."""
        if self._kept_out_since >= grace_ends:
            return grace_ends
        return max(grace_ends, self.kept_out_at + GRACE_SECONDS)

    def is_current(self, player: Player) -> bool:
        return self.players.get(player.user_id) is player

    def add(self, player: Player) -> Player | None:
        """Return the one that this replaces."""
        self._neighbours.tell("arrived", str(player.user_id))
        older, self.players[player.user_id] = self.players.get(player.user_id), player
        if older:
            older.peer.close(CloseCode.REPLACED)
        return older

    def remove(self, player: Player) -> bool:
        """Say whether it was still the current one."""
        return self.is_current(player) and bool(self.players.pop(player.user_id))

    def hear_of_arrival(self, user_id: int, *, here: bool) -> Player | None:
        """Return our player, if a newer socket on another node has replaced theirs."""
        known = self.players.get(user_id)
        if known and here:
            known.announced = True
        elif known and known.announced:
            known.peer.close(CloseCode.REPLACED)
            return known
        return None

    def send_all_away(self) -> None:
        players, self.players = self.players, {}
        for player in players.values():
            player.peer.close(CloseCode.GOING_AWAY)
