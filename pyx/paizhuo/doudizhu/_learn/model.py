"""The network that `_network.pyx` runs, in torch."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from paizhuo.doudizhu._learn.batches import Batch


class Shape(NamedTuple):
    trunk_width: int
    trunk_blocks: int
    head_width: int
    head_blocks: int


class Towers(nn.Module):
    """A trunk reads the situation once, and a narrower head reads each move beside it.

    There are no biases, since some facts always hold. A matrix has a row for each input.
    """

    bits: Tensor

    def __init__(self, words: tuple[int, int], shape: Shape, opinions: int) -> None:
        def matrix(*size: int, spread: float) -> nn.Parameter:
            return nn.Parameter(spread * torch.randn(size))

        super().__init__()
        wide, narrow = shape.trunk_width, shape.head_width
        self.situation = matrix(64 * words[0], wide, spread=0.04)
        self.trunk = matrix(2 * shape.trunk_blocks, wide, wide, spread=0.7 * wide**-0.5)
        self.opinions = matrix(wide, opinions, spread=0.005)
        self.bridge = matrix(wide, narrow, spread=wide**-0.5)
        self.move = matrix(64 * words[1], narrow, spread=0.04)
        self.head = matrix(2 * shape.head_blocks, narrow, narrow, spread=0.7 * narrow**-0.5)
        self.scores = matrix(narrow, 8, spread=0.005)  # a GPU is slow with fewer columns
        bits = torch.arange(256)[:, None] >> torch.arange(8) & 1
        self.register_buffer("bits", bits.bfloat16().view(torch.complex128), persistent=False)

    def forward(self, batch: Batch, owners: Tensor) -> tuple[Tensor, Tensor]:
        """Return the scores of each move, and the opinions of each situation."""
        with torch.autocast("cuda", torch.bfloat16, owners.is_cuda, cache_enabled=False):
            state = _deepen(self._read(batch.situations, self.situation), self.trunk)
            each = (state @ self.bridge).index_select(0, owners)
            each = _deepen(each + self._read(batch.moves, self.move), self.head)
            return (each @ self.scores).float(), (state @ self.opinions).float()

    def matrices(self) -> dict[str, NDArray[np.float32]]:
        return {name: matrix.numpy(force=True) for name, matrix in self.named_parameters()}

    def _read(self, facts: Tensor, matrix: Tensor) -> Tensor:
        """A byte's eight bits are looked up as one 16-byte number, which is far the quickest."""
        bits = self.bits.flatten()[facts[:, : len(matrix) // 8].int()].view(torch.bfloat16)
        return (bits if bits.is_cuda else bits.float()) @ matrix


def _deepen(sums: Tensor, matrices: Tensor) -> Tensor:
    layers = matrices.unbind()
    for first, second in zip(layers[::2], layers[1::2], strict=True):
        sums = sums + (sums.relu() @ first).relu() @ second
    return sums.relu()
