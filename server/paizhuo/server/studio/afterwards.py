"""Runs an after-hook for each note of its event, until a run's transaction drops that note."""

from contextlib import suppress
from functools import partial

from paizhuo.server import logs
from paizhuo.server.errors import AppRefusalError, RefusedError, StorageDownError
from paizhuo.server.loop import Loop
from paizhuo.server.store import hook_runs
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.studio.calls import AT_ONCE, Calls
from paizhuo.server.studio.messages import Run
from paizhuo.server.studio.transactions import find_player

LOOK_SECONDS = 0.1
LONGEST_PAUSE_SECONDS = 3600
_HURRIED_SECONDS = 0.02
_REST_SECONDS = 1  # after storage has failed


class _DoneElsewhereError(Exception):
    """Another node took us for dead, and has run it."""


class AfterHook:
    def __init__(self, job: str, calls: Calls, database: Database, loop: Loop) -> None:
        self._job = job
        self._calls = calls
        self._database = database
        self._node = database.identity
        self._loop = loop
        self._running: set[int] = set()

    def start(self) -> None:
        """What has failed is due at once, since the hook may have been mended."""
        self._database.write(hook_runs.make_all_due, self._job, self._loop.wall())
        self._loop.spawn(self._keep_running)

    def _keep_running(self) -> None:
        busy, due = set(self._running), []  # as of now, since one may end while we read
        try:
            with suppress(StorageDownError):
                wanted = self._job, self._node, self._loop.wall(), AT_ONCE
                due = self._database.read(hook_runs.due, *wanted)
            for run in [run for run in due if run.id not in busy][: AT_ONCE - len(busy)]:
                self._running.add(run.id)
                self._loop.spawn(partial(self._try, run))
        finally:
            pause = _HURRIED_SECONDS if len(due) == AT_ONCE else LOOK_SECONDS
            self._loop.spawn_later(pause, self._keep_running)

    def _try(self, run: hook_runs.Run) -> None:
        rest = _REST_SECONDS
        try:
            with suppress(StorageDownError):
                ours = run.node == self._node
                if ours or self._database.write(hook_runs.claim, run.id, self._node):
                    self._run(run)
                rest = 0
        finally:
            self._loop.call_later(rest, partial(self._running.remove, run.id))

    def _run(self, run: hook_runs.Run) -> None:
        try:
            if self._database.read(find_player, run.user_id):
                self._calls.run(
                    Run(self._job, run.user_id, run.event.encode()), partial(_drop, run)
                )
                return
        except AppRefusalError as refusal:
            logs.info("hook refused", call=self._job, user_id=run.user_id, reason=refusal.code)
        except _DoneElsewhereError:
            return
        except StorageDownError:
            raise
        except Exception as error:
            pause = min(LONGEST_PAUSE_SECONDS, 2 ** min(run.failures, 20))
            about = {"call": self._job, "user_id": run.user_id, "seconds": pause}
            if isinstance(error, RefusedError):
                logs.failure("hook postponed", None, **about, reason=error.code)
            else:
                logs.failure("hook postponed", error, **about)
            self._database.write(hook_runs.postpone, run, self._loop.wall() + pause)
            return
        self._database.write(hook_runs.drop, run.id)


def _drop(run: hook_runs.Run, db: Connection) -> None:
    if not hook_runs.drop(db, run.id):
        raise _DoneElsewhereError
