"""Where bots think."""

from collections.abc import Callable

from paizhuo.server.loop import Loop
from paizhuo.server.workers import Workers

_MOST_WAITING_A_THREAD = 16


class BotThreads:
    def __init__(self, loop: Loop, workers: Workers | None = None) -> None:
        self._loop = loop
        self._workers = workers or Workers.for_computing()
        self._waiting = 0

    def too_busy(self) -> bool:
        """Say whether so much is waiting that a bot had better not think."""
        return self._waiting >= self._workers.count * _MOST_WAITING_A_THREAD

    def run(self, work: Callable[[], str], done: Callable[[str | Exception], None]) -> None:
        def wait_for_it() -> None:
            result: str | Exception
            try:
                result = self._workers.run(work)
            except Exception as error:
                result = error
            self._waiting -= 1
            done(result)

        self._waiting += 1
        self._loop.spawn(wait_for_it)

    def close(self) -> None:
        self._workers.close()
