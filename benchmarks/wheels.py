"""Wheels beside this checkout's own build: `python -m benchmarks.wheels dist/*-cp311-*.whl`.

Each build runs in processes of its own, and they take turns.
"""

import multiprocessing
import random
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from benchmarks.timing import Trial, nanoseconds_each, print_table, random_decks

DEALS = 300
ROUNDS = 15
STARTS = 4  # where a process lies in memory sways its times, so each build starts several


def repeat(calls: Sequence[Callable[[], object]]) -> None:
    for call in calls:
        call()


@cache
def trials(folder: str) -> Mapping[str, Trial]:
    """`folder` holds an unpacked wheel, or is empty for the installed package."""
    sys.path[:0] = [folder] if folder else []
    from paizhuo import doudizhu, poker, shuffled

    assert poker.__file__.startswith(folder)
    chance = random.Random(0)

    def dealt(seed: int) -> doudizhu.Play:
        deck = shuffled(range(54), seed)
        return doudizhu.Play([deck[:20], deck[20:37], deck[37:]], deck[17:20])

    def games() -> None:
        chance.seed(0)
        for seed in range(DEALS):
            play = dealt(seed)
            while not play.over:
                play.apply(chance.choice(play.legal_moves()))

    def evaluations() -> None:
        evaluate = poker.evaluate
        for hand in hands:
            evaluate(hand)

    def comparisons() -> None:
        beats = doudizhu.beats
        for move, last in pairs:
            beats(move, last)

    leading, following = ([dealt(seed) for seed in range(DEALS)] for _ in range(2))
    for play in following:
        play.apply(chance.choice(play.legal_moves()))
    hands = random_decks(5000)[:, :7].tolist() * 10
    pairs = [chance.sample(leading[0].legal_moves(), 2) for _ in range(5000)] * 10
    return {
        "Lead": (partial(repeat, [play.legal_moves for play in leading] * 20), DEALS * 20),
        "Follow": (partial(repeat, [play.legal_moves for play in following] * 50), DEALS * 50),
        "Game": (games, DEALS),
        "`poker.evaluate`": (evaluations, len(hands)),
        "`beats`": (comparisons, len(pairs)),
    }


def one_round(folder: str) -> dict[str, float]:
    return nanoseconds_each(trials(folder), 2)


def best_times(folders: Mapping[str, str]) -> dict[str, dict[str, float]]:
    best: dict[str, dict[str, float]] = {name: {} for name in folders}
    spawn = multiprocessing.get_context("spawn")
    for _ in range(STARTS):
        with ExitStack() as stack:
            workers = {name: stack.enter_context(ProcessPoolExecutor(1, spawn)) for name in folders}
            for _ in range(ROUNDS):
                for name, worker in workers.items():
                    for trial, time in worker.submit(one_round, folders[name]).result().items():
                        best[name][trial] = min(time, best[name].get(trial, time))
    return best


def main() -> None:
    with TemporaryDirectory() as scratch:
        folders = {"From source": ""}
        for wheel in map(Path, sys.argv[1:]):
            name = "-".join(wheel.stem.split("-")[2:4])
            folders[name] = str(Path(scratch, name))
            with ZipFile(wheel) as archive:
                archive.extractall(folders[name])
        best = best_times(folders)
    source = best.pop("From source")
    rows = [["From source, ns", *(f"{time:,.0f}" for time in source.values())]]
    for name, times in best.items():
        rows.append([f"`{name}`", *(f"{times[trial] / source[trial]:.2f} x" for trial in source)])
    print_table(["", *source], rows)


if __name__ == "__main__":
    main()
