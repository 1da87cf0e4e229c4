"""Makes this node's sockets and seats follow accounts that have changed, on any node.

It reads the database, and not Redis, which loses news and which the command line does not reach.
"""

from typing import NamedTuple

from gevent.lock import Semaphore

from paizhuo.server.errors import StorageDownError
from paizhuo.server.loop import Loop
from paizhuo.server.rooms.chat import LobbyChat
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.matchmaker import Matchmaker
from paizhuo.server.rooms.presence import Player, Presence
from paizhuo.server.rooms.seating import Seating
from paizhuo.server.store import credentials, users
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.users import Account
from paizhuo.server.wire.peer import CloseCode

_BATCH = 200


class _Finding(NamedTuple):
    account: Account
    token_stands: bool


class Revisions:
    def __init__(
        self,
        database: Database,
        loop: Loop,
        presence: Presence,
        directory: Directory,
        seating: Seating,
        queue: Matchmaker,
        chat: LobbyChat,
    ) -> None:
        self._database = database
        self._loop = loop
        self._presence = presence
        self._directory = directory
        self._seating = seating
        self._queue = queue
        self._chat = chat
        self._following = Semaphore()
        self._followed = database.read(users.last_revision)
        self.rounds = 0
        """If it rises while someone arrives, they may have been passed over."""

    def follow(self) -> None:
        try:
            with self._following:
                while revised := self._database.read(users.revised, self._followed, _BATCH):
                    self.rounds += 1
                    self.look_at([user_id for _, user_id in revised])
                    self._followed = revised[-1][0]
        except StorageDownError:  # the next round starts where this one did
            pass

    def look_at(self, user_ids: list[int]) -> None:
        players = {user_id: self._presence.players.get(user_id) for user_id in user_ids}
        digests = {
            user_id: player.digest if player else None for user_id, player in players.items()
        }
        findings = self._database.read(_find, digests)
        for account, token_stands in findings:
            self._apply(account, players[account.user_id], token_stands)
        if deleted := {a.user_id: a.name for a, _ in findings if a.deleted}:
            self._chat.recent.forget(deleted)
            for room in self._loop.paced(list(self._directory.rooms.values())):
                room.forget(deleted)

    def _apply(self, account: Account, player: Player | None, token_stands: bool) -> None:
        if player:
            player.name = account.name
        if waiter := self._queue.waiting.get(account.user_id):
            waiter.seat.name, waiter.seat.coins = account.name, account.coins
        if player and not token_stands:
            player.peer.close(CloseCode.UNAUTHORIZED)
            self._seating.drop(player)
        if room := self._directory.seating(account.user_id):
            seat = room.table.seat_of(account.user_id)
            if (seat.name, seat.coins) != (account.name, account.coins):
                seat.name, seat.coins, room.table.changed = account.name, account.coins, True
            room.update()


def _find(db: Connection, digests: dict[int, bytes | None]) -> list[_Finding]:
    """A socket keeps its token alive, so only one that has been ended fails."""
    return [
        _Finding(users.account(db, user_id), bool(digest and credentials.holder(db, digest, 0)))
        for user_id, digest in digests.items()
    ]
