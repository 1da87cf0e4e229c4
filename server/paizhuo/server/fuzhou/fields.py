"""A request's token and fields, in the forms that real clients send."""

import re
from typing import Any

from flask import Request

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.fuzhou.bodies import decode_json, read_body, read_query

LARGEST_INT = 2**31 - 1
_DIGITS = re.compile(r"-?[0-9]{1,100}")
_JSON_NAMES = {
    bool: "a boolean",
    dict: "an object",
    float: "a number",
    int: "a number",
    list: "an array",
    str: "a string",
}


def token_of(request: Request) -> str:
    """Return X-Auth-Token without the quotes or ";charset=utf-8" that some clients add."""
    header: str = request.environ.get("HTTP_X_AUTH_TOKEN", "")
    return header.partition(";")[0].strip(' "')


def whole_number(value: object) -> int | None:
    """Read 7, 7.0 or "7"."""
    if isinstance(value, str):
        return int(value) if _DIGITS.fullmatch(value.strip()) else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value if type(value) is int else None


class Fields:
    def __init__(self, values: dict[str, Any]) -> None:
        self._values = values

    @classmethod
    def of_body(cls, request: Request) -> "Fields":
        return cls(read_body(request.get_data()))

    @classmethod
    def of_query_and_body(cls, request: Request) -> "Fields":
        return cls(read_body(request.get_data()) | read_query(request.query_string))

    def has(self, name: str) -> bool:
        return self._values.get(name) not in (None, "")

    def text(self, name: str) -> str:
        value = self._required(name)
        if not isinstance(value, str):
            raise _wrong_type(name, "a string", value)
        return value

    def code(self, name: str) -> str:
        """Read text that a client may have sent as a number."""
        value = self._required(name)
        return str(value) if type(value) is int else self.text(name)

    def number(self, name: str, default: int | None = None, *, cut: bool = False) -> int:
        """Read a whole number that fits 32 bits; with `cut`, a larger one is cut to fit."""
        if default is not None and not self.has(name):
            return default
        number = whole_number(self._required(name))
        if number is None or number < 0 or (number > LARGEST_INT and not cut):
            raise RefusedError(
                Code.MALFORMED, f"{name} must be a whole number from 0 to {LARGEST_INT}"
            )
        return min(number, LARGEST_INT)

    def rows(self, name: str) -> list[str]:
        value = self._required(name)
        if isinstance(value, str):  # a form's field may hold the array as JSON
            value = decode_json(value) if value.startswith("[") else [value]
        if not isinstance(value, list):
            raise _wrong_type(name, "an array of three strings", value)
        if len(value) > 3:
            raise RefusedError(Code.MALFORMED, f"{name} must hold 3 rows, got {len(value)}")
        for row in value:
            if not isinstance(row, str):
                raise _wrong_type(f"each row of {name}", "a string", row)
        return value

    def _required(self, name: str) -> Any:
        value = self._values.get(name)
        if value is None:
            raise RefusedError(Code.MALFORMED, f"{name} is missing: send it as JSON or a form")
        return value


def _wrong_type(name: str, wanted: str, value: object) -> RefusedError:
    got = _JSON_NAMES.get(type(value), "null")
    return RefusedError(Code.MALFORMED, f"{name} must be {wanted}, got {got}")
