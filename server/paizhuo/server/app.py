"""The Flask application: routes, CORS, and a JSON reply for every failure."""

from collections.abc import Callable
from urllib.parse import urlsplit

from flask import Blueprint, Flask, Response, g, request
from flask_cors import CORS
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.middleware.proxy_fix import ProxyFix

from paizhuo.server import logs, web
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.fuzhou import replies
from paizhuo.server.games import Games
from paizhuo.server.settings import Settings
from paizhuo.server.v1 import endpoints
from paizhuo.server.wire import handshake
from paizhuo.server.wire.sockets import Sockets

# Clients poll for results, and a storage failure has a line of its own.
_UNLOGGED = (Code.NO_RESULT, Code.STORAGE_DOWN)


def create_app(
    blueprints: list[Blueprint],
    games: Games,
    sockets: Sockets,
    node_urls: Callable[[], list[str]],
    settings: Settings,
) -> Flask:
    app = Flask(__name__, static_folder=None)
    # No redirects to tidy a path: they are HTML, and clients drop a POST's body on following one.
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False

    def node_origins() -> list[str]:
        """A page from one node may be sent to another."""
        return sorted({f"{url.scheme}://{url.netloc}" for url in map(urlsplit, node_urls())})

    for blueprint in (*blueprints, web.blueprint(games, node_origins)):
        app.register_blueprint(blueprint)
    handshake.add_route(app, "/v1/ws", lambda: [*settings.allow_origin, *node_origins()], sockets)
    if settings.trust_proxy:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=1, x_proto=1)  # type: ignore[method-assign]
    app.register_error_handler(Exception, _failure)
    # Any origin is safe, because tokens travel in a header and never in a cookie.
    CORS(app, send_wildcard=True, max_age=3600)
    app.after_request(_allow_any_origin)
    return app


def render_refusal(refusal: RefusedError, path: str) -> Response:
    """Word a refusal as the API that the path belongs to does."""
    is_v1 = path.startswith(("/v1", "/admin", "/healthz", "/metrics"))
    response = endpoints.failure(refusal) if is_v1 else replies.failure(refusal)
    if refusal.retry_after is not None:
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


def _allow_any_origin(response: Response) -> Response:
    """This leaves flask-cors only the preflights. It would take a tenth of a request's time."""
    if request.method != "OPTIONS":
        response.headers.add("Access-Control-Allow-Origin", "*")
    return response


def _failure(error: Exception) -> Response:
    refusal = _refusal(error)
    if refusal.kind not in _UNLOGGED:
        # Not the message, which may name a player's cards.
        logs.info("request refused", path=request.path[:100], reason=refusal.code)
    g.refusal = refusal  # for the inspector
    response = render_refusal(refusal, request.path)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _refusal(error: Exception) -> RefusedError:
    if isinstance(error, RefusedError):
        return error
    if isinstance(error, NotFound):
        return RefusedError(Code.NO_ROUTE, f"there is no route {request.path[:100]}")
    if isinstance(error, MethodNotAllowed):
        allowed = sorted(set(error.valid_methods or ()) - {"HEAD", "OPTIONS"})
        return RefusedError(Code.WRONG_METHOD, f"this route takes {' or '.join(allowed)}")
    if isinstance(error, HTTPException):
        return RefusedError(Code.MALFORMED, error.description or error.name)
    logs.failure("request failed", error, path=request.path[:100])
    return RefusedError(Code.INTERNAL, "the server failed; its log says where")
