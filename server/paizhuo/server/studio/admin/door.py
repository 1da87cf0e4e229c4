"""The admin token, the console's files, and the record of what comes through."""

import hmac
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec
from flask import Blueprint, Response, redirect, request
from werkzeug import Response as AnyResponse

from paizhuo.game import plain_number
from paizhuo.server import logs, web
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.store import moderation
from paizhuo.server.store.bulk import to_json
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.throttle import Throttle
from paizhuo.server.v1.endpoints import Endpoint, described_blueprint, token_of_request
from paizhuo.server.v1.models import Id, Nothing
from paizhuo.server.wire.addresses import client_address

ROOT = "/admin/v1"
GUESSES_PER_ADDRESS = "300 per 10 minutes"
_CONSOLE = Path(__file__).parents[1] / "console"
_Result = TypeVar("_Result")

Record = Callable[..., None]
"""It takes the player's id, or 0, and by name the details."""


def blueprints(token: str, endpoints: list[Endpoint]) -> list[Blueprint]:
    api, console = described_blueprint(ROOT, endpoints), Blueprint("console", __name__)
    guesses = Throttle("wrong admin tokens from this address", GUESSES_PER_ADDRESS)

    @api.before_request
    def check_token() -> None:
        if request.method != "OPTIONS":
            guesses.check(client_address())
            if not hmac.compare_digest(token_of_request().encode(), token.encode()):
                guesses.count(client_address())
                raise RefusedError(Code.BAD_TOKEN, "send Authorization: Bearer and the admin token")

    @api.after_request
    def forbid_keeping(response: Response) -> Response:
        response.headers["Cache-Control"] = "no-store"
        return response

    @console.get("/admin", strict_slashes=True)  # its links are relative
    @console.get("/admin/static/<path:name>")
    def file(name: str = "index.html") -> Response:
        return web.send_file(_CONSOLE, name)

    @console.get("/admin/")
    def drop_slash() -> AnyResponse:
        return redirect("../admin")

    return [api, console]


def route(
    method: str,
    path: str,
    handler: Callable[..., object],
    takes: type = Nothing,
    gives: type = Nothing,
) -> Endpoint:
    return Endpoint(method, f"{ROOT}/{path}", handler, takes, gives, needs_token=True)


def id_in_path(text: str) -> int:
    try:
        number: int = msgspec.convert(plain_number(text), Id, strict=False)
    except msgspec.ValidationError:
        raise RefusedError(Code.MALFORMED, "an id is a whole number above 0") from None
    return number


class Deeds:
    """Nothing is done that has not been recorded."""

    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock

    def do(self, action: str, job: Callable[[Connection, Record], _Result]) -> _Result:
        """Run a transaction, which is given the way to record itself."""
        deed = {"at": self._clock(), "address": request.remote_addr or "", "action": action}

        def recorded(db: Connection) -> _Result:
            def record(user_id: int, **detail: object) -> None:
                moderation.record(db, **deed, user_id=user_id, detail=to_json(detail))

            return job(db, record)

        result = self._database.write(recorded)
        logs.info("admin action", action=action, address=deed["address"])
        return result

    def record(self, action: str, user_id: int = 0, **detail: object) -> None:
        """For what is about to be done in memory."""
        self.do(action, lambda _, record: record(user_id, **detail))
