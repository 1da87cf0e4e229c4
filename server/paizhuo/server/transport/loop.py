"""The rooms' clock and threads on gevent, and the process's own limits."""

import contextlib
import gc
import sys
import time
from collections.abc import Callable
from typing import Any

import gevent

from paizhuo.server.workers import Workers

_MOST_WAITING_A_THREAD = 16
_YOUNG_COLLECTION_SECONDS = 0.1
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
        self._workers = Workers()
        self._waiting = 0

    def busy(self) -> bool:
        return self._waiting >= self._workers.count * _MOST_WAITING_A_THREAD

    def run(self, work: Callable[[], str], done: Callable[[str | Exception], None]) -> None:
        self._waiting += 1
        gevent.spawn(self._run, work, done)

    def _run(self, work: Callable[[], str], done: Callable[[str | Exception], None]) -> None:
        result = self._workers.run(lambda: _result_of(work))
        self._waiting -= 1
        done(result)


def _result_of(work: Callable[[], str]) -> str | Exception:
    try:
        return work()
    except Exception as error:  # returned, or gevent would print its message
        return error


def calm_the_collector(clock: LoopClock) -> None:
    """Collect garbage by the clock, since Python's timing pauses long with thousands of sockets.

    It counts allocations net of frees, so steady play lets the young generation grow huge: collect
    that often. Closed sockets and rooms leave no cycles, so full collections can be rare.
    """

    def collect(generation: int, seconds: float) -> None:
        gc.collect(generation)
        clock.call_later(seconds, lambda: collect(generation, seconds))

    collect(1, _YOUNG_COLLECTION_SECONDS)
    collect(2, _FULL_COLLECTION_SECONDS)
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 1_000_000)


def raise_file_limit() -> None:
    """Allow as many sockets as the system will; the usual soft limit is only 1,024 files."""
    if sys.platform == "win32":  # it has no such limit
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, 10240):  # macOS reports no hard limit, yet refuses more than this
        with contextlib.suppress(ValueError, OSError):
            if wanted > soft:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
