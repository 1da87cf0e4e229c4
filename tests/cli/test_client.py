"""The Python clients against mock servers: back-off, and the errors that callers catch."""

import json
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.error import URLError

import click
import gevent
import gevent.socket
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from paizhuo.cli.fuzhou_client import FuzhouClient
from paizhuo.client import Client, ClosedError, RequestError, guest

PLAIN, SEATED = "/v1/ws", "/v1/ws?seated=1"
MOVING = {"type": "error", "code": "room_moving", "message": ""}
WELCOME = {"type": "ok", "user_id": 1, "name": "n", "code": ""}


def busy(retry_after=None, code="server_full", status=503):
    return {"status": status, "retry_after": retry_after, "code": code}


def sent_to(url):
    return {"type": "error", "code": "wrong_node", "message": "", "url": url}


class Node:
    """Each dial takes the next step: an HTTP refusal, hello's answer, or a function to run."""

    def __init__(self, steps):
        self.steps, self.paths = list(steps), []
        self.server = serve(self.talk, "127.0.0.1", 0, process_request=self.admit)
        self.url = f"http://127.0.0.1:{self.server.socket.getsockname()[1]}"

    def admit(self, peer, request):
        self.paths.append(request.path)
        peer.step = step = self.steps.pop(0) if self.steps else WELCOME
        if callable(step) or "status" not in step:
            return None
        response = peer.respond(step["status"], json.dumps({"code": step["code"]}))
        if step["retry_after"]:
            response.headers["Retry-After"] = step["retry_after"]
        return response

    def talk(self, peer):
        with suppress(ConnectionClosed):
            hello = json.loads(peer.recv())
            peer.send(json.dumps((WELCOME if callable(peer.step) else peer.step) | id_of(hello)))
            if callable(peer.step):
                peer.step(peer)
            peer.recv()


def id_of(request):
    return {"id": request["id"]}


@pytest.fixture
def running():
    with ExitStack() as stack:

        def run(server):
            thread = threading.Thread(target=server.serve_forever)
            thread.start()
            stack.callback(thread.join)
            stack.callback(server.shutdown)

        yield run


@pytest.fixture
def node(running):
    def start(*steps):
        node = Node(steps)
        running(node.server)
        return node

    return start


@pytest.fixture
def pauses(monkeypatch):
    """The pauses that clients ask for, which then take no time."""
    asked = []
    monkeypatch.setattr(Client, "_sleep", lambda self, seconds: asked.append(seconds))
    return asked


@pytest.fixture
def nobody():
    with socket.socket() as bound:  # and not listening
        bound.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{bound.getsockname()[1]}"


def assert_backs_off(pauses, longest):
    ceilings = [min(longest, 0.25 * 2**failures) for failures in range(len(pauses))]
    shares = [pause / ceiling for pause, ceiling in zip(pauses, ceilings, strict=True)]
    assert 0.25 <= min(shares) < 0.55
    assert 0.7 < max(shares) <= 1


@pytest.mark.parametrize(("seated", "path", "longest"), [(False, PLAIN, 15), (True, SEATED, 4)])
def test_a_crowded_server_is_waited_out(node, pauses, seated, path, longest):
    home = node(*[busy()] * 40)
    Client(home.url, "token", seated=seated).close()
    assert home.paths == [path] * 41
    assert_backs_off(pauses, longest)


def test_retry_after_is_the_least_pause(node, pauses):
    home = node(*[busy("6")] * 5, busy("Sat, 26 Dec 2026 07:00:00 GMT"))
    Client(home.url, "token", seated=True).close()
    assert len(set(pauses[:5])) == 5
    assert all(6 <= pause <= 9 for pause in pauses[:5])
    assert 1 <= pauses[5] <= 4


def test_waiting_ends_at_the_timeout(node):
    home, start = node(*[busy("60")] * 3), time.monotonic()
    with pytest.raises(ConnectionError, match="HTTP 503"):
        Client(home.url, "token", timeout=0.5)
    assert 0.5 <= time.monotonic() - start < 10


def test_a_moving_room_is_asked_for_at_least_each_second(node, pauses, nobody):
    behind_a_proxy = node(*[busy("5", code="storage_down")] * 10)
    home = node(*[MOVING] * 36, *[sent_to(nobody), sent_to(behind_a_proxy.url)] * 2)
    Client(home.url, "token").close()
    assert home.paths == [PLAIN] * 37 + [SEATED] * 4
    assert behind_a_proxy.paths == [SEATED] * 2
    assert_backs_off(pauses, 1)


def test_a_seats_node_that_is_crowded_is_given_time(node, pauses):
    other = node(busy("3"))
    home = node(sent_to(other.url), sent_to(other.url))
    Client(home.url, "token").close()
    assert other.paths == [SEATED] * 2
    assert [3 <= pause <= 4.5 for pause in pauses] == [True]


def test_an_open_socket_with_no_welcome_does_not_end_the_back_off(node, pauses):
    Client(node(*[busy(), MOVING] * 6).url, "token", seated=True).close()
    assert pauses[-2] >= 1


def test_following_a_code_claims_no_seat(node):
    other = node(lambda peer: peer.send(json.dumps(WELCOME | id_of(json.loads(peer.recv())))))
    home = node(
        lambda peer: peer.send(json.dumps(sent_to(other.url) | id_of(json.loads(peer.recv()))))
    )
    with Client(home.url, "token", seated=True) as client:
        client.request("join", code="ROOM22")
    assert (home.paths, other.paths) == ([SEATED], [PLAIN])


def test_patience_grows_with_each_silence(node, pauses):
    patience = []

    def dial(address, timeout):
        patience.append(timeout)
        if len(patience) < 4:
            raise TimeoutError
        return socket.create_connection(address, timeout)

    Client(node().url, "token", dial=dial).close()
    assert patience == [3, 4, 5, 6]


def test_a_waiting_greenlet_holds_up_no_other(node):
    home, order = node(busy("1")), []

    def connect(name):
        Client(home.url, "token", dial=gevent.socket.create_connection).close()
        order.append(name)

    first = gevent.spawn(connect, "refused")
    while not home.paths:
        gevent.sleep(0.01)
    gevent.sleep(0.1)
    gevent.joinall([first, gevent.spawn(connect, "let in")], raise_error=True)
    assert order == ["let in", "refused"]


def test_other_failures_at_home_raise_at_once(node, pauses, nobody):
    with pytest.raises(ConnectionRefusedError):
        Client(nobody, "token")
    with pytest.raises(ConnectionError, match="HTTP 403"):
        Client(node(busy(status=403)).url, "token")
    assert pauses == []


@pytest.mark.parametrize(
    ("ending", "code"),
    [
        (lambda peer: peer.close(4000, "replaced"), 4000),
        (lambda peer: peer.socket.shutdown(socket.SHUT_RDWR), 1006),
        (lambda peer: peer.socket.sendall(b"\xff\x00"), 1002),
    ],
)
def test_what_came_before_the_end_is_read(node, ending, code):
    def talk(peer):
        assert peer.ping().wait(20)
        peer.send(['{"type":"chat",', f'"text":"{"牌" * 500_000}"}}'])
        ending(peer)

    with Client(node(talk).url, "token") as client:
        assert client.receive()["text"] == "牌" * 500_000
        for call in (client.receive, lambda: client.request("ping")):
            with pytest.raises(ClosedError) as closed:
                call()
            assert closed.value.code == code


@pytest.fixture
def answering(running):
    """Start a server that answers every request with these bytes."""
    with ExitStack() as stack:

        def start(answer):
            class Handler(BaseHTTPRequestHandler):
                def do_GET(self):
                    self.rfile.read(int(self.headers.get("Content-Length", 0)))
                    server.paths.append(self.path)
                    self.wfile.write(answer)

                def do_POST(self):
                    self.do_GET()

            server = stack.enter_context(HTTPServer(("127.0.0.1", 0), Handler))
            server.paths, server.url = [], f"http://127.0.0.1:{server.server_port}"
            running(server)
            return server

        yield start


@pytest.mark.parametrize("answer", [b"", b"SSH-2.0\r\n\r\n", b"HTTP/1.1 200 OK\r\n\r\n<html>"])
def test_another_kind_of_server(answering, answer):
    url = answering(answer).url
    with pytest.raises(ConnectionError):
        guest(url)
    with pytest.raises(ConnectionError):
        Client(url, "token")
    with closing(FuzhouClient(url)) as client, pytest.raises(click.ClickException):
        client.call("GET", "/history")


def test_the_errors_of_signing_in(answering, nobody):
    with pytest.raises(RequestError, match="server_full: later") as older:
        guest(answering(b'HTTP/1.1 503 \r\n\r\n{"code":"server_full","message":"later"}').url)
    assert (older.value.reason, older.value.values) == ("server_full", {})
    for kind in (ConnectionError, URLError):
        with pytest.raises(kind, match=f"^no answer from {nobody}"):
            guest(nobody)


@pytest.mark.parametrize("url", ["ftp://127.0.0.1", "http://127.0.0.1:port", "http://[::1"])
def test_a_bad_url(url):
    for call in (guest, lambda url: Client(url, "token")):
        with pytest.raises(ValueError, match=r"URL|[Pp]ort"):
            call(url)
    with pytest.raises(click.BadParameter):
        FuzhouClient(url)


def test_signing_in_takes_an_http_proxy_and_ignores_a_socks_one(answering, nobody, monkeypatch):
    server = answering(b'HTTP/1.1 200 OK\r\n\r\n{"user_id":1,"token":"t"}')
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", "")
    monkeypatch.setenv("all_proxy", nobody.replace("http", "socks5"))
    assert guest(server.url) == (1, "t")
    monkeypatch.setenv("http_proxy", server.url.removeprefix("http://"))
    assert guest(nobody) == (1, "t")
    assert server.paths == ["/v1/guests", f"{nobody}/v1/guests"]


def test_the_command_line_starts_without_either_library():
    code = "import sys, paizhuo.cli; assert not {'httpx', 'websockets'} & sys.modules.keys()"
    subprocess.run([sys.executable, "-c", code], check=True)
