import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from paizhuo.server.errors import StartupError
from paizhuo.server.fuzhou import statements
from paizhuo.server.store import schema, users
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from tests.server.harness import data, on_both_databases, refusal


@on_both_databases
def test_the_migrations_build_the_schema(site):
    with site.outsider.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_an_older_database_is_upgraded_whole(tmp_path, monkeypatch):
    path, upgrade = str(tmp_path / "old.db"), command.upgrade
    with monkeypatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "0001"))
        with closing(Database(path)) as database:
            database.write(
                Connection.change, text("INSERT INTO users VALUES (9, 'ada', 'x', NULL, 0, 7)")
            )
    with closing(Database(path)) as database:
        row = database.read(
            Connection.first, text("SELECT name, score, coins FROM users WHERE id = 9")
        )
    assert row == ("ada", 7, 1000)


@on_both_databases
def test_a_newer_database_is_refused_untouched(site):
    site.sql("UPDATE alembic_version SET version_num = '9999'")
    before = site.dump()
    with pytest.raises(StartupError, match="9999 comes from a newer release"):
        Database(str(site.path))
    assert site.dump() == before


def test_other_files_are_refused_untouched(tmp_path):
    notes, foreign = tmp_path / "notes.txt", tmp_path / "foreign.db"
    notes.write_text("not a database, but worth keeping\n" * 10)
    with closing(sqlite3.connect(foreign)) as connection:
        connection.execute("CREATE TABLE accounts (id)")
    for path, message in ((notes, "not a database"), (foreign, "another program's tables")):
        before = path.read_bytes()
        with pytest.raises(StartupError, match=message):
            Database(str(path))
        assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("location", "message"),
    [
        ("{}/missing/games.db", "there is no folder"),
        ("{}", "unable to open"),
        ("mysql://me:hunter2@localhost/games", "must be SQLite or PostgreSQL, not mysql$"),
        ("postgresql://me:hunter2@127.0.0.1:1/games", r"//me:\*\*\*@127.0.0.1:1/games: .*refused"),
        ("sqlite://games.db", "three slashes"),
        ("sqlite:///games.db?timeout=abc", "no options here, got timeout"),
        ("://", "malformed"),
        ("", "needs a path"),
    ],
)
def test_wrong_locations(tmp_path, location, message):
    with pytest.raises(StartupError, match=message):
        Database(location.format(tmp_path))


def test_a_path_and_a_url_name_one_file(tmp_path):
    path = tmp_path / "牌 桌.db"
    with closing(Database(str(path))) as database:
        database.write(lambda db: users.add(db, name="alice"))
    with closing(Database(f"sqlite:///{path}")) as database:
        assert database.read(users.login, "alice")


@on_both_databases
def test_a_failure_while_settling_undoes_the_whole_step(site, monkeypatch):
    *others, last = site.players(4)
    for player in others:
        player.play()
    game = last.open()
    before = site.dump()
    with monkeypatch.context() as patch:
        patch.setattr(statements, "add_points", lambda *arguments: 1 / 0)
        assert refusal(last.submit(game)) == 5000
    assert site.dump() == before
    data(last.submit(game))
    assert len(data(last.get("/history/1"))["detail"]) == 4


def test_a_locked_database_says_to_try_again(site):
    alice = site.player()
    site.on_connections(lambda driver: driver.execute("PRAGMA busy_timeout = 0"))
    with closing(sqlite3.connect(site.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert refusal(alice.post("/game/open"), "try again") == 5000
    assert alice.open()["id"] == 1


def count_instructions(site, steps):
    """SQLite's, which unlike time are the same on every run."""
    site.on_connections(lambda driver: driver.set_progress_handler(lambda: steps.append(1), 1))


def test_work_does_not_grow_with_finished_games(site):
    players = site.players(4)

    def instructions():
        steps = []
        count_instructions(site, steps)
        game, *_ = [player.play() for player in players]
        players[0].play()
        site.wait(3)
        for path in ("/history?limit=2", "/history?player_id=7&limit=1", f"/history/{game['id']}"):
            data(players[0].get(path))
        count_instructions(site, [])
        return len(steps)

    instructions()
    when_empty = instructions()
    site.sql(
        "WITH RECURSIVE n(id) AS (SELECT 5 UNION ALL SELECT id + 1 FROM n WHERE id < 100004) "
        "INSERT INTO fuzhou_tables SELECT n.id, deck, opened_at, seats_taken, due_at, settled_at "
        "FROM n, fuzhou_tables t WHERE t.id = 1"
    )
    site.sql(
        "INSERT INTO fuzhou_seats SELECT t.id, position, user_id, deadline, split, score "
        "FROM fuzhou_tables t, fuzhou_seats WHERE t.id > 4 AND table_id = 1"
    )
    assert instructions() <= when_empty * 1.05


def add_players(site, count):
    """Nearly all are tied, as new players are."""
    site.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
        "INSERT INTO users (name, is_bot, score, coins) "
        "SELECT 'more' || (i + (SELECT max(id) FROM users)), false, i / 7, 1000 + i / 1000 FROM n",
        count,
    )


def test_leaderboards_do_no_more_work_with_more_players(site):
    alice = site.player()

    def instructions():
        paths = ("/v1/leaderboards/coins", "/v1/leaderboards/coins/me", "/rank/rank.json")
        site.wait(100)
        for steps in ([], []):  # the first time counts the players
            count_instructions(site, steps)
            assert [alice.get(path).status_code for path in paths] == [200] * 3
        return len(steps)

    add_players(site, 1200)
    with_few = instructions()
    add_players(site, 20_000)
    assert instructions() <= with_few * 1.05


@on_both_databases
def test_long_lists_are_whole_and_at_most_a_little_old(site):
    alice = site.player()
    add_players(site, 5000)

    def standing():
        around = alice.get("/v1/leaderboards/coins/me?limit=1").json["places"]
        return site.totals()[alice.id], around[0]["rank"]

    ranking = site.http.get("/rank/rank.json").json
    assert [(row["player_id"], row["score"]) for row in ranking] == site.sql(
        "SELECT id, score FROM users ORDER BY score DESC, id"
    )
    assert standing() == (0, 4002)
    site.sql("UPDATE users SET score = 5, coins = 1000")
    site.wait(1)
    assert standing() == (0, 4002)
    site.wait(1)
    assert standing() == (5, 1)


def test_an_old_sqlite_is_named_at_start_up(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StartupError, match=r"SQLite 3\.35 or newer"):
        Database(str(tmp_path / "games.db"))


@pytest.mark.parametrize(("fsync", "level"), [(False, 1), (True, 2)])
def test_fsync_syncs_every_commit(make_site, fsync, level):
    database = make_site(fsync=fsync).database
    assert database.write(Connection.value, text("PRAGMA synchronous")) == level
