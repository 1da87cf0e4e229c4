"""Trains the strong bot's network by self-play: ``python -m paizhuo.doudizhu._learn``.

One network plays all three seats, from random weights, and learns each move's chance of winning by
temporal differences. It meets no other player; the rule bot only measures progress. Each round
plays with a copy of the weights while learning from earlier rounds, so the seed fixes the result on
a given machine, whatever the threads do.
"""

import os
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from paizhuo.doudizhu import _self_play
from paizhuo.doudizhu._network import LAYERS, Network
from paizhuo.doudizhu._weights import save_weights

Floats: TypeAlias = NDArray[np.float32]
Games: TypeAlias = tuple[NDArray[np.uint16], Floats, int]

SEED = 54
ROUNDS = 2000
TASKS_A_ROUND = 8
DECISIONS_A_TASK = 4096
TASKS_KEPT = 64  # a batch mixes them all, because the decisions of one game are much alike
STEPS_A_ROUND = 40
BATCH = 1024
EXPLORING = 0.08
TRACE = 0.6
FIRST_RATE, LAST_RATE = 1e-3, 3e-5


def layers_of(flat: Floats) -> list[tuple[Floats, Floats]]:
    """Return views of each layer's matrix and bias."""
    layers, start = [], 0
    for inputs, outputs in LAYERS:
        block = flat[start : start + (inputs + 1) * outputs].reshape(inputs + 1, outputs)
        layers.append((block[:-1], block[-1]))
        start += block.size
    return layers


def random_weights(random: np.random.Generator) -> Floats:
    weights = np.zeros(sum((inputs + 1) * outputs for inputs, outputs in LAYERS), np.float32)
    for number, (matrix, _) in enumerate(layers_of(weights)):
        spread = 0.03 if number == 0 else (2 / len(matrix)) ** 0.5
        matrix[:] = random.normal(0, spread, matrix.shape)
    return weights


def gradient_of(weights: Floats, facts: NDArray[np.uint16], targets: Floats) -> Floats:
    """Return the gradient of the mean cross-entropy."""
    layers, gradient = layers_of(weights), np.zeros_like(weights)
    sums = _self_play.first_layer(Network(weights), facts)
    inputs = []
    for matrix, bias in layers[1:]:
        inputs.append(np.maximum(sums, 0, out=sums))
        sums = inputs[-1] @ matrix + bias
    chances = 0.5 + 0.5 * np.tanh(sums / 2)
    errors: Floats = ((chances - targets[:, None]) / len(targets)).astype(np.float32)

    (first_slope, first_bias_slope), *slopes = layers_of(gradient)
    for (matrix, _), (slope, bias_slope), active in zip(
        layers[:0:-1], slopes[::-1], inputs[::-1], strict=True
    ):
        slope[:], bias_slope[:] = active.T @ errors, errors.sum(axis=0)
        errors = errors @ matrix.T
        errors *= active > 0
    _self_play.add_first_gradient(first_slope, facts, errors)
    first_bias_slope[:] = errors.sum(axis=0)
    return gradient


class Adam:
    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._steps = 0

    def step(self, gradient: Floats, rate: float) -> None:
        self._steps += 1
        gradient += 1e-15  # or an unused weight's averages decay into slow denormal numbers
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.001 * (gradient * gradient - self._square)
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self._weights -= rate * self._mean / (np.sqrt(self._square) + 1e-7)


def study(
    weights: Floats, optimiser: Adam, games: list[Games], rate: float, random: np.random.Generator
) -> None:
    for _ in range(STEPS_A_ROUND if games else 0):
        rows = random.integers(DECISIONS_A_TASK, size=BATCH // len(games))
        facts = np.concatenate([facts[rows] for facts, _, _ in games])
        targets = np.concatenate([targets[rows] for _, targets, _ in games])
        optimiser.step(gradient_of(weights, facts, targets), rate)


def learn(rounds: int = ROUNDS, report: Callable[[str], None] = print) -> Floats:
    random = np.random.default_rng(SEED)
    weights = random_weights(random)
    optimiser = Adam(weights)
    kept: deque[Games] = deque(maxlen=TASKS_KEPT)
    played, start = 0, time.monotonic()
    with ThreadPoolExecutor(min(TASKS_A_ROUND, os.cpu_count() or 1)) as pool:
        for number in range(1, rounds + 1):
            network = Network(weights.copy())
            seeds = random.integers(1 << 63, size=TASKS_A_ROUND).tolist()
            rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * number / rounds
            studying = pool.submit(study, weights, optimiser, list(kept), rate, random)
            playing = [
                pool.submit(_self_play.play, network, DECISIONS_A_TASK, seed, EXPLORING, TRACE)
                for seed in seeds
            ]
            studying.result()
            kept.extend(task.result() for task in playing)
            played += sum(task.result()[2] for task in playing)
            if number % max(1, rounds // 20) == 0:
                wins = _self_play.win_rate_against_rule(Network(weights), rounds, SEED)
                report(f"{time.monotonic() - start:5.0f} s, {played:,} games: {wins:.3f} v rule")
    return weights


if __name__ == "__main__":
    save_weights(learn())
