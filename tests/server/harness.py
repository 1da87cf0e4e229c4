"""The application in this process, with a clock that tests move, and players to use it."""

import heapq
import itertools

import pytest
from argon2 import PasswordHasher
from sqlalchemy import NullPool, create_engine

from paizhuo import format_cards, parse_cards, thirteen
from paizhuo.server.app import create_app
from paizhuo.server.games import Games
from paizhuo.server.logs import JsonLines
from paizhuo.server.rooms.lobby import Lobby
from paizhuo.server.rooms.node import Node
from paizhuo.server.services import Services
from paizhuo.server.services.passwords import Passwords
from paizhuo.server.settings import Settings
from paizhuo.server.store import schema
from paizhuo.server.store.cache import Cache
from paizhuo.server.store.database import Database, url_of

START = 1_800_000_000
on_both_databases = pytest.mark.parametrize("location", ["sqlite", "postgres"], indirect=True)
CHEAP_HASHER = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)


class Timer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class Clock:
    def __init__(self):
        self.elapsed = 0.0
        self.timers = []
        self.order = itertools.count()

    def now(self):
        return self.elapsed

    def wall(self):
        return START + self.elapsed

    def call_later(self, seconds, callback):
        timer = Timer(callback)
        heapq.heappush(self.timers, (self.elapsed + seconds, next(self.order), timer))
        return timer

    def advance(self, seconds):
        end = round(self.elapsed + seconds, 6)
        while self.timers and self.timers[0][0] <= end:
            when, _, timer = heapq.heappop(self.timers)
            self.elapsed = max(when, self.elapsed)
            if timer.callback:
                timer.callback()
        self.elapsed = end


class Thinkers:
    """Bots think at once, or if they are too busy, take the first hint."""

    too_busy = True

    def busy(self):
        return self.too_busy

    def run(self, work, done):
        done(work())


class Site:
    def __init__(self, path, clock=None, **settings):
        self.path = path
        self.clock = clock or Clock()
        self.database = Database(str(path))
        url = url_of(str(path))
        self.on_sqlite = url.drivername == "sqlite"
        url = url if self.on_sqlite else url.set(drivername="postgresql+psycopg")
        self.outsider = create_engine(url, poolclass=NullPool)
        settings = Settings(**{"seed": 1} | settings)
        self.cache = Cache(settings.redis, self.clock.now)
        passwords = Passwords(CHEAP_HASHER)
        self.services = Services(self.database, settings, self.clock.wall, passwords, self.cache)
        self.thinkers = Thinkers()
        self.lobby = Lobby(self.services, Games(settings.game), settings, self.clock, self.thinkers)
        self.node = Node(self.lobby)
        self.node.start()
        self.app = create_app(self.lobby, self.node, settings)
        self.http = self.app.test_client()

    def close(self):
        self.database.close()
        self.cache.close()

    def wait(self, seconds):
        self.clock.advance(seconds)
        while self.services.tables.run_due():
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

    def set_writable(self, writable):
        switch = "PRAGMA query_only" if self.on_sqlite else "SET default_transaction_read_only"
        with self.database.read() as db:
            db.exec_driver_sql(f"{switch} = {'off' if writable else 'on'}")

    def dump(self):
        tables = ["alembic_version", *schema.metadata.tables]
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
