"""What only PostgreSQL can get wrong: transactions at once, and a connection that breaks."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import gevent
import psycopg
import pytest
from sqlalchemy import text

from paizhuo.server.errors import RefusedError, StartupError
from paizhuo.server.fuzhou.tables import Tables
from paizhuo.server.settings import Settings
from paizhuo.server.store import users
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.redis import Redis
from tests.server.harness import Site, best_rows, data, refusal


@pytest.fixture
def site(postgres):
    with closing(Site(postgres.empty())) as site:
        yield site


def test_nodes_that_start_together_build_one_schema(postgres):
    def start(url):
        with closing(Database(url)) as database:
            return database.read(users.house_bots)

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(start, [postgres.empty()] * 2)) == [[1, 2, 3, 4, 5]] * 2


def test_another_programs_database_is_refused(site):
    site.sql("DROP TABLE alembic_version")
    with pytest.raises(StartupError, match="another program's tables"):
        Database(site.path)


def test_tables_played_on_four_connections_at_once(site):
    players = site.players(4)
    site.sql("UPDATE users SET score = 100000")

    def play(player):
        with closing(Database(site.path)) as own:
            tables = Tables(own, site.parts.desk.tokens, Settings(), site.clock, print)
            for _ in range(40):
                deal = tables.open(player.token)
                tables.submit(player.token, deal.game_id, best_rows(deal.hand))

    gevent.joinall([gevent.spawn(play, player) for player in players], raise_error=True)
    assert site.sql("SELECT count(*), count(settled_at) FROM fuzhou_tables") == [(40, 40)]
    ledger = "SELECT coalesce(sum(score), 0) FROM fuzhou_seats WHERE user_id = users.id"
    assert site.sql(f"SELECT id FROM users WHERE score != 100000 + ({ledger})") == []


def backend_of(site):
    return site.database.write(Connection.value, text("SELECT pg_backend_pid()"))


def lose_patience(site):
    site.database.write(lambda db: None)
    site.database._writer._connection.driver.patience = 0.1


def test_a_broken_connection_says_to_retry_and_is_made_again(site):
    alice = site.player()
    site.sql("SELECT pg_terminate_backend(?, 5000)", backend_of(site))
    response = alice.post("/game/open")
    assert refusal(response, "try again") == 5000
    assert (response.headers["Retry-After"], "127.0.0.1" in response.text) == ("1", False)
    assert data(alice.post("/game/open"))["id"] == 1


def test_a_frozen_server_is_given_up_on(site):
    frozen = backend_of(site)
    lose_patience(site)
    os.kill(frozen, signal.SIGSTOP)
    try:
        with pytest.raises(RefusedError, match="try again"):
            site.node.lease.renew()
    finally:
        os.kill(frozen, signal.SIGCONT)
    assert site.node.lease.renew()


def test_a_node_that_freezes_in_a_transaction_loses_its_locks(site):
    def freeze(db):
        db.change(text("UPDATE users SET score = 1"))
        site.sql("UPDATE users SET score = 2")  # waits until PostgreSQL ends the idler

    with pytest.raises(RefusedError):
        site.database.write(freeze)
    assert site.sql("SELECT DISTINCT score FROM users") == [(2,)]


def test_a_node_that_freezes_between_the_rows_of_a_batch_loses_its_locks(site):
    class Freezing:
        pass

    class FreezingDumper(psycopg.adapt.Dumper):
        def dump(self, value):
            with psycopg.connect(site.path, options="-c lock_timeout=20s") as other:
                other.execute("UPDATE users SET score = 2")
            return b"4"

    def freeze(db):
        db.driver.adapters.register_dumper(Freezing, FreezingDumper)
        db.change(text("UPDATE users SET score = 1"))
        db.change_each(
            text("UPDATE users SET score = :score"), [{"score": 3}, {"score": Freezing()}]
        )

    with pytest.raises(RefusedError):
        site.database.write(freeze)
    assert site.sql("SELECT DISTINCT score FROM users") == [(2,)]


def test_a_batch_keeps_its_values(site):
    texts = ["'); DROP TABLE kept; --", "\\' %s %(text)s $1 牌", None]
    rows = [{"text": each, "time": -0.1 - 0.2, "data": b"\0'\\"} for each in texts]
    site.sql("CREATE TABLE kept (text text, time float8, data bytea)")
    site.database.write(
        Connection.change_each, text("INSERT INTO kept VALUES (:text, :time, :data)"), rows
    )
    assert site.sql("SELECT * FROM kept") == [tuple(row.values()) for row in rows]


def test_a_commit_that_was_given_up_on_cannot_land_later(site):
    site.sql(
        "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN PERFORM pg_sleep(1); RETURN NULL; END $$; "
        "CREATE CONSTRAINT TRIGGER stall AFTER UPDATE ON nodes INITIALLY DEFERRED "
        "FOR EACH ROW EXECUTE FUNCTION stall()"
    )
    lose_patience(site)
    with pytest.raises(RefusedError):
        site.node.lease.renew()
    seen = site.database.write(Connection.rows, text("SELECT beats FROM nodes"))
    assert site.sql("SELECT beats FROM nodes FOR UPDATE") == seen


def test_unfit_databases_are_refused_untouched(postgres):
    with psycopg.connect(postgres.empty(), autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'")
        with pytest.raises(StartupError, match="must be UTF8"):
            Database(postgres.url.removesuffix("postgres") + "latin")
        with pytest.raises(StartupError, match="never served it"):
            Database(postgres.url, upgrade=False)
        assert connection.execute("SELECT to_regclass('users')").fetchone() == (None,)


@pytest.mark.parametrize(
    ("opener", "location"),
    [
        (Database, "postgresql://me:hun@ter2@127.0.0.1:1/games"),
        (Database, "postgresql://me:hunter2@127.0.0.1/games?port=x"),
        (Database, "host=127.0.0.1 password=hunter2"),
        (Database, "postgresql://me:hunter2@127.0.0.1:1,127.0.0.1:1/games"),
        (Database, "postgresql://me:hunter2%zz@127.0.0.1:1,127.0.0.1:1/games"),
        (Database, "postgresql://me:hun/ter2@127.0.0.1:1/games"),
        (Database, "postgresql://me:hun?ter2@127.0.0.1:1/games"),
        (Redis, "redis://:hunter/2@127.0.0.1:1"),
        (Redis, "redis://:hunter2@127.0.0.1:1?colour=red"),
    ],
)
def test_a_wrong_url_does_not_show_its_password(opener, location):
    with pytest.raises(StartupError) as refused:
        opener(location)
    assert not re.search("hun|ter2", str(refused.value))
