"""Signing up, signing in and tokens."""

import hashlib
import secrets
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from paizhuo import quote
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.players.passwords import Passwords
from paizhuo.server.store import users
from paizhuo.server.store.connection import Connection, Lock
from paizhuo.server.store.database import Database
from paizhuo.server.store.redis import Redis
from paizhuo.server.store.throttle import Throttle

TOKEN_SECONDS = 30 * 24 * 3600
LONGEST_NAME = 64
LONGEST_PASSWORD = 256

# Loose enough for a class that shares one address and debugs its clients all at once.
SIGN_UPS_PER_ADDRESS = "300 per 10 minutes"
GUESTS_PER_ADDRESS = "3000 per 10 minutes"  # they cost no hash, and a load test needs many
FAILED_LOGINS_PER_ADDRESS = "300 per 10 minutes"
FAILED_LOGINS_PER_NAME = "10 per minute"

_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # format characters that emoji and some scripts need
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing


class User(NamedTuple):
    user_id: int
    name: str


class SignIn(NamedTuple):
    user_id: int
    token: str


class Accounts:
    def __init__(
        self,
        database: Database,
        passwords: Passwords,
        clock: Callable[[], float],
        redis: Redis | None,
    ) -> None:
        self._database = database
        self._passwords = passwords
        self._clock = clock
        self._sign_ups = Throttle("sign-ups from this address", SIGN_UPS_PER_ADDRESS, redis)
        self._guests = Throttle("guests from this address", GUESTS_PER_ADDRESS, redis)
        self._failures = Throttle(
            "failed logins from this address", FAILED_LOGINS_PER_ADDRESS, redis
        )
        # Also by address, so that a stranger cannot lock a player out.
        self._guesses = Throttle("failed logins for this name", FAILED_LOGINS_PER_NAME, redis)

    def register(
        self, name: str, password: str, address: str, student_number: str | None = None
    ) -> int:
        _check_credentials(name, password)
        if student_number is not None:
            _check_label("student_number", student_number)
        self._database.read(_check_free, name, student_number)  # before the cost of a hash
        self._sign_ups.take(address)
        return self._database.write(_add_user, name, self._passwords.hash(password), student_number)

    def add_guest(self, address: str) -> SignIn:
        self._guests.take(address)
        return self._database.write(_add_guest, self._clock())

    def log_in(self, name: str, password: str, address: str) -> SignIn:
        _check_credentials(name, password)
        login = self._database.read(users.login, name)
        with self._passwords.turn:
            self._failures.check(address)
            self._guesses.check(address, name)
            # An unknown name fails faster, which tells nothing: the rank list shows every name.
            if not (
                login
                and login.password_hash
                and self._passwords.matches(login.password_hash, password)
            ):
                self._failures.count(address)
                self._guesses.count(address, name)
                raise RefusedError(Reason.BAD_LOGIN, "wrong name or password")
        return self.sign_in(login.user_id)

    def register_or_log_in(self, name: str, password: str, address: str) -> SignIn:
        try:
            return self.sign_in(self.register(name, password, address))
        except RefusedError as refusal:
            if refusal.reason is not Reason.NAME_TAKEN:
                raise
        return self.log_in(name, password, address)

    def reset_password(self, name: str, password: str) -> None:
        """Set a password with no questions asked, and sign its player out everywhere."""
        _check_credentials(name, password)
        password_hash = self._passwords.hash(password)
        login = self._database.read(users.login, name)
        if login is None or login.user_id in self._database.read(users.house_bots):
            raise RefusedError(Reason.NO_PLAYER, f"there is no player named {quote(name)}")
        self._database.write(users.set_password, login.user_id, password_hash)

    def user_of(self, token: str) -> int | None:
        user = self._database.read(users.token_user, _digest(token), self._clock())
        return user[0] if user else None

    def require_user(self, token: str) -> User:
        return self._database.read(require_user, token, self._clock())

    def log_out(self, token: str) -> None:
        self._database.write(users.drop_token, _digest(token))

    def bind(self, user_id: int, student_number: str) -> None:
        _check_label("student_number", student_number)
        self._database.write(_bind, user_id, student_number)

    def sign_in(self, user_id: int) -> SignIn:
        return self._database.write(_sign_in, user_id, self._clock())


def require_user(db: Connection, token: str, now: float) -> User:
    """For a job that checks its token itself, which spares a request one trip to a thread."""
    user = users.token_user(db, _digest(token), now)
    if user is None:
        state = "unknown or expired" if token else "missing"
        raise RefusedError(Reason.BAD_TOKEN, f"the token is {state}: log in")
    return User(*user)


def _add_user(db: Connection, name: str, password_hash: str, student_number: str | None) -> int:
    db.lock(Lock.NAMES)
    _check_free(db, name, student_number)
    return users.add(db, name, password_hash, student_number)


def _add_guest(db: Connection, now: float) -> SignIn:
    db.lock(Lock.NAMES)
    name = ""
    while not name or users.login(db, name):
        name = f"guest-{secrets.token_hex(4)}"
    return _sign_in(db, users.add(db, name, None, None), now)


def _sign_in(db: Connection, user_id: int, now: float) -> SignIn:
    token = secrets.token_hex(20)  # hex, because some clients pick it out of the reply with \w+
    users.drop_some_expired_tokens(db, now)
    users.add_token(db, _digest(token), user_id, now + TOKEN_SECONDS)
    return SignIn(user_id, token)


def _bind(db: Connection, user_id: int, student_number: str) -> None:
    db.lock(Lock.NAMES)
    _check_student_number(db, student_number, user_id)
    users.set_student_number(db, user_id, student_number)


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def _check_free(db: Connection, name: str, student_number: str | None) -> None:
    if users.login(db, name):
        raise RefusedError(Reason.NAME_TAKEN, "that name is taken")
    if student_number is not None:
        _check_student_number(db, student_number, None)


def _check_student_number(db: Connection, number: str, claimant: int | None) -> None:
    if users.student(db, number) not in (None, claimant):
        raise RefusedError(Reason.STUDENT_NUMBER_TAKEN, "that student number is already bound")


def _check_credentials(name: str, password: str) -> None:
    _check_label("username", name)
    _check_length("password", password, LONGEST_PASSWORD)


def _check_label(field: str, text: str) -> None:
    _check_length(field, text, LONGEST_NAME)
    check_printable(field, text)


def check_printable(field: str, text: str) -> None:
    for character in text:
        if unicodedata.category(character) in _UNPRINTABLE and character not in _JOINERS:
            raise RefusedError(
                Reason.MALFORMED, f"{field} holds the control character U+{ord(character):04X}"
            )
    if all(character.isspace() or character in _JOINERS + _FILLERS for character in text):
        raise RefusedError(Reason.MALFORMED, f"{field} is blank")


def _check_length(field: str, text: str, longest: int) -> None:
    if not 1 <= len(text) <= longest:
        raise RefusedError(
            Reason.MALFORMED, f"{field} must be 1 to {longest} characters long, got {len(text)}"
        )
