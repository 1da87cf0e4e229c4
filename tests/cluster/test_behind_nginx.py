"""Real processes, behind the nginx configuration that the docs give."""

import json
import signal
import socket
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest
from click.testing import CliRunner

from paizhuo.cli import main
from paizhuo.client import Client, ClosedError, guest
from paizhuo.client._socket import WebSocket
from tests.live import serving
from tests.server.harness import best_rows
from tests.support import cluster_programs


def ask(url, path, fields=None, source="127.0.0.1", **headers):
    host = url.removeprefix("http://")
    with closing(HTTPConnection(host, timeout=30, source_address=(source, 0))) as connection:
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        body = None if fields is None else json.dumps(fields)
        connection.request("GET" if fields is None else "POST", path, body, headers)
        response = connection.getresponse()
        response.body = response.read()
        return response


def data(*arguments, **options):
    return json.loads(ask(*arguments, **options).body)["data"]


def state_where(client, truth):
    while not ((push := client.receive())["type"] == "state" and truth(push)):
        pass
    return push


def test_the_rank_redirect_and_what_is_kept_inside(cluster):
    assert ask(cluster.url, "//rank").headers["Location"] == f"{cluster.url}/rank/rank.json"
    named = ask(cluster.url, "/rank", Host="cards.example:81", X_Forwarded_Proto="gopher")
    assert named.headers["Location"] == "http://cards.example:81/rank/rank.json"
    for path in ("/metrics", "/node/a/metrics", "/node/b//metrics/"):
        assert ask(cluster.url, path).status == 404
    assert ask(cluster.nodes[0].url, "/metrics").status == 200


def is_locked_out(url, name, **options):
    return "too many" in data(url, "/auth/login", {"username": name, "password": "x"}, **options)


def test_the_proxy_tells_each_clients_own_address(cluster):
    for number in range(10):
        assert not is_locked_out(
            cluster.url, "x", source="127.0.0.2", X_Forwarded_For=f"10.0.0.{number}"
        )
    assert is_locked_out(cluster.url, "x", source="127.0.0.2")
    assert not is_locked_out(cluster.url, "x", source="127.0.0.3")


def test_forwarded_headers_count_only_with_the_flag(tmp_path):
    for flags, trusted in (([], False), (["--trust-proxy"], True)):
        with serving(tmp_path, *flags) as server:
            for number in range(10):
                is_locked_out(server.url, "x", X_Forwarded_For=f"10.0.0.{number}")
            assert is_locked_out(server.url, "x", X_Forwarded_For="10.0.1.1") != trusted
            location = ask(server.url, "/rank", X_Forwarded_Proto="https").headers["Location"]
            assert location.startswith("https:") == trusted


def test_a_fuzhou_game_needs_no_stickiness(cluster):
    first, second = (node.url for node in cluster.nodes)
    token = {
        "X_Auth_Token": data(first, "/Register", {"username": "李四", "password": "p"})["token"]
    }
    game = data(second, "/game/open", {}, **token)
    for url in (first, second):
        sent = {"id": game["id"], "card": best_rows(game["card"])}
        assert data(url, "/game/submit", sent, **token) == {"msg": "Success"}
    assert len(data(cluster.url, f"/history/{game['id']}", **token)["detail"]) == 4


def test_the_python_client_follows_a_code_and_the_queue(cluster):
    first, second = (node.url for node in cluster.nodes)
    with Client(first, guest(first).token) as host, Client(second, guest(second).token) as friend:
        friend.request("join", code=host.request("create", game="doudizhu")["code"])
        state_where(host, lambda state: state["seats"][1]["online"])
    with Client(first, guest(first).token) as one, Client(second, guest(second).token) as other:
        one.request("match", game="thirteen")
        code = one.receive()["code"]
        other.request("match", game="thirteen")
        assert other.receive()["code"] == code
        for client in (one, other):
            client.request("leave")


@pytest.mark.parametrize(("how", "code"), [(signal.SIGTERM, 1001), (signal.SIGKILL, 1006)])
def test_a_match_outlives_its_node(cluster, how, code):
    token, node = guest(cluster.url).token, cluster.nodes[0]
    with Client(f"{cluster.url}/node/a", token) as client:
        client.request("create", game="thirteen", bots=3)
        client.request("ready")
        before = state_where(client, lambda state: state["to_act"] == [0])
        node.stop(how)
        with pytest.raises(ClosedError) as closed:
            client.receive()
    assert (closed.value.code, node.process.returncode) == (code, 0 if code == 1001 else -how)
    unanswered = ask(cluster.url, "/node/a/v1/games")
    assert (unanswered.status, json.loads(unanswered.body)["code"]) == (503, "storage_down")
    with Client(cluster.url, token) as client:
        assert client.receive()["view"] == before["view"]
        client.request("act", turn=before["turn"], action=client.request("hint")["actions"][0])
        state_where(client, lambda state: state["phase"] == "waiting")
    node.start()


def test_no_socket_is_given_to_a_frozen_node(cluster):
    """Its kernel still accepts connections, so only asking it something shows that it is frozen."""
    with socket.create_server(("127.0.0.1", 0)) as frozen:
        ports = frozen.getsockname()[1], cluster.nodes[0].port
        with cluster_programs("nginx").Nginx(ports) as proxy:
            for _ in ports:  # they are picked in turn
                opened = WebSocket(f"{proxy.url}/v1/ws", 20, socket.create_connection)
                with closing(opened):
                    opened.send('{"type":"ping","id":1}')
                    assert json.loads(opened.receive(time.monotonic() + 20))["id"] == 1


def test_with_no_node_every_client_is_told_to_try_again():
    programs = cluster_programs("nginx")
    with programs.Nginx([programs.free_port(), programs.free_port()]) as proxy:
        for path in ("/v1/ws", "/v1/games", "/healthz"):
            reply = ask(proxy.url, path)
            assert (reply.status, json.loads(reply.body)["code"]) == (503, "storage_down")
        assert "try again" in data(proxy.url, "/game/open", {})
        assert ask(proxy.url, "/awake").status == 404


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--redis", "redis://127.0.0.1:1"], "both --redis and --public-url"),
        (["--redis", "redis://127.0.0.1:1", "--public-url", "http://a"], "needs --db postgresql"),
        (["--public-url", "a:8000"], "must look like"),
        (["--public-url", "http://a/x;y"], "must look like"),
    ],
)
def test_wrong_flags(flags, message):
    result = CliRunner().invoke(main, ["serve", *flags])
    assert result.exit_code == 2
    assert message in result.stderr
