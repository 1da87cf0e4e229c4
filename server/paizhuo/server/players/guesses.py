"""Checks passwords, at a pace that makes guessing slow and locks nobody out.

A stranger and a player may share an address, and nothing tells them apart but the password. So past
a limit, attempts are not turned away: they wait in a slow line, and the right one gets in.
"""

import time

import gevent

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.players.passwords import Passwords
from paizhuo.server.store.redis import Redis
from paizhuo.server.store.throttle import Throttle

# Loose enough for a class that shares one address and debugs its clients all at once.
FAILED_LOGINS_PER_ADDRESS = "300 per 10 minutes"
FAILED_LOGINS_PER_NAME = "10 per minute"
NAME_PAUSE_SECONDS, ADDRESS_PAUSE_SECONDS = 1.0, 0.1
_NAME_PLACES, _ADDRESS_PLACES = 6, 20  # so that all the waiting fits in a proxy's 10 s


class _Lines:
    """One line for each key that is past a limit."""

    def __init__(self, limit: Throttle, pause: float, places: int) -> None:
        self.limit = limit
        self._pause = pause
        self._places = places
        self._free_at: dict[tuple[str, ...], float] = {}

    def wait(self, key: tuple[str, ...], refusal: RefusedError) -> None:
        now = time.monotonic()
        self._free_at = {other: at for other, at in self._free_at.items() if at > now}
        turn = self._free_at.get(key, now)
        if turn - now > self._pause * self._places:
            raise refusal
        self._free_at[key] = turn + self._pause
        gevent.sleep(turn - now)


class Guesses:
    def __init__(self, passwords: Passwords, redis: Redis | None) -> None:
        self._passwords = passwords
        by_name = Throttle("failed logins for this name", FAILED_LOGINS_PER_NAME, redis)
        by_address = Throttle("failed logins from this address", FAILED_LOGINS_PER_ADDRESS, redis)
        self._by_name = _Lines(by_name, NAME_PAUSE_SECONDS, _NAME_PLACES)
        self._by_address = _Lines(by_address, ADDRESS_PAUSE_SECONDS, _ADDRESS_PLACES)

    def check(self, address: str, name: str, password_hash: str | None, password: str) -> None:
        """Raise unless the password is right."""
        keys = (self._by_name, (address, name)), (self._by_address, (address,))
        with self._passwords.turn:
            past = [(lines, key, no) for lines, key in keys if (no := lines.limit.refusal(*key))]
            if not past:
                # An unknown name fails faster, which tells nothing: the rank list shows every name.
                if password_hash and self._passwords.matches(password_hash, password):
                    return
                for lines, key in keys:
                    lines.limit.count(*key)
                raise RefusedError(Code.BAD_LOGIN, "wrong name or password")
        if password_hash:
            for lines, key, refusal in past:
                lines.wait(key, refusal)
            with self._passwords.turn:
                if self._passwords.matches(password_hash, password):
                    return
            self._by_name.limit.count(address, name)
        raise past[0][2]
