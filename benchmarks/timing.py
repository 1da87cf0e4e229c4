"""Timing that holds up on a noisy machine: contenders take turns, and each keeps its best."""

import statistics
import time
from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray

Trial = tuple[Callable[[], object], int]
"""Some work, and how many items it handles."""


def nanoseconds_each(
    trials: Mapping[str, Trial], rounds: int = 15, clock: Callable[[], int] = time.perf_counter_ns
) -> dict[str, float]:
    best = dict.fromkeys(trials, float("inf"))
    for _ in range(rounds):
        for name, (work, items) in trials.items():
            start = clock()
            work()
            best[name] = min(best[name], (clock() - start) / items)
    return best


def random_decks(count: int, seed: int = 0) -> NDArray[np.uint8]:
    decks = np.tile(np.arange(52, dtype=np.uint8), (count, 1))
    return np.random.default_rng(seed).permuted(decks, axis=1)


def print_table(header: list[str], rows: list[list[str]]) -> None:
    """Print Markdown, ready for docs/benchmarks.md."""
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")
    print()


def spread(ratios: list[float]) -> str:
    return f"{statistics.median(ratios):.0%} ({min(ratios):.0%} to {max(ratios):.0%})"
