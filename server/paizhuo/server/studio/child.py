"""The process that runs a studio's functions and hooks, each call on a thread.

They run apart from the server, since no thread can be stopped, and a busy one holds the GIL.
"""

import faulthandler
import os
import pickle
import re
import signal
import sys
import threading
import time
import traceback
from collections import defaultdict
from collections.abc import Awaitable, Callable, Generator
from functools import partial
from queue import SimpleQueue
from types import NoneType
from typing import BinaryIO, get_args

import msgspec

from paizhuo.server.errors import Code, StartupError
from paizhuo.server.studio import loading, values
from paizhuo.server.studio.app import Handler, can_take
from paizhuo.server.studio.events import AFTER, BEFORE, Refused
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
from paizhuo.server.studio.player import Call, Player
from paizhuo.server.unreadable import unreadable

_Step = Callable[[Player | None, bytes], object]
_NO_BODY = re.compile(rb"\s*+(null|\{\s*\})?\s*")


class _AbandonedError(BaseException):
    """It passes a studio's `except Exception`."""


class Child:
    def __init__(self, inward: BinaryIO, outward: BinaryIO) -> None:
        self._inward, self._outward = inward, outward
        self._sending = threading.Lock()
        self._loaded = threading.Event()
        self._jobs: dict[str, list[_Step]] = defaultdict(list)
        self._calls: dict[int, tuple[threading.Thread, SimpleQueue[Answer | Abandon]]] = {}

    def serve(self) -> None:
        path, call_seconds, sys.path[:] = pickle.load(self._inward)
        threading.Thread(target=self._listen, daemon=True).start()
        try:
            handlers = loading.load(path).handlers
        except StartupError as error:
            self._send(STARTING, Failed(str(error)))
            os._exit(1)
        for handler in handlers:
            is_function = handler.kind == "rpc"
            step = _call_function(handler.function) if is_function else partial(_call_hook, handler)
            self._jobs[handler.job].append(step)
        self._send(STARTING, Done(b"", {}))
        self._loaded.set()
        while True:  # if C code keeps the GIL, this needs none to print every stack and end us
            faulthandler.dump_traceback_later(call_seconds + 1, exit=True)
            time.sleep(0.5)

    def _listen(self) -> None:
        try:
            while True:
                self._take(*pickle.load(self._inward))
        finally:  # the server has finished with us, or has died
            os._exit(0)

    def _take(self, number: int, message: Run | Answer | Abandon) -> None:
        if isinstance(message, Run):
            thread = threading.Thread(target=self._run, args=(number, message), daemon=True)
            self._calls[number] = thread, SimpleQueue()
            thread.start()
        elif call := self._calls.get(number):
            if isinstance(message, Abandon) and message.ask_where:
                stack = traceback.format_stack(sys._current_frames().get(call[0].ident or 0))
                ours = max((n for n, line in enumerate(stack) if __file__ in line), default=0)
                self._send(number, Failed("It was still at:\n" + "".join(stack[ours + 1 :])))
            call[1].put(message)

    def _run(self, number: int, run: Run) -> None:
        call = Call(partial(self._ask, number))
        outcome: Done | Declined | Failed
        try:
            self._loaded.wait()
            player = None if run.user_id is None else call.player(run.user_id)
            if run.job not in self._jobs:
                raise LookupError(f"the app's file has changed, and has lost {run.job}: restart")
            *_, result = [step(player, run.payload) for step in self._jobs[run.job]]
            text = values.object_of(result, "a function's result", values.LARGEST_RESULT)
            outcome = Done(text.encode(), call.changes())
        except Refused as refusal:
            message = refusal.message.encode(errors="replace").decode()
            outcome = Declined(refusal.code, message, refusal.reason, dict(refusal.values))
            if run.job.startswith("after") and isinstance(refusal.code, Code):  # not meant
                outcome = Failed(loading.own_traceback(refusal))
        except BaseException as error:
            outcome = Failed(loading.own_traceback(error))
        call.over = True
        del self._calls[number]
        self._send(number, outcome)

    def _ask(self, number: int, read: Read) -> object:
        answers = self._calls[number][1]
        self._send(number, read)
        if isinstance(answer := answers.get(), Abandon):
            answers.put(answer)  # for its next try
            raise _AbandonedError
        return answer.value

    def _send(self, number: int, message: object) -> None:
        with self._sending:
            self._outward.write(pickle.dumps((number, message)))
            self._outward.flush()


def _call_function(function: Callable[..., object]) -> _Step:
    takes, _, has_body = loading.types_of(function)
    needs_body, may_be_none = not can_take(function, 1), NoneType in get_args(takes)

    def call(player: Player | None, body: bytes) -> object:
        if _NO_BODY.fullmatch(body):
            if not needs_body:
                return function(player)
            body = b"null" if may_be_none else b"{}"
        try:
            fields = msgspec.json.decode(body, type=takes)
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            cause = unreadable(error)
            raise Refused(cause.kind, cause.message, reason=cause.reason, **cause.values) from None
        return function(player, fields) if has_body else function(player)

    return call


def _call_hook(handler: Handler, player: Player | None, event: bytes) -> None:
    """A result that was meant to have an effect must not pass for consent, or for success."""
    told = msgspec.json.decode(event, type=(BEFORE | AFTER)[handler.event])
    result, name = handler.function(player, told), handler.function.__name__
    if isinstance(result, Awaitable | Generator):
        raise TypeError(f"{name} must be a plain def, with no async or yield")
    if handler.kind == "before" and result not in (None, True):
        raise TypeError(f"{name} returned {result!r}: return None to allow, or raise Refused")


def main() -> None:
    for number in (signal.SIGINT, signal.SIGTERM):  # the server has calls to finish first
        signal.signal(number, lambda *_: None)
    faulthandler.enable()
    inward, outward = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # a studio's print goes to the log
    Child(inward, outward).serve()


if __name__ == "__main__":
    main()
