"""Each trap of the WebSocket stack, over real sockets."""

import gc
import socket
import struct
import threading
import weakref

import gevent
import gevent.socket
import pytest
from flask import Flask

from paizhuo.server import process
from paizhuo.server.app import _failure, render_refusal
from paizhuo.server.loop import Loop
from paizhuo.server.rooms.bot_threads import BotThreads
from paizhuo.server.wire import handshake, sockets
from paizhuo.server.wire.http import Server
from paizhuo.server.wire.peer import CloseCode

TEXT, BINARY, CLOSE, PING, PONG = 0x81, 0x82, 0x88, 0x89, 0x8A


class Echo:
    def __init__(self, peer):
        self.peer, self.received, self.charged, self.ended = peer, 0, 0, False

    def receive(self, text):
        self.received += 1
        self.peer.send(text.encode())

    def charge(self):
        self.charged += 1
        return True

    def end(self):
        self.ended = True


class Raw:
    """A client that does only what it is told."""

    def __init__(self, port, *headers, key="Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ=="):
        self.stream = gevent.socket.create_connection(("127.0.0.1", port), 10)
        lines = ["GET /v1/ws HTTP/1.1", "Host: cards.example", "Upgrade: websocket"]
        lines += ["Connection: keep-alive, Upgrade", "Sec-WebSocket-Version: 13", key, *headers]
        self.stream.sendall("\r\n".join([*lines, "", ""]).encode())
        self.head = b""
        while not self.head.endswith(b"\r\n\r\n"):
            self.head += self.read(1)
        self.status = int(self.head.split()[1])

    def read(self, size):
        data = b""
        while len(data) < size:
            data += (more := self.stream.recv(size - len(data)))
            assert more
        return data

    def send(self, first, payload=b"", times=1):
        self.stream.sendall(frame(first, payload) * times)

    def receive(self):
        first, size = self.read(2)
        size = size if size < 126 else int.from_bytes(self.read(2 if size == 126 else 8))
        return first, self.read(size)

    def close_code(self):
        first, payload = self.receive()
        assert first == CLOSE
        return int.from_bytes(payload[:2])


def frame(first, payload):
    size = (
        bytes([0x80 | len(payload)])
        if len(payload) < 126
        else struct.pack("!BH", 0xFE, len(payload))
    )
    return bytes([first]) + size + bytes(4) + payload


@pytest.fixture
def rig(capfd):
    class Rig:
        listeners, clients = [], []

        def connect(self, *headers, **options):
            self.clients.append(Raw(server.server_port, *headers, **options))
            gevent.sleep(0)
            return self.clients[-1]

        def listen(self, peer):
            self.listeners.append(Echo(peer))
            return self.listeners[-1]

    rig = Rig()
    rig.app = Flask(__name__)
    rig.app.register_error_handler(Exception, _failure)
    rig.sockets, rig.crowded = sockets.Sockets(Loop(), rig.listen), []
    handshake.add_route(rig.app, "/v1/ws", lambda: ["https://friend.example"], rig.sockets)
    server = rig.server = Server(
        "127.0.0.1", 0, rig.app, render_refusal, lambda: rig.crowded.append(1)
    )
    server.start()
    yield rig
    for client in rig.clients:
        client.stream.close()
    server.stop(timeout=0)
    until(lambda: not rig.sockets.open)
    assert "Traceback" not in capfd.readouterr().err


def until(condition):
    with gevent.Timeout(10):
        while not condition():
            gevent.sleep(0.002)


def test_a_socket_has_no_delay_no_thread_no_second_descriptor_and_no_compression(rig, monkeypatch):
    monkeypatch.setattr(gevent.socket.socket, "dup", None)
    threads = threading.active_count()
    client = rig.connect("Sec-WebSocket-Extensions: permessage-deflate")
    assert (client.status, threading.active_count()) == (101, threads)
    assert b"deflate" not in client.head
    assert rig.listeners[0].peer._stream.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_fragments_and_pings(rig):
    client = rig.connect()
    client.send(0x01, "你好".encode()[:4])
    client.send(PING, b"p")
    client.send(0x80, "你好".encode()[4:])
    assert [client.receive(), client.receive()] == [(PONG, b"p"), (TEXT, "你好".encode())]
    assert rig.listeners[0].charged == 2


@pytest.mark.parametrize("payload", [b"\x03\xe8", b""])
def test_nothing_follows_the_answer_to_a_close(rig, payload):
    client = rig.connect()
    client.send(CLOSE, payload)
    assert client.close_code() == 1000
    assert client.stream.recv(100) == b""


def test_the_server_waits_for_the_peers_close_but_not_for_ever(rig, monkeypatch):
    polite, rude = rig.connect(), rig.connect()
    rig.listeners[0].peer.close(CloseCode.REPLACED)
    assert polite.receive() == (CLOSE, struct.pack("!H", 4000) + b"replaced")
    polite.send(TEXT, b"ignored")
    gevent.sleep(0.02)
    assert (rig.listeners[0].ended, rig.listeners[0].received) == (False, 0)
    polite.send(CLOSE, struct.pack("!H", 4000))
    assert polite.stream.recv(100) == b""

    monkeypatch.setattr(sockets, "CLOSE_SECONDS", 0.01)
    rig.listeners[1].peer.close(CloseCode.REPLACED)
    assert rude.close_code() == 4000
    assert rude.stream.recv(100) == b""


def test_senders_at_once_do_not_corrupt_a_stream_that_backs_up(rig):
    client = rig.connect()
    peer = rig.listeners[0].peer
    peer._stream.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    messages = [
        bytes([65 + n]) * size for n, size in enumerate([1, 125, 126, 70_000, 65_535, 99_000])
    ]
    gevent.joinall([gevent.spawn_later(0.002 * n, peer.send, m) for n, m in enumerate(messages)])
    assert sorted(client.receive()[1] for _ in messages) == messages


def test_a_slow_reader_is_dropped_and_holds_up_nobody(rig):
    rig.connect()
    other, slow = rig.connect(), rig.listeners[0]
    for _ in range(1000):
        slow.peer.send(bytes(50_000))
        gevent.sleep(0)
    until(lambda: slow.ended)
    other.send(TEXT, b"hi")
    assert other.receive() == (TEXT, b"hi")


def test_a_flood_is_read_a_little_at_a_time(rig):
    flooder, other = rig.connect(), rig.connect()
    flooder.send(TEXT, b"x" * 10, times=4000)
    other.send(TEXT, b"hi")
    other.receive()
    assert rig.listeners[0].received < 4000


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (frame(TEXT, b"x" * 4097), 1009),
        (frame(TEXT, "牌".encode() * 1400), 1009),  # bytes count, not characters
        (frame(0x01, b"x" * 3000) + frame(0x00, b"x" * 3000), 1009),
        (b"\x81\xff" + struct.pack("!Q", 2**40) + bytes(4) + b"x" * 5000, 1009),
        (frame(BINARY, b"x"), 1003),
        (frame(TEXT, b"\xff"), 1007),
        (b"\x81\x01x", 1002),
    ],
    ids=["long", "wide", "fragments", "endless", "binary", "not utf-8", "unmasked"],
)
def test_bad_frames_close_with_a_named_code(rig, data, code):
    client = rig.connect()
    client.send(TEXT, b"x" * 4096)
    assert len(client.receive()[1]) == 4096
    client.stream.sendall(data)
    assert client.close_code() == code


def test_a_silent_peer_is_pinged_and_then_closed(rig, monkeypatch):
    monkeypatch.setattr(sockets, "PING_SECONDS", 0.1)
    client = rig.connect()
    assert client.receive() == (PING, b"")
    client.send(PONG)
    assert client.receive() == (PING, b"")
    assert client.close_code() == CloseCode.SILENT


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://cards.example", 101),
        ("http://localhost:5173", 101),
        ("https://friend.example", 101),
        ("https://stranger.example", 403),
        ("http://localhost.stranger.example", 403),
        ("null", 403),
        ("http://[", 403),
    ],
)
def test_origin(rig, origin, status):
    assert rig.connect(f"Origin: {origin}").status == status


def test_a_bad_handshake_gets_json(rig):
    client = rig.connect(key="No-Key: here")
    assert client.status == 400
    assert b"application/json" in client.head


def test_a_closed_socket_leaves_nothing_for_the_collector(rig):
    gc.disable()
    try:
        client = rig.connect()
        peer = rig.listeners.pop().peer
        watched = weakref.ref(peer)
        peer.close(CloseCode.NORMAL)
        del peer
        client.close_code()
        client.send(CLOSE)
        until(lambda: watched() is None)
        assert client.stream.recv(1) == b""
    finally:
        gc.enable()


def test_collections_are_left_to_a_timer():
    class Clock:
        def call_later(self, seconds, callback):
            periods.append(seconds)

    periods, thresholds = [], gc.get_threshold()
    try:
        process.calm_the_collector(Clock())
        assert (periods, gc.get_threshold()[2]) == ([0.1, 600], 1_000_000)
        assert gc.get_freeze_count()
    finally:
        gc.unfreeze()
        gc.set_threshold(*thresholds)


def test_bots_think_on_another_thread_and_their_backlog_is_bounded():
    threads, results = BotThreads(Loop()), []
    threads.run(lambda: 1 / 0, results.append)
    while not threads.too_busy():
        threads.run(threading.get_ident, results.append)
    until(lambda: len(results) >= 16 and not threads.too_busy())
    assert any(isinstance(result, ZeroDivisionError) for result in results)
    assert threading.get_ident() not in results
