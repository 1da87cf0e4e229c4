"""Where a studio's code has its say. These are a plain server's answers; `studio/` has an App's."""

from collections.abc import Collection

from paizhuo import quote
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.matches import Header, SeatRecord


class Hooks:
    """A `before` may wait, and refuse. An `after` only makes a note, in the event's transaction."""

    judges_chat = False

    def start(self) -> None:
        """The node has its lease."""

    def before_sign_in(self, user_id: int | None, method: str, address: str, name: str) -> None:
        """There is no id for a player who is about to be made."""

    def before_join(self, user_id: int, how: str, game: str, tier: str, code: str) -> None:
        pass

    def before_chat(self, user_id: int, text: str, channel: str) -> None:
        pass

    def after_sign_up(self, db: Connection, user_id: int, method: str, now: float) -> None:
        pass

    def after_match(
        self,
        db: Connection,
        header: Header,
        seats: list[SeatRecord],
        gone: Collection[int],
        now: float,
    ) -> None:
        """`gone` has the players who had left its set before it was dealt."""

    def call(self, user_id: int, name: str, body: bytes) -> bytes:
        """Run a function. Its body and its result are JSON."""
        raise RefusedError(Code.UNKNOWN_FUNCTION, f"there is no function {quote(name)}")
