"""A database that a released server was killed on must open whole. `make_database` filled it."""

import re
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import MetaData, NullPool, create_engine, select

from paizhuo.server.store import ledger
from paizhuo.server.store.database import Database
from tests.live import serving
from tests.released.outside import play_out, served, split
from tests.released.transcript import DATA, Transcript


@pytest.fixture(params=["sqlite", "postgres"])
def released(tmp_path, request):
    """Return its URL, ada's token and the guest's."""
    dump = (DATA / f"released_0004_{request.param}.sql").read_text(encoding="utf-8")
    if request.param == "sqlite":
        url = f"sqlite:///{tmp_path / 'released.db'}"
        with closing(sqlite3.connect(tmp_path / "released.db")) as db:
            db.executescript(f"{dump} PRAGMA journal_mode = WAL")
    else:
        url = request.getfixturevalue("postgres").empty()
        import psycopg

        with psycopg.connect(url) as db:
            db.execute(dump)
    return url, *re.findall("token: (.*)", dump)


def test_migrating_changes_no_stored_value_but_the_life_of_a_guests_token(released):
    url, _, _ = released
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)
    (old := MetaData()).reflect(engine)

    def values():
        with engine.connect() as db:
            return {
                (name, number, column): value
                for name, table in old.tables.items()
                for number, row in enumerate(db.execute(select(table).order_by(*table.primary_key)))
                for column, value in row._asdict().items()
            }

    before = values()
    with closing(Database(url)) as database:
        books = database.read(ledger.books)
    after = values()
    assert len(before) == len(after) > 500
    assert sorted((key[0], key[2]) for key in before if before[key] != after[key]) == [
        ("alembic_version", "version_num"),
        ("tokens", "expires_at"),
    ]
    assert (books.add_up, books.players) == (True, 5000)


def test_a_guest_of_long_ago_is_back_and_stored_names_are_protected(tmp_path, released):
    url, _, guest = released
    with served(tmp_path, "--db", url) as site:
        me = site.call("GET", "/v1/me", token=guest).json
        assert (me["guest"], me["matches"]) == (True, 1)
        (entry,) = site.call("GET", "/v1/me/ledger", token=guest).json["entries"]
        assert (entry["reason"], entry["balance"]) == ("start", me["coins"])
        assert site.call("PATCH", "/v1/me", {"name": "\u0430da"}, guest).status == 409


def test_old_matches_are_in_the_record_and_were_not_assisted(tmp_path, released):
    url, ada, guest = released
    with served(tmp_path, "--db", url) as site:
        for token in ada, guest:
            me = site.call("GET", "/v1/me", token=token).json["user_id"]
            listed = site.call("GET", "/v1/matches", token=token).json["matches"]
            own = [(m["game"], s) for m in listed for s in m["seats"] if s["user_id"] == me]
            games = site.call("GET", f"/v1/players/{me}/record").json["games"]
            assert {game["game"] for game in games} == {name for name, _ in own} != set()
            assert not any(seat["assisted"] for _, seat in own)
            for game in games:
                scores = [seat["score"] for name, seat in own if name == game["game"]]
                assert game["matches"] == len(scores)
                if game["rating"]:
                    assert game["wins"] == sum(score > 0 for score in scores)
                    assert game["losses"] == sum(score < 0 for score in scores)


def test_it_opens_whole(tmp_path, released):
    database, ada, _ = released
    with (
        serving(tmp_path, "--db", database, "--bot-fill=off") as server,
        Transcript(server.url) as site,
    ):
        tokens = [ada]
        for name in "bob", "小明", "dee":
            fields = {"name": name, "password": f"{name}'s secret"}
            tokens.append(site.http("POST", "/v1/sessions", fields).json["token"])
        players = [site.speaker(f"seat {n}", token) for n, token in enumerate(tokens)]
        for player in players:
            player.sees(lambda state: all(seat["online"] for seat in state["seats"]))
        for token in ada, tokens[3]:
            for path in "/v1/me", "/v1/matches", "/history":
                site.http("GET", path, token=token)
        for path in "/history/1", "/history/2", "/v1/rooms", *(f"/v1/matches/{n}" for n in "1234"):
            site.http("GET", path, token=ada)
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
    play_out(three)
    site.note(three[0].text)
    for turn, action in enumerate(["resume", "drop", "drop", "quit"], dee.state["turn"]):
        dee.ok("act", turn=turn, action=action)
    dee.until("result")
    site.note(dee.text)
    dee.ok("ready")
    dee.ok("act", turn=dee.until("state", phase="playing")["turn"], action="quit")
    dee.until("result")
    site.note(dee.text)

    (unfinished,) = site.call("GET", "/history?limit=1", token=tokens[3]).json["data"]
    site.http("POST", "/game/submit", {"id": 2, "card": split(*unfinished["card"])}, tokens[3])
    site.http("GET", "/history/2", token=tokens[0])
    site.http("POST", "/game/open", token=tokens[1])
    assert site.call("POST", "/game/open", token=tokens[0]).json["data"]["id"] == 4
