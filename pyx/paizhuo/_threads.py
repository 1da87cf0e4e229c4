"""Sharing a kernel's work out in chunks. Between two of them, Python notices Ctrl-C."""

import operator
import os
from collections import deque
from collections.abc import Callable, Sequence
from typing import SupportsIndex, TypeVar

from paizhuo._errors import quote

_MOST_THREADS = 1024
_Result = TypeVar("_Result")


def bounded(name: str, value: SupportsIndex, lowest: int, highest: int) -> int:
    number = operator.index(value)
    if not lowest <= number <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest:,}, got {quote(number)}")
    return number


def thread_count(threads: SupportsIndex) -> int:
    return bounded("threads", threads, 1, _MOST_THREADS)


def run_chunks(
    work: Callable[[int], _Result],
    chunks: Sequence[int],
    threads: int,
    take: Callable[[_Result], object] = lambda result: None,
) -> None:
    """Do the `work` for each chunk. Results, and errors, reach the calling thread in order."""
    if threads == 1 or len(chunks) <= 1:
        for chunk in chunks:
            take(work(chunk))
        return

    from concurrent.futures import Future, ThreadPoolExecutor  # slow to import, seldom needed

    # More threads than processors would only leave more chunks to finish after Ctrl-C.
    workers = min(threads, os.cpu_count() or threads)
    pool = ThreadPoolExecutor(workers)
    ahead: deque[Future[_Result]] = deque()
    try:
        for chunk in chunks:
            ahead.append(pool.submit(work, chunk))
            if len(ahead) > 4 * workers:
                take(ahead.popleft().result())
        for future in ahead:
            take(future.result())
    finally:
        pool.shutdown(cancel_futures=True)
