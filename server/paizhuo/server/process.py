"""Fits the process itself to thousands of sockets."""

import contextlib
import gc
import sys

import gevent

from paizhuo.server.loop import Loop

_YOUNG_COLLECTION_SECONDS = 0.1
_FULL_COLLECTION_SECONDS = 600


def calm_the_collector(loop: Loop) -> None:
    """Collect garbage by the clock, since Python's timing pauses long with thousands of sockets.

    It counts allocations net of frees, so steady play lets the young generation grow huge: collect
    that often. Closed sockets and rooms leave no cycles, so full collections can be rare.
    """

    def collect(generation: int, seconds: float) -> None:
        gc.collect(generation)
        loop.call_later(seconds, lambda: collect(generation, seconds))

    collect(1, _YOUNG_COLLECTION_SECONDS)
    collect(2, _FULL_COLLECTION_SECONDS)
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 1_000_000)
    gevent.config.track_greenlet_tree = False  # it copies the stack for each new greenlet


def file_limit() -> int:
    if sys.platform == "win32":  # it has none
        return sys.maxsize
    import resource

    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if soft == resource.RLIM_INFINITY else soft


def raise_file_limit() -> None:
    """Allow as many sockets as the system will; the usual soft limit is only 1,024 files."""
    if sys.platform == "win32":
        return
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, 10240):  # macOS reports no hard limit, yet refuses more than this
        with contextlib.suppress(ValueError, OSError):
            if wanted > file_limit():
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
