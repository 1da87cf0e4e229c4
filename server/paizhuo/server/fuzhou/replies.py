"""Replies, byte for byte: clients read them with regular expressions and strict mappers.

msgspec writes compact JSON in raw UTF-8, with keys in the order given and no trailing newline.
"""

import msgspec
from flask import Response

from paizhuo.server.errors import Code, RefusedError

CONTENT_TYPE = "application/json;charset=UTF-8"

_CODES = {
    Code.NAME_TAKEN: 1001,
    Code.STUDENT_NUMBER_TAKEN: 1002,
    Code.BAD_TOKEN: 1004,
    Code.BAD_LOGIN: 1005,
    Code.BANNED: 1005,
    Code.TOO_MANY_GAMES: 2001,
    Code.NOT_DEALT: 2002,
    Code.ROWS_OUT_OF_ORDER: 2003,
    Code.NO_OPEN_SEAT: 2004,
    Code.MALFORMED: 2005,
    Code.TOO_LARGE: 2005,
    Code.BAD_NAME: 2005,
    Code.TOO_LATE: 2006,
    Code.NO_RESULT: 3001,
    Code.NO_PLAYER: 3002,
}
_ANYTHING_ELSE = 5000
_HTTP_STATUSES = {Code.BAD_TOKEN: 403, Code.NO_ROUTE: 404}


def bare(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, content_type=CONTENT_TYPE)


def success(data: object) -> Response:
    return bare({"status": 0, "data": data})


def failure(refusal: RefusedError) -> Response:
    return bare(
        {"status": _CODES.get(refusal.kind, _ANYTHING_ELSE), "data": refusal.message},
        _HTTP_STATUSES.get(refusal.kind, 400),
    )
