"""Makes this node's sockets and seats follow accounts that have changed, on any node.

It reads the database, and not Redis, which loses news and which the command line does not reach.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from gevent.lock import Semaphore

from paizhuo.server.errors import StorageDownError
from paizhuo.server.loop import Loop
from paizhuo.server.players.sanctions import ban_of, mute_of
from paizhuo.server.rooms import letters
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.matchmaker import Matchmaker
from paizhuo.server.rooms.presence import Player, Presence
from paizhuo.server.rooms.seating import Seating
from paizhuo.server.rooms.speech import Speech
from paizhuo.server.store import credentials, mail, moderation, users
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.users import Account
from paizhuo.server.wire import pushes
from paizhuo.server.wire.peer import CloseCode
from paizhuo.server.wire.requests import Leave

_BATCH = 200


class _Finding(NamedTuple):
    account: Account
    token_stands: bool = False
    blocked: Collection[int] = ()
    letters: Sequence[mail.Letter] = ()


class Revisions:
    def __init__(
        self,
        database: Database,
        loop: Loop,
        presence: Presence,
        directory: Directory,
        seating: Seating,
        queue: Matchmaker,
        speech: Speech,
    ) -> None:
        self._database = database
        self._loop = loop
        self._presence = presence
        self._directory = directory
        self._seating = seating
        self._queue = queue
        self._speech = speech
        self._letters = letters.Letters(database, loop)
        self._following = Semaphore()
        self._followed = database.read(users.last_revision)
        self.rounds = 0
        """If it rises while someone arrives, they may have been passed over."""

    def follow(self) -> None:
        try:
            with self._following:
                while revised := self._database.read(users.revised, self._followed, _BATCH):
                    self.rounds += 1
                    self._look_at([user_id for _, user_id in revised])
                    self._followed = revised[-1][0]
        except StorageDownError:  # the next round starts where this one did
            pass

    def prepare(self, player: Player) -> None:
        """Read the mute and the blocks of one who is about to arrive."""
        finding = self._database.read(_find, player.user_id, self._socket_of(player))
        player.mute, player.blocked = mute_of(finding.account), finding.blocked

    def look_again_at(self, user_id: int) -> None:
        with suppress(StorageDownError):
            self._look_at([user_id])

    def _look_at(self, user_ids: list[int]) -> None:
        players = {user_id: self._presence.players.get(user_id) for user_id in user_ids}
        sockets = [
            (n, self._socket_of(player) if player else None) for n, player in players.items()
        ]
        findings = self._database.read(lambda db: [_find(db, *each) for each in sockets])
        for finding in findings:
            if player := players[finding.account.user_id]:
                self._apply_to_socket(finding, player)
            self._apply_to_seat(finding.account)
        if deleted := {a.user_id: a.name for a, *_ in findings if a.deleted}:
            self._speech.forget(deleted)
            for room in self._loop.paced(list(self._directory.rooms.values())):
                room.forget(deleted)

    def _socket_of(self, player: Player) -> tuple[bytes, int]:
        return player.digest, self._letters.last_sent(player)

    def _apply_to_socket(self, finding: _Finding, player: Player) -> None:
        account = finding.account
        player.name, player.mute, player.blocked = account.name, mute_of(account), finding.blocked
        if not finding.token_stands:
            player.peer.close(CloseCode.UNAUTHORIZED)
            self._seating.drop(player)
        elif ban := ban_of(account).refusal(self._loop.wall()):
            player.peer.send(pushes.encode(pushes.Error.of(0, ban)))
            player.peer.close(CloseCode.BANNED)
            self._seating.drop(player)
        elif player.lines_heard is not None:  # or else its hello has yet to be answered
            again = partial(self.look_again_at, player.user_id)
            self._letters.send(player, finding.letters, partial(self._loop.spawn, again))

    def _apply_to_seat(self, account: Account) -> None:
        if waiter := self._queue.waiting.get(account.user_id):
            waiter.seat.name, waiter.seat.coins = account.name, account.coins
        if room := self._directory.seating(account.user_id):
            seat = room.table.seat_of(account.user_id)
            if (seat.name, seat.coins) != (account.name, account.coins):
                seat.name, seat.coins, room.table.changed = account.name, account.coins, True
            if account.banned_until > self._loop.wall() and not room.under_way:
                room.ask(seat, Leave(0), None)
            room.update()


def _find(db: Connection, user_id: int, socket: tuple[bytes, int] | None) -> _Finding:
    """`socket` is its token's digest, and the last letter that it was sent."""
    account = users.account(db, user_id)
    # A socket keeps its token alive, so only one that has been ended fails.
    holder = credentials.holder(db, socket[0], 0) if socket else None
    if not (socket and holder and holder.marked):
        return _Finding(account, holder is not None)
    blocked = frozenset(moderation.blocked_by(db, user_id))
    return _Finding(account, True, blocked, mail.after(db, user_id, socket[1], letters.AT_ONCE))
