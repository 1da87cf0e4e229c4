"""Writes that nobody need wait for. They are gathered, and tried until they are stored."""

from collections.abc import Callable
from typing import Generic, TypeVar

from gevent.lock import Semaphore

from paizhuo.server import logs
from paizhuo.server.errors import StorageDownError
from paizhuo.server.loop import Loop

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_MOST_AT_ONCE = 200
_RETRY_SECONDS = 1


class Later(Generic[_Key, _Value]):
    def __init__(self, loop: Loop, write: Callable[[dict[_Key, _Value]], object]) -> None:
        self._loop = loop
        self._write = write
        self._writing = Semaphore()
        self._scheduled = False
        self.pending: dict[_Key, _Value] = {}

    def put(self, key: _Key, value: _Value) -> None:
        self.pending[key] = value
        if not self._scheduled:
            self._scheduled = True
            self._loop.spawn(self._run)

    def flush(self) -> bool:
        """Wait until all that has been put so far is stored, or else return False."""
        keys = list(self.pending)
        with self._writing:
            for start in range(0, len(keys), _MOST_AT_ONCE):
                some = keys[start : start + _MOST_AT_ONCE]
                batch = {key: self.pending[key] for key in some if key in self.pending}
                if batch and not self._store(batch):
                    return False
        return True

    def _store(self, batch: dict[_Key, _Value]) -> bool:
        try:
            self._write(batch)
        except StorageDownError:
            return False
        except Exception as error:  # trying again would not help
            logs.failure("write failed", error)
        for key, value in batch.items():
            if key in self.pending and self.pending[key] is value:
                del self.pending[key]
        return True

    def _run(self) -> None:
        while self.pending:
            if not self.flush():
                self._loop.spawn_later(_RETRY_SECONDS, self._run)
                return
        self._scheduled = False
