"""Rooms on a real server, through the Python client and through another library's."""

import json
import signal
import subprocess
import sys

import pytest
from websockets.sync.client import connect

from paizhuo.client import Client, ClosedError, RequestError, guest, sign_in, sign_up
from tests.live import PAIZHUO, serving
from tests.support import ROOT


def next_push(client, kind, wanted=lambda push: True):
    while (push := client.receive())["type"] != kind or not wanted(push):
        pass
    return push


def my_turn(state):
    return state["you"] in state["to_act"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = ("--bot-seconds", "0", "--game", "high_card:HighCard")
    with serving(
        tmp_path_factory.mktemp("rooms"), *flags, PYTHONPATH=str(ROOT / "examples")
    ) as server:
        yield server
    warning, *lines = server.log.read_text().splitlines()
    assert "--seed is on" in warning
    assert {json.loads(line)["level"] for line in lines} == {"info"}


@pytest.mark.parametrize(("game", "seats"), [("doudizhu", 3), ("thirteen", 4)])
def test_the_example_bot(server, game, seats):
    command = [sys.executable, ROOT / "examples" / "room_bot.py", server.url, game]
    lines = subprocess.check_output(command, text=True).splitlines()
    assert sum(int(line.split()[1]) for line in lines[-seats:]) == 0


def test_a_plugged_in_game(server):
    with Client(server.url, guest(server.url).token) as client:
        client.request("create", game="high_card", bots=1, options={"rounds": 1})
        client.request("ready")
        state = next_push(client, "state", my_turn)
        client.request("act", turn=state["turn"], action=state["view"]["hand"])
        assert len(next_push(client, "result")["seats"]) == 2


def test_a_set_through_the_client(server):
    with Client(server.url, guest(server.url).token, sets=True) as client:
        options = {"rounds": 1, "set_rounds": 3, "dissolve": "unanimous"}
        client.request("create", game="high_card", bots=1, options=options)
        client.request("ready")
        state = next_push(client, "state", my_turn)
        client.request("act", turn=state["turn"], action=state["view"]["hand"])
        scores = [seat["score"] for seat in next_push(client, "result")["seats"]]
        assert next_push(client, "set")["totals"] == scores
        client.request("dissolve")
        table = next_push(client, "set_result")
        assert (table["reason"], [seat["total"] for seat in table["seats"]]) == (
            "dissolved",
            scores,
        )


def test_the_clients_errors(server):
    token = sign_up(server.url, "小明", "secret").token
    with pytest.raises(RequestError, match="bad_login"):
        sign_in(server.url, "小明", "wrong")
    with pytest.raises(RequestError, match="bad_token"):
        Client(server.url, "guess")
    with Client(server.url, token) as old, Client(server.url, token) as new:
        assert new.hello["name"] == "小明"
        with pytest.raises(TimeoutError):
            new.receive(timeout=0.01)
        with pytest.raises(ClosedError, match="4000 replaced"):
            old.receive()


def test_another_librarys_client_closes_cleanly(server):
    token = guest(server.url).token
    for _ in range(20):
        with connect(server.url.replace("http", "ws") + "/v1/ws", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "id": 1, "token": token}))
            assert json.loads(socket.recv())["type"] == "ok"
        assert socket.close_code == 1000


@pytest.mark.parametrize("flags", [[], ["--preset=wild", "--option=quad_kickers=true"]])
def test_load(server, flags):
    command = [*PAIZHUO, "load", "--url", server.url, "--rooms=2", "--seconds=2", "--churn=0.05"]
    report = json.loads(subprocess.check_output([*command, *flags, "--json"]))
    assert (report["sockets"], report["errors"]) == (6, [])
    assert min(report["actions_per_second"], report["reconnects"], report["latency_ms"]["p99"]) > 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")
@pytest.mark.parametrize(("stop", "code"), [("SIGKILL", 1006), ("SIGTERM", 1001)])
def test_a_match_survives_the_server(tmp_path, stop, code):
    with serving(tmp_path, "--bot-seconds", "0", "--seed", "1") as server:
        token = guest(server.url).token
        with Client(server.url, token) as client:
            client.request("create", game="doudizhu", bots=2)
            client.request("ready")
            state = next_push(client, "state", my_turn)
            client.request("act", turn=state["turn"], action=client.request("hint")["actions"][0])
            before = next_push(client, "state", lambda s: my_turn(s) and s["turn"] > state["turn"])
            server.send_signal(getattr(signal, stop))
            with pytest.raises(ClosedError, match=str(code)):
                client.receive()
        server.wait(30)
    with serving(tmp_path, "--bot-seconds", "0") as server, Client(server.url, token) as client:
        after = client.receive()
        assert (after["turn"], after["view"]) == (before["turn"], before["view"])
        client.request("autoplay", on=True)
        assert not next_push(client, "result")["seats"][0]["deserted"]


def test_the_client_notices_a_frozen_server_but_not_a_quiet_one(tmp_path, monkeypatch):
    with serving(tmp_path) as server, Client(server.url, guest(server.url).token) as client:
        monkeypatch.setattr("paizhuo.client._socket.QUIET_SECONDS", 0.7)
        with pytest.raises(TimeoutError):
            client.receive(2)
        server.send_signal(signal.SIGSTOP)
        with pytest.raises(ClosedError, match="1006"):
            client.receive()
