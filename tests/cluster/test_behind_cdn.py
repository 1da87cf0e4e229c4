"""The documented nginx behind other hops: a load balancer, and a CDN in front of that."""

import json
import threading
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from paizhuo.client import Client, guest
from tests.cluster.test_behind_nginx import ask
from tests.live import serving
from tests.support import cluster_programs

BALANCER, EDGE = "127.0.1.1", "127.0.1.2"
TRUSTED = ["127.0.1.0/24", "2001:db8:cd::/48"]
PLAYER, OTHER = "127.0.0.2", "127.0.0.3"
REPLAY = "/v1/matches/1"


class Echo(BaseHTTPRequestHandler):
    """A node that says what nginx told it."""

    def do_HEAD(self):
        self.send_response(200)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        told = [self.headers.get_all(f"X-Forwarded-{name}") for name in ("For", "Proto")]
        self.wfile.write(json.dumps(" ".join(told[0] + told[1])).encode())

    def log_message(self, *arguments):
        pass


def hops_before(port):
    programs = cluster_programs("nginx")
    with (
        programs.Nginx([port, port], trusted=TRUSTED) as nginx,
        programs.Cdn(nginx, BALANCER) as balancer,
        programs.Cdn(balancer, EDGE) as cdn,
    ):
        yield SimpleNamespace(port=port, nginx=nginx.url, balancer=balancer.url, cdn=cdn.url)


@pytest.fixture(scope="module")
def echo():
    with HTTPServer(("127.0.0.1", 0), Echo) as node:
        threading.Thread(target=node.serve_forever, args=(0.01,), daemon=True).start()
        yield from hops_before(node.server_port)
        node.shutdown()


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("cdn"), "--trust-proxy") as server:
        yield from hops_before(int(server.url.rstrip("/").rpartition(":")[2]))


def told(url, source, path="/", **headers):
    return json.loads(ask(url, path, source=source, **headers).body)


@pytest.mark.parametrize("path", ["/v1/games", "/v1/ws", "/node/a/v1/ws"])
def test_a_client_cannot_choose_its_address_or_scheme(echo, path):
    for claimed in ("", "198.51.100.7", f"198.51.100.7, {EDGE}", "nonsense", "[2001:db8::1]:5,"):
        headers = {"X_Forwarded_For": claimed, "X_Forwarded_Proto": "https"}
        assert told(echo.nginx, PLAYER, path, **headers) == f"{PLAYER} http"
        for front in (echo.balancer, echo.cdn):
            assert told(front, PLAYER, path, X_Forwarded_For=claimed) == f"{PLAYER} https"


@pytest.mark.parametrize(
    ("addresses", "scheme", "expected"),
    [
        ("198.51.100.7:61234", "HTTPS", "198.51.100.7 https"),
        ("2001:db8:1::7", "http", "2001:db8:1::7 http"),
        ("203.0.113.9,[2001:DB8:1::7]:443", "https, http", "2001:db8:1::7 https"),
        (f"198.51.100.7:1, [2001:db8:cd::1]:2, {EDGE}:3", "", "198.51.100.7 http"),
        ("198.51.100.7", "httpsx", "198.51.100.7 http"),
        ("198.51.100.7, unknown", "https", f"{BALANCER} http"),
    ],
)
def test_what_a_trusted_hop_may_write(echo, addresses, scheme, expected):
    headers = {"X_Forwarded_For": addresses, "X_Forwarded_Proto": scheme}
    assert told(echo.nginx, BALANCER, **headers) == expected


def test_a_hop_that_adds_a_header_line_of_its_own(echo):
    host = echo.nginx.removeprefix("http://")
    with closing(HTTPConnection(host, timeout=30, source_address=(BALANCER, 0))) as connection:
        connection.putrequest("GET", "/")
        for address in ("203.0.113.9", "198.51.100.7"):
            connection.putheader("X-Forwarded-For", address)
        connection.endheaders()
        assert json.load(connection.getresponse()) == "198.51.100.7 http"


def test_as_shipped_it_trusts_nobody(echo):
    with cluster_programs("nginx").Nginx([echo.port, echo.port]) as nginx:
        headers = {"X_Forwarded_For": "198.51.100.7", "X_Forwarded_Proto": "https"}
        assert told(nginx.url, BALANCER, **headers) == f"{BALANCER} http"


def is_limited(url, source, claimed):
    return ask(url, REPLAY, source=source, X_Forwarded_For=claimed).status == 429


def test_players_behind_one_cdn_have_limits_of_their_own(real):
    limited = [is_limited(real.cdn, PLAYER, f"2001:db8:{number}::1") for number in range(301)]
    assert limited == [False] * 300 + [True]
    assert is_limited(real.nginx, PLAYER, OTHER)
    assert not is_limited(real.cdn, OTHER, PLAYER)


def test_an_ipv6_network_is_one_player_whatever_the_port(real):
    limited = [is_limited(real.nginx, EDGE, f"[2001:db8:1:2::{n}]:{n + 1}") for n in range(301)]
    assert limited == [False] * 300 + [True]
    assert not is_limited(real.nginx, EDGE, "2001:db8:1:3::1")


def test_a_redirect_keeps_the_scheme_and_a_socket_gets_through(real):
    moved = ask(real.cdn, "/rank", Host="cards.example")
    assert moved.headers["Location"] == "https://cards.example/rank/rank.json"
    with Client(real.cdn, guest(real.cdn).token) as client:
        assert client.request("create", game="thirteen")["code"]


def test_a_cdn_is_told_to_keep_no_answer(real):
    for path in ("/v1/games", "/v1/me", "/rank/rank.json"):
        assert ask(real.nginx, path).headers.get_all("Cache-Control") == ["no-store"]
    assert ask(real.nginx, "/").headers.get_all("Cache-Control") == ["no-cache"]
