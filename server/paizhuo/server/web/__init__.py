"""The browser table: static files, which use the public API like any other client."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from flask import Blueprint, Response, request
from werkzeug.exceptions import NotFound

_FOLDER = Path(__file__).with_name("static")
# Not from mimetypes, which on Windows may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'{sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


def blueprint(node_origins: Callable[[], list[str]]) -> Blueprint:
    files = {
        path.relative_to(_FOLDER).as_posix(): _sender(path, node_origins)
        for path in _FOLDER.rglob("*")
        if path.suffix in _TYPES
    }
    routes = Blueprint("web", __name__)

    @routes.get("/")
    def page() -> Response:
        return files["index.html"]()

    @routes.get("/static/<path:name>")
    def file(name: str) -> Response:
        if name not in files:
            raise NotFound
        return files[name]()

    return routes


def _sender(path: Path, node_origins: Callable[[], list[str]]) -> Callable[[], Response]:
    body = path.read_bytes()
    headers = {
        "Cache-Control": "no-cache",  # ask each time, so that an upgrade never mixes modules
        "ETag": f'"{sha256(body).hexdigest()[:16]}"',
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }

    def send() -> Response:
        response = Response(body, headers=headers, mimetype=_TYPES[path.suffix])
        sockets = "".join(f" ws{origin.removeprefix('http')}" for origin in node_origins())
        response.headers["Content-Security-Policy"] = _POLICY.format(sockets=sockets)
        response.make_conditional(request)
        return response

    return send
