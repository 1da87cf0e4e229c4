"""Requests on a database of a million games and 100,000 players, beside a nearly empty one."""

import statistics
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from http.client import HTTPConnection
from typing import Any

import msgspec
from sqlalchemy import create_engine

from benchmarks.timing import print_table
from paizhuo import format_cards, thirteen
from tests.cluster.programs import Node, Postgres

GAMES, PLAYERS = 1_000_000, 100_000
FEW_GAMES, FEW_PLAYERS = 200, 24  # just enough to fill each page that is asked for
ROUNDS, TABLES_A_ROUND = 9, 60


def fill(location: str, games: int, players: int) -> None:
    """Copy one really played game, and spread the seats, coins and ratings over the players."""

    def counting(last: int) -> str:
        return f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {last})"

    def remainder(number: str, divisor: int) -> str:  # the drivers disagree on what % means
        return f"(({number}) - ({number}) / {divisor} * {divisor})"

    statements = [
        f"{counting(players - 4)} INSERT INTO users (name, is_bot, score, coins) "
        f"SELECT 'player' || i, false, {remainder('i * 31', 500)}, "
        f"CASE WHEN i < {players // 2} THEN 1000 ELSE 10 * {remainder('i * 37', 400)} END FROM n",
        f"INSERT INTO ratings SELECT id, 'doudizhu', 1300 + {remainder('id * 41', 401)} "
        "FROM users WHERE NOT is_bot",
        f"{counting(games - 1)} "
        "INSERT INTO fuzhou_tables (deck, opened_at, seats_taken, settled_at) "
        "SELECT deck, opened_at, seats_taken, settled_at FROM n, fuzhou_tables WHERE id = 1",
        "INSERT INTO fuzhou_seats SELECT t.id, position, "
        f"6 + {remainder('t.id * 4 + position', players)}, deadline, split, score "
        "FROM fuzhou_tables t, fuzhou_seats WHERE t.id > 1 AND table_id = 1",
    ]
    url = location.replace(":", "+psycopg:", 1) if "://" in location else f"sqlite:///{location}"
    with create_engine(url, isolation_level="AUTOCOMMIT").connect() as db:
        if db.dialect.name == "postgresql":
            statements += ["VACUUM ANALYZE", "CHECKPOINT"]
        for statement in statements:
            db.exec_driver_sql(statement)


class Site:
    def __init__(self, port: int) -> None:
        self.port = port
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.rounds = 0
        self.connect()
        self.tokens = [
            self.ask("", "/Register", "", {"username": name, "password": "p"})["data"]["token"]
            for name in "abcd"
        ]
        self.play_table()

    def connect(self) -> None:
        self.connection = HTTPConnection("127.0.0.1", self.port)

    def ask(self, name: str, path: str, token: str, fields: object = None) -> Any:
        body = None if fields is None else msgspec.json.encode(fields)
        began = time.perf_counter()
        headers = {"X-Auth-Token": token, "X-Forwarded-For": f"127.1.0.{self.rounds}"}  # for limits
        self.connection.request("POST" if body else "GET", path, body, headers)
        response = self.connection.getresponse()
        reply = response.read()
        self.seconds[name].append(time.perf_counter() - began)
        if response.status != 200:
            raise RuntimeError(f"{path} was refused: {reply!r}")
        return msgspec.json.decode(reply)

    def play_table(self) -> None:
        for token in self.tokens:
            game = self.ask("open", "/game/open", token, {})["data"]
            rows = [format_cards(row, "wire") for row in thirteen.arrange(game["card"])]
            self.ask("submit", "/game/submit", token, {"id": game["id"], "card": rows})

    def round(self) -> dict[str, float]:
        """Means, so that making a cached list again is counted."""
        self.connect()
        self.seconds.clear()
        self.rounds += 1
        for number in range(TABLES_A_ROUND):
            self.play_table()
            token = self.tokens[number % 4]
            self.ask("history", "/history", token)
            for board in ("coins", "doudizhu"):
                self.ask("leaderboard, top", f"/v1/leaderboards/{board}", token)
                self.ask("leaderboard, around me", f"/v1/leaderboards/{board}/me", token)
            if number % 12 == 0:
                self.ask("the full rank list", "/rank/rank.json", token)
        return {name: statistics.mean(seconds) for name, seconds in self.seconds.items()}


def compare(kind: str) -> None:
    print(f"Filling {kind}; this takes minutes.", file=sys.stderr)
    with ExitStack() as stack:
        sites = []
        for size in ((FEW_GAMES, FEW_PLAYERS), (GAMES, PLAYERS)):
            flags = ["--db", stack.enter_context(Postgres()).url] if kind == "PostgreSQL" else []
            node = stack.enter_context(Node("--trust-proxy", *flags))
            sites.append(Site(node.port))
            fill(flags[-1] if flags else str(node.folder / "paizhuo.db"), *size)
        rounds = [[site.round() for site in sites] for _ in range(ROUNDS)]
    rows = []
    for name in rounds[0][0]:
        few, many = (statistics.mean(pair[side][name] for pair in rounds) for side in (0, 1))
        rows.append([name, f"{few * 1000:.2f}", f"{many * 1000:.2f}", f"{many / few:.2f}"])
    print_table([kind, "Nearly empty, ms", "Full, ms", "Ratio"], rows)


if __name__ == "__main__":
    for each in sys.argv[1:] or ("SQLite", "PostgreSQL"):
        compare(each)
