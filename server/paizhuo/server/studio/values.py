"""The limits on what a studio and its players store and send."""

import re
from collections.abc import Mapping

import msgspec

LARGEST_SAVE = 32 * 1024
LARGEST_MESSAGE = 8 * 1024
LARGEST_RESULT = 64 * 1024
DEEPEST = 32
SERVER_KEYS = "server."  # a client can read these saves, and not write them

_KEY = re.compile(r"(?!\.)[A-Za-z0-9_.:-]{1,64}")
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"')
_ALL_BUT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")
_BOOKED_REASONS = ("match", "relief")  # the books and the limit on relief count these


class TooLargeError(ValueError):
    pass


def is_key(key: object) -> bool:
    return isinstance(key, str) and _KEY.fullmatch(key) is not None


def check_key(key: object, what: str = "a save's key") -> None:
    if not is_key(key):
        raise ValueError(
            f"{what} is 1 to 64 of A-Za-z0-9_.:- and does not start with a dot, got {key!r:.80}"
        )


def check_grant(amount: object, reason: object, key: object) -> None:
    if type(amount) is not int:
        raise TypeError(f"an amount of coins is an int, got {amount!r:.80}")
    if not (isinstance(reason, str) and reason.strip() and reason[64:] == "" and _fits(reason)):
        raise ValueError(f"a reason is 1 to 64 characters on one line, got {reason!r:.80}")
    if reason in _BOOKED_REASONS:
        raise ValueError(f"the reason {reason!r} is the server's own: choose another")
    if key is not None and not (isinstance(key, str) and 1 <= len(key) <= 512 and _fits(key)):
        raise ValueError(f"a grant's key is a str of 1 to 512 characters, got {key!r:.80}")


def json_of(value: object, what: str, largest: int) -> str:
    """Encode it compactly. Numbers in a msgspec.Raw stay as they were written."""
    try:
        encoded = msgspec.json.format(msgspec.json.encode(value, enc_hook=_plain), indent=-1)
    except TypeError as error:
        raise TypeError(f"in {what}: {error}") from None
    if len(encoded) > largest:
        raise TooLargeError(f"{what} may have {largest} bytes of JSON, and has {len(encoded)}")
    depth = 0
    for bracket in _STRING.sub(b"", encoded).translate(None, _ALL_BUT_BRACKETS):
        depth += 1 if bracket in b"[{" else -1
        if depth > DEEPEST:
            raise TooLargeError(f"{what} may be nested {DEEPEST} deep")
    return encoded.decode()


def object_of(value: object, what: str, largest: int) -> str:
    text = "{}" if value is None else json_of(value, what, largest)
    if not text.startswith("{"):
        raise TypeError(f"{what} is a dict, a dataclass or None, got {type(value).__name__}")
    return text


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"JSON cannot hold a {type(value).__name__}")


def _fits(text: str) -> bool:
    """PostgreSQL stores no NUL, and nobody half a surrogate pair."""
    return not re.search("[\0-\x1f\ud800-\udfff]", text)
