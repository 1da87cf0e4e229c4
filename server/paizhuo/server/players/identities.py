"""Signing in by a device's secret or a provider's proof, and linking those to a player."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.players import tokens
from paizhuo.server.players.accounts import Accounts
from paizhuo.server.players.names import check_length
from paizhuo.server.players.providers.provider import Identity, Proof
from paizhuo.server.players.providers.registry import Providers
from paizhuo.server.players.tokens import DEVICE
from paizhuo.server.store import credentials, users
from paizhuo.server.store.connection import Connection, Lock
from paizhuo.server.store.credentials import Link
from paizhuo.server.store.database import Database

SHORTEST_SECRET, LONGEST_SECRET = 16, 128
MOST_DEVICES = 10
MOST_TOKENS_A_DEVICE = 10  # a guest's never expire, so they must not pile up
PROOFS_AT_ONCE = 25  # from one address. Wrong ones are not counted, or a stranger could shut it out


class Arrival(NamedTuple):
    user_id: int
    token: str
    created: bool


class Identities:
    def __init__(
        self,
        database: Database,
        accounts: Accounts,
        providers: Providers,
        clock: Callable[[], float],
    ) -> None:
        self._database = database
        self._accounts = accounts
        self._providers = providers
        self._clock = clock
        self._being_checked: Counter[str] = Counter()

    def sign_in(self, provider: str, proof: Proof, address: str, create: bool) -> Arrival:
        identity = self._verified(provider, proof, address)
        known = self._database.read(_owner, identity)
        if known is None:
            self._accounts.guests.take(address)
        if known or create:
            self._accounts.hooks.before_sign_in(known, provider, address, "")
        maker = self._accounts if create else None
        return self._database.write(_sign_in, provider, identity, maker, self._clock())

    def link(self, token: str, provider: str, proof: Proof, address: str) -> None:
        identity = self._verified(provider, proof, address)
        self._database.write(_link, token, provider, identity, self._clock())

    def unlink(self, token: str, provider: str) -> None:
        self.revoke(self._database.write(_unlink, token, provider, self._clock()))

    def revoke(self, dropped: list[Link]) -> None:
        for link in dropped:
            if link.kept:
                self._providers.revoke(link.provider, link.kept)

    def _verified(self, provider: str, proof: Proof, address: str) -> Identity:
        if provider == DEVICE:
            check_length("a device's secret", proof.proof, LONGEST_SECRET, SHORTEST_SECRET)
            return Identity([f"{DEVICE} {tokens.digest_of(proof.proof).hex()}"])
        if self._being_checked[address] >= PROOFS_AT_ONCE:
            message = "too many sign-ins from this address are being checked: try again"
            raise RefusedError(Code.RATE_LIMITED, message, retry_after=1)
        self._being_checked[address] += 1
        try:
            return self._providers.verify(provider, proof)
        finally:
            self._being_checked -= Counter([address])  # which drops a count of 0


def _owner(db: Connection, identity: Identity) -> int | None:
    return next(filter(None, (credentials.owner(db, each) for each in identity.subjects)), None)


def _sign_in(
    db: Connection, provider: str, identity: Identity, maker: Accounts | None, now: float
) -> Arrival:
    db.lock(Lock.ACCOUNTS)
    known = _owner(db, identity)
    user_id = known or (maker and maker.add_unnamed(db, provider, now))
    if not user_id:
        raise RefusedError(Code.NO_PLAYER, f"no player has that {provider} identity")
    _attach(db, user_id, provider, identity, now)
    device = identity.subjects[0] if provider == DEVICE else None
    if device and credentials.keep_newest_tokens(db, user_id, device, MOST_TOKENS_A_DEVICE - 1):
        users.revise(db, user_id)
    return Arrival(*tokens.issue(db, user_id, now, device), created=not known)


def _link(db: Connection, token: str, provider: str, identity: Identity, now: float) -> None:
    db.lock(Lock.ACCOUNTS)
    user_id = tokens.require(db, token, now).user_id
    if _owner(db, identity) not in (None, user_id):
        raise RefusedError(Code.IDENTITY_TAKEN, f"another player has that {provider} identity")
    own = [link for link in credentials.links(db, user_id) if link.provider == provider]
    others = [link for link in own if link.subject not in identity.subjects]
    if provider == DEVICE:
        credentials.drop_links(db, others[MOST_DEVICES - 1 :])
        credentials.set_device(db, tokens.digest_of(token), identity.subjects[0])
    elif own and others == own:
        raise RefusedError(
            Code.IDENTITY_TAKEN,
            f"you have another {provider} identity: unlink that first",
            reason="provider_linked",
        )
    _attach(db, user_id, provider, identity, now)
    tokens.refit(db, user_id, now)


def _attach(db: Connection, user_id: int, provider: str, identity: Identity, now: float) -> None:
    """A subject that is another player's stays theirs: players are never merged."""
    for subject in identity.subjects:
        link, owner = Link(subject, provider, identity.kept), credentials.owner(db, subject)
        if owner is None:
            credentials.add_link(db, user_id, link, now)
        elif owner == user_id:
            credentials.refresh_link(db, link, now)


def _unlink(db: Connection, token: str, provider: str, now: float) -> list[Link]:
    db.lock(Lock.ACCOUNTS)
    user_id = tokens.require(db, token, now).user_id
    links = credentials.links(db, user_id)
    dropped = [link for link in links if link.provider == provider]
    if dropped and dropped == links and not users.account(db, user_id).password_hash:
        raise RefusedError(
            Code.LAST_IDENTITY, f"{provider} is your only way to sign in: add another first"
        )
    credentials.drop_links(db, dropped)
    tokens.refit(db, user_id, now)
    return dropped
