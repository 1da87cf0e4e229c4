"""The routes: each reads its fields, calls a service and formats the reply."""

from flask import Blueprint, Response, request
from werkzeug.sansio.utils import get_host

from paizhuo import format_cards
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.fuzhou.fields import LARGEST_INT, Fields, token_of, whole_number
from paizhuo.server.fuzhou.rank import rank_list
from paizhuo.server.fuzhou.replies import CONTENT_TYPE, bare, success
from paizhuo.server.services import Services
from paizhuo.server.services.accounts import Session
from paizhuo.server.services.history import Entry

_DEFAULT_LIMIT = 20


def blueprint(services: Services) -> Blueprint:
    api = Api(services)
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
    def __init__(self, services: Services) -> None:
        self._accounts = services.accounts
        self._tables = services.tables
        self._history = services.history
        self._rank_list = rank_list(services)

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
        user_id = self._accounts.user_of(token_of(request))
        return success({"result": "Unauthorized"} if user_id is None else {"user_id": user_id})

    def log_out(self) -> Response:
        self._accounts.log_out(token_of(request))
        return success({"result": "Success"})

    def bind(self) -> Response:
        self._accounts.bind(self._user(), Fields.of_body(request).code("student_number"))
        return success({"msg": "Success"})

    def open(self) -> Response:
        user_id = self._user()
        Fields.of_body(request)  # it takes no fields, but a broken request must not start a game
        deal = self._tables.open(user_id)
        return success({"id": deal.game_id, "card": format_cards(deal.hand, "wire")})

    def submit(self) -> Response:
        user_id = self._user()
        fields = Fields.of_body(request)
        self._tables.submit(user_id, fields.number("id"), fields.rows("card"))
        return success({"msg": "Success"})

    def rank_redirect(self) -> Response:
        # Older Unity cannot follow a relative Location.
        host = request.host or get_host(request.scheme, None, request.server)
        location = f"{request.scheme}://{host}/rank/rank.json"
        response = bare({"status": 0, "data": location}, 302)
        response.headers["Location"] = location
        return response

    def rank(self) -> Response:
        return Response(self._rank_list.get(), content_type=CONTENT_TYPE)

    def history(self) -> Response:
        viewer = self._user()
        fields = Fields.of_query_and_body(request)
        entries = self._history.games(
            viewer,
            fields.number("player_id", viewer),
            fields.number("limit", _DEFAULT_LIMIT, cut=True),
            fields.number("page", 0),
        )
        return success(
            [
                {
                    "id": entry.game_id,
                    "card": _rows(entry),
                    "score": entry.score,
                    "timestamp": int(entry.opened_at),
                }
                for entry in entries
            ]
        )

    def result(self, game: str) -> Response:
        self._user()
        game_id = (
            Fields.of_query_and_body(request).number("id") if game == "{id}" else whole_number(game)
        )
        if game_id is None:
            raise RefusedError(Reason.MALFORMED, "the game's id must be a whole number")
        if abs(game_id) > LARGEST_INT:
            raise RefusedError(Reason.NO_RESULT, f"game {game_id} is unknown")
        entries = self._history.result(game_id)
        detail = [
            {"player_id": each.user_id, "name": each.name, "score": each.score, "card": _rows(each)}
            for each in entries
        ]
        return success({"id": game_id, "timestamp": int(entries[0].opened_at), "detail": detail})

    def _user(self) -> int:
        return self._accounts.require_user(token_of(request))


def _credentials(fields: Fields) -> tuple[str, str, str]:
    return fields.text("username"), fields.text("password"), request.remote_addr or ""


def _signed_in(session: Session) -> Response:
    return success({"user_id": session.user_id, "token": session.token})


def _rows(entry: Entry) -> list[str]:
    return [format_cards(row, "wire") for row in entry.rows]
