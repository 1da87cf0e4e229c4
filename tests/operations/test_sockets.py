"""The first and the last thing that a socket is told."""

import json
import selectors
import signal
import socket
import time
from collections import Counter
from contextlib import suppress

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.released.outside import PATIENCE, served


class Bare:
    """A client with no thread of its own, which reads only when it is told to."""

    def __init__(self, site, *, narrow=False):
        self.protocol = ClientProtocol(parse_uri(f"ws://{site.address}/v1/ws"))
        self.socket = site.enter_context(socket.socket())
        if narrow:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        self.socket.settimeout(PATIENCE)
        self.socket.connect((self.protocol.uri.host, self.protocol.uri.port))
        self.protocol.send_request(self.protocol.connect())
        self.accepted = False

    def flush(self):
        with suppress(ConnectionError):
            self.socket.sendall(b"".join(self.protocol.data_to_send()))

    def send(self, kind, **fields):
        """Also after the server's close frame, as when the two cross."""
        frame = Frame(Opcode.TEXT, json.dumps({"type": kind, "id": 1, **fields}).encode())
        with suppress(ConnectionError):
            self.socket.sendall(frame.serialize(mask=True))

    def read(self):
        """Say whether more may come."""
        with suppress(ConnectionError):
            if data := self.socket.recv(1 << 16):
                self.accepted |= data.startswith(b"HTTP/1.1 101")
                self.protocol.receive_data(data)
                return not (self.protocol.close_rcvd or self.protocol.handshake_exc)
        return False

    def open(self, token=None):
        self.flush()
        assert self.read()
        if token:
            self.send("hello", token=token, ticks=False)
            assert self.read()
        return self

    @property
    def close_code(self):
        return self.protocol.close_rcvd and self.protocol.close_rcvd.code


def behind_with_reading(site, count):
    """Return spectators who have each left about 100 KB unread."""
    players = [site.player() for _ in range(4)]
    code = players[0].ok("create", game="thirteen")["code"]
    for player in players[1:]:
        player.ok("join", code=code)
    watchers = [Bare(site, narrow=True).open(site.guest()) for _ in range(count)]
    for watcher in watchers:
        watcher.send("watch", code=code)
        watcher.read()
    for player in players:
        for ready in [True, False] * 20:
            player.ok("ready", ready=ready)
    return watchers


def read_to_the_end(clients, sending):
    deadline, next_ping = time.monotonic() + PATIENCE, 0
    with selectors.DefaultSelector() as selector:
        for client in clients:
            selector.register(client.socket, selectors.EVENT_READ, client)
        while selector.get_map():
            assert time.monotonic() < deadline
            if time.monotonic() > next_ping:
                next_ping = time.monotonic() + 0.06  # just within the rate limit
                for client in sending:
                    client.send("ping")
            for key, _ in selector.select(0.01):
                if not key.data.read():
                    selector.unregister(key.fileobj)
                    if key.data not in sending:
                        key.data.flush()


def test_sigterm_gives_every_socket_its_close_frame(tmp_path):
    with served(tmp_path) as site:
        kinds = {
            "idle": [Bare(site).open(site.guest()) for _ in range(100)],
            "sending": [Bare(site).open(site.guest()) for _ in range(30)],
            "behind": behind_with_reading(site, 20),
        }
        dialling = [Bare(site) for _ in range(10)]
        kinds["no hello"] = [Bare(site).open() for _ in range(50)]
        sending = kinds["sending"] + kinds["behind"][:10]

        site.process.send_signal(signal.SIGTERM)
        read_to_the_end(kinds["idle"][:1], sending)
        for client in dialling:  # it may turn these away, but not let them in and drop them
            client.flush()
        everyone = [client for clients in kinds.values() for client in clients]
        read_to_the_end(everyone[1:] + dialling, sending)
        kinds["dialling"] = [client for client in dialling if client.accepted]

        ends = Counter((kind, c.close_code) for kind, clients in kinds.items() for c in clients)
        assert {end: count for end, count in ends.items() if end[1] != 1001} == {}
        assert site.process.wait(PATIENCE) == 0


def test_an_unknown_version_is_told_the_known_one(tmp_path):
    headers = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
        "Sec-WebSocket-Version": "99",
    }
    with served(tmp_path) as site:
        reply = site.call("GET", "/v1/ws", headers=headers)
    assert (reply.status, list(reply.json)) == (400, ["code", "message", "reason", "values"])
    assert reply.headers["Sec-WebSocket-Version"] == "13"
