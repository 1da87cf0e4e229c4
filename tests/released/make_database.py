"""Makes the dumps in tests/data, with the `paizhuo` command of release 83d5ed6.

python -m tests.released.make_database RELEASE/.venv/bin/paizhuo
"""

import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import psycopg

from tests import live
from tests.cluster.programs import Postgres, find
from tests.released.outside import play_out, play_turn, served, split
from tests.released.transcript import DATA

FAR_OFF = 4_102_444_800  # the year 2100
AGEING = (  # so that nothing runs out but the guest's token, whose 30 days are long past
    f"UPDATE tokens SET expires_at = CASE user_id WHEN 10 THEN 1e9 ELSE {FAR_OFF} END;"
    f"UPDATE fuzhou_seats SET deadline = {FAR_OFF} WHERE score IS NULL;"
    f"UPDATE fuzhou_tables SET due_at = {FAR_OFF} WHERE due_at IS NOT NULL"
)
FLAGS = "--seed=4", "--bot-fill=off"


def play(site):
    names = "ada", "bob", "小明", "dee"
    accounts = [{"name": name, "password": f"{name}'s secret"} for name in names]
    tokens = [site.call("POST", "/v1/users", fields).json["token"] for fields in accounts]
    site.call("POST", "/auth/bind", {"student_number": "031702"}, tokens[0])
    for seated, submitting in (4, 4), (4, 3), (1, 0):
        deals = [site.call("POST", "/game/open", token=t).json["data"] for t in tokens[:seated]]
        for token, deal in zip(tokens[:submitting], deals, strict=False):
            site.call("POST", "/submit", {"id": deal["id"], "card": split(deal["card"])}, token)

    players = [site.player(token) for token in tokens[:3]]
    for player in players:
        player.ok("match", game="doudizhu")
        player.until("state")
        player.ok("ready")
    for player in players:
        player.until("state", phase="playing")
    play_out(players)
    for player in players:
        player.ok("ready")
    for player in players:
        player.until("state", phase="playing")
    for _ in range(7):
        play_turn(players)

    pair = site.match("thirteen", 2, [tokens[3], site.guest()], seats=2)
    play_out(pair)
    pair[0].ok("leave")
    for last in "quit", "pause":
        (dee,) = site.match("drop2048", 1, tokens[3:])
        dee.until("state")  # a step of the game's own clock
        for turn, action in enumerate(["drop", "drop", "drop", "drop", "left", last], 1):
            dee.ok("act", turn=turn, action=action)
        if last == "quit":
            dee.ok("leave")
    site.process.kill()
    return f"-- ada's token: {tokens[0]}\n-- the guest's token: {pair[1].token}\n"


def main():
    live.PAIZHUO = [sys.argv[1]]
    with tempfile.TemporaryDirectory() as folder:
        with served(Path(folder), *FLAGS) as site:
            head = play(site)
        with closing(sqlite3.connect(Path(folder) / "paizhuo.db")) as db:
            assert db.execute("SELECT * FROM alembic_version").fetchall() == [("0004",)]
            db.executescript(AGEING)
            dump = "".join(f"{line}\n" for line in db.iterdump())
        (DATA / "released_0004_sqlite.sql").write_text(head + dump, encoding="utf-8")

        with Postgres(durable=False) as postgres:
            with served(Path(folder), *FLAGS, "--db", postgres.url) as site:
                head = play(site)
            with psycopg.connect(postgres.url) as db:
                db.execute(AGEING)
            pg_dump = find("initdb").resolve().with_name("pg_dump")
            command = [pg_dump, "--inserts", "--no-owner", postgres.url]
            dump = subprocess.check_output(command, text=True)
        dump = re.sub(r"(?m)^(--.*|\\.*|SET .*|SELECT pg_catalog.set_config.*|)\n", "", dump)
        (DATA / "released_0004_postgres.sql").write_text(head + dump, encoding="utf-8")


if __name__ == "__main__":
    main()
