"""Making players, and signing them in by password."""

import secrets
from collections.abc import Callable

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.players import names, tokens
from paizhuo.server.players.guesses import Guesses
from paizhuo.server.players.hooks import Hooks
from paizhuo.server.players.passwords import Passwords, check_password
from paizhuo.server.players.tokens import SignIn
from paizhuo.server.players.words import Words
from paizhuo.server.store import ledger, standings, users
from paizhuo.server.store.connection import Connection, Lock
from paizhuo.server.store.database import Database
from paizhuo.server.store.ledger import Posting
from paizhuo.server.store.redis import Redis
from paizhuo.server.store.throttle import Throttle
from paizhuo.server.store.users import Login

SIGN_UPS_PER_ADDRESS = "300 per 10 minutes"
GUESTS_PER_ADDRESS = "3000 per 10 minutes"  # they cost no hash, and a load test needs many


class Accounts:
    def __init__(
        self,
        database: Database,
        passwords: Passwords,
        clock: Callable[[], float],
        redis: Redis | None,
        starting_coins: int,
        words: Words,
        hooks: Hooks,
    ) -> None:
        self._database = database
        self._passwords = passwords
        self._clock = clock
        self._starting_coins = starting_coins
        self.words = words
        self.hooks = hooks
        self.guesses = Guesses(passwords, redis)
        self.sign_ups = Throttle("sign-ups from this address", SIGN_UPS_PER_ADDRESS, redis)
        self.guests = Throttle("guests from this address", GUESTS_PER_ADDRESS, redis)
        names.likeness("")  # which loads its table before anyone waits for that
        while database.read(users.some_without_likeness):
            database.write(_add_likenesses)

    def sign_up(self, name: str, password: str, address: str) -> SignIn:
        """By the rules of /v1."""
        return self._issue(self._add(names.new_name(name), password, address, check_unlike))

    def register(
        self, name: str, password: str, address: str, student_number: str | None = None
    ) -> int:
        """By the rules of the Fuzhou API."""
        return self._register(name, password, address, student_number).user_id

    def add_guest(self, address: str) -> SignIn:
        self.guests.take(address)
        self.hooks.before_sign_in(None, "guest", address, "")
        now = self._clock()
        return self._database.write(
            lambda db: tokens.issue(db, self.add_unnamed(db, "guest", now), now)
        )

    def add_unnamed(self, db: Connection, method: str, now: float) -> int:
        db.lock(Lock.ACCOUNTS)
        return self._add_player(db, unused_name(db, "guest"), method, now)

    def sign_in(self, name: str, password: str, address: str) -> SignIn:
        """By the rules of /v1: a name is tried as typed, and then as it would have been stored."""
        names.check_speech("username", tidy := names.tidied(name))
        if name != tidy and self._database.read(users.login, name):
            try:
                return self._log_in(name, password, address)
            except RefusedError as refusal:
                if refusal.kind is not Code.BAD_LOGIN:
                    raise
        return self._log_in(tidy, password, address)

    def log_in(self, name: str, password: str, address: str) -> SignIn:
        """By the rules of the Fuzhou API."""
        names.check_label("username", name)
        check_password(password)
        return self._log_in(name, password, address)

    def register_or_log_in(self, name: str, password: str, address: str) -> SignIn:
        try:
            return self._issue(self._register(name, password, address, None))
        except RefusedError as refusal:
            if refusal.kind is not Code.NAME_TAKEN:
                raise
        return self.log_in(name, password, address)

    def bind(self, user_id: int, student_number: str) -> None:
        names.check_label("student_number", student_number)
        self._database.write(_bind, user_id, student_number)

    def _register(self, name: str, password: str, address: str, number: str | None) -> Login:
        def check_free(db: Connection, name: str) -> None:
            _check_untaken(db, name)
            if number is not None:
                _check_student_number(db, number, None)

        names.check_label("username", name)
        check_password(password)
        if number is not None:
            names.check_label("student_number", number)
        return self._add(name, password, address, check_free, number)

    def _add(
        self,
        name: str,
        password: str,
        address: str,
        check_free: Callable[[Connection, str], None],
        student_number: str | None = None,
    ) -> Login:
        def add(db: Connection, password_hash: str, now: float) -> Login:
            db.lock(Lock.ACCOUNTS)
            check_free(db, name)
            login = {"password_hash": password_hash, "student_number": student_number}
            return Login(self._add_player(db, name, "password", now, **login), password_hash)

        self._database.read(check_free, name)  # before the cost of a hash
        self.words.check_name(name)
        self.sign_ups.take(address)
        self.hooks.before_sign_in(None, "password", address, name)
        return self._database.write(add, self._passwords.hash(password), self._clock())

    def _add_player(
        self, db: Connection, name: str, method: str, now: float, **login: str | None
    ) -> int:
        user_id, coins = users.add(db, **login, **names.columns(name)), self._starting_coins
        ledger.post(db, [Posting(user_id, coins, coins, "start")], now)
        self.hooks.after_sign_up(db, user_id, method, now)
        return user_id

    def _log_in(self, name: str, password: str, address: str) -> SignIn:
        login = self._database.read(users.login, name)
        self.guesses.check(address, name, login.password_hash if login else None, password)
        assert login
        self.hooks.before_sign_in(login.user_id, "password", address, name)
        return self._issue(login)

    def _issue(self, login: Login) -> SignIn:
        return self._database.write(_issue, login, self._clock())


def unused_name(db: Connection, prefix: str) -> str:
    while True:
        name = f"{prefix}-{secrets.token_hex(4)}"
        if not users.has_look_alike(db, names.likeness(name)):
            return name


def check_unlike(db: Connection, name: str, claimant: int = 0) -> None:
    _check_untaken(db, name)
    if users.has_look_alike(db, names.likeness(name), claimant):
        raise RefusedError(
            Code.NAME_TAKEN,
            "that name looks too much like another player's",
            reason="name_too_alike",
        )


def _add_likenesses(db: Connection) -> None:
    db.lock(Lock.ACCOUNTS)
    unlikened = users.some_without_likeness(db)
    users.set_likenesses(db, {user_id: names.likeness(name) for user_id, name in unlikened})


def _issue(db: Connection, login: Login, now: float) -> SignIn:
    standings.hold(db, [login.user_id])
    if users.account(db, login.user_id).password_hash != login.password_hash:  # changed meanwhile
        raise RefusedError(Code.BAD_LOGIN, "wrong name or password")
    return tokens.issue(db, login.user_id, now)


def _bind(db: Connection, user_id: int, student_number: str) -> None:
    db.lock(Lock.ACCOUNTS)
    _check_student_number(db, student_number, user_id)
    users.change(db, user_id, student_number=student_number)


def _check_untaken(db: Connection, name: str) -> None:
    if users.login(db, name):
        raise RefusedError(Code.NAME_TAKEN, "that name is taken")


def _check_student_number(db: Connection, number: str, claimant: int | None) -> None:
    if users.student(db, number) not in (None, claimant):
        raise RefusedError(Code.STUDENT_NUMBER_TAKEN, "that student number is already bound")
