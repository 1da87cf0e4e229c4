"""The event loop, as the rest of the server sees it.

A callback runs in the loop itself, and must not wait. Whatever waits is spawned as a greenlet, and
whatever takes long is paced.
"""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import inf
from typing import Any, Protocol, TypeVar

import gevent
from gevent.hub import Waiter
from greenlet import greenlet

from paizhuo.server import logs

_Item = TypeVar("_Item")
_SLICE_SECONDS = 0.002
# Threads get the GIL reliably only while the loop sleeps.
_REST_SECONDS = 0.0005
_MOST_SPARE = 64


class Timer(Protocol):
    def cancel(self) -> None: ...


class _Timer:
    __slots__ = ("_watcher",)

    def __init__(self, watcher: Any, callback: Callable[[], object]) -> None:
        self._watcher = watcher
        # The loop's own idea of the time is as old as its turn, and would fire this early.
        watcher.start(self._fire, callback, update=True)

    def cancel(self) -> None:
        if self._watcher is not None:
            self._watcher.close()
            self._watcher = None

    def _fire(self, callback: Callable[[], object]) -> None:
        self.cancel()
        callback()


class Loop:
    now = staticmethod(time.monotonic)
    wall = staticmethod(time.time)

    def __init__(self) -> None:
        self._hub: Any = gevent.get_hub()
        self._core: Any = self._hub.loop
        self._spare_greenlets: list[greenlet] = []
        self._giving_way: deque[Waiter[None]] = deque()

    def soon(self, callback: Callable[[], object]) -> None:
        self._core.run_callback(callback)

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return _Timer(self._core.timer(max(0, seconds)), callback)

    def spawn(self, work: Callable[[], object]) -> None:
        self._core.run_callback(self._start, work)

    def spawn_later(self, seconds: float, work: Callable[[], object]) -> Timer:
        return self.call_later(seconds, lambda: self.spawn(work))

    def paced(self, items: Iterable[_Item]) -> Iterator[_Item]:
        """Iterate in slices of time. A thread would not do, as it would compete for the GIL."""
        ends = time.perf_counter() + _SLICE_SECONDS
        for item in items:
            yield item
            if time.perf_counter() > ends:
                self.give_way()
                ends = time.perf_counter() + _SLICE_SECONDS

    def give_way(self) -> None:
        """Wait in a line, of which one goes on in each turn of the loop."""
        waiter: Waiter[None] = Waiter()
        self._giving_way.append(waiter)
        if len(self._giving_way) == 1:
            _Timer(self._core.timer(_REST_SECONDS), self._let_one_go_on)
        waiter.get()

    def _start(self, work: Callable[[], object]) -> None:
        """Greenlets are used again, since each new one maps memory for its frames."""
        if self._spare_greenlets:
            self._spare_greenlets.pop().switch(work)
        else:
            greenlet(self._keep_working).switch([work])

    def _keep_working(self, first: list[Callable[[], object]]) -> None:
        _logging_faults(first.pop())  # no variable may keep it, and so its socket, alive
        while len(self._spare_greenlets) < _MOST_SPARE:
            self._spare_greenlets.append(gevent.getcurrent())
            _logging_faults(self._hub.switch())

    def _let_one_go_on(self) -> None:
        self._giving_way[0].switch(None)
        self._giving_way.popleft()
        if self._giving_way:
            _Timer(self._core.timer(_REST_SECONDS), self._let_one_go_on)


class Alarm:
    """A timer for someone who is not harmed by waking early, and so seldom needs a new one."""

    __slots__ = ("_at", "_loop", "_timer")

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._timer: Timer | None = None
        self._at = inf

    def ring_by(self, when: float, callback: Callable[[], object]) -> None:
        if when < self._at:
            self.cancel()
            ring = partial(self._ring, callback)
            self._timer, self._at = self._loop.call_later(when - self._loop.now(), ring), when

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._at = None, inf

    def _ring(self, callback: Callable[[], object]) -> None:
        self.cancel()
        callback()


def _logging_faults(work: Callable[[], object]) -> None:
    try:
        work()
    except Exception as error:  # gevent would print its message, which may hold a hidden card
        logs.failure("task failed", error)
