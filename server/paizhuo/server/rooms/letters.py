"""Sends players the messages that wait for them, and drops each once it has arrived."""

from collections.abc import Callable, Sequence

from msgspec import Raw

from paizhuo.server.loop import Loop
from paizhuo.server.rooms.presence import Player
from paizhuo.server.store import mail
from paizhuo.server.store.database import Database
from paizhuo.server.store.later import Later
from paizhuo.server.store.mail import Letter
from paizhuo.server.wire import pushes

AT_ONCE = 16  # so that they fit in a socket's backlog


class Letters:
    def __init__(self, database: Database, loop: Loop) -> None:
        self._arrived: Later[int, int] = Later(
            loop, lambda last_by_user: database.write(mail.drop_through, last_by_user)
        )

    def last_sent(self, player: Player) -> int:
        return max(player.last_letter, self._arrived.pending.get(player.user_id, 0))

    def send(
        self, player: Player, letters: Sequence[Letter], look_again: Callable[[], None]
    ) -> None:
        def note_arrival() -> None:
            player.awaits_letters = False
            self._arrived.put(player.user_id, self.last_sent(player))
            look_again()

        new = [letter for letter in letters if letter.id > self.last_sent(player)]
        if new and not player.awaits_letters:
            for number, at, kind, data in new:
                player.peer.send(pushes.encode(pushes.Mail(number, kind, Raw(data), round(at, 3))))
            player.last_letter, player.awaits_letters = new[-1].id, True
            player.peer.confirm(note_arrival)
