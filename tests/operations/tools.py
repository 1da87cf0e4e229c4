"""What the tests of faults share. They assert what happens and in what order, never how fast."""

import json
import os
import re
import socket
import sqlite3
import subprocess
import threading
import time
from contextlib import closing, contextmanager, suppress

from tests.live import PAIZHUO
from tests.released.outside import PATIENCE, Player


def eventually(truth):
    deadline = time.monotonic() + PATIENCE
    while not (result := truth()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return result


@contextmanager
def launched(folder, *flags):
    """Yield a server whose log is a pipe. Its `url` is None if it did not start."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith("PAIZHUO_")}
    command = [*PAIZHUO, "serve", "--port=0", *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=folder, env=clean, text=True, **pipes) as process:
        try:
            found = re.search(r"http://\S+", process.stdout.readline())
            process.url = found and found[0]
            yield process
        finally:
            process.kill()


def refusal(folder, *flags):
    """Return the one line with which a server declines to start."""
    with launched(folder, *flags) as process:
        assert process.url is None, "it started"
        lines = process.communicate(timeout=PATIENCE)[1].splitlines()
    assert (process.returncode, len(lines)) == (1, 1), lines
    return lines[0]


def node_flags(database, redis_url):
    """Return the flags of one more node, which its public URL reaches."""
    from tests.cluster.programs import free_port

    port = free_port()
    shared = [f"--db={database}", f"--redis={redis_url}"]
    return [*shared, f"--public-url=http://127.0.0.1:{port}", f"--port={port}"]


def logged(text):
    return [json.loads(line) for line in text.splitlines() if line.startswith("{")]


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "paizhuo.db", timeout=PATIENCE)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        yield


def pair(site):
    """Start a match that is over once each of two players has acted."""
    return site.match("thirteen", 2, seats=2)


def insist(player, kind, **fields):
    """Ask again for as long as the server says to."""

    def answer():
        reply = player.ask(kind, **fields)
        again = ("storage_down", "room_moving", "wrong_node")
        assert reply["type"] == "ok" or reply["code"] in again, reply
        return reply["type"] == "ok"

    eventually(answer)


def finish(players):
    for player in players:
        insist(player, "act", **player.move())
    seats = players[-1].until("result")["seats"]
    assert [seat["deserted"] for seat in seats] == [False, False]


def back(site, gone):
    player = Player(site.dial())
    insist(player, "hello", token=gone.token, ticks=False)
    player.until("state", phase="playing")
    return player


class Relay:
    """Passes connections on to `target`, another port of loopback."""

    def __init__(self, target, rewrite=bytes):
        self.target = target
        self._rewrite = rewrite
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = []
        self._swallowed = set()

    def __enter__(self):
        self._accepting = threading.Thread(target=self._accept, daemon=True)
        self._accepting.start()
        return self

    def __exit__(self, *error):
        self._accepting, accepting = None, self._accepting
        socket.create_connection(("127.0.0.1", self.port)).close()  # to wake it
        accepting.join()
        for each in self._listener, *self._sockets:
            _shut(each)
            each.close()

    def swallow(self):
        """The connections made so far stay open, and carry nothing more."""
        self._swallowed = set(self._sockets)

    def _accept(self):
        while self._accepting:
            near = self._listener.accept()[0]
            try:
                far = socket.create_connection(("127.0.0.1", self.target))
            except OSError:
                near.close()
                continue
            self._sockets += [near, far]
            for ends in (near, far), (far, near):
                threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(1 << 16):
                if source not in self._swallowed:
                    sink.sendall(self._rewrite(data))
        if source not in self._swallowed:
            _shut(sink)


def _shut(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
