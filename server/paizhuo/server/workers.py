"""Threads for slow work, which must never hold up the event loop."""

import contextlib
import os
import sys
import threading
from collections.abc import Callable
from typing import TypeVar

from gevent.threadpool import ThreadPool

_Result = TypeVar("_Result")
_NICENESS = 10


class Workers:
    def __init__(self) -> None:
        self.count = min(4, max(1, (os.cpu_count() or 1) - 1))  # the event loop keeps a core
        self._pool = ThreadPool(self.count)

    def run(self, work: Callable[[], _Result]) -> _Result:
        """Do `work` on a thread while other greenlets carry on."""
        result: _Result = self._pool.apply(_politely, (work,))
        return result


def _politely(work: Callable[[], _Result]) -> _Result:
    if sys.platform == "linux":  # elsewhere a priority is the whole process's
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _NICENESS)
    return work()
