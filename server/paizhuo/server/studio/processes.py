"""Keeps a process of `child.py` running, and replaces one that has died or has a call stuck."""

import itertools
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, NamedTuple

import gevent
from gevent.queue import Empty, Queue

from paizhuo.server.errors import StartupError
from paizhuo.server.studio.messages import (
    STARTING,
    Abandon,
    Answer,
    Declined,
    Done,
    Failed,
    Read,
    Run,
)

_COMMAND = [sys.executable, "-uP", "-m", "paizhuo.server.studio.child"]
_LOAD_SECONDS = 120
_WHERE_SECONDS = 0.5
_EXIT_SECONDS = 2
_REST_SECONDS = 1  # before another try at a process that did not load


class Stuck(NamedTuple):
    traceback: str


Outcome = Done | Declined | Failed | Stuck


class Processes:
    def __init__(self, app: str, call_seconds: float) -> None:
        self._greeting = app, call_seconds, list(sys.path)
        self._current = _Process(self._greeting)
        if trouble := self._current.await_loading():
            self.close()
            raise StartupError(f"the app is imported again, for its own process, and {trouble}")

    def run(self, run: Run, read: Callable[[Read], object], deadline: float) -> Outcome:
        if self._current.is_spent():
            self._current = _Process(self._greeting)
        return self._current.run(run, read, deadline)

    def close(self) -> None:
        self._current.end()


class _Process:
    """Two threads work its pipes, so that the loop never waits for it."""

    def __init__(self, greeting: object) -> None:
        self._core: Any = gevent.get_hub().loop
        self._numbers = itertools.count(STARTING + 1)
        self._inboxes: dict[int, Queue[Read | Done | Declined | Failed]] = {}
        self._outbox: SimpleQueue[object] = SimpleQueue()
        self._outbox.put(greeting)
        self._loaded = self._retired = False
        self._death: tuple[float, Failed] | None = None
        threading.Thread(target=self._live, daemon=True).start()

    def await_loading(self) -> str:
        """Return what has gone wrong, if anything."""
        deadline = time.monotonic() + _LOAD_SECONDS
        while not self._loaded:
            if self._death:
                return f"fails there. {self._death[1].traceback}"
            if time.monotonic() > deadline:
                return f"has not loaded there in {_LOAD_SECONDS} s"
            gevent.sleep(0.005)
        return ""

    def is_spent(self) -> bool:
        if self._death and not self._loaded:
            return time.monotonic() > self._death[0] + _REST_SECONDS
        return self._retired or self._death is not None

    def run(self, run: Run, read: Callable[[Read], object], deadline: float) -> Outcome:
        if self._death:
            return self._death[1]
        number = next(self._numbers)
        inbox = self._inboxes[number] = Queue()
        self._outbox.put((number, run))
        try:
            while (left := deadline - time.monotonic()) > 0:
                with suppress(Empty):
                    if not isinstance(message := inbox.get(timeout=left), Read):
                        return message
                    self._outbox.put((number, Answer(read(message))))
            return self._where_stuck(number)
        except BaseException:
            self._outbox.put((number, Abandon(ask_where=False)))
            raise
        finally:
            del self._inboxes[number]
            if self._retired and not self._inboxes:
                self.end()

    def end(self) -> None:
        self._outbox.put(None)

    def _where_stuck(self, number: int) -> Stuck:
        self._outbox.put((number, Abandon(ask_where=True)))
        if not self._loaded:  # another would be no quicker
            return Stuck("The app is still loading.")
        self._retired = True
        with suppress(Empty):
            while isinstance(message := self._inboxes[number].get(timeout=_WHERE_SECONDS), Read):
                pass
            return Stuck(message.traceback if isinstance(message, Failed) else "It ended too late.")
        return Stuck("Some call keeps the GIL. Every thread's stack follows on stderr.")

    def _hear(self, number: int, message: Read | Done | Declined | Failed) -> None:
        if number != STARTING:
            if number in self._inboxes:
                self._inboxes[number].put_nowait(message)
        elif not isinstance(message, Failed):
            self._loaded = True
        elif not self._death:
            self._death = time.monotonic(), message
            self.end()
            for inbox in self._inboxes.values():
                inbox.put_nowait(message)

    def _live(self) -> None:
        pipe = subprocess.PIPE
        try:
            child = subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe)
        except OSError as error:
            self._tell_loop(STARTING, Failed(f"The app's process does not start: {error}"))
            return
        assert child.stdin and child.stdout  # noqa: PT018
        threading.Thread(target=self._listen, args=(child, child.stdout), daemon=True).start()
        with suppress(OSError), child.stdin:
            while (message := self._outbox.get()) is not None:
                child.stdin.write(pickle.dumps(message))
                child.stdin.flush()
        with suppress(subprocess.TimeoutExpired):
            child.wait(_EXIT_SECONDS)
        child.kill()

    def _listen(self, child: "subprocess.Popen[bytes]", pipe: IO[bytes]) -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
            while True:
                self._tell_loop(*pickle.load(pipe))
        self._tell_loop(STARTING, Failed(f"The app's process ended with status {child.wait()}."))

    def _tell_loop(self, number: int, message: object) -> None:
        self._core.run_callback_threadsafe(self._hear, number, message)
