"""The application in this process, with a clock that tests move, and players to use it."""

import heapq
import itertools
from contextlib import ExitStack, suppress
from functools import partial
from unittest.mock import patch

import gevent
import pytest
from argon2 import PasswordHasher
from gevent.pool import Group
from sqlalchemy import NullPool, create_engine

from paizhuo import format_cards, parse_cards, thirteen
from paizhuo.server import assembly
from paizhuo.server.errors import StorageDownError
from paizhuo.server.fuzhou import statements
from paizhuo.server.logs import JsonLines
from paizhuo.server.loop import Loop
from paizhuo.server.players.passwords import Passwords
from paizhuo.server.rooms import commits
from paizhuo.server.settings import Settings
from paizhuo.server.store import schema
from paizhuo.server.store.connection import Role
from paizhuo.server.store.database import sqlite_url
from paizhuo.server.studio.loading import load

START = 1_800_000_000
on_both_databases = pytest.mark.parametrize("location", ["sqlite", "postgres"], indirect=True)
CHEAP_HASHER = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
commits.GATHER_SECONDS = 0  # or no request could be answered without moving the clock


class Timer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class Clock(Loop):
    """Storage runs on its real threads. Time stands still until all that was spawned has ended."""

    def __init__(self):
        super().__init__()
        self.elapsed = 0.0
        self.timers = []
        self.order = itertools.count()
        self.tasks = Group()
        self.faults = []
        self.hurried = False  # time goes on though tasks wait

    def now(self):
        return self.elapsed

    def wall(self):
        return START + self.elapsed

    def call_later(self, seconds, callback):
        timer = Timer(callback)
        heapq.heappush(self.timers, (self.elapsed + max(0, seconds), next(self.order), timer))
        return timer

    def spawn(self, work):
        self.tasks.spawn(work).link_exception(lambda task: self.faults.append(task.exception))

    def soon(self, callback):
        self.spawn(partial(self._without_waiting, callback))

    def settle(self):
        if self.hurried:
            gevent.sleep(0.01)
        else:
            self.tasks.join()
        assert self.faults == []

    def advance(self, seconds):
        end = round(self.elapsed + seconds, 9)
        self.settle()
        while self.timers and self.timers[0][0] <= end:
            when, _, timer = heapq.heappop(self.timers)
            self.elapsed = max(when, self.elapsed)
            if timer.callback:
                self._without_waiting(timer.callback)
                self.settle()
        self.elapsed = end

    def _without_waiting(self, callback):
        """The real loop would not let a callback wait."""
        with patch.object(gevent.getcurrent(), "switch_out", forbid_waiting, create=True):
            callback()


def forbid_waiting():
    raise AssertionError("a callback waited")


class Site:
    def __init__(self, path, clock=None, **settings):
        self.path = path
        self.clock = clock or Clock()
        url = sqlite_url(str(path))
        self.on_sqlite = url is not None
        self.outsider = create_engine(url or path.replace(":", "+psycopg:", 1), poolclass=NullPool)
        with ExitStack() as stack:
            with patch.object(assembly, "Passwords", partial(Passwords, CHEAP_HASHER)):
                app = load(settings["app"]) if "app" in settings else None
                chosen = {"seed": 1, "db": str(path)} | (app.settings if app else {}) | settings
                settings = Settings(**chosen)
                self.parts = parts = assembly.Assembly(settings, self.clock, stack, app)
            self.database, self.node, self.app = parts.database, parts.node, parts.app
            self.rooms, self.bots = parts.directory.rooms, parts.venue.bot_threads
            self.bots.too_busy = lambda: True  # so they take the first hint
            if not settings.redis:  # a beat for each second would make long waits slow
                self.node._keep_up = lambda superseded: None
            self.superseded = []
            parts.start(self.superseded.append)
            self.clock.settle()
            self._stack = stack.pop_all()
        self.http = self.app.test_client()
        self.http.open = partial(self.http.open, buffered=True)  # which closes a static file

    def close(self):
        """As a crash would: nothing is handed over."""
        self.clock.timers.clear()
        self.clock.tasks.join()
        self._stack.close()

    def wait(self, seconds):
        """The Fuzhou tables' clock runs in steps, and only while it matters."""
        while seconds > 0.5 and self.database.read(statements.is_any_seat_awaited):
            self._pass(0.5)
            seconds -= 0.5
        self._pass(seconds)

    def _pass(self, seconds):
        self.clock.advance(seconds)
        with suppress(StorageDownError):
            while self.parts.tables.run_due():
                pass

    def player(self, name="alice"):
        session = data(self.http.post("/Register", json={"username": name, "password": "secret"}))
        return Player(self, session["user_id"], session["token"])

    def players(self, count):
        return [self.player(f"player{number}") for number in range(count)]

    def sql(self, statement, *parameters):
        with self.outsider.begin() as connection:
            statement = statement if self.on_sqlite else statement.replace("?", "%s")
            result = connection.exec_driver_sql(statement, parameters)
            return list(map(tuple, result)) if result.returns_rows else []

    def on_connections(self, work):
        """Call `work` with the driver of each of the server's connections."""
        for lane in (self.database._writer, self.database._reader, self.database._scanner):
            lane.run(lambda db: work(db.driver), ())

    def set_writable(self, writable):
        switch = "PRAGMA query_only" if self.on_sqlite else "SET default_transaction_read_only"
        backend = self.database._backend

        def dial(role):
            db = type(backend).dial(backend, role)
            db.driver.execute(
                f"{switch} = {'on' if role is Role.WRITER and not writable else 'off'}"
            )
            return db

        backend.dial = dial
        self.database._writer.run(lambda db: self.database._writer._hang_up(), ())

    def dump(self):
        tables = ["alembic_version", *sorted(set(schema.metadata.tables) - {"fuzhou_clock"})]
        return "\n".join(
            f"{name} {row}" for name in tables for row in self.sql(f"SELECT * FROM {name}")
        )

    def totals(self):
        return {row["player_id"]: row["score"] for row in self.http.get("/rank/rank.json").json}


class Player:
    def __init__(self, site, user_id, token):
        self.site = site
        self.id = user_id
        self.token = token

    def request(self, method, path, headers=(), **options):
        headers = {"X-Auth-Token": self.token, **dict(headers)}
        return self.site.http.open(path, method=method, headers=headers, **options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, **options):
        return self.request("POST", path, **options)

    def open(self):
        return data(self.post("/game/open"))

    def submit(self, game, rows=None):
        rows = best_rows(game["card"]) if rows is None else rows
        return self.post("/game/submit", json={"id": game["id"], "card": rows})

    def play(self):
        game = self.open()
        data(self.submit(game))
        return game

    def open_holding(self, hand):
        """Open a game at a new table whose deck is then stacked to give `hand`."""
        game, cards = self.open(), parse_cards(hand)
        deck = bytes(cards + [card for card in range(52) if card not in cards])
        self.site.sql("UPDATE fuzhou_tables SET deck = ? WHERE id = ?", deck, game["id"])
        return game | {"card": hand}


def best_rows(hand):
    return [format_cards(row, "wire") for row in thirteen.arrange(hand)]


def data(response):
    assert (response.status_code, response.json["status"]) == (200, 0), response.text
    return response.json["data"]


def refusal(response, mentioning=""):
    """Check the form of an error, and return its code."""
    assert list(response.json) == ["status", "data"]
    assert response.status_code == (403 if response.json["status"] == 1004 else 400)
    assert response.json["data"]
    assert mentioning in response.json["data"]
    return response.json["status"]


def logged(caplog):
    return "\n".join(map(JsonLines().format, caplog.records))
