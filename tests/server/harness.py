"""The application in this process, with a clock that tests move, and players to use it."""

import heapq
import itertools
import sqlite3
from contextlib import closing

from argon2 import PasswordHasher

from paizhuo import format_cards, parse_cards, thirteen
from paizhuo.server.app import create_app
from paizhuo.server.games import Games
from paizhuo.server.logs import JsonLines
from paizhuo.server.rooms.lobby import Lobby
from paizhuo.server.services import Services
from paizhuo.server.services.passwords import Passwords
from paizhuo.server.settings import Settings
from paizhuo.server.store.database import Database

START = 1_800_000_000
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
        self.clock.timers.clear()  # a restart loses them
        settings = Settings(**{"seed": 1} | settings)
        self.services = Services(self.database, settings, self.clock.wall, Passwords(CHEAP_HASHER))
        self.thinkers = Thinkers()
        self.lobby = Lobby(self.services, Games(settings.game), settings, self.clock, self.thinkers)
        self.lobby.resume()
        self.app = create_app(self.lobby, settings)
        self.http = self.app.test_client()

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
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()

    def dump(self):
        with closing(sqlite3.connect(self.path)) as connection:
            return "\n".join(connection.iterdump())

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
