"""What players do to their own accounts. Each change is a revision, which every node follows."""

from collections.abc import Callable

from paizhuo import quote
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.players import names, tokens
from paizhuo.server.players.accounts import Accounts, check_unlike, unused_name
from paizhuo.server.players.identities import Identities
from paizhuo.server.players.passwords import Passwords, check_password
from paizhuo.server.players.tokens import DEVICE, digest_of
from paizhuo.server.store import credentials, ledger, mail, moderation, saves, standings, users
from paizhuo.server.store.connection import Connection, Lock
from paizhuo.server.store.credentials import Holder, Link
from paizhuo.server.store.database import Database
from paizhuo.server.store.throttle import Throttle

CHANGES_PER_PLAYER = "20 per hour"


class AccountChanges:
    def __init__(
        self,
        database: Database,
        accounts: Accounts,
        identities: Identities,
        passwords: Passwords,
        clock: Callable[[], float],
        revised: Callable[[], None],
    ) -> None:
        """`revised` makes this node follow at once."""
        self._database = database
        self._accounts = accounts
        self._identities = identities
        self._passwords = passwords
        self._clock = clock
        self._revised = revised
        self._changes = Throttle("new names and passwords", CHANGES_PER_PLAYER)

    def sign_out(self, token: str) -> None:
        self._database.write(_sign_out, token, self._clock())
        self._revised()

    def rename(self, token: str, user_id: int, name: str) -> None:
        self._changes.check(str(user_id))
        self._check_words(self._database.read(users.account, user_id).name, name)
        self._database.write(_rename, token, name, self._clock())
        self._changes.count(str(user_id))
        self._revised()

    def set_login(
        self, token: str, user_id: int, name: str, password: str, old_password: str, address: str
    ) -> None:
        account = self._database.read(users.account, user_id)
        if account.password_hash:
            if not old_password:
                raise RefusedError(
                    Code.BAD_LOGIN,
                    "to change a login, give the old_password",
                    reason="old_password_needed",
                )
            asker = f"player {user_id}"  # so that no stranger's guesses count against them
            self._accounts.guesses.check(asker, "", account.password_hash, old_password)
        self._database.read(chosen_name, user_id, account.name, name)  # before the cost of a hash
        self._check_words(account.name, name)
        self._changes.take(str(user_id))
        if not account.password_hash:
            self._accounts.sign_ups.take(address)
        hashes = account.password_hash, self._passwords.hash(password)
        self._database.write(_set_login, token, name, *hashes, self._clock())
        self._revised()

    def delete(self, token: str) -> None:
        dropped = self._database.write(_delete, token, self._clock())
        self._revised()
        self._identities.revoke(dropped)

    def _check_words(self, old: str, typed: str) -> None:
        if old not in (typed, names.tidied(typed)):
            self._accounts.words.check_name(typed)


def reset_password(database: Database, passwords: Passwords, name: str, password: str) -> None:
    """Set a password with no questions asked, and sign its player out everywhere."""
    names.check_speech("username", name)
    check_password(password)
    database.write(_reset_password, name, passwords.hash(password))


def _revise(db: Connection, token: str, now: float, even_if_banned: bool = False) -> Holder:
    db.lock(Lock.ACCOUNTS)
    holder = tokens.require(db, token, now, even_if_banned)
    users.revise(db, holder.user_id)
    return holder


def _sign_out(db: Connection, token: str, now: float) -> None:
    if credentials.holder(db, digest_of(token), now):
        _revise(db, token, now, even_if_banned=True)
        credentials.drop_token(db, digest_of(token))


def chosen_name(db: Connection, user_id: int, old: str, typed: str) -> str:
    """A stored name may be kept, though today's rules would refuse it."""
    if old in (typed, names.tidied(typed)):
        return old
    name = names.new_name(typed)
    check_unlike(db, name, user_id)
    return name


def _rename(db: Connection, token: str, typed: str, now: float) -> Holder:
    holder = _revise(db, token, now)
    name = chosen_name(db, holder.user_id, holder.name, typed)
    users.change(db, holder.user_id, **names.columns(name))
    return holder


def _set_login(
    db: Connection, token: str, name: str, old_hash: str | None, new_hash: str, now: float
) -> None:
    holder = _rename(db, token, name, now)
    if users.account(db, holder.user_id).password_hash != old_hash:
        raise RefusedError(
            Code.BAD_LOGIN, "the password has just been changed", reason="password_changed"
        )
    users.change(db, holder.user_id, password_hash=new_hash)
    if old_hash:
        _shut_others_out(db, holder.user_id, digest_of(token), holder.device)
    tokens.refit(db, holder.user_id, now)


def _reset_password(db: Connection, name: str, password_hash: str) -> None:
    db.lock(Lock.ACCOUNTS)
    login = users.login(db, name)
    if (
        not login
        or login.user_id in users.house_bots(db)
        or users.account(db, login.user_id).deleted
    ):
        raise RefusedError(
            Code.NO_PLAYER, f"there is no player named {quote(name)}", reason="unknown_player"
        )
    users.revise(db, login.user_id)
    users.change(db, login.user_id, password_hash=password_hash)
    _shut_others_out(db, login.user_id, b"", None)


def _shut_others_out(db: Connection, user_id: int, digest: bytes, device: str | None) -> None:
    """Whoever knew the old password may have linked a device."""
    credentials.drop_tokens(db, user_id, but=digest)
    devices = [link for link in credentials.links(db, user_id) if link.provider == DEVICE]
    credentials.drop_links(db, [link for link in devices if link.subject != device])


def _delete(db: Connection, token: str, now: float) -> list[Link]:
    """The row stays, as nobody's, so that opponents' matches and the books stay whole."""
    user_id = _revise(db, token, now, even_if_banned=True).user_id
    gone = {"password_hash": None, "student_number": None, "deleted": True}
    users.change(db, user_id, **names.columns(unused_name(db, "deleted")), **gone)
    links = credentials.links(db, user_id)
    credentials.drop_links(db, links)
    credentials.drop_tokens(db, user_id)
    forgetting = standings.forget, saves.forget, mail.forget, moderation.forget_blocks
    for forget in (*forgetting, ledger.forget_keys):
        forget(db, user_id)
    return links
