"""Runs a function or a hook within its time, and stores what it has changed."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

from gevent.lock import Semaphore

from paizhuo.server import logs
from paizhuo.server.errors import AppRefusalError, Code, RefusedError
from paizhuo.server.settings import Settings
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.studio import transactions
from paizhuo.server.studio.messages import Declined, Done, Failed, Read, Run
from paizhuo.server.studio.processes import Processes, Stuck

AT_ONCE = 32  # of each function or hook, so that a slow one leaves threads for the others


class Calls:
    def __init__(
        self,
        processes: Processes,
        database: Database,
        settings: Settings,
        clock: Callable[[], float],
        revised: Callable[[], None],
    ) -> None:
        self._processes = processes
        self._database = database
        self._seconds, self._dev = settings.call_seconds, settings.dev
        self._clock = clock
        self._revised = revised
        self._slots: dict[str, Semaphore] = defaultdict(partial(Semaphore, AT_ONCE))
        self._turns: WeakValueDictionary[int | None, Semaphore] = WeakValueDictionary()

    def run(self, run: Run, also: Callable[[Connection], None] | None = None) -> bytes:
        """Return its result. `also` is done in its transaction."""
        deadline = time.monotonic() + self._seconds
        last_start = deadline - self._seconds / 4  # with less time, a sound call might seem stuck

        def attempt() -> bytes:
            with _waiting_for(self._slots[run.job], last_start):
                return self._try(run, also, deadline)

        with suppress(transactions.OutdatedError):
            return attempt()
        # One player's calls are what mostly collide, so from here on they take turns.
        with _waiting_for(self._turns.setdefault(run.user_id, Semaphore()), last_start):
            while time.monotonic() < last_start:
                with suppress(transactions.OutdatedError):
                    return attempt()
        raise RefusedError(Code.CONFLICT, "what it read had changed, with no time to run again")

    def _try(self, run: Run, also: Callable[[Connection], None] | None, deadline: float) -> bytes:
        seen: dict[Read, object] = {}

        def read(what: Read) -> object:
            return seen.setdefault(what, self._database.read(transactions.look_up, what))

        def commit(db: Connection, done: Done, now: float) -> None:
            transactions.commit(db, seen, done.changes, now)
            if also:
                also(db)

        outcome = self._processes.run(run, read, deadline)
        if isinstance(outcome, Done) and (outcome.changes or also):
            self._database.write(commit, outcome, self._clock())
            if transactions.are_shown(outcome.changes.values()):
                self._revised()
        elif isinstance(outcome, Done | Declined) and len(seen) > 1:  # they may be of two moments
            self._database.read(transactions.check_still_true, seen)
        if not isinstance(outcome, Done):
            raise self._refusal(run, outcome)
        return outcome.result

    def _refusal(self, run: Run, outcome: Declined | Failed | Stuck) -> RefusedError:
        if isinstance(outcome, Declined):
            code, message, reason, values = outcome
            if isinstance(code, Code):
                refusal = RefusedError(code, message, reason=reason)
            else:
                refusal = AppRefusalError(code, message, reason)
            refusal.values = values
            return refusal
        failed = isinstance(outcome, Failed)
        what = "failed" if failed else "timed out"
        logs.failure(f"app {what}", call=run.job, user_id=run.user_id, traceback=outcome.traceback)
        message = f"{run.job} {what}, and has changed nothing"
        message += f":\n{outcome.traceback}" if self._dev else "; the server's log says where"
        message = message.encode(errors="backslashreplace").decode()
        return RefusedError(Code.INTERNAL if failed else Code.TIMED_OUT, message)


@contextmanager
def _waiting_for(turn: Semaphore, until: float) -> Iterator[None]:
    if not turn.acquire(timeout=max(0, until - time.monotonic())):
        raise RefusedError(Code.TIMED_OUT, "too many calls are waiting: try again", 1)
    try:
        yield
    finally:
        turn.release()
