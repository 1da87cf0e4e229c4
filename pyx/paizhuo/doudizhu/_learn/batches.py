"""Thousands of games, stepped by threads and described in tensors of one shape."""

from collections.abc import Callable
from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from paizhuo.doudizhu._learn.self_play import WORDS_WITH_HIDDEN, Games

GAMES_A_THREAD = 1024
ROWS_A_GAME = 11  # a choice is among 9 or 10 moves on average


class Batch(NamedTuple):
    """The arrays of `Games`, with the words as bytes."""

    situations: Tensor
    moves: Tensor
    owners: Tensor
    outcomes: Tensor

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(part.to(device, copy=True) for part in self))

    def take(self, other: "Batch") -> None:
        for ours, theirs in zip(self, other, strict=True):
            ours.copy_(theirs, non_blocking=True)


class Floor:
    """Holds the games. `batch` describes them, and must not be read while they are stepped."""

    def __init__(self, games: int, seed: int, pool: Executor, against_rule: bool = False) -> None:
        def zeros(*shape: int, dtype: torch.dtype) -> Tensor:
            return torch.zeros(shape, dtype=dtype, pin_memory=torch.cuda.is_available())

        self._pool = pool
        self.batch = Batch(
            zeros(games, 8 * WORDS_WITH_HIDDEN[0], dtype=torch.uint8),
            zeros(games * ROWS_A_GAME, 8 * WORDS_WITH_HIDDEN[1], dtype=torch.uint8),
            zeros(games * ROWS_A_GAME, dtype=torch.int32),
            zeros(games, 2, dtype=torch.float32),
        )
        situations, moves, owners, outcomes = (part.numpy() for part in self.batch)
        random = np.random.default_rng(seed)
        self._shares = {}
        for first in range(0, games, GAMES_A_THREAD):
            own = slice(first, first + GAMES_A_THREAD)
            rows = slice(own.start * ROWS_A_GAME, own.stop * ROWS_A_GAME)
            arrays = situations[own].view(np.uint64), moves[rows].view(np.uint64), owners[rows]
            share_seed = int(random.integers(1 << 63))
            self._shares[first] = Games(*arrays, outcomes[own], first, share_seed, against_rule)

    def step(self, rows: Tensor) -> Callable[[], object]:
        """Start a move in each game, and return a function that waits for them all."""
        chosen = rows.cpu().numpy()
        tasks = [
            self._pool.submit(games.step, chosen[n : n + GAMES_A_THREAD] - n * ROWS_A_GAME)
            for n, games in self._shares.items()
        ]
        return lambda: [task.result() for task in tasks]
