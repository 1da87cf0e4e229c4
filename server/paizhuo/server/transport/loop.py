"""The rooms' clock and threads on gevent, and the process's own limits."""

import contextlib
import gc
import os
import time
from collections.abc import Callable
from typing import Any

import gevent
from gevent.threadpool import ThreadPool

_MOST_WAITING_A_THREAD = 16
_FULL_COLLECTION_SECONDS = 600


class _Timer:
    __slots__ = ("_callback", "_watcher")

    def __init__(self, loop: Any, seconds: float, callback: Callable[[], object]) -> None:
        self._callback: Any = callback
        self._watcher: Any = loop.timer(seconds)
        # The loop's own idea of the time is as old as its turn, and would fire this early.
        self._watcher.start(self._fire, update=True)

    def cancel(self) -> None:
        if self._watcher is not None:
            self._watcher.close()
            self._watcher = self._callback = None

    def _fire(self) -> None:
        callback = self._callback
        self.cancel()
        callback()


class LoopClock:
    """Callbacks run in the event loop itself, so they must not wait for anything."""

    def __init__(self) -> None:
        self._loop = gevent.get_hub().loop
        self._stopped = False

    def stop(self) -> None:
        """Make no more calls, not even those already set."""
        self._stopped = True

    def now(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> _Timer:
        return _Timer(self._loop, seconds, lambda: self._stopped or callback())


class BotThreads:
    def __init__(self) -> None:
        self._threads = min(4, max(1, (os.cpu_count() or 1) - 1))  # the event loop keeps a core
        self._pool = ThreadPool(self._threads)
        self._waiting = 0

    def busy(self) -> bool:
        return self._waiting >= self._threads * _MOST_WAITING_A_THREAD

    def run(self, work: Callable[[], str], done: Callable[[str | Exception], None]) -> None:
        self._waiting += 1
        gevent.spawn(self._run, work, done)

    def _run(self, work: Callable[[], str], done: Callable[[str | Exception], None]) -> None:
        result = self._pool.apply(_result_of, (work,))
        self._waiting -= 1
        done(result)


def _result_of(work: Callable[[], str]) -> str | Exception:
    try:
        return work()
    except Exception as error:  # returned, or gevent would print its message
        return error


def calm_the_collector(clock: LoopClock) -> None:
    """Make full collections rare, since with thousands of sockets each is a long pause.

    Closed sockets and rooms leave no cycles, so there is little for one to find.
    """

    def collect() -> None:
        gc.collect()
        clock.call_later(_FULL_COLLECTION_SECONDS, collect)

    collect()
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 1_000_000)


def raise_file_limit() -> None:
    """Allow as many sockets as the system will; the usual soft limit is only 1,024 files."""
    try:
        import resource
    except ImportError:  # Windows has no such limit
        return
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, 10240):  # macOS reports no hard limit, yet refuses more than this
        with contextlib.suppress(ValueError, OSError):
            if wanted > soft:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
