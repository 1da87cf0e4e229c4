"""Learns Dou Dizhu from nothing with NumPy: python examples/learn_doudizhu.py [ROUNDS]

A small network guesses whether a move leads to a win. It plays all three seats of many tables, and
learns from how their games end, as DouZero does.
"""

import sys
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from paizhuo import doudizhu
from paizhuo.doudizhu import Tables

Floats = NDArray[np.float32]
Ids = NDArray[np.uint16]
Player = Callable[[Tables], Ids]

TABLES, TURNS_A_ROUND, BATCH, HIDDEN = 256, 64, 256, 128
COLUMNS = Tables.COLUMNS
CARDS = np.array([doudizhu.rank_counts(doudizhu.move(n)) for n in range(doudizhu.PASS.id + 1)])
random = np.random.default_rng(0)


def features(seen: NDArray[np.uint8], ids: Ids) -> Floats:
    """Describe each move, beside the observation in which it is made."""
    move, left = CARDS[ids], seen[:, COLUMNS["hand"]] - CARDS[ids]
    seat, passes = seen[:, COLUMNS["seat"]], ~move.any(axis=1, keepdims=True)
    whose_move = 3 * seat + seen[:, COLUMNS["last_seat"]] == np.arange(9)
    facts = [left >= 1, left >= 2, left >= 3, left == 4, move >= 1, move >= 2]
    facts += [seen[:, COLUMNS["unseen"]] >= 1, whose_move & passes, whose_move & ~passes]
    facts += [seen[:, COLUMNS["counts"]][:, 1:] > most for most in (1, 2, 4, 7, 10, 13)]
    return np.hstack(facts, dtype=np.float32)


class Network:
    def __init__(self, inputs: int) -> None:
        self.first = random.normal(0, 0.1, (inputs, HIDDEN)).astype(np.float32)
        self.second = np.zeros(HIDDEN, np.float32)
        self._squares = [np.ones_like(self.first), np.ones_like(self.second)]

    def choose(self, tables: Tables, exploring: float = 0) -> Ids:
        ids, offsets = tables.legal_ids()
        owners = np.repeat(np.arange(len(tables)), np.diff(offsets))
        scores = (
            np.maximum(features(tables.observations[owners], ids) @ self.first, 0) @ self.second
        )
        best = ids[np.lexsort((-scores, owners))[offsets[:-1]]]
        return np.where(random.random(len(tables)) < exploring, any_move(tables), best)

    def study(self, facts: Floats, won: NDArray[np.bool_]) -> None:
        """Take a step of RMSProp on the logistic loss."""
        hidden = np.maximum(facts @ self.first, 0)
        error = 0.5 + 0.5 * np.tanh(hidden @ self.second / 2) - won
        slopes = facts.T @ (np.outer(error, self.second) * (hidden > 0)), error @ hidden
        pairs = zip((self.first, self.second), slopes, self._squares, strict=True)
        for weights, slope, squares in pairs:
            squares += 0.01 * (slope**2 + 1e-8 - squares)
            weights -= 0.001 * slope / np.sqrt(squares)


def any_move(tables: Tables) -> Ids:
    ids, offsets = tables.legal_ids()
    return ids.take(offsets[:-1] + random.integers(np.diff(offsets)))


def play_and_study(network: Network, tables: Tables) -> None:
    played = []
    for _ in range(TURNS_A_ROUND):
        seen, turns, ids = tables.observations, tables.turns, network.choose(tables, 0.03)
        played.append((features(seen, ids), turns, *tables.step(ids)))

    facts, points, ending = [], [], np.zeros((TABLES, 3))  # 0 until a game is seen to end
    for described, turns, rewards, done in reversed(played):
        ending = np.where(done[:, None], rewards, ending)
        facts.append(described)
        points.append(ending[np.arange(TABLES), turns])
    all_facts, all_points = np.concatenate(facts), np.concatenate(points)
    known = random.permutation(np.flatnonzero(all_points))
    for rows in np.array_split(known, len(known) // BATCH):
        network.study(all_facts[rows], all_points[rows] > 0)


def share_won(player: Player, opponent: Player) -> float:
    """The player is the landlord at half of the tables, and both peasants at the others."""
    tables, as_landlord = Tables(500, seed=1), np.arange(500) % 2 == 0
    points = np.zeros(500)
    while not points.all():
        ours = (tables.turns == 0) == as_landlord
        rewards, _ = tables.step(np.where(ours, player(tables), opponent(tables)))
        points = np.where(points, points, np.where(as_landlord, rewards[:, 0], rewards[:, 1]))
    return float(np.mean(points > 0))


def main(rounds: int) -> None:
    tables = Tables(TABLES, seed=0)
    network = Network(features(tables.observations, any_move(tables)).shape[1])
    print("round  wins against random  against rule")
    for number in range(rounds + 1):
        if number in (0, 5, 20, rounds) or number % 100 == 0:
            shares = [share_won(network.choose, other) for other in (any_move, Tables.rule_ids)]
            print(f"{number:5}  {shares[0]:19.2f}  {shares[1]:12.2f}", flush=True)
        play_and_study(network, tables)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
