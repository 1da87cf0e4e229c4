"""Bans and mutes, as their players are told of them."""

from datetime import UTC, datetime
from math import ceil
from typing import NamedTuple

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.store.users import Account

FOR_EVER = 1e12


class Sanction(NamedTuple):
    kind: Code
    until: float
    why: str

    def refusal(self, now: float) -> RefusedError | None:
        if now >= self.until:
            return None
        message, values = f"you are {self.kind}", dict[str, object](why=self.why)
        reason = str(self.kind)
        if self.until < FOR_EVER:
            end = datetime.fromtimestamp(ceil(self.until / 60) * 60, UTC)
            message += f" until {end:%Y-%m-%d %H:%M} UTC"
            reason, values["until"] = f"{self.kind}_until", int(end.timestamp())
        message += f": {self.why}" if self.why else ""
        return RefusedError(self.kind, message, None, reason=reason, **values)

    def check(self, now: float) -> None:
        if refusal := self.refusal(now):
            raise refusal


def ban_of(account: Account) -> Sanction:
    return Sanction(Code.BANNED, account.banned_until, account.ban_reason)


def mute_of(account: Account) -> Sanction:
    return Sanction(Code.MUTED, account.muted_until, account.mute_reason)
