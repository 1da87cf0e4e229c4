"""Fits a question of equity into a second of a thread's time."""

import time
from collections.abc import Callable

from paizhuo import poker
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.v1.equity.models import MOST_SAMPLES

SECONDS = 1.0
_FEWEST_SAMPLES = 1000
Clock = Callable[[], float]


class _TooSlowError(Exception):
    def __init__(self, fitting: float) -> None:
        self.fitting = fitting
        """The part of the work that would fit in the time left."""


class _Pace:
    """A `progress` that stops the work as soon as it is seen that it will end too late."""

    def __init__(self, deadline: float, clock: Clock) -> None:
        self._deadline = deadline
        self._clock = clock
        self._first: tuple[float, float] | None = None

    def __call__(self, done: float) -> None:
        now = self._clock()
        # Timed from the first report, since setting up says nothing of the pace.
        then, done_then = self._first = self._first or (now, done)
        whole = (now - then) / (done - done_then) if done > done_then else 0
        if done < 1 and now + whole * (1 - done) > self._deadline:
            raise _TooSlowError((self._deadline - now) / whole if whole else 0)


def within_budget(
    ask: Callable[..., poker.Equity], samples: int, clock: Clock = time.thread_time
) -> tuple[poker.Equity, int]:
    """Return the answer and its samples, which are fewer than asked for if time is short.

    An exact answer may take half of the time, so that the other half is left for sampling.
    """
    deadline = clock() + SECONDS
    while True:
        pace = _Pace(deadline if samples else deadline - SECONDS / 2, clock)
        try:
            return ask(samples=samples, progress=pace), samples
        except poker.TooManyDealsError:
            samples = MOST_SAMPLES
        except _TooSlowError as slow:
            samples = int(samples * slow.fitting / 2) if samples else MOST_SAMPLES
        if samples < _FEWEST_SAMPLES or clock() > deadline:
            raise RefusedError(
                Code.TIMED_OUT,
                f"these ranges are too hard to deal in the {SECONDS:g} s that a question has here",
                reason="too_hard_to_deal",
            )
