"""The short way from a dial to Flask must give what the HTTP server would."""

import socket

import gevent
import gevent.socket
import pytest
from flask import Flask, request

from paizhuo.server.app import render_refusal
from paizhuo.server.wire import dials
from paizhuo.server.wire.http import Server

HEAD = b"GET /v1/ws?seated=1&a=%20 HTTP/1.1\r\nHost: cards.example\r\nOrigin: null \r\n"


def dial(more=b""):
    return HEAD + more + b"\r\n"


@pytest.fixture
def pair():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        theirs = socket.create_connection(listener.getsockname())
        with listener.accept()[0] as ours, theirs:
            ours.setblocking(False)
            yield ours, theirs


def test_both_ways_show_flask_the_same_request(monkeypatch):
    app, seen, short = Flask(__name__), [], []

    @app.get("/v1/ws")
    def note():
        seen.append((request.url, request.remote_addr, dict(request.headers), request.data))
        return "no", 403

    answer = dials.answer
    monkeypatch.setattr(dials, "answer", lambda *given: short.append(answer(*given)))
    server = Server("127.0.0.1", 0, app, render_refusal)
    server.start()
    for cut in (1000, 30):
        with gevent.socket.create_connection(("127.0.0.1", server.server_port), 10) as client:
            client.sendall(dial()[:cut])
            gevent.sleep(0.02)
            if rest := dial()[cut:]:
                client.sendall(rest)
            assert client.recv(1000).startswith(b"HTTP/1.1 403")
    server.stop(timeout=0)
    assert (len(short), seen[0]) == (1, seen[1])


@pytest.mark.parametrize(
    "request_bytes",
    [
        dial()[:-2],
        dial() + b"more",
        dial(b"Origin: again\r\n"),
        dial(b"X_Forwarded_For: 10.0.0.1\r\n"),
        dial(b"Content-Length: 4\r\n"),
        dial(b" folded\r\n"),
        dial("Name: 牌\r\n".encode()),
        dial().replace(b"/ws", b"/wsx"),
    ],
)
def test_an_unusual_dial_is_left_whole_for_the_http_server(pair, request_bytes):
    ours, theirs = pair
    theirs.sendall(request_bytes)
    assert dials.plain_dial(ours) is None
    assert ours.recv(1000) == request_bytes


def test_no_work_is_done_for_a_client_that_has_given_up(pair):
    ours, theirs = pair
    theirs.sendall(dial())
    theirs.close()
    called = []
    dials.answer(lambda *given: called.append(given), dials.plain_dial(ours))
    assert (called, ours.fileno()) == ([], -1)
