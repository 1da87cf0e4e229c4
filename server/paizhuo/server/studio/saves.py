"""Each player's versioned JSON values, and their limits."""

from collections.abc import Mapping

import msgspec

from paizhuo import quote
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.store import saves, standings, users
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.throttle import Throttle
from paizhuo.server.studio import values

# The client's keys and the server's are counted apart, so that a client cannot crowd those out.
MOST_KEYS = 100
MOST_BYTES = 512 * 1024
WRITES_PER_PLAYER = "120 per minute"


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._writes = Throttle("writes of saves", WRITES_PER_PLAYER)

    def listed(self, user_id: int) -> list[saves.Listed]:
        return self._database.read(saves.listed, user_id)

    def get(self, user_id: int, key: str) -> saves.Save:
        _check_key(key)
        if (save := self._database.read(saves.get, user_id, key)) is None:
            raise RefusedError(Code.NO_SAVE, f"nothing is saved as {quote(key)}")
        return save

    def replace(self, user_id: int, key: str, version: int, value: msgspec.Raw | None) -> int:
        """A client's write, or with None its deletion. Return the new version."""
        _check_key(key)
        if key.startswith(values.SERVER_KEYS):
            raise RefusedError(Code.READ_ONLY, f"only the server may write {quote(key)}")
        self._writes.take(str(user_id))
        text = None if value is None else _checked(value)
        return self._database.write(_replace, user_id, key, version, text)


def store_saves(db: Connection, user_id: int, texts: Mapping[str, str | None]) -> None:
    """The player's row must be held."""
    for key, text in texts.items():
        if text is None:
            saves.drop(db, user_id, key)
        else:
            saves.put(db, user_id, key, text)
    listed = saves.listed(db, user_id)
    for servers in (False, True):
        sizes = [s.size for s in listed if s.key.startswith(values.SERVER_KEYS) == servers]
        if len(sizes) > MOST_KEYS or sum(sizes) > MOST_BYTES:
            message = f"a player may have {MOST_KEYS} saves, of {MOST_BYTES // 1024} KB in all"
            raise RefusedError(Code.TOO_MANY_SAVES, message)


def _check_key(key: str) -> None:
    try:
        values.check_key(key)
    except ValueError as error:
        raise RefusedError(Code.MALFORMED, str(error), reason="bad_value", field="key") from None


def _checked(value: msgspec.Raw) -> str:
    try:
        text = values.json_of(value, "a save", values.LARGEST_SAVE)
        msgspec.json.decode(text)  # as a studio's code will
    except (values.TooLargeError, RecursionError) as error:
        raise RefusedError(Code.TOO_LARGE, str(error)) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RefusedError(
            Code.MALFORMED, f"in the value: {error}"[:200], reason="bad_value", field="value"
        ) from None
    return text


def _replace(db: Connection, user_id: int, key: str, version: int, text: str | None) -> int:
    def stored_version() -> int:
        return save.version if (save := saves.get(db, user_id, key)) else 0

    standings.hold(db, [user_id])
    if users.account(db, user_id).deleted:
        raise RefusedError(Code.BAD_TOKEN, "the account has been deleted")
    if (stored := stored_version()) != version:
        message = f"{quote(key)} is at version {stored}, not {version}: read it again"
        raise RefusedError(Code.STALE_VERSION, message, version=stored)
    store_saves(db, user_id, {key: text})
    return stored_version()
