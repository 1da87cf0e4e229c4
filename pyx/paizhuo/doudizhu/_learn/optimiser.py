"""Muon (Jordan and others, 2024): momentum, with every direction of a matrix given equal weight.

torch's own takes no stack of matrices, and cannot change its rate inside a CUDA graph.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.9
DECAY = 0.02
_QUINTIC = (3.4445, -4.7750, 2.0315)  # five rounds of it bring a singular value near to 1


class Muon:
    def __init__(self, matrices: Iterable[Tensor]) -> None:
        self._pairs = [(matrix, torch.zeros_like(matrix)) for matrix in matrices]

    def descend(self, loss: Tensor, rate: Tensor) -> None:
        slopes = torch.autograd.grad(loss, [matrix for matrix, _ in self._pairs], allow_unused=True)
        with torch.no_grad():
            for (matrix, mean), slope in zip(self._pairs, slopes, strict=True):
                if slope is not None:
                    mean.lerp_(slope, 1 - MOMENTUM)
                    step = _evened(slope.lerp(mean, MOMENTUM))
                    matrix.addcmul_(torch.add(step, matrix, alpha=DECAY), rate, value=-1)


def _evened(slope: Tensor) -> Tensor:
    """The matrices are all at least as tall as they are wide, so this Gram matrix is the smaller."""
    linear, cubic, quintic = _QUINTIC
    step = slope / (slope.norm(dim=(-2, -1), keepdim=True) + 1e-12)
    step = step.to(torch.bfloat16 if step.is_cuda else step.dtype).reshape(-1, *slope.shape[-2:])
    for _ in range(5):
        gram = step.mT @ step
        factor = torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic)
        step = torch.baddbmm(step, step, factor, beta=linear)
    return step.reshape_as(slope)
