"""Dou Dizhu's solver beside a plain search, and the whole deals that it solves in a second."""

import signal
import statistics
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import accumulate, pairwise

from benchmarks.timing import print_table
from paizhuo import doudizhu, shuffled
from paizhuo.doudizhu._endgames.plain_search import plain_search

POSITIONS = 300
WHOLE_DEALS = 200
SEED = 2026


def position(sizes: Sequence[int], number: int) -> doudizhu.Play:
    deck = shuffled(range(54), SEED * 1000 + number)
    return doudizhu.Play.from_position([deck[a:b] for a, b in pairwise([0, *accumulate(sizes)])])


def solved(play: doudizhu.Play) -> tuple[bool | None, int]:
    found = doudizhu.solve(play)
    return found.wins, found.nodes


def timed(
    search: Callable[[doudizhu.Play], tuple[bool | None, int]], play: doudizhu.Play
) -> tuple[bool | None, int, float]:
    start = time.process_time()
    return *search(play), time.process_time() - start


def compared(sizes: Sequence[int]) -> list[str]:
    plays = [position(sizes, number) for number in range(POSITIONS)]
    pairs = [(timed(solved, play), timed(plain_search, play)) for play in plays]
    if any(ours[0] != plain[0] for ours, plain in pairs):
        raise SystemExit("the two searches disagree")
    nodes, seconds = (
        [statistics.mean(pair[side][part] or 0 for pair in pairs) for side in (0, 1)]
        for part in (1, 2)
    )
    return [
        ", ".join(map(str, sizes)),
        *(f"{1000 * each:.1f}" for each in seconds),
        f"{seconds[1] / seconds[0]:.0f}",
        f"{statistics.median(plain[2] / ours[2] for ours, plain in pairs):.0f}",
        *(f"{each:,.0f}" for each in nodes),
    ]


def is_solved_in_a_second(play: doudizhu.Play) -> bool:
    signal.setitimer(signal.ITIMER_PROF, 1)
    with suppress(KeyboardInterrupt):
        doudizhu.solve(play)
    return signal.setitimer(signal.ITIMER_PROF, 0)[0] > 0


def main() -> None:
    print_table(
        ["Cards", "`solve`, ms", "Plain, ms", "x plain", "Median x", "Positions", "Plain's"],
        [compared(sizes) for sizes in ((12, 12), (9, 8, 8))],
    )
    signal.signal(signal.SIGPROF, signal.default_int_handler)
    count = sum(is_solved_in_a_second(position((20, 17, 17), n)) for n in range(WHOLE_DEALS))
    print(f"Whole deals solved in a second: {count} of {WHOLE_DEALS}.\n")


if __name__ == "__main__":
    main()
