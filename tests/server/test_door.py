"""Who gets in first when too many dial at once."""

import socket
from contextlib import closing

import gevent
import pytest

from paizhuo.server.wire import door
from tests.server.harness import Clock


class Rig:
    def __init__(self):
        self.clock, self.listener = Clock(), socket.create_server(("127.0.0.1", 0))
        self.listener.setblocking(False)
        self.admitted, self.crowded, self.clients = [], [], []
        self.door = door.Door(
            self.listener, self.clock, self.admit, lambda _: b"full", lambda: self.crowded.append(1)
        )

    def admit(self, stream, address):
        with closing(stream):
            self.admitted.append(stream.recv(100).decode())

    def dial(self, *requests):
        for request in requests:
            self.clients.append(socket.create_connection(self.listener.getsockname(), 5))
            self.clients[-1].sendall(request.encode())
            gevent.sleep(0.002)  # it accepts, but lets nobody in until the clock moves
        return self.clients[-len(requests) :]


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    for part in (rig.door, rig.listener, *rig.clients):
        part.close()


def test_seated_players_go_first_and_then_the_newest(rig):
    old, seated, new = "GET /v1/ws 1", "GET /v1/ws?seated=1", "GET /v1/ws 2"
    rig.dial(old, seated, new)
    rig.clock.advance(0)
    assert (rig.admitted, rig.crowded) == ([seated, new, old], [])


def test_http_does_not_wait_behind_dials(rig):
    rig.dial(*["GET /v1/ws?seated=1"] * 20, "GET /healthz")
    rig.clock.advance(0)
    assert rig.admitted[0] == "GET /healthz"


def test_a_dial_that_has_waited_too_long_is_refused_and_grace_hears_of_it(rig):
    (client,) = rig.dial("GET /v1/ws")
    rig.clock.elapsed += door.HOLD_SECONDS + 1
    rig.clock.advance(0)
    assert (client.recv(100), rig.admitted, bool(rig.crowded)) == (b"full", [], True)


def test_a_full_door_turns_away_those_with_no_seat(rig, monkeypatch):
    monkeypatch.setattr(door, "MOST_HELD", 2)
    seated = "GET /v1/ws?seated=1"
    _, unseated, _ = rig.dial(seated, "GET /v1/ws", seated)
    rig.clock.advance(0)
    assert (unseated.recv(100), rig.admitted) == (b"full", [seated, seated])
