"""The application in this process, with a clock that tests move, and players to use it."""

import sqlite3
from contextlib import closing

from argon2 import PasswordHasher

from paizhuo import format_cards, parse_cards, thirteen
from paizhuo.server.app import create_app
from paizhuo.server.services import Services
from paizhuo.server.services.passwords import Passwords
from paizhuo.server.settings import Settings
from paizhuo.server.store.database import Database

START = 1_800_000_000
CHEAP_HASHER = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)


class Clock:
    now = START

    def __call__(self):
        return self.now


class Site:
    def __init__(self, path, clock=None, **settings):
        self.path = path
        self.clock = clock or Clock()
        self.database = Database(str(path))
        self.services = Services(
            self.database, Settings(**{"seed": 1} | settings), self.clock, Passwords(CHEAP_HASHER)
        )
        self.app = create_app(self.services)
        self.http = self.app.test_client()

    def wait(self, seconds):
        self.clock.now += seconds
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
