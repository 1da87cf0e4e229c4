"""Accepts connections, and lets in a few in each turn of the loop.

A handshake costs ten times what accepting does, so in a storm of dials they wait here. Seated
players go first. Among equals the newest does, since its client is the least likely to have left.
"""

import contextlib
import errno
import socket
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import gevent

from paizhuo.server import logs
from paizhuo.server.loop import Loop, Timer
from paizhuo.server.process import file_limit

HOLD_SECONDS = 5.0
MOST_HELD = 16_384
_CROWDED_SECONDS = 1
_SILENT_SECONDS = 1  # then HTTP has it, with its own deadline
_ACCEPTS_A_TURN = 128
_ADMISSIONS_A_TURN = 16
_SPARE_FILES = 24  # for storage, static files and refusals
_REFUSING_FILES = 8
_PAUSE_SECONDS = 0.1
_SHORTAGES = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)


class _Caller(NamedTuple):
    stream: socket.SocketType
    address: Any
    since: float


class Door:
    def __init__(
        self,
        listener: Any,
        loop: Loop,
        admit: Callable[[socket.SocketType, Any], None],
        refusal_for: Callable[[bytes], bytes],
        crowded: Callable[[], None],
    ) -> None:
        """`refusal_for` words the reply to a request. `crowded` hears when dials are kept out."""
        self._listener = listener
        self._family = listener.family
        self._loop = loop
        self._admit = admit
        self._refusal_for = refusal_for
        self._crowded = crowded
        self._requests: deque[_Caller] = deque()
        self._seated: deque[_Caller] = deque()
        self._others: deque[_Caller] = deque()
        self._turn: Timer | None = None
        self._watcher: Any = gevent.get_hub().loop.io(listener.fileno(), 1)
        self._watcher.start(self._accept)

    def close(self) -> None:
        self._watcher.close()
        self._watcher = None
        for line in (self._requests, self._seated, self._others):
            while line:
                self._refuse(line.pop().stream)

    def _accept(self) -> None:
        most_files = file_limit() - _SPARE_FILES
        for _ in range(_ACCEPTS_A_TURN):
            try:
                number, address = self._listener._accept()  # `accept` takes three times as long
            except OSError as error:
                if error.errno in _SHORTAGES:
                    self._note_shortage()
                    self._watcher.stop()
                    self._loop.call_later(_PAUSE_SECONDS, self._listen_again)
                return
            stream = socket.SocketType(self._family, socket.SOCK_STREAM, 0, number)
            stream.setblocking(False)
            if number >= most_files:  # the system gives the lowest number that is free
                self._note_shortage()
                if number < most_files + _REFUSING_FILES:  # the wording depends on the request
                    self._once_it_speaks(stream, partial(self._refuse, stream))
                else:
                    self._refuse(stream)
            else:
                self._sort(_Caller(stream, address, self._loop.now()), may_wait=True)

    def _listen_again(self) -> None:
        if self._watcher:
            self._watcher.start(self._accept)

    def _note_shortage(self) -> None:
        logs.trouble("out of file descriptors", "new connections are refused: raise `ulimit -n`")
        self._crowded()

    def _sort(self, caller: _Caller, may_wait: bool = False) -> None:
        try:
            start = caller.stream.recv(64, socket.MSG_PEEK)
        except OSError as error:
            if may_wait and isinstance(error, BlockingIOError):
                self._once_it_speaks(caller.stream, partial(self._sort, caller))
                return
            start = b""
        if not start.startswith(b"GET /v1/ws"):
            self._requests.append(caller)
        else:
            (self._seated if b"seated=1" in start else self._others).append(caller)
        self._turn = self._turn or self._loop.call_later(0, self._let_some_in)

    def _once_it_speaks(self, stream: socket.SocketType, then: Callable[[], None]) -> None:
        def go_on() -> None:
            watcher.close()
            timer.cancel()
            then()

        watcher = gevent.get_hub().loop.io(stream.fileno(), 1)
        watcher.start(go_on)
        timer = self._loop.call_later(_SILENT_SECONDS, go_on)

    def _let_some_in(self) -> None:
        now, seated, others = self._loop.now(), self._seated, self._others
        if seated and now - seated[0].since > _CROWDED_SECONDS:
            self._crowded()
        for line in (others, seated):
            while line and (
                now - line[0].since > HOLD_SECONDS or len(seated) + len(others) > MOST_HELD
            ):
                self._refuse(line.popleft().stream)
                self._crowded()
        # First, so that a fault in one admission does not shut the door for good.
        more = max(len(self._requests), len(seated) + len(others)) > _ADMISSIONS_A_TURN
        self._turn = self._loop.call_later(0, self._let_some_in) if more else None
        for _ in range(_ADMISSIONS_A_TURN):
            if self._requests:
                self._admit(*self._requests.popleft()[:2])
            if seated or others:
                self._admit(*(seated or others).pop()[:2])

    def _refuse(self, stream: socket.SocketType) -> None:
        request = b""
        with contextlib.closing(stream):
            with contextlib.suppress(OSError):
                request = stream.recv(8192)  # or closing would reset the connection
            with contextlib.suppress(OSError):
                stream.send(self._refusal_for(request))
