"""Runs the server until it is told to stop."""

import gc
import logging
import signal
from collections.abc import Callable
from contextlib import closing

import gevent
from gevent.event import Event

from paizhuo.server.app import create_app
from paizhuo.server.errors import StartupError
from paizhuo.server.fuzhou import replies
from paizhuo.server.services import Services
from paizhuo.server.services.tables import Tables
from paizhuo.server.settings import Settings
from paizhuo.server.store.database import Database
from paizhuo.server.transport import Server, raise_file_limit

log = logging.getLogger("paizhuo")

_TICK_SECONDS = 0.1
_RETRY_SECONDS = 5


def serve(settings: Settings, announce: Callable[[int, str], None]) -> None:
    """Serve until SIGINT or SIGTERM. `announce` gets the port and the database, once listening."""
    raise_file_limit()
    with closing(Database(settings.db)) as database:
        services = Services(database, settings)
        try:
            server = Server(settings.host, settings.port, create_app(services), replies.failure)
            server.start()
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise StartupError(
                f"cannot listen on {settings.host} port {settings.port} ({cause}): "
                "choose another --host or --port"
            ) from error

        stopping = Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            gevent.signal_handler(number, stopping.set)
        timekeeper = gevent.spawn(_keep_time, services.tables)
        gc.freeze()  # full collections then skip everything that start-up made
        announce(server.server_port or 0, database.name)
        stopping.wait()
        server.stop()
        timekeeper.kill()


def _keep_time(tables: Tables) -> None:
    while True:
        try:
            pause = 0.001 if tables.run_due() else _TICK_SECONDS
        except Exception:
            log.exception("could not fill or settle tables; trying again in %d s", _RETRY_SECONDS)
            pause = _RETRY_SECONDS
        gevent.sleep(pause)
