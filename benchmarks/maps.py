"""How the cost of an obstacle map grows."""

from functools import partial

from benchmarks.timing import nanoseconds_each, print_table
from paizhuo.arcade import obstacle_map


def row(side: int) -> list[str]:
    cells = side * side
    times = nanoseconds_each(
        {
            f"{count} {connected}": (
                partial(obstacle_map, side, side, count, seed=1, connected=connected),
                1,
            )
            for count in (cells * 3 // 10, cells - 1)
            for connected in (False, True)
        },
        rounds=3,
    )
    return [f"{side:,} x {side:,}", *(f"{time / 1e6:,.0f}" for time in times.values())]


if __name__ == "__main__":
    header = ["ms", "30% taken", "and connected", "All but one taken", "and connected"]
    print_table(header, [row(side) for side in (100, 500, 1000, 2000)])
