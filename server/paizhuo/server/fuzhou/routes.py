"""The routes: each reads its fields, calls a service and formats the reply."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import Blueprint, Response, request
from werkzeug.sansio.utils import get_host

from paizhuo import format_cards
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.fuzhou.fields import LARGEST_INT, Fields, token_of, whole_number
from paizhuo.server.fuzhou.history import QUICK_GAMES, Entry, History
from paizhuo.server.fuzhou.rank import RankList
from paizhuo.server.fuzhou.replies import CONTENT_TYPE, bare, success
from paizhuo.server.fuzhou.tables import Tables
from paizhuo.server.loop import Loop
from paizhuo.server.players.accounts import Accounts
from paizhuo.server.players.changes import AccountChanges
from paizhuo.server.players.tokens import SignIn, Tokens
from paizhuo.server.store.throttle import Throttle
from paizhuo.server.wire.addresses import client_address

_DEFAULT_LIMIT = 20
RANK_LISTS_PER_ADDRESS = "1200 per minute"
LONG_HISTORIES_PER_ADDRESS = "600 per minute"


def blueprint(api: "Api") -> Blueprint:
    routes = Blueprint("fuzhou", __name__)
    for methods, view, *paths in (
        ("POST", api.register, "/auth/register", "/register"),
        ("POST", api.register_student, "/auth/register2"),
        ("POST", api.log_in, "/auth/login"),
        ("POST", api.register_or_log_in, "/Register", "/Rigister"),
        ("GET POST PUT PATCH DELETE", api.validate, "/auth/validate"),
        ("POST", api.log_out, "/auth/logout"),
        ("POST", api.bind, "/auth/bind", "/game/bind"),
        ("POST", api.open, "/game/open", "/StartGame"),
        ("POST", api.submit, "/game/submit", "/submit"),
        ("GET", api.rank_redirect, "/rank", "/game/rank"),
        ("GET", api.rank, "/rank/rank.json"),
        ("GET POST", api.history, "/history"),
        ("GET POST", api.result, "/history/<game>"),
    ):
        for path in paths:
            routes.add_url_rule(path, view_func=view, methods=methods.split())
    return routes


class Api:
    def __init__(
        self,
        accounts: Accounts,
        tokens: Tokens,
        changes: AccountChanges,
        tables: Tables,
        history: History,
        rank_list: RankList,
        loop: Loop,
    ) -> None:
        self._accounts = accounts
        self._tokens = tokens
        self._changes = changes
        self._tables = tables
        self._history = history
        self._rank_list = rank_list
        self._loop = loop
        self._rank_lists = Throttle("rank lists for this address", RANK_LISTS_PER_ADDRESS)
        self._long_histories = Throttle(
            "long histories for this address", LONG_HISTORIES_PER_ADDRESS
        )

    def register(self) -> Response:
        user_id = self._accounts.register(*_credentials(Fields.of_body(request)))
        return success({"msg": "Success", "user_id": user_id})

    def register_student(self) -> Response:
        fields = Fields.of_body(request)
        number = fields.code("student_number") if fields.has("student_number") else None
        user_id = self._accounts.register(*_credentials(fields), number)
        return success({"msg": "Success", "user_id": user_id})

    def log_in(self) -> Response:
        return _signed_in(self._accounts.log_in(*_credentials(Fields.of_body(request))))

    def register_or_log_in(self) -> Response:
        credentials = _credentials(Fields.of_body(request))
        return _signed_in(self._accounts.register_or_log_in(*credentials))

    def validate(self) -> Response:
        user_id = self._tokens.user_of(token_of(request))
        return success({"result": "Unauthorized"} if user_id is None else {"user_id": user_id})

    def log_out(self) -> Response:
        self._changes.sign_out(token_of(request))
        return success({"result": "Success"})

    def bind(self) -> Response:
        self._accounts.bind(self._user(), Fields.of_body(request).code("student_number"))
        return success({"msg": "Success"})

    def open(self) -> Response:
        with self._token_first():
            Fields.of_body(request)  # it takes no fields, but a broken request must start no game
        deal = self._tables.open(token_of(request))
        return success({"id": deal.game_id, "card": format_cards(deal.hand, "wire")})

    def submit(self) -> Response:
        with self._token_first():
            fields = Fields.of_body(request)
            game_id, rows = fields.number("id"), fields.rows("card")
        self._tables.submit(token_of(request), game_id, rows)
        return success({"msg": "Success"})

    def rank_redirect(self) -> Response:
        # Older Unity cannot follow a relative Location.
        host = request.host or get_host(request.scheme, None, request.server)
        location = f"{request.scheme}://{host}/rank/rank.json"
        response = bare({"status": 0, "data": location}, 302)
        response.headers["Location"] = location
        return response

    def rank(self) -> Response:
        self._rank_lists.take(client_address())
        parts = self._rank_list.parts()
        length = {"Content-Length": str(sum(map(len, parts)))}
        return Response(self._loop.paced(parts), headers=length, content_type=CONTENT_TYPE)

    def history(self) -> Response:
        viewer = self._user()
        fields = Fields.of_query_and_body(request)
        player = fields.number("player_id", viewer)
        limit, page = fields.number("limit", _DEFAULT_LIMIT, cut=True), fields.number("page", 0)
        if limit * (page + 1) > QUICK_GAMES:
            self._long_histories.take(client_address())
        entries = self._history.games(viewer, player, limit, page)
        return success(
            [
                {
                    "id": entry.game_id,
                    "card": _rows(entry),
                    "score": entry.score,
                    "timestamp": int(entry.opened_at),
                }
                for entry in self._loop.paced(entries)
            ]
        )

    def result(self, game: str) -> Response:
        self._user()
        game_id = (
            Fields.of_query_and_body(request).number("id") if game == "{id}" else whole_number(game)
        )
        if game_id is None:
            raise RefusedError(Code.MALFORMED, "the game's id must be a whole number")
        if abs(game_id) > LARGEST_INT:
            raise RefusedError(Code.NO_RESULT, f"game {game_id} is unknown")
        entries = self._history.result(game_id)
        detail = [
            {"player_id": each.user_id, "name": each.name, "score": each.score, "card": _rows(each)}
            for each in entries
        ]
        return success({"id": game_id, "timestamp": int(entries[0].opened_at), "detail": detail})

    def _user(self) -> int:
        return self._tokens.require(token_of(request)).user_id

    @contextmanager
    def _token_first(self) -> Iterator[None]:
        """For routes whose transaction checks the token: a bad one is named before a bad field."""
        try:
            yield
        except RefusedError:
            self._user()
            raise


def _credentials(fields: Fields) -> tuple[str, str, str]:
    return fields.text("username"), fields.text("password"), client_address()


def _signed_in(session: SignIn) -> Response:
    return success({"user_id": session.user_id, "token": session.token})


def _rows(entry: Entry) -> list[str]:
    return [format_cards(row, "wire") for row in entry.rows]
