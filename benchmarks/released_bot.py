"""The first release's `strong`, as a bot for the arena. It is built from git, and runs apart.

python -m benchmarks.released_bot
paizhuo arena strong benchmarks.released_bot:ReleasedBot
"""

import json
import os
import subprocess
import sys
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from paizhuo import doudizhu

RELEASE = "83d5ed6"
ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "build" / RELEASE
SOURCES = "pyx", "server", "setup.py", "pyproject.toml", "README.md", "LICENSE"
ANSWERING = """
import json, sys
from paizhuo import doudizhu
from paizhuo.doudizhu._observation import _observation

assert sys.argv[1] in doudizhu.__file__
for seed, hand, bids, seat, kitty, history in map(json.loads, sys.stdin):
    bot = doudizhu.bot("strong", seed)
    if history is None:
        answer = bot.bid(doudizhu.BidObservation(hand, tuple(bids)))
    else:
        moves = [doudizhu.classify(move) for move in history]
        answer = str(bot.choose(_observation(seat, hand, kitty, moves)))
    print(answer, flush=True)
"""


class ReleasedBot:
    def __init__(self, seed: int) -> None:
        if not FOLDER.exists():
            raise SystemExit("build the release first: python -m benchmarks.released_bot")
        self._seed = seed

    def bid(self, seen: doudizhu.BidObservation) -> int:
        return int(self._ask(seen.hand, seen.bids, None, None, None))

    def choose(self, seen: doudizhu.Observation) -> str:
        return self._ask(seen.hand, None, seen.seat, seen.kitty, [*map(str, seen.history)])

    def _ask(self, *question: object) -> str:
        self._seed += 1
        print(json.dumps([self._seed, *question]), file=_release().stdin, flush=True)
        return str(_release().stdout.readline().strip())


@cache
def _release() -> Any:
    """It ends with this process, when its input closes."""
    return subprocess.Popen(
        [sys.executable, "-c", ANSWERING, RELEASE],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": str(FOLDER / "pyx")},
    )


def build() -> None:
    archive = subprocess.check_output(["git", "archive", RELEASE, *SOURCES], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(FOLDER, filter="data")
    command = [sys.executable, "setup.py", "-q", "build_ext", "--inplace"]
    subprocess.run(command, cwd=FOLDER, check=True)


if __name__ == "__main__":
    build()
