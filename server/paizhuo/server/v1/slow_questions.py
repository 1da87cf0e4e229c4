"""A short line for questions that take up to a second, on a thread that nothing else waits for."""

from collections.abc import Iterator
from contextlib import contextmanager

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.store.throttle import Throttle
from paizhuo.server.workers import Workers

MOST_IN_LINE = 8
MOST_IN_LINE_PER_ADDRESS = 2


class SlowQuestions:
    def __init__(self, name: str, rate_per_address: str) -> None:
        """`name` is what refusals call them."""
        self.worker = Workers(polite=True)
        self.throttle = Throttle(f"{name} from this address", rate_per_address)
        self._name = name
        self._line: list[str] = []  # the address of each question that is not yet answered

    @contextmanager
    def place_in_line(self, address: str) -> Iterator[None]:
        if self._line.count(address) >= MOST_IN_LINE_PER_ADDRESS:
            message = f"an address may ask {MOST_IN_LINE_PER_ADDRESS} {self._name} at once"
            raise RefusedError(Code.RATE_LIMITED, message, retry_after=1)
        if len(self._line) >= MOST_IN_LINE:
            message = f"{MOST_IN_LINE} {self._name} are waiting: try again"
            raise RefusedError(Code.SERVER_FULL, message, retry_after=2, reason="server_busy")
        self.throttle.take(address)
        self._line.append(address)
        try:
            yield
        finally:
            self._line.remove(address)
