"""Replies, byte for byte: clients read them with regular expressions and strict mappers.

msgspec writes compact JSON in raw UTF-8, with keys in the order given and no trailing newline.
"""

import msgspec
from flask import Response

from paizhuo.server.errors import Reason, RefusedError

CONTENT_TYPE = "application/json;charset=UTF-8"

_CODES = {
    Reason.NAME_TAKEN: 1001,
    Reason.STUDENT_NUMBER_TAKEN: 1002,
    Reason.BAD_TOKEN: 1004,
    Reason.BAD_LOGIN: 1005,
    Reason.BANNED: 1005,
    Reason.TOO_MANY_GAMES: 2001,
    Reason.NOT_DEALT: 2002,
    Reason.ROWS_OUT_OF_ORDER: 2003,
    Reason.NO_OPEN_SEAT: 2004,
    Reason.MALFORMED: 2005,
    Reason.TOO_LARGE: 2005,
    Reason.BAD_NAME: 2005,
    Reason.TOO_LATE: 2006,
    Reason.NO_RESULT: 3001,
    Reason.NO_PLAYER: 3002,
}
_ANYTHING_ELSE = 5000
_HTTP_STATUSES = {Reason.BAD_TOKEN: 403, Reason.NO_ROUTE: 404}


def bare(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, content_type=CONTENT_TYPE)


def success(data: object) -> Response:
    return bare({"status": 0, "data": data})


def failure(refusal: RefusedError) -> Response:
    return bare(
        {"status": _CODES.get(refusal.kind, _ANYTHING_ELSE), "data": refusal.message},
        _HTTP_STATUSES.get(refusal.kind, 400),
    )
