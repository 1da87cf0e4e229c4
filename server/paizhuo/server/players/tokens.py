"""Tokens. One lives on while it is used, and a guest's lives for ever."""

import hashlib
import secrets
from typing import NamedTuple

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.loop import Loop
from paizhuo.server.players.sanctions import ban_of
from paizhuo.server.store import credentials, users
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.credentials import Holder
from paizhuo.server.store.database import Database
from paizhuo.server.store.later import Later

DEVICE = "device"  # the provider that is no proof of more than a guest
TOKEN_SECONDS = 30 * 24 * 3600
RENEWAL_SECONDS = 24 * 3600  # between the writes that keep one alive
_GUEST_SECONDS = 1000 * 365 * 24 * 3600


class SignIn(NamedTuple):
    user_id: int
    token: str


class Tokens:
    def __init__(self, database: Database, loop: Loop) -> None:
        self._database = database
        self._clock = loop.wall
        self._used: Later[bytes, None] = Later(loop, self._extend)

    def require(self, token: str, even_if_banned: bool = False) -> Holder:
        holder = self._database.read(require, token, self._clock(), even_if_banned)
        self.note_use(token, holder)
        return holder

    def note_use(self, token: str, holder: Holder) -> None:
        if holder.expires_at <= self._clock() + TOKEN_SECONDS - RENEWAL_SECONDS:
            self.renew(digest_of(token))

    def user_of(self, token: str) -> int | None:
        try:
            return self.require(token).user_id
        except RefusedError as refusal:
            if refusal.kind is not Code.BAD_TOKEN:
                raise
        return None

    def renew(self, digest: bytes) -> None:
        self._used.put(digest, None)

    def _extend(self, used: dict[bytes, None]) -> None:
        self._database.write(credentials.extend_tokens, list(used), self._clock() + TOKEN_SECONDS)


def digest_of(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def require(db: Connection, token: str, now: float, even_if_banned: bool = False) -> Holder:
    """A ban ends no token, or a guest would be lost with it."""
    holder = credentials.holder(db, digest_of(token), now)
    if holder is None:
        state = "unknown or expired" if token else "missing"
        raise RefusedError(Code.BAD_TOKEN, f"the token is {state}: log in")
    if holder.banned_until > now and not even_if_banned:
        ban_of(users.account(db, holder.user_id)).check(now)
    return holder


def issue(db: Connection, user_id: int, now: float, device: str | None = None) -> SignIn:
    account = users.account(db, user_id)
    ban_of(account).check(now)
    token = secrets.token_hex(20)  # hex, because some clients pick it out of the reply with \w+
    credentials.drop_some_expired_tokens(db, now)
    credentials.add_token(db, digest_of(token), user_id, now + _life(db, account), device)
    return SignIn(user_id, token)


def refit(db: Connection, user_id: int, now: float) -> None:
    """Give a player's tokens the life that suits their ways to sign in, which have changed."""
    credentials.set_expiry_of_all(db, user_id, now, now + _life(db, users.account(db, user_id)))


def is_guest(password_hash: str | None, links: list[credentials.Link]) -> bool:
    return password_hash is None and all(link.provider == DEVICE for link in links)


def _life(db: Connection, account: users.Account) -> int:
    links = [] if account.password_hash else credentials.links(db, account.user_id)
    return _GUEST_SECONDS if is_guest(account.password_hash, links) else TOKEN_SECONDS
