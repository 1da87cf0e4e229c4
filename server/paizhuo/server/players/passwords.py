"""Password hashing, off the event loop."""

from functools import partial

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from gevent.lock import BoundedSemaphore

from paizhuo.server.players.names import check_length
from paizhuo.server.workers import Workers

LONGEST_PASSWORD = 256


def check_password(password: str) -> None:
    check_length("password", password, LONGEST_PASSWORD)


class Passwords:
    def __init__(self, hasher: PasswordHasher | None = None) -> None:
        # Argon2id with 19 MiB and two passes. One lane, because more would start more threads.
        self._hasher = hasher or PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
        self._workers = Workers.for_computing()
        self.turn = BoundedSemaphore(self._workers.count)
        """Hold this from checking a rate limit until counting against it, or a burst slips by."""

    def hash(self, password: str) -> str:
        return self._workers.run(partial(self._hasher.hash, password))

    def matches(self, password_hash: str, password: str) -> bool:
        try:
            return self._workers.run(partial(self._hasher.verify, password_hash, password))
        except VerifyMismatchError:
            return False

    def close(self) -> None:
        self._workers.close()
