"""Dou Dizhu's steps a second, each with an observation, the legal moves and a random choice."""

import random
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import rlcard

from benchmarks.timing import nanoseconds_each, print_table
from paizhuo import doudizhu
from paizhuo.doudizhu.pettingzoo import env

TABLES, STEPS = 1024, 200
RANDOM, choice = np.random.default_rng(0), random.Random(0).choice


def step_tables(tables: doudizhu.Tables, observe: Callable[[doudizhu.Tables], object]) -> None:
    for _ in range(STEPS):
        observe(tables)
        ids, offsets = tables.legal_ids()
        tables.step(ids[offsets[:-1] + RANDOM.integers(np.diff(offsets))])


def step_pettingzoo(game: Any) -> None:
    for _ in range(STEPS):
        if game.unwrapped.play.over:
            game.reset()
        game.step(choice(np.flatnonzero(game.last()[0]["action_mask"])))


def step_rlcard(game: Any) -> None:
    state, _ = game.reset()
    for _ in range(STEPS):
        state, _ = game.reset() if game.is_over() else game.step(choice([*state["legal_actions"]]))


def main() -> None:
    tables, zoo = doudizhu.Tables(TABLES), env()
    zoo.reset(seed=0)
    observers: dict[str, Callable[[doudizhu.Tables], object]] = {
        "`Tables(1024)`": lambda tables: tables.observations,
        "the same, with DouZero's features": lambda tables: [
            *map(tables.douzero_features, range(3))
        ],
    }
    times = nanoseconds_each(
        {
            **{n: (partial(step_tables, tables, o), STEPS * TABLES) for n, o in observers.items()},
            "`pettingzoo.env()`": (partial(step_pettingzoo, zoo), STEPS),
            "RLCard's environment": (partial(step_rlcard, rlcard.make("doudizhu")), STEPS),
        },
        clock=time.process_time_ns,
    )
    slowest = times["RLCard's environment"]
    print_table(
        ["", "Steps a second", "x RLCard"],
        [[name, f"{1e9 / each:,.0f}", f"{slowest / each:,.0f}"] for name, each in times.items()],
    )


if __name__ == "__main__":
    main()
