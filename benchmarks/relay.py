"""A loopback relay that can make whatever is behind it slow."""

import socket
from contextlib import suppress
from functools import partial

from benchmarks.wire import Loop


class Relay:
    def __init__(self, loop: Loop, port: int) -> None:
        self.delay = 0.0
        """Seconds for which everything that comes back is held."""
        self._loop, self._target = loop, port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        loop.watch(self._listener.fileno(), self._accept)

    def _accept(self) -> None:
        near, far = (
            self._listener.accept()[0],
            socket.create_connection(("127.0.0.1", self._target)),
        )
        for source, sink in ((near, far), (far, near)):
            source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._loop.watch(source.fileno(), partial(self._take, source, sink, source is far))

    def _take(self, source: socket.socket, sink: socket.socket, held: bool) -> None:
        data = b""
        with suppress(OSError):
            data = source.recv(65536)
        if not data:
            self._loop.forget(source.fileno())
        self._loop.later(self.delay if held else 0, partial(_give, sink, data))


def _give(sink: socket.socket, data: bytes) -> None:
    with suppress(OSError):
        if data:
            sink.sendall(data)
        else:
            sink.shutdown(socket.SHUT_WR)
