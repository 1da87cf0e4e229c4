"""Threads, for work that waits or that releases the GIL."""

import contextlib
import os
import sys
import threading
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

import gevent
from gevent.hub import Waiter

_Result = TypeVar("_Result")
_NICENESS = 10
_BATCH_SECONDS = 0.005  # the longest that a finished job waits for those behind it


class _Job:
    __slots__ = ("error", "result", "waiter", "work")

    def __init__(self, work: Callable[[], Any]) -> None:
        self.work = work
        self.waiter: Waiter[None] = Waiter()
        self.result: Any = None
        self.error: BaseException | None = None


class Workers:
    """Jobs are taken in order, the urgent ones first, and their greenlets wake in order.

    Jobs go over and come back in batches, since a thread that works beside the loop trades the GIL
    with it at every query.
    """

    def __init__(self, count: int = 1, *, polite: bool = False) -> None:
        self.count = count
        self._urgent: deque[_Job] = deque()
        self._ordinary: deque[_Job] = deque()
        self._done: deque[_Job] = deque()
        self._unannounced = self._unfinished = 0
        self._asked: SimpleQueue[bool] = SimpleQueue()  # one for each job; False to stop
        self._core: Any = gevent.get_hub().loop
        self._all_done = self._core.async_()
        self._some_done: Any = self._core.timer(_BATCH_SECONDS, _BATCH_SECONDS)
        self._threads = [
            threading.Thread(target=self._serve, args=(polite,), daemon=True) for _ in range(count)
        ]
        for thread in self._threads:
            thread.start()

    @classmethod
    def for_computing(cls) -> "Workers":
        """They leave the event loop a core, and yield to it."""
        return cls(min(4, max(1, (os.cpu_count() or 1) - 1)), polite=True)

    def run(self, work: Callable[[], _Result], *, urgent: bool = False) -> _Result:
        """Do `work` on a thread. Only the calling greenlet waits."""
        job = _Job(work)
        if not self._unfinished:
            self._all_done.start(self._wake)
        elif not self._some_done.active:
            self._some_done.start(self._wake)
        if not self._unannounced:
            self._core.run_callback(self._announce)
        self._unfinished += 1
        self._unannounced += 1
        (self._urgent if urgent else self._ordinary).append(job)
        job.waiter.get()
        if job.error is None:
            return job.result  # type: ignore[no-any-return]
        try:
            raise job.error
        finally:
            job.error = None  # or its traceback would make a cycle

    def close(self) -> None:
        """Stop once the jobs so far are done."""
        self._announce()
        for _ in self._threads:
            self._asked.put(False)
        self._threads = []

    def _announce(self) -> None:
        count, self._unannounced = self._unannounced, 0
        for _ in range(count):
            self._asked.put(True)

    def _wake(self) -> None:
        for _ in range(len(self._done)):
            self._unfinished -= 1
            if not self._unfinished:
                self._all_done.stop()
                self._some_done.stop()
            self._done.popleft().waiter.switch(None)

    def _serve(self, polite: bool) -> None:
        if polite and sys.platform == "linux":  # elsewhere a priority is the whole process's
            with contextlib.suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _NICENESS)
        while self._asked.get():
            self._do((self._urgent or self._ordinary).popleft())

    def _do(self, job: _Job) -> None:
        try:
            job.result = job.work()
        except BaseException as error:
            job.error = error
        self._done.append(job)
        if not (self._urgent or self._ordinary):
            self._all_done.send()
