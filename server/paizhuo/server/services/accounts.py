"""Signing up, signing in and tokens."""

import hashlib
import secrets
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from paizhuo._errors import quote
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.services.passwords import Passwords
from paizhuo.server.services.throttle import Throttle
from paizhuo.server.store import users
from paizhuo.server.store.cache import Cache
from paizhuo.server.store.database import Database, Lock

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


class Session(NamedTuple):
    user_id: int
    token: str


class Accounts:
    def __init__(
        self, database: Database, passwords: Passwords, clock: Callable[[], float], cache: Cache
    ) -> None:
        self._database = database
        self._passwords = passwords
        self._clock = clock
        self._sign_ups = Throttle("sign-ups from this address", SIGN_UPS_PER_ADDRESS, cache)
        self._guests = Throttle("guests from this address", GUESTS_PER_ADDRESS, cache)
        self._failures = Throttle(
            "failed logins from this address", FAILED_LOGINS_PER_ADDRESS, cache
        )
        # Also by address, so that a stranger cannot lock a player out.
        self._guesses = Throttle("failed logins for this name", FAILED_LOGINS_PER_NAME, cache)

    def register(
        self, name: str, password: str, address: str, student_number: str | None = None
    ) -> int:
        _check_credentials(name, password)
        if student_number is not None:
            _check_label("student_number", student_number)
        with self._database.read() as db:
            _check_free(db, name, student_number)  # before the cost of a hash
        self._sign_ups.check(address)
        self._sign_ups.count(address)
        password_hash = self._passwords.hash(password)
        with self._database.write(Lock.NAMES) as db:
            _check_free(db, name, student_number)
            return users.add(db, name, password_hash, student_number)

    def add_guest(self, address: str) -> Session:
        self._guests.check(address)
        self._guests.count(address)
        with self._database.write(Lock.NAMES) as db:
            name = ""
            while not name or users.login(db, name):
                name = f"guest-{secrets.token_hex(4)}"
            user_id = users.add(db, name, None, None)
        return self.start_session(user_id)

    def log_in(self, name: str, password: str, address: str) -> Session:
        _check_credentials(name, password)
        with self._database.read() as db:
            login = users.login(db, name)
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
        return self.start_session(login.user_id)

    def register_or_log_in(self, name: str, password: str, address: str) -> Session:
        try:
            return self.start_session(self.register(name, password, address))
        except RefusedError as refusal:
            if refusal.reason is not Reason.NAME_TAKEN:
                raise
        return self.log_in(name, password, address)

    def reset_password(self, name: str, password: str) -> None:
        """Set a password with no questions asked, and sign its player out everywhere."""
        _check_credentials(name, password)
        password_hash = self._passwords.hash(password)
        with self._database.write() as db:
            login = users.login(db, name)
            if login is None or login.user_id in users.house_bots(db):
                raise RefusedError(Reason.NO_PLAYER, f"there is no player named {quote(name)}")
            users.set_password(db, login.user_id, password_hash)

    def user_of(self, token: str) -> int | None:
        with self._database.read() as db:
            return users.token_user(db, _digest(token), self._clock())

    def require_user(self, token: str) -> int:
        user_id = self.user_of(token)
        if user_id is None:
            state = "unknown or expired" if token else "missing"
            raise RefusedError(Reason.BAD_TOKEN, f"the token is {state}: log in")
        return user_id

    def log_out(self, token: str) -> None:
        with self._database.write() as db:
            users.drop_token(db, _digest(token))

    def bind(self, user_id: int, student_number: str) -> None:
        _check_label("student_number", student_number)
        with self._database.write(Lock.NAMES) as db:
            _check_student_number(db, student_number, user_id)
            users.set_student_number(db, user_id, student_number)

    def start_session(self, user_id: int) -> Session:
        # Hex, because some clients pick the token out of the reply with \w+.
        token, now = secrets.token_hex(20), self._clock()
        with self._database.write() as db:
            users.drop_expired_tokens(db, now)
            users.add_token(db, _digest(token), user_id, now + TOKEN_SECONDS)
        return Session(user_id, token)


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
