"""Runs the server until it is told to stop."""

import signal
from collections.abc import Callable
from contextlib import closing

import gevent
from gevent.event import Event

from paizhuo.server import logs
from paizhuo.server.app import create_app, render_refusal
from paizhuo.server.errors import StartupError
from paizhuo.server.games import Games
from paizhuo.server.rooms.lobby import Lobby
from paizhuo.server.rooms.node import Node
from paizhuo.server.services import Services
from paizhuo.server.services.tables import Tables
from paizhuo.server.settings import Settings
from paizhuo.server.store.cache import Cache
from paizhuo.server.store.database import Database
from paizhuo.server.transport import loop, websocket
from paizhuo.server.transport.http import Server

_TICK_SECONDS = 0.1
_RETRY_SECONDS = 2


def serve(settings: Settings, announce: Callable[[int, str], None]) -> None:
    """Serve until SIGINT or SIGTERM. `announce` gets the port and the database, once listening."""
    logs.log_to_stderr()
    loop.raise_file_limit()
    games, clock = Games(settings.game), loop.LoopClock()
    with closing(Database(settings.db)) as database, closing(Cache(settings.redis)) as cache:
        services = Services(database, settings, cache=cache)
        lobby = Lobby(services, games, settings, clock, loop.BotThreads())
        node = Node(lobby)
        app = create_app(lobby, node, settings)
        try:
            server = Server(settings.host, settings.port, app, render_refusal)
            server.start()
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise StartupError(
                f"cannot listen on {settings.host} port {settings.port} ({cause}): "
                "choose another --host or --port"
            ) from error
        node.start()  # only now: a second server that lost the port must not touch the matches

        stopping = Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            gevent.signal_handler(number, stopping.set)
        timekeeper = gevent.spawn(_keep_time, services.tables)
        loop.calm_the_collector(clock)
        announce(server.server_port or 0, database.name)
        stopping.wait()
        server.close()
        node.drain()
        clock.stop()
        timekeeper.kill()
        websocket.close_all(app)
        server.finish_requests()


def _keep_time(tables: Tables) -> None:
    while True:
        try:
            pause = 0.001 if tables.run_due() else _TICK_SECONDS
        except Exception as error:
            logs.failure("tables not filled or settled", error)
            pause = _RETRY_SECONDS
        gevent.sleep(pause)
