"""The networks, in torch. `_network.pyx` runs the same sums.

There are no biases, since some facts always hold. A matrix has a row for each input.
"""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from paizhuo.doudizhu._learn.self_play import RECORD, spread_bits

Matrices = dict[str, Tensor]
Words = NDArray[np.uint64]

OPINIONS = 80  # two values, five counts for each rank of the next seat's hand, and padding
# Where a processor has bfloat16, it is five times as fast.
NUMBER = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class Shape(NamedTuple):
    """Of one tower. A block is two layers, with a path round them."""

    width: int
    blocks: int


def new_matrices(trunk: Shape, head: Shape, critic: Shape) -> Matrices:
    """A trunk reads the situation once, and a narrower head reads each move beside it."""

    def reader(field: str, shape: Shape) -> Tensor:
        return 0.04 * torch.randn(64 * RECORD[field].shape[-1], shape.width)

    def blocks(shape: Shape) -> Tensor:
        return 0.7 * shape.width**-0.5 * torch.randn(2 * shape.blocks, shape.width, shape.width)

    return {
        "situation": reader("situation", trunk),
        "trunk": blocks(trunk),
        "opinions": 0.005 * torch.randn(trunk.width, OPINIONS),
        "bridge": trunk.width**-0.5 * torch.randn(trunk.width, head.width),
        "move": reader("moves", head),
        "head": blocks(head),
        "scores": 0.005 * torch.randn(head.width, 1),
        "deal": reader("deals", critic),
        "critic": blocks(critic),
        "values": 0.005 * torch.randn(critic.width, 2),
    }


def working_copy(matrices: Matrices) -> Matrices:
    return {name: matrix.to(NUMBER) for name, matrix in matrices.items()}


def read_situations(net: Matrices, situations: Words) -> Tensor:
    return _deepen(_bits(situations) @ net["situation"], net["trunk"])


def score_moves(net: Matrices, bridged: Tensor, moves: Words) -> Tensor:
    sums = _deepen(bridged + _bits(moves) @ net["move"], net["head"])
    return (sums @ net["scores"]).float()[..., 0]


def value_deals(net: Matrices, deals: Words) -> Tensor:
    """Return what `as_values` reads, for the landlord."""
    return (_deepen(_bits(deals) @ net["deal"], net["critic"]) @ net["values"]).float()


def as_values(sums: Tensor) -> Tensor:
    """Return pairs: the win, from -1 to 1, and the points in stakes as they stand."""
    win = sums[..., 0].tanh()
    return torch.stack([win, win + sums[..., 1]], -1)


def _bits(words: Words) -> Tensor:
    return torch.from_numpy(spread_bits(words)).view(torch.bfloat16).to(NUMBER)


def _deepen(sums: Tensor, matrices: Tensor) -> Tensor:
    layers = matrices.unbind()
    for first, second in zip(layers[::2], layers[1::2], strict=True):
        sums = ((sums.relu() @ first).relu_() @ second).add_(sums)
    return sums.relu_()
