"""A second server would take the first's matches, so it is refused. A successor is not."""

import subprocess

import pytest

from tests.live import PAIZHUO
from tests.operations.tools import back, finish, node_flags, pair, refusal
from tests.released.outside import served


@pytest.mark.parametrize("shared", ["file", "database", "public_url"])
def test_it_is_refused_until_the_first_is_dead(tmp_path, request, shared):
    if shared == "file":
        flags = ["--db=paizhuo.db"]
    elif shared == "database":
        flags = ["--db", request.getfixturevalue("postgres").empty()]
    else:
        postgres, redis = map(request.getfixturevalue, ("postgres", "redis"))
        flags = node_flags(postgres.empty(), redis.empty())
    with served(tmp_path, *flags) as site:
        players = pair(site)
        assert "another server" in refusal(tmp_path, *flags, "--port=0")
        players[0].ok("act", **players[0].move())
        site.process.kill()
    with served(tmp_path, *flags) as site:
        players = [back(site, player) for player in players]
        assert players[1].state["to_act"] == [1]
        finish(players)


def test_a_link_to_the_file_is_the_same_file(tmp_path):
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    (elsewhere / "link.db").symlink_to(tmp_path / "paizhuo.db")
    with served(tmp_path) as site:
        players = pair(site)
        assert "another server" in refusal(elsewhere, "--db=link.db")
        finish(players)


def test_the_operators_commands_are_no_second_server(tmp_path):
    with served(tmp_path) as site:
        players = pair(site)
        site.call("POST", "/v1/users", {"name": "ada", "password": "old"})
        for command in ["db", "backup", "copy.db"], ["user", "passwd", "ada"]:
            subprocess.run([*PAIZHUO, *command], cwd=tmp_path, input=b"new\n", check=True)
        assert (tmp_path / "copy.db").exists()
        assert site.call("POST", "/v1/sessions", {"name": "ada", "password": "new"}).status == 200
        finish(players)
