"""The time and memory of `import paizhuo.thirteen`, beyond NumPy's. Linux only."""

import statistics
import subprocess
import sys

from benchmarks.timing import print_table

PROBE = """
import os, time, numpy
def megabytes():
    return int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
before, start = megabytes(), time.perf_counter()
{}
print((time.perf_counter() - start) * 1000, megabytes() - before)
"""
STATEMENTS = {
    "`import paizhuo.thirteen`": "import paizhuo.thirteen",
    "the same, and a first `arrange`": "import paizhuo.thirteen as t; t.arrange(range(13))",
    "`import paizhuo.poker`": "import paizhuo.poker",
    "the same, and a first `equity`": "import paizhuo.poker as p; p.equity(['AsKs', 'QhQd'])",
}


def measure(statement: str) -> list[str]:
    command = [sys.executable, "-c", PROBE.format(statement)]
    runs = [map(float, subprocess.check_output(command).split()) for _ in range(11)]
    return [f"{statistics.median(column):.1f}" for column in zip(*runs, strict=True)]


if __name__ == "__main__":
    print_table(["", "ms", "MB"], [[name, *measure(code)] for name, code in STATEMENTS.items()])
