"""Fills a stopped server's database by plain SQL, which is far quicker than playing."""

import json
import random
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from hashlib import sha256
from typing import Any

import psycopg

from benchmarks.players import any_action
from paizhuo.arcade import Drop2048
from paizhuo.doudizhu import DouDizhu

FIRST_USER = 100  # above the house's bots
Step = tuple[int, str, int]
"""A seat, its action, and the match's time in milliseconds."""


class Stock:
    def __init__(self, db: Any) -> None:
        self.db = db
        self._users, self._matches = FIRST_USER, 0

    def guests(self, number: int) -> list[str]:
        """Add players, and return their tokens."""
        ids = range(self._users, self._users + number)
        self._users += number
        self._add("users (id, name, is_bot, score)", [(n, f"guest-{n:08x}", False, 0) for n in ids])
        tokens, expiry = [f"{n:040}" for n in ids], time.time() + 30 * 86_400
        rows = [(sha256(token.encode()).digest(), int(token), expiry) for token in tokens]
        self._add("tokens (digest, user_id, expires_at)", rows)
        return tokens

    def doudizhu_rooms(self, rooms: int) -> list[str]:
        """Add running matches, each at a random point of its play. Return the seats' tokens."""
        tokens = self.guests(3 * rooms)
        for room in range(rooms):
            setup = DouDizhu.new_setup({}, random.Random(room))
            game = DouDizhu(setup)
            steps: list[Step] = []
            while to_act := game.to_act():
                view = game.view(to_act[0])
                action = any_action(view["phase"], view["hand"], view["last"])
                game.apply(to_act[0], action)
                steps.append((to_act[0], action, 1000 * len(steps)))
            self._match("doudizhu", {"turn_seconds": 20}, setup, tokens[3 * room : 3 * room + 3])
            self._steps(steps[: random.randrange(len(steps))])
        return tokens

    def drop2048_rooms(self, rooms: int, steps: int) -> list[str]:
        """Add running copies of one long match, and return their players' tokens."""
        setup = {"key": 32 * "0", "difficulty": 1}
        tokens, first = self.guests(rooms), self._matches + 1
        for token in tokens:
            self._match("drop2048", {"turn_seconds": 600, "difficulty": 1}, setup, [token])
            if self._matches == first:
                self._steps(_long_game(Drop2048(setup), steps))
        self.db.execute(
            "INSERT INTO match_actions (match_id, number, seat, action, time) "
            "SELECT id, number, seat, action, time FROM matches CROSS JOIN match_actions "
            f"WHERE id > {first} AND match_id = {first}"
        )
        return tokens

    def drop2048_replay(self, steps: int) -> int:
        """Add a finished match, and return its id."""
        self.drop2048_rooms(1, steps)
        match = self._matches
        for change in (
            f"match_actions SET action = 'quit' WHERE number = {steps - 1} AND match_id",
            "match_seats SET score = 0, coins = 0, rating = 0 WHERE match_id",
            "matches SET ended_at = started_at WHERE id",
        ):
            self.db.execute(f"UPDATE {change} = {match}")
        return match

    def ranked_players(self, number: int) -> None:
        """Give SQLite players with no token, and everyone a spread of scores, coins and ratings."""
        first, self._users = self._users, self._users + number
        self.db.execute(
            f"WITH RECURSIVE n(i) AS (SELECT {first} UNION ALL SELECT i + 1 FROM n LIMIT {number}) "
            "INSERT INTO users (id, name, is_bot, score, coins) "
            "SELECT i, 'player' || i, false, i * 31 % 500, "
            "CASE WHEN i % 2 THEN 1000 ELSE 10 * (i * 37 % 401) END FROM n"
        )
        self.db.execute(
            "INSERT INTO ratings (user_id, game, rating) "
            "SELECT id, 'doudizhu', 1300 + id * 41 % 401 FROM users WHERE NOT is_bot"
        )

    def _match(self, game: str, options: object, setup: object, tokens: list[str]) -> None:
        self._matches = match = self._matches + 1
        header = match, game, f"{match:06}", True, False, json.dumps(options), json.dumps(setup)
        self._add(
            "matches (id, game, code, private, rated, options, setup, first_turn, started_at)",
            [(*header, 1, time.time())],
        )
        seats = [(match, position, int(token), False) for position, token in enumerate(tokens)]
        self._add("match_seats (match_id, position, user_id, deserted)", seats)

    def _steps(self, steps: list[Step]) -> None:
        rows = [(self._matches, number, *step) for number, step in enumerate(steps)]
        self._add("match_actions (match_id, number, seat, action, time)", rows)

    def _add(self, table: str, rows: Sequence[tuple[object, ...]]) -> None:
        mark = "?" if isinstance(self.db, sqlite3.Connection) else "%s"
        marks = ", ".join([mark] * (table.count(",") + 1))
        self.db.cursor().executemany(f"INSERT INTO {table} VALUES ({marks})", rows)


def _long_game(game: Drop2048, steps: int) -> list[Step]:
    """Follow the hints, but dither over each block, or the well would fill too soon."""
    played: list[Step] = []
    dither: list[str] = []
    while len(played) < steps:
        action = dither.pop() if dither else game.hints(0)[0]
        if action == "drop":
            dither = ["left", "right"] * 6
        played.append((0, action, 5 * len(played)))  # quicker than any beat
        game.advance(played[-1][2])
        game.apply(0, action)
        if not game.to_act():
            raise ValueError(f"the game ended after {len(played)} steps")
    return played


@contextmanager
def stock(location: str) -> Iterator[Stock]:
    db: Any
    if location.startswith("postgres"):
        with psycopg.connect(location) as db:
            yield Stock(db)
            for table in ("users", "matches"):  # their ids were given, and not drawn
                db.execute(
                    f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM {table}"
                )
    else:
        with closing(sqlite3.connect(location)) as db, db:
            db.execute("PRAGMA cache_size = -500000")
            yield Stock(db)
