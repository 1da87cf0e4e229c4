"""The two routes for operators."""

from collections.abc import Callable

from flask import Blueprint, Response, request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from paizhuo.server.metrics import Metrics
from paizhuo.server.rooms.presence import Presence
from paizhuo.server.v1.endpoints import reply

_WELL = {"ok", "unused"}


def blueprint(
    health: Callable[[], dict[str, str]], presence: Presence, metrics: Metrics
) -> Blueprint:
    routes = Blueprint("operations", __name__)

    @routes.get("/healthz")
    def report_health() -> Response:
        parts = health()
        needed = [parts["database"]] if request.args.get("only") == "database" else parts.values()
        status = "draining" if not presence.open else "ok" if set(needed) <= _WELL else "down"
        return reply({"status": status, **parts}, 200 if status == "ok" else 503)

    @routes.get("/metrics")
    def report_metrics() -> Response:
        return Response(generate_latest(metrics.registry), content_type=CONTENT_TYPE_LATEST)

    return routes
