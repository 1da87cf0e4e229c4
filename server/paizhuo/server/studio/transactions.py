"""A call's one transaction. It comes last, so that no lock waits for a studio's code.

It stores the call's changes only if all that the call has read is still true.
"""

from collections.abc import Callable, Iterable, Mapping

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.players.tokens import is_guest
from paizhuo.server.settings import MOST_COINS
from paizhuo.server.store import credentials, ledger, mail, matches, saves, standings, users
from paizhuo.server.store.connection import Connection, Lock
from paizhuo.server.store.ledger import Posting
from paizhuo.server.store.users import Account
from paizhuo.server.studio.messages import Changes, Grant, Read
from paizhuo.server.studio.saves import store_saves


class OutdatedError(Exception):
    """Something that the call read has changed."""


def find_player(db: Connection, user_id: int) -> Account | None:
    account = users.find(db, user_id)
    return None if account is None or account.is_bot or account.deleted else account


def require_player(db: Connection, user_id: int) -> Account:
    if (account := find_player(db, user_id)) is None:
        raise RefusedError(
            Code.NO_PLAYER,
            f"there is no player {user_id}, or only a bot",
            reason="unknown_player",
        )
    return account


_READS: dict[str, Callable[[Connection, int, str], object]] = {
    "name": lambda db, user, _: (account := find_player(db, user)) and account.name,
    "coins": lambda db, user, _: users.account(db, user).coins,
    "guest": lambda db, user, _: is_guest(
        users.account(db, user).password_hash, credentials.links(db, user)
    ),
    "in_match": lambda db, user, _: matches.is_in_any(db, user),
    "granted": ledger.has_key,
    "save": lambda db, user, key: (save := saves.get(db, user, key)) and save.value,
    "save_keys": lambda db, user, _: [save.key for save in saves.listed(db, user)],
}


def look_up(db: Connection, read: Read) -> object:
    return _READS[read.what](db, read.user_id, read.key)


def check_still_true(db: Connection, seen: Mapping[Read, object]) -> None:
    if any(look_up(db, read) != value for read, value in seen.items()):
        raise OutdatedError


def are_shown(changes: Iterable[Changes]) -> bool:
    """Say whether a seat or a socket must follow."""
    return any(each.grants or each.letters for each in changes)


def commit(
    db: Connection, seen: Mapping[Read, object], changes: Mapping[int, Changes], now: float
) -> None:
    if are_shown(changes.values()):
        db.lock(Lock.ACCOUNTS)
    standings.hold(db, list({*changes, *(read.user_id for read in seen)}))
    check_still_true(db, seen)
    for user_id, each in changes.items():
        store_grants(db, require_player(db, user_id), each.grants, now)
        if each.saves:
            store_saves(db, user_id, each.saves)
        if each.letters:
            mail.add(db, user_id, each.letters, now)
        if are_shown([each]):
            users.revise(db, user_id)


def store_grants(db: Connection, account: Account, grants: list[Grant], now: float) -> int:
    """Return the balance. The player's row must be held."""
    user_id, coins, postings = account.user_id, account.coins, []
    for amount, reason, key in grants:
        if coins + amount < 0:
            message = f"that takes {-amount} coins, and there are {coins}"
            raise RefusedError(
                Code.TOO_FEW_COINS, message, reason="cannot_pay", needed=-amount, coins=coins
            )
        if coins + amount > MOST_COINS:
            raise RefusedError(
                Code.TOO_MANY_COINS,
                f"a player may have {MOST_COINS} coins",
                reason="purse_full",
                most=MOST_COINS,
            )
        if amount:
            coins += amount
            postings.append(Posting(user_id, amount, coins, reason))
        if key is not None:
            ledger.add_key(db, user_id, key)
    ledger.post(db, postings, now)
    return coins
