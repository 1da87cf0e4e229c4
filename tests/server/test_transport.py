"""The HTTP layer, over real sockets."""

import http.client
import json
import socket
import subprocess
import sys

import gevent
import gevent.socket
import pytest

from paizhuo.server.app import render_refusal
from paizhuo.server.fuzhou import replies
from paizhuo.server.wire.http import Server

LOGIN = b'{"username":"alice","password":"secret"}'


@pytest.fixture
def server(site, capfd):
    server = Server("127.0.0.1", 0, site.app, render_refusal)
    server.start()
    yield server
    server.stop(timeout=0)
    assert "Traceback" not in capfd.readouterr().err


@pytest.fixture
def connect(server):
    opened = []

    def connect():
        opened.append(gevent.socket.create_connection(("127.0.0.1", server.server_port), 10))
        return opened[-1]

    yield connect
    for connection in opened:
        connection.close()


def head(path, *headers, method="POST"):
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: here", *headers, "", ""]).encode()


def reply(connection):
    response = http.client.HTTPResponse(connection)
    response.begin()
    assert response.getheader("Content-Type") == replies.CONTENT_TYPE
    assert response.getheader("Access-Control-Allow-Origin") == "*"
    return json.loads(response.read())


def exchange(connection, request):
    connection.sendall(request)
    return reply(connection)


def chunked(*chunks):
    return b"".join(b"%x\r\n%s\r\n" % (len(chunk), chunk) for chunk in (*chunks, b""))


def test_open_without_content_length_keeps_the_connection(site, connect):
    connection, request = connect(), head("/game/open", f"X-Auth-Token: {site.player().token}")
    assert [exchange(connection, request)["data"]["id"] for _ in range(2)] == [1, 2]


@pytest.mark.parametrize("expect", ["100-continue", "100-Continue"])
def test_expect_100_continue(connect, expect):
    connection = connect()
    connection.sendall(head("/Register", f"Expect: {expect}", f"Content-Length: {len(LOGIN)}"))
    assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    assert exchange(connection, LOGIN)["status"] == 0


def test_a_chunked_body_and_an_empty_one(connect):
    connection = connect()
    request = head("/Register", "Transfer-Encoding: chunked", "Expect: 100-continue")
    token = exchange(connection, request + chunked(LOGIN[:7], LOGIN[7:]))["data"]["token"]
    request = head("/game/open", "Transfer-Encoding: chunked", f"X-Auth-Token: {token}")
    assert exchange(connection, request + chunked())["data"]["id"] == 1


def test_a_get_with_a_body(site, connect):
    alice = site.player()
    alice.open()
    connection = connect()
    for body, count in ((b"JsonData object", 1), (b'{"page":1}', 0)):
        headers = f"X-Auth-Token: {alice.token}", f"Content-Length: {len(body)}"
        request = head("/history", *headers, method="GET") + body
        assert len(exchange(connection, request)["data"]) == count


def test_the_unity_client_doubles_the_slash_before_rank(connect):
    assert exchange(connect(), head("//rank", method="GET"))["data"] == "http://here/rank/rank.json"


def test_a_target_may_be_a_whole_url(connect):
    assert len(exchange(connect(), head("http://here/rank/rank.json", method="GET"))) == 5


@pytest.mark.parametrize("upgrade", ["Connection: Upgrade", "Upgrade: websocket"])
def test_a_post_that_offers_an_upgrade_is_answered(connect, upgrade):
    connection = connect()
    sized = head("/Register", upgrade, f"Content-Length: {len(LOGIN)}") + LOGIN
    in_chunks = head("/Register", upgrade, "Transfer-Encoding: chunked") + chunked(LOGIN)
    assert [exchange(connection, request)["status"] for request in (sized, in_chunks)] == [0, 0]


def test_a_line_break_after_a_body_is_ignored(connect):
    connection = connect()
    request = head("/Register", f"Content-Length: {len(LOGIN)}") + LOGIN + b"\r\n"
    assert [exchange(connection, request)["status"] for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("in_chunks", [False, True])
@pytest.mark.parametrize(("size", "code"), [(65536, 0), (65537, 2005), (8_000_000, 2005)])
def test_the_body_limit(site, connect, in_chunks, size, code):
    body = LOGIN.ljust(size)  # cut short, this would still be good JSON
    if in_chunks:
        request = head("/Register", "Transfer-Encoding: chunked") + chunked(body[:9], body[9:])
    else:
        request = head("/Register", f"Content-Length: {size}") + body
    assert exchange(connect(), request)["status"] == code
    assert ("alice" in site.dump()) == (code == 0)


@pytest.mark.parametrize(
    ("request_bytes", "cause"),
    [
        (head("/Register", f"Content-Length: {10**20}", "Expect: 100-continue"), "over 64 KB"),
        (head("/Register", "Content-Length: -1"), "malformed"),
        (head("/Register", "Content-Length: 1_0"), "Content-Length"),
        (head("/Register", "Content-Length: 1", "Content-Length: 2"), "Content-Length"),
        (head("/Register", "Transfer-Encoding: gzip"), "chunked"),
        (head("/Register", "Transfer-Encoding: chunked") + b"zz\r\n", "chunks"),
        (head("/" + "a" * 9000), "too long"),
        (head("/", "Big: " + "a" * 70_000), "malformed"),
        (head("/", *["A: b"] * 101), "too many headers"),
        (b"GET / HTTP/x\r\n\r\n", "malformed"),
        (b"GET / HTTP/1\r\n\r\n", "malformed"),
        (b"\x16\x03\x01\x02\x00\x01\n", "malformed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_broken_http_gets_json_and_a_close(connect, request_bytes, cause):
    connection = connect()
    answer = exchange(connection, request_bytes)
    assert answer["status"] == 2005
    assert cause in answer["data"]
    assert connection.recv(1) == b""


def test_a_body_cut_short_changes_nothing(site, connect):
    connection = connect()
    connection.sendall(head("/Register", "Content-Length: 99") + LOGIN)
    connection.shutdown(socket.SHUT_WR)
    assert "cut short" in reply(connection)["data"]
    assert "alice" not in site.dump()


@pytest.mark.parametrize("host", ["Host: bad host/<b>", "Host:", "Accept: */*"])
def test_rank_without_a_usable_host_still_gets_an_absolute_address(server, connect, host):
    answer = exchange(connect(), f"GET /rank HTTP/1.0\r\n{host}\r\n\r\n".encode())
    assert answer["data"] == f"http://127.0.0.1:{server.server_port}/rank/rank.json"


def test_idle_and_trickling_connections_are_closed(server, connect):
    server.idle_seconds = 0.1
    idle, trickling = connect(), connect()

    def trickle():
        trickling.sendall(head("/Register", "Content-Length: 9999"))
        while True:
            trickling.sendall(b" ")
            gevent.sleep(0.01)

    sender = gevent.spawn(trickle)
    assert "too long to arrive" in reply(trickling)["data"]
    sender.kill()
    assert idle.recv(1) == b""


def test_a_reply_leaves_at_once_and_in_one_piece(server, connect, monkeypatch):
    writes = []
    sendall = gevent.socket.socket.sendall

    def spy(sender, sent, *flags):
        writes.append(sender.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
        return sendall(sender, sent, *flags)

    connection = connect()
    connection.sendall(head("/rank/rank.json", method="GET"))
    monkeypatch.setattr(gevent.socket.socket, "sendall", spy)
    assert len(reply(connection)) == 5
    assert [bool(no_delay) for no_delay in writes] == [True]


def test_a_client_with_requests_always_ready_does_not_starve_another(site, server, connect):
    served = []
    server.application = lambda env, start: served.append(env["PATH_INFO"]) or site.app(env, start)
    greedy, modest = connect(), connect()
    for connection in (greedy, modest):
        exchange(connection, head("/auth/validate"))
    greedy.sendall(head("/auth/validate") * 100)
    exchange(modest, head("/auth/logout"))
    assert served.index("/auth/logout") < 90


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on open files")
def test_the_limit_on_open_files_is_raised():
    code = (
        "from resource import *; from paizhuo.server.process import raise_file_limit;"
        "setrlimit(RLIMIT_NOFILE, (256, 1000)); raise_file_limit(); print(getrlimit(RLIMIT_NOFILE))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "(1000, 1000)\n"
