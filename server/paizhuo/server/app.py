"""The Flask application: routes, CORS, and a JSON reply for every failure."""

import logging

from flask import Flask, Response, request
from flask_cors import CORS
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.fuzhou import replies, routes
from paizhuo.server.services import Services

log = logging.getLogger("paizhuo")


def create_app(services: Services) -> Flask:
    app = Flask(__name__, static_folder=None)
    # No redirects to tidy a path: they are HTML, and clients drop a POST's body on following one.
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    app.register_blueprint(routes.blueprint(services))
    app.register_error_handler(Exception, _failure)
    # Any origin is safe, because tokens travel in a header and never in a cookie.
    CORS(app, send_wildcard=True, max_age=3600)
    return app


def _failure(error: Exception) -> Response:
    refusal = _refusal(error)
    if refusal.reason is not Reason.NO_RESULT:  # clients poll for results
        # Not the message, which may name a player's cards.
        log.info("refused %r: %s", request.path[:100], refusal.reason)
    return replies.failure(refusal)


def _refusal(error: Exception) -> RefusedError:
    if isinstance(error, RefusedError):
        if error.reason is Reason.STORAGE_DOWN:
            log.error("%s", error.message)
        return error
    if isinstance(error, NotFound):
        return RefusedError(Reason.NO_ROUTE, f"there is no route {request.path[:100]}")
    if isinstance(error, MethodNotAllowed):
        allowed = sorted(set(error.valid_methods or ()) - {"HEAD", "OPTIONS"})
        return RefusedError(Reason.WRONG_METHOD, f"this route takes {' or '.join(allowed)}")
    if isinstance(error, HTTPException):
        return RefusedError(Reason.MALFORMED, error.description or error.name)
    log.error("a request failed", exc_info=error)
    return RefusedError(Reason.INTERNAL, "the server failed; its log has the cause")
