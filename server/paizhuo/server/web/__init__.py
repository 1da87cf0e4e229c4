"""The browser table: static files, which use the public API like any other client."""

import mimetypes
from collections.abc import Callable, Iterable
from pathlib import Path

from flask import Blueprint, Response, abort, send_from_directory

from paizhuo.game import declared
from paizhuo.server.games import Games

_FOLDER = Path(__file__).with_name("static")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'{sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


def send_file(folder: Path, name: str, node_origins: Iterable[str] = ()) -> Response:
    # It says no-cache: browsers ask each time, so that an upgrade never mixes modules.
    response = send_from_directory(folder, name)
    sockets = "".join(f" ws{origin.removeprefix('http')}" for origin in node_origins)
    response.headers["Content-Security-Policy"] = _POLICY.format(sockets=sockets)
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def blueprint(games: Games, node_origins: Callable[[], list[str]]) -> Blueprint:
    mimetypes.add_type("text/javascript", ".js")  # Windows's registry may call it plain text
    routes = Blueprint("web", __name__)

    @routes.get("/")
    @routes.get("/static/<path:name>")
    def file(name: str = "index.html") -> Response:
        return send_file(_FOLDER, name, node_origins())

    @routes.get("/static/games/<game>/<path:name>")
    def game_file(game: str, name: str) -> Response:
        folder = declared(games.get(game), "web") if game in games.names() else None
        return send_file(Path(folder).resolve(), name) if folder else abort(404)

    @routes.get("/delete-account", strict_slashes=True)  # its links are relative
    def deletion_page() -> Response:
        return file("delete-account.html")

    return routes
