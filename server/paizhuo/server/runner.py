"""Runs the server until it is told to stop."""

import signal
import threading
from collections.abc import Callable
from contextlib import ExitStack

import gevent
from gevent.event import AsyncResult

from paizhuo.server import logs, process
from paizhuo.server.assembly import Assembly
from paizhuo.server.errors import StartupError
from paizhuo.server.loop import Loop
from paizhuo.server.settings import Settings
from paizhuo.server.studio.app import Contents
from paizhuo.server.wire.http import Server

_GLANCE_SECONDS = 0.05


def serve(
    settings: Settings,
    announce: Callable[[int, str], None],
    app: Contents | None = None,
    stop: threading.Event | None = None,
) -> None:
    """Serve until SIGINT, SIGTERM or `stop`. `announce` gets the port and the database."""
    process.raise_file_limit()
    with logs.to_stderr(tracebacks=settings.dev), ExitStack() as stack:
        loop = Loop()
        parts = Assembly(settings, loop, stack, app)
        _listening(settings, parts).close()  # a server that cannot have its port must touch nothing
        stopping: AsyncResult[StartupError | None] = AsyncResult()
        parts.start(superseded=stopping.set)
        process.calm_the_collector(loop)
        server = _listening(settings, parts)  # only now, so that a proxy tries others until then
        server.start()
        parts.venue.presence.note_kept_out()  # until now
        if parts.tables:
            loop.spawn(parts.tables.keep_time)
        for number in (signal.SIGINT, signal.SIGTERM):
            gevent.signal_handler(number, stopping.set)
        announce(server.server_port or 0, parts.database.name)

        while stop and not (stop.is_set() or stopping.ready()):
            stopping.wait(_GLANCE_SECONDS)
        error = None if stop and stop.is_set() else stopping.get()
        server.close()
        parts.node.drain()
        server.finish_requests()
        parts.sockets.close_all()
    if error:
        raise error


def _listening(settings: Settings, parts: Assembly) -> Server:
    try:
        server = Server(
            settings.host, settings.port, parts.app, parts.render_unread, parts.note_kept_out
        )
        server.init_socket()
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StartupError(
            f"cannot listen on {settings.host} port {settings.port} ({cause}): "
            "choose another --host or --port"
        ) from error
    return server
