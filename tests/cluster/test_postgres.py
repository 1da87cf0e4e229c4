"""What only PostgreSQL can get wrong: transactions at once, and a connection that breaks."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from paizhuo.server.errors import RefusedError, StartupError
from paizhuo.server.store import postgres as driver
from paizhuo.server.store.cache import Cache
from paizhuo.server.store.database import Database
from tests.server.harness import Site, best_rows, data, refusal


@pytest.fixture
def site(postgres):
    with closing(Site(postgres.empty())) as site:
        yield site


def test_nodes_that_start_together_build_one_schema(postgres):
    url = postgres.empty()
    with ThreadPoolExecutor(2) as pool:
        for database in pool.map(Database, [url, url]):
            with closing(database), database.read() as db:
                assert db.exec_driver_sql("SELECT count(*) FROM users").scalar() == 5


def test_another_programs_database_is_refused(site):
    site.sql("DROP TABLE alembic_version")
    with pytest.raises(StartupError, match="another program's tables"):
        Database(site.path)


def test_tables_played_on_four_connections_at_once(site):
    players = site.players(4)
    site.sql("UPDATE users SET score = 100000")

    def play(player):
        with closing(Site(site.path)) as own:
            for _ in range(40):
                deal = own.services.tables.open(player.id)
                own.services.tables.submit(player.id, deal.game_id, best_rows(deal.hand))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(play, players))
    assert site.sql("SELECT count(*), count(settled_at) FROM fuzhou_tables") == [(40, 40)]
    ledger = "SELECT coalesce(sum(score), 0) FROM fuzhou_seats WHERE user_id = users.id"
    assert site.sql(f"SELECT id FROM users WHERE score != 100000 + ({ledger})") == []


def backend_of(site):
    with site.database.read() as db:
        return db.exec_driver_sql("SELECT pg_backend_pid()").scalar()


def test_a_broken_connection_says_to_retry_and_is_made_again(site):
    alice = site.player()
    site.sql("SELECT pg_terminate_backend(?, 5000)", backend_of(site))
    response = alice.post("/game/open")
    assert refusal(response, "try again") == 5000
    assert (response.headers["Retry-After"], "127.0.0.1" in response.text) == ("1", False)
    assert data(alice.post("/game/open"))["id"] == 1


def test_a_frozen_server_is_given_up_on(site, monkeypatch):
    monkeypatch.setattr(driver, "_ANSWER_SECONDS", 0.1)
    frozen = backend_of(site)
    os.kill(frozen, signal.SIGSTOP)
    try:
        with pytest.raises(RefusedError, match="try again"):
            site.services.lease.renew()
    finally:
        os.kill(frozen, signal.SIGCONT)
    monkeypatch.undo()
    site.database._resting_until = 0
    assert site.services.lease.renew()


def test_a_node_that_freezes_in_a_transaction_loses_its_locks(site):
    with pytest.raises(RefusedError), site.database.write() as db:  # noqa: PT012
        db.exec_driver_sql("UPDATE users SET score = 1")
        site.sql("UPDATE users SET score = 2")  # waits until PostgreSQL ends the idler
    assert site.sql("SELECT DISTINCT score FROM users") == [(2,)]


def test_a_node_that_freezes_between_the_rows_of_a_batch_loses_its_locks(site):
    class FreezingRow(dict):
        def __getitem__(self, key):
            with psycopg.connect(site.path, options="-c lock_timeout=20s") as other:
                other.execute("UPDATE users SET score = 2")
            return super().__getitem__(key)

    with pytest.raises(RefusedError), site.database.write() as db:  # noqa: PT012
        db.exec_driver_sql("UPDATE users SET score = 1")
        db.exec_driver_sql(
            "UPDATE users SET score = %(score)s", [{"score": 3}, FreezingRow(score=4)]
        )
    assert site.sql("SELECT DISTINCT score FROM users") == [(2,)]


def test_a_batch_keeps_its_values_and_counts_its_rows(site):
    texts = ["'); DROP TABLE kept; --", "\\' %s %(text)s $1 牌", None]
    rows = [{"text": text, "time": -0.1 - 0.2, "data": b"\0'\\"} for text in texts]
    with site.database.write() as db:
        db.exec_driver_sql("CREATE TABLE kept (text text, time float8, data bytea)")
        add = "INSERT INTO kept SELECT %(text)s, %(time)s, %(data)s FROM generate_series(1, 2)"
        assert db.exec_driver_sql(add, rows).rowcount == 6
        assert db.exec_driver_sql("SELECT * FROM kept").mappings().all()[::2] == rows


def test_a_commit_that_was_given_up_on_cannot_land_later(site, monkeypatch):
    site.sql(
        "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN PERFORM pg_sleep(1); RETURN NULL; END $$; "
        "CREATE CONSTRAINT TRIGGER stall AFTER UPDATE ON nodes INITIALLY DEFERRED "
        "FOR EACH ROW EXECUTE FUNCTION stall()"
    )
    with monkeypatch.context() as patch:
        patch.setattr(driver, "_ANSWER_SECONDS", 0.1)
        with pytest.raises(RefusedError):
            site.services.lease.renew()
    site.database._resting_until = 0
    with site.database.read() as db:
        seen = db.exec_driver_sql("SELECT beats FROM nodes").all()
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
        (Cache, "redis://:hunter/2@127.0.0.1:1"),
        (Cache, "redis://:hunter2@127.0.0.1:1"),
    ],
)
def test_a_wrong_url_does_not_show_its_password(opener, location):
    with pytest.raises(StartupError) as refused:
        opener(location)
    assert not re.search("hun|ter2", str(refused.value))
