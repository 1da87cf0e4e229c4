"""Password hashing, off the event loop."""

import os

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from gevent.lock import BoundedSemaphore
from gevent.threadpool import ThreadPool


class Passwords:
    def __init__(self, hasher: PasswordHasher | None = None) -> None:
        # Argon2id with 19 MiB and two passes. One lane, because more would start more threads.
        self._hasher = hasher or PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
        threads = min(4, max(1, (os.cpu_count() or 1) - 1))  # the event loop keeps a core
        self._pool = ThreadPool(threads)
        self.turn = BoundedSemaphore(threads)
        """Hold this from checking a rate limit until counting against it, or a burst slips by."""

    def hash(self, password: str) -> str:
        return self._pool.apply(self._hasher.hash, (password,))

    def matches(self, password_hash: str, password: str) -> bool:
        return self._pool.apply(self._verify, (password_hash, password))

    def _verify(self, password_hash: str, password: str) -> bool:
        try:
            return self._hasher.verify(password_hash, password)
        except VerifyMismatchError:
            return False
