"""An epoll loop and raw WebSocket frames, far lighter than the server under load. Linux only."""

import gc
import heapq
import resource
import select
import socket
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from time import perf_counter

import msgspec

_HANDSHAKE = (
    "GET {} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A
_MASK = b"\x37\xfa\x21\x3d"
_IP_BIND_ADDRESS_NO_PORT = 24


class View(msgspec.Struct, gc=False):
    phase: str = ""
    hand: str = ""
    last: str = ""


class Message(msgspec.Struct, gc=False):
    """The fields that we use, of any answer or push."""

    type: str
    id: int = 0
    code: str = ""
    text: str = ""
    phase: str = ""
    you: int = -1
    turn: int = 0
    to_act: tuple[int, ...] = ()
    view: View | None = None


_decode = msgspec.json.Decoder(Message).decode
_broadcasts: dict[bytes, Message] = {}  # ticks and chat are the same for all, so are parsed once


class Loop:
    def __init__(self) -> None:
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        gc.disable()  # its pauses would be blamed on the server
        self._epoll = select.epoll()
        self._watchers: dict[int, Callable[[], object]] = {}
        self._timers: list[tuple[float, int, Callable[[], object]]] = []
        self._order = count()

    def watch(self, fd: int, ready: Callable[[], object], event: int = select.EPOLLIN) -> None:
        (self._epoll.modify if fd in self._watchers else self._epoll.register)(fd, event)
        self._watchers[fd] = ready

    def forget(self, fd: int) -> None:
        if self._watchers.pop(fd, None):
            self._epoll.unregister(fd)

    def later(self, seconds: float, call: Callable[[], object]) -> None:
        heapq.heappush(self._timers, (perf_counter() + seconds, next(self._order), call))

    def run(self, seconds: float, until: Callable[[], object] = bool) -> bool:
        """Say whether `until` came true in time."""
        timers, watchers, end = self._timers, self._watchers, perf_counter() + seconds
        while not until():
            now = perf_counter()
            if now >= end:
                return False
            wait = min(0.02, max(0, timers[0][0] - now)) if timers else 0.02
            for fd, _ in self._epoll.poll(wait, 256):
                if ready := watchers.get(fd):
                    ready()
            now = perf_counter()
            for _ in range(256):  # in turns with the sockets, so that neither starves
                if not timers or timers[0][0] > now:
                    break
                heapq.heappop(timers)[2]()
        return True


class Socket:
    """One client's connection, which says hello and can be dialled again and again."""

    _numbers = count()

    def __init__(self, loop: Loop, port: int, token: str) -> None:
        self.loop, self.port, self.token = loop, port, token
        self.heard_at = 0.0
        self.life = 0  # rises as a connection ends, which voids its timers
        self._address = f"127.0.1.{next(self._numbers) % 250 + 1}"  # or a storm runs out of ports
        self._socket: socket.socket | None = None
        self._unread = b""
        self._last_id = 0

    def received(self, message: Message) -> None:
        raise NotImplementedError

    def lost(self, why: str) -> None:
        raise NotImplementedError

    def connected(self) -> None:
        """TCP has connected, which the kernel does even for a server that is deaf."""

    def later(self, seconds: float, call: Callable[[], object]) -> None:
        """Call only if this connection lasts."""
        life = self.life
        self.loop.later(seconds, lambda: life == self.life and call())

    def dial(self, path: str = "/v1/ws") -> None:
        self._socket = new = socket.socket(type=socket.SOCK_STREAM | socket.SOCK_NONBLOCK)
        new.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        new.setsockopt(socket.IPPROTO_IP, _IP_BIND_ADDRESS_NO_PORT, 1)
        new.bind((self._address, 0))
        new.connect_ex(("127.0.0.1", self.port))
        self.loop.watch(new.fileno(), lambda: self._ask_to_upgrade(path), select.EPOLLOUT)

    def request(self, kind: str, **fields: object) -> int:
        """Return the request's id. Hello's is 1."""
        self._last_id += 1
        self._send(_TEXT, msgspec.json.encode({"type": kind, "id": self._last_id, **fields}))
        return self._last_id

    def close(self) -> None:
        if self._socket:
            self.loop.forget(self._socket.fileno())
            self._socket.close()
        self._socket, self._unread, self._last_id = None, b"", 0
        self.life += 1

    def fail(self, why: str) -> None:
        self.close()
        self.lost(why)

    def _send(self, kind: int, payload: bytes) -> None:
        size = len(payload)
        head = bytes([kind, 128 + size]) if size < 126 else bytes([kind, 254]) + size.to_bytes(2)
        masked = int.from_bytes(payload) ^ int.from_bytes((_MASK * (size // 4 + 1))[:size])
        if self._socket:
            with suppress(OSError):  # the next read tells
                self._socket.send(head + _MASK + masked.to_bytes(size))

    def _ask_to_upgrade(self, path: str) -> None:
        assert self._socket
        try:
            self._socket.send(_HANDSHAKE.format(path, self.port).encode())
        except OSError:
            self.fail("refused")
        else:
            self.loop.watch(self._socket.fileno(), self._read_upgrade)
            self.connected()

    def _read(self) -> bytes:
        assert self._socket
        try:
            data = self._socket.recv(65536)
        except BlockingIOError:
            return b""
        except OSError:
            data = b""
        if not data:
            self.fail("closed")
            return b""
        self.heard_at = perf_counter()
        data, self._unread = self._unread + data, b""
        return data

    def _read_upgrade(self) -> None:
        if not (data := self._read()):
            return
        head, whole, rest = data.partition(b"\r\n\r\n")
        if not whole:
            self._unread = data
        elif head[9:12] != b"101":
            self.fail(f"HTTP {head[9:12].decode()}")
        elif self._socket:
            self._unread = rest
            self.loop.watch(self._socket.fileno(), self._read_frames)
            self.request("hello", token=self.token, ticks=True)

    def _read_frames(self) -> None:
        data = self._read()
        if known := _broadcasts.get(data):
            self.received(known)
            return
        at, life = 0, self.life
        while at + 2 <= len(data):
            kind, size, start = data[at], data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            end = start + size
            if end > len(data):
                break
            if kind == _TEXT:
                frame = data[at:end]
                message = _broadcasts.get(frame) or _decode(data[start:end])
                if message.type in ("tick", "chat"):
                    _broadcasts[frame] = message
                self.received(message)
            elif kind == _PING:
                self._send(_PONG, data[start:end])
            elif kind == _CLOSE:
                self.fail(f"close {int.from_bytes(data[start : start + 2])}")
            if life != self.life:
                return
            at = end
        self._unread += data[at:]
