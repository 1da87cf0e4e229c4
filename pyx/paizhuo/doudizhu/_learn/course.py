"""The whole course of training, which can be stopped and taken up again.

A round plays games and then studies them. Each pupil, a thread, takes its share of both.
"""

import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch

from paizhuo.doudizhu._learn.lessons import Lessons, joined, play_lessons, play_turn
from paizhuo.doudizhu._learn.losses import slopes
from paizhuo.doudizhu._learn.model import Matrices, Shape, new_matrices, working_copy
from paizhuo.doudizhu._learn.optimiser import descend
from paizhuo.doudizhu._learn.self_play import Games

PUPILS = 2
GAMES_AT_ONCE = 512  # more would spill from the cache
TURNS_A_ROUND = 32  # and so also its steps
RATE = 5e-3
COOLING_SHARE = 2 / 3  # of the course: in it the rate falls to 0, and the temperature falls
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.015, 0.005
SECONDS_BETWEEN_SAVES = 120


@dataclass(frozen=True)
class Course:
    folder: Path
    rounds: int = 900
    floors: int = 4
    """Each pupil has so many sets of games. A step studies as many choices as there are games."""
    seed: int = 54
    shapes: tuple[Shape, Shape, Shape] = (Shape(256, 2), Shape(128, 2), Shape(256, 2))

    def follow(self, report: Callable[[str], None]) -> Matrices:
        torch.set_num_threads(1)
        torch.manual_seed(self.seed)
        path = self.folder / "progress.pt"
        done, matrices = torch.load(path) if path.exists() else (0, new_matrices(*self.shapes))
        means = {name: torch.zeros_like(matrix) for name, matrix in matrices.items()}
        random = np.random.default_rng([self.seed, done])
        pupils = [_Pupil(self.floors, own) for own in random.spawn(PUPILS)]
        self.folder.mkdir(parents=True, exist_ok=True)
        with ThreadPoolExecutor(PUPILS, initializer=torch.set_num_threads, initargs=(1,)) as pool:
            while done < self.rounds:
                pause = time.monotonic() + SECONDS_BETWEEN_SAVES
                while done < self.rounds and time.monotonic() < pause:
                    self._round(done, matrices, means, pupils, pool)
                    done += 1
                torch.save((done, matrices), path.with_suffix(".new"))
                path.with_suffix(".new").replace(path)
                report(
                    f"round {done} of {self.rounds}: wins {share_won(matrices):.3f} against rule"
                )
        return matrices

    def _round(
        self, done: int, matrices: Matrices, means: Matrices, pupils: list["_Pupil"], pool: Executor
    ) -> None:
        heat = min(1, (1 - done / self.rounds) / COOLING_SHARE)
        rate = RATE * heat**2 * min(1, (done + 1) / 4)
        temperature = LAST_TEMPERATURE + heat * (FIRST_TEMPERATURE - LAST_TEMPERATURE)

        def improve(name: str, *shares: torch.Tensor) -> None:
            descend(matrices[name], means[name], torch.stack(shares).float().sum(0), rate)

        batches = pool.map(partial(_Pupil.play, net=working_copy(matrices)), pupils)
        for step in zip(*batches, strict=True):
            study = partial(slopes, working_copy(matrices), temperature=temperature)
            list(pool.map(improve, matrices, *pool.map(study, step)))


class _Pupil:
    def __init__(self, floors: int, random: np.random.Generator) -> None:
        self._random = random
        self._floors = [Games(GAMES_AT_ONCE, seed) for seed in random.integers(2**63, size=floors)]

    def play(self, net: Matrices) -> list[Lessons]:
        lessons = joined([play_lessons(net, games, TURNS_A_ROUND) for games in self._floors])
        order = self._random.permutation(len(lessons.records))
        return [lessons.pick(rows) for rows in np.split(order, TURNS_A_ROUND)]


def share_won(matrices: Matrices, turns: int = 200) -> float:
    """Only a measure of progress: nothing is learnt from these games."""
    net, games = working_copy(matrices), Games(GAMES_AT_ONCE, 0, against_rule=True)
    turns_played = (play_turn(net, games, 0) for _ in range(turns))
    results = np.array([turn["ends"][:, 0] * turn["side"] for turn in turns_played])
    return float(np.mean(results[20:][results[20:] != 0] > 0))  # the first were begun by `rule`
