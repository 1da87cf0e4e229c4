"""Runs an after-hook for each note of its event, until a run's transaction drops that note."""

from functools import partial

import gevent

from paizhuo.server import logs
from paizhuo.server.errors import Reason, RefusedError, StorageDownError
from paizhuo.server.loop import Loop
from paizhuo.server.store import hook_runs
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.studio.calls import Calls
from paizhuo.server.studio.messages import Run
from paizhuo.server.studio.transactions import find_player

LOOK_SECONDS = 0.1
LONGEST_PAUSE_SECONDS = 3600
_BATCH = 16
_WORTH_ANOTHER_TRY = (Reason.INTERNAL, Reason.TIMED_OUT, Reason.CONFLICT)


class _DoneElsewhereError(Exception):
    """Another node took us for dead, and has run it."""


class AfterHook:
    def __init__(self, job: str, calls: Calls, database: Database, loop: Loop) -> None:
        self._job = job
        self._calls = calls
        self._database = database
        self._node = database.identity
        self._loop = loop

    def start(self) -> None:
        """What has failed is due at once, since the hook may have been mended."""
        self._database.write(hook_runs.make_all_due, self._job, self._loop.wall())
        self._loop.spawn(self._keep_running)

    def _keep_running(self) -> None:
        pause = LOOK_SECONDS
        try:
            due = self._database.read(
                hook_runs.due, self._job, self._node, self._loop.wall(), _BATCH
            )
            tries = gevent.joinall([gevent.spawn(self._try, run) for run in due])
            if len(due) == _BATCH and all(each.value for each in tries):
                pause = 0
        except StorageDownError:
            pass
        finally:
            self._loop.spawn_later(pause, self._keep_running)

    def _try(self, run: hook_runs.Run) -> bool:
        """Say whether storage has kept up."""
        try:
            if run.node == self._node or self._database.write(hook_runs.claim, run.id, self._node):
                self._run(run)
        except StorageDownError:
            return False
        return True

    def _run(self, run: hook_runs.Run) -> None:
        try:
            if self._database.read(find_player, run.user_id):
                self._calls.run(
                    Run(self._job, run.user_id, run.event.encode()), partial(_drop, run)
                )
                return
        except _DoneElsewhereError:
            return
        except StorageDownError:
            raise
        except Exception as error:
            if not isinstance(error, RefusedError):
                logs.failure("hook not stored", error, call=self._job)
            if not isinstance(error, RefusedError) or error.reason in _WORTH_ANOTHER_TRY:
                pause = min(LONGEST_PAUSE_SECONDS, 2 ** min(run.failures, 20))
                self._database.write(hook_runs.postpone, run, self._loop.wall() + pause)
                return
            logs.info("hook refused", call=self._job, user_id=run.user_id, reason=error.code)
        self._database.write(hook_runs.drop, run.id)


def _drop(run: hook_runs.Run, db: Connection) -> None:
    if not hook_runs.drop(db, run.id):
        raise _DoneElsewhereError
