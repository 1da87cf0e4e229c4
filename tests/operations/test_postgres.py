"""Failover, and poolers."""

import pytest

from tests.operations.tools import Relay, finish, pair, refusal
from tests.released.outside import served
from tests.support import cluster_programs


@pytest.mark.parametrize(
    ("found_by", "returns_as"),
    [("two_hosts", "standby"), ("two_hosts", "read_only"), ("one_address", "standby")],
)
def test_a_match_goes_on_after_a_failover(tmp_path, found_by, returns_as):
    programs = cluster_programs("initdb")
    with (
        programs.Postgres(durable=False) as old,
        programs.Standby(old) as new,
        Relay(old.port) as address,
    ):
        ports = [old.port, new.port] if found_by == "two_hosts" else [address.port]
        hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
        with served(tmp_path, f"--db=postgresql://paizhuo@{hosts}/postgres") as site:
            players = pair(site)
            players[0].ok("act", **players[0].move())

            old.stop()  # which waits until the standby has everything
            data = old.folder / "data"
            if returns_as == "standby":
                (data / "standby.signal").touch()
            else:
                (data / "postgresql.auto.conf").write_text("default_transaction_read_only = on\n")
            old.start()
            for _ in range(2):  # the first may only find that the connection is gone
                assert site.call("POST", "/v1/guests").status == 503
            new.promote()
            address.target = new.port

            finish(players)
            assert site.call("GET", "/v1/matches/1").json["frame_count"] == 3


def test_a_pooler_in_transaction_mode_is_refused(tmp_path, postgres):
    postgres.empty()
    with cluster_programs("pgbouncer").PgBouncer(postgres, "transaction") as pooler:
        assert "session mode" in refusal(tmp_path, "--db", pooler.url)


def test_a_pooler_in_session_mode_works(tmp_path, postgres):
    postgres.empty()
    with (
        cluster_programs("pgbouncer").PgBouncer(postgres, "session") as pooler,
        served(tmp_path, "--db", pooler.url) as site,
    ):
        finish(pair(site))
