"""A database that a released server was killed on must open whole. `make_database` filled it."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.live import serving
from tests.released.outside import play_out, split
from tests.released.transcript import DATA, Transcript

DUMP = (DATA / "released_0004.sql").read_text(encoding="utf-8")
TOKEN = re.match("-- ada's token: (.*)", DUMP)[1]


@pytest.fixture(params=["sqlite", "postgres"])
def database(tmp_path, request):
    with closing(sqlite3.connect(tmp_path / "released.db")) as db:
        db.executescript(DUMP)
        if request.param == "postgres":
            return copied(db, request.getfixturevalue("postgres").empty())
        db.execute("PRAGMA journal_mode = WAL")
    return "released.db"


def copied(db, url):
    import psycopg

    with psycopg.connect(url) as copy:
        copy.execute((DATA / "released_0004_postgres_schema.sql").read_text(encoding="utf-8"))
        copy.execute("SET session_replication_role = replica")  # so tables may come in any order
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            rows = db.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{column[0]}"' for column in rows.description)
            with copy.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as stream:
                for row in rows:
                    stream.write_row(row)
        for table in "users", "matches", "fuzhou_tables":
            sequence = f"pg_get_serial_sequence('{table}', 'id')"
            copy.execute(f"SELECT setval({sequence}, max(id)) FROM {table}")
    return url


def test_it_opens_whole(tmp_path, database):
    with (
        serving(tmp_path, "--db", database, "--bot-fill=off") as server,
        Transcript(server.url, times=True) as site,
    ):
        tokens = [TOKEN]
        for name in "bob", "小明", "dee":
            fields = {"name": name, "password": f"{name}'s secret"}
            tokens.append(site.http("POST", "/v1/sessions", fields).json["token"])
        players = [site.speaker(f"seat {n}", token) for n, token in enumerate(tokens)]
        for player in players:
            player.sees(lambda state: all(seat["online"] for seat in state["seats"]))
        for token in TOKEN, tokens[3]:
            for path in "/v1/me", "/v1/matches", "/history":
                site.http("GET", path, token=token)
        for path in "/history/1", "/history/2", "/v1/rooms", *(f"/v1/matches/{n}" for n in "1234"):
            site.http("GET", path, token=TOKEN)
        site.http("POST", "/auth/bind", {"student_number": "031702"}, tokens[1])
        boards(site)

        carry_on(site, tokens, players)
        boards(site)
        site.http("POST", "/v1/guests")
    site.compare("released_0004.txt")


def boards(site):
    site.http("GET", "/rank/rank.json")
    for board in "coins", "doudizhu", "drop2048-1":
        site.http("GET", f"/v1/leaderboards/{board}")


def carry_on(site, tokens, players):
    *three, dee = players
    site.note(str(play_out(three)))
    for turn, action in enumerate(["resume", "drop", "drop", "quit"], dee.state["turn"]):
        dee.ok("act", turn=turn, action=action)
    site.note(str(dee.until("result")))
    dee.ok("ready")
    dee.ok("act", turn=dee.until("state", phase="playing")["turn"], action="quit")
    site.note(str(dee.until("result")))

    (unfinished,) = site.call("GET", "/history?limit=1", token=tokens[3]).json["data"]
    site.http("POST", "/game/submit", {"id": 2, "card": split(*unfinished["card"])}, tokens[3])
    site.http("GET", "/history/2", token=TOKEN)
    site.http("POST", "/game/open", token=tokens[1])
    assert site.call("POST", "/game/open", token=TOKEN).json["data"]["id"] == 4
