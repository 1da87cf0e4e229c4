"""A player's ledger, and relief for one who is nearly broke."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.settings import Settings
from paizhuo.server.store import ledger, matches, standings, users
from paizhuo.server.store.connection import Connection, Lock
from paizhuo.server.store.database import Database
from paizhuo.server.store.ledger import Entry, Posting

RELIEFS_A_DAY = 2
_DAY_SECONDS = 24 * 3600  # any 24 hours, since players have no one midnight


class Relief(NamedTuple):
    amount: int
    coins: int
    reliefs_left: int


class Wallet:
    def __init__(
        self,
        database: Database,
        settings: Settings,
        clock: Callable[[], float],
        revised: Callable[[], None],
    ) -> None:
        self._database = database
        self._below, self._amount = settings.relief_below, settings.relief_coins
        self._clock = clock
        self._revised = revised

    def entries(self, user_id: int, before: int, most: int) -> list[Entry]:
        return self._database.read(ledger.entries, user_id, before, most)

    def reliefs_left(self, user_id: int, coins: int) -> int:
        if coins >= self._below:
            return 0
        since = self._clock() - _DAY_SECONDS
        return max(0, RELIEFS_A_DAY - len(self._database.read(ledger.relief_times, user_id, since)))

    def claim_relief(self, user_id: int) -> Relief:
        coins = self._database.write(self._claim, user_id, self._clock())
        self._revised()
        return Relief(self._amount, coins, self.reliefs_left(user_id, coins))

    def _claim(self, db: Connection, user_id: int, now: float) -> int:
        db.lock(Lock.ACCOUNTS)
        standings.hold(db, [user_id])
        coins = users.account(db, user_id).coins
        if coins >= self._below:
            message = f"relief is for fewer than {self._below} coins, and you have {coins}"
            raise RefusedError(
                Code.NO_RELIEF, message, reason="relief_not_needed", below=self._below
            )
        if matches.is_in_any(db, user_id):
            raise RefusedError(
                Code.NO_RELIEF, "a match of yours is still running", reason="relief_in_match"
            )
        claims = ledger.relief_times(db, user_id, now - _DAY_SECONDS)
        if len(claims) >= RELIEFS_A_DAY:
            wait = ceil(claims[-RELIEFS_A_DAY] + _DAY_SECONDS - now)
            message = f"relief comes {RELIEFS_A_DAY} times in 24 hours: try again in {wait} s"
            raise RefusedError(Code.NO_RELIEF, message, wait, reason="reliefs_used", seconds=wait)
        ledger.post(db, [Posting(user_id, self._amount, coins + self._amount, "relief")], now)
        users.revise(db, user_id)  # a seat shows its coins
        return coins + self._amount
