"""`paizhuo serve` and `paizhuo play`, as processes."""

import json
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing

import pytest
from click.testing import CliRunner

from paizhuo.cli import main
from paizhuo.cli.fuzhou_client import ApiError, FuzhouClient
from tests.live import PAIZHUO, serving
from tests.server.harness import best_rows


def play(url, *flags, **options):
    return CliRunner().invoke(main, ["play", "--url", url, *flags], **options)


def test_a_first_session(tmp_path):
    with serving(tmp_path, "--bot-fill", "0.2", PAIZHUO_SEED="") as server:
        assert f"play --url {server.url}" in server.banner
        assert server.url.startswith("http://127.0.0.1:")
        result = play(server.url, "-n", "130", "--json", "--name", "小明", input="secret\n")
        games = [json.loads(line) for line in result.stdout.splitlines() if line.strip()]
        assert [game["id"] for game in games] == list(range(1, 131))
        with closing(FuzhouClient(server.url)) as client:
            client.sign_in("小明", "secret")
            history = client.call("GET", "/history?limit=200")
        assert [game["score"] for game in history[::-1]] == [game["score"] for game in games]
        assert "points in 1 game" in play(server.url).stdout
        assert "1005" in play(server.url, "--name", "小明", "--password", "wrong").stderr
        assert "refused with 5000" in play(server.url + "/elsewhere").stderr
    assert (tmp_path / "paizhuo.db").exists()
    assert "--seed" not in server.log.read_text()


def test_every_flag_is_a_variable_too(tmp_path):
    variables = {
        "PAIZHUO_HOST": "localhost",
        "PAIZHUO_DB": f"sqlite:///{tmp_path}/other.db",
        "PAIZHUO_SUBMIT_SECONDS": "0.000001",
        "PAIZHUO_BOT_FILL": "off",
        "PAIZHUO_SEED": "7",
    }
    with serving(tmp_path, **variables) as server:
        assert server.url.startswith("http://localhost:")
        assert "2006" in play(server.url).stderr
    with serving(tmp_path, "--submit-seconds", "60", **variables) as server:
        assert "has not settled" in play(server.url, "--wait", "0").stderr
    assert (tmp_path / "other.db").exists()
    assert "--seed is on" in server.log.read_text()


@pytest.mark.parametrize(
    "flags",
    [
        ("--bot-fill", "soon"),
        ("--bot-fill", "-1"),
        ("--submit-seconds", "nan"),
        ("--port", "70000"),
    ],
)
def test_wrong_flags(flags):
    result = CliRunner().invoke(main, ["serve", *flags])
    assert result.exit_code == 2
    assert flags[0] in result.stderr


def test_a_port_in_use_and_a_server_that_is_not_there(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = str(listener.getsockname()[1])
        command = [*PAIZHUO, "serve", "--port", port]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: cannot listen on 127.0.0.1 port {port}")
    assert "is `paizhuo serve` running" in play(f"127.0.0.1:{port}").stderr
    assert "--url" in play("ftp://127.0.0.1").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_server_cleanly(tmp_path, stop):
    with serving(tmp_path) as server, closing(FuzhouClient(server.url)) as client:
        client.sign_in("alice", "secret")
        server.send_signal(stop)
        assert server.wait(30) == 0
    assert sorted(path.name for path in tmp_path.glob("paizhuo.db*")) == ["paizhuo.db"]


def test_a_killed_server_finishes_its_games_after_a_restart(tmp_path):
    with (
        serving(tmp_path, "--bot-fill", "1") as server,
        closing(FuzhouClient(server.url)) as client,
    ):
        client.sign_in("alice", "secret")
        game = client.call("POST", "/game/open")
        rows = best_rows(game["card"])
        client.call("POST", "/game/submit", {"id": game["id"], "card": rows})
    with (
        serving(tmp_path, "--bot-fill", "1") as server,
        closing(FuzhouClient(server.url)) as client,
    ):
        client.sign_in("alice", "secret")
        for _ in range(600):
            try:
                result = client.call("GET", "/history/1")
                break
            except ApiError:
                time.sleep(0.05)
    assert result["detail"][0]["card"] == rows
