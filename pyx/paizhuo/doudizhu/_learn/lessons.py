"""Plays games by the policy, and has a critic that sees all three hands judge each choice.

The critic values the moves that were drawn but not made too, so the policy learns from them all.
"""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from paizhuo.doudizhu._learn import model
from paizhuo.doudizhu._learn.self_play import Games

STAKE_SHARE = 0.15  # of the policy's aim; the rest is the win
TRACE = 0.7  # how much of what came later is believed over the critic, for each choice between
CORRECTION = 0.3  # of the critic's errors, that the policy is told: more would add too much noise


class Lessons(NamedTuple):
    """A row for each choice."""

    records: NDArray[np.void]
    gains: Tensor
    """Of each move that was drawn, for the chooser."""
    own_values: Tensor
    """Of the situation, for the chooser."""
    deal_values: Tensor
    """After the move that was made, for the landlord."""

    def pick(self, rows: NDArray[np.intp]) -> "Lessons":
        return Lessons(self.records.take(rows), *(part[rows] for part in self[1:]))


def field(records: NDArray[np.void], name: str) -> Tensor:
    return torch.from_numpy(records[name].copy())


def play_turn(net: model.Matrices, games: Games, noise: float) -> NDArray[np.void]:
    situations, moves, owners = games.choices()
    bridged = model.read_situations(net, situations) @ net["bridge"]
    scores = model.score_moves(net, bridged.index_select(0, torch.from_numpy(owners)), moves)
    return games.play(scores.numpy(), noise)


def play_lessons(net: model.Matrices, games: Games, turns: int) -> Lessons:
    """Play one turn more than is taught, which tells what came of the last."""
    played = [play_turn(net, games, 1) for _ in range(turns + 1)]
    values = torch.stack(
        [model.as_values(model.value_deals(net, turn["deals"])) for turn in played]
    )
    records = np.stack(played)
    ends, factors = field(records, "ends")[..., None], field(records, "factors")
    stakes = torch.stack([torch.ones_like(factors), factors], -1)
    values = stakes * torch.where(ends != 0, ends, values)
    chances = field(records, "scores").softmax(-1)
    expected = (chances[..., None] * values).sum(2)

    later, surprises = torch.zeros_like(expected), torch.zeros_like(expected)
    for turn in reversed(range(turns)):
        later[turn] = expected[turn + 1] + TRACE * surprises[turn + 1]
        later[turn] = torch.where(ends[turn, :, 0] != 0, ends[turn, :, 0], later[turn])
        surprises[turn] = stakes[turn, :, 0] * later[turn] - values[turn, :, 0]

    # The critic's error is known only when a move is made, so it counts more for a rare one.
    gains = values - expected[:, :, None]
    gains[:, :, 0] += CORRECTION * surprises / chances[:, :, :1].clamp(min=0.05)
    side = field(records, "side")[..., None]
    gains = side * gains[..., 0].lerp(gains[..., 1], STAKE_SHARE)
    parts = gains, side * (expected + TRACE * surprises), later
    return Lessons(records[:turns].reshape(-1), *(part[:turns].flatten(0, 1) for part in parts))


def joined(many: list[Lessons]) -> Lessons:
    records, *parts = zip(*many, strict=True)
    return Lessons(np.concatenate(records), *map(torch.cat, parts))
